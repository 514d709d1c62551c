//! Bodies that are attached to others: beside them, or in their tracks.

use super::Play;
use super::angles::turned;
use super::body::{Body, Slot};
use crate::collide::Vec2;
use crate::rules::language::Attribute::{Vx, Vy};
use crate::rules::language::Verb;
use crate::rules::program::Phrase;
use std::collections::VecDeque;

#[derive(Clone, PartialEq)]
pub struct Link {
    pub follower: Slot,
    pub leader: Slot,
    /// Where the link last put the follower's centre.
    at: Vec2,
    /// From the leader's pivot, as if the leader faced right.
    offset: Vec2,
    /// The leader's front when the link last looked.
    front: Vec2,
    /// For one that trails, how far behind it keeps.
    gap: Option<f64>,
    tracks: VecDeque<Stretch>,
    /// It has no tracks to follow yet.
    is_lost: bool,
}

/// A part of the way from a follower to its leader.
#[derive(Clone, Copy, PartialEq)]
struct Stretch {
    to: Vec2,
    length: f64,
    /// The leader didn't pass through what lies between.
    is_jump: bool,
}

/// The way that a leader's followers take as its front.
fn front(leader: &Body) -> Vec2 {
    if leader.keeps_angle { leader.facing.unit() } else { Vec2::new(1.0, 0.0) }
}

impl Link {
    /// Adds its follower to a line of bodies that has its leader. Asked in order, the links fill the line.
    pub fn joins(&self, line: &mut Vec<Slot>) -> bool {
        let joins = line.contains(&self.leader) && !line.contains(&self.follower);
        line.extend(joins.then_some(self.follower));
        joins
    }

    /// For a follower that is `at` some place in another room. It comes straight to its leader.
    pub fn start_again(&mut self, at: Vec2) {
        self.at = at;
        self.tracks.clear();
        self.is_lost = true;
    }

    /// Where the follower belongs now, and whether it gets there by a jump.
    fn follow(
        &mut self,
        leader: &Body,
        pivot: Vec2,
        follower: &Body,
        has_moved: bool,
    ) -> (Vec2, bool) {
        let (centre, front) = (leader.centre(), front(leader));
        let is_lost = std::mem::take(&mut self.is_lost);
        let Some(gap) = self.gap else {
            // A rule may move the follower to another place beside its leader.
            self.offset += turned(follower.centre() - self.at, Vec2::new(front.x, -front.y));
            return (pivot + turned(self.offset, front), !has_moved);
        };
        if is_lost {
            return (centre, true);
        }
        let last = self.tracks.back().map_or(self.at, |stretch| stretch.to);
        let walked = if has_moved { leader.motion } else { Vec2::ZERO };
        let jumped = (centre - walked - last).length();
        if jumped > 1e-6 {
            // Wrapping round the world is no way at all, but a rule's move is a step.
            let length = if leader.was_teleported { jumped.min(gap) } else { 0.0 };
            self.tracks.push_back(Stretch { to: centre - walked, length, is_jump: true });
        }
        if walked != Vec2::ZERO {
            self.tracks.push_back(Stretch { to: centre, length: walked.length(), is_jump: false });
        }
        let mut slack = self.tracks.iter().map(|stretch| stretch.length).sum::<f64>() - gap;
        let (mut at, mut is_jump) = (self.at, false);
        while let Some(stretch) = self.tracks.front_mut().filter(|_| slack > 1e-9) {
            if stretch.length > slack + 1e-9 {
                if !stretch.is_jump {
                    at += (stretch.to - at) * (slack / stretch.length);
                    stretch.length -= slack;
                }
                break;
            }
            (at, slack, is_jump) = (stretch.to, slack - stretch.length, is_jump || stretch.is_jump);
            self.tracks.pop_front();
        }
        (at, is_jump)
    }
}

impl Play<'_> {
    pub(super) fn attach(&mut self, slot: Slot, action: &Phrase<Verb>) -> Option<()> {
        let mut leader = self.nearest(action.whom.as_ref()?, slot)?;
        let gap = match (action.word, action.numbers.first()) {
            (Verb::Attach, _) => None,
            (_, gap) => Some(gap.map_or(Some(self.program.cell), |gap| self.evaluate(gap))?),
        };
        self.scratch.work += 20 + self.state.links.len();
        if self.leads(slot, leader) || !self.body(leader).is_alive() {
            return None;
        }
        self.detach(slot);
        let links = &mut self.state.links;
        for link in links.iter().filter(|link| gap.and(link.gap).is_some()) {
            leader = if link.leader == leader { link.follower } else { leader };
        }
        // What follows this body must come after it.
        let mut line = vec![slot];
        let followers = Vec::from_iter(links.extract_if(.., |link| link.joins(&mut line)));
        let (at, centre) =
            (self.body(slot).centre(), self.template(leader).pivot(self.body(leader).picture()));
        let front = front(self.body(leader));
        let offset = turned(at - centre, Vec2::new(front.x, -front.y));
        let body = self.body_mut(slot);
        let at = at - body.rewound;
        (body.leader, body.is_mobile) = (Some(leader), false);
        (body.velocity, body.stopped, body.own_velocity) = Default::default();
        (body.route.left, body.route.step, body.ground) = Default::default();
        let tracks = VecDeque::new();
        self.state.links.push(Link {
            follower: slot,
            leader,
            at,
            offset,
            front,
            gap,
            tracks,
            is_lost: true,
        });
        self.state.links.extend(followers);
        Some(())
    }

    /// Whether a body is `other`, or somewhere ahead of it in a chain of links.
    pub(super) fn leads(&self, slot: Slot, other: Slot) -> bool {
        std::iter::successors(Some(other), |&body| self.body(body).leader).any(|body| body == slot)
    }

    /// A line closes up behind a body that leaves it.
    pub(super) fn detach(&mut self, slot: Slot) {
        if self.body_mut(slot).beam.take().is_some() {
            self.body_mut(slot).motion = Vec2::ZERO;
        }
        let links = &mut self.state.links;
        let Some(place) = links.iter().position(|link| link.follower == slot) else { return };
        self.scratch.work += links.len() / 8;
        let old = links.remove(place);
        for link in
            links.iter_mut().filter(|link| link.leader == slot && link.gap.and(old.gap).is_some())
        {
            link.leader = old.leader;
            link.tracks.extend(&old.tracks);
            self.state.bodies[link.follower].leader = Some(old.leader);
        }
        let is_lively = self.program.is_lively(self.body(slot).template);
        let body = self.body_mut(slot);
        (body.leader, body.motion) = (None, Vec2::ZERO);
        // Unless a rule has set it going, it starts out as it did at first.
        if !body.is_mobile && !body.is_stepper() {
            body.velocity = Vec2::new(body[Vx], body[Vy]);
        }
        (body.is_mobile, body.route.goal) = (body.is_mobile || is_lively, Some(body.destination()));
        self.scratch.placed.push(slot);
    }

    /// Brings each follower to where it belongs. If the leaders `have_moved`, it hits what is on the way.
    pub(super) fn pull_followers(&mut self, have_moved: bool) {
        let mut place = 0;
        while let Some(link) = self.state.links.get_mut(place) {
            let (slot, bodies) = (link.follower, &mut self.state.bodies);
            let (leader, follower) = (&bodies[link.leader], &bodies[slot]);
            // A rule has set it going, or one of the two is no more.
            let is_free = follower.is_mobile || follower.leader.is_none() || !leader.is_alive();
            if is_free || !follower.is_alive() {
                self.detach(slot);
                continue;
            }
            let (is_shifted, joins) = (leader.was_teleported, link.is_lost && link.gap.is_some());
            let pivot = self.program.templates[leader.template].pivot(leader.picture());
            let (to, is_jump) = link.follow(leader, pivot, follower, have_moved);
            let was = std::mem::replace(&mut link.front, front(leader));
            let turns = was != link.front && link.gap.is_none() && follower.keeps_angle;
            self.scratch.work += 4 + link.tracks.len() / 8;
            let body = &mut bodies[slot];
            let by = to - body.centre();
            if have_moved {
                body.motion = if is_jump { Vec2::ZERO } else { by };
            }
            if turns {
                let facing =
                    turned(turned(body.facing.unit(), Vec2::new(was.x, -was.y)), link.front);
                body.facing.turn_along(facing);
            }
            let has_moved = by.length() > 1e-9 || turns;
            if has_moved {
                body.shape = body.shape.moved(by);
                body.was_teleported |= is_shifted && is_jump;
                body.look_along(if is_jump { Vec2::ZERO } else { by });
            }
            link.at = body.centre();
            if has_moved {
                if have_moved && !is_jump {
                    self.sweep_by(slot, by)
                } else {
                    self.place(slot)
                }
                self.scratch.placed.extend(self.template(slot).solid.map(|_| slot));
            }
            if joins {
                self.spare_those_ahead(slot);
            }
            place += 1;
        }
    }

    /// Followers that join a line together begin in a heap, perhaps on its head. That is no hit.
    fn spare_those_ahead(&mut self, slot: Slot) {
        let (kind, mut ahead) = (self.body(slot).kind, self.body(slot).leader);
        while let Some(other) = ahead {
            let [body, leader] = [slot, other].map(|it| self.body(it));
            ahead = leader.leader;
            if leader.kind != kind && (body.centre() - leader.centre()).length() < 1e-6 {
                self.put_off_hit(slot, other, 0);
            }
        }
        self.scratch.work += self.state.links.len() / 8;
    }

    /// Brings all that trail a body straight to it.
    pub(super) fn gather_line(&mut self, slot: Slot) {
        let mut line = vec![slot];
        for link in &mut self.state.links {
            if link.joins(&mut line) {
                link.start_again(link.at);
            }
        }
        self.scratch.work += self.state.links.len() * (1 + line.len() / 64);
    }
}
