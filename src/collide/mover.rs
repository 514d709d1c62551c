//! Where does a body end up among many obstacles, and what does it meet on the way?

use super::escape::escape;
use super::flight::Flight;
use super::obstacle::{Geometry, Surroundings};
use super::pair::{Pair, Rounded, finite};
use super::polygon::Source;
use super::turn::{Blocker, Turn};
use super::{
    Collider, Contact, IntoCollider, MAX_TURNS, Obstacle, Polygon, Rect, Relation, Response, Shape,
    TOUCH, Vec2,
};
use std::cell::Cell;

/// The answer of [`Mover::travel`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Travel<'a> {
    /// Where the body ended.
    pub shape: Shape,
    /// Its velocity at the end.
    pub velocity: Vec2,
    /// What it met, earliest first. Those of one instant go left to right, then top to bottom.
    pub contacts: &'a [Contact],
    /// When moving solids had to halt, because they would have crushed the body or it had used up
    /// [`MAX_TURNS`]. Move them by only this share of their motion, and nothing overlaps.
    pub halted: Option<f64>,
    /// Whether it is a walker that ended on a floor.
    pub(super) has_footing: bool,
}

/// Moves bodies among obstacles. It holds only working space, so one serves any number of bodies,
/// and once that space has grown to fit it allocates nothing.
///
/// ```
/// use taco_game::collide::{Circle, Mover, Obstacle, Rect, Response, Vec2};
///
/// let world = [
///     Obstacle::new(Rect::new(100.0, 0.0, 50.0, 200.0), Response::Slide),
///     Obstacle::new(Circle::new(60.0, 80.0, 5.0), Response::Cross),
/// ];
/// let mut mover = Mover::new();
/// let taco = Rect::new(40.0, 0.0, 50.0, 50.0);
/// let travel = mover.travel(taco, Vec2::new(100.0, 100.0), &world);
///
/// // It met the wall, slid down it, and passed over the pearl.
/// assert_eq!(travel.shape.bounds(), Rect::new(50.0, 100.0, 50.0, 50.0));
/// let met: Vec<_> = travel.contacts.iter().map(|hit| (hit.obstacle, hit.time)).collect();
/// assert_eq!(met, [(0, 0.1), (1, 0.25)]);
/// ```
#[derive(Clone, Debug)]
pub struct Mover {
    pub(super) contacts: Vec<Contact>,
    path: Vec<(f64, Vec2)>,
    turn: Turn,
}

impl Default for Mover {
    fn default() -> Self {
        Self::new()
    }
}

impl Mover {
    /// A mover with room for an ordinary game's contacts.
    pub fn new() -> Self {
        Self {
            contacts: Vec::with_capacity(2 * MAX_TURNS),
            path: Vec::with_capacity(MAX_TURNS + 1),
            turn: Turn::new(),
        }
    }

    /// Moves `body` at `velocity` for one tick. The order of `obstacles` makes no difference.
    ///
    /// A body that starts inside solids is first put at a clear place nearby. If it is wedged, with
    /// none near, it moves from where it is and gets no deeper. A shape with a NaN, an infinity or
    /// a negative size meets nothing, and a motion that isn't finite is no motion.
    pub fn travel(
        &mut self,
        body: impl Into<Shape>,
        velocity: Vec2,
        obstacles: &[Obstacle],
    ) -> Travel<'_> {
        self.travel_among(body.into(), finite(velocity), &mut { obstacles }
            as &mut dyn Surroundings)
    }

    /// Like [`travel`](Self::travel), where the body and the obstacles may be polygons.
    ///
    /// ```
    /// use taco_game::collide::{Circle, Mover, Obstacle, Polygon, Response, Vec2};
    ///
    /// let mirror = Polygon::segment(Vec2::new(0.0, 100.0), Vec2::new(100.0, 0.0));
    /// let world = [Obstacle::any(mirror, Response::Bounce)];
    /// let mut mover = Mover::new();
    /// let travel = mover.travel_any(Circle::new(0.0, 50.0, 5.0), Vec2::new(80.0, 0.0), &world);
    /// assert!((travel.velocity - Vec2::new(0.0, -80.0)).length() < 1e-9);
    /// ```
    pub fn travel_any(
        &mut self,
        body: impl IntoCollider,
        velocity: Vec2,
        obstacles: &[Obstacle<Collider>],
    ) -> Travel<'_> {
        let mut frames = FRAMES.take();
        frames.clear();
        frames.extend(
            obstacles
                .iter()
                .map(|it| Obstacle::new(it.shape.shape(), it.response).moving(it.motion)),
        );
        let mut listed = Listed { frames, obstacles };
        let travel = self.travel_among_polygons(
            body.into_collider().parts(),
            None,
            finite(velocity),
            &mut listed,
        );
        FRAMES.set(listed.frames);
        travel
    }

    pub(super) fn travel_among<G: Geometry + ?Sized>(
        &mut self,
        shape: Shape,
        velocity: Vec2,
        around: &mut G,
    ) -> Travel<'_> {
        self.contacts.clear();
        self.path.clear();
        self.turn.forget();
        let Some(body) = Rounded::mover(&shape) else {
            return Travel {
                shape: shape.moved(velocity),
                velocity,
                contacts: &[],
                halted: None,
                has_footing: false,
            };
        };
        let trimmed = Vec2::ZERO;
        let mut flight = Flight { around, shape, body, trimmed, velocity, time: 0.0, halted: None };
        if flight.walk().is_some()
            && let Some((normal, way)) = flight.plain_step()
        {
            self.step(&mut flight, normal, way);
        } else {
            self.leave_solids(&mut flight);
            self.fly(&mut flight);
        }
        let Flight { velocity, halted, .. } = flight;
        let shape = flight.shape_of(&flight.body);
        Travel { shape, velocity, contacts: &self.contacts, halted, has_footing: false }
    }

    /// The time and the body's centre at the start of the last move, and after each straight leg.
    pub(super) fn path(&self) -> &[(f64, Vec2)] {
        &self.path
    }

    fn mark_path(&mut self, flight: &Flight<impl Geometry + ?Sized>) {
        self.path.push((flight.time, flight.shape_of(&flight.body).centre()));
    }

    /// Takes a walker all the `way` along a floor with this normal.
    fn step(&mut self, flight: &mut Flight<impl Geometry + ?Sized>, normal: Vec2, way: Vec2) {
        flight.velocity = way;
        for (index, solid, _) in flight.obstacles(true) {
            if flight.depth(index, &flight.body, &solid).0 >= -TOUCH {
                record(&mut self.contacts, flight.contact(index, &flight.body, &solid, normal));
            }
        }
        self.mark_path(flight);
        (flight.body, flight.time) = (flight.body.moved(way), 1.0);
        self.mark_path(flight);
    }

    fn leave_solids(&mut self, flight: &mut Flight<impl Geometry + ?Sized>) {
        flight.around.look(flight.body.bounds(), Vec2::ZERO, 0.0);
        let mut deepest = 0.0;
        for (index, solid, _) in flight.obstacles(true) {
            let (depth, normal) = flight.depth(index, &flight.body, &solid);
            if depth > TOUCH && flight.obstacle(index).response.is_wall() {
                deepest = depth.max(deepest);
                let contact = flight.contact(index, &flight.body, &solid, normal);
                record(&mut self.contacts, Contact { relation: Relation::Overlapping, ..contact });
            }
        }
        if deepest > 0.0 {
            escape(flight, deepest);
        }
    }

    fn fly(&mut self, flight: &mut Flight<impl Geometry + ?Sized>) {
        if flight.walk().is_some() {
            flight.keep_footing();
        }
        // Places are measured from where the present course was at time 0. An axis that no turn
        // affects then ends at exactly start plus velocity.
        let mut origin = flight.body.core.corner();
        self.mark_path(flight);
        for turn in 0..MAX_TURNS {
            // A walker that stands has its first turn at once, and needn't search for it.
            let stands = turn == 0 && flight.walk().is_some_and(|walk| walk.has_footing());
            let until = if stands { 0.0 } else { flight.next_impact() };
            self.cross(flight, flight.velocity, until);
            let (arrival, before) = (origin + flight.velocity * until, flight.velocity);
            (flight.body, flight.time) = (flight.body.at(arrival), until);
            flight.turn_polygons();
            if flight.walk().is_some() {
                self.keep_footing(flight);
            }
            self.turn.take(flight);
            self.mark_path(flight);
            for blocker in self.turn.new_blockers() {
                let Blocker { obstacle, solid, normal, .. } = blocker;
                record(&mut self.contacts, flight.contact(*obstacle, &flight.body, solid, *normal));
            }
            if until >= 1.0 {
                return;
            }
            let (place, after) = (flight.body.core.corner(), flight.velocity);
            if (place.x, after.x) != (arrival.x, before.x) {
                origin.x = place.x - after.x * until;
            }
            if (place.y, after.y) != (arrival.y, before.y) {
                origin.y = place.y - after.y * until;
            }
        }
        flight.halted = flight.halted.or(Some(flight.time));
        flight.turn_polygons();
        self.cross(flight, Vec2::ZERO, 1.0);
    }

    /// A walker's step down takes no time.
    fn keep_footing(&mut self, flight: &mut Flight<impl Geometry + ?Sized>) {
        let before = flight.body;
        flight.keep_footing();
        if flight.body.core != before.core {
            self.path.push((flight.time, flight.shape_of(&before).centre()));
            self.cross(flight, Vec2::ZERO, flight.time);
        }
    }

    /// Records the crossed obstacles on one straight leg. Each is reported once in a move: where
    /// the body first entered it, or failing that, first touched it.
    fn cross(&mut self, flight: &Flight<impl Geometry + ?Sized>, velocity: Vec2, until: f64) {
        for (index, shape, motion) in flight.obstacles(false) {
            let (pair, closing) = (Pair::new(&flight.body, &shape), velocity - motion);
            let couple = flight.couple(index, &flight.body, &shape);
            let within = |margin| {
                let wait = match flight.couple(index, &flight.body, &shape) {
                    Some((couple, at)) => {
                        couple.time_within(at, margin, closing, until - flight.time)
                    }
                    None => pair.time_within(margin, closing),
                };
                wait.filter(|wait| flight.time + wait <= until)
            };
            let Some(nearly) = within(TOUCH) else { continue };
            let entered = within(-TOUCH).is_some();
            if let Some(known) = self.contacts.iter().position(|c| c.obstacle == index) {
                if !entered || self.contacts[known].relation == Relation::Overlapping {
                    continue;
                }
                self.contacts.remove(known);
            }
            let wait = within(0.0).unwrap_or(nearly);
            let (body, shape) = (flight.body.moved(velocity * wait), shape.moved(motion * wait));
            let (_, normal) = Pair::new(&body, &shape).surface(closing);
            let mut contact = flight.contact(index, &body, &shape, normal);
            contact.time += wait;
            contact.relation = if entered { Relation::Overlapping } else { Relation::Touching };
            if let Some((couple, at)) = couple {
                let (then, at) = (couple.after(wait), at + closing * wait);
                contact.normal = then.surface(at, closing, Response::Cross).1;
                contact.point = shape.core.corner() + then.point(at, contact.normal);
            }
            record(&mut self.contacts, contact);
        }
    }
}

thread_local!(static FRAMES: Cell<Vec<Obstacle>> = const { Cell::new(Vec::new()) });

/// The obstacles of [`Mover::travel_any`], and their frames.
struct Listed<'a> {
    frames: Vec<Obstacle>,
    obstacles: &'a [Obstacle<Collider>],
}

impl Surroundings for Listed<'_> {
    fn obstacles(&self) -> &[Obstacle] {
        &self.frames
    }

    fn look(&mut self, _: Rect, _: Vec2, _: f64) -> f64 {
        1.0
    }
}

impl Source for Listed<'_> {
    fn polygon(&self, index: usize) -> Option<&Polygon> {
        self.obstacles[index].shape.parts().1
    }
}

/// Adds a contact at its place in the order.
fn record(contacts: &mut Vec<Contact>, contact: Contact) {
    let order = |c: &Contact| (c.time, c.point.x, c.point.y);
    let before = contacts.iter().rposition(|other| order(other) <= order(&contact));
    contacts.insert(before.map_or(0, |at| at + 1), contact);
}
