//! Assignments: to a counter, a body's own number, or a property.

use super::Play;
use super::actions::{Action, WORK_OF_A_BODY};
use super::angles::direction;
use super::body::{Body, Slot};
use super::contacts::Arrival;
use super::state::Counter;
use super::values::Moment;
use crate::collide::Vec2;
use crate::rules::language::measures::SIZE;
use crate::rules::language::{Attribute, Property, Trait};
use crate::rules::program::{Expr, MOST_NUMBER, Quantity, SET, operate, rounded};
use crate::scene::Tick;

/// Properties stay within this, so that no sum of them overflows.
const MOST_PROPERTY: f64 = 1e7;

impl Counter {
    /// A number that is set has counted past nothing, unless it was worked out from its old value.
    fn change(&mut self, value: f64, action: &Action) {
        *self = if is_shift(action) { Self { value, ..*self } } else { Self::at(value) };
    }
}

/// Whether an assignment goes on from the old value, as `n + 1` and `n = n + 1` do.
pub fn is_shift(action: &Action) -> bool {
    let is_itself =
        |side: &Expr| matches!(side, Expr::Read(read) if Some(read) == action.quantity.as_ref());
    let mut first = &action.numbers[0].expr;
    while let Expr::Binary(_, sides) = first {
        first = &sides[0];
        if is_itself(first) {
            return true;
        }
    }
    action.choice != Some(SET)
}

impl Play<'_> {
    /// What an assignment makes of its number.
    fn assigned(&mut self, action: &Action, most: f64) -> Option<f64> {
        let number = self.evaluate(&action.numbers[0])?;
        let old = self.read(action.quantity.as_ref()?, Moment::Now)?;
        Some(operate(old, action.choice?, number).max(-most).min(most))
    }

    pub(super) fn change_counter(
        &mut self,
        index: usize,
        action: &Action,
        rule: Option<usize>,
        tick: &mut Tick,
    ) -> Option<()> {
        let value = rounded(self.assigned(action, MOST_NUMBER)?);
        let counter = &mut self.state.counters[index];
        // Where there are several levels, the counter follows the level that is laid out.
        if index == self.program.level_counter && self.program.levels.len() > 1 {
            let level = (self.state.level as f64 + value - counter.value) as usize;
            if level != self.state.level {
                self.go_to_level(level, rule, tick);
            }
        } else {
            let by = value - counter.value;
            counter.change(value, action);
            self.scratch.has_changed = true;
            self.show_change(action, None, by);
        }
        Some(())
    }

    pub(super) fn change_property(&mut self, slot: Slot, action: &Action) -> Option<()> {
        let Quantity::Property(_, property) = *action.quantity.as_ref()? else { return None };
        let is_shift = is_shift(action);
        if action.is(Trait::Teleports) {
            self.leave_step(slot, is_shift);
        }
        // What goes on from a velocity must not undo the knock that it has just had.
        if is_shift && matches!(property, Property::Vx | Property::Vy | Property::Speed) {
            self.body_mut(slot).impulse = Vec2::ZERO;
        }
        let is_cosmetic = action.is_cosmetic(self.program.reads_frames);
        let number = self.aside_if(is_cosmetic, |play| play.assigned(action, MOST_PROPERTY))?;
        let strip = self.template(slot).strip();
        // What mirrors the old value undoes itself if it is done twice.
        let is_relative = is_shift || matches!(action.numbers[0].expr, Expr::Negated(_));
        let (is_driven, before) = (self.template(slot).is_driven, self.before(slot));
        let (time, cell) = (self.state.time, self.program.cell);
        let (now, body) = (self.state.now, self.body_mut(slot));
        let corner = body.picture().corner();
        let arrival = if is_shift { Arrival::Shifted } else { Arrival::Moved(None) };
        match property {
            Property::X => self.move_to(slot, Vec2::new(number, corner.y), arrival),
            Property::Y => self.move_to(slot, Vec2::new(corner.x, number), arrival),
            Property::Column | Property::Row => {
                let size = body.frame.size();
                let to =
                    Vec2::new(1.0, 1.0) * ((rounded(number).floor() + 0.5) * cell) - size * 0.5;
                let to = if property == Property::Row {
                    Vec2::new(corner.x, to.y)
                } else {
                    Vec2::new(to.x, corner.y)
                };
                self.move_to(slot, to, arrival);
            }
            Property::W | Property::H => self.resize(slot, property, number),
            Property::Frame => body.picked_frame = strip.map(|strip| strip.wrap(rounded(number))),
            Property::Age => {
                body[Attribute::Life] += time - body.born - number;
                body.born = time - number;
            }
            Property::Vx => self.set_velocity(slot, [Some(number), None], is_relative),
            Property::Vy => self.set_velocity(slot, [None, Some(number)], is_relative),
            Property::Speed if is_driven => body[Attribute::Speed] = number.max(0.0),
            Property::Speed => {
                let velocity = body.velocity.unit().unwrap_or(body.facing.unit()) * number;
                self.set_velocity(slot, [Some(velocity.x), Some(velocity.y)], is_relative);
            }
            Property::Angle
                if body.keeps_angle
                    || body.turns_freely
                    || !is_driven && body.velocity == Vec2::ZERO =>
            {
                body.set_angle(number)
            }
            Property::Spin => {
                body[Attribute::Spin] = number;
                body.turns_freely |= !body.keeps_angle;
                let kind = body.kind;
                self.state.turning.add(kind);
            }
            Property::Angle => self.veer(slot, direction(number), is_relative),
            Property::Gravity => {
                (body[Attribute::Gravity], body.is_mobile) = (number, true);
                self.tell_world_of_walker(slot);
            }
            Property::Health => {
                let by = rounded(number) - body[Attribute::Health];
                body[Attribute::Health] = rounded(number);
                body.before = (now, before.0, if is_shift { before.1 } else { rounded(number) });
                self.show_change(action, Some(slot), by);
                if rounded(number) <= 0.0 {
                    self.expire(slot);
                }
            }
        }
        Some(())
    }

    pub(super) fn change_own_number(&mut self, slot: Slot, action: &Action) -> Option<()> {
        let Quantity::Own(_, own) = *action.quantity.as_ref()? else { return None };
        let value = rounded(self.assigned(action, MOST_NUMBER)?);
        let number = self.own_number(slot, own)?;
        let by = value - number.value;
        number.change(value, action);
        self.show_change(action, Some(slot), by);
        Some(())
    }

    /// Changes a body's width or height, about its centre.
    fn resize(&mut self, slot: Slot, side: Property, length: f64) {
        self.scratch.work += WORK_OF_A_BODY;
        let (template, body) = (self.template(slot), self.body(slot));
        let (length, old) = (length.max(SIZE.least).min(SIZE.most), body.frame.size());
        let size = match side {
            // One size is enough for a circle.
            _ if template.is_round() && old.x == old.y => Vec2::new(length, length),
            Property::W => Vec2::new(length, old.y),
            _ => Vec2::new(old.x, length),
        };
        self.set_size(slot, size);
        self.press_on_edges(slot);
        self.settle(slot);
    }

    /// The world is yet to be told.
    pub(super) fn set_size(&mut self, slot: Slot, size: Vec2) {
        let mut body = std::mem::replace(self.body_mut(slot), Body::blank(0, 0));
        let (centre, rewound) = (body.centre() - body.rewound, body.rewound);
        let (shape, frame) = self.outline(&body, size);
        (body.shape, body.frame, body.squeeze) = (shape, frame, 1.0);
        self.outline_polygon(&mut body);
        body.put_centre(centre);
        body.rewound = rewound;
        *self.body_mut(slot) = body;
    }
}
