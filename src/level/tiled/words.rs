//! Names, numbers and truth values as authors write them.

use crate::level::{Words, number};
use crate::sim::{Arg, Lang, Text};

/// Whether two names are the same, ignoring case, width and surrounding space.
pub fn same(one: &str, other: &str) -> bool {
    one.trim().chars().map(fold).eq(other.trim().chars().map(fold))
}

pub fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| same(name, known))
}

/// Narrow and lower-case, for Latin-1, Greek and Cyrillic: Unicode's own tables are kilobytes.
pub fn fold(c: char) -> char {
    match c {
        'À'..='Ö' | 'Ø'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => {
            char::from_u32(c as u32 + 32).unwrap_or(c)
        }
        c => number::plain(c),
    }
}

/// The non-empty items of a comma-separated list.
pub fn items(list: &str) -> Vec<&str> {
    list.split(|c| fold(c) == ',').map(str::trim).filter(|item| !item.is_empty()).collect()
}

pub fn truth(word: &str) -> Option<bool> {
    if is_one_of(word, &["true", "1", "yes"]) {
        Some(true)
    } else {
        is_one_of(word, &["false", "0", "no"]).then_some(false)
    }
}

pub fn number(word: &str) -> Option<f64> {
    number::parse(number::plain_word(word).as_bytes())
}

/// One of the reader's own messages, as the plan carries them.
pub fn in_both(message: &Text, args: &[Arg]) -> Words {
    let mut words = Words::default();
    message.write(&mut words.0[0], Lang::En, args);
    message.write(&mut words.0[1], Lang::Ja, args);
    words
}
