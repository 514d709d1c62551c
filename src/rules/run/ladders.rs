//! `data-climbs` and `data-drops`: the ways up and down that are no jump.

use super::Play;
use super::body::Slot;
use crate::collide::{Rect, Vec2};
use crate::rules::language::Attribute::{Climbs, Drops, Speed};
use crate::rules::program::Solid;
use crate::scene::Tick;

/// Feet this near to a ladder's top are on it.
const NEAR: f64 = 1e-4;
/// A body is nearly up a ladder with this share of its height to go.
const NEARLY_UP: f64 = 0.4;

impl Play<'_> {
    /// Each thing that a body climbs on the upright line through its middle, between these two depths.
    /// A depth is measured from its feet, the way that it falls.
    fn ladders(&self, slot: Slot, from: f64, to: f64) -> impl Iterator<Item = Slot> {
        let (body, kinds) = (self.body(slot), self.template(slot).roles(Climbs));
        let found = (!kinds.is_empty() && body.down() != 0.0).then(|| {
            let feet =
                body.shape.centre() + Vec2::new(0.0, body.shape.bounds().h / 2.0 * body.down());
            let middle = feet + Vec2::new(0.0, (from + to) / 2.0 * body.down());
            self.state.world.query(Rect::around(middle, 0.0, to - from))
        });
        let slots = found.into_iter().flatten().map(|id| self.state.world[id]);
        slots.filter(move |&other| other != slot && kinds.has(self.body(other).kind))
    }

    /// One that a body could go up.
    pub(super) fn ladder(&self, slot: Slot) -> Option<Slot> {
        self.ladders(slot, -self.body(slot).shape.bounds().h * 0.9, -NEAR).min()
    }

    /// The top of a ladder that is at most `reach` below a body's feet, and how far it is.
    fn ladder_top(&self, slot: Slot, reach: f64) -> Option<(f64, Slot)> {
        let body = self.body(slot);
        let side = if body.down() > 0.0 { 3 } else { 2 };
        let depth =
            |ladder: Slot| self.body(ladder).shape.bounds().gaps(&body.shape.bounds())[side];
        let tops = self.ladders(slot, 0.0, reach + NEAR).map(|ladder| (depth(ladder), ladder));
        let is_clear = |depth: f64| {
            self.ladders(slot, depth - 3.0 * NEAR, depth - 2.0 * NEAR).next().is_none()
        };
        tops.filter(|top| top.0 > -NEAR && is_clear(top.0)).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The ladder that holds a body up.
    pub(super) fn foothold(&self, slot: Slot) -> Option<Slot> {
        let held = self.body(slot).footing.is_climbing.then(|| self.ladder(slot)).flatten();
        held.or_else(|| Some(self.ladder_top(slot, 0.0)?.1))
    }

    /// Changes the motion of a body that climbs or drops, once gravity has had its say.
    pub(super) fn climb(&mut self, slot: Slot, tick: &Tick) {
        let (body, template) = (self.body(slot), self.template(slot));
        let (down, pace) = (body.down(), body[Speed] * body.dt);
        let is_heeded = self.state.input.ignored_until[template.player] == 0;
        let keys = tick.input.direction_of(template.player) * f64::from(is_heeded);
        let way = (f64::from(keys.y > 0.5) - f64::from(keys.y < -0.5)) * down;
        // One who turns aside just short of the top means to step off it.
        let short = body.shape.bounds().h * NEARLY_UP;
        let steps_off = way == 0.0
            && keys.x != 0.0
            && body.footing.is_climbing
            && !self.program.is_exact
            && self.ladders(slot, -short - NEAR, -short).next().is_none();
        let way = if steps_off { -1.0 } else { way };
        let floor = self.support(slot, &|_| true);
        let is_one_way = floor.is_some_and(|floor| self.template(floor).solid == Some(Solid::Top));
        let ladder = match way > 0.0 {
            true if floor.is_some() && !is_one_way => None,
            true => self
                .ladders(slot, NEAR, 2.0 * NEAR)
                .min()
                .or(self.ladder(slot).filter(|_| floor.is_none())),
            false => self.ladder(slot),
        };
        // One that has just jumped off doesn't take hold again at once.
        let takes_hold = way != 0.0 && body.velocity.y * down > -body[Speed];
        let ladder = ladder.filter(|_| takes_hold || body.footing.is_climbing && floor.is_none());
        let is_dropping = way > 0.0 && (ladder.is_some() || is_one_way && template.has(Drops));
        if let Some(ladder) = ladder {
            let is_past_the_top =
                |gone: f64| self.ladders(slot, -gone - 2.0 * NEAR, -gone - NEAR).next().is_none();
            let height = |rung: Slot| {
                -self.body(rung).shape.bounds().gaps(&body.shape.bounds())
                    [if down > 0.0 { 3 } else { 2 }]
            };
            let top = self.ladders(slot, -pace, -NEAR).map(height).reduce(f64::max);
            let gone = top
                .filter(|_| way < 0.0 && is_past_the_top(pace))
                .map_or(pace, |top| top.min(pace));
            // It lines up with a narrow ladder, so as to fit through the hole that it leads to.
            let rung = self.body(ladder).shape.bounds();
            let lines_up = way != 0.0 && keys.x == 0.0 && rung.w < 2.0 * body.shape.bounds().w;
            let aside = (rung.centre().x - body.shape.centre().x).max(-pace).min(pace);
            let body = self.body_mut(slot);
            (body.motion.y, body.velocity.y) = (way * down * gone, 0.0);
            body.motion.x += if lines_up { aside } else { 0.0 };
            body.own_velocity.y = body.motion.y / body.dt;
        } else if let Some((depth, _)) = Some(body.motion.y * down)
            .filter(|&fall| fall >= 0.0)
            .and_then(|fall| self.ladder_top(slot, fall))
        {
            let body = self.body_mut(slot);
            (body.motion.y, body.velocity.y) = (depth * down, 0.0);
        }
        let footing = &mut self.body_mut(slot).footing;
        (footing.is_climbing, footing.is_dropping) = (ladder.is_some(), is_dropping);
    }
}
