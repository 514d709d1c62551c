//! The numbers that a new body begins with. In them, its own role means that body.

use super::Play;
use super::body::{Body, Own, Slot};
use super::state::Counter;
use crate::rules::language::Attribute;
use crate::rules::program::{Kinds, Quantity, Value, rounded};

/// Stands for a number that can't be worked out until its body is in the world.
const PENDING: f64 = f64::NAN;

impl Play<'_> {
    /// An attribute's number, for a body that is being made.
    pub(super) fn attribute(&mut self, body: &Body, attribute: Attribute) -> Option<f64> {
        self.first_number(body, self.program.templates[body.template].number(attribute)?)
    }

    /// Gives a body that is being made the numbers of its `data-has`, in order.
    pub(super) fn draw_own_numbers(&mut self, body: &mut Body) {
        let (kind, mut is_pending) = (body.kind, false);
        for (name, value) in self.program.templates[body.template].own_numbers() {
            let is_property = |read: &Quantity| !matches!(read, Quantity::Own(..));
            is_pending |= value.expr.reads_any(&|read| read.is_of(kind) && is_property(read));
            let value = match is_pending {
                true => PENDING,
                false => self.first_number(body, value).map_or(0.0, rounded),
            };
            body.own.push(Own { name, counter: Counter::at(value), seen_at: 0 });
        }
    }

    /// Works out those that had to wait for the body's place and size.
    pub(super) fn finish_own_numbers(&mut self, slot: Slot) {
        let (template, index) = (self.template(slot), self.scratch.scope.frame.index);
        for (name, value) in template.own_numbers() {
            let is_pending = |own: &Own| own.name == name && own.counter.value.is_nan();
            let Some(place) = self.body(slot).own.iter().position(is_pending) else { continue };
            self.body_mut(slot).own[place].counter = Counter::at(0.0);
            let number = self.scoped(Kinds::of(template.kind), self.just(slot), |play| {
                play.scratch.scope.frame.index = index;
                play.evaluate(value)
            });
            self.body_mut(slot).own[place].counter = Counter::at(number.map_or(0.0, rounded));
        }
    }

    pub(super) fn first_number(&mut self, body: &Body, value: &Value) -> Option<f64> {
        let index = self.scratch.scope.frame.index;
        let reads_itself = value.expr.reads_any(&|read| read.is_of(body.kind));
        self.scratch.unborn = reads_itself.then(|| (body.kind, body.own.clone()));
        let number = self.unscoped(|play| {
            play.scratch.scope.frame.index = index;
            play.evaluate(value)
        });
        self.scratch.unborn = None;
        number
    }
}
