//! Which overlaps began in this tick, with all bodies moving at once?

use super::bodies::{Bodies, BodyId, Slot};
use super::list::{List, Spares};
use super::paths::{Leg, Path, Paths};
use crate::collide::pair::{Pair, Rounded};
use crate::collide::{BroadPhase, Rect, Shape, TOUCH, Vec2};

/// The moment when two bodies began to overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Meeting {
    /// The body with the lower id.
    pub a: BodyId,
    /// The other.
    pub b: BodyId,
    /// How much of the tick had passed, from 0 to 1.
    pub time: f64,
    /// Where the two met: the middle of the stretch, if they share an edge.
    pub point: Vec2,
    /// A unit vector that points from `b` toward `a`.
    pub normal: Vec2,
    /// Where `a` and `b` were.
    pub shapes: [Shape; 2],
}

/// With so many ghosts to each body that has changed, it is quicker to search for them.
const MOSTLY_STILL: usize = 4;
/// So few bodies are quicker to compare with each of a crowd than the crowd is to file.
const FEW_QUERIES: usize = 12;

thread_local!(static MEETINGS: Spares<Meeting> = const { Spares::new(Vec::new()) });

/// Working space.
#[derive(Debug, Default)]
pub struct Meetings {
    /// The paths that may meet any other, and those of the crowd, which don't meet each other.
    groups: [Group; 2],
    /// Those of the paths that are not straight.
    legs: Vec<Leg>,
    /// Where each path starts in `legs`, and then where the last one ends.
    starts: Vec<usize>,
}

#[derive(Debug, Default)]
struct Group {
    /// Each path's place among all, in order, and its bounds.
    members: Vec<(usize, Rect)>,
    broad: BroadPhase,
    /// `broad` has been built for these members.
    is_filed: bool,
}

impl Group {
    fn prepare(&mut self, is_worth_filing: bool) {
        self.is_filed = is_worth_filing;
        if is_worth_filing {
            self.broad.build(self.members.iter().map(|member| member.1));
        }
    }

    fn query(&self, region: Rect, visit: &mut dyn FnMut(usize)) {
        if self.is_filed {
            return self.broad.query(region, |member| visit(self.members[member].0));
        }
        for (place, bounds) in &self.members {
            if BroadPhase::meet(bounds, &region) {
                visit(*place);
            }
        }
    }
}

/// A copy starts empty, which keeps a saved world small.
impl Clone for Meetings {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// One body's whole tick.
pub struct Course<'a> {
    pub id: BodyId,
    pub before: Option<Shape>,
    straight: Option<Leg>,
    bent: &'a [Leg],
    pub after: Shape,
}

impl Course<'_> {
    fn still(body: &Slot) -> Self {
        let straight = Leg::whole(&body.shape, Vec2::ZERO);
        Self { id: body.id, before: Some(body.shape), straight, bent: &[], after: body.shape }
    }

    /// Its shape when it is at a place on its path.
    pub fn shape_at(&self, then: &Rounded) -> Shape {
        self.after.moved(then.core.centre() - self.after.centre())
    }

    pub fn legs(&self) -> &[Leg] {
        if self.bent.is_empty() { self.straight.as_slice() } else { self.bent }
    }
}

impl Meetings {
    pub fn find(
        &mut self,
        bodies: &mut Bodies,
        in_crowd: &mut dyn FnMut(BodyId) -> bool,
        wanted: &mut dyn FnMut(BodyId, BodyId) -> bool,
    ) -> List<Meeting> {
        let paths = bodies.paths.as_ref().expect("`meetings` needs a `World::with_paths()`");
        let changed = paths.all.len();
        let mut found = List::new(&MEETINGS);
        if bodies.slots.iter().any(|body| !body.is_free && !in_crowd(body.id)) {
            self.clear();
            let still_ghosts = bodies.ghosts.len() - self.lay_out(bodies, in_crowd);
            // Ghosts can't be searched for without finding all that move. So each gets a path,
            // unless few of them can have moved.
            let are_most_still = bodies.ghosts.len() > MOSTLY_STILL * changed;
            if let Some(paths) =
                bodies.paths.as_mut().filter(|_| still_ghosts > 0 && !are_most_still)
            {
                bodies.ghosts.iter().for_each(|ghost| _ = paths.open(&bodies.slots[ghost.index()]));
                self.lay_out(bodies, in_crowd);
            }
            let [rest, crowd] = &mut self.groups;
            rest.prepare(true);
            crowd.prepare(rest.members.len() + bodies.firm().len() > FEW_QUERIES);
            self.pair_off(bodies, changed, are_most_still, in_crowd, wanted, &mut found);
        }
        bodies.paths.iter_mut().for_each(Paths::clear);
        bodies.polygons.iter_mut().for_each(|polygons| polygons.end_tick());
        found.sort_unstable_by(|m, n| {
            // Adding zero makes −0 the same as 0.
            let by = |key: fn(&Meeting) -> f64| (key(m) + 0.0).total_cmp(&(key(n) + 0.0));
            by(|m| m.time)
                .then_with(|| by(|m| m.point.x))
                .then_with(|| by(|m| m.point.y))
                .then_with(|| (m.a, m.b).cmp(&(n.a, n.b)))
        });
        found
    }

    fn clear(&mut self) {
        self.groups.iter_mut().for_each(|group| group.members.clear());
        self.legs.clear();
        self.starts.clear();
        self.starts.push(0);
    }

    /// Adds the paths that it doesn't have yet, and says how many of them are of ghosts.
    fn lay_out(&mut self, bodies: &Bodies, in_crowd: &mut dyn FnMut(BodyId) -> bool) -> usize {
        let (Self { groups, legs, starts }, Some(paths)) = (self, &bodies.paths) else { return 0 };
        let mut ghosts = 0;
        for (place, path) in paths.all.iter().enumerate().skip(starts.len() - 1) {
            if let Some(body) = bodies.get(path.id) {
                ghosts += usize::from(body.ghost.is_some());
                if let Some(after) = Rounded::new(&body.shape) {
                    let way = match path.straight_bounds() {
                        Some(bounds) => around(after.bounds(), bounds),
                        None => add_legs(paths, path, after.bounds(), legs),
                    };
                    let bounds = way.grown(body.margin);
                    groups[usize::from(in_crowd(path.id))].members.push((place, bounds));
                }
            }
            starts.push(legs.len());
        }
        ghosts
    }

    /// The first `changed` paths are those of bodies that were inserted, placed or moved.
    fn pair_off(
        &self,
        bodies: &Bodies,
        changed: usize,
        searches_ghosts: bool,
        in_crowd: &mut dyn FnMut(BodyId) -> bool,
        wanted: &mut dyn FnMut(BodyId, BodyId) -> bool,
        found: &mut List<Meeting>,
    ) {
        let Some(paths) = &bodies.paths else { return };
        let course = |place: usize| {
            let path = &paths.all[place];
            Course {
                id: path.id,
                before: paths.before(path),
                straight: path.straight(),
                bent: &self.legs[self.starts[place]..self.starts[place + 1]],
                after: bodies.slots[path.id.index()].shape,
            }
        };
        let mut wanted = |a: BodyId, b: BodyId| wanted(a.min(b), a.max(b));
        let mut meet = |a: usize, b: usize| {
            if a.min(b) < changed && wanted(paths.all[a].id, paths.all[b].id) {
                compare(&course(a), &course(b), bodies, found);
            }
        };
        let [rest, crowd] = &self.groups;
        rest.broad.pairs(|a, b| meet(rest.members[a].0, rest.members[b].0));
        let (few, many) =
            if rest.members.len() < crowd.members.len() { (rest, crowd) } else { (crowd, rest) };
        for &(place, bounds) in &few.members {
            many.query(bounds, &mut |other| meet(place, other));
        }
        let is_still = |body: &Slot| paths.place_of(body.id).is_none();
        let mut meet_still = |place: usize, body: &Slot| {
            let id = paths.all[place].id;
            // A body of the crowd that stands still has no path, and so is in neither group.
            if place < changed
                && is_still(body)
                && wanted(id, body.id)
                && !(in_crowd(id) && in_crowd(body.id))
            {
                compare(&course(place), &Course::still(body), bodies, found);
            }
        };
        // Whichever are fewer look for the others.
        if bodies.firm().len() < changed && !searches_ghosts {
            for body in bodies.firm().filter(|body| is_still(body)) {
                for group in &self.groups {
                    group.query(body.bounds(), &mut |place| meet_still(place, body));
                }
            }
        } else {
            for &(place, bounds) in self.groups.iter().flat_map(|group| &group.members) {
                if place < changed {
                    bodies.search(bounds, Vec2::ZERO, searches_ghosts, &mut |body| {
                        meet_still(place, body)
                    });
                }
            }
        }
    }
}

/// Adds the legs of a bent path to `legs`, and gives `bounds` grown to hold them.
fn add_legs(paths: &Paths, path: &Path, mut bounds: Rect, legs: &mut Vec<Leg>) -> Rect {
    paths.legs(path, |from, leg| {
        bounds = bounds.union(&leg.at(from).bounds().swept(leg.velocity * (leg.until - from)));
        legs.push(leg);
    });
    bounds
}

/// [`Rect::union`] for boxes with no NaN, which is quicker.
#[inline(always)]
fn around(a: Rect, b: Rect) -> Rect {
    let least = |a: f64, b: f64| if a < b { a } else { b };
    let most = |a: f64, b: f64| if a > b { a } else { b };
    let (x, y) = (least(a.x, b.x), least(a.y, b.y));
    Rect::new(x, y, most(a.right(), b.right()) - x, most(a.bottom(), b.bottom()) - y)
}

/// Follows two bodies through each stretch of time in which neither turns.
fn compare(a: &Course, b: &Course, bodies: &Bodies, found: &mut List<Meeting>) {
    if b.id < a.id {
        return compare(b, a, bodies, found);
    } else if bodies.polygons.as_ref().is_some_and(|polygons| polygons.compare(a, b, found)) {
        return;
    }
    let overlaps = |a: &Rounded, b: &Rounded| Pair::new(a, b).overlaps();
    let mut meet = |time: f64, first: Rounded, second: Rounded, closing: Vec2| {
        let (_, normal) = Pair::new(&first, &second).surface(closing);
        let point = first.point_on(&second, normal);
        let shapes = [a.shape_at(&first), b.shape_at(&second)];
        found.push(Meeting { a: a.id, b: b.id, time, point, normal, shapes });
    };
    let before = |course: &Course| Rounded::new(&course.before?);
    let mut inside = before(a).zip(before(b)).is_some_and(|(a, b)| overlaps(&a, &b));
    let (mut time, mut on_a, mut on_b) = (0.0, 0, 0);
    while let (Some(first), Some(second)) = (a.legs().get(on_a), b.legs().get(on_b)) {
        let (until, closing) = (first.until.min(second.until), first.velocity - second.velocity);
        let pair = Pair::new(&first.at(time), &second.at(time));
        let entry =
            if inside && pair.overlaps() { Some(0.0) } else { pair.time_within(-TOUCH, closing) };
        let entry = entry.filter(|wait| time + wait < until);
        if let Some(wait) = entry.filter(|&wait| !inside || wait > 0.0) {
            let time = time + pair.time_within(0.0, closing).unwrap_or(wait);
            meet(time, first.at(time), second.at(time), closing);
        }
        inside = entry.is_some() && overlaps(&first.at(until), &second.at(until));
        on_a += usize::from(first.until == until);
        on_b += usize::from(second.until == until);
        time = until;
    }
    // A jump at the very end, or a change of size.
    if !inside
        && let (Some(first), Some(second)) = (Rounded::new(&a.after), Rounded::new(&b.after))
        && overlaps(&first, &second)
    {
        meet(1.0, first, second, Vec2::ZERO);
    }
}
