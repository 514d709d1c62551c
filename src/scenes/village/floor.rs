//! Who holds which tile. A walker holds both the tile that it leaves and the one that it enters, so
//! no two ever overlap.

use crate::collide::{Rect, Vec2};
use crate::scene::{Button, TilePlan};
use std::sync::Arc;

/// At normal speed.
pub const TICKS_A_TILE: f64 = 20.0;
/// In the order of a walk sheet's rows.
pub const WAYS: [Button; 4] = [Button::Down, Button::Left, Button::Right, Button::Up];

pub struct Floor {
    pub plan: Arc<TilePlan>,
    held: Vec<bool>,
}

#[derive(Clone, Copy)]
pub struct Walker {
    /// The tile that it is leaving. At rest, the same as `to`.
    pub from: usize,
    pub to: usize,
    /// A place in [`WAYS`].
    pub facing: usize,
    /// Ticks of the step so far. At rest, what the last tick had to spare.
    walked: f64,
    pub rect: Rect,
    /// How far it moved in the last tick.
    pub motion: Vec2,
}

impl Walker {
    pub fn is_resting(&self) -> bool {
        self.from == self.to
    }

    pub fn holds(&self, cell: usize) -> bool {
        self.from == cell || self.to == cell
    }

    /// Its picture in a walk sheet: the column modulo 3, and the row modulo 4, so that CSS needs
    /// no division. A step shows columns 0, 1, 2, 1.
    pub fn frame(&self) -> u8 {
        let quarter =
            if self.is_resting() { 1 } else { (self.walked * 4.0 / TICKS_A_TILE) as usize };
        (self.facing as u8 * 9 + [0, 1, 2, 1][quarter % 4] * 4) % 12
    }
}

impl Floor {
    pub fn new(plan: Arc<TilePlan>) -> Self {
        Self { held: vec![false; plan.blocked.len()], plan }
    }

    /// The world's size in px.
    pub fn size(&self) -> Vec2 {
        let last = self.cell_rect(self.held.len() - 1);
        Vec2::new(last.right(), last.bottom())
    }

    pub fn is_free(&self, cell: usize) -> bool {
        self.plan.blocked[cell] == 0 && !self.held[cell]
    }

    pub fn stand(&mut self, cell: usize) -> Walker {
        self.held[cell] = true;
        let rect = self.cell_rect(cell);
        Walker { from: cell, to: cell, facing: 0, walked: 0.0, rect, motion: Vec2::ZERO }
    }

    /// `None` past the map's edge.
    pub fn beside(&self, cell: usize, way: usize) -> Option<usize> {
        let columns = self.plan.columns;
        match WAYS[way] {
            Button::Left => (!cell.is_multiple_of(columns)).then(|| cell - 1),
            Button::Right => (!(cell + 1).is_multiple_of(columns)).then_some(cell + 1),
            Button::Up => cell.checked_sub(columns),
            _ => (cell + columns < self.held.len()).then_some(cell + columns),
        }
    }

    /// Turns a resting walker, and starts its step if the tile there is free.
    pub fn try_step(&mut self, walker: &mut Walker, way: usize) -> bool {
        walker.facing = way;
        let Some(next) = self.beside(walker.to, way).filter(|&next| self.is_free(next)) else {
            return false;
        };
        self.held[next] = true;
        walker.to = next;
        true
    }

    /// Moves a walker on by one tick.
    pub fn advance(&mut self, walker: &mut Walker, speed: f64) {
        if walker.is_resting() {
            (walker.walked, walker.motion) = (0.0, Vec2::ZERO);
            return;
        }
        walker.walked += speed;
        if walker.walked >= TICKS_A_TILE {
            walker.walked -= TICKS_A_TILE;
            self.held[walker.from] = false;
            walker.from = walker.to;
        }
        let (from, to) = (self.cell_rect(walker.from), self.cell_rect(walker.to));
        let along = |from: f64, to: f64| from + (to - from) * walker.walked / TICKS_A_TILE;
        let rect = Rect::new(along(from.x, to.x), along(from.y, to.y), to.w, to.h);
        walker.motion = Vec2::new(rect.x - walker.rect.x, rect.y - walker.rect.y);
        walker.rect = rect;
    }

    pub fn cell_rect(&self, cell: usize) -> Rect {
        let ([w, h], columns) = (self.plan.tile.map(|px| px as f64), self.plan.columns);
        Rect::new((cell % columns) as f64 * w, (cell / columns) as f64 * h, w, h)
    }

    /// The cell nearest to a point.
    pub fn cell_at(&self, point: Vec2) -> usize {
        let [w, h] = self.plan.tile;
        let column = (point.x as usize / w).min(self.plan.columns - 1);
        (point.y as usize / h).min(self.plan.rows() - 1) * self.plan.columns + column
    }

    /// Visits the cells under `window`.
    pub fn each_in(&self, window: Rect, visit: &mut dyn FnMut(usize)) {
        let columns = self.plan.columns;
        let first = self.cell_at(Vec2::new(window.x, window.y));
        let last = self.cell_at(Vec2::new(window.x + window.w, window.y + window.h));
        for row in first / columns..last / columns + 1 {
            (first % columns..last % columns + 1).for_each(|column| visit(row * columns + column));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: usize = 1;
    const RIGHT: usize = 2;

    /// Two walkers in one row of six tiles try a step each, the second `delay` ticks later.
    fn ends(wall: usize, walkers: [(usize, usize); 2], delay: usize) -> [usize; 2] {
        let blocked = (0..6).map(|cell| u8::from(cell == wall)).collect();
        let mut floor = Floor::new(
            TilePlan { columns: 6, tile: [32, 32], blocked, ..TilePlan::default() }.into(),
        );
        let mut walkers = walkers.map(|(cell, way)| (floor.stand(cell), way));
        for tick in 0..60 {
            for ((walker, way), start) in walkers.iter_mut().zip([0, delay]) {
                if tick == start {
                    floor.try_step(walker, *way);
                }
                floor.advance(walker, 1.0);
            }
            assert!((walkers[0].0.rect.x - walkers[1].0.rect.x).abs() >= 32.0);
        }
        walkers.map(|(walker, _)| walker.to)
    }

    #[test]
    fn of_two_walkers_that_step_to_one_tile_the_first_gets_it() {
        for delay in [0, 5] {
            assert_eq!(ends(0, [(2, RIGHT), (4, LEFT)], delay), [3, 4]);
            assert_eq!(ends(0, [(4, LEFT), (2, RIGHT)], delay), [3, 2]);
        }
    }

    #[test]
    fn nobody_follows_a_blocked_walker_into_its_tile() {
        assert_eq!(ends(3, [(1, RIGHT), (2, RIGHT)], 0), [1, 2]);
        assert_eq!(ends(3, [(2, RIGHT), (1, RIGHT)], 0), [2, 1]);
    }

    #[test]
    fn a_tile_is_held_until_its_walker_has_left_it() {
        assert_eq!(ends(0, [(2, RIGHT), (1, RIGHT)], 18), [3, 1]);
        assert_eq!(ends(0, [(2, RIGHT), (1, RIGHT)], 20), [3, 2]);
    }
}
