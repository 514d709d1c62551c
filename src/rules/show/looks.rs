//! The words of a body's `data-look`.

use crate::rules::program::side_toward;
use crate::rules::run::{Body, FLASH_TICKS};
use crate::scene::Button;

/// A look, before it is spelt out.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    /// The way that it faces, as an index into [`Button::ALL`].
    side: u8,
    hurt: bool,
    hit: bool,
    moving: bool,
    flash: bool,
    climbing: bool,
    air: bool,
    pub bumped: bool,
    pub mirrored: bool,
    pub landed: bool,
}

impl Look {
    /// All but what `effects` adds.
    #[inline(always)]
    pub fn of(body: &Body, now: u32) -> Self {
        let hit = now < body.hit_until;
        Self {
            side: side_toward(body.facing.unit()) as u8,
            hurt: hit && body.is_hurt,
            hit,
            moving: body.is_moving(),
            flash: is_within(body.flashed_at, FLASH_TICKS, now),
            climbing: body.footing.is_climbing,
            air: body.is_in_the_air(now),
            ..Self::default()
        }
    }

    fn spell(self, words: &mut String) {
        words.clear();
        for (word, applies) in [
            // First, since the first word is the one that can change a built-in picture.
            ("hurt ", self.hurt),
            ("hit ", self.hit),
            (Button::ALL[usize::from(self.side)].name(), true),
            (" moving", self.moving),
            (" flash", self.flash),
            (" climbing", self.climbing),
            (" air", self.air),
            (" bumped", self.bumped),
            (" mirrored", self.mirrored),
            (" landed", self.landed),
        ] {
            if applies {
                words.push_str(word);
            }
        }
    }
}

/// The last look that was spelt for each side, since most of a crowd differ only in that.
pub struct Spelling([(Option<Look>, String); 4]);

impl Default for Spelling {
    fn default() -> Self {
        Self(std::array::from_fn(|_| (None, String::with_capacity(64))))
    }
}

impl Spelling {
    #[inline(always)]
    pub fn of(&mut self, look: Look) -> &str {
        let (last, words) = &mut self.0[usize::from(look.side)];
        if last.replace(look) != Some(look) {
            look.spell(words);
        }
        words
    }
}

/// Whether a tick is one of the last so many.
pub fn is_within(since: Option<u32>, ticks: u32, now: u32) -> bool {
    since.is_some_and(|since| now.wrapping_sub(since) < ticks)
}
