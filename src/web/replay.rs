//! A recording on show: playing it by the clock, and seeking in it over as many frames as that takes.
//! The controls, and when it starts by itself, are www/element/replay.js's.

use super::dom::{self, object};
use crate::runtime::{Game, Phase, Playback};
use crate::scene::Error;
use wasm_bindgen::prelude::*;

/// A recording is first played unseen for this long, which is enough to check all of most.
const REHEARSAL_MS: f64 = 40.0;
/// A loop stays on its last tick for this many.
const REST_TICKS: u32 = 90;

pub struct ReplayPlayer {
    playback: Playback,
    /// The tick that it is on its way to.
    sought: Option<u32>,
    /// The clock moves it, while it is in view.
    pub plays: bool,
    /// Neither the reader nor a script has told it anything.
    is_untouched: bool,
    rested_ticks: u32,
}

impl ReplayPlayer {
    /// Puts `game` at the recording's start.
    pub fn open(recording: &str, game: &mut Game) -> Result<Self, Error> {
        let playback = Playback::open(recording, game)?;
        let mut player =
            Self { playback, sought: None, plays: false, is_untouched: true, rested_ticks: 0 };
        player.play_until(u32::MAX, REHEARSAL_MS, game);
        if let Some(failure) = game.failure() {
            return Err(failure.clone());
        }
        player.playback.rewind(game);
        Ok(player)
    }

    /// The `Status` of www/element/replay.js.
    pub fn status(&self, game: &Game) -> JsValue {
        object(&[
            ("tick", self.destination().into()),
            ("ticks", self.playback.ticks.into()),
            ("plays", self.plays.into()),
            ("isSeeking", self.is_seeking().into()),
            ("isUntouched", self.is_untouched.into()),
            ("warning", game.replay_warning.clone().into()),
        ])
    }

    pub fn is_finished(&self) -> bool {
        self.playback.is_finished
    }

    pub fn is_seeking(&self) -> bool {
        self.sought.is_some()
    }

    /// One that has finished plays from its start.
    pub fn set_playing(&mut self, plays: bool, game: &mut Game) {
        (self.plays, self.is_untouched, self.rested_ticks) = (plays, false, 0);
        if plays && self.is_finished() && !self.is_seeking() {
            self.playback.rewind(game);
        }
        if plays || game.phase == Phase::Playing {
            set_phase(game, plays);
        }
    }

    /// Pauses, and goes to `tick` in the next frames.
    pub fn seek(&mut self, tick: u32, game: &mut Game) {
        self.set_playing(false, game);
        self.sought = Some(tick);
    }

    /// Stops following the clock, and plays `ticks` more at once. Returns how many it ran.
    pub fn step(&mut self, ticks: u32, game: &mut Game) -> u32 {
        self.set_playing(false, game);
        let from = self.destination();
        self.sought = None;
        self.playback.jump_toward(from, game);
        let played = self.play_until(from.saturating_add(ticks), f64::INFINITY, game);
        set_phase(game, true);
        played
    }

    /// One animation frame, in which `due` ticks have passed. Returns how many it ran.
    pub fn frame(&mut self, due: u32, budget_ms: f64, loops: bool, game: &mut Game) -> u32 {
        if let Some(tick) = self.sought {
            self.playback.jump_toward(tick, game);
            let played = self.play_until(tick, budget_ms, game);
            // A seek is silent.
            game.forget_events();
            self.sought.take_if(|_| self.playback.has_reached(tick));
            return played;
        }
        if !self.is_finished() {
            return self.play_until(self.playback.position() + due, budget_ms, game);
        }
        self.rested_ticks += due;
        if !loops || self.rested_ticks > REST_TICKS {
            self.set_playing(loops, game);
        }
        0
    }

    fn destination(&self) -> u32 {
        self.sought.unwrap_or(self.playback.position())
    }

    /// Returns how many ticks it ran in the time. A game that drifts from its recording has failed.
    fn play_until(&mut self, tick: u32, budget_ms: f64, game: &mut Game) -> u32 {
        let (deadline, from) = (dom::now_ms() + budget_ms, self.playback.position());
        while !self.playback.has_reached(tick) && dom::now_ms() <= deadline {
            if let Err(drift) = self.playback.advance(game) {
                game.simulation.report.failure = Some(drift);
            }
            // What a recording did is no news to the page, which may award something for it.
            game.simulation.report.events.clear();
        }
        set_phase(game, self.plays);
        self.playback.position() - from
    }
}

fn set_phase(game: &mut Game, plays: bool) {
    if !game.phase.is_over() {
        game.phase = if plays { Phase::Playing } else { Phase::Paused };
    }
}
