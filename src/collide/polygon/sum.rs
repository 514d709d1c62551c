//! The geometry under every question about polygons. The places where a body would overlap an
//! obstacle make one convex shape, their Minkowski sum. So two shapes come down to that shape and a
//! point, `at`, which is where the body's frame is from the obstacle's. Each side of the sum is one
//! of the axes that may separate the two.

use super::angle::across;
use super::part::{MOST_SIDES, Part, Side};
use crate::collide::pair::{Feature, SIDES, SLANTED, time_to_circle, time_to_close};
use crate::collide::tolerance::{CREEP, PARALLEL};
use crate::collide::{TOUCH, Vec2};

#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    sides: [Side; 2 * MOST_SIDES],
    count: usize,
    /// The sum of the radii. It is less for a wedged body, and may then be negative.
    pub radius: f64,
}

/// What part of the sum's core is nearest to a point.
enum Nearest {
    /// A side's normal, and the gap from it, which is negative inside.
    Side(Vec2, f64),
    Corner(Vec2),
}

/// Whether a direction is in the second half of the turn that goes clockwise from the right.
fn is_late(way: Vec2) -> bool {
    way.y < 0.0 || way.y == 0.0 && way.x < 0.0
}

/// Whether one direction comes before another in that turn.
fn precedes(a: Vec2, b: Vec2) -> bool {
    if is_late(a) == is_late(b) { a.cross(b) > 0.0 } else { is_late(b) }
}

impl Sum {
    pub fn new(body: &Part, obstacle: &Part) -> Self {
        let mut sum = Self::default();
        sum.rebuild(body, obstacle);
        sum
    }

    /// Merges the obstacle's sides with the body's, turned half round, in order of direction.
    pub fn rebuild(&mut self, body: &Part, obstacle: &Part) {
        let (ours, theirs) = (body.sides(), obstacle.sides());
        let first = |sides: &[Side], sign: f64| {
            let starts_turn =
                |pair: &[Side]| is_late(pair[0].normal * sign) && !is_late(pair[1].normal * sign);
            sides.windows(2).position(starts_turn).map_or(0, |before| before + 1)
        };
        let next = |index: usize, count: usize| if index + 1 == count { 0 } else { index + 1 };
        let (mut on_ours, mut on_theirs) = (first(ours, -1.0), first(theirs, 1.0));
        let (mut ours_left, mut theirs_left) = (ours.len(), theirs.len());
        (self.count, self.radius) = (0, body.radius + obstacle.radius);
        while ours_left + theirs_left > 0 {
            let (a, b) = (-ours[on_ours].normal, theirs[on_theirs].normal);
            let is_shared = ours_left.min(theirs_left) > 0 && a == b;
            let is_ours = theirs_left == 0 || ours_left > 0 && precedes(a, b);
            // Adding zero makes −0 the same as 0.
            let normal = if is_ours { a } else { b } + Vec2::ZERO;
            self.sides[self.count] =
                Side { start: theirs[on_theirs].start - ours[on_ours].start, normal };
            self.count += 1;
            if is_ours || is_shared {
                (on_ours, ours_left) = (next(on_ours, ours.len()), ours_left - 1);
            }
            if !is_ours {
                (on_theirs, theirs_left) = (next(on_theirs, theirs.len()), theirs_left - 1);
            }
        }
    }

    fn sides(&self) -> &[Side] {
        &self.sides[..self.count]
    }

    /// How far its core reaches in a direction.
    pub fn extent(&self, direction: Vec2) -> f64 {
        self.sides().iter().map(|side| direction.dot(side.start)).fold(f64::MIN, f64::max)
    }

    /// The index of the side with the widest gap, and that gap.
    fn widest(&self, at: Vec2) -> (usize, f64) {
        let gaps = self.sides().iter().map(|side| side.normal.dot(at - side.start)).enumerate();
        gaps.fold((0, f64::MIN), |widest, gap| if gap.1 > widest.1 { gap } else { widest })
    }

    /// Whether a point is level with a side, or within `slack` of being so.
    fn is_beside(&self, index: usize, at: Vec2, slack: f64) -> bool {
        let Side { start, normal } = self.sides[index];
        let end = self.sides().get(index + 1).unwrap_or(&self.sides[0]).start;
        across(normal).dot(at - start) >= -slack && across(normal).dot(at - end) <= slack
    }

    fn nearest(&self, at: Vec2, slack: f64) -> Nearest {
        let (widest, gap) = self.widest(at);
        if gap <= 0.0 || self.is_beside(widest, at, slack) {
            return Nearest::Side(self.sides[widest].normal, gap);
        }
        let (mut corner, mut least) = (at, f64::MAX);
        for (index, &Side { start, normal }) in self.sides().iter().enumerate() {
            // Of two sides in one line, rounding may have given the wrong one the wider gap.
            let is_in_line = normal.dot(self.sides[widest].normal) > 1.0 - PARALLEL;
            if is_in_line && self.is_beside(index, at, slack) {
                return Nearest::Side(normal, normal.dot(at - start));
            }
            let squared = (at - start).dot(at - start);
            if squared < least {
                (corner, least) = (start, squared);
            }
        }
        Nearest::Corner(corner)
    }

    /// The depth and normal of [`Overlap`](crate::collide::Overlap).
    pub fn depth(&self, at: Vec2) -> (f64, Vec2) {
        match self.nearest(at, 0.0) {
            Nearest::Side(normal, gap) => (self.radius - gap, normal),
            Nearest::Corner(corner) => {
                // So near a corner, the direction from it is mostly rounding.
                let normal = (at - corner).unit().filter(|_| (at - corner).length() > CREEP);
                let normal = normal.unwrap_or_else(|| self.sides[self.widest(at).0].normal);
                (self.radius - (at - corner).length(), normal)
            }
        }
    }

    /// When a body that keeps up `motion` for ever first comes within `margin` of the obstacle. A
    /// negative margin is a depth.
    pub fn time_within(&self, at: Vec2, margin: f64, motion: Vec2) -> Option<f64> {
        let reach = self.radius + margin;
        let gap =
            |side: &Side| (side.normal.dot(at - side.start) - reach, -side.normal.dot(motion));
        let enter = time_to_close(self.sides().iter().map(gap))?;
        // That was a test against a shape with sharp corners. In a corner, try the circle there.
        if reach > 0.0
            && let Nearest::Corner(corner) = self.nearest(at + motion * enter, 0.0)
        {
            return time_to_circle(at - corner, reach, motion);
        }
        Some(enter)
    }

    /// When a body that keeps up `motion` for ever runs into the obstacle. Grazing it, sliding
    /// along it and leaving it don't count.
    pub fn time_of_impact(&self, at: Vec2, motion: Vec2) -> Option<f64> {
        // Most questions are settled by the gaps alone: the body leaves a side, or slides along it.
        let mut widest = f64::MIN;
        for &Side { start, normal } in self.sides() {
            let gap = normal.dot(at - start) - self.radius;
            if gap > -TOUCH && normal.dot(motion) >= -CREEP {
                return None;
            }
            widest = if gap > widest { gap } else { widest };
        }
        self.time_within(at, -TOUCH, motion)?;
        let is_sharp = self.radius <= 0.0;
        if is_sharp && (-TOUCH / 2.0..=0.0).contains(&widest) {
            return Some(0.0);
        } else if widest > TOUCH || self.depth(at).0 < -TOUCH {
            return self.time_within(at, 0.0, motion);
        }
        (self.surface(at, motion).1.dot(motion) < -CREEP).then_some(0.0)
    }

    /// Visits the normals at a touching body. There are several only at a sharp corner, or on a line.
    #[inline(always)]
    fn for_each_normal(&self, at: Vec2, mut visit: impl FnMut(Vec2)) {
        if self.radius > TOUCH {
            return visit(self.surface(at, Vec2::ZERO).1);
        }
        let mut is_on_any = false;
        for side in self.sides() {
            if side.normal.dot(at - side.start) >= self.radius - TOUCH {
                is_on_any = true;
                visit(side.normal);
            }
        }
        if !is_on_any {
            visit(self.sides[self.widest(at).0].normal);
        }
    }

    /// The first and last of the normals at a touching body, going clockwise.
    pub fn normals(&self, at: Vec2) -> [Vec2; 2] {
        let mut ends: Option<[Vec2; 2]> = None;
        self.for_each_normal(at, |normal| match &mut ends {
            None => ends = Some([normal; 2]),
            Some([first, _]) if normal.cross(*first) > PARALLEL => *first = normal,
            Some([_, last]) if last.cross(normal) > PARALLEL => *last = normal,
            Some(_) => {}
        });
        ends.unwrap_or_default()
    }

    /// Where two touching shapes meet, and the normal there.
    pub fn surface(&self, at: Vec2, motion: Vec2) -> (Feature, Vec2) {
        if self.radius > TOUCH {
            return match self.nearest(at, TOUCH) {
                Nearest::Side(normal, _) => (Feature::Face(side_of(normal)), normal),
                Nearest::Corner(_) => (Feature::Curve, self.depth(at).1),
            };
        }
        let [first, last] = self.normals(at);
        // As with two boxes, the side that turns the body least blocks it, or else the flatter.
        let rank = |normal: Vec2| (normal.dot(motion), normal.y.abs());
        let normal = if rank(last) > rank(first) { last } else { first };
        let side = side_of(normal);
        (if first == last { Feature::Face(side) } else { Feature::Corner(side) }, normal)
    }

    /// The normal at a touching body that points most nearly in a direction.
    pub fn normal_toward(&self, at: Vec2, direction: Vec2) -> Vec2 {
        let mut best = direction * -2.0;
        self.for_each_normal(at, |normal| {
            if normal.dot(direction) > best.dot(direction) {
                best = normal;
            }
        });
        best
    }

    /// How far an overlapping body must go in a direction to get clear.
    pub fn way_out(&self, at: Vec2, direction: Vec2) -> f64 {
        let beyond = self.extent(direction) + self.radius.max(0.0) + 1.0 - direction.dot(at);
        self.time_within(at + direction * beyond, 0.0, -direction).map_or(0.0, |back| beyond - back)
    }
}

/// A normal's index in [`SIDES`], or [`SLANTED`].
pub fn side_of(normal: Vec2) -> usize {
    SIDES.iter().position(|side| *side == normal).unwrap_or(SLANTED)
}
