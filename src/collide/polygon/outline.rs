//! Checks a list of corners, and splits what it encloses into convex parts.

use super::part::{MOST_SIDES, Part};
use crate::collide::tolerance::{CUT_END, LARGEST, SHORTEST_SIDE, STRAIGHT};
use crate::collide::{Rect, TOUCH, Vec2};
use std::fmt;

/// The most corners that a [`Polygon`](super::Polygon) may have.
pub const MAX_CORNERS: usize = 128;

/// Why some corners make no [`Polygon`](super::Polygon).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PolygonError {
    /// A corner or the radius is a NaN or an infinity, or the radius is negative.
    BadNumber,
    /// There are so many corners, which is more than [`MAX_CORNERS`].
    TooManyCorners(usize),
    /// There are fewer than three corners, or they all lie on one line.
    NoArea,
    /// Two sides cross or touch. They start at these corners, counted from 0.
    CrossesItself(usize, usize),
}

impl fmt::Display for PolygonError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::BadNumber => formatter.write_str(
                "The polygon has a number that is not finite, or a negative radius. \
                 Check the sums that gave its corners and its radius.",
            ),
            Self::TooManyCorners(count) => write!(
                formatter,
                "The polygon has {count} corners, and the most is {MAX_CORNERS}. \
                 Leave some out, or make it from several polygons."
            ),
            Self::NoArea => formatter.write_str(
                "The polygon has no area. Give it three corners that are not on one line.",
            ),
            Self::CrossesItself(first, second) => write!(
                formatter,
                "The polygon crosses itself: the side from corner {} meets the side from corner {}. \
                 List the corners in order around the edge.",
                first + 1,
                second + 1
            ),
        }
    }
}

impl std::error::Error for PolygonError {}

#[derive(PartialEq)]
pub struct Outline {
    /// Clockwise.
    pub corners: Vec<Vec2>,
    pub radius: f64,
    pub bounds: Rect,
    pub parts: Vec<Part>,
    pub part_bounds: Vec<Rect>,
    /// The sides that two parts share, less a little of each end. Round parts overlap, and have none.
    pub cuts: Vec<[Vec2; 2]>,
}

/// The rest follows from these.
impl fmt::Debug for Outline {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Outline")
            .field("corners", &self.corners)
            .field("radius", &self.radius)
            .finish()
    }
}

impl Outline {
    pub fn new(given: &[Vec2], radius: f64) -> Result<Self, PolygonError> {
        if given.len() > MAX_CORNERS {
            return Err(PolygonError::TooManyCorners(given.len()));
        } else if !are_sound(given, radius) {
            return Err(PolygonError::BadNumber);
        }
        let ring = true_corners(given);
        let mut corners: Vec<_> = ring.iter().map(|&index| given[index]).collect();
        if is_flat(&corners) {
            return Err(PolygonError::NoArea);
        } else if let Some((first, second)) = find_crossing(&corners) {
            return Err(PolygonError::CrossesItself(ring[first], ring[second]));
        }
        let wedges =
            corners.windows(2).map(|side| (side[0] - corners[0]).cross(side[1] - corners[0]));
        if wedges.sum::<f64>() < 0.0 {
            corners.reverse();
        }
        let parts = merge(triangles(corners.clone()).ok_or(PolygonError::NoArea)?);
        let cuts = if radius <= TOUCH { cuts(&corners, &parts) } else { Vec::new() };
        Ok(Self {
            cuts,
            ..Self::of(corners, radius, &Vec::from_iter(parts.iter().map(|it| straighten(it))))
        })
    }

    /// A point, a line, or corners that are known to be convex and clockwise.
    pub fn convex(corners: &[Vec2], radius: f64) -> Self {
        if !are_sound(corners, radius) {
            return Self { bounds: Rect::NOWHERE, ..Self::of(Vec::new(), 0.0, &[]) };
        }
        Self::of(corners.to_vec(), radius, &[corners.to_vec()])
    }

    fn of(corners: Vec<Vec2>, radius: f64, parts: &[Vec<Vec2>]) -> Self {
        let around = |corners: &Vec<Vec2>| bounds(corners.iter().copied()).grown(radius);
        Self {
            bounds: around(&corners),
            part_bounds: parts.iter().map(around).collect(),
            parts: parts.iter().map(|corners| Part::new(corners, radius)).collect(),
            cuts: Vec::new(),
            corners,
            radius,
        }
    }
}

/// The smallest box that holds some points.
pub fn bounds(mut points: impl Iterator<Item = Vec2>) -> Rect {
    let Some(mut low) = points.next() else { return Rect::NOWHERE };
    let mut high = low;
    for point in points {
        low = Vec2::new(low.x.min(point.x), low.y.min(point.y));
        high = Vec2::new(high.x.max(point.x), high.y.max(point.y));
    }
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

fn are_sound(corners: &[Vec2], radius: f64) -> bool {
    let is_finite = |corner: &Vec2| corner.x.abs() + corner.y.abs() <= LARGEST;
    (0.0..=LARGEST).contains(&radius) && corners.iter().all(is_finite)
}

/// The item at an index of a ring, with those before and after it.
fn neighbours<T: Copy>(ring: &[T], index: usize) -> [T; 3] {
    [ring.len() - 1, 0, 1].map(|step| ring[(index + step) % ring.len()])
}

/// How far a point is to the right of the way from one place to another, which is inside a
/// clockwise outline.
fn inward(from: Vec2, to: Vec2, point: Vec2) -> f64 {
    (to - from).unit().unwrap_or_default().cross(point - from)
}

/// From a point to the nearest point of a side.
pub fn way_to_side(from: Vec2, to: Vec2, point: Vec2) -> Vec2 {
    let way = (to - from).unit().unwrap_or_default();
    let along = way.dot(point - from).max(0.0).min((to - from).length());
    from - point + way * along
}

/// The indexes of the corners, without repeats and those in the middle of a straight side.
fn true_corners(given: &[Vec2]) -> Vec<usize> {
    let mut ring: Vec<_> = (0..given.len()).collect();
    let is_needless = |ring: &[usize], at| {
        let [before, corner, after] = neighbours(ring, at).map(|index| given[index]);
        (after - corner).length() < SHORTEST_SIDE
            || way_to_side(before, after, corner).length() <= STRAIGHT
    };
    while let Some(at) = (0..ring.len()).find(|&at| is_needless(&ring, at)) {
        ring.remove(at);
    }
    ring
}

fn is_flat(corners: &[Vec2]) -> bool {
    corners.len() < 3
        || corners
            .iter()
            .all(|&corner| inward(corners[0], corners[1], corner).abs() < SHORTEST_SIDE)
}

/// The first two sides that meet anywhere but at a corner that joins them.
fn find_crossing(corners: &[Vec2]) -> Option<(usize, usize)> {
    let side = |index: usize| [corners[index], corners[(index + 1) % corners.len()]];
    let straddles = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| {
        let (first, second) = (inward(a, b, c), inward(a, b, d));
        first.min(second) < -STRAIGHT && first.max(second) > STRAIGHT
    };
    let ends_on = |ending: usize, other: usize| {
        let [from, to] = side(other);
        (ending + 1) % corners.len() != other
            && way_to_side(from, to, side(ending)[1]).length() <= STRAIGHT
    };
    let mut pairs = (1..corners.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    pairs.find(|&(a, b)| {
        straddles(side(a), side(b)) && straddles(side(b), side(a)) || ends_on(a, b) || ends_on(b, a)
    })
}

/// Ear clipping: cuts off one corner after another. The shortest cut goes first, which keeps the parts compact.
fn triangles(mut ring: Vec<Vec2>) -> Option<Vec<Vec<Vec2>>> {
    let mut found = Vec::new();
    while ring.len() >= 3 {
        let mut best: Option<(f64, usize)> = None;
        for at in 0..ring.len() {
            let ear @ [a, b, c] = neighbours(&ring, at);
            let is_in_ear = |&point: &Vec2| {
                !ear.contains(&point)
                    && [(a, b), (b, c), (c, a)]
                        .iter()
                        .all(|&(from, to)| inward(from, to, point) >= -STRAIGHT / 2.0)
            };
            let cut = (c - a).length();
            if best.is_none_or(|(shortest, _)| cut < shortest)
                && inward(c, a, b) > STRAIGHT / 2.0
                && !ring.iter().any(is_in_ear)
            {
                best = Some((cut, at));
            }
        }
        let (_, at) = best?;
        found.push(neighbours(&ring, at).to_vec());
        ring.remove(at);
    }
    Some(found)
}

/// Hertel and Mehlhorn's method: takes back each cut whose two sides make a convex part together.
fn merge(triangles: Vec<Vec<Vec2>>) -> Vec<Vec<Vec2>> {
    let mut parts: Vec<Vec<Vec2>> = Vec::new();
    for mut part in triangles {
        parts.retain(|other| join(&part, other).map(|both| part = both).is_none());
        parts.push(part);
    }
    parts
}

fn straighten(part: &[Vec2]) -> Vec<Vec2> {
    match true_corners(part) {
        ring if ring.len() >= 3 => ring.iter().map(|&index| part[index]).collect(),
        _ => part.to_vec(),
    }
}

fn cuts(corners: &[Vec2], parts: &[Vec<Vec2>]) -> Vec<[Vec2; 2]> {
    let place = |corner| corners.iter().position(|&known| known == corner);
    let cut = |[_, from, to]: [Vec2; 3]| {
        // A side of the outline leads to the next corner. A cut is gone along once each way.
        let is_cut = place(from)? + 1 < place(to)? && (to - from).length() > 2.0 * CUT_END;
        let end = (to - from).unit()? * CUT_END;
        is_cut.then_some([from + end, to - end])
    };
    let sides = parts.iter().flat_map(|part| (0..part.len()).map(|at| neighbours(part, at)));
    sides.filter_map(cut).collect()
}

/// Two parts as one, if they share a side and the result is convex and small enough.
fn join(first: &[Vec2], second: &[Vec2]) -> Option<Vec<Vec2>> {
    let (start, resume) = (0..first.len()).find_map(|index| {
        let [before, corner, _] = neighbours(first, index);
        let is_shared = |&at: &usize| neighbours(second, at)[..2] == [corner, before];
        Some((index, (0..second.len()).find(is_shared)?))
    })?;
    let mut both = Vec::new();
    for (ring, from) in [(first, start), (second, resume)] {
        both.extend((0..ring.len() - 1).map(|step| ring[(from + step) % ring.len()]));
    }
    let is_convex = |at| {
        let [before, corner, after] = neighbours(&both, at);
        inward(after, before, corner) >= -STRAIGHT
    };
    (both.len() <= MOST_SIDES && (0..both.len()).all(is_convex)).then_some(both)
}
