//! The author's text, with the numbers that stand in braces in it.

use super::Value;
use std::ops::Range;

#[derive(Clone, Default)]
pub struct Words {
    pub text: String,
    pub blanks: Vec<Blank>,
}

#[derive(Clone)]
pub struct Blank {
    /// What is between the braces.
    pub source: String,
    pub value: Value,
    /// Its number among all of the game's blanks.
    pub id: usize,
}

/// What stands in each pair of braces, with the bytes that it takes up together with them.
pub fn in_braces(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut open = None;
    text.char_indices().filter_map(move |(at, c)| {
        let end = at + c.len_utf8();
        match c {
            '{' | '｛' => open = Some(at..end),
            '}' | '｝' => return open.take().map(|open| (&text[open.end..at], open.start..end)),
            _ => {}
        }
        None
    })
}
