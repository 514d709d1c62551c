//! What a solid does to the velocity of a body that runs into it.

use super::Play;
use super::body::{Body, Slot};
use super::velocity::BY_BOUNCE;
use crate::collide::{self, Response, Vec2};
use crate::rules::language::Attribute::{Gravity, Pushes};
use crate::rules::language::{Movement, Trigger};
use crate::rules::program::{OUTWARD, Solid, side_toward};

/// A paddle's end sends a ball off at 60° from straight.
const WIDEST_AIM: f64 = 1.732;
/// A surface that turns into a resting body faster than this, in px a second, bounces it.
const LEAST_BAT: f64 = 60.0;
/// In px a second. A slower landing is a step down, and is not shown.
const LEAST_FALL: f64 = 150.0;

impl Play<'_> {
    /// Turns or stops a body at a solid, and says whether it bounced. Only one of two solids that
    /// meet head on finds the hit, so it turns the other too.
    pub(super) fn collide(&mut self, slot: Slot, other: Slot, hit: &collide::Hit) -> bool {
        if self.gives_way(other, slot, hit.normal) {
            return self.share_momentum(slot, other, hit.normal);
        }
        let (solid, template) = (self.body(other), self.template(other));
        let solids = self.state.solids(self.program);
        let is_head_on = (solid.velocity + solid.own_velocity).dot(hit.normal) > 0.0
            && solids.response(other, slot).is_some_and(|response| response != Response::OneWay)
            && !template.roles(Pushes).has(self.body(slot).kind);
        if is_head_on && solid.is_stepper() && template.moves_by(Movement::Patrol) {
            let solid = self.body_mut(other);
            solid.turn_back(template);
            solid.look_along(-hit.normal);
        } else if is_head_on
            && (solids.bounce(other, slot).is_some() || !template.moves().is_empty())
        {
            self.rebound(other, slot, -hit.normal, hit, None);
        }
        let aimed =
            (template.solid == Some(Solid::Paddle)).then(|| aim(self.body(other), hit)).flatten();
        self.rebound(slot, other, hit.normal, hit, aimed)
    }

    fn rebound(
        &mut self,
        slot: Slot,
        other: Slot,
        normal: Vec2,
        hit: &collide::Hit,
        aimed: Option<Vec2>,
    ) -> bool {
        let surface = self.velocity_of_turn(other, hit.point);
        let share = self.state.solids(self.program).bounce(slot, other);
        let body = &mut self.state.bodies[slot];
        let is_floor = normal.y * body.down() < -0.5;
        let landing = (Trigger::Lands, slot);
        if is_floor && body.ground.is_none() && self.scratch.later.last() != Some(&landing) {
            self.scratch.later.push(landing);
            body.landed_at = (body.velocity.y > LEAST_FALL).then_some(self.state.now);
        }
        let Some(share) =
            share.filter(|_| !(is_floor && body.is_resting()) || surface.dot(normal) > LEAST_BAT)
        else {
            body.stopped += normal * (body.velocity - body.stopped - surface).dot(normal).min(0.0);
            body.route.was_blocked |= !is_floor && body.facing.unit().dot(normal) < -0.5;
            return false;
        };
        // What gravity added after the hit is no part of the bounce.
        let later = Vec2::new(0.0, body[Gravity] * body.dt * (1.0 - hit.time));
        let coming = body.velocity - later;
        let into = (coming - surface).dot(normal).min(0.0);
        let leaving = match aimed.filter(|_| into < 0.0) {
            Some(way) => way * (coming.length() * share),
            None => coming - normal * (into * (1.0 + share)),
        };
        body.flipped_by[side_toward(normal) / 2] = BY_BOUNCE;
        body.velocity = leaving + later;
        body.look_along(leaving);
        true
    }
}

/// The way that a paddle sends what meets its long side: the nearer its end, the wider.
fn aim(paddle: &Body, hit: &collide::Hit) -> Option<Vec2> {
    let (bounds, ball) =
        (paddle.shape.bounds().moved(paddle.motion * hit.time), hit.shape.bounds());
    let across = match bounds.w.total_cmp(&bounds.h) {
        std::cmp::Ordering::Greater => Vec2::new(0.0, hit.normal.y),
        std::cmp::Ordering::Less => Vec2::new(hit.normal.x, 0.0),
        std::cmp::Ordering::Equal => hit.normal,
    };
    let face = OUTWARD[side_toward(across)];
    let along = Vec2::new(face.y.abs(), face.x.abs());
    let reach = (bounds.size() + ball.size()).dot(along) / 2.0;
    let offset = (ball.centre() - bounds.centre()).dot(along) / reach;
    (face + along * (offset * WIDEST_AIM)).unit().filter(|_| across != Vec2::ZERO)
}
