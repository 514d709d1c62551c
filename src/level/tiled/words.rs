//! Names, numbers and truth values as authors write them.

use crate::level::Words;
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
    let shifted = |c: char, by: i32| char::from_u32((c as i32 + by) as u32).unwrap_or(c);
    match if matches!(c, '！'..='～') { shifted(c, -0xfee0) } else { c } {
        c @ ('A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'Α'..='Ω' | 'А'..='Я') => shifted(c, 32),
        '、' => ',',
        c => c,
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

/// A decimal number, perhaps with an exponent. `str::parse` would add 10 KB of tables.
pub fn number(word: &str) -> Option<f64> {
    let mut chars = word.chars().map(fold).peekable();
    let mut part = |may_have_point: bool| {
        let sign = if chars.next_if(|&c| c == '-' || c == '+') == Some('-') { -1.0 } else { 1.0 };
        let (mut value, mut divisor, mut any, mut after_point) = (0.0, 1.0, false, false);
        loop {
            match chars.next() {
                Some(c @ '0'..='9') => {
                    value = value * 10.0 + f64::from(c as u8 - b'0');
                    divisor *= if after_point { 10.0 } else { 1.0 };
                    any = true;
                }
                Some('.') if may_have_point && !after_point => after_point = true,
                next => return any.then_some((sign * value / divisor, next)),
            }
        }
    };
    match part(true)? {
        (value, None) => Some(value),
        (value, Some('e')) => {
            let (exponent, None) = part(false)? else { return None };
            let scale = (0..exponent.abs().min(400.0) as u32).fold(1.0, |scale, _| scale * 10.0);
            Some(if exponent < 0.0 { value / scale } else { value * scale })
        }
        _ => None,
    }
}

/// One of the reader's own messages, as the plan carries them.
pub fn in_both(message: &Text, args: &[Arg]) -> Words {
    let mut words = Words::default();
    message.write(&mut words.0[0], Lang::En, args);
    message.write(&mut words.0[1], Lang::Ja, args);
    words
}
