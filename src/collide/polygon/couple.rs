//! A convex part of a body, with a convex part of an obstacle.

use super::angle::across;
use super::part::Part;
use super::sum::{Sum, side_of};
use crate::collide::pair::{Feature, SIDES};
use crate::collide::tolerance::UPWARD;
use crate::collide::{Response, TOUCH, Vec2};

const UP: Vec2 = SIDES[2];

/// In each question, `at` is where the body's frame is from the obstacle's, and `motion` is the
/// body's less the obstacle's. One about the future need not be answered beyond `horizon`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Couple {
    pub body: Part,
    pub obstacle: Part,
    pub sum: Sum,
}

impl Couple {
    pub fn new(body: Part, obstacle: Part) -> Self {
        Self { sum: Sum::new(&body, &obstacle), body, obstacle }
    }

    pub fn is_turning(&self) -> bool {
        self.body.spin != 0.0 || self.obstacle.spin != 0.0
    }

    /// The two as they will have turned by then.
    pub fn after(&self, time: f64) -> Self {
        let mut later = Self::new(self.body.after(time), self.obstacle.after(time));
        later.sum.radius = self.sum.radius;
        later
    }

    /// When the two first come within `margin` of each other. A negative margin is a depth.
    pub fn time_within(&self, at: Vec2, margin: f64, motion: Vec2, horizon: f64) -> Option<f64> {
        match self.is_turning() {
            true => self
                .advance(at, motion, margin, horizon, &|then, at| then.sum.depth(at).0 >= -margin),
            false => self.sum.time_within(at, margin, motion),
        }
    }

    /// When the body runs into the obstacle.
    pub fn impact(&self, at: Vec2, motion: Vec2, horizon: f64, response: Response) -> Option<f64> {
        if !self.is_turning() {
            return self.still_impact(at, motion, response);
        }
        let wait =
            self.advance(at, motion, 0.0, horizon, &|then, at| then.is_closing(at, motion))?;
        let lands = || self.lands(at, &self.after(wait).sum, at + motion * wait);
        (response != Response::OneWay || lands()).then_some(wait)
    }

    /// When the body would run into the obstacle, if neither turned.
    pub fn still_impact(&self, at: Vec2, motion: Vec2, response: Response) -> Option<f64> {
        let wait = self.sum.time_of_impact(at, motion)?;
        (response != Response::OneWay || self.lands(at, &self.sum, at + motion * wait))
            .then_some(wait)
    }

    /// Whether a body comes from outside a one-way platform onto its top.
    fn lands(&self, from: Vec2, then: &Sum, there: Vec2) -> bool {
        self.sum.depth(from).0 <= TOUCH && then.normal_toward(there, UP).dot(UP) >= UPWARD
    }

    /// Where the two touch, and the normal there.
    pub fn surface(&self, at: Vec2, motion: Vec2, response: Response) -> (Feature, Vec2) {
        if self.is_turning() {
            return (Feature::Curve, self.sum.depth(at).1);
        }
        let (feature, normal) = self.sum.surface(at, motion);
        if response != Response::OneWay || normal.dot(UP) >= UPWARD {
            return (feature, normal);
        }
        let top = self.sum.normal_toward(at, UP);
        (Feature::Corner(side_of(top)), top)
    }

    /// Whether the face with this normal is a line's, against a sharp corner. A line's end is hardly
    /// wider than `TOUCH`, so it also touches the corners in a seam, and a true face must come first.
    pub fn is_line_on_corner(&self, normal: Vec2) -> bool {
        self.obstacle.radius == 0.0
            && self.obstacle.sides().iter().all(|side| side.normal != normal)
            && self.body.is_thin()
    }

    /// Where the edge that the two share begins and ends, measured across the normal.
    pub fn stretch(&self, at: Vec2, normal: Vec2) -> [f64; 2] {
        let along = across(normal);
        let (_, [low, high]) = self.obstacle.front(normal, along);
        let (_, [from, to]) = self.body.front(-normal, along);
        [low.max(from + along.dot(at)), high.min(to + along.dot(at))]
    }

    /// The point of the obstacle that the body meets: the middle of the stretch, if they share an edge.
    pub fn point(&self, at: Vec2, normal: Vec2) -> Vec2 {
        let along = across(normal);
        let (extent, [low, high]) = self.obstacle.front(normal, along);
        let (_, [from, to]) = self.body.front(-normal, along);
        let middle = (low.max(from + along.dot(at)) + high.min(to + along.dot(at))) / 2.0;
        along * middle.max(low).min(high) + normal * (extent + self.obstacle.radius)
    }

    /// How fast the obstacle's spin moves the point that the body meets.
    pub fn surface_velocity(&self, at: Vec2, normal: Vec2) -> Vec2 {
        if self.is_turning() {
            self.obstacle.velocity_at(self.point(at, normal))
        } else {
            Vec2::ZERO
        }
    }
}
