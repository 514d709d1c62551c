use crate::collide::Rect;

/// FxHash, 32 bits. Recordings hold these, so it can never change, as the standard library's may.
#[derive(Clone, Copy)]
#[must_use]
pub struct Checksum(pub u32);

impl Checksum {
    /// That of nothing.
    pub const NEW: Self = Self(1);

    /// One body's share of the sum of a scene's bodies.
    pub fn of_body(role: &str, at: Rect) -> u32 {
        Self::NEW.text(role).number(at.x).number(at.y).number(at.w).number(at.h).0
    }

    /// The same, with one more word.
    pub fn word(self, word: u32) -> Self {
        Self((self.0.rotate_left(5) ^ word).wrapping_mul(0x9e37_79b9))
    }

    /// Capitals make no difference, as they make none to a name.
    pub fn text(self, text: &str) -> Self {
        text.chars().fold(self, |sum, c| sum.word(c.to_ascii_lowercase().into()))
    }

    /// To the nearest sixteenth, so that a change in the last bits of a sum makes no difference.
    pub fn number(self, number: f64) -> Self {
        self.word((number * 16.0 + 0.5).floor() as i32 as u32)
    }
}
