//! Words that must still do what they say when they are used together.

use super::{after, all, at, counter, game, xs};
use taco_game::Button::{Action, Left, Right, Up};
use taco_game::Phase;
use taco_game::collide::Vec2;

#[test]
fn next_counts_from_the_body_that_a_condition_found() {
    for rule in ["a hits portal", "a on portal", "press action; if=a on portal"] {
        let mut game = game(&format!(
            "|O.PO..O \n role=a; char=P; steer=x; step \n role=portal; char=O
             when={rule}; then=move a to next portal"
        ));
        for button in [Right, Action] {
            game.step(1, &[button]);
            game.step(40, &[]);
        }
        assert_eq!(at(&game, "a").0, 192.0, "{rule}");
    }
}

#[test]
fn other_means_the_body_that_a_condition_found_for_this_one() {
    let gems = "role=gem; x=0; y=0; has=n 1 \n role=gem; x=8; y=0; has=n 2 \n role=gem; x=200; y=0";
    for (test, left) in [
        ("gem on other gem", &[0.0, 200.0][..]),
        ("other gem at gem", &[0.0, 200.0]),
        ("other gem.n = gem.n + 1", &[0.0, 200.0]),
        ("distance(gem, other gem) < 50", &[0.0, 200.0]),
        ("gem sees other gem within 50", &[0.0, 200.0]),
        ("last gem.x > 100", &[0.0]),
    ] {
        for wait in ["", "wait 0.1s,"] {
            let rule = format!("if=gem.x = 0 and {test}; then={wait} remove other gem");
            let game = after(30, &format!("{gems} \n when=gem after 0.1s; {rule}"));
            assert_eq!(xs(&game, "gem"), left, "{rule}");
        }
        let each = format!("for each gem (if gem.x = 0 and {test} (remove other gem))");
        assert_eq!(
            xs(&after(1, &format!("{gems} \n when=start; then={each}")), "gem"),
            left,
            "{each}"
        );
    }
}

#[test]
fn each_new_body_goes_by_the_body_that_it_was_made_at() {
    let mut game = game(
        "|a.b. \n role=tower; char=a; has=n 1 \n role=tower; char=b; has=n 5 \n role=shot; has=n",
    );
    for set in ["new shot.n = tower.n", "shot.n = tower.n"] {
        let count = "score = 0, for each new shot (score = score * 10 + shot.n)";
        game.run(&format!("shoot shot from tower down, {set}, {count}")).unwrap();
        assert_eq!(game.state().score, 15, "{set}");
    }
    game.run("remove shot, spawn shot at tower, move new shot to tower right 8").unwrap();
    assert_eq!(xs(&game, "shot"), [8.0, 72.0]);
}

const SNAKE: &str = "|P....... \n role=a; char=P; steer=xy; step; move=forward; edge=wrap
    role=tail \n when=a hits tail; then=lose";

#[test]
fn a_snake_can_grow_by_several_pieces_at_once() {
    let grow = "repeat 3 (spawn tail at a, attach tail behind a)";
    for when in ["start", "after 0.4s"] {
        let game = after(96, &format!("{SNAKE} \n when={when}; then={grow}"));
        assert_eq!(game.state().phase, Phase::Playing, "{when}");
        assert_eq!((at(&game, "a").0, xs(&game, "tail")), (192.0, vec![96.0, 128.0, 160.0]));
    }
}

#[test]
fn a_line_comes_back_with_its_head() {
    let grow = "when=start; then=repeat 2 (spawn tail at a, attach tail behind a)";
    let mut game = after(96, &format!("{SNAKE} \n {grow}"));
    game.run("reset a").unwrap();
    assert_eq!(xs(&game, "tail"), [0.0; 2]);
    game.step(96, &[]);
    assert_eq!((game.state().phase, xs(&game, "tail")), (Phase::Playing, vec![128.0, 160.0]));
}

#[test]
fn a_reset_that_has_waited_brings_back_a_body_that_went_meanwhile() {
    let mut game = after(
        100,
        "role=plank; x=0; y=250; edge=remove \n role=plank; x=99; y=0 \n role=dust
         when=plank after 0.1s; if=plank.x = 0; then=plank.vy = 200, wait 2s, reset plank",
    );
    assert_eq!(xs(&game, "plank"), [99.0]);
    game.step(28, &[]);
    assert_eq!(xs(&game, "plank"), [0.0, 99.0]);
}

#[test]
fn a_body_that_is_sent_back_leaves_the_hand_that_drags_it() {
    for rule in
        ["hits wire; then=reset a", "hits wire; then=move a to 0 0", "on wire; then=move a to 0 0"]
    {
        let mut game = game(&format!(
            "role=a; x=0; y=0; draggable \n role=wire; x=100; y=0 \n when=a {rule}, score + 1"
        ));
        for x in [16.0, 116.0] {
            game.point(Some(Vec2::new(x, 16.0)));
            game.step(30, &[]);
        }
        assert_eq!((game.state().score, at(&game, "a")), (1, (0.0, 0.0)), "{rule}");
    }
}

#[test]
fn a_body_that_is_turned_keeps_to_its_path() {
    let path = "path=right 128, down 64, wait 9s; speed=64";
    for turns in [
        "turn a into b",
        "turn a into ice, wait 1s, turn ice into b",
        "turn a into mad, wait 1s, turn mad into b",
    ] {
        let game = after(
            400,
            &format!(
                "role=a; x=0; y=0; {path} \n role=b; {path} \n role=ice \n role=mad; vy=50
                 when=after 1s; then={turns}"
            ),
        );
        assert_eq!(at(&game, "b"), (128.0, 64.0), "{turns}");
    }
}

#[test]
fn a_body_that_is_turned_goes_on_flying_or_climbing() {
    let ball = "role=a; x=0; y=0; vx=60; edge=bounce \n role=b; edge=bounce";
    let flown = after(120, &format!("{ball} \n when=after 1s; then=turn a into b"));
    assert_eq!(at(&flown, "b").0, 120.0);

    let climber = "steer=x; gravity=900; climbs=rung";
    let mut game = game(&format!(
        "|H/H/H/P \n role=rung; char=H \n role=rung; char=P
         role=a; char=P; {climber} \n role=b; {climber}"
    ));
    game.step(20, &[Up]);
    let height = at(&game, "a");
    game.run("turn a into b").unwrap();
    game.step(30, &[]);
    assert_eq!((at(&game, "b"), height.1), (height, 56.0));
}

#[test]
fn a_rider_that_wraps_goes_round_with_what_it_rides() {
    for (rider, ride) in [("y=100; steer=xy; step", "carries=a"), ("y=68; gravity=900", "solid")] {
        for (x, vx) in [(0, 130), (64, 130), (0, -130), (64, -130)] {
            let mut game = game(&format!(
                "role=a; x={x}; edge=wrap; {rider} \n role=log; x=0; y=100; w=96; vx={vx}; edge=wrap; {ride}"
            ));
            for tick in 0..600 {
                game.step(1, &[]);
                let along = at(&game, "a").0 - at(&game, "log").0;
                assert!((along - f64::from(x)).abs() < 1e-3, "{ride} {x} {vx}: {along} at {tick}");
            }
        }
    }
}

#[test]
fn a_row_of_solid_bodies_steps_as_one_until_its_head_is_stopped() {
    for (button, way, first, last) in [
        (Right, "right", [96.0, 128.0, 160.0], [128.0, 160.0, 192.0]),
        (Left, "left", [32.0, 64.0, 96.0], [0.0, 32.0, 64.0]),
    ] {
        for by in ["; steer=x", &format!("\n when=press {way}; then=step a {way}")] {
            let kind = format!("role=a; char=a; step; solid{by}");
            let mut game = game(&format!(
                "|..aaa.. \n {kind} \n counter=hits \n when=a hits a; then=hits + 1"
            ));
            for (press, places) in [first, last, last].into_iter().enumerate() {
                game.step(1, &[button]);
                game.step(40, &[]);
                assert_eq!(xs(&game, "a"), places, "{by}");
                assert_eq!(counter(&game, "hits") > 0.0, press == 2, "{by}");
            }
        }
    }
}

#[test]
fn new_means_the_same_bodies_after_a_wait_and_in_a_loop() {
    let guns = "role=gun; x=32; y=0 \n role=gun; x=128; y=0 \n role=ink; x=300; y=0; has=n";
    let tops = |actions: &str| {
        let game = after(30, &format!("{guns} \n when=start; then={actions}"));
        Vec::from_iter(all(&game, "ink").iter().filter(|it| it.x < 300.0).map(|it| it.y))
    };
    for wait in ["", "wait 0.1s,", "wait 0.1s, sound hit, wait 0.1s,"] {
        for (set, wanted) in [
            ("new ink.y = 50", [50.0, 50.0]),
            ("new ink.y = gun.x", [32.0, 128.0]),
            ("for each new ink (ink.y = gun.x + index)", [32.0, 129.0]),
            ("for each new ink (new ink.y = 10 + index)", [10.0, 11.0]),
            ("if new ink.x > 100 (new ink.y = 50)", [0.0, 50.0]),
            ("if gun.x > 100 (new ink.y = 50)", [0.0, 50.0]),
            ("ink.row = 2", [64.0, 64.0]),
        ] {
            for make in [
                "spawn ink at gun",
                "for each gun (spawn ink at gun)",
                "for each gun (spawn ink at gun, wait 0.05s)",
            ] {
                assert_eq!(tops(&format!("{make}, {wait} {set}")), wanted, "{make}, {wait} {set}");
            }
        }
    }
    // Each round has only its own.
    let rounds = "repeat 2 (spawn ink at cell index 0, wait 0.1s, ink.y + 10, new ink.y + 1)";
    assert_eq!(tops(rounds), [11.0; 2]);
    assert!(tops("if score > 0 (spawn ink at gun), wait 0.1s, ink.x = 0").is_empty());
}

#[test]
fn a_strip_of_cells_is_left_once_as_it_is_hit_once() {
    for walker in ["y=0", "y=16", "y=0; step", "y=16; speed=3000"] {
        let mut game = game(&format!(
            "|.~~~..~~../.~~~..~~.. \n role=a; x=0; steer=x; {walker} \n role=water; char=~
             counter=ins \n counter=outs \n when=a hits water; then=ins + 1
             when=a leaves water; then=outs + 1 \n when=a leaves water; then=water.age = 0, score + 1"
        ));
        game.step(200, &[Right]);
        let cells = if walker.starts_with("y=0") { 5.0 } else { 10.0 };
        let counts = ["ins", "outs", "score"].map(|name| counter(&game, name));
        assert_eq!(counts, [2.0, 2.0, cells], "{walker}");
    }
}

#[test]
fn a_limit_on_a_property_holds_for_good() {
    let mut game = game("role=a; x=0; y=0; steer=x \n when=a.x > 200; then=a.x = 200");
    game.step(300, &[Right]);
    assert_eq!(at(&game, "a").0, 200.0);
}

#[test]
fn a_limit_holds_though_it_is_written_with_or_equal() {
    let mut game = game(
        "role=a; x=0; y=0; steer=x \n when=a.x >= 200; then=a.x = 200
         when=every tick; then=score - 1 \n when=score <= -9; then=score = -9",
    );
    game.step(300, &[Right]);
    assert_eq!((at(&game, "a").0, counter(&game, "score")), (200.0, -9.0));
}

#[test]
fn a_rule_that_spends_a_counter_runs_while_there_is_enough() {
    let mut game = game("counter=xp \n when=xp >= 10; then=xp - 10, score + 1");
    for _ in 0..2 {
        game.run("xp + 37").unwrap();
    }
    assert_eq!([counter(&game, "score"), counter(&game, "xp")], [7.0, 4.0]);
}

#[test]
fn nearest_is_among_the_bodies_that_a_condition_found() {
    let bodies = "role=tower; x=0; y=0 \n role=foe; x=60; y=0 \n role=foe; x=90; y=0
        role=foe; x=260; y=0 \n role=player; x=300; y=0";
    for (test, left) in [
        ("tower sees foe within 100", [90.0, 260.0]),
        ("foe.x < 100", [60.0, 260.0]),
        ("tower.x = 0", [60.0, 90.0]),
    ] {
        let game = after(1, &format!("{bodies} \n when=start; if={test}; then=remove nearest foe"));
        assert_eq!(xs(&game, "foe"), left, "{test}");
    }
    let mut game = game(bodies);
    game.run("if tower sees foe within 100 (repeat 3 (remove nearest foe))").unwrap();
    assert_eq!(xs(&game, "foe"), [260.0]);
    game.run("spawn foe at player").unwrap();
    game.run("if player on foe (remove foe, move tower to nearest foe)").unwrap();
    assert_eq!(at(&game, "tower").0, 260.0);
}

#[test]
fn an_angle_can_be_asked_for_either_way_round() {
    let mut game = game("role=a; x=0; y=0; angle=270");
    game.run("if a.angle = 270 (score + 1), if a.angle = 0 or 270 (score + 1), if a.angle = -90 (score + 1)")
        .unwrap();
    assert_eq!(game.state().score, 3);
}

#[test]
fn a_body_that_is_made_younger_lives_longer() {
    let mut game = after(50, "role=a; x=0; y=0; life=1s");
    game.run("a.age = 0").unwrap();
    game.step(55, &[]);
    assert_eq!(all(&game, "a").len(), 1);
    game.step(10, &[]);
    assert_eq!(all(&game, "a").len(), 0);
}

#[test]
fn a_rule_that_hurts_a_body_and_resets_it_is_warned_of() {
    let warnings = |then: &str| {
        game(&format!("role=a; x=0; y=0; health=3 \n when=every 1s; then={then}")).warnings().len()
    };
    assert_eq!(["a.health - 1, reset a", "reset a, a.health - 1"].map(warnings), [1, 0]);
}
