//! What devices and scripts tell a game, besides a tick. The browser has no other way in.

use crate::collide::Vec2;
use crate::scene::Button;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// `source` tells apart two keys for one button, so that releasing one leaves the other held.
    Press {
        source: u32,
        button: Button,
    },
    Release {
        source: u32,
    },
    /// Holds just the buttons whose bits are set, as `step` does.
    HoldOnly {
        buttons: u64,
    },
    ReleaseAll,
    /// `at` is in px from the stage's corner. One that `woke_game` may steer, but is no tap.
    PointerDown {
        id: i32,
        at: Vec2,
        woke_game: bool,
    },
    PointerMove {
        id: i32,
        at: Vec2,
    },
    PointerUp {
        id: i32,
    },
    Switch {
        on: bool,
    },
    Speed {
        factor: f64,
    },
    /// The reader plays again, and has been through the scene's practice.
    SkipPractice,
}
