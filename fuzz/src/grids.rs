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
    let crates = [("wall", "#"), ("spot", "."), ("crate", "*"), ("player", "@"), ("crew", "🧑‍🚀")];
    let crates = crates.map(|(role, mark)| kind(role, mark));
    let crates = crates.into_iter().fold(Options::new("custom"), Options::child);
    let built_in = ["maze", "breakout", "village"].map(Options::new);
    for options in built_in.into_iter().chain([custom, crates]) {
        taco_game_fuzz::check(options.level(grid));
    }
});
