//! `every`, `after` and `data-life`.

use super::Play;
use super::body::{Slot, TICK};
use super::scope::{NOBODY, Those};
use super::values::Moment;
use crate::rules::language::{Attribute, Pick, Trigger};
use crate::rules::program::{DIVIDE, Expr, Rule, Who};
use crate::scene::Tick;

/// A timer this near to zero is due: sixty ticks of 1/60 s don't add up exactly.
pub const DUE: f64 = 1e-9;

impl Play<'_> {
    /// The seconds left on a rule's timer, for a body or else (slot 0) for the game.
    pub(super) fn timer(&mut self, rule: usize, slot: Slot) -> &mut f64 {
        let timers = &mut self.state.timers[rule];
        timers.resize(timers.len().max(slot + 1), 0.0);
        &mut timers[slot]
    }

    /// How long until a rule's next turn.
    pub(super) fn wait(&mut self, number: usize, those: Those) -> f64 {
        let Rule { trigger, about, is_cosmetic, .. } = &self.program.rules[number];
        let wait = &trigger.numbers[0];
        self.aside_if(*is_cosmetic, |play| play.scoped(*about, those, |play| play.evaluate(wait)))
            .unwrap_or(wait.measure.most)
    }

    pub(super) fn restart_timers(&mut self) {
        for &number in &self.program.index.timers {
            let Rule { about, trigger, .. } = &self.program.rules[number];
            if about.is_empty() && trigger.word != Trigger::Tick {
                *self.timer(number, 0) = self.wait(number, NOBODY);
            }
        }
    }

    pub(super) fn run_timers(&mut self, tick: &mut Tick) {
        let dt = TICK * tick.speed * self.state.tempo;
        for &number in &self.program.index.timers {
            let about = self.program.rules[number].about;
            if self.program.rules[number].trigger.word == Trigger::Tick {
                self.fire_for_each(number, tick);
                continue;
            }
            if about.is_empty() {
                *self.timer(number, 0) -= dt;
                self.ring(number, NOBODY, tick);
            }
            for kind in about.iter() {
                let mut due = std::mem::take(&mut self.scratch.slots);
                due.clear();
                let (timers, dt) = (&mut self.state.timers[number], dt * self.state.tempos[kind]);
                for &slot in &self.state.members[kind] {
                    timers[slot] -= dt;
                    if timers[slot] <= DUE {
                        due.push(slot);
                    }
                }
                due.iter().for_each(|&slot| self.ring(number, [Some((kind, slot)), None], tick));
                self.scratch.slots = due;
            }
        }
        for kind in self.program.index.mortal.iter() {
            for rank in (0..self.state.members[kind].len()).rev() {
                let (slot, dt) = (self.state.members[kind][rank], dt * self.state.tempos[kind]);
                self.body_mut(slot)[Attribute::Life] -= dt;
                if self.body(slot)[Attribute::Life] <= DUE {
                    self.remove(slot);
                }
            }
        }
        self.run_queue(tick);
    }

    /// Fires a rule once, or once for each body that it is about.
    fn fire_for_each(&mut self, number: usize, tick: &mut Tick) {
        let about = self.program.rules[number].about;
        if about.is_empty() {
            self.fire(number, NOBODY, tick);
        }
        self.each(&Who::new(about, Pick::All), &mut |play, slot| {
            if play.body(slot).is_alive() && about.has(play.body(slot).kind) {
                play.fire(number, play.just(slot), tick);
            }
        });
    }

    /// `every (2 / miners)` never comes while there are no miners.
    fn is_stopped(&mut self, number: usize, those: Those) -> bool {
        let Rule { trigger, about, .. } = &self.program.rules[number];
        let Expr::Binary(DIVIDE, sides) = &trigger.numbers[0].expr else { return false };
        let rate = |play: &mut Self| play.number(&sides[1], false, Moment::Now);
        self.aside_if(true, |play| play.scoped(*about, those, rate)) == Some(0.0)
    }

    /// Fires a timer as often as it is due.
    fn ring(&mut self, number: usize, those: Those, tick: &mut Tick) {
        let repeats = self.program.rules[number].trigger.word == Trigger::Every;
        let slot = those[0].map_or(0, |(_, slot)| slot);
        while *self.timer(number, slot) <= DUE
            && self.are_as_they_were(those)
            && self.state.failure.is_none()
        {
            if self.is_stopped(number, those) {
                return *self.timer(number, slot) = 0.0;
            }
            *self.timer(number, slot) +=
                if repeats { self.wait(number, those) } else { f64::INFINITY };
            self.fire(number, those, tick);
        }
    }
}
