//! Where a world keeps its polygons and walkers, and what it does with them.

use super::Polygons;
use crate::collide::obstacle::Surroundings;
use crate::collide::pair::{Feature, Pair, Rounded, finite};
use crate::collide::polygon::{Posed, Source};
use crate::collide::world::bodies::{Bodies, BodyId, Rule, Slot};
use crate::collide::world::list::List;
use crate::collide::world::meetings::{Course, Meeting};
use crate::collide::world::moves::Lookout;
use crate::collide::world::paths::Paths;
use crate::collide::world::queries::{Support, strike};
use crate::collide::world::stories::Story;
use crate::collide::{
    Impact, Mover, Obstacle, Polygon, Rect, Response, Shape, Travel, Vec2, Walker, overlap,
};

#[derive(Clone, Debug, Default)]
pub struct Store {
    /// For each body, by its index, its place in `extras`. Most bodies have none.
    places: Vec<Option<u32>>,
    extras: Vec<Extra>,
    /// The polygon of a probe, which is no body.
    pub visitor: Option<Polygon>,
    /// The bodies that have planned a turn.
    turning: Vec<BodyId>,
    /// The bodies whose polygons have been turned or replaced since the last `meetings`.
    changes: Vec<Change>,
}

#[derive(Clone, Debug)]
struct Extra {
    /// The rest is stale unless this is the id of the present body.
    id: BodyId,
    /// It is wherever the body's slot says.
    polygon: Option<Polygon>,
    walker: Option<Walker>,
    /// How much of its planned turn it can make.
    share: f64,
    /// Its place in `changes`.
    change: Option<u32>,
}

#[derive(Clone, Debug)]
struct Change {
    id: BodyId,
    before: Option<Polygon>,
    /// The polygon that went along the body's path. It spun until that time.
    during: Option<Polygon>,
    until: f64,
}

impl Store {
    fn extra(&self, id: BodyId) -> Option<&Extra> {
        Some(&self.extras[self.place_of(id)?]).filter(|extra| extra.id == id)
    }

    fn place_of(&self, id: BodyId) -> Option<usize> {
        self.places.get(id.index())?.map(|place| place as usize)
    }

    fn extra_mut(&mut self, id: BodyId) -> &mut Extra {
        let blank = Extra { id, polygon: None, walker: None, share: 1.0, change: None };
        self.places.resize(self.places.len().max(id.index() + 1), None);
        let place = *self.places[id.index()].get_or_insert(self.extras.len() as u32) as usize;
        match self.extras.get_mut(place) {
            Some(extra) if extra.id == id => {}
            Some(stale) => *stale = blank,
            None => self.extras.push(blank),
        }
        &mut self.extras[place]
    }

    pub fn polygon(&self, id: BodyId) -> Option<&Polygon> {
        if id == BodyId::NOBODY { self.visitor.as_ref() } else { self.extra(id)?.polygon.as_ref() }
    }

    pub fn walker(&self, id: BodyId) -> Option<Walker> {
        self.extra(id)?.walker
    }

    pub fn set_walker(&mut self, id: BodyId, walker: Option<Walker>) {
        self.extra_mut(id).walker = walker;
    }

    fn posed(&self, body: &Slot) -> Option<Posed<'_>> {
        Posed::new((body.shape, self.polygon(body.id)))
    }

    fn story<'a>(&'a self, course: &'a Course<'a>) -> Story<'a> {
        let after = self.polygon(course.id);
        match self.extra(course.id).and_then(|extra| self.changes.get(extra.change? as usize)) {
            Some(Change { before, during, until, .. }) => Story {
                course,
                before: before.as_ref(),
                during: during.as_ref(),
                after,
                until: *until,
            },
            None => Story { course, before: after, during: after, after, until: 0.0 },
        }
    }

    /// What has become of a body's polygon in this tick. Ask before changing it.
    fn change_mut(&mut self, id: BodyId) -> &mut Change {
        let next = self.changes.len();
        let extra = self.extra_mut(id);
        let place = *extra.change.get_or_insert(next as u32) as usize;
        if place == next {
            let (before, during) =
                (extra.polygon.clone(), extra.polygon.clone().map(|it| it.spinning(0.0)));
            self.changes.push(Change { id, before, during, until: 1.0 });
        }
        &mut self.changes[place]
    }

    pub(super) fn set_polygon(&mut self, id: BodyId, polygon: Option<Polygon>) {
        let spins = |polygon: &Option<Polygon>| polygon.as_ref().is_some_and(|it| it.spin() != 0.0);
        let starts_to_turn = spins(&polygon);
        if !spins(&std::mem::replace(&mut self.extra_mut(id).polygon, polygon)) && starts_to_turn {
            self.extra_mut(id).share = 1.0;
            self.turning.push(id);
        }
    }
}

/// The obstacles of a move, with their polygons.
struct Finder<'a, 'l, 'r> {
    lookout: &'a mut Lookout<'l, 'r>,
    store: &'a Store,
}

impl Surroundings for Finder<'_, '_, '_> {
    fn obstacles(&self) -> &[Obstacle] {
        self.lookout.obstacles()
    }

    fn look(&mut self, area: Rect, motion: Vec2, sight: f64) -> f64 {
        self.lookout.look(area, motion, sight)
    }
}

impl Source for Finder<'_, '_, '_> {
    fn polygon(&self, index: usize) -> Option<&Polygon> {
        self.store.polygon(self.lookout.id_of(index))
    }
}

impl Polygons for Store {
    fn store(&self) -> &Store {
        self
    }

    fn store_mut(&mut self) -> &mut Store {
        self
    }

    fn copy(&self) -> Box<dyn Polygons> {
        Box::new(self.clone())
    }

    fn replace(&mut self, body: &Slot, polygon: Option<&Polygon>, paths: Option<&Paths>) -> f64 {
        if polygon.is_none() && self.polygon(body.id).is_none() {
            return body.margin;
        }
        let mut margin = polygon.map_or(0.0, Polygon::margin);
        if let Some(paths) = paths {
            let change = self.change_mut(body.id);
            if paths.has_moved(body.id) {
                margin = margin.max(body.margin);
            } else {
                (change.during, change.until) = (polygon.cloned().map(|it| it.spinning(0.0)), 1.0);
            }
        }
        self.set_polygon(body.id, polygon.cloned());
        margin
    }

    fn travel<'m>(
        &self,
        mover: &'m mut Mover,
        shape: Shape,
        motion: Vec2,
        lookout: &mut Lookout,
    ) -> Travel<'m> {
        let (polygon, walker) = (self.polygon(lookout.mover), self.walker(lookout.mover));
        mover.travel_among_polygons(
            (shape, polygon),
            walker,
            motion,
            &mut Finder { lookout, store: self },
        )
    }

    fn reach(&self, id: BodyId, bounds: Rect, motion: Vec2) -> Rect {
        let climb = self.walker(id).map_or(0.0, |walker| walker.climb(motion.x));
        let area = bounds.grown(self.polygon(id).map_or(0.0, Polygon::margin));
        Rect { y: area.y - climb, h: area.h + 2.0 * climb, ..area }
    }

    fn reaches(&self, shape: &Shape, body: &Slot, depth: f64) -> bool {
        if self.polygon(body.id).is_none() {
            return overlap(*shape, body.shape).depth >= depth;
        }
        Posed::new((*shape, None)).zip(self.posed(body)).is_some_and(|(a, b)| a.reaches(&b, depth))
    }

    fn strike(
        &self,
        tip: &Rounded,
        motion: Vec2,
        id: BodyId,
        shape: &Rounded,
    ) -> Option<(Impact, Feature)> {
        let posed = |frame: &Rounded, polygon| Posed { frame: *frame, polygon, time: 0.0 };
        match self.polygon(id) {
            None => strike(tip, motion, shape),
            polygon => posed(tip, None).strike(motion, &posed(shape, polygon)),
        }
    }

    fn support(&self, bodies: &Bodies, id: BodyId, down: Vec2, rule: &mut Rule) -> Option<BodyId> {
        let slot = bodies.get(id)?;
        let (body, posed, walker) =
            (Rounded::mover(&slot.shape)?, self.posed(slot)?, self.walker(id));
        // Floors, and then the steep slopes on each side.
        let mut best = [Support::new(&body, down); 3];
        bodies.search(body.bounds().grown(slot.margin), Vec2::ZERO, false, &mut |other| {
            let Some(solid) = self.posed(other).filter(|_| other.id != id) else { return };
            let Some(response) = rule(id, other.id).filter(|&r| r != Response::Cross) else {
                return;
            };
            let mut consider = |normal: Vec2| {
                let is_steep = walker.is_some_and(|walker| walker.is_steep(normal));
                let which = if is_steep { 1 + usize::from(normal.x > 0.0) } else { 0 };
                best[which].consider(other.id, &solid.frame, normal);
            };
            if posed.polygon.is_some() || solid.polygon.is_some() {
                posed.supports(&solid, down, response, &mut consider);
            } else if response.impact(&body, &solid.frame, down) == Some(0.0) {
                consider(Pair::new(&body, &solid.frame).surface(down).1);
            }
        });
        // A walker that is held between two steep slopes can jump out.
        let [floor, left, right] = best.map(|support| support.id());
        floor.or(left.filter(|_| right.is_some()))
    }

    fn compare(&self, a: &Course, b: &Course, found: &mut List<Meeting>) -> bool {
        let [first, second] = [a, b].map(|course| self.story(course));
        let has_polygon = |it: &Story| it.before.or(it.during).or(it.after).is_some();
        let is_ours = has_polygon(&first) || has_polygon(&second);
        if is_ours {
            first.compare(&second, found);
        }
        is_ours
    }

    fn cut_turn(&mut self, id: BodyId, share: f64) {
        if let Some(place) = self.place_of(id) {
            self.extras[place].share = self.extras[place].share.min(share);
        }
    }

    fn goes_into(
        &self,
        id: BodyId,
        solid: &Obstacle,
        body: BodyId,
        shape: Shape,
        time: f64,
    ) -> Option<bool> {
        let at_rest = |it: &Polygon| it.clone().turned(it.spin() * time).spinning(0.0);
        let (ours, motion) = (self.polygon(body).map(at_rest), finite(solid.motion));
        let has_stopped = self.extra(id).is_some_and(|extra| extra.share <= time);
        let theirs = self.polygon(id).map(|it| if has_stopped { at_rest(it) } else { it.clone() });
        ours.as_ref().or(theirs.as_ref())?;
        let body = Posed::new((shape, ours.as_ref()))?;
        let solid = Posed::new((solid.shape, theirs.as_ref()))?.after(time, motion);
        let goes_on = motion != Vec2::ZERO || solid.fastest() > 0.0;
        Some(goes_on && body.entry(-motion, &solid, 1.0 - time).is_some())
    }

    fn follow_plans(&mut self, slots: &[Slot], mut paths: Option<&mut Paths>) {
        while let Some(id) = self.turning.pop() {
            let body = &slots[id.index()];
            let polygon = self.polygon(id).filter(|it| body.id == id && it.spin() != 0.0);
            let Some(polygon) = polygon.cloned() else { continue };
            let share = self.extra_mut(id).share;
            if let Some(paths) = &mut paths {
                paths.add(body, 0.0..1.0, Vec2::ZERO);
                let change = self.change_mut(id);
                (change.during, change.until) = (Some(polygon.clone()), share);
            }
            let turn = polygon.spin() * share;
            self.set_polygon(id, Some(polygon.turned(turn).spinning(0.0)));
        }
    }

    fn weight(&self) -> usize {
        self.places.len() / 4 + 16 * self.extras.len()
    }

    fn end_tick(&mut self) {
        while let Some(Change { id, .. }) = self.changes.pop() {
            if let Some(place) = self.place_of(id) {
                self.extras[place].change = None;
            }
        }
    }
}
