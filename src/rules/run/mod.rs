//! Plays a [`Program`]. docs/reference.md gives the order of a tick.

mod actions;
mod alternatives;
mod angles;
mod beams;
mod bodies;
mod body;
mod camera;
mod conditions;
mod contacts;
mod dialogue;
mod dragging;
mod drive;
mod edges;
mod effects;
mod escape;
mod first_values;
mod forgiveness;
mod frames;
mod hits;
mod input;
mod jumps;
mod ladders;
mod levels;
mod links;
mod log;
mod partings;
mod paths;
mod picks;
mod places;
mod population;
mod properties;
mod queue;
mod rebounds;
mod routes;
mod scope;
mod solids;
mod state;
mod steps;
mod teleport;
mod texts;
mod threads;
mod timers;
mod transform;
mod travel;
mod triggers;
mod turning;
mod undo;
mod values;
mod velocity;
mod waits;
mod watches;

pub use angles::{direction, turned};
pub use body::{Body, Origin};
use body::{Slot, TICK};
pub use effects::FLASH_TICKS;
pub use log::{Firing, Log};
pub use state::{Scratch, State};

use super::program::{Actions, Program, SCORE, Template};
use crate::scene::Tick;

/// One tick's hold on a game. All that the runner does is a method of this.
pub struct Play<'a> {
    pub program: &'a Program,
    pub state: &'a mut State,
    pub log: &'a mut Log,
    pub scratch: &'a mut Scratch,
}

impl<'a> Play<'a> {
    /// Makes a new state ready for its first tick. `kept` has each counter's value from the last visit.
    pub fn set_up(&mut self, kept: &[Option<f64>]) {
        // Bodies may take their numbers from counters, and counters theirs from bodies.
        self.start_counters(false, kept);
        let level = self.kept_level(kept);
        self.lay_out(level);
        self.start_counters(true, kept);
        self.forget_changes();
        self.note_conditions(|_| true);
        self.rearm_waves();
        if kept.iter().any(Option::is_some) {
            self.rearm_for_kept(kept);
        }
        self.work_out_texts();
        self.aim_camera();
    }

    pub fn advance(&mut self, tick: &mut Tick) {
        self.scratch.work = 0;
        self.log.tick();
        self.log.has_effects = tick.has_effects();
        if self.state.is_talking() {
            self.listen(tick);
            return self.finish(tick);
        }
        self.state.now = self.state.now.wrapping_add(1);
        self.state.input.read(self.program, tick, self.state.now);
        if self.state.now == 1 {
            self.start(tick);
        }
        let before = self.may_be_a_move().then(|| self.save());
        self.state.dt = TICK * tick.speed * self.state.tempo;
        self.state.time += self.state.dt;
        self.run_partings(tick);
        self.take_input(tick);
        self.run_waits(tick);
        self.run_timers(tick);
        self.align_arrivals();
        self.free_from_solids();
        if !self.state.is_over {
            self.pull_followers(false);
            self.fit_beams(false);
            self.drive(tick);
            self.travel();
            self.pull_followers(true);
            self.fit_beams(true);
            self.find_hits();
            self.take_hits(tick);
            self.finish_moves();
            self.watch_bodies(tick);
        }
        self.remember_move(before);
        self.finish(tick);
    }

    /// Carries out actions from the page's script.
    pub fn obey(&mut self, actions: &Actions, tick: &mut Tick) {
        self.scratch.work = 0;
        self.log.has_effects = tick.has_effects();
        self.unscoped(|play| play.carry_out(actions, None, tick));
        self.finish(tick);
    }

    /// Follows a press of one of the author's `<button>`s.
    pub fn click(&mut self, button: usize, tick: &mut Tick) {
        let Some(button) = self.program.buttons.get(button).filter(|_| !self.state.is_talking())
        else {
            return;
        };
        self.scratch.work = 0;
        let before = self.program.index.has_undo.then(|| self.save());
        self.fire_for_reader(button.rule, scope::NOBODY, tick);
        self.scratch.has_moved &= self.scratch.undos.is_empty();
        self.remember_move(before);
        self.finish(tick);
    }

    fn finish(&mut self, tick: &mut Tick) {
        // Each of these may set off the others.
        loop {
            self.run_queue(tick);
            self.undo(tick);
            self.change_level(tick);
            if !self.go_on_talking(tick) && self.scratch.undos.is_empty() {
                break;
            }
        }
        self.tidy();
        self.forget_changes();
        self.work_out_texts();
        self.scratch.taken.clear();
        self.scratch.toggled.clear();
        self.scratch.routes.forget();
        self.aim_camera();
        self.scratch.cues.drain(..).for_each(|cue| tick.cue(cue));
        tick.set_score_f64(self.state.counters[SCORE].value);
        if let Some(failure) = self.state.failure.take() {
            tick.fail(failure);
        }
    }

    #[inline]
    fn body(&self, slot: Slot) -> &Body {
        &self.state.bodies[slot]
    }

    #[inline]
    fn body_mut(&mut self, slot: Slot) -> &mut Body {
        &mut self.state.bodies[slot]
    }

    fn template(&self, slot: Slot) -> &'a Template {
        &self.program.templates[self.body(slot).template]
    }
}
