//! What sets a rule off: the start, input, timers, and conditions that come to hold.

use super::Play;
use super::body::{Slot, TICK};
use super::queue::Job;
use super::scope::{That, Those};
use super::state::Counter;
use crate::collide::{Relation, Vec2, overlap};
use crate::rules::language::{Attribute, Property, Test, Trigger};
use crate::rules::program::{Phrase, Pick, Quantity, Rule, Watch, Who};
use crate::scene::Tick;

/// A timer this near to zero is due: sixty ticks of 1/60 s don't add up exactly.
const DUE: f64 = 1e-9;
const NOBODY: Those = [None; 2];

/// # The start, and events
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
}

/// # Input
impl Play<'_> {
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

/// # Timers
impl Play<'_> {
    /// The seconds left on a rule's timer, for a body or else (slot 0) for the game.
    fn timer(&mut self, rule: usize, slot: Slot) -> &mut f64 {
        let timers = &mut self.state.timers[rule];
        timers.resize(timers.len().max(slot + 1), 0.0);
        &mut timers[slot]
    }

    /// How long until a rule's next turn.
    fn wait(&mut self, number: usize, those: Those) -> f64 {
        let Rule { trigger, about, is_cosmetic, .. } = &self.program.rules[number];
        let wait = &trigger.numbers[0];
        self.aside_if(*is_cosmetic, |play| play.scoped(*about, those, |play| play.evaluate(wait)))
            .unwrap_or(wait.measure.most)
    }

    pub(super) fn restart_timers(&mut self) {
        for &number in &self.program.index.timers {
            if self.program.rules[number].about.is_empty() {
                *self.timer(number, 0) = self.wait(number, NOBODY);
            }
        }
    }

    pub(super) fn run_timers(&mut self, tick: &mut Tick) {
        let dt = TICK * tick.speed * self.state.tempo;
        for &number in &self.program.index.timers {
            let about = self.program.rules[number].about;
            if about.is_empty() {
                *self.timer(number, 0) -= dt;
                self.ring(number, NOBODY, tick);
            }
            for kind in about.iter() {
                let (timers, mut is_any_due) = (&mut self.state.timers[number], false);
                for &slot in &self.state.members[kind] {
                    timers[slot] -= dt * self.state.tempos[kind];
                    is_any_due |= timers[slot] <= DUE;
                }
                if is_any_due {
                    self.each(Who { kind, pick: Pick::All }, &mut |play, slot| {
                        play.ring(number, [Some((kind, slot)), None], tick)
                    });
                }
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

    /// Fires a timer as often as it is due.
    fn ring(&mut self, number: usize, those: Those, tick: &mut Tick) {
        let repeats = self.program.rules[number].trigger.word == Trigger::Every;
        let slot = those[0].map_or(0, |(_, slot)| slot);
        while *self.timer(number, slot) <= DUE
            && self.are_as_they_were(those)
            && self.state.failure.is_none()
        {
            *self.timer(number, slot) +=
                if repeats { self.wait(number, those) } else { f64::INFINITY };
            self.fire(number, those, tick);
        }
    }

    fn are_as_they_were(&self, those: Those) -> bool {
        those
            .into_iter()
            .flatten()
            .all(|(kind, slot)| self.body(slot).is_alive() && self.body(slot).kind == kind)
    }
}

/// # Conditions
impl<'a> Play<'a> {
    /// The rule that stands for all of a watch's.
    fn first_rule(&self, watch: &Watch) -> &'a Rule {
        &self.program.rules[watch.rules[0]]
    }

    /// Asks a watch's condition, and then calls `then` with the bodies that it found.
    fn ask<T>(
        &mut self,
        watch: &Watch,
        those: Those,
        then: impl FnOnce(&mut Self, bool) -> T,
    ) -> T {
        let rule = self.first_rule(watch);
        self.scoped(rule.about, those, |play| {
            let holds = play.aside_if(watch.is_cosmetic, |play| play.holds(&rule.trigger.tests));
            then(play, holds)
        })
    }

    /// Notes whether a condition holds, and says whether it has only just come to.
    fn has_risen(&mut self, watch: &Watch, those: Those, holds: bool) -> bool {
        let (matches, bodies) = (
            &mut self.state.matches[watch.rules[0]],
            those.map(|body| body.map_or(0, |body| body.1)),
        );
        match matches.binary_search(&bodies) {
            Ok(place) if !holds => drop(matches.remove(place)),
            Err(place) if holds => {
                matches.insert(place, bodies);
                return true;
            }
            _ => {}
        }
        false
    }

    fn rises(&mut self, watch: &Watch, those: Those) -> bool {
        self.ask(watch, those, |play, holds| play.has_risen(watch, those, holds))
    }

    /// Notes, with no rule set off, whether the conditions with a `wanted` test hold.
    pub(super) fn note_conditions(&mut self, wanted: fn(&Phrase<Test>) -> bool) {
        for watch in &self.program.index.watches {
            let rule = self.first_rule(watch);
            if rule.about.is_empty()
                && rule.trigger.tests.iter().any(wanted)
                && (self.state.now == 0 || !watch.reads_bodies)
            {
                self.rises(watch, NOBODY);
            }
        }
    }

    pub(super) fn watch_counters(&mut self) {
        if std::mem::take(&mut self.scratch.has_changed) {
            for (number, watch) in self.program.index.watches.iter().enumerate() {
                if !watch.reads_bodies && self.rises(watch, NOBODY) {
                    self.enqueue(Job::Watch(number), NOBODY);
                }
            }
        }
    }

    /// Runs the rules of a condition that has waited its turn, if it still holds.
    pub(super) fn run_watch(&mut self, number: usize, those: Those, tick: &mut Tick) {
        let watch = &self.program.index.watches[number];
        // Dice are not thrown twice.
        if self.first_rule(watch).trigger.tests.iter().any(Phrase::is_dice) {
            return self.scoped(self.first_rule(watch).about, those, |play| {
                play.run_rules(watch, true, tick)
            });
        }
        self.ask(watch, those, |play, holds| play.run_rules(watch, holds, tick));
    }

    fn run_rules(&mut self, watch: &Watch, are_due: bool, tick: &mut Tick) {
        for &number in watch.rules.iter().filter(|_| are_due) {
            self.run_rule(number, tick);
            self.watch_counters();
        }
    }

    /// Visits each body that a watch is about, or each pair. Of its own kind, only `just` that one.
    fn each_watched(
        &mut self,
        watch: &Watch,
        just: Option<Slot>,
        visit: &mut dyn FnMut(&mut Self, Those),
    ) {
        let mut kinds = self.first_rule(watch).about.iter();
        let [first, second] = [kinds.next(), kinds.next()];
        let each = |play: &mut Self,
                    kind: Option<usize>,
                    visit: &mut dyn FnMut(&mut Self, That)| match (kind, just) {
            (None, _) => visit(play, None),
            (Some(kind), Some(slot)) if play.body(slot).kind == kind => {
                visit(play, Some((kind, slot)))
            }
            (Some(kind), _) => play.each(Who { kind, pick: Pick::All }, &mut |play, slot| {
                visit(play, Some((kind, slot)))
            }),
        };
        each(self, first, &mut |play, first| {
            each(play, second, &mut |play, second| {
                if !play.is_runaway(Some(watch.rules[0])) && play.are_as_they_were([first, second])
                {
                    visit(play, [first, second]);
                }
            });
        });
    }

    pub(super) fn watch_bodies(&mut self, tick: &mut Tick) {
        self.run_queue(tick);
        for watch in self.program.index.watches.iter().filter(|watch| watch.reads_bodies) {
            self.each_watched(watch, None, &mut |play, those| {
                play.ask(watch, those, |play, holds| {
                    let has_risen = play.has_risen(watch, those, holds);
                    play.run_rules(watch, has_risen, tick);
                });
            });
        }
    }

    /// Removes a body whose health has run out, once the conditions on its health have seen that.
    pub(super) fn expire(&mut self, slot: Slot) {
        let (kind, mut waits) = (self.body(slot).kind, false);
        let is_its_health =
            |read| matches!(read, Quantity::Property(who, Property::Health) if who.kind == kind);
        for (number, watch) in self.program.index.watches.iter().enumerate() {
            if self.first_rule(watch).trigger.tests.iter().any(|test| test.reads_any(is_its_health))
            {
                self.each_watched(watch, Some(slot), &mut |play, those| {
                    if play.rises(watch, those) {
                        play.enqueue(Job::Watch(number), those);
                        waits |= !watch.is_cosmetic;
                    }
                });
            }
        }
        match waits {
            true => self.enqueue(Job::Expire(slot), NOBODY),
            false => self.remove(slot),
        }
    }
}
