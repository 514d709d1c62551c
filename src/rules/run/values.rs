//! What numbers come to.

use super::Play;
use super::body::degrees;
use super::state::Counter;
use crate::collide::Vec2;
use crate::rules::language::{Attribute, Measure, Property};
use crate::rules::program::{Expr, Quantity, Value};

/// Numbers are compared to this many parts, so that ten times 0.1 is 1.
const PARTS: f64 = 1e6;

pub fn rounded(number: f64) -> f64 {
    if number.abs() < 1e9 { (number * PARTS).round() / PARTS + 0.0 } else { number }
}

/// When a number is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    Now,
    /// Before it was added to or moved in this tick.
    Before,
    /// When a counter was last set. For any other number, as `Before`.
    Origin,
}

impl Play<'_> {
    pub(super) fn start_counters(&mut self, are_bodies_there: bool) {
        for (index, counter) in self.program.counters.iter().enumerate() {
            if let Some(start) = counter
                .start
                .as_ref()
                .filter(|start| start.expr.reads_any(|_| true) == are_bodies_there)
            {
                self.state.counters[index] = Counter::at(self.evaluate(start).unwrap_or(0.0));
            }
        }
    }

    /// A value's number, which is `None` if it needs a body that isn't there.
    pub(super) fn evaluate(&mut self, value: &Value) -> Option<f64> {
        let Measure { least, most, is_counted, .. } = *value.measure;
        Some(self.number(&value.expr, is_counted, Moment::Now)?.max(least).min(most))
    }

    pub(super) fn number(&mut self, expr: &Expr, is_counted: bool, moment: Moment) -> Option<f64> {
        Some(match *expr {
            Expr::Constant(number) => number,
            Expr::Between(low, high)
                if is_counted && low == low.floor() && high == high.floor() =>
            {
                self.state.random.between(low, high + 1.0).floor().min(high)
            }
            Expr::Between(low, high) => self.state.random.between(low, high),
            Expr::OneOf(ref choices) => {
                let choice = self.state.random.below(choices.len());
                self.number(&choices[choice], is_counted, moment)?
            }
            Expr::Read(quantity) => self.read(quantity, moment)?,
            Expr::Negated(ref inner) => -self.number(inner, is_counted, moment)?,
        })
    }

    pub(super) fn read(&mut self, quantity: Quantity, moment: Moment) -> Option<f64> {
        Some(match (quantity, moment) {
            (Quantity::Counter(counter), Moment::Now) => self.state.counters[counter].value,
            (Quantity::Counter(counter), Moment::Before) => self.state.counters[counter].before,
            (Quantity::Counter(counter), Moment::Origin) => self.state.counters[counter].origin,
            (Quantity::Count(kind), Moment::Now) => self.state.members[kind].len() as f64,
            (Quantity::Count(kind), _) => self.state.counts_before[kind] as f64,
            (Quantity::Pointer(axis), _) => self.state.input.pointer().dot(axis),
            (Quantity::Property(who, property), _) => {
                let slot = self.one(who)?;
                let body = self.body(slot);
                let (corner, health) = match moment {
                    Moment::Now => (body.picture().corner(), body[Attribute::Health]),
                    _ => self.before(slot),
                };
                match property {
                    Property::X => corner.x,
                    Property::Y => corner.y,
                    Property::Vx => body.velocity.x + body.own_velocity.x,
                    Property::Vy => body.velocity.y + body.own_velocity.y,
                    Property::Speed if self.template(slot).is_driven => body[Attribute::Speed],
                    Property::Speed => body.velocity.length(),
                    Property::Angle => degrees(body.facing),
                    Property::Gravity => body[Attribute::Gravity],
                    Property::Health => health,
                }
            }
        })
    }

    /// A body's corner and health, before this tick moved it or added to them.
    pub(super) fn before(&self, slot: usize) -> (Vec2, f64) {
        let body = self.body(slot);
        match body.before {
            (tick, corner, health) if tick == self.state.now => (corner, health),
            _ => (body.picture().corner() - body.motion, body[Attribute::Health]),
        }
    }

    /// Ends the tick in which numbers have counted past others.
    pub(super) fn forget_changes(&mut self) {
        let mut has_changed = false;
        for counter in &mut self.state.counters {
            has_changed |= std::mem::replace(&mut counter.before, counter.value) != counter.value;
        }
        if self.forget_counts() || has_changed {
            self.note_conditions(|test| {
                test.comparison.passes != [false; 2] && test.comparison.roles.is_empty()
            });
        }
    }

    /// Says whether any count had changed.
    pub(super) fn forget_counts(&mut self) -> bool {
        let counts = self.state.counts_before.iter_mut().zip(&self.state.members);
        counts.fold(false, |any, (before, members)| {
            any | (std::mem::replace(before, members.len()) != members.len())
        })
    }
}
