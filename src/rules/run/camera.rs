//! Where the camera looks.

use super::Play;
use super::body::{Body, masked};
use super::state::State;
use crate::collide::Vec2;
use crate::rules::language::Attribute;
use crate::rules::program::Program;
use crate::scene::Layout;

/// `ahead` looks this share of the stage ahead.
const LEAD: f64 = 0.2;
/// The share of the rest of its way that the camera goes in a tick, to look ahead and to the next room.
const LEAD_EASE: f64 = 0.03;
const ROOM_EASE: f64 = 0.2;

/// It stays as it is once what it followed is gone.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Camera {
    focus: Vec2,
    motion: Vec2,
    lead: Vec2,
    /// The tick in which it last eased.
    tick: u32,
}

impl State {
    pub fn layout(&self, program: &Program) -> Layout {
        let motion = if self.is_talking() { Vec2::ZERO } else { self.camera.motion };
        Layout::following(self.size, program.stage, self.camera.focus, motion)
    }
}

impl Play<'_> {
    pub(super) fn aim_camera(&mut self) {
        let (program, state) = (self.program, &mut *self.state);
        let chosen = state.first_of(program, program.index.followed);
        let Some(first) = chosen.or_else(|| state.player(program)).map(|slot| &state.bodies[slot])
        else {
            return state.camera.motion = Vec2::ZERO;
        };
        let player = |body: &Body| program.templates[body.template].player;
        let second = (program.index.players.iter().flat_map(|kind| &state.members[kind]))
            .take_while(|_| chosen.is_none() && program.controls.has_two_players)
            .map(|&slot| &state.bodies[slot])
            .find(|body| player(body) != player(first))
            .unwrap_or(first);
        let centre = (first.centre() + second.centre()) * 0.5;
        let motion = (first.motion + second.motion) * 0.5;
        let camera = &mut state.camera;
        let share = f64::from(std::mem::replace(&mut camera.tick, state.now) != state.now);
        let style = program.templates[first.template].get(Attribute::Camera);
        (camera.focus, camera.motion) = match style.and_then(|style| style.choice) {
            None => (centre, motion),
            Some(0) => {
                let change = (masked(first.facing.unit(), program.stage) * LEAD - camera.lead)
                    * (LEAD_EASE * share);
                camera.lead += change;
                (centre + camera.lead, motion + change)
            }
            Some(_) => {
                let middle = |at: f64, size: f64| ((at / size).floor() + 0.5) * size;
                let room =
                    Vec2::new(middle(centre.x, program.stage.x), middle(centre.y, program.stage.y));
                match (room - camera.focus) * (ROOM_EASE * share) {
                    _ if state.time == state.level_began
                        || (room - camera.focus).length() < 0.5 =>
                    {
                        (room, Vec2::ZERO)
                    }
                    change => (camera.focus + change, change),
                }
            }
        };
    }
}
