//! A game's state, as plain data.

use crate::collide::Rect;
use crate::scene::{MapSummary, Role};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Not yet started.
    Waiting,
    /// Under way.
    Playing,
    /// Stopped, to be resumed.
    Paused,
    /// Over, and won.
    Won,
    /// Over, and lost.
    Lost,
}

impl Phase {
    /// The name that pages know it by, such as `"waiting"`.
    pub fn name(self) -> &'static str {
        ["waiting", "playing", "paused", "won", "lost"][self as usize]
    }

    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A snapshot from [`Game::state`](crate::Game::state).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct State {
    /// The scene's name.
    pub scene: &'static str,
    /// Ticks run since the start.
    pub tick: u32,
    /// Where the game stands.
    pub phase: Phase,
    /// Points so far: [`Self::score_f64`] without its fraction, or 0 if that is negative.
    pub score: u32,
    /// The score as a page has it. In a `custom` game it may be negative or fractional.
    pub score_f64: f64,
    /// Whether the player is in a hit now.
    pub hit: bool,
    /// The world's width, in px.
    pub width: f64,
    /// The world's height, in px.
    pub height: f64,
    /// Every body in the world, on the stage or not.
    pub sprites: Vec<Body>,
    /// The name and value of each counter, in a scene that has any.
    pub counters: Vec<(String, f64)>,
    /// The tile map, in a scene that has one.
    pub map: Option<MapSummary>,
}

/// One body in a [`State`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// What it is.
    pub role: Role,
    /// Its role's name, which tells one [`Role::Other`] from another.
    pub name: &'static str,
    /// Its bounding box, in world px.
    pub rect: Rect,
}

impl State {
    /// The value of one counter.
    pub fn counter(&self, name: &str) -> Option<f64> {
        self.counters.iter().find(|(known, _)| known == name).map(|(_, value)| *value)
    }

    /// The bounding boxes of the bodies with one role.
    pub fn with_role(&self, role: Role) -> impl Iterator<Item = Rect> {
        self.sprites.iter().filter(move |body| body.role == role).map(|body| body.rect)
    }

    /// The bounding boxes of the bodies whose role has this name.
    pub fn named(&self, name: &str) -> impl Iterator<Item = Rect> {
        self.sprites.iter().filter(move |body| body.name == name).map(|body| body.rect)
    }
}
