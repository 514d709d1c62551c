//! Solids that move at the same time as all else. Each first says how it will go, the other bodies
//! move among them, and then they go.

use super::bodies::{Bodies, BodyId};
use super::moves::{Moved, Near};
use crate::collide::pair::{Pair, Rounded};
use crate::collide::{Obstacle, Response, Shape, TOUCH, Vec2};
use std::ops::Range;

/// The moves that solids have decided on.
#[derive(Clone, Debug, Default)]
pub struct Plans {
    plans: Vec<Plan>,
    /// When each turns, and where its centre is then.
    turns: Vec<(f64, Vec2)>,
    /// For each body, by its index.
    halts: Vec<Halt>,
}

/// When a solid is held back by bodies whose moves were halted.
#[derive(Clone, Copy, Debug)]
struct Halt {
    /// By one that met it.
    met: f64,
    /// By one that it would go on into.
    blocked: f64,
}

impl Halt {
    const NEVER: Self = Self { met: 1.0, blocked: 1.0 };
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

    /// A halted move goes on as if all solids had stopped. This holds back those that it met, and
    /// those that would go on to slide or turn into the body.
    pub fn note_halt(&mut self, bodies: &mut Bodies, id: BodyId, moved: &Moved, near: &Near) {
        let Some(time) = moved.halted else { return };
        let cut_turn = |bodies: &mut Bodies, id| {
            bodies.polygons.iter_mut().for_each(|polygons| polygons.cut_turn(id, time));
        };
        cut_turn(bodies, id);
        for (other, solid) in near.bodies().filter(|(_, it)| it.response != Response::Cross) {
            let is_met = moved.hits.iter().any(|hit| hit.other == other);
            if is_met {
                cut_turn(bodies, other);
            }
            let is_blocked = solid.response.is_wall()
                && (bodies.polygons.as_ref())
                    .and_then(|polygons| polygons.goes_into(other, solid, id, moved.shape, time))
                    .unwrap_or_else(|| slides_into(solid, moved.shape, time));
            if is_blocked {
                cut_turn(bodies, other);
            }
            if (is_met || is_blocked) && !self.plans.is_empty() {
                self.halts.resize(self.halts.len().max(other.index() + 1), Halt::NEVER);
                let Halt { met, blocked } = &mut self.halts[other.index()];
                let halt = if is_blocked { blocked } else { met };
                *halt = halt.min(time);
            }
        }
    }

    pub fn follow(&mut self, bodies: &mut Bodies, visit: &mut dyn FnMut(BodyId, Shape, f64)) {
        if let Some(polygons) = &mut bodies.polygons {
            polygons.follow_plans(&bodies.slots, bodies.paths.as_mut());
        }
        for Plan { id, turns, motion, mut end } in self.plans.drain(..) {
            let Some(&body) = bodies.get(id) else { continue };
            let Halt { met, blocked } = self.halts.get(id.index()).copied().unwrap_or(Halt::NEVER);
            // One that has met something itself keeps to the way that it found, if that is clear.
            let share = if turns.len() == 1 { met.min(blocked) } else { blocked };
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

/// Whether a box or a circle, going on from `time`, gets into another that stands still.
fn slides_into(solid: &Obstacle, body: Shape, time: f64) -> bool {
    solid.at(time, None).zip(Rounded::mover(&body)).is_some_and(|((solid, motion), body)| {
        let wait = Pair::new(&solid, &body).time_within(-TOUCH, motion);
        motion != Vec2::ZERO && wait.is_some_and(|wait| time + wait < 1.0)
    })
}
