//! The kinds of fish. A fish's index says which it is, so none has to store that.

use crate::collide::Vec2;
use crate::scene::Random;

#[derive(Clone, Copy, PartialEq)]
pub enum Species {
    Green,
    Blue,
    Puffer,
    Whale,
}

impl Species {
    pub fn of(index: usize) -> Self {
        match index % 240 {
            239 => Self::Whale,
            place if place % 15 == 7 => Self::Puffer,
            place if place % 2 == 0 => Self::Green,
            _ => Self::Blue,
        }
    }

    pub fn size(index: usize, random: &mut Random) -> Vec2 {
        let luck = random.between(0.0, 1.0);
        match Self::of(index) {
            Self::Green | Self::Blue => {
                Vec2::new(3.0, 2.0) * (7.0 + 9.0 * luck * luck * luck).floor()
            }
            Self::Puffer => Vec2::new(30.0, 30.0),
            Self::Whale => Vec2::new(135.0, 72.0),
        }
    }

    /// Its words for the stylesheet.
    pub fn look(self, faces_left: bool) -> &'static str {
        let looks = [
            ["green", "green left"],
            ["blue", "blue left"],
            ["puffer", "puffer left"],
            ["whale", "whale left"],
        ];
        looks[self as usize][usize::from(faces_left)]
    }
}
