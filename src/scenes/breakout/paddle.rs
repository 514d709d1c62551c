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
/// After a pause, the paddle closes on the mouse by this much for each px that the mouse moves.
const CLOSING: f64 = 0.5;

#[derive(Clone)]
pub struct Paddle {
    pub rect: Rect,
    /// How far it moved in the last tick.
    pub motion: Vec2,
    /// The key's speed so far, with its sign.
    run: f64,
    /// Where a pointer last asked for its centre, until it gets there.
    target: Option<f64>,
    hand: Hand,
}

/// How the paddle stands to the pointer.
#[derive(Clone, Copy)]
enum Hand {
    /// It goes where the pointer is.
    On,
    /// The game was paused, and the mouse has been to a button since.
    Away,
    /// It is this `gap` from the mouse, which was last `at` this place.
    Beside { at: f64, gap: f64 },
}

impl Paddle {
    /// A paddle in the middle of its lane. A narrow lane gets a narrow paddle.
    pub fn new(court: &Court) -> Self {
        let centre = Vec2::new(court.lane.centre().x, court.size.y - CLEARANCE);
        let rect = Rect::around(centre, SIZE.x.min(court.lane.w * 0.5), SIZE.y);
        Self { rect, motion: Vec2::ZERO, run: 0.0, target: None, hand: Hand::On }
    }

    /// Keeps it from leaping to the mouse that has resumed the game, with the ball in flight.
    pub fn stay_put(&mut self) {
        (self.target, self.hand) = (None, Hand::Away);
    }

    /// Where the pointer asks for its centre, if there is one.
    fn follow(&mut self, tick: &Tick) -> Option<f64> {
        let pointer = tick.input.pointers().last();
        let x = pointer.map(|pointer| pointer.at).or(tick.input.hover())?.x + tick.camera.x;
        let is_new = pointer.is_some_and(|pointer| pointer.ticks == 0 && !pointer.woke_game);
        let gap = match self.hand {
            // A new finger means where it lands. A second click in one place doesn't.
            Hand::Away if !is_new => self.rect.centre().x - x,
            Hand::Beside { at, gap } if !is_new || (x - at).abs() < SIZE.y => {
                (gap.abs() - CLOSING * (x - at).abs()).max(0.0).copysign(gap)
            }
            _ => 0.0,
        };
        self.hand = if gap == 0.0 { Hand::On } else { Hand::Beside { at: x, gap } };
        Some(x + gap)
    }

    /// How far the reader wants it to move in this tick, within `lane`.
    pub fn wish(&mut self, tick: &Tick, lane: &Rect) -> Vec2 {
        let way = tick.input.direction().x;
        let so_far = self.run * way;
        self.run = way * if so_far > 0.0 { KEY_TOP.min(so_far + KEY_GAIN) } else { KEY_START };
        self.target = self.follow(tick).or(self.target).filter(|_| way == 0.0);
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
