//! One village as it starts, whether it was a Tiled map or a text grid.

use super::direction::Direction;
use crate::collide::Vec2;
use crate::scene::{MapObject, MapSummary, TileMap};
use std::sync::Arc;

pub const MOST_VILLAGERS: usize = 5_000;

/// Cells are counted row by row from the top left.
#[derive(Clone)]
pub struct Plan {
    /// `None` for a text grid.
    pub map: Option<Arc<TileMap>>,
    pub summary: MapSummary,
    /// A cell's size in px.
    pub cell: Vec2,
    pub blocked: Vec<bool>,
    /// The player, then the villagers, each on a cell of its own.
    pub people: Vec<Person>,
}

#[derive(Clone, Default)]
pub struct Person {
    pub cell: usize,
    /// What has its words and its picture.
    pub object: Option<MapObject>,
    pub fixed: bool,
    /// Sets of the errand's items, a bit for each.
    pub wants: u32,
    pub gives: u32,
    /// Its thanks win the game.
    pub ends: bool,
}

impl Person {
    pub fn has_part_in_errand(&self) -> bool {
        self.gives != 0 || self.wants != 0 || self.ends
    }
}

impl Plan {
    pub fn columns(&self) -> usize {
        self.summary.columns
    }

    pub fn rows(&self) -> usize {
        self.summary.rows
    }

    pub fn free_cells(&self) -> usize {
        self.blocked.len() - self.summary.blocked
    }

    pub fn centre(&self) -> usize {
        self.rows() / 2 * self.columns() + self.columns() / 2
    }

    /// A cell's column and row.
    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell % self.columns(), cell / self.columns())
    }

    /// `None` past the map's edge.
    pub fn beside(&self, cell: usize, direction: Direction) -> Option<usize> {
        let columns = self.columns();
        match direction {
            Direction::Left => (!cell.is_multiple_of(columns)).then(|| cell - 1),
            Direction::Right => (!(cell + 1).is_multiple_of(columns)).then_some(cell + 1),
            Direction::Up => cell.checked_sub(columns),
            Direction::Down => (cell + columns < self.blocked.len()).then_some(cell + columns),
        }
    }

    /// The cell nearest to `cell` that `is_free`, at most `reach` columns and rows away.
    pub fn nearest(
        &self,
        cell: usize,
        reach: usize,
        is_free: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let (column, row) = self.place(cell);
        let square = |length: usize| (length as u64).pow(2);
        let around = |middle: usize, reach: usize, count: usize| {
            middle.saturating_sub(reach)..(middle + reach + 1).min(count)
        };
        // Ever larger squares, so that the cost follows the distance and not the map.
        let mut radius = 0;
        loop {
            let mut best = (u64::MAX, None);
            for y in around(row, radius, self.rows()) {
                for x in around(column, radius, self.columns()) {
                    let distance = square(x.abs_diff(column)) + square(y.abs_diff(row));
                    if distance < best.0 && is_free(y * self.columns() + x) {
                        best = (distance, Some(y * self.columns() + x));
                    }
                }
            }
            if best.0 <= square(radius) || radius >= reach {
                return best.1;
            }
            radius = (radius * 2 + 1).min(reach);
        }
    }

    /// For each cell, whether the player can step into it or talk to whoever stands there.
    pub fn within_reach(&self) -> Vec<bool> {
        let (mut is_solid, mut reached) = (self.blocked.clone(), vec![false; self.blocked.len()]);
        self.people
            .iter()
            .filter(|person| person.fixed)
            .for_each(|person| is_solid[person.cell] = true);
        let mut queue = std::collections::VecDeque::from([self.people[0].cell]);
        reached[self.people[0].cell] = true;
        while let Some(cell) = queue.pop_front() {
            for next in
                Direction::ALL.into_iter().filter_map(|direction| self.beside(cell, direction))
            {
                if !std::mem::replace(&mut reached[next], true) && !is_solid[next] {
                    queue.push_back(next);
                }
            }
        }
        reached
    }
}
