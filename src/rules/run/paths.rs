//! Following `data-path`.

use super::Play;
use super::body::Slot;
use super::places::Footprint;
use crate::collide::Vec2;
use crate::rules::language::Leg;
use crate::rules::program::Phrase;

impl Play<'_> {
    /// Starts the next leg if the last is done. A leg ends with its tick, so no corner is cut. It
    /// ends on time even if it was held up, and the next one makes up for that.
    pub(super) fn follow_path(&mut self, slot: Slot, path: &[Phrase<Leg>]) {
        let body = self.body_mut(slot);
        body.route.wait -= body.dt;
        let route = &mut body.route;
        if route.left != Vec2::ZERO || route.wait > 1e-9 {
            return;
        }
        let index = match route.is_backward {
            false => route.leg_index.map_or(0, |index| (index + 1) % path.len()),
            true => (route.leg_index.unwrap_or(0) + path.len() - 1) % path.len(),
        };
        (route.leg_index, route.leg) = (Some(index), Vec2::ZERO);
        match path[index].word {
            Leg::Wait => {
                self.body_mut(slot).route.wait =
                    self.evaluate(&path[index].numbers[0]).unwrap_or(0.0)
            }
            Leg::Go => drop(self.begin_leg(slot, path, index)),
        }
    }

    fn begin_leg(&mut self, slot: Slot, path: &[Phrase<Leg>], index: usize) -> Option<()> {
        let is_to_a_place =
            |leg: &Phrase<Leg>| leg.place.as_ref().is_some_and(|place| place.anchor.is_some());
        let (mut body, route) = (Footprint::of(self.body(slot)), self.body(slot).route);
        let (start, off) = (body.picture.corner(), self.body(slot).off_route(self.template(slot)));
        let left = if !is_to_a_place(&path[index]) {
            (self.end_of(&path[index], body)? - start) * if route.is_backward { -1.0 } else { 1.0 }
                - off
        } else if !route.is_backward {
            self.end_of(&path[index], body)? - start
        } else {
            // Backward it leads to where it began: the last place before it, and the shifts since.
            let earlier = |count: usize| &path[(index + path.len() - count) % path.len()];
            let last_place = (1..=path.len()).find(|&count| is_to_a_place(earlier(count)))?;
            for leg in (1..=last_place).rev().map(earlier).filter(|leg| leg.word == Leg::Go) {
                body.picture = body.picture.moved(self.end_of(leg, body)? - body.picture.corner());
            }
            body.picture.corner() - start
        };
        let body = self.body_mut(slot);
        (body.route.left, body.route.leg) = (left, left + off);
        body.route.goal = Some(body.destination());
        Some(())
    }

    fn end_of(&mut self, leg: &Phrase<Leg>, body: Footprint) -> Option<Vec2> {
        let source = leg.source().and_then(|who| self.one(who));
        self.corner_at(leg.place.as_ref()?, body, source)
    }
}
