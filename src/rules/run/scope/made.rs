//! The bodies that a rule has made, and which of them `new` means.

use super::{Scope, That};
use crate::rules::language::Pick;
use crate::rules::program::{KindId, Kinds, Who};
use crate::rules::run::body::Slot;

/// A body that the rule has made.
#[derive(Clone, Copy, PartialEq)]
pub struct Made {
    pub kind: KindId,
    pub slot: Slot,
    /// The number of the action that made it, or of the last in that loop.
    pub making: usize,
    /// The body that it was made at.
    pub maker: That,
}

impl Scope {
    pub fn note_made(&mut self, kind: KindId, slot: Slot, maker: That) {
        self.add_made(Made { kind, slot, making: self.frame.makings, maker });
    }

    pub(super) fn add_made(&mut self, made: Made) {
        self.places_in_made.resize(self.places_in_made.len().max(made.slot + 1), 0);
        self.places_in_made[made.slot] = self.made.len();
        self.made.push(made);
    }

    fn as_made(&self, slot: Slot) -> Option<&Made> {
        let place = self.places_in_made.get(slot)?.checked_sub(self.frame.first_made)?;
        self.made[self.frame.first_made..].get(place).filter(|made| made.slot == slot)
    }

    /// After a loop, all that its rounds have made since there were so many `makings` is new together.
    pub fn join_makings(&mut self, makings: usize) {
        let made = &self.made[self.frame.first_made..];
        let first = self.frame.first_made + made.partition_point(|it| it.making <= makings);
        let (start, mut kinds) = (self.matched.len(), Kinds::default());
        for made in &mut self.made[first..] {
            made.making = self.frame.makings;
            // A pause in the loop has narrowed the role to one round's.
            if makings < self.frame.earlier_makings && !self.frame.about.has(made.kind) {
                kinds.add(made.kind);
                self.matched.push((made.kind, made.slot));
            }
        }
        kinds.iter().for_each(|kind| self.bind(kind, start));
        self.matched.truncate(start);
    }

    /// Whether a role means the bodies that the rule has just made.
    pub fn means_new(&self, who: &Who) -> bool {
        who.pick == Pick::New
            || who.pick == Pick::These && who.prefers_new && !self.frame.about.meets(who.kinds)
    }

    /// The body that one was made at, if this rule made it.
    fn maker_of(&self, slot: Slot) -> That {
        self.as_made(slot)?.maker
    }

    /// The same for a body that a role has chosen, unless that role would name the maker too.
    pub fn maker_beside(&self, who: &Who, slot: Slot) -> That {
        self.maker_of(slot).filter(|maker| !who.kinds.has(maker.0))
    }

    /// Adds to `chosen` what the last action to make any of these kinds has made of them. A loop or a
    /// condition may have narrowed that.
    pub fn choose_new(&mut self, kinds: Kinds) {
        let turn = self.turn_before(self.frame.pinned, &Who::new(kinds, Pick::These));
        let made = self.made[self.frame.first_made..].iter().rev().filter(|it| kinds.has(it.kind));
        let Some(latest) = made.clone().next().map(|made| made.making) else { return };
        let is_new = |scope: &Self, slot| scope.as_made(slot).is_some_and(|it| it.making == latest);
        if let Some(slot) = turn.filter(|&slot| is_new(self, slot)) {
            return self.chosen.push(slot);
        }
        let start = self.chosen.len();
        self.chosen.extend(made.take_while(|it| it.making == latest).map(|made| made.slot));
        self.chosen[start..].reverse();
        let (end, mut narrowed) = (self.chosen.len(), start);
        self.choose_bound(kinds, 0);
        for place in end..self.chosen.len() {
            if is_new(self, self.chosen[place]) {
                self.chosen[narrowed] = self.chosen[place];
                narrowed += 1;
            }
        }
        self.chosen.truncate(if narrowed > start { narrowed } else { end });
        self.narrow_by_makers(start);
    }

    /// Of the new bodies from `start` on in `chosen`, keeps those whose makers are meant, if any:
    /// a condition has found them, or it is their turn.
    fn narrow_by_makers(&mut self, start: usize) {
        let (end, mut narrowed) = (self.chosen.len(), start);
        for place in start..end {
            let slot = self.chosen[place];
            let is_meant = |(kind, maker)| {
                self.bound(kind).contains(&maker)
                    || self.own_turns().iter().any(|it| it.slot == maker)
            };
            if self.maker_of(slot).is_some_and(is_meant) {
                self.chosen[narrowed] = slot;
                narrowed += 1;
            }
        }
        self.chosen.truncate(if narrowed > start { narrowed } else { end });
    }
}
