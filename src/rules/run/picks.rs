//! Which bodies a role means, with the word before it and the `where` after it.

use super::Play;
use super::body::Slot;
use super::scope::Turn;
use super::state::sort;
use crate::collide::Vec2;
use crate::rules::language::Pick;
use crate::rules::program::{EDGES, Who};

impl Play<'_> {
    /// The body that a role means where only one will do.
    pub(super) fn one(&mut self, who: &Who) -> Option<Slot> {
        self.scratch.scope.current(who).or_else(|| self.first(who))
    }

    /// The same, even if it is another body's turn.
    pub(super) fn first(&mut self, who: &Who) -> Option<Slot> {
        let start = self.choose(who, 1);
        self.scratch.scope.chosen.drain(start..).next()
    }

    pub(super) fn count(&mut self, who: &Who) -> usize {
        if who.pick == Pick::All && who.filter.is_none() {
            return who.kinds.iter().map(|kind| self.state.members[kind].len()).sum();
        }
        let start = self.choose(who, usize::MAX);
        self.scratch.scope.chosen.drain(start..).len()
    }

    /// Calls `visit` for each body that a role means now, whatever `visit` then adds or removes.
    pub(super) fn each(&mut self, who: &Who, visit: &mut dyn FnMut(&mut Self, Slot)) {
        let start = self.choose(who, usize::MAX);
        let end = self.scratch.scope.chosen.len();
        self.scratch.work += end - start;
        for place in start..end {
            let slot = self.scratch.scope.chosen[place];
            self.begin_turn(who, slot);
            match self.scratch.scope.maker_beside(who, slot) {
                Some(maker) => self.then_unbind(|play| {
                    play.scratch.scope.bind_one(maker);
                    visit(play, slot);
                }),
                None => visit(self, slot),
            }
            self.scratch.scope.turns.pop();
        }
        self.scratch.scope.chosen.truncate(start);
    }

    /// The bodies that a role means, in the order in which they were made.
    pub(super) fn in_order(&mut self, who: &Who) -> Vec<Slot> {
        let start = self.choose(who, usize::MAX);
        let (chosen, bodies) = (self.scratch.scope.chosen.drain(start..), &self.state.bodies);
        let mut order = Vec::from_iter(chosen.map(|slot| (bodies[slot].serial, 0.0, slot)));
        self.scratch.work += 4 * order.len();
        sort(&mut order);
        order.into_iter().map(|ranked| ranked.2).collect()
    }

    pub(super) fn begin_turn(&mut self, who: &Who, slot: Slot) {
        let Who { kinds, pick, .. } = *who;
        // One that has been turned since goes on under the name that it was chosen by.
        let kind = Some(self.body(slot).kind).filter(|&kind| kinds.has(kind));
        let kind = kind.or_else(|| kinds.iter().next()).unwrap_or(0);
        let bindings = self.scratch.scope.bindings();
        self.scratch.scope.turns.push(Turn {
            kinds,
            pick,
            kind,
            slot,
            is_candidate: false,
            bindings,
        });
    }

    /// Whether a role's `where` is true of a body.
    pub(super) fn admits(&mut self, who: Option<&Who>, slot: Slot) -> bool {
        let Some((who, filter)) = who.and_then(|who| Some((who, who.filter.as_ref()?))) else {
            return true;
        };
        let kind = self.body(slot).kind;
        let scope = &mut self.scratch.scope;
        scope.turns.push(Turn {
            kinds: who.kinds,
            pick: Pick::These,
            kind,
            slot,
            is_candidate: true,
            bindings: scope.bindings(),
        });
        let pinned = std::mem::replace(&mut scope.frame.pinned, scope.turns.len());
        let admits =
            !self.is_runaway(self.scratch.rule) && self.then_unbind(|play| play.holds(filter));
        self.scratch.scope.frame.pinned = pinned;
        self.scratch.scope.turns.pop();
        admits
    }

    /// Adds to `Scope::chosen` the bodies that a role means, and says where they begin. It may stop
    /// once it has `enough`.
    pub(super) fn choose(&mut self, who: &Who, enough: usize) -> usize {
        let start = self.scratch.scope.chosen.len();
        let takes_all = matches!(who.pick, Pick::These | Pick::All) && who.filter.is_none();
        self.choose_candidates(who, if takes_all { enough } else { usize::MAX });
        if who.has_other && who.pick == Pick::These && self.scratch.scope.chosen.len() == start + 1
        {
            self.scratch.scope.chosen.truncate(start);
            self.choose_candidates(&Who::new(who.kinds, Pick::All), usize::MAX);
        }
        if who.filter.is_some() {
            let mut end = start;
            for place in start..self.scratch.scope.chosen.len() {
                let slot = self.scratch.scope.chosen[place];
                self.scratch.scope.chosen[end] = slot;
                end += usize::from(self.admits(Some(who), slot));
            }
            self.scratch.scope.chosen.truncate(end);
        }
        if matches!(who.pick, Pick::Any | Pick::Nearest | Pick::First | Pick::Last | Pick::Next) {
            let best = self.best(who, start);
            self.scratch.scope.chosen.truncate(start);
            self.scratch.scope.chosen.extend(best);
        }
        start
    }

    fn choose_candidates(&mut self, who: &Who, enough: usize) {
        let scope = &mut self.scratch.scope;
        let start = scope.chosen.len();
        match who.pick {
            _ if scope.means_new(who) => return scope.choose_new(who.kinds),
            Pick::Other => return self.choose_others(who),
            Pick::These => {
                if let Some(slot) = scope.turn_before(scope.frame.pinned, who) {
                    return scope.chosen.push(slot);
                }
                if scope.choose_narrowed(who.kinds) {
                    let is_a_pair =
                        scope.chosen.len() == start + 2 && scope.frame.about.meets(who.kinds);
                    if is_a_pair
                        && !self.scratch.is_else
                        && self.scratch.rule.is_some_and(|it| self.program.rules[it].takes_sides)
                    {
                        scope.chosen.pop();
                    }
                    return;
                }
            }
            // After `tower sees foe`, it is the nearest of those that are seen.
            Pick::Nearest if scope.has_narrowed(who) => {
                scope.choose_bound(who.kinds, 0);
                let is_gone = |slot: &mut Slot| !self.state.bodies[*slot].is_alive();
                let gone = scope.chosen.extract_if(start.., is_gone).count();
                // In `player on gem`, then `remove gem, move arrow to nearest gem`, it is the next one.
                if gone != 1 || scope.chosen.len() > start {
                    return;
                }
            }
            _ => {}
        }
        for kind in who.kinds.iter() {
            let members = &self.state.members[kind];
            scope.chosen.extend_from_slice(&members[..members.len().min(enough)]);
        }
        self.scratch.work += (scope.chosen.len() - start) / 8;
    }

    fn choose_others(&mut self, who: &Who) {
        let (scope, plain) = (&mut self.scratch.scope, Who::new(who.kinds, Pick::These));
        let start = scope.chosen.len();
        let is_asked = |turn: &Turn| turn.is_candidate && who.kinds.has(turn.kind);
        let first_turn = scope.turns.len() - scope.own_turns().len();
        let asked = scope.own_turns().iter().rposition(is_asked);
        // Within a `where`, it is the body that was meant outside.
        if let Some(outer) = asked.and_then(|place| scope.turn_before(first_turn + place, &plain)) {
            return scope.chosen.push(outer);
        }
        if scope.choose_narrowed(who.kinds) && asked.is_some() {
            return;
        }
        let is_a_pair = scope.frame.about.meets(who.kinds) && scope.chosen.len() == start + 2;
        let this = scope.current(&plain).or(scope.chosen.get(start).copied());
        if !is_a_pair {
            scope.chosen.truncate(start);
            // After `gem on other gem`, it is the one that was found.
            let turn = scope.own_turns().iter().find(|turn| Some(turn.slot) == this);
            let since =
                scope.frame.about.meets(who.kinds).then_some(0).or(turn.map(|it| it.bindings));
            let has_found = since.is_some_and(|since| scope.choose_bound(who.kinds, since))
                && scope.chosen[start..].iter().any(|&slot| Some(slot) != this);
            if !has_found {
                scope.chosen.truncate(start);
                self.choose_candidates(&Who::new(who.kinds, Pick::All), usize::MAX);
            }
        }
        let chosen = &mut self.scratch.scope.chosen;
        if let Some(place) = chosen[start..].iter().position(|&slot| Some(slot) == this) {
            chosen.remove(start + place);
        }
    }

    /// The one that a pick takes of the candidates from `start` on.
    fn best(&mut self, who: &Who, start: usize) -> Option<Slot> {
        let count = self.scratch.scope.chosen.len() - start;
        if who.pick == Pick::Any {
            return self.scratch.scope.chosen.get(start + self.state.random.below(count)).copied();
        }
        let scope = &mut self.scratch.scope;
        scope.choose_bound(who.kinds, 0);
        let found = scope.chosen.drain(start + count..).next();
        let scope = &self.scratch.scope;
        let those = scope.frame.those.into_iter().flatten().filter(|body| body.1 >= EDGES);
        let mut known =
            scope.own_turns().iter().rev().map(|turn| (turn.kind, turn.slot)).chain(those);
        let this = match who.pick {
            Pick::Nearest => {
                let seeker = scope.found_beside(who.kinds).filter(|_| scope.has_narrowed(who));
                known.next().map(|body| body.1).or(seeker).or(self.state.player(self.program))
            }
            _ => known.find(|body| who.kinds.has(body.0)).map(|body| body.1).or(found),
        };
        let from = this.map_or(self.state.input.pointer(), |slot| self.body(slot).centre());
        let after = this.map_or(-1.0, |slot| self.body(slot).serial);
        let candidates = scope.chosen[start..].iter().copied();
        let rank = |&slot: &Slot| {
            let body = self.body(slot);
            match who.pick {
                Pick::Nearest => ((body.centre() - from).length(), body.serial),
                Pick::Next => (f64::from(body.serial <= after), body.serial),
                Pick::Last => (0.0, -body.serial),
                _ => (0.0, body.serial),
            }
        };
        candidates
            .filter(|&slot| who.pick != Pick::Nearest || Some(slot) != this)
            .map(|slot| (rank(&slot), slot))
            .reduce(|best, next| if next.0 < best.0 { next } else { best })
            .map(|best| best.1)
    }

    /// Where the pointer is, or else the nearest of `target` to the body in `slot`.
    pub(super) fn locate(&mut self, target: Option<&Who>, slot: Slot) -> Option<Vec2> {
        let Some(who) = target else { return Some(self.state.input.pointer()) };
        self.nearest(who, slot).map(|other| self.body(other).centre())
    }

    /// The way from a point to the pointer, or else to the nearest of `target`.
    pub(super) fn way_from(&mut self, point: Vec2, target: Option<&Who>) -> Option<Vec2> {
        let Some(who) = target else { return Some(self.state.input.pointer() - point) };
        self.nearest_to(point, who, None).map(|slot| self.body(slot).centre() - point)
    }

    pub(super) fn nearest(&mut self, who: &Who, slot: Slot) -> Option<Slot> {
        self.nearest_to(self.body(slot).centre(), who, Some(slot))
    }

    fn nearest_to(&mut self, point: Vec2, who: &Who, except: Option<Slot>) -> Option<Slot> {
        let start = self.choose(who, usize::MAX);
        let candidates = self.scratch.scope.chosen.drain(start..).filter(|&it| Some(it) != except);
        let ways = candidates.map(|slot| (self.state.bodies[slot].centre() - point, slot));
        let nearest =
            ways.map(|(way, slot)| (way.dot(way), slot)).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, slot)| slot)
    }
}
