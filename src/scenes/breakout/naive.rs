//! The test that the inspector can switch to: move the ball, and only then see what it overlaps.

use super::{Breakout, TUNNELLING_STRIDE};
use crate::collide::{BodyId, Circle, Impact, Rect, Relation, Sweep, Vec2, overlap, sweep};
use crate::scene::{Arg, Ink, Mark, Notes, Role, Tick, text};

/// One tick's flight, and the block that should have stopped it.
#[derive(Clone, Copy)]
struct Miss {
    from: Circle,
    to: Circle,
    block: Rect,
    role: Role,
    /// The ball ended the tick in a wall, where the nearest way out was not the way back.
    sank: bool,
}

/// The hits that a sweep would have found, and the naive test didn't.
#[derive(Clone, Default)]
pub struct Misses {
    count: usize,
    /// Those since the last serve.
    in_rally: Vec<Miss>,
    /// The ball is still in the wall that it was let into, which is all one miss.
    is_passing: bool,
}

impl Misses {
    pub fn begin_rally(&mut self) {
        self.in_rally.clear();
        self.is_passing = false;
    }

    pub fn explain(&self, notes: &mut Notes) {
        let count = text("Hits missed: {0}", "見のがした衝突: {0} 回");
        notes.row_marked(!self.in_rally.is_empty(), count, &[Arg::Count(self.count)]);
        self.in_rally.iter().rev().for_each(|miss| miss.explain(notes));
        if self.in_rally.is_empty() {
            let faster = text(
                "Each lost ball doubles the speed, until it is over {0}.",
                "{0} をこえるまで、ボールを失うたびに速さが倍になります。",
            );
            notes.row(faster, &[Arg::Num(TUNNELLING_STRIDE)]);
        }
    }
}

impl Miss {
    fn explain(self, notes: &mut Notes) {
        let Self { from, to, block, role, sank } = self;
        let how = match role {
            Role::Wall if sank => text(
                "It sank too deep into a wall to be sent back.",
                "壁の奥まで入りこみ、押し返せませんでした。",
            ),
            Role::Wall => text("It jumped over a wall.", "壁をとびこえました。"),
            Role::Brick => text("It jumped over a brick.", "ブロックをとびこえました。"),
            _ => text("It got past the paddle.", "パドルをすりぬけました。"),
        };
        notes.row(how, &[]);

        // The world's edge, and a ball that has left, are marked where the stage ends.
        let window = notes.window;
        let size = Vec2::new(block.w.min(window.w), block.h.min(window.h));
        let block = Rect::around(block.centre(), size.x, size.y).clamped(&window);
        let end = Rect::around(to.centre, 0.0, 0.0).clamped(&window).centre();
        notes.mark(Mark::Area(block), Ink::Hit);
        notes.mark(Mark::Outline(block.into()), Ink::Hit);
        notes.mark(Mark::Span(from.centre, end), Ink::Hit);
        notes.mark(Mark::Outline(from.into()), Ink::Body);
        if end == to.centre {
            notes.mark(Mark::Outline(to.into()), Ink::Body);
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

        // What a sweep would have met first, and what the naive test finds.
        let mut first: Option<(Impact, BodyId, Rect)> = None;
        let mut found = Vec::new();
        for id in nearby {
            let Some(shape) = self.court().blocks.shape(id) else { continue };
            if let Sweep::Hit(impact) = sweep(from, motion, shape)
                && first.is_none_or(|(first, ..)| impact.time < first.time)
            {
                first = Some((impact, id, shape.bounds()));
            }
            let contact = overlap(to, shape);
            if contact.relation != Relation::Apart {
                found.push((id, self.role_of(id), contact));
            }
        }
        let first = first.map(|(impact, id, block)| (impact.normal, id, self.role_of(id), block));
        let is_in_wall = found.iter().any(|&(_, role, _)| role == Role::Wall);
        for &(id, role, contact) in &found {
            let heading = self.ball.heading;
            self.ball.heading -= contact.normal * (2.0 * heading.dot(contact.normal).min(0.0));
            if role != Role::Wall {
                self.meet(tick, id);
            }
        }

        // A block has stopped the ball if it is broken, or has sent the ball back.
        let passed = first.filter(|&(normal, id, ..)| {
            let goes_on = self.ball.heading.dot(normal) < 0.0 || self.has_tunnelled();
            goes_on && self.court().blocks.get(id).is_some()
        });
        let misses = &mut self.misses;
        if let Some((_, _, role, block)) = passed.filter(|_| !misses.is_passing) {
            misses.count += 1;
            misses.in_rally.push(Miss { from, to, block, role, sank: is_in_wall });
            misses.is_passing = role == Role::Wall;
        }
        misses.is_passing &= is_in_wall;

        // A wall that lets the ball through has been missed, so it has not been hit.
        for (id, role, contact) in found {
            if role == Role::Wall && self.misses.is_passing {
                continue;
            }
            let point = to.centre - contact.normal * (to.radius - contact.depth);
            self.trail.contact(to.into(), 1.0, point, contact.normal);
            self.trail.name_contact(role);
            if role == Role::Wall {
                self.meet(tick, id);
            }
        }
    }

    pub(super) fn has_tunnelled(&self) -> bool {
        let centre = self.ball.circle.centre;
        centre.x < 0.0 || centre.x > self.court().size.x || centre.y < 0.0
    }
}
