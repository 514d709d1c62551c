//! Bodies come and go: laying out a level, making, changing and removing one, and clearing up.

use super::Play;
use super::body::{Body, Contact, Course, Slot, TICK, direction};
use super::hits::sides_beyond;
use super::rules::Scope;
use crate::collide::{Circle, Rect, Relation, Shape, Vec2, overlap};
use crate::rules::script::{Design, EDGES, Figure, Notice, OUTWARD};
use std::rc::Rc;

const USUAL_SPEED: f64 = 120.0;
/// The world's edges are solids this thick.
const EDGE_DEPTH: f64 = 1e6;
/// An inset leaves a hit shape at least this large.
const LEAST_SIZE: f64 = 0.1;

impl Play {
    /// Replaces every body with those of a level.
    pub(super) fn lay_out(&mut self, number: usize) {
        let script = self.script.clone();
        let level = &script.levels[number];
        (self.level, self.size) = (number, level.size);
        self.world.clear();
        self.members.iter_mut().for_each(Vec::clear);
        self.bodies.clear();
        self.free.clear();
        self.dead.clear();
        self.placed.clear();
        self.hits.clear();
        self.restart_timers();

        let (Vec2 { x: width, y: height }, depth) = (self.size, EDGE_DEPTH);
        let edges = [
            Rect::new(-depth, -depth, depth, height + 2.0 * depth),
            Rect::new(width, -depth, depth, height + 2.0 * depth),
            Rect::new(-depth, -depth, width + 2.0 * depth, depth),
            Rect::new(-depth, height, width + 2.0 * depth, depth),
        ];
        for (kind, rect) in script.kinds.iter().zip(edges) {
            let body = self.make(&kind.design);
            self.add(Body { shape: rect.into(), ..body });
        }
        for design in script.designs.iter().filter(|design| design.is_placed) {
            let mut body = self.make(design);
            let [x, y] = [Figure::X, Figure::Y].map(|figure| self.figure(design, figure));
            body.is_original = design.picture == design.child;
            body.put_corner(Vec2::new(x.unwrap_or(0.0), y.unwrap_or(0.0)));
            self.add(body);
        }
        for &(design, middle) in &level.bodies {
            let mut body = self.make(&script.designs[design]);
            body.put_centre(middle);
            self.add(body);
        }
        self.work += 20 * self.bodies.len();
        self.tidy();
    }

    fn figure(&mut self, design: &Design, figure: Figure) -> Option<f64> {
        let value = design.figure(figure)?;
        self.draw(value, figure == Figure::Health, &Scope::default())
    }

    /// A body with its numbers drawn, that is not yet in the world.
    pub(super) fn make(&mut self, design: &Rc<Design>) -> Body {
        use Figure::{Angle, Bounce, Drag, Gravity, H, Health, Jump, Life, Speed, Step, Vx, Vy, W};
        let [w, h, vx, vy, gravity, drag, speed, jump, step, angle, bounce, life, health] =
            [W, H, Vx, Vy, Gravity, Drag, Speed, Jump, Step, Angle, Bounce, Life, Health]
                .map(|figure| self.figure(design, figure));
        // One size is enough for a circle.
        let (w, h) = if design.round { (w.or(h), h.or(w)) } else { (w, h) };
        let size = Vec2::new(w.unwrap_or(self.script.cell), h.unwrap_or(self.script.cell));
        let shape = self.hit_shape(design, size);
        let corner = shape.bounds().corner();
        let velocity = Vec2::new(vx.unwrap_or(0.0), vy.unwrap_or(0.0));
        let own_speed =
            Some(velocity.length()).filter(|&speed| speed > 0.0 && !design.is_steered());
        let mut body = Body {
            id: None,
            kind: design.kind,
            design: design.clone(),
            is_original: false,
            shape,
            frame: Rect::new(0.0 - corner.x, 0.0 - corner.y, size.x, size.y),
            is_mobile: design.is_lively() || self.index.moved_by_others.has(design.kind),
            dt: TICK,
            velocity,
            stopped: Vec2::ZERO,
            own_velocity: Vec2::ZERO,
            motion: Vec2::ZERO,
            facing: angle.map_or(Vec2::new(1.0, 0.0), direction),
            speed: speed.or(own_speed).unwrap_or(USUAL_SPEED),
            gravity: gravity.unwrap_or(0.0),
            drag: drag.unwrap_or(0.0),
            jump: jump.unwrap_or(0.0),
            bounce: bounce.unwrap_or(0.0),
            life: life.unwrap_or(f64::INFINITY),
            health: health.unwrap_or(1.0),
            course: Course { step_size: step.unwrap_or(0.0), ..Course::default() },
            ground: None,
            rewound: Vec2::ZERO,
            has_jumped: true,
            outside: 0,
            shooter: None,
            contacts: Vec::new(),
            hit_until: 0,
            is_hurt: false,
            home: (design.clone(), Vec2::ZERO),
            rank: 0,
        };
        body.look_along(velocity);
        // A velocity only points a stepper the way.
        if step.is_some() && design.is_driven() {
            body.velocity = Vec2::ZERO;
        }
        body
    }

    /// The hit shape within a picture of this size, whose corner is at the origin.
    fn hit_shape(&mut self, design: &Design, size: Vec2) -> Shape {
        let mut insets = [0.0; 4];
        for side in 0..4 {
            insets[side] = match design.inset.get(side) {
                Some(inset) => self.draw(inset, false, &Scope::default()).unwrap_or(0.0),
                None => insets[side.saturating_sub(2)],
            };
        }
        let [top, right, bottom, left] = insets;
        let (w, h) = (size.x - left - right, size.y - top - bottom);
        let rect = Rect::new(left, top, w.max(LEAST_SIZE), h.max(LEAST_SIZE));
        let circle = Circle { centre: rect.centre(), radius: rect.w.min(rect.h) / 2.0 };
        if design.round { circle.into() } else { rect.into() }
    }

    /// Gives a new body a slot, and puts it in the world.
    pub(super) fn add(&mut self, mut body: Body) -> Slot {
        body.home.1 = body.picture().corner();
        let slot = self.free.pop().unwrap_or(self.bodies.len());
        match self.bodies.get_mut(slot) {
            Some(old) => {
                // The list's memory stays with the slot.
                std::mem::swap(&mut body.contacts, &mut old.contacts);
                body.contacts.clear();
                *old = body;
            }
            None => self.bodies.push(body),
        }
        self.admit(slot);
        slot
    }

    fn admit(&mut self, slot: Slot) {
        let body = &mut self.bodies[slot];
        body.id = Some(match body.design.solid.is_some() || slot < EDGES {
            true => self.world.insert(body.shape, slot),
            false => self.world.insert_ghost(body.shape, slot),
        });
        body.rank = self.members[body.kind].len();
        self.members[body.kind].push(slot);
        self.has_changed = true;
        self.settle(slot);
        self.start_timers(slot);
    }

    fn withdraw(&mut self, slot: Slot) {
        let Body { id, kind, rank, .. } = self.bodies[slot];
        id.and_then(|id| self.world.remove(id));
        self.bodies[slot].id = None;
        self.members[kind].swap_remove(rank);
        if let Some(&moved) = self.members[kind].get(rank) {
            self.bodies[moved].rank = rank;
        }
        self.has_changed = true;
    }

    pub(super) fn population(&self) -> usize {
        self.world.len() - EDGES
    }

    pub(super) fn remove(&mut self, slot: Slot) {
        let body = &mut self.bodies[slot];
        if body.is_alive() {
            body.put_corner(body.picture().corner());
            self.withdraw(slot);
            self.dead.push(slot);
            self.notice(Notice::Removed, slot);
        }
    }

    /// Makes a living body into `new`, keeping its slot and its home.
    pub(super) fn replace(&mut self, slot: Slot, mut new: Body) {
        let old = &mut self.bodies[slot];
        std::mem::swap(&mut new.contacts, &mut old.contacts);
        new.is_original = old.is_original && Rc::ptr_eq(&old.design, &new.design);
        (new.home, new.shooter) = (old.home.clone(), old.shooter);
        (new.hit_until, new.is_hurt) = (old.hit_until, old.is_hurt);
        // The world takes it for a new body, which meets all that it overlaps. That is right only
        // where the old kind had no rule.
        let ruled = self.index.ruled[old.kind];
        for id in self.world.overlapping(old.shape) {
            let other = self.world.get(id).copied().filter(|&other| other != slot);
            let other = other.filter(|&other| ruled.has(self.bodies[other].kind));
            new.contacts.extend(other.map(|other| Contact { other, is_pressed: false }));
            self.work += 1;
        }
        self.withdraw(slot);
        self.bodies[slot] = new;
        self.admit(slot);
    }

    /// Follows a change to where a body is, which it did not get to by moving.
    pub(super) fn settle(&mut self, slot: Slot) {
        let bounds = self.bodies[slot].shape.bounds();
        let mut by = Vec2::ZERO;
        if self.bodies[slot].is_mobile {
            let blocks =
                |edge: usize| self.bodies[slot].is_blocked_by(&self.bodies[edge], self.size);
            let room =
                [bounds.x, self.size.x - bounds.right(), bounds.y, self.size.y - bounds.bottom()];
            for (edge, outward) in OUTWARD.into_iter().enumerate() {
                if room[edge] < 0.0 && blocks(edge) {
                    by += outward * room[edge];
                }
            }
        }
        let body = &mut self.bodies[slot];
        body.shape = body.shape.moved(by);
        body.outside = sides_beyond(body.picture(), self.size);
        if let Some(id) = body.id {
            self.world.place(id, body.shape);
        }
        self.placed.push(slot);
    }

    /// Ends a tick: nothing is left inside a solid, and contacts that have parted are forgotten.
    pub(super) fn tidy(&mut self) {
        self.free_from_solids();
        for slot in EDGES..self.bodies.len() {
            let body = &self.bodies[slot];
            if body.contacts.is_empty() && body.shooter.is_none() {
                continue;
            }
            let mut contacts = std::mem::take(&mut self.bodies[slot].contacts);
            let relation = |other: Slot| {
                let (body, other) = (&self.bodies[slot], &self.bodies[other]);
                other.is_alive().then(|| overlap(body.shape, other.shape).relation)
            };
            contacts.retain_mut(|contact| {
                let is_pressed = std::mem::take(&mut contact.is_pressed);
                relation(contact.other).is_some_and(|now| is_pressed || now != Relation::Apart)
            });
            let shooter = self.bodies[slot].shooter;
            let shooter = shooter.filter(|&other| relation(other) == Some(Relation::Overlapping));
            (self.bodies[slot].contacts, self.bodies[slot].shooter) = (contacts, shooter);
        }
        let bodies = &self.bodies;
        self.hits.retain(|hit| hit.bodies.iter().all(|&slot| bodies[slot].is_alive()));
        self.free.append(&mut self.dead);
    }
}
