//! One wasm module for a page with several of the small games, so that what they share comes once.

use taco_game::scenes::{BOX, BREAKOUT, CIRCLE, MAZE, MOVE, SNOW, SWARM};

fn main() {
    taco_game::register(&[&MOVE, &BOX, &CIRCLE, &SNOW, &BREAKOUT, &MAZE, &SWARM]);
}
