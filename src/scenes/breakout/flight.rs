//! One tick of the ball's flight: swept, or by the naive test that the inspector can switch to.

use super::Breakout;
use super::court::Block;
use crate::collide::{
    BodyId, MAX_TURNS, Moved, Rect, Relation, Response, Sweep, Vec2, overlap, sweep,
};
use crate::scene::{Role, Tick};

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

    /// Moves the ball first, and only then looks at what it overlaps.
    pub(super) fn fly_naively(&mut self, tick: &mut Tick, push: Vec2) {
        let (start, distance) = (self.ball.circle, self.stride);
        let motion = self.ball.heading * distance;
        self.paddle.advance(push);
        let court = &mut self.courts[self.level];
        court.blocks.place(court.paddle, self.paddle.rect);
        let reach = (distance + start.radius) * 2.0;
        let nearby = court.blocks.query(Rect::around(start.centre, reach, reach));
        self.ball.circle.centre += motion;
        self.ball.adrift += distance;
        self.ball.at_paddle = false;
        self.trail.reach(self.ball.circle.centre);
        for block in nearby {
            let Some(shape) = self.court().blocks.shape(block) else { continue };
            let ball = self.ball.circle;
            let found = overlap(ball, shape);
            if found.relation != Relation::Apart {
                let (normal, heading) = (found.normal, self.ball.heading);
                self.ball.heading = heading - normal * (2.0 * heading.dot(normal).min(0.0));
                let point = ball.centre - normal * (ball.radius - found.depth);
                self.trail.contact(ball.into(), 1.0, point, normal);
                self.meet(tick, block);
            } else if let Sweep::Hit(_) = sweep(start, motion, shape) {
                self.missed = (self.missed.0 + 1, Some(shape.bounds()));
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

    fn meet(&mut self, tick: &mut Tick, block: BodyId) {
        match self.court().blocks.get(block) {
            Some(Block::Paddle) => self.return_ball(tick),
            Some(Block::Brick) => self.smash(tick, block),
            _ => tick.hit(Role::Ball, Role::Wall),
        }
    }
}
