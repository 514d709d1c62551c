//! `data-when` and `data-if`.

use super::numbers::{self, AMOUNT, CHANCE, SECONDS};
use super::phrases;
use super::words::Words;
use crate::rules::script::{Clause, Comparison, EDGES, Kinds, Notice, Pick, SIDE_NAMES, Trigger};
use crate::scene::{Error, text};

/// A trigger, and the kinds that it is about.
pub fn trigger(words: &mut Words) -> Result<(Trigger, Kinds), Error> {
    // The author's names are tried first, so that no word of the language can take one over.
    let about = phrases::kinds(words, false);
    if let Ok(about) = about
        && let Some(found) = about_bodies(words, about)?
    {
        return Ok(found);
    }
    words.go_back(0);
    let is_named = words.take_name(|_| true).is_some()
        && (comparison(words).is_some() || words.take_one(&[".", "on", "not"]).is_some());
    words.go_back(0);
    if !is_named && let Some(found) = about_the_game(words)? {
        return Ok(found);
    }
    words.go_back(0);
    watched(words)
}

fn about_bodies(words: &mut Words, first: Kinds) -> Result<Option<(Trigger, Kinds)>, Error> {
    use Notice::{Jumps, Removed, Spawned, Steps};
    let mut about = first;
    let trigger = if words.take("hits") {
        let sides = sides(words);
        let second = phrases::kinds(words, sides == 0)?;
        about.add_all(second);
        Some(Trigger::Hit { first, second, sides })
    } else if let Some(notice) = words.take_one(&["spawned", "removed", "jumps", "steps"]) {
        Some(Trigger::Notice([Spawned, Removed, Jumps, Steps][notice]))
    } else {
        timer(words)?
    };
    Ok(trigger.map(|trigger| (trigger, about)))
}

/// The bits of `top of` and its like, or 0.
fn sides(words: &mut Words) -> u8 {
    let start = words.place();
    let sides = match (0..EDGES).find(|&side| words.take_quietly(SIDE_NAMES[side])) {
        Some(side) => 1 << side,
        None if words.take("side") => 0b11,
        None => 0,
    };
    if sides != 0 && words.take("of") {
        return sides;
    }
    words.go_back(start);
    0
}

fn timer(words: &mut Words) -> Result<Option<Trigger>, Error> {
    let Some(word) = words.take_one(&["every", "after"]) else { return Ok(None) };
    Ok(Some(Trigger::Timer { wait: numbers::value(words, &SECONDS)?, repeats: word == 0 }))
}

fn about_the_game(words: &mut Words) -> Result<Option<(Trigger, Kinds)>, Error> {
    let mut about = Kinds::default();
    let trigger = if words.take("start") {
        Some(Trigger::Start)
    } else if words.take("level") {
        words.take("start").then_some(Trigger::LevelStart)
    } else if words.take("press") {
        Some(Trigger::Press(phrases::button(words)?))
    } else if words.take("release") {
        Some(Trigger::Release(phrases::button(words)?))
    } else if words.take("hold") {
        let button = phrases::button(words)?;
        let wait = words.take("every").then(|| numbers::value(words, &SECONDS));
        Some(Trigger::Hold(button, wait.transpose()?))
    } else if words.take("tap") {
        if !words.is_done() {
            about = phrases::kinds(words, false)?;
        }
        Some(Trigger::Tap)
    } else {
        timer(words)?
    };
    Ok(trigger.map(|trigger| (trigger, about)))
}

/// A condition as a trigger. If it begins with a body, it is about each of that kind in turn.
fn watched(words: &mut Words) -> Result<(Trigger, Kinds), Error> {
    if let Some(kind) = words.take_kind()
        && words.take_one(&[".", "on", "not"]).is_some()
    {
        words.about.add(kind);
    }
    words.go_back(0);
    let clauses = condition(words)?;
    if clauses.iter().any(|clause| matches!(clause, Clause::Chance(_))) {
        let message = text(
            "\"{0}\" has a chance in it. Put that in data-if, under a trigger such as \"every 1s\".",
            "「{0}」の chance は data-if に書き、きっかけは「every 1s」などにしてください。",
        );
        return Err(words.refuse(0, message));
    }
    Ok((Trigger::Condition(clauses), words.about))
}

pub fn condition(words: &mut Words) -> Result<Vec<Clause>, Error> {
    let mut clauses = vec![clause(words)?];
    while words.take("and") || words.take_quietly(",") {
        clauses.push(clause(words)?);
    }
    Ok(clauses)
}

fn clause(words: &mut Words) -> Result<Clause, Error> {
    let start = words.place();
    let is_name = words.take_name(|_| true).is_some();
    words.go_back(start);
    if !is_name && words.take("chance") {
        return numbers::value(words, &CHANCE).map(Clause::Chance);
    }
    if let Some(who) = phrases::take_who(words)? {
        let wanted = !words.take("not");
        if words.take("on") {
            let every = !is_name && who.pick == Pick::All;
            return Ok(Clause::On { who, every, wanted, under: phrases::kinds(words, true)? });
        }
    }
    words.go_back(start);
    let left = numbers::value(words, &AMOUNT)?;
    let comparison = comparison(words).ok_or_else(|| words.puzzled())?;
    Ok(Clause::Compare(left, comparison, numbers::value(words, &AMOUNT)?))
}

fn comparison(words: &mut Words) -> Option<Comparison> {
    use Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
    let start = words.place();
    let sign = words.rest().first().copied();
    if matches!(sign, Some('<' | '>' | '!' | '=')) {
        words.skip(1);
        match (sign, words.take_quietly("=")) {
            (Some('<'), or_equal) => return Some(if or_equal { AtMost } else { Less }),
            (Some('>'), or_equal) => return Some(if or_equal { AtLeast } else { Greater }),
            (Some('='), _) => return Some(Equal),
            (_, true) => return Some(Unequal),
            _ => words.go_back(start),
        }
    }
    // None comes next: this only lists them for the message.
    words.take_one(&["=", "!=", "<", ">", "<=", ">="]);
    None
}
