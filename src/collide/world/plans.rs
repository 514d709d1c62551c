//! Solids that move at the same time as all else. Each first says how it will go, the other bodies
//! move among them, and then they go.

use super::bodies::{Bodies, BodyId};
use super::moves::{Moved, Near};
use crate::collide::{Shape, Vec2};
use std::ops::Range;

/// The moves that solids have decided on.
#[derive(Clone, Debug, Default)]
pub struct Plans {
    plans: Vec<Plan>,
    /// When each turns, and where its centre is then.
    turns: Vec<(f64, Vec2)>,
    /// For each body, by its index, how much of the tick it has before it would crush another.
    halts: Vec<f64>,
}

#[derive(Clone, Debug)]
struct Plan {
    id: BodyId,
    turns: Range<usize>,
    motion: Vec2,
    end: Shape,
}

impl Plans {
    pub fn add(
        &mut self,
        bodies: &mut Bodies,
        id: BodyId,
        wanted: Vec2,
        moved: &Moved,
        near: &Near,
    ) {
        let start = bodies.slots[id.index()].shape;
        self.note_halt(bodies, id, moved, near);
        if moved.shape != start || moved.hits.iter().any(|hit| hit.time > 0.0) {
            let first = self.turns.len();
            self.turns.extend(moved.hits.iter().map(|hit| (hit.time, hit.shape.centre())));
            self.turns.push((1.0, moved.shape.centre()));
            let motion =
                if moved.hits.is_empty() { wanted } else { moved.shape.centre() - start.centre() };
            self.plans.push(Plan { id, turns: first..self.turns.len(), motion, end: moved.shape });
            bodies.put(id, start, motion);
        }
    }

    /// Holds back the solids that would have crushed a body in its move.
    pub fn note_halt(&mut self, bodies: &mut Bodies, id: BodyId, moved: &Moved, near: &Near) {
        let Some(time) = moved.halted else { return };
        if let Some(polygons) = &mut bodies.polygons {
            polygons.halt(id, moved, time, near);
        }
        for index in
            moved.hits.iter().map(|hit| hit.other.index()).filter(|_| !self.plans.is_empty())
        {
            self.halts.resize(self.halts.len().max(index + 1), f64::INFINITY);
            self.halts[index] = self.halts[index].min(time);
        }
    }

    pub fn follow(&mut self, bodies: &mut Bodies, visit: &mut dyn FnMut(BodyId, Shape, f64)) {
        if let Some(polygons) = &mut bodies.polygons {
            polygons.follow_plans(&bodies.slots, bodies.paths.as_mut());
        }
        for Plan { id, turns, motion, mut end } in self.plans.drain(..) {
            let Some(&body) = bodies.get(id) else { continue };
            // One that has met something itself has already stopped where it must.
            let share = self
                .halts
                .get(id.index())
                .copied()
                .filter(|_| turns.len() == 1)
                .map_or(1.0, |time| time.min(1.0));
            let mut shape = body.shape;
            let mut go = |time: Range<f64>, by: Vec2| {
                if let Some(paths) = &mut bodies.paths {
                    paths.add(&body, time, by);
                }
                shape = shape.moved(by);
            };
            if share < 1.0 {
                go(0.0..share, motion * share);
                end = shape;
            } else {
                let (mut then, mut there) = (0.0, body.shape.centre());
                for &(now, here) in &self.turns[turns] {
                    go(then..now, here - there);
                    (then, there) = (now, here);
                }
            }
            bodies.put(id, shape, Vec2::ZERO);
            if shape != end {
                bodies.place(id, end);
            }
            visit(id, end, share);
        }
        self.turns.clear();
        self.halts.clear();
    }
}
