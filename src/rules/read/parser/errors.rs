//! What the parser says of a mistake, and where it points.

use super::{Expected, Parser, Stop};
use crate::rules::language::{Property, Table};
use crate::rules::read::{guesses, spelling};
use crate::scene::{Arg, Error, Text, text};

impl Parser<'_> {
    /// An error about what was read from `start` on, which is `{0}` in the message. `more` follow it.
    pub fn error(&self, start: usize, message: Text, more: &[Arg]) -> Error {
        let written = self.since(start);
        let error = Error::new(message, &[&[Arg::Str(&written)], more].concat());
        self.underline(error, start, start + written.chars().count())
    }

    pub fn refuse(&self, start: usize, message: Text) -> Stop {
        Stop::Refused(self.error(start, message, &[]))
    }

    pub fn doubt(&mut self, start: usize, message: Text) {
        self.remarks.doubts.push((self.at, self.error(start, message, &[])));
    }

    pub fn hint(&mut self, start: usize, message: Text) {
        self.hint = Some((self.at, self.error(start, message, &[])));
    }

    fn underline(&self, error: Error, start: usize, end: usize) -> Error {
        match self.written[start..end] {
            [(_, from), .., (last, to)] => error.at_span(from, to + last.len_utf16() as u32),
            [(only, from)] => error.at_span(from, from + only.len_utf16() as u32),
            [] => error,
        }
    }

    /// The error for the furthest place reached: the word there, and what could have stood in it.
    pub(super) fn puzzled(&mut self) -> Error {
        self.expect();
        let Expected { at, words, number, name } = std::mem::take(&mut self.expected);
        let is_near = |end: usize| !self.plain[end.min(at)..at].contains(&',');
        if let Some((_, hint)) = self.hint.take().filter(|hint| is_near(hint.0)) {
            return hint;
        }
        let is_mark = |c: &char| {
            matches!(c, ' ' | ',' | '.' | '=' | '<' | '>' | '!' | '+' | '*' | '/' | '(' | ')')
        };
        let length = self.plain[at..].iter().take_while(|c| !is_mark(c)).count();
        self.at = self.plain.len().min(at + length.max(1));
        let word = self.since(at);
        let plain = String::from_iter(&self.plain[at..at + length]);
        let own =
            self.program.own_names.iter().find(|own| own.plain.iter().copied().eq(plain.chars()));
        let is_a_property = Property::ROWS.iter().any(|row| row.word() == plain);
        let owners =
            own.map(|own| own.meaning.kinds()).or(is_a_property.then_some(self.remarks.roles));
        let owner = owners.and_then(|kinds| kinds.iter().next()).filter(|_| name);
        let is_after_a_dot = at > 0 && self.plain[at - 1] == '.';
        let nearest = spelling::nearest(&word, &words);
        let action = self.failed_action.filter(|&start| start <= at).map(|start| {
            let written = self.written[start..].iter().map(|written| written.0);
            let whole = String::from_iter(written.clone().take_while(|c| !",、)".contains(*c)));
            (whole, String::from_iter(written.take(at - start)))
        });
        let guessed = action.and_then(|(whole, understood)| {
            let is_a_slip = nearest.is_some() || owner.is_some();
            guesses::about_audio(whole.trim())
                .or_else(|| self.form_of(understood.trim(), at, &words).filter(|_| !is_a_slip))
        });
        let remedy = guessed.unwrap_or_else(|| match nearest {
            _ if owner.is_some() && !is_after_a_dot => {
                spelling::suggestion(&[self.program.role(owner.unwrap_or(0)), ".", &word].concat())
            }
            _ if is_after_a_dot && name && length > 0 && (own.is_some() || nearest.is_none()) => {
                Error::new(
                    text(
                        "For a number of its own, give this role data-has=\"{0} 0\".",
                        "ボディごとの数なら、この種類に data-has=\"{0} 0\" を付けてください。",
                    ),
                    &[Arg::Str(&word)],
                )
            }
            _ if word.is_empty() && words.contains(&")") => {
                Error::new(text("Close the bracket.", "かっこを閉じてください。"), &[])
            }
            Some(nearest) => spelling::suggestion(nearest),
            None => spelling::choices(&words, number, name),
        });
        if word.is_empty() {
            let message = text("\"{0}\" is incomplete. ", "「{0}」の続きがありません。");
            return remedy.within(message, &[Arg::Str(&self.since(0))]);
        }
        let message = text("\"{0}\" means nothing here. ", "「{0}」はここでは使えません。");
        self.underline(remedy.within(message, &[Arg::Str(&word)]), at, self.at)
    }
}
