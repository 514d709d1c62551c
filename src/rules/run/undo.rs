//! `undo`: going back to the state before the reader's last move.

use super::Play;
use super::bodies::SavedBodies;
use super::body::Slot;
use super::forgiveness::Taps;
use super::state::State;
use crate::collide::{Delta, SavedWorld, Vec2};
use crate::scene::Tick;
use std::iter::zip;
use std::mem::{swap, take};
use std::rc::Rc;

/// The oldest moves are forgotten past this many, or once their states hold this many bodies.
const MOST_MOVES: usize = 1000;
const MOST_PAST_BODIES: usize = 120_000;
/// So many items of a list take about the memory of one body.
const ITEMS_AS_A_BODY: usize = 32;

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
        let last = state.past.back().map(Rc::as_ref);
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
        past.push_back(Rc::new(before));
        let mut bodies: usize = past.iter().map(|it| it.weight).sum();
        while past.len() > MOST_MOVES || bodies > MOST_PAST_BODIES && past.len() > 1 {
            bodies -= past.pop_front().map_or(0, |it| it.weight);
        }
    }

    /// Goes back once for each `undo` of this tick, and then carries out the actions after it.
    pub(super) fn undo(&mut self, tick: &mut Tick) {
        let mut undos = take(&mut self.scratch.undos);
        while !undos.is_empty() && !self.state.is_over {
            if let Some(before) = self.state.past.pop_back() {
                self.go_back(before.restore());
                self.log.mosts.clone_from(&before.mosts);
                undos.iter_mut().for_each(|rest| rest.forget_bodies());
            }
            self.resume(undos.remove(0), tick);
            self.scratch.work += undos.len();
            undos.append(&mut self.scratch.undos);
            self.run_queue(tick);
        }
    }

    fn go_back(&mut self, mut before: State) {
        let now = &mut *self.state;
        // The reader's hands and the count of ticks go on.
        (before.now, before.pages_shown) = (now.now, now.pages_shown);
        for (counter, (paid, now)) in zip(&mut before.counters, zip(&before.fees, &now.fees)) {
            counter.value += now - paid;
        }
        self.scratch.has_changed |= before.fees != now.fees;
        swap(&mut before.fees, &mut now.fees);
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
