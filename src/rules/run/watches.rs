//! Conditions that are triggers: their rules run when they become true.

use super::Play;
use super::body::Slot;
use super::queue::{Job, MOST_WORK};
use super::scope::{NOBODY, That, Those};
use super::state::Counter;
use super::values::Moment;
use crate::rules::language::{Pick, Property, Test, Trait, Verb};
use crate::rules::program::{Kinds, Phrase, Quantity, Rule, Watch, Who, rounded};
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
                && rule.trigger.has_test(&wanted)
                && (self.state.now == 0 || !watch.reads_bodies)
            {
                self.rises(watch, NOBODY);
            }
        }
    }

    /// Notes in the same way which of the `wanted` conditions hold of a body.
    pub(super) fn note_conditions_on(&mut self, slot: Slot, wanted: &dyn Fn(&Watch) -> bool) {
        for watch in self.program.index.watches.iter().filter(|watch| wanted(watch)) {
            if self.first_rule(watch).about.has(self.body(slot).kind) {
                self.each_watched(watch, Some(slot), &mut |play, those| {
                    play.rises(watch, those);
                });
            }
        }
    }

    /// The reader has not won just because a new level has no boss. So for such a rule, its counts are
    /// noted with the `counters` from before it, and only a change in those can set the rule off.
    pub(super) fn note_counts(&mut self, mut counters: Vec<Counter>) {
        std::mem::swap(&mut self.state.counters, &mut counters);
        for watch in &self.program.index.watches {
            let wins = watch.rules.iter().any(|&rule| self.program.rules[rule].uses(Verb::Win));
            if wins && watch.reads_counts && !watch.makes_waves && watch.roles.is_empty() {
                self.rises(watch, NOBODY);
            }
        }
        self.state.counters = counters;
    }

    /// Has each rule that makes waves run as soon as its condition holds, even if it has held all along.
    pub(super) fn rearm_waves(&mut self) {
        for watch in self.program.index.watches.iter().filter(|watch| watch.makes_waves) {
            self.state.matches[watch.rules[0]].clear();
        }
    }

    /// A kept counter may have set a rule off in an earlier game, as a key opens a door. What that did
    /// to the level was not kept, so the rule runs again. One that paid out or ended the game doesn't.
    pub(super) fn rearm_for_kept(&mut self, kept: &[Option<f64>]) {
        let program = self.program;
        let is_kept = |read: &Quantity| matches!(*read, Quantity::Counter(it) if program.counters[it].kept_as.is_some());
        let is_for_once = |action: &Phrase<Verb>| {
            action.is(Trait::Ends)
                || matches!(action.word, Verb::Say | Verb::Forget)
                || action.quantity.as_ref().is_some_and(is_kept)
        };
        let is_lost = |watch: &&Watch| {
            let mut deeds = watch.rules.iter().flat_map(|&rule| program.rules[rule].deeds());
            let trigger = &program.rules[watch.rules[0]].trigger;
            !watch.reads_bodies
                && trigger.reads_any(&is_kept)
                && !watch.is_cosmetic
                && !deeds.any(is_for_once)
        };
        // The watches are asked as on a first visit, and so see the kept numbers as a change.
        let counters = self.state.counters.clone();
        for index in (0..kept.len()).filter(|&index| kept[index].is_some()) {
            self.state.counters[index] =
                Counter::at(self.aside_if(true, |play| play.first_value(index)));
        }
        for watch in program.index.watches.iter().filter(is_lost) {
            if !self.state.matches[watch.rules[0]].is_empty() {
                self.rises(watch, NOBODY);
            }
        }
        self.state.counters = counters;
    }

    pub(super) fn watch_counters(&mut self) {
        if std::mem::take(&mut self.scratch.has_changed) {
            for (number, watch) in self.program.index.watches.iter().enumerate() {
                if watch.reads_bodies {
                    continue;
                }
                if self.rises(watch, NOBODY) {
                    self.enqueue(Job::Watch(number), NOBODY);
                } else if watch.limit.is_some() && self.unscoped(|play| play.is_past_limit(watch)) {
                    self.enqueue(Job::Limit(number), NOBODY);
                }
            }
        }
    }

    /// Runs the rules of a condition that has waited its turn, if it still holds.
    pub(super) fn run_watch(&mut self, number: usize, those: Those, tick: &mut Tick) {
        let watch = &self.program.index.watches[number];
        // Dice are not thrown twice.
        if self.first_rule(watch).trigger.has_test(&Phrase::is_dice) {
            return self.scoped(self.first_rule(watch).about, those, |play| {
                play.run_rules(watch, true, tick)
            });
        }
        self.ask(watch, those, |play, holds| play.run_rules(watch, holds, tick));
    }

    /// How far past its price a rule's trigger is, if it has one.
    pub(super) fn surplus(&mut self, rule: Option<usize>) -> Option<f64> {
        let rule = Some(&self.program.rules[rule?]).filter(|rule| rule.has_price)?;
        let test = &rule.trigger.tests[0];
        let [left, right] =
            [0, 1].map(|side| self.number(&test.numbers[side].expr, true, Moment::Now));
        Some(if test.comparison.accepts[2] { left? - right? } else { right? - left? })
    }

    /// A rule has paid its price, and so is due again if its trigger is still true.
    pub(super) fn rearm(&mut self, rule: usize) {
        // A number that doubles can outrun any price, and that must not stop the game.
        if self.scratch.work > MOST_WORK / 4 {
            return;
        }
        let watches = &self.program.index.watches;
        for watch in watches.iter().filter(|watch| watch.rules.contains(&rule)) {
            self.has_risen(watch, self.scratch.scope.frame.those, false);
        }
        // Paying again is no link in a chain.
        self.scratch.depth = self.scratch.depth.saturating_sub(1);
    }

    fn is_past_limit(&mut self, watch: &Watch) -> bool {
        let test = &self.first_rule(watch).trigger.tests[0];
        test.against_constant().is_some_and(|(quantity, limit)| {
            self.read(quantity, Moment::Now)
                .is_some_and(|now| rounded(now) != limit && test.accepts(now))
        })
    }

    /// A condition that its own limit keeps true can't run its rule again, so just that action runs.
    pub(super) fn hold_limit(&mut self, watch: &Watch, tick: &mut Tick) {
        if let Some((rule, place)) = watch.limit.filter(|_| self.is_past_limit(watch)) {
            self.act(&self.program.rules[rule].actions[place], Some(rule), tick);
        }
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
        let [first, second] = [0, 1].map(|place| watch.roles.get(place).copied());
        let each = |play: &mut Self,
                    role: Option<Kinds>,
                    visit: &mut dyn FnMut(&mut Self, That)| match (role, just) {
            (None, _) => visit(play, None),
            (Some(role), Some(slot)) if role.has(play.body(slot).kind) => {
                visit(play, play.just(slot)[0])
            }
            (Some(role), _) => play.each(&Who::new(role, Pick::All), &mut |play, slot| {
                if role.has(play.body(slot).kind) {
                    visit(play, play.just(slot)[0]);
                }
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
                let has_run = play.ask(watch, those, |play, holds| {
                    let has_risen = play.has_risen(watch, those, holds);
                    play.run_rules(watch, has_risen, tick);
                    play.hold_limit(watch, tick);
                    has_risen
                });
                // A rule that sets a limit has made it false, and the next move may make it true again.
                let is_dice = || play.first_rule(watch).trigger.has_test(&Phrase::is_dice);
                if has_run && play.are_as_they_were(those) && !is_dice() {
                    let holds =
                        play.aside_if(true, |play| play.ask(watch, those, |_, holds| holds));
                    if !holds {
                        play.has_risen(watch, those, false);
                    }
                }
            });
        }
    }

    /// Removes a body whose health has run out, once the conditions on its health have seen that.
    pub(super) fn expire(&mut self, slot: Slot) {
        let (kind, mut waits) = (self.body(slot).kind, false);
        let is_its_health = |read: &_| matches!(read, Quantity::Property(who, Property::Health) if who.kinds.has(kind));
        for (number, watch) in self.program.index.watches.iter().enumerate() {
            if self.first_rule(watch).trigger.reads_any(&is_its_health) {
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
            false => self.destroy(slot),
        }
    }
}
