//! The only code that sees the browser.

pub mod element;
#[cfg(feature = "tiled")]
pub mod scenery;

use crate::{Error, Lang};
use wasm_bindgen::JsValue;

/// A refusal reaches JavaScript as `[english, japanese]`.
#[doc(hidden)]
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Array::of2(&error.message(Lang::En).into(), &error.message(Lang::Ja).into()).into()
    }
}
