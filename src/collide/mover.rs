//! Where does a body end up among many obstacles, and what does it meet on the way?

use super::escape::escape;
use super::flight::Flight;
use super::obstacle::Surroundings;
use super::pair::{Pair, Rounded, finite};
use super::turn::{Blocker, Turn};
use super::{Contact, MAX_TURNS, Obstacle, Relation, Shape, TOUCH, Vec2};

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
    contacts: Vec<Contact>,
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
        self.travel_among(body.into(), finite(velocity), &mut { obstacles })
    }

    pub(super) fn travel_among(
        &mut self,
        shape: Shape,
        velocity: Vec2,
        around: &mut dyn Surroundings,
    ) -> Travel<'_> {
        self.contacts.clear();
        self.path.clear();
        self.turn.forget();
        let Some(body) = Rounded::mover(&shape) else {
            return Travel { shape: shape.moved(velocity), velocity, contacts: &[], halted: None };
        };
        let trimmed = Vec2::ZERO;
        let mut flight = Flight { around, shape, body, trimmed, velocity, time: 0.0, halted: None };
        self.leave_solids(&mut flight);
        self.fly(&mut flight);
        let Flight { velocity, halted, .. } = flight;
        Travel { shape: flight.shape_of(&flight.body), velocity, contacts: &self.contacts, halted }
    }

    /// The time and the body's centre at the start of the last move, and after each straight leg.
    pub(super) fn path(&self) -> &[(f64, Vec2)] {
        &self.path
    }

    fn mark_path(&mut self, flight: &Flight) {
        self.path.push((flight.time, flight.shape_of(&flight.body).centre()));
    }

    fn leave_solids(&mut self, flight: &mut Flight) {
        flight.around.look(flight.body.bounds(), Vec2::ZERO, 0.0);
        let mut deepest = 0.0;
        for (index, solid, _) in flight.obstacles(true) {
            let (depth, normal) = Pair::new(&flight.body, &solid).depth();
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

    fn fly(&mut self, flight: &mut Flight) {
        // Places are measured from where the present course was at time 0. An axis that no turn
        // affects then ends at exactly start plus velocity.
        let mut origin = flight.body.core.corner();
        self.mark_path(flight);
        for _ in 0..MAX_TURNS {
            let until = flight.next_impact();
            self.cross(flight, flight.velocity, until);
            let (arrival, before) = (origin + flight.velocity * until, flight.velocity);
            (flight.body, flight.time) = (flight.body.at(arrival), until);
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
        self.cross(flight, Vec2::ZERO, 1.0);
    }

    /// Records the crossed obstacles on one straight leg. Each is reported once in a move: where
    /// the body first entered it, or failing that, first touched it.
    fn cross(&mut self, flight: &Flight, velocity: Vec2, until: f64) {
        for (index, shape, motion) in flight.obstacles(false) {
            let (pair, closing) = (Pair::new(&flight.body, &shape), velocity - motion);
            let within = |margin| {
                pair.time_within(margin, closing).filter(|wait| flight.time + wait <= until)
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
            record(
                &mut self.contacts,
                Contact {
                    time: flight.time + wait,
                    relation: if entered { Relation::Overlapping } else { Relation::Touching },
                    ..flight.contact(index, &body, &shape, normal)
                },
            );
        }
    }
}

/// Adds a contact at its place in the order.
fn record(contacts: &mut Vec<Contact>, contact: Contact) {
    let order = |c: &Contact| (c.time, c.point.x, c.point.y);
    let before = contacts.iter().rposition(|other| order(other) <= order(&contact));
    contacts.insert(before.map_or(0, |at| at + 1), contact);
}
