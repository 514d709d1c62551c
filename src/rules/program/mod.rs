//! A game as its author declared it. It never changes once it has been read.

mod controls;
mod expr;
mod index;
mod kinds;
mod phrase;
mod reversal;
mod rule;
mod shapes;
pub mod strip;
mod template;
mod words;

pub use controls::Controls;
pub use expr::*;
pub use index::{Index, Watch};
pub use kinds::{EDGES, KindId, Kinds, OUTWARD, SIDE_NAMES, side_toward};
pub use phrase::*;
pub use rule::{Actions, Element, Reading, Rule, sole_role, without_place};
pub use shapes::Spot;
pub use template::{Drawing, Solid, Template};
pub use words::{Blank, Words, in_braces};

use super::language::Attribute;
use crate::collide::Vec2;
use crate::scene::MapSummary;

pub const MOST_BODIES: usize = 5000;
/// Cells that are laid out standing still are counted apart.
pub const MOST_TERRAIN: usize = 200_000;
/// The index of the counter that every game has.
pub const SCORE: usize = 0;

#[derive(Default)]
pub struct Program {
    pub kinds: Vec<Kind>,
    /// One for each edge, and then one for each child with a role, in the page's order, and then
    /// those of the maps.
    pub templates: Vec<Template>,
    pub counters: Vec<Counter>,
    /// The counter that says which level this is.
    pub level_counter: usize,
    pub rules: Vec<Rule>,
    pub buttons: Vec<PushButton>,
    /// How many pairs of braces hold a number, in all of the text.
    pub blanks: usize,
    /// There is always one.
    pub levels: Vec<Level>,
    /// One for each level, if the levels are Tiled maps.
    pub maps: Vec<Map>,
    pub names: Vec<Name>,
    /// Those of `data-has`. Each means the kinds that have it.
    pub own_names: Vec<Name>,
    /// The author's tunes and sounds.
    pub audio: Vec<Audio>,
    pub cell: f64,
    pub stage: Vec2,
    /// The controls forgive nothing.
    pub is_exact: bool,
    /// Something reads the property `frame`, so what changes that is part of the play.
    pub reads_frames: bool,
    /// These two follow from the rest.
    pub index: Index,
    pub controls: Controls,
}

/// A word that the author has declared.
pub struct Name {
    /// As it is reported.
    pub shown: String,
    /// As it is matched.
    pub plain: Vec<char>,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Kind(KindId),
    Group(Kinds),
    Counter(usize),
}

impl Meaning {
    /// Empty for a counter.
    pub fn kinds(self) -> Kinds {
        match self {
            Self::Kind(kind) => Kinds::of(kind),
            Self::Group(kinds) => kinds,
            Self::Counter(_) => Kinds::default(),
        }
    }
}

/// A child with `data-tune` or `data-sound`.
pub struct Audio {
    /// As the page knows it, and as it is matched.
    pub name: String,
    pub plain: String,
    pub child: usize,
}

/// A `<button>` that is no choice in a dialogue.
pub struct PushButton {
    pub rule: usize,
    /// Its x, y, width and height on the stage.
    pub place: [Option<f64>; 4],
}

pub struct Kind {
    pub role: String,
    /// That of the first child with the role, which spawned bodies get.
    pub template: usize,
}

#[derive(Default)]
pub struct Counter {
    pub name: String,
    /// Empty if the author has given none.
    pub label: Words,
    /// The name that it is kept under between visits, if it is.
    pub kept_as: Option<String>,
    pub start: Option<Value>,
    /// Its `data-meter`.
    pub meter: Option<Args>,
    pub is_declared: bool,
    pub is_hidden: bool,
}

pub struct Level {
    pub size: Vec2,
    /// Each body's template, and the middle of its cell.
    pub bodies: Vec<(usize, Vec2)>,
}

pub struct Map {
    pub summary: MapSummary,
    /// For each of its pieces, whether it is a body that the scenery leaves out.
    pub cut_out: Vec<bool>,
    /// The same, once its walls are sprites too.
    pub cut_out_with_walls: Vec<bool>,
}

impl Program {
    /// The rules for a signal.
    pub fn listeners<'a>(&'a self, signal: &'a str) -> impl Iterator<Item = usize> {
        self.index
            .signals
            .iter()
            .copied()
            .filter(move |&rule| self.rules[rule].trigger.signal == signal)
    }

    /// Whether a template's bodies move with no rule's help.
    pub fn is_lively(&self, template: usize) -> bool {
        let template = &self.templates[template];
        template.is_lively || self.index.moved_by_others.has(template.kind)
    }

    /// Whether a template's cells stand still, and are drawn where they stand.
    pub fn is_terrain(&self, template: usize) -> bool {
        let is_drawn_away =
            [Attribute::Parallax, Attribute::Pivot].map(|it| self.templates[template].has(it));
        !self.is_lively(template) && is_drawn_away == [false; 2]
    }

    pub fn role(&self, kind: KindId) -> &str {
        &self.kinds[kind].role
    }

    /// The template of a kind's spawned bodies.
    pub fn template_of(&self, kind: KindId) -> &Template {
        &self.templates[self.kinds[kind].template]
    }

    /// Whether this is the `level` that a game of one level has, unasked and unseen.
    pub fn is_unseen_level(&self, counter: usize) -> bool {
        counter == self.level_counter
            && !self.counters[counter].is_declared
            && self.levels.len() == 1
    }
}
