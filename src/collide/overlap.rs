//! Do two still shapes meet?

use super::{Circle, Rect, Shape, TOUCH, Vec2};

/// How two shapes stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// There is space between them.
    Apart,
    /// Their edges meet, and nothing more.
    Touching,
    /// They share some area.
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
    let (depth, normal) = match (a, b) {
        (Shape::Rect(a), Shape::Rect(b)) => boxes(a, b),
        (Shape::Circle(a), Shape::Rect(b)) => circle_box(a, b),
        (Shape::Rect(a), Shape::Circle(b)) => {
            let (depth, normal) = circle_box(b, a);
            (depth, -normal)
        }
        (Shape::Circle(a), Shape::Circle(b)) => {
            let between = a.centre - b.centre;
            (a.radius + b.radius - between.length(), between.unit().unwrap_or(SIDES[0]))
        }
    };
    let relation = if depth > TOUCH {
        Relation::Overlapping
    } else if depth >= -TOUCH {
        Relation::Touching
    } else {
        Relation::Apart
    };
    Overlap { relation, depth, normal }
}

/// The way out for each of [`Rect::gaps`]. Ties go to the first.
const SIDES: [Vec2; 4] =
    [Vec2::new(-1.0, 0.0), Vec2::new(1.0, 0.0), Vec2::new(0.0, -1.0), Vec2::new(0.0, 1.0)];

fn boxes(a: &Rect, b: &Rect) -> (f64, Vec2) {
    let gaps = a.gaps(b);
    let across = if gaps[1] > gaps[0] { 1 } else { 0 };
    let down = if gaps[3] > gaps[2] { 3 } else { 2 };
    if gaps[across] > 0.0 && gaps[down] > 0.0 {
        let between = SIDES[across] * gaps[across] + SIDES[down] * gaps[down];
        return (-between.length(), between.unit().unwrap_or(SIDES[across]));
    }
    let widest = if gaps[down] > gaps[across] { down } else { across };
    (-gaps[widest], SIDES[widest])
}

fn circle_box(a: &Circle, b: &Rect) -> (f64, Vec2) {
    let (depth, normal) = boxes(&Rect::new(a.centre.x, a.centre.y, 0.0, 0.0), b);
    (depth + a.radius, normal)
}
