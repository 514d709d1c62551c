//! A simulation with its devices, its recorder and its phase.

mod live;
mod replaying;

pub use replaying::Saved;

use super::command::Command;
use super::devices::Devices;
use super::entry::{Entry, MOST_PLACES};
use super::recording::{Fingerprint, Header, Recorder};
use super::simulation::Simulation;
use super::state::{Body, Phase, State};
use crate::collide::Vec2;
use crate::level::{Kept, Options};
use crate::scene::{
    Button, Cue, Dialogue, Error, Event, Kind, PushButton, Reads, Role, Setup, Sound, Start,
    intern, text,
};
use crate::scenes;
use std::cell::OnceCell;
use std::rc::Rc;

/// Even a still game runs so many ticks after a click, so that a replay shows each click in turn.
const TICKS_AFTER_CLICK: u32 = 45;

/// Who has played a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Pilot {
    Reader,
    /// Commands are ignored.
    Recording,
    ReaderAfterRecording,
}

/// One game, with no browser. The same options and steps give the same state, bit for bit, on
/// every platform.
///
/// ```
/// use taco_game::{Button, Game, Options};
///
/// let mut game = Game::new(Options::new("box"))?;
/// game.step(30, &[Button::Right]);
/// assert!(game.state().hit);
/// # Ok::<(), taco_game::Error>(())
/// ```
pub struct Game {
    pub(crate) kind: &'static Kind,
    pub(crate) phase: Phase,
    pub(crate) pilot: Pilot,
    pub(crate) simulation: Simulation,
    devices: Devices,
    recorder: Recorder,
    options: Rc<Options>,
    reads: Reads,
    warnings: Vec<Error>,
    /// The game has drifted from the recording that it plays.
    pub(crate) replay_warning: Option<Error>,
    spare_seed: u64,
    /// The reader's kept numbers as the game began. A replay plays with others.
    kept: Kept,
    /// The scene's own, as it began.
    first_kept: Kept,
    /// It needs ticks until it has run so many.
    busy_until: u32,
    /// The simulation's events, once a program has asked for them.
    events: OnceCell<Vec<Event>>,
}

impl Game {
    /// A built-in game that is waiting to start. Without a `seed` option, it is that of seed 0.
    ///
    /// # Errors
    /// If the scene is unknown, or a level or option doesn't suit it.
    pub fn new(options: Options) -> Result<Self, Error> {
        Self::of(Kind::find(scenes::ALL, options.scene())?, options)
    }

    /// Like [`Self::new`], for any kind of game, whatever scene the options name.
    ///
    /// # Errors
    /// If a level or option doesn't suit it.
    pub fn of(kind: &'static Kind, options: Options) -> Result<Self, Error> {
        options.check()?;
        Self::open(kind, options.into(), 0)
    }

    /// `spare_seed` is used if the options have none.
    pub(crate) fn open(
        kind: &'static Kind,
        options: Rc<Options>,
        spare_seed: u64,
    ) -> Result<Self, Error> {
        let kept = options.kept.clone();
        Self::open_with(kind, options, spare_seed, kept)
    }

    fn open_with(
        kind: &'static Kind,
        options: Rc<Options>,
        spare_seed: u64,
        kept: Kept,
    ) -> Result<Self, Error> {
        let seed = options.seed.map_or(spare_seed, |seed| seed as u64);
        let start = Start { seed, exact: options.exact, kept };
        let mut game = Self { spare_seed, ..Self::starting(kind, options, &start)? };
        if let Some(factor) = game.options.speed {
            game.apply(Command::Speed { factor });
        }
        Ok(game)
    }

    fn starting(kind: &'static Kind, options: Rc<Options>, start: &Start) -> Result<Self, Error> {
        let mut setup = Setup::new(kind.stage, &options, start);
        let simulation = Simulation::new((kind.open)(&mut setup)?);
        let Setup { reads, taken, warnings, essence, .. } = setup;
        // A recording holds nothing that the scene has no use for.
        let used = Start {
            seed: if reads.seed { start.seed } else { 0 },
            exact: reads.exact && start.exact,
            kept: taken,
        };
        let children = essence.as_ref().unwrap_or(&options.children);
        let fingerprint = Fingerprint::of(&simulation, &options, children, reads);
        let header = Header::new(kind.name, used, fingerprint);
        let mut first_kept = Kept::default();
        simulation.scene.kept(&mut |name, value| first_kept.set(name, value));
        Ok(Self {
            kind,
            phase: Phase::Waiting,
            pilot: Pilot::Reader,
            simulation,
            devices: Devices::new(),
            recorder: Recorder::new(&header),
            options,
            reads,
            warnings,
            replay_warning: None,
            spare_seed: start.seed,
            kept: start.kept.clone(),
            first_kept,
            busy_until: 0,
            events: OnceCell::new(),
        })
    }

    /// A copy that plays on by itself from here, with the same recording so far. `None` if the scene
    /// can't be [forked](crate::scene::Scene::fork).
    pub fn fork(&self) -> Option<Self> {
        Some(Self {
            simulation: self.simulation.fork()?,
            devices: self.devices.clone(),
            recorder: self.recorder.clone(),
            options: self.options.clone(),
            warnings: self.warnings.clone(),
            replay_warning: self.replay_warning.clone(),
            kept: self.kept.clone(),
            first_kept: self.first_kept.clone(),
            events: OnceCell::new(),
            ..*self
        })
    }

    /// Goes back to the start, and waits. Without a `seed` option, the next game differs. The
    /// [kept](Self::kept) numbers stay as they are, unless a recording has played in this game.
    pub fn reset(&mut self) {
        self.reopen(self.spare_seed.wrapping_add(1), self.readers_kept());
    }

    fn reopen(&mut self, spare_seed: u64, kept: Kept) {
        let switch = self.scene().switch();
        // These options have opened once, and no scene refuses a seed.
        if let Ok(fresh) = Self::open_with(self.kind, self.options.clone(), spare_seed, kept) {
            *self = fresh;
        }
        if switch.is_some_and(|switch| switch.on) {
            self.set_switch(true);
        }
    }

    /// Starts the game if it is waiting, and runs `ticks` ticks with `held` down, or fewer if it
    /// ends. A button stays down until a step leaves it out, so two steps of one tick are the same
    /// as one of two.
    pub fn step(&mut self, ticks: u32, held: &[Button]) {
        self.forget_events();
        self.begin_step(held.iter().fold(0, |bits, button| bits | button.bit()));
        for _ in 0..ticks {
            if self.phase.is_over() {
                break;
            }
            self.tick();
        }
    }

    /// Puts a finger on the stage, drags it there if it is down already, or with `None` lifts it.
    /// `at` is in px from the stage's top-left corner. The next [`step`](Self::step) sees it.
    pub fn point(&mut self, at: Option<Vec2>) {
        self.start();
        self.apply(self.devices.pointing(at));
    }

    /// Taps the stage, in px from its top-left corner. The next [`step`](Self::step) sees it.
    pub fn tap(&mut self, at: Vec2) {
        [None, Some(at), None].into_iter().for_each(|at| self.point(at));
    }

    /// In a `custom` game, carries out a `data-then` text, such as `"score + 5"`. After the end it
    /// does nothing.
    ///
    /// # Errors
    /// If the text means nothing to the scene.
    pub fn run(&mut self, actions: &str) -> Result<(), Error> {
        self.forget_events();
        if self.pilot == Pilot::Recording {
            let message = text(
                "run() can't change a replay. Remove replay first.",
                "リプレイ中は run() を使えません。先に replay を外してください。",
            );
            return Err(Error::new(message, &[]));
        }
        if self.phase.is_over() {
            return Ok(());
        }
        self.enter(&Entry::Run(actions.into()))
    }

    /// The author's `<button>`s, in the page's order.
    pub fn push_buttons(&self) -> Vec<PushButton> {
        self.scene().push_buttons()
    }

    /// Presses one of the [push buttons](Self::push_buttons), at once. A game that has not begun starts,
    /// and runs its first tick before the press. After the end, or in a replay, it does nothing.
    pub fn click(&mut self, button: usize) {
        self.pick(button, Entry::Click);
    }

    /// The page of dialogue that is waiting for the reader, if any.
    pub fn dialogue(&self) -> Option<Dialogue> {
        self.scene().dialogue()
    }

    /// Like [`Self::click`], for one of that page's choices.
    pub fn choose(&mut self, choice: usize) {
        self.pick(choice, Entry::Choose);
    }

    fn pick(&mut self, place: usize, entry: fn(usize) -> Entry) {
        self.forget_events();
        if self.pilot == Pilot::Recording || self.phase.is_over() || place >= MOST_PLACES {
            return;
        }
        self.start();
        if self.progress().ticks == 0 {
            self.tick();
        }
        if !self.phase.is_over() {
            // Only a text can be refused.
            let _ = self.enter(&entry(place));
            self.busy_until = self.progress().ticks.saturating_add(TICKS_AFTER_CLICK);
        }
    }

    /// The name and value of each number to keep until the next visit, for [`Options::kept`].
    pub fn kept(&self) -> Vec<(String, f64)> {
        let mut kept = Vec::new();
        self.scene().kept(&mut |name, value| kept.push((name.into(), value)));
        kept
    }

    /// What the reader's next game begins from. What a recording has earned is not theirs, and
    /// a number that is still the author's own is left out, so that the author can change it.
    pub(crate) fn readers_kept(&self) -> Kept {
        let mut kept = self.kept.clone();
        if self.pilot == Pilot::Reader {
            self.scene().kept(&mut |name, value| {
                if kept.get(name).is_some() || self.first_kept.get(name) != Some(value) {
                    kept.set(name, value);
                }
            });
        }
        kept
    }

    /// Turns the scene's own switch on or off, such as the swarm's brute force.
    pub fn set_switch(&mut self, on: bool) {
        self.apply(Command::Switch { on });
    }

    /// What happened during the last [`step`](Self::step) or [`run`](Self::run), in order.
    pub fn events(&self) -> &[Event] {
        let (log, score) = (&self.simulation.report.events, self.progress().score);
        self.events.get_or_init(|| log.iter().map(|event| event.to_event(score)).collect())
    }

    /// The sounds that the last [`step`](Self::step) or [`run`](Self::run) asked for, each once.
    pub fn sounds(&self) -> impl Iterator<Item = Sound> {
        Sound::ALL
            .iter()
            .copied()
            .filter(|sound| self.named_sounds().any(|cue| cue.0 == sound.name()))
    }

    /// The same by name, with the author's own among them, each with its pitch in semitones.
    pub fn named_sounds(&self) -> impl Iterator<Item = (&str, f64)> {
        let report = &self.simulation.report;
        let plain = Sound::ALL.iter().filter(|&&sound| report.sounds & 1 << sound as u32 != 0);
        plain.map(|sound| (sound.name(), 0.0)).chain(report.named_sounds.iter().copied())
    }

    /// The tune that is playing, or paused. There is none before the start or after the end.
    pub fn music(&self) -> Option<&str> {
        self.scene().music().filter(|_| matches!(self.phase, Phase::Playing | Phase::Paused))
    }

    /// The effects that the last [`step`](Self::step) or [`run`](Self::run) asked for: the last 32 at most,
    /// and none from more than half a second ago.
    pub fn cues(&self) -> impl Iterator<Item = Cue> {
        self.simulation.report.cues.due(self.progress().ticks)
    }

    /// What looks like a mistake in the options, though the game plays. In a [`Replay`](crate::Replay)
    /// of an earlier version's recording, also that the game has come to differ from it.
    pub fn warnings(&self) -> Vec<Error> {
        let mut warnings = self.warnings.clone();
        warnings.extend(self.reads.ignored(&self.options, self.kind.name));
        warnings.extend(self.replay_warning.clone());
        warnings
    }

    /// The mistake that has stopped the game, if one has. It then counts as lost.
    pub fn failure(&self) -> Option<&Error> {
        self.simulation.report.failure.as_ref()
    }

    /// The game since its start, as letters and numerals, for a [`Replay`](crate::Replay) or a
    /// page's `replay` attribute. It stops growing at an hour of ticks or 60,000 characters.
    pub fn recording(&self) -> String {
        self.recorder.text(self.simulation.checksum())
    }

    /// A snapshot of the game.
    pub fn state(&self) -> State {
        let (mut sprites, mut counters) = (Vec::new(), Vec::new());
        self.scene().bodies(&mut |name, rect| {
            // Bodies of a kind mostly come together.
            let like = sprites.last().filter(|last: &&Body| last.name == name);
            let (role, name) =
                like.map_or_else(|| (Role::of(name), intern(name)), |it| (it.role, it.name));
            sprites.push(Body { role, name, rect });
        });
        self.scene().counters(&mut |name, value| counters.push((name.into(), value)));
        let world = self.scene().layout().world;
        State {
            scene: self.kind.name,
            tick: self.progress().ticks,
            phase: self.phase,
            score: self.progress().score,
            score_f64: self.progress().score_f64,
            hit: self.simulation.is_hit(),
            width: world.x,
            height: world.y,
            sprites,
            counters,
            map: self.scene().map().cloned(),
        }
    }

    pub(crate) fn apply(&mut self, command: Command) {
        let is_setting = matches!(command, Command::Switch { .. } | Command::Speed { .. });
        if self.pilot != Pilot::Recording && (is_setting || !self.phase.is_over()) {
            // Before its first tick, a scene has had no chance to ask.
            let reads_hover = self.input().reads_hover.get() || self.progress().ticks == 0;
            self.devices.report(command, reads_hover);
            self.enter_due();
        }
    }

    fn enter_due(&mut self) {
        let mut due = std::mem::take(&mut self.devices.due);
        // Only a text can be refused, and devices have none.
        due.drain(..).for_each(|entry| drop(self.enter(&entry)));
        self.devices.due = due;
    }

    /// The one way in which a game changes, so that its recording misses nothing.
    pub(crate) fn enter(&mut self, entry: &Entry) -> Result<(), Error> {
        if self.recorder.must_stop_before(entry) {
            self.recorder.stop(self.simulation.checksum());
        }
        self.simulation.report.has_effects = self.options.effects;
        self.simulation.enter(entry)?;
        self.end_if_decided();
        self.recorder.write(entry);
        if self.recorder.is_check_due() {
            self.recorder.write(&Entry::Check((self.simulation.checksum() >> 24) as u8));
        }
        Ok(())
    }

    pub(crate) fn forget_events(&mut self) {
        self.simulation.report.events.clear();
        self.simulation.report.sounds = 0;
        self.simulation.report.named_sounds.clear();
        self.simulation.report.cues.clear();
        self.events.take();
    }

    pub(crate) fn start(&mut self) {
        if self.phase == Phase::Waiting {
            self.phase = Phase::Playing;
        }
    }

    pub(crate) fn begin_step(&mut self, buttons: u64) {
        self.start();
        self.apply(Command::HoldOnly { buttons });
    }

    pub(crate) fn tick(&mut self) {
        self.devices.before_tick();
        self.devices.due.push(Entry::Tick);
        self.enter_due();
    }

    fn end_if_decided(&mut self) {
        if let Some(won) = self.simulation.outcome() {
            self.phase = if won { Phase::Won } else { Phase::Lost };
            self.devices.forget();
        }
    }
}
