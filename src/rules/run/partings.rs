//! `A leaves B`. Where the two don't part, but one is removed, turned or reset, or the level ends,
//! the rule only takes back what their hit did.

use super::Play;
use super::body::Slot;
use super::queue::Job;
use super::scope::Those;
use super::threads::Thread;
use crate::rules::language::Trigger;
use crate::rules::program::{Quantity, Rule, SCORE};
use crate::scene::Tick;

impl Play<'_> {
    /// Sets off the rules about the contacts that ended in the last tick.
    pub(super) fn run_partings(&mut self, tick: &mut Tick) {
        while let Some(those @ [Some((kind, _)), _]) = self.state.partings.pop() {
            for &number in &self.program.index.own_rules[kind] {
                if self.is_for_leaving(number, those) && self.has_left(number, those) {
                    self.fire(number, those, tick);
                }
            }
        }
    }

    fn is_for_leaving(&self, number: usize, those: Those) -> bool {
        let (trigger, [Some((a, _)), Some((b, _))]) = (&self.program.rules[number].trigger, those)
        else {
            return false;
        };
        let fits = |a, b| trigger.kinds.has(a) && trigger.others.has(b);
        trigger.word == Trigger::Leaves && (fits(a, b) || fits(b, a))
    }

    /// Whether, to a rule, two bodies that are no longer in contact are clear of each other's surfaces.
    fn has_left(&self, number: usize, those: Those) -> bool {
        let (rule, [Some((_, a)), Some((_, b))]) = (&self.program.rules[number], those) else {
            return false;
        };
        self.are_as_they_were(those)
            && !self.is_still_on(rule, a, b)
            && !self.is_still_on(rule, b, a)
    }

    /// For a body that is about to be removed or made anew.
    pub(super) fn break_contacts(&mut self, slot: Slot) {
        let body = self.body(slot);
        if !self.program.index.leavers.has(body.kind) || !body.is_alive() {
            return;
        }
        // A solid doesn't know what stands on it.
        let near = self.state.world.query(body.collider());
        let known = body.contacts.iter().map(|contact| contact.other);
        let others = Vec::from_iter(known.chain(near.iter().map(|&id| self.state.world[id])));
        self.scratch.work += others.len();
        for other in others {
            self.break_contact(slot, other, &mut |play, rule, those| {
                play.enqueue(Job::WindUp(rule), those)
            });
        }
    }

    /// For the end of a level. The points that it has earned go on with the reader.
    pub(super) fn break_all_contacts(&mut self, goes_on: bool, tick: &mut Tick) {
        let scores =
            |rule: &Rule| rule.deeds().any(|it| it.quantity == Some(Quantity::Counter(SCORE)));
        let leavers = self.program.index.leavers;
        let awake =
            self.state.bodies.awake().iter().filter(|&&slot| leavers.has(self.body(slot).kind));
        let pairs =
            awake.flat_map(|&slot| self.body(slot).contacts.iter().map(move |it| (slot, it.other)));
        for (slot, other) in Vec::from_iter(pairs) {
            self.break_contact(slot, other, &mut |play, rule, those| {
                if !(goes_on && scores(&play.program.rules[rule])) {
                    play.take_back_hit(rule, those, false, tick);
                }
            });
        }
    }

    /// Ends a contact that has a rule to take back its hit, and calls `wind_up` for each such rule.
    fn break_contact(
        &mut self,
        slot: Slot,
        other: Slot,
        wind_up: &mut dyn FnMut(&mut Self, usize, Those),
    ) {
        if !self.are_in_contact(slot, other) {
            return;
        }
        let (program, those) = (self.program, [slot, other].map(|it| self.just(it)[0]));
        for &number in &program.index.own_rules[self.body(slot).kind] {
            let takes_back = |action| program.takes_back(action, &[], Some(number));
            if self.is_for_leaving(number, those) && program.rules[number].deeds().any(takes_back) {
                self.forget_contact(slot, other);
                if self.has_left(number, those) {
                    wind_up(self, number, those);
                }
            }
        }
    }

    /// Does what a `leaves` rule takes back. The first of `those` may have had its numbers renewed.
    pub(super) fn take_back_hit(
        &mut self,
        number: usize,
        those: Those,
        is_renewed: bool,
        tick: &mut Tick,
    ) {
        let rule = &self.program.rules[number];
        let mut thread = Thread::new(&rule.actions, Some(number));
        thread.cut_short();
        if let Some((kind, slot)) = those[0].filter(|_| is_renewed) {
            thread.spare(self.program, kind, slot);
        }
        self.scoped(rule.about, those, |play| {
            if play.holds(&rule.condition) {
                play.run_thread(thread, tick);
            }
        });
        self.watch_counters();
    }
}
