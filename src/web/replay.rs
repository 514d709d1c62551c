//! A recording on show: playing it by the clock, seeking in it, and handing its game to the reader.
//! The controls, and when it starts by itself, are www/element/replay.js's.

use super::Mount;
use super::dom::{self, object};
use super::mount::FRAME_BUDGET_MS;
use crate::runtime::Playback;
use crate::{Error, Phase};
use wasm_bindgen::prelude::*;

/// A recording is first played unseen for this long, which is enough to check all of most.
const REHEARSAL_MS: f64 = 40.0;
/// A loop stays on its last tick for this many.
const REST_TICKS: u32 = 90;

pub struct Showing {
    playback: Playback,
    /// The tick that it is on its way to, over as many frames as that takes.
    sought: Option<u32>,
    /// The clock moves it, while it is in view.
    plays: bool,
    /// Neither the reader nor a script has told it anything.
    is_untouched: bool,
    rested_ticks: u32,
}

#[wasm_bindgen]
impl Mount {
    /// Whether a recording has the game, so that keys and pointers are not for it.
    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// The element's `recording`.
    pub fn recording(&self) -> String {
        self.game.recording()
    }

    /// Shows a recording from its start. Throws a refusal if it doesn't suit the game.
    pub fn show_replay(&mut self, recording: &str) -> Result<(), JsValue> {
        self.open_replay(recording)?;
        self.refresh();
        Ok(())
    }

    /// Pauses, and goes to `tick` in the next frames.
    pub fn seek(&mut self, tick: u32) {
        self.set_replay_playing(false);
        if let Some(replay) = &mut self.replay {
            (replay.sought, replay.rested_ticks) = (Some(tick), 0);
        }
        self.refresh();
    }

    /// The reader plays on from here; after the end, from the start.
    pub fn take_over(&mut self) {
        if self.replay.take().is_some() {
            self.game.take_over();
            // The recording may have left on a switch that only the inspector shows.
            self.set_inspecting(self.is_inspecting);
            self.play();
        }
    }
}

impl Mount {
    /// The `Status` of www/element/replay.js, if a recording is on show.
    pub(super) fn replay_status(&self) -> JsValue {
        let Some(replay) = &self.replay else { return JsValue::UNDEFINED };
        object(&[
            ("tick", replay.sought.unwrap_or(replay.playback.position()).into()),
            ("ticks", replay.playback.ticks.into()),
            ("plays", replay.plays.into()),
            ("isSeeking", replay.sought.is_some().into()),
            ("isUntouched", replay.is_untouched.into()),
            ("warning", self.game.replay_warning.clone().into()),
        ])
    }

    /// Shows the recording in the `replay` attribute, if there is one.
    pub(super) fn open_authors_replay(&mut self) -> Result<(), Error> {
        self.replay = None;
        match self.authors_replay.clone().as_str() {
            "" => Ok(()),
            recording => self.open_replay(recording),
        }
    }

    fn open_replay(&mut self, recording: &str) -> Result<(), Error> {
        let playback = Playback::open(recording, &mut self.game)?;
        self.replay = Some(Showing {
            playback,
            sought: None,
            plays: false,
            is_untouched: true,
            rested_ticks: 0,
        });
        self.replay_until(u32::MAX, REHEARSAL_MS);
        if let Some(failure) = self.game.failure() {
            return Err(failure.clone());
        }
        self.rewind_replay();
        Ok(())
    }

    fn rewind_replay(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.playback.rewind(&mut self.game);
            replay.rested_ticks = 0;
        }
    }

    /// Returns whether there is a replay to tell. One that has finished plays from its start.
    pub(super) fn set_replay_playing(&mut self, plays: bool) -> bool {
        let Some(replay) = &mut self.replay else { return false };
        (replay.plays, replay.is_untouched, self.stepped) = (plays, false, false);
        if plays && replay.playback.is_finished && replay.sought.is_none() {
            self.rewind_replay();
        }
        if plays || self.game.phase == Phase::Playing {
            self.settle_phase();
        }
        true
    }

    /// Returns whether there is a replay to step.
    pub(super) fn step_replay(&mut self, ticks: u32) -> bool {
        self.set_replay_playing(false);
        let Some(replay) = &mut self.replay else { return false };
        let from = replay.sought.take().unwrap_or(replay.playback.position());
        replay.playback.jump_toward(from, &mut self.game);
        self.stepped = true;
        self.replay_until(from.saturating_add(ticks), f64::INFINITY);
        true
    }

    /// Whether the clock moves a replay now, if there is one.
    pub(super) fn replay_runs(&self) -> Option<bool> {
        self.replay.as_ref().map(|replay| replay.plays && self.in_viewport)
    }

    pub(super) fn replay_rests(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.playback.is_finished)
    }

    pub(super) fn is_seeking(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.sought.is_some())
    }

    /// One animation frame, in which `due` ticks have passed.
    pub(super) fn replay_frame(&mut self, due: u32) {
        let Some(replay) = &mut self.replay else { return };
        if let Some(tick) = replay.sought {
            replay.playback.jump_toward(tick, &mut self.game);
            let has_arrived = self.replay_until(tick, FRAME_BUDGET_MS);
            self.game.forget_events();
            self.replay.iter_mut().for_each(|it| it.sought = (!has_arrived).then_some(tick));
        } else if !replay.playback.is_finished {
            let tick = replay.playback.position() + due;
            self.replay_until(tick, FRAME_BUDGET_MS);
        } else if !self.loops {
            self.set_replay_playing(false);
        } else if replay.rested_ticks < REST_TICKS {
            replay.rested_ticks += due;
        } else {
            self.set_replay_playing(true);
        }
    }

    /// Returns whether it got there in time. A game that drifts from its recording has failed.
    fn replay_until(&mut self, tick: u32, budget_ms: f64) -> bool {
        let Some(Showing { playback, .. }) = &mut self.replay else { return true };
        let (start_ms, from) = (dom::now_ms(), playback.position());
        while !playback.has_reached(tick) && dom::now_ms() - start_ms <= budget_ms {
            if let Err(drift) = playback.advance(&mut self.game) {
                self.game.simulation.report.failure = Some(drift);
            }
            // What a recording did is no news to the page, which may award something for it.
            self.game.simulation.report.events.clear();
        }
        let (has_arrived, played) = (playback.has_reached(tick), playback.position() - from);
        self.time_ticks(played, start_ms);
        self.settle_phase();
        has_arrived
    }

    fn settle_phase(&mut self) {
        let plays = self.stepped || self.replay.as_ref().is_some_and(|replay| replay.plays);
        if !self.game.phase.is_over() {
            self.game.phase = if plays { Phase::Playing } else { Phase::Paused };
        }
    }
}
