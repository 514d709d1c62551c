//! What each of the browser's events does to a game.

use super::{Mount, dom, gamepad, keys};
use crate::Phase;
use crate::command::Command;
use crate::sim::Button;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Element, Event, FocusEvent, IntersectionObserverEntry, KeyboardEvent, PointerEvent,
    ResizeObserverEntry,
};

/// The first of the gamepad's input sources. Keys have higher ones.
const PAD_SOURCE: u32 = 100;

impl Mount {
    /// Takes a frame's time, an observer's entries or an event.
    pub fn wake(&mut self, cause: &JsValue) {
        if let Some(now_ms) = cause.as_f64() {
            return self.on_frame(now_ms);
        }
        if Array::is_array(cause) {
            cause.unchecked_ref::<Array>().iter().for_each(|entry| self.on_observed(&entry));
        } else {
            self.on_event(cause.unchecked_ref());
        }
        self.schedule();
    }

    fn on_observed(&mut self, entry: &JsValue) {
        if dom::get(entry, "contentRect").is_undefined() {
            let shows = entry.unchecked_ref::<IntersectionObserverEntry>().is_intersecting();
            if std::mem::replace(&mut self.in_viewport, shows) && !shows {
                self.interrupt();
            }
        } else {
            self.stage.resized(entry.unchecked_ref::<ResizeObserverEntry>().content_rect().width());
            self.refresh();
        }
    }

    fn on_event(&mut self, event: &Event) {
        match event.type_().as_str() {
            "keydown" => self.on_key_down(event.unchecked_ref()),
            "keyup" => match keys::find(event.unchecked_ref()) {
                // macOS sends no key-up for keys released while Cmd is down.
                Some(keys::Key::Meta) => self.game.apply(Command::ReleaseAll),
                _ => self
                    .game
                    .apply(Command::Release { source: keys::source(event.unchecked_ref()) }),
            },
            // Focus scrolls it into view, and a key may come before the observer has said so.
            "focusin" => (self.focused, self.in_viewport) = (true, true),
            "focusout" => {
                let next = event.unchecked_ref::<FocusEvent>().related_target();
                if !self.frame.contains(next.as_ref().map(JsCast::unchecked_ref)) {
                    self.focused = false;
                    self.interrupt();
                }
            }
            "visibilitychange" if dom::document().hidden() => self.interrupt(),
            "pointerdown" => self.on_pointer_down(event.unchecked_ref()),
            "pointermove" if self.game.phase == Phase::Playing => {
                let event: &PointerEvent = event.unchecked_ref();
                self.game.apply(Command::PointerMove {
                    id: event.pointer_id(),
                    at: self.stage.locate(event),
                });
            }
            "pointerup" | "pointercancel" | "lostpointercapture" => {
                self.game.apply(Command::PointerUp {
                    id: event.unchecked_ref::<PointerEvent>().pointer_id(),
                });
            }
            // A long press steers, and an author's picture is dragged by the game alone.
            "contextmenu" | "dragstart" if !self.game.input().pointers().is_empty() => {
                event.prevent_default()
            }
            "click" => self.on_click(event.unchecked_ref()),
            _ => {}
        }
    }

    fn on_key_down(&mut self, event: &KeyboardEvent) {
        let target = dom::target(event);
        let on_button = dom::action(&target).is_some();
        // Having scrolled past the game, the reader means to scroll on.
        let is_ours = self.in_viewport && (on_button || target == *self.stage.element);
        if !is_ours || !keys::is_plain(event) {
            return;
        }
        match keys::find(event) {
            Some(keys::Key::Button(Button::Action)) if on_button => {}
            Some(keys::Key::Button(button)) => {
                event.prevent_default();
                if !event.repeat() && self.wakes_for(button) {
                    self.game.apply(Command::Press { source: keys::source(event), button });
                }
            }
            Some(keys::Key::Escape) if self.game.phase == Phase::Playing => {
                event.prevent_default();
                self.pause();
            }
            _ => {}
        }
    }

    fn on_pointer_down(&mut self, event: &PointerEvent) {
        // A finger may be about to scroll the page. If it is a tap, a click follows.
        let may_start = event.pointer_type() == "mouse" && !self.game.phase.is_over();
        let plays = self.game.phase == Phase::Playing;
        self.steering = event.button() == 0 && (plays || may_start) && !is_authors_control(event);
        if !self.steering {
            return;
        }
        if !plays {
            self.play();
        }
        dom::focus(&self.stage.element);
        // Fails only for a made-up event, which still counts.
        let _ = self.stage.element.set_pointer_capture(event.pointer_id());
        self.game.apply(Command::PointerDown {
            id: event.pointer_id(),
            at: self.stage.locate(event),
            woke_game: !plays,
        });
    }

    fn on_click(&mut self, event: &PointerEvent) {
        let target = dom::target(event);
        let playing = self.game.phase == Phase::Playing;
        match dom::action(&target).as_deref() {
            Some("pause") if playing => self.game.pause(),
            Some("pause") => self.resume(),
            Some("restart") => {
                self.game.reset();
                self.resume();
            }
            Some("inspect") => self.inspect(!self.inspector.is_open()),
            Some("slow") => self.inspector.toggle_slow(),
            Some("tick") => self.game.play_one_tick(),
            Some(_) => {
                let on = self.game.scene().switch().is_some_and(|switch| switch.on);
                self.game.apply(Command::Switch { on: !on });
            }
            None => {
                let on_stage = event.composed_path().includes(&self.stage.element, 0);
                let spent = std::mem::take(&mut self.steering) || self.has_just_ended();
                if playing || !on_stage || spent || is_authors_control(event) {
                    return;
                }
                self.resume();
            }
        }
        // Space should reach the game next, not press the button again. A keyboard user who is
        // working the controls stays on them.
        let started = !playing && self.game.phase == Phase::Playing;
        if started || event.detail() > 0 {
            dom::focus(&self.stage.element);
        }
        self.refresh();
    }

    pub(super) fn poll_gamepad(&mut self) {
        let buttons = gamepad::read().unwrap_or(0);
        let pressed = buttons & !std::mem::replace(&mut self.pad, buttons);
        if pressed & gamepad::START != 0 {
            return if self.game.phase == Phase::Playing { self.pause() } else { self.play() };
        }
        for &button in Button::ALL {
            let source = PAD_SOURCE + button as u32;
            if buttons & button.bit() == 0 {
                self.game.apply(Command::Release { source });
            } else if pressed & button.bit() != 0 && self.wakes_for(button) {
                self.game.apply(Command::Press { source, button });
            }
        }
    }
}

/// A link or a field inside an author's sprite works as it would anywhere.
fn is_authors_control(event: &Event) -> bool {
    let target: Element = dom::target(event);
    matches!(target.closest("a[href],button,input,select,textarea"), Ok(Some(_)))
}
