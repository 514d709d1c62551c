//! Plays a [`Program`]. docs/reference.md gives the order of a tick.

mod actions;
mod body;
mod conditions;
mod contacts;
mod drive;
mod edges;
mod escape;
mod forgiveness;
mod hits;
mod input;
mod log;
mod paths;
mod places;
mod population;
mod queue;
mod scope;
mod solids;
mod state;
mod steps;
mod teleport;
mod timers;
mod travel;
mod triggers;
mod values;
mod velocity;
mod watches;

use body::Slot;
pub use body::{Body, Origin, degrees};
pub use log::{Firing, Log};
pub use state::{Scratch, State};

use super::language::Verb;
use super::program::{Phrase, Program, SCORE, Template};
use crate::scene::Tick;

/// One tick's hold on a game. All that the runner does is a method of this.
pub struct Play<'a> {
    pub program: &'a Program,
    pub state: &'a mut State,
    pub log: &'a mut Log,
    pub scratch: &'a mut Scratch,
}

impl<'a> Play<'a> {
    /// Makes a new state ready for its first tick.
    pub fn set_up(&mut self) {
        // Bodies may take their numbers from counters, and counters theirs from bodies.
        self.start_counters(false);
        self.lay_out(0);
        self.start_counters(true);
        self.forget_changes();
        self.note_conditions(|_| true);
        for watch in self.program.index.watches.iter().filter(|watch| watch.makes_waves) {
            self.state.matches[watch.rules[0]].clear();
        }
    }

    pub fn advance(&mut self, tick: &mut Tick) {
        (self.state.now, self.scratch.work) = (self.state.now.wrapping_add(1), 0);
        self.state.input.read(self.program, tick, self.state.now);
        self.log.tick();
        if self.state.now == 1 {
            self.start(tick);
        }
        self.take_input(tick);
        self.run_timers(tick);
        self.free_from_solids();
        if !self.state.is_over {
            self.drive(tick);
            self.travel();
            self.find_hits();
            self.take_hits(tick);
            self.finish_moves();
            self.watch_bodies(tick);
        }
        self.finish(tick);
    }

    /// Carries out actions from the page's script.
    pub fn obey(&mut self, actions: &[Phrase<Verb>], tick: &mut Tick) {
        self.scratch.work = 0;
        self.carry_out(actions, None, tick);
        self.finish(tick);
    }

    fn finish(&mut self, tick: &mut Tick) {
        self.run_queue(tick);
        self.change_level(tick);
        self.tidy();
        self.forget_changes();
        self.scratch.taken.clear();
        self.state.focus = self.state.followed(self.program).map_or(self.state.focus, Body::centre);
        tick.set_score_f64(self.state.counters[SCORE].value);
        if let Some(failure) = self.state.failure.take() {
            tick.fail(failure);
        }
    }

    fn body(&self, slot: Slot) -> &Body {
        &self.state.bodies[slot]
    }

    fn body_mut(&mut self, slot: Slot) -> &mut Body {
        &mut self.state.bodies[slot]
    }

    fn template(&self, slot: Slot) -> &'a Template {
        &self.program.templates[self.body(slot).template]
    }
}
