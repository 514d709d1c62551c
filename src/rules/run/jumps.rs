//! Jumping.

use super::Play;
use super::body::Slot;
use crate::rules::language::Attribute::{AirJumps, Jump, ShortJump};
use crate::rules::language::Trigger;

/// A jump may come this many ticks after a ledge, or before a landing.
const GRACE_TICKS: u8 = 6;
/// The share of its speed that a short jump keeps when the button is let go.
const CUT: f64 = 0.45;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Footing {
    /// Ticks left in which it may still jump, and in which it still wants to.
    may_jump: u8,
    wants_jump: u8,
    /// How often it has jumped in the air since it last stood.
    air_jumps: u32,
    /// The speed of its jump, until that may no longer be cut short.
    rise: f32,
    pub is_climbing: bool,
    /// One-way platforms don't hold it in this tick.
    pub is_dropping: bool,
}

impl Play<'_> {
    /// Makes a body jump, if the reader asks and it stands on something, or nearly.
    pub(super) fn jump(&mut self, slot: Slot) {
        let (template, input) = (self.template(slot), &self.state.input);
        // At a ladder, `up` climbs.
        let is_at_a_ladder = self.ladder(slot).is_some();
        let buttons = || {
            template
                .jump_buttons()
                .filter(|it| !is_at_a_ladder || it.direction_for(template.player).y == 0.0)
        };
        let is_pressed = buttons().any(|button| input.is_pressed(button));
        let is_let_go = template.has(ShortJump) && !buttons().any(|button| input.is_held(button));
        let grace = if self.program.is_exact { 1 } else { 1 + GRACE_TICKS };
        let lift = self.lift(slot);
        let body = self.body_mut(slot);
        let (down, stands, speed, most) =
            (body.down(), body.ground.is_some(), body[Jump], body[AirJumps]);
        let (footing, fall) = (&mut body.footing, body.velocity.y * down);
        footing.may_jump = if stands { grace } else { footing.may_jump.saturating_sub(1) };
        footing.wants_jump = if is_pressed { grace } else { footing.wants_jump.saturating_sub(1) };
        footing.air_jumps *= u32::from(!stands);
        // Neither grace nor letting go must cut short what a spring has thrown.
        let is_in_time =
            is_pressed && stands || footing.may_jump.min(footing.wants_jump) > 0 && fall >= 0.0;
        let is_in_the_air = !is_in_time
            && is_pressed
            && down != 0.0
            && f64::from(footing.air_jumps) < most
            && fall > -speed;
        if (is_in_time || is_in_the_air) && speed > 0.0 {
            let rise = speed - (lift * down).min(0.0);
            let air_jumps = footing.air_jumps + u32::from(is_in_the_air);
            *footing = Footing { air_jumps, rise: rise as f32, ..Footing::default() };
            (body.velocity.y, body.ground) = (-rise * down, None);
            self.scratch.later.push((Trigger::Jumps, slot));
        } else if fall >= 0.0 || -fall as f32 > footing.rise {
            footing.rise = 0.0;
        } else if is_let_go {
            (footing.rise, body.velocity.y) = (0.0, body.velocity.y * CUT);
        }
    }

    /// How fast what a body stands on is going down.
    fn lift(&self, slot: Slot) -> f64 {
        let Some(ground) = self.body(slot).ground.map(|ground| self.body(ground)) else {
            return 0.0;
        };
        if ground.was_teleported { ground.velocity.y } else { ground.motion.y / self.body(slot).dt }
    }
}
