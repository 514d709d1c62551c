//! Short-lived decorations, such as a burst where something broke. CSS animates them.

use super::{Sprite, View};
use crate::collide::Rect;

/// Long enough for the longest animation in the stylesheets.
const LIFE_TICKS: u8 = 40;

#[derive(Clone, Copy, Default)]
struct Effect {
    look: &'static str,
    rect: Rect,
    ticks_left: u8,
}

#[derive(Clone, Default)]
pub struct Effects {
    ring: [Effect; Self::MOST],
    next: usize,
}

impl Effects {
    /// Effects take the sprite ids below this.
    pub const MOST: usize = 24;

    pub fn add(&mut self, look: &'static str, rect: Rect) {
        let slot = &mut self.ring[self.next % Self::MOST];
        // An element that is still in use would not start its animation again.
        if slot.ticks_left == 0 {
            *slot = Effect { look, rect, ticks_left: LIFE_TICKS };
            self.next = (self.next + 1) % Self::MOST;
        }
    }

    pub fn tick(&mut self) {
        for effect in &mut self.ring {
            effect.ticks_left = effect.ticks_left.saturating_sub(1);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.ring.iter().all(|effect| effect.ticks_left == 0)
    }

    pub fn draw(&self, view: &mut View) {
        for (id, effect) in self.ring.iter().enumerate() {
            if effect.ticks_left > 0 {
                view.show(Sprite::decoration(id, effect.look, effect.rect));
            }
        }
    }
}
