//! The paddle, and how the reader moves it.

use super::court::Court;
use crate::collide::{Rect, Vec2};
use crate::scene::Tick;

const SIZE: Vec2 = Vec2::new(160.0, 16.0);
/// From its centre to the bottom of the world.
const CLEARANCE: f64 = 20.0;
/// A key starts slowly, for fine aim, and gains this much each tick up to the top speed.
const KEY_START: f64 = 6.0;
const KEY_GAIN: f64 = 1.5;
const KEY_TOP: f64 = 18.0;
/// Fast enough to feel fixed to the pointer.
const POINTER_SPEED: f64 = 80.0;

pub struct Paddle {
    pub rect: Rect,
    /// How far it moved in the last tick.
    pub motion: Vec2,
    /// The key's speed so far, with its sign.
    run: f64,
    /// Where a pointer last asked for its centre, until it gets there.
    target: Option<f64>,
}

impl Paddle {
    /// A paddle in the middle of its lane. A narrow lane gets a narrow paddle.
    pub fn new(court: &Court) -> Self {
        let centre = Vec2::new(court.lane.centre().x, court.size.y - CLEARANCE);
        let rect = Rect::around(centre, SIZE.x.min(court.lane.w * 0.5), SIZE.y);
        Self { rect, motion: Vec2::ZERO, run: 0.0, target: None }
    }

    /// How far the reader wants it to move in this tick, within `lane`.
    pub fn wish(&mut self, tick: &Tick, lane: &Rect) -> Vec2 {
        let way = tick.input.direction().x;
        let so_far = self.run * way;
        self.run = way * if so_far > 0.0 { KEY_TOP.min(so_far + KEY_GAIN) } else { KEY_START };
        let pointer = tick.input.pointers().last().map(|pointer| pointer.at).or(tick.input.hover());
        self.target = pointer.map(|at| at.x + tick.camera.x).or(self.target).filter(|_| way == 0.0);
        let step = match self.target {
            Some(target) => {
                let most = POINTER_SPEED * tick.speed;
                (target - self.rect.centre().x).max(-most).min(most)
            }
            None => self.run * tick.speed,
        };
        let step = step.max(lane.x - self.rect.x).min(lane.right() - self.rect.right());
        if step.abs() < 0.01 {
            self.target = None;
            return Vec2::ZERO;
        }
        Vec2::new(step, 0.0)
    }

    pub fn advance(&mut self, by: Vec2) {
        self.rect = self.rect.moved(by);
        self.motion += by;
    }

    pub fn is_still(&self) -> bool {
        self.target.is_none() && self.motion == Vec2::ZERO
    }

    /// The heading that it gives a ball at `x`: straight up from the middle, 60° off at the ends.
    pub fn aim(&self, x: f64) -> Vec2 {
        let across = ((x - self.rect.centre().x) / (self.rect.w / 2.0)).max(-1.0).min(1.0) * 0.87;
        Vec2::new(across, -(1.0 - across * across).sqrt())
    }
}
