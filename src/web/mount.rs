//! One game on a page: calls go in, and CSS custom properties come out.

use super::dom;
use super::hud::Words;
use super::painted::Painter;
use super::replay::ReplayPlayer;
use super::snapshot::{self, SpriteList};
use super::source::{Parts, Source};
use super::stage::Stage;
use crate::level::Kept;
use crate::runtime::{Clock, Command};
use crate::scene::{Error, Kind, Line};
use crate::{Game, Phase};
use js_sys::{Array, Math};
use wasm_bindgen::prelude::*;

/// Ticks stop for this frame once they have taken this long. A heavy game slows down, not the page.
const FRAME_BUDGET_MS: f64 = 8.0;
const SLOW_MOTION: f64 = 0.125;

/// A game in its frame. It subscribes to nothing: after each call, the shell asks what is due.
#[wasm_bindgen]
pub struct Mount {
    kinds: Vec<&'static Kind>,
    pub(super) game: Game,
    clock: Clock,
    /// What a tick has lately cost in real time, or 0.
    tick_ms: f64,
    /// `step` has taken over the clock.
    stepped: bool,
    pub(super) replay: Option<ReplayPlayer>,
    /// The `replay` and `loop` attributes.
    authors_replay: String,
    loops: bool,
    pub(super) in_viewport: bool,
    pub(super) is_inspecting: bool,
    pub(super) is_slow: bool,
    /// The stage has been drawn since the shell last took the words that go with it.
    pub(super) is_redrawn: bool,
    /// What the shell was last given, unless it has since asked for a refresh.
    pub(super) shown_words: Option<Words>,
    /// Knows the reader's language and device, and is lent to whatever writes words.
    pub(super) line: Line,
    pub(super) stage: Stage,
}

#[wasm_bindgen]
impl Mount {
    /// Follows a change of attributes or children. Returns whether the game had to restart.
    pub fn change(&mut self, source: &Source) -> Result<bool, JsValue> {
        let mut options = source.options()?;
        // The shell makes a new mount for a new map.
        options.keep_map_of(self.game.options());
        options.kept = self.game.readers_kept();
        let has_new_replay =
            std::mem::replace(&mut self.authors_replay, source.replay()) != self.authors_replay;
        let unadopted = if has_new_replay { Some(options) } else { self.game.adopt(options) };
        let restarts = unadopted.is_some();
        if let Some(options) = unadopted {
            self.game = Game::open(find(&self.kinds, source), options.into(), spare_seed())?;
            (self.stepped, self.tick_ms) = (false, 0.0);
            self.open_authors_replay()?;
        }
        self.follow(source);
        Ok(restarts)
    }

    /// Starts or resumes, on the real clock.
    pub fn play(&mut self) {
        match &mut self.replay {
            Some(replay) => replay.set_playing(true, &mut self.game),
            None => self.resume(),
        }
        self.refresh();
    }

    /// Stops the clock and releases all buttons.
    pub fn pause(&mut self) {
        match &mut self.replay {
            Some(replay) => replay.set_playing(false, &mut self.game),
            None => self.game.pause(),
        }
        self.refresh();
    }

    /// The reader has gone elsewhere.
    pub fn interrupt(&mut self) {
        if self.stepped || self.is_replaying() {
            self.game.apply(Command::ReleaseAll);
        } else {
            self.game.pause();
        }
        self.refresh();
    }

    /// Goes back to the start screen, or to the start of the author's recording.
    pub fn reset(&mut self) -> Result<(), JsValue> {
        self.game.reset();
        self.open_authors_replay()?;
        if let Some(replay) = &mut self.replay {
            replay.set_playing(false, &mut self.game);
        }
        self.refresh();
        Ok(())
    }

    /// Takes over the clock and runs `ticks` ticks. Each bit of `held` is a button, in order.
    pub fn step(&mut self, ticks: u32, held: f64) {
        let start_ms = dom::now_ms();
        let played = match &mut self.replay {
            Some(replay) => replay.step(ticks, &mut self.game),
            None => {
                self.stepped = true;
                self.game.begin_step(held as u64);
                self.run_ticks(ticks, f64::INFINITY)
            }
        };
        self.time_ticks(played, start_ms);
        self.draw();
    }

    /// The element's `run`. Returns the refusal, if the text is bad.
    pub fn run(&mut self, actions: &str) -> JsValue {
        let result = self.game.run(actions);
        self.refresh();
        result.err().into()
    }

    /// One animation frame.
    pub fn frame(&mut self, now_ms: f64) {
        if self.is_running() || self.is_seeking() {
            // Ticks in which nothing moves aren't slowed, or a held key would seem dead.
            let is_slow = self.is_slow && !self.game.scene().is_still();
            let rate = if is_slow { SLOW_MOTION } else { 1.0 };
            let due = self.clock.ticks_due(now_ms, rate, self.game.input().has_fresh_press());
            let start_ms = dom::now_ms();
            let played = match &mut self.replay {
                Some(replay) => replay.frame(due, FRAME_BUDGET_MS, self.loops, &mut self.game),
                None => self.run_ticks(due, FRAME_BUDGET_MS),
            };
            self.time_ticks(played, start_ms);
            self.draw();
        } else if self.stage.is_painting() {
            self.refresh();
        }
    }

    /// Draws the game as it is now, and has the shell show its words again.
    pub fn refresh(&mut self) {
        self.shown_words = None;
        self.draw();
    }

    /// Gives the painter that the game has asked for, or says that none will come.
    pub fn paint_with(&mut self, painter: Option<Painter>) {
        self.stage.painted.set_painter(painter);
        self.refresh();
    }

    /// Whether [`Self::frame`] is to be called at the next animation frame.
    pub fn wants_frame(&self) -> bool {
        self.is_running() || self.in_viewport && self.stage.is_painting() || self.is_seeking()
    }

    /// Whether its sounds are to be heard, if the reader has them on.
    pub fn is_audible(&self) -> bool {
        self.in_viewport && self.game.phase != Phase::Paused
    }

    /// The sounds that are due, as `[name, semitones]`. [`Self::take_events`] forgets them.
    pub fn sounds(&self) -> Array {
        self.game.named_sounds().map(pair).collect()
    }

    /// The name of the tune that goes with the game as it is now, or nothing.
    pub fn music(&self) -> String {
        self.game.music().unwrap_or("").into()
    }

    /// The same for effects, if any are due.
    pub fn cues(&self) -> Option<Array> {
        let mut cues = self.game.cues().map(snapshot::cue).peekable();
        cues.peek().is_some().then(|| cues.collect())
    }

    /// The page's events that are due, as `{ name, detail }`. Throws if the game has failed.
    pub fn take_events(&mut self) -> Result<Option<Array>, JsValue> {
        if let Some(failure) = self.game.failure() {
            return Err(failure.clone().into());
        }
        let mut events = self.game.simulation.report.events.iter().peekable();
        let describe = |event| snapshot::event(event, &self.game);
        let due = events.peek().is_some().then(move || events.map(describe).collect());
        self.game.forget_events();
        Ok(due)
    }

    /// The element's `recording`.
    pub fn recording(&self) -> String {
        self.game.recording()
    }

    /// The reader's kept numbers, as `[name, value]`, but for those that have never changed.
    pub fn kept(&self) -> Array {
        self.game.readers_kept().iter().map(pair).collect()
    }

    /// Replaces the reader's kept numbers. Returns whether the game had to restart.
    pub fn set_kept(&mut self, names: Vec<String>, values: Vec<JsValue>) -> bool {
        let mut kept = Kept::default();
        for (name, value) in names.iter().zip(values) {
            kept.set(name, value.as_f64().unwrap_or(f64::NAN));
        }
        let restarts = self.game.adopt_kept(kept);
        self.stepped &= !restarts;
        self.refresh();
        restarts
    }

    /// Whether a recording has the game, so that keys and pointers are not for it.
    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// Shows a recording from its start. Throws a refusal if it doesn't suit the game.
    pub fn show_replay(&mut self, recording: &str) -> Result<(), JsValue> {
        self.replay = Some(ReplayPlayer::open(recording, &mut self.game)?);
        self.refresh();
        Ok(())
    }

    /// Pauses the recording on show, and goes to `tick` in the next frames.
    pub fn seek(&mut self, tick: u32) {
        if let Some(replay) = &mut self.replay {
            replay.seek(tick, &mut self.game);
        }
        self.refresh();
    }

    /// The reader plays on from the recording on show; after its end, from the start.
    pub fn take_over(&mut self) {
        if self.replay.take().is_some() {
            self.game.take_over();
            // The recording may have left on a switch that only the inspector shows.
            self.set_inspecting(self.is_inspecting);
            self.play();
        }
    }

    /// The element's `state`.
    pub fn state(&self, sprites: &SpriteList) -> JsValue {
        snapshot::state(&self.game, sprites)
    }

    /// The stage's width and height, in world px.
    pub fn size(&self) -> JsValue {
        snapshot::size(self.game.scene().layout().stage)
    }

    /// What the author should be told, each in the form of a refusal.
    pub fn warnings(&self) -> Array {
        self.game.warnings().into_iter().map(JsValue::from).collect()
    }
}

impl Mount {
    pub(super) fn new(
        kinds: Vec<&'static Kind>,
        parts: &Parts,
        source: &Source,
    ) -> Result<Self, Error> {
        let (options, stage) = (source.options()?, Stage::new(parts));
        #[cfg(feature = "tiled")]
        let (options, stage) = super::map::add_maps(source, options, stage);
        let game = Game::open(find(&kinds, source), options.into(), spare_seed())?;
        let mut mount = Self {
            kinds,
            game,
            clock: Clock::default(),
            tick_ms: 0.0,
            stepped: false,
            replay: None,
            authors_replay: source.replay(),
            loops: false,
            in_viewport: false,
            is_inspecting: false,
            is_slow: false,
            is_redrawn: false,
            shown_words: None,
            line: Line::default(),
            stage,
        };
        mount.open_authors_replay()?;
        mount.follow(source);
        Ok(mount)
    }

    /// Takes from `source` what changes only how the game is shown.
    fn follow(&mut self, source: &Source) {
        self.line.lang = source.lang();
        self.loops = source.loops();
        self.stage.sprites.set_children(source.children());
        self.stage.painted.forget();
        self.refresh();
    }

    fn draw(&mut self) {
        if !self.is_running() {
            self.clock.stop();
        }
        // The inspector's marks are of whole ticks, so the sprites must be too.
        let is_whole =
            self.is_inspecting || self.replay.as_ref().is_some_and(ReplayPlayer::is_finished);
        self.stage.draw(&self.game, if is_whole { 0.0 } else { self.clock.rewind() });
        self.is_redrawn = true;
    }

    /// Presses a button or makes a choice. A game that is on the real clock starts or resumes for it.
    pub(super) fn pick(&mut self, action: impl FnOnce(&mut Game)) {
        if !(self.stepped || self.is_replaying() || self.game.phase.is_over()) {
            self.game.play();
        }
        action(&mut self.game);
        self.refresh();
    }

    fn resume(&mut self) {
        self.stepped = false;
        // Lets go of what `step` was holding.
        self.game.begin_step(0);
        self.game.play();
    }

    /// Returns how many it ran in the time.
    fn run_ticks(&mut self, ticks: u32, budget_ms: f64) -> u32 {
        let start = dom::now_ms();
        let mut done = 0;
        while done < ticks && !self.game.phase.is_over() && dom::now_ms() - start <= budget_ms {
            self.game.tick();
            done += 1;
        }
        done
    }

    /// Notes that so many `ticks` have been run since `start_ms`.
    fn time_ticks(&mut self, ticks: u32, start_ms: f64) {
        if ticks > 0 {
            let latest = (dom::now_ms() - start_ms) / f64::from(ticks);
            // Browsers blur their timers, so one reading says little.
            self.tick_ms += (latest - self.tick_ms) * if self.tick_ms == 0.0 { 1.0 } else { 0.05 };
        }
        self.game.simulation.report.progress.tick_ms = self.tick_ms;
    }

    pub(super) fn is_running(&self) -> bool {
        match &self.replay {
            Some(replay) => replay.plays && self.in_viewport,
            None => !self.stepped && self.game.needs_ticks(),
        }
    }

    fn is_seeking(&self) -> bool {
        self.replay.as_ref().is_some_and(ReplayPlayer::is_seeking)
    }

    /// Shows the recording in the `replay` attribute, if there is one.
    fn open_authors_replay(&mut self) -> Result<(), Error> {
        self.replay = match self.authors_replay.as_str() {
            "" => None,
            recording => Some(ReplayPlayer::open(recording, &mut self.game)?),
        };
        Ok(())
    }
}

fn find(kinds: &[&'static Kind], source: &Source) -> &'static Kind {
    let name = source.scene();
    kinds.iter().find(|kind| kind.name == name).expect_throw("the shell chose this engine for it")
}

fn spare_seed() -> u64 {
    (Math::random() * 1e9) as u64
}

fn pair((name, value): (&str, f64)) -> Array {
    [JsValue::from(name), value.into()].into_iter().collect()
}
