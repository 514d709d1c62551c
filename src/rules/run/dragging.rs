//! `data-draggable`.

use super::Play;
use super::body::{Slot, masked};
use super::velocity::BOTH_AXES;
use crate::collide::Vec2;
use crate::rules::language::{Attribute, Trigger};

impl Play<'_> {
    /// Takes hold of the draggable body that is on top at a point, if there is one.
    pub(super) fn grab(&mut self, point: Vec2) {
        let is_draggable = |slot: Slot| self.template(slot).has(Attribute::Draggable);
        if let Some(slot) = self.on_top(point, self.program.index.draggable, &is_draggable) {
            self.state.grab = Some((slot, self.body(slot).centre() - point));
            self.scratch.has_moved = true;
        }
    }

    pub(super) fn let_go(&mut self) {
        let Some((slot, _)) = self.state.grab.take() else { return };
        let body = self.body(slot);
        if body.is_stepper() {
            let corner = self.middle_of_cell(body.centre()) - body.frame.size() * 0.5;
            self.body_mut(slot).put_corner(corner);
            self.settle(slot);
        }
        self.notify(Trigger::Dropped, slot);
    }

    /// Takes a body out of the reader's hand, if it is there. That is no drop.
    pub(super) fn lose_hold(&mut self, slot: Slot) {
        self.state.grab.take_if(|grab| grab.0 == slot);
    }

    /// Sends the body that is held to the pointer, whatever else it meant to do. Solids still stop it.
    pub(super) fn drag(&mut self) {
        let Some((slot, offset)) = self.state.grab else { return };
        let Some(draggable) = self.template(slot).get(Attribute::Draggable) else { return };
        let (goal, body) = (self.state.input.pointer() + offset, &mut self.state.bodies[slot]);
        body.motion = masked(goal - body.centre(), draggable.axes.unwrap_or(BOTH_AXES));
        (body.velocity, body.route.left, body.route.step) = Default::default();
    }
}
