//! Small games as anyone would write them, from tests/common/cases. Each does what its author meant.

use super::{after, all, at, counter, game, html, options, refusal};
use taco_game::Button::{self, Action, Down, Left, Right};
use taco_game::collide::{Relation, overlap};
use taco_game::{Game, Options, Phase};

fn all_options(name: &str) -> Vec<Options> {
    html::games(&std::fs::read_to_string(format!("tests/common/cases/{name}.html")).unwrap())
}

/// Each game in a file.
fn cases(name: &str) -> impl Iterator<Item = Game> {
    all_options(name).into_iter().map(|options| Game::new(options).unwrap())
}

/// A file's game, after so many ticks with these buttons held.
fn played(name: &str, ticks: u32, held: &[Button]) -> Game {
    let mut game = cases(name).next().unwrap();
    game.step(ticks, held);
    game
}

fn exact(name: &str) -> Game {
    Game::new(all_options(name).remove(0).exact(true)).unwrap()
}

/// What `look` sees after each of so many ticks.
fn watch<T>(game: &mut Game, ticks: u32, held: &[Button], look: impl Fn(&Game) -> T) -> Vec<T> {
    let step = |_| {
        game.step(1, held);
        look(game)
    };
    (0..ticks).map(step).collect()
}

fn extent(numbers: Vec<f64>) -> (f64, f64) {
    numbers.iter().fold((f64::MAX, f64::MIN), |(low, high), &n| (low.min(n), high.max(n)))
}

fn warnings(game: &Game) -> String {
    game.warnings().iter().map(|warning| format!("{warning}\n")).collect()
}

mod contacts {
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
}

mod conditions {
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
            let rule =
                |(case, then): &(_, _)| format!("when=press action; if={case}; then={then}\n");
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
        for rules in [
            "turn a into b, turn b into a",
            "turn a into b \n when=press action; then=turn b into a",
        ] {
            let children =
                format!("role=a; x=0 \n role=b; x=50 \n when=press action; then={rules}");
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
}

mod motion {
    use super::*;

    #[test]
    fn random_spots_are_free_in_corridors() {
        for seed in 0..50 {
            let mut game =
                Game::new(all_options("random-in-corridors").remove(0).seed(seed)).unwrap();
            game.step(1, &[]);
            let (coins, walls) = (all(&game, "coin"), all(&game, "wall"));
            assert_eq!(coins.len(), 4);
            for (&coin, &wall) in coins.iter().flat_map(|c| walls.iter().map(move |w| (c, w))) {
                assert_ne!(overlap(coin, wall).relation, Relation::Overlapping);
            }
        }
    }

    #[test]
    fn an_edge_that_is_all_wall_buries_nothing() {
        let game = after(
            1,
            "|#####/#...#/##### \n role=wall; char=#; solid \n role=coin
             when=start; then=spawn 9 coin at top",
        );
        let coins = all(&game, "coin");
        assert!(coins.len() == 9 && coins.iter().all(|coin| coin.y == 32.0), "{coins:?}");
    }

    #[test]
    fn both_turn_when_they_meet_head_on() {
        let crabs = all(&played("head-on", 130, &[]), "crab");
        assert!(crabs[0].x < 132.0 && crabs[1].x > 284.0, "{crabs:?}");
        for motion in ["move=patrol", "bounce"] {
            for (gap, speed) in (0..30).map(|n| (40 + n * 7 % 23, 50 + n * 3)) {
                let game = after(
                    60,
                    &format!(
                        "role=a; x=140; solid; vx={speed}; {motion}
                         role=b; x={}; solid; vx=-60; {motion}",
                        140 + gap
                    ),
                );
                assert!(at(&game, "a").0 < 140.0 && at(&game, "b").0 > f64::from(140 + gap));
            }
        }
    }

    #[test]
    fn a_body_wraps_round_on_its_floor() {
        let mut game = played("wrap-on-a-floor", 30, &[]);
        let floor = at(&game, "player").1;
        let places = watch(&mut game, 80, &[Right], |game| at(game, "player"));
        assert!(places.iter().all(|place| place.1 == floor));
        assert!((0.0..128.0).contains(&places[79].0));
    }

    #[test]
    fn edges_hold_however_a_body_got_there() {
        let mut game = played("push-across-wrap", 1, &[Left]);
        game.step(60, &[]);
        assert_eq!((at(&game, "crate").0, at(&game, "player").0), (128.0, 0.0));

        assert_eq!(at(&played("set-x-out-of-world", 200, &[Right]), "player").0, 168.0);
        let game = after(200, "role=a; x=100 \n when=every 0.01s; then=a.x + 4");
        assert_eq!(at(&game, "a").0, 368.0);
    }

    #[test]
    fn a_lift_that_was_held_up_keeps_to_its_route() {
        let mut game = played("squeezed-lift", 156, &[]);
        game.step(300, &[Right]);
        assert_eq!(extent(watch(&mut game, 300, &[], |game| at(game, "lift").1)), (32.0, 96.0));
    }

    #[test]
    fn a_crate_does_not_shove_a_one_way_lift() {
        let mut game = played("one-way-lift-shoved", 0, &[]);
        let xs = watch(&mut game, 120, &[Right], |game| at(game, "lift").0);
        assert_eq!(extent(xs), (96.0, 96.0));
    }

    #[test]
    fn what_grows_stays_in_its_room() {
        let centre = all(&played("grow-through-wall", 120, &[Right]), "big")[0].centre();
        assert!((32.0..160.0).contains(&centre.x) && (32.0..64.0).contains(&centre.y));
    }

    #[test]
    fn a_stepper_that_is_moved_stays_on_its_grid() {
        let mut game = played("stepper-off-grid", 45, &[Right]);
        game.step(60, &[]);
        assert!(all(&game, "spring").is_empty());
        assert_eq!(at(&game, "player").0 % 32.0, 0.0);
    }

    #[test]
    fn a_velocity_knocks_the_steered_and_turns_the_rest() {
        let mut game = played("velocity-ignored", 30, &[]);
        let xs = |game: &Game| ["player", "crab", "lift"].map(|role| at(game, role).0);
        let before = xs(&game);
        game.step(20, &[]);
        let soon = xs(&game);
        assert!(soon[0] > before[0] + 30.0 && soon[1] < before[1] && soon[2] < before[2]);
        game.step(20, &[]);
        let rest = xs(&game)[0];
        game.step(60, &[]);
        assert_eq!(xs(&game)[0], rest);
    }

    #[test]
    fn reset_brings_back_what_was_removed() {
        let game = played("reset-after-removed", 25, &[]);
        assert_eq!((counter(&game, "lives"), all(&game, "ball").len()), (2.0, 1));
    }

    /// The least and the greatest y of a jump, above `ground` if there is one.
    fn jump(game: &mut Game, ground: Option<&str>) -> f64 {
        let y = |game: &Game| at(game, "player").1 - ground.map_or(0.0, |role| at(game, role).1);
        let (low, high) = extent(watch(game, 60, &[Action], y));
        high - low
    }

    #[test]
    fn a_body_that_falls_up_jumps_down() {
        assert!((jump(&mut played("upside-down-jump", 5, &[]), None) - 104.0).abs() < 1.0);
    }

    #[test]
    fn drag_on_a_jumper_is_friction() {
        assert!((jump(&mut played("drag-cuts-jump", 5, &[]), None) - 48.0).abs() < 1.0);
    }

    #[test]
    fn a_jump_from_a_rising_lift_is_as_high() {
        for mut game in cases("jump-from-rising-lift") {
            game.step(10, &[]);
            assert!((jump(&mut game, Some("lift")) - 97.0).abs() < 1.0);
        }
    }
}

mod controls {
    use super::*;

    #[test]
    fn a_body_eases_into_a_corridor_of_its_own_width() {
        let mut game = played("one-cell-corridor", 0, &[]);
        let mut strict = exact("one-cell-corridor");
        // From an odd place, no tick lands on the opening.
        for game in [&mut game, &mut strict] {
            game.run("move player right 0.7").unwrap();
            game.step(120, &[Right, Down]);
        }
        assert_eq!((at(&game, "player"), at(&strict, "player").1), ((128.0, 96.0), 32.0));

        let mut game = played("one-cell-corridor", 0, &[]);
        game.run("player.x = 127").unwrap();
        game.step(60, &[Down]);
        assert_eq!(at(&game, "player"), (128.0, 96.0));
    }

    #[test]
    fn so_does_a_ball() {
        let mut game = game(
            "|#########/#P......#/####.####/####.####/######### \n role=wall; char=#; solid
             role=a; char=P; steer=xy; shape=circle",
        );
        game.step(120, &[Right, Down]);
        assert_eq!(at(&game, "a"), (128.0, 96.0));
    }

    #[test]
    fn a_jump_may_be_a_little_late() {
        let hops = |mut game: Game, late: u32| {
            while at(&game, "player").1 <= 32.0 {
                game.step(1, &[Right]);
            }
            game.step(late, &[]);
            game.step(1, &[Action]);
            counter(&game, "hops")
        };
        let usual = || played("late-jump", 0, &[]);
        assert_eq!([hops(usual(), 0), hops(usual(), 4), hops(usual(), 10)], [1.0, 1.0, 0.0]);
        assert_eq!(hops(exact("late-jump"), 0), 0.0);
    }

    #[test]
    fn a_jump_may_be_a_little_early() {
        let hops = |mut game: Game, early: u32| {
            game.step(1, &[Action]);
            // The jump lasts 43.2 ticks.
            game.step(43 - early, &[]);
            game.step(1, &[Action]);
            game.step(20, &[]);
            counter(&game, "hops")
        };
        let jumper = |is_exact| {
            let children = "role=a; x=0; y=268; gravity=1500; jump=540
                counter=hops \n when=a jumps; then=hops + 1";
            Game::new(options(children).exact(is_exact)).unwrap()
        };
        assert_eq!([hops(jumper(false), 4), hops(jumper(false), 10)], [2.0, 1.0]);
        assert_eq!(hops(jumper(true), 4), 1.0);
    }

    #[test]
    fn each_quick_tap_is_a_step() {
        let cells = |mut game: Game| {
            for _ in 0..8 {
                game.step(2, &[Right]);
                game.step(8, &[]);
            }
            game.step(120, &[]);
            at(&game, "player").0 / 32.0
        };
        assert_eq!(cells(played("quick-grid-taps", 0, &[])), 8.0);
        assert_eq!(cells(exact("quick-grid-taps")), 6.0);
    }

    #[test]
    fn a_blocked_key_costs_no_speed() {
        assert_eq!(at(&played("diagonal-along-wall", 60, &[Right, Down]), "player").0, 120.0);
        let mut strict = exact("diagonal-along-wall");
        strict.step(60, &[Right, Down]);
        assert_eq!(at(&strict, "player").0.round(), 85.0);
    }

    #[test]
    fn a_key_that_is_still_held_waits_after_a_reset() {
        let mut game = game(
            "role=player; x=0; steer=x \n role=spike; x=40
             when=player hits spike; then=score - 1, reset player",
        );
        game.step(45, &[Right]);
        assert_eq!((counter(&game, "score"), at(&game, "player").0), (-1.0, 0.0));
        game.step(1, &[]);
        game.step(2, &[Right]);
        assert_eq!(at(&game, "player").0, 4.0);
    }
}

mod what_is_shown {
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
        assert!(
            warnings(&played("ignored-children", 0, &[])).contains("\"bat enemy\" is one role")
        );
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
}
