//! Going between levels, checkpoints, and `undo`.

use super::random_games::{Author, WILD, seeds};
use super::{after, all, at, counter, game, options, xs};
use taco_game::Button::{self, Down, KeyZ, Left, Right, Up};
use taco_game::{Game, Phase, Replay};

/// Taps each button, and waits for what follows from it.
fn walk(game: &mut Game, buttons: &[Button]) {
    for &button in buttons {
        game.step(1, &[button]);
        game.step(40, &[]);
    }
}

const ROOMS: &str = "|Po.E \n |W.o.
    role=a; char=P; steer=xy; step; has=keys \n role=gem; char=o \n role=east; char=E \n role=west; char=W
    counter=visits \n when=level start; then=visits + 1 \n when=a hits gem; then=remove gem, a.keys + 1, score = a.keys";

#[test]
fn a_room_is_as_it_was_left_and_the_player_keeps_its_numbers() {
    let mut game = game(&format!(
        "{ROOMS} \n when=a hits east; then=enter level 2 at west \n when=a hits west; then=enter level 1 at east"
    ));
    walk(&mut game, &[Right; 3]);
    assert_eq!((counter(&game, "level"), at(&game, "a")), (2.0, (0.0, 0.0)));
    walk(&mut game, &[Right, Right, Left, Left]);
    assert_eq!((counter(&game, "level"), at(&game, "a")), (1.0, (96.0, 0.0)));
    assert_eq!(
        (all(&game, "gem").len(), game.state().score, counter(&game, "visits")),
        (0, 2, 2.0)
    );
}

#[test]
fn a_player_who_is_sent_back_to_the_door_does_not_go_through_it() {
    for (door, back) in ["hits", "on"].map(|it| [(it, "reset a"), (it, "restart level")]).concat() {
        let mut game = game(&format!(
            "{ROOMS} \n when=a hits east; then=enter level 2 at west
             when=a {door} west; then=enter level 1 at east \n when=press z; then={back}"
        ));
        walk(&mut game, &[Right, Right, Right, Right, KeyZ, Up, Up]);
        assert_eq!((counter(&game, "level"), at(&game, "a")), (2.0, (0.0, 0.0)), "{door} {back}");
        walk(&mut game, &[Right, Left]);
        assert_eq!(counter(&game, "level"), 1.0, "{door} {back}");
    }
}

#[test]
fn a_pet_that_is_in_every_level_comes_along_only_once() {
    let mut game =
        after(1, &format!("{ROOMS} \n role=dog; x=0; y=0 \n when=start; then=attach dog behind a"));
    for level in [2, 1, 2] {
        game.run(&format!("enter level {level}")).unwrap();
        assert_eq!(all(&game, "dog").len(), 1);
    }
}

#[test]
fn a_level_without_a_boss_has_not_lost_one() {
    let levels = "|Pb \n |P. \n role=a; char=P; steer=x \n role=boss; char=b";
    for action in ["next level", "go to level 2", "enter level 2"] {
        for (when, score) in [("", 0), ("and score = 0", 0), ("and level = 2", 1)] {
            let mut game =
                after(1, &format!("{levels} \n when=boss = 0 {when}; then=score + 1, win"));
            game.run(action).unwrap();
            game.step(2, &[]);
            assert_eq!(game.state().score, score, "{action} {when}");
        }
    }
}

#[test]
fn a_new_level_sets_off_the_other_rules_about_its_counts() {
    let mut game = after(
        1,
        "|Pk \n |Pb \n role=a; char=P; steer=x \n role=boss; char=b \n role=key; char=k
         when=boss > 0; then=score + 1 \n when=key = 0; then=score + 10",
    );
    game.run("next level").unwrap();
    assert_eq!(game.state().score, 11);
}

#[test]
fn go_to_level_lays_it_out_afresh_and_wins_past_the_last() {
    let mut game = game(ROOMS);
    walk(&mut game, &[Right]);
    game.run("go to level 1 at east").unwrap();
    assert_eq!((xs(&game, "gem"), at(&game, "a")), (vec![32.0], (96.0, 0.0)));
    game.run("go to level (level + 1)").unwrap();
    assert_eq!(counter(&game, "level"), 2.0);
    game.run("go to level 3").unwrap();
    assert_eq!(game.state().phase, Phase::Won);
}

#[test]
fn a_kept_level_is_where_the_next_visit_begins() {
    let children = "|a \n |.a \n role=a; char=a \n counter=level; keep";
    let game = Game::new(options(children).kept("level", 2.0)).unwrap();
    assert_eq!((counter(&game, "level"), at(&game, "a")), (2.0, (32.0, 0.0)));
}

#[test]
fn reset_goes_back_to_the_last_checkpoint() {
    let mut game = after(
        120,
        "role=a; x=0; vx=100 \n role=flag; x=100 \n when=a hits flag; then=checkpoint a at flag",
    );
    game.run("reset a").unwrap();
    assert_eq!(at(&game, "a"), (100.0, 0.0));
}

const CRATES: &str =
    "role=a; char=P; steer=xy; step; pushes=box; speed=240 \n role=box; char=x; solid
    role=wall; char=#; solid \n role=gem; char=o \n role=foe; char=F; speed=240
    when=a hits gem; then=remove gem, wait 0.1s, score + 1..9 \n when=a steps; then=step foe at a
    when=press z; then=undo";

#[test]
fn undo_takes_back_each_move_and_all_that_followed_from_it() {
    let seen = |game: &Game| (game.state().sprites, game.state().counters);
    for random in seeds(30) {
        let mut author = Author::new(random, WILD);
        let mut row = |start: &str| {
            (0..5).fold(start.to_string(), |row, _| row + &author.write(".|.|.|x|o|#"))
        };
        let children =
            format!("|{} \n {CRATES}", [".", "F", ".", "P", "."].map(&mut row).join("/"));
        let mut game = after(1, &children);
        let mut past = vec![seen(&game)];
        for _ in 0..40 {
            let (button, from) =
                ([Left, Right, Up, Down, KeyZ, KeyZ][author.random.below(6)], at(&game, "a"));
            walk(&mut game, &[button]);
            if button == KeyZ {
                past.truncate((past.len() - 1).max(1));
                assert_eq!(Some(&seen(&game)), past.last(), "{children}");
            } else if at(&game, "a") != from {
                past.push(seen(&game));
            }
        }
        let mut replay = Replay::new(options(&children), &game.recording()).unwrap();
        replay.step(replay.ticks()).unwrap();
        assert_eq!(seen(replay.game()), seen(&game));
    }
}

#[test]
fn undo_in_the_middle_of_a_step_goes_back_to_its_cell() {
    let mut game = game(&format!("|Px.. \n {CRATES}"));
    game.step(3, &[Right]);
    walk(&mut game, &[KeyZ]);
    assert_eq!([at(&game, "a"), at(&game, "box")], [(0.0, 0.0), (32.0, 0.0)]);
}

#[test]
fn a_held_key_makes_moves_that_are_taken_back_one_by_one() {
    let mut game = game(&format!("|P... \n {CRATES}"));
    game.step(120, &[Right]);
    walk(&mut game, &[KeyZ]);
    assert_eq!(at(&game, "a"), (64.0, 0.0));
}

#[test]
fn a_press_that_is_turned_down_is_no_move() {
    let mut game = game(&format!(
        "|P... \n {CRATES} \n when=press x; if=score > 0; then=win; else=sound hurt"
    ));
    walk(&mut game, &[Right, Button::KeyX, KeyZ]);
    assert_eq!(at(&game, "a"), (0.0, 0.0));
}

#[test]
fn what_an_undo_costs_is_not_undone() {
    for actions in ["undo, left - 1", "left - 1, undo"] {
        let mut game = game(&format!(
            "|P.o... \n role=a; char=P; steer=xy; step \n role=gem; char=o \n counter=left; start=3
             when=a hits gem; then=remove gem, left + 10 \n when=press z; if=left > 0; then={actions}"
        ));
        walk(&mut game, &[Right; 5]);
        walk(&mut game, &[KeyZ; 3]);
        assert_eq!((counter(&game, "left"), at(&game, "a").0), (10.0, 64.0), "{actions}");
        walk(&mut game, &[KeyZ; 2]);
        assert_eq!((counter(&game, "left"), at(&game, "a").0), (-1.0, 32.0), "{actions}");
    }
}

#[test]
fn an_undo_can_cost_health_or_have_its_cost_in_another_rule() {
    for rules in [
        "undo, a.health - 1, score = min(9, score + 1)",
        "undo \n when=press z; then=a.health - 1, score + 1",
        "a.health - 1, score + 1 \n when=press z; then=undo",
        "a.health - 1, wait 0.1s, undo, wait 0.1s, score + 1",
        "undo, emit pay \n when=signal pay; then=a.health - 1, score + 1",
    ] {
        let mut game = game(&format!(
            "|P.... \n role=a; char=P; steer=xy; step; health=9 \n counter=moves
             when=a steps; then=moves + 1, if a.x > 999 (undo) \n when=press z; then={rules}"
        ));
        walk(&mut game, &[Right, Right, Right, Right, KeyZ, KeyZ, KeyZ]);
        game.run("score = score * 10 + a.health").unwrap();
        assert_eq!(
            (game.state().score, counter(&game, "moves"), at(&game, "a").0),
            (36, 1.0, 32.0),
            "{rules}"
        );
    }
}

#[test]
fn a_move_that_the_author_gives_back_is_given_back_once() {
    let mut game = game(
        "|P.... \n role=a; char=P; steer=xy; step \n when=a steps; then=score + 1
         when=press z; then=score - 1, undo",
    );
    walk(&mut game, &[Right, Right, Right, KeyZ, KeyZ]);
    assert_eq!(game.state().score, 1);
}
