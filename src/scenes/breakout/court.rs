//! One level: its blocks, and the lane that the paddle runs in.

use crate::collide::{BodyId, Rect, Vec2, World};
use crate::scene::{Error, Grid, Text, text};

pub const CELL: Vec2 = Vec2::new(128.0, 48.0);
const LEAST_ROWS: usize = 15;
const WALL: char = '#';
const BRICK: char = '2';
const WALLED_IN: Text = text(
    "the ball can never reach this brick. Open a way to it from below, through the # blocks.",
    "このブロックにはボールが届きません。下から通れるように # をあけてください。",
);

#[derive(Clone, Copy, PartialEq)]
pub enum Block {
    /// Just outside the world's left, top or right.
    Edge,
    Wall,
    Brick,
    Paddle,
}

#[derive(Clone)]
pub struct Court {
    pub size: Vec2,
    /// The clear stretch of the last two rows.
    pub lane: Rect,
    pub bricks_left: usize,
    pub blocks: World<Block>,
    /// The paddle's body, which is put in its place before each flight.
    pub paddle: BodyId,
}

impl Court {
    pub fn new(grid: &Grid) -> Result<Self, Error> {
        // Rows are added below a grid until the paddle has somewhere to run.
        let mut rows = grid.rows.max(LEAST_ROWS);
        let (left, right) = loop {
            if let (Some(upper), Some(lower)) = (opening(grid, rows - 2), opening(grid, rows - 1))
                && upper.0.max(lower.0) < upper.1.min(lower.1)
            {
                break (upper.0.max(lower.0), upper.1.min(lower.1));
            }
            rows += 1;
        };
        let size = cells(0, 0, grid.columns, rows);
        let mut blocks = World::new();
        for edge in [
            Rect::new(-CELL.y, 0.0, CELL.y, size.h * 2.0),
            Rect::new(size.w, 0.0, CELL.y, size.h * 2.0),
            Rect::new(-CELL.y, -CELL.y, size.w + CELL.y * 2.0, CELL.y),
        ] {
            blocks.insert(edge, Block::Edge);
        }
        let mut bricks_left = 0;
        for (index, reached) in reachable(grid, rows, left).into_iter().enumerate() {
            let (column, row) = (index % grid.columns, index / grid.columns);
            let block = match grid.at(column, row) {
                WALL => Block::Wall,
                BRICK if reached => Block::Brick,
                BRICK => return Err(grid.refuse(column, row, WALLED_IN)),
                _ => continue,
            };
            bricks_left += usize::from(block == Block::Brick);
            blocks.insert(cells(column, row, 1, 1), block);
        }
        if bricks_left == 0 {
            let message = text(
                "There is no brick to break. Write 2 where a brick should be.",
                "こわすブロックがありません。ブロックを置く場所に 2 と書いてください。",
            );
            return Err(Error::new(message, &[]));
        }
        let lane = cells(left, rows - 2, right - left, 2);
        let paddle = blocks.insert(lane, Block::Paddle);
        Ok(Self { size: Vec2::new(size.w, size.h), lane, bricks_left, blocks, paddle })
    }
}

fn cells(column: usize, row: usize, columns: usize, rows: usize) -> Rect {
    let (x, y) = (column as f64 * CELL.x, row as f64 * CELL.y);
    Rect::new(x, y, columns as f64 * CELL.x, rows as f64 * CELL.y)
}

/// The columns between a row's side walls, if they are all empty.
fn opening(grid: &Grid, row: usize) -> Option<(usize, usize)> {
    let open = |&column: &usize| grid.at(column, row) != WALL;
    let (left, last) = ((0..grid.columns).find(open)?, (0..grid.columns).rfind(open)?);
    let is_empty = |column| !matches!(grid.at(column, row), WALL | BRICK);
    (left..last + 1).all(is_empty).then_some((left, last + 1))
}

/// The cells that a ball can get to from `start` in the last row, once every brick is gone. Any
/// cell is wide enough for it, and no diagonal gap is.
fn reachable(grid: &Grid, rows: usize, start: usize) -> Vec<bool> {
    let mut reached = vec![false; grid.columns * rows];
    let mut frontier = vec![(start, rows - 1)];
    while let Some((column, row)) = frontier.pop() {
        if column < grid.columns
            && row < rows
            && grid.at(column, row) != WALL
            && !std::mem::replace(&mut reached[row * grid.columns + column], true)
        {
            let (left, up) = (column.wrapping_sub(1), row.wrapping_sub(1));
            frontier.extend([(left, row), (column + 1, row), (column, up), (column, row + 1)]);
        }
    }
    reached
}
