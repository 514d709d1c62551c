//! An author's words in both languages. They are read from the map when they are spoken, so that a
//! thousand villagers from one template share them.

use super::plan::Person;
use crate::scene::{Arg, Error, Lang, MapObject, text};

const MOST_BYTES: usize = 10_000;

/// The names of a property for both languages, for English and for Japanese.
type Key = [&'static str; 3];
pub const NAME: Key = ["name", "name_en", "name_ja"];
pub const SAYS: Key = ["says", "says_en", "says_ja"];
pub const THANKS: Key = ["thanks", "thanks_en", "thanks_ja"];
pub const HINT: Key = ["hint", "hint_en", "hint_ja"];

/// In English and Japanese.
#[derive(Clone, Default)]
pub struct Words(pub [String; 2]);

impl Words {
    pub fn get(&self, lang: Lang) -> &str {
        &self.0[usize::from(lang == Lang::Ja)]
    }
}

/// Each language's own text, or else the one for both, or else the other language's.
fn versions<'a>(key: Key, property: &dyn Fn(&str) -> Option<&'a str>) -> [&'a str; 2] {
    let written = |name| property(name).filter(|text| !text.trim().is_empty());
    let [either, english, japanese] = key.map(written);
    [english.or(either).or(japanese), japanese.or(either).or(english)]
        .map(Option::unwrap_or_default)
}

/// The lines of a text. A game must run the same in both languages, so spare lines join the last.
pub fn lines<'a>(key: Key, property: &dyn Fn(&str) -> Option<&'a str>) -> Vec<Words> {
    let versions = versions(key, property).map(|text| {
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>()
    });
    let count = versions[0].len().min(versions[1].len());
    let line = |index: usize| {
        let end = |all: &[&str]| if index + 1 < count { index + 1 } else { all.len() };
        Words(versions.each_ref().map(|all| all[index..end(all)].join(" ")))
    };
    (0..count).map(line).collect()
}

/// A text on one line, if there is one.
pub fn phrase<'a>(key: Key, property: &dyn Fn(&str) -> Option<&'a str>) -> Option<Words> {
    let versions = versions(key, property);
    (!versions[0].is_empty())
        .then(|| Words(versions.map(|text| text.trim().replace(['\n', '\r'], " "))))
}

/// Looks up a person's properties, among which its object's name counts.
pub fn properties<'a>(person: &'a Person) -> impl Fn(&str) -> Option<&'a str> {
    |key| {
        let object = person.object.as_ref()?;
        object.property(key).or((key == "name").then(|| object.name()))
    }
}

pub fn has_words(person: &Person) -> bool {
    !versions(SAYS, &properties(person))[0].is_empty()
}

pub fn check_lengths(object: &MapObject) -> Result<(), Error> {
    let keys = [NAME, SAYS, THANKS, HINT].into_iter();
    let mut texts = keys.flat_map(|key| versions(key, &|name| object.property(name)));
    let message = text(
        "It is past the limit of {0} bytes in a speech. Shorten what \"{1}\" says.",
        "せりふが上限の {0} バイトを超えています。「{1}」のせりふを短くしてください。",
    );
    match texts.any(|text| text.len() > MOST_BYTES) {
        true => Err(Error::new(message, &[Arg::Count(MOST_BYTES), Arg::Str(object.name())])),
        false => Ok(()),
    }
}
