//! Moving a cell at a time.

use super::Play;
use super::body::Slot;
use super::drive::{LONGEST_PUSH, masked};
use super::hits::sides_beyond;
use super::places::side_toward;
use crate::collide::{Relation, Response, Vec2};
use crate::rules::script::{Gait, Move, OUTWARD};
use crate::scene::Tick;

impl Play {
    /// Begins a body's next step, if it is between two. `own` is the move that applies, and its aim.
    pub(super) fn choose_step(&mut self, slot: Slot, own: Option<(&Move, Vec2)>, tick: &Tick) {
        let body = &mut self.bodies[slot];
        let asked = self.controls.step(body, tick);
        let goes_forward = matches!(own, Some((Move { gait: Gait::Forward, .. }, _)));
        if let Some(asked) = asked.filter(|asked| asked.is_fresh || goes_forward) {
            body.course.queued = Some(asked.way);
        }
        if body.course.left != Vec2::ZERO {
            return;
        }
        let onward = OUTWARD[side_toward(body.facing)];
        // Having wrapped round, it comes back in before it does anything else.
        if sides_beyond(body.picture(), self.size) != 0 {
            if !self.try_step(slot, onward) {
                self.try_step(slot, -onward);
            }
            return;
        }
        let queued = body.course.queued;
        if goes_forward {
            // A turn waits for its opening.
            if let Some(turn) = queued.filter(|&turn| self.is_open(slot, turn, 0, false)) {
                self.bodies[slot].course.queued = None;
                self.try_step(slot, turn);
            } else {
                self.try_step(slot, onward);
            }
            return;
        }
        body.course.queued = None;
        match (queued.or(asked.filter(|asked| asked.repeats).map(|asked| asked.way)), asked, own) {
            (Some(way), ..) => drop(self.try_step(slot, way)),
            // Leaning on a wall is one contact, not one for the press and another for its repeat.
            (None, Some(asked), _) => drop(self.is_open(slot, asked.way, 0, true)),
            (None, None, Some((own, aim))) => self.step_by_itself(slot, own, aim, onward),
            (None, None, None) => {}
        }
    }

    fn step_by_itself(&mut self, slot: Slot, own: &Move, aim: Vec2, onward: Vec2) {
        let axes = masked(own.axes, Vec2::new(1.0, f64::from(self.bodies[slot].gravity == 0.0)));
        let onward = masked(onward, axes).unit().unwrap_or(Vec2::new(axes.x, 1.0 - axes.x));
        let is_patrol = matches!(own.gait, Gait::Patrol);
        let mut best = (f64::MIN, -onward);
        for way in OUTWARD {
            let score = match own.gait {
                _ if way.dot(axes) == 0.0 => continue,
                // On one axis there is no turning to take, so a chaser may turn back at any time.
                Gait::Chase(_) | Gait::Flee(_) if way == -onward && axes.x == axes.y => continue,
                Gait::Chase(_) => way.dot(aim),
                Gait::Flee(_) => -way.dot(aim),
                _ if way == -onward => continue,
                Gait::Wander => self.random.between(0.0, 1.0),
                _ if way == onward && !self.is_at_ledge(slot, way.x) => 0.0,
                _ => continue,
            };
            if score > best.0 && self.is_open(slot, way, 0, is_patrol) {
                best = (score, way);
            }
        }
        self.try_step(slot, best.1);
    }

    /// Begins a step if the way is open, and says whether it was.
    fn try_step(&mut self, slot: Slot, way: Vec2) -> bool {
        self.bodies[slot].look_along(way);
        let step = way * self.bodies[slot].course.step_size;
        let is_open = self.is_open(slot, way, 0, true);
        if is_open {
            self.begin_step(slot, step, 0.0, 0);
        }
        is_open
    }

    /// Whether a body can step that way, pushing what it may. If it `leans`, it hits what is there.
    fn is_open(&mut self, slot: Slot, way: Vec2, row: usize, leans: bool) -> bool {
        self.is_clear(slot, way * self.bodies[slot].course.step_size, row, leans)
    }

    fn is_clear(&mut self, slot: Slot, step: Vec2, row: usize, leans: bool) -> bool {
        let mut is_clear = row <= LONGEST_PUSH && !self.is_overworked(slot);
        self.each_in_the_way(slot, step, &mut |play, other| {
            let pushed = &play.bodies[other];
            let may_push = play.bodies[slot].design.pushes.has(pushed.kind)
                && pushed.course.left == Vec2::ZERO;
            if leans {
                play.press_on(slot, other, -step.unit().unwrap_or_default());
            }
            is_clear = is_clear && may_push && play.is_clear(other, step, row + 1, leans);
        });
        is_clear
    }

    /// `speed` is its pusher's, in px a tick, or 0.
    fn begin_step(&mut self, slot: Slot, step: Vec2, speed: f64, row: usize) {
        let body = &mut self.bodies[slot];
        (body.course.step, body.course.left, body.course.step_speed) = (step, step, speed);
        let speed = if row == 0 { body.speed * body.dt } else { speed };
        if !body.design.pushes.is_empty() {
            self.each_in_the_way(slot, step, &mut |play, other| {
                if play.bodies[other].course.left == Vec2::ZERO {
                    play.begin_step(other, step, speed, row + 1);
                }
            });
        }
    }

    fn each_in_the_way(&mut self, slot: Slot, step: Vec2, visit: &mut dyn FnMut(&mut Self, Slot)) {
        let crossing =
            |response| (response != Response::OneWay || step.y > 0.0).then_some(Response::Cross);
        for hit in self.probe(slot, step, crossing).hits {
            if let Some(&other) =
                self.world.get(hit.other).filter(|_| hit.relation == Relation::Overlapping)
            {
                visit(self, other);
            }
        }
    }
}
