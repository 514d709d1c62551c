//! What holds for all scenes.

#[path = "../common/replays.rs"]
pub mod replays;

#[test]
fn a_seed_and_inputs_give_the_pinned_states() {
    replays::assert_pinned_hashes();
}

#[test]
fn a_steady_tick_allocates_nothing() {
    for mut replay in replays::all() {
        replay.play(2, |_| {});
        let before = replay.game.state().tick;
        let allocations = allocation_counter::measure(|| replay.play(40, |_| {}));
        assert!(replay.game.state().tick > before + 300, "{} ended too soon to tell", replay.name);
        assert_eq!(allocations.count_total, 0, "{}", replay.name);
    }
}

#[test]
fn reset_with_a_seed_plays_the_same_game_again() {
    for mut replay in replays::all() {
        replay.play(20, |_| {});
        let first = replay.game.state();
        replay.game.reset();
        replay.play(20, |_| {});
        assert_eq!(replay.game.state(), first, "{}", replay.name);
    }
}
