//! What blocks what, and what a body does on meeting it.

use super::bodies::Bodies;
use super::body::Slot;
use crate::collide::{Response, Vec2};
use crate::rules::language::Attribute::{Bounce, Gravity, Mass};
use crate::rules::language::Edge;
use crate::rules::program::{EDGES, Solid, Template};

/// The part of a state that those questions need, so that they can be asked while `World` is borrowed.
#[derive(Clone, Copy)]
pub struct Solids<'a> {
    pub templates: &'a [Template],
    pub bodies: &'a Bodies,
    pub size: Vec2,
}

impl Solids<'_> {
    fn template(&self, slot: Slot) -> &Template {
        &self.templates[self.bodies[slot].template]
    }

    /// Whether `other` is in a body's way. A world has no edges for one that doesn't fit between them.
    #[inline]
    pub fn blocks(&self, slot: Slot, other: Slot) -> bool {
        let body = &self.bodies[slot];
        if other >= EDGES {
            return self.template(other).is_solid_for(body.kind);
        }
        let bounds = body.polygon.as_ref().map_or(body.shape.bounds(), |polygon| polygon.bounds());
        let fits = if other < 2 { bounds.w <= self.size.x } else { bounds.h <= self.size.y };
        fits && matches!(self.template(slot).edges[other], Edge::Stop | Edge::Bounce)
    }

    /// Whether either of two bodies stops the other, so that they meet by touching.
    #[inline]
    pub fn are_firm(&self, a: Slot, b: Slot) -> bool {
        self.bodies[a].is_mobile && self.blocks(a, b)
            || self.bodies[b].is_mobile && self.blocks(b, a)
    }

    /// The share of its speed that a body keeps on bouncing off `other`, if it does.
    pub fn bounce(&self, slot: Slot, other: Slot) -> Option<f64> {
        let share = self.bodies[slot][Bounce];
        match self.template(slot).edges.get(other) {
            Some(Edge::Bounce) if share == 0.0 => Some(1.0),
            Some(Edge::Bounce) | None => Some(share).filter(|&share| share > 0.0),
            Some(_) => None,
        }
    }

    /// Whether two bodies share their momentum when they meet.
    pub fn have_mass(&self, a: Slot, b: Slot) -> bool {
        self.bodies[a][Mass] > 0.0 && self.bodies[b][Mass] > 0.0
    }

    /// What a moving body does on meeting another.
    pub fn response(&self, slot: Slot, other: Slot) -> Option<Response> {
        let (body, solid) = (&self.bodies[slot], &self.bodies[other]);
        if slot == other || body.is_tied(slot, other, solid) || !self.blocks(slot, other) {
            return None;
        }
        let is_one_way = |slot| self.template(slot).solid == Some(Solid::Top);
        if is_one_way(other) {
            Some(Response::OneWay).filter(|_| !body.footing.is_dropping)
        // What passes through a platform doesn't stop or shove it.
        } else if is_one_way(slot)
            && solid.is_mobile
            && body[Gravity] == 0.0
            && self.blocks(other, slot)
        {
            None
        } else if self.bounce(slot, other).is_some()
            && !body.is_resting()
            && !self.have_mass(slot, other)
        {
            Some(Response::Bounce)
        } else {
            Some(Response::Slide)
        }
    }
}
