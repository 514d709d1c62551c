use super::{Arg, Lang, Text};
use std::fmt;

/// Why a game can't start: the cause and the remedy, in plain words. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(
    /// English and Japanese. Boxed, so that each `?` moves one pointer.
    Box<[String; 2]>,
);

impl Error {
    pub(crate) fn new(message: Text, args: &[Arg]) -> Self {
        let (mut en, mut ja) = (String::new(), String::new());
        message.write(&mut en, Lang::En, args);
        message.write(&mut ja, Lang::Ja, args);
        Self(Box::new([en, ja]))
    }

    /// The same error, with the place where it arose (a file, a level) in front.
    pub(crate) fn within(self, place: Text, args: &[Arg]) -> Self {
        let mut placed = Self::new(place, args);
        placed.0[0].push_str(&self.0[0]);
        placed.0[1].push_str(&self.0[1]);
        placed
    }

    /// The message in one language.
    pub fn message(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.0[0],
            Lang::Ja => &self.0[1],
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0[0])
    }
}

impl std::error::Error for Error {}
