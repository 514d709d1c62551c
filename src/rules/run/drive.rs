//! How far each body means to go in this tick: steered, by itself, falling, carried or pushed.

use super::Play;
use super::body::{Body, Slot, TICK, response};
use super::places::side_toward;
use super::rules::Scope;
use crate::collide::{Rect, Response, Vec2};
use crate::rules::script::{Anchor, EDGES, Gait, Leg, Move, Notice, OUTWARD};
use crate::scene::Tick;

/// A wanderer keeps to one way for between so many seconds.
const WANDER_SECONDS: (f64, f64) = (0.5, 1.5);
/// No velocity grows past this, however long a body falls.
const MOST_SPEED: f64 = 1e7;
/// A push passes through a row of at most so many.
pub const LONGEST_PUSH: usize = 32;

pub fn masked(way: Vec2, axes: Vec2) -> Vec2 {
    Vec2::new(way.x * axes.x, way.y * axes.y)
}

impl Play {
    /// Sets each body's `motion` to what it would be if nothing were in its way.
    pub(super) fn drive(&mut self, tick: &Tick) {
        self.movers.clear();
        let dt = TICK * tick.speed * self.tempo;
        let mut is_plain = true;
        for slot in EDGES..self.bodies.len() {
            let body = &mut self.bodies[slot];
            body.has_jumped = false;
            if !body.is_mobile || !body.is_alive() {
                continue;
            }
            body.dt = dt * self.tempos[body.kind];
            self.movers.push(slot);
            let mut driven = Vec2::ZERO;
            if body.gravity != 0.0 || body.design.is_driven() {
                driven = self.drive_one(slot, tick);
            }
            let body = &mut self.bodies[slot];
            body.coast(driven);
            is_plain &= body.course.left == Vec2::ZERO && body.design.pushes.is_empty();
        }
        if !is_plain || !self.index.carried.is_empty() {
            self.add_other_motions();
        }
    }

    /// Returns 1 on each axis whose velocity it has set.
    fn drive_one(&mut self, slot: Slot, tick: &Tick) -> Vec2 {
        let design = self.bodies[slot].design.clone();
        self.find_ground(slot);
        let body = &mut self.bodies[slot];
        if body.ground.is_some()
            && body.jump > 0.0
            && design.jump_buttons.iter().any(|&button| self.controls.is_pressed(button))
        {
            (body.velocity.y, body.ground) = (-body.jump, None);
            self.later.push((Notice::Jumps, slot));
        }
        if !design.path.is_empty() {
            self.follow_path(slot, &design.path);
            return Vec2::ZERO;
        }
        if self.is_overworked(slot) || !design.is_driven() {
            return Vec2::ZERO;
        }
        let own = design.moves.iter().find_map(|own| Some((own, self.aim_of(slot, own)?)));
        if self.bodies[slot].course.step_size > 0.0 {
            self.choose_step(slot, own, tick);
            return Vec2::ZERO;
        }
        let body = &self.bodies[slot];
        let wish = if design.is_steered() { self.controls.wish(body, tick) } else { Vec2::ZERO };
        // What falls walks. The reader may still fly it, for as long as they press.
        let walking = Vec2::new(1.0, f64::from(body.gravity == 0.0));
        let mut axes = masked(
            design.steer,
            Vec2::new(1.0, walking.y.max(f64::from(wish.y != 0.0 && body.jump == 0.0))),
        );
        let mut heading = masked(wish, axes);
        if let Some(last) = design.moves.last() {
            let own_axes = masked(own.map_or(last, |own| own.0).axes, walking);
            if matches!(own, Some((Move { gait: Gait::Forward, .. }, _))) {
                self.bodies[slot].look_along(heading);
                (heading, axes) = (Vec2::ZERO, Vec2::ZERO);
            }
            if let Some((own, aim)) =
                own.filter(|_| heading.dot(heading) == 0.0 || own_axes.dot(axes) == 0.0)
            {
                heading += self.heading_of(slot, own, aim, own_axes);
            }
            axes = Vec2::new(axes.x.max(own_axes.x), axes.y.max(own_axes.y));
        }
        let body = &mut self.bodies[slot];
        // With drag it gathers speed as gradually as it loses it.
        let share = if body.drag > 0.0 { (body.drag * body.dt).min(1.0) } else { 1.0 };
        body.velocity += masked(heading * body.speed - body.velocity, axes) * share;
        body.look_along(heading);
        body.course.was_blocked = false;
        axes
    }

    fn find_ground(&mut self, slot: Slot) {
        let body = &self.bodies[slot];
        let rule = |_: &Slot, &other: &Slot| response(&self.bodies, self.size, slot, other);
        let ground =
            body.id.filter(|_| body.gravity > 0.0).and_then(|id| self.world.ground(id, rule));
        self.bodies[slot].ground = ground.and_then(|id| self.world.get(id)).copied();
    }

    /// From a body to what it chases or flees. `None` if the move doesn't apply now.
    fn aim_of(&mut self, slot: Slot, own: &Move) -> Option<Vec2> {
        let (Gait::Chase(target) | Gait::Flee(target)) = &own.gait else { return Some(Vec2::ZERO) };
        let scope = Scope::default();
        let aim = self.locate(target, slot, &scope)? - self.bodies[slot].centre();
        match &own.within {
            Some(range) if aim.length() > self.draw(range, false, &scope)? => None,
            _ => Some(aim),
        }
    }

    /// The way that a body goes by itself, as a share of its speed.
    fn heading_of(&mut self, slot: Slot, own: &Move, aim: Vec2, axes: Vec2) -> Vec2 {
        let body = &self.bodies[slot];
        let first_axis = Vec2::new(axes.x, axes.y * (1.0 - axes.x));
        let onward = masked(body.facing, axes).unit().unwrap_or(first_axis);
        let aim = masked(aim, axes);
        match own.gait {
            Gait::Forward => onward,
            Gait::Flee(_) => (-aim).unit().unwrap_or(onward),
            Gait::Chase(_) => aim / aim.length().max(body.speed * body.dt).max(f64::MIN_POSITIVE),
            Gait::Patrol => {
                let turns = body.course.was_blocked || self.is_at_ledge(slot, onward.x);
                let body = &mut self.bodies[slot];
                body.facing = if turns { -onward } else { onward };
                body.facing
            }
            Gait::Wander => {
                let wait = body.course.wait - body.dt;
                let body = &mut self.bodies[slot];
                body.course.wait = wait;
                if wait <= 0.0 || body.course.was_blocked {
                    body.course.wait = self.random.between(WANDER_SECONDS.0, WANDER_SECONDS.1);
                    let mut ways = OUTWARD.into_iter().filter(|&way| {
                        way.dot(axes) != 0.0 && !(body.course.was_blocked && way == onward)
                    });
                    let choice = self.random.below(ways.clone().count());
                    body.facing = ways.nth(choice).unwrap_or(onward);
                    return body.facing;
                }
                onward
            }
        }
    }

    /// Whether a body stands on something, and has nothing under its leading foot.
    pub(super) fn is_at_ledge(&self, slot: Slot, way: f64) -> bool {
        let body = &self.bodies[slot];
        let bounds = body.shape.bounds();
        let foot = if way > 0.0 { bounds.right() } else { bounds.x - 1.0 };
        body.ground.is_some()
            && !self.world.overlapping(Rect::new(foot, bounds.bottom(), 1.0, 1.0)).iter().any(
                |&id| {
                    self.world.get(id).is_some_and(|&other| {
                        response(&self.bodies, self.size, slot, other).is_some()
                    })
                },
            )
    }

    /// Starts the next leg if the last is done. A leg ends with its tick, so no corner is cut.
    fn follow_path(&mut self, slot: Slot, path: &[Leg]) {
        let Body { course, dt, .. } = &mut self.bodies[slot];
        course.wait -= *dt;
        if course.left != Vec2::ZERO || course.wait > 1e-9 {
            return;
        }
        let leg = &path[course.next_leg % path.len()];
        course.next_leg = (course.next_leg + 1) % path.len();
        let scope = Scope::default();
        match leg {
            Leg::Wait(wait) => {
                self.bodies[slot].course.wait = self.draw(wait, false, &scope).unwrap_or(0.0)
            }
            Leg::Go(place) => {
                let source = match place.anchor {
                    Anchor::Body(who) => self.one(who, &scope),
                    _ => None,
                };
                let body = self.bodies[slot].likeness();
                let corner = self.corner_at(place, &body, source, &scope);
                self.bodies[slot].course.left =
                    corner.map_or(Vec2::ZERO, |to| to - body.picture().corner());
            }
        }
    }

    /// Adds steps and legs, then rides, and then pushes, each of which depends on those before.
    fn add_other_motions(&mut self) {
        for place in 0..self.movers.len() {
            let slot = self.movers[place];
            self.bodies[slot].advance();
        }
        for kind in self.index.carried.iter() {
            for rank in 0..self.members[kind].len() {
                let slot = self.members[kind][rank];
                if let Some(raft) = self.under(slot, &|other| other.design.carries.has(kind))
                    && !self.is_overworked(slot)
                {
                    let motion = self.bodies[raft].motion;
                    self.bodies[slot].motion += motion;
                }
            }
        }
        for place in 0..self.movers.len() {
            let slot = self.movers[place];
            let body = &self.bodies[slot];
            if !body.design.pushes.is_empty() && body.course.step_size == 0.0 {
                self.push_along(slot, body.motion, 0);
            }
        }
    }

    /// Passes on to what a body pushes the part of `motion` that is left when the two meet.
    fn push_along(&mut self, slot: Slot, motion: Vec2, row: usize) {
        if row > LONGEST_PUSH || self.is_overworked(slot) {
            return;
        }
        let moved =
            self.probe(slot, motion, |response| Some(response).filter(|&r| r != Response::OneWay));
        for hit in moved.hits {
            let Some(&other) = self.world.get(hit.other) else { continue };
            let way = -OUTWARD[side_toward(hit.normal)];
            let (body, pushed) = (&self.bodies[slot], &self.bodies[other]);
            let more = motion.dot(way) * (1.0 - hit.time) - pushed.motion.dot(way).max(0.0);
            let stands_on_it = way.y > 0.0 && body.gravity > 0.0;
            if body.design.pushes.has(pushed.kind) && more > 0.0 && !stands_on_it {
                self.bodies[other].motion += way * more;
                self.press_on(slot, other, hit.normal);
                if !self.bodies[other].design.pushes.is_empty() {
                    self.push_along(other, self.bodies[other].motion, row + 1);
                }
            }
        }
    }
}

impl Body {
    /// Lets drag act on the axes that are not `driven`, and gravity, and sets the motion.
    fn coast(&mut self, driven: Vec2) {
        if self.drag > 0.0 {
            let loose = Vec2::new(1.0, 1.0) - driven;
            self.velocity -= masked(self.velocity, loose) * (self.drag * self.dt).min(1.0);
        }
        let fall = self.gravity * self.dt * (1.0 - driven.y);
        // Half of the tick's gain counts, which makes the arc an exact parabola.
        self.motion = (self.velocity + Vec2::new(0.0, fall / 2.0)) * self.dt
            + std::mem::take(&mut self.course.owed);
        self.velocity.y = (self.velocity.y + fall).max(-MOST_SPEED).min(MOST_SPEED);
        self.velocity.x = self.velocity.x.max(-MOST_SPEED).min(MOST_SPEED);
        self.own_velocity = Vec2::ZERO;
    }

    /// Takes this tick's share of the step or the leg that is under way.
    fn advance(&mut self) {
        let left = self.course.left;
        let reach = if self.course.step_speed > 0.0 {
            self.course.step_speed
        } else {
            self.speed * self.dt
        };
        let Some(way) = left.unit() else { return };
        let part = if left.length() <= reach + 1e-9 { left } else { way * reach };
        self.course.left -= part;
        self.motion += part;
        self.own_velocity = part / self.dt;
        self.look_along(way);
    }
}
