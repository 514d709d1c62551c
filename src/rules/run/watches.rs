//! Conditions that are triggers: their rules run when they become true.

use super::Play;
use super::body::Slot;
use super::queue::Job;
use super::scope::{NOBODY, That, Those};
use crate::rules::language::{Property, Test};
use crate::rules::program::{Phrase, Pick, Quantity, Rule, Watch, Who};
use crate::scene::Tick;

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
