//! The author's words with their numbers filled in: captions, buttons and dialogue.

use crate::rules::program::{Program, Words, in_braces};
use crate::rules::run::{Log, State};
use crate::scene::{Arg, Dialogue, Lang, Passage, PushButton, text};
use std::borrow::Cow;

pub fn filled<'a>(words: &'a Words, log: &Log) -> Cow<'a, str> {
    if words.blanks.is_empty() {
        return Cow::Borrowed(&words.text);
    }
    let (mut out, mut done) = (String::new(), 0);
    for (source, bytes) in in_braces(&words.text) {
        if let Some(blank) = words.blanks.iter().find(|blank| blank.source == source) {
            let args = [Arg::Str(&words.text[done..bytes.start]), Arg::Num(log.blanks[blank.id])];
            text("{0}{1}", "").write(&mut out, Lang::En, &args);
            done = bytes.end;
        }
    }
    out.push_str(&words.text[done..]);
    Cow::Owned(out)
}

/// What is inside a rule's element.
pub fn passage(program: &Program, log: &Log, rule: usize) -> Passage {
    let rule = &program.rules[rule];
    let blanks = rule.words.blanks.iter().map(|blank| (blank.source.clone(), log.blanks[blank.id]));
    Passage {
        child: rule.element.index,
        text: filled(&rule.words, log).into(),
        blanks: blanks.collect(),
    }
}

pub fn push_buttons(program: &Program, state: &State, log: &Log) -> Vec<PushButton> {
    let is_at_play = !state.is_over && !state.is_talking();
    Vec::from_iter(program.buttons.iter().map(|button| PushButton {
        label: passage(program, log, button.rule),
        is_enabled: is_at_play && log.is_enabled[button.rule],
        place: button.place,
    }))
}

pub fn dialogue(program: &Program, state: &State, log: &Log) -> Option<Dialogue> {
    let (page, rule) = state.page(program)?;
    let choices = program.rules[rule].parts.iter().map(|&choice| PushButton {
        label: passage(program, log, choice),
        is_enabled: log.is_enabled[choice],
        place: [None; 4],
    });
    Some(Dialogue {
        words: passage(program, log, rule),
        page,
        turn: state.pages_shown,
        choices: choices.collect(),
    })
}
