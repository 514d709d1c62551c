//! The wasm module of `maze`.

use taco_game::scenes;

fn main() {
    taco_game::register(&[&scenes::MAZE]);
}
