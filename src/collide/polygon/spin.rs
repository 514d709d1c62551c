//! Shapes that turn. No formula gives their time of impact, so it is found by conservative
//! advancement: in steps, each too short for the two to meet unseen.
//!
//! Two shapes are apart while an axis separates them. The gap along it between any two corners
//! closes at a known speed, which can grow only so fast. That gives a parabola which the gap stays
//! above, and a step lasts until the first parabola reaches zero.

use super::angle::across;
use super::couple::Couple;
use super::part::Part;
use super::sum::Sum;
use crate::collide::tolerance::{CREEP, MOST_STEPS};
use crate::collide::{TOUCH, Vec2};

/// How far past its goal a step aims, so that it gets there.
const OVERSHOOT: f64 = TOUCH / 8.0;

/// The space along an axis between a corner of the body and a corner of the obstacle.
struct Gap {
    width: f64,
    /// How fast the spins close it.
    closing: f64,
    /// The most by which its closing can speed up, in a tick.
    acceleration: f64,
}

impl Couple {
    /// The first time at which `has_met` holds, which it may only where the two are within `margin`.
    pub(super) fn advance(
        &self,
        start: Vec2,
        motion: Vec2,
        margin: f64,
        horizon: f64,
        has_met: &dyn Fn(&Self, Vec2) -> bool,
    ) -> Option<f64> {
        let mut time = 0.0;
        for _ in 0..MOST_STEPS {
            let (now, at) = (self.after(time), start + motion * time);
            if has_met(&now, at) {
                return Some(time);
            } else if time >= horizon {
                return None;
            }
            let step = now.safe_step(at, motion, margin, horizon - time);
            time += step.max(now.time_out_of_reach(at, motion, margin));
            if time > horizon {
                return None;
            }
        }
        // Too fast to follow. A false hit is better than a missed one.
        Some(time)
    }

    /// Whether the two touch, and are getting deeper.
    pub(super) fn is_closing(&self, at: Vec2, motion: Vec2) -> bool {
        let (depth, normal) = self.sum.depth(at);
        depth >= -TOUCH && normal.dot(motion) < self.closing_speed(at, normal) - CREEP
    }

    /// How fast the spins close the place where the two touch.
    fn closing_speed(&self, at: Vec2, normal: Vec2) -> f64 {
        let narrowest = self.narrowest(at, normal);
        self.least_of_worst(at, normal, 0.0, 0.0, &|gap| {
            if gap.width <= narrowest + TOUCH { gap.closing } else { f64::MIN }
        })
    }

    /// The speed along the normal with which a touching body stays clear for a while. It goes in a
    /// straight line and the surface doesn't, so a push is a row of tiny hops.
    pub fn speed_to_stay_ahead(&self, at: Vec2, normal: Vec2, motion: Vec2, time_left: f64) -> f64 {
        // A hop lasts from 1° to 10° of the turn, and the longer ones keep a tick to 24 hops.
        let spin = self.body.spin.abs() + self.obstacle.spin.abs();
        let hop = f64::max(1.0 / 24.0, 1.0 / spin).min(10.0 / spin).min(time_left.max(1e-3));
        let (narrowest, least) = (self.narrowest(at, normal), self.closing_speed(at, normal));
        let speed = across(normal).dot(motion).abs() + least.abs();
        least.max(self.least_of_worst(at, normal, speed, hop, &|gap| {
            gap.closing + gap.acceleration * hop / 2.0 - (gap.width - narrowest) / hop
        }))
    }

    /// For how long the two surely stay about `margin` apart. Only the part before `horizon` is sure.
    fn safe_step(&self, at: Vec2, motion: Vec2, margin: f64, horizon: f64) -> f64 {
        let (depth, normal) = self.sum.depth(at);
        let goal = (margin - OVERSHOOT).min(-depth - OVERSHOOT / 8.0);
        -self.least_of_worst(at, normal, motion.length(), horizon, &|gap| {
            let (room, closing) = ((gap.width - goal).max(0.0), gap.closing - normal.dot(motion));
            let root = (closing * closing + 2.0 * gap.acceleration * room).sqrt();
            -match (closing > 0.0, gap.acceleration > 0.0) {
                (true, _) => 2.0 * room / (root + closing),
                (false, true) => (root - closing) / gap.acceleration,
                (false, false) => f64::INFINITY,
            }
        })
    }

    /// For how long one of the two stays outside the ring that the other sweeps, or in its hole.
    /// This passes over any number of revolutions at once.
    fn time_out_of_reach(&self, at: Vec2, motion: Vec2, margin: f64) -> f64 {
        let swept = |part: &Part| match part.spin {
            0.0 => *part,
            _ => Part::new(&[part.pivot], part.longest_arm() + part.radius),
        };
        let discs = Sum::new(&swept(&self.body), &swept(&self.obstacle));
        let outside = discs.time_within(at, margin + TOUCH, motion).unwrap_or(f64::INFINITY);
        let in_hole = |ring: &Part, guest: &Part, at: Vec2| {
            let hole = -Sum::new(&Part::new(&[ring.pivot], 0.0), ring).depth(Vec2::ZERO).0;
            let guest = swept(guest);
            let arms = guest.corners().map(|corner| (corner + at - ring.pivot).length());
            let room = hole - arms.fold(0.0, f64::max) - guest.radius - margin - TOUCH;
            if room > 0.0 { room / motion.length() } else { 0.0 }
        };
        outside.max(in_hole(&self.obstacle, &self.body, at)).max(in_hole(
            &self.body,
            &self.obstacle,
            -at,
        ))
    }

    fn narrowest(&self, at: Vec2, normal: Vec2) -> f64 {
        normal.dot(at) - self.sum.extent(normal) - self.sum.radius
    }

    /// The axis may stand still, or turn with either shape. Each choice is as good as its worst
    /// gap, and this is the cost of the best choice, for a body that keeps below `speed` until `horizon`.
    fn least_of_worst(
        &self,
        at: Vec2,
        axis: Vec2,
        speed: f64,
        horizon: f64,
        cost: &dyn Fn(Gap) -> f64,
    ) -> f64 {
        let (body, obstacle) = (&self.body, &self.obstacle);
        let (body_spin, obstacle_spin) = (body.spin.to_radians(), obstacle.spin.to_radians());
        let between_pivots = at + body.pivot - obstacle.pivot;
        let farthest = between_pivots.length() + speed * horizon;
        let worst = |axis_spin: f64| {
            // What a corner adds, as it turns from the axis's point of view.
            let of_corner = |arm: Vec2, spin: f64| Gap {
                width: axis.dot(arm),
                closing: (spin - axis_spin) * axis.cross(arm),
                acceleration: (spin - axis_spin) * (spin - axis_spin) * arm.length(),
            };
            let shared = Gap {
                width: axis.dot(between_pivots) - self.sum.radius,
                closing: -axis_spin * axis.cross(between_pivots),
                acceleration: axis_spin * axis_spin * farthest + 2.0 * axis_spin.abs() * speed,
            };
            let mut worst = f64::MIN;
            for ours in body.corners().map(|corner| of_corner(corner - body.pivot, body_spin)) {
                for corner in obstacle.corners() {
                    let theirs = of_corner(obstacle.pivot - corner, obstacle_spin);
                    worst = worst.max(cost(Gap {
                        width: shared.width + ours.width + theirs.width,
                        closing: shared.closing + ours.closing + theirs.closing,
                        acceleration: shared.acceleration + ours.acceleration + theirs.acceleration,
                    }));
                }
            }
            worst
        };
        let with_either = worst(body_spin).min(worst(obstacle_spin));
        if body_spin == 0.0 || obstacle_spin == 0.0 {
            with_either
        } else {
            with_either.min(worst(0.0))
        }
    }
}
