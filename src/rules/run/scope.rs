//! Which bodies a role means while a rule runs.

use super::Play;
use super::body::Slot;
use crate::collide::Vec2;
use crate::rules::program::{KindId, Kinds, Pick, Who};
use std::ops::Range;

/// The bodies that a trigger is about, each with the kind that it had then.
pub type Those = [That; 2];
pub type That = Option<(KindId, Slot)>;
pub const NOBODY: Those = [None; 2];

#[derive(Default)]
pub struct Scope {
    frame: Frame,
    /// The bodies whose turn it is, in an action or a test on many. The last is the innermost.
    each: Vec<(KindId, Slot)>,
    /// What conditions have found: for a kind, a stretch of `found`. The last one counts.
    bindings: Vec<(KindId, Range<usize>)>,
    found: Vec<Slot>,
    /// The lists that are being gone through.
    chosen: Vec<Slot>,
    /// What the present test has been true of.
    pub matched: Vec<(KindId, Slot)>,
    is_found: Vec<bool>,
}

/// One rule's part of the scope.
#[derive(Clone, Copy, Default)]
struct Frame {
    about: Kinds,
    those: Those,
    first_each: usize,
    first_binding: usize,
}

impl Scope {
    pub fn those(&self) -> Those {
        self.frame.those
    }

    fn current(&self, kind: KindId) -> Option<Slot> {
        self.each[self.frame.first_each..].iter().rfind(|each| each.0 == kind).map(|each| each.1)
    }

    /// Notes that a test is true of the innermost `count` bodies.
    pub fn note_match(&mut self, count: usize) {
        self.matched.extend_from_slice(&self.each[self.each.len() - count..]);
    }

    /// From now on a role means the bodies that were matched, unless the trigger has fixed it.
    pub fn bind(&mut self, kind: KindId) {
        if self.frame.about.has(kind) {
            return;
        }
        let start = self.found.len();
        for &(_, slot) in self.matched.iter().filter(|matched| matched.0 == kind) {
            self.is_found.resize(self.is_found.len().max(slot + 1), false);
            if !std::mem::replace(&mut self.is_found[slot], true) {
                self.found.push(slot);
            }
        }
        self.found[start..].iter().for_each(|&slot| self.is_found[slot] = false);
        self.bindings.push((kind, start..self.found.len()));
    }

    /// Adds to `chosen` the bodies that the rule has narrowed a role to, and says whether it has.
    fn choose_narrowed(&mut self, Who { kind, pick }: Who) -> bool {
        if pick != Pick::These {
            return false;
        }
        if self.frame.about.has(kind) {
            self.chosen.extend(
                self.frame
                    .those
                    .into_iter()
                    .flatten()
                    .filter(|body| body.0 == kind)
                    .map(|body| body.1),
            );
            return true;
        }
        let binding =
            self.bindings[self.frame.first_binding..].iter().rfind(|binding| binding.0 == kind);
        binding
            .map(|binding| self.chosen.extend_from_slice(&self.found[binding.1.clone()]))
            .is_some()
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
            first_each: scope.each.len(),
            first_binding: scope.bindings.len(),
        };
        let outer = std::mem::replace(&mut scope.frame, frame);
        let result = self.then_unbind(work);
        self.scratch.scope.frame = outer;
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

    /// The body that a role means where only one will do.
    pub(super) fn one(&mut self, who: Who) -> Option<Slot> {
        self.scratch.scope.current(who.kind).or_else(|| self.first(who))
    }

    /// The same, even if it is another body's turn.
    pub(super) fn first(&mut self, who: Who) -> Option<Slot> {
        let (scope, members) = (&mut self.scratch.scope, &self.state.members[who.kind]);
        let start = scope.chosen.len();
        match who.pick {
            _ if scope.choose_narrowed(who) => scope.chosen.drain(start..).next(),
            Pick::Any => members.get(self.state.random.below(members.len())).copied(),
            _ => members.first().copied(),
        }
    }

    /// Calls `visit` for each body that a role means now, whatever `visit` then adds or removes.
    pub(super) fn each(&mut self, who: Who, visit: &mut dyn FnMut(&mut Self, Slot)) {
        let start = self.scratch.scope.chosen.len();
        if who.pick == Pick::Any {
            let any = self.first(who);
            self.scratch.scope.chosen.extend(any);
        } else if !self.scratch.scope.choose_narrowed(who) {
            self.scratch.scope.chosen.extend(&self.state.members[who.kind]);
        }
        let end = self.scratch.scope.chosen.len();
        self.scratch.work += end - start;
        for place in start..end {
            let slot = self.scratch.scope.chosen[place];
            self.scratch.scope.each.push((who.kind, slot));
            visit(self, slot);
            self.scratch.scope.each.pop();
        }
        self.scratch.scope.chosen.truncate(start);
    }

    /// Where the pointer is, or else the nearest of `target` to the body in `slot`.
    pub(super) fn locate(&mut self, target: Option<Who>, slot: Slot) -> Option<Vec2> {
        let Some(who) = target else { return Some(self.state.input.pointer()) };
        if who.pick == Pick::Any {
            return self.first(who).map(|other| self.body(other).centre());
        }
        let (scope, bodies) = (&mut self.scratch.scope, &self.state.bodies);
        let (start, centre) = (scope.chosen.len(), bodies[slot].centre());
        let candidates = if scope.choose_narrowed(who) {
            &scope.chosen[start..]
        } else {
            &self.state.members[who.kind]
        };
        self.scratch.work += candidates.len() / 8;
        let places =
            candidates.iter().filter(|&&other| other != slot).map(|&other| bodies[other].centre());
        let nearest = places
            .map(|at| ((at - centre).dot(at - centre), at))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        scope.chosen.truncate(start);
        nearest.map(|(_, at)| at)
    }
}
