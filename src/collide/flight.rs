//! A body in the middle of a move, and the contacts it reports.

use super::pair::Rounded;
use super::{Circle, Obstacle, Rect, Relation, Shape, Vec2};

/// One meeting of the body with an obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The obstacle's index.
    pub obstacle: usize,
    /// How much of the tick had passed, from 0 to 1.
    pub time: f64,
    /// Where the two met: the middle of the stretch, if they share an edge.
    pub point: Vec2,
    /// A unit vector that points from the obstacle toward the body.
    pub normal: Vec2,
    /// Where the body was.
    pub body: Shape,
    /// The velocity with which the body went on.
    pub velocity: Vec2,
    /// `Overlapping` if the body got inside a crossed obstacle at any time in the move, or started
    /// inside a solid. Otherwise `Touching`.
    pub relation: Relation,
}

/// A move under way.
pub(super) struct Flight<'a> {
    pub obstacles: &'a [Obstacle],
    /// The body as it was given, and as it is at `time`.
    pub shape: Shape,
    pub body: Rounded,
    pub velocity: Vec2,
    pub time: f64,
    pub halted: Option<f64>,
}

impl<'a> Flight<'a> {
    /// The index, present shape and motion of each solid, or of each obstacle that isn't one.
    pub fn obstacles(&self, solid: bool) -> impl Iterator<Item = (usize, Rounded, Vec2)> + use<'a> {
        let (time, halted) = (self.time, self.halted);
        self.obstacles.iter().enumerate().filter_map(move |(index, obstacle)| {
            let (shape, motion) =
                (obstacle.is_solid() == solid).then(|| obstacle.at(time, halted))??;
            Some((index, shape, motion))
        })
    }

    pub fn shape_of(&self, body: &Rounded) -> Shape {
        let Rect { x, y, .. } = body.core;
        match self.shape {
            Shape::Rect(_) => body.core.into(),
            Shape::Circle(circle) => Circle::new(x, y, circle.radius).into(),
        }
    }

    pub fn contact(
        &self,
        obstacle: usize,
        body: &Rounded,
        other: &Rounded,
        normal: Vec2,
    ) -> Contact {
        Contact {
            obstacle,
            time: self.time,
            point: body.point_on(other, normal),
            normal,
            body: self.shape_of(body),
            velocity: self.velocity,
            relation: Relation::Touching,
        }
    }
}
