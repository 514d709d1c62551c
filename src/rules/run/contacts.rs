//! When a contact begins and ends. A hit is its beginning.

use super::Play;
use super::body::{Body, Own, Slot};
use super::hits::Hit;
use super::values::Moment;
use crate::collide::{Rect, Relation, Vec2, overlap};
use crate::rules::language::Property::{Column, Frame, Health, Row};
use crate::rules::language::Verb;
use crate::rules::program::{EDGES, KindId, Quantity, Rule};

/// How long a body has to get away from harm that a rule has put it in.
const RESPITE_TICKS: u32 = 60;

/// Two bodies that have met and not parted. With a solid, only the one that moved keeps it.
#[derive(Clone, Copy, PartialEq)]
pub struct Contact {
    pub other: Slot,
    /// A body that turns into another kind is no longer the one that was met.
    kind: KindId,
    /// It was renewed in this tick, so it lasts even if the two don't touch.
    is_pressed: bool,
    /// One of the two is solid.
    is_firm: bool,
    /// The body has slid on to more of the same surface, and has yet to hit that.
    has_slid: bool,
    /// Toward this body, once the hit has been taken.
    normal: Option<Vec2>,
    /// The tick when it counts as a hit after all, or 0.
    due: u32,
}

/// How a rule has brought a body to where it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    /// By spawning or turning.
    Made,
    Shifted,
    /// Perhaps to this body.
    Moved(Option<Slot>),
    Reset,
}

impl Play<'_> {
    fn contact(&mut self, slot: Slot, other: Slot) -> Option<&mut Contact> {
        let kind = self.body(other).kind;
        let is_it = |contact: &Contact| contact.other == other && contact.kind == kind;
        // Looking doesn't wake a cell.
        let place = self.body(slot).contacts.iter().position(is_it)?;
        Some(&mut self.body_mut(slot).contacts[place])
    }

    fn add_contact(&mut self, slot: Slot, other: Slot) -> &mut Contact {
        let kind = self.body(other).kind;
        let is_firm = [slot, other].iter().any(|&it| self.template(it).solid.is_some());
        self.scratch.work += self.body(slot).contacts.len() / 8;
        let contacts = &mut self.body_mut(slot).contacts;
        let place = contacts
            .iter()
            .position(|contact| contact.other == other && contact.kind == kind)
            .unwrap_or_else(|| {
                contacts.push(Contact {
                    other,
                    kind,
                    is_pressed: false,
                    is_firm,
                    has_slid: false,
                    normal: None,
                    due: 0,
                });
                contacts.len() - 1
            });
        &mut contacts[place]
    }

    pub(super) fn are_in_contact(&mut self, a: Slot, b: Slot) -> bool {
        self.contact(a, b).is_some() || self.contact(b, a).is_some()
    }

    /// Whether a hit between two bodies has a rule, or is the player's.
    pub(super) fn is_watched(&self, slot: Slot, other: Slot) -> bool {
        self.program.index.pairs[self.body(slot).kind].watched.has(self.body(other).kind)
    }

    /// Notes that a body is against a solid, and says whether that is new and anyone cares. A body
    /// that `has_come_back` after a bounce hits again.
    pub(super) fn begins_contact(&mut self, slot: Slot, other: Slot, has_come_back: bool) -> bool {
        if !self.is_watched(slot, other) || self.contact(other, slot).is_some() {
            return false;
        }
        let is_new =
            self.contact(slot, other).is_none_or(|contact| has_come_back && contact.due == 0);
        if is_new {
            self.add_contact(slot, other).normal = None;
        }
        is_new
    }

    /// Keeps a contact for another tick, even if the two don't touch when this one ends.
    pub(super) fn keep_pressing(&mut self, slot: Slot, other: Slot) {
        for (slot, other) in [(slot, other), (other, slot)] {
            self.contact(slot, other).into_iter().for_each(|contact| contact.is_pressed = true);
        }
    }

    /// Ends a contact with a solid, and with the rest of that face of its surface.
    pub(super) fn end_contact(&mut self, slot: Slot, other: Slot, face: Vec2) {
        let kind = self.body(other).kind;
        let is_alike = |normal: Vec2| normal.dot(face) > 0.5;
        self.body_mut(slot).contacts.retain(|contact| {
            contact.other != other
                && !(contact.kind == kind && contact.normal.is_some_and(is_alike))
        });
        self.body_mut(other).contacts.retain(|contact| contact.other != slot);
    }

    /// Makes two bodies forget that they have met.
    pub(super) fn forget_contact(&mut self, a: Slot, b: Slot) {
        for (slot, other) in [(a, b), (b, a)] {
            self.body_mut(slot).contacts.retain(|contact| contact.other != other);
        }
    }

    /// A body pushes a solid, or tries to step into it.
    pub(super) fn press_on(&mut self, slot: Slot, other: Slot, normal: Vec2) {
        if self.begins_contact(slot, other, false) {
            self.state.hits.push(Hit::now([slot, other], normal));
        }
        self.keep_pressing(slot, other);
    }

    /// Notes a hit that is being taken. For each of its bodies, says whether it is only more of a
    /// surface that the other is already in contact with.
    pub(super) fn note_hit(&mut self, hit: &Hit) -> [bool; 2] {
        let [a, b] = hit.bodies;
        if b < EDGES {
            return [false; 2];
        }
        let is_firm = self.state.solids(self.program).are_firm(a, b);
        [(b, a, -hit.normal), (a, b, hit.normal)].map(|(slot, cell, normal)| {
            if is_firm && self.contact(slot, cell).is_none() {
                return false;
            }
            let is_more = self.is_more_of_a_surface(slot, cell, is_firm.then_some(normal));
            self.add_contact(slot, cell).normal = Some(normal);
            is_more
        })
    }

    /// Whether, to a rule, the next cell of a surface is no different from one that a body has met.
    pub(super) fn is_more_of_the_same(&self, rule: &Rule, slot: Slot, cell: Slot) -> bool {
        let kind = self.body(cell).kind;
        let mut met = self.body(slot).contacts.iter().filter(|contact| {
            contact.other != cell && contact.kind == kind && contact.normal.is_some()
        });
        met.any(|contact| self.are_alike(rule, cell, contact.other))
    }

    /// Whether, to a rule, a body that has left a cell is still on more of it, or has yet to be told of leaving more.
    pub(super) fn is_still_on(&self, rule: &Rule, slot: Slot, cell: Slot) -> bool {
        let (old, partings) = (self.body(cell), self.state.partings.iter());
        if old.home.tile.is_none() {
            return false;
        }
        let left = partings.filter(|those| those.iter().flatten().any(|it| it.1 == slot));
        let met = self.body(slot).contacts.iter().map(|contact| contact.other);
        met.chain(left.flatten().flatten().map(|it| it.1)).any(|other| {
            let new = self.body(other);
            other != slot
                && new.kind == old.kind
                && new.home.tile.is_some()
                && are_one_piece(old, new)
                && self.are_alike(rule, cell, other)
        })
    }

    /// Whether a rule does the same for two cells of a kind.
    fn are_alike(&self, rule: &Rule, cell: Slot, other: Slot) -> bool {
        let new = self.body(cell);
        if rule.tells_apart(new.kind) {
            return false;
        }
        // Words may show any of its numbers.
        let tells_all = rule.is_cosmetic || rule.uses(Verb::Say);
        let has_too = |own: &Own| {
            let is_same = |it: &Own| it.name == own.name && it.counter.value == own.counter.value;
            self.body(other).own.iter().any(is_same)
        };
        let agrees = |asked: &Quantity| match *asked {
            Quantity::Own(_, name) => new.own.iter().all(|own| own.name != name || has_too(own)),
            Quantity::Property(_, property @ (Health | Frame | Column | Row)) => {
                let [a, b] = [other, cell].map(|it| self.property(it, property, Moment::Now));
                a == b
            }
            _ => true,
        };
        (!tells_all || new.own.iter().all(has_too))
            && rule
                .asks
                .iter()
                .filter(|asked| asked.owner().is_some_and(|who| who.kinds.has(new.kind)))
                .all(agrees)
    }

    /// With a solid, it must be the same face: the wall at the end of a floor is a new hit.
    fn is_more_of_a_surface(&self, slot: Slot, cell: Slot, face: Option<Vec2>) -> bool {
        let (body, new) = (self.body(slot), self.body(cell));
        body.contacts
            .iter()
            .filter(|contact| contact.other != cell && contact.kind == new.kind)
            .any(|contact| {
                let old = self.body(contact.other);
                let is_still_met = || {
                    face.is_some() && contact.is_pressed
                        || overlap(
                            body.collider_at(body.shape_now()),
                            old.collider().moved(new.rewound),
                        )
                        .relation
                            != Relation::Apart
                };
                contact.normal.is_some_and(|normal| face.is_none_or(|face| face.dot(normal) > 0.5))
                    && old.is_alive()
                    && old.kind == new.kind
                    && (contact.has_slid || are_neighbours(old, new) && is_still_met())
            })
    }

    /// A body that a rule has brought somewhere hits what is there, unless that would send it back
    /// and forth, or take every life at once.
    pub(super) fn arrive(&mut self, slot: Slot, arrival: Arrival) {
        let hit = self.scratch.hit.map_or([slot; 2], |hit| hit.1);
        let is_by_a_hit =
            self.scratch.hit.is_some() && (arrival == Arrival::Made || hit.contains(&slot));
        if !is_by_a_hit && !matches!(arrival, Arrival::Reset | Arrival::Moved(Some(_))) {
            return;
        }
        let kind = self.body(slot).kind;
        let (pairs, is_player) =
            (&self.program.index.pairs[kind], self.program.index.players.has(kind));
        let there = (arrival != Arrival::Made || is_player)
            .then(|| self.state.world.overlapping(self.body(slot).collider()));
        let there = there.as_deref().unwrap_or(&[]);
        self.scratch.work += there.len();
        for place in 0..there.len() + if arrival == Arrival::Made { hit.len() } else { 0 } {
            let other = there
                .get(place)
                .map_or_else(|| hit[place - there.len()], |&id| self.state.world[id]);
            let (harms, is_mobile) =
                (pairs.harm.has(self.body(other).kind), self.body(other).is_mobile);
            let teleports = is_by_a_hit && pairs.teleport.has(self.body(other).kind);
            let is_put_off = match arrival {
                _ if other == slot || other < EDGES || !self.is_watched(slot, other) => continue,
                Arrival::Moved(anchor) if anchor == Some(other) || teleports && !is_mobile => false,
                Arrival::Reset if self.leads(slot, other) => false,
                Arrival::Reset if self.body(slot).home.door == Some(self.body(other).kind) => false,
                Arrival::Moved(_) if is_by_a_hit && (harms || teleports) => true,
                Arrival::Shifted | Arrival::Reset if harms => true,
                Arrival::Made
                    if hit.contains(&other) && pairs.advance.has(self.body(other).kind) =>
                {
                    false
                }
                Arrival::Made if is_player && harms => true,
                _ => continue,
            };
            let due = if is_put_off { self.state.now + RESPITE_TICKS } else { 0 };
            self.put_off_hit(slot, other, due);
        }
    }

    /// Two bodies that a rule has put together don't hit until they have parted, or until a tick that is `due`.
    pub(super) fn put_off_hit(&mut self, slot: Slot, other: Slot, due: u32) {
        let contact = self.add_contact(slot, other);
        (contact.is_pressed, contact.due) = (true, due);
    }

    /// Whether a body has left a solid cell only for another of that surface, with no hit.
    fn has_slid(&self, slot: Slot, contact: Contact) -> bool {
        let (body, old, world) = (self.body(slot), self.body(contact.other), &self.state.world);
        let Some(face) = contact.normal else { return false };
        if !self.state.solids(self.program).are_firm(slot, contact.other)
            || body.overlap(old).relation != Relation::Apart
        {
            return false;
        }
        let cells = world.query(body.collider());
        let mut cells = cells
            .iter()
            .map(|&id| world[id])
            .filter(|&cell| {
                let new = self.body(cell);
                cell != slot
                    && new.kind == contact.kind
                    && are_one_piece(old, new)
                    && body.overlap(new).normal.dot(face) > 0.5
            })
            .peekable();
        cells.peek().is_some()
            && cells.all(|cell| body.contacts.iter().all(|known| known.other != cell))
    }

    /// Forgets a body's contacts that have parted, and its shooter once it is clear of that.
    pub(super) fn review_contacts(&mut self, slot: Slot) {
        for place in 0..self.body(slot).contacts.len() {
            let contact = &self.body(slot).contacts[place];
            if contact.is_firm {
                self.body_mut(slot).contacts[place].has_slid = self.has_slid(slot, *contact);
            }
        }
        let mut contacts = std::mem::take(&mut self.body_mut(slot).contacts);
        let (state, mut hits, mut parted) = (&*self.state, Vec::new(), Vec::new());
        let leavers = self.program.index.leavers;
        let body = &state.bodies[slot];
        contacts.retain_mut(|contact| {
            let is_pressed = std::mem::take(&mut contact.is_pressed);
            let other = &state.bodies[contact.other];
            if !other.is_alive() || other.kind != contact.kind {
                return false;
            } else if contact.due == 0 && body.plainly_overlaps(other) {
                return true;
            }
            let now = body.overlap(other);
            if contact.due != 0 && contact.due <= state.now {
                contact.due = 0;
                hits.extend(
                    (now.relation == Relation::Overlapping)
                        .then(|| Hit::now([slot, contact.other], now.normal)),
                );
                return now.relation == Relation::Overlapping;
            }
            let is_against = now.relation == Relation::Touching
                && state.solids(self.program).are_firm(slot, contact.other);
            // It may have slid round a corner, on to another face.
            contact.normal = contact.normal.map(|face| if is_against { now.normal } else { face });
            let lasts = is_pressed
                || is_against
                || contact.has_slid
                || now.relation == Relation::Overlapping;
            parted.extend((!lasts && leavers.has(contact.kind)).then_some(contact.other));
            lasts
        });
        let shooter = body.shooter.filter(|&shooter| {
            let shooter = &state.bodies[shooter];
            shooter.is_alive() && body.overlap(shooter).relation == Relation::Overlapping
        });
        self.state.hits.extend(hits);
        let body = self.body_mut(slot);
        (body.contacts, body.shooter) = (contacts, shooter);
        // If both bodies keep the contact, the second to forget it tells.
        for other in parted {
            if self.body(slot).is_alive() && self.contact(other, slot).is_none() {
                self.state.partings.push([slot, other].map(|body| self.just(body)[0]));
            }
        }
    }
}

/// Whether two bodies lie side by side and stay so. Shots and blasts that overlap don't.
fn are_neighbours(a: &Body, b: &Body) -> bool {
    let tile = |body: &Body| {
        let (picture, least) = (body.picture().moved(-body.rewound), body.home.tile.unwrap_or(0.0));
        Rect::around(picture.centre(), picture.w.max(least), picture.h.max(least))
    };
    match overlap(tile(a), tile(b)).relation {
        Relation::Apart => false,
        Relation::Touching => are_one_piece(a, b),
        Relation::Overlapping => {
            !a.is_mobile && !b.is_mobile && a.home.tile.and(b.home.tile).is_some()
        }
    }
}

/// Whether two bodies stand still, or are parts of the level that move as one.
fn are_one_piece(a: &Body, b: &Body) -> bool {
    !a.is_mobile && !b.is_mobile
        || a.home.tile.and(b.home.tile).is_some() && (a.motion - b.motion).length() < 1e-6
}
