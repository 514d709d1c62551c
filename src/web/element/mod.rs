//! One game on a page: events go in, and CSS custom properties come out.
//!
//! Every listener, observer and frame request calls one function of the JS shell, which passes its
//! argument to [`Mount::wake`]. So the shell sees a trap wherever it happens, and it fires the
//! page's events only after Rust has returned.

mod dom;
mod gamepad;
mod hud;
mod inspector;
mod keys;
mod level;
mod react;
mod snapshot;
mod sprites;
mod stage;
mod subscriptions;

use crate::command::Command;
use crate::sim::{Button, Clock, Error, Lang};
use crate::{Game, Phase};
use hud::Hud;
use inspector::Inspector;
use js_sys::{Array, Function, Math};
pub use level::{Level, is_map, level_file};
use stage::Stage;
use subscriptions::Subscriptions;
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

/// Ticks stop for this frame once they have taken this long. A heavy game slows down, not the page.
const FRAME_BUDGET_MS: f64 = 8.0;
const SLOW_MOTION: f64 = 0.125;
/// A tap or press this soon after the end was meant for the game, not for "play again".
const END_SCREEN_MS: f64 = 500.0;

/// A game in its frame. Dropping it releases everything that it has asked of the browser.
pub struct Mount {
    game: Game,
    clock: Clock,
    /// `step` has taken over the clock.
    stepped: bool,
    focused: bool,
    in_viewport: bool,
    /// The last pointer came down to play, so its click means nothing more.
    steering: bool,
    /// The gamepad's buttons at the last poll.
    pad: u8,
    ended_at_ms: f64,
    lang: Lang,
    frame: HtmlElement,
    stage: Stage,
    hud: Hud,
    inspector: Inspector,
    subscriptions: Subscriptions,
}

impl Mount {
    /// Starts a game in `frame`, whose first three children become the stage, the bar and the
    /// inspector's panel. `wake` is to pass its argument to [`Self::wake`].
    pub fn new(frame: HtmlElement, wake: Function, level: &Level) -> Result<Self, Error> {
        let game = Game::open(level.kind()?, level.options()?, spare_seed())?;
        let stage = Stage::new(dom::child(&frame, 0));
        let hud = Hud::new(&stage.element, &dom::child(&frame, 1));
        let inspector = Inspector::new(&stage.element, dom::child(&frame, 2));
        let subscriptions = Subscriptions::new(wake, &frame, &stage.element);
        let focused = frame.matches(":focus-within").unwrap_or(false);
        let mut mount = Self {
            game,
            clock: Clock::default(),
            stepped: false,
            focused,
            in_viewport: focused,
            steering: false,
            pad: 0,
            ended_at_ms: f64::NEG_INFINITY,
            lang: Lang::En,
            frame,
            stage,
            hud,
            inspector,
            subscriptions,
        };
        mount.dress(level);
        Ok(mount)
    }

    /// Follows a change of attributes or children. Returns whether the game had to restart.
    pub fn change(&mut self, level: &Level) -> Result<bool, Error> {
        let unadopted = self.game.adopt(level.options()?);
        let restarts = unadopted.is_some();
        if let Some(options) = unadopted {
            self.game = Game::open(level.kind()?, options, spare_seed())?;
            self.stepped = false;
        }
        self.dress(level);
        Ok(restarts)
    }

    fn dress(&mut self, level: &Level) {
        self.lang = level.lang();
        self.stage.cast(level.sprites(), level.scenery());
        self.refresh();
    }

    /// The stage's width and height, in world px.
    pub fn size(&self) -> Array {
        let size = self.game.scene().layout().stage;
        Array::of2(&size.x.into(), &size.y.into())
    }

    /// Starts or resumes, on the real clock.
    pub fn play(&mut self) {
        self.resume();
        self.refresh();
    }

    /// Stops the clock and releases all buttons.
    pub fn pause(&mut self) {
        self.game.pause();
        self.refresh();
    }

    /// Goes back to the start screen.
    pub fn reset(&mut self) {
        self.game.reset();
        self.refresh();
    }

    /// Takes over the clock and runs `ticks` ticks. Each bit of `held` is a [`Button`], in order.
    pub fn step(&mut self, ticks: u32, held: u8) {
        self.stepped = true;
        self.game.begin_step(held);
        self.run(ticks, f64::INFINITY);
        self.refresh();
    }

    /// Opens or closes the inspector.
    pub fn inspect(&mut self, open: bool) {
        self.inspector.set_open(open);
        if !open && self.game.scene().switch().is_some_and(|switch| switch.in_inspector) {
            self.game.apply(Command::Switch { on: false });
        }
        self.refresh();
    }

    /// To be called when the frame has been taken out of the page, which ends focus without an event.
    pub fn detached(&mut self) {
        if std::mem::take(&mut self.focused) {
            self.interrupt();
        }
    }

    /// The element's `state`. `add_sprite(role, x, y, w, h)` is called for each body.
    pub fn state(&self, add_sprite: &Function) -> JsValue {
        snapshot::state(&self.game, add_sprite)
    }

    /// The page's events that are due, as `[name, detail]`.
    pub fn take_events(&mut self) -> Option<Array> {
        let events = &mut self.game.report.events;
        (!events.is_empty()).then(|| events.drain(..).map(snapshot::event).collect())
    }

    fn resume(&mut self) {
        self.stepped = false;
        // Lets go of what `step` was holding.
        self.game.begin_step(0);
        self.game.play();
    }

    fn has_just_ended(&self) -> bool {
        dom::now_ms() - self.ended_at_ms < END_SCREEN_MS
    }

    /// The reader has gone elsewhere.
    fn interrupt(&mut self) {
        if self.stepped {
            self.game.apply(Command::ReleaseAll);
        } else {
            self.game.pause();
        }
        self.refresh();
    }

    /// A press starts or resumes the game, and counts. After an end, only `Action` plays again.
    /// Returns whether the game is to see the press.
    fn wakes_for(&mut self, button: Button) -> bool {
        let was_over = self.game.phase.is_over();
        let starts = !was_over || (button == Button::Action && !self.has_just_ended());
        if self.game.phase != Phase::Playing && starts {
            self.resume();
            self.refresh();
        }
        !was_over
    }

    fn on_frame(&mut self, now_ms: f64) {
        self.subscriptions.frame_came();
        if self.focused {
            self.poll_gamepad();
        }
        if self.is_running() {
            let rate = if self.inspector.is_slow() { SLOW_MOTION } else { 1.0 };
            let due = self.clock.ticks_due(now_ms, rate, self.game.input().has_fresh_press());
            self.run(due, FRAME_BUDGET_MS);
            if self.game.phase.is_over() {
                self.ended_at_ms = now_ms;
            }
            self.refresh();
        }
        self.schedule();
    }

    fn run(&mut self, ticks: u32, budget_ms: f64) {
        let start = dom::now_ms();
        let mut done = 0;
        while done < ticks && !self.game.phase.is_over() && dom::now_ms() - start <= budget_ms {
            self.game.tick();
            done += 1;
        }
        if done > 0 {
            let (latest, usual) =
                ((dom::now_ms() - start) / f64::from(done), &mut self.game.report.progress.tick_ms);
            // Browsers blur their timers, so one reading says little.
            *usual += (latest - *usual) * if *usual == 0.0 { 1.0 } else { 0.05 };
        }
    }

    fn is_running(&self) -> bool {
        !self.stepped && self.game.needs_ticks()
    }

    /// Brings the page up to date with the game.
    fn refresh(&mut self) {
        let running = self.is_running();
        // The inspector's marks are of whole ticks, so the sprites must be too.
        let rewind = if running && !self.inspector.is_open() { self.clock.rewind() } else { 0.0 };
        // First, since it reads styles, and a read after a write would restyle the page twice.
        self.inspector.draw(&self.game, self.lang, self.stage.width);
        self.stage.draw(&self.game, rewind);
        self.hud.draw(&self.frame, &self.game, self.lang, running, self.inspector.is_open());
        self.schedule();
    }

    fn schedule(&mut self) {
        let running = self.is_running();
        if !running {
            self.clock.stop();
        }
        if self.focused || running {
            self.subscriptions.watch_page();
        }
        let polls = || self.focused && self.in_viewport && gamepad::read().is_some();
        self.subscriptions.want_frame(running || polls());
    }
}

/// Every scene's name.
pub fn names_by_file() -> String {
    crate::scenes::ALL.iter().map(|kind| kind.name).collect::<Vec<_>>().join(", ")
}

fn spare_seed() -> u64 {
    (Math::random() * 1e15) as u64
}
