//! `undo`: going back to the state before the reader's last move.

use super::Play;
use super::bodies::SavedBodies;
use super::body::Slot;
use super::forgiveness::Taps;
use super::state::State;
use crate::collide::{Delta, SavedWorld, Vec2};
use crate::rules::language::Verb;
use crate::rules::program::Actions;
use crate::scene::Tick;
use std::mem::{swap, take};
use std::rc::Rc;

/// The oldest moves are forgotten past this many, or once their states hold this many bodies.
const MOST_MOVES: usize = 1000;
const MOST_PAST_BODIES: usize = 120_000;
/// So many items of a list take about the memory of one body.
const ITEMS_AS_A_BODY: usize = 32;

/// One of the reader's moves.
#[derive(Clone)]
pub struct Move {
    before: Rc<Past>,
    /// The changes that rules for undoing have made since. They are made again, so that it can cost something.
    fees: Vec<Fee>,
}

/// A rule, one of its lists, and the place of an action in that.
pub type Fee = (usize, Actions, usize);

/// The game before a move. What grows with the level is shared with the move before.
pub struct Past {
    /// It has none of the four that follow.
    rest: State,
    bodies: SavedBodies,
    world: SavedWorld<Slot>,
    members: Vec<Delta<Slot>>,
    timers: Vec<Delta<f64>>,
    /// How long its meters were.
    mosts: Vec<f64>,
    /// Its memory, counted in bodies.
    weight: usize,
}

impl Past {
    fn restore(&self) -> State {
        State {
            bodies: self.bodies.restore(),
            world: self.world.restore(),
            members: self.members.iter().map(Delta::restore).collect(),
            timers: self.timers.iter().map(Delta::restore).collect(),
            ..self.rest.clone()
        }
    }
}

impl Play<'_> {
    pub(super) fn save(&mut self) -> Past {
        let state = &mut *self.state;
        let last = state.past.back().map(|last| &*last.before);
        let (bodies, world) =
            (state.bodies.save(), SavedWorld::of(&mut state.world, last.map(|it| &it.world)));
        let members = Delta::of_each(&state.members, last.map(|it| &it.members));
        let timers = Delta::of_each(&state.timers, last.map(|it| &it.timers));
        let items = members.iter().map(|it| it.weight).chain(timers.iter().map(|it| it.weight));
        let weight = bodies.weight(last.map(|it| &it.bodies))
            + (world.weight() + items.sum::<usize>()) / ITEMS_AS_A_BODY;
        let large = (
            take(&mut state.bodies),
            take(&mut state.world),
            take(&mut state.members),
            take(&mut state.timers),
        );
        let rest = state.snapshot();
        (state.bodies, state.world, state.members, state.timers) = large;
        Past { rest, bodies, world, members, timers, mosts: self.log.mosts.clone(), weight }
    }

    /// Whether this tick is worth a copy of the state.
    pub(super) fn may_be_a_move(&self) -> bool {
        let (state, index) = (&*self.state, &self.program.index);
        let mut players = index.players.iter().flat_map(|kind| &state.members[kind]);
        let may_step = |&slot: &usize| {
            let body = self.body(slot);
            body.is_stepper()
                && body.route.left == Vec2::ZERO
                && (state.input.is_busy() || body.route.taps.first().is_some())
        };
        index.has_undo && (state.input.is_fresh() || players.any(may_step))
    }

    /// Keeps the state from `before`, if the reader has made a move since.
    pub(super) fn remember_move(&mut self, before: Option<Past>) {
        self.scratch.has_tried = false;
        let has_moved = take(&mut self.scratch.has_moved);
        let Some(before) = before.filter(|_| has_moved) else { return };
        let past = &mut self.state.past;
        past.push_back(Move { before: Rc::new(before), fees: Vec::new() });
        let mut bodies: usize = past.iter().map(|it| it.before.weight).sum();
        while past.len() > MOST_MOVES || bodies > MOST_PAST_BODIES && past.len() > 1 {
            bodies -= past.pop_front().map_or(0, |it| it.before.weight);
        }
    }

    /// Goes back once for each `undo` of this tick, and then carries out the actions after it.
    pub(super) fn undo(&mut self, tick: &mut Tick) {
        let mut undos = take(&mut self.scratch.undos);
        let is_any = !undos.is_empty();
        while !undos.is_empty() && !self.state.is_over {
            if let Some(Move { before, mut fees }) = self.state.past.pop_back() {
                self.go_back(before.restore());
                self.log.mosts.clone_from(&before.mosts);
                undos.iter_mut().for_each(|rest| rest.forget_bodies());
                fees.append(&mut self.scratch.fees);
                self.pay_again(&fees, tick);
                self.scratch.fees = fees;
            }
            self.resume(undos.remove(0), tick);
            self.scratch.work += undos.len();
            undos.append(&mut self.scratch.undos);
            self.run_queue(tick);
        }
        // One whose `undo` comes after a wait, or came before, has its cost too.
        let is_due = |fee: &Fee| is_any || self.program.rules[fee.0].is_for_undoing();
        let fees = self.scratch.fees.drain(..).filter(is_due);
        if let Some(last) = self.state.past.back_mut() {
            last.fees.extend(fees);
        }
    }

    /// Notes an action that has run, if it changes a counter or a player in a rule for undoing.
    pub(super) fn note_fee(&mut self, rule: usize, actions: &Actions, place: usize) {
        let (action, players) = (&actions[place], self.program.index.players);
        if self.program.rules[rule].undoes
            && action.word == Verb::Change
            && action.subject().is_none_or(|who| who.kinds.meets(players))
            && !self.program.refunds_a_step(action)
        {
            self.scratch.fees.push((rule, actions.clone(), place));
        }
    }

    fn pay_again(&mut self, fees: &[Fee], tick: &mut Tick) {
        let cues = self.scratch.cues.len();
        for (rule, actions, place) in fees {
            self.unscoped(|play| play.act(&actions[*place], Some(*rule), tick));
        }
        self.scratch.cues.truncate(cues);
    }

    fn go_back(&mut self, mut before: State) {
        let now = &mut *self.state;
        // The reader's hands and the count of ticks go on.
        (before.now, before.pages_shown) = (now.now, now.pages_shown);
        swap(&mut before.input, &mut now.input);
        swap(&mut before.past, &mut now.past);
        swap(&mut before.talks, &mut now.talks);
        for &rule in &self.program.index.inputs {
            swap(&mut before.timers[rule], &mut now.timers[rule]);
        }
        before.bodies.change_all(&|body| {
            (body.route.taps, body.motion, body.was_teleported) =
                (Taps::default(), Vec2::ZERO, true);
        });
        before.grab = None;
        *now = before;
        self.scratch.next_level = None;
        self.scratch.work += 20 * self.state.bodies.bulk();
        self.forget_bodies();
        // The copy may be from between a rule that put a body in a solid, and its coming out.
        self.place_all();
    }
}
