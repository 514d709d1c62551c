//! Who holds which tile. A walker holds both the tile that it leaves and the one that it enters, so
//! no two ever overlap.

use super::direction::Direction;
use super::plan::Plan;
use crate::collide::{Rect, Vec2};

/// At normal speed.
pub const TICKS_A_TILE: f64 = 20.0;

#[derive(Clone)]
pub struct Floor {
    pub plan: Plan,
    held: Vec<bool>,
}

#[derive(Clone, Copy)]
pub struct Walker {
    /// The tile that it is leaving. At rest, the same as `to`.
    pub from: usize,
    pub to: usize,
    pub facing: Direction,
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
    pub fn new(plan: Plan) -> Self {
        Self { held: vec![false; plan.blocked.len()], plan }
    }

    /// The world's size in px.
    pub fn size(&self) -> Vec2 {
        let last = self.cell_rect(self.held.len() - 1);
        Vec2::new(last.right(), last.bottom())
    }

    pub fn is_free(&self, cell: usize) -> bool {
        !self.plan.blocked[cell] && !self.held[cell]
    }

    pub fn stand(&mut self, cell: usize) -> Walker {
        self.held[cell] = true;
        let rect = self.cell_rect(cell);
        Walker {
            from: cell,
            to: cell,
            facing: Direction::Down,
            walked: 0.0,
            rect,
            motion: Vec2::ZERO,
        }
    }

    /// The cell that a walker faces. `None` past the map's edge.
    pub fn ahead_of(&self, walker: &Walker) -> Option<usize> {
        self.plan.beside(walker.to, walker.facing)
    }

    /// Turns a resting walker, and starts its step if the tile there is free.
    pub fn try_step(&mut self, walker: &mut Walker, direction: Direction) -> bool {
        walker.facing = direction;
        let Some(next) = self.ahead_of(walker).filter(|&next| self.is_free(next)) else {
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
        let (size, (column, row)) = (self.plan.cell, self.plan.place(cell));
        Rect::new(column as f64 * size.x, row as f64 * size.y, size.x, size.y)
    }

    /// The cell nearest to a point.
    pub fn cell_at(&self, point: Vec2) -> usize {
        let plan = &self.plan;
        let column = ((point.x / plan.cell.x) as usize).min(plan.columns() - 1);
        ((point.y / plan.cell.y) as usize).min(plan.rows() - 1) * plan.columns() + column
    }

    /// The cells under `window`.
    pub fn cells_in(&self, window: Rect) -> impl Iterator<Item = usize> {
        let (left, top) = self.plan.place(self.cell_at(window.corner()));
        let (right, bottom) =
            self.plan.place(self.cell_at(Vec2::new(window.right(), window.bottom())));
        let columns = self.plan.columns();
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| row * columns + column))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::scene::MapSummary;
    use Direction::{Left, Right};

    /// Two walkers in one row of six tiles try a step each, the second `delay` ticks later.
    fn ends(wall: usize, walkers: [(usize, Direction); 2], delay: usize) -> [usize; 2] {
        let blocked = (0..6).map(|cell| cell == wall).collect();
        let mut floor = Floor::new(Plan {
            map: None,
            summary: MapSummary::new(6, 1, 1, Vec::new()),
            cell: Vec2::new(32.0, 32.0),
            blocked,
            people: Vec::new(),
        });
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
            assert_eq!(ends(0, [(2, Right), (4, Left)], delay), [3, 4]);
            assert_eq!(ends(0, [(4, Left), (2, Right)], delay), [3, 2]);
        }
    }

    #[test]
    fn nobody_follows_a_blocked_walker_into_its_tile() {
        assert_eq!(ends(3, [(1, Right), (2, Right)], 0), [1, 2]);
        assert_eq!(ends(3, [(2, Right), (1, Right)], 0), [2, 1]);
    }

    #[test]
    fn a_tile_is_held_until_its_walker_has_left_it() {
        assert_eq!(ends(0, [(2, Right), (1, Right)], 18), [3, 1]);
        assert_eq!(ends(0, [(2, Right), (1, Right)], 20), [3, 2]);
    }
}
