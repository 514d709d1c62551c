//! What rules do to a body's velocity. A body that is steered or moves by itself owns its velocity
//! on some axes. There a rule can turn it back, or give it a knock that fades.

use super::Play;
use super::angles::Facing;
use super::body::{Body, Slot, masked};
use crate::collide::Vec2;
use crate::rules::language::Attribute::{Bounce, Mass, Speed, Vx, Vy};
use crate::rules::language::{Movement, Verb};
use crate::rules::program::{OUTWARD, Phrase, Template, side_toward};

const KNOCK_SECONDS: f64 = 0.5;
/// The share of a knock that fades in a second, as with `data-drag`.
pub const KNOCK_DRAG: f64 = 6.0;
/// In `flipped_by`, for a bounce off a solid.
pub const BY_BOUNCE: u32 = u32::MAX;
pub const BOTH_AXES: Vec2 = Vec2::new(1.0, 1.0);

impl Body {
    /// 1 on each axis where its steering, its moves or its path say how it goes.
    pub fn owned_axes(&self, template: &Template) -> Vec2 {
        let mut axes = template.steer;
        for own in template.moves() {
            // A stepper that keeps to a line has no grid across it.
            let line = OUTWARD[side_toward(self.facing.unit())];
            let is_in_line =
                self.is_stepper() && matches!(own.word, Movement::Patrol | Movement::Forward);
            let more = own.axes.unwrap_or(if is_in_line { masked(line, line) } else { BOTH_AXES });
            axes = Vec2::new(axes.x.max(more.x), axes.y.max(more.y));
        }
        if !template.path().is_empty() {
            axes = Vec2::new(f64::from(!template.has(Vx)), f64::from(!template.has(Vy)));
        }
        masked(axes, self.walking_axes())
    }

    /// Goes back along the step or the path that it is on.
    pub fn turn_back(&mut self, template: &Template) {
        let route = &mut self.route;
        if !template.path().is_empty() {
            route.goal = route.goal.map(|goal| goal - route.leg);
            (route.left, route.leg, route.is_backward) =
                (route.left - route.leg, -route.leg, !route.is_backward);
        } else if route.left != Vec2::ZERO && route.step != Vec2::ZERO {
            (route.left, route.step) = (route.left - route.step, -route.step);
        }
        self.own_velocity = -self.own_velocity;
    }
}

impl Play<'_> {
    /// Gives a body these parts of a velocity. If they are `relative` to the old ones, two hits in a
    /// tick don't cancel each other.
    pub(super) fn set_velocity(&mut self, slot: Slot, parts: [Option<f64>; 2], is_relative: bool) {
        let template = self.template(slot);
        let old = self.body(slot).velocity + self.body(slot).own_velocity;
        let [x, y] = [(0, old.x), (1, old.y)].map(|(axis, old)| {
            parts[axis].filter(|new| new * old >= 0.0 || self.may_flip(slot, axis) || !is_relative)
        });
        let body = self.body_mut(slot);
        let (new, owned) =
            (Vec2::new(x.unwrap_or(old.x), y.unwrap_or(old.y)), body.owned_axes(template));
        let is_routed = template.is_driven && (body.is_stepper() || !template.path().is_empty());
        let goes_by_itself = !template.moves().is_empty() || !template.path().is_empty();
        if goes_by_itself {
            let along = |facing: f64, new: f64, owned: f64| {
                if facing * new * owned < 0.0 { -facing } else { facing }
            };
            let was = body.facing.unit();
            let facing = Vec2::new(along(was.x, new.x, owned.x), along(was.y, new.y, owned.y));
            if is_routed && new.dot(body.own_velocity) < 0.0 {
                body.turn_back(template);
            }
            if facing != was && !body.keeps_angle {
                (body.facing, body.route.was_blocked) = (Facing::exactly(facing), false);
            }
        }
        // A step or a leg goes on, and what was asked beyond that is the knock.
        let extra = new - body.own_velocity;
        if x.is_some() {
            (body.velocity.x, body.stopped.x) = (if is_routed { extra.x } else { new.x }, 0.0);
        }
        if y.is_some() {
            (body.velocity.y, body.stopped.y) = (if is_routed { extra.y } else { new.y }, 0.0);
        }
        if masked(new - old, owned) != Vec2::ZERO {
            (body.knock, body.is_held_back) = (KNOCK_SECONDS, false);
        }
        (body.is_mobile, body.impulse) = (true, Vec2::ZERO);
    }

    /// Whether a body may be turned back on an axis: not if another hit of this tick has done it.
    fn may_flip(&mut self, slot: Slot, axis: usize) -> bool {
        let Some((hit, _)) = self.scratch.hit else { return true };
        let by = &mut self.body_mut(slot).flipped_by[axis];
        if *by == 0 {
            *by = hit;
        }
        *by == hit
    }

    pub(super) fn reverse(&mut self, slot: Slot, _: &Phrase<Verb>) -> Option<()> {
        let template = self.template(slot);
        let [x, y] = [0, 1].map(|axis| if self.may_flip(slot, axis) { -1.0 } else { 1.0 });
        let (body, flip) = (self.body_mut(slot), Vec2::new(x, y));
        if masked(body.own_velocity, flip).dot(body.own_velocity) <= 0.0 && flip != BOTH_AXES {
            body.turn_back(template);
        }
        body.velocity = masked(body.velocity, flip);
        body.facing = Facing::exactly(masked(body.facing.unit(), flip));
        (body.stopped, body.is_mobile, body.route.was_blocked) = (Vec2::ZERO, true, false);
        if masked(body.velocity, body.owned_axes(template)) != Vec2::ZERO {
            (body.knock, body.is_held_back) = (KNOCK_SECONDS, false);
        }
        Some(())
    }

    pub(super) fn thrust(&mut self, slot: Slot, action: &Phrase<Verb>) -> Option<()> {
        let gain = self.evaluate(&action.numbers[0])?;
        let body = self.body(slot);
        let new = body.velocity + body.own_velocity + body.facing.unit() * gain;
        self.set_velocity(slot, [Some(new.x), Some(new.y)], false);
        Some(())
    }

    /// Sends a body along the unit vector `way`, at the speed that it has. One that the reader
    /// steers only faces that way.
    pub(super) fn aim(&mut self, slot: Slot, way: Vec2) {
        self.veer(slot, way, false);
    }

    pub(super) fn veer(&mut self, slot: Slot, way: Vec2, is_relative: bool) {
        let template = self.template(slot);
        if is_relative
            && way.dot(self.body(slot).facing.unit()) < 0.0
            && !(self.may_flip(slot, 0) & self.may_flip(slot, 1))
        {
            return;
        }
        let body = self.body_mut(slot);
        let speed = (body.velocity + body.own_velocity).length();
        let new = way * if speed > 0.0 { speed } else { body[Speed] };
        let keeps_going = body.is_stepper()
            || template
                .moves()
                .iter()
                .all(|own| !matches!(own.word, Movement::Chase | Movement::Flee | Movement::Seek));
        if !template.is_driven || !template.path().is_empty() || !keeps_going {
            self.set_velocity(slot, [Some(new.x), Some(new.y)], false);
        }
        let body = self.body_mut(slot);
        (body.facing, body.route.was_blocked) = (Facing::exactly(way), false);
    }

    /// Whether a solid is knocked by a body that meets it with this normal. The ground holds it up.
    pub(super) fn gives_way(&self, solid: Slot, by: Slot, normal: Vec2) -> bool {
        let body = self.body(solid);
        self.state.solids(self.program).have_mass(by, solid)
            && body.leader.is_none()
            && !(body.ground.is_some() && normal.y * body.down() < -0.5)
    }

    /// Gives two bodies equal and opposite impulses. Says whether they spring apart.
    pub(super) fn share_momentum(&mut self, slot: Slot, other: Slot, normal: Vec2) -> bool {
        let [a, b] = [slot, other].map(|slot| self.body(slot));
        let [va, vb] = [a, b].map(|body| body.velocity - body.stopped + body.own_velocity);
        let (closing, restitution) = ((vb - va).dot(normal), a[Bounce].max(b[Bounce]));
        let change = normal * (closing * (1.0 + restitution) / (a[Mass] + b[Mass]));
        if closing > 0.0 {
            for (slot, old, gain) in [(slot, va, change * b[Mass]), (other, vb, -change * a[Mass])]
            {
                let (body, new) = (self.body(slot), old + gain);
                let was_flung = body.knock > 0.0 && !body.is_held_back;
                let impulse = body.impulse + gain;
                self.set_velocity(slot, [Some(new.x), Some(new.y)], false);
                let body = self.body_mut(slot);
                (body.impulse, body.is_held_back) = (impulse, !was_flung && new.dot(gain) <= 0.0);
            }
        }
        closing > 0.0 && restitution > 0.0
    }

    /// Sends off a body that has just been shot.
    pub(super) fn launch(&mut self, slot: Slot, way: Vec2) {
        let is_driven = self.template(slot).is_driven;
        let body = self.body_mut(slot);
        (body.facing, body.velocity) =
            (Facing::exactly(way), if is_driven { Vec2::ZERO } else { way * body[Speed] });
    }
}
