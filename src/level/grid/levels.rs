//! Finds the levels in a text, among separators, comments and titles. It never fails: what makes no
//! sense stays in its row, for a scene to refuse or an editor to show.

use super::legend::Legend;
use super::lines::{self, Cell, Token, trim};
use super::rows::{self, Row, tidy};

pub type Level = Vec<Row>;

pub fn read(source: &str, legend: &Legend) -> Vec<Level> {
    let mut lines = lines::read(source, legend);
    rows::take_semicolons_as_commas(&mut lines);
    let usual =
        lines.iter().filter(|line| !is_comment(line)).find_map(|line| rows::separator(line));
    let text = Text { lines, usual, legend };
    let levels = text.levels();
    let is_sound = !levels.iter().flat_map(|level| cells(level)).any(is_mistake);
    if is_sound { levels } else { text.collection().unwrap_or(levels) }
}

pub fn cells(level: &[Row]) -> impl Iterator<Item = &Cell> {
    level.iter().flat_map(|row| &row.cells)
}

pub fn is_mistake(cell: &Cell) -> bool {
    matches!(cell.token, Token::Punctuation(_) | Token::Unknown | Token::MixedIndent)
}

pub fn is_player(cell: &Cell, legend: &Legend) -> bool {
    matches!(cell.token, Token::Symbol(index) if legend.players.contains(&legend.symbols[index]))
}

/// Whether cells seem to be words: two different letters among them mean nothing.
pub fn are_words<'a>(cells: impl Iterator<Item = &'a Cell>) -> bool {
    let unknown = cells.filter(|cell| cell.token == Token::Unknown).map(|cell| cell.plain);
    let mut letters = unknown.filter(|c| matches!(c, 'a'..='z' | 'ぁ'..='鿿'));
    letters.next().is_some_and(|first| letters.any(|other| other != first))
}

fn is_comment(line: &[Cell]) -> bool {
    trim(line).first().is_some_and(|cell| cell.is(';'))
}

struct Text<'a> {
    lines: Vec<Vec<Cell>>,
    /// What stands between cells, if anything does.
    usual: Option<char>,
    legend: &'a Legend,
}

impl Text<'_> {
    /// The levels of a text that holds only rows, comments, and lines of dashes.
    fn levels(&self) -> Vec<Level> {
        let is_dashes = |line: &[Cell]| line.len() >= 3 && line.iter().all(|cell| cell.is('-'));
        let numbers = Vec::from_iter(0..self.lines.len());
        let mut levels = Vec::new();
        for section in numbers.split(|&line| is_dashes(trim(&self.lines[line]))) {
            // Blank lines, and comments too, part levels only if each part then has a player.
            let uncommented =
                section.iter().copied().filter(|&line| !is_comment(&self.lines[line]));
            let partings = [section, &Vec::from_iter(uncommented)].map(|it| self.paragraphs(it));
            match partings.iter().find(|parts| parts.iter().all(|part| self.has_player(part))) {
                Some(parts) => levels.extend(parts.iter().cloned().map(tidy)),
                None => levels.push(tidy(partings[0].concat())),
            }
        }
        levels.retain(|level| !level.is_empty());
        levels
    }

    /// The rows of some lines, parted wherever a line has none.
    fn paragraphs(&self, numbers: &[usize]) -> Vec<Level> {
        let (mut paragraphs, mut paragraph) = (Vec::new(), Level::new());
        let (mut is_parted, mut is_punctuated) = (false, false);
        for &number in numbers {
            let line = trim(&self.lines[number]);
            // Among commas or brackets an empty row has them too, so a blank line is only spacing.
            let is_skipped = is_comment(line) || line.is_empty() && is_punctuated;
            let rows = if is_skipped {
                Vec::new()
            } else {
                rows::read(&self.lines[number], number, self.usual)
            };
            if cells(&rows).next().is_none() {
                is_parted = true;
            } else if std::mem::take(&mut is_parted) && cells(&paragraph).next().is_some() {
                paragraphs.push(std::mem::take(&mut paragraph));
            }
            if !is_skipped {
                is_punctuated = line.iter().any(|cell| ",]\"".chars().any(|c| cell.is(c)));
            }
            paragraph.extend(rows);
        }
        paragraphs.push(paragraph);
        paragraphs
    }

    /// The boards of a collection, as crate puzzles are published in XSB and SOK files. A row begins
    /// or ends with a wall or a crate on its goal, `-` and `_` are floor, and all else is notes.
    /// `None` unless a board is walled in, since only then is what stands around it no part of it.
    fn collection(&self) -> Option<Vec<Level>> {
        let mut boards = vec![Level::new()];
        for (number, line) in self.lines.iter().enumerate() {
            let with_floor = |&cell: &Cell| match (cell.token, cell.plain) {
                (Token::Symbol(_), _) => cell,
                (_, '-' | '_') => Cell { token: Token::Blank, plain: ' ', ..cell },
                _ => cell,
            };
            let rows = rows::read(&Vec::from_iter(line.iter().map(with_floor)), number, None);
            let has_border = |row: &Row| {
                let mut filled =
                    row.cells.iter().filter(|it| !it.is_blank() && it.token != Token::Empty);
                filled.next().is_some_and(is_border) || filled.next_back().is_some_and(is_border)
            };
            match !is_comment(line) && rows.iter().any(has_border) {
                true => boards.last_mut()?.extend(rows),
                false => boards.push(Level::new()),
            }
        }
        // The rest are rules and banners.
        boards.retain(|rows| self.has_player(rows) || rows.len() >= 3 && !are_words(cells(rows)));
        let boards = Vec::from_iter(boards.into_iter().map(tidy));
        boards.iter().any(|board| self.is_walled_in(board)).then_some(boards)
    }

    fn has_player(&self, rows: &[Row]) -> bool {
        cells(rows).any(|cell| is_player(cell, self.legend))
    }

    /// Whether a board has a player who can't walk off it.
    fn is_walled_in(&self, board: &[Row]) -> bool {
        let player = board.iter().enumerate().find_map(|(y, row)| {
            Some((row.cells.iter().position(|cell| is_player(cell, self.legend))?, y))
        });
        let mut is_closed: Vec<Vec<bool>> =
            board.iter().map(|row| row.cells.iter().map(is_border).collect()).collect();
        let mut to_visit = Vec::from_iter(player);
        while let Some((x, y)) = to_visit.pop() {
            let Some(is_closed) = is_closed.get_mut(y).and_then(|row| row.get_mut(x)) else {
                return false;
            };
            if !std::mem::replace(is_closed, true) {
                to_visit.extend([
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
        player.is_some()
    }
}

fn is_border(cell: &Cell) -> bool {
    cell.token == Token::Wall || matches!(cell.plain, '#' | '*')
}
