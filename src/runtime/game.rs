//! A scene in play: its phase, input, score and events.

use super::recording::{self, Entry, Fingerprint, Recorder, Stride};
use crate::collide::{Rect, Vec2};
use crate::level::Options;
use crate::runtime::command::Command;
use crate::runtime::devices::Devices;
use crate::runtime::state::{Body, Phase, State};
use crate::scene::{
    Button, Effects, Error, Event, Input, Report, Role, Scene, Sound, Sprite, Tick, View, text,
};
use crate::scene::{Kind, Reads, Setup};
use crate::scenes;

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
    pub(crate) report: Report,
    scene: Box<dyn Scene>,
    pub(crate) pilot: Pilot,
    devices: Devices,
    input: Input,
    recorder: Recorder,
    speed: f64,
    options: Options,
    reads: Reads,
    warnings: Vec<Error>,
    spare_seed: u64,
    hit_in_last_tick: bool,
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
        Self::open(kind, options, 0)
    }

    /// `spare_seed` is used if the options have none.
    pub(crate) fn open(
        kind: &'static Kind,
        options: Options,
        spare_seed: u64,
    ) -> Result<Self, Error> {
        let seed = options.seed.map_or(spare_seed, |seed| seed as u64);
        let mut game = Self { spare_seed, ..Self::with_seed(kind, options, seed)? };
        if let Some(factor) = game.options.speed {
            game.apply(Command::Speed { factor });
        }
        Ok(game)
    }

    fn with_seed(kind: &'static Kind, options: Options, seed: u64) -> Result<Self, Error> {
        let mut setup = Setup::new(kind, &options, seed);
        let scene = (kind.open)(&mut setup)?;
        let mut game = Self {
            kind,
            scene,
            pilot: Pilot::Reader,
            devices: Devices::new(),
            input: Input::new(),
            recorder: Recorder::new(),
            speed: 1.0,
            phase: Phase::Waiting,
            report: Report { events: Vec::with_capacity(64), ..Report::default() },
            reads: setup.reads,
            warnings: setup.warnings,
            options,
            spare_seed: seed,
            hit_in_last_tick: false,
        };
        let fingerprint = Fingerprint::of(&game, game.reads);
        game.recorder.begin(kind.name, if game.reads.seed { seed } else { 0 }, fingerprint);
        Ok(game)
    }

    /// Goes back to the start, and waits. Without a `seed` option, the next game differs.
    pub fn reset(&mut self) {
        let switch = self.scene.switch();
        // These options have opened once, and no scene refuses a seed.
        if let Ok(fresh) =
            Self::open(self.kind, self.options.clone(), self.spare_seed.wrapping_add(1))
        {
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

    /// Turns the scene's own switch on or off, such as the swarm's brute force.
    pub fn set_switch(&mut self, on: bool) {
        self.apply(Command::Switch { on });
    }

    /// What happened during the last [`step`](Self::step) or [`run`](Self::run), in order.
    pub fn events(&self) -> &[Event] {
        &self.report.events
    }

    /// The sounds that the last [`step`](Self::step) or [`run`](Self::run) asked for, each once.
    pub fn sounds(&self) -> impl Iterator<Item = Sound> {
        Sound::ALL.iter().copied().filter(|&sound| self.report.sounds & 1 << sound as u32 != 0)
    }

    /// What looks like a mistake in the options, though the game plays.
    pub fn warnings(&self) -> Vec<Error> {
        let mut warnings = self.warnings.clone();
        warnings.extend(self.reads.ignored(&self.options, self.kind.name));
        warnings
    }

    /// The mistake that has stopped the game, if one has. It then counts as lost.
    pub fn failure(&self) -> Option<&Error> {
        self.report.failure.as_ref()
    }

    /// The game since its start, as letters and numerals, for a [`Replay`](crate::Replay) or a
    /// page's `replay` attribute. It stops growing at an hour of ticks or 60,000 characters.
    pub fn recording(&self) -> String {
        self.recorder.text(recording::of_state(self))
    }

    /// A snapshot of the game.
    pub fn state(&self) -> State {
        let (mut sprites, mut counters) = (Vec::new(), Vec::new());
        self.bodies(&mut |name, rect| sprites.push(Body { role: Role::of(name), name, rect }));
        self.scene.counters(&mut |name, value| counters.push((name.into(), value)));
        let world = self.scene.layout().world;
        State {
            scene: self.kind.name,
            tick: self.report.progress.ticks,
            phase: self.phase,
            score: self.report.progress.score,
            hit: self.is_hit(),
            width: world.x,
            height: world.y,
            sprites,
            counters,
            map: self.scene.map().cloned(),
        }
    }

    pub(crate) fn apply(&mut self, command: Command) {
        let is_setting = matches!(command, Command::Switch { .. } | Command::Speed { .. });
        if self.pilot != Pilot::Recording && (is_setting || !self.phase.is_over()) {
            // Before its first tick, a scene has had no chance to ask.
            let reads_hover = self.input.reads_hover.get() || self.report.progress.ticks == 0;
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
            self.recorder.stop(recording::of_state(self));
        }
        let px = |[x, y]: [i32; 2]| Vec2::new(x.into(), y.into());
        match *entry {
            Entry::Tick => self.tick_scene(),
            Entry::Press(button) => self.input.press(button),
            Entry::Release(nth) => self.input.release(nth),
            Entry::ReleaseAll => self.input.release_all(),
            Entry::Down { pointer, at, woke_game } => {
                self.input.pointer_down(pointer, px(at), woke_game);
            }
            Entry::Move { pointer, by } => {
                self.input.pointer_move(pointer, px(by.map(Stride::distance)));
            }
            Entry::Up(pointer) => self.input.pointer_up(pointer),
            Entry::Switch(on) => self.scene.set_switch(on),
            Entry::Speed(factor) => self.speed = factor,
            Entry::SkipPractice => self.scene.skip_practice(),
            Entry::Run(ref actions) => {
                let (scene, mut tick) = self.scene_and_tick();
                scene.run(actions, &mut tick)?;
                self.end_if_decided();
            }
            Entry::Check(_) | Entry::End(_) => {}
        }
        self.recorder.write(entry);
        if self.recorder.is_check_due() {
            self.recorder.write(&Entry::Check((recording::of_state(self) >> 24) as u8));
        }
        Ok(())
    }

    pub(crate) fn forget_events(&mut self) {
        self.report.events.clear();
        self.report.sounds = 0;
    }

    pub(crate) fn start(&mut self) {
        if self.phase == Phase::Waiting {
            self.phase = Phase::Playing;
        }
    }

    pub(crate) fn begin_step(&mut self, buttons: u8) {
        self.start();
        self.apply(Command::HoldOnly { buttons });
    }

    pub(crate) fn tick(&mut self) {
        self.devices.before_tick(self.recorder.length());
        self.devices.due.push(Entry::Tick);
        self.enter_due();
    }

    fn tick_scene(&mut self) {
        let first_event = self.report.events.len();
        self.report.effects.tick();
        let (scene, mut tick) = self.scene_and_tick();
        scene.tick(&mut tick);
        self.input.end_tick();
        self.report.progress.ticks = self.report.progress.ticks.wrapping_add(1);
        let mut hits = self.report.events.iter().skip(first_event).filter_map(|it| it.hit_names());
        self.hit_in_last_tick = hits.any(|[first, _]| first == Role::Player.name());
        self.end_if_decided();
    }

    fn scene_and_tick(&mut self) -> (&mut dyn Scene, Tick<'_>) {
        let tick = Tick {
            input: &self.input,
            speed: self.speed,
            camera: self.scene.layout().camera(0.0).corner(),
            report: &mut self.report,
        };
        (&mut *self.scene, tick)
    }

    fn end_if_decided(&mut self) {
        let Report { progress, events, sounds, failure, .. } = &mut self.report;
        if failure.is_some() {
            self.phase = Phase::Lost;
        } else if let Some(won) = progress.won {
            let (phase, event, sound) = match won {
                true => (Phase::Won, Event::Won(progress.score), Sound::Win),
                false => (Phase::Lost, Event::Lost(progress.score), Sound::Lose),
            };
            self.phase = phase;
            events.push(event);
            *sounds |= 1 << sound as u32;
            self.input.release_all();
            self.devices.forget();
        }
    }

    pub(crate) fn is_hit(&self) -> bool {
        self.scene.is_hit().unwrap_or(self.hit_in_last_tick)
    }

    pub(crate) fn bodies(&self, visit: &mut dyn FnMut(&'static str, Rect)) {
        let sink = &mut |sprite: &Sprite| sprite.role.map_or((), |role| visit(role, sprite.rect));
        self.scene.draw(&mut View { window: None, sink });
    }
}

/// What a replay needs besides.
impl Game {
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        self.recorder.fingerprint
    }

    /// Goes back to the start, for a recording to play. That brings its own speed and switch.
    pub(crate) fn restart(&mut self, seed: u64) {
        if let Ok(fresh) = Self::with_seed(self.kind, self.options.clone(), seed) {
            *self = Self { pilot: Pilot::Recording, spare_seed: self.spare_seed, ..fresh };
        }
    }

    pub(crate) fn take_over(&mut self) {
        self.pilot = Pilot::ReaderAfterRecording;
        self.apply(Command::ReleaseAll);
    }
}

/// What a game with a real clock and a screen needs besides.
impl Game {
    pub(crate) fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn input(&self) -> &Input {
        &self.input
    }

    /// Takes new options without a restart, or hands them back if the scene was built on the old.
    pub(crate) fn adopt(&mut self, options: Options) -> Option<Options> {
        if self.reads.differ(&self.options, &options) {
            return Some(options);
        }
        if options.speed != self.options.speed {
            self.apply(Command::Speed { factor: options.speed.unwrap_or(1.0) });
        }
        self.options = options;
        None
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
            self.apply(Command::ReleaseAll);
            self.tick();
        }
    }

    pub(crate) fn needs_ticks(&self) -> bool {
        let is_idle = self.input.is_idle() && !self.devices.is_moving();
        self.phase == Phase::Playing
            && !(self.scene.is_still() && is_idle && self.report.effects.is_empty())
    }

    /// Lists what shows in `window`, effects too, with ids that don't clash.
    pub(crate) fn draw(&self, window: Option<Rect>, sink: &mut dyn FnMut(&Sprite)) {
        self.report.effects.draw(&mut View { window, sink });
        let sink =
            &mut |sprite: &Sprite| sink(&Sprite { id: sprite.id + Effects::MOST, ..*sprite });
        self.scene.draw(&mut View { window, sink });
    }
}
