//! Polygons, and bodies that turn. A hit shape goes through each turn in the next move, so that it
//! pushes and hits what is on the way. Only a body that has just been put somewhere turns at once.

use super::Play;
use super::body::{Body, Slot};
use crate::collide::{Collider, Polygon, Rect, Vec2, Walker};
use crate::rules::language::Attribute::{Bounce, Jump, Spin};
use crate::scene::{Arg, text};

/// In degrees a second.
const MOST_SPIN: f64 = 1e6;
/// What a hit shape's turn adds to a tick's work.
const WORK_OF_A_TURN: usize = 40;

impl Play<'_> {
    /// Gives a body the polygon for its size, if it has that sort of shape.
    pub(super) fn outline_polygon(&mut self, body: &mut Body) {
        let template = &self.program.templates[body.template];
        if !template.is_polygon() {
            return;
        }
        let bounds = body.shape.bounds();
        let (frame, known) = (Rect::new(0.0, 0.0, bounds.w, bounds.h), &mut self.scratch.polygons);
        known.resize(self.program.templates.len(), None);
        let known = &mut known[body.template];
        if !known.as_ref().is_some_and(|it| it.0 == body.frame && it.1.frame() == frame) {
            match template.polygon(frame, body.frame) {
                Ok(polygon) => *known = Some((body.frame, polygon)),
                Err(why) => {
                    let args = [
                        Arg::Str(self.program.role(body.kind)),
                        Arg::Num(bounds.w),
                        Arg::Num(bounds.h),
                    ];
                    return self.stop(
                        why.within(text("\"{0}\", at {1}×{2}: ", "「{0}」（{1}×{2}）: "), &args),
                    );
                }
            }
        }
        let angle = body.polygon.as_ref().map_or(0.0, |old| old.angle());
        body.polygon = known.as_ref().map(|known| Box::new(known.1.clone().turned(angle)));
        body.shape = bounds.into();
    }

    /// How far a body's hit shape has yet to turn, by the shorter way.
    fn lag(&self, slot: Slot) -> f64 {
        let body = self.body(slot);
        let Some(polygon) = body.polygon.as_ref().filter(|_| self.template(slot).turns()) else {
            return 0.0;
        };
        let lag = body.angle() - polygon.angle();
        Some(lag - 360.0 * (lag / 360.0).round()).filter(|lag| lag.abs() > 1e-3).unwrap_or(0.0)
    }

    /// Turns a body's hit shape to its angle at once. The world is yet to be told.
    pub(super) fn align(&mut self, slot: Slot) {
        let lag = self.lag(slot);
        if let Some(polygon) = self.body_mut(slot).polygon.as_mut().filter(|_| lag != 0.0) {
            **polygon = Polygon::clone(polygon).turned(lag);
        }
    }

    pub(super) fn each_that_turns(&mut self, visit: &mut dyn FnMut(&mut Self, Slot)) {
        for kind in self.state.turning.iter() {
            for rank in 0..self.state.members[kind].len() {
                visit(self, self.state.members[kind][rank]);
            }
        }
    }

    pub(super) fn align_arrivals(&mut self) {
        self.each_that_turns(&mut |play, slot| {
            if play.body(slot).was_teleported && play.lag(slot) != 0.0 {
                play.settle(slot);
            }
        });
    }

    pub(super) fn plan_turns(&mut self) {
        self.each_that_turns(&mut |play, slot| {
            let body = play.body(slot);
            let spin = body[Spin].max(-MOST_SPIN).min(MOST_SPIN)
                * play.state.dt
                * play.state.tempos[body.kind];
            if play.template(slot).turns() {
                play.plan_turn(slot, spin);
            } else if spin != 0.0 {
                let angle = body.angle() + spin;
                play.body_mut(slot).set_angle(angle);
            }
        });
    }

    /// Plans the turn to a body's angle, and `more`.
    pub(super) fn plan_turn(&mut self, slot: Slot, more: f64) {
        let turn = self.lag(slot) + more;
        if let Some(id) = self.body(slot).id.filter(|_| turn != 0.0) {
            self.scratch.work += WORK_OF_A_TURN * (1 + turn.abs() as usize / 90);
            self.state.world.plan_turn(id, turn);
            self.scratch.turners.push(slot);
            let angle = self.body(slot).polygon.as_ref().map(|polygon| polygon.angle());
            self.log.turns.extend(angle.map(|angle| (slot, angle, turn)));
        }
    }

    /// A body's hit shape for the inspector: where it was, and as far as it had turned, at the hit
    /// that is being taken. If it is in none, as it is now.
    pub(super) fn collider_at_hit(&self, slot: Slot) -> Collider {
        let body = self.body(slot);
        let collider = body.collider_at(body.shape_now());
        let Collider::Polygon(polygon) = collider else { return collider };
        let is_in_hit = self.scratch.hit.is_some_and(|hit| hit.1.contains(&slot));
        let turn = self.log.turns.iter().rfind(|turn| turn.0 == slot);
        let back = turn.filter(|_| is_in_hit && !body.was_teleported).map_or(
            0.0,
            |&(_, before, meant)| {
                // A solid may have stopped the turn before then.
                let (made, by_then) = (polygon.angle() - before, meant * self.log.moment);
                if by_then.abs() < made.abs() { by_then - made } else { 0.0 }
            },
        );
        Collider::Polygon(polygon.turned(back))
    }

    /// Takes in how far the world has let each turn go.
    pub(super) fn finish_turns(&mut self) {
        while let Some(slot) = self.scratch.turners.pop() {
            let body = &mut self.state.bodies[slot];
            let turned = body.id.and_then(|id| self.state.world.polygon(id));
            if let Some((own, turned)) = body.polygon.as_mut().zip(turned) {
                let angle = turned.angle();
                **own = turned;
                body.set_angle(angle);
            }
            self.forget_routes_round(slot);
        }
    }

    /// Moves a body after all the others have, through solids, and hitting what is on its way.
    pub(super) fn sweep_by(&mut self, slot: Slot, by: Vec2) {
        let Some(id) = self.body(slot).id else { return };
        self.plan_turn(slot, 0.0);
        self.state.world.move_by(id, by, |_, _| None);
        if !self.scratch.turners.is_empty() {
            self.state.world.follow_plans(|_, _, _| {});
            self.finish_turns();
        }
    }

    /// How a body takes slopes. A ball rolls down them, and all else that falls can stand on them.
    pub(super) fn walker(&self, slot: Slot) -> Option<Walker> {
        let (body, template) = (self.body(slot), self.template(slot));
        let walks = || {
            template.is_driven || template.has(Jump) || body[Bounce] == 0.0 && !template.is_round()
        };
        if !self.program.index.has_polygons || body.down() == 0.0 || body.is_stepper() || !walks() {
            return None;
        }
        Some(if body.down() > 0.0 { Walker::default() } else { Walker::default().upside_down() })
    }

    pub(super) fn tell_world_of_walker(&mut self, slot: Slot) {
        if let Some(id) = self.body(slot).id.filter(|_| self.program.index.has_polygons) {
            self.state.world.set_walker(id, self.walker(slot));
        }
    }

    /// How fast a point of a solid goes by its turn in this tick, in px a second.
    pub(super) fn velocity_of_turn(&self, slot: Slot, point: Vec2) -> Vec2 {
        let id = self.body(slot).id.filter(|_| !self.scratch.turners.is_empty());
        let polygon = id.and_then(|id| self.state.world.polygon(id));
        polygon.map_or(Vec2::ZERO, |polygon| polygon.velocity_at(point) / self.state.dt)
    }
}
