//! The keys that a game takes, and no others.

use crate::scene::Button::{self, Action, Down, Left, Right, Up};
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

pub fn find(event: &KeyboardEvent) -> Option<Key> {
    // By `key` too, for the number pad's arrows and Enter.
    let (code, key) = (event.code(), event.key());
    KEYS.iter().find(|(name, _)| *name == code || *name == key).map(|(_, key)| *key)
}

/// A number for the physical key, whose meaning may change between down and up. The top bit keeps
/// it from the sources of gamepads and `step`.
pub fn source(event: &KeyboardEvent) -> u32 {
    event.code().bytes().fold(0, |hash: u32, byte| hash.rotate_left(5) ^ u32::from(byte)) | 1 << 31
}

/// Whether it is neither a shortcut nor text that is being composed.
pub fn is_plain(event: &KeyboardEvent) -> bool {
    let shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    !shortcut && !event.is_composing() && event.key_code() != IME_KEY_CODE
}
