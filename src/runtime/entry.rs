//! What a simulation takes, and a recording is a list of.

use crate::scene::Button;

/// Pointers have the numbers below this.
pub const POINTERS: usize = 8;
/// The number of the mouse while it is not pressed.
pub const HOVER: usize = 0;
/// How many presses can be held at once.
pub const MOST_HELD: usize = 64;
/// The author's buttons, and the choices on a page, have the places below this.
pub const MOST_PLACES: usize = 1 << 16;

/// One change to a game. Nothing else changes one, so a list of these gives the same game again.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Tick,
    Press(Button),
    /// Of the presses that are held, this one, counted from the oldest.
    Release(usize),
    ReleaseAll,
    /// `at` is in px from the stage's corner.
    Down {
        pointer: usize,
        at: [i32; 2],
        woke_game: bool,
    },
    Move {
        pointer: usize,
        by: [Stride; 2],
    },
    Up(usize),
    Switch(bool),
    Speed(f64),
    Run(String),
    SkipPractice,
    /// Of this one of the author's buttons.
    Click(usize),
    /// This choice on the page of dialogue.
    Choose(usize),
    /// The top 8 bits of the state's checksum.
    Check(u8),
    /// All of the last state's checksum.
    End(u32),
}

/// A distance with two significant bits, by its signed place in 0, 1, 2, 3, 4, 6, 8, 12, 16, 24…
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stride(pub i32);

impl Stride {
    /// The place of about a million px.
    pub const LONGEST: i32 = 40;

    /// The longest that is no longer than `distance`.
    pub fn within(distance: i32) -> Self {
        let length = distance.abs();
        let dropped = (length / 2).max(1).ilog2() as i32;
        Self((2 * dropped + (length >> dropped)) * distance.signum())
    }

    pub fn distance(self) -> i32 {
        let place = self.0.abs();
        let dropped = (place / 2 - 1).max(0);
        ((place - 2 * dropped) << dropped) * self.0.signum()
    }
}
