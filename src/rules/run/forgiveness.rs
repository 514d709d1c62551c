//! Controls that do what the reader meant, unless the game is `exact`.

use super::Play;
use super::body::{Slot, masked};
use crate::collide::{Rect, Shape, Vec2};
use crate::rules::language::Attribute::{self, Speed};
use crate::rules::program::{OUTWARD, side_toward};

/// After losing a life, what is still held doesn't steer for this long.
const BREATH_TICKS: u32 = 45;
/// A body is eased past a corner that is in the way of less than this share of it.
const CORNER_SHARE: f64 = 0.4;
/// How far ahead a wall is felt for, in px.
const FEELER: f64 = 0.01;
const MOST_TAPS: u32 = 16;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Grace {
    /// The way into the opening that it has just been lined up with.
    entering: Option<Vec2>,
}

/// A queue of ways to step, with three bits for each.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Taps(u64);

impl Taps {
    pub fn len(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).div_ceil(3)
    }

    pub fn push(&mut self, way: Vec2) {
        if self.len() < MOST_TAPS {
            self.0 |= (4 + side_toward(way) as u64) << (3 * self.len());
        }
    }

    pub fn first(self) -> Option<Vec2> {
        (self.0 != 0).then(|| OUTWARD[self.0 as usize & 3])
    }

    pub fn pop(&mut self) -> Option<Vec2> {
        let first = self.first();
        self.0 >>= 3;
        first
    }
}

impl Play<'_> {
    pub(super) fn give_a_breath(&mut self, player: usize) {
        if !self.program.is_exact {
            self.state.input.ignored_until[player] = self.state.now + BREATH_TICKS;
        }
    }

    /// The reader's wish, so that a way that is blocked or unused costs no speed.
    pub(super) fn slide_along_walls(&mut self, slot: Slot, wish: Vec2, axes: Vec2) -> Vec2 {
        if self.program.is_exact || wish.x == 0.0 || wish.y == 0.0 {
            return wish;
        }
        let ways = [Vec2::new(wish.x.signum(), 0.0), Vec2::new(0.0, wish.y.signum())];
        let [x, y] = ways.map(|way| {
            way.dot(axes) == 0.0 || self.obstacle(slot, self.body(slot).shape, way).is_some()
        });
        let gain = wish.length() / wish.x.abs().max(wish.y.abs());
        masked(wish, Vec2::new(if y && !x { gain } else { 1.0 }, if x && !y { gain } else { 1.0 }))
    }

    /// Changes a steered body's motion, so that it goes into an opening that it nearly lines up with.
    pub(super) fn ease_round_corners(&mut self, slot: Slot, wish: Vec2) {
        let entering = self.body_mut(slot).grace.entering.take();
        let body = self.body(slot);
        let (shape, motion, pace) = (body.shape, body.motion, body[Speed] * body.dt);
        if let Some(way) = entering.filter(|way| way.dot(wish) > 0.0) {
            return self.body_mut(slot).motion = way * motion.dot(way).max(2.0 * FEELER);
        }
        for (way, side) in [
            (Vec2::new(wish.x.signum(), 0.0), OUTWARD[3]),
            (Vec2::new(0.0, wish.y.signum()), OUTWARD[1]),
        ] {
            if way.dot(wish) <= 0.0 || self.obstacle(slot, shape, way).is_none() {
                continue;
            }
            // A body that slides along takes the opening that it would pass. A straight one looks both ways.
            let (along, reach) = (
                wish.dot(side),
                shape.bounds().size().dot(side).min(self.program.cell) * CORNER_SHARE,
            );
            let is_sliding = along.abs() > wish.length() * CORNER_SHARE;
            let searches = match is_sliding {
                true => [Some((side * along.signum(), motion.dot(side).abs())), None],
                false => [Some((side, reach)), Some((-side, reach))],
            };
            let openings = searches
                .into_iter()
                .flatten()
                .filter_map(|(side, reach)| self.opening(slot, way, side, reach));
            if let Some(aside) = openings.min_by(|a, b| a.length().total_cmp(&b.length())) {
                let body = self.body_mut(slot);
                body.grace.entering = (is_sliding || aside.length() <= pace + 1e-9).then_some(way);
                body.motion = way * motion.dot(way)
                    + if body.grace.entering.is_some() {
                        aside
                    } else {
                        aside * (pace / aside.length())
                    };
                return;
            }
        }
        if matches!(shape, Shape::Circle(_)) {
            self.unwedge(slot, wish);
        }
    }

    /// A ball that two keys press into the mouth of a corridor goes by the one key that leads in.
    fn unwedge(&mut self, slot: Slot, wish: Vec2) {
        let (shape, motion) = (self.body(slot).shape, self.body(slot).motion);
        let mut gets_far = |motion: Vec2| {
            let gone = self.probe(slot, shape, motion).shape.centre() - shape.centre();
            gone.length() > motion.length() / 2.0
        };
        let ways = [Vec2::new(motion.x, 0.0), Vec2::new(0.0, motion.y)];
        if wish.x * wish.y != 0.0
            && !gets_far(motion)
            && let Some(way) = ways.into_iter().find(|&way| gets_far(way))
        {
            self.body_mut(slot).motion = way;
        }
    }

    /// The least move to one `side`, up to `reach`, from which a body can go on its `way`.
    fn opening(&mut self, slot: Slot, way: Vec2, side: Vec2, reach: f64) -> Option<Vec2> {
        let (shape, mut distance) = (self.body(slot).shape, 0.0);
        while let Some(obstacle) = self.obstacle(slot, shape.moved(side * distance), way) {
            let clear = -shape.bounds().gaps(&obstacle)[side_toward(side)];
            distance = Some(clear).filter(|&clear| clear > distance && clear <= reach + 1e-9)?;
        }
        Some(side * distance).filter(|&aside| {
            self.probe(slot, shape, aside).hits.iter().all(|hit| hit.time >= 1.0 - 1e-9)
        })
    }

    /// The bounds of a solid that a body with this shape is flat against, and can't push.
    fn obstacle(&mut self, slot: Slot, shape: Shape, way: Vec2) -> Option<Rect> {
        let (pushes, moved) =
            (self.template(slot).roles(Attribute::Pushes), self.probe(slot, shape, way * FEELER));
        let others = moved
            .hits
            .iter()
            .filter(|hit| hit.normal.dot(way) < -0.99)
            .map(|hit| self.body(self.state.world[hit.other]));
        others.filter(|other| !pushes.has(other.kind)).map(|other| other.shape.bounds()).next()
    }
}
