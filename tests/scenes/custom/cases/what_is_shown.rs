//! The cases about what is shown.

use super::*;

#[test]
fn the_score_may_be_negative() {
    let state = played("final-score", 120, &[]).state();
    assert_eq!((state.phase, state.counter("score")), (Phase::Lost, Some(-5.0)));
    assert_eq!(state.score_f64, -5.0);
}

#[test]
fn the_level_counter_and_the_grid_agree() {
    let game = played("level-counter", 1, &[Action]);
    assert_eq!((counter(&game, "level"), all(&game, "cake").len()), (3.0, 1));
}

#[test]
fn two_words_as_a_role_get_a_message() {
    assert!(warnings(&played("ignored-children", 0, &[])).contains("\"bat enemy\" is one role"));
}

#[test]
fn numbers_that_mislead_get_a_message() {
    let both = warnings(&played("no-percent-sign", 0, &[]));
    assert!(both.contains("\"0.5\" means 0.5%") && both.contains("\"2\" means 2%"));
    assert!(warnings(&played("comma-pair", 0, &[])).contains("is one number"));
    assert!(warnings(&game("when=every 500; then=win")).contains("means 500 seconds"));
}

#[test]
fn only_likely_words_are_suggested() {
    for word in ["show", "wait", "save"] {
        let message = refusal(&format!("when=start; then={word}")).to_string();
        assert!(!message.contains("Did you mean"), "{message}");
    }
}
