//! Going through a list of actions: loops, signals, and stopping partway to go on later.

use super::Play;
use super::body::Slot;
use super::scope::Saved;
use super::values::Moment;
use crate::rules::language::Verb;
use crate::rules::language::measures::COUNT;
use crate::rules::program::{Actions, KindId, Kinds, Phrase, Program, Who, sole_role};
use crate::scene::{Arg, Tick, text};
use std::mem::take;
use std::rc::Rc;

/// Signals run within each other, on the stack.
const MOST_SIGNALS: usize = 200;
/// Sixty ticks of 1/60 s don't add up exactly.
pub const NEARLY: f64 = 1e-6;

/// How far a list of actions has got.
#[derive(Clone, PartialEq)]
pub struct Thread {
    /// `None` for the actions of `run()`.
    pub rule: Option<usize>,
    pub actions: Actions,
    pub next: usize,
    /// The last is the innermost.
    loops: Vec<Loop>,
    /// The last brackets to end had no round, so an `else` after them has one.
    has_skipped: bool,
    /// The bodies that the last `if` to end was not true of, though it was of others.
    left_out: Vec<Slot>,
    /// The places of actions to come, each with a body that it is not to change.
    pub spared: Vec<(usize, Slot)>,
    /// How many actions had run when the level changed.
    cut_at: Option<usize>,
}

impl Thread {
    /// `rule` is `None` for the actions of `run()`.
    pub fn new(actions: &Actions, rule: Option<usize>) -> Self {
        Self {
            rule,
            actions: actions.clone(),
            next: 0,
            loops: Vec::new(),
            has_skipped: false,
            left_out: Vec::new(),
            spared: Vec::new(),
            cut_at: None,
        }
    }

    /// A body has its first numbers again, so `player.speed / 2` has nothing to take back.
    pub fn spare(&mut self, program: &Program, kind: KindId, slot: Slot) {
        for (place, action) in self.actions.iter().enumerate().skip(self.next) {
            if action.word == Verb::Change
                && action.subject().is_some_and(|who| who.kinds.has(kind))
                && program.takes_back(action, &self.actions[..self.next], self.rule)
                && !self.spared.contains(&(place, slot))
            {
                self.spared.push((place, slot));
            }
        }
    }

    /// From now on it only takes back what it has done, and each loop ends with its round.
    pub fn cut_short(&mut self) {
        self.cut_at = Some(self.next);
        self.loops.iter_mut().for_each(|each| each.count = each.rounds);
    }
}

/// Actions in brackets. Those of an `if` or an `else` have one round or none.
#[derive(Clone, PartialEq)]
struct Loop {
    /// The place of the action before the brackets.
    head: usize,
    /// Those that have begun, and all.
    rounds: usize,
    count: usize,
    /// For `for each`, the body of each round. For `if`, those that are left for its `else`.
    bodies: Vec<Slot>,
    has_turn: bool,
    outer_index: usize,
    /// How many actions had run before it.
    makings: usize,
    /// How many bindings there were before its condition added some. A pause forgets this.
    bindings: Option<usize>,
}

/// A thread that goes on later, about the same bodies.
#[derive(Clone, PartialEq)]
pub struct Paused {
    pub thread: Thread,
    pub scope: Saved,
}

impl Paused {
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.scope
            .slots()
            .chain(self.thread.loops.iter().flat_map(|each| each.bodies.iter().copied()))
    }

    pub fn is_done(&self) -> bool {
        self.thread.loops.is_empty() && self.thread.next == self.thread.actions.len()
    }

    /// For when the bodies have been replaced. A `for each` ends with the round that it is in.
    pub fn forget_bodies(&mut self) {
        self.scope.forget_bodies();
        for each in self.thread.loops.iter_mut().filter(|each| !each.bodies.is_empty()) {
            (each.count, each.bodies, each.has_turn) = (each.rounds, Vec::new(), false);
        }
    }
}

impl Play<'_> {
    pub(super) fn carry_out(&mut self, actions: &Actions, rule: Option<usize>, tick: &mut Tick) {
        self.run_thread(Thread::new(actions, rule), tick);
    }

    pub(super) fn resume(&mut self, Paused { thread, scope }: Paused, tick: &mut Tick) {
        self.rescoped(&scope, |play| play.run_thread(thread, tick));
        self.watch_counters();
    }

    pub(super) fn run_thread(&mut self, mut thread: Thread, tick: &mut Tick) {
        let (actions, rule) = (thread.actions.clone(), thread.rule);
        let (outer, turns) = (self.scratch.scope.frame, self.scratch.scope.turns.len());
        let outer_rule = std::mem::replace(&mut self.scratch.rule, rule);
        let is_else =
            rule.is_some_and(|it| Rc::ptr_eq(&self.program.rules[it].otherwise, &actions));
        let was_else = std::mem::replace(&mut self.scratch.is_else, is_else);
        let (surplus, dead) = (self.surplus(rule), self.state.dead.len());
        loop {
            self.scratch.work += 1;
            let at_an_end = |each: &Loop| thread.next > each.head + actions[each.head].span;
            let is_at_an_end = thread.loops.last().is_some_and(at_an_end);
            if !is_at_an_end && thread.next == actions.len() || self.is_runaway(rule) {
                break;
            }
            if is_at_an_end {
                self.next_round(&mut thread);
                continue;
            }
            let action = &actions[thread.next];
            thread.next += 1;
            let spared = thread.spared.extract_if(.., |spared| spared.0 + 1 == thread.next);
            self.scratch.spared.clear();
            self.scratch.spared.extend(spared.map(|spared| spared.1));
            if let Some(done) =
                thread.cut_at.filter(|_| !matches!(action.word, Verb::If | Verb::Else))
            {
                self.wind_up(action, &actions[..done], rule, tick);
                thread.next += action.span;
                continue;
            }
            self.scratch.has_acted |=
                !action.is_cosmetic(self.program.reads_frames) && action.span == 0;
            match action.word {
                Verb::Repeat | Verb::Each | Verb::If | Verb::Else => {
                    self.aside_if(action.is_effect(), |play| play.begin_loop(action, &mut thread))
                }
                Verb::Wait | Verb::Say | Verb::Undo => {
                    self.pause(action, thread, dead);
                    break;
                }
                _ => drop(self.act(action, rule, tick)),
            }
            rule.into_iter().for_each(|rule| self.note_fee(rule, &actions, thread.next - 1));
        }
        self.scratch.spared.clear();
        if let Some((rule, before)) = rule.zip(surplus)
            && self.surplus(Some(rule)).is_some_and(|now| now < before)
        {
            self.rearm(rule);
        }
        let scope = &mut self.scratch.scope;
        scope.turns.truncate(turns);
        (scope.frame.pinned, scope.frame.index) =
            (outer.pinned.min(scope.turns.len()), outer.index);
        (self.scratch.rule, self.scratch.is_else) = (outer_rule, was_else);
    }

    fn begin_loop(&mut self, action: &Phrase<Verb>, thread: &mut Thread) {
        let mut bodies = action.who.as_ref().map_or(Vec::new(), |who| self.in_order(who));
        let count = action.numbers.first().and_then(|it| self.number(&it.expr, true, Moment::Now));
        if count.is_some_and(|count| count > COUNT.most) {
            let message = text(
                "it repeats too often: the limit is {0} rounds. Keep the number down with min().",
                "くりかえしが多すぎます。上限は {0} 回です。min() で回数をおさえてください。",
            );
            self.fail(thread.rule, message, &[Arg::Count(COUNT.most as usize)]);
        }
        let bindings = Some(self.scratch.scope.bindings());
        let count = match action.word {
            Verb::If => {
                let role = else_role(&thread.actions, thread.next + action.span);
                let holds;
                (holds, bodies) = self.holds_but_for(&action.tests, role);
                usize::from(holds)
            }
            Verb::Else => {
                let (role, others) =
                    (else_role(&thread.actions, thread.next - 1), take(&mut thread.left_out));
                usize::from(
                    thread.has_skipped || role.is_some_and(|role| self.narrow(role, &others)),
                )
            }
            _ => count.map_or(bodies.len(), |count| (count + NEARLY) as usize),
        };
        let (head, outer_index) = (thread.next - 1, self.scratch.scope.frame.index);
        thread.loops.push(Loop {
            head,
            rounds: 0,
            count,
            bodies,
            has_turn: false,
            outer_index,
            makings: self.scratch.scope.frame.makings,
            bindings,
        });
        thread.next += action.span;
    }

    /// From the end of the innermost loop, goes back to its start or out of it.
    fn next_round(&mut self, thread: &mut Thread) {
        let Some(each) = thread.loops.last_mut() else { return };
        if take(&mut each.has_turn) {
            self.scratch.scope.turns.pop();
        }
        let head = &thread.actions[each.head];
        let mut index = each.rounds;
        each.rounds += 1;
        match (&head.who, each.bodies.get(index)) {
            _ if index >= each.count => {
                each.bindings.into_iter().for_each(|count| self.scratch.scope.unbind(count));
                (index, thread.has_skipped) = (each.outer_index, each.count == 0);
                thread.left_out =
                    if head.word == Verb::If { take(&mut each.bodies) } else { Vec::new() };
                if each.count > 1 {
                    self.scratch.scope.join_makings(each.makings);
                }
                thread.loops.pop();
            }
            _ if matches!(head.word, Verb::If | Verb::Else) => {
                (index, thread.next) = (each.outer_index, each.head + 1)
            }
            // An earlier round has done away with it.
            (Some(who), Some(&slot))
                if !self.body(slot).is_alive() || !who.kinds.has(self.body(slot).kind) => {}
            (Some(who), Some(&slot)) => {
                let scope = &mut self.scratch.scope;
                let maker = scope.maker_beside(who, slot);
                maker.into_iter().for_each(|maker| scope.bind_one(maker));
                self.begin_turn(who, slot);
                (each.has_turn, thread.next) = (true, each.head + 1);
            }
            _ => thread.next = each.head + 1,
        }
        let scope = &mut self.scratch.scope;
        (scope.frame.pinned, scope.frame.index) = (scope.turns.len(), index);
    }

    /// So many bodies were `dead` before the thread last went on.
    fn pause(&mut self, action: &Phrase<Verb>, mut thread: Thread, dead: usize) {
        thread.loops.iter_mut().for_each(|each| each.bindings = None);
        let seconds = action.numbers.first().and_then(|seconds| self.evaluate(seconds));
        self.scratch.work += 40 + thread.loops.iter().map(|each| each.bodies.len()).sum::<usize>();
        let (mut spawns, mut resets) = (Kinds::default(), Kinds::default());
        for action in &thread.actions[..thread.next] {
            if matches!(action.word, Verb::Spawn | Verb::Shoot) {
                spawns.add_all(action.kinds);
            }
        }
        for action in thread.actions[thread.next..].iter().filter(|it| it.word == Verb::Reset) {
            action.who.iter().for_each(|who| resets.add_all(who.kinds));
        }
        let rest = Paused { thread, scope: self.save_scope(spawns, resets, dead) };
        match action.word {
            Verb::Say => self.say(rest),
            Verb::Undo => self.scratch.undos.push(rest),
            _ if rest.is_done() => {}
            _ => self.state.waits.push((self.state.time + seconds.unwrap_or(0.0), rest)),
        }
    }

    /// Runs the rules for a signal, in the present scope.
    pub(super) fn signal(&mut self, name: &str, rule: Option<usize>, tick: &mut Tick) {
        self.scratch.signals += 1;
        if self.scratch.signals > MOST_SIGNALS {
            let message = text(
                "signals set each other off more than {0} deep. Hold one back with data-if, or put a wait before its emit.",
                "シグナルの連鎖が {0} 段を超えました。data-if で条件を付けるか、emit の前に wait を入れてください。",
            );
            self.fail(rule, message, &[Arg::Count(MOST_SIGNALS)]);
        }
        for listener in self.program.listeners(name) {
            self.run_rule(listener, tick);
        }
        self.scratch.signals -= 1;
    }
}

/// The one role that the `else` at this place is about, if there is such an `else`.
fn else_role(actions: &[Phrase<Verb>], place: usize) -> Option<&Who> {
    let head = actions.get(place).filter(|head| head.word == Verb::Else)?;
    sole_role(&actions[place + 1..][..head.span])
}
