//! `undo`: going back to the state before the reader's last move.

use super::Play;
use super::forgiveness::Taps;
use super::state::State;
use crate::collide::Vec2;
use crate::scene::Tick;
use std::mem::{swap, take};
use std::rc::Rc;

/// The oldest moves are forgotten past this many, or once their states hold this many bodies.
const MOST_MOVES: usize = 1000;
const MOST_PAST_BODIES: usize = 100_000;

impl Play<'_> {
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
    pub(super) fn remember_move(&mut self, before: Option<State>) {
        self.scratch.has_tried = false;
        let has_moved = take(&mut self.scratch.has_moved);
        let Some(before) = before.filter(|_| has_moved) else { return };
        let past = &mut self.state.past;
        past.push_back(Rc::new(before));
        let mut bodies: usize = past.iter().map(|state| state.bodies.len()).sum();
        while past.len() > MOST_MOVES || bodies > MOST_PAST_BODIES {
            bodies -= past.pop_front().map_or(0, |state| state.bodies.len());
        }
    }

    /// Goes back once for each `undo` of this tick, and then carries out the actions after it.
    pub(super) fn undo(&mut self, tick: &mut Tick) {
        let mut undos = take(&mut self.scratch.undos);
        while !undos.is_empty() && !self.state.is_over {
            if let Some(before) = self.state.past.pop_back() {
                self.go_back(Rc::unwrap_or_clone(before));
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
        swap(&mut before.input, &mut now.input);
        swap(&mut before.past, &mut now.past);
        swap(&mut before.talks, &mut now.talks);
        for &rule in &self.program.index.inputs {
            swap(&mut before.timers[rule], &mut now.timers[rule]);
        }
        for body in &mut before.bodies {
            (body.route.taps, body.motion, body.was_teleported) =
                (Taps::default(), Vec2::ZERO, true);
        }
        before.grab = None;
        *now = before;
        self.scratch.next_level = None;
        self.scratch.work += 20 * self.state.bodies.len();
        self.forget_bodies();
        // The copy may be from between a rule that put a body in a solid, and its coming out.
        self.scratch.placed.extend(self.state.living().map(|(slot, _)| slot));
    }
}
