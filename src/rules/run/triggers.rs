//! Rules that the start, an event or the reader sets off.

use super::Play;
use super::body::{Slot, TICK};
use super::queue::Job;
use super::scope::NOBODY;
use super::state::Counter;
use super::timers::DUE;
use crate::collide::{Relation, Vec2, overlap};
use crate::rules::language::Trigger;
use crate::scene::Tick;

impl Play<'_> {
    pub(super) fn start(&mut self, tick: &mut Tick) {
        self.scratch.has_changed = true;
        self.run_starts(&[Trigger::Start, Trigger::LevelStart], tick);
    }

    /// Conditions are not looked at until the level has what these rules give it.
    fn run_starts(&mut self, triggers: &[Trigger], tick: &mut Tick) {
        for (number, rule) in self.program.rules.iter().enumerate() {
            if triggers.contains(&rule.trigger.word) {
                self.unscoped(|play| play.run_rule(number, tick));
            }
        }
        self.forget_counts();
        self.run_queue(tick);
    }

    pub(super) fn change_level(&mut self, tick: &mut Tick) {
        while let Some((level, rule)) = self.scratch.next_level.take() {
            self.scratch.depth += 1;
            if self.is_runaway(rule) || self.state.is_over {
                break;
            }
            let counter = &mut self.state.counters[self.program.level_counter];
            *counter = Counter::at(counter.value + level as f64 - self.state.level as f64);
            self.lay_out(level);
            self.run_starts(if self.state.now > 0 { &[Trigger::LevelStart] } else { &[] }, tick);
        }
        self.scratch.depth = 0;
    }

    /// Sets off the rules about something that has happened to a body.
    pub(super) fn notify(&mut self, event: Trigger, slot: Slot) {
        for &number in &self.program.index.own_rules[self.body(slot).kind] {
            if self.program.rules[number].trigger.word == event {
                self.enqueue(Job::Rule(number), self.just(slot));
            }
        }
    }

    /// Sets up the timers and conditions of a body that has just become one of its kind.
    pub(super) fn enrol(&mut self, slot: Slot) {
        for &number in &self.program.index.own_rules[self.body(slot).kind] {
            self.scratch.work += 1;
            match self.program.rules[number].trigger.word {
                Trigger::Every | Trigger::After => {
                    *self.timer(number, slot) = self.wait(number, self.just(slot))
                }
                _ => self.state.matches[number].retain(|bodies| !bodies.contains(&slot)),
            }
        }
    }

    pub(super) fn take_input(&mut self, tick: &mut Tick) {
        let program = self.program;
        for &number in &program.index.inputs {
            let trigger = &program.rules[number].trigger;
            let Some(button) = trigger.button else { continue };
            let is_due = match trigger.word {
                Trigger::Press => self.state.input.is_pressed(button),
                Trigger::Release => self.state.input.is_released(button),
                _ if trigger.numbers.is_empty() => self.state.input.is_held(button),
                _ => {
                    let left = *self.timer(number, 0) - TICK * tick.speed * self.state.tempo;
                    let is_due = left <= DUE && self.state.input.is_held(button);
                    *self.timer(number, 0) = if is_due { self.wait(number, NOBODY) } else { left };
                    is_due
                }
            };
            if is_due {
                self.fire(number, NOBODY, tick);
            }
        }
        self.run_queue(tick);
        while let Some(point) = self.state.input.take_tap() {
            let tapped = [false, true].map(|with_cosmetic| self.tapped(point, with_cosmetic));
            for &number in program
                .index
                .inputs
                .iter()
                .filter(|&&number| program.rules[number].trigger.word == Trigger::Tap)
            {
                let rule = &program.rules[number];
                let those =
                    tapped[usize::from(rule.is_cosmetic)].filter(|body| rule.about.has(body.0));
                if those.is_some() || rule.about.is_empty() {
                    self.fire(number, [those, None], tick);
                }
            }
            self.run_queue(tick);
        }
    }

    /// Of the bodies that have a rule for taps and their picture at `point`, the one on top.
    fn tapped(&self, point: Vec2, with_cosmetic: bool) -> Option<(usize, Slot)> {
        let rules = self.program.index.inputs.iter().map(|&number| &self.program.rules[number]);
        let kinds = rules
            .filter(|rule| with_cosmetic || !rule.is_cosmetic)
            .flat_map(|rule| rule.about.iter());
        let is_there = |&slot: &Slot| {
            let body = self.body(slot);
            body.picture().contains(point) || overlap(point, body.shape).relation != Relation::Apart
        };
        let slots = kinds.flat_map(|kind| &self.state.members[kind]).copied().filter(is_there);
        self.just(slots.max_by_key(|&slot| (self.body(slot).layer(self.program), slot))?)[0]
    }
}
