//! Bodies come and go: laying out a level, and making, changing and removing one.

use super::Play;
use super::angles::{Facing, direction};
use super::bodies::Bodies;
use super::body::{Body, Origin, Slot};
use super::partings::Ending;
use super::state::State;
use super::threads::Paused;
use crate::collide::{Circle, Rect, Shape, Vec2};
use crate::rules::language::Attribute::{self, *};
use crate::rules::language::{Movement, Table, Trait, Trigger};
use crate::rules::program::{EDGES, KindId, MOST_BODIES};

const USUAL_SPEED: f64 = 120.0;
/// The world's edges are solids this thick.
pub const EDGE_DEPTH: f64 = 1e6;
/// An inset leaves a hit shape at least this large.
const LEAST_SIZE: f64 = 0.1;

impl Play<'_> {
    /// Replaces every body with those of a level.
    pub(super) fn lay_out(&mut self, level: usize) {
        let state = &mut *self.state;
        (state.level, state.size) = (level, self.program.levels[level].size);
        state.world.clear();
        state.members.iter_mut().for_each(Vec::clear);
        let count = self.program.templates.len() + self.program.levels[level].bodies.len();
        state.bodies = Bodies::with_room(count);
        state.world.make_room(count + count.min(MOST_BODIES));
        state.free.clear();
        state.hits.clear();
        state.dead.clear();
        state.waits.clear();
        state.links.clear();
        (state.grab, state.level_began) = (None, state.time);
        self.forget_bodies();
        self.restart_timers();

        let (Vec2 { x: width, y: height }, depth) = (self.state.size, EDGE_DEPTH);
        let edges = [
            Rect::new(-depth, -depth, depth, height + 2.0 * depth),
            Rect::new(width, -depth, depth, height + 2.0 * depth),
            Rect::new(-depth, -depth, width + 2.0 * depth, depth),
            Rect::new(-depth, height, width + 2.0 * depth, depth),
        ];
        for (edge, rect) in edges.into_iter().enumerate() {
            self.add(Body { shape: rect.into(), ..Body::blank(edge, edge) });
        }
        self.populate(None);
        self.scratch.work += 20 * self.state.bodies.bulk();
        self.place_all();
        self.tidy();
    }

    /// Adds the bodies that the level begins with: all, or those of one kind.
    pub(super) fn populate(&mut self, only: Option<KindId>) {
        let program = self.program;
        let is_wanted =
            |template: usize| only.is_none_or(|kind| program.templates[template].kind == kind);
        for (index, template) in program.templates.iter().enumerate() {
            if template.is_placed && is_wanted(index) {
                let mut body = self.make(index);
                let [x, y] = [X, Y].map(|axis| self.attribute(&body, axis).unwrap_or(0.0));
                (body.home.origin, body.home.tile) = (Origin::Child, Some(0.0));
                body.put_corner(Vec2::new(x, y));
                self.add(body);
            }
        }
        for &(template, middle) in
            program.levels[self.state.level].bodies.iter().filter(|body| is_wanted(body.0))
        {
            let mut body = self.make(template);
            (body.home.origin, body.home.tile) = (Origin::Cell, Some(program.cell));
            body.home.is_terrain = program.is_terrain(template);
            body.put_centre(middle);
            let is_folded = body.home.is_terrain && only.is_none();
            self.add(body);
            if is_folded {
                self.state.bodies.fold_last();
            }
        }
    }

    /// Has every body come out of any solid that it is in. Terrain matters only where it is on one.
    pub(super) fn place_all(&mut self) {
        let (State { bodies, world, .. }, placed) = (&*self.state, &mut self.scratch.placed);
        placed.clear();
        for &slot in bodies.awake() {
            let body = &bodies[slot];
            placed.push(slot);
            if bodies.terrain > 0 && body.is_alive() && (body.is_mobile || body.was_moved) {
                let under = world.overlapping(body.shape);
                placed.extend(
                    under.iter().map(|&id| world[id]).filter(|&it| bodies[it].home.is_terrain),
                );
                self.scratch.work += under.len() / 8;
            }
        }
        placed.sort_unstable();
        placed.dedup();
    }

    /// A body with its numbers drawn, that is not yet in the world.
    pub(super) fn make(&mut self, index: usize) -> Body {
        let (template, cell) = (&self.program.templates[index], self.program.cell);
        let mut body = Body::blank(template.kind, index);
        let has_own_first = template.builds_on_own_numbers;
        if has_own_first {
            self.draw_own_numbers(&mut body);
        }
        for &attribute in Attribute::ALL.iter().filter(|attribute| attribute.is(Trait::PerBody)) {
            let is_bare = template.has(attribute) && template.number(attribute).is_none();
            body[attribute] = self.attribute(&body, attribute).unwrap_or(match attribute {
                Step if is_bare => cell,
                Bounce | AirJumps | Mass if is_bare => 1.0,
                Life => f64::INFINITY,
                Health | Parallax => 1.0,
                Speed => -1.0,
                _ => 0.0,
            });
        }
        // One size is enough for a circle.
        let size = |own: f64, other: f64| {
            [own, if template.is_round() { other } else { 0.0 }]
                .into_iter()
                .find(|&size| size > 0.0)
        };
        let usual = template.usual_size(cell);
        let size = Vec2::new(
            size(body[W], body[H]).unwrap_or(usual.x),
            size(body[H], body[W]).unwrap_or(usual.y),
        );
        (body.shape, body.frame) = self.outline(&body, size);
        self.outline_polygon(&mut body);
        if !has_own_first {
            self.draw_own_numbers(&mut body);
        }
        self.state.births += 1.0;
        (body.serial, body.born) = (self.state.births, self.state.time);
        body.velocity = Vec2::new(body[Vx], body[Vy]);
        if body[Speed] < 0.0 {
            let has_own = body.velocity != Vec2::ZERO && !template.is_steered();
            body[Speed] = if has_own { body.velocity.length() } else { USUAL_SPEED };
        }
        body.is_mobile = self.program.is_lively(index);
        body.look_along(body.velocity);
        let turns = template.turns() || template.has(Spin);
        let finds_its_way =
            template.moves_by(Movement::Patrol) || template.moves_by(Movement::Wander);
        body.turns_freely = turns && finds_its_way;
        if (turns || template.has(Angle)) && !body.turns_freely {
            (body.keeps_angle, body.facing) = (true, Facing::exactly(direction(body[Angle])));
        }
        // A velocity only points a stepper the way.
        if body.is_stepper() && template.is_driven {
            body.velocity = Vec2::ZERO;
        }
        body
    }

    /// The hit shape within a picture of this size whose corner is at the origin, and the body's `frame`.
    pub(super) fn outline(&mut self, body: &Body, size: Vec2) -> (Shape, Rect) {
        let (template, mut insets) = (&self.program.templates[body.template], [0.0; 4]);
        for side in 0..4 {
            insets[side] = match template.get(Inset).and_then(|inset| inset.numbers.get(side)) {
                Some(inset) => self.first_number(body, inset).unwrap_or(0.0),
                None => insets[side.saturating_sub(2)],
            };
        }
        let [top, right, bottom, left] = insets;
        let (w, h) = (size.x - left - right, size.y - top - bottom);
        let rect = Rect::new(left, top, w.max(LEAST_SIZE), h.max(LEAST_SIZE));
        let circle = Circle { centre: rect.centre(), radius: rect.w.min(rect.h) / 2.0 };
        let shape: Shape = if template.is_round() { circle.into() } else { rect.into() };
        let corner = shape.bounds().corner();
        (shape, Rect::new(0.0 - corner.x, 0.0 - corner.y, size.x, size.y))
    }

    /// Gives a new body a slot, and puts it in the world.
    pub(super) fn add(&mut self, mut body: Body) -> Slot {
        body.home.corner = body.picture().corner();
        let slot = self.state.free.pop().unwrap_or(self.state.bodies.len());
        if slot < self.state.bodies.len() {
            // The list's memory stays with the slot.
            let old = self.body_mut(slot);
            std::mem::swap(&mut body.contacts, &mut old.contacts);
            body.contacts.clear();
            *old = body;
        } else {
            self.state.bodies.push(body);
        }
        self.admit(slot);
        slot
    }

    fn admit(&mut self, slot: Slot) {
        let is_solid = self.template(slot).solid.is_some() || slot < EDGES;
        let (body, world) = (&mut self.state.bodies[slot], &mut self.state.world);
        body.id = Some(if is_solid {
            world.insert(body.shape, slot)
        } else {
            world.insert_ghost(body.shape, slot)
        });
        body.rank = self.state.members[body.kind].len();
        self.state.members[body.kind].push(slot);
        self.state.bodies.terrain += usize::from(self.body(slot).home.is_terrain);
        self.scratch.has_changed = true;
        self.settle(slot);
        self.tell_world_of_walker(slot);
        let body = self.body_mut(slot);
        body.route.goal = body.route.goal.or(Some(body.destination()));
        self.finish_own_numbers(slot);
        self.enrol(slot);
    }

    fn withdraw(&mut self, slot: Slot) {
        let state = &mut *self.state;
        let Body { id: Some(id), kind, rank, home, .. } = state.bodies[slot] else { return };
        state.bodies.terrain -= usize::from(home.is_terrain);
        state.world.remove(id);
        state.bodies[slot].id = None;
        state.members[kind].swap_remove(rank);
        if let Some(&moved) = state.members[kind].get(rank) {
            state.bodies[moved].rank = rank;
        }
        (self.scratch.has_changed, self.scratch.no_room) = (true, None);
        self.forget_routes_round(slot);
    }

    /// How many bodies count toward the limit.
    pub(super) fn population(&self) -> usize {
        self.state.world.len() - EDGES - self.state.bodies.terrain
    }

    pub(super) fn remove(&mut self, slot: Slot) {
        self.break_contacts(slot, Ending::Gone);
        let body = self.body_mut(slot);
        if body.is_alive() {
            body.put_corner(body.picture().corner());
            self.take_out(slot);
            self.notify(Trigger::Removed, slot);
        }
    }

    /// Removes a living body, and tells no rule.
    pub(super) fn take_out(&mut self, slot: Slot) {
        self.withdraw(slot);
        self.state.dead.push(slot);
        self.lose_hold(slot);
    }

    /// Makes a body into `new`, keeping its slot and its home. One that was removed comes back.
    pub(super) fn replace(&mut self, slot: Slot, mut new: Body) {
        match self.body(slot) {
            old if old.kind == new.kind => self.break_contacts(slot, Ending::Reset),
            // A sheep that falls asleep is still in its pen, but mud that dries is gone.
            old if !old.is_mobile => self.break_contacts(slot, Ending::Gone),
            _ => {}
        }
        let old = &mut self.state.bodies[slot];
        std::mem::swap(&mut new.contacts, &mut old.contacts);
        if new.kind != old.kind {
            new.contacts.clear();
        }
        (new.serial, new.flashed_at) = (old.serial, old.flashed_at);
        (new.home, new.shooter, new.hit_until, new.is_hurt) =
            (old.home, old.shooter, old.hit_until, old.is_hurt);
        // One that sleeps is looked for where it stands.
        new.home.is_terrain &= new.is_mobile || self.program.is_terrain(new.template);
        if !old.is_alive() {
            self.state.dead.retain(|&dead| dead != slot);
        }
        self.withdraw(slot);
        self.state.bodies[slot] = new;
        self.admit(slot);
    }

    /// Ends a tick: nothing is left inside a solid, and contacts that have parted are forgotten.
    pub(super) fn tidy(&mut self) {
        self.align_arrivals();
        self.pull_followers(false);
        self.fit_beams(false);
        self.free_from_solids();
        self.state.bodies.sort_awake();
        let mut slots = std::mem::take(&mut self.scratch.slots);
        slots.clear();
        slots.extend(&self.state.bodies.awake()[EDGES..]);
        keep_those(&mut slots, |slot| {
            let body = self.body(slot);
            !body.contacts.is_empty() | body.shooter.is_some() | (body.squeeze < 1.0)
        });
        for &slot in &slots {
            if self.body(slot).squeeze < 1.0 && self.body(slot).is_alive() {
                self.regrow(slot);
            }
            self.review_contacts(slot);
        }
        self.scratch.slots = slots;
        let bodies = &self.state.bodies;
        self.state.hits.retain(|hit| hit.bodies.iter().all(|&slot| bodies[slot].is_alive()));
        self.free_the_dead();
        self.scratch.no_room = None;
    }

    /// A slot is not used again while waiting actions are about its body.
    fn free_the_dead(&mut self) {
        let State { dead, free, waits, talks, bodies, .. } = &mut *self.state;
        if dead.is_empty() || waits.is_empty() && talks.is_empty() {
            return free.append(dead);
        }
        let mut is_held = vec![false; bodies.len()];
        let paused = waits.iter().map(|wait| &wait.1).chain(talks.iter().map(|talk| &talk.rest));
        paused.flat_map(Paused::slots).for_each(|slot| is_held[slot] = true);
        free.extend(dead.extract_if(.., |&mut slot| !is_held[slot]));
    }
}

/// `Vec::retain` with no branch, for a choice that the processor can't guess.
fn keep_those(slots: &mut Vec<Slot>, is_kept: impl Fn(Slot) -> bool) {
    let mut count = 0;
    for place in 0..slots.len() {
        slots[count] = slots[place];
        count += usize::from(is_kept(slots[place]));
    }
    slots.truncate(count);
}
