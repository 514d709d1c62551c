//! The cases about when bodies hit.

use super::*;

#[test]
fn a_door_that_turns_into_the_exit_can_be_entered() {
    assert_eq!(played("door-turns-into-exit", 120, &[Right]).state().phase, Phase::Won);
}

#[test]
fn a_spike_that_rises_underfoot_hurts_whatever_other_rules_there_are() {
    for mut game in cases("spike-rises-underfoot") {
        game.step(32, &[Right]);
        game.step(60, &[]);
        assert_eq!(counter(&game, "lives"), 2.0);
    }
}

#[test]
fn a_strip_of_lava_costs_one_life() {
    assert_eq!(counter(&played("two-lava-tiles", 120, &[Right]), "lives"), 2.0);
}

#[test]
fn a_rule_that_reads_a_cells_number_runs_once_for_each_run_of_like_cells() {
    let rules = [
        "when=a hits tile where tile.hot = 1; then=score + 1",
        "when=a hits tile; if=tile.hot = 1; then=score + 1",
        "when=a hits tile; then=score + tile.hot",
        "when=a hits tile; then=if tile.hot = 1 (score + 1)",
    ];
    // A patch to walk through, and a floor to walk on.
    let grounds = [("y=36", ""), ("y=8; gravity=900", "; solid")];
    for (pattern, rule, (place, solid)) in
        (0..128).map(|case| (case / 8 * 2, rules[case % 4], grounds[case / 4 % 2]))
    {
        let is_hot = |cell: usize| pattern >> cell & 1 == 1;
        let row = String::from_iter((0..6).map(|cell| if is_hot(cell) { 'h' } else { 'c' }));
        let mut game = game(&format!(
            "|....../{row} \n role=a; x=4; {place}; w=16; h=16; vx=120; edge=stop \n {rule}
             role=tile; char=c; has=hot 0, age 0..99{solid}
             role=tile; char=h; has=hot 1, age 0..99{solid}"
        ));
        game.step(120, &[]);
        let runs = (1..6).filter(|&cell| is_hot(cell) && !is_hot(cell - 1)).count();
        assert_eq!(counter(&game, "score"), runs as f64, "{row}{solid}: {rule}");
    }
}

#[test]
fn coins_side_by_side_count_each() {
    let mut game = game(
        "|..oo/..oo \n role=a; x=0; y=16; steer=x \n role=coin; char=o
         when=a hits coin; then=remove coin, score + 1",
    );
    game.step(60, &[Right]);
    assert_eq!(counter(&game, "score"), 4.0);
}

#[test]
fn a_seam_in_a_wall_reverses_once() {
    for mut game in cases("reverse-at-seam") {
        let xs = watch(&mut game, 150, &[], |game| at(game, "foe").0);
        assert_eq!((extent(xs), counter(&game, "turns")), ((32.0, 128.0), 3.0));
    }
}

#[test]
fn two_bricks_at_once_send_the_ball_back() {
    let game = played("two-hits-cancel", 90, &[]);
    assert!(all(&game, "brick").is_empty() && at(&game, "ball").0 < 100.0);
}

#[test]
fn two_way_portals_make_one_trip() {
    let game = played("two-way-portals", 120, &[Right]);
    assert_eq!((counter(&game, "trips"), at(&game, "player").0), (1.0, 352.0));
}

#[test]
fn a_ghost_on_the_start_takes_each_life_in_turn() {
    let mut game = played("harmless-after-reset", 0, &[]);
    let lives = watch(&mut game, 600, &[], |game| counter(game, "lives"));
    assert_eq!(game.state().phase, Phase::Lost);
    for left in [2.0, 1.0] {
        assert!(lives.iter().filter(|&&lives| lives == left).count() >= 30);
    }
}
