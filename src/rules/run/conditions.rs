//! Whether a condition holds, and of which bodies.

use super::Play;
use super::body::{Body, Slot};
use super::places::Footprint;
use super::values::Moment;
use crate::collide::Vec2;
use crate::rules::language::{Attribute, Pick, Property, Test};
use crate::rules::program::{EDGES, Expr, Kinds, Phrase, Quantity, Solid, Who, rounded};

/// A place on the line between two cells counts as in the one after it.
const JUST_INSIDE: Vec2 = Vec2::new(1e-3, 1e-3);
/// In px a second.
const LEAST_SPEED: f64 = 1.0;

impl Play<'_> {
    /// If it holds, the roles in it then mean the bodies that it was true of.
    pub(super) fn holds(&mut self, condition: &[Phrase<Test>]) -> bool {
        self.scratch.work += condition.len();
        condition.iter().all(|test| {
            let start = self.scratch.scope.matched.len();
            let found = match test.word {
                Test::Group => return self.holds(&test.tests),
                Test::Not => return !self.then_unbind(|play| play.holds(&test.tests)),
                Test::Either => self.either(&test.tests),
                _ => self.holds_of_some(test, test.roles()).then(|| test.finds()),
            };
            for kind in found.iter().flat_map(|kinds| kinds.iter()).filter(|&kind| kind >= EDGES) {
                let is_fixed = self.scratch.scope.frame.about.has(kind)
                    || self.singled_out(Kinds::of(kind)).is_some();
                if !is_fixed || test.finds_another(kind) {
                    self.scratch.scope.bind(kind, start);
                }
            }
            self.scratch.scope.matched.truncate(start);
            found.is_some()
        })
    }

    /// The kinds that it narrows, if any side holds. Their bodies are those that any side has found.
    fn either(&mut self, sides: &[Phrase<Test>]) -> Option<Kinds> {
        let (mut narrowed, mut left_open, mut holds) = (Kinds::default(), Kinds::default(), false);
        let (mut subjects, mut objects) = (Kinds::default(), Kinds::default());
        for test in sides.iter().flat_map(|side| &side.tests) {
            test.roles().iter().for_each(|who| subjects.add_all(who.kinds));
            objects.add_all(test.finds());
        }
        for side in sides {
            self.then_unbind(|play| {
                let first = play.scratch.scope.bindings();
                if play.holds(&side.tests) {
                    let found = play.scratch.scope.match_bound(first);
                    narrowed.add_all(found);
                    // In `gem.y > 100 or score > 5`, the second side is true of every gem.
                    subjects.iter().for_each(|kind| left_open.add_if(!found.has(kind), kind));
                    holds = true;
                }
            });
        }
        narrowed.add_all(objects);
        let mut kinds = Kinds::default();
        narrowed.iter().for_each(|kind| kinds.add_if(!left_open.has(kind), kind));
        holds.then_some(kinds)
    }

    /// Tries a test on each choice of one body for each of `roles`.
    fn holds_of_some(&mut self, test: &Phrase<Test>, roles: &[Who]) -> bool {
        let Some((who, rest)) = roles.split_first() else {
            let start = self.scratch.scope.matched.len();
            self.scratch.scope.tests += 1;
            let holds = self.passes(test).unwrap_or(false);
            self.scratch.scope.tests -= 1;
            match holds {
                true => self.scratch.scope.note_match(test.roles().len()),
                false => self.scratch.scope.matched.truncate(start),
            }
            return holds;
        };
        let (mut some, mut every) = (false, true);
        let all = (who.pick == Pick::Any).then(|| Who { pick: Pick::All, ..who.clone() });
        self.each(all.as_ref().unwrap_or(who), &mut |play, slot| {
            let holds = !play.is_overworked(slot) && play.holds_of_some(test, rest);
            (some, every) = (some || holds, every && holds);
        });
        some && (every || who.pick != Pick::All)
    }

    fn passes(&mut self, test: &Phrase<Test>) -> Option<bool> {
        let found = match test.word {
            Test::Chance => {
                let chance = self.evaluate(&test.numbers[0])?;
                return Some(chance > self.state.random.between(0.0, 100.0));
            }
            Test::Held => return Some(self.state.input.is_held(test.button?)),
            Test::Compare => return self.compares(test),
            Test::On => {
                let (slot, filter) = (self.one(test.who.as_ref()?)?, test.whom.as_ref());
                let only = self.singled_out(test.others).filter(|&only| only != slot);
                let is_wanted =
                    |other: Slot| other != slot && only.is_none_or(|only| only == other);
                let id = only.map(|only| self.body(only).id);
                self.support(slot, &|other| {
                    test.others.has(other.kind) && id.is_none_or(|id| id == other.id)
                })
                .filter(|&ground| self.admits(filter, ground))
                .or_else(|| self.body_at(self.body(slot).centre(), test.others, filter, &is_wanted))
            }
            Test::At => {
                let (place, source) = (test.place.as_ref()?, test.source());
                let source = source.map_or(Some(None), |who| self.one(who).map(Some))?;
                let point = self.draw_corner(place, Footprint::POINT, source)? + JUST_INSIDE;
                let itself = source.filter(|_| place.shifts.is_empty()).unwrap_or(0);
                let mut those = self.scratch.scope.frame.those.into_iter().flatten();
                let this = self
                    .singled_out(test.kinds)
                    .or(those.find(|it| test.kinds.has(it.0)).map(|it| it.1));
                // In `A at A right 32`, the first A is another.
                let reads_it =
                    |read: &Quantity| read.owner().is_some_and(|who| who.kinds.meets(test.kinds));
                let is_from_it = source == this
                    || place.anchor.as_ref().is_some_and(|it| it.reads_any(&reads_it));
                let is_wanted = |other: Slot| {
                    other != itself
                        && match test.who.as_ref().map(|who| who.pick) {
                            Some(Pick::Any) => true,
                            Some(Pick::Other) => this != Some(other),
                            _ => is_from_it || this.is_none_or(|this| this == other),
                        }
                };
                self.body_at(point, test.kinds, test.who.as_ref(), &is_wanted)
            }
            Test::Reaches => {
                let slot = self.one(test.who.as_ref()?)?;
                return Some(self.route(slot, Some(&object_of(test)?)).is_some());
            }
            _ => return self.sees(test),
        };
        let below = found.map(|other| (self.body(other).kind, other));
        self.scratch.scope.matched.extend(below);
        Some(found.is_some() == test.choice.is_none())
    }

    /// The body of these kinds that a `where` or a `for each` is about.
    fn singled_out(&self, kinds: Kinds) -> Option<Slot> {
        let scope = &self.scratch.scope;
        scope.turn_before(scope.frame.pinned, &Who::new(kinds, Pick::These))
    }

    /// A `wanted` body of these kinds that covers a point and passes a `filter`.
    fn body_at(
        &mut self,
        point: Vec2,
        kinds: Kinds,
        filter: Option<&Who>,
        wanted: &dyn Fn(Slot) -> bool,
    ) -> Option<Slot> {
        let found = self.state.world.query(point);
        self.scratch.work += 4 + found.len();
        let is_wanted = |play: &mut Self, other: Slot| {
            wanted(other) && kinds.has(play.body(other).kind) && play.admits(filter, other)
        };
        let slot_if_wanted =
            |&id| Some(self.state.world[id]).filter(|&other| is_wanted(self, other));
        found.iter().filter_map(slot_if_wanted).min()
    }

    fn sees(&mut self, test: &Phrase<Test>) -> Option<bool> {
        let slot = self.one(test.who.as_ref()?)?;
        let range =
            test.numbers.first().map_or(Some(f64::INFINITY), |range| self.evaluate(range))?;
        let (kind, eye, mut sees) = (self.body(slot).kind, self.body(slot).centre(), false);
        self.each(&object_of(test)?, &mut |play, other| {
            let target = play.body(other).centre();
            if other == slot || (target - eye).length() > range || play.is_overworked(slot) {
                return;
            }
            let mut work = 16;
            let hides = |_, &wall: &Slot| {
                let template = play.template(wall);
                work += 1;
                wall != slot
                    && wall != other
                    && template.is_solid_for(kind)
                    && template.solid != Some(Solid::Top)
            };
            if play.state.world.ray(eye, target, hides).is_none() {
                sees = true;
                play.scratch.scope.matched.push((play.body(other).kind, other));
            }
            play.scratch.work += work;
        });
        Some(sees)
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
        let left = left.map(|left| if self.has_all_but_stopped(test, left) { 0.0 } else { left });
        let (low, high) = match *right {
            Expr::Between(ref ends) if test.comparison.is_membership => {
                self.ends(ends, true, moment)?
            }
            _ => self.number(right, true, moment).map(rounded).map(|right| (right, right))?,
        };
        left.map(|left| usize::from(left >= low) + usize::from(left > high))
    }

    /// Drag alone would take many seconds more to bring a `speed` that looks like 0 to 0.
    fn has_all_but_stopped(&mut self, test: &Phrase<Test>, speed: f64) -> bool {
        let Some((read @ Quantity::Property(who, property), 0.0)) = test.against_constant() else {
            return false;
        };
        let asks_the_way = *property != Property::Speed && test.accepts(1.0) != test.accepts(-1.0);
        speed.abs() < LEAST_SPEED
            && read.is_velocity()
            && !asks_the_way
            && self.one(who).is_some_and(|slot| self.body(slot)[Attribute::Drag] > 0.0)
    }

    /// The `wanted` body that holds up one that falls.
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

/// The B of `A sees B`. If it has A's role, it is not only that A.
fn object_of(test: &Phrase<Test>) -> Option<Who> {
    let (who, whom) = (test.who.as_ref()?, test.whom.clone()?);
    Some(if who.kinds == whom.kinds { whom.in_whole_level() } else { whom })
}
