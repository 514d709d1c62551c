//! The controls that follow from a game, and what the reader is doing with them.

use super::body::Body;
use super::drive::masked;
use super::places::side_toward;
use crate::collide::{Rect, Vec2};
use crate::rules::script::{
    Action, Anchor, Deed, Figure, Gait, OUTWARD, Place, Script, Target, Trigger, Way,
};
use crate::scene::{Button, Tick};

/// A held button steps again after this many ticks.
const REPEAT_TICKS: u32 = 12;
/// The sight that stands in for a pointer crosses the stage's longer side in this many ticks.
const SIGHT_TICKS: f64 = 70.0;

#[derive(Default)]
pub struct Controls {
    /// Every button that the game uses, in the order of [`Button::ALL`].
    pub buttons: Vec<Button>,
    /// Those that a touch screen shows.
    pub pad: Vec<Button>,
    /// 1 on each axis that is steered.
    pub steer: Vec2,
    pub jump: Vec<Button>,
    /// The game has rules for taps, or something that goes for the pointer.
    pub uses_pointer: bool,
    /// Keys have been moving a sight, in a game that has only the pointer.
    pub shows_sight: bool,
    /// Bits of buttons.
    held: u8,
    pressed: u8,
    released: u8,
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
    pub is_fresh: bool,
    /// It has been held for long enough to step again.
    pub repeats: bool,
}

fn bit(button: Button) -> u8 {
    1 << button as u8
}

impl Controls {
    pub fn of(script: &Script) -> Self {
        let mut controls = Self { pointer: script.stage * 0.5, ..Self::default() };
        let (mut used, mut jump) = (0, 0);
        for design in &script.designs {
            let Vec2 { x, y } = controls.steer;
            controls.steer = Vec2::new(x.max(design.steer.x), y.max(design.steer.y));
            if design.has(Figure::Jump) {
                jump |= design.jump_buttons.iter().fold(0, |bits, &button| bits | bit(button));
            }
            controls.uses_pointer |= design.moves.iter().any(|own| {
                matches!(own.gait, Gait::Chase(Target::Pointer) | Gait::Flee(Target::Pointer))
            });
        }
        for rule in &script.rules {
            if let Trigger::Press(button) | Trigger::Release(button) | Trigger::Hold(button, _) =
                rule.trigger
            {
                used |= bit(button);
            }
            controls.uses_pointer |=
                matches!(rule.trigger, Trigger::Tap) || rule.actions.iter().any(is_at_pointer);
        }
        for &button in Button::ALL {
            let is_steering = button.direction().dot(controls.steer) != 0.0;
            if is_steering || (used | jump) & bit(button) != 0 {
                controls.buttons.push(button);
            }
            if jump & bit(button) != 0 {
                controls.jump.push(button);
            }
        }
        // One button for jumping is enough.
        let is_spare = |button| {
            button == Button::Up
                && controls.steer.y == 0.0
                && used & bit(button) == 0
                && jump & !used & bit(Button::Action) != 0
        };
        controls.pad =
            controls.buttons.iter().copied().filter(|&button| !is_spare(button)).collect();
        controls
    }

    /// The button that pressing the stage stands for: `action`, or the only one.
    pub fn main_button(&self) -> Option<Button> {
        match self.buttons[..] {
            _ if self.uses_pointer => None,
            [.., Button::Action] => Some(Button::Action),
            [only] => Some(only),
            _ => None,
        }
    }

    /// Whether keys stand in for the pointer.
    pub fn has_sight(&self) -> bool {
        self.uses_pointer && self.buttons.is_empty()
    }

    pub fn read(&mut self, tick: &Tick, stage: Vec2) {
        let (mut held, mut pressed) = (0, 0);
        for hold in tick.input.holds() {
            held |= bit(hold.button);
            pressed |= if hold.ticks == 0 { bit(hold.button) } else { 0 };
        }
        let main = self.main_button().map_or(0, bit);
        self.taps.clear();
        for pointer in tick.input.pointers().iter().rev() {
            // Where a pointer steers, only a tap is a press.
            let is_steering = self.steer != Vec2::ZERO;
            if if is_steering { pointer.is_tap() } else { pointer.ticks == 0 } {
                (held, pressed) = (held | main, pressed | main);
            }
            held |= if is_steering { 0 } else { main };
            self.taps.extend((pointer.ticks == 0).then_some(pointer.origin));
        }
        (self.released, self.held, self.pressed) = (self.held & !held, held, pressed);
        self.camera = tick.camera;
        if let Some(at) =
            tick.input.pointers().last().map(|pointer| pointer.at).or(tick.input.hover())
        {
            (self.pointer, self.shows_sight) = (at, false);
        } else if self.has_sight() && held != 0 {
            let by = tick.input.direction() * (stage.x.max(stage.y) / SIGHT_TICKS);
            let at = self.pointer + by;
            let at = Rect::new(at.x, at.y, 0.0, 0.0)
                .clamped(&Rect::new(0.0, 0.0, stage.x, stage.y))
                .corner();
            (self.pointer, self.shows_sight) = (at, true);
            self.taps.extend(self.is_pressed(Button::Action).then_some(at));
        }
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

    /// The way that the reader steers a body, no longer than 1.
    pub fn wish(&self, body: &Body, tick: &Tick) -> Vec2 {
        let axes = body.design.steer;
        let pull = match tick.input.pointers().first().filter(|_| !self.uses_pointer) {
            None => tick.input.direction(),
            // On one axis the body goes to the pointer, as a paddle does.
            Some(pointer) if axes.x != axes.y => {
                (pointer.at + tick.camera - body.centre()) / (body.speed * body.dt).max(1e-9)
            }
            Some(_) => tick.steering(body.centre()),
        };
        let pull = masked(pull, axes);
        pull / pull.length().max(1.0)
    }

    /// The step that the reader asks of a body: that of the newest button, or of a pointer.
    pub fn step(&self, body: &Body, tick: &Tick) -> Option<Step> {
        let axes = body.design.steer;
        let is_steering = |button: Button| button.direction().dot(axes) != 0.0;
        if let Some(hold) = tick.input.holds().iter().rfind(|hold| is_steering(hold.button)) {
            let (is_fresh, repeats) = (hold.ticks == 0, hold.ticks >= REPEAT_TICKS);
            return Some(Step { way: hold.button.direction(), is_fresh, repeats });
        }
        let pull = masked(tick.steering(body.centre()), axes);
        let step = Step { way: OUTWARD[side_toward(pull)], is_fresh: false, repeats: true };
        Some(step).filter(|_| pull != Vec2::ZERO && !self.uses_pointer)
    }
}

fn is_at_pointer(action: &Action) -> bool {
    matches!(
        action,
        Action::Spawn { place: Place { anchor: Anchor::Pointer, .. }, .. }
            | Action::Spawn { way: Some(Way::At(Target::Pointer)), .. }
            | Action::Each(_, Deed::Aim(Way::At(Target::Pointer)))
            | Action::Each(_, Deed::Move(Place { anchor: Anchor::Pointer, .. }))
    )
}
