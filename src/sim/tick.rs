//! What a scene is given for one tick, and what it reports back.

use super::{Effects, Input, Role};
use crate::collide::Vec2;

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A contact began between two bodies.
    Hit(Role, Role),
    /// The game was won, with this score.
    Won(u32),
    /// The game was lost, with this score.
    Lost(u32),
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub ticks: u32,
    pub score: u32,
    /// `Some` once the game is over.
    pub won: Option<bool>,
    /// What a tick has lately cost in real time. Only for showing: the rules must not read it.
    pub tick_ms: f64,
}

pub struct Tick<'a> {
    pub input: &'a Input,
    /// Multiplies every speed.
    pub speed: f64,
    /// The world's point at the stage's top-left corner. Add it to a pointer's place.
    pub camera: Vec2,
    pub progress: &'a mut Progress,
    pub effects: &'a mut Effects,
    pub events: &'a mut Vec<Event>,
}

/// A held pointer this near the body that it leads asks for no movement.
const ARRIVED: f64 = 12.0;
/// A pointer leads only after this many ticks, so that the start of a drag isn't taken for it.
const LEAD_AFTER_TICKS: u32 = 8;

impl Tick<'_> {
    /// Reports that a contact has begun. Name the player first.
    pub fn hit(&mut self, first: Role, second: Role) {
        self.events.push(Event::Hit(first, second));
    }

    pub fn end(&mut self, won: bool) {
        self.progress.won.get_or_insert(won);
    }

    /// Which way the reader steers the body at `centre`; the longer axis is ±1. Buttons steer, a
    /// drag anywhere is a thumb stick, and a pointer held still leads the body toward it.
    pub fn steering(&self, centre: Vec2) -> Vec2 {
        let Some(pointer) = self.input.pointers().first() else {
            return self.input.direction();
        };
        let pull = match pointer.anchor {
            Some(anchor) => pointer.at - anchor,
            None if pointer.ticks >= LEAD_AFTER_TICKS => pointer.at + self.camera - centre,
            None => Vec2::ZERO,
        };
        let longer = pull.x.abs().max(pull.y.abs());
        if longer < ARRIVED {
            self.input.direction()
        } else {
            Vec2::new(pull.x / longer, pull.y / longer)
        }
    }
}
