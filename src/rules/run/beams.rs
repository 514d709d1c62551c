//! `stretch`: a body that reaches from one place to another.

use super::Play;
use super::actions::Action;
use super::angles::degrees;
use super::body::Slot;
use super::places::Footprint;
use crate::collide::Vec2;
use crate::rules::program::Place;

#[derive(Clone, PartialEq)]
pub struct Beam {
    ends: [End; 2],
    thickness: f64,
}

#[derive(Clone, Copy, PartialEq)]
struct End {
    /// The body that it stays with, and its serial, since a slot is used again.
    holder: Option<(Slot, f64)>,
    /// From that body's centre, or else from the world's corner.
    offset: Vec2,
}

impl Play<'_> {
    pub(super) fn stretch(&mut self, slot: Slot, action: &Action) -> Option<()> {
        let ends =
            [self.end_at(action.place.as_ref()?)?, self.end_at(action.other_place.as_ref()?)?];
        let body = self.body_mut(slot);
        let thickness =
            body.beam.as_ref().map_or(body.frame.w.min(body.frame.h), |beam| beam.thickness);
        (body.beam, body.was_teleported, body.is_mobile) =
            (Some(Box::new(Beam { ends, thickness })), true, false);
        self.fit_beam(slot, false);
        Some(())
    }

    fn end_at(&mut self, place: &Place) -> Option<End> {
        let source = self.source_of(place)?;
        let point = self.draw_corner(place, Footprint::POINT, source)?;
        let holder = source.map(|slot| (slot, self.body(slot)));
        let offset = point - holder.map_or(Vec2::ZERO, |holder| holder.1.centre());
        Some(End { holder: holder.map(|(slot, body)| (slot, body.serial)), offset })
    }

    /// Brings each beam to its ends. If those `have_moved`, it hits what is on the way.
    pub(super) fn fit_beams(&mut self, have_moved: bool) {
        self.each_that_turns(&mut |play, slot| play.fit_beam(slot, have_moved).unwrap_or(()));
    }

    fn fit_beam(&mut self, slot: Slot, have_moved: bool) -> Option<()> {
        let body = self.body(slot);
        let Beam { ends, thickness } = **body.beam.as_ref()?;
        let point = |End { holder, offset }| {
            let Some((slot, serial)) = holder else { return Some(offset) };
            let holder = self.body(slot);
            Some(holder.centre() - holder.rewound + offset)
                .filter(|_| holder.is_alive() && holder.serial == serial)
        };
        let Some((from, to)) = point(ends[0]).zip(point(ends[1])) else {
            let body = self.body_mut(slot);
            (body.beam, body.motion) = (None, Vec2::ZERO);
            return None;
        };
        let size = Vec2::new(thickness, (to - from).length().max(0.1));
        let by = (from + to) * 0.5 - (body.centre() - body.rewound);
        let angle = (to - from).unit().map_or(body.angle(), degrees);
        let is_in_place =
            by.length() + (size - body.frame.size()).length() + (angle - body.angle()).abs() < 1e-3;
        let body = self.body_mut(slot);
        body.motion = if have_moved { by } else { body.motion };
        if is_in_place {
            return None;
        }
        body.set_angle(angle);
        self.set_size(slot, size);
        if have_moved {
            self.place(slot);
            self.sweep_by(slot, by);
        }
        self.body_mut(slot).shape = self.body(slot).shape.moved(by);
        if !have_moved {
            self.align(slot);
            self.settle(slot);
        }
        self.scratch.placed.extend(self.template(slot).solid.map(|_| slot));
        Some(())
    }
}
