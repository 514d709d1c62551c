//! The wasm module with every scene, for `trunk serve` and the standalone script.

use taco_game::scenes;

fn main() {
    taco_game::register(scenes::ALL);
}
