//! Tests in a real browser: `wasm-pack test --headless --chrome`, or `--firefox`.
#![cfg(target_arch = "wasm32")]

mod mount;
mod page;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
