//! Everything moves. Solids decide first how far they can go, the rest move among them as they go,
//! and then the solids are moved.

use super::body::{Body, Slot, response};
use super::hits::Hit;
use super::places::side_toward;
use super::{Play, sort};
use crate::collide::{self, Moved, Relation, Response, Shape, Vec2, overlap};
use crate::rules::script::{OUTWARD, Solid};

/// What looking at one solid adds to a tick's work.
pub const WORK_OF_A_SOLID: usize = 4;
/// A paddle's end sends a ball off at 60° from straight.
const WIDEST_AIM: f64 = 1.732;

/// How far into a surface a sliding body feels for its tiles.
const SKIM_DEPTH: f64 = 1e-4;

/// The moves that solids have decided on.
#[derive(Default)]
pub struct SolidMoves {
    moves: Vec<SolidMove>,
    /// When each turns, and where its centre is then.
    turns: Vec<(f64, Vec2)>,
    /// The solids that would have crushed a body, and when they must stop.
    halts: Vec<(Slot, f64)>,
}

struct SolidMove {
    slot: Slot,
    turns: std::ops::Range<usize>,
    end: Shape,
}

impl Play {
    /// Where a body would get to, with each response changed by `adapt`. Nothing moves.
    pub(super) fn probe(
        &mut self,
        slot: Slot,
        motion: Vec2,
        adapt: impl Fn(Response) -> Option<Response>,
    ) -> Moved {
        let (bodies, size, work) = (&self.bodies, self.size, &mut self.work);
        self.world.probe(bodies[slot].shape, motion, |_, &other| {
            *work += WORK_OF_A_SOLID;
            adapt(response(bodies, size, slot, other)?)
        })
    }

    pub(super) fn travel(&mut self) {
        let mut order = std::mem::take(&mut self.order);
        order.clear();
        for &slot in &self.movers {
            let body = &self.bodies[slot];
            if body.design.solid.is_some() {
                // Platforms go before what stands on them, and the head of a row before its tail.
                let bounds = body.shape.bounds();
                let (tier, way) = match body.gravity > 0.0 {
                    true => (-bounds.bottom().round(), Vec2::new(body.motion.x, 0.0)),
                    false => (f64::MIN, body.motion),
                };
                order.push((tier, -bounds.centre().dot(way.unit().unwrap_or_default()), slot));
            }
        }
        sort(&mut order);
        for &(.., slot) in &order {
            if !self.is_overworked(slot) {
                self.decide_solid(slot);
            }
        }
        self.order = order;
        for place in 0..self.movers.len() {
            let slot = self.movers[place];
            if self.bodies[slot].design.solid.is_none() && !self.is_overworked(slot) {
                self.move_among_solids(slot);
            }
        }
        self.move_solids();
    }

    /// What a body means to do, with the ride that its ground gives it.
    fn wanted_motion(&self, slot: Slot) -> Vec2 {
        let body = &self.bodies[slot];
        let ground =
            body.ground.map(|ground| &self.bodies[ground]).filter(|ground| ground.is_mobile);
        body.motion + ground.map_or(Vec2::ZERO, |ground| ground.motion)
    }

    fn decide_solid(&mut self, slot: Slot) {
        let wanted = self.wanted_motion(slot);
        let (bodies, size, work) = (&self.bodies, self.size, &mut self.work);
        let body = &bodies[slot];
        let moved = self.world.probe(body.shape, wanted, |_, &other| {
            *work += WORK_OF_A_SOLID;
            // A lift is not held down by its load.
            let load = &bodies[other];
            let is_load = body.gravity <= 0.0
                && load.gravity > 0.0
                && load.is_blocked_by(body, size)
                && (load.ground == Some(slot)
                    || wanted.y < 0.0 && load.shape.bounds().bottom() <= body.shape.bounds().y);
            response(bodies, size, slot, other).filter(|_| !is_load)
        });
        let (id, start) = (body.id, body.shape);
        self.absorb(slot, wanted, &moved);
        if moved.shape != start || moved.hits.iter().any(|hit| hit.time > 0.0) {
            let SolidMoves { moves, turns, .. } = &mut self.solid_moves;
            let first = turns.len();
            turns.extend(moved.hits.iter().map(|hit| (hit.time, hit.shape.centre())));
            turns.push((1.0, moved.shape.centre()));
            moves.push(SolidMove { slot, turns: first..turns.len(), end: moved.shape });
            id.inspect(|&id| self.world.set_motion(id, self.bodies[slot].motion));
        }
    }

    fn move_among_solids(&mut self, slot: Slot) {
        let wanted = self.wanted_motion(slot);
        let Some(id) = self.bodies[slot].id else { return };
        if wanted == Vec2::ZERO && self.solid_moves.moves.is_empty() {
            return;
        }
        let (bodies, size, work) = (&self.bodies, self.size, &mut self.work);
        let moved = self.world.move_by(id, wanted, |_, &other| {
            *work += WORK_OF_A_SOLID;
            response(bodies, size, slot, other)
        });
        self.absorb(slot, wanted, &moved);
        self.bodies[slot].shape = moved.shape;
    }

    fn move_solids(&mut self) {
        let SolidMoves { moves, turns, halts } = &mut self.solid_moves;
        for &(slot, time) in halts.iter() {
            let course = &mut self.bodies[slot].course;
            course.halted = Some(course.halted.map_or(time, |earlier| earlier.min(time)));
        }
        for SolidMove { slot, turns: own_turns, end } in moves.drain(..) {
            let body = &mut self.bodies[slot];
            let Some(id) = body.id else { continue };
            if let Some(time) = body.course.halted.take().filter(|_| own_turns.len() == 1) {
                self.world.move_during(id, body.motion * time, 0.0..time, |_, _| None);
                body.fall_short(body.motion * (1.0 - time));
                body.motion *= time;
                body.shape = body.shape.moved(body.motion);
            } else {
                let (mut then, mut there) = (0.0, body.shape.centre());
                for &(now, here) in &turns[own_turns] {
                    self.world.move_during(id, here - there, then..now, |_, _| None);
                    (then, there) = (now, here);
                }
                body.shape = end;
            }
            if self.world.shape(id) != Some(body.shape) {
                self.world.place(id, body.shape);
            }
        }
        turns.clear();
        // Others have moved as though the halted solids went on.
        if !halts.is_empty() {
            halts.drain(..).for_each(|(slot, _)| self.bodies[slot].course.halted = None);
            self.placed.extend(&self.movers);
        }
    }

    /// Takes in what a move met: the body's motion and velocity, and the hits.
    #[inline]
    fn absorb(&mut self, slot: Slot, wanted: Vec2, moved: &Moved) {
        match moved.hits.is_empty() {
            true => self.bodies[slot].motion = wanted,
            false => self.absorb_hits(slot, wanted, moved),
        }
    }

    fn absorb_hits(&mut self, slot: Slot, wanted: Vec2, moved: &Moved) {
        let body = &mut self.bodies[slot];
        let start = body.shape.centre();
        body.motion = moved.shape.centre() - start;
        let shortfall = wanted - body.motion;
        if shortfall.dot(body.own_velocity) > 1e-6 * body.own_velocity.length() {
            body.fall_short(shortfall);
        }
        for hit in moved.hits.iter() {
            let Some(&other) = self.world.get(hit.other) else { continue };
            if let Some(time) = moved.halted.filter(|_| self.bodies[other].motion != Vec2::ZERO) {
                self.solid_moves.halts.push((other, time));
            }
            let bounced = hit.relation == Relation::Touching && self.rebound(slot, other, hit);
            if self.begins_contact(slot, other, bounced && hit.time > 0.0) {
                let solid = &self.bodies[other];
                let centres = [hit.shape.centre(), solid.shape.centre() + solid.motion * hit.time];
                let (time, normal) = (hit.time, hit.normal);
                self.hits.push(Hit { time, bodies: [slot, other], normal, centres: Some(centres) });
            }
            if !bounced {
                self.keep_pressing(slot, other);
            }
        }
        self.skim(slot, moved);
    }

    /// Finds the solids that a body slid over from end to end within this tick, such as one tile of
    /// a floor. No move runs into those.
    fn skim(&mut self, slot: Slot, moved: &Moved) {
        for hit in moved.hits.iter().filter(|hit| hit.response != Response::Bounce) {
            let next = moved.hits.iter().find(|next| next.time > hit.time);
            let (until, end) = next.map_or((1.0, moved.shape), |next| (next.time, next.shape));
            let (leg, bounds) = (end.centre() - hit.shape.centre(), hit.shape.bounds());
            if leg.length() <= bounds.w.min(bounds.h) || leg.dot(hit.normal).abs() > SKIM_DEPTH {
                continue;
            }
            let (bodies, size) = (&self.bodies, self.size);
            let sunk = hit.shape.moved(hit.normal * -SKIM_DEPTH);
            let skimmed = self.world.probe(sunk, leg, |_, &other| {
                let is_firm =
                    |&response: &Response| response != Response::OneWay || hit.normal.y < 0.0;
                response(bodies, size, slot, other).filter(is_firm).map(|_| Response::Cross)
            });
            self.work += skimmed.hits.len() * WORK_OF_A_SOLID;
            for tile in skimmed.hits.iter().filter(|tile| tile.relation == Relation::Overlapping) {
                // The body may be passing through a one-way platform, well above its own feet.
                let is_underfoot = |other: &Body| {
                    overlap(tile.shape, other.shape).depth <= 2.0 * SKIM_DEPTH
                        && (other.design.solid != Some(Solid::Top)
                            || other.shape.bounds().y >= bounds.bottom() - SKIM_DEPTH)
                };
                if let Some(&other) = self.world.get(tile.other)
                    && is_underfoot(&self.bodies[other])
                    && self.begins_contact(slot, other, false)
                {
                    let time = hit.time + (until - hit.time) * tile.time;
                    let centres =
                        [hit.shape.centre() + leg * tile.time, self.bodies[other].shape.centre()];
                    self.hits.push(Hit {
                        time,
                        bodies: [slot, other],
                        normal: hit.normal,
                        centres: Some(centres),
                    });
                }
            }
        }
    }

    /// Turns or stops a body's velocity at a solid, and says whether it bounced.
    fn rebound(&mut self, slot: Slot, other: Slot, hit: &collide::Hit) -> bool {
        let (body, solid) = (&self.bodies[slot], &self.bodies[other]);
        let normal = hit.normal;
        let is_floor = normal.y < -0.5 && body.gravity > 0.0;
        let Some(share) = body.bounce_off(solid).filter(|_| !(is_floor && body.is_resting()))
        else {
            let body = &mut self.bodies[slot];
            body.stopped += normal * (body.velocity - body.stopped).dot(normal).min(0.0);
            body.course.was_blocked |= !is_floor && body.facing.dot(normal) < -0.5;
            return false;
        };
        // What gravity added after the hit is no part of the bounce.
        let later = Vec2::new(0.0, body.gravity * body.dt * (1.0 - hit.time));
        let coming = body.velocity - later;
        let into = coming.dot(normal).min(0.0);
        let aimed =
            (solid.design.solid == Some(Solid::Paddle) && into < 0.0).then(|| aim(solid, hit));
        let leaving = match aimed.flatten() {
            Some(way) => way * (coming.length() * share),
            None => coming - normal * (into * (1.0 + share)),
        };
        let body = &mut self.bodies[slot];
        body.velocity = leaving + later;
        body.look_along(leaving);
        true
    }
}

/// The way that a paddle sends what meets its long side: the nearer its end, the wider.
fn aim(paddle: &Body, hit: &collide::Hit) -> Option<Vec2> {
    let (bounds, ball) =
        (paddle.shape.bounds().moved(paddle.motion * hit.time), hit.shape.bounds());
    let across = match bounds.w.total_cmp(&bounds.h) {
        std::cmp::Ordering::Greater => Vec2::new(0.0, hit.normal.y),
        std::cmp::Ordering::Less => Vec2::new(hit.normal.x, 0.0),
        std::cmp::Ordering::Equal => hit.normal,
    };
    let face = OUTWARD[side_toward(across)];
    let along = Vec2::new(face.y.abs(), face.x.abs());
    let reach = (bounds.size() + ball.size()).dot(along) / 2.0;
    let offset = (ball.centre() - bounds.centre()).dot(along) / reach;
    (face + along * (offset * WIDEST_AIM)).unit().filter(|_| across != Vec2::ZERO)
}

impl Body {
    /// Follows a move that was cut short by `shortfall`. A step goes back to the cell it came from.
    fn fall_short(&mut self, shortfall: Vec2) {
        let course = &mut self.course;
        course.was_blocked = true;
        if let Some(way) = course.step.unit().filter(|_| self.own_velocity != Vec2::ZERO) {
            let lost = shortfall.dot(way).max(0.0).min(self.own_velocity.length() * self.dt);
            course.left += way * lost - course.step;
            course.step = -course.step;
            // It never left, so it doesn't arrive.
            if course.left.length() < 1e-6 {
                (course.left, course.step) = (Vec2::ZERO, Vec2::ZERO);
            }
        }
    }
}
