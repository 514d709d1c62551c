//! Which attributes a child may have. Blog tools add `data-*` attributes of their own, so an
//! unknown one is refused only if it is nearly one of ours.

use super::{designs, names, spelling};
use crate::rules::script::Element;
use crate::scene::{Arg, Child, Error, text};

/// What a child declares.
#[derive(Clone, Copy, PartialEq)]
pub enum Declares {
    Kind,
    Counter,
    Rule,
}

impl Declares {
    const ALL: [Self; 3] = [Self::Kind, Self::Counter, Self::Rule];

    /// The attribute that makes a child one of these.
    pub fn key(self) -> &'static str {
        ["data-role", "data-counter", "data-when"][self as usize]
    }

    /// Its attributes, without their `data-`.
    pub fn attributes(self) -> Vec<&'static str> {
        match self {
            Self::Kind => {
                designs::FIGURES.iter().map(|known| known.0).chain(designs::OTHERS).collect()
            }
            Self::Counter => vec!["counter", "start"],
            Self::Rule => vec!["when", "if", "then"],
        }
    }
}

/// The first word of attributes that editors, themes and image loaders are known to add.
const OF_OTHER_TOOLS: [&str; 19] = [
    "id",
    "v",
    "line",
    "lang",
    "src",
    "srcset",
    "sizes",
    "lazy",
    "ll",
    "orig",
    "image",
    "mce",
    "astro",
    "source",
    "sourcepos",
    "wp",
    "cke",
    "nimg",
    "testid",
];

pub fn element(index: usize, child: &Child) -> Element {
    let keys = Declares::ALL.map(Declares::key);
    let key = child.attributes().find(|(name, _)| keys.contains(name));
    let mut tag = ["<", child.tag()].concat();
    if let Some((name, value)) = key.or(child.attributes().next()) {
        tag.extend([" ", name, "=\"", &names::clipped(value), "\""]);
    }
    Element { index, tag: tag + ">" }
}

/// What a child declares, if anything, once its attributes have been found to suit that.
pub fn check(
    index: usize,
    child: &Child,
    warn: &mut dyn FnMut(Error),
) -> Result<Option<Declares>, Error> {
    let declares = Declares::ALL.into_iter().find(|declares| child.get(declares.key()).is_some());
    let own = declares.map(Declares::attributes).unwrap_or_default();
    let mut misplaced = None;
    for (attribute, _) in child.attributes() {
        let Some(name) = attribute.strip_prefix("data-").filter(|name| !own.contains(name)) else {
            continue;
        };
        let first_word = name.split(|c| c == '-').next().unwrap_or("");
        let blame = |error| element(index, child).blame(attribute, error);
        let owner = Declares::ALL.into_iter().find(|other| other.attributes().contains(&name));
        if let Some(owner) = owner {
            misplaced = misplaced.or(Some(blame(belongs_elsewhere(attribute, owner, declares))));
        } else if let Some(meant) = nearly(name, &own) {
            if OF_OTHER_TOOLS.contains(&first_word) {
                continue;
            }
            let message = text("\"{0}\" is unknown. ", "「{0}」という属性はありません。");
            let suggestion = spelling::suggestion(&["data-", meant].concat());
            return Err(blame(suggestion.within(message, &[Arg::Str(attribute)])));
        } else if first_word == "taco" {
            let message = text(
                "\"{0}\" is not in this version of taco-game. Update it, or remove the attribute.",
                "「{0}」はこの版の taco-game にはありません。更新するか、属性を消してください。",
            );
            return Err(blame(Error::new(message, &[Arg::Str(attribute)])));
        } else if declares.is_some() && is_by_hand(name, &own) {
            let message = text(
                "the game has no use for this attribute. Its own are data- and one of: {0}.",
                "この属性はゲームでは使われません。使えるのは data- に続けて次のどれかです: {0}",
            );
            warn(blame(Error::new(message, &[Arg::Str(&own.join(", "))])));
        }
    }
    // A misspelt `data-role` leaves the others misplaced, and is the one to report.
    misplaced.map_or(Ok(declares), Err)
}

/// Whether an unknown attribute looks like the author's. Those of tools mostly have several words.
fn is_by_hand(name: &str, own: &[&str]) -> bool {
    let mut parts = name.split(|c| c == '-');
    let first = parts.next().unwrap_or("");
    !OF_OTHER_TOOLS.contains(&first)
        && (first == name || own.contains(&first) || parts.any(|part| own.contains(&part)))
}

/// The attribute that `name` is a slip of the fingers away from.
fn nearly(name: &str, own: &[&'static str]) -> Option<&'static str> {
    let known = if own.is_empty() { &["role", "counter", "when"] } else { own };
    let nearest = spelling::nearest(name, known)?;
    (spelling::distance(name, nearest) <= 1 + nearest.len() / 6).then_some(nearest)
}

fn belongs_elsewhere(attribute: &str, owner: Declares, declares: Option<Declares>) -> Error {
    let message = match declares {
        Some(_) => text(
            "\"{0}\" doesn't go with {2}. It belongs to an element of its own, with {1}.",
            "「{0}」は {2} と一緒には使えません。{1} を持つ別の要素に書いてください。",
        ),
        None => text("\"{0}\" needs a {1} beside it.", "「{0}」には {1} も必要です。"),
    };
    Error::new(message, &[attribute, owner.key(), declares.map_or("", Declares::key)].map(Arg::Str))
}
