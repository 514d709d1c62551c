//! What a row of the language's table has matched.

use super::{KindId, Kinds};
use crate::collide::Vec2;
use crate::rules::language::{Anchor, Edge, Leg, Measure, Movement, Property, Shift, Test, Way};
use crate::scene::Button;
use std::ops::Deref;

/// A word, and what was written with it.
#[derive(Clone, PartialEq)]
pub struct Phrase<T> {
    pub word: T,
    pub args: Args,
}

impl<T> Deref for Phrase<T> {
    type Target = Args;
    fn deref(&self) -> &Args {
        &self.args
    }
}

/// What stood for the parts of a form. `language::Part` says which goes where.
#[derive(Clone, Default, PartialEq)]
pub struct Args {
    pub who: Option<Who>,
    pub kinds: Kinds,
    pub others: Kinds,
    /// A bit for each side that counts, or none for all.
    pub sides: u8,
    pub numbers: Vec<Value>,
    pub choice: Option<usize>,
    pub button: Option<Button>,
    /// 1 on each axis.
    pub axes: Option<Vec2>,
    pub quantity: Option<Quantity>,
    pub comparison: Comparison,
    /// It is a `turn` that spares what an earlier one has just turned the other way.
    pub turns_back: bool,
    pub place: Option<Box<Place>>,
    pub way: Option<Box<Phrase<Way>>>,
    pub text: String,
    pub tests: Vec<Phrase<Test>>,
    pub moves: Vec<Phrase<Movement>>,
    pub legs: Vec<Phrase<Leg>>,
    pub edges: Vec<Phrase<Edge>>,
}

#[derive(Clone, PartialEq)]
pub struct Place {
    /// `None` for where the body already is.
    pub anchor: Option<Phrase<Anchor>>,
    pub shifts: Vec<Phrase<Shift>>,
}

impl Place {
    /// Whether it is one of many spots, so that the author had no particular one in mind.
    pub fn is_by_chance(&self) -> bool {
        self.anchor.as_ref().is_some_and(|anchor| {
            anchor.word == Anchor::Edge || anchor.numbers.iter().any(|at| at.expr.is_random())
        })
    }
}

/// The bodies that a role stands for.
#[derive(Clone, Copy, PartialEq)]
pub struct Who {
    pub kind: KindId,
    pub pick: Pick,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    /// Those that the trigger was about or the condition found, or else all.
    These,
    All,
    Any,
}

/// A number as it was written.
#[derive(Clone, PartialEq)]
pub struct Value {
    pub expr: Expr,
    pub measure: &'static Measure,
}

#[derive(Clone, PartialEq)]
pub enum Expr {
    Constant(f64),
    Between(f64, f64),
    OneOf(Vec<Expr>),
    Read(Quantity),
    Negated(Box<Expr>),
}

/// A number in the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Counter(usize),
    Count(KindId),
    Property(Who, Property),
    /// Where the pointer is along this axis.
    Pointer(Vec2),
}

/// The `choice` of an assignment.
pub const OPERATORS: [&str; 4] = ["+", "-", "*", "="];
pub const ADD: usize = 0;
pub const SUBTRACT: usize = 1;
pub const MULTIPLY: usize = 2;
pub const SET: usize = 3;

#[derive(Clone, Default, PartialEq)]
pub struct Comparison {
    /// Whether it is true when the left side is the less, the same, and the greater.
    pub accepts: [bool; 3],
    /// The bodies whose properties it reads, by kind.
    pub roles: Vec<Who>,
    /// The right side is a set that the left is in or not, and no throw of dice.
    pub is_membership: bool,
    /// Whether it is also true of a left side that has just gone past, on its way up and down.
    pub passes: [bool; 2],
}

impl Comparison {
    pub const EQUAL: [bool; 3] = [false, true, false];
}

impl Expr {
    /// Visits each number of the game's that it reads.
    pub fn reads(&self, visit: &mut dyn FnMut(Quantity)) {
        match self {
            Self::Constant(_) | Self::Between(..) => {}
            Self::OneOf(choices) => choices.iter().for_each(|choice| choice.reads(visit)),
            Self::Read(quantity) => visit(*quantity),
            Self::Negated(inner) => inner.reads(visit),
        }
    }

    pub fn reads_any(&self, wanted: impl Fn(Quantity) -> bool) -> bool {
        let mut found = false;
        self.reads(&mut |quantity| found |= wanted(quantity));
        found
    }

    pub fn is_random(&self) -> bool {
        matches!(self, Self::Between(..) | Self::OneOf(_))
    }
}

impl Args {
    /// The bodies that it does something to.
    pub fn subject(&self) -> Option<Who> {
        match self.quantity {
            Some(Quantity::Property(who, _)) => Some(who),
            _ => self.who,
        }
    }

    /// The bodies that its place is at.
    pub fn source(&self) -> Option<Who> {
        self.place.as_ref()?.anchor.as_ref()?.who
    }

    pub fn reads_any(&self, wanted: impl Fn(Quantity) -> bool + Copy) -> bool {
        self.numbers.iter().any(|value| value.expr.reads_any(wanted))
    }
}

impl Phrase<Test> {
    /// Whether it draws a random number each time.
    pub fn is_dice(&self) -> bool {
        !self.comparison.is_membership && self.numbers.iter().any(|side| side.expr.is_random())
    }

    /// Its two sides, if it compares a number in the game with a fixed one.
    pub fn against_constant(&self) -> Option<(Quantity, f64)> {
        match &self.numbers[..] {
            [
                Value { expr: Expr::Read(quantity), .. },
                Value { expr: Expr::Constant(bound), .. },
            ] => Some((*quantity, *bound)),
            _ => None,
        }
    }

    /// Whether such a comparison is true when the game's number is `at`.
    pub fn accepts(&self, at: f64) -> bool {
        self.against_constant().is_some_and(|(_, bound)| {
            self.comparison.accepts[usize::from(at >= bound) + usize::from(at > bound)]
        })
    }

    /// The bodies that it asks about, each in turn.
    pub fn roles(&self) -> &[Who] {
        if self.word == Test::Compare { &self.comparison.roles } else { self.who.as_slice() }
    }
}
