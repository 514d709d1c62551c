//! Names and numbers as authors write them.

use crate::level::number;

/// A name's letters, without case, width and surrounding space.
pub fn folded(name: &str) -> String {
    // In a name, ー is a letter and not a minus sign.
    let plain: String =
        name.trim().chars().map(|c| if c == 'ー' { c } else { number::plain(c) }).collect();
    plain.chars().flat_map(char::to_lowercase).collect()
}

pub fn same(one: &str, other: &str) -> bool {
    folded(one) == folded(other)
}

/// The non-empty items of a comma-separated list.
pub fn items(list: &str) -> Vec<&str> {
    list.split(|c| number::plain(c) == ',').map(str::trim).filter(|item| !item.is_empty()).collect()
}

pub fn number(word: &str) -> Option<f64> {
    number::parse(word.as_bytes()).or_else(|| number::parse(number::plain_word(word).as_bytes()))
}
