//! What each of the browser's events does to a game.

use super::hud::Action;
use super::keys::{self, Key};
use super::{Mount, dom, gamepad};
use crate::runtime::Command;
use crate::scene::{Button, Device};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

/// The first of the gamepad's input sources. Keys have higher ones.
const PAD_SOURCE: u32 = 100;
/// The first of those of the buttons on the screen.
const THUMB_SOURCE: u32 = 200;
/// A tap or press this soon after the end was meant for the game, not for "play again".
const END_SCREEN_MS: f64 = 500.0;
/// Fingers go on tapping after the end. Off the prompt, a tap counts only after a rest this long.
const FINGERS_REST_MS: f64 = 1500.0;
const PROMPT: &str = ".card > span:last-of-type";
/// A link or a field inside an author's sprite works as it would anywhere.
const CONTROLS: &str = "a[href],button,input,select,textarea";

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
        let on_button = target.has_attribute(Action::ATTRIBUTE);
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

    /// A pointer has come down in the frame. Returns whether the stage is to take the focus.
    pub fn pointer_down(&mut self, event: &PointerEvent) -> bool {
        let (is_mouse, plays) = (event.pointer_type() == "mouse", self.is_playing());
        self.line.device = if is_mouse { Device::Keyboard } else { Device::Touch };
        if plays && is_within(event, ".pad") {
            return self.thumb_down(event);
        }
        let is_over = self.game.phase.is_over();
        if is_over && !is_mouse && !is_within(event, PROMPT) {
            let now_ms = dom::now_ms();
            self.steering = now_ms - self.ended_at_ms.max(self.touched_at_ms) < FINGERS_REST_MS;
            self.touched_at_ms = now_ms;
            return false;
        }
        let steers = match is_mouse {
            true => !is_over && self.is_on_stage(event),
            // Unless it is playing, a finger may be about to scroll the page. A tap ends in a click.
            false => plays && !is_within(event, ".tools,.panel"),
        };
        self.steering = steers && event.button() == 0 && !is_within(event, CONTROLS);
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

    /// A pointer has moved anywhere in the page, pressed or not.
    pub fn pointer_move(&mut self, event: &PointerEvent) {
        if self.stage.thumbs.follow(event) {
            return self.obey_thumbs();
        }
        // A finger that came down elsewhere is scrolling the page.
        let is_ours = event.pointer_type() != "touch" || !self.game.input().pointers().is_empty();
        if self.is_playing() && is_ours {
            let (id, at) = (event.pointer_id(), self.stage.locate(event));
            self.game.apply(Command::PointerMove { id, at });
        }
    }

    /// A pointer has been lifted or lost.
    pub fn pointer_up(&mut self, event: &PointerEvent) {
        self.game.apply(Command::PointerUp { id: event.pointer_id() });
        if self.stage.thumbs.lift(event) {
            self.obey_thumbs();
        }
    }

    /// Whether a pointer is down to play, so that a long press or a drag is the game's.
    pub fn is_steered(&self) -> bool {
        !self.game.input().pointers().is_empty() || self.stage.thumbs.held() != 0
    }

    /// A click in the frame. Returns whether the stage is to take the focus.
    pub fn click(&mut self, event: &MouseEvent) -> bool {
        let was_playing = self.is_playing();
        // After the tap, so that the page doesn't shift under the finger.
        if self.line.device == Device::Touch {
            self.stage.thumbs.reveal();
        }
        match Action::of(&target(event)) {
            Some(Action::Pause) if was_playing => self.game.pause(),
            Some(Action::Pause) => self.play_on(),
            Some(Action::Restart) => self.play_again(),
            Some(Action::Inspect) => self.set_inspecting(!self.inspector.is_open()),
            Some(Action::Slow) => self.inspector.toggle_slow(),
            Some(Action::Tick) => self.game.play_one_tick(),
            Some(Action::Switch) => {
                self.game.set_switch(!self.game.scene().switch().is_some_and(|switch| switch.on));
            }
            None => {
                let on_game = self.is_on_stage(event) || is_within(event, ".card,.pad");
                let spent = std::mem::take(&mut self.steering) || self.has_just_ended();
                if was_playing || !on_game || spent || is_within(event, CONTROLS) {
                    return false;
                }
                self.play_on();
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
            if self.is_playing() {
                self.game.pause()
            } else {
                self.play_on()
            };
            return self.refresh();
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

    fn thumb_down(&mut self, event: &PointerEvent) -> bool {
        // The stage hears of every pointer that is lifted or lost.
        let _ = self.stage.element.set_pointer_capture(event.pointer_id());
        self.stage.thumbs.put_down(event);
        self.obey_thumbs();
        self.steering = true;
        true
    }

    /// The pad's buttons enter the game, and its recording, as keys do.
    fn obey_thumbs(&mut self) {
        let held = if self.is_playing() { self.stage.thumbs.held() } else { 0 };
        for &button in Button::ALL {
            let source = THUMB_SOURCE + button as u32;
            self.game.apply(match held & button.bit() {
                0 => Command::Release { source },
                _ => Command::Press { source, button },
            });
        }
    }

    /// A press starts or resumes the game, and counts. After an end, only `Action` plays again.
    fn press(&mut self, source: u32, button: Button, device: Device) {
        self.line.device = device;
        let was_over = self.game.phase.is_over();
        let starts = !was_over || (button == Button::Action && !self.has_just_ended());
        if !self.is_playing() && starts {
            self.play_on();
            self.refresh();
        }
        if !was_over {
            self.game.apply(Command::Press { source, button });
        }
    }

    /// Starts or resumes for the reader; after an end, starts again.
    fn play_on(&mut self) {
        if self.game.phase.is_over() { self.play_again() } else { self.resume() }
    }

    /// Unlike a script's `reset()`, which always gives the same game, this spares a second practice.
    fn play_again(&mut self) {
        let has_practised = self.game.scene().is_past_practice();
        self.game.reset();
        if has_practised {
            self.game.apply(Command::SkipPractice);
        }
        self.resume();
    }

    fn is_on_stage(&self, event: &Event) -> bool {
        event.composed_path().includes(&self.stage.element, 0)
    }

    fn has_just_ended(&self) -> bool {
        dom::now_ms() - self.ended_at_ms < END_SCREEN_MS
    }
}

fn target(event: &Event) -> Element {
    event.target().unwrap_throw().unchecked_into()
}

fn is_within(event: &Event, selector: &str) -> bool {
    matches!(target(event).closest(selector), Ok(Some(_)))
}
