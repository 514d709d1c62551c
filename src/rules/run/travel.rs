//! Everything moves. Solids plan their moves first, the rest move among them as they go, and then
//! the solids follow their plans.

use super::Play;
use super::body::{Body, Slot};
use super::edges::sides_beyond;
use super::hits::Hit;
use super::state::sort;
use crate::collide::{self, BodyId, Moved, Relation, Response, Shape, Vec2, Walker, overlap};
use crate::rules::language::Trigger;
use crate::rules::program::Solid;

/// What looking at one solid adds to a tick's work.
pub const WORK_OF_A_SOLID: usize = 4;
/// How far into a surface a sliding body feels for its tiles.
const SKIM_DEPTH: f64 = 1e-4;

impl Play<'_> {
    /// Where a body would get to if it had this shape. Nothing moves.
    pub(super) fn probe(&mut self, slot: Slot, shape: Shape, motion: Vec2) -> Moved {
        let (world, solids) = self.state.world_and_solids(self.program);
        world.probe(solids.bodies[slot].collider_at(shape), motion, |_, &other| {
            self.scratch.work += WORK_OF_A_SOLID;
            solids.response(slot, other)
        })
    }

    pub(super) fn travel(&mut self) {
        self.plan_turns();
        let mut order = std::mem::take(&mut self.scratch.order);
        order.clear();
        for &slot in &self.scratch.solid_movers {
            // Platforms go before what stands on them, and the head of a row before its tail.
            let body = self.body(slot);
            let bounds = body.shape.bounds();
            let (tier, way) = match body.down() {
                0.0 => (f64::MIN, body.motion),
                down => (
                    if down > 0.0 { -bounds.bottom() } else { bounds.y }.round(),
                    Vec2::new(body.motion.x, 0.0),
                ),
            };
            order.push((
                tier,
                -(bounds.centre() - self.state.size / 2.0).dot(way.unit().unwrap_or_default()),
                slot,
            ));
        }
        sort(&mut order);
        let mut is_any_halted = false;
        let may_be_shoved = !order.is_empty() || !self.scratch.turners.is_empty();
        for &(.., slot) in &order {
            is_any_halted |= self.plan_move(slot);
        }
        self.scratch.crossers.clear();
        for place in 0..self.scratch.movers.len() {
            let slot = self.scratch.movers[place];
            let has_plan = !order.is_empty() && self.template(slot).solid.is_some();
            is_any_halted |= !has_plan && self.make_move(slot, may_be_shoved);
            // Asking while the body is in the cache spares `find_leavers` a pass over them all.
            let body = self.body(slot);
            if has_plan || body.outside != sides_beyond(body.picture(), self.state.size) {
                self.scratch.crossers.push(slot);
            }
        }
        order.clear();
        let bodies = &mut self.state.bodies;
        self.state.world.follow_plans(|&slot, shape, share| {
            bodies[slot].shape = shape;
            order.extend((share < 1.0).then_some((share, 0.0, slot)));
        });
        self.finish_turns();
        for &(share, _, slot) in &order {
            self.fall_short(slot, self.body(slot).motion * (1.0 - share), true);
            self.body_mut(slot).motion *= share;
        }
        // Others have moved as though the halted solids went on.
        if is_any_halted {
            self.scratch.placed.extend(&self.scratch.movers);
        }
        self.scratch.order = order;
    }

    /// A body's id, and how far it means to go with the ride that its ground gives it.
    #[inline(always)]
    fn wanted_move(&mut self, slot: Slot) -> Option<(BodyId, Vec2)> {
        let Body { id, motion, ground, .. } = *self.body(slot);
        let mut ride = Vec2::ZERO;
        if let Some(ground) = ground
            && let Some(ground) = self.body(ground).id
        {
            ride = self.state.world.motion(ground);
            self.body_mut(slot).shift_route(ride);
        }
        let id = id?;
        (!self.is_overworked(slot)).then_some((id, motion + ride))
    }

    /// Moves a body that is no solid. Says whether it has halted one.
    #[inline]
    fn make_move(&mut self, slot: Slot, may_be_shoved: bool) -> bool {
        let Some((id, wanted)) =
            self.wanted_move(slot).filter(|wanted| may_be_shoved || wanted.1 != Vec2::ZERO)
        else {
            return false;
        };
        if let Some(shape) = self.state.world.move_in_the_open(id, wanted) {
            let body = self.body_mut(slot);
            (body.shape, body.motion) = (shape, wanted);
            return false;
        }
        let (world, solids) = self.state.world_and_solids(self.program);
        let moved = world.move_during(id, wanted, 0.0..1.0, |_, &other| {
            self.scratch.work += WORK_OF_A_SOLID;
            solids.response(slot, other)
        });
        self.absorb(slot, wanted, &moved);
        self.body_mut(slot).shape = moved.shape;
        moved.halted.is_some()
    }

    /// Plans a solid's move. Says whether it has halted another.
    fn plan_move(&mut self, slot: Slot) -> bool {
        let Some((id, wanted)) = self.wanted_move(slot) else { return false };
        let (world, solids) = self.state.world_and_solids(self.program);
        let body = &solids.bodies[slot];
        // A lift is not held down by its load.
        let is_load = |other: Slot| {
            let (load, lift) = (&solids.bodies[other], body.shape.bounds());
            let is_above = if load.down() > 0.0 {
                load.shape.bounds().bottom() <= lift.y
            } else {
                load.shape.bounds().y >= lift.bottom()
            };
            load.down() != 0.0
                && body.down() != load.down()
                && solids.blocks(other, slot)
                && (load.ground == Some(slot) || wanted.y * load.down() < 0.0 && is_above)
        };
        let moved = world.plan(id, wanted, |_, &other| {
            self.scratch.work += WORK_OF_A_SOLID;
            solids.response(slot, other).filter(|_| !is_load(other))
        });
        self.absorb(slot, wanted, &moved);
        moved.halted.is_some()
    }

    fn absorb(&mut self, slot: Slot, wanted: Vec2, moved: &Moved) {
        match moved.hits.is_empty() && !moved.has_footing {
            true => self.body_mut(slot).motion = wanted,
            false => self.absorb_hits(slot, wanted, moved),
        }
    }

    /// Takes in what a move met: the body's motion and velocity, and the hits.
    fn absorb_hits(&mut self, slot: Slot, wanted: Vec2, moved: &Moved) {
        let body = self.body_mut(slot);
        body.motion = moved.shape.centre() - body.shape.centre();
        let shortfall = wanted - body.motion;
        let is_held_up = shortfall.dot(body.own_velocity) > 1e-6 * body.own_velocity.length();
        self.fall_short(slot, shortfall, is_held_up);
        // A step that ends beside a solid has not run into it. The next one may, if it is asked for.
        let (body, template) = (self.body(slot), self.template(slot));
        let has_arrived = !is_held_up
            && body.route.left == Vec2::ZERO
            && (template.is_steered() || !template.is_driven);
        let step = if has_arrived { body.route.step } else { Vec2::ZERO };
        let walker = self.walker(slot);
        let as_felt = |hit: &collide::Hit| as_felt(*hit, walker);
        for hit in moved.hits.iter().map(as_felt).filter(|hit| hit.normal.dot(step) >= 0.0) {
            let other = self.state.world[hit.other];
            let bounced = hit.relation == Relation::Touching && self.collide(slot, other, &hit);
            if self.begins_contact(slot, other, bounced && hit.time > 0.0) {
                let solid = self.body(other);
                let centres =
                    Some([hit.shape.centre(), solid.shape.centre() + solid.motion * hit.time]);
                self.state.hits.push(Hit {
                    time: hit.time,
                    bodies: [slot, other],
                    normal: hit.normal,
                    centres,
                });
            }
            if !bounced {
                self.keep_pressing(slot, other);
            }
        }
        // Sliding off one side of a wedge only leads into the other, whichever was met first.
        let (body, end) = (self.body(slot), moved.hits.last().map(|hit| hit.time));
        let is_into = |hit: collide::Hit| {
            let other = self.state.world[hit.other];
            let surface = self.velocity_of_turn(other, hit.point);
            (body.velocity - body.stopped - surface).dot(hit.normal) < -1e-9
                && !self.gives_way(other, slot, hit.normal)
        };
        let sides = moved
            .hits
            .iter()
            .filter(|hit| Some(hit.time) == end && hit.relation == Relation::Touching);
        let is_wedged = moved.hits.iter().all(|hit| hit.response == Response::Slide)
            && sides.map(as_felt).any(is_into);
        let body = self.body_mut(slot);
        if is_wedged {
            body.stopped = body.velocity;
        }
        // Two steep slopes can hold a walker up between them.
        if walker.is_some()
            && wanted.y * body.down() > 0.0
            && moved.velocity.y == 0.0
            && body.velocity.y * body.down() > 0.0
        {
            body.stopped.y = body.velocity.y;
        }
        self.skim(slot, moved);
    }

    /// Follows a move that came out `shortfall` less than was meant. If the body's own going was
    /// held up, a step goes back to the cell it came from.
    fn fall_short(&mut self, slot: Slot, shortfall: Vec2, is_held_up: bool) {
        let body = self.body_mut(slot);
        body.route.was_blocked |= is_held_up;
        if let Some(way) =
            body.route.step.unit().filter(|_| is_held_up && body.own_velocity != Vec2::ZERO)
        {
            let lost = way * shortfall.dot(way).max(0.0).min(body.own_velocity.length() * body.dt);
            let has_grid = body.is_stepper() && body.route.leg_index.is_none();
            let route = &mut body.route;
            let is_trapped = has_grid && std::mem::replace(&mut route.is_backward, true);
            (route.left, route.step) = (route.left + (lost - route.step), -route.step);
            // One that never left doesn't arrive. One that is blocked both ways looks for its grid.
            match route.left.length() < 1e-6 || is_trapped {
                true => (route.left, route.step) = (Vec2::ZERO, Vec2::ZERO),
                false => body.look_along(-way),
            }
        }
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
            let (world, solids) = self.state.world_and_solids(self.program);
            let skimmed = world.probe(
                solids.bodies[slot].collider_at(hit.shape.moved(hit.normal * -SKIM_DEPTH)),
                leg,
                |_, &other| {
                    let is_firm =
                        |&response: &Response| response != Response::OneWay || hit.normal.y < 0.0;
                    solids.response(slot, other).filter(is_firm).map(|_| Response::Cross)
                },
            );
            self.scratch.work += skimmed.hits.len() * WORK_OF_A_SOLID;
            for tile in skimmed.hits.iter().filter(|tile| tile.relation == Relation::Overlapping) {
                let other = self.state.world[tile.other];
                let solid = self.body(other).shape;
                // The body may be passing through a one-way platform, well above its own feet.
                let is_underfoot =
                    overlap(self.body(slot).collider_at(tile.shape), self.body(other).collider())
                        .depth
                        <= 2.0 * SKIM_DEPTH
                        && (self.template(other).solid != Some(Solid::Top)
                            || solid.bounds().y >= bounds.bottom() - SKIM_DEPTH);
                if is_underfoot && self.begins_contact(slot, other, false) {
                    let time = hit.time + (until - hit.time) * tile.time;
                    let centres = Some([hit.shape.centre() + leg * tile.time, solid.centre()]);
                    self.state.hits.push(Hit {
                        time,
                        bodies: [slot, other],
                        normal: hit.normal,
                        centres,
                    });
                }
            }
        }
    }

    /// What waited for the rules about hits: lost velocity, the ends of steps, and leaving the world.
    pub(super) fn finish_moves(&mut self) {
        for place in 0..self.scratch.movers.len() {
            let slot = self.scratch.movers[place];
            let body = &mut self.state.bodies[slot];
            if !body.is_alive() {
                continue;
            }
            body.velocity -= std::mem::take(&mut body.stopped);
            body.impulse = Vec2::ZERO;
            if !self.program.templates[body.template].is_driven {
                body.look_along(body.velocity);
            }
            if body.route.step != Vec2::ZERO && body.route.left == Vec2::ZERO {
                (body.route.step, body.route.step_speed) = (Vec2::ZERO, 0.0);
                self.scratch.later.extend((!body.was_teleported).then_some((Trigger::Steps, slot)));
            }
            if body.outside != 0 {
                self.leave(slot);
            }
        }
        for kind in self.program.index.removed_outside.iter() {
            for rank in (0..self.state.members[kind].len()).rev() {
                let slot = self.state.members[kind][rank];
                let (body, _) = self.state.bodies.glance(slot);
                if !body.is_mobile && body.outside != 0 {
                    self.leave(slot);
                }
            }
        }
        for place in 0..self.scratch.later.len() {
            let (event, slot) = self.scratch.later[place];
            if self.body(slot).is_alive() {
                self.notify(event, slot);
            }
        }
        self.scratch.later.clear();
    }
}

/// To a walker a gentle slope is a level floor, and a steep one is an upright wall.
fn as_felt(mut hit: collide::Hit, walker: Option<Walker>) -> collide::Hit {
    match walker.filter(|_| hit.response != Response::Bounce) {
        Some(walker) if walker.is_floor(hit.normal) => {
            hit.normal = Vec2::new(0.0, hit.normal.y.signum())
        }
        Some(walker) if walker.is_steep(hit.normal) => {
            hit.normal = Vec2::new(hit.normal.x.signum(), 0.0)
        }
        _ => {}
    }
    hit
}
