//! Buttons under the game, for one that needs more on a touch screen than the stage itself.

use super::dom;
use super::source::Parts;
use crate::scene::Button;
use web_sys::{HtmlElement, PointerEvent};

/// For the stylesheet, in the order of [`Button::ALL`].
const NAMES: [&str; 5] = ["left", "right", "up", "down", "action"];

pub struct Thumbs {
    bar: HtmlElement,
    pad: Option<HtmlElement>,
    keys: Vec<(Button, HtmlElement)>,
    /// Each finger that came down on the pad, and the bits of the buttons under it.
    fingers: Vec<(i32, u8)>,
}

impl Drop for Thumbs {
    fn drop(&mut self) {
        self.show(&[]);
    }
}

impl Thumbs {
    pub fn new(parts: &Parts) -> Self {
        Self { bar: parts.bar(), pad: None, keys: Vec::new(), fingers: Vec::new() }
    }

    /// The stylesheet hides the pad unless a finger is the device's main pointer.
    pub fn show(&mut self, buttons: &[Button]) {
        if self.keys.iter().map(|key| &key.0).eq(buttons) {
            return;
        }
        self.keys.clear();
        self.pad.take().inspect(|pad| pad.remove());
        if !buttons.is_empty() {
            let pad = dom::add_part(&self.bar, "pad");
            // A screen reader takes touches for itself, and its reader has the keys.
            dom::set(&pad, "aria-hidden", "true");
            let _ = self.bar.after_with_node_1(&pad);
            for &button in buttons {
                let key = dom::add_part(&pad, "key");
                dom::set(&key, "data-key", NAMES[button as usize]);
                self.keys.push((button, key));
            }
            self.pad = Some(pad);
        }
    }

    /// The reader has used a finger, so even a laptop shows the pad from now on.
    pub fn reveal(&self) {
        self.pad.as_ref().inspect(|pad| dom::set(pad, "data-touched", ""));
    }

    /// The bits of the buttons that are held.
    pub fn held(&self) -> u8 {
        self.fingers.iter().fold(0, |held, finger| held | finger.1)
    }

    pub fn put_down(&mut self, event: &PointerEvent) {
        self.lift(event);
        self.fingers.push((event.pointer_id(), 0));
        self.follow(event);
    }

    /// Follows a finger, and says whether it is the pad's. Keys overlap where a thumb means both,
    /// and a thumb that drifts off them all keeps what it held.
    pub fn follow(&mut self, event: &PointerEvent) -> bool {
        let id = event.pointer_id();
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.0 == id) else {
            return false;
        };
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        let under = self.keys.iter().fold(0, |under, (button, key)| {
            let rect = key.get_bounding_client_rect();
            let is_under = (rect.x()..rect.x() + rect.width()).contains(&x)
                && (rect.y()..rect.y() + rect.height()).contains(&y);
            under | if is_under { button.bit() } else { 0 }
        });
        if under != 0 && std::mem::replace(&mut finger.1, under) != under {
            self.light_up();
        }
        true
    }

    /// Forgets a finger, and says whether it was the pad's.
    pub fn lift(&mut self, event: &PointerEvent) -> bool {
        let place = self.fingers.iter().position(|finger| finger.0 == event.pointer_id());
        if let Some(place) = place {
            self.fingers.swap_remove(place);
            self.light_up();
        }
        place.is_some()
    }

    fn light_up(&self) {
        for (button, key) in &self.keys {
            dom::set(
                key,
                "class",
                if self.held() & button.bit() != 0 { "key held" } else { "key" },
            );
        }
    }
}
