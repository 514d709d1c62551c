//! What the reader is doing. A press, however short, lasts until a tick has seen it.

use super::Button;
use crate::collide::Vec2;
use std::cell::Cell;

/// A button that is down, or was at some moment since the last tick.
#[derive(Clone, Copy)]
pub struct Hold {
    /// Which one.
    pub button: Button,
    /// Ticks that have seen it so far: 0 for a fresh press.
    pub ticks: u32,
    released: bool,
}

/// A finger or a pressed mouse on the stage, in whole px from the stage's top-left corner.
#[derive(Clone, Copy)]
pub struct Pointer {
    id: usize,
    /// Where it is.
    pub at: Vec2,
    /// Where it came down.
    pub origin: Vec2,
    /// The centre of its thumb stick, which trails it. `None` until it has been dragged.
    pub anchor: Option<Vec2>,
    /// Ticks that have seen it so far: 0 when it has just come down.
    pub ticks: u32,
    /// This is the last tick to see it.
    pub lifted: bool,
    /// It came down to start or resume the game, so it may steer but is no tap.
    pub woke_game: bool,
}

/// A pointer that moves less than this is held, not dragged.
const DRAG_THRESHOLD: f64 = 14.0;
/// The thumb stick's centre stays this close to the thumb, so that turning back is quick.
const STICK_RADIUS: f64 = 32.0;
/// A pointer that is lifted within this many ticks, undragged, is a tap.
const TAP_TICKS: u32 = 12;

impl Pointer {
    /// Whether it has just been lifted, quickly and undragged.
    pub fn is_tap(&self) -> bool {
        self.is_tap_within(TAP_TICKS)
    }

    /// Like [`Self::is_tap`], allowing it to have been down for `ticks`.
    pub fn is_tap_within(&self, ticks: u32) -> bool {
        self.lifted && !self.woke_game && self.anchor.is_none() && self.ticks <= ticks
    }
}

/// What the reader is doing, by keyboard, gamepad, mouse or touch.
#[derive(Clone)]
pub struct Input {
    /// Oldest first.
    holds: Vec<Hold>,
    pointers: Vec<Pointer>,
    hover: Option<Vec2>,
    /// Where the unpressed mouse was last.
    mouse: Vec2,
    /// Only a scene that has asked is told of the mouse, which keeps other recordings short.
    pub(crate) reads_hover: Cell<bool>,
    interrupted: bool,
}

/// Reading, for scenes.
impl Input {
    /// The buttons that are down, oldest first.
    pub fn holds(&self) -> &[Hold] {
        &self.holds
    }

    /// Whether `button` is down.
    pub fn held(&self, button: Button) -> bool {
        self.holds.iter().any(|hold| hold.button == button)
    }

    /// Whether `button` went down since the last tick.
    pub fn pressed(&self, button: Button) -> bool {
        self.holds.iter().any(|hold| hold.button == button && hold.ticks == 0)
    }

    /// -1, 0 or 1 on each axis. Of two opposite buttons, the newer wins.
    pub fn direction(&self) -> Vec2 {
        self.direction_after(0)
    }

    /// Like [`Self::direction`], but an axis is 0 until its button has been down for `ticks`.
    pub fn direction_after(&self, ticks: u32) -> Vec2 {
        self.direction_by(0, ticks)
    }

    /// Like [`Self::direction`], for the first player (0) or the second (1).
    pub fn direction_of(&self, player: usize) -> Vec2 {
        self.direction_by(player, 0)
    }

    fn direction_by(&self, player: usize, ticks: u32) -> Vec2 {
        let mut direction = Vec2::ZERO;
        for hold in &self.holds {
            let way = hold.button.direction_for(player);
            let strength = if hold.ticks >= ticks { 1.0 } else { 0.0 };
            if way.x != 0.0 {
                direction.x = way.x * strength;
            } else if way.y != 0.0 {
                direction.y = way.y * strength;
            }
        }
        direction
    }

    /// The pointers that are down, oldest first.
    pub fn pointers(&self) -> &[Pointer] {
        &self.pointers
    }

    /// Where an unpressed mouse is, if it has moved since the last tick. The mouse is followed from
    /// the first call on.
    pub fn hover(&self) -> Option<Vec2> {
        self.reads_hover.set(true);
        self.hover
    }

    /// Whether the game was paused since the last tick. The mouse may be somewhere else by now.
    pub fn was_interrupted(&self) -> bool {
        self.interrupted
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.holds.is_empty() && self.pointers.is_empty() && self.hover.is_none()
    }

    pub(crate) fn has_fresh_press(&self) -> bool {
        self.holds.iter().any(|hold| hold.ticks == 0)
    }
}

/// Writing, for the game.
impl Input {
    pub(crate) fn new() -> Self {
        Self {
            holds: Vec::with_capacity(16),
            pointers: Vec::new(),
            hover: None,
            mouse: Vec2::ZERO,
            reads_hover: Cell::new(false),
            interrupted: false,
        }
    }

    pub(crate) fn press(&mut self, button: Button) {
        self.holds.push(Hold { button, ticks: 0, released: false });
    }

    /// Releases one of the presses that are held, counted from the oldest.
    pub(crate) fn release(&mut self, nth: usize) {
        if let Some(hold) = self.holds.iter_mut().filter(|hold| !hold.released).nth(nth) {
            hold.released = true;
        }
        self.holds.retain(|hold| !hold.released || hold.ticks == 0);
    }

    pub(crate) fn pointer_down(&mut self, id: usize, at: Vec2, woke_game: bool) {
        self.pointer_up(id);
        self.pointers.push(Pointer {
            id,
            at,
            origin: at,
            anchor: None,
            ticks: 0,
            lifted: false,
            woke_game,
        });
    }

    pub(crate) fn pointer_move(&mut self, id: usize, by: Vec2) {
        let Some(pointer) = self.live_pointer(id) else {
            self.mouse += by;
            self.hover = Some(self.mouse);
            return;
        };
        pointer.at += by;
        let at = pointer.at;
        let pull = at - pointer.anchor.unwrap_or(pointer.origin);
        let length = pull.length();
        if length > STICK_RADIUS {
            pointer.anchor = Some(at - pull * (STICK_RADIUS / length));
        } else if length > DRAG_THRESHOLD {
            pointer.anchor = Some(at - pull);
        }
    }

    pub(crate) fn pointer_up(&mut self, id: usize) {
        if let Some(pointer) = self.live_pointer(id) {
            pointer.lifted = true;
        }
    }

    fn live_pointer(&mut self, id: usize) -> Option<&mut Pointer> {
        self.pointers.iter_mut().find(|pointer| pointer.id == id && !pointer.lifted)
    }

    pub(crate) fn release_all(&mut self) {
        self.holds.clear();
        self.pointers.clear();
        self.mouse = Vec2::ZERO;
        (self.hover, self.interrupted) = (None, true);
    }

    pub(crate) fn end_tick(&mut self) {
        self.holds.retain_mut(|hold| {
            hold.ticks = hold.ticks.saturating_add(1);
            !hold.released
        });
        self.pointers.retain_mut(|pointer| {
            pointer.ticks = pointer.ticks.saturating_add(1);
            !pointer.lifted
        });
        (self.hover, self.interrupted) = (None, false);
    }
}

#[cfg(test)]
mod tests {
    use super::{Button::*, *};

    fn after_a_tick(input: &mut Input) -> (f64, f64) {
        let direction = input.direction();
        input.end_tick();
        (direction.x, direction.y)
    }

    #[test]
    fn releasing_one_key_leaves_the_others_held() {
        let mut input = Input::new();
        input.press(Left);
        input.press(Up);
        input.press(Up);
        assert_eq!(after_a_tick(&mut input), (-1.0, -1.0));
        input.release(2);
        input.release(0);
        assert_eq!(after_a_tick(&mut input), (0.0, -1.0));
    }

    #[test]
    fn the_newer_of_two_opposite_keys_wins_until_it_is_released() {
        let mut input = Input::new();
        input.press(Right);
        input.press(Left);
        assert_eq!(after_a_tick(&mut input), (-1.0, 0.0));
        input.release(1);
        assert_eq!(after_a_tick(&mut input), (1.0, 0.0));
    }

    #[test]
    fn presses_between_two_ticks_are_each_seen_once() {
        let mut input = Input::new();
        for _ in 0..3 {
            input.press(Down);
            input.release(0);
        }
        assert_eq!(input.holds().len(), 3);
        assert_eq!(after_a_tick(&mut input), (0.0, 1.0));
        assert!(input.is_idle());
    }
}
