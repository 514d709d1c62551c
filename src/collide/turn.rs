//! What happens at the instant when a body meets solids.

use super::deflect::{Surface, deflect};
use super::flight::Flight;
use super::pair::{Feature, Pair, Rounded, SIDES, finite};
use super::tolerance::NESTLED;
use super::{Obstacle, Response::Bounce, Vec2};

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
    pub fn take(&mut self, flight: &mut Flight) {
        std::mem::swap(&mut self.blockers, &mut self.earlier);
        self.blockers.clear();
        self.surfaces.clear();
        let mut leaving = flight.velocity;
        while self.add_blockers(flight, leaving) {
            leaving = deflect(flight.velocity, &self.surfaces).unwrap_or_else(|| {
                flight.halted = flight.halted.or(Some(flight.time));
                self.surfaces.iter_mut().for_each(|surface| surface.speed = 0.0);
                deflect(flight.velocity, &self.surfaces).unwrap_or(Vec2::ZERO)
            });
        }
        if leaving != Vec2::ZERO && self.is_nestled(flight) {
            leaving = Vec2::ZERO;
        }
        self.approach = std::mem::replace(&mut flight.velocity, leaving);
        self.rest_flush(&mut flight.body);
    }

    /// Whether the body has slid round one side of a hollow into the other, and the two together
    /// would have stopped it. Answered one at a time, they would pass it to and fro for ever.
    fn is_nestled(&mut self, flight: &Flight) -> bool {
        let is_curve = |blocker: &Blocker| matches!(blocker.feature, Feature::Curve);
        if self.blockers.is_empty() || !self.blockers.iter().chain(&self.earlier).any(is_curve) {
            return false;
        }
        let known = self.surfaces.len();
        for Blocker { obstacle, solid, .. } in &self.earlier {
            let Obstacle { motion, response, .. } = *flight.obstacle(*obstacle);
            let pair = Pair::new(&flight.body, solid);
            let (depth, normal) = pair.depth();
            if motion == Vec2::ZERO && -depth <= NESTLED * pair.radius {
                self.surfaces.push(Surface { normal, speed: 0.0, response });
            }
        }
        let is_calm = |surface: &Surface| surface.speed == 0.0 && surface.response != Bounce;
        self.surfaces.len() > known
            && self.surfaces.iter().all(is_calm)
            && deflect(self.approach, &self.surfaces) == Some(Vec2::ZERO)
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
    fn add_blockers(&mut self, flight: &Flight, velocity: Vec2) -> bool {
        let known = self.blockers.len();
        let mut best_rank = u8::MAX;
        for (obstacle, solid, motion) in flight.obstacles(true) {
            let closing = velocity - motion;
            if flight.obstacle(obstacle).response.impact(&flight.body, &solid, closing) != Some(0.0)
                || self.blockers[..known].iter().any(|blocker| blocker.obstacle == obstacle)
            {
                continue;
            }
            let (feature, normal) = Pair::new(&flight.body, &solid).surface(closing);
            if feature.rank() < best_rank {
                best_rank = feature.rank();
                self.blockers.truncate(known);
            }
            if feature.rank() == best_rank {
                self.blockers.push(Blocker { obstacle, solid, feature, normal });
            }
        }
        for &Blocker { obstacle, normal, .. } in &self.blockers[known..] {
            let Obstacle { motion, response, .. } = *flight.obstacle(obstacle);
            let speed = if flight.halted.is_some() { 0.0 } else { normal.dot(finite(motion)) };
            let surface = Surface { normal, speed, response };
            if !self.surfaces.contains(&surface) {
                self.surfaces.push(surface);
            }
        }
        self.blockers.len() > known
    }

    /// Takes the rounding out of the body's place, against the outermost face on each side.
    fn rest_flush(&self, body: &mut Rounded) {
        for (side, outward) in SIDES.iter().enumerate() {
            let mut outermost = f64::MIN;
            for Blocker { solid, feature, .. } in &self.blockers {
                if matches!(feature, Feature::Face(s) | Feature::Corner(s) if *s == side) {
                    let flush = body.beside(solid, side, body.radius + solid.radius);
                    let height = outward.dot(flush.core.corner());
                    if height > outermost {
                        (outermost, *body) = (height, flush);
                    }
                }
            }
        }
    }
}
