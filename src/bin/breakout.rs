//! The wasm module of `breakout`.

use taco_game::scenes;

fn main() {
    taco_game::register(&[&scenes::BREAKOUT]);
}
