//! Any text as the level of each scene that has grids.
#![no_main]

use taco_game::{Child, Options};

libfuzzer_sys::fuzz_target!(|grid: &str| {
    let kind =
        |role, mark| Child::new("i").attribute("data-role", role).attribute("data-char", mark);
    let custom = Options::new("custom")
        .child(kind("player", "P").attribute("data-steer", "xy"))
        .child(kind("wall", "#").attribute("data-solid", ""))
        .child(kind("tree", "木"))
        .child(kind("dash", "-"));
    for options in ["maze", "breakout", "village"].map(Options::new).into_iter().chain([custom]) {
        taco_game_fuzz::check(options.level(grid));
    }
});
