//! How many steps each cell is from the taco, by the shortest way round the walls.

use super::plan::{CELL, Piece};
use crate::collide::Vec2;
use crate::scene::Role;

pub const OUT_OF_REACH: u32 = u32::MAX - 1;
const WALL: u32 = u32::MAX;

#[derive(Clone, Default)]
pub struct DistanceField {
    /// With a border of wall, so that every open cell has four neighbours.
    steps: Vec<u32>,
    columns: usize,
    source: usize,
    queue: Vec<usize>,
}

impl DistanceField {
    /// A cell is wall if a wall covers its centre.
    pub fn new(world: Vec2, pieces: &[Piece]) -> Self {
        // How many cells have their centre before `at`, counting the border.
        let cells = |at: f64, limit: f64| (at.min(limit) / CELL + 1.499).max(1.0) as usize;
        let (columns, rows) = (cells(world.x, world.x) + 1, cells(world.y, world.y) + 1);
        let mut steps = vec![WALL; columns * rows];
        let mut paint = |from: Vec2, to: Vec2, value| {
            for row in cells(from.y, world.y)..cells(to.y, world.y) {
                for column in cells(from.x, world.x)..cells(to.x, world.x) {
                    steps[row * columns + column] = value;
                }
            }
        };
        paint(Vec2::ZERO, world, OUT_OF_REACH);
        for wall in
            pieces.iter().filter(|piece| piece.role == Role::Wall).map(|piece| piece.shape.bounds())
        {
            paint(wall.corner(), Vec2::new(wall.right(), wall.bottom()), WALL);
        }
        Self { queue: Vec::with_capacity(steps.len()), steps, columns, source: 0 }
    }

    pub fn steps_from(&self, point: Vec2) -> u32 {
        self.steps.get(self.cell(point)).copied().unwrap_or(WALL)
    }

    pub fn spread_from(&mut self, point: Vec2) {
        let source = self.cell(point);
        if source == self.source || self.steps_from(point) == WALL {
            return;
        }
        self.source = source;
        while let Some(cell) = self.queue.pop() {
            self.steps[cell] = OUT_OF_REACH;
        }
        self.steps[source] = 0;
        self.queue.push(source);
        let mut next = 0;
        while let Some(&cell) = self.queue.get(next) {
            next += 1;
            for neighbour in [cell - 1, cell + 1, cell - self.columns, cell + self.columns] {
                if self.steps[neighbour] == OUT_OF_REACH {
                    self.steps[neighbour] = self.steps[cell] + 1;
                    self.queue.push(neighbour);
                }
            }
        }
    }

    fn cell(&self, point: Vec2) -> usize {
        (point.y / CELL + 1.0) as usize * self.columns + (point.x / CELL + 1.0) as usize
    }
}
