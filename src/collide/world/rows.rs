//! What a move would push, worked out before anything moves.

use super::bodies::{Bodies, BodyId, Rule};
use super::list::{List, Spares};
use super::moves::Moves;
use crate::collide::tolerance::MOST_PUSHED;
use crate::collide::{Relation, Response, Vec2};

/// A body in the way of another, from [`World::pushes`](super::World::pushes) or
/// [`World::row_ahead`](super::World::row_ahead).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Push {
    /// The body that moves into the other.
    pub pusher: BodyId,
    /// The body in its way.
    pub pushed: BodyId,
    /// How far that one is pushed. It is zero if it stands firm.
    pub by: Vec2,
    /// A unit vector that points from the pushed body toward its pusher.
    pub normal: Vec2,
}

thread_local!(static PUSHES: Spares<Push> = const { Spares::new(Vec::new()) });

/// If the first body can push the second this way, the motion that the second has by itself.
pub type Yields<'a> = dyn FnMut(BodyId, BodyId, Vec2) -> Option<Vec2> + 'a;

pub struct Row<'a, 'r> {
    moves: &'a mut Moves,
    bodies: &'a Bodies,
    rule: &'a mut Rule<'r>,
    pub found: List<Push>,
}

impl<'a, 'r> Row<'a, 'r> {
    pub fn new(moves: &'a mut Moves, bodies: &'a Bodies, rule: &'a mut Rule<'r>) -> Self {
        Self { moves, bodies, rule, found: List::new(&PUSHES) }
    }

    /// Passes on to each body that yields the part of `motion` that is left when the two meet.
    pub fn push(&mut self, pusher: BodyId, motion: Vec2, yields: &mut Yields) {
        let Some(body) = self.bodies.get(pusher) else { return };
        for hit in self.moves.probe(self.bodies, pusher, body.shape, motion, self.rule).hits {
            // A round body pushes along the nearer axis, so that a crate keeps to its lane.
            let Vec2 { x, y } = -hit.normal;
            let way = if x.abs() > y.abs() {
                Vec2::new(x.signum(), 0.0)
            } else {
                Vec2::new(0.0, y.signum())
            };
            let Some(own) = yields(pusher, hit.other, way) else { continue };
            let earlier = self.found.iter().filter(|push| push.pushed == hit.other);
            let own = earlier.fold(own, |sum, push| sum + push.by);
            let more = motion.dot(way) * (1.0 - hit.time) - own.dot(way).max(0.0);
            if more > 0.0 && self.found.len() < MOST_PUSHED {
                self.found.push(Push {
                    pusher,
                    pushed: hit.other,
                    by: way * more,
                    normal: hit.normal,
                });
                self.push(hit.other, own + way * more, yields);
            }
        }
    }

    /// Lists all that a whole `step` would enter, and goes on through what is pushed.
    pub fn step(&mut self, pusher: BodyId, step: Vec2) {
        let Some(body) = self.bodies.get(pusher) else { return };
        let crossing = &mut |mover, other| {
            let response = (self.rule)(mover, other)?;
            (response.is_wall() || response == Response::OneWay && step.y > 0.0)
                .then_some(Response::Cross)
        };
        let normal = -step.unit().unwrap_or_default();
        for hit in self.moves.probe(self.bodies, pusher, body.shape, step, crossing).hits {
            if hit.relation == Relation::Overlapping
                && self.found.iter().all(|push| push.pushed != hit.other)
            {
                let yields = (self.rule)(pusher, hit.other) == Some(Response::Push)
                    && self.found.len() < MOST_PUSHED;
                self.found.push(Push {
                    pusher,
                    pushed: hit.other,
                    by: if yields { step } else { Vec2::ZERO },
                    normal,
                });
                if yields {
                    self.step(hit.other, step);
                }
            }
        }
    }
}
