//! One tick of the ball's flight: swept, or by the naive test that the inspector can switch to.

use super::Breakout;
use super::court::Block;
use crate::collide::{
    MAX_TURNS, Mover, Obstacle, Rect, Relation, Response, Sweep, Vec2, overlap, sweep,
};
use crate::scene::{Role, Tick};

/// Working space: the paddle and the blocks within the ball's reach.
pub struct Nearby {
    mover: Mover,
    obstacles: Vec<Obstacle>,
    /// Each obstacle's index among the court's blocks, or `None` for the paddle.
    blocks: Vec<Option<usize>>,
    /// The obstacles met at one instant.
    met: Vec<usize>,
}

/// More blocks than fit within the ball's reach at top speed.
const MOST_NEARBY: usize = 96;

impl Nearby {
    pub fn new() -> Self {
        Self {
            mover: Mover::new(),
            obstacles: Vec::with_capacity(MOST_NEARBY),
            blocks: Vec::with_capacity(MOST_NEARBY),
            met: Vec::with_capacity(MOST_NEARBY),
        }
    }
}

impl Breakout {
    /// Flies the ball and moves the paddle, by `push`, through the same tick.
    ///
    /// A contact may break a brick or steer the ball, so the rest of the tick is swept afresh
    /// after each one.
    pub(super) fn fly(&mut self, tick: &mut Tick, mut push: Vec2) {
        let mut left = 1.0;
        for _ in 0..MAX_TURNS {
            let distance = self.stride * left;
            self.gather(distance, push);
            let Nearby { mover, obstacles, blocks, met } = &mut self.nearby;
            let travel = mover.travel(self.ball.circle, self.ball.heading * distance, obstacles);
            let first = travel.contacts.first().copied();
            let time = first.map_or(1.0, |contact| contact.time);
            self.ball.circle.centre = first.map_or(travel.shape, |contact| contact.body).centre();
            self.ball.adrift += distance * time;
            self.paddle.advance(push * time);
            self.ball.at_paddle &= self.ball.clearance(&self.paddle) < 1.0;
            self.trail.reach(self.ball.circle.centre);
            let Some(first) = first else { return };

            met.clear();
            for contact in travel.contacts.iter().take_while(|contact| contact.time == time) {
                let in_tick = 1.0 - left * (1.0 - time);
                self.trail.contact(contact.body, in_tick, contact.point, contact.normal);
                met.push(contact.obstacle);
            }
            // The paddle waits out the tick in which it meets the ball, so it can never crush it.
            let paddle_met = met.iter().any(|&obstacle| blocks[obstacle].is_none());
            push = if paddle_met { Vec2::ZERO } else { push * (1.0 - time) };
            left *= 1.0 - time;
            if obstacles[first.obstacle].response == Response::Bounce {
                let looping = self.ball.adrift > self.long_way();
                self.ball.rebound(first.velocity, first.normal, looping, &mut self.random);
            }
            for at in 0..self.nearby.met.len() {
                self.meet(tick, self.nearby.met[at]);
            }
        }
    }

    /// Moves the ball first, and only then looks at what it overlaps.
    pub(super) fn fly_naively(&mut self, tick: &mut Tick, push: Vec2) {
        let (start, distance) = (self.ball.circle, self.stride);
        let motion = self.ball.heading * distance;
        self.paddle.advance(push);
        self.gather(distance, Vec2::ZERO);
        self.ball.circle.centre += motion;
        self.ball.adrift += distance;
        self.ball.at_paddle = false;
        self.trail.reach(self.ball.circle.centre);
        for obstacle in 0..self.nearby.obstacles.len() {
            let (ball, shape) = (self.ball.circle, self.nearby.obstacles[obstacle].shape);
            let found = overlap(ball, shape);
            if found.relation != Relation::Apart {
                let (normal, heading) = (found.normal, self.ball.heading);
                self.ball.heading = heading - normal * (2.0 * heading.dot(normal).min(0.0));
                let point = ball.centre - normal * (ball.radius - found.depth);
                self.trail.contact(ball.into(), 1.0, point, normal);
                self.meet(tick, obstacle);
            } else if let Sweep::Hit(_) = sweep(start, motion, shape) {
                self.missed = (self.missed.0 + 1, Some(shape.bounds()));
            }
        }
    }

    fn gather(&mut self, distance: f64, push: Vec2) {
        let Nearby { obstacles, blocks, .. } = &mut self.nearby;
        obstacles.clear();
        blocks.clear();
        obstacles.push(Obstacle::new(self.paddle.rect, Response::Bounce).moving(push));
        blocks.push(None);
        let court = &self.courts[self.level];
        let reach = (distance + self.ball.circle.radius) * 2.0;
        court.places.query(Rect::around(self.ball.circle.centre, reach, reach), |block| {
            let response = match court.blocks[block] {
                Block::Broken => return,
                Block::Brick if self.blaze > 0.0 => Response::Cross,
                _ => Response::Bounce,
            };
            obstacles.push(Obstacle::new(court.places.boxes()[block], response));
            blocks.push(Some(block));
        });
    }

    fn meet(&mut self, tick: &mut Tick, obstacle: usize) {
        match self.nearby.blocks[obstacle] {
            None => self.return_ball(tick),
            Some(block) if self.court().blocks[block] == Block::Brick => self.smash(tick, block),
            Some(_) => tick.hit(Role::Ball, Role::Wall),
        }
    }
}
