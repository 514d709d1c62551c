//! What sets a rule off: the start, input, timers, and conditions that come to hold.

use super::Play;
use super::body::{Slot, TICK};
use super::rules::Scope;
use crate::collide::{Relation, Vec2, overlap};
use crate::rules::script::{Notice, Pick, Trigger, Value, Who};
use crate::scene::Tick;

/// A timer this near to zero is due: sixty ticks of 1/60 s don't add up exactly.
const DUE: f64 = 1e-9;

impl Play {
    /// The rule's timer or flag, for a body or else (slot 0) for the game.
    fn mark(&mut self, rule: usize, slot: Slot) -> &mut f64 {
        let marks = &mut self.memories[rule].marks;
        if marks.len() <= slot {
            marks.resize(slot + 1, 0.0);
        }
        &mut marks[slot]
    }

    pub(super) fn start(&mut self, tick: &mut Tick) {
        for (number, rule) in self.script.clone().rules.iter().enumerate() {
            if matches!(rule.trigger, Trigger::Start | Trigger::LevelStart) {
                self.fire(number, &Scope::default(), tick);
            }
        }
        self.run_queue(tick);
    }

    pub(super) fn change_level(&mut self, tick: &mut Tick) {
        while let Some((level, rule)) = self.next_level.take() {
            self.depth += 1;
            if self.is_runaway(rule) || self.is_over {
                break;
            }
            if let Some(counter) = self.script.level_counter() {
                self.counters[counter] += (level - self.level) as f64;
            }
            self.lay_out(level);
            // Counts are not looked at until the level has what its rules spawn.
            for (number, rule) in self.script.clone().rules.iter().enumerate() {
                if matches!(rule.trigger, Trigger::LevelStart) && self.now > 0 {
                    self.fire_quietly(number, &Scope::default(), tick);
                }
            }
            self.run_queue(tick);
        }
        self.depth = 0;
    }

    pub(super) fn notice(&mut self, notice: Notice, slot: Slot) {
        for &number in &self.index.clone().own_rules[self.bodies[slot].kind] {
            if matches!(self.script.rules[number].trigger, Trigger::Notice(of) if of == notice) {
                self.enqueue(number, self.scope_of(slot));
            }
        }
    }

    pub(super) fn take_input(&mut self, tick: &mut Tick) {
        let (script, index) = (self.script.clone(), self.index.clone());
        for &number in &index.inputs {
            let is_due = match &script.rules[number].trigger {
                Trigger::Press(button) => self.controls.is_pressed(*button),
                Trigger::Release(button) => self.controls.is_released(*button),
                Trigger::Hold(button, None) => self.controls.is_held(*button),
                Trigger::Hold(button, Some(wait)) => {
                    let left = *self.mark(number, 0) - TICK * tick.speed * self.tempo;
                    let is_due = left <= DUE && self.controls.is_held(*button);
                    *self.mark(number, 0) =
                        if is_due { self.wait(wait, &Scope::default()) } else { left };
                    is_due
                }
                _ => false,
            };
            if is_due {
                self.fire(number, &Scope::default(), tick);
            }
        }
        self.run_queue(tick);
        while let Some(point) = self.controls.take_tap() {
            let tapped = self.tapped(point).map(|slot| self.scope_of(slot)).unwrap_or_default();
            for &number in &index.inputs {
                let rule = &script.rules[number];
                let is_about_it = tapped.those[0].is_some_and(|(kind, _)| rule.about.has(kind));
                if matches!(rule.trigger, Trigger::Tap) && (is_about_it || rule.about.is_empty()) {
                    self.fire(number, &if is_about_it { tapped } else { Scope::default() }, tick);
                }
            }
            self.run_queue(tick);
        }
    }

    /// Of the bodies that have a rule for taps and their picture at `point`, the one on top.
    fn tapped(&self, point: Vec2) -> Option<Slot> {
        let rules = self.index.inputs.iter().map(|&number| &self.script.rules[number]);
        let slots = rules.flat_map(|rule| rule.about.iter()).flat_map(|kind| &self.members[kind]);
        let is_there = |slot: &Slot| {
            let body = &self.bodies[*slot];
            body.picture().contains(point) || overlap(point, body.shape).relation != Relation::Apart
        };
        slots.copied().filter(is_there).max_by_key(|&slot| (self.layer(&self.bodies[slot]), slot))
    }

    fn wait(&mut self, wait: &Value, scope: &Scope) -> f64 {
        self.draw(wait, false, scope).unwrap_or(wait.bounds.1)
    }

    pub(super) fn restart_timers(&mut self) {
        let script = self.script.clone();
        for &number in &self.index.clone().timers {
            let rule = &script.rules[number];
            if let (Trigger::Timer { wait, .. }, true) = (&rule.trigger, rule.about.is_empty()) {
                *self.mark(number, 0) = self.wait(wait, &Scope::default());
            }
        }
    }

    /// Sets up the timers and flags of a body that has just become one of its kind.
    pub(super) fn start_timers(&mut self, slot: Slot) {
        let script = self.script.clone();
        for &number in &self.index.clone().own_rules[self.bodies[slot].kind] {
            self.work += 1;
            match &script.rules[number].trigger {
                Trigger::Timer { wait, .. } => {
                    *self.mark(number, slot) = self.wait(wait, &self.scope_of(slot));
                }
                Trigger::Condition(_) => *self.mark(number, slot) = 0.0,
                _ => {}
            }
        }
    }

    pub(super) fn run_timers(&mut self, tick: &mut Tick) {
        let (script, index) = (self.script.clone(), self.index.clone());
        let dt = TICK * tick.speed * self.tempo;
        for &number in &index.timers {
            let rule = &script.rules[number];
            if rule.about.is_empty() {
                *self.mark(number, 0) -= dt;
                self.ring(number, &Scope::default(), tick);
            }
            for kind in rule.about.iter() {
                let (start, dt) = (self.chosen.len(), dt * self.tempos[kind]);
                for &slot in &self.members[kind] {
                    let left = &mut self.memories[number].marks[slot];
                    *left -= dt;
                    self.chosen.extend((*left <= DUE).then_some(slot));
                }
                for place in start..self.chosen.len() {
                    let those = [Some((kind, self.chosen[place])), None];
                    self.ring(number, &Scope { those, each: None }, tick);
                }
                self.chosen.truncate(start);
            }
        }
        for kind in index.mortal.iter() {
            for rank in (0..self.members[kind].len()).rev() {
                let slot = self.members[kind][rank];
                self.bodies[slot].life -= dt * self.tempos[kind];
                if self.bodies[slot].life <= DUE {
                    self.remove(slot);
                }
            }
        }
        self.run_queue(tick);
    }

    /// Fires a timer as often as it is due.
    fn ring(&mut self, number: usize, scope: &Scope, tick: &mut Tick) {
        let script = self.script.clone();
        let Trigger::Timer { wait, repeats } = &script.rules[number].trigger else { return };
        let slot = scope.those[0].map_or(0, |(_, slot)| slot);
        while *self.mark(number, slot) <= DUE && self.is_as_it_was(scope) && self.failure.is_none()
        {
            *self.mark(number, slot) +=
                if *repeats { self.wait(wait, scope) } else { f64::INFINITY };
            self.fire(number, scope, tick);
        }
    }

    fn is_as_it_was(&self, scope: &Scope) -> bool {
        scope.those[0].is_none_or(|(kind, slot)| {
            self.bodies[slot].is_alive() && self.bodies[slot].kind == kind
        })
    }

    /// Whether a rule's condition has become true since this was last asked.
    fn has_risen(&mut self, number: usize, scope: &Scope) -> bool {
        let script = self.script.clone();
        let Trigger::Condition(clauses) = &script.rules[number].trigger else { return false };
        let is_true = self.holds(clauses, scope);
        let slot = scope.those[0].map_or(0, |(_, slot)| slot);
        std::mem::replace(self.mark(number, slot), is_true.into()) == 0.0 && is_true
    }

    /// Notes what is true from the outset, and so has not become true.
    pub(super) fn note_conditions(&mut self) {
        for (number, rule) in self.script.clone().rules.iter().enumerate() {
            if rule.about.is_empty() {
                self.has_risen(number, &Scope::default());
            }
        }
    }

    pub(super) fn watch_counters(&mut self) {
        if std::mem::take(&mut self.has_changed) {
            for &number in &self.index.clone().on_counters {
                if self.has_risen(number, &Scope::default()) {
                    self.enqueue(number, Scope::default());
                }
            }
        }
    }

    pub(super) fn watch_bodies(&mut self, tick: &mut Tick) {
        self.run_queue(tick);
        let script = self.script.clone();
        for &number in &self.index.clone().on_bodies {
            let mut watch = |play: &mut Self, scope: Scope| {
                if !play.is_runaway(Some(number))
                    && play.is_as_it_was(&scope)
                    && play.has_risen(number, &scope)
                {
                    play.fire(number, &scope, tick);
                }
            };
            match script.rules[number].about.iter().next() {
                None => watch(self, Scope::default()),
                Some(kind) => {
                    let who = Who { kind, pick: Pick::All };
                    self.each(who, &Scope::default(), &mut |play, _, scope| {
                        watch(play, Scope { those: [scope.each, None], each: None });
                    });
                }
            }
        }
    }
}
