//! Walks through one attribute's text, and says what was expected where it makes no sense.
//!
//! The text is not split into words first. A name may hold a hyphen, and Japanese has no spaces, so
//! each step asks "does this word come next?".

use super::spelling;
use crate::rules::script::{KindId, Kinds, Meaning, Name};
use crate::scene::{Arg, Error, Text, plain_word, text};

const MOST_CHARACTERS: usize = 2000;

pub struct Words<'a> {
    names: &'a [Name],
    /// The kinds that the rule's trigger is about.
    pub about: Kinds,
    written: Vec<char>,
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
    let mut tidied = String::new();
    for c in source.chars() {
        match c {
            '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '″' | '′' | '「' | '」' | '＂' =>
                {}
            '\u{ad}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' => {}
            '\u{2060}' | '\u{fe0f}' | '\u{feff}' => {}
            '…' | '‥' | '〜' | '～' | '~' => tidied.push_str(".."),
            '≤' | '≦' => tidied.push_str("<="),
            '≥' | '≧' => tidied.push_str(">="),
            '≠' => tidied.push_str("!="),
            '×' => tidied.push('*'),
            '‐' | '‑' => tidied.push('-'),
            _ if !c.is_whitespace() => tidied.push(c),
            _ if !tidied.ends_with(' ') => tidied.push(' '),
            _ => {}
        }
    }
    tidied.trim().into()
}

/// Words of one script run together, so `coin` doesn't come next in `coins`, but does in `coin+1`.
fn continues(last: char, next: char) -> bool {
    let is_latin = |c: char| c.is_ascii_alphabetic() || c == '_';
    (is_latin(last) || last.is_ascii_digit()) && is_latin(next)
        || !last.is_ascii() && !next.is_ascii()
}

impl<'a> Words<'a> {
    /// Reads all of `source` with `read`.
    pub fn read<T>(
        source: &str,
        names: &'a [Name],
        about: Kinds,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut words = Self::new(source, names, about)?;
        let meaning = read(&mut words)?;
        if words.is_done() { Ok(meaning) } else { Err(words.puzzled()) }
    }

    fn new(source: &str, names: &'a [Name], about: Kinds) -> Result<Self, Error> {
        let tidied = tidy(source);
        let written: Vec<char> = tidied.chars().collect();
        if written.len() > MOST_CHARACTERS {
            let message = text(
                "this is over {0} characters long. Split it up.",
                "{0} 文字を超えています。分けて書いてください。",
            );
            return Err(Error::new(message, &[Arg::Count(MOST_CHARACTERS)]));
        }
        let plain = plain_word(&tidied).chars().collect();
        Ok(Self { names, about, written, plain, at: 0, expected: Expected::default() })
    }

    /// What is left, in plain characters.
    pub fn rest(&self) -> &[char] {
        &self.plain[self.at..]
    }

    pub fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    /// Whether nothing more comes before the next comma.
    pub fn is_at_pause(&self) -> bool {
        matches!(self.rest(), [] | [',', ..])
    }

    pub fn place(&self) -> usize {
        self.at
    }

    pub fn go_back(&mut self, place: usize) {
        self.at = place;
    }

    /// Goes back to the start, and forgets what was looked for.
    pub fn start_again(&mut self) {
        (self.at, self.expected) = (0, Expected::default());
    }

    /// What the author wrote from `place` up to here.
    pub fn since(&self, place: usize) -> String {
        String::from_iter(&self.written[place..self.at]).trim().into()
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

    pub fn expect_number(&mut self) {
        self.expect().into_iter().for_each(|expected| expected.number = true);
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
        found
    }

    pub fn need(&mut self, word: &'a str) -> Result<(), Error> {
        if self.take(word) { Ok(()) } else { Err(self.puzzled()) }
    }

    /// Takes the first of `words` that comes next, and gives its index.
    pub fn take_one(&mut self, words: &[&'a str]) -> Option<usize> {
        words.iter().position(|word| self.take(word))
    }

    pub fn need_one(&mut self, words: &[&'a str]) -> Result<usize, Error> {
        self.take_one(words).ok_or_else(|| self.puzzled())
    }

    /// Takes the longest name that comes next, if its meaning is `wanted`.
    pub fn take_name(&mut self, wanted: fn(Meaning) -> bool) -> Option<Meaning> {
        let names = self.names.iter().filter(|name| wanted(name.meaning));
        let found = names.clone().filter(|name| self.comes_next(&name.plain));
        if let Some(name) = found.max_by_key(|name| name.plain.len()) {
            self.skip(name.plain.len());
            return Some(name.meaning);
        }
        let expected = self.expect()?;
        expected.name = true;
        expected.words.extend(names.map(|name| name.shown.as_str()));
        None
    }

    pub fn take_kind(&mut self) -> Option<KindId> {
        match self.take_name(|meaning| matches!(meaning, Meaning::Kind(_)))? {
            Meaning::Kind(kind) => Some(kind),
            Meaning::Counter(_) => None,
        }
    }

    pub fn need_kind(&mut self) -> Result<KindId, Error> {
        self.take_kind().ok_or_else(|| self.puzzled())
    }

    /// Reads items with commas between. A comma may end the list.
    pub fn list<T>(&mut self, item: fn(&mut Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        while !self.is_done() {
            items.push(item(self)?);
            if !self.take(",") {
                break;
            }
        }
        Ok(items)
    }

    /// An error about what was read from `place` on, which is `{0}` in the message.
    pub fn refuse(&self, place: usize, message: Text) -> Error {
        Error::new(message, &[Arg::Str(&self.since(place))])
    }

    /// The error for the furthest place reached: the word there, and what could have stood in it.
    pub fn puzzled(&self) -> Error {
        let at = self.expected.at.max(self.at);
        let nothing = Expected::default();
        let expected = if at == self.expected.at { &self.expected } else { &nothing };
        let is_mark = |c: &char| matches!(c, ' ' | ',' | '.' | '=' | '<' | '>' | '!' | '+' | '*');
        let length = self.plain[at..].iter().take_while(|c| !is_mark(c)).count();
        let end = self.plain.len().min(at + length.max(1));
        let word = String::from_iter(&self.written[at..end]);
        let remedy = match spelling::nearest(&word, &expected.words) {
            Some(nearest) => spelling::suggestion(nearest),
            None => spelling::choices(&expected.words, expected.number, expected.name),
        };
        if word.is_empty() {
            let message = text("\"{0}\" is incomplete. ", "「{0}」の続きがありません。");
            return remedy.within(message, &[Arg::Str(&String::from_iter(&self.written))]);
        }
        let message = text("\"{0}\" means nothing here. ", "「{0}」はここでは使えません。");
        remedy.within(message, &[Arg::Str(&word)])
    }
}
