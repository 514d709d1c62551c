//! What happens at the world's edges. `data-edge` holds however a body got there.

use super::Play;
use super::body::{Body, Slot, masked};
use super::hits::Hit;
use crate::collide::{Rect, Response, Shape, Vec2};
use crate::rules::language::Attribute::{Carries, Step};
use crate::rules::language::Edge;
use crate::rules::program::{EDGES, OUTWARD};

/// How far a picture is beyond each side of a world of this size.
fn beyond(picture: Rect, size: Vec2) -> [f64; EDGES] {
    picture.gaps(&Rect::new(0.0, 0.0, size.x, size.y))
}

/// A bit for each side that a picture is wholly beyond.
pub fn sides_beyond(picture: Rect, size: Vec2) -> u8 {
    let gaps = beyond(picture, size);
    if matches!(gaps, [..=-1e-9, ..=-1e-9, ..=-1e-9, ..=-1e-9]) {
        return 0;
    }
    (0..EDGES).fold(0, |bits, side| bits | u8::from(gaps[side] > -1e-9) << side)
}

pub fn sides(bits: u8) -> impl Iterator<Item = usize> {
    (0..EDGES).filter(move |side| bits >> side & 1 == 1)
}

impl Play<'_> {
    /// Follows a change to where a body is, which it did not get to by moving.
    pub(super) fn settle(&mut self, slot: Slot) {
        if self.body(slot).was_teleported {
            self.align(slot);
        }
        if self.body(slot).is_mobile || self.body(slot).was_moved {
            self.keep_inside(slot);
        }
        let (size, body) = (self.state.size, &mut self.state.bodies[slot]);
        body.outside = sides_beyond(body.picture(), size);
        self.place(slot);
        self.scratch.placed.push(slot);
        self.forget_routes_round(slot);
    }

    /// Tells the world what and where a body's hit shape is.
    pub(super) fn place(&mut self, slot: Slot) {
        let body = &self.state.bodies[slot];
        body.id.into_iter().for_each(|id| self.state.world.place(id, body.collider()));
    }

    /// How far a body is from each edge that it has gone through though that blocks it. The rest are 0.
    fn overhang(&self, slot: Slot) -> [f64; EDGES] {
        let (bounds, size) = (self.body(slot).collider().bounds(), self.state.size);
        let room = [bounds.x, size.x - bounds.right(), bounds.y, size.y - bounds.bottom()];
        let blocks = |edge| self.state.solids(self.program).blocks(slot, edge);
        std::array::from_fn(|edge| if room[edge] < 0.0 && blocks(edge) { room[edge] } else { 0.0 })
    }

    fn keep_inside(&mut self, slot: Slot) {
        let by = OUTWARD
            .into_iter()
            .zip(self.overhang(slot))
            .fold(Vec2::ZERO, |by, (way, room)| by + way * room);
        self.body_mut(slot).shape = self.body(slot).shape.moved(by);
    }

    /// A body that a rule has shifted or grown into an edge hits that.
    pub(super) fn press_on_edges(&mut self, slot: Slot) {
        for (edge, room) in self.overhang(slot).into_iter().enumerate() {
            if room < -1e-9 {
                self.press_on(slot, edge, -OUTWARD[edge]);
            }
        }
    }

    /// A body that was spawned wholly outside, and will never move, is brought in by its edges.
    pub(super) fn bring_into_view(&mut self, slot: Slot) {
        if self.body(slot).outside != 0 && !self.body(slot).is_mobile {
            self.wrap_at_once(slot);
            self.keep_inside(slot);
            self.settle(slot);
        }
    }

    /// Where a picture that is wholly outside would be, wholly inside on the other side.
    pub(super) fn wrapped(&self, slot: Slot, mut picture: Rect) -> Rect {
        let (body, size) = (self.body(slot), self.state.size);
        for edge in sides(sides_beyond(picture, size)) {
            if self.template(slot).edges[edge] == Edge::Wrap
                && body.velocity.dot(OUTWARD[edge]) == 0.0
            {
                let (at, room, own) = if edge < 2 {
                    (&mut picture.x, size.x, picture.w)
                } else {
                    (&mut picture.y, size.y, picture.h)
                };
                *at = at.rem_euclid(room).min(room - own).max(0.0);
            }
        }
        picture
    }

    /// Wraps round a body that rules are taking ever further out, whatever its own velocity.
    pub(super) fn wrap_against_velocity(&mut self, slot: Slot, by: Vec2) {
        if sides(self.body(slot).outside).any(|edge| by.dot(OUTWARD[edge]) > 0.0) {
            let velocity = std::mem::take(&mut self.body_mut(slot).velocity);
            self.wrap_at_once(slot);
            self.body_mut(slot).velocity = velocity;
        }
    }

    /// Wraps round a body that has no velocity to bring it back in.
    pub(super) fn wrap_at_once(&mut self, slot: Slot) {
        let picture = self.body(slot).picture();
        let wrapped = self.wrapped(slot, picture);
        if wrapped != picture {
            self.body_mut(slot).put_corner(wrapped.corner());
        }
    }

    /// For a body that is outside while it wraps round, a shape that is just inside. The floor that
    /// holds that up holds it up too.
    pub(super) fn stand_in(&mut self, slot: Slot) -> Option<Shape> {
        let shape = self.body(slot).shape;
        let gaps = beyond(shape.bounds(), self.state.size);
        let edge = (0..2)
            .find(|&edge| gaps[edge] > -1e-6 && self.template(slot).edges[edge] == Edge::Wrap)?;
        let depth = if matches!(shape, Shape::Circle(_)) { shape.bounds().w } else { 1.0 };
        Some(shape.moved(OUTWARD[edge] * -(gaps[edge] + depth)))
            .filter(|&inside| self.solids_over(slot, inside).0 == 0)
    }

    /// How far such a stand-in can fall or rise among the solids that stand still, and what stops it.
    pub(super) fn fall_of(&mut self, slot: Slot, stand_in: Shape, by: f64) -> Option<(f64, Slot)> {
        let (world, solids) = self.state.world_and_solids(self.program);
        let still = |other: Slot| {
            solids
                .response(slot, other)
                .filter(|_| other >= EDGES && !solids.bodies[other].is_mobile)
        };
        let firm = |response| if response == Response::OneWay { response } else { Response::Slide };
        let moved = world.probe(
            solids.bodies[slot].collider_at(stand_in),
            Vec2::new(0.0, by),
            |_, &other| still(other).map(firm),
        );
        moved.hits.first().map(|hit| (by * hit.time, world[hit.other]))
    }

    pub(super) fn find_leavers(&mut self) {
        for &slot in &self.scratch.crossers {
            let body = &mut self.state.bodies[slot];
            let outside = sides_beyond(body.picture(), self.state.size);
            let left_by = outside & !std::mem::replace(&mut body.outside, outside);
            if left_by != 0 {
                self.state.hits.extend(
                    sides(left_by)
                        .map(|edge| Hit { time: 1.0, ..Hit::now([slot, edge], -OUTWARD[edge]) }),
                );
            }
        }
    }

    /// Removes or wraps a body that is wholly outside the world.
    pub(super) fn leave(&mut self, slot: Slot) {
        let (template, size) = (self.template(slot), self.state.size);
        for (edge, outward) in OUTWARD.into_iter().enumerate() {
            let Body { outside, was_teleported, .. } = *self.body(slot);
            // What a rule has just put there has yet to show which way it goes.
            if outside >> edge & 1 == 0 || was_teleported || self.wraps_with(slot, edge).is_some() {
                continue;
            }
            let body = self.body_mut(slot);
            let heading_out = body.motion.dot(outward);
            match template.edges[edge] {
                Edge::Remove if heading_out >= 0.0 => return self.remove(slot),
                // It was pushed or carried out, and nothing would bring it back in.
                Edge::Wrap
                    if heading_out > 0.0
                        && !template.is_driven
                        && body.velocity.dot(outward) == 0.0 =>
                {
                    body.shape = body.shape.moved(std::mem::take(&mut body.route.left));
                    body.motion = Vec2::ZERO;
                    self.wrap_at_once(slot);
                    self.settle(slot);
                }
                Edge::Wrap if heading_out > 0.0 => {
                    // A stepper goes round by whole steps, so that it comes back in on its grid.
                    let (own, step) = (body.frame.size().dot(outward).abs(), body[Step]);
                    let unseen = if step > 0.0 { (own / step).ceil() * step } else { own };
                    let lap = size.dot(outward).abs() + unseen;
                    let past = beyond(body.picture(), size)[edge];
                    // It sets out from just beyond the other side, so that it skips nothing there.
                    let (wrapped, own_size) = (
                        body.shape.moved(outward * -(lap + past)),
                        masked(body.frame.size(), outward),
                    );
                    if template.is_steered()
                        && !body.is_stepper()
                        && self.is_shut_out(slot, wrapped, own_size)
                    {
                        self.body_mut(slot).shape =
                            self.body(slot).shape.moved(-(own_size + outward * past));
                    } else {
                        self.take_riders_round(slot, edge, outward * -(lap + past));
                        let body = self.body_mut(slot);
                        let bound_for = body.destination();
                        body.shape = wrapped;
                        body.route.owed += outward * (past.max(0.0) % lap);
                        body.shift_route(body.destination() - bound_for);
                    }
                    self.body_mut(slot).motion -= outward * heading_out;
                    self.settle(slot);
                }
                _ => {}
            }
        }
    }

    /// The raft or the platform that a body is riding over an edge, if both wrap round there.
    fn wraps_with(&mut self, slot: Slot, edge: usize) -> Option<Slot> {
        let wraps = |play: &Self, slot: Slot| play.template(slot).edges[edge] == Edge::Wrap;
        let middle = Rect::around(self.body(slot).centre(), 0.0, 0.0);
        if !wraps(self, slot) || beyond(middle, self.state.size)[edge] < 0.0 {
            return None;
        }
        let ride = self.body(slot).ground.or_else(|| self.raft_under(slot))?;
        let body = self.body(ride);
        (body.is_alive() && wraps(self, ride) && body.motion.dot(OUTWARD[edge]) > 0.0)
            .then_some(ride)
    }

    fn take_riders_round(&mut self, ride: Slot, edge: usize, by: Vec2) {
        let template = self.template(ride);
        if template.solid.is_none() && !template.has(Carries) {
            return;
        }
        for id in self.state.world.query(self.body(ride).shape.bounds().grown(1.0)) {
            let slot = self.state.world[id];
            if slot != ride && self.wraps_with(slot, edge) == Some(ride) {
                let body = self.body_mut(slot);
                (body.shape, body.motion) = (body.shape.moved(by), Vec2::ZERO);
                body.shift_route(by);
                self.settle(slot);
            }
        }
    }

    /// Whether a wall would leave the reader's body out of sight, on its way in.
    fn is_shut_out(&mut self, slot: Slot, shape: Shape, way_in: Vec2) -> bool {
        let moved = self.probe(slot, shape, way_in);
        let is_wall = |hit: &crate::collide::Hit| {
            hit.time < 0.5 && !self.body(self.state.world[hit.other]).is_mobile
        };
        moved.hits.iter().any(is_wall)
    }
}
