//! Do two still shapes meet?

use super::pair::{Pair, Rounded, SIDES};
use super::polygon::Posed;
use super::{Collider, IntoCollider, Shape, TOUCH, Vec2};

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
    /// A unit vector that points from the second shape toward the first. It is the axis that separates
    /// them most, or on which they overlap least.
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
pub fn overlap<A: IntoCollider, B: IntoCollider>(a: A, b: B) -> Overlap {
    if const { A::IS_PLAIN && B::IS_PLAIN } {
        overlap_shapes(&a.into_shape(), &b.into_shape())
    } else {
        overlap_colliders(&a.into_collider(), &b.into_collider())
    }
}

fn overlap_shapes(a: &Shape, b: &Shape) -> Overlap {
    match (Rounded::new(a), Rounded::new(b)) {
        (Some(a), Some(b)) => Overlap::of(&Pair::new(&a, &b)),
        _ => Overlap::NOWHERE,
    }
}

fn overlap_colliders(a: &Collider, b: &Collider) -> Overlap {
    if let (Collider::Shape(a), Collider::Shape(b)) = (a, b) {
        return overlap_shapes(a, b);
    }
    let both = Posed::new(a.parts()).zip(Posed::new(b.parts()));
    both.map_or(Overlap::NOWHERE, |(a, b)| Overlap::new(a.depth(&b)))
}

impl Overlap {
    const NOWHERE: Self =
        Self { relation: Relation::Apart, depth: f64::NEG_INFINITY, normal: SIDES[0] };

    pub(super) fn of(pair: &Pair) -> Self {
        Self::new(pair.depth())
    }

    pub(super) fn new((depth, normal): (f64, Vec2)) -> Self {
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
