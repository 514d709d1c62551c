//! A body in the middle of a move, and the contacts it reports.

use super::obstacle::Geometry;
use super::pair::{Feature, Pair, Rounded, SIDES};
use super::polygon::Couple;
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
pub(super) struct Flight<'a, G: ?Sized> {
    pub around: &'a mut G,
    /// The body as it was given, and as it is at `time`.
    pub shape: Shape,
    pub body: Rounded,
    /// How much has been cut off the left and the top of `body`, if it is wedged.
    pub trimmed: Vec2,
    pub velocity: Vec2,
    pub time: f64,
    pub halted: Option<f64>,
}

impl<G: Geometry + ?Sized> Flight<'_, G> {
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

    /// Has the polygons catch up with `time` and `halted`.
    #[inline(always)]
    pub fn turn_polygons(&mut self) {
        if let Some(couples) = self.around.couples_mut() {
            couples.turn_to(self.time, self.halted);
        }
    }

    /// When the present course first runs into a solid or needs another look, or 1.
    pub fn next_impact(&mut self) -> f64 {
        let (left, mut sight) = (1.0 - self.time, FIRST_SIGHT);
        loop {
            let seen = self.around.look(self.body.bounds(), self.velocity * left, sight);
            let mut until =
                self.walk().map_or(1.0, |walk| (self.time + walk.stride(self.velocity)).min(1.0));
            for (index, solid, motion) in self.obstacles(true) {
                let impact = self.impact(index, &solid, self.velocity - motion, left);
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
            point: match self.couple(obstacle, body, other) {
                Some((couple, at)) => other.core.corner() + couple.point(at, normal),
                None => body.point_on(other, normal),
            },
            normal,
            body: self.shape_of(body),
            velocity: self.velocity,
            relation: Relation::Touching,
        }
    }
}

/// Questions about the body and one obstacle. A couple answers if either is a polygon, and otherwise a pair.
impl<G: Geometry + ?Sized> Flight<'_, G> {
    /// The couple, and where the body's frame is from the obstacle's.
    #[inline(always)]
    pub fn couple(&self, index: usize, body: &Rounded, other: &Rounded) -> Option<(&Couple, Vec2)> {
        let couple = self.around.couples()?.get(index)?;
        Some((couple, body.core.corner() - self.trimmed - other.core.corner()))
    }

    #[inline(always)]
    pub fn depth(&self, index: usize, body: &Rounded, other: &Rounded) -> (f64, Vec2) {
        match self.couple(index, body, other) {
            Some((couple, at)) => couple.sum.depth(at),
            None => Pair::new(body, other).depth(),
        }
    }

    /// When the body runs into a solid. It need not be found beyond `horizon`.
    #[inline(always)]
    pub fn impact(
        &self,
        index: usize,
        solid: &Rounded,
        closing: Vec2,
        horizon: f64,
    ) -> Option<f64> {
        let response = self.obstacle(index).response;
        match self.couple(index, &self.body, solid) {
            Some((couple, at)) => couple.impact(at, closing, horizon, response),
            None => response.impact(&self.body, solid, closing),
        }
    }

    /// Where the body touches a solid, and the normal there.
    #[inline(always)]
    pub fn surface(&self, index: usize, solid: &Rounded, closing: Vec2) -> (Feature, Vec2) {
        let surface = match self.couple(index, &self.body, solid) {
            Some((couple, at)) => couple.surface(at, closing, self.obstacle(index).response),
            None => Pair::new(&self.body, solid).surface(closing),
        };
        let surface = match surface {
            (Feature::Corner(_), _) if self.around.couples().is_some() => {
                self.past_seam(index, solid).unwrap_or(surface)
            }
            _ => surface,
        };
        match surface {
            (Feature::Face(_), normal)
                if self.around.couples().is_some() && self.may_be_in_seam(index, solid, normal) =>
            {
                (Feature::Curve, normal)
            }
            _ => surface,
        }
    }

    /// A body, moved along `SIDES[side]` until it is exactly level with that end of a solid.
    #[inline(always)]
    pub fn flush(&self, index: usize, body: &Rounded, solid: &Rounded, side: usize) -> Rounded {
        let Some((Couple { sum, .. }, _)) = self.couple(index, body, solid) else {
            return body.beside(solid, side, body.radius + solid.radius);
        };
        let (here, way) = (body.core.corner(), SIDES[side]);
        let there = solid.core.corner() + way * (sum.extent(way) + sum.radius) + self.trimmed;
        body.at(if way.y == 0.0 { Vec2::new(there.x, here.y) } else { Vec2::new(here.x, there.y) })
    }

    /// A body, moved along `SIDES[side]` until it has just left a solid.
    #[inline(always)]
    pub fn exit(&self, index: usize, body: &Rounded, solid: &Rounded, side: usize) -> Rounded {
        match self.couple(index, body, solid) {
            Some((couple, at)) => body.moved(SIDES[side] * couple.sum.way_out(at, SIDES[side])),
            None => body.beside(solid, side, Pair::new(body, solid).exit_gap(side)),
        }
    }
}
