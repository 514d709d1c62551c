use super::{Arg, Lang, Text};
use std::fmt;

/// What is wrong with a game: the cause and the remedy, in plain words. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(
    /// Boxed, so that each `?` moves one pointer.
    Box<Details>,
);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    english: String,
    japanese: String,
    place: Place,
}

/// Where an author's mistake is, as far as that is known, so that an editor can point at it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The index of the child.
    pub child: Option<usize>,
    /// The index of a page of dialogue in that child, and that of a choice on the page.
    pub inner: [Option<usize>; 2],
    /// The attribute: the child's if there is one, else the game's.
    pub attribute: Option<String>,
    /// Where the words to blame begin and end in the attribute's value, in UTF-16 as a page counts.
    pub span: Option<(u32, u32)>,
    /// The index of the level's text, among those given.
    pub level: Option<usize>,
    /// The line and the column in that text, from 1.
    pub position: Option<(u32, u32)>,
}

impl Error {
    /// An error that says `message`, with `args` filled in.
    pub fn new(message: Text, args: &[Arg]) -> Self {
        let (english, japanese) = (message.fill(Lang::En, args), message.fill(Lang::Ja, args));
        Self(Box::new(Details { english, japanese, place: Place::default() }))
    }

    /// The same error, with words in front that say where it arose.
    #[must_use]
    pub fn within(mut self, place: Text, args: &[Arg]) -> Self {
        self.0.english = place.fill(Lang::En, args) + &self.0.english;
        self.0.japanese = place.fill(Lang::Ja, args) + &self.0.japanese;
        self
    }

    /// The same error, [placed](Self::place) at a child. `attribute` may be empty.
    #[must_use]
    pub fn at_child(mut self, index: usize, attribute: &str) -> Self {
        self.0.place.child = Some(index);
        if attribute.is_empty() { self } else { self.at_attribute(attribute) }
    }

    /// The same error, [placed](Self::place) at an attribute.
    #[must_use]
    pub fn at_attribute(mut self, name: &str) -> Self {
        self.0.place.attribute = Some(name.into());
        self
    }

    /// The same error, [placed](Self::place) at a part of an attribute's value.
    #[must_use]
    pub fn at_span(mut self, start: u32, end: u32) -> Self {
        self.0.place.span = Some((start, end));
        self
    }

    /// The same error, [placed](Self::place) at a child of its child, and perhaps at a child of that.
    #[must_use]
    pub fn at_inner(mut self, inner: [Option<usize>; 2]) -> Self {
        self.0.place.inner = inner;
        self
    }

    /// Where the mistake is.
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    pub(crate) fn place_mut(&mut self) -> &mut Place {
        &mut self.0.place
    }

    /// The message in one language.
    pub fn message(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.0.english,
            Lang::Ja => &self.0.japanese,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.english)
    }
}

impl std::error::Error for Error {}
