//! What numbers come to.

use super::Play;
use super::angles::{degrees, direction};
use super::body::Slot;
use super::state::Counter;
use crate::collide::Vec2;
use crate::rules::language::{Attribute, Function, Measure, Pick, Property};
use crate::rules::program::{Expr, Quantity, Value, Who, operate, rounded};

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
    /// `kept` has what each counter was left at on the reader's last visit.
    pub(super) fn start_counters(&mut self, are_bodies_there: bool, kept: &[Option<f64>]) {
        for (index, counter) in self.program.counters.iter().enumerate() {
            let is_due = |start: &&Value| start.expr.reads_any(&|_| true) == are_bodies_there;
            let start = counter.start.as_ref().filter(is_due);
            let start = start.map(|start| self.evaluate(start).unwrap_or(0.0));
            if let Some(value) = kept[index].or(start) {
                self.state.counters[index] = Counter::at(value);
            }
        }
    }

    /// What a counter begins at on a first visit.
    pub(super) fn first_value(&mut self, counter: usize) -> f64 {
        let start = self.program.counters[counter].start.as_ref();
        let start = start.and_then(|start| self.unscoped(|play| play.evaluate(start)));
        start.unwrap_or(f64::from(counter == self.program.level_counter))
    }

    /// A value's number, which is `None` if it needs a body that isn't there.
    pub(super) fn evaluate(&mut self, value: &Value) -> Option<f64> {
        let Measure { least, most, is_counted, .. } = *value.measure;
        Some(self.number(&value.expr, is_counted, Moment::Now)?.max(least).min(most))
    }

    pub(super) fn number(&mut self, expr: &Expr, is_counted: bool, moment: Moment) -> Option<f64> {
        Some(match *expr {
            Expr::Constant(number) => number,
            Expr::Between(ref ends) => match self.ends(ends, is_counted, moment)? {
                (low, high) if is_counted && low == low.floor() && high == high.floor() => {
                    self.state.random.between(low, high + 1.0).floor().min(high)
                }
                (low, high) => self.state.random.between(low, high),
            },
            Expr::OneOf(ref choices) => {
                let choice = self.state.random.below(choices.len());
                self.number(&choices[choice], is_counted, moment)?
            }
            Expr::Read(ref quantity) => self.read(quantity, moment)?,
            Expr::Negated(ref inner) => -self.number(inner, is_counted, moment)?,
            Expr::Binary(operator, ref sides) => {
                self.scratch.work += 1;
                let left = self.number(&sides[0], is_counted, moment)?;
                operate(left, operator, self.number(&sides[1], is_counted, moment)?)
            }
            Expr::Call(function, ref arguments) => {
                self.scratch.work += arguments.len();
                let mut number = self.number(&arguments[0], is_counted, moment)?;
                for argument in &arguments[1..] {
                    let next = self.number(argument, is_counted, moment)?;
                    number =
                        if function == Function::Min { number.min(next) } else { number.max(next) };
                }
                call(function, number)
            }
        })
    }

    /// The lower end of a range, and the higher.
    pub(super) fn ends(
        &mut self,
        ends: &[Expr],
        is_counted: bool,
        moment: Moment,
    ) -> Option<(f64, f64)> {
        let first = self.number(&ends[0], is_counted, moment)?;
        self.number(&ends[1], is_counted, moment).map(|last| (first.min(last), first.max(last)))
    }

    pub(super) fn read(&mut self, quantity: &Quantity, moment: Moment) -> Option<f64> {
        let state = &*self.state;
        Some(match (quantity, moment) {
            (&Quantity::Counter(counter), _) => state.counters[counter].as_of(moment),
            (Quantity::Count(who), Moment::Before | Moment::Origin) if who.filter.is_none() => {
                who.kinds.iter().map(|kind| state.counts_before[kind]).sum::<usize>() as f64
            }
            (Quantity::Count(who), _) => self.count(who) as f64,
            (&Quantity::Pointer(axis), _) => state.input.pointer().dot(axis),
            (Quantity::Clock, Moment::Now) => state.time - state.level_began,
            (Quantity::Clock, _) => state.time - state.level_began - state.dt,
            (Quantity::Index, _) => self.scratch.scope.frame.index as f64,
            (Quantity::Way(from, to, function), _) => match self.way(from, to.as_deref())? {
                way if *function == Function::Distance => way.length(),
                way => degrees(way),
            },
            (&Quantity::Own(ref who, own), _) => {
                if let Some((kind, numbers)) = &self.scratch.unborn
                    && quantity.is_of(*kind)
                {
                    let number = numbers.iter().find(|number| number.name == own)?;
                    return Some(number.counter.value).filter(|value| !value.is_nan());
                }
                let slot = self.one(who)?;
                self.own_number(slot, own)?.as_of(moment)
            }
            (&Quantity::Property(ref who, property), _) => {
                let slot = self.one(who)?;
                self.property(slot, property, moment)
            }
        })
    }

    /// `None` if the body's kind has no such number.
    pub(super) fn own_number(&mut self, slot: Slot, own: usize) -> Option<&mut Counter> {
        let now = self.state.now;
        let own = self.body_mut(slot).own.iter_mut().find(|number| number.name == own)?;
        if std::mem::replace(&mut own.seen_at, now) != now {
            own.counter.before = own.counter.value;
        }
        Some(&mut own.counter)
    }

    fn way(&mut self, from: &Who, to: Option<&Who>) -> Option<Vec2> {
        let slot = self.one(from)?;
        let Some(to) = to else {
            return Some(self.state.input.pointer() - self.body(slot).centre());
        };
        let current = self.scratch.scope.current(to).filter(|&other| other != slot);
        let is_same_role = from.kinds == to.kinds && from.pick == to.pick;
        let other = match current {
            Some(other) => other,
            None if is_same_role => self.nearest(&to.clone().in_whole_level(), slot)?,
            // Within a `where`, `other A` is one of the candidates, and no way from itself.
            None if to.pick == Pick::Other => self.nearest(to, slot).or_else(|| self.first(to))?,
            None => self.nearest(to, slot)?,
        };
        // A test that is true of this distance has found that body.
        let scope = &mut self.scratch.scope;
        scope.matched.extend((scope.tests > 0).then_some((self.state.bodies[other].kind, other)));
        Some(self.body(other).centre() - self.body(slot).centre())
    }

    pub(super) fn property(&self, slot: Slot, property: Property, moment: Moment) -> f64 {
        let body = self.body(slot);
        let (corner, health) = match moment {
            Moment::Now => (body.picture().corner(), body[Attribute::Health]),
            _ => self.before(slot),
        };
        let velocity = body.velocity - body.impulse;
        let cell = |at: f64| (rounded(at) / self.program.cell).floor() + 0.0;
        match property {
            Property::X => corner.x,
            Property::Y => corner.y,
            Property::Vx => velocity.x + body.own_velocity.x,
            Property::Vy => velocity.y + body.own_velocity.y,
            Property::Speed if self.template(slot).is_driven => body[Attribute::Speed],
            Property::Speed => velocity.length(),
            Property::Angle => body.angle(),
            Property::Spin => body[Attribute::Spin],
            Property::Gravity => body[Attribute::Gravity],
            Property::Health => health,
            Property::W => body.frame.w,
            Property::H => body.frame.h,
            Property::Age if moment == Moment::Now => self.state.time - body.born,
            Property::Age => self.state.time - body.born - self.state.dt,
            Property::Frame => {
                body.strip_frame(self.template(slot), self.state).map_or(0.0, f64::from)
            }
            Property::Column => cell(body.centre().x),
            Property::Row => cell(body.centre().y),
        }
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

/// `min` and `max` have been applied already.
fn call(function: Function, number: f64) -> f64 {
    match function {
        Function::Abs => number.abs(),
        Function::Round => rounded(number).round() + 0.0,
        Function::Floor => rounded(number).floor(),
        Function::Ceil => rounded(number).ceil() + 0.0,
        Function::Sqrt => number.max(0.0).sqrt(),
        Function::Sin => direction(number).x,
        Function::Cos => 0.0 - direction(number).y,
        _ => number,
    }
}

impl Counter {
    fn as_of(self, moment: Moment) -> f64 {
        match moment {
            Moment::Now => self.value,
            Moment::Before => self.before,
            Moment::Origin => self.origin,
        }
    }
}
