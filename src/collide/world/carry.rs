//! A platform's move, with what rides on it and what is in its way.

use super::bodies::{Bodies, BodyId, IDS, Rule};
use super::list::List;
use super::moves::Moves;
use super::queries::DOWN;
use crate::collide::{Response, Shape, TOUCH, Vec2};

/// The answer of [`World::carry`](super::World::carry).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Carried {
    /// How far the platform went: all the way, unless it would have crushed a body.
    pub motion: Vec2,
    /// The bodies that rode on it or were shoved by it.
    pub bodies: List<BodyId>,
    /// The body that it stopped short for.
    pub crushed: Option<BodyId>,
}

/// Working space.
#[derive(Clone, Debug, Default)]
pub struct Cargo {
    parts: Vec<BodyId>,
    loads: Vec<Load>,
}

/// A body that the platform may move.
#[derive(Clone, Copy, Debug)]
struct Load {
    id: BodyId,
    start: Shape,
    rides: bool,
}

impl Cargo {
    pub fn carry(
        &mut self,
        moves: &mut Moves,
        bodies: &mut Bodies,
        parts: &[BodyId],
        motion: Vec2,
        rule: &mut Rule,
    ) -> Carried {
        self.parts.clear();
        for &part in parts {
            if bodies.get(part).is_some() && !self.parts.contains(&part) {
                self.parts.push(part);
            }
        }
        self.load(bodies, motion, rule);
        // A load has no velocity of its own to lose or to mirror.
        let rule = &mut |mover, other| match rule(mover, other)? {
            Response::Cross => None,
            Response::OneWay => Some(Response::OneWay),
            _ => Some(Response::Slide),
        };
        let mut carried = Carried { motion, bodies: List::new(&IDS), crushed: None };
        while let Some((body, share)) = self.rehearse(moves, bodies, carried.motion, rule) {
            carried.motion *= if carried.crushed.is_none() { share } else { 0.0 };
            carried.crushed = carried.crushed.or(Some(body));
        }
        self.announce(bodies, carried.motion);
        for load in &self.loads {
            let moved = moves.probe(bodies, load.id, load.start, load.own(carried.motion), rule);
            if load.rides || moved.shape != load.start {
                moves.commit(bodies, load.id, &moved, &(0.0..1.0));
                carried.bodies.push(load.id);
            }
        }
        for &id in &self.parts {
            let part = bodies.slots[id.index()];
            if let Some(paths) = &mut bodies.paths {
                paths.add(&part, 0.0..1.0, carried.motion);
            }
            bodies.put(id, part.shape.moved(carried.motion), Vec2::ZERO);
        }
        carried
    }

    /// Finds the loads, and puts those in front first, so that each makes room for the next.
    fn load(&mut self, bodies: &Bodies, motion: Vec2, rule: &mut Rule) {
        let Self { parts, loads } = self;
        loads.clear();
        let mut bases = List::new(&IDS);
        parts.iter().for_each(|&part| bases.push(part));
        let mut next = 0;
        while let Some(&base) = bases.get(next) {
            let is_part = next < parts.len();
            let (area, way) =
                (bodies.slots[base.index()].bounds(), if is_part { motion } else { Vec2::ZERO });
            next += 1;
            bodies.search(area, way, true, &mut |body| {
                if bases.contains(&body.id) || bodies.slots[base.index()].ghost.is_some() {
                    return;
                }
                let Some(response) = rule(body.id, base).filter(|&r| r != Response::Cross) else {
                    return;
                };
                let rides = response != Response::Bounce
                    && bodies.support(body.id, DOWN, rule) == Some(base);
                if rides {
                    bases.push(body.id);
                }
                match loads.iter_mut().find(|load| load.id == body.id) {
                    Some(load) => load.rides |= rides,
                    None if rides || is_part => {
                        loads.push(Load { id: body.id, start: body.shape, rides })
                    }
                    None => {}
                }
            });
        }
        let lead = |load: &Load| {
            let bounds = load.start.bounds();
            (bounds.bottom() * motion.y, bounds.centre().x * motion.x, load.id)
        };
        for sorted in 1..loads.len() {
            let at = loads[..sorted].partition_point(|load| lead(load) > lead(&loads[sorted]));
            loads[at..=sorted].rotate_right(1);
        }
    }

    fn announce(&self, bodies: &mut Bodies, motion: Vec2) {
        for &part in &self.parts {
            bodies.put(part, bodies.slots[part.index()].shape, motion);
        }
    }

    /// Tries the whole move and takes it back. Returns the first body to be crushed, and when.
    fn rehearse(
        &self,
        moves: &mut Moves,
        bodies: &mut Bodies,
        motion: Vec2,
        rule: &mut Rule,
    ) -> Option<(BodyId, f64)> {
        if motion == Vec2::ZERO || self.loads.is_empty() {
            return None;
        }
        self.announce(bodies, motion);
        let mut crush: Option<(BodyId, f64)> = None;
        for load in &self.loads {
            let moved = moves.probe(bodies, load.id, load.start, load.own(motion), rule);
            bodies.put(load.id, moved.shape, Vec2::ZERO);
            // To end flush on both sides is not to be crushed.
            if let Some(time) = moved.halted
                && (1.0 - time) * motion.length() > TOUCH / 2.0
                && crush.is_none_or(|(_, first)| time < first)
            {
                crush = Some((load.id, time));
            }
        }
        for load in &self.loads {
            bodies.put(load.id, load.start, Vec2::ZERO);
        }
        crush
    }
}

impl Load {
    /// The motion that it makes by itself, before anything shoves it.
    fn own(&self, platform: Vec2) -> Vec2 {
        if self.rides { platform } else { Vec2::ZERO }
    }
}
