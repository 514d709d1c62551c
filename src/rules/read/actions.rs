//! `data-then`.

use super::numbers::{self, AMOUNT, COUNT, GAIN, VELOCITY};
use super::phrases;
use super::words::Words;
use crate::rules::script::{Action, Change, Deed, Meaning, Way};
use crate::scene::{Arg, Error, Sound, text};

type Reader = fn(&mut Words) -> Result<Action, Error>;

/// Each word that begins an action, and what reads the rest.
const VERBS: [(&str, Reader); 17] = [
    ("spawn", |words| spawn(words, false)),
    ("shoot", |words| spawn(words, true)),
    ("remove", |words| each(words, |_| Ok(Deed::Remove))),
    ("turn", |words| {
        each(words, |words| words.need("into").and_then(|()| words.need_kind()).map(Deed::Turn))
    }),
    ("move", |words| each(words, |words| phrases::destination(words).map(Deed::Move))),
    ("reset", |words| each(words, |_| Ok(Deed::Reset))),
    ("aim", |words| each(words, |words| phrases::way(words).map(Deed::Aim))),
    ("reverse", |words| each(words, |_| Ok(Deed::Reverse))),
    ("thrust", |words| each(words, |words| numbers::value(words, &VELOCITY).map(Deed::Thrust))),
    ("faster", faster),
    ("next", |words| words.need("level").map(|()| Action::NextLevel)),
    ("restart", |words| words.need("level").map(|()| Action::RestartLevel)),
    ("win", |_| Ok(Action::End { won: true })),
    ("lose", |_| Ok(Action::End { won: false })),
    ("sound", sound),
    ("emit", emit),
    ("level", |words| {
        let message = text(
            "\"level\" can only be read. Write \"next level\" or \"restart level\".",
            "「level」は読むだけの値です。「next level」か「restart level」を使ってください。",
        );
        Err(words.refuse(words.place(), message))
    }),
];

pub fn actions(words: &mut Words) -> Result<Vec<Action>, Error> {
    words.list(action)
}

fn action(words: &mut Words) -> Result<Action, Error> {
    // The author's names are tried first, so that no word of the language can take one over.
    let start = words.place();
    if let Some(action) = assignment(words)? {
        return Ok(action);
    }
    words.go_back(start);
    match VERBS.iter().find(|(verb, _)| words.take(verb)) {
        Some((_, read)) => read(words),
        None => Err(words.puzzled()),
    }
}

fn assignment(words: &mut Words) -> Result<Option<Action>, Error> {
    let start = words.place();
    if let Some(Meaning::Counter(counter)) = words.take_name(|_| true) {
        let Some(change) = change(words) else { return Ok(None) };
        return Ok(Some(Action::Count(counter, change, numbers::value(words, &AMOUNT)?)));
    }
    words.go_back(start);
    let Some(who) = phrases::take_who(words)? else { return Ok(None) };
    if words.rest().first() != Some(&'.') {
        let name = words.since(start);
        if change(words).is_none() {
            return Ok(None);
        }
        let message = text(
            "\"{0}\" is a role, not a counter. Use spawn or remove, or change a property: \"{0}.health - 1\".",
            "「{0}」はカウンターではなく種類です。spawn か remove を使うか、「{0}.health - 1」のように書いてください。",
        );
        return Err(Error::new(message, &[Arg::Str(&name)]));
    }
    let property = numbers::property(words)?;
    let change = change(words).ok_or_else(|| words.puzzled())?;
    Ok(Some(Action::Each(who, Deed::Change(property, change, numbers::value(words, &AMOUNT)?))))
}

fn change(words: &mut Words) -> Option<Change> {
    use Change::{Add, Multiply, Set, Subtract};
    let change = [Add, Subtract, Multiply, Set][words.take_one(&["+", "-", "*", "="])?];
    // Programmers write `+=`.
    if change != Set {
        words.take_quietly("=");
    }
    Some(change)
}

fn each(words: &mut Words, deed: fn(&mut Words) -> Result<Deed, Error>) -> Result<Action, Error> {
    Ok(Action::Each(phrases::who(words)?, deed(words)?))
}

fn spawn(words: &mut Words, is_shot: bool) -> Result<Action, Error> {
    let start = words.place();
    let begins_with_kind = words.take_kind().is_some();
    words.go_back(start);
    let count = (!begins_with_kind).then(|| numbers::value(words, &COUNT)).transpose()?;
    let kinds = phrases::kinds(words, false)?;
    words.need(if is_shot { "from" } else { "at" })?;
    let place = phrases::place(words)?;
    let way = match is_shot {
        false => None,
        true if words.is_at_pause() => Some(Way::Facing),
        true => Some(phrases::way(words)?),
    };
    Ok(Action::Spawn { count, kinds, place, way })
}

fn faster(words: &mut Words) -> Result<Action, Error> {
    let kind = match words.take_kind() {
        None if words.take_quietly("all") => Some(words.need_kind()?),
        kind => kind,
    };
    Ok(Action::Faster(kind, numbers::value(words, &GAIN)?))
}

fn sound(words: &mut Words) -> Result<Action, Error> {
    let sound = Sound::ALL.iter().find(|sound| words.take(sound.name()));
    sound.map(|&sound| Action::Sound(sound)).ok_or_else(|| words.puzzled())
}

fn emit(words: &mut Words) -> Result<Action, Error> {
    let start = words.place();
    let length = words.rest().iter().take_while(|&&c| c != ',' && c != ' ').count();
    if length == 0 {
        let message = text(
            "\"emit\" needs a name, as in \"emit unlocked\".",
            "「emit unlocked」のように、emit のあとに名前を書いてください。",
        );
        return Err(Error::new(message, &[]));
    }
    words.skip(length);
    Ok(Action::Emit(super::names::shown(&words.since(start))))
}
