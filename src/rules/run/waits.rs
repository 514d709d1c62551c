//! Actions that are waiting: when they go on, and what becomes of a power-up that is cut short.

use super::Play;
use super::actions::Action;
use super::body::Slot;
use super::threads::NEARLY;
use crate::rules::language::Verb;
use crate::rules::program::{Quantity, SCORE};
use crate::scene::{Arg, Tick, text};

pub const MOST_WAITS: usize = 10_000;
/// So many bodies of a waiting list count as one more wait, since each takes memory.
const BODIES_IN_A_WAIT: usize = 32;

impl Play<'_> {
    pub(super) fn run_waits(&mut self, tick: &mut Tick) {
        let Some(last) = self.state.waits.last().map(|wait| wait.1.thread.rule) else { return };
        let weights =
            self.state.waits.iter().map(|wait| 1 + wait.1.slots().count() / BODIES_IN_A_WAIT);
        if weights.sum::<usize>() > MOST_WAITS {
            return self.fail_for_waits(last);
        }
        let time = self.state.time + NEARLY;
        let due = Vec::from_iter(self.state.waits.extract_if(.., |wait| wait.0 <= time));
        for (_, rest) in due {
            self.resume(rest, tick);
        }
        self.run_queue(tick);
    }

    pub(super) fn fail_for_waits(&mut self, rule: Option<usize>) {
        let message = text(
            "too many actions are waiting: the limit is {0}. Wait for less long, or hold this rule back with data-if.",
            "待っている動作が多すぎます。上限は {0} 個です。待ち時間を短くするか、data-if で条件を付けてください。",
        );
        self.fail(rule, message, &[Arg::Count(MOST_WAITS)]);
    }

    /// A change of level drops what is waiting, and every contact. What was to last only as long ends now.
    pub(super) fn wind_up_level(&mut self, tick: &mut Tick) {
        self.break_all_contacts(tick);
        if self.state.waits.is_empty() && self.scratch.queue.is_empty() {
            return;
        }
        for (_, mut rest) in std::mem::take(&mut self.state.waits) {
            rest.thread.cut_short();
            self.resume(rest, tick);
        }
        // Its time has not run out, so `time = 0` must not lose the game.
        self.scratch.queue.clear();
        // But a wave that was waiting to come still must.
        self.rearm_waves();
    }

    /// Does an action of a thread that was cut short, if it takes back one of those that were `done`.
    pub(super) fn wind_up(
        &mut self,
        action: &Action,
        done: &[Action],
        rule: Option<usize>,
        tick: &mut Tick,
    ) {
        // The author may have put the counter back already.
        let is_back = matches!(action.quantity, Some(Quantity::Counter(counter))
            if self.program.start_of(counter) == Some(self.state.counters[counter].value));
        // Points are kept, unless they are about to be won again.
        let is_earned = action.quantity == Some(Quantity::Counter(SCORE))
            && self.scratch.next_level.as_ref().is_none_or(|next| next.level != self.state.level);
        match &action.who {
            _ if action.word == Verb::Emit => {
                for listener in self.program.listeners(&action.signal) {
                    let actions = self.program.rules[listener].actions.iter();
                    for action in
                        actions.take_while(|it| it.span == 0).filter(|it| it.word != Verb::Emit)
                    {
                        self.wind_up(action, done, rule, tick);
                    }
                }
            }
            _ if is_back || is_earned || !self.program.takes_back(action, done, rule) => {}
            // It has not run its course, so a bomb doesn't go off.
            Some(who) if action.word == Verb::Remove => self.each(who, &mut |play, slot| {
                if play.body(slot).is_alive() {
                    play.take_out(slot);
                }
            }),
            _ => drop(self.act(action, rule, tick)),
        }
    }

    /// For a body that has its first numbers again.
    pub(super) fn end_power_ups(&mut self, slot: Slot) {
        let kind = self.body(slot).kind;
        self.scratch.work += self.state.waits.len();
        self.state.waits.iter_mut().for_each(|wait| wait.1.thread.spare(self.program, kind, slot));
    }
}
