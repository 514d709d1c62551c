//! One tick of the ball's flight, swept so that it misses nothing.

use super::Breakout;
use super::court::Block;
use crate::collide::{BodyId, MAX_TURNS, Moved, Response, Vec2};
use crate::scene::{Role, Sound, Tick};

impl Breakout {
    /// Flies the ball and moves the paddle, by `push`, through the same tick.
    ///
    /// A contact may break a brick or steer the ball, so the rest of the tick is swept afresh
    /// after each one.
    pub(super) fn fly(&mut self, tick: &mut Tick, mut push: Vec2) {
        let mut left = 1.0;
        for _ in 0..MAX_TURNS {
            let distance = self.stride * left;
            let moved = self.look_ahead(self.ball.heading * distance, push);
            let first = moved.hits.first();
            let time = first.map_or(1.0, |hit| hit.time);
            self.ball.circle.centre = first.map_or(moved.shape, |hit| hit.shape).centre();
            self.ball.adrift += distance * time;
            self.paddle.advance(push * time);
            self.ball.at_paddle &= self.ball.clearance(&self.paddle) < 1.0;
            self.trail.reach(self.ball.circle.centre);
            let Some(first) = first else { return };

            let met = || moved.hits.iter().take_while(|hit| hit.time == time);
            for hit in met() {
                self.trail.contact(hit.shape, 1.0 - left * (1.0 - time), hit.point, hit.normal);
                self.trail.name_contact(self.role_of(hit.other));
            }
            // The paddle waits out the tick in which it meets the ball, so it can never crush it.
            let paddle_met = met().any(|hit| hit.other == self.court().paddle);
            push = if paddle_met { Vec2::ZERO } else { push * (1.0 - time) };
            left *= 1.0 - time;
            if first.response == Response::Bounce {
                let looping = self.ball.adrift > self.long_way();
                self.ball.rebound(first.velocity, first.normal, looping, &mut self.random);
            }
            for hit in met() {
                self.meet(tick, hit.other);
            }
        }
    }

    /// How the ball would fly by `motion`, if it broke nothing, while the paddle moves by `push`.
    fn look_ahead(&mut self, motion: Vec2, push: Vec2) -> Moved {
        let court = &mut self.courts[self.level];
        court.blocks.place(court.paddle, self.paddle.rect);
        court.blocks.set_motion(court.paddle, push);
        court.blocks.probe(self.ball.circle, motion, |_, block| match block {
            Block::Brick if self.blaze > 0.0 => Some(Response::Cross),
            _ => Some(Response::Bounce),
        })
    }

    pub(super) fn role_of(&self, block: BodyId) -> Role {
        match self.court().blocks.get(block) {
            Some(Block::Paddle) => Role::Player,
            Some(Block::Brick) => Role::Brick,
            _ => Role::Wall,
        }
    }

    pub(super) fn meet(&mut self, tick: &mut Tick, block: BodyId) {
        match self.role_of(block) {
            Role::Player => self.return_ball(tick),
            Role::Brick => self.smash(tick, block),
            wall => {
                tick.hit(Role::Ball, wall);
                tick.sound(Sound::Click);
            }
        }
    }
}
