//! A body in the middle of a move, and the contacts it reports.

use super::obstacle::Surroundings;
use super::pair::Rounded;
use super::{Circle, Obstacle, Rect, Relation, Shape, Vec2};

/// How far ahead a search first looks, in pixels. Most fast things hit something soon.
pub(super) const FIRST_SIGHT: f64 = 256.0;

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
    pub around: &'a mut dyn Surroundings,
    /// The body as it was given, and as it is at `time`.
    pub shape: Shape,
    pub body: Rounded,
    /// How much has been cut off the left and the top of `body`, if it is wedged.
    pub trimmed: Vec2,
    pub velocity: Vec2,
    pub time: f64,
    pub halted: Option<f64>,
}

impl Flight<'_> {
    pub fn obstacle(&self, index: usize) -> &Obstacle {
        &self.around.obstacles()[index]
    }

    /// The index, present shape and motion of each solid, or of each obstacle that isn't one.
    pub fn obstacles(&self, solid: bool) -> impl Iterator<Item = (usize, Rounded, Vec2)> {
        let (time, halted) = (self.time, self.halted);
        self.around.obstacles().iter().enumerate().filter_map(move |(index, obstacle)| {
            let (shape, motion) =
                (obstacle.is_solid() == solid).then(|| obstacle.at(time, halted))??;
            Some((index, shape, motion))
        })
    }

    /// When the present course first runs into a solid, or 1.
    pub fn next_impact(&mut self) -> f64 {
        let (left, mut sight) = (1.0 - self.time, FIRST_SIGHT);
        loop {
            let seen = self.around.look(self.body.bounds(), self.velocity * left, sight);
            let mut until = 1.0;
            for (index, solid, motion) in self.obstacles(true) {
                let response = self.obstacle(index).response;
                let impact = response.impact(&self.body, &solid, self.velocity - motion);
                until = impact.map_or(until, |wait| f64::min(until, self.time + wait));
            }
            if seen >= 1.0 || until <= self.time + left * seen {
                return until;
            }
            sight *= 4.0;
        }
    }

    pub fn shape_of(&self, body: &Rounded) -> Shape {
        let Vec2 { x, y } = body.core.corner() - self.trimmed;
        match self.shape {
            Shape::Rect(rect) => Rect { x, y, ..rect }.into(),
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
