//! The one way in which a rule puts a body somewhere else.

use super::Play;
use super::actions::WORK_OF_A_BODY;
use super::body::{Home, Origin, Slot};
use super::contacts::Arrival;
use super::places::Footprint;
use crate::collide::Vec2;
use crate::rules::language::{Anchor, Pick, Trigger, Verb};
use crate::rules::program::{Phrase, Place, Who};

impl Play<'_> {
    pub(super) fn move_to_place(&mut self, slot: Slot, action: &Phrase<Verb>) -> Option<()> {
        let place = action.place.as_ref()?;
        let source = self.source_of(place)?;
        self.leave_step(slot, place.anchor.is_none());
        let corner = self.corner_at(place, Footprint::of(self.body(slot)), source)?;
        self.move_to(
            slot,
            corner,
            if place.anchor.is_none() { Arrival::Shifted } else { Arrival::Moved(source) },
        );
        // If the reader still held it, it would fly back into what it was sent away from.
        let trigger = self.scratch.rule.map(|rule| self.program.rules[rule].trigger.word);
        if place.anchor.is_some() && matches!(trigger, Some(Trigger::Hit | Trigger::Becomes)) {
            self.lose_hold(slot);
        }
        if let Some(anchor) = place.anchor.as_ref().filter(|anchor| anchor.word != Anchor::Corner) {
            // Those places are in cells already, and a marker may be put on a solid.
            let body = self.body_mut(slot);
            body.route.goal = Some(body.destination());
            body.was_moved &=
                body.is_mobile || !matches!(anchor.word, Anchor::Body | Anchor::Pointer);
        }
        Some(())
    }

    /// The body that a place is at, if it is at one. `None` if that is missing.
    pub(super) fn source_of(&mut self, place: &Place) -> Option<Option<Slot>> {
        place.source().map_or(Some(None), |who| self.first(who).map(Some))
    }

    pub(super) fn checkpoint(&mut self, slot: Slot, action: &Phrase<Verb>) -> Option<()> {
        let body = self.body(slot);
        let corner = match &action.place {
            Some(place) => {
                let (body, source) = (Footprint::of(body), self.source_of(place)?);
                self.corner_at(place, body, source)?
            }
            // One that is partway through a step belongs in the cell ahead.
            None if body.is_stepper() => body.destination() - body.frame.size() * 0.5,
            None => body.picture().corner(),
        };
        let home = &mut self.body_mut(slot).home;
        (home.corner, home.door) = (corner, None);
        Some(())
    }

    pub(super) fn shuffle(&mut self, who: &Who) {
        let mut slots = self.in_order(&who.clone().in_whole_level());
        slots.retain(|&slot| self.body(slot).is_alive());
        slots.iter().for_each(|&slot| self.leave_step(slot, false));
        let mut seats = Vec::from_iter(
            slots.iter().map(|&slot| (self.body(slot).centre(), self.body(slot).serial)),
        );
        for slot in slots {
            let (centre, serial) = seats.swap_remove(self.state.random.below(seats.len()));
            self.body_mut(slot).serial = serial;
            self.move_to(slot, centre - self.body(slot).frame.size() * 0.5, Arrival::Moved(None));
        }
    }

    /// Ends the step that a body is in at once, so that it is put elsewhere from a cell. Only a
    /// shift that no hit has interrupted it for can go with the step.
    pub(super) fn leave_step(&mut self, slot: Slot, is_shift: bool) {
        let body = self.body_mut(slot);
        let is_on_a_grid =
            body.route.step != Vec2::ZERO || body.is_stepper() && body.route.leg_index.is_none();
        if is_on_a_grid && !(is_shift && body.rewound == Vec2::ZERO) {
            body.shape = body.shape.moved(body.route.left + body.route.owed);
            (body.route.left, body.route.owed) = (Vec2::ZERO, Vec2::ZERO);
            body.rewound = Vec2::ZERO;
        }
    }

    /// Puts a body's picture with its corner here. Its edges, solids and its grid still hold.
    pub(super) fn move_to(&mut self, slot: Slot, corner: Vec2, arrival: Arrival) {
        self.scratch.work += WORK_OF_A_BODY;
        let (before, now) = (self.before(slot), self.state.now);
        let is_on_a_path = !self.template(slot).path().is_empty();
        let body = self.body_mut(slot);
        let (start, shape, bound_for) =
            (body.picture().corner(), body.shape_now(), body.destination());
        body.put_corner(corner);
        (body.was_teleported, body.was_moved, body.motion) = (true, true, Vec2::ZERO);
        // From the middle of a wall, the nearest way out may be on its far side.
        if arrival == Arrival::Shifted && self.is_buried(slot) {
            let moved = self.probe(slot, shape, corner - start);
            self.body_mut(slot).shape = moved.shape;
            for hit in &moved.hits {
                self.press_on(slot, self.state.world[hit.other], hit.normal);
            }
        }
        if arrival == Arrival::Shifted {
            self.wrap_against_velocity(slot, corner - start);
            self.press_on_edges(slot);
        }
        self.wrap_at_once(slot);
        self.settle(slot);
        let body = self.body_mut(slot);
        let corner = body.picture().corner();
        body.before = (now, if arrival == Arrival::Shifted { before.0 } else { corner }, before.1);
        if is_on_a_path {
            body.shift_route(body.destination() - bound_for);
        }
        self.arrive(slot, arrival);
    }

    pub(super) fn reset_all(&mut self, who: &Who, rule: Option<usize>) {
        let mut is_any = false;
        self.each(who, &mut |play, slot| {
            is_any = true;
            if !play.is_runaway(rule) && (play.body(slot).is_alive() || play.has_room(rule)) {
                play.reset(slot);
            }
        });
        for slot in self.scratch.scope.removed.clone() {
            let body = self.body(slot);
            if who.is_bare() && who.kinds.has(body.kind) && !body.is_alive() && self.has_room(rule)
            {
                is_any = true;
                self.reset(slot);
            }
        }
        let is_about_it =
            who.pick == Pick::These && self.scratch.scope.frame.about.meets(who.kinds);
        if !is_any && !is_about_it && who.filter.is_none() {
            who.kinds.iter().for_each(|kind| self.bring_back(kind, rule));
        }
    }

    fn reset(&mut self, slot: Slot) {
        self.scratch.work += WORK_OF_A_BODY;
        let Home { template, corner, .. } = self.body(slot).home;
        let mut body = self.make(template);
        body.put_corner(corner);
        self.replace(slot, body);
        self.lose_hold(slot);
        self.gather_line(slot);
        self.end_power_ups(slot);
        self.arrive_back(slot);
    }

    pub(super) fn arrive_back(&mut self, slot: Slot) {
        self.arrive(slot, Arrival::Reset);
        if self.body(slot).home.door.is_some() {
            self.note_conditions_on(slot, &|_| true);
        }
        if self.program.index.players.has(self.body(slot).kind) {
            self.give_a_breath(self.template(slot).player);
        }
    }

    /// Lays out again the bodies of a kind that has none left, unless they have only been turned.
    fn bring_back(&mut self, kind: usize, rule: Option<usize>) {
        let began_as_it = |home: Home| {
            home.origin != Origin::Rule && self.program.templates[home.template].kind == kind
        };
        self.scratch.work += self.state.bodies.len() / 8;
        if !self.state.living().any(|(_, body)| began_as_it(body.home)) && self.has_room(rule) {
            self.populate(Some(kind));
            for rank in 0..self.state.members[kind].len() {
                self.arrive_back(self.state.members[kind][rank]);
            }
        }
    }
}
