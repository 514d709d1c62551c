//! The test that the inspector can switch to: move the ball, and only then see what it overlaps.

use super::Breakout;
use crate::collide::{Circle, Impact, Rect, Relation, Sweep, Vec2, overlap, sweep};
use crate::scene::{Arg, Ink, Mark, Notes, Role, Tick, text};

/// One tick's flight, and the block that should have stopped it.
#[derive(Clone, Copy)]
struct Miss {
    from: Circle,
    to: Circle,
    block: Rect,
}

/// The hits that a sweep would have found, and the naive test didn't.
#[derive(Clone, Default)]
pub struct Misses {
    count: usize,
    /// The latest of this rally.
    latest: Option<Miss>,
}

impl Misses {
    pub fn begin_rally(&mut self) {
        self.latest = None;
    }

    pub fn explain(&self, notes: &mut Notes) {
        let message = text(
            "Hits missed: {0}. Each serve is faster.",
            "見のがした衝突: {0} 回。発射のたびに速くなります。",
        );
        notes.row_marked(self.latest.is_some(), message, &[Arg::Count(self.count)]);
        let Some(Miss { from, to, block }) = self.latest else { return };
        notes.mark(Mark::Area(block), Ink::Hit);
        notes.mark(Mark::Outline(block.into()), Ink::Hit);
        notes.mark(Mark::Span(from.centre, to.centre), Ink::Hit);
        for ball in [from, to] {
            notes.mark(Mark::Outline(ball.into()), Ink::Body);
        }
    }
}

impl Breakout {
    pub(super) fn fly_naively(&mut self, tick: &mut Tick, push: Vec2) {
        let (from, distance) = (self.ball.circle, self.stride);
        let motion = self.ball.heading * distance;
        self.paddle.advance(push);
        let court = &mut self.courts[self.level];
        court.blocks.place(court.paddle, self.paddle.rect);
        let reach = (distance + from.radius) * 2.0;
        let nearby = court.blocks.query(Rect::around(from.centre, reach, reach));
        self.ball.circle.centre += motion;
        self.ball.adrift += distance;
        self.ball.at_paddle = false;
        let to = self.ball.circle;
        self.trail.reach(to.centre);

        // What a sweep would have met first, and the last block that the ball was in.
        let mut first: Option<(Impact, Rect, bool)> = None;
        let mut entered = None;
        for id in nearby {
            let Some(shape) = self.court().blocks.shape(id) else { continue };
            let (found, role) = (overlap(to, shape), self.role_of(id));
            let is_found = found.relation != Relation::Apart;
            match sweep(from, motion, shape) {
                Sweep::Hit(impact) if first.is_none_or(|(first, ..)| impact.time < first.time) => {
                    first = Some((impact, shape.bounds(), is_found && role == Role::Brick));
                }
                Sweep::Inside(_) => entered = Some(shape.bounds()),
                _ => {}
            }
            if is_found {
                let (normal, heading) = (found.normal, self.ball.heading);
                self.ball.heading = heading - normal * (2.0 * heading.dot(normal).min(0.0));
                let point = to.centre - normal * (to.radius - found.depth);
                self.trail.contact(to.into(), 1.0, point, normal);
                self.trail.name_contact(role);
                self.meet(tick, id);
            }
        }

        // Finding the ball deep in a wall is a miss too, if it is sent on and not back.
        let passed = first.filter(|&(impact, _, has_broken)| {
            !has_broken && self.ball.heading.dot(impact.normal) < 0.0
        });
        let escaped = self.has_tunnelled() && self.misses.latest.is_none();
        let block = match passed {
            Some((_, block, _)) => Some(block),
            None => first.map(|(_, block, _)| block).or(entered).filter(|_| escaped),
        };
        if let Some(block) = block {
            let latest = Some(Miss { from, to, block });
            self.misses = Misses { count: self.misses.count + 1, latest };
        }
    }

    pub(super) fn has_tunnelled(&self) -> bool {
        let centre = self.ball.circle.centre;
        centre.x < 0.0 || centre.x > self.court().size.x || centre.y < 0.0
    }
}
