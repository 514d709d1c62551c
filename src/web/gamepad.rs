//! Gamepads, in the standard layout.

use super::dom;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

/// The bit after those of the five [`Button`](crate::Button)s.
pub const START: u8 = 1 << 5;

/// For each bit: the cross's left, right, up and down, the lowest face button, and Start.
const PAD_BUTTONS: [u32; 6] = [14, 15, 12, 13, 0, 9];
const STICK_DEAD_ZONE: f64 = 0.45;

/// The buttons that are down on any gamepad, as bits. `None` if there is no gamepad.
pub fn read() -> Option<u8> {
    // A permissions policy may refuse this.
    let pads = dom::window().navigator().get_gamepads().ok()?;
    let mut bits = None;
    for pad in pads.iter().filter(|pad| pad.is_truthy()) {
        let pad: Gamepad = pad.unchecked_into();
        let (buttons, axes) = (pad.buttons(), pad.axes());
        for (bit, index) in (0..).zip(PAD_BUTTONS) {
            let button: GamepadButton = buttons.get(index).unchecked_into();
            let lean = axes.get(bit / 2).as_f64().filter(|_| bit < 4).unwrap_or(0.0);
            let leans = if bit % 2 == 0 { -lean } else { lean } > STICK_DEAD_ZONE;
            let down = leans || (button.is_truthy() && button.pressed());
            *bits.get_or_insert(0) |= u8::from(down) << bit;
        }
    }
    bits
}
