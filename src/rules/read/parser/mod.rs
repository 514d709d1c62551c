//! Walks through one attribute's text, and notes what was expected where it makes no sense.
//!
//! The text is not split into words first. A name may hold a hyphen, and Japanese has no spaces, so
//! each step asks "does this word come next?".

mod errors;
mod tidy;

pub use tidy::tidy;

use crate::rules::program::{Expr, Kinds, Meaning, Name, Program};
use crate::scene::{Arg, Button, Error, plain_word, text};
use std::ops::Range;
use tidy::tidy_with_offsets;

const MOST_CHARACTERS: usize = 2000;
/// How deep brackets, `not` and `where` may be within each other.
const MOST_DEPTH: usize = 20;
/// Each `where` within another is tried in several ways, which multiply.
const MOST_ATTEMPTS: usize = 100_000;

pub type Parsed<T> = Result<T, Stop>;

pub enum Stop {
    /// The text is not this, and may be something else.
    NoMatch,
    /// It is this, and it is wrong.
    Refused(Error),
}

/// What reading has come across besides the meaning.
#[derive(Default)]
pub struct Remarks {
    pub roles: Kinds,
    pub uses_pointer: bool,
    pub reads_frames: bool,
    pub buttons: Vec<Button>,
    /// What is allowed, and probably not meant, with where it ends.
    pub doubts: Vec<(usize, Error)>,
    /// Where each number of the game's is named, outside any `where`.
    pub readings: Vec<(Range<usize>, Expr)>,
    /// Where the actions stand that are only seen or heard.
    pub trimmings: Vec<Range<usize>>,
}

pub struct Parser<'a> {
    pub program: &'a Program,
    pub remarks: Remarks,
    /// How many brackets and the like are open, and whether one is a `where`.
    pub depth: usize,
    pub is_in_a_filter: bool,
    /// The kinds that have had `other` before them in that `where`.
    pub others: Kinds,
    /// A test is being read, so an `or` may lead to another.
    pub is_in_a_test: bool,
    /// The text is an attribute's only number, so a sum needs no brackets.
    pub is_alone: bool,
    /// Where the last action that could not be read begins.
    pub failed_action: Option<usize>,
    /// A likely mistake that ends here. It is the one reported if reading gets little further.
    hint: Option<(usize, Error)>,
    attempts: usize,
    /// Each character, and its offset in the attribute.
    written: Vec<(char, u32)>,
    plain: Vec<char>,
    at: usize,
    expected: Expected<'a>,
}

/// What has been looked for at the furthest place reached.
#[derive(Default)]
struct Expected<'a> {
    at: usize,
    words: Vec<&'a str>,
    number: bool,
    name: bool,
}

/// Words of one script run together, so `coin` doesn't come next in `coins`, but does in `coin+1`.
fn continues(last: char, next: char) -> bool {
    let is_latin = |c: char| c.is_ascii_alphabetic() || c == '_';
    (is_latin(last) || last.is_ascii_digit()) && is_latin(next)
        || !last.is_ascii() && !next.is_ascii()
}

impl<'a> Parser<'a> {
    pub fn new(source: &str, program: &'a Program) -> Self {
        Self {
            program,
            remarks: Remarks::default(),
            depth: 0,
            is_in_a_filter: false,
            others: Kinds::default(),
            is_in_a_test: false,
            is_alone: false,
            failed_action: None,
            hint: None,
            attempts: 0,
            written: tidy_with_offsets(source),
            plain: plain_word(&tidy(source)).chars().collect(),
            at: 0,
            expected: Expected::default(),
        }
    }

    /// Reads all of the text with `read`.
    pub fn whole<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Result<T, Error> {
        if self.plain.len() > MOST_CHARACTERS {
            let message = text(
                "this is over {0} characters long. Split it up.",
                "{0} 文字を超えています。分けて書いてください。",
            );
            return Err(Error::new(message, &[Arg::Count(MOST_CHARACTERS)]));
        }
        match read(self) {
            Ok(meaning) if self.is_done() => Ok(meaning),
            Err(Stop::Refused(error)) => Err(error),
            _ => Err(self.puzzled()),
        }
    }

    /// What is left, in plain characters.
    pub fn rest(&self) -> &[char] {
        &self.plain[self.at..]
    }

    pub fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    /// Checks that nothing more comes before the next comma, or the bracket that ends a list.
    pub fn pause(&mut self) -> Parsed<()> {
        self.expect();
        if matches!(self.rest(), [] | [',', ..]) || self.depth > 0 && self.rest()[0] == ')' {
            Ok(())
        } else {
            Err(Stop::NoMatch)
        }
    }

    pub fn position(&self) -> usize {
        self.at
    }

    pub fn go_back(&mut self, position: usize) {
        self.at = position;
        self.remarks.doubts.retain(|doubt| doubt.0 <= position);
        self.remarks.readings.retain(|reading| reading.0.end <= position);
        self.remarks.trimmings.retain(|trimming| trimming.end <= position);
    }

    /// Has a second look at the text from `start` on, which leaves the reading as it was.
    pub fn reread<T>(&mut self, start: usize, read: impl FnOnce(&mut Self) -> T) -> T {
        let kept = (self.at, std::mem::take(&mut self.remarks), std::mem::take(&mut self.expected));
        self.at = start;
        let result = read(self);
        (self.at, self.remarks, self.expected) = kept;
        result
    }

    /// Reads with `read`, one bracket deeper.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.depth += 1;
        let result = if self.depth > MOST_DEPTH { Err(self.too_deep()) } else { read(self) };
        self.depth -= 1;
        result
    }

    fn too_deep(&self) -> Stop {
        let message = text(
            "this has too many brackets, or too much \"where\", within each other. The limit is {0} brackets. Work out a part of it in a counter first.",
            "かっこや where の入れ子が多すぎます。かっこは {0} 段までです。一部を先にカウンターで計算してください。",
        );
        Stop::Refused(Error::new(message, &[Arg::Count(MOST_DEPTH)]))
    }

    /// Reads with `read` if the text matches, and otherwise takes nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        let start = self.at;
        self.attempts += 1;
        if self.attempts > MOST_ATTEMPTS {
            return Err(self.too_deep());
        }
        match read(self) {
            Err(Stop::NoMatch) => {
                self.go_back(start);
                Ok(None)
            }
            found => found.map(Some),
        }
    }

    /// What the author wrote from `start` up to here.
    pub fn since(&self, start: usize) -> String {
        String::from_iter(self.written[start..self.at].iter().map(|written| written.0))
            .trim()
            .into()
    }

    /// The `source` that has been read, without its [trimmings](Remarks::trimmings).
    pub fn without_trimmings(&self, source: &str) -> String {
        let offset_at = |at: usize| self.written.get(at).map_or(u32::MAX, |written| written.1);
        let (mut rest, mut offset) = (String::new(), 0);
        for c in source.chars() {
            let covers =
                |it: &Range<usize>| (offset_at(it.start)..offset_at(it.end)).contains(&offset);
            rest.extend((!self.remarks.trimmings.iter().any(covers)).then_some(c));
            offset += c.len_utf16() as u32;
        }
        rest
    }

    pub fn skip(&mut self, characters: usize) {
        self.at += characters;
        self.at += usize::from(self.rest().first() == Some(&' '));
    }

    fn expect(&mut self) -> Option<&mut Expected<'a>> {
        if self.at > self.expected.at {
            self.expected = Expected { at: self.at, ..Expected::default() };
        }
        (self.at == self.expected.at).then_some(&mut self.expected)
    }

    pub fn expect_number(&mut self) -> Stop {
        self.expect().into_iter().for_each(|expected| expected.number = true);
        Stop::NoMatch
    }

    pub fn comes_next(&self, word: &[char]) -> bool {
        let runs_on = word.last().zip(self.rest().get(word.len()));
        self.rest().starts_with(word) && !runs_on.is_some_and(|(&a, &b)| continues(a, b))
    }

    /// Whether `word` comes after the next word.
    pub fn holds_next(&self, word: &str) -> bool {
        let second = self.rest().split(|&c| c == ' ').nth(1).unwrap_or(&[]);
        second.iter().copied().take(word.len()).eq(word.chars())
    }

    /// Takes `word` if it comes next, and leaves it out of any suggestion.
    pub fn take_quietly(&mut self, word: &str) -> bool {
        let word: Vec<char> = word.chars().collect();
        let found = self.comes_next(&word);
        if found {
            self.skip(word.len());
        }
        found
    }

    /// Takes `word` if it comes next.
    pub fn take(&mut self, word: &'a str) -> bool {
        let found = self.take_quietly(word);
        if !found && let Some(expected) = self.expect() {
            expected.words.push(word);
        }
        self.remarks.uses_pointer |= found && word == "pointer";
        found
    }

    pub fn need(&mut self, word: &'a str) -> Parsed<()> {
        self.one_of([word]).map(drop)
    }

    /// Takes the first of `words` that comes next, and gives its index.
    pub fn one_of(&mut self, words: impl IntoIterator<Item = &'a str>) -> Parsed<usize> {
        words.into_iter().position(|word| self.take(word)).ok_or(Stop::NoMatch)
    }

    /// Whether `word` is all that there is, and is no name of the author's.
    pub fn is_just(&self, word: &str) -> bool {
        self.plain.iter().copied().eq(word.chars())
            && self.program.names.iter().all(|name| name.plain != self.plain)
    }

    /// Takes the longest of `names` that comes next and is `wanted`, and gives its index.
    pub fn name(&mut self, names: &'a [Name], wanted: &dyn Fn(Meaning) -> bool) -> Parsed<usize> {
        let names = names.iter().enumerate().filter(|(_, name)| wanted(name.meaning));
        let found = names.clone().filter(|(_, name)| self.comes_next(&name.plain));
        if let Some((index, name)) = found.max_by_key(|(_, name)| name.plain.len()) {
            self.skip(name.plain.len());
            self.remarks.roles.add_all(name.meaning.kinds());
            return Ok(index);
        }
        if let Some(expected) = self.expect() {
            expected.name = true;
            expected.words.extend(names.map(|(_, name)| name.shown.as_str()));
        }
        Err(Stop::NoMatch)
    }

    /// A role, or the roles of a group.
    pub fn role(&mut self) -> Parsed<Kinds> {
        let names = &self.program.names;
        Ok(names[self.name(names, &|meaning| !meaning.kinds().is_empty())?].meaning.kinds())
    }

    /// Whether any of `words` stands anywhere in the text, as a word of its own.
    pub fn holds_any<'w>(&mut self, mut words: impl Iterator<Item = &'w [char]>) -> bool {
        let found = words.any(|word| {
            (0..self.plain.len()).any(|at| {
                self.at = at;
                self.comes_next(word) && (at == 0 || !continues(self.plain[at - 1], self.plain[at]))
            })
        });
        self.at = 0;
        found
    }
}
