//! What is under a body, and what a ray hits.

use super::bodies::{Bodies, BodyId, Rule};
use crate::collide::flight::FIRST_SIGHT;
use crate::collide::pair::{Feature, Pair, Rounded, SIDES};
use crate::collide::{Impact, Rect, Response, TOUCH, Vec2};

pub const DOWN: Vec2 = SIDES[3];

/// Of the solids that would stop a body from falling, the flattest, and then the one most nearly
/// under its middle.
#[derive(Clone, Copy)]
pub struct Support {
    middle: f64,
    down: Vec2,
    best: Option<(f64, f64, f64, BodyId)>,
}

impl Support {
    pub fn new(body: &Rounded, down: Vec2) -> Self {
        Self { middle: body.core.centre().x, down, best: None }
    }

    #[inline]
    pub fn consider(&mut self, id: BodyId, solid: &Rounded, normal: Vec2) {
        let aside = (solid.core.x - self.middle).max(self.middle - solid.core.right());
        let rank = (normal.y * self.down.y, aside, solid.core.x, id);
        if self.best.is_none_or(|best| rank < best) {
            self.best = Some(rank);
        }
    }

    pub fn id(&self) -> Option<BodyId> {
        self.best.map(|(.., id)| id)
    }
}

impl Bodies {
    /// The [`Support`] of a body that falls `down`.
    pub fn support(&self, id: BodyId, down: Vec2, rule: &mut Rule) -> Option<BodyId> {
        if let Some(polygons) = &self.polygons {
            return polygons.support(self, id, down, rule);
        }
        let body = Rounded::mover(&self.get(id)?.shape)?;
        let mut best = Support::new(&body, down);
        // Whatever holds a body up reaches its lower half.
        let whole = body.bounds();
        let lower_half = Rect {
            y: if down.y > 0.0 { whole.centre().y } else { whole.y },
            h: whole.h / 2.0,
            ..whole
        };
        self.search(lower_half, Vec2::ZERO, false, &mut |other| {
            if other.id != id
                && let Some(response) = rule(id, other.id).filter(|&r| r != Response::Cross)
                && let Some(solid) = Rounded::new(&other.shape)
                && response.impact(&body, &solid, down) == Some(0.0)
            {
                best.consider(other.id, &solid, Pair::new(&body, &solid).surface(down).1);
            }
        });
        best.id()
    }

    pub fn ray(
        &self,
        from: Vec2,
        motion: Vec2,
        wanted: &mut dyn FnMut(BodyId) -> bool,
    ) -> Option<(BodyId, Impact)> {
        let tip = Rounded::new(&from.into())?;
        let mut share = FIRST_SIGHT / motion.length();
        loop {
            share = share.min(1.0);
            let mut best = None;
            self.search(tip.core, motion * share, true, &mut |body| {
                if let Some(shape) = Rounded::new(&body.shape)
                    && let Some((impact, feature)) = match &self.polygons {
                        Some(polygons) => polygons.strike(&tip, motion, body.id, &shape),
                        None => strike(&tip, motion, &shape),
                    }
                    && let rank = (impact.time, feature.rank(), shape.core.x, shape.core.y, body.id)
                    && impact.time <= share
                    && best.is_none_or(|(best, _)| rank < best)
                    && wanted(body.id)
                {
                    best = Some((rank, impact));
                }
            });
            if best.is_some() || share == 1.0 {
                return best.map(|((.., id), impact)| (id, impact));
            }
            share *= 4.0;
        }
    }
}

/// Where a ray first touches a shape. Grazing counts, or the ray could run along a seam. Leaving
/// the surface that it starts on doesn't.
pub fn strike(tip: &Rounded, motion: Vec2, shape: &Rounded) -> Option<(Impact, Feature)> {
    let start = Pair::new(tip, shape);
    let near = start.time_within(TOUCH, motion).filter(|&time| time <= 1.0)?;
    let time = match start.time_within(0.0, motion) {
        Some(exact) if near > 0.0 && (exact - near) * motion.length() < 1.0 => exact.min(1.0),
        _ => near,
    };
    let mut tip = tip.moved(motion * time);
    let (depth, mut normal) = Pair::new(&tip, shape).depth();
    let mut feature = Feature::Curve;
    if depth > 2.0 * TOUCH && time == 0.0 {
        return Some((Impact { time, point: tip.core.corner(), normal }, feature));
    }
    if shape.radius == 0.0 {
        // At a corner, the side that faces the ray. If both do, a neighbour's face may hide one.
        let gaps = Rect::gaps(&tip.core, &shape.core);
        let facing = |side: usize| SIDES[side].dot(motion);
        let on = || (0..SIDES.len()).filter(|&side| gaps[side] >= -2.0 * TOUCH);
        if time == 0.0 && on().any(|side| facing(side) > 0.0) {
            return None;
        }
        if let Some(side) = on().reduce(|a, b| if facing(b) < facing(a) { b } else { a }) {
            let is_corner = on().filter(|&side| facing(side) < 0.0).count() != 1;
            feature = if is_corner { Feature::Corner(side) } else { Feature::Face(side) };
            (tip, normal) = (tip.beside(shape, side, 0.0), SIDES[side]);
        }
    } else if time == 0.0 && normal.dot(motion) > 0.0 {
        return None;
    }
    Some((Impact { time, point: tip.point_on(shape, normal), normal }, feature))
}
