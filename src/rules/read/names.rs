//! The names that an author declares.

use super::parser::tidy;
use crate::rules::program::{Meaning, Name};
use crate::scene::{Arg, Error, Number, Role, plain_word, text};

const MOST_CHARACTERS: usize = 60;

/// A name as it is reported: in half-width, but with its capitals and katakana's `ー` kept. One
/// that has a built-in meaning has its built-in spelling.
pub fn shown(written: &str) -> String {
    let plain = plain_word(written);
    if plain == "level" || Role::of(&plain) != Role::Other {
        return plain;
    }
    let letter = |(written, plain): (char, char)| match written {
        'ー' => written,
        'A'..='Z' | 'Ａ'..='Ｚ' => plain.to_ascii_uppercase(),
        _ => plain,
    };
    written.chars().zip(plain.chars()).map(letter).collect()
}

/// What `written` means, declaring it as `meaning` if it is new.
pub fn declare(names: &mut Vec<Name>, written: &str, meaning: Meaning) -> Result<Meaning, Error> {
    let written = tidy(written);
    let plain: Vec<char> = plain_word(&written).chars().collect();
    let is_number = Number::between(f64::MIN, f64::MAX).read("", &written).is_ok();
    let has_mark = plain.iter().any(|&c| matches!(c, ',' | '=' | '<' | '>' | '+' | '*'))
        || plain.first() == Some(&'-');
    if is_number || has_mark || plain.len() > MOST_CHARACTERS {
        let message = text(
            "\"{0}\" can't be a name. Use a word of up to {1} characters, with none of , = < > + *",
            "「{0}」は名前にできません。, = < > + * を含まない、{1} 文字までの言葉にしてください。",
        );
        return Err(Error::new(
            message,
            &[Arg::Str(&clipped(&written)), Arg::Count(MOST_CHARACTERS)],
        ));
    }
    match names.iter().find(|name| name.plain == plain).map(|name| name.meaning) {
        None => {
            names.push(Name { shown: shown(&written), plain, meaning });
            Ok(meaning)
        }
        Some(known) if std::mem::discriminant(&known) == std::mem::discriminant(&meaning) => {
            Ok(known)
        }
        Some(_) => {
            let message = text(
                "\"{0}\" is both a role and a counter. Give one another name.",
                "「{0}」が種類とカウンターの両方に使われています。どちらかの名前を変えてください。",
            );
            Err(Error::new(message, &[Arg::Str(&written)]))
        }
    }
}

/// The start of an author's text, short enough to quote.
pub fn clipped(written: &str) -> String {
    let mut characters = written.trim().chars();
    let mut start: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}
