//! One body, and what it does on meeting another.

use crate::collide::{BodyId, Rect, Response, Shape, Vec2};
use crate::rules::script::{Design, EDGES, Edge, Figure, KindId, Solid};
use std::rc::Rc;

/// A body's index in [`Play::bodies`](super::Play). It is not used again before the tick ends, so
/// a rule can still ask where a removed body was.
pub type Slot = usize;

pub const TICK: f64 = 1.0 / 60.0;
/// A fall slower than this many ticks of gravity is too slow to bounce.
const RESTING_TICKS: f64 = 4.0;

#[derive(Clone)]
pub struct Body {
    /// `None` once it is removed.
    pub id: Option<BodyId>,
    pub kind: KindId,
    pub design: Rc<Design>,
    /// Its picture is the author's own element, and no copy.
    pub is_original: bool,
    /// Its hit shape.
    pub shape: Shape,
    /// Its picture, from the corner of the hit shape's bounds.
    pub frame: Rect,
    /// It has moved or may, so solids block it.
    pub is_mobile: bool,
    /// How many seconds pass for it in this tick.
    pub dt: f64,
    pub velocity: Vec2,
    /// The part of `velocity` that solids have stopped. It is taken off after the rules about hits.
    pub stopped: Vec2,
    /// The velocity of its step or its path.
    pub own_velocity: Vec2,
    /// How far it means to go in this tick, and then how far it went.
    pub motion: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub speed: f64,
    pub gravity: f64,
    pub drag: f64,
    pub jump: f64,
    pub bounce: f64,
    pub life: f64,
    pub health: f64,
    pub course: Course,
    pub ground: Option<Slot>,
    /// From where it ends the tick to where it was at the hit that is being taken.
    pub rewound: Vec2,
    /// A rule has put it elsewhere since it moved, so its later hits are void.
    pub has_jumped: bool,
    /// A bit for each side of the world that it is wholly beyond.
    pub outside: u8,
    pub shooter: Option<Slot>,
    /// Its contacts that have begun and not ended, other than the overlaps that the world tracks.
    pub contacts: Vec<Contact>,
    /// The tick until which it looks hit.
    pub hit_until: u32,
    /// That hit cost the reader something.
    pub is_hurt: bool,
    /// What it began as, and its picture's corner then.
    pub home: (Rc<Design>, Vec2),
    /// Its place in the list of its kind.
    pub rank: usize,
}

#[derive(Clone, Copy)]
pub struct Contact {
    pub other: Slot,
    /// It was renewed in this tick, so it lasts even if the two don't touch.
    pub is_pressed: bool,
}

/// How far a body has got with moving by itself.
#[derive(Clone, Default)]
pub struct Course {
    pub step_size: f64,
    /// The whole of the step under way, and what is left of that or of a path's leg.
    pub step: Vec2,
    pub left: Vec2,
    /// A pushed body steps at its pusher's speed, in px a tick.
    pub step_speed: f64,
    /// The way that the reader has asked it to step next.
    pub queued: Option<Vec2>,
    pub next_leg: usize,
    /// Seconds until its path goes on, or until it wanders another way.
    pub wait: f64,
    /// Something was in its way in the last tick.
    pub was_blocked: bool,
    /// The way that it had still to go when it wrapped round.
    pub owed: Vec2,
    /// When in this tick it must stop, so as not to crush a body.
    pub halted: Option<f64>,
}

impl Body {
    pub fn is_alive(&self) -> bool {
        self.id.is_some()
    }

    /// Its picture, at the moment that rules see.
    pub fn picture(&self) -> Rect {
        self.frame.moved(self.shape.bounds().corner() + self.rewound)
    }

    pub fn centre(&self) -> Vec2 {
        self.picture().centre()
    }

    /// Moves it so that its picture's corner is at `corner`.
    pub fn put_corner(&mut self, corner: Vec2) {
        let at = corner - self.frame.corner();
        self.shape = match self.shape {
            Shape::Rect(rect) => Rect::new(at.x, at.y, rect.w, rect.h).into(),
            circle => circle.moved(at - circle.bounds().corner()),
        };
        self.rewound = Vec2::ZERO;
    }

    pub fn put_centre(&mut self, centre: Vec2) {
        self.put_corner(centre - self.frame.size() * 0.5);
    }

    pub fn set_velocity(&mut self, velocity: Vec2) {
        (self.velocity, self.stopped, self.is_mobile) = (velocity, Vec2::ZERO, true);
    }

    /// Faces along `way`, unless only rules may turn it. What falls faces only left or right.
    pub fn look_along(&mut self, way: Vec2) {
        let way = if self.gravity == 0.0 { way } else { Vec2::new(way.x, 0.0) };
        if !self.design.has(Figure::Angle) {
            self.facing = way.unit().unwrap_or(self.facing);
        }
    }

    /// Sends it along the unit vector `way`, at the speed that it has.
    pub fn aim(&mut self, way: Vec2) {
        let speed = self.velocity.length();
        self.facing = way;
        if !self.design.is_driven() {
            self.set_velocity(way * if speed > 0.0 { speed } else { self.speed });
        }
    }

    /// Whether a fall is too slow to bounce from.
    pub fn is_resting(&self) -> bool {
        self.gravity > 0.0 && self.velocity.y.abs() <= RESTING_TICKS * self.gravity * self.dt
    }

    /// The share of its speed that it keeps on bouncing off `other`, if it does.
    pub fn bounce_off(&self, other: &Self) -> Option<f64> {
        match self.design.edges.get(other.kind) {
            Some(Edge::Bounce) if self.bounce == 0.0 => Some(1.0),
            Some(Edge::Bounce) | None => Some(self.bounce).filter(|&share| share > 0.0),
            Some(_) => None,
        }
    }

    /// Whether `other` is in this body's way. A world of this `size` has no edges for a body that
    /// doesn't fit between them.
    pub fn is_blocked_by(&self, other: &Self, size: Vec2) -> bool {
        if other.kind >= EDGES {
            return other.design.is_solid_for(self.kind);
        }
        let bounds = self.shape.bounds();
        let fits = if other.kind < 2 { bounds.w <= size.x } else { bounds.h <= size.y };
        fits && matches!(self.design.edges[other.kind], Edge::Stop | Edge::Bounce)
    }
}

/// What the body in slot `mover` does on meeting that in `other`.
pub fn response(bodies: &[Body], size: Vec2, mover: Slot, other: Slot) -> Option<Response> {
    let (body, solid) = (&bodies[mover], &bodies[other]);
    let is_shot = body.shooter == Some(other) || solid.shooter == Some(mover);
    if mover == other || is_shot || !body.is_blocked_by(solid, size) {
        None
    } else if solid.design.solid == Some(Solid::Top) {
        Some(Response::OneWay)
    } else if body.bounce_off(solid).is_some() && !body.is_resting() {
        Some(Response::Bounce)
    } else {
        Some(Response::Slide)
    }
}

/// The unit vector at an angle: 0° is up, and 90° is right.
pub fn direction(degrees: f64) -> Vec2 {
    let (sin, cos) = (degrees % 360.0).to_radians().sin_cos();
    Vec2::new(coarse(sin), -coarse(cos) + 0.0)
}

/// The angle of a direction, from −180° to 180°.
pub fn degrees(way: Vec2) -> f64 {
    ((way.x + 0.0).atan2(-way.y).to_degrees() * 1e4).round() / 1e4
}

/// Platforms differ in the last bit of a sine, so it is rounded to one that they share.
fn coarse(number: f64) -> f64 {
    (number * 1e8).round() / 1e8 + 0.0
}
