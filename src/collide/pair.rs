//! The geometry under every question. A box and a circle are both a box with rounded corners, so
//! any two shapes come down to four gaps and one radius.

use super::tolerance::{CREEP, LARGEST, THINNEST};
use super::{Rect, Shape, TOUCH, Vec2};

/// The way out for each of [`Rect::gaps`]. Ties go to the first.
pub(super) const SIDES: [Vec2; 4] =
    [Vec2::new(-1.0, 0.0), Vec2::new(1.0, 0.0), Vec2::new(0.0, -1.0), Vec2::new(0.0, 1.0)];

/// Stands for a polygon's side that faces none of [`SIDES`].
pub(super) const SLANTED: usize = SIDES.len();

/// Everything within `radius` of `core`. A box has no radius, and a circle's core is a point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rounded {
    pub core: Rect,
    pub radius: f64,
}

impl Rounded {
    /// `None` for a shape that is nowhere: one with a NaN, an infinity or a negative size.
    pub fn new(shape: &Shape) -> Option<Self> {
        let (core, radius) = match *shape {
            Shape::Rect(rect) => (rect, 0.0),
            Shape::Circle(c) => (Rect::new(c.centre.x, c.centre.y, 0.0, 0.0), c.radius),
        };
        let sized = core.w >= 0.0 && core.h >= 0.0 && radius >= 0.0;
        let finite = core.x.abs() + core.y.abs() + core.w + core.h + radius <= LARGEST;
        (sized && finite).then_some(Self { core, radius })
    }

    /// A shape that is to move. It is never thinner than [`THINNEST`].
    pub fn mover(shape: &Shape) -> Option<Self> {
        let body = Self::new(shape)?;
        let is_thin = body.core.w.min(body.core.h) / 2.0 + body.radius < THINNEST;
        Some(if is_thin { Self { radius: THINNEST, ..body } } else { body })
    }

    pub fn bounds(&self) -> Rect {
        self.core.grown(self.radius)
    }

    /// The same shape with its core's top-left corner at `place`.
    pub fn at(&self, place: Vec2) -> Self {
        Self { core: Rect { x: place.x, y: place.y, ..self.core }, ..*self }
    }

    pub fn moved(&self, by: Vec2) -> Self {
        Self { core: self.core.moved(by), ..*self }
    }

    /// Where this shape meets `other`: the middle of the stretch, if they share an edge.
    pub fn point_on(&self, other: &Self, normal: Vec2) -> Vec2 {
        let (a, b) = (&self.core, &other.core);
        let x = (a.x.max(b.x) + a.right().min(b.right())) / 2.0;
        let y = (a.y.max(b.y) + a.bottom().min(b.bottom())) / 2.0;
        Vec2::new(x.max(b.x).min(b.right()), y.max(b.y).min(b.bottom())) + normal * other.radius
    }

    /// This shape, moved along `SIDES[side]` to where the two cores are `gap` apart. It is worked
    /// out from `other` alone, so whole numbers give a whole number.
    pub fn beside(&self, other: &Self, side: usize, gap: f64) -> Self {
        let mut core = self.core;
        match side {
            0 => core.x = other.core.x - core.w - gap,
            1 => core.x = other.core.right() + gap,
            2 => core.y = other.core.y - core.h - gap,
            _ => core.y = other.core.bottom() + gap,
        }
        Self { core, ..*self }
    }
}

/// A motion with a NaN or an infinity in it is no motion.
pub(super) fn finite(motion: Vec2) -> Vec2 {
    if motion.x.abs() + motion.y.abs() <= LARGEST { motion } else { Vec2::ZERO }
}

/// When some gaps are first all closed at once. Each comes with the speed at which it closes.
#[inline(always)]
pub(super) fn time_to_close(gaps: impl Iterator<Item = (f64, f64)>) -> Option<f64> {
    let (mut enter, mut leave) = (0.0, f64::MAX);
    for (room, closing) in gaps {
        if closing > 0.0 {
            enter = f64::max(enter, room / closing);
        } else if room > 0.0 {
            return None;
        } else if closing < 0.0 {
            leave = leave.min(room / closing);
        }
    }
    (enter <= leave).then_some(enter)
}

/// When a point that keeps up `motion` from `start` first comes within `reach` of the origin.
#[inline(always)]
pub(super) fn time_to_circle(start: Vec2, reach: f64, motion: Vec2) -> Option<f64> {
    if start.length() <= reach {
        return Some(0.0);
    }
    // Going by the closest approach keeps digits that the quadratic formula loses.
    let heading = motion.unit()?;
    let (ahead, aside) = (-start.dot(heading), start.cross(heading));
    let half_chord_squared = (reach - aside) * (reach + aside);
    (ahead > 0.0 && half_chord_squared >= 0.0)
        .then(|| (ahead - half_chord_squared.sqrt()).max(0.0) / motion.length())
}

/// What kind of place two shapes touch at.
#[derive(Clone, Copy, Debug)]
pub(super) enum Feature {
    /// A flat side, as an index into [`SIDES`], or [`SLANTED`].
    Face(usize),
    /// A circle against a circle or a corner.
    Curve,
    /// Two shapes, corner to corner, where either side would do. This one was chosen.
    Corner(usize),
}

impl Feature {
    /// Of the features met in one instant, those of the lowest rank are answered first.
    pub fn rank(self) -> u8 {
        match self {
            Self::Face(_) => 0,
            Self::Curve => 1,
            Self::Corner(_) => 2,
        }
    }
}

/// A body as an obstacle sees it.
pub(super) struct Pair {
    /// [`Rect::gaps`] of the two cores.
    gaps: [f64; 4],
    /// The sum of the radii.
    pub radius: f64,
}

impl Pair {
    pub fn new(body: &Rounded, obstacle: &Rounded) -> Self {
        Self { gaps: body.core.gaps(&obstacle.core), radius: body.radius + obstacle.radius }
    }

    /// The side with the wider gap on each axis, once the body has moved by `by`.
    fn nearest_sides(&self, by: Vec2) -> (usize, usize) {
        let gap = |side| self.gap(side, by);
        (if gap(1) > gap(0) { 1 } else { 0 }, if gap(3) > gap(2) { 3 } else { 2 })
    }

    fn gap(&self, side: usize, by: Vec2) -> f64 {
        self.gaps[side] + SIDES[side].dot(by)
    }

    /// From the obstacle core's corner between two sides to the facing corner of the body's.
    fn between_corners(&self, across: usize, down: usize) -> Vec2 {
        SIDES[across] * self.gaps[across] + SIDES[down] * self.gaps[down]
    }

    /// The depth and normal of [`Overlap`](super::Overlap).
    pub fn depth(&self) -> (f64, Vec2) {
        let (across, down) = self.nearest_sides(Vec2::ZERO);
        if self.gaps[across] > 0.0 && self.gaps[down] > 0.0 {
            let between = self.between_corners(across, down);
            return (self.radius - between.length(), between.unit().unwrap_or(SIDES[across]));
        }
        let widest = if self.gaps[down] > self.gaps[across] { down } else { across };
        (self.radius - self.gaps[widest], SIDES[widest])
    }

    /// Whether the depth is over [`TOUCH`]. Choosing no side spares a crowd some wrong guesses at branches.
    #[inline]
    pub fn overlaps(&self) -> bool {
        let most = |a: f64, b: f64| if b > a { b } else { a };
        let [left, right, above, below] = self.gaps;
        match (most(left, right), most(above, below)) {
            (across, down) if (across > 0.0) & (down > 0.0) => self.depth().0 > TOUCH,
            (across, down) => self.radius - most(across, down) > TOUCH,
        }
    }

    /// The gap between the cores at which a body that leaves by `side` just touches.
    pub fn exit_gap(&self, side: usize) -> f64 {
        let (across, down) = self.nearest_sides(Vec2::ZERO);
        let aside = self.gaps[if side < 2 { down } else { across }].max(0.0);
        (self.radius * self.radius - aside * aside).max(0.0).sqrt()
    }

    /// When a body that keeps up `motion` for ever first comes within `margin` of the obstacle. A
    /// negative margin is a depth.
    pub fn time_within(&self, margin: f64, motion: Vec2) -> Option<f64> {
        let reach = self.radius + margin;
        // How fast each gap closes, in the order of `SIDES`.
        let closings = [motion.x, -motion.x, motion.y, -motion.y];
        let enter = time_to_close(self.gaps.iter().map(|gap| gap - reach).zip(closings))?;
        // That was a test against a box with square corners. In a corner, try the circle there.
        let by = motion * enter;
        let (across, down) = self.nearest_sides(by);
        if reach <= 0.0 || self.gap(across, by) <= 0.0 || self.gap(down, by) <= 0.0 {
            return Some(enter);
        }
        time_to_circle(self.between_corners(across, down), reach, motion)
    }

    /// When a body that keeps up `motion` for ever runs into the obstacle. Grazing it, sliding
    /// along it and leaving it don't count.
    pub fn time_of_impact(&self, motion: Vec2) -> Option<f64> {
        self.time_within(-TOUCH, motion)?;
        if self.depth().0 < -TOUCH {
            return self.time_within(0.0, motion);
        }
        (self.surface(motion).1.dot(motion) < -CREEP).then_some(0.0)
    }

    /// Where two touching shapes meet, and the normal there.
    pub fn surface(&self, motion: Vec2) -> (Feature, Vec2) {
        let (across, down) = self.nearest_sides(Vec2::ZERO);
        let (narrow, wide) =
            if self.gaps[down] > self.gaps[across] { (across, down) } else { (down, across) };
        if self.radius > TOUCH && self.gaps[narrow] > TOUCH {
            (Feature::Curve, self.depth().1)
        } else if self.radius > TOUCH || self.gaps[narrow] < self.radius - TOUCH {
            (Feature::Face(wide), SIDES[wide])
        } else {
            // Blocking the slower axis turns the body least.
            let side = if motion.x.abs() < motion.y.abs() { across } else { down };
            (Feature::Corner(side), SIDES[side])
        }
    }
}
