//! What a rule knows of bodies while it runs: those of its trigger, those that its conditions have
//! found, those that it has made, and the one whose turn it is.

mod made;
mod saved;

pub use saved::Saved;

use super::Play;
use super::body::Slot;
use crate::rules::language::Pick;
use crate::rules::program::{KindId, Kinds, Who};
use made::Made;
use std::ops::Range;

/// The bodies that a trigger is about, each with the kind that it had then.
pub type Those = [That; 2];
pub type That = Option<(KindId, Slot)>;
pub const NOBODY: Those = [None; 2];

#[derive(Default)]
pub struct Scope {
    pub frame: Frame,
    /// The bodies whose turn it is, in an action or a test on many. The last is the innermost.
    pub turns: Vec<Turn>,
    /// What conditions have found: for a kind, a stretch of `found`. The last one counts.
    bindings: Vec<(KindId, Range<usize>)>,
    found: Vec<Slot>,
    made: Vec<Made>,
    /// By slot, a body's place in `made`. It is stale unless that body is there.
    places_in_made: Vec<usize>,
    /// Those of many that the rule removed before it waited. Its `reset` brings them back.
    pub removed: Vec<Slot>,
    /// The lists that are being gone through.
    pub chosen: Vec<Slot>,
    /// What the tests under way have been true of.
    pub matched: Vec<(KindId, Slot)>,
    /// How many tests are under way.
    pub tests: usize,
    is_found: Vec<bool>,
}

/// One rule's part of the scope.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub about: Kinds,
    pub those: Those,
    first_turn: usize,
    first_binding: usize,
    first_made: usize,
    /// A role means just the body of a turn before this one, even in an action on many.
    pub pinned: usize,
    /// The round of the innermost loop.
    pub index: usize,
    /// How many actions have run, and how many had at the last pause.
    pub makings: usize,
    earlier_makings: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Turn {
    /// How it was chosen.
    pub kinds: Kinds,
    pub pick: Pick,
    pub kind: KindId,
    pub slot: Slot,
    /// A `where` is being asked of it.
    pub is_candidate: bool,
    /// How many bindings there were when it began.
    pub bindings: usize,
}

impl Scope {
    pub fn own_turns(&self) -> &[Turn] {
        &self.turns[self.frame.first_turn..]
    }

    /// The body of this role whose turn it is, among the turns before `end`.
    pub fn turn_before(&self, end: usize, who: &Who) -> Option<Slot> {
        let turns = &self.turns[self.frame.first_turn..end.max(self.frame.first_turn)];
        let is_same = |turn: &&Turn| {
            turn.kinds == who.kinds
                && (turn.pick == who.pick || turn.pick.is_plain() && who.pick.is_plain())
        };
        // In `nearest bat.x = bat.y`, or with a group for one of the two, both mean one body.
        let is_alike = |turn: &&Turn| {
            who.pick == Pick::These
                && who.kinds.has(turn.kind)
                && (turn.pick.is_plain()
                    || !self.frame.about.has(turn.kind) && turn.pick != Pick::Other)
        };
        turns.iter().rfind(is_same).or_else(|| turns.iter().rfind(is_alike)).map(|turn| turn.slot)
    }

    pub fn current(&self, who: &Who) -> Option<Slot> {
        self.turn_before(self.turns.len(), who)
    }

    /// Notes that a test is true of the innermost `count` bodies.
    pub fn note_match(&mut self, count: usize) {
        let turns = &self.turns[self.turns.len() - count..];
        self.matched.extend(turns.iter().map(|turn| (turn.kind, turn.slot)));
    }

    /// From now on a role means the bodies matched from `first` on. If the trigger has fixed the role,
    /// that goes only for `other`.
    pub fn bind(&mut self, kind: KindId, first: usize) {
        let start = self.found.len();
        for &(_, slot) in self.matched[first..].iter().filter(|matched| matched.0 == kind) {
            self.is_found.resize(self.is_found.len().max(slot + 1), false);
            if !std::mem::replace(&mut self.is_found[slot], true) {
                self.found.push(slot);
            }
        }
        self.found[start..].iter().for_each(|&slot| self.is_found[slot] = false);
        self.bindings.push((kind, start..self.found.len()));
    }

    pub fn bindings(&self) -> usize {
        self.bindings.len()
    }

    /// Forgets all but the first `count` bindings.
    pub fn unbind(&mut self, count: usize) {
        self.bindings.truncate(count);
    }

    /// Adds to `matched` what has been bound since there were `first` bindings, and gives its kinds.
    pub fn match_bound(&mut self, first: usize) -> Kinds {
        let mut kinds = Kinds::default();
        for (kind, found) in self.bindings[first..].iter().rev() {
            if !kinds.has(*kind) {
                kinds.add(*kind);
                self.matched.extend(self.found[found.clone()].iter().map(|&slot| (*kind, slot)));
            }
        }
        kinds
    }

    /// Adds to `chosen` the bodies that the rule has narrowed a role to, and says whether it has.
    pub fn choose_narrowed(&mut self, kinds: Kinds) -> bool {
        if self.frame.about.meets(kinds) {
            let those = self.frame.those.into_iter().flatten();
            self.chosen.extend(those.filter(|body| kinds.has(body.0)).map(|body| body.1));
            return true;
        }
        self.choose_bound(kinds, 0)
    }

    /// The same for the bodies that its conditions have found since there were `first` bindings.
    pub fn choose_bound(&mut self, kinds: Kinds, first: usize) -> bool {
        let bindings =
            &self.bindings[first.max(self.frame.first_binding).min(self.bindings.len())..];
        let mut is_narrowed = false;
        for kind in kinds.iter().filter(|_| !bindings.is_empty()) {
            if let Some((_, found)) = bindings.iter().rfind(|binding| binding.0 == kind) {
                self.chosen.extend_from_slice(&self.found[found.clone()]);
                is_narrowed = true;
            }
        }
        is_narrowed
    }

    /// A body of another kind that the rule's conditions have found.
    pub fn found_beside(&self, kinds: Kinds) -> Option<Slot> {
        let mut others = self.bindings[self.frame.first_binding..].iter().rev();
        others.find(|it| !kinds.has(it.0) && !it.1.is_empty()).map(|it| self.found[it.1.start])
    }

    /// Whether a condition has found some of a role's bodies, and nothing else has singled any out.
    pub fn has_narrowed(&self, who: &Who) -> bool {
        let is_its = |kind: KindId| who.kinds.has(kind);
        !self.frame.about.meets(who.kinds)
            && self.bindings[self.frame.first_binding..].iter().any(|it| is_its(it.0))
            && !self.own_turns().iter().any(|turn| is_its(turn.kind))
            && !self.made[self.frame.first_made..].iter().any(|made| is_its(made.kind))
    }

    /// From now on its role means just this body.
    pub fn bind_one(&mut self, (kind, slot): (KindId, Slot)) {
        self.bindings.push((kind, self.found.len()..self.found.len() + 1));
        self.found.push(slot);
    }

    fn bound(&self, kind: KindId) -> &[Slot] {
        let binding = self.bindings[self.frame.first_binding..].iter().rfind(|it| it.0 == kind);
        binding.map_or(&[], |it| &self.found[it.1.clone()])
    }
}

impl Play<'_> {
    pub(super) fn just(&self, slot: Slot) -> Those {
        [Some((self.body(slot).kind, slot)), None]
    }

    pub(super) fn are_as_they_were(&self, those: Those) -> bool {
        those
            .into_iter()
            .flatten()
            .all(|(kind, slot)| self.body(slot).is_alive() && self.body(slot).kind == kind)
    }

    /// Runs `work` for the bodies of a trigger that is `about` some kinds, whatever ran before.
    pub(super) fn scoped<T>(
        &mut self,
        about: Kinds,
        those: Those,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let scope = &mut self.scratch.scope;
        let frame = Frame {
            about,
            those,
            first_turn: scope.turns.len(),
            first_binding: scope.bindings.len(),
            first_made: scope.made.len(),
            ..Frame::default()
        };
        let outer = std::mem::replace(&mut scope.frame, frame);
        let result = self.then_unbind(work);
        let scope = &mut self.scratch.scope;
        scope.turns.truncate(frame.first_turn);
        scope.made.truncate(frame.first_made);
        scope.frame = outer;
        result
    }

    /// Runs `work` as no rule's, so that each role means all of its bodies.
    pub(super) fn unscoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.scoped(Kinds::default(), NOBODY, work)
    }

    /// Runs `work`, and forgets what its conditions have found.
    pub(super) fn then_unbind<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (bindings, found) = (self.scratch.scope.bindings.len(), self.scratch.scope.found.len());
        let result = work(self);
        self.scratch.scope.bindings.truncate(bindings);
        self.scratch.scope.found.truncate(found);
        result
    }
}
