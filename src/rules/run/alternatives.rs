//! When a condition is true of only some bodies: its `else` is for the others, and a toggle that one
//! rule has switched is not switched back by the next.

use super::Play;
use super::body::Slot;
use crate::rules::language::Test;
use crate::rules::program::{Phrase, Who};

impl Play<'_> {
    /// Whether a condition holds. If so, also the bodies of `role` that it is not true of.
    pub(super) fn holds_but_for(
        &mut self,
        condition: &[Phrase<Test>],
        role: Option<&Who>,
    ) -> (bool, Vec<Slot>) {
        let mut others = role.map_or(Vec::new(), |role| self.in_order(role));
        let holds = self.holds(condition);
        let Some(role) = role.filter(|_| holds) else { return (holds, Vec::new()) };
        let mut found = self.in_order(role);
        found.sort_unstable();
        others.retain(|slot| found.binary_search(slot).is_err());
        (true, others)
    }

    /// Has a role mean just these bodies, and says whether any of them is left.
    pub(super) fn narrow(&mut self, role: &Who, slots: &[Slot]) -> bool {
        let (scope, bodies) = (&mut self.scratch.scope, &self.state.bodies);
        let start = scope.matched.len();
        let is_left = |&&slot: &&Slot| bodies[slot].is_alive() && role.kinds.has(bodies[slot].kind);
        scope.matched.extend(slots.iter().filter(is_left).map(|&slot| (bodies[slot].kind, slot)));
        role.kinds.iter().for_each(|kind| scope.bind(kind, start));
        let is_any_left = scope.matched.len() > start;
        scope.matched.truncate(start);
        is_any_left
    }

    /// Leaves out of a rule's turn the bodies that its earlier cases have just toggled. Says whether
    /// it has any left to be about.
    pub(super) fn spare_toggled(&mut self, number: usize) -> bool {
        let rule = &self.program.rules[number];
        let Some(role) = &rule.toggles else { return true };
        self.scratch.toggled.retain(|toggled| toggled.0 != number);
        let by_earlier = self.scratch.toggled.iter().filter(|it| rule.after.contains(&it.0));
        let mut spared = Vec::from_iter(by_earlier.map(|toggled| toggled.1));
        if spared.is_empty() {
            return true;
        }
        spared.sort_unstable();
        let mut left = self.in_order(role);
        left.retain(|slot| spared.binary_search(slot).is_err());
        self.narrow(role, &left)
    }

    /// Notes the bodies that a rule is about to toggle.
    pub(super) fn note_toggled(&mut self, number: usize) {
        if let Some(role) = &self.program.rules[number].toggles {
            let slots = self.in_order(role);
            self.scratch.toggled.extend(slots.into_iter().map(|slot| (number, slot)));
        }
    }
}
