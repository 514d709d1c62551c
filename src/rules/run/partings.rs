//! `A leaves B`. Where the two don't part, but one is removed, or the level ends,
//! the rule only takes back what their hit did.

use super::Play;
use super::body::Slot;
use super::queue::Job;
use super::scope::Those;
use super::threads::Thread;
use crate::rules::language::Trigger;
use crate::scene::Tick;

/// What has broken a contact. All but the level have happened to the first of its bodies.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Level,
    /// It was removed, or turned into another kind.
    Gone,
    Reset,
}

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
    pub(super) fn break_contacts(&mut self, slot: Slot, ending: Ending) {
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
                play.enqueue(Job::Parting(rule, ending), those)
            });
        }
    }

    /// For the end of a level.
    pub(super) fn break_all_contacts(&mut self, tick: &mut Tick) {
        let leavers = self.program.index.leavers;
        let awake =
            self.state.bodies.awake().iter().filter(|&&slot| leavers.has(self.body(slot).kind));
        let pairs =
            awake.flat_map(|&slot| self.body(slot).contacts.iter().map(move |it| (slot, it.other)));
        for (slot, other) in Vec::from_iter(pairs) {
            self.break_contact(slot, other, &mut |play, rule, those| {
                play.run_parting(rule, those, Ending::Level, tick)
            });
        }
    }

    /// Ends a contact that has a rule to take back its hit, and calls `run` for each such rule.
    fn break_contact(
        &mut self,
        slot: Slot,
        other: Slot,
        run: &mut dyn FnMut(&mut Self, usize, Those),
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
                    run(self, number, those);
                }
            }
        }
    }

    /// Runs a `leaves` rule for a broken contact. A body that has its first numbers again keeps them.
    pub(super) fn run_parting(
        &mut self,
        number: usize,
        those: Those,
        ending: Ending,
        tick: &mut Tick,
    ) {
        let rule = &self.program.rules[number];
        let mut thread = Thread::new(&rule.actions, Some(number));
        if ending != Ending::Reset {
            thread.cut_short();
        }
        if let Some((kind, slot)) = those[0].filter(|_| ending != Ending::Level) {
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
