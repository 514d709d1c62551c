//! A move that first shoves what it may out of its way.

use super::bodies::{Bodies, BodyId, IDS, Rule};
use super::list::List;
use super::moves::{HITS, Hit, Moved, Moves, during};
use super::plans::Plans;
use crate::collide::tolerance::MOST_PUSHED;
use crate::collide::{Relation, Response, TOUCH, Vec2};
use std::ops::Range;

pub struct Shove<'a, 'r> {
    moves: &'a mut Moves,
    bodies: &'a mut Bodies,
    plans: &'a mut Plans,
    rule: &'a mut Rule<'r>,
    /// The pushers and the pushed. Each is moved only once, so a ring of crates can't go round.
    busy: List<BodyId>,
}

impl<'a, 'r> Shove<'a, 'r> {
    pub fn new(
        moves: &'a mut Moves,
        bodies: &'a mut Bodies,
        plans: &'a mut Plans,
        rule: &'a mut Rule<'r>,
    ) -> Self {
        Self { moves, bodies, plans, rule, busy: List::new(&IDS) }
    }

    pub fn go(&mut self, id: BodyId, motion: Vec2, time: Range<f64>) -> Moved {
        let mut moved = self.probe(id, motion, &[]);
        if self.next_push(&moved).is_some() {
            moved = self.push_through(id, motion, &time, moved);
        }
        self.moves.commit(self.bodies, id, &moved, &time);
        self.plans.note_halt(self.bodies, id, &moved, &self.moves.near);
        moved.hits.iter_mut().for_each(|hit| hit.time = during(&time, hit.time));
        moved.halted = moved.halted.map(|share| during(&time, share));
        moved
    }

    fn probe(&mut self, id: BodyId, motion: Vec2, ignored: &[Hit]) -> Moved {
        let shape = self.bodies.slots[id.index()].shape;
        self.moves.probe(self.bodies, id, shape, motion, &mut |mover, other| {
            (self.rule)(mover, other).filter(|_| ignored.iter().all(|hit| hit.other != other))
        })
    }

    /// The move as it would be without these bodies, and the row of others behind them.
    fn probe_past_row(&mut self, id: BodyId, motion: Vec2, front: &[Hit]) -> Moved {
        let mut row = List::new(&HITS);
        front.iter().for_each(|&hit| row.push(hit));
        loop {
            let (moved, known) = (self.probe(id, motion, &row), row.len());
            for hit in &moved.hits {
                if hit.normal == front[0].normal && self.can_push(hit) {
                    row.push(*hit);
                }
            }
            if row.len() == known || row.len() > MOST_PUSHED {
                return moved;
            }
        }
    }

    fn can_push(&self, hit: &Hit) -> bool {
        (hit.response, hit.relation) == (Response::Push, Relation::Touching)
            && self.busy.len() <= MOST_PUSHED
            && !self.busy.contains(&hit.other)
    }

    fn next_push(&self, moved: &Moved) -> Option<Hit> {
        moved.hits.iter().find(|hit| self.can_push(hit)).copied()
    }

    /// Shoves each body in the way by as much as the mover would have gone into it, and then tries
    /// the move again, with that body as a wall where it ended.
    fn push_through(
        &mut self,
        id: BodyId,
        motion: Vec2,
        time: &Range<f64>,
        mut moved: Moved,
    ) -> Moved {
        self.busy.push(id);
        let mut pushes = List::new(&HITS);
        while let Some(first) = self.next_push(&moved) {
            let known = pushes.len();
            for hit in &moved.hits {
                if (hit.time, hit.normal) == (first.time, first.normal) && self.can_push(hit) {
                    self.busy.push(hit.other);
                    pushes.push(*hit);
                }
            }
            let free = self.probe_past_row(id, motion, &pushes[known..]);
            let depth = (first.shape.centre() - free.shape.centre()).dot(first.normal).max(0.0);
            let mut all_gave_way = true;
            for push in &pushes[known..] {
                let from = self.bodies.slots[push.other.index()].shape.centre();
                let rest = during(time, first.time)..time.end;
                let to = self.go(push.other, first.normal * -depth, rest).shape.centre();
                all_gave_way &= (from - to).dot(first.normal) >= depth - TOUCH;
            }
            if all_gave_way {
                pushes[known..].iter_mut().for_each(|push| push.velocity = free.velocity);
            }
            moved = self.probe(id, motion, &[]);
        }

        // Each pushed body is reported where it was first met, and doesn't slow the mover unless
        // it was itself held up.
        let hits = std::mem::replace(&mut moved.hits, List::new(&HITS));
        for hit in hits {
            match pushes.iter().find(|push| push.other == hit.other) {
                Some(push) => {
                    let kept = (push.velocity - moved.velocity).dot(hit.normal).min(0.0);
                    moved.velocity += hit.normal * kept;
                }
                None => moved.add(hit),
            }
        }
        pushes.into_iter().for_each(|push| moved.add(push));
        moved
    }
}
