//! The wasm module of the play-tester. www/tester/play.js calls it, in a worker or in Node.

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::Function;
    use taco_game::web::{Source, Trial};
    use wasm_bindgen::prelude::*;

    /// Exported here and not by the crate, so that no reader's module has the tester in it.
    #[wasm_bindgen]
    pub struct Tester(Trial);

    #[wasm_bindgen]
    impl Tester {
        #[wasm_bindgen(constructor)]
        pub fn new(source: &Source) -> Result<Tester, JsValue> {
            Ok(Self(Trial::new(source)?))
        }

        pub fn warnings(&self) -> JsValue {
            self.0.warnings()
        }

        pub fn number(&self, source: &str) -> JsValue {
            self.0.number(source)
        }

        pub fn fault_of_replay(&self, recording: &str) -> JsValue {
            self.0.fault_of_replay(recording)
        }

        pub fn check(&self, go_on: &Function) -> Result<JsValue, JsValue> {
            Ok(self.0.check(go_on)?)
        }
    }
}

fn main() {
    taco_game::register(taco_game::scenes::ALL);
}
