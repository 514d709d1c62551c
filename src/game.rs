//! A scene in play: its phase, input, score and events.

use crate::collide::Rect;
use crate::level::Options;
use crate::scenes::{Kind, Reads, Setup};
use crate::sim::{Button, Effects, Error, Event, Input, Progress, Role, Scene, Sprite, Tick, View};
use crate::state::{Body, Phase, State};

/// The first of the input sources that `step` holds. Keys and gamepads have others.
const STEP_SOURCE: u32 = 1000;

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
    pub(crate) scene: Box<dyn Scene>,
    pub(crate) input: Input,
    pub(crate) phase: Phase,
    pub(crate) progress: Progress,
    pub(crate) events: Vec<Event>,
    options: Options,
    reads: Reads,
    spare_seed: u64,
    effects: Effects,
    hit_in_last_tick: bool,
}

impl Game {
    /// A game that is waiting to start. Without a `seed` option, it is that of seed 0.
    ///
    /// # Errors
    /// If the scene is unknown, or a level or option doesn't suit it.
    pub fn new(options: Options) -> Result<Self, Error> {
        Self::with_spare_seed(options, 0)
    }

    pub(crate) fn with_spare_seed(options: Options, spare_seed: u64) -> Result<Self, Error> {
        let kind = Kind::named(options.scene())?;
        let mut setup = Setup::new(&options, spare_seed);
        let scene = (kind.open)(&mut setup)?;
        Ok(Self {
            kind,
            scene,
            input: Input::new(),
            phase: Phase::Waiting,
            progress: Progress::default(),
            events: Vec::with_capacity(64),
            reads: setup.reads,
            options,
            spare_seed,
            effects: Effects::default(),
            hit_in_last_tick: false,
        })
    }

    /// Goes back to the start, and waits. Without a `seed` option, the next game differs.
    pub fn reset(&mut self) {
        // These options have opened once, and no scene refuses a seed.
        if let Ok(fresh) = Self::with_spare_seed(self.options.clone(), self.spare_seed + 1) {
            *self = fresh;
        }
    }

    /// Starts the game if it is waiting, and runs `ticks` ticks with `held` down, or fewer if it
    /// ends. A button stays down until a step leaves it out, so two steps of one tick are the same
    /// as one of two.
    pub fn step(&mut self, ticks: u32, held: &[Button]) {
        self.events.clear();
        self.begin_step(held.iter().fold(0, |bits, button| bits | button.bit()));
        for _ in 0..ticks {
            if self.phase.is_over() {
                break;
            }
            self.tick();
        }
    }

    /// What happened during the last [`step`](Self::step), in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// A snapshot of the game.
    pub fn state(&self) -> State {
        let mut sprites = Vec::new();
        self.bodies(&mut |role, rect| sprites.push(Body { role, rect }));
        let world = self.scene.layout().world;
        State {
            scene: self.kind.name,
            tick: self.progress.ticks,
            phase: self.phase,
            score: self.progress.score,
            hit: self.is_hit(),
            width: world.x,
            height: world.y,
            sprites,
            map: self.scene.map().cloned(),
        }
    }

    pub(crate) fn begin_step(&mut self, held: u8) {
        if self.phase == Phase::Waiting {
            self.phase = Phase::Playing;
        }
        if !self.phase.is_over() {
            self.input.hold_only(STEP_SOURCE, held);
        }
    }

    pub(crate) fn tick(&mut self) {
        let first_event = self.events.len();
        self.effects.tick();
        self.scene.tick(&mut Tick {
            input: &self.input,
            speed: self.options.speed.unwrap_or(1.0),
            camera: self.scene.layout().camera(0.0).corner(),
            progress: &mut self.progress,
            effects: &mut self.effects,
            events: &mut self.events,
        });
        self.input.end_tick();
        self.progress.ticks = self.progress.ticks.wrapping_add(1);
        self.hit_in_last_tick = self
            .events
            .iter()
            .skip(first_event)
            .any(|event| matches!(event, Event::Hit(Role::Player, _)));
        if let Some(won) = self.progress.won {
            let score = self.progress.score;
            self.phase = if won { Phase::Won } else { Phase::Lost };
            self.events.push(if won { Event::Won(score) } else { Event::Lost(score) });
            self.input.release_all();
        }
    }

    pub(crate) fn is_hit(&self) -> bool {
        self.scene.is_hit().unwrap_or(self.hit_in_last_tick)
    }

    pub(crate) fn bodies(&self, visit: &mut dyn FnMut(Role, Rect)) {
        let sink = &mut |sprite: &Sprite| sprite.role.map_or((), |role| visit(role, sprite.rect));
        self.scene.draw(&mut View { window: None, sink });
    }
}

/// What a game with a real clock and a screen needs besides.
impl Game {
    /// Takes new options without a restart, or hands them back if the scene was built on the old.
    pub(crate) fn adopt(&mut self, options: Options) -> Option<Options> {
        if self.reads.differ(&self.options, &options) {
            return Some(options);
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
        self.input.release_all();
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    pub(crate) fn play_one_tick(&mut self) {
        if !self.phase.is_over() {
            self.phase = Phase::Paused;
            self.input.release_all();
            self.tick();
        }
    }

    pub(crate) fn needs_ticks(&self) -> bool {
        self.phase == Phase::Playing
            && !(self.scene.is_still() && self.input.is_idle() && self.effects.is_empty())
    }

    /// Lists what shows in `window`, effects too, with ids that don't clash.
    pub(crate) fn draw(&self, window: Option<Rect>, sink: &mut dyn FnMut(&Sprite)) {
        self.effects.draw(&mut View { window, sink });
        let sink =
            &mut |sprite: &Sprite| sink(&Sprite { id: sprite.id + Effects::MOST, ..*sprite });
        self.scene.draw(&mut View { window, sink });
    }
}
