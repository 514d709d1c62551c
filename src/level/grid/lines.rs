//! A grid's text as lines of cells, whatever editors and keyboards have done to its characters.

use super::legend::{Legend, first_grapheme, folded};
use crate::level::number::plain;

/// What editors leave in text, and what each stands for. CRLF that has been converted a second time
/// has two CRs.
const MARKUP: [(&str, &str); 6] = [
    ("\r\r\n", "\n"),
    ("<br>", "\n"),
    ("<br/>", "\n"),
    ("<br />", "\n"),
    ("&nbsp;", " "),
    ("&#160;", " "),
];

/// What autocorrect makes of several dots or dashes.
const CONTRACTED: [(char, &str, usize); 4] =
    [('…', ".", 3), ('‥', ".", 2), ('—', "-", 3), ('–', "-", 2)];

/// What a character is to the reader.
#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// By its index in the legend. A character that is there is never punctuation.
    Symbol(usize),
    Wall,
    Empty,
    /// A space or a tab. It is an empty cell, unless it is indentation or a margin.
    Blank,
    /// Once the rows are read, any that is left is out of place.
    Punctuation(char),
    Unknown,
    MixedIndent,
}

/// One character, or later one cell, and where the author wrote it.
#[derive(Clone, Copy)]
pub struct Cell {
    pub token: Token,
    /// Its first character, in lower case and half width.
    pub plain: char,
    /// Its first byte in the text.
    pub offset: usize,
    pub line: u32,
    pub column: u32,
}

impl Cell {
    pub fn is(&self, punctuation: char) -> bool {
        self.token == Token::Punctuation(punctuation)
    }

    pub fn is_blank(&self) -> bool {
        self.token == Token::Blank
    }

    pub fn written<'a>(&self, source: &'a str) -> &'a str {
        first_grapheme(&source[self.offset..])
    }
}

pub fn read(source: &str, legend: &Legend) -> Vec<Vec<Cell>> {
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    let (mut next, mut column) = (0, 0);
    // What ended the last line, while nothing else has followed: `<br>`, CR and LF in a row are one end.
    let mut ended_by = None;
    while let Some(first) = source[next..].chars().next() {
        let (offset, rest) = (next, &source[next..]);
        let starts_with =
            |word: &str| rest.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
        let markup = MARKUP.into_iter().find(|(word, _)| starts_with(word));
        let (written, meant) = markup.unwrap_or([legend.first_cell(rest); 2].into());
        next += written.len();
        if matches!(
            first,
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}'
        ) {
            continue;
        }
        let last_end = ended_by.take();
        if matches!(meant, "\n" | "\r" | "\u{85}" | "\u{2028}" | "\u{2029}") {
            (ended_by, column) = (Some(first), 0);
            if !matches!((last_end, first), (Some('<'), '\r' | '\n') | (Some('\r'), '\n')) {
                lines.push(std::mem::take(&mut line));
            }
            continue;
        }
        column += 1;
        // It is one cell if the legend has it, or has another of its kind.
        let is_one =
            |part: &str| legend.find(meant).is_some_and(|it| legend.symbols[it].as_str() != part);
        let contracted = CONTRACTED.into_iter().find(|it| it.0 == first && !is_one(it.1));
        let (_, meant, repeat) = contracted.unwrap_or((first, meant, 1));
        let plain = meant.chars().next().map_or(' ', plain);
        let token = token(meant, legend);
        let cell = Cell { token, plain, offset, line: lines.len() as u32 + 1, column };
        line.extend(std::iter::repeat_n(cell, repeat));
    }
    lines.push(line);
    lines
}

fn token(written: &str, legend: &Legend) -> Token {
    if let Some(index) = legend.find(written) {
        return Token::Symbol(index);
    }
    let mut folded = folded(written);
    match (folded.next(), folded.next()) {
        (Some('#' | '1'), None) if legend.has_walls => {
            legend.find("#").map_or(Token::Wall, Token::Symbol)
        }
        (Some('.' | '0' | '・' | '･' | '·'), None) => Token::Empty,
        (Some(' ' | '\t'), None) => Token::Blank,
        (Some(c @ (',' | ';' | '[' | ']' | '-')), None) => Token::Punctuation(c),
        (Some('"' | '\'' | '“' | '”' | '‘' | '’'), None) => Token::Punctuation('"'),
        _ => Token::Unknown,
    }
}

pub fn trim(mut cells: &[Cell]) -> &[Cell] {
    loop {
        match cells {
            [blank, rest @ ..] | [rest @ .., blank] if blank.is_blank() => cells = rest,
            _ => return cells,
        }
    }
}
