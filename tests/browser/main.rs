//! Tests in a real browser: `wasm-pack test --headless --chrome`, or `--firefox`.
#![cfg(target_arch = "wasm32")]

mod mount;
mod page;
#[path = "../common/replays.rs"]
mod replays;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test::wasm_bindgen_test]
fn a_seed_and_inputs_give_the_same_states_as_natively() {
    replays::assert_pinned_hashes();
}
