//! Any page with games written in HTML.
#![no_main]

#[path = "../../tests/common/html.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod html;

libfuzzer_sys::fuzz_target!(|page: &str| {
    html::try_games(page).into_iter().flatten().for_each(taco_game_fuzz::check);
});
