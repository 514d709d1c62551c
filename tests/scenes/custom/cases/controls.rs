//! The cases about the controls.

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
