//! When does a moving shape first hit another?

use super::pair::{Pair, Rounded, finite};
use super::polygon::Posed;
use super::{Collider, IntoCollider, Overlap, Relation, Shape, Vec2};

/// The answer of [`sweep`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sweep {
    /// The way is clear. Grazing the obstacle, sliding along it and leaving it are all misses.
    Miss,
    /// The body runs into the obstacle, or ends flush against it while heading in.
    Hit(Impact),
    /// The two overlap before the body moves.
    Inside(Overlap),
}

/// The first moment of a hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// How much of the motion is done, from 0 to 1.
    pub time: f64,
    /// Where the two meet: the middle of the stretch, if they share an edge.
    pub point: Vec2,
    /// A unit vector that points from the obstacle toward the body.
    pub normal: Vec2,
}

/// Moves `body` in a straight line by `motion`, and finds where it first hits `obstacle`, however
/// fast it goes. If both move, pass the difference of their motions. Either may be
/// [spinning](super::Polygon::spinning).
///
/// A shape with a NaN, an infinity or a negative size hits nothing, and a motion that isn't finite
/// is no motion.
///
/// ```
/// use taco_game::collide::{Circle, Rect, Sweep, Vec2, sweep};
///
/// // The ball would end beyond the wall, where a test of its last position sees nothing.
/// let (ball, wall) = (Circle::new(90.0, 20.0, 4.0), Rect::new(100.0, 0.0, 8.0, 40.0));
/// let Sweep::Hit(hit) = sweep(ball, Vec2::new(50.0, 0.0), wall) else { panic!("it hits") };
/// assert_eq!(hit.time, 0.12);
/// assert_eq!((hit.point, hit.normal), (Vec2::new(100.0, 20.0), Vec2::new(-1.0, 0.0)));
/// ```
pub fn sweep<A: IntoCollider, B: IntoCollider>(body: A, motion: Vec2, obstacle: B) -> Sweep {
    if const { A::IS_PLAIN && B::IS_PLAIN } {
        sweep_shapes(&body.into_shape(), motion, &obstacle.into_shape())
    } else {
        sweep_colliders(&body.into_collider(), motion, &obstacle.into_collider())
    }
}

#[inline]
fn sweep_shapes(body: &Shape, motion: Vec2, obstacle: &Shape) -> Sweep {
    match (Rounded::new(body), Rounded::new(obstacle)) {
        (Some(body), Some(obstacle)) => sweep_rounded(&body, finite(motion), &obstacle),
        _ => Sweep::Miss,
    }
}

fn sweep_colliders(body: &Collider, motion: Vec2, obstacle: &Collider) -> Sweep {
    if let (Collider::Shape(body), Collider::Shape(obstacle)) = (body, obstacle) {
        return sweep_shapes(body, motion, obstacle);
    }
    let both = Posed::new(body.parts()).zip(Posed::new(obstacle.parts()));
    both.map_or(Sweep::Miss, |(body, obstacle)| body.sweep(finite(motion), &obstacle))
}

fn sweep_rounded(body: &Rounded, motion: Vec2, obstacle: &Rounded) -> Sweep {
    let pair = Pair::new(body, obstacle);
    let start = Overlap::of(&pair);
    if start.relation == Relation::Overlapping {
        return Sweep::Inside(start);
    }
    let Some(impact) = pair.time_of_impact(motion) else { return Sweep::Miss };
    let time = impact.min(1.0);
    let body = body.moved(motion * time);
    let pair = Pair::new(&body, obstacle);
    // Rounding may put a hit at the very end just past it.
    if impact > 1.0 && Overlap::of(&pair).relation == Relation::Apart {
        return Sweep::Miss;
    }
    let (_, normal) = pair.surface(motion);
    Sweep::Hit(Impact { time, point: body.point_on(obstacle, normal), normal })
}
