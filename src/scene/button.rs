//! The buttons that games are played with.

use crate::collide::Vec2;

macro_rules! buttons {
    ($($variant:ident $name:literal),*) => {
        /// A button. Every game has the first five: the arrows or WASD, and Space or Enter. The second
        /// player's, the numerals and the letters are there for a scene that
        /// [asks for them](super::Scene::buttons).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Button {
            $(#[doc = concat!("`", $name, "`")] $variant),*
        }

        impl Button {
            /// Those of [`Self::ALL`], the same for the second player, the numerals and the letters.
            pub const EVERY: &[Self] = &[$(Self::$variant),*];

            /// The name that authors and pages know it by, such as `"left"`.
            pub fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$($name),*];
                NAMES[self as usize]
            }
        }
    };
}

// Recordings hold their places in this list.
buttons! {
    Left "left", Right "right", Up "up", Down "down", Action "action",
    Left2 "left2", Right2 "right2", Up2 "up2", Down2 "down2", Action2 "action2",
    Digit0 "0", Digit1 "1", Digit2 "2", Digit3 "3", Digit4 "4", Digit5 "5", Digit6 "6",
    Digit7 "7", Digit8 "8", Digit9 "9", KeyA "a", KeyB "b", KeyC "c", KeyD "d", KeyE "e",
    KeyF "f", KeyG "g", KeyH "h", KeyI "i", KeyJ "j", KeyK "k", KeyL "l", KeyM "m", KeyN "n",
    KeyO "o", KeyP "p", KeyQ "q", KeyR "r", KeyS "s", KeyT "t", KeyU "u", KeyV "v", KeyW "w",
    KeyX "x", KeyY "y", KeyZ "z"
}

impl Button {
    /// The four directions, then `Action`.
    pub const ALL: &[Self] = &[Self::Left, Self::Right, Self::Up, Self::Down, Self::Action];

    /// The button with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::EVERY.iter().copied().find(|button| button.name() == name)
    }

    /// Whose it is: 0 for the first player and 1 for the second. A letter or a numeral is nobody's.
    pub fn player(self) -> Option<usize> {
        Some(self as usize / Self::ALL.len()).filter(|&player| player < 2)
    }

    /// The same button for the first player (0) or the second (1). A letter or a numeral stays itself.
    pub fn for_player(self, player: usize) -> Self {
        let count = Self::ALL.len();
        self.player().map_or(self, |_| Self::EVERY[self as usize % count + player.min(1) * count])
    }

    pub(crate) fn bit(self) -> u64 {
        1 << self as u8
    }

    /// The way that it points the first player, with y down. Zero for all other buttons.
    pub fn direction(self) -> Vec2 {
        self.direction_for(0)
    }

    /// The way that it points the first player (0) or the second (1).
    pub fn direction_for(self, player: usize) -> Vec2 {
        match self.for_player(0) {
            _ if self.player() != Some(player) => Vec2::ZERO,
            Self::Left => Vec2::new(-1.0, 0.0),
            Self::Right => Vec2::new(1.0, 0.0),
            Self::Up => Vec2::new(0.0, -1.0),
            Self::Down => Vec2::new(0.0, 1.0),
            _ => Vec2::ZERO,
        }
    }
}
