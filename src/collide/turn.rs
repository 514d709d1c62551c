//! What happens at the instant when a body meets solids.

use super::Response::{Bounce, Slide};
use super::deflect::{Surface, deflect, nearest_allowed};
use super::flight::Flight;
use super::obstacle::Geometry;
use super::pair::{Feature, Rounded, SIDES, finite};
use super::tolerance::{CREEP, LONGEST_NUDGE, NESTLED};
use super::{Obstacle, Vec2};

/// A solid in the body's way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blocker {
    pub obstacle: usize,
    pub solid: Rounded,
    feature: Feature,
    pub normal: Vec2,
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
    blockers: Vec<Blocker>,
    /// The blockers' surfaces, without repeats.
    surfaces: Vec<Surface>,
    /// The blockers of the turn before.
    earlier: Vec<Blocker>,
    /// The velocity with which the body came to the turn before.
    approach: Vec2,
}

impl Turn {
    pub fn new() -> Self {
        Self {
            blockers: Vec::with_capacity(8),
            surfaces: Vec::with_capacity(8),
            earlier: Vec::with_capacity(8),
            approach: Vec2::ZERO,
        }
    }

    /// Makes the next turn the first of a move.
    pub fn forget(&mut self) {
        self.blockers.clear();
    }

    /// Answers, all together, the solids that are in the body's way at this instant.
    pub fn take(&mut self, flight: &mut Flight<impl Geometry + ?Sized>) {
        std::mem::swap(&mut self.blockers, &mut self.earlier);
        self.blockers.clear();
        self.surfaces.clear();
        let mut leaving = flight.velocity;
        while self.add_blockers(flight, leaving) {
            leaving = self.deflect(flight, flight.velocity).unwrap_or_else(|| {
                flight.halted = flight.halted.or(Some(flight.time));
                self.surfaces
                    .iter_mut()
                    .for_each(|surface| (surface.speed, surface.swing) = (0.0, 0.0));
                flight.turn_polygons();
                self.deflect(flight, flight.velocity).unwrap_or(Vec2::ZERO)
            });
        }
        if let Some(walk) = flight.walk_mut() {
            walk.note(&self.surfaces);
        }
        if leaving != Vec2::ZERO && self.is_nestled(flight) {
            leaving = Vec2::ZERO;
        }
        self.approach = std::mem::replace(&mut flight.velocity, leaving);
        let arrival = flight.body.core.corner();
        self.rest_flush(flight);
        if flight.around.couples().is_some() && self.may_have_crept(flight, arrival) {
            self.back_out(flight);
        }
    }

    #[inline(always)]
    fn deflect(&mut self, flight: &Flight<impl Geometry + ?Sized>, velocity: Vec2) -> Option<Vec2> {
        match flight.walk() {
            Some(walk) => walk.deflect(velocity, &mut self.surfaces),
            None => deflect(velocity, &self.surfaces),
        }
    }

    /// Whether the body has slid round one side of a hollow into the other, and the two together
    /// would have stopped it. Answered one at a time, they would pass it to and fro for ever.
    fn is_nestled(&mut self, flight: &Flight<impl Geometry + ?Sized>) -> bool {
        let is_curve = |blocker: &Blocker| matches!(blocker.feature, Feature::Curve);
        if self.blockers.is_empty() || !self.blockers.iter().chain(&self.earlier).any(is_curve) {
            return false;
        }
        let known = self.surfaces.len();
        for Blocker { obstacle, solid, .. } in &self.earlier {
            let Obstacle { motion, response, .. } = *flight.obstacle(*obstacle);
            let (depth, normal) = flight.depth(*obstacle, &flight.body, solid);
            let (radius, is_turning) = match flight.couple(*obstacle, &flight.body, solid) {
                Some((couple, _)) => (couple.sum.radius, couple.is_turning()),
                None => (flight.body.radius + solid.radius, false),
            };
            if motion == Vec2::ZERO && !is_turning && -depth <= NESTLED * radius {
                self.surfaces.push(Surface { normal, speed: 0.0, swing: 0.0, response });
            }
        }
        let is_calm = |surface: &Surface| surface.speed == 0.0 && surface.response != Bounce;
        self.surfaces.len() > known
            && self.surfaces.iter().all(is_calm)
            && self.deflect(flight, self.approach) == Some(Vec2::ZERO)
    }

    /// The solids that began a contact at the last turn. One that has been pushing the body since
    /// the turn before is not among them.
    pub fn new_blockers(&self) -> impl Iterator<Item = &Blocker> {
        let is_new = |new: &&Blocker| self.earlier.iter().all(|old| old.obstacle != new.obstacle);
        self.blockers.iter().filter(is_new)
    }

    /// Adds the touching solids that `velocity` runs into, and says whether there were any.
    ///
    /// Faces come first, and curves and corners only if they are still in the way after that.
    /// This is what hides the corners along a seam.
    fn add_blockers(&mut self, flight: &Flight<impl Geometry + ?Sized>, velocity: Vec2) -> bool {
        let known = self.blockers.len();
        let mut best_rank = u8::MAX;
        for (obstacle, solid, motion) in flight.obstacles(true) {
            let closing = velocity - motion;
            if flight.impact(obstacle, &solid, closing, 0.0) != Some(0.0)
                || self.blockers[..known].iter().any(|blocker| blocker.obstacle == obstacle)
            {
                continue;
            }
            let (feature, normal) = flight.surface(obstacle, &solid, closing);
            if feature.rank() < best_rank {
                best_rank = feature.rank();
                self.blockers.truncate(known);
            }
            if feature.rank() == best_rank {
                self.blockers.push(Blocker { obstacle, solid, feature, normal });
            }
        }
        for &Blocker { obstacle, normal, ref solid, .. } in &self.blockers[known..] {
            let Obstacle { motion, response, .. } = *flight.obstacle(obstacle);
            let speed = if flight.halted.is_some() { 0.0 } else { normal.dot(finite(motion)) };
            let mut surface = Surface { normal, speed, swing: 0.0, response };
            if let Some((couple, at)) = flight.couple(obstacle, &flight.body, solid)
                && couple.is_turning()
            {
                let closing = flight.velocity - finite(motion);
                surface.speed += couple.speed_to_stay_ahead(at, normal, closing, 1.0 - flight.time);
                surface.swing = normal.dot(couple.surface_velocity(at, normal));
            }
            if !self.surfaces.contains(&surface) {
                self.surfaces.push(surface);
            }
        }
        self.blockers.len() > known
    }

    /// Whether the body is a little way into a polygon that blocks it, or was shifted to rest flush.
    fn may_have_crept(&self, flight: &Flight<impl Geometry + ?Sized>, arrival: Vec2) -> bool {
        let shift = flight.body.core.corner() - arrival;
        shift.x.abs().max(shift.y.abs()) > CREEP
            || self.blockers.iter().any(|Blocker { obstacle, solid, .. }| {
                let couple = flight.couple(*obstacle, &flight.body, solid);
                couple.is_some_and(|(couple, at)| couple.sum.depth(at).0 > CREEP)
            })
    }

    /// Takes the body out of the polygons that it has crept into, before that adds up. The way out
    /// of one solid may lead into another that it only grazes, so all that it touches have a say.
    fn back_out(&mut self, flight: &mut Flight<impl Geometry + ?Sized>) {
        self.surfaces.clear();
        let mut has_polygon = false;
        for (obstacle, solid, _) in flight.obstacles(true) {
            let (depth, normal) = flight.depth(obstacle, &flight.body, &solid);
            if depth.abs() <= LONGEST_NUDGE {
                has_polygon |= flight.couple(obstacle, &flight.body, &solid).is_some();
                self.surfaces.push(Surface { normal, speed: depth, swing: 0.0, response: Slide });
            }
        }
        // It is as if each surface advanced by its depth, and pushed the body.
        let way = nearest_allowed(Vec2::ZERO, &self.surfaces, &|surface| Some(surface.speed));
        if let Some(way) = way.filter(|way| has_polygon && way.length() <= LONGEST_NUDGE) {
            flight.body = flight.body.moved(way);
        }
    }

    /// Takes the rounding out of the body's place, against the outermost face on each side.
    fn rest_flush(&self, flight: &mut Flight<impl Geometry + ?Sized>) {
        for (side, outward) in SIDES.iter().enumerate() {
            let mut outermost = f64::MIN;
            for Blocker { obstacle, solid, feature, .. } in &self.blockers {
                if matches!(feature, Feature::Face(s) | Feature::Corner(s) if *s == side) {
                    let flush = flight.flush(*obstacle, &flight.body, solid, side);
                    let height = outward.dot(flush.core.corner());
                    if height > outermost {
                        (outermost, flight.body) = (height, flush);
                    }
                }
            }
        }
    }
}
