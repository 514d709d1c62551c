//! Where does a body end up among many obstacles, and what does it meet on the way?

use super::deflect::{Surface, deflect};
use super::escape::escape;
use super::pair::{Feature, Pair, Rounded, SIDES, finite};
use super::tolerance::THINNEST;
use super::{Circle, MAX_TURNS, Obstacle, Rect, Relation, Shape, TOUCH, Vec2};

/// One meeting of the body with an obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The obstacle's index.
    pub obstacle: usize,
    /// How much of the tick had passed, from 0 to 1.
    pub time: f64,
    /// Where the two met: the middle of the stretch, if they share an edge.
    pub point: Vec2,
    /// A unit vector that points from the obstacle toward the body.
    pub normal: Vec2,
    /// Where the body was.
    pub body: Shape,
    /// The velocity with which the body went on.
    pub velocity: Vec2,
    /// `Overlapping` if the body got inside a crossed obstacle at any time in the move, or started
    /// inside a solid. Otherwise `Touching`.
    pub relation: Relation,
}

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
    /// The solids in the way at this instant, and their surfaces without repeats.
    blockers: Vec<Blocker>,
    surfaces: Vec<Surface>,
    /// The solids that were in the way at the last turn.
    earlier: Vec<Blocker>,
}

#[derive(Clone, Copy, Debug)]
struct Blocker {
    obstacle: usize,
    solid: Rounded,
    feature: Feature,
    normal: Vec2,
}

/// A move under way.
struct Flight<'a> {
    obstacles: &'a [Obstacle],
    /// The body as it was given, and as it is at `time`.
    shape: Shape,
    body: Rounded,
    velocity: Vec2,
    time: f64,
    halted: Option<f64>,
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
            blockers: Vec::with_capacity(8),
            surfaces: Vec::with_capacity(8),
            earlier: Vec::with_capacity(8),
        }
    }

    /// Moves `body` at `velocity` for one tick. The order of `obstacles` makes no difference.
    ///
    /// A body that starts inside solids is first put at a clear place nearby. A shape with a NaN,
    /// an infinity or a negative size meets nothing, and a motion that isn't finite is no motion.
    pub fn travel(
        &mut self,
        body: impl Into<Shape>,
        velocity: Vec2,
        obstacles: &[Obstacle],
    ) -> Travel<'_> {
        self.travel_shape(body.into(), finite(velocity), obstacles)
    }

    fn travel_shape(&mut self, shape: Shape, velocity: Vec2, obstacles: &[Obstacle]) -> Travel<'_> {
        self.contacts.clear();
        self.blockers.clear();
        let Some(mut body) = Rounded::new(&shape) else {
            return Travel { shape: shape.moved(velocity), velocity, contacts: &[], halted: None };
        };
        if body.core.w.min(body.core.h) / 2.0 + body.radius < THINNEST {
            body.radius = THINNEST;
        }
        let mut flight = Flight { obstacles, shape, body, velocity, time: 0.0, halted: None };
        self.leave_solids(&mut flight);
        self.fly(&mut flight);
        let Flight { velocity, halted, .. } = flight;
        Travel { shape: flight.shape_of(&flight.body), velocity, contacts: &self.contacts, halted }
    }

    fn leave_solids(&mut self, flight: &mut Flight) {
        for (index, solid, _) in flight.obstacles(true) {
            let (depth, normal) = Pair::new(&flight.body, &solid).depth();
            if depth > TOUCH {
                let contact = flight.contact(index, &flight.body, &solid, normal);
                self.record(Contact { relation: Relation::Overlapping, ..contact });
            }
        }
        if !self.contacts.is_empty() {
            flight.body = escape(&flight.body, flight.obstacles);
        }
    }

    fn fly(&mut self, flight: &mut Flight) {
        // Places are measured from where the present course was at time 0. An axis that no turn
        // affects then ends at exactly start plus velocity.
        let mut origin = flight.body.core.corner();
        for _ in 0..MAX_TURNS {
            let mut until = 1.0;
            for (_, solid, motion) in flight.obstacles(true) {
                let impact =
                    Pair::new(&flight.body, &solid).time_of_impact(flight.velocity - motion);
                until = impact.map_or(until, |wait| f64::min(until, flight.time + wait));
            }
            self.cross(flight, flight.velocity, until);
            let (arrival, before) = (origin + flight.velocity * until, flight.velocity);
            (flight.body, flight.time) = (flight.body.at(arrival), until);
            self.turn(flight);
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
            self.record(Contact {
                time: flight.time + wait,
                relation: if entered { Relation::Overlapping } else { Relation::Touching },
                ..flight.contact(index, &body, &shape, normal)
            });
        }
    }

    /// Answers, all together, the solids that are in the body's way at this instant.
    fn turn(&mut self, flight: &mut Flight) {
        std::mem::swap(&mut self.blockers, &mut self.earlier);
        self.blockers.clear();
        self.surfaces.clear();
        let mut leaving = flight.velocity;
        while self.add_blockers(flight, leaving) {
            leaving = deflect(flight.velocity, &self.surfaces).unwrap_or_else(|| {
                flight.halted = flight.halted.or(Some(flight.time));
                self.surfaces.iter_mut().for_each(|surface| surface.speed = 0.0);
                deflect(flight.velocity, &self.surfaces).unwrap_or(Vec2::ZERO)
            });
        }
        flight.velocity = leaving;
        self.rest_flush(&mut flight.body);
        for at in 0..self.blockers.len() {
            let Blocker { obstacle, solid, normal, .. } = self.blockers[at];
            // A solid that has been pushing the body since the last turn is not a new contact.
            if !self.earlier.iter().any(|earlier| earlier.obstacle == obstacle) {
                self.record(flight.contact(obstacle, &flight.body, &solid, normal));
            }
        }
    }

    /// Adds the touching solids that `velocity` runs into, and says whether there were any.
    ///
    /// Faces come first, and curves and corners only if they are still in the way after that.
    /// This is what hides the corners along a seam.
    fn add_blockers(&mut self, flight: &Flight, velocity: Vec2) -> bool {
        let known = self.blockers.len();
        let mut best_rank = u8::MAX;
        for (obstacle, solid, motion) in flight.obstacles(true) {
            let (pair, closing) = (Pair::new(&flight.body, &solid), velocity - motion);
            if pair.time_of_impact(closing) != Some(0.0)
                || self.blockers[..known].iter().any(|blocker| blocker.obstacle == obstacle)
            {
                continue;
            }
            let (feature, normal) = pair.surface(closing);
            if feature.rank() < best_rank {
                best_rank = feature.rank();
                self.blockers.truncate(known);
            }
            if feature.rank() == best_rank {
                self.blockers.push(Blocker { obstacle, solid, feature, normal });
            }
        }
        for &Blocker { obstacle, normal, .. } in &self.blockers[known..] {
            let Obstacle { motion, response, .. } = flight.obstacles[obstacle];
            let speed = if flight.halted.is_some() { 0.0 } else { normal.dot(finite(motion)) };
            let surface = Surface { normal, speed, response };
            if !self.surfaces.contains(&surface) {
                self.surfaces.push(surface);
            }
        }
        self.blockers.len() > known
    }

    /// Takes the rounding out of the body's place, against the outermost face on each side.
    fn rest_flush(&self, body: &mut Rounded) {
        for (side, outward) in SIDES.iter().enumerate() {
            let mut outermost = f64::MIN;
            for Blocker { solid, feature, .. } in &self.blockers {
                if matches!(feature, Feature::Face(s) | Feature::Corner(s) if *s == side) {
                    let flush = body.beside(solid, side, body.radius + solid.radius);
                    let height = outward.dot(flush.core.corner());
                    if height > outermost {
                        (outermost, *body) = (height, flush);
                    }
                }
            }
        }
    }

    fn record(&mut self, contact: Contact) {
        let order = |c: &Contact| (c.time, c.point.x, c.point.y);
        let before = self.contacts.iter().rposition(|other| order(other) <= order(&contact));
        self.contacts.insert(before.map_or(0, |at| at + 1), contact);
    }
}

impl<'a> Flight<'a> {
    /// The index, present shape and motion of each solid, or of each obstacle that isn't one.
    fn obstacles(&self, solid: bool) -> impl Iterator<Item = (usize, Rounded, Vec2)> + use<'a> {
        let (time, halted) = (self.time, self.halted);
        self.obstacles.iter().enumerate().filter_map(move |(index, obstacle)| {
            let (shape, motion) =
                (obstacle.is_solid() == solid).then(|| obstacle.at(time, halted))??;
            Some((index, shape, motion))
        })
    }

    fn shape_of(&self, body: &Rounded) -> Shape {
        let Rect { x, y, .. } = body.core;
        match self.shape {
            Shape::Rect(_) => body.core.into(),
            Shape::Circle(circle) => Circle::new(x, y, circle.radius).into(),
        }
    }

    fn contact(&self, obstacle: usize, body: &Rounded, other: &Rounded, normal: Vec2) -> Contact {
        Contact {
            obstacle,
            time: self.time,
            point: body.point_on(other, normal),
            normal,
            body: self.shape_of(body),
            velocity: self.velocity,
            relation: Relation::Touching,
        }
    }
}
