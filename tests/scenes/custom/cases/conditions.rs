//! The cases about conditions and counters.

use super::*;

#[test]
fn zero_lives_is_not_stepped_over() {
    let state = played("stepped-over", 120, &[]).state();
    assert_eq!((state.phase, state.tick), (Phase::Lost, 24));
}

#[test]
fn nor_is_it_in_the_condition_of_a_rule_that_loses() {
    let game = after(
        60,
        "counter=lives; start=1 \n when=after 0.1s; then=lives - 2
         when=after 0.1s; if=lives = 0; then=lose",
    );
    assert_eq!(game.state().phase, Phase::Lost);
}

#[test]
fn exactly_21_is_told_from_over_21() {
    for (card, phase) in [(7, Phase::Won), (8, Phase::Lost)] {
        let children = format!(
            "when=every 0.1s; then=score + {card}
             when=score = 21; then=win \n when=score > 21; then=lose"
        );
        assert_eq!(after(60, &children).state().phase, phase);
    }
}

#[test]
fn a_rule_sees_health_reach_zero() {
    assert_eq!(played("health-zero", 60, &[]).state().phase, Phase::Lost);
}

#[test]
fn what_is_true_from_the_start_gets_a_message() {
    assert!(warnings(&played("true-from-the-start", 0, &[])).contains("starts at 0"));
}

#[test]
fn the_first_wave_comes_by_itself() {
    let waves = "role=bat; life=1s \n when=bat = 0; then=spawn 3 bat at top, score + 1";
    assert_eq!([1, 90].map(|ticks| counter(&after(ticks, waves), "score")), [1.0, 2.0]);
    let with_a_start = format!("{waves} \n when=after 0.5s; then=spawn bat at top");
    assert_eq!(counter(&after(20, &with_a_start), "score"), 0.0);
}

/// What `look` sees after each of four presses.
fn presses<T>(children: &str, look: impl Fn(&Game) -> T) -> [T; 4] {
    let mut game = game(children);
    [(); 4].map(|()| {
        game.step(1, &[Action]);
        game.step(1, &[]);
        look(&game)
    })
}

#[test]
fn a_toggle_in_two_rules_does_not_undo_itself() {
    let scores = |cases: &[(&str, &str)]| {
        let rule = |(case, then): &(_, _)| format!("when=press action; if={case}; then={then}\n");
        presses(&String::from_iter(cases.iter().map(rule)), |game| counter(game, "score"))
    };
    assert_eq!(
        scores(&[("score = 0", "score = 1"), ("score = 1", "score = 0")]),
        [1.0, 0.0, 1.0, 0.0]
    );
    assert_eq!(
        scores(&[("score <= 0", "score = 5"), ("score > 0", "score * -1")]),
        [5.0, -5.0, 5.0, -5.0]
    );
    let pages =
        [("score = 0", "score + 1"), ("score = 1", "score + 1"), ("score = 2", "score = 0")];
    assert_eq!(scores(&pages), [1.0, 2.0, 0.0, 1.0]);
    // Counting up to a limit is no toggle.
    assert_eq!(
        scores(&[("score < 2", "score + 1"), ("score = 2", "score = 0")]),
        [1.0, 0.0, 1.0, 0.0]
    );
}

#[test]
fn two_kinds_can_change_places() {
    for rules in
        ["turn a into b, turn b into a", "turn a into b \n when=press action; then=turn b into a"]
    {
        let children = format!("role=a; x=0 \n role=b; x=50 \n when=press action; then={rules}");
        assert_eq!(presses(&children, |game| at(game, "a").0), [50.0, 0.0, 50.0, 0.0]);
    }
}

#[test]
fn a_rule_that_the_last_key_would_set_off_gets_a_message() {
    let open = "when=press action; if=score > 0; then=score - 1";
    let locked = "when=press action; if=score = 0; text=Locked!";
    assert!(warnings(&game(&format!("{open} \n {locked}"))).contains("put this rule first"));
    assert_eq!(warnings(&game(&format!("{locked} \n {open}"))), "");
}

#[test]
fn a_queued_condition_must_still_hold() {
    let game = played("win-too-soon", 120, &[Right]);
    assert_eq!((game.state().phase, all(&game, "small").len()), (Phase::Playing, 2));
}

#[test]
fn or_means_either_and_a_range_means_within() {
    let game = played("condition-dice", 120, &[]);
    assert_eq!((counter(&game, "either"), counter(&game, "within")), (20.0, 20.0));
}

#[test]
fn actions_are_about_the_body_that_the_condition_found() {
    let game = played("condition-binds", 1, &[Action]);
    assert_eq!(Vec::from_iter(all(&game, "gem").iter().map(|gem| gem.x)), [100.0, 200.0]);
}

#[test]
fn all_still_means_all() {
    let game = after(
        1,
        "role=gem; x=0 \n role=gem; x=100 \n role=a; x=0
         when=start; if=a on gem; then=remove all gem",
    );
    assert_eq!(all(&game, "gem"), []);
}

#[test]
fn a_comparison_is_the_same_either_way_round() {
    let game = played("comparison-order", 30, &[]);
    assert_eq!((counter(&game, "one"), counter(&game, "other")), (1.0, 1.0));
}
