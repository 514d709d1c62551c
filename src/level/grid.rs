//! Levels drawn in text.

use super::grid_text::{Cell, LISTED_MARK, Row, read_rows};
use crate::message::{Arg, Error, Text, text};

pub const MOST_CELLS_A_SIDE: usize = 256;

/// A level's cells: `.` where empty, `#` for a wall, else a lower-case character of the legend.
#[derive(Clone)]
pub struct Grid {
    /// Its width in cells.
    pub columns: usize,
    /// Its height in cells.
    pub rows: usize,
    cells: Vec<Row>,
    origin: Origin,
}

/// Where a grid was written.
#[derive(Clone)]
struct Origin {
    file: Option<String>,
    /// The index of its text.
    text: usize,
    /// Its number from 1, if it is one of several.
    number: Option<usize>,
}

impl Origin {
    fn blame(&self, mut error: Error) -> Error {
        if error.place_mut().level.replace(self.text).is_some() {
            return error;
        }
        if let Some(number) = self.number {
            error = error.within(text("Level {0}. ", "レベル {0}: "), &[Arg::Count(number)]);
        }
        match &self.file {
            Some(file) => error.within(text("{0}: ", "{0}: "), &[Arg::Str(file)]),
            None => error,
        }
    }
}

impl Grid {
    /// Reads every level in `texts`. Within one text, a line of dashes stands between two.
    pub(crate) fn read_all(
        texts: &[String],
        file: Option<&str>,
        legend: &str,
    ) -> Result<Vec<Self>, Error> {
        let mut grids = Vec::new();
        for (index, source) in texts.iter().enumerate() {
            let number = (texts.len() > 1).then_some(grids.len() + 1);
            let origin = Origin { file: file.map(String::from), text: index, number };
            Self::read_text(source, legend, &origin, &mut grids)
                .map_err(|why| origin.blame(why))?;
        }
        if grids.len() > 1 {
            (1..).zip(&mut grids).for_each(|(number, grid)| grid.origin.number = Some(number));
        }
        Ok(grids)
    }

    fn read_text(
        source: &str,
        legend: &str,
        origin: &Origin,
        grids: &mut Vec<Self>,
    ) -> Result<(), Error> {
        let before = grids.len();
        for cells in read_rows(source, legend)? {
            let columns = cells.iter().map(Vec::len).max().unwrap_or(0);
            if columns > MOST_CELLS_A_SIDE || cells.len() > MOST_CELLS_A_SIDE {
                return Err(too_large());
            }
            if columns > 0 {
                grids.push(Self { columns, rows: cells.len(), cells, origin: origin.clone() });
            }
        }
        if grids.len() == before {
            let message = text(
                "The level is empty. Draw it with # . {0}",
                "レベルが空です。# . {0} で描いてください。",
            );
            return Err(Error::new(message, &[Arg::Str(legend)]));
        }
        Ok(())
    }

    /// What is in a cell. Outside the grid, and past the end of a short row, it is empty.
    pub fn at(&self, column: usize, row: usize) -> char {
        self.cell(column, row).map_or('.', |cell| match cell.kind {
            ' ' => '.',
            LISTED_MARK => cell.listed.unwrap_or('.'),
            kind => kind,
        })
    }

    /// The character of the legend that is in a cell, as the legend has it. This tells `o` from
    /// `O`, where the legend has both.
    pub fn listed(&self, column: usize, row: usize) -> Option<char> {
        self.cell(column, row)?.listed
    }

    /// The column, row and content of every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, char)> {
        (0..self.columns * self.rows).map(|index| {
            let (column, row) = (index % self.columns, index / self.columns);
            (column, row, self.at(column, row))
        })
    }

    /// The column and row of the level's one `P`.
    ///
    /// # Errors
    /// If there is none, or a second.
    pub fn player(&self) -> Result<(usize, usize), Error> {
        let mut players = self.cells().filter(|&(_, _, kind)| kind == 'p');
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
            _ => Err(self.blame(Error::new(
                text(
                    "The level has no player. Add a P.",
                    "プレイヤーがいません。P を置いてください。",
                ),
                &[],
            ))),
        }
    }

    /// An error that gives the line and column where the author wrote a cell, then `why`.
    pub fn refuse(&self, column: usize, row: usize, why: Text) -> Error {
        let error = Error::new(why, &[]);
        self.blame(match self.cell(column, row) {
            Some(cell) => cell.blame(error),
            None => error,
        })
    }

    /// The same error, saying which file and level it is about, unless it says so already.
    pub fn blame(&self, error: Error) -> Error {
        self.origin.blame(error)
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
