//! A scope that outlasts a pause.

use super::{Frame, Made, Those, Turn};
use crate::rules::program::{KindId, Kinds};
use crate::rules::run::Play;
use crate::rules::run::bodies::Bodies;
use crate::rules::run::body::Slot;

/// A scope as plain data, for actions that go on in a later tick.
#[derive(Clone, Default, PartialEq)]
pub struct Saved {
    about: Kinds,
    those: Those,
    turns: Vec<Turn>,
    /// The kinds that are narrowed, and to which bodies.
    bound: Kinds,
    found: Vec<(KindId, Slot)>,
    made: Vec<Made>,
    index: usize,
    makings: usize,
    /// Those that were gone already. A rule may still ask where they were, or bring them back.
    gone: Vec<Slot>,
    /// The kinds that its actions are yet to `reset`. Those are remembered even if they go meanwhile.
    resets: Kinds,
    removed: Vec<Slot>,
}

impl Saved {
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        let those = self.those.iter().flatten().chain(&self.found).map(|body| body.1);
        let made = self.made.iter().flat_map(|made| [Some(made.slot), made.maker.map(|it| it.1)]);
        those
            .chain(self.turns.iter().map(|turn| turn.slot))
            .chain(made.flatten())
            .chain(self.removed.iter().copied())
    }

    /// For when the bodies have been replaced. A role then means all of the new ones.
    pub fn forget_bodies(&mut self) {
        *self = Self { index: self.index, ..Self::default() };
    }
}

impl Play<'_> {
    /// What the rule has made counts as found, so that `spawn bomb…, wait 1s, remove bomb` is one bomb.
    /// If its `spawns` have made none, it is no bomb. What it has removed comes after the first `dead`.
    pub(in crate::rules::run) fn save_scope(
        &mut self,
        spawns: Kinds,
        resets: Kinds,
        dead: usize,
    ) -> Saved {
        let scope = &mut self.scratch.scope;
        let (start, frame) = (scope.matched.len(), scope.frame);
        let mut bound = scope.match_bound(frame.first_binding);
        let mut found = scope.matched.split_off(start);
        let is_fresh = |made: &Made| made.making > frame.earlier_makings;
        let is_there = |made: &Made| is_fresh(made) || self.state.bodies[made.slot].is_alive();
        let made = Vec::from_iter(scope.made[frame.first_made..].iter().copied().filter(is_there));
        let (mut kinds, fresh) =
            (Kinds::default(), made.iter().filter(|it| is_fresh(it) && !frame.about.has(it.kind)));
        fresh.clone().for_each(|new| kinds.add(new.kind));
        found.retain(|body| !kinds.has(body.0));
        found.extend(fresh.map(|new| (new.kind, new.slot)));
        bound.add_all(kinds);
        bound.add_all(spawns);
        let is_one_of_many = |&slot: &Slot| {
            let kind = self.state.bodies[slot].kind;
            resets.has(kind)
                && !bound.has(kind)
                && !frame.about.has(kind)
                && !self.state.members[kind].is_empty()
        };
        let removed = scope.removed.iter().chain(self.state.dead.iter().skip(dead));
        let removed = removed.copied().filter(is_one_of_many).collect();
        let turns =
            Vec::from_iter(scope.own_turns().iter().map(|&turn| Turn { bindings: 0, ..turn }));
        let (Frame { about, those, index, makings, .. }, gone) = (frame, Vec::new());
        let mut saved = Saved {
            about,
            those,
            turns,
            bound,
            found,
            made,
            index,
            makings,
            gone,
            resets,
            removed,
        };
        saved.gone = saved.slots().filter(|&slot| !self.body(slot).is_alive()).collect();
        self.scratch.work += (saved.found.len() + saved.made.len()) * (1 + saved.gone.len() / 64);
        saved
    }

    /// Runs `work` in a saved scope, without the bodies that have gone since.
    pub(in crate::rules::run) fn rescoped<T>(
        &mut self,
        saved: &Saved,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let is_there = |bodies: &Bodies, kind: KindId, slot: Slot| {
            bodies[slot].is_alive() || saved.resets.has(kind) || saved.gone.contains(&slot)
        };
        let is_found = |&(kind, slot): &(KindId, Slot)| is_there(&self.state.bodies, kind, slot);
        let those = saved.those.map(|body| body.filter(is_found));
        let start = self.scratch.scope.matched.len();
        self.scratch.scope.matched.extend(saved.found.iter().copied().filter(is_found));
        self.scratch.work += saved.found.len();
        let outer = std::mem::replace(&mut self.scratch.scope.removed, saved.removed.clone());
        let result = self.scoped(saved.about, those, |play| {
            let scope = &mut play.scratch.scope;
            saved.bound.iter().for_each(|kind| scope.bind(kind, start));
            scope.matched.truncate(start);
            scope.turns.extend(&saved.turns);
            let made =
                saved.made.iter().filter(|it| is_there(&play.state.bodies, it.kind, it.slot));
            made.for_each(|&made| scope.add_made(made));
            (scope.frame.makings, scope.frame.earlier_makings) = (saved.makings, saved.makings);
            (scope.frame.pinned, scope.frame.index) = (scope.turns.len(), saved.index);
            work(play)
        });
        self.scratch.scope.removed = outer;
        result
    }
}
