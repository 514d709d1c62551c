//! Undoes what editors, spreadsheets and keyboards do to a text grid, leaving rows of cells.

use super::grid::too_large;
use super::number::plain;
use crate::message::{Arg, Error, text};

/// Room for many of the largest grids, in their longest spelling.
const MOST_BYTES: usize = 8 << 20;

/// What editors leave in text, and the character that each stands for. CRLF that has been converted
/// a second time has two CRs.
const MARKUP: [(&str, char); 6] = [
    ("\r\r\n", '\n'),
    ("<br>", '\n'),
    ("<br/>", '\n'),
    ("<br />", '\n'),
    ("&nbsp;", ' '),
    ("&#160;", ' '),
];

/// The kind of a cell whose character would be punctuation, if the legend didn't list it.
pub const LISTED_MARK: char = '\0';

/// One character, or later one cell, and where the author wrote it.
#[derive(Clone, Copy)]
pub struct Cell {
    pub kind: char,
    /// The character of the legend that it stands for, if any.
    pub listed: Option<char>,
    written: char,
    line: u32,
    column: u32,
}

pub type Row = Vec<Cell>;

impl Cell {
    pub fn blame(&self, mut error: Error) -> Error {
        error.place_mut().position = Some((self.line, self.column));
        let place = [Arg::Num(self.line.into()), Arg::Num(self.column.into())];
        error.within(text("Line {0}, column {1}: ", "{0} 行 {1} 文字目: "), &place)
    }

    fn is_blank(&self) -> bool {
        matches!(self.kind, ' ' | '\t')
    }
}

/// The rows of each level in `source`. A blank cell is `' '`, and no row ends with one.
pub fn read_rows(source: &str, legend: &str) -> Result<Vec<Vec<Row>>, Error> {
    if source.len() > MOST_BYTES {
        return Err(too_large());
    }
    let mut characters = read_characters(source, legend)?;
    characters.split_mut(|c| c.kind == '\n').for_each(take_semicolons_as_commas);
    let (mut levels, mut rows) = (Vec::new(), Vec::new());
    let lines = characters.split(|c| c.kind == '\n');
    let usual = lines.clone().find_map(|line| separator_of(without_tail(line)));
    let mut punctuated = false;
    for line in lines {
        let content = trim(line);
        // Among commas or brackets an empty row has them too, so a blank line is only spacing.
        if content.is_empty() && punctuated {
            continue;
        }
        punctuated = content.iter().any(|c| matches!(c.kind, ',' | ']'));
        if content.len() >= 3 && content.iter().all(|c| c.kind == '-') {
            levels.push(tidy(std::mem::take(&mut rows))?);
        } else if content.iter().any(|c| matches!(c.kind, '[' | ']')) {
            read_bracketed(content, usual, &mut rows)?;
        } else {
            rows.push(read_row(line, usual)?);
        }
    }
    levels.push(tidy(rows)?);
    Ok(levels)
}

/// The text as plain characters, with `\n` for every kind of line end.
fn read_characters(source: &str, legend: &str) -> Result<Vec<Cell>, Error> {
    let mut characters = Vec::new();
    let (mut line, mut column) = (1, 0);
    let mut rest = source;
    // What ended the last line, while nothing else has followed: `<br>`, CR and LF in a row are one end.
    let mut ended_by = None;
    while let Some(written) = rest.chars().next() {
        let starts_with =
            |word: &str| rest.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
        let markup = MARKUP.iter().find(|(word, _)| starts_with(word));
        let (length, c) =
            markup.map_or((written.len_utf8(), plain(written)), |(word, c)| (word.len(), *c));
        rest = rest.get(length..).unwrap_or("");
        if matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}') {
            continue;
        }
        column += 1;
        let mut cell = Cell {
            kind: c,
            listed: find(if markup.is_some() { c } else { written }, legend),
            written,
            line,
            column,
        };
        let last_end = ended_by.take();
        let mut repeat = 1;
        match c {
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                (ended_by, column, cell.kind) = (Some(written), 0, '\n');
                if matches!((last_end, written), (Some('<'), '\r' | '\n') | (Some('\r'), '\n')) {
                    continue;
                }
                line += 1;
            }
            // Autocorrect makes one long dash of `---`, and a shorter one of `--`.
            '-' if cell.listed == Some('-') => {
                (cell.kind, repeat) = (
                    LISTED_MARK,
                    1 + "–—".chars().position(|dash| dash == written).map_or(0, |more| more + 1),
                );
            }
            ',' | '[' | ']' | '-' | ';' if cell.listed.is_some() => cell.kind = LISTED_MARK,
            _ if cell.listed.is_some() => {}
            '1' => (cell.kind, cell.listed) = ('#', find('#', legend)),
            '0' => cell.kind = '.',
            '…' => (cell.kind, repeat) = ('.', 3),
            '‥' => (cell.kind, repeat) = ('.', 2),
            '-' if written == '—' => repeat = 3,
            '#' | '.' | ' ' | '\t' | ',' | '[' | ']' | '-' | ';' => {}
            _ => return Err(cell.blame(unknown(written, legend))),
        }
        (0..repeat).for_each(|_| characters.push(cell));
    }
    Ok(characters)
}

/// The character of `legend` that one stands for. Case matters only if the legend has both.
fn find(written: char, legend: &str) -> Option<char> {
    let is_capital = |c| matches!(c, 'A'..='Z' | 'Ａ'..='Ｚ');
    let alike = legend.chars().filter(|&known| known != ' ' && plain(known) == plain(written));
    alike.max_by_key(|&known| is_capital(known) == is_capital(written))
}

fn unknown(written: char, legend: &str) -> Error {
    let message = text(
        "\"{0}\" means nothing in this level. Use # . {1}",
        "「{0}」はこのレベルでは使えません。# . {1} を使ってください。",
    );
    Error::new(message, &[Arg::Str(written.encode_utf8(&mut [0; 4])), Arg::Str(legend)])
}

fn misplaced(cell: &Cell) -> Error {
    let message = text(
        "\"{0}\" is out of place. Write one character for each cell, side by side or between commas.",
        "「{0}」の位置が不正です。1 マスに 1 文字ずつ、続けて書くかカンマで区切ってください。",
    );
    cell.blame(Error::new(message, &[Arg::Str(cell.written.encode_utf8(&mut [0; 4]))]))
}

/// Reads each innermost `[…]` of a line as a row. Only punctuation may stand outside them.
fn read_bracketed(line: &[Cell], usual: Option<char>, rows: &mut Vec<Row>) -> Result<(), Error> {
    let mut start = None;
    let mut stray = None;
    for (index, c) in line.iter().enumerate() {
        match (c.kind, start) {
            (']', Some(from)) => {
                rows.push(read_row(&line[from..index], usual)?);
                (start, stray) = (None, None);
            }
            ('[' | ']', _) if stray.is_some() => break,
            ('[', _) => start = Some(index + 1),
            (']' | ',' | ';' | ' ' | '\t', _) => {}
            (_, None) => return Err(misplaced(c)),
            _ => stray = stray.or(Some(c)),
        }
    }
    stray.map_or(Ok(()), |c| Err(misplaced(c)))
}

/// Reads cells that stand side by side, or apart by commas or tabs.
fn read_row(line: &[Cell], usual: Option<char>) -> Result<Row, Error> {
    if let Some(c) = line.iter().find(|c| matches!(c.kind, '-' | ';')) {
        return Err(misplaced(c));
    }
    let line = without_tail(line);
    // A lone cell doesn't show how it is separated, so it goes by the other rows.
    let Some(separator) = separator_of(line).or(usual.filter(|_| trim(line).len() == 1)) else {
        return Ok(line.to_vec());
    };
    let mut row = Row::new();
    for field in line.split(|c| c.kind == separator) {
        match trim(field) {
            [] => row.push(Cell { kind: ' ', listed: None, written: ' ', line: 0, column: 0 }),
            [cell] => row.push(*cell),
            [_, extra @ ..] => return Err(misplaced(&trim(extra)[0])),
        }
    }
    Ok(row)
}

/// Where the comma is the decimal mark, spreadsheets put semicolons between cells.
fn take_semicolons_as_commas(line: &mut [Cell]) {
    if line.split(|c| c.kind == ';').all(|field| trim(field).len() <= 1) {
        line.iter_mut().filter(|c| c.kind == ';').for_each(|c| c.kind = ',');
    }
}

fn without_tail(mut line: &[Cell]) -> &[Cell] {
    while let [before @ .., last] = line
        && (last.is_blank() || last.kind == ',')
    {
        line = before;
    }
    line
}

fn separator_of(line: &[Cell]) -> Option<char> {
    [',', '\t'].into_iter().find(|&kind| trim(line).iter().any(|c| c.kind == kind))
}

/// Drops the blank rows around a level, and its indentation.
fn tidy(mut rows: Vec<Row>) -> Result<Vec<Row>, Error> {
    while rows.last().is_some_and(Vec::is_empty) {
        rows.pop();
    }
    rows.drain(..rows.iter().take_while(|row| row.is_empty()).count());
    let indent = |row: &Row| row.len() - trim(row).len();
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let common = filled().map(indent).min().unwrap_or(0);
    let Some(top) = rows.first() else { return Ok(rows) };

    // Editors trim the start of a text, or mix tabs with spaces. A walled-in level shows how it was meant.
    let is_wall = |cell: Option<&Cell>| cell.is_some_and(|cell| cell.kind == '#');
    let walled_in = trim(top).iter().all(|cell| cell.kind == '#')
        && filled()
            .map(|row| trim(row))
            .all(|row| row.len() == trim(top).len() && is_wall(row.first()) && is_wall(row.last()));
    let only_top_differs = filled().skip(1).all(|row| Some(indent(row)) == rows.last().map(indent));
    let mixed = filled().find_map(|row| {
        row.iter().zip(top).take(common).find(|(a, b)| a.kind != b.kind && a.line > 0 && b.line > 0)
    });
    let flush = walled_in && (only_top_differs || mixed.is_some());
    if let (Some((cell, _)), false) = (mixed, flush) {
        let message = text(
            "tabs and spaces are mixed in the indentation. Use one kind.",
            "字下げにタブと空白が混在しています。どちらかにそろえてください。",
        );
        return Err(cell.blame(Error::new(message, &[])));
    }
    for row in &mut rows {
        row.drain(..if flush { indent(row) } else { common.min(row.len()) });
        row.iter_mut().filter(|cell| cell.is_blank()).for_each(|cell| cell.kind = ' ');
    }
    Ok(rows)
}

fn trim(mut cells: &[Cell]) -> &[Cell] {
    loop {
        match cells {
            [blank, rest @ ..] | [rest @ .., blank] if blank.is_blank() => cells = rest,
            _ => return cells,
        }
    }
}
