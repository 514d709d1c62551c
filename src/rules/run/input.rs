//! What the reader is doing with the game's controls.

use super::body::{Body, masked};
use crate::collide::{Rect, Vec2};
use crate::rules::language::Attribute::Speed;
use crate::rules::program::{Controls, OUTWARD, Program, Template, side_toward};
use crate::scene::{Button, Tick};

/// A held button steps again after this many ticks.
const REPEAT_TICKS: u32 = 12;
/// The sight that stands in for a pointer crosses the stage's longer side in this many ticks.
const SIGHT_TICKS: f64 = 70.0;

#[derive(Clone, Default, PartialEq)]
pub struct Input {
    /// Keys have been moving a sight, in a game that has only the pointer.
    pub shows_sight: bool,
    /// Until this tick, or a new press, what each player holds doesn't steer.
    pub ignored_until: [u32; 2],
    /// The pointer is pressed, or the key that stands in for that.
    pub is_down: bool,
    /// Bits of buttons.
    held: u64,
    pressed: u64,
    released: u64,
    /// On the stage.
    pointer: Vec2,
    camera: Vec2,
    /// Last first.
    taps: Vec<Vec2>,
}

/// The reader's wish for a body that steps.
#[derive(Clone, Copy)]
pub struct Step {
    pub way: Vec2,
    pub is_by_button: bool,
    pub is_fresh: bool,
    /// It has been held for long enough to step again.
    pub repeats: bool,
}

fn bit(button: Button) -> u64 {
    1 << button as u8
}

fn bits_of(player: usize) -> u64 {
    Button::ALL.iter().map(|button| bit(button.for_player(player))).sum()
}

impl Input {
    pub fn new(program: &Program) -> Self {
        Self { pointer: program.stage * 0.5, ..Self::default() }
    }

    pub fn read(&mut self, program: &Program, tick: &Tick, now: u32) {
        let Program { controls, stage, .. } = program;
        let (mut held, mut pressed) = (0, 0);
        for hold in tick.input.holds() {
            held |= bit(hold.button);
            pressed |= if hold.ticks == 0 { bit(hold.button) } else { 0 };
        }
        let keys = pressed;
        let main = controls.main.map_or(0, bit);
        self.taps.clear();
        for pointer in tick.input.pointers().iter().rev() {
            // Where a pointer steers, only a tap is a press.
            let is_steering = controls.steer[0] != Vec2::ZERO;
            if if is_steering { pointer.is_tap() } else { pointer.ticks == 0 } {
                (held, pressed) = (held | main, pressed | main);
            }
            held |= if is_steering { 0 } else { main };
            self.taps.extend((pointer.ticks == 0).then_some(pointer.origin));
        }
        for (player, until) in self.ignored_until.iter_mut().enumerate() {
            if now >= *until || keys & !bits_of(1 - player) != 0 || !self.taps.is_empty() {
                *until = 0;
            }
        }
        self.is_down = !tick.input.pointers().is_empty()
            || controls.aimers().any(|player| held & bit(Button::Action.for_player(player)) != 0);
        (self.released, self.held, self.pressed) = (self.held & !held, held, pressed);
        self.camera = tick.camera;
        if let Some(at) =
            tick.input.pointers().last().map(|pointer| pointer.at).or(tick.input.hover())
        {
            (self.pointer, self.shows_sight) = (at, false);
        } else if let Some(player) = controls.aimers().find(|&player| held & bits_of(player) != 0) {
            let at = self.pointer
                + tick.input.direction_of(player) * (stage.x.max(stage.y) / SIGHT_TICKS);
            let at = Rect::new(at.x, at.y, 0.0, 0.0)
                .clamped(&Rect::new(0.0, 0.0, stage.x, stage.y))
                .corner();
            (self.pointer, self.shows_sight) = (at, true);
            self.taps.extend(self.is_pressed(Button::Action.for_player(player)).then_some(at));
        }
    }

    /// Whether anything has just been pressed.
    pub fn is_fresh(&self) -> bool {
        self.pressed != 0 || self.has_tap()
    }

    pub fn is_busy(&self) -> bool {
        self.held != 0 || self.is_down
    }

    pub fn has_tap(&self) -> bool {
        !self.taps.is_empty()
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held & bit(button) != 0
    }

    pub fn is_pressed(&self, button: Button) -> bool {
        self.pressed & bit(button) != 0
    }

    pub fn is_released(&self, button: Button) -> bool {
        self.released & bit(button) != 0
    }

    /// Where in the world the pointer is, or last was.
    pub fn pointer(&self) -> Vec2 {
        self.pointer + self.camera
    }

    /// This tick's next tap, which the pointer is then at.
    pub fn take_tap(&mut self) -> Option<Vec2> {
        self.pointer = self.taps.pop()?;
        Some(self.pointer())
    }

    /// The way that the reader steers a body on these axes, no longer than 1.
    pub fn wish(&self, body: &Body, template: &Template, controls: &Controls, tick: &Tick) -> Vec2 {
        let Template { steer: axes, player, .. } = *template;
        let pull = match tick.input.pointers().first().filter(|_| controls.pointer_steers()) {
            _ if self.ignored_until[player] != 0 => Vec2::ZERO,
            None => tick.input.direction_of(player),
            // On one axis the body goes to the pointer, as a paddle does.
            Some(pointer) if axes.x != axes.y => {
                (pointer.at + tick.camera - body.centre()) / (body[Speed] * body.dt).max(1e-9)
            }
            Some(_) => tick.steering(body.centre()),
        };
        let pull = masked(pull, axes);
        pull / pull.length().max(1.0)
    }

    /// The step that the reader asks of a body: that of the newest button, or of a pointer.
    pub fn step(
        &self,
        body: &Body,
        template: &Template,
        controls: &Controls,
        tick: &Tick,
    ) -> Option<Step> {
        let Template { steer: axes, player, .. } = *template;
        if self.ignored_until[player] != 0 {
            return None;
        }
        if let Some(hold) = tick
            .input
            .holds()
            .iter()
            .rfind(|hold| hold.button.direction_for(player).dot(axes) != 0.0)
        {
            let (is_fresh, repeats) = (hold.ticks == 0, hold.ticks >= REPEAT_TICKS);
            return Some(Step {
                way: hold.button.direction_for(player),
                is_by_button: true,
                is_fresh,
                repeats,
            });
        }
        let pull = masked(tick.steering(body.centre()), axes);
        let step = Step {
            way: OUTWARD[side_toward(pull)],
            is_by_button: false,
            is_fresh: false,
            repeats: true,
        };
        Some(step).filter(|_| pull != Vec2::ZERO && controls.pointer_steers())
    }
}
