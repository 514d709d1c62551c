//! Bodies that go by others: attached, trailing, seeking, and stepping in their turn.

use super::random_games::{Author, WILD, seeds};
use super::{after, all, at, counter, game, xs};
use std::collections::VecDeque;
use taco_game::Button::{Down, Right};

#[test]
fn an_attached_body_keeps_its_place_turns_with_its_leader_and_hits_others() {
    let mut game = after(
        60,
        "role=a; x=100; y=100; vx=60; angle=0 \n role=shield; x=100; y=60 \n role=gem; x=150; y=50
         when=start; then=attach shield to a \n when=shield hits gem or a; then=score + 1",
    );
    assert_eq!((at(&game, "shield"), game.state().score), ((160.0, 60.0), 1));
    game.run("a.angle = 90").unwrap();
    assert_eq!(at(&game, "shield"), (200.0, 100.0));
    game.run("detach shield").unwrap();
    game.step(30, &[]);
    assert_eq!(at(&game, "shield"), (200.0, 100.0));
}

#[test]
fn a_tail_follows_in_the_tracks_and_closes_up() {
    let mut game = game(
        "|Poo../...../..... \n role=a; char=P; steer=xy; step \n role=gem; char=o \n role=tail
         when=a hits gem; then=remove gem, spawn tail at a, attach tail behind a",
    );
    for button in [Right, Right, Right, Right, Down] {
        game.step(1, &[button]);
        game.step(30, &[]);
    }
    assert_eq!((at(&game, "a"), xs(&game, "tail")), ((128.0, 32.0), vec![96.0, 128.0]));
    game.run("remove first tail").unwrap();
    game.step(1, &[]);
    assert_eq!(at(&game, "tail"), (128.0, 0.0));
}

#[test]
fn a_snake_that_wraps_keeps_its_tail_in_line() {
    let mut game = game(
        "|P...../...... \n role=a; char=P; move=forward; step; edge=wrap \n role=tail
         when=start; then=repeat 2 (spawn tail at a, attach tail behind a) \n when=a steps; then=score + 1",
    );
    while game.state().score < 24 {
        game.step(1, &[]);
        assert!(all(&game, "tail").iter().all(|tail| tail.y == 0.0));
    }
    let head = at(&game, "a").0;
    let mut expected = [32.0, 64.0].map(|gap| (head - gap).rem_euclid(192.0));
    expected.sort_by(f64::total_cmp);
    assert_eq!(xs(&game, "tail"), expected, "the head is at {head}");
}

/// The fewest steps from the top left corner to the bottom right one.
fn shortest(rows: &[String]) -> Option<u32> {
    let (mut seen, mut frontier) = (vec![(0, 0)], VecDeque::from([(0_usize, 0_usize, 0)]));
    while let Some((x, y, steps)) = frontier.pop_front() {
        for next in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
            match rows.get(next.1).and_then(|row| row.chars().nth(next.0)) {
                Some('G') => return Some(steps + 1),
                Some('.') if !seen.contains(&next) => {
                    seen.push(next);
                    frontier.push_back((next.0, next.1, steps + 1));
                }
                _ => {}
            }
        }
    }
    None
}

#[test]
fn a_seeker_takes_the_shortest_way_or_waits_if_there_is_none() {
    for random in seeds(60) {
        let mut author = Author::new(random, WILD);
        let mut rows = Vec::from_iter((0..7).map(|_| author.lines(7, ".|.|.|#").concat()));
        rows[0].replace_range(..1, "S");
        rows[6].replace_range(6.., "G");
        let gait = author.write("step|step|w=32|w=20; h=20|shape=circle");
        let children = format!(
            "|{} \n role=wall; char=#; solid \n role=goal; char=G \n role=a; char=S; move=seek goal; speed=320; {gait}
             counter=open \n counter=there \n when=start; if=a can reach goal; then=open = 1
             when=a steps; then=score + 1 \n when=a on goal; then=there = clock",
            rows.join("/")
        );
        let (game, steps) = (after(300, &children), shortest(&rows));
        assert_eq!(counter(&game, "open") == 1.0, steps.is_some(), "{children}");
        let (took, most) = (counter(&game, "there"), f64::from(steps.unwrap_or(0)) * 0.12);
        assert!((took > 0.0) == steps.is_some() && took <= most, "{took} s for {children}");
        if gait == "step" {
            assert_eq!(game.state().score, steps.unwrap_or(0), "{children}");
        }
    }
}

#[test]
fn a_seeker_goes_round_a_wall_that_is_built_in_its_way() {
    let game = after(
        200,
        "|S...G/..... \n role=wall; solid \n role=goal; char=G \n role=a; char=S; move=seek goal
         when=after 0.1s; then=spawn wall at cell 3 0",
    );
    assert_eq!(at(&game, "a"), (128.0, 0.0));
}

#[test]
fn an_enemy_takes_one_turn_for_each_of_the_readers_however_slow_it_is() {
    let mut game = game(
        "|P....../......./.....#F \n role=a; char=P; steer=xy; step; speed=480 \n role=wall; char=#; solid
         role=foe; char=F; speed=60 \n when=a steps; then=step foe at a \n when=foe steps; then=score + 1",
    );
    assert_eq!(game.warnings(), []);
    for _ in 0..3 {
        game.step(1, &[Right]);
        game.step(5, &[]);
    }
    game.step(100, &[]);
    assert_eq!((at(&game, "foe"), game.state().score), ((128.0, 32.0), 3));
}

#[test]
fn ice_carries_a_body_on_and_it_pushes_what_it_meets() {
    let mut game = game(
        "|P~~x.. \n role=a; char=P; steer=xy; step; pushes=box \n role=ice; char=~ \n role=box; char=x; solid
         when=a steps; if=a on ice; then=step a",
    );
    game.step(1, &[Right]);
    game.step(100, &[]);
    assert_eq!([at(&game, "a"), at(&game, "box")], [(96.0, 0.0), (128.0, 0.0)]);
}

#[test]
fn the_second_player_has_buttons_of_their_own() {
    use taco_game::Button::{Action2, Left2};
    let mut game = game(
        "role=a; x=100; steer=x; speed=60 \n role=b; x=300; steer=x; speed=60; player=2
         when=press action2; then=score + 1",
    );
    game.step(30, &[Right, Left2, Action2]);
    assert_eq!((at(&game, "a").0, at(&game, "b").0, game.state().score), (130.0, 270.0, 1));
}

#[test]
fn each_fresh_step_into_a_solid_is_a_hit_and_arriving_beside_it_is_none() {
    let mut game = game(
        "|..#/P.#/..# \n role=a; char=P; steer=xy; step \n role=wall; char=#; solid \n when=a hits wall; then=score + 1",
    );
    let scores =
        [(Right, 1), (Right, 1), (Right, 90), (Down, 1), (Right, 1)].map(|(button, ticks)| {
            game.step(ticks, &[button]);
            game.step(30, &[]);
            game.state().score
        });
    assert_eq!(scores, [0, 1, 2, 2, 3]);
    game.run("step a right").unwrap();
    game.step(30, &[]);
    assert_eq!(game.state().score, 4);
}

#[test]
fn a_floor_crumbles_as_it_is_left() {
    let mut game = game(
        "|Poo. \n role=a; char=P; steer=xy; step \n role=floor; char=o \n when=a leaves floor; then=remove floor, score + 1",
    );
    let left = [(); 3].map(|()| {
        game.step(1, &[Right]);
        game.step(30, &[]);
        all(&game, "floor").len()
    });
    assert_eq!((left, game.state().score), ([2, 1, 0], 2));
}

#[test]
fn a_pushed_crate_hits_a_wall_only_when_it_is_pushed_into_it() {
    let mut game = game(
        "|Px.# \n role=a; char=P; steer=xy; step; pushes=box \n role=box; char=x; solid \n role=wall; char=#; solid \n when=box hits wall; then=score + 1",
    );
    let scores = [(); 2].map(|()| {
        game.step(1, &[Right]);
        game.step(30, &[]);
        game.state().score
    });
    assert_eq!(scores, [0, 1]);
}

#[test]
fn a_frozen_stepper_saves_up_no_taps() {
    let mut game = game("|P... \n role=a; char=P; steer=xy; step; speed=0");
    game.step(1, &[Right]);
    game.run("a.speed = 200").unwrap();
    game.step(30, &[]);
    assert_eq!(at(&game, "a"), (0.0, 0.0));
}

#[test]
fn a_place_can_be_toward_a_body_or_at_an_angle() {
    let mut game = game("role=a; x=0 \n role=b; x=30; y=40 \n role=moon");
    game.run("move a toward b 10, spawn moon at b angle 90 by 100").unwrap();
    assert_eq!([at(&game, "a"), at(&game, "moon")], [(6.0, 8.0), (130.0, 40.0)]);
    game.run("move a toward b 999").unwrap();
    assert_eq!(at(&game, "a"), (30.0, 40.0));
}

#[test]
fn a_body_that_rules_shift_or_grow_meets_the_edges_as_any_other_does() {
    for action in ["a.x - 1", "a.w + 1"] {
        let game = after(
            100,
            &format!(
                "role=a; x=20; y=100 \n when=every tick; then={action} \n when=a hits edge; then=score + 1"
            ),
        );
        assert_eq!(game.state().score, 1, "{action}");
    }
    let game = after(60, "role=a; x=50; vx=10; edge=wrap \n when=every tick; then=a.x - 5");
    assert!(at(&game, "a").0 > 0.0);
}

#[test]
fn a_body_that_is_freed_starts_out_as_at_first_unless_a_rule_sends_it() {
    for (freeing, x) in [("detach ball", 160.0), ("remove a", 160.0), ("ball.vx = -60", 40.0)] {
        let mut game = after(
            30,
            "role=a; x=100; y=100 \n role=ball; x=100; y=60; vx=60 \n when=start; then=attach ball to a",
        );
        game.run(freeing).unwrap();
        game.step(60, &[]);
        assert_eq!(at(&game, "ball"), (x, 60.0), "{freeing}");
    }
}
