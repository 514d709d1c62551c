//! The wasm module that runs the games. www/element/session.js drives it.

#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(not(target_arch = "wasm32"))]
fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::{Array, Function};
    use taco_game::element::{self, Level, Mount};
    use wasm_bindgen::prelude::*;
    use web_sys::HtmlElement;

    #[global_allocator]
    static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

    #[wasm_bindgen]
    pub fn log_panics() {
        console_error_panic_hook::set_once();
    }

    /// For scripts/split.mjs.
    #[wasm_bindgen]
    pub fn names_by_file() -> String {
        element::names_by_file()
    }

    #[wasm_bindgen]
    pub fn level_file(level: &Level) -> Result<Option<String>, JsValue> {
        Ok(element::level_file(level)?)
    }

    #[wasm_bindgen]
    pub fn is_map(level: &Level, start: &str) -> Result<bool, JsValue> {
        Ok(element::is_map(level, start)?)
    }

    /// Exported here, not in the library, so that other crates' modules don't carry it.
    #[wasm_bindgen]
    pub struct Game(Mount);

    #[wasm_bindgen]
    impl Game {
        #[wasm_bindgen(constructor)]
        pub fn new(frame: HtmlElement, wake: Function, level: &Level) -> Result<Game, JsValue> {
            Ok(Self(Mount::new(frame, wake, level)?))
        }

        pub fn change(&mut self, level: &Level) -> Result<bool, JsValue> {
            Ok(self.0.change(level)?)
        }

        pub fn wake(&mut self, cause: &JsValue) {
            self.0.wake(cause);
        }

        pub fn size(&self) -> Array {
            self.0.size()
        }

        pub fn play(&mut self) {
            self.0.play();
        }

        pub fn pause(&mut self) {
            self.0.pause();
        }

        pub fn reset(&mut self) {
            self.0.reset();
        }

        pub fn step(&mut self, ticks: u32, held: u8) {
            self.0.step(ticks, held);
        }

        pub fn inspect(&mut self, open: bool) {
            self.0.inspect(open);
        }

        pub fn detached(&mut self) {
            self.0.detached();
        }

        pub fn state(&self, add_sprite: &Function) -> JsValue {
            self.0.state(add_sprite)
        }

        pub fn take_events(&mut self) -> Option<Array> {
            self.0.take_events()
        }
    }
}
