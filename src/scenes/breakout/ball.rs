//! The ball's course, and the rules that keep it worth playing.

use super::paddle::Paddle;
use crate::collide::{Circle, Vec2};
use crate::scene::Random;
use std::f64::consts::FRAC_1_SQRT_2;

const RADIUS: f64 = 13.0;
/// The least share of its speed that is vertical. A flatter ball takes too long to come back.
const LEAST_RISE: f64 = 0.3;
/// How far a bounce may be bent to break a loop, as a slope.
const NUDGE: f64 = 0.3;

#[derive(Clone)]
pub struct Ball {
    pub circle: Circle,
    /// A unit vector.
    pub heading: Vec2,
    /// How far it has flown since it last met the paddle or a brick.
    pub adrift: f64,
    /// It has met the paddle and not yet risen clear, so another touch is the same hit.
    pub at_paddle: bool,
}

impl Ball {
    /// A ball that rests on the paddle, to be served up and right.
    pub fn on(paddle: &Paddle) -> Self {
        Self {
            circle: Circle::new(paddle.rect.centre().x, paddle.rect.y - RADIUS, RADIUS),
            heading: Vec2::new(FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
            adrift: 0.0,
            at_paddle: false,
        }
    }

    /// How far its lowest point is above the paddle's top.
    pub fn clearance(&self, paddle: &Paddle) -> f64 {
        paddle.rect.y - self.circle.centre.y - RADIUS
    }

    /// Leaves a surface along `velocity`, but never too flat, and a little astray if it is `looping`.
    pub fn rebound(&mut self, velocity: Vec2, normal: Vec2, looping: bool, random: &mut Random) {
        self.heading = velocity.unit().unwrap_or(-self.heading);
        let mut bent = self.heading;
        if looping {
            let astray = Vec2::new(-bent.y, bent.x) * random.between(-NUDGE, NUDGE);
            bent = (bent + astray).unit().unwrap_or(bent);
        }
        if bent.y.abs() < LEAST_RISE {
            let run = (1.0 - LEAST_RISE * LEAST_RISE).sqrt();
            bent = Vec2::new(run.copysign(bent.x), LEAST_RISE.copysign(bent.y));
        }
        if bent.dot(normal) > 0.0 {
            self.heading = bent;
        }
    }
}
