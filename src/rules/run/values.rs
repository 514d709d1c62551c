//! What numbers, roles and conditions come to at this moment.

use super::Play;
use super::body::{Body, Slot, degrees, response};
use super::rules::Scope;
use crate::collide::Vec2;
use crate::rules::script::{
    Clause, Comparison, EDGES, Kinds, Pick, Property, Source, Target, Term, Value, Who,
};

/// Numbers are compared to this many parts, so that ten times 0.1 is 1.
const PARTS: f64 = 1e6;

pub fn rounded(number: f64) -> f64 {
    if number.abs() < 1e9 { (number * PARTS).round() / PARTS + 0.0 } else { number }
}

impl Play {
    pub(super) fn start_counters(&mut self, are_bodies_there: bool) {
        for (index, counter) in self.script.clone().counters.iter().enumerate() {
            let Some(start) = &counter.start else { continue };
            let reads = start.choices.iter().any(|term| matches!(term, Term::Read { .. }));
            if reads == are_bodies_there {
                self.counters[index] = self.draw(start, true, &Scope::default()).unwrap_or(0.0);
            }
        }
    }

    /// A value's number, which is `None` if it is the property of a body that isn't there. If it
    /// is `counted`, a range with whole ends gives a whole number.
    pub(super) fn draw(&mut self, value: &Value, counted: bool, scope: &Scope) -> Option<f64> {
        let choice =
            if value.choices.len() > 1 { self.random.below(value.choices.len()) } else { 0 };
        Some(match value.choices[choice] {
            Term::Between(low, high) if low == high => low,
            Term::Between(low, high) if counted && low == low.floor() && high == high.floor() => {
                self.random.between(low, high + 1.0).floor().min(high)
            }
            Term::Between(low, high) => self.random.between(low, high),
            Term::Read { source, sign } => {
                (sign * self.read(source, scope)?).max(value.bounds.0).min(value.bounds.1)
            }
        })
    }

    fn read(&mut self, source: Source, scope: &Scope) -> Option<f64> {
        Some(match source {
            Source::Counter(counter) => self.counters[counter],
            Source::Level => (self.level + 1) as f64,
            Source::Pointer(axis) => self.controls.pointer().dot(axis),
            Source::Count(kind) => self.members[kind].len() as f64,
            Source::Property(who, property) => {
                let slot = self.one(who, scope)?;
                self.bodies[slot].property(property)
            }
        })
    }

    /// The body that a role means where only one will do.
    pub(super) fn one(&mut self, who: Who, scope: &Scope) -> Option<Slot> {
        let members = &self.members[who.kind];
        match (scope.each.filter(|&(kind, _)| kind == who.kind), who.pick) {
            (Some((_, slot)), _) => Some(slot),
            (_, Pick::These) => scope.those_of(who.kind).next(),
            (_, Pick::All) => members.first().copied(),
            (_, Pick::Any) => members.get(self.random.below(members.len())).copied(),
        }
    }

    /// Calls `visit` for each body that a role means now, whatever `visit` then adds or removes.
    pub(super) fn each(
        &mut self,
        who: Who,
        scope: &Scope,
        visit: &mut dyn FnMut(&mut Self, Slot, &Scope),
    ) {
        let start = self.chosen.len();
        match who.pick {
            Pick::These => self.chosen.extend(scope.those_of(who.kind)),
            Pick::All => self.chosen.extend(&self.members[who.kind]),
            Pick::Any => {
                let any = self.one(who, &Scope::default());
                self.chosen.extend(any);
            }
        }
        let end = self.chosen.len();
        self.work += end - start;
        for place in start..end {
            let slot = self.chosen[place];
            visit(self, slot, &Scope { each: Some((who.kind, slot)), ..*scope });
        }
        self.chosen.truncate(start);
    }

    /// Where a target is, or the nearest, as seen by the body in `slot`.
    pub(super) fn locate(&mut self, target: &Target, slot: Slot, scope: &Scope) -> Option<Vec2> {
        let who = match target {
            Target::Pointer => return Some(self.controls.pointer()),
            Target::Body(who) => *who,
        };
        let centre = self.bodies[slot].centre();
        let distance = |other: Slot| {
            let apart = self.bodies[other].centre() - centre;
            apart.dot(apart)
        };
        let found = match who.pick {
            Pick::These => scope.those_of(who.kind).find(|&other| other != slot),
            Pick::Any => self.one(who, &Scope::default()),
            Pick::All => {
                let others = self.members[who.kind].iter().filter(|&&other| other != slot);
                let nearest = others
                    .map(|&other| (distance(other), other))
                    .min_by(|a, b| a.0.total_cmp(&b.0));
                self.work += self.members[who.kind].len() / 8;
                nearest.map(|(_, other)| other)
            }
        };
        found.map(|other| self.bodies[other].centre())
    }

    pub(super) fn holds(&mut self, condition: &[Clause], scope: &Scope) -> bool {
        self.work += condition.len();
        condition.iter().all(|clause| match clause {
            Clause::Chance(share) => self
                .draw(share, false, scope)
                .is_some_and(|share| self.random.between(0.0, 100.0) < share),
            Clause::Compare(left, comparison, right) => {
                let mut is_true = false;
                let mut compare = |play: &mut Self, _, scope: &Scope| {
                    let pair = play.draw(left, true, scope).zip(play.draw(right, true, scope));
                    is_true |= pair.is_some_and(|(left, right)| comparison.holds(left, right));
                };
                match left.owner() {
                    Some(who) => self.each(who, scope, &mut compare),
                    None => compare(self, 0, scope),
                }
                is_true
            }
            &Clause::On { who, every, wanted, under } => {
                let (mut some, mut all) = (false, true);
                self.each(who, scope, &mut |play, slot, _| {
                    let is_so = play.is_on(slot, under) == wanted;
                    (some, all) = (some || is_so, all && is_so);
                });
                some && (all || !every)
            }
        })
    }

    /// Whether a body stands on one of these kinds, or has its centre over one.
    fn is_on(&mut self, slot: Slot, under: Kinds) -> bool {
        let body = &self.bodies[slot];
        let stands = body.gravity > 0.0
            && body.id.is_some_and(|id| {
                let rule = |_: &Slot, &other: &Slot| {
                    response(&self.bodies, self.size, slot, other)
                        .filter(|_| under.has(self.bodies[other].kind))
                };
                self.world.ground(id, rule).is_some()
            });
        stands || self.under(slot, &|other| under.has(other.kind)).is_some()
    }

    /// A `wanted` body that has this one's centre over it.
    pub(super) fn under(&mut self, slot: Slot, wanted: &dyn Fn(&Body) -> bool) -> Option<Slot> {
        let found = self.world.query(self.bodies[slot].centre());
        self.work += 4 + found.len();
        let slots = found.iter().filter_map(|&id| self.world.get(id).copied());
        slots.filter(|&other| other != slot && wanted(&self.bodies[other])).min()
    }

    /// Whether the player overlaps a body that doesn't block it.
    pub(super) fn is_player_inside(&self) -> bool {
        self.player().is_some_and(|player| {
            let found = self.world.overlapping(player.shape);
            found.iter().filter_map(|&id| self.world.get(id)).any(|&other| {
                let other = &self.bodies[other];
                other.id != player.id
                    && !player.is_blocked_by(other, self.size)
                    && other.kind >= EDGES
            })
        })
    }
}

impl Comparison {
    fn holds(self, left: f64, right: f64) -> bool {
        let (left, right) = (rounded(left), rounded(right));
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::Greater => left > right,
            Self::AtMost => left <= right,
            Self::AtLeast => left >= right,
        }
    }
}

impl Body {
    pub fn property(&self, property: Property) -> f64 {
        match property {
            Property::X => self.picture().x,
            Property::Y => self.picture().y,
            Property::Vx => self.velocity.x + self.own_velocity.x,
            Property::Vy => self.velocity.y + self.own_velocity.y,
            Property::Speed if self.design.is_driven() => self.speed,
            Property::Speed => self.velocity.length(),
            Property::Angle => degrees(self.facing),
            Property::Gravity => self.gravity,
            Property::Health => self.health,
        }
    }
}
