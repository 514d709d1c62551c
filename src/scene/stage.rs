//! The one home of a scene's size. A page reserves the game's box by these same numbers.

use crate::collide::Vec2;

/// How large a scene's stage is, in world px.
#[derive(Clone, Copy)]
pub struct Stage {
    pub(crate) usual: Vec2,
    pub(crate) least: Vec2,
    pub(crate) most: Vec2,
    /// Zero unless grids size the world.
    pub(crate) cell: Vec2,
    /// Whether `width` and `height` set the stage, whatever the world's size.
    pub(crate) is_authors: bool,
}

impl Stage {
    /// A stage of this size, unless the author gives another.
    pub const fn new(width: f64, height: f64) -> Self {
        let (least, most) = (Vec2::new(16.0, 16.0), Vec2::new(20_000.0, 20_000.0));
        Self { usual: Vec2::new(width, height), least, most, cell: Vec2::ZERO, is_authors: true }
    }

    /// A grid makes a world of cells this large, and the stage [fits](Self::fit) it.
    #[must_use]
    pub const fn cells(self, cell: Vec2) -> Self {
        Self { cell, ..self }
    }

    /// A smaller world has margins, and a larger one scrolls.
    #[must_use]
    pub const fn between(self, least: Vec2, most: Vec2) -> Self {
        Self { least, most, ..self }
    }

    /// The stage always fits the world, and `width` and `height` don't set it.
    #[must_use]
    pub const fn always_fitted(self) -> Self {
        Self { is_authors: false, ..self }
    }

    /// The stage for a world of this size.
    pub fn fit(&self, world: Vec2) -> Vec2 {
        Vec2::new(
            world.x.max(self.least.x).min(self.most.x),
            world.y.max(self.least.y).min(self.most.y),
        )
    }
}
