//! The hits of a tick, in order of time, and what happens at the world's edges.

use super::body::{Contact, Slot};
use super::places::side_toward;
use super::rules::Scope;
use super::{Play, sort};
use crate::collide::{Rect, Vec2};
use crate::rules::script::{EDGES, Edge, Notice, OUTWARD, Trigger};
use crate::scene::Tick;

/// How long a body looks hit.
const HIT_TICKS: u32 = 18;
/// What following two bodies through a tick adds to its work.
const WORK_OF_A_PAIR: usize = 8;

/// The beginning of a contact.
#[derive(Clone, Copy)]
pub struct Hit {
    pub time: f64,
    pub bodies: [Slot; 2],
    /// From the second body toward the first.
    pub normal: Vec2,
    /// Where their hit shapes were, unless that is where they end the tick.
    pub centres: Option<[Vec2; 2]>,
}

impl Hit {
    /// A hit to take before all others.
    pub fn now(bodies: [Slot; 2], normal: Vec2) -> Self {
        Self { time: 0.0, bodies, normal, centres: None }
    }
}

/// How far a picture is beyond each side of a world of this size.
fn beyond(picture: Rect, size: Vec2) -> [f64; EDGES] {
    picture.gaps(&Rect::new(0.0, 0.0, size.x, size.y))
}

/// A bit for each side that a picture is wholly beyond.
pub fn sides_beyond(picture: Rect, size: Vec2) -> u8 {
    let gaps = beyond(picture, size);
    (0..EDGES).fold(0, |bits, side| bits | u8::from(gaps[side] > -1e-9) << side)
}

impl Play {
    /// Notes that a body is against a solid, and says whether that is new and anyone cares. A body
    /// that `has_come_back` after a bounce hits again.
    pub(super) fn begins_contact(&mut self, slot: Slot, other: Slot, has_come_back: bool) -> bool {
        if !self.is_watched(slot, other) || self.has_contact(other, slot) {
            return false;
        }
        if self.has_contact(slot, other) {
            return has_come_back;
        }
        self.bodies[slot].contacts.push(Contact { other, is_pressed: false });
        true
    }

    fn has_contact(&self, slot: Slot, other: Slot) -> bool {
        self.bodies[slot].contacts.iter().any(|contact| contact.other == other)
    }

    /// Keeps a contact for another tick, even if the two don't touch when this one ends.
    pub(super) fn keep_pressing(&mut self, slot: Slot, other: Slot) {
        for (slot, other) in [(slot, other), (other, slot)] {
            let contacts = self.bodies[slot].contacts.iter_mut();
            contacts
                .filter(|contact| contact.other == other)
                .for_each(|contact| contact.is_pressed = true);
        }
    }

    /// A body pushes a solid, or tries to step into it.
    pub(super) fn press_on(&mut self, slot: Slot, other: Slot, normal: Vec2) {
        if self.begins_contact(slot, other, false) {
            self.hits.push(Hit::now([slot, other], normal));
        }
        self.keep_pressing(slot, other);
    }

    /// Whether a hit between two bodies has a rule, or is the player's.
    fn is_watched(&self, slot: Slot, other: Slot) -> bool {
        self.index.watched[self.bodies[slot].kind].has(self.bodies[other].kind)
    }

    /// Adds the overlaps that began, and the bodies that left the world.
    pub(super) fn find_hits(&mut self) {
        let (bodies, index, size, work) = (&self.bodies, &self.index, self.size, &mut self.work);
        let mut busiest = 0;
        let meetings = self.world.meetings(|&a, &b| {
            let (first, second) = (&bodies[a], &bodies[b]);
            if a < EDGES || b < EDGES || !index.watched[first.kind].has(second.kind) {
                return false;
            }
            (*work, busiest) = (*work + WORK_OF_A_PAIR, b);
            let blocks = first.is_mobile && first.is_blocked_by(second, size)
                || second.is_mobile && second.is_blocked_by(first, size);
            !blocks
                && first.shooter != Some(b)
                && second.shooter != Some(a)
                && *work <= super::rules::MOST_WORK
        });
        if self.is_overworked(busiest) {
            return;
        }
        for meeting in meetings {
            let (Some(&a), Some(&b)) = (self.world.get(meeting.a), self.world.get(meeting.b))
            else {
                continue;
            };
            if meeting.time > 0.0 || !self.has_contact(a, b) && !self.has_contact(b, a) {
                let centres = Some(meeting.shapes.map(|shape| shape.centre()));
                self.hits.push(Hit {
                    time: meeting.time,
                    bodies: [a, b],
                    normal: meeting.normal,
                    centres,
                });
            }
        }
        for &slot in &self.movers {
            let body = &mut self.bodies[slot];
            let outside = sides_beyond(body.picture(), self.size);
            let left_by = outside & !std::mem::replace(&mut body.outside, outside);
            for edge in (0..EDGES).filter(|edge| left_by >> edge & 1 == 1) {
                self.hits.push(Hit { time: 1.0, ..Hit::now([slot, edge], -OUTWARD[edge]) });
            }
        }
    }

    pub(super) fn take_hits(&mut self, tick: &mut Tick) {
        let mut order = std::mem::take(&mut self.order);
        order.clear();
        order.extend(self.hits.iter().enumerate().map(|(place, hit)| (hit.time, 0.0, place)));
        sort(&mut order);
        for &(.., place) in &order {
            // Once the level is to change, what else would have happened in it doesn't.
            if self.is_over || self.next_level.is_some() {
                break;
            }
            let hit = self.hits[place];
            if hit.bodies.iter().all(|&slot| {
                slot < EDGES || self.bodies[slot].is_alive() && !self.bodies[slot].has_jumped
            }) {
                self.rewind(&hit);
                self.take_hit(&hit, tick);
                self.run_queue(tick);
                hit.bodies.iter().for_each(|&slot| self.bodies[slot].rewound = Vec2::ZERO);
            }
        }
        self.hits.clear();
        self.order = order;
    }

    fn rewind(&mut self, hit: &Hit) {
        for (slot, centre) in hit.bodies.into_iter().zip(hit.centres.into_iter().flatten()) {
            let body = &mut self.bodies[slot];
            if body.motion != Vec2::ZERO {
                body.rewound = centre - body.shape.centre();
            }
        }
    }

    fn take_hit(&mut self, hit: &Hit, tick: &mut Tick) {
        let (script, index) = (self.script.clone(), self.index.clone());
        let [a, b] = hit.bodies.map(|slot| self.bodies[slot].kind);
        if !index.watched[a].has(b) {
            return;
        }
        let is_free =
            !self.bodies[hit.bodies[0]].is_blocked_by(&self.bodies[hit.bodies[1]], self.size);
        let scope =
            Scope { those: [Some((a, hit.bodies[0])), Some((b, hit.bodies[1]))], each: None };
        let (mut ran, mut hurts, mut named) = (false, false, None);
        let rules = if index.ruled[a].has(b) { &index.hit_rules[a][..] } else { &[] };
        // Rules for one side come first, and if one of them runs the plain ones don't.
        for wants_side in [true, false] {
            for &number in if ran { &[] } else { rules } {
                let Trigger::Hit { first, second, sides } = script.rules[number].trigger else {
                    continue;
                };
                let fits = |a, b, normal| {
                    first.has(a)
                        && second.has(b)
                        && (sides == 0 || sides >> side_toward(normal) & 1 == 1)
                };
                let is_forward = fits(a, b, hit.normal);
                if (sides != 0) == wants_side && (is_forward || fits(b, a, -hit.normal)) {
                    named.get_or_insert(if is_forward { [a, b] } else { [b, a] });
                    if self.fire(number, &scope, tick) {
                        (ran, hurts) = (true, hurts || script.rules[number].hurts());
                    }
                }
            }
        }
        let mut kinds = named.unwrap_or([a, b]);
        if self.is_player(kinds[1]) && !self.is_player(kinds[0]) {
            kinds.reverse();
        }
        let [first, second] = kinds.map(|kind| script.kinds[kind].role.as_str());
        tick.hit(first, second);
        if self.is_player(kinds[0]) && (ran || is_free) {
            self.player_hit_at = Some(self.now);
        }
        for slot in hit.bodies.into_iter().filter(|_| ran) {
            let body = &mut self.bodies[slot];
            body.is_hurt = hurts || body.is_hurt && self.now < body.hit_until;
            body.hit_until = self.now.wrapping_add(HIT_TICKS);
        }
    }

    /// What waited for the rules about hits: lost velocity, the ends of steps, and leaving the world.
    pub(super) fn finish_moves(&mut self) {
        for place in 0..self.movers.len() {
            let slot = self.movers[place];
            let body = &mut self.bodies[slot];
            if !body.is_alive() {
                continue;
            }
            body.velocity -= std::mem::take(&mut body.stopped);
            if !body.design.is_driven() {
                body.look_along(body.velocity);
            }
            if body.course.step != Vec2::ZERO && body.course.left == Vec2::ZERO {
                (body.course.step, body.course.step_speed) = (Vec2::ZERO, 0.0);
                self.later.extend((!body.has_jumped).then_some((Notice::Steps, slot)));
            }
            if body.outside != 0 {
                self.leave(slot);
            }
        }
        for kind in self.index.removed_outside.iter() {
            for rank in (0..self.members[kind].len()).rev() {
                let slot = self.members[kind][rank];
                if !self.bodies[slot].is_mobile && self.bodies[slot].outside != 0 {
                    self.leave(slot);
                }
            }
        }
        for place in 0..self.later.len() {
            let (notice, slot) = self.later[place];
            if self.bodies[slot].is_alive() {
                self.notice(notice, slot);
            }
        }
        self.later.clear();
    }

    /// Removes or wraps a body that is wholly outside the world.
    fn leave(&mut self, slot: Slot) {
        for (edge, outward) in OUTWARD.into_iter().enumerate() {
            let body = &mut self.bodies[slot];
            // What a rule has just put there has yet to show which way it goes.
            if body.outside >> edge & 1 == 0 || body.has_jumped {
                continue;
            }
            let heading_out = body.motion.dot(outward);
            match body.design.edges[edge] {
                Edge::Remove if heading_out >= 0.0 => return self.remove(slot),
                Edge::Wrap if heading_out > 0.0 => {
                    let lap = (self.size + body.frame.size()).dot(outward).abs();
                    let past = beyond(body.picture(), self.size)[edge];
                    // It sets out from just beyond the other side, so that it skips nothing there.
                    body.shape = body.shape.moved(outward * -(lap + past));
                    body.course.owed += outward * (past.max(0.0) % lap);
                    body.motion -= outward * heading_out;
                    self.settle(slot);
                }
                _ => {}
            }
        }
    }
}
