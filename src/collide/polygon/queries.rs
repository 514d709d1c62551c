//! Questions about two whole shapes, of which at least one is a polygon.

use super::Polygon;
use super::couple::Couple;
use super::outline::way_to_side;
use super::part::Part;
use super::sum::{Sum, side_of};
use crate::collide::pair::{Feature, Rounded, SIDES};
use crate::collide::tolerance::{CUT_END, ON_A_CUT, PARALLEL, THINNEST};
use crate::collide::{Impact, Overlap, Relation, Response, Shape, Sweep, TOUCH, Vec2};

/// A shape of any kind, at a place and a moment.
#[derive(Clone, Copy, Debug)]
pub struct Posed<'a> {
    /// The shape itself, or the polygon's frame.
    pub frame: Rounded,
    pub polygon: Option<&'a Polygon>,
    /// How much of the polygon's spin is done.
    pub time: f64,
}

impl<'a> Posed<'a> {
    /// `None` for a shape that is nowhere.
    pub fn new((shape, polygon): (Shape, Option<&'a Polygon>)) -> Option<Self> {
        Some(Self { frame: Rounded::new(&shape)?, polygon, time: 0.0 })
    }

    /// As it is after moving and spinning for a while.
    pub fn after(&self, time: f64, motion: Vec2) -> Self {
        Self { frame: self.frame.moved(motion * time), time: self.time + time, ..*self }
    }

    fn part_count(&self) -> usize {
        self.polygon.map_or(1, Polygon::part_count)
    }

    fn part(&self, index: usize) -> Part {
        self.polygon.map_or_else(|| Part::plain(&self.frame), |it| it.part(index).after(self.time))
    }

    /// The most that its spin moves any of its points in a tick.
    pub fn fastest(&self) -> f64 {
        let speed = |part: Part| part.spin.to_radians().abs() * part.longest_arm();
        (0..self.part_count()).map(|index| speed(self.part(index))).fold(0.0, f64::max)
    }

    fn offset(&self, other: &Self) -> Vec2 {
        self.frame.core.corner() - other.frame.core.corner()
    }

    fn couples(&self, other: &Self) -> impl Iterator<Item = Couple> {
        (0..self.part_count()).map(|index| self.part(index)).flat_map(move |ours| {
            (0..other.part_count()).map(move |index| Couple::new(ours, other.part(index)))
        })
    }

    /// A point or a line, with each cut of the other. On a cut it is inside, yet only touches the parts.
    fn couples_with_cuts(&self, other: &Self) -> Vec<Couple> {
        let cuts = |of: &Self, line: &Self| {
            let polygon = of.polygon.filter(|it| it.part_count() > 1 && line.is_line());
            Vec::from_iter(polygon.into_iter().flat_map(Polygon::cuts).map(|it| it.after(of.time)))
        };
        let theirs = cuts(other, self).into_iter().map(|cut| Couple::new(self.part(0), cut));
        let ours = cuts(self, other).into_iter().map(|cut| Couple::new(cut, other.part(0)));
        theirs.chain(ours).collect()
    }

    /// Whether one is a point or a line that is within `margin` of a cut of the other.
    pub fn is_on_cut(&self, other: &Self, margin: f64) -> bool {
        let is_near = |couple: &Couple| couple.sum.depth(self.offset(other)).0 >= -margin;
        self.couples_with_cuts(other).iter().any(is_near)
    }

    /// Like [`entry`](Self::entry), for a point or a line that goes in along a cut, or is on one.
    fn entry_by_cut(&self, motion: Vec2, other: &Self, horizon: f64) -> Option<(Impact, f64)> {
        let at = self.offset(other);
        let entries = self.couples_with_cuts(other).into_iter().filter_map(|couple| {
            Some((couple.time_within(at, ON_A_CUT, motion, horizon)?, couple))
        });
        let (entered, couple) =
            entries.filter(|it| it.0 < horizon).reduce(|a, b| if b.0 < a.0 { b } else { a })?;
        let heading = motion.unit().filter(|_| entered > 0.0 && !couple.is_turning());
        // It met the outline where the whole cut ends.
        let early = heading.map_or(0.0, |_| (CUT_END - ON_A_CUT) / motion.length());
        let time = (entered - early).max(0.0);
        let there = self.after(time, motion);
        let other = other.after(time, Vec2::ZERO);
        let normal = heading.map_or_else(|| there.depth(&other).1, |heading| -heading);
        let (line, outward) = if self.is_line() { (there, -normal) } else { (other, normal) };
        let point = match heading {
            Some(_) => line.frame.core.corner() + line.part(0).tip(outward),
            None => {
                let then = couple.after(time);
                let at = there.offset(&other);
                other.frame.core.corner() + then.point(at, then.sum.depth(at).1)
            }
        };
        Some((Impact { time, point, normal }, entered))
    }

    /// The depth and normal of the two parts that overlap most, or are nearest.
    pub fn deepest(&self, other: &Self) -> (f64, Vec2) {
        let depths = self.couples(other).map(|couple| couple.sum.depth(self.offset(other)));
        depths.fold(
            (f64::NEG_INFINITY, SIDES[0]),
            |best, next| if next.0 > best.0 { next } else { best },
        )
    }

    /// The depth and normal of [`Overlap`]. The way out of one part of a concave shape may lead
    /// into another, so this follows each such way until it is clear of all, and keeps the shortest.
    pub fn depth(&self, other: &Self) -> (f64, Vec2) {
        let (at, deepest) = (self.offset(other), self.deepest(other));
        if self.part_count() * other.part_count() <= 1 || deepest.0 < -TOUCH {
            return deepest;
        }
        let turned_round = |(depth, normal): (f64, Vec2)| (depth, -normal);
        if let Some(exact) =
            self.depth_of_point(other).or_else(|| other.depth_of_point(self).map(turned_round))
        {
            return if exact.0 > TOUCH { exact } else { deepest };
        }
        let has_line = self.is_line() || other.is_line();
        if deepest.0 <= TOUCH && !(has_line && self.touches_on_both_sides(other)) {
            return deepest;
        }
        // A line on a cut only touches the parts on each side, so it is given a little thickness.
        let thickened = |part: Part| if has_line { part.mover() } else { part };
        let sum = |it: Couple| Sum::new(&thickened(it.body), &thickened(it.obstacle));
        let sums: Vec<Sum> = self.couples(other).map(sum).collect();
        let inside = |at: Vec2| sums.iter().filter(move |sum| sum.depth(at).0 > TOUCH);
        let mut best = (f64::INFINITY, deepest.1);
        for way in inside(at).map(|sum| sum.depth(at).1).chain(SIDES) {
            let mut gone = 0.0;
            // A straight line leaves each convex part only once.
            for _ in &sums {
                let here = at + way * gone;
                let more = inside(here).map(|sum| sum.way_out(here, way)).fold(0.0, f64::max);
                gone += more;
                if more == 0.0 || gone >= best.0 {
                    break;
                }
            }
            best = if gone < best.0 { (gone, way) } else { best };
        }
        if has_line {
            // Without the thickness, it needn't go quite so far. A long way back may be along a cut.
            let most = f64::min(16.0 * THINNEST, best.0 / 2.0);
            let (out, back) = (at + best.1 * best.0, -best.1);
            let spare = self.couples(other).filter_map(|it| it.sum.time_within(out, 0.0, back));
            best.0 -= spare.reduce(f64::min).filter(|&spare| spare < most).unwrap_or(0.0);
        }
        best
    }

    /// The way out for a point in a sharp polygon. On a cut it only touches each part, so this asks the outline.
    fn depth_of_point(&self, other: &Self) -> Option<(f64, Vec2)> {
        let is_point = self.polygon.is_none() && self.frame.bounds().size() == Vec2::ZERO;
        let polygon = other.polygon.filter(|it| is_point && it.radius() == 0.0)?.clone();
        let turn = polygon.spin() * other.time;
        let corners: Vec<_> = polygon.at(Vec2::ZERO).turned(turn).corners().collect();
        let point = self.offset(other);
        let ways = corners
            .iter()
            .zip(corners.iter().cycle().skip(1))
            .map(|(&from, &to)| way_to_side(from, to, point));
        let shortest = ways.reduce(|a, b| if b.length() < a.length() { b } else { a })?;
        Some((shortest.length(), shortest.unit().unwrap_or_default()))
    }

    fn is_line(&self) -> bool {
        self.part_count() == 1 && self.part(0).is_thin()
    }

    /// Whether parts touch from opposite sides along one stretch, as they do where a line lies on a cut.
    fn touches_on_both_sides(&self, other: &Self) -> bool {
        let at = self.offset(other);
        let touch = |couple: Couple| {
            let (depth, normal) = couple.sum.depth(at);
            (depth >= -TOUCH).then(|| (normal, couple.stretch(at, normal)))
        };
        let touches: Vec<_> = self.couples(other).filter_map(touch).collect();
        touches.iter().any(|&(normal, [low, high])| {
            // The stretch of an opposite normal is measured the other way.
            touches.iter().any(|&(opposite, [from, to])| {
                normal.dot(opposite) < PARALLEL - 1.0 && high.min(-from) - low.max(-to) > TOUCH
            })
        })
    }

    /// Whether the depth is at least so much.
    pub fn reaches(&self, other: &Self, depth: f64) -> bool {
        let (deepest, _) = self.deepest(other);
        deepest >= depth || deepest >= -TOUCH && self.depth(other).0 >= depth
    }

    pub fn sweep(&self, motion: Vec2, other: &Self) -> Sweep {
        let start = Overlap::new(self.depth(other));
        if start.relation == Relation::Overlapping {
            return Sweep::Inside(start);
        }
        let at = self.offset(other);
        let first = self.first_impact(motion, other, &|couple| {
            let time = couple.impact(at, motion, 1.0, Response::Slide)?;
            // Rounding may put a hit at the very end just past it.
            (time <= 1.0 || couple.after(1.0).sum.depth(at + motion).0 >= -TOUCH)
                .then_some(time.min(1.0))
        });
        let by_cut = self.entry_by_cut(motion, other, first.map_or(1.0, |impact| impact.time));
        by_cut.map(|(impact, _)| impact).or(first).map_or(Sweep::Miss, Sweep::Hit)
    }

    /// Where the two first meet, if they get to overlap before `horizon`.
    pub fn entry(&self, motion: Vec2, other: &Self, horizon: f64) -> Option<(Impact, f64)> {
        let by_part = self.entry_into_part(motion, other, horizon);
        self.entry_by_cut(motion, other, by_part.map_or(horizon, |it| it.1)).or(by_part)
    }

    fn entry_into_part(&self, motion: Vec2, other: &Self, horizon: f64) -> Option<(Impact, f64)> {
        let at = self.offset(other);
        let inside = |couple: &Couple| {
            couple.time_within(at, -TOUCH, motion, horizon).filter(|&time| time < horizon)
        };
        let entered = self.couples(other).filter_map(|couple| inside(&couple)).reduce(f64::min)?;
        let impact = self.first_impact(motion, other, &|couple| {
            let time = inside(couple).filter(|&time| time == entered)?;
            // One that turns may have touched the other earlier, and left it again.
            Some(
                couple
                    .sum
                    .time_within(at, 0.0, motion)
                    .filter(|_| !couple.is_turning())
                    .unwrap_or(time),
            )
        });
        impact.map(|impact| (impact, entered))
    }

    /// Where two that overlap meet.
    pub fn contact(&self, other: &Self) -> Option<Impact> {
        let is_inside = |couple: &Couple| couple.sum.depth(self.offset(other)).0 > TOUCH;
        self.first_impact(Vec2::ZERO, other, &|couple| is_inside(couple).then_some(0.0))
            .or_else(|| Some(self.entry_by_cut(Vec2::ZERO, other, f64::MIN_POSITIVE)?.0))
    }

    /// The earliest of the parts' impacts. The obstacle stands still.
    fn first_impact(
        &self,
        motion: Vec2,
        other: &Self,
        when: &dyn Fn(&Couple) -> Option<f64>,
    ) -> Option<Impact> {
        let impacts = self.couples(other).filter_map(|couple| {
            let time = when(&couple)?;
            let (then, at) = (couple.after(time), self.offset(other) + motion * time);
            let (feature, normal) = then.surface(at, motion, Response::Slide);
            Some((
                Impact { time, point: other.frame.core.corner() + then.point(at, normal), normal },
                feature,
            ))
        });
        earliest(impacts, motion).map(|(impact, _)| impact)
    }

    /// The normals with which the parts of `other` would now stop this shape from falling `down`.
    pub fn supports(
        &self,
        other: &Self,
        down: Vec2,
        response: Response,
        visit: &mut dyn FnMut(Vec2),
    ) {
        let at = self.offset(other);
        for Couple { body, obstacle, .. } in self.couples(other) {
            let couple = Couple::new(body.mover(), obstacle);
            if couple.still_impact(at, down, response) == Some(0.0) {
                visit(couple.sum.normal_toward(at, -down));
            }
        }
    }

    /// Where a ray from this point first touches a polygon, by the rules of `World::ray`.
    pub fn strike(&self, motion: Vec2, other: &Self) -> Option<(Impact, Feature)> {
        let start = self.offset(other);
        let strikes = self.couples(other).filter_map(|Couple { sum, .. }| {
            let near = sum.time_within(start, TOUCH, motion).filter(|&time| time <= 1.0)?;
            let time = match sum.time_within(start, 0.0, motion) {
                Some(exact) if near > 0.0 && (exact - near) * motion.length() < 1.0 => {
                    exact.min(1.0)
                }
                _ => near,
            };
            let (at, point) = (start + motion * time, self.frame.core.corner() + motion * time);
            let (depth, normal) = sum.depth(at);
            if depth > 2.0 * TOUCH && time == 0.0 {
                return Some((Impact { time, point, normal }, Feature::Curve));
            }
            // At a corner, the side that faces the ray. If both do, a neighbour's face may hide one.
            let [facing, averted] = [-motion, motion].map(|way| sum.normal_toward(at, way));
            let is_corner = facing != averted && averted.dot(motion) < 0.0;
            let feature = if is_corner { Feature::Corner } else { Feature::Face }(side_of(facing));
            let is_leaving = time == 0.0 && averted.dot(motion) > 0.0;
            (!is_leaving).then_some((Impact { time, point, normal: facing }, feature))
        });
        earliest(strikes, motion)
    }
}

/// Of those at one place, a face goes before a corner, which may only be the end of a cut.
fn earliest(
    impacts: impl Iterator<Item = (Impact, Feature)>,
    motion: Vec2,
) -> Option<(Impact, Feature)> {
    impacts.reduce(|best, next| {
        let is_tie = (next.0.time - best.0.time).abs() * motion.length() <= TOUCH
            && next.1.rank() != best.1.rank();
        let is_better =
            if is_tie { next.1.rank() < best.1.rank() } else { next.0.time < best.0.time };
        if is_better { next } else { best }
    })
}
