//! How far each body means to go in this tick: steered, by itself, falling, carried or pushed.

use super::Play;
use super::angles::Facing;
use super::body::{Body, Slot, TICK, masked};
use super::travel::WORK_OF_A_SOLID;
use super::velocity::{BOTH_AXES, KNOCK_DRAG};
use crate::collide::{Rect, Response, Vec2};
use crate::rules::language::Attribute::{
    Accel, Carries, Climbs, Drag, Drops, Gravity, Jump, Pushes, Speed,
};
use crate::rules::language::{Movement, Pick};
use crate::rules::program::{EDGES, Kinds, OUTWARD, Phrase, Template, Who};
use crate::scene::Tick;

/// A wanderer keeps to one way for between so many seconds.
const WANDER_SECONDS: (f64, f64) = (0.5, 1.5);
/// No velocity grows past this, however long a body falls.
const MOST_SPEED: f64 = 1e7;

/// A move that applies now, and the way from the body to what it chases or flees.
pub type Aim<'a> = (&'a Phrase<Movement>, Vec2);

impl Play<'_> {
    /// Sets each body's `motion` to what it would be if nothing were in its way.
    pub(super) fn drive(&mut self, tick: &Tick) {
        let program = self.program;
        // First, while every lift still has the motion of the last tick.
        for kind in program.index.jumpers.iter() {
            for rank in 0..self.state.members[kind].len() {
                let slot = self.state.members[kind][rank];
                self.find_ground(slot);
                self.jump(slot);
            }
        }
        self.scratch.movers.clear();
        self.scratch.solid_movers.clear();
        let (dt, mut is_plain) = (TICK * tick.speed * self.state.tempo, true);
        self.state.bodies.forget_arrival();
        self.state.bodies.sort_awake();
        let mut may_any_sleep = false;
        for place in EDGES..self.state.bodies.awake().len() {
            let slot = self.state.bodies.awake()[place];
            let body = &mut self.state.bodies[slot];
            body.was_teleported = false;
            if !body.is_mobile || !body.is_alive() {
                may_any_sleep |= body.may_sleep();
                continue;
            }
            (body.dt, body.flipped_by) = (dt * self.state.tempos[body.kind], [0; 2]);
            self.scratch.movers.push(slot);
            let template = &program.templates[body.template];
            if template.solid.is_some() {
                self.scratch.solid_movers.push(slot);
            }
            match body[Gravity] != 0.0 || template.is_driven {
                true => self.drive_one(slot, template, tick),
                false => body.coast(template, Vec2::ZERO),
            }
            is_plain &= self.body(slot).route.left == Vec2::ZERO && !template.has(Pushes);
        }
        if may_any_sleep {
            self.state.bodies.lull();
        }
        self.limit_movers();
        self.drag();
        if !is_plain || !program.index.carried.is_empty() {
            self.add_other_motions();
        }
    }

    fn drive_one(&mut self, slot: Slot, template: &Template, tick: &Tick) {
        if !self.program.index.jumpers.has(template.kind) {
            self.find_ground(slot);
        }
        let (mut axes, mut wish) = (Vec2::ZERO, Vec2::ZERO);
        if !template.path().is_empty() {
            self.follow_path(slot, template.path());
            self.body_mut(slot).fade_knock(template);
        } else if template.is_driven && !self.is_overworked(slot) {
            let aim = template.moves().iter().find_map(|own| Some((own, self.aim_of(slot, own)?)));
            if self.body(slot).is_stepper() {
                self.choose_step(slot, aim, tick);
                self.body_mut(slot).fade_knock(template);
            } else {
                (axes, wish) = self.steer(slot, aim, tick);
            }
        }
        self.body_mut(slot).coast(template, axes);
        if self.body(slot)[Gravity] != 0.0 {
            self.hold_up_outside(slot);
            if template.has(Climbs) || template.has(Drops) {
                self.climb(slot, tick);
            }
        } else if wish != Vec2::ZERO && template.steer == BOTH_AXES && !self.program.is_exact {
            self.ease_round_corners(slot, wish);
        }
    }

    /// Returns 1 on each axis whose velocity it has set, and the way that the reader sends it.
    fn steer(&mut self, slot: Slot, aim: Option<Aim>, tick: &Tick) -> (Vec2, Vec2) {
        let (body, template) = (self.body(slot), self.template(slot));
        let mut wish = Vec2::ZERO;
        if template.is_steered() {
            wish = self.state.input.wish(body, template, &self.program.controls, tick);
        }
        // What falls walks. The reader may still fly it, for as long as they press.
        let walking = body.walking_axes();
        let mut axes = masked(
            template.steer,
            Vec2::new(1.0, walking.y.max(f64::from(wish.y != 0.0 && body[Jump] == 0.0))),
        );
        let goes_forward = aim.is_some_and(|(own, _)| own.word == Movement::Forward);
        let mut heading = masked(
            if goes_forward { wish } else { self.slide_along_walls(slot, wish, axes) },
            axes,
        );
        if let Some(last) = template.moves().last() {
            let own_axes = masked(aim.map_or(last, |aim| aim.0).axes.unwrap_or(BOTH_AXES), walking);
            if goes_forward {
                self.body_mut(slot).look_along(heading);
                (heading, axes, wish) = Default::default();
            }
            if let Some(aim) =
                aim.filter(|_| heading.dot(heading) == 0.0 || own_axes.dot(axes) == 0.0)
            {
                heading += self.heading_of(slot, aim, own_axes);
            }
            axes = Vec2::new(axes.x.max(own_axes.x), axes.y.max(own_axes.y));
        }
        let body = self.body_mut(slot);
        // A load slows its start, but doesn't drag it on.
        if body.is_held_back && heading.dot(body.velocity) <= 0.0 {
            body.knock = 0.0;
        }
        // With drag it gathers speed as gradually as it loses it, and so it does after a knock.
        let (drag, recovery) = (body.drag(template), body.recover());
        let share = Vec2::new(
            if drag.x > 0.0 { drag.x } else { recovery },
            if drag.y > 0.0 { drag.y } else { recovery },
        );
        let change = masked(heading * body[Speed] - body.velocity, axes);
        body.velocity += match body[Accel] * body.dt {
            0.0 => masked(change, share),
            most => change * (most / change.length().max(most)),
        };
        body.look_along(heading);
        body.route.was_blocked = false;
        (axes, wish)
    }

    fn find_ground(&mut self, slot: Slot) {
        let down = self.body(slot).down();
        self.body_mut(slot).footing.is_dropping = false;
        self.body_mut(slot).ground =
            self.support(slot, &|_| true).or_else(|| self.foothold(slot)).or_else(|| {
                let stand_in = (down != 0.0).then(|| self.stand_in(slot))??;
                self.fall_of(slot, stand_in, down * 1e-6).map(|(_, ground)| ground)
            });
    }

    /// A body that is outside while it wraps round doesn't fall past the floor.
    fn hold_up_outside(&mut self, slot: Slot) {
        if let Some((fall, _)) = self
            .stand_in(slot)
            .and_then(|stand_in| self.fall_of(slot, stand_in, self.body(slot).motion.y))
        {
            let body = self.body_mut(slot);
            (body.motion.y, body.velocity.y) = (fall, 0.0);
        }
    }

    /// From a body to what it chases or flees. `None` if the move doesn't apply now.
    fn aim_of(&mut self, slot: Slot, own: &Phrase<Movement>) -> Option<Vec2> {
        if !matches!(own.word, Movement::Chase | Movement::Flee | Movement::Seek) {
            return Some(Vec2::ZERO);
        }
        // In `chase gem where gem.colour = bat.colour`, the bat is this one.
        self.begin_turn(&Who::new(Kinds::of(self.body(slot).kind), Pick::These), slot);
        let aim = self.aim_at_target(slot, own);
        self.scratch.scope.turns.pop();
        aim
    }

    fn aim_at_target(&mut self, slot: Slot, own: &Phrase<Movement>) -> Option<Vec2> {
        let aim = self.locate(own.who.as_ref(), slot)? - self.body(slot).centre();
        match own.numbers.first() {
            Some(range) if aim.length() > self.evaluate(range)? => None,
            _ if own.word == Movement::Seek => self.route(slot, own.who.as_ref()),
            _ => Some(aim),
        }
    }

    /// The way that a body goes by itself, as a share of its speed.
    fn heading_of(&mut self, slot: Slot, (own, aim): Aim, axes: Vec2) -> Vec2 {
        let body = self.body(slot);
        let onward = masked(body.facing.unit(), axes)
            .unit()
            .unwrap_or(Vec2::new(axes.x, axes.y * (1.0 - axes.x)));
        let (aim, was_blocked) = (masked(aim, axes), body.route.was_blocked);
        let way = match own.word {
            Movement::Forward => return onward,
            Movement::Flee => return (-aim).unit().unwrap_or(onward),
            Movement::Chase | Movement::Seek => {
                return aim / aim.length().max(body[Speed] * body.dt).max(f64::MIN_POSITIVE);
            }
            Movement::Patrol if was_blocked || self.is_at_ledge(slot, onward.x) => -onward,
            Movement::Patrol => onward,
            Movement::Wander => {
                let (body, random) = (&mut self.state.bodies[slot], &mut self.state.random);
                body.route.wait -= body.dt;
                if body.route.wait > 0.0 && !was_blocked {
                    return onward;
                }
                body.route.wait = random.between(WANDER_SECONDS.0, WANDER_SECONDS.1);
                let mut ways = OUTWARD
                    .into_iter()
                    .filter(|&way| way.dot(axes) != 0.0 && !(was_blocked && way == onward));
                ways.nth(random.below(ways.clone().count())).unwrap_or(onward)
            }
        };
        self.body_mut(slot).facing = Facing::exactly(way);
        way
    }

    /// Whether a body stands on something, and has nothing under its leading foot.
    pub(super) fn is_at_ledge(&self, slot: Slot, way: f64) -> bool {
        let (body, world) = (self.body(slot), &self.state.world);
        let bounds = body.shape.bounds();
        let x = if way > 0.0 { bounds.right() } else { bounds.x - 1.0 };
        let finds = |depth: f64, wanted: &dyn Fn(&Body) -> bool| {
            let y = if body.down() > 0.0 { bounds.bottom() } else { bounds.y - depth };
            world.overlapping(Rect::new(x, y, 1.0, depth)).iter().any(|&id| {
                wanted(self.body(world[id]))
                    && self.state.solids(self.program).response(slot, world[id]).is_some()
            })
        };
        let Some(ground) = body.ground.map(|ground| self.body(ground)) else { return false };
        // On the way down a slope, a body stands on its heel.
        let is_a_slope = |next: &Body| ground.polygon.is_some() || next.polygon.is_some();
        !(finds(1.0, &|_| true)
            || self.program.index.has_polygons && finds((bounds.w + 2.0) * 1.2, &is_a_slope))
    }

    /// Adds steps and legs, then rides, and then pushes, each of which depends on those before.
    fn add_other_motions(&mut self) {
        for &slot in &self.scratch.movers {
            self.state.bodies[slot].advance();
        }
        for kind in self.program.index.carried.iter() {
            for rank in 0..self.state.members[kind].len() {
                let slot = self.state.members[kind][rank];
                if let Some(raft) = self.raft_under(slot)
                    && !self.is_overworked(slot)
                {
                    let motion = self.body(raft).motion;
                    self.body_mut(slot).motion += motion;
                    self.body_mut(slot).shift_route(motion);
                }
            }
        }
        for place in 0..self.scratch.movers.len() {
            let slot = self.scratch.movers[place];
            if self.template(slot).has(Pushes)
                && !self.body(slot).is_stepper()
                && !self.is_overworked(slot)
            {
                self.push(slot);
            }
        }
    }

    pub(super) fn raft_under(&mut self, slot: Slot) -> Option<Slot> {
        let (templates, kind) = (&self.program.templates, self.body(slot).kind);
        self.under(slot, &|other| templates[other.template].roles(Carries).has(kind))
    }

    fn push(&mut self, slot: Slot) -> Option<()> {
        let (world, solids) = self.state.world_and_solids(self.program);
        let Body { id, motion, .. } = solids.bodies[slot];
        let pushes = |pusher: Slot| solids.templates[solids.bodies[pusher].template].roles(Pushes);
        let rule = |&pusher: &Slot, &other: &Slot| {
            self.scratch.work += WORK_OF_A_SOLID;
            solids
                .response(pusher, other)
                .filter(|&response| response != Response::OneWay && !pushes(pusher).is_empty())
        };
        // A body doesn't push what it stands on.
        let yields = |&pusher: &Slot, &other: &Slot, way: Vec2| {
            (pushes(pusher).has(solids.bodies[other].kind)
                && way.y * solids.bodies[pusher].down() <= 0.0)
                .then_some(solids.bodies[other].motion)
        };
        for push in world.pushes(id?, motion, rule, yields) {
            let [pusher, pushed] = [push.pusher, push.pushed].map(|id| self.state.world[id]);
            self.body_mut(pushed).motion += push.by;
            self.press_on(pusher, pushed, push.normal);
        }
        Some(())
    }
}

impl Body {
    /// The share of its velocity that drag takes in this tick, on each axis.
    fn drag(&self, template: &Template) -> Vec2 {
        let usual = if template.has(Jump) { Vec2::new(1.0, 0.0) } else { BOTH_AXES };
        template.get(Drag).and_then(|drag| drag.axes).unwrap_or(usual)
            * (self[Drag] * self.dt).min(1.0)
    }

    /// The share of a knock that fades in this tick.
    fn recover(&mut self) -> f64 {
        self.knock = (self.knock - self.dt).max(0.0);
        if self.knock > 0.0 { (KNOCK_DRAG * self.dt).min(1.0) } else { 1.0 }
    }

    /// For a body on a path or a grid, which a knock puts off it.
    fn fade_knock(&mut self, template: &Template) {
        if self.knock > 0.0 {
            let (axes, share) = (self.owned_axes(template), self.recover());
            self.velocity -= masked(self.velocity, axes) * share;
        }
    }

    /// Lets drag act on the axes that are not `driven`, and gravity, and sets the motion.
    #[inline]
    fn coast(&mut self, template: &Template, driven: Vec2) {
        if self[Drag] > 0.0 {
            self.velocity -= masked(masked(self.velocity, BOTH_AXES - driven), self.drag(template));
        }
        let fall = self[Gravity] * self.dt * (1.0 - driven.y);
        // Half of the tick's gain counts, which makes the arc an exact parabola.
        self.motion = (self.velocity + Vec2::new(0.0, fall / 2.0)) * self.dt
            + std::mem::take(&mut self.route.owed);
        self.velocity.y += fall;
        let Vec2 { x, y } = self.velocity;
        if !(x.abs() <= MOST_SPEED && y.abs() <= MOST_SPEED) {
            self.velocity = [x, y].map(|speed| speed.max(-MOST_SPEED).min(MOST_SPEED)).into();
        }
        self.own_velocity = Vec2::ZERO;
    }

    /// Takes this tick's share of the step or the leg that is under way.
    fn advance(&mut self) {
        let left = self.route.left;
        let reach =
            if self.route.step_speed > 0.0 { self.route.step_speed } else { self[Speed] * self.dt };
        let Some(way) = left.unit() else { return };
        let part = if left.length() <= reach + 1e-9 { left } else { way * reach };
        self.route.left -= part;
        self.motion += part;
        self.own_velocity = part / self.dt;
        if self.route.leg_index.is_some() {
            self.look_along(way);
        }
    }
}
