//! Gamepads, in the standard layout.

use super::dom;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

#[wasm_bindgen]
extern "C" {
    /// A `Gamepad`, with its mapping as plain text.
    type Mapped;
    #[wasm_bindgen(method, getter)]
    fn mapping(this: &Mapped) -> Option<String>;
}

/// The bit after those of the five [`Button`](crate::Button)s.
pub const START: u8 = 1 << 5;

/// For each bit: the cross's left, right, up and down, the lowest face button, and Start.
const PAD_BUTTONS: [u32; 6] = [14, 15, 12, 13, 0, 9];
const STICK_DEAD_ZONE: f64 = 0.45;
const MOST_PADS: usize = 16;

thread_local! {
    /// For each gamepad, whether its first two axes have been seen at rest in the middle.
    static CENTRED: Cell<[[bool; 2]; MOST_PADS]> = const { Cell::new([[false; 2]; MOST_PADS]) };
}

/// The buttons that are down on any gamepad, as bits. `None` if there is no gamepad.
pub fn read() -> Option<u8> {
    // A permissions policy may refuse this.
    let pads = dom::window().navigator().get_gamepads().ok()?;
    let mut centred = CENTRED.get();
    let mut bits = None;
    for (index, centred) in (0..).zip(&mut centred) {
        let pad = pads.get(index);
        if pad.is_truthy() {
            *bits.get_or_insert(0) |= read_pad(pad.unchecked_ref(), centred);
        } else {
            *centred = [false; 2];
        }
    }
    CENTRED.set(centred);
    bits
}

fn read_pad(pad: &Gamepad, centred: &mut [bool; 2]) -> u8 {
    // On any other device an axis may be a pedal or a throttle, which rests at one end.
    let is_standard = pad.unchecked_ref::<Mapped>().mapping().is_some_and(|name| !name.is_empty());
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let mut bits = 0;
    for (axis, centred) in (0..).zip(centred) {
        let lean = axes.get(axis).as_f64().unwrap_or(0.0);
        if lean.abs() <= STICK_DEAD_ZONE {
            *centred = true;
        } else if *centred || is_standard {
            bits |= 1 << (2 * axis + u32::from(lean > 0.0));
        }
    }
    for (bit, index) in (0..).zip(PAD_BUTTONS) {
        let button: GamepadButton = buttons.get(index).unchecked_into();
        bits |= u8::from(button.is_truthy() && button.pressed()) << bit;
    }
    bits
}
