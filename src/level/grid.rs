//! Levels drawn in text.

use super::grid_text::{Cell, Row, read_rows};
use crate::sim::{Arg, Error, Text, text};

pub const MOST_CELLS_A_SIDE: usize = 256;

/// A level's cells: `.` where empty, `#` for a wall, else a lower-case character of the legend.
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    cells: Vec<Row>,
}

impl Grid {
    /// Reads every level in `source`; a line of dashes stands between two. `legend` lists the
    /// scene's characters besides walls and empty cells, as authors are to see them: `"P G o E"`.
    pub fn read_all(source: &str, legend: &str) -> Result<Vec<Self>, Error> {
        let mut grids = Vec::new();
        for cells in read_rows(source, legend)? {
            let columns = cells.iter().map(Vec::len).max().unwrap_or(0);
            if columns > MOST_CELLS_A_SIDE || cells.len() > MOST_CELLS_A_SIDE {
                return Err(too_large());
            }
            if columns > 0 {
                grids.push(Self { columns, rows: cells.len(), cells });
            }
        }
        if grids.is_empty() {
            let message = text(
                "The level is empty. Draw it with # . {0}",
                "レベルが空です。# . {0} で描いてください。",
            );
            return Err(Error::new(message, &[Arg::Str(legend)]));
        }
        Ok(grids)
    }

    /// What is in a cell. Outside the grid, and past the end of a short row, it is empty.
    pub fn at(&self, column: usize, row: usize) -> u8 {
        self.cell(column, row).map_or(b'.', |cell| if cell.kind == b' ' { b'.' } else { cell.kind })
    }

    /// The column, row and content of every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        (0..self.columns * self.rows).map(|index| {
            let (column, row) = (index % self.columns, index / self.columns);
            (column, row, self.at(column, row))
        })
    }

    /// The column and row of the level's one `P`.
    pub fn player(&self) -> Result<(usize, usize), Error> {
        let mut players = self.cells().filter(|&(_, _, kind)| kind == b'p');
        match (players.next(), players.next()) {
            (Some((column, row, _)), None) => Ok((column, row)),
            (_, Some((column, row, _))) => Err(self.refuse(
                column,
                row,
                text(
                    "a second player. Keep just one P.",
                    "プレイヤーが 2 人います。P は 1 つにしてください。",
                ),
            )),
            _ => Err(Error::new(
                text(
                    "The level has no player. Add a P.",
                    "プレイヤーがいません。P を置いてください。",
                ),
                &[],
            )),
        }
    }

    /// An error that gives the line and column where the author wrote a cell, then `why`.
    pub fn refuse(&self, column: usize, row: usize, why: Text) -> Error {
        let error = Error::new(why, &[]);
        match self.cell(column, row) {
            Some(cell) => cell.blame(error),
            None => error,
        }
    }

    fn cell(&self, column: usize, row: usize) -> Option<&Cell> {
        self.cells.get(row)?.get(column)
    }
}

pub(super) fn too_large() -> Error {
    let message = text(
        "The level is too large: the limit is {0}×{0} cells. Split it into several.",
        "レベルが大きすぎます。上限は {0}×{0} マスです。複数に分けてください。",
    );
    Error::new(message, &[Arg::Count(MOST_CELLS_A_SIDE)])
}
