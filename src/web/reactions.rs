//! What each of the browser's events does to a game.

use super::hud::Action;
use super::keys::{self, Key};
use super::{Mount, dom, gamepad};
use crate::command::Command;
use crate::sim::{Button, Device};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

/// The first of the gamepad's input sources. Keys have higher ones.
const PAD_SOURCE: u32 = 100;
/// A tap or press this soon after the end was meant for the game, not for "play again".
const END_SCREEN_MS: f64 = 500.0;

#[wasm_bindgen]
impl Mount {
    /// The stage has a new width, in CSS px.
    pub fn resized(&mut self, width: f64) {
        self.stage.width = width;
        self.refresh();
    }

    /// The game has come into the viewport, or left it.
    pub fn shown(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.in_viewport, is_shown) && !is_shown {
            self.interrupt();
        }
    }

    /// The focus has come into the frame, or left it.
    pub fn focused(&mut self, has_focus: bool) {
        // Focus scrolls it into view, and a key may come before the observer has said so.
        self.in_viewport |= has_focus;
        if std::mem::replace(&mut self.focused, has_focus) && !has_focus {
            self.interrupt();
        }
    }

    /// The page's tab has been hidden.
    pub fn hidden(&mut self) {
        self.interrupt();
    }

    /// A key has gone down in the frame.
    pub fn key_down(&mut self, event: &KeyboardEvent) {
        let target = target(event);
        let on_button = Action::of(&target).is_some();
        // Having scrolled past the game, the reader means to scroll on.
        let is_ours = self.in_viewport && (on_button || target == *self.stage.element);
        if !is_ours || !keys::is_plain(event) {
            return;
        }
        match keys::find(event) {
            Some(Key::Button(Button::Action)) if on_button => return,
            Some(Key::Button(_)) if event.repeat() => {}
            Some(Key::Button(button)) => self.press(keys::source(event), button, Device::Keyboard),
            Some(Key::Escape) if self.is_playing() => self.pause(),
            _ => return,
        }
        // A slide show or a book would turn its page.
        event.prevent_default();
        event.stop_propagation();
    }

    /// A key has come up in the frame.
    pub fn key_up(&mut self, event: &KeyboardEvent) {
        self.game.apply(match keys::find(event) {
            // macOS sends no key-up for keys released while Cmd is down.
            Some(Key::Meta) => Command::ReleaseAll,
            _ => Command::Release { source: keys::source(event) },
        });
    }

    /// A pointer has come down on the stage. Returns whether the stage is to take the focus.
    pub fn pointer_down(&mut self, event: &PointerEvent) -> bool {
        let (is_mouse, plays) = (event.pointer_type() == "mouse", self.is_playing());
        self.line.device = if is_mouse { Device::Keyboard } else { Device::Touch };
        // A finger may be about to scroll the page. If it is a tap, a click follows.
        let may_start = is_mouse && !self.game.phase.is_over();
        self.steering = event.button() == 0 && (plays || may_start) && !is_authors_control(event);
        if self.steering {
            if !plays {
                self.play();
            }
            let (id, at) = (event.pointer_id(), self.stage.locate(event));
            // Fails only for a made-up event, which still counts.
            let _ = self.stage.element.set_pointer_capture(id);
            self.game.apply(Command::PointerDown { id, at, woke_game: !plays });
        }
        self.steering
    }

    /// A pointer has moved over the stage, pressed or not.
    pub fn pointer_move(&mut self, event: &PointerEvent) {
        if self.is_playing() {
            let (id, at) = (event.pointer_id(), self.stage.locate(event));
            self.game.apply(Command::PointerMove { id, at });
        }
    }

    /// A pointer has been lifted or lost.
    pub fn pointer_up(&mut self, event: &PointerEvent) {
        self.game.apply(Command::PointerUp { id: event.pointer_id() });
    }

    /// Whether a pointer is down to play, so that a long press or a drag is the game's.
    pub fn is_steered(&self) -> bool {
        !self.game.input().pointers().is_empty()
    }

    /// A click in the frame. Returns whether the stage is to take the focus.
    pub fn click(&mut self, event: &MouseEvent) -> bool {
        let was_playing = self.is_playing();
        match Action::of(&target(event)) {
            Some(Action::Pause) if was_playing => self.game.pause(),
            Some(Action::Pause) => self.resume(),
            Some(Action::Restart) => {
                self.game.reset();
                self.resume();
            }
            Some(Action::Inspect) => self.set_inspecting(!self.inspector.is_open()),
            Some(Action::Slow) => self.inspector.toggle_slow(),
            Some(Action::Tick) => self.game.play_one_tick(),
            Some(Action::Switch) => {
                self.game.set_switch(!self.game.scene().switch().is_some_and(|switch| switch.on));
            }
            None => {
                let on_stage = event.composed_path().includes(&self.stage.element, 0);
                let spent = std::mem::take(&mut self.steering) || self.has_just_ended();
                if was_playing || !on_stage || spent || is_authors_control(event) {
                    return false;
                }
                self.resume();
            }
        }
        self.refresh();
        // Space should reach the game next, not press the button again. A keyboard user who is
        // working the controls stays on them.
        (self.is_playing() && !was_playing) || event.detail() > 0
    }
}

impl Mount {
    pub(super) fn poll_gamepad(&mut self) {
        let buttons = gamepad::read().unwrap_or(0);
        let before = std::mem::replace(&mut self.pad, buttons);
        let (pressed, released) = (buttons & !before, before & !buttons);
        if pressed & gamepad::START != 0 {
            self.line.device = Device::Gamepad;
            return if self.is_playing() { self.pause() } else { self.play() };
        }
        for &button in Button::ALL {
            let source = PAD_SOURCE + button as u32;
            if released & button.bit() != 0 {
                self.game.apply(Command::Release { source });
            } else if pressed & button.bit() != 0 {
                self.press(source, button, Device::Gamepad);
            }
        }
    }

    /// A press starts or resumes the game, and counts. After an end, only `Action` plays again.
    fn press(&mut self, source: u32, button: Button, device: Device) {
        self.line.device = device;
        let was_over = self.game.phase.is_over();
        let starts = !was_over || (button == Button::Action && !self.has_just_ended());
        if !self.is_playing() && starts {
            self.play();
        }
        if !was_over {
            self.game.apply(Command::Press { source, button });
        }
    }

    fn has_just_ended(&self) -> bool {
        dom::now_ms() - self.ended_at_ms < END_SCREEN_MS
    }
}

fn target(event: &Event) -> Element {
    event.target().unwrap_throw().unchecked_into()
}

/// A link or a field inside an author's sprite works as it would anywhere.
fn is_authors_control(event: &Event) -> bool {
    matches!(target(event).closest("a[href],button,input,select,textarea"), Ok(Some(_)))
}
