//! Kinds of body, and sets of them.

use crate::collide::Vec2;

/// An index into `Program::kinds`. The first [`EDGES`] are the world's edges, so that a rule treats
/// `bottom` as it does any other kind.
pub type KindId = usize;
pub const EDGES: usize = 4;
pub const SIDE_NAMES: [&str; EDGES] = ["left", "right", "top", "bottom"];
/// The way out through each side.
pub const OUTWARD: [Vec2; EDGES] =
    [Vec2::new(-1.0, 0.0), Vec2::new(1.0, 0.0), Vec2::new(0.0, -1.0), Vec2::new(0.0, 1.0)];

/// The index in [`OUTWARD`] of the way most like `way`. Of two as like, the vertical one.
#[inline(always)]
pub fn side_toward(way: Vec2) -> usize {
    if way.x.abs() > way.y.abs() { usize::from(way.x > 0.0) } else { 2 + usize::from(way.y > 0.0) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Kinds([u64; 4]);

impl Kinds {
    pub fn of(kind: KindId) -> Self {
        let mut kinds = Self::default();
        kinds.add(kind);
        kinds
    }

    /// Whether the two have a kind in common.
    pub fn meets(&self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(bits, other)| bits & other != 0)
    }

    pub fn has(&self, kind: KindId) -> bool {
        self.0[kind / 64 % 4] >> (kind % 64) & 1 == 1
    }

    pub fn add(&mut self, kind: KindId) {
        self.0[kind / 64] |= 1 << (kind % 64);
    }

    pub fn add_if(&mut self, applies: bool, kind: KindId) {
        self.0[kind / 64] |= u64::from(applies) << (kind % 64);
    }

    pub fn add_all(&mut self, more: Self) {
        self.0.iter_mut().zip(more.0).for_each(|(bits, more)| *bits |= more);
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    pub fn iter(mut self) -> impl Iterator<Item = KindId> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&bits| bits != 0)?;
            let bit = self.0[word].trailing_zeros();
            self.0[word] ^= 1 << bit;
            Some(word * 64 + bit as usize)
        })
    }
}
