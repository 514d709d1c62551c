//! The rows in a line: plain, from a spreadsheet, or in a program's brackets and quotes.

use super::lines::{Cell, Token, trim};

/// It never ends with a blank cell.
#[derive(Clone)]
pub struct Row {
    pub cells: Vec<Cell>,
    /// The index of its line.
    pub line: usize,
}

/// `usual` is what stands between the cells of the other lines, if anything does.
pub fn read(line: &[Cell], number: usize, usual: Option<char>) -> Vec<Row> {
    let row = |cells| Row { cells, line: number };
    let line = unquoted(line);
    if !line.iter().any(|cell| cell.is('[') || cell.is(']')) {
        return vec![row(cells(&line, usual))];
    }
    // Each innermost `[…]` is a row, and only punctuation may stand outside them.
    let mut rows = Vec::new();
    let mut is_open = false;
    for piece in line.split_inclusive(|cell| cell.is('[') || cell.is(']')) {
        let is_spacing = |cell: &&Cell| cell.is_blank() || ",;[]".chars().any(|c| cell.is(c));
        match piece {
            [inside @ .., last] if is_open && last.is(']') => rows.push(row(cells(inside, usual))),
            _ => rows.extend(
                piece.iter().find(|cell| !is_spacing(cell)).map(|it| row(vec![misplaced(it)])),
            ),
        }
        is_open = piece.last().is_some_and(|cell| cell.is('['));
    }
    rows
}

/// Quotes around single cells are dropped. Those around a row become brackets, and keep its spaces.
fn unquoted(line: &[Cell]) -> Vec<Cell> {
    let pieces = || line.split(|cell| cell.is('"'));
    if pieces().count() % 2 == 0 {
        return line.to_vec();
    }
    let holds_rows = pieces().skip(1).step_by(2).any(|quoted| quoted.len() > 1);
    let mut is_inside = false;
    let unquote = |&cell: &Cell| {
        is_inside ^= cell.is('"');
        let token = match cell.token {
            Token::Punctuation('"') if !holds_rows => return None,
            Token::Punctuation('"') => Token::Punctuation(if is_inside { '[' } else { ']' }),
            Token::Blank if is_inside => Token::Empty,
            token => token,
        };
        Some(Cell { token, ..cell })
    };
    line.iter().filter_map(unquote).collect()
}

/// Reads cells that stand side by side, or apart.
fn cells(whole: &[Cell], usual: Option<char>) -> Vec<Cell> {
    let line = without_tail(whole);
    // A lone cell doesn't show how it is separated, so it goes by the other rows.
    let Some(separator) = separator(whole).or(usual.filter(|_| trim(line).len() == 1)) else {
        return line.to_vec();
    };
    let mut row = Vec::new();
    for field in line.split(|cell| separates(cell, separator)) {
        match trim(field) {
            [] => row.push(Cell { token: Token::Blank, plain: ',', ..line[0] }),
            [cell] => row.push(*cell),
            [cell, extra @ ..] => row.extend([*cell, misplaced(&trim(extra)[0])]),
        }
    }
    row
}

/// What stands between a line's cells, if anything does.
pub fn separator(line: &[Cell]) -> Option<char> {
    let inside = trim(without_tail(line));
    [',', '\t'].into_iter().find(|&c| inside.iter().any(|cell| separates(cell, c)))
}

fn separates(cell: &Cell, separator: char) -> bool {
    cell.is(separator) || cell.is_blank() && cell.plain == separator
}

/// Where the comma is the decimal mark, spreadsheets put semicolons between cells. In any other
/// text, a semicolon begins a comment.
pub fn take_semicolons_as_commas(lines: &mut [Vec<Cell>]) {
    let is_sheet_row = |line: &[Cell]| {
        unquoted(line).split(|cell| cell.is(';')).all(|field| trim(field).len() <= 1)
    };
    let follows_a_cell = |line: &[Cell]| {
        line.iter().skip_while(|cell| cell.is_blank() || cell.is(';')).any(|cell| cell.is(';'))
    };
    if lines.iter().any(|line| follows_a_cell(line) && is_sheet_row(line)) {
        let cells = lines.iter_mut().filter(|line| is_sheet_row(line)).flatten();
        cells.filter(|cell| cell.is(';')).for_each(|cell| cell.token = Token::Punctuation(','));
    }
}

fn without_tail(mut line: &[Cell]) -> &[Cell] {
    while let [before @ .., last] = line
        && (last.is_blank() || last.is(','))
    {
        line = before;
    }
    line
}

fn misplaced(cell: &Cell) -> Cell {
    let token = if cell.token == Token::Unknown { cell.token } else { Token::Punctuation('?') };
    Cell { token, ..*cell }
}

/// Drops the blank rows around a level, and its indentation.
pub fn tidy(mut rows: Vec<Row>) -> Vec<Row> {
    while rows.pop_if(|row| row.cells.is_empty()).is_some() {}
    rows.drain(..rows.iter().take_while(|row| row.cells.is_empty()).count());
    let Some(top) = rows.first().map(|row| row.cells.clone()) else { return rows };
    let indent = |row: &[Cell]| row.len() - trim(row).len();
    let filled = || rows.iter().map(|row| &row.cells[..]).filter(|row| !row.is_empty());
    let common = filled().map(indent).min().unwrap_or(0);

    // Editors trim the start of a text, or mix tabs with spaces. A box of walls shows how it was meant.
    let is_wall = |cell: &Cell| cell.token == Token::Wall || cell.plain == '#';
    let is_box = trim(&top).iter().all(is_wall)
        && filled().map(trim).all(|row| {
            row.len() == trim(&top).len() && is_wall(&row[0]) && is_wall(&row[row.len() - 1])
        });
    let only_top_differs =
        filled().skip(1).all(|row| Some(indent(row)) == filled().next_back().map(indent));
    let mixes = |row: &[Cell]| {
        let differ =
            |(a, b): (&Cell, &Cell)| matches!((a.plain, b.plain), (' ', '\t') | ('\t', ' '));
        row.iter().zip(&top).take(common).position(differ)
    };
    let is_flush = is_box && (only_top_differs || filled().any(|row| mixes(row).is_some()));
    for Row { cells, .. } in &mut rows {
        match mixes(cells) {
            _ if is_flush => drop(cells.drain(..indent(cells))),
            Some(at) => cells[at].token = Token::MixedIndent,
            None => drop(cells.drain(..common.min(cells.len()))),
        }
    }
    rows
}
