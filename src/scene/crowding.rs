//! Each sprite in view is an element, and tens of thousands of those would freeze the page.

use super::{Arg, Error, Setup, text};
use crate::collide::Vec2;

/// The most sprites that a grid may put in view.
const MOST_IN_VIEW: usize = 2_500;

impl Setup<'_> {
    /// The [stage](Self::stage) for a grid that has a sprite in this many of its cells. If the
    /// author's size could show more than a page can draw, it is smaller, and the author is told.
    pub fn stage_for_grid(&mut self, world: Vec2, cell: Vec2, sprites: usize) -> Vec2 {
        let stage = self.stage(world);
        let seen = Vec2::new(stage.x.min(world.x), stage.y.min(world.y));
        let cells = (seen.x / cell.x) * (seen.y / cell.y);
        if sprites <= MOST_IN_VIEW || cells <= MOST_IN_VIEW as f64 {
            return stage;
        }
        let shrunk = seen * (MOST_IN_VIEW as f64 / cells).sqrt();
        let (width, height) = (shrunk.x.floor(), shrunk.y.floor());
        let message = text(
            "width and height would show more than the limit of {0} sprites at once, so the view is {1}×{2} and scrolls. Lower them to that.",
            "この width と height では、一度に表示できる上限の {0} 個を超えます。表示は {1}×{2} にしてスクロールします。その値まで下げてください。",
        );
        let args = [Arg::Count(MOST_IN_VIEW), Arg::Num(width), Arg::Num(height)];
        self.warn(Error::new(message, &args).at_attribute("width"));
        Vec2::new(width, height)
    }
}
