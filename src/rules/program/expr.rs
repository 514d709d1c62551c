//! Numbers as they were written.

use super::{KindId, Who};
use crate::collide::Vec2;
use crate::rules::language::{Function, Measure, Property};

/// No number grows past this, so none becomes infinite.
pub const MOST_NUMBER: f64 = 1e15;
/// Numbers are compared to this many parts, so that ten times 0.1 is 1.
const PARTS: f64 = 1e6;

#[derive(Clone, PartialEq)]
pub struct Value {
    pub expr: Expr,
    pub measure: &'static Measure,
}

#[derive(Clone, PartialEq)]
pub enum Expr {
    Constant(f64),
    Read(Quantity),
    /// The two ends of a range.
    Between(Vec<Expr>),
    OneOf(Vec<Expr>),
    Negated(Box<Expr>),
    /// One of the [`OPERATORS`], and its two sides.
    Binary(usize, Vec<Expr>),
    Call(Function, Vec<Expr>),
}

/// A number in the game.
#[derive(Clone, PartialEq)]
pub enum Quantity {
    Counter(usize),
    Count(Who),
    Property(Who, Property),
    /// An index into `Program::own_names`.
    Own(Who, usize),
    /// The distance or the direction to the nearest of some bodies, or else to the pointer.
    Way(Who, Option<Box<Who>>, Function),
    /// Where the pointer is along this axis.
    Pointer(Vec2),
    Clock,
    Index,
}

/// These are also the `choice` of an assignment.
pub const OPERATORS: [&str; 6] = ["+", "-", "*", "/", "%", "="];
pub const ADD: usize = 0;
pub const SUBTRACT: usize = 1;
pub const MULTIPLY: usize = 2;
pub const DIVIDE: usize = 3;
pub const REMAINDER: usize = 4;
pub const SET: usize = 5;

pub fn rounded(number: f64) -> f64 {
    if number.abs() < 1e9 { (number * PARTS).round() / PARTS + 0.0 } else { number }
}

pub fn operate(left: f64, operator: usize, right: f64) -> f64 {
    // So near to 0 is what rounding leaves of it, as in 0.3 - 0.1 - 0.2.
    let is_by_zero = right.abs() < 1e-12;
    let result = match operator {
        ADD => left + right,
        SUBTRACT => left - right,
        MULTIPLY => left * right,
        DIVIDE | REMAINDER if is_by_zero => 0.0,
        DIVIDE => left / right,
        REMAINDER => match left - right * (left / right).floor() {
            whole if (whole - right).abs() < 1e-9 => 0.0,
            remainder => remainder,
        },
        _ => right,
    };
    result.max(-MOST_NUMBER).min(MOST_NUMBER)
}

impl Expr {
    fn operands(&self) -> &[Self] {
        match self {
            Self::Constant(_) | Self::Read(_) => &[],
            Self::Negated(inner) => std::slice::from_ref(inner),
            Self::Between(all) | Self::OneOf(all) | Self::Binary(_, all) | Self::Call(_, all) => {
                all
            }
        }
    }

    /// Visits each number of the game's that it reads, but not those within a `where`.
    pub fn reads(&self, visit: &mut dyn FnMut(&Quantity)) {
        match self {
            Self::Read(quantity) => visit(quantity),
            _ => self.operands().iter().for_each(|operand| operand.reads(visit)),
        }
    }

    pub fn reads_any(&self, wanted: &dyn Fn(&Quantity) -> bool) -> bool {
        let mut found = false;
        self.reads(&mut |quantity| found |= wanted(quantity));
        found
    }

    /// Whether it is a range, or choices with `or` between.
    pub fn is_set(&self) -> bool {
        matches!(self, Self::Between(_) | Self::OneOf(_))
    }

    pub fn is_random(&self) -> bool {
        self.is_set() || self.operands().iter().any(Self::is_random)
    }
}

impl Quantity {
    /// The bodies that each have this number.
    pub fn owner(&self) -> Option<&Who> {
        match self {
            Self::Property(who, _) | Self::Own(who, _) | Self::Way(who, ..) => Some(who),
            _ => None,
        }
    }

    /// Whether it is a number of the body of this kind that is meant.
    pub fn is_of(&self, kind: KindId) -> bool {
        self.owner().is_some_and(|who| who.is_bare() && who.kinds.has(kind))
    }

    pub fn is_velocity(&self) -> bool {
        matches!(self, Self::Property(_, Property::Speed | Property::Vx | Property::Vy))
    }

    /// Whether it can change though no counter does, and no body comes or goes.
    pub fn drifts(&self) -> bool {
        match self {
            Self::Counter(_) => false,
            Self::Count(who) => who.filter.is_some(),
            _ => true,
        }
    }
}
