//! The wasm module of `custom`.

use taco_game::scenes;

fn main() {
    taco_game::register(&[&scenes::CUSTOM]);
}
