//! Whether a condition holds, and of which bodies.

use super::Play;
use super::body::{Body, Slot};
use super::values::{Moment, rounded};
use crate::rules::language::Test;
use crate::rules::program::{EDGES, Expr, Kinds, Phrase, Pick, Who};

impl Play<'_> {
    /// If it holds, the roles in it then mean the bodies that it was true of.
    pub(super) fn holds(&mut self, condition: &[Phrase<Test>]) -> bool {
        self.scratch.work += condition.len();
        condition.iter().all(|test| {
            self.scratch.scope.matched.clear();
            let holds = self.holds_of_some(test, test.roles());
            if holds {
                let mut found =
                    if test.choice.is_none() && test.who.is_some_and(|who| who.pick != Pick::All) {
                        test.others
                    } else {
                        Kinds::default()
                    };
                test.roles().iter().for_each(|who| found.add_if(who.pick != Pick::All, who.kind));
                found
                    .iter()
                    .filter(|&kind| kind >= EDGES)
                    .for_each(|kind| self.scratch.scope.bind(kind));
            }
            holds
        })
    }

    /// Tries a test on each choice of one body for each of `roles`.
    fn holds_of_some(&mut self, test: &Phrase<Test>, roles: &[Who]) -> bool {
        let Some((&Who { kind, pick }, rest)) = roles.split_first() else {
            let holds = self.passes(test).unwrap_or(false);
            self.scratch.scope.note_match(if holds { test.roles().len() } else { 0 });
            return holds;
        };
        let (mut some, mut every) = (false, true);
        self.each(
            Who { kind, pick: if pick == Pick::Any { Pick::All } else { pick } },
            &mut |play, slot| {
                let holds = !play.is_overworked(slot) && play.holds_of_some(test, rest);
                (some, every) = (some || holds, every && holds);
            },
        );
        some && (every || pick != Pick::All)
    }

    fn passes(&mut self, test: &Phrase<Test>) -> Option<bool> {
        Some(match test.word {
            Test::Chance => {
                self.evaluate(&test.numbers[0])? > self.state.random.between(0.0, 100.0)
            }
            Test::Compare => self.compares(test)?,
            Test::On => {
                let slot = self.one(test.who?)?;
                let below = self
                    .standing_on(slot, test.others)
                    .or_else(|| self.under(slot, &|other| test.others.has(other.kind)));
                let below = below.map(|other| (self.body(other).kind, other));
                self.scratch.scope.matched.extend(below);
                below.is_some() == test.choice.is_none()
            }
        })
    }

    fn compares(&mut self, test: &Phrase<Test>) -> Option<bool> {
        let (comparison, right) = (&test.comparison, &test.numbers[1].expr);
        if !comparison.is_membership && comparison.passes == [false; 2] {
            return Some(comparison.accepts[self.order(test, right, Moment::Now)?]);
        }
        let choices = match right {
            Expr::OneOf(choices) if comparison.is_membership => choices,
            _ => std::slice::from_ref(right),
        };
        let mut is_in = false;
        for choice in choices {
            let order = self.order(test, choice, Moment::Now)?;
            // A number that falls back toward where it began has not reached anything.
            is_in |= order == 1
                || comparison.passes[usize::from(order == 0)]
                    && self.order(test, choice, Moment::Before)? == 2 - order
                    && self.order(test, choice, Moment::Origin)? != order;
        }
        Some(is_in == comparison.accepts[1])
    }

    /// 0, 1 or 2, as a test's left side is less than `right`, the same or greater.
    fn order(&mut self, test: &Phrase<Test>, right: &Expr, moment: Moment) -> Option<usize> {
        let left = self.number(&test.numbers[0].expr, true, moment).map(rounded);
        let (low, high) = match *right {
            Expr::Between(low, high) if test.comparison.is_membership => (low, high),
            _ => self.number(right, true, moment).map(rounded).map(|right| (right, right))?,
        };
        left.map(|left| usize::from(left >= low) + usize::from(left > high))
    }

    /// The body of one of these kinds that holds up one that falls.
    pub(super) fn standing_on(&self, slot: Slot, kinds: Kinds) -> Option<Slot> {
        self.support(slot, &|other| kinds.has(other.kind))
    }

    pub(super) fn support(&self, slot: Slot, wanted: &dyn Fn(&Body) -> bool) -> Option<Slot> {
        let (body, world, solids) =
            (self.body(slot), &self.state.world, self.state.solids(self.program));
        let rule = |_: &Slot, &other: &Slot| {
            solids.response(slot, other).filter(|_| wanted(self.body(other)))
        };
        let id = body.id.filter(|_| body.down() != 0.0)?;
        if body.down() > 0.0 { world.ground(id, rule) } else { world.ceiling(id, rule) }
            .map(|id| world[id])
    }

    /// A `wanted` body that has this one's centre over it.
    pub(super) fn under(&mut self, slot: Slot, wanted: &dyn Fn(&Body) -> bool) -> Option<Slot> {
        let found = self.state.world.query(self.body(slot).centre());
        self.scratch.work += 4 + found.len();
        found
            .iter()
            .map(|&id| self.state.world[id])
            .filter(|&other| other != slot && wanted(self.body(other)))
            .min()
    }
}
