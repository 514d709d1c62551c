//! Rules that the start, an event or the reader sets off.

use super::Play;
use super::body::{Slot, TICK};
use super::input::Input;
use super::queue::Job;
use super::scope::NOBODY;
use super::timers::DUE;
use crate::collide::{Relation, Vec2, overlap};
use crate::rules::language::Trigger;
use crate::rules::program::Kinds;
use crate::scene::{Button, Tick};

impl Play<'_> {
    pub(super) fn start(&mut self, tick: &mut Tick) {
        self.scratch.has_changed = true;
        self.run_starts(&[Trigger::Start, Trigger::LevelStart], tick);
        self.run_queue(tick);
    }

    /// Conditions are not looked at until the level has what these rules give it.
    pub(super) fn run_starts(&mut self, triggers: &[Trigger], tick: &mut Tick) {
        for (number, rule) in self.program.rules.iter().enumerate() {
            if triggers.contains(&rule.trigger.word) {
                self.unscoped(|play| play.run_rule(number, tick));
            }
        }
        self.forget_counts();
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
        if self.body(slot).velocity == Vec2::ZERO {
            // A ball that some other rule has put back, as from a pond, has ended its run.
            let is_in_play = |&rule: &usize| {
                !matches!(
                    self.program.rules[rule].trigger.word,
                    Trigger::Start | Trigger::LevelStart
                )
            };
            let maker = self.scratch.rule.filter(is_in_play);
            self.note_conditions_on(slot, &|watch| {
                watch.awaits_rest && maker.is_none_or(|rule| watch.rules.contains(&rule))
            });
        }
    }

    pub(super) fn take_input(&mut self, tick: &mut Tick) {
        let program = self.program;
        for &number in &program.index.inputs {
            let trigger = &program.rules[number].trigger;
            let any = |is: fn(&Input, Button) -> bool| {
                trigger.buttons.iter().any(|&button| is(&self.state.input, button))
            };
            let is_held = any(Input::is_held);
            let is_due = match trigger.word {
                Trigger::Tap => continue,
                Trigger::Press => any(Input::is_pressed),
                Trigger::Release => any(Input::is_released),
                _ if trigger.numbers.is_empty() => is_held,
                _ => {
                    let left = *self.timer(number, 0) - TICK * tick.speed * self.state.tempo;
                    let is_due = left <= DUE && is_held;
                    *self.timer(number, 0) = if is_due { self.wait(number, NOBODY) } else { left };
                    is_due
                }
            };
            if is_due {
                self.fire_for_reader(number, NOBODY, tick);
            }
        }
        if !self.state.input.is_down || self.state.input.has_tap() {
            self.let_go();
        }
        self.run_queue(tick);
        while let Some(point) = self.state.input.take_tap() {
            self.grab(point);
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
                    self.fire_for_reader(number, [those, None], tick);
                }
            }
            self.run_queue(tick);
        }
        // A press that undoes is no move, whatever else it does.
        self.scratch.has_moved &= self.scratch.undos.is_empty();
    }

    /// Of the bodies that have a rule for taps and their picture at `point`, the one on top.
    fn tapped(&self, point: Vec2, with_cosmetic: bool) -> Option<(usize, Slot)> {
        let rules = self.program.index.inputs.iter().map(|&number| &self.program.rules[number]);
        let mut kinds = Kinds::default();
        rules
            .filter(|rule| with_cosmetic || !rule.is_cosmetic)
            .for_each(|rule| kinds.add_all(rule.about));
        self.just(self.on_top(point, kinds, &|_| true)?)[0]
    }

    /// Of the `wanted` bodies of these kinds that have their picture at `point`, the one on top.
    pub(super) fn on_top(
        &self,
        point: Vec2,
        kinds: Kinds,
        wanted: &dyn Fn(Slot) -> bool,
    ) -> Option<Slot> {
        let is_there = |&slot: &Slot| {
            let body = self.body(slot);
            body.polygon.is_none() && body.picture().contains(point)
                || overlap(point, body.collider()).relation != Relation::Apart
        };
        let slots =
            kinds.iter().flat_map(|kind| &self.state.members[kind]).copied().filter(is_there);
        slots
            .filter(|&slot| wanted(slot))
            .max_by_key(|&slot| (self.body(slot).layer(self.program), slot))
    }
}
