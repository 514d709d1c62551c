//! What a body moves among.

use super::pair::{Pair, Rounded, finite};
use super::polygon::Couples;
use super::tolerance::UPWARD;
use super::{Collider, IntoCollider, Rect, Shape, TOUCH, Vec2};

/// What a body does when it meets an obstacle. All but `Cross` make the obstacle a solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// It stops dead, like an arrow.
    Stop,
    /// It keeps the part of its velocity that runs along the surface, like a walker.
    Slide,
    /// It leaves as from a mirror, at the same speed, like a ball.
    Bounce,
    /// It passes through, and the contact is reported, like a pickup or a goal.
    Cross,
    /// It slides on the top, and passes through from below and from the sides, like a jumper.
    OneWay,
    /// In a [`World`](super::World) it shoves the obstacle ahead as far as that will go, like a
    /// crate. Then it slides.
    Push,
}

impl Response {
    /// Whether a body may never be inside such an obstacle.
    pub(super) fn is_wall(self) -> bool {
        !matches!(self, Self::Cross | Self::OneWay)
    }

    /// When a body that keeps up `motion` relative to a solid runs into it.
    pub(super) fn impact(self, body: &Rounded, solid: &Rounded, motion: Vec2) -> Option<f64> {
        let pair = Pair::new(body, solid);
        let wait = pair.time_of_impact(motion)?;
        let lands = || {
            let (_, normal) = Pair::new(&body.moved(motion * wait), solid).surface(motion);
            pair.depth().0 <= TOUCH && -normal.y >= UPWARD
        };
        (self != Self::OneWay || lands()).then_some(wait)
    }
}

/// Something in the way of a [`Mover`](super::Mover).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Obstacle<S = Shape> {
    /// Where it is at the start of the tick.
    pub shape: S,
    /// How far it moves during the tick.
    pub motion: Vec2,
    /// What the body does on meeting it.
    pub response: Response,
}

impl<S> Obstacle<S> {
    /// The same obstacle, moving by `motion` during the tick. A moving solid pushes the body.
    ///
    /// ```
    /// use taco_game::collide::{Mover, Obstacle, Rect, Response, Vec2};
    ///
    /// let piston = Obstacle::new(Rect::new(0.0, 0.0, 10.0, 10.0), Response::Slide);
    /// let world = [piston.moving(Vec2::new(8.0, 0.0))];
    /// let mut mover = Mover::new();
    /// let pushed = mover.travel(Rect::new(14.0, 0.0, 10.0, 10.0), Vec2::ZERO, &world);
    /// assert_eq!(pushed.shape.bounds().x, 18.0);
    /// ```
    pub fn moving(self, motion: Vec2) -> Self {
        Self { motion, ..self }
    }
}

impl Obstacle<Collider> {
    /// An obstacle of any kind, for [`Mover::travel_any`](super::Mover::travel_any). It stands still,
    /// unless it is a [spinning](super::Polygon::spinning) polygon.
    pub fn any(shape: impl IntoCollider, response: Response) -> Self {
        Self { shape: shape.into_collider(), motion: Vec2::ZERO, response }
    }
}

impl Obstacle {
    /// An obstacle that stands still.
    pub fn new(shape: impl Into<Shape>, response: Response) -> Self {
        Self { shape: shape.into(), motion: Vec2::ZERO, response }
    }

    pub(super) fn is_solid(&self) -> bool {
        self.response != Response::Cross
    }

    /// Its shape at `time` and its motion from then on, given when the solids were `halted`.
    pub(super) fn at(&self, time: f64, halted: Option<f64>) -> Option<(Rounded, Vec2)> {
        let (shape, motion) = (Rounded::new(&self.shape)?, finite(self.motion));
        Some(match halted {
            Some(time) if self.is_solid() => (shape.moved(motion * time), Vec2::ZERO),
            _ => (shape.moved(motion * time), motion),
        })
    }
}

/// The obstacles of one move. A large world hands them over only as the body comes near.
pub(super) trait Surroundings {
    /// Those known so far. Later ones are added at the end.
    fn obstacles(&self) -> &[Obstacle];

    /// Adds any that `area` comes near in the first `sight` pixels of `motion`. Returns the share
    /// of the motion for which none is now missing.
    fn look(&mut self, area: Rect, motion: Vec2, sight: f64) -> f64;
}

/// Surroundings that may have polygons. The mover is compiled once with them and once without, so
/// boxes and circles pay for them in neither time nor bytes.
pub(super) trait Geometry: Surroundings {
    #[inline(always)]
    fn couples(&self) -> Option<&Couples> {
        None
    }

    #[inline(always)]
    fn couples_mut(&mut self) -> Option<&mut Couples> {
        None
    }
}

impl Geometry for dyn Surroundings + '_ {}

impl Surroundings for &[Obstacle] {
    fn obstacles(&self) -> &[Obstacle] {
        self
    }

    fn look(&mut self, _: Rect, _: Vec2, _: f64) -> f64 {
        1.0
    }
}
