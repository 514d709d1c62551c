//! The hits of a tick, in order of time.

use super::Play;
use super::body::Slot;
use super::queue::MOST_WORK;
use super::state::sort;
use crate::collide::Vec2;
use crate::rules::program::{EDGES, side_toward};
use crate::scene::Tick;

/// How long a body looks hit.
const HIT_TICKS: u32 = 18;
/// What following two bodies through a tick adds to its work.
const WORK_OF_A_PAIR: usize = 8;

/// The beginning of a contact.
#[derive(Clone, Copy, PartialEq)]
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

impl Play<'_> {
    /// Adds the overlaps that began, and the bodies that left the world.
    pub(super) fn find_hits(&mut self) {
        let (world, solids) = self.state.world_and_solids(self.program);
        let (pairs, work, mut busiest) = (&self.program.index.pairs, &mut self.scratch.work, 0);
        let crowd = self.program.index.crowd;
        let in_crowd = |&slot: &Slot| slot < EDGES || crowd.has(solids.bodies.glance(slot).0.kind);
        let wanted = |&a: &Slot, &b: &Slot| {
            let (first, second) = (solids.bodies.glance(a).0, solids.bodies.glance(b).0);
            if a < EDGES || b < EDGES || !pairs[first.kind].watched.has(second.kind) {
                return false;
            }
            (*work, busiest) = (*work + WORK_OF_A_PAIR, b);
            !solids.are_firm(a, b) && !first.is_tied(a, b, second) && *work <= MOST_WORK
        };
        let meetings = match crowd.is_empty() {
            true => world.meetings(wanted),
            false => world.meetings_with_crowd(in_crowd, wanted),
        };
        if self.is_overworked(busiest) {
            return;
        }
        for meeting in meetings {
            let [a, b] = [meeting.a, meeting.b].map(|id| self.state.world[id]);
            if meeting.time > 0.0 || !self.are_in_contact(a, b) {
                let centres = Some(meeting.shapes.map(|shape| shape.centre()));
                self.state.hits.push(Hit {
                    time: meeting.time,
                    bodies: [a, b],
                    normal: meeting.normal,
                    centres,
                });
            }
        }
        self.find_leavers();
    }

    pub(super) fn take_hits(&mut self, tick: &mut Tick) {
        let mut order = std::mem::take(&mut self.scratch.order);
        order.clear();
        order.extend(self.state.hits.iter().enumerate().map(|(place, hit)| (hit.time, 0.0, place)));
        sort(&mut order);
        for (number, &(.., place)) in (1..).zip(&order) {
            // Once the level is to change, what else would have happened in it doesn't.
            if self.state.is_over || self.scratch.next_level.is_some() {
                break;
            }
            let hit = self.state.hits[place];
            if hit.bodies.iter().all(|&slot| {
                slot < EDGES || self.body(slot).is_alive() && !self.body(slot).was_teleported
            }) {
                self.scratch.hit = Some((number, hit.bodies));
                self.rewind(&hit);
                self.take_hit(&hit, tick);
                self.run_queue(tick);
                hit.bodies.iter().for_each(|&slot| self.body_mut(slot).rewound = Vec2::ZERO);
            }
        }
        // Those that these rules have made are for the next tick.
        self.state.hits.drain(..order.len());
        (self.scratch.hit, self.scratch.order) = (None, order);
    }

    fn rewind(&mut self, hit: &Hit) {
        self.log.moment = if hit.centres.is_some() { hit.time } else { 1.0 };
        for (slot, centre) in hit.bodies.into_iter().zip(hit.centres.into_iter().flatten()) {
            let body = self.body_mut(slot);
            if body.motion != Vec2::ZERO {
                body.rewound = centre - body.shape.centre();
            }
        }
    }

    fn take_hit(&mut self, hit: &Hit, tick: &mut Tick) {
        let (program, [first, second]) = (self.program, hit.bodies);
        if !self.is_watched(first, second) {
            return;
        }
        let [a, b] = hit.bodies.map(|slot| self.body(slot).kind);
        let is_free = !self.state.solids(program).blocks(first, second);
        let is_more = self.note_hit(hit);
        let (mut ran, mut hurts, mut is_settled, mut named) = (false, false, false, None);
        // Rules for one side come first, and if one of them runs the plain ones don't.
        for wants_side in [true, false] {
            for &number in if is_settled { &[][..] } else { &program.index.hit_rules[a] } {
                let rule = &program.rules[number];
                let trigger = &rule.trigger;
                let fits = |a, b, normal| {
                    trigger.kinds.has(a)
                        && trigger.others.has(b)
                        && (trigger.sides == 0 || trigger.sides >> side_toward(normal) & 1 == 1)
                };
                let is_forward = fits(a, b, hit.normal);
                let is_old = || {
                    is_more[0] && self.is_more_of_the_same(rule, second, first)
                        || is_more[1] && self.is_more_of_the_same(rule, first, second)
                };
                if (trigger.sides != 0) == wants_side
                    && (is_forward || fits(b, a, -hit.normal))
                    && !is_old()
                {
                    named.get_or_insert(if is_forward { [a, b] } else { [b, a] });
                    let mut those = [Some((a, first)), Some((b, second))];
                    if rule.takes_sides && !self.would_run(number, those) {
                        those.reverse();
                    }
                    if self.fire(number, those, tick) {
                        (ran, hurts) = (true, hurts || rule.hurts());
                        self.scratch.has_moved |= self.scratch.has_tried && !rule.is_cosmetic;
                        is_settled |= !rule.is_cosmetic || rule.reach.is_empty();
                    }
                }
            }
        }
        let Some(mut kinds) = named.or((is_more == [false; 2]).then_some([a, b])) else { return };
        let players = program.index.players;
        if players.has(kinds[1]) && !players.has(kinds[0]) {
            kinds.reverse();
        }
        tick.hit(program.role(kinds[0]), program.role(kinds[1]));
        let now = self.state.now;
        if players.has(kinds[0]) && (ran || is_free) {
            self.state.player_hit_at = Some(now);
        }
        for slot in hit.bodies.into_iter().filter(|_| ran) {
            let body = self.body_mut(slot);
            body.is_hurt = hurts || body.is_hurt && now < body.hit_until;
            body.hit_until = now.wrapping_add(HIT_TICKS);
        }
    }
}
