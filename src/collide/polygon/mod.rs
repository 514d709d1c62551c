//! Shapes with slanted sides. Nothing in this folder is linked into a program that makes none.

mod angle;
mod couple;
mod couples;
mod outline;
mod part;
mod queries;
mod spin;
mod sum;
mod walk;

pub(super) use couple::Couple;
pub(super) use couples::{Couples, Source};
pub use outline::{MAX_CORNERS, PolygonError};
pub(super) use queries::Posed;
pub use walk::Walker;

use super::pair::Rounded;
use super::tolerance::LARGEST;
use super::{Circle, Rect, Vec2};
use angle::{Rotation, velocity_of_turn};
use outline::Outline;
use part::Part;
use std::sync::Arc;

/// A shape with straight sides and perhaps rounded corners: a slope, a capsule, a line or a turned box.
///
/// Like an element in CSS, it has a [`frame`](Self::frame), an upright box that says where it is, and
/// it turns without changing that box. Wherever an answer holds a [`Shape`](super::Shape), the frame
/// stands for the polygon. Clones share their corners, so they are cheap.
///
/// ```
/// use taco_game::collide::{Circle, Polygon, Rect, Relation, overlap};
///
/// let slope = Polygon::new([(0.0, 32.0), (32.0, 0.0), (32.0, 32.0)])?;
/// assert_eq!(slope.frame(), Rect::new(0.0, 0.0, 32.0, 32.0));
///
/// let ball = Circle::new(8.0, 8.0, 8.0);
/// assert_eq!(overlap(ball, &slope).relation, Relation::Apart);
/// assert_eq!(overlap(ball, slope.turned(-90.0)).relation, Relation::Overlapping);
/// # Ok::<(), taco_game::collide::PolygonError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    outline: Arc<Outline>,
    frame: Rect,
    /// Where the outline's own origin is, from the frame's top-left corner. So is the pivot.
    origin: Vec2,
    pivot: Vec2,
    angle: f64,
    spin: f64,
}

/// # Making one
impl Polygon {
    /// A polygon from its corners, in order, either way round. It may be concave.
    ///
    /// # Errors
    /// If it crosses itself, has no area, has over [`MAX_CORNERS`] or has a corner that is not finite.
    pub fn new(corners: impl IntoIterator<Item: Into<Vec2>>) -> Result<Self, PolygonError> {
        Self::rounded(corners, 0.0)
    }

    /// Everything within `radius` of a polygon.
    ///
    /// # Errors
    /// As for [`new`](Self::new), and if the radius is negative or not finite.
    pub fn rounded(
        corners: impl IntoIterator<Item: Into<Vec2>>,
        radius: f64,
    ) -> Result<Self, PolygonError> {
        let corners: Vec<_> = corners.into_iter().map(Into::into).collect();
        Outline::new(&corners, radius).map(Self::of)
    }

    /// Everything within `radius` of a line. With a NaN, an infinity or a negative radius it is nowhere.
    pub fn capsule(from: Vec2, to: Vec2, radius: f64) -> Self {
        Self::of(Outline::convex(&[from, to], radius))
    }

    /// The capsule that fills a box. Its shorter sides are round.
    pub fn capsule_in(frame: Rect) -> Self {
        let radius = frame.w.min(frame.h) / 2.0;
        let core = frame.grown(-radius);
        Self::capsule(core.corner(), core.corner() + core.size(), radius).framed(frame)
    }

    /// A straight line with no thickness.
    pub fn segment(from: Vec2, to: Vec2) -> Self {
        Self::capsule(from, to, 0.0)
    }

    fn of(outline: Outline) -> Self {
        let frame = outline.bounds;
        let (origin, pivot) = (-frame.corner(), frame.size() / 2.0);
        Self { outline: Arc::new(outline), frame, origin, pivot, angle: 0.0, spin: 0.0 }
    }

    /// The same outline in another frame, such as the box of its picture. The frame's centre
    /// becomes the pivot. Without this, the frame is the smallest box that holds the outline.
    pub fn framed(self, frame: Rect) -> Self {
        let origin = self.origin + (self.frame.corner() - frame.corner());
        Self { frame, origin, pivot: frame.size() / 2.0, ..self }
    }

    /// The same polygon, with the point that it turns about. The point moves with the frame.
    pub fn pivoted(self, point: Vec2) -> Self {
        Self { pivot: point - self.frame.corner(), ..self }
    }

    /// The same polygon, with its frame's top-left corner at `corner`.
    pub fn at(self, corner: Vec2) -> Self {
        Self { frame: Rect { x: corner.x, y: corner.y, ..self.frame }, ..self }
    }

    /// The same polygon, moved.
    pub fn moved(self, by: Vec2) -> Self {
        Self { frame: self.frame.moved(by), ..self }
    }

    /// The same polygon, turned clockwise by so many degrees more. Quarter turns are exact. An angle
    /// that isn't finite is no turn.
    pub fn turned(self, degrees: f64) -> Self {
        Self { angle: self.angle + finite_angle(degrees), ..self }
    }

    /// The same polygon, about to turn clockwise by so many degrees in the course of a tick.
    ///
    /// ```
    /// use taco_game::collide::{Circle, Polygon, Rect, Sweep, Vec2, sweep};
    ///
    /// // The blade ends where it began, so a test of its last position sees nothing.
    /// let blade = Polygon::from(Rect::new(-50.0, -1.0, 100.0, 2.0)).spinning(360.0);
    /// let Sweep::Hit(hit) = sweep(blade, Vec2::ZERO, Circle::new(0.0, 40.0, 2.0)) else { panic!() };
    /// assert_eq!((hit.time * 360.0).round(), 86.0);
    /// ```
    pub fn spinning(self, degrees: f64) -> Self {
        Self { spin: finite_angle(degrees), ..self }
    }
}

/// # Asking about it
impl Polygon {
    /// The upright box that stands for it. Turning doesn't change it.
    pub fn frame(&self) -> Rect {
        self.frame
    }

    /// The point that it turns about.
    pub fn pivot(&self) -> Vec2 {
        self.frame.corner() + self.pivot
    }

    /// How far it has been turned, in degrees clockwise.
    pub fn angle(&self) -> f64 {
        self.angle
    }

    /// How far it is about to turn in a tick, in degrees clockwise.
    pub fn spin(&self) -> f64 {
        self.spin
    }

    /// How far it reaches beyond the lines between its corners.
    pub fn radius(&self) -> f64 {
        self.outline.radius
    }

    /// Its corners as it stands now, clockwise. A capsule has two.
    pub fn corners(&self) -> impl ExactSizeIterator<Item = Vec2> {
        let rotation = Rotation::by(self.angle);
        self.outline.corners.iter().map(move |&corner| {
            self.frame.corner() + rotation.about(self.pivot, corner + self.origin)
        })
    }

    /// The smallest box that holds it as it stands now.
    pub fn bounds(&self) -> Rect {
        outline::bounds(self.corners()).grown(self.radius())
    }

    /// How fast its spin moves one of its points, in pixels a tick.
    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        velocity_of_turn(self.spin, point - self.pivot())
    }

    /// How far it may reach outside its frame, in the course of its spin.
    pub(super) fn margin(&self) -> f64 {
        let mut reach = self.outline.bounds.moved(self.origin);
        if self.angle != 0.0 || self.spin != 0.0 {
            let arm = |corner: &Vec2| (*corner + self.origin - self.pivot).length();
            let longest = self.outline.corners.iter().map(arm).fold(0.0, f64::max);
            reach = Rect::around(self.pivot, 0.0, 0.0).grown(longest + self.radius());
        }
        let beyond =
            [-reach.x, -reach.y, reach.right() - self.frame.w, reach.bottom() - self.frame.h];
        beyond.into_iter().fold(0.0, f64::max).min(LARGEST)
    }

    /// How many convex parts it has. One that is nowhere has none.
    fn part_count(&self) -> usize {
        let Self { origin, pivot, .. } = self;
        let is_finite = origin.x.abs() + origin.y.abs() + pivot.x.abs() + pivot.y.abs() <= LARGEST;
        let is_somewhere = is_finite && Rounded::new(&self.frame.into()).is_some();
        if is_somewhere { self.outline.parts.len() } else { 0 }
    }

    /// A convex part, measured from the frame's top-left corner.
    fn part(&self, index: usize) -> Part {
        self.pose(self.outline.parts[index])
    }

    /// The lines along which its parts meet, measured likewise.
    fn cuts(&self) -> impl Iterator<Item = Part> {
        self.outline.cuts.iter().map(|ends| self.pose(Part::new(ends, 0.0)))
    }

    #[inline]
    fn pose(&self, part: Part) -> Part {
        part.placed(self.origin, self.pivot, self.spin).turned(self.angle)
    }

    /// Whether a part may meet `area`, which is measured from the frame's top-left corner.
    fn may_reach(&self, index: usize, area: &Rect) -> bool {
        self.angle != 0.0
            || self.spin != 0.0
            || self.outline.part_bounds[index]
                .moved(self.origin)
                .gaps(area)
                .iter()
                .all(|&gap| gap <= 0.0)
    }
}

fn finite_angle(degrees: f64) -> f64 {
    if degrees.abs() <= LARGEST { degrees } else { 0.0 }
}

/// A box that can turn.
impl From<Rect> for Polygon {
    fn from(rect: Rect) -> Self {
        let corners = [(0.0, 0.0), (rect.w, 0.0), (rect.w, rect.h), (0.0, rect.h)].map(Vec2::from);
        Self { frame: rect, ..Self::of(Outline::convex(&corners, 0.0)) }
    }
}

/// A circle that can turn about a point other than its centre.
impl From<Circle> for Polygon {
    fn from(circle: Circle) -> Self {
        Self::capsule(circle.centre, circle.centre, circle.radius)
    }
}
