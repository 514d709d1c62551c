//! What a replay needs of a [`Game`]: to restart it, to save it, and to go back.

use super::{Command, Error, Fingerprint, Game, Phase, Pilot, Recorder, Simulation, Start};

/// All that a recording changes as it plays.
pub struct Saved(Simulation, Recorder);

impl Game {
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        self.recorder.fingerprint
    }

    /// Goes back to the start, for a recording to play. That brings its own speed and switch.
    pub(crate) fn restart(&mut self, start: &Start) -> Result<(), Error> {
        *self = Self {
            pilot: Pilot::Recording,
            spare_seed: self.spare_seed,
            kept: self.readers_kept(),
            replay_warning: self.replay_warning.take(),
            ..Self::starting(self.kind, self.options.clone(), start)?
        };
        Ok(())
    }

    pub(crate) fn save(&mut self) -> Option<Saved> {
        // The events of a long step are many, and no part of the state.
        let events = std::mem::take(&mut self.simulation.report.events);
        let simulation = self.simulation.fork();
        self.simulation.report.events = events;
        Some(Saved(simulation?, self.recorder.clone()))
    }

    pub(crate) fn restore(&mut self, Saved(simulation, recorder): &Saved) {
        self.simulation = simulation.fork().expect("a fork can be forked");
        self.recorder = recorder.clone();
        self.phase = Phase::Playing;
        self.end_if_decided();
        self.forget_events();
    }

    pub(crate) fn take_over(&mut self) {
        self.pilot = Pilot::ReaderAfterRecording;
        self.apply(Command::ReleaseAll);
    }
}
