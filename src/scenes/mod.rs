//! The built-in games. They use only [`crate::scene`] and [`crate::collide`], as yours would.

mod breakout;
mod hit_test;
mod maze;
mod snow;
mod swarm;
mod village;

use crate::scene::Kind;

pub use crate::rules::CUSTOM;
pub use breakout::BREAKOUT;

pub use hit_test::{BOX, CIRCLE, MOVE};
pub use maze::MAZE;
pub use snow::SNOW;
pub use swarm::SWARM;
pub use village::VILLAGE;

/// Every built-in game.
pub static ALL: &[&Kind] =
    &[&MOVE, &BOX, &CIRCLE, &SNOW, &BREAKOUT, &MAZE, &VILLAGE, &SWARM, &CUSTOM];
