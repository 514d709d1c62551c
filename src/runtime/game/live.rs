//! What a [`Game`] with a real clock and a screen needs besides.

use super::{Command, Game, Kept, Options, Phase, Pilot};
use crate::collide::Rect;
use crate::scene::{Effects, Input, Progress, Scene, Sprite, View};

impl Game {
    pub(crate) fn scene(&self) -> &dyn Scene {
        &*self.simulation.scene
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.simulation.report.progress
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn input(&self) -> &Input {
        &self.simulation.input
    }

    /// Takes new options without a restart, or hands them back if the scene was built on the old.
    pub(crate) fn adopt(&mut self, options: Options) -> Option<Options> {
        if self.reads.differ(&self.options, &options) {
            return Some(options);
        }
        if options.speed != self.options.speed {
            self.apply(Command::Speed { factor: options.speed.unwrap_or(1.0) });
        }
        self.options = options.into();
        None
    }

    /// Replaces the reader's kept numbers. Returns whether it had to restart, as they were playing with others.
    pub(crate) fn adopt_kept(&mut self, kept: Kept) -> bool {
        let old = self.readers_kept();
        let restarts = self.pilot == Pilot::Reader
            && self.first_kept.iter().any(|(name, _)| old.get(name) != kept.get(name));
        if restarts {
            self.reopen(self.spare_seed, kept);
        } else {
            self.kept = kept;
        }
        restarts
    }

    /// Starts or resumes; after an end, starts again.
    pub(crate) fn play(&mut self) {
        if self.phase.is_over() {
            self.reset();
        }
        self.phase = Phase::Playing;
    }

    pub(crate) fn pause(&mut self) {
        self.apply(Command::ReleaseAll);
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    pub(crate) fn play_one_tick(&mut self) {
        if !self.phase.is_over() {
            self.phase = Phase::Paused;
            self.tick();
        }
    }

    pub(crate) fn needs_ticks(&self) -> bool {
        let is_busy = self.devices.is_moving() || self.progress().ticks < self.busy_until;
        let is_idle = self.input().is_idle() && !is_busy;
        self.phase == Phase::Playing
            && !(self.scene().is_still() && is_idle && self.simulation.report.effects.is_empty())
    }

    /// Lists what shows in `window`, effects too, with ids that don't clash.
    pub(crate) fn draw(&self, window: Option<Rect>, sink: &mut dyn FnMut(&Sprite)) {
        self.simulation.report.effects.draw(&mut View { window, first_id: 0, sink });
        self.scene().draw(&mut View { window, first_id: Effects::MOST, sink });
    }
}
