//! What holds for all scenes.
#![cfg(not(target_arch = "wasm32"))]

#[path = "common/replays.rs"]
mod replays;

#[test]
fn a_seed_and_inputs_give_the_pinned_states() {
    replays::assert_pinned_hashes();
}

#[test]
fn a_steady_tick_allocates_nothing() {
    for (scene, mut game) in replays::games() {
        replays::replay(&mut game, 2, |_| {});
        let before = game.state().tick;
        let allocations = allocation_counter::measure(|| replays::replay(&mut game, 40, |_| {}));
        assert!(game.state().tick > before + 300, "{scene} ended too soon to tell");
        assert_eq!(allocations.count_total, 0, "{scene}");
    }
}

#[test]
fn reset_with_a_seed_plays_the_same_game_again() {
    for (scene, mut game) in replays::games() {
        replays::replay(&mut game, 20, |_| {});
        let first = game.state();
        game.reset();
        replays::replay(&mut game, 20, |_| {});
        assert_eq!(game.state(), first, "{scene}");
    }
}
