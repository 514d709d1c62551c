use super::{Line, Notes, Progress, Text, Tick, View};
use crate::collide::{Rect, Vec2};

/// One game's rules. It never sees the browser, a clock or any randomness but its seed's.
pub trait Scene {
    fn layout(&self) -> Layout;

    /// Advances the game by 1/60 s.
    fn tick(&mut self, tick: &mut Tick);

    /// Lists the bodies and decorations.
    fn draw(&self, view: &mut View);

    /// Writes the fields of the status bar.
    fn status(&self, line: &mut Line, progress: &Progress);

    /// Writes the words that stand on the stage now, if any. Screen readers are told of new ones.
    fn caption(&self, _line: &mut Line) {}

    /// Whether ticks without input would change nothing, so that no frames are needed.
    fn is_still(&self) -> bool {
        false
    }

    /// Whether the player is in a hit now. `None` means: if one was reported in the last tick.
    fn is_hit(&self) -> Option<bool> {
        None
    }

    /// Tells the inspector why things hit. It draws every body's shape by itself.
    fn explain(&self, _notes: &mut Notes) {}

    /// The scene's own on/off control, if it has one.
    fn switch(&self) -> Option<Switch> {
        None
    }

    fn set_switch(&mut self, _on: bool) {}

    fn map(&self) -> Option<&MapSummary> {
        None
    }
}

/// The sizes of the world and of the part that shows, and what the camera follows.
#[derive(Clone, Copy)]
pub struct Layout {
    pub world: Vec2,
    pub stage: Vec2,
    pub focus: Vec2,
    /// How far the focus moved in the last tick.
    pub focus_motion: Vec2,
}

impl Layout {
    /// A world that shows whole.
    pub fn fixed(world: Vec2) -> Self {
        Self { world, stage: world, focus: Vec2::ZERO, focus_motion: Vec2::ZERO }
    }

    /// The part of the world that shows, with `rewind` of the last tick taken back. It stops at the
    /// world's edges, and a world smaller than the stage is centred.
    pub fn camera(&self, rewind: f64) -> Rect {
        let wanted = self.focus - self.focus_motion * rewind - self.stage * 0.5;
        let spare = self.world - self.stage;
        let place = |wanted: f64, spare: f64| wanted.max(0.0).min(spare.max(spare / 2.0));
        Rect::new(place(wanted.x, spare.x), place(wanted.y, spare.y), self.stage.x, self.stage.y)
    }
}

#[derive(Clone, Copy)]
pub struct Switch {
    pub label: Text,
    pub on: bool,
    /// It shows in the inspector and is turned off when that closes. Otherwise it always shows.
    pub in_inspector: bool,
}

/// The shape of a tile map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapSummary {
    /// Its width in cells.
    pub columns: usize,
    /// Its height in cells.
    pub rows: usize,
    /// How many cells can't be walked on.
    pub blocked: usize,
    /// The name of each tile layer, bottom first, and its number of non-empty cells.
    pub layers: Vec<(String, usize)>,
}
