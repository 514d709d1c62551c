//! The names that an author declares.

use super::parser::tidy;
use crate::rules::program::{KindId, Kinds, Meaning, Name};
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
                "\"{0}\" is already the name of a role, a group or a counter. Give one another name.",
                "「{0}」は、すでに種類かグループかカウンターの名前です。どちらかの名前を変えてください。",
            );
            Err(Error::new(message, &[Arg::Str(&written)]))
        }
    }
}

/// Adds a kind to a group, or to those that have a number of their own.
pub fn join(names: &mut Vec<Name>, written: &str, kind: KindId) -> Result<(), Error> {
    declare(names, written, Meaning::Group(Kinds::default()))?;
    let plain: Vec<char> = plain_word(&tidy(written)).chars().collect();
    for name in names.iter_mut().filter(|name| name.plain == plain) {
        if let Meaning::Group(kinds) = &mut name.meaning {
            kinds.add(kind);
        }
    }
    Ok(())
}

/// The items of a list with commas between. A comma in brackets or in a number parts nothing.
pub fn items(list: &str) -> Vec<String> {
    let (list, mut items, mut depth) = (tidy(list), vec![String::new()], 0);
    for (written, plain) in list.chars().zip(plain_word(&list).chars()) {
        depth += i32::from(plain == '(') - i32::from(plain == ')');
        match items.last_mut() {
            Some(item) if plain != ',' || depth > 0 => item.push(written),
            _ => items.push(String::new()),
        }
    }
    items.retain(|item| plain_word(item).starts_with(|c: char| !c.is_ascii_digit()));
    items
}

/// The name that an item of `data-has` begins with.
pub fn first_word(item: &str) -> String {
    let letters = item.trim().chars().zip(plain_word(item).chars().collect::<Vec<_>>());
    letters.take_while(|(_, plain)| !matches!(plain, ' ' | '=' | ':')).map(|pair| pair.0).collect()
}

/// The start of an author's text, short enough to quote.
pub fn clipped(written: &str) -> String {
    let mut characters = written.trim().chars();
    let mut start: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}
