//! `turn A into B`: what the new body keeps of the old.

use super::Play;
use super::actions::{Action, WORK_OF_A_BODY};
use super::body::{Body, Route, Slot, masked};
use super::contacts::Arrival;
use super::velocity::BOTH_AXES;
use crate::collide::Vec2;
use crate::rules::language::Attribute::{Bounce, Climbs, Drag, Life, Speed, Vx, Vy};
use crate::rules::language::Edge;
use crate::rules::program::Expr;

impl Play<'_> {
    pub(super) fn turn(&mut self, slot: Slot, action: &Action) -> Option<()> {
        self.scratch.work += WORK_OF_A_BODY;
        let (kind, now) = (self.one_kind_of(action.kinds)?, Some(self.state.now));
        if action.spares_turned && self.body(slot).turned_at == now {
            return None;
        }
        let (mut new, template) =
            (self.make(self.program.kinds[kind].template), self.program.template_of(kind));
        let old: &Body = self.body(slot);
        for own in &mut new.own {
            let start = template.start_of(own.name);
            let is_kept = start == Some(&Expr::Constant(0.0))
                || start == self.program.template_of(old.kind).start_of(own.name);
            *own = *old.own.iter().find(|old| is_kept && old.name == own.name).unwrap_or(own);
        }
        let has_velocity = template.has(Vx) || template.has(Vy);
        let goes_on = new.is_mobile
            || template.edges.contains(&Edge::Bounce)
            || [Speed, Bounce, Drag].into_iter().any(|attribute| template.has(attribute));
        if !has_velocity && !new.keeps_angle {
            new.facing = old.facing;
        }
        if goes_on && !has_velocity {
            (new.velocity, new.stopped, new.is_mobile) = (old.velocity, old.stopped, true);
        }
        let is_in_a_step = old.route.step != Vec2::ZERO;
        // What goes on moving has the rest of its tick, and of its step. What doesn't stays where
        // it was hit, or in its cell if it is there to stay.
        if goes_on {
            new.put_centre(old.centre() - old.rewound);
            (new.rewound, new.motion, new.dt) = (old.rewound, old.motion, old.dt);
            new.route.owed = old.route.owed;
            if is_in_a_step && (new.is_stepper() || !template.is_driven && !has_velocity) {
                (new.route.step, new.route.left, new.route.step_speed) =
                    (old.route.step, old.route.left, old.route.step_speed);
            }
        } else if is_in_a_step && !template.has(Life) {
            new.put_centre(old.centre() - old.rewound + old.route.left);
        } else {
            new.put_centre(old.centre());
        }
        if new.is_stepper() {
            let is_free = !old.is_stepper() && !is_in_a_step && old.motion != Vec2::ZERO;
            new.route.goal = match is_free {
                true => Some(self.middle_of_cell(new.destination())),
                false => old.route.goal.filter(|_| old.is_stepper()),
            };
            // A step is its only way of going.
            if template.is_driven {
                let falling = BOTH_AXES - new.walking_axes();
                (new.velocity, new.stopped) =
                    (masked(new.velocity, falling), masked(new.stopped, falling));
            }
        }
        self.hand_on_path(old, &mut new);
        new.footing.is_climbing = old.footing.is_climbing && template.has(Climbs);
        // The later hits of this tick were found for the old shape, so they stand only if it is all there.
        let growth = new.shape.bounds().size() - old.shape.bounds().size();
        new.was_teleported = old.was_teleported
            || !goes_on && old.motion != Vec2::ZERO
            || growth.x.min(growth.y) < 0.0
            || new.polygon.is_some();
        new.turned_at = now;
        // It stays attached, unless it is now something that moves by itself.
        new.leader = old.leader;
        self.replace(slot, new);
        self.scratch.scope.note_made(kind, slot, None);
        self.arrive(slot, Arrival::Made);
        Some(())
    }

    /// A body goes on along the same path, even if it has been a kind with no path meanwhile.
    fn hand_on_path(&self, old: &Body, new: &mut Body) {
        let path = |template: usize| self.program.templates[template].path();
        let last = match path(old.template) {
            [] => old.last_path.as_deref().copied(),
            _ => Some((old.template, old.route)),
        };
        let Some((template, route)) = last else { return };
        if path(new.template).is_empty() {
            new.last_path = Some(Box::new((template, route)));
        } else if path(new.template) == path(template) {
            new.route = Route { owed: new.route.owed, ..route };
            // It may have strayed since, and still be on its way.
            if let Some(goal) = route.goal.filter(|_| template != old.template) {
                new.velocity = masked(new.velocity, BOTH_AXES - new.walking_axes());
                new.route.left += goal - new.destination();
            }
        }
    }
}
