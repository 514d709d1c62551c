//! The only code that sees the browser. The JS shell (www/element) calls it, and is never called
//! back: it hands over a [`Source`], says what the reader does, and then collects what is due.

mod dom;
mod drawn;
mod hud;
mod input;
mod inspector;
#[cfg(feature = "tiled")]
mod map;
mod mount;
mod painted;
mod pixels;
mod replay;
#[cfg(feature = "tiled")]
mod scenery;
mod slots;
mod snapshot;
mod source;
mod sprites;
mod stage;
mod trial;

use crate::scene::Kind;
use js_sys::Array;
pub use mount::Mount;
pub use source::{Parts, Source};
pub use trial::Trial;
use wasm_bindgen::prelude::*;

#[cfg(feature = "modules")]
#[global_allocator]
static SMALL_ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(module = "/src/web/provide.js")]
extern "C" {
    fn provide(engine: Engine);
}

pub(crate) fn register(kinds: &[&'static Kind]) {
    // In the shipped build a panic traps at once, and has no message to show.
    if cfg!(any(panic = "abort", panic = "unwind")) {
        console_error_panic_hook::set_once();
    }
    provide(Engine::new(kinds));
}

/// The kinds of game in one wasm module.
#[wasm_bindgen]
pub struct Engine(Vec<&'static Kind>);

impl Engine {
    /// An engine that no page knows of yet.
    pub fn new(kinds: &[&'static Kind]) -> Self {
        Self(kinds.to_vec())
    }
}

#[wasm_bindgen]
impl Engine {
    /// What the shell needs to know of each kind before a game exists.
    pub fn scenes(&self) -> Array {
        self.0.iter().map(|kind| snapshot::kind(kind)).collect()
    }

    /// Starts a game in `parts`. Throws a refusal if `source` doesn't make one.
    pub fn mount(&self, parts: &Parts, source: &Source) -> Result<Mount, JsValue> {
        Ok(Mount::new(self.0.clone(), parts, source)?)
    }
}
