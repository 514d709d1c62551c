//! The language's table. Each word is one row: its form, its traits, examples, and its sentence and
//! meaning in English and Japanese. The reader matches text against the forms, and the advice goes
//! by the traits. The test in `manual.rs` writes the reference's tables and the editors' vocabulary.

/// Declares an enum with a variant for each row. The examples, sentences and meanings exist only
/// in tests, so no game downloads them.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident {$(
        $variant:ident: [$($part:expr),*] $(+ $trait:ident)*, $examples:expr,
        $(($said_en:literal, $said_ja:literal),)? $en:literal, $ja:literal;
    )*}) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name { $($variant),* }

        impl super::Table for $name {
            const ALL: &[Self] = &[$(Self::$variant),*];
            const ROWS: &[super::Row] = &[$(super::Row {
                form: &[$($part),*],
                traits: 0 $(| 1 << super::Trait::$trait as u16)*,
                #[cfg(all(test, not(target_arch = "wasm32")))]
                entry: super::Entry {
                    examples: &$examples,
                    sentence: &[$($said_en, $said_ja)?],
                    en: $en,
                    ja: $ja,
                },
            }),*];

            fn row(self) -> &'static super::Row {
                &Self::ROWS[self as usize]
            }
        }
    };
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod manual;
pub mod measures;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod sentences;
mod words;

pub use measures::Measure;
pub use words::*;

/// The built-in tunes, whose notes are in www/element/music/tunes.js.
pub const TUNES: &[&str] = &[
    "sunny", "calm", "puzzle", "quest", "chase", "boss", "spooky", "space", "waltz", "festival",
    "shop",
];

/// One of the enums that `table!` declares.
pub trait Table: Copy + 'static {
    const ALL: &[Self];
    const ROWS: &[Row];

    fn row(self) -> &'static Row;

    fn is(self, wanted: Trait) -> bool {
        self.row().is(wanted)
    }
}

pub struct Row {
    pub form: &'static [Part],
    traits: u16,
    #[cfg(all(test, not(target_arch = "wasm32")))]
    entry: Entry,
}

/// What the manual says of a row. The first sentence is also the editor's hint.
#[cfg(all(test, not(target_arch = "wasm32")))]
struct Entry {
    examples: &'static [&'static str],
    /// How the workshop's panels say it, in English and Japanese: see `sentences.rs`.
    sentence: &'static [&'static str],
    en: &'static str,
    ja: &'static str,
}

impl Row {
    pub const fn is(&self, wanted: Trait) -> bool {
        self.traits >> wanted as u16 & 1 == 1
    }

    /// The word that it begins with, if any. An attribute's is its name.
    pub fn word(&self) -> &'static str {
        if let [Part::Word(word), ..] = self.form { word } else { "" }
    }
}

/// A piece of a form. Each is read into the field of `program::Args` that is named here.
#[derive(Clone, Copy)]
pub enum Part {
    Word(&'static str),
    /// So many of the next parts may be left out together.
    Maybe(usize),
    /// One of these words: `choice`.
    OneOf(&'static [&'static str]),
    /// `left`, `right`, `up` or `down`: `choice`.
    Direction,
    /// `left`, `right`, `top` or `bottom`: `choice`.
    Side,
    /// The name of a sound: `text`, and `choice` if it is built in.
    SoundName,
    /// The name of a tune, or `off`: `text`.
    TuneName,
    /// The name of a button: `button`.
    ButtonName,
    /// The same, if `held` follows.
    HeldButton,
    /// Buttons with `or` between: `buttons`.
    Buttons,
    /// `x`, `y` or `xy`: `axes`.
    Axes,
    /// A number: the next of `numbers`.
    Number(&'static Measure),
    /// An x and a y, or a column and a row: `numbers`.
    Point,
    Cell,
    /// At least and at most so many sums, with commas between: `numbers`.
    Arguments(usize, usize),
    /// A role, perhaps after a [`Pick`] and before `where`: `who`.
    Bodies,
    /// The same, or `pointer`, which leaves `who` empty.
    Target,
    /// These two, into `whom`.
    OtherBodies,
    OtherTarget,
    /// Bodies, or a condition that begins with their role: `who`.
    Counted,
    /// One role or group: `kinds`.
    Role,
    /// Roles with `or` between: `kinds`.
    Roles,
    /// The same. If `where` follows, `who` has them too.
    Those,
    /// The same, perhaps after `any` or `other`, which `who` has too.
    Somebody,
    /// Roles with commas between: `kinds`.
    RoleList,
    /// Roles or the world's edges, with `or` between: `others`. If `where` follows, `whom` has them too.
    Surfaces,
    /// `top of` and its like: `sides`.
    SideOf,
    /// An [`Anchor`] and its [`Shift`]s: `place`.
    Location,
    /// A second one: `other_place`.
    OtherLocation,
    /// A [`Figure`], and perhaps `turns`: `figure` and `turns`.
    Outline,
    /// An x and a y in px or %, or several such with commas between: `spots`.
    Spot,
    Corners,
    /// `to` and a location, or else shifts alone: `place`.
    Destination,
    /// A [`Way`]: `way`.
    Heading,
    /// A counter or a property, an operator and a number: `quantity`, `choice` and `numbers`.
    Assignment,
    /// Two numbers with a sign between: `numbers` and `comparison`.
    Comparing,
    /// [`Test`]s with `and` and `or` between, or just one: `tests`.
    Tests,
    OneTest,
    /// [`Verb`]s in brackets: `actions`.
    Actions,
    /// A second such list: `other_actions`.
    OtherActions,
    /// Names, each with its first value: `own`.
    OwnNumbers,
    /// How many frames a picture has, and those of each look: `strip`.
    Sequence,
    /// Lists with commas between: `moves`, `legs` and `edges`.
    Moves,
    Legs,
    Edges,
    /// Any one word: `text` and `signal`.
    Name,
    /// The reader of children deals with the whole value.
    Text,
    /// No text matches. The reader makes such a phrase by itself.
    Unwritten,
}

/// What the rest of the engine needs to know of a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Trait {
    /// An attribute that belongs to a counter, or to a rule. The rest belong to a kind.
    OfCounter,
    OfRule,
    /// The attribute that makes a child a kind, a counter or a rule.
    Declares,
    /// The children of the built-in scenes take this attribute too.
    OfSprites,
    /// Each body has a number of its own from this attribute, as `body[attribute]`.
    PerBody,
    /// A body with this attribute moves with no rule's help.
    Lively,
    /// It is seen or heard, and makes no difference to the play.
    Cosmetic,
    /// The action is only seen or heard. What it names doesn't count as handled, or as a control.
    Effect,
    /// The action makes bodies of its `kinds`.
    Makes,
    /// Just after a rule has made a body, this action or a change of this property means that body.
    SetsUp,
    /// It sets bodies going.
    Propels,
    /// It puts its bodies somewhere else.
    Teleports,
    /// It costs the reader something.
    Costs,
    /// It ends the game or the level.
    Ends,
}
