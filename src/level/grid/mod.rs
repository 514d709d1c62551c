//! Levels drawn in text.

mod legend;
mod levels;
mod lines;
mod rows;

use super::number::plain;
use crate::message::{Arg, Error, Text, text};
pub use legend::{Legend, Symbol};
use levels::Level;
use lines::{Cell, Token};
use std::sync::Arc;

pub const MOST_CELLS_A_SIDE: usize = 256;
/// Room for many of the largest grids, in their longest spelling.
const MOST_BYTES: usize = 8 << 20;

/// A level's cells: `.` where empty, `#` for a wall, else a lower-case character of the legend.
#[derive(Clone)]
pub struct Grid {
    /// Its width in cells.
    pub columns: usize,
    /// Its height in cells.
    pub rows: usize,
    level: Level,
    legend: Arc<Legend>,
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
    /// Reads every level in `texts`.
    pub(crate) fn read_all(
        texts: &[String],
        file: Option<&str>,
        legend: Legend,
    ) -> Result<Vec<Self>, Error> {
        let (legend, mut grids) = (Arc::new(legend), Vec::new());
        for (index, source) in texts.iter().enumerate() {
            let number = (texts.len() > 1).then_some(grids.len() + 1);
            let origin = Origin { file: file.map(String::from), text: index, number };
            for level in read_checked(source, &legend).map_err(|why| origin.blame(why))? {
                let (columns, rows) = (width(&level), level.len());
                grids.push(Self {
                    columns,
                    rows,
                    level,
                    legend: legend.clone(),
                    origin: origin.clone(),
                });
            }
        }
        if grids.len() > 1 {
            (1..).zip(&mut grids).for_each(|(number, grid)| grid.origin.number = Some(number));
        }
        Ok(grids)
    }

    /// What is in a cell. Outside the grid, and past the end of a short row, it is empty.
    pub fn at(&self, column: usize, row: usize) -> char {
        match self.listed(column, row) {
            Some(mark) if matches!(plain(mark), ',' | ';' | '[' | ']' | '-') => mark,
            Some(listed) => plain(listed),
            None if self.cell(column, row).is_some_and(|cell| cell.token == Token::Wall) => '#',
            None => '.',
        }
    }

    /// The character of the legend that is in a cell, as the legend has it. This tells `o` from
    /// `O`, where the legend has both.
    pub fn listed(&self, column: usize, row: usize) -> Option<char> {
        self.symbol(column, row).map(Symbol::first)
    }

    /// The column, row and symbol of each cell that holds one of the legend's, in reading order.
    pub fn symbols(&self) -> impl Iterator<Item = (usize, usize, &Symbol)> {
        self.cells().filter_map(|(column, row, _)| Some((column, row, self.symbol(column, row)?)))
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
            Some(cell) => blame(cell, error),
            None => error,
        })
    }

    /// The same error, saying which file and level it is about, unless it says so already.
    pub fn blame(&self, error: Error) -> Error {
        self.origin.blame(error)
    }

    /// Numbers that stand for its size and its cells, for a recording to know it by.
    pub(crate) fn words(&self) -> impl Iterator<Item = u32> {
        let cells = self.cells().flat_map(|(column, row, kind)| {
            // One character would not tell a joined emoji from its first part, or a dot from nothing.
            let symbol = self.symbol(column, row).map_or("", Symbol::as_str);
            [kind].into_iter().chain(legend::folded(symbol).skip(usize::from(kind != '.')))
        });
        [self.columns as u32, self.rows as u32].into_iter().chain(cells.map(u32::from))
    }

    /// A warning if a blank line stands between two players, and yet could not be taken to part levels.
    pub(crate) fn doubt(&self) -> Option<Error> {
        let rows = self.level.split(|row| row.cells.is_empty());
        let mut players = rows
            .filter_map(|rows| levels::cells(rows).find(|it| levels::is_player(it, &self.legend)));
        let message = text(
            "a second player, after a blank line. Put --- between two levels, or write an empty row as dots.",
            "空行のあとに 2 人目のプレイヤーがいます。レベルの間には --- を入れ、空の行はピリオドで書いてください。",
        );
        players.nth(1).map(|second| self.blame(blame(second, Error::new(message, &[]))))
    }

    fn symbol(&self, column: usize, row: usize) -> Option<&Symbol> {
        let Token::Symbol(index) = self.cell(column, row)?.token else { return None };
        self.legend.symbols.get(index)
    }

    fn cell(&self, column: usize, row: usize) -> Option<&Cell> {
        self.level.get(row)?.cells.get(column)
    }
}

/// The levels of one text, mistakes and all. Each row is the index of its line, and its cells: empty,
/// as the legend spells them, or else as they were written.
#[allow(dead_code, reason = "src/bin/grid-reader.rs calls it")]
pub fn cells_to_edit<'a>(source: &'a str, legend: &'a Legend) -> Vec<Vec<(usize, Vec<&'a str>)>> {
    let spell = |cell: &Cell| match cell.token {
        Token::Symbol(index) => legend.symbols[index].as_str(),
        Token::Wall => "#",
        Token::Empty | Token::Blank | Token::MixedIndent => "",
        Token::Punctuation(_) | Token::Unknown => cell.written(source),
    };
    let row = |row: &rows::Row| (row.line, row.cells.iter().map(spell).collect());
    levels::read(source, legend).iter().map(|level| level.iter().map(row).collect()).collect()
}

/// The levels of one text, if it has any and they have no mistake.
fn read_checked(source: &str, legend: &Legend) -> Result<Vec<Level>, Error> {
    let too_large = || {
        let message = text(
            "The level is too large: the limit is {0}×{0} cells. Split it into several.",
            "レベルが大きすぎます。上限は {0}×{0} マスです。複数に分けてください。",
        );
        Err(Error::new(message, &[Arg::Count(MOST_CELLS_A_SIDE)]))
    };
    if source.len() > MOST_BYTES {
        return too_large();
    }
    let levels = levels::read(source, legend);
    for row in levels.iter().flatten() {
        if let Some(cell) = row.cells.iter().find(|cell| levels::is_mistake(cell)) {
            let message = explain(cell, levels::are_words(row.cells.iter()), legend);
            let args = [Arg::Str(cell.written(source)), Arg::Str(&legend.list())];
            return Err(blame(cell, Error::new(message, &args)));
        }
    }
    if levels.iter().any(|level| width(level).max(level.len()) > MOST_CELLS_A_SIDE) {
        return too_large();
    }
    if levels.is_empty() {
        let message =
            text("The level is empty. Draw it with {0}", "レベルが空です。{0} で描いてください。");
        return Err(Error::new(message, &[Arg::Str(&legend.list())]));
    }
    Ok(levels)
}

/// What is wrong with a cell. `{0}` is the cell, and `{1}` the legend.
fn explain(cell: &Cell, is_in_words: bool, legend: &Legend) -> Text {
    match cell.token {
        Token::MixedIndent => text(
            "tabs and spaces are mixed in the indentation. Use one kind.",
            "字下げにタブと空白が混在しています。どちらかにそろえてください。",
        ),
        Token::Punctuation(_) => text(
            "\"{0}\" is out of place. Write one character for each cell, side by side or between commas.",
            "「{0}」の位置が不正です。1 マスに 1 文字ずつ、続けて書くかカンマで区切ってください。",
        ),
        _ if is_in_words => text(
            "\"{0}\" means nothing in this level. If the line is a title or a comment, begin it with ;. In a row, use {1}",
            "「{0}」はこのレベルでは使えません。題名やコメントの行は ; で始めてください。マスに使えるのは {1} です。",
        ),
        _ if legend.has_walls => text(
            "\"{0}\" means nothing in this level. Use {1}",
            "「{0}」はこのレベルでは使えません。{1} を使ってください。",
        ),
        _ => text(
            "\"{0}\" means nothing in this level: no kind has data-char=\"{0}\". Add one, or use {1}",
            "data-char=\"{0}\" の種類がないので、「{0}」は使えません。その種類を加えるか、{1} を使ってください。",
        ),
    }
}

fn width(level: &Level) -> usize {
    level.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

fn blame(cell: &Cell, mut error: Error) -> Error {
    error.place_mut().position = Some((cell.line, cell.column));
    let place = [Arg::Num(cell.line.into()), Arg::Num(cell.column.into())];
    error.within(text("Line {0}, column {1}: ", "{0} 行 {1} 文字目: "), &place)
}
