//! Do two still shapes meet?

use super::pair::{Pair, Rounded, SIDES};
use super::{Shape, TOUCH, Vec2};

/// How two shapes stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// There is space between them.
    Apart,
    /// Their edges meet, and nothing more.
    Touching,
    /// One reaches into the other.
    Overlapping,
}

/// The answer of [`overlap`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlap {
    /// Apart, touching or overlapping.
    pub relation: Relation,
    /// How far the first shape must move along `normal` to just touch the second. When they are
    /// apart it is minus the distance between them.
    pub depth: f64,
    /// A unit vector that points from the second shape toward the first.
    pub normal: Vec2,
}

/// Tests two shapes where they stand.
///
/// A shape with no size is a point or a line. One with a NaN, an infinity or a negative size is
/// nowhere: it is apart from everything, by an infinite distance.
///
/// ```
/// use taco_game::collide::{Rect, Relation, Vec2, overlap};
///
/// let cthulhu = Rect::new(120.0, 50.0, 80.0, 60.0);
/// let hit = overlap(Rect::new(44.0, 0.0, 80.0, 60.0), cthulhu);
/// assert_eq!(hit.relation, Relation::Overlapping);
/// assert_eq!((hit.depth, hit.normal), (4.0, Vec2::new(-1.0, 0.0)));
/// ```
pub fn overlap(a: impl Into<Shape>, b: impl Into<Shape>) -> Overlap {
    overlap_shapes(&a.into(), &b.into())
}

fn overlap_shapes(a: &Shape, b: &Shape) -> Overlap {
    match (Rounded::new(a), Rounded::new(b)) {
        (Some(a), Some(b)) => Overlap::of(&Pair::new(&a, &b)),
        _ => Overlap { relation: Relation::Apart, depth: f64::NEG_INFINITY, normal: SIDES[0] },
    }
}

impl Overlap {
    pub(super) fn of(pair: &Pair) -> Self {
        let (depth, normal) = pair.depth();
        let relation = if depth > TOUCH {
            Relation::Overlapping
        } else if depth >= -TOUCH {
            Relation::Touching
        } else {
            Relation::Apart
        };
        Self { relation, depth, normal }
    }
}
