//! Walks through one attribute's text, and says what was expected where it makes no sense.
//!
//! The text is not split into words first. A name may hold a hyphen, and Japanese has no spaces, so
//! each step asks "does this word come next?".

use super::spelling;
use crate::rules::program::{KindId, Kinds, Meaning, Name};
use crate::scene::{Arg, Error, Text, plain_word, text};

const MOST_CHARACTERS: usize = 2000;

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
    /// What is allowed, and probably not meant, with where it ends.
    pub doubts: Vec<(usize, Error)>,
}

pub struct Parser<'a> {
    names: &'a [Name],
    pub remarks: Remarks,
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

/// The text without what blog tools and keyboards add: quotes, invisible characters, runs of
/// spaces, and single characters for `..` or `<=`.
pub fn tidy(source: &str) -> String {
    tidy_with_offsets(source).iter().map(|written| written.0).collect()
}

/// The offsets are in UTF-16, as an editor in the page counts.
fn tidy_with_offsets(source: &str) -> Vec<(char, u32)> {
    let (mut tidied, mut offset) = (Vec::<(char, u32)>::new(), 0);
    for c in source.chars() {
        let mut itself = [0; 4];
        let replacement = match c {
            '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '″' | '′' | '「' | '」' | '＂' => {
                ""
            }
            '\u{ad}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' => "",
            '\u{2060}' | '\u{fe0f}' | '\u{feff}' => "",
            '…' | '‥' | '〜' | '～' | '~' => "..",
            '≤' | '≦' => "<=",
            '≥' | '≧' => ">=",
            '≠' => "!=",
            '×' => "*",
            '‐' | '‑' => "-",
            _ if !c.is_whitespace() => c.encode_utf8(&mut itself),
            _ if tidied.last().is_some_and(|last| last.0 != ' ') => " ",
            _ => "",
        };
        tidied.extend(replacement.chars().map(|c| (c, offset)));
        offset += c.len_utf16() as u32;
    }
    tidied.pop_if(|last| last.0 == ' ');
    tidied
}

/// Words of one script run together, so `coin` doesn't come next in `coins`, but does in `coin+1`.
fn continues(last: char, next: char) -> bool {
    let is_latin = |c: char| c.is_ascii_alphabetic() || c == '_';
    (is_latin(last) || last.is_ascii_digit()) && is_latin(next)
        || !last.is_ascii() && !next.is_ascii()
}

impl<'a> Parser<'a> {
    pub fn new(source: &str, names: &'a [Name]) -> Self {
        let plain = plain_word(&tidy(source)).chars().collect();
        let (remarks, expected) = Default::default();
        Self { names, remarks, written: tidy_with_offsets(source), plain, at: 0, expected }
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

    /// Checks that nothing more comes before the next comma.
    pub fn pause(&mut self) -> Parsed<()> {
        self.expect();
        if matches!(self.rest(), [] | [',', ..]) { Ok(()) } else { Err(Stop::NoMatch) }
    }

    pub fn position(&self) -> usize {
        self.at
    }

    pub fn go_back(&mut self, position: usize) {
        self.at = position;
        self.remarks.doubts.retain(|doubt| doubt.0 <= position);
    }

    /// Reads with `read` if the text matches, and otherwise takes nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        let start = self.at;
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

    fn comes_next(&self, word: &[char]) -> bool {
        let runs_on = word.last().zip(self.rest().get(word.len()));
        self.rest().starts_with(word) && !runs_on.is_some_and(|(&a, &b)| continues(a, b))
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
            && self.names.iter().all(|name| name.plain != self.plain)
    }

    /// Takes the longest name that comes next, if its meaning is `wanted`.
    pub fn name(&mut self, wanted: fn(Meaning) -> bool) -> Parsed<Meaning> {
        let names = self.names.iter().filter(|name| wanted(name.meaning));
        let found = names.clone().filter(|name| self.comes_next(&name.plain));
        if let Some(name) = found.max_by_key(|name| name.plain.len()) {
            self.skip(name.plain.len());
            if let Meaning::Kind(kind) = name.meaning {
                self.remarks.roles.add(kind);
            }
            return Ok(name.meaning);
        }
        if let Some(expected) = self.expect() {
            expected.name = true;
            expected.words.extend(names.map(|name| name.shown.as_str()));
        }
        Err(Stop::NoMatch)
    }

    pub fn role(&mut self) -> Parsed<KindId> {
        match self.name(|meaning| matches!(meaning, Meaning::Kind(_)))? {
            Meaning::Kind(kind) => Ok(kind),
            Meaning::Counter(_) => Err(Stop::NoMatch),
        }
    }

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

    fn underline(&self, error: Error, start: usize, end: usize) -> Error {
        match self.written[start..end] {
            [(_, from), .., (last, to)] => error.at_span(from, to + last.len_utf16() as u32),
            [(only, from)] => error.at_span(from, from + only.len_utf16() as u32),
            [] => error,
        }
    }

    /// The error for the furthest place reached: the word there, and what could have stood in it.
    fn puzzled(&mut self) -> Error {
        self.expect();
        let Expected { at, words, number, name } = std::mem::take(&mut self.expected);
        let is_mark = |c: &char| matches!(c, ' ' | ',' | '.' | '=' | '<' | '>' | '!' | '+' | '*');
        let length = self.plain[at..].iter().take_while(|c| !is_mark(c)).count();
        self.at = self.plain.len().min(at + length.max(1));
        let word = self.since(at);
        let remedy = match spelling::nearest(&word, &words) {
            Some(nearest) => spelling::suggestion(nearest),
            None => spelling::choices(&words, number, name),
        };
        if word.is_empty() {
            let message = text("\"{0}\" is incomplete. ", "「{0}」の続きがありません。");
            return remedy.within(message, &[Arg::Str(&self.since(0))]);
        }
        let message = text("\"{0}\" means nothing here. ", "「{0}」はここでは使えません。");
        self.underline(remedy.within(message, &[Arg::Str(&word)]), at, self.at)
    }
}
