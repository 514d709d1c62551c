//! Running rules in their order, and how a runaway is stopped.

use super::Play;
use super::body::Slot;
use super::log::Firing;
use super::partings::Ending;
use super::scope::Those;
use crate::rules::language::{Attribute, Trait};
use crate::scene::{Arg, Button, Error, Text, Tick, text};

/// Rules may set each other off in a chain this long.
const MOST_DEPTH: usize = 1000;
/// About a tenth of a second. No game that can be played comes near it.
pub const MOST_WORK: usize = 4_000_000;
const WORK_OF_A_RULE: usize = 8;

/// Something that a rule has set off, and that is waiting its turn.
pub struct Due {
    job: Job,
    those: Those,
    depth: usize,
}

#[derive(Clone, Copy)]
pub enum Job {
    Rule(usize),
    /// The rules of a condition that has become true, if it still is.
    Watch(usize),
    /// The limit of a condition that has stayed true.
    Limit(usize),
    /// A `leaves` rule, for a contact that was broken.
    Parting(usize, Ending),
    /// Removing a body whose health has run out, if no rule has healed it.
    Expire(Slot),
}

impl Play<'_> {
    /// Gives a rule its turn, and says whether it ran.
    pub(super) fn fire(&mut self, number: usize, those: Those, tick: &mut Tick) -> bool {
        let ran = self
            .scoped(self.program.rules[number].about, those, |play| play.run_rule(number, tick));
        self.watch_counters();
        ran
    }

    /// The same for a press or a tap of the reader's, which is a move that `undo` can take back.
    pub(super) fn fire_for_reader(&mut self, number: usize, those: Those, tick: &mut Tick) {
        let (rule, steer) = (&self.program.rules[number], self.program.controls.steer);
        let steers =
            |button: Button| (0..2).any(|by| button.direction_for(by).dot(steer[by]) != 0.0);
        self.scratch.has_acted = false;
        self.fire(number, those, tick);
        self.scratch.has_moved |= self.scratch.has_acted
            && !rule.is_for_undoing()
            && !rule.trigger.buttons.iter().copied().any(steers);
    }

    /// The same in the present scope, leaving the conditions that it changes to be noticed later.
    pub(super) fn run_rule(&mut self, number: usize, tick: &mut Tick) -> bool {
        let has_else = !self.program.rules[number].otherwise.is_empty();
        self.take_turn(number, tick).is_some_and(|holds| holds || has_else)
    }

    /// Says whether the rule's `data-if` was true. `None` if it was not asked.
    pub(super) fn take_turn(&mut self, number: usize, tick: &mut Tick) -> Option<bool> {
        self.scratch.work += WORK_OF_A_RULE;
        if self.is_runaway(Some(number)) {
            return None;
        }
        let rule = &self.program.rules[number];
        let outer = self.scratch.rule.replace(number);
        let holds = self.aside_if(rule.is_cosmetic, |play| {
            let mut filters = rule.trigger.who.iter().chain(&rule.trigger.whom);
            let is_its_turn = filters.all(|who| play.first(who).is_some());
            is_its_turn.then(|| play.then_unbind(|play| play.decide(number, tick)))
        });
        self.scratch.rule = outer;
        holds
    }

    /// Whether a rule's `data-if` is true of some bodies. The dice that it throws don't count.
    pub(super) fn would_run(&mut self, number: usize, those: Those) -> bool {
        let (rule, outer) = (&self.program.rules[number], self.scratch.rule.replace(number));
        let holds = self.aside_if(true, |play| {
            play.scoped(rule.about, those, |play| play.holds(&rule.condition))
        });
        self.scratch.rule = outer;
        holds
    }

    fn decide(&mut self, number: usize, tick: &mut Tick) -> bool {
        let (rule, those) = (&self.program.rules[number], self.scratch.scope.frame.those);
        let is_taken = |&first: &usize| self.scratch.taken.contains(&(first, those));
        let is_passed_over = rule.instead_of.iter().any(is_taken);
        let bindings = self.scratch.scope.bindings();
        let else_role = rule.else_role.as_ref();
        let (holds, others) = match self.spare_toggled(number) && !is_passed_over {
            true => self.holds_but_for(&rule.condition, else_role),
            false => (false, Vec::new()),
        };
        if rule.has_alternative {
            self.scratch.work += self.scratch.taken.len() / 8;
            self.scratch.taken.retain(|&turn| turn != (number, those));
            self.scratch.taken.extend(holds.then_some((number, those)));
        }
        self.record(number, holds);
        if holds {
            if rule.has_caption {
                self.log.caption(number, &rule.words.text);
            }
            self.note_toggled(number);
            self.carry_out(&rule.actions, Some(number), tick);
            self.fill(&rule.words);
        }
        if !rule.otherwise.is_empty() {
            self.scratch.scope.unbind(bindings);
            if !holds || else_role.is_some_and(|role| self.narrow(role, &others)) {
                self.carry_out(&rule.otherwise, Some(number), tick);
            }
        }
        holds
    }

    /// Runs `work` with the random numbers that the play doesn't depend on, if it `is_cosmetic`.
    pub(super) fn aside_if<T>(
        &mut self,
        is_cosmetic: bool,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let goes_aside = is_cosmetic && !self.scratch.is_aside;
        let swap = |play: &mut Self| {
            if goes_aside {
                play.scratch.is_aside ^= true;
                std::mem::swap(&mut play.state.random, &mut play.state.cosmetic_random);
            }
        };
        swap(self);
        let result = work(self);
        swap(self);
        result
    }

    fn record(&mut self, number: usize, ran: bool) {
        match &mut self.log.firings[number][usize::from(ran)] {
            Some(firing) if firing.tick == self.state.now => firing.times += 1,
            _ => {
                let bodies =
                    self.scratch.scope.frame.those.map(|body| {
                        body.map(|(kind, slot)| (kind, self.collider_at_hit(slot), slot))
                    });
                self.log.firings[number][usize::from(ran)] =
                    Some(Firing { tick: self.state.now, times: 1, bodies });
                self.note_readings(number, ran);
            }
        }
    }

    pub(super) fn enqueue(&mut self, job: Job, those: Those) {
        self.scratch.work += WORK_OF_A_RULE;
        let rule = match job {
            Job::Rule(rule) | Job::Parting(rule, _) => Some(rule),
            Job::Watch(watch) | Job::Limit(watch) => {
                Some(self.program.index.watches[watch].rules[0])
            }
            Job::Expire(_) => None,
        };
        if rule.is_none() || !self.is_runaway(rule) {
            self.scratch.queue.push_back(Due { job, those, depth: self.scratch.depth + 1 });
        }
    }

    /// Runs what other rules have set off.
    pub(super) fn run_queue(&mut self, tick: &mut Tick) {
        let depth = self.scratch.depth;
        self.watch_counters();
        while let Some(due) = self.scratch.queue.pop_front() {
            self.scratch.depth = due.depth;
            match due.job {
                Job::Rule(rule) => drop(self.fire(rule, due.those, tick)),
                Job::Parting(rule, ending) => self.run_parting(rule, due.those, ending, tick),
                // No rocks are left only once the last has had its turn to split.
                Job::Watch(watch)
                    if self.program.index.watches[watch].reads_counts && self.is_any_body_due() =>
                {
                    self.scratch.queue.push_back(due);
                }
                Job::Watch(watch) => self.run_watch(watch, due.those, tick),
                Job::Limit(watch) => {
                    self.unscoped(|play| play.hold_limit(&play.program.index.watches[watch], tick));
                    self.watch_counters();
                }
                Job::Expire(slot) if self.body(slot)[Attribute::Health] <= 0.0 => {
                    self.destroy(slot);
                    self.watch_counters();
                }
                Job::Expire(_) => {}
            }
        }
        self.scratch.depth = depth;
    }

    /// Whether a rule that makes bodies is waiting.
    fn is_any_body_due(&self) -> bool {
        self.scratch.queue.iter().any(
            |due| matches!(due.job, Job::Rule(rule) if self.program.rules[rule].does(Trait::Makes)),
        )
    }

    /// Whether the game has been stopped, or must be now for the sake of `rule`.
    pub(super) fn is_runaway(&mut self, rule: Option<usize>) -> bool {
        if self.scratch.depth > MOST_DEPTH || self.scratch.work > MOST_WORK {
            let message = text(
                "rules set each other off without end, or do too much in one tick. Break the chain, or hold this one back with data-if.",
                "ルールの連鎖が終わらないか、1 ティックの処理が多すぎます。連鎖を切るか、data-if で条件を付けてください。",
            );
            self.fail(rule, message, &[]);
        }
        self.state.failure.is_some()
    }

    /// Whether the game has been stopped, or must be now for a crowd around this body.
    #[inline]
    pub(super) fn is_overworked(&mut self, slot: Slot) -> bool {
        if self.scratch.work > MOST_WORK {
            self.fail_for_a_crowd(slot);
        }
        self.state.failure.is_some()
    }

    #[cold]
    fn fail_for_a_crowd(&mut self, slot: Slot) {
        let message = text(
            "Too many bodies of \"{0}\" crowd each other. Spawn fewer, or spread them out.",
            "「{0}」が 1 か所に集まりすぎています。数を減らすか、散らばらせてください。",
        );
        self.stop(Error::new(message, &[Arg::Str(self.program.role(self.body(slot).kind))]));
    }

    pub(super) fn stop(&mut self, error: Error) {
        self.state.failure.get_or_insert(error);
        self.state.is_over = true;
    }

    /// Stops the game for the sake of a rule, or else of `run()`.
    pub(super) fn fail(&mut self, rule: Option<usize>, message: Text, args: &[Arg]) {
        if self.state.failure.is_none() {
            let error = Error::new(message, args);
            self.state.failure = Some(match rule {
                Some(rule) => self.program.rules[rule].element.blame("data-then", error),
                None => error.within(text("run(): ", "run(): "), &[]),
            });
        }
        self.state.is_over = true;
    }
}
