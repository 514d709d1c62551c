//! Which frame of its picture a body shows.

use super::{Body, State};
use crate::collide::Vec2;
use crate::rules::program::strip::{AIR, ALWAYS, CLIMBING, HURT, LEFT, Looks, MOVING, STILL};
use crate::rules::program::{Template, side_toward};

impl Body {
    /// Whether it goes by itself, and is not just carried.
    pub fn is_moving(&self) -> bool {
        self.velocity + self.own_velocity != Vec2::ZERO && self.motion != Vec2::ZERO
    }

    pub fn is_in_the_air(&self, now: u32) -> bool {
        self.down() != 0.0 && self.ground.is_none() && now > 0
    }

    /// `None` if its picture is no strip.
    pub fn strip_frame(&self, template: &Template, state: &State) -> Option<u16> {
        let strip = template.strip()?;
        self.picked_frame
            .or_else(|| Some(strip.frame(self.looks(state.now), state.time - self.born)))
    }

    fn looks(&self, now: u32) -> Looks {
        let only_if = |applies: bool, look: Looks| Looks::from(applies) * look;
        ALWAYS
            | LEFT << side_toward(self.facing.unit())
            | if self.is_moving() { MOVING } else { STILL }
            | only_if(self.is_in_the_air(now), AIR)
            | only_if(self.footing.is_climbing, CLIMBING)
            | only_if(self.is_hurt && now < self.hit_until, HURT)
    }
}
