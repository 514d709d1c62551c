//! What `next`, `other`, `nearest` and `new` mean after a condition, a loop or a wait.

use super::{after, all, at, game, xs};
use taco_game::Button::{Action, Right};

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
