//! The wasm module of `swarm`.

use taco_game::scenes;

fn main() {
    taco_game::register(&[&scenes::SWARM]);
}
