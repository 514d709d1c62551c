//! The keys that a game takes, and no others.

use crate::sim::Button::{self, Action, Down, Left, Right, Up};
use web_sys::KeyboardEvent;

#[derive(Clone, Copy)]
pub enum Key {
    Button(Button),
    Escape,
    Meta,
}

/// Letters go by `code`, their place on the keyboard, so layout and Shift make no difference.
const KEYS: [(&str, Key); 12] = [
    ("ArrowLeft", Key::Button(Left)),
    ("ArrowRight", Key::Button(Right)),
    ("ArrowUp", Key::Button(Up)),
    ("ArrowDown", Key::Button(Down)),
    ("KeyA", Key::Button(Left)),
    ("KeyD", Key::Button(Right)),
    ("KeyW", Key::Button(Up)),
    ("KeyS", Key::Button(Down)),
    ("Space", Key::Button(Action)),
    ("Enter", Key::Button(Action)),
    ("Escape", Key::Escape),
    ("Meta", Key::Meta),
];

/// The key code of a key that an input method is handling.
const IME_KEY_CODE: u32 = 229;

/// The event's key, and a number that tells it from the others.
pub fn find(event: &KeyboardEvent) -> Option<(u32, Key)> {
    // By `key` too, for the number pad's arrows and Enter.
    let (code, key) = (event.code(), event.key());
    let found = (0..).zip(KEYS).find(|(_, (name, _))| *name == code || *name == key);
    found.map(|(source, (_, key))| (source, key))
}

/// Whether it is neither a shortcut nor text that is being composed.
pub fn is_plain(event: &KeyboardEvent) -> bool {
    let shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    !shortcut && !event.is_composing() && event.key_code() != IME_KEY_CODE
}
