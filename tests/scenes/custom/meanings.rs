//! Rules whose plain meaning depends on which body, or which moment, a number is taken from.

use super::{after, all, counter, game, options};
use taco_game::Button::{Action, Right};
use taco_game::Game;

/// A number of each body of a role, from left to right, as the digits of one number.
fn digits(game: &mut Game, number: &str) -> f64 {
    let role = number.split('.').next().unwrap();
    game.run(&format!("score = 0, for each {role} (score = score * 10 + {number})")).unwrap();
    counter(game, "score")
}

#[test]
fn a_hit_rule_sees_the_speeds_from_before_a_knock_and_changes_those_after_it() {
    let balls =
        "role=a; x=0; y=100; vx=300; mass; solid; bounce \n role=b; x=100; y=100; mass; solid
                 counter=u \n counter=v";
    let game = after(20, &format!("{balls} \n when=a hits b; then=u = a.vx, v = b.speed"));
    assert_eq!([counter(&game, "u"), counter(&game, "v")], [300.0, 0.0]);
    for halve in ["b.vx * 0.5", "b.vx = b.vx / 2"] {
        let mut game = after(20, &format!("{balls} \n when=a hits b; then={halve}"));
        game.run("u = a.vx, v = b.vx").unwrap();
        assert_eq!([counter(&game, "u"), counter(&game, "v")], [0.0, 150.0], "{halve}");
    }
}

#[test]
fn in_a_first_value_a_role_means_the_body_that_is_being_made() {
    let mut foes = game("|.fff \n role=foe; char=f; has=top 1..9, hp foe.top; health=foe.hp");
    let top = digits(&mut foes, "foe.top");
    assert!(top % 111.0 != 0.0, "they differ");
    assert_eq!([digits(&mut foes, "foe.hp"), digits(&mut foes, "foe.health")], [top; 2]);

    let mut bats = game(
        "|.ab \n role=bat; char=a; has=hp bat.top, top 2; inset=bat.top \n role=bat; char=b; has=top 5",
    );
    assert_eq!(digits(&mut bats, "bat.hp"), 25.0);
    assert_eq!(Vec::from_iter(all(&bats, "bat").iter().map(|it| it.w)), [28.0, 22.0]);

    let mut tiles = game("|.ttt \n role=tile; char=t; has=n tile.column, twice tile.n * 2");
    assert_eq!([digits(&mut tiles, "tile.n"), digits(&mut tiles, "tile.twice")], [123.0, 246.0]);
    tiles.run("tile.n = 0, reset tile").unwrap();
    assert_eq!(digits(&mut tiles, "tile.n"), 123.0);

    let spawn = "when=start; then=repeat 3 (spawn rock at cell index 0)";
    let rocks = after(1, &format!("role=rock; has=size index + 1; w=rock.size * 8 \n {spawn}"));
    assert_eq!(Vec::from_iter(all(&rocks, "rock").iter().map(|it| it.w)), [8.0, 16.0, 24.0]);
}

/// Four lamps, whose `lit` are the digits of `pattern` in this base.
fn lamps(pattern: usize, base: usize, rules: &str) -> (Game, Vec<usize>) {
    let lit = Vec::from_iter((0..4).map(|place| pattern / base.pow(place) % base));
    let lamp = |(x, lit)| format!("role=lamp; x={}; y=0; has=lit {lit}\n", 50 * x);
    (game(&(String::from_iter(lit.iter().enumerate().map(lamp)) + rules)), lit)
}

fn number_of(digits: impl Iterator<Item = usize>) -> f64 {
    digits.fold(0, |number, digit| number * 10 + digit) as f64
}

#[test]
fn each_of_many_bodies_takes_one_case_however_the_cases_are_written() {
    let cases = |ways: usize| {
        let case = |lit| {
            format!(
                "when=press action; if=lamp.lit = {lit}; then=lamp.lit = {}\n",
                (lit + 1) % ways
            )
        };
        String::from_iter((0..ways).map(case))
    };
    let nested =
        "if lamp.lit = 0 (lamp.lit = 1) else (if lamp.lit = 1 (lamp.lit = 2) else (lamp.lit = 0))";
    for (ways, rules) in [
        (2, cases(2)),
        (3, cases(3)),
        (2, "when=press action; if=lamp.lit = 0; then=lamp.lit = 1; else=lamp.lit = 0".into()),
        (2, "when=press action; then=if lamp.lit = 0 (lamp.lit = 1) else (lamp.lit = 0)".into()),
        (3, format!("when=press action; then={nested}")),
    ] {
        for pattern in 0..ways * ways * ways * ways {
            let (mut game, lit) = lamps(pattern, ways, &rules);
            for presses in 1..3 {
                game.step(1, &[Action]);
                game.step(1, &[]);
                let expected = number_of(lit.iter().map(|lit| (lit + presses) % ways));
                assert_eq!(digits(&mut game, "lamp.lit"), expected, "{lit:?}: {rules}");
            }
        }
    }
}

#[test]
fn an_else_that_is_about_the_whole_game_runs_only_if_the_condition_is_true_of_no_body() {
    let rule = "when=start; if=lamp.lit = 1; then=sound coin; else=score + 1, lamp.lit = 5";
    for pattern in 0..16 {
        let (mut game, _) = lamps(pattern, 2, rule);
        game.step(1, &[]);
        assert_eq!(counter(&game, "score"), f64::from(pattern == 0));
    }
}

#[test]
fn a_toggle_may_be_written_with_where() {
    let mut game = after(
        60,
        "role=a; x=0; y=0; vx=120 \n role=door; x=60; y=0; has=open 0
         when=a hits door where door.open = 0; then=door.open = 1
         when=a hits door where door.open = 1; then=door.open = 0",
    );
    assert_eq!(digits(&mut game, "door.open"), 1.0);
}

#[test]
fn cells_differ_by_whatever_a_rule_or_its_signals_go_by() {
    for (rules, score) in [
        (
            "when=a hits tile; then=emit look \n when=signal look; if=tile.n = 2; then=score + 1",
            2.0,
        ),
        ("when=a hits tile; if=tile.health = 5; then=score + 1", 2.0),
        ("when=a hits tile; if=tile.column = 3; then=score + 1", 1.0),
        // What is only shown has no say.
        ("when=a hits tile; then=score + 1, pop tile.n at tile", 1.0),
    ] {
        let mut game = game(&format!(
            "|P1212. \n role=a; char=P; steer=x; inset=4 \n {rules}
             role=tile; char=1; has=n 1; health=4 \n role=tile; char=2; has=n 2; health=5"
        ));
        game.step(120, &[Right]);
        assert_eq!(counter(&game, "score"), score, "{rules}");
    }
}

#[test]
fn signs_side_by_side_each_have_their_say() {
    let mut game = game(
        "|P12. \n role=a; char=P; steer=x; inset=4 \n role=sign; char=1; has=n 1
         role=sign; char=2; has=n 2 \n when=a hits sign; then=score + 1, say; text=Sign {sign.n}",
    );
    for _ in 0..4 {
        game.step(30, &[Right]);
        game.step(1, &[Action]);
    }
    assert_eq!(counter(&game, "score"), 2.0);
}

#[test]
fn a_kept_key_opens_its_door_again_but_pays_no_second_reward() {
    let children = "counter=keys; keep \n counter=coins; keep \n role=door; x=0; y=0
                    when=keys >= 1; then=remove door \n when=keys > 0; then=coins + 10
                    when=keys < 5; then=score + 1 \n when=keys = 1; then=win";
    for (keys, doors) in [(0.0, 1), (1.0, 0)] {
        let first = Game::new(options(children).kept("keys", keys)).unwrap();
        for mut game in [first.fork().unwrap(), first] {
            game.step(2, &[]);
            assert_eq!(all(&game, "door").len(), doors);
            assert_eq!([counter(&game, "coins"), counter(&game, "score")], [0.0; 2]);
            assert!(!game.state().phase.is_over());
        }
    }
}

#[test]
fn a_script_can_enter_a_room_though_no_rule_does() {
    let mut game =
        game("|Po \n |P. \n role=player; char=P; steer=x; has=ammo 3 \n role=gem; char=o");
    game.step(1, &[]);
    game.run("remove gem, player.ammo = 2, enter level 2").unwrap();
    game.run("enter level 1").unwrap();
    assert_eq!((all(&game, "gem").len(), digits(&mut game, "player.ammo")), (0, 2.0));
}

#[test]
fn what_cannot_mean_what_it_seems_to_is_warned_of() {
    let gems = "|Pgg \n role=a; char=P; steer=x \n role=gem; char=g; has=hue 1..2 \n when=a hits gem; then=";
    for (children, advice) in [
        (format!("{gems}remove all gem where gem.hue = gem.hue"), Some("write other")),
        (format!("{gems}remove all gem where gem.hue = other gem.hue"), None),
        ("role=a; x=0; y=0; steer=x; step; solid; mass".into(), Some("data-pushes")),
    ] {
        let warnings = Vec::from_iter(game(&children).warnings().iter().map(|it| it.to_string()));
        assert_eq!(warnings.len(), usize::from(advice.is_some()), "{warnings:?}");
        assert!(advice.is_none_or(|advice| warnings[0].contains(advice)), "{warnings:?}");
    }
}
