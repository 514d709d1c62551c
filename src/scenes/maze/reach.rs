//! Where the player can get to, among walls of any size and place. It errs only toward "it can".

use super::plan::{Piece, Plan};
use crate::collide::{Rect, Shape, Vec2};
use crate::scene::Role;
use std::ops::Range;

/// The world is cut into this many cells each way.
const SIDE: usize = 400;
/// Walls give way by this much, so that a corridor just as wide as the player is open.
const SLACK: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    /// The player's centre can be nowhere in it.
    Blocked,
    Open,
    Reached,
}

pub struct Reach {
    cells: Vec<Cell>,
    cell_size: Vec2,
    player_size: Vec2,
}

impl Reach {
    pub fn new(player: Shape, Plan { world, pieces, .. }: &Plan) -> Self {
        let Rect { w, h, .. } = player.bounds();
        let cell_size = *world * (1.0 / SIDE as f64);
        let mut reach =
            Self { cells: vec![Cell::Open; SIDE * SIDE], cell_size, player_size: Vec2::new(w, h) };
        let beyond_edges = [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)]
            .map(|(x, y)| Rect::new(x * world.x, y * world.y, world.x, world.y));
        let walls = pieces.iter().filter(|piece| piece.role == Role::Wall);
        let body = core(player);
        for wall in walls.map(|wall| core(wall.shape)).chain(beyond_edges) {
            // Narrowed by a cell on each side, it touches only cells that the wall fills.
            let growth = Vec2::new(body.w - 2.0 * SLACK, body.h - 2.0 * SLACK) - cell_size * 2.0;
            for row in reach.rows_under(wall, growth) {
                reach.cells[row].fill(Cell::Blocked);
            }
        }
        reach.spread_from(player.centre());
        reach
    }

    pub fn touches(&self, piece: &Piece) -> bool {
        let mut rows = self.rows_under(piece.shape.bounds(), self.player_size);
        rows.any(|row| self.cells[row].contains(&Cell::Reached))
    }

    fn spread_from(&mut self, start: Vec2) {
        let mut pending = Vec::new();
        pending.extend(self.rows_under(Rect::around(start, 0.0, 0.0), Vec2::ZERO).flatten());
        while let Some(at) = pending.pop() {
            if let Some(cell @ Cell::Open) = self.cells.get_mut(at) {
                *cell = Cell::Reached;
                pending.extend([at.wrapping_sub(SIDE), at + SIDE]);
                pending.extend((at % SIDE > 0).then(|| at - 1));
                pending.extend((at % SIDE < SIDE - 1).then_some(at + 1));
            }
        }
    }

    /// The cells that `area` touches once it is wider and taller by `growth`, a row at a time.
    fn rows_under(&self, area: Rect, growth: Vec2) -> impl Iterator<Item = Range<usize>> + use<> {
        let span = |from: f64, length: f64, growth: f64, cell: f64| {
            let (first, end) =
                ((from - growth / 2.0) / cell, (from + length + growth / 2.0) / cell);
            let end = ((end + 1.0) as usize).min(SIDE);
            if length + growth < 0.0 { 0..0 } else { (first as usize).min(end)..end }
        };
        let columns = span(area.x, area.w, growth.x, self.cell_size.x);
        let rows = span(area.y, area.h, growth.y, self.cell_size.y);
        rows.map(move |row| row * SIDE + columns.start..row * SIDE + columns.end)
    }
}

/// The largest box that a shape fills.
fn core(shape: Shape) -> Rect {
    let Rect { w, h, .. } = shape.bounds();
    let share = if matches!(shape, Shape::Circle(_)) { 0.7 } else { 1.0 };
    Rect::around(shape.centre(), w * share, h * share)
}
