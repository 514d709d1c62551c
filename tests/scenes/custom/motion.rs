//! The attributes of a kind.

use super::{after, all, at, counter, game, hits};
use taco_game::Button::{Action, Down, Left, Right, Up};
use taco_game::collide::Rect;

#[test]
fn later_children_and_cells_are_more_bodies_of_the_first() {
    let game =
        after(60, "role=a; x=10; y=20; w=8; vx=30 \n role=a; y=100 \n role=a; y=200; vx=none; h=4");
    let rounded = |rect: &Rect| [rect.x.round(), rect.y, rect.w, rect.h];
    let bodies: Vec<_> = all(&game, "a").iter().map(rounded).collect();
    assert_eq!(
        bodies,
        [[40.0, 20.0, 8.0, 32.0], [40.0, 100.0, 8.0, 32.0], [10.0, 200.0, 8.0, 4.0]]
    );

    let game = after(
        0,
        "|^.o/.O+ \n role=spike; char=^ \n role=coin; char=o; w=16; h=16 \n role=big; char=O \n role=spike; char=+ \n role=big; char=+",
    );
    assert_eq!(at(&game, "coin"), (72.0, 8.0));
    assert_eq!((all(&game, "spike").len(), all(&game, "big").len()), (2, 2));
    assert_eq!((game.state().width, game.state().height), (96.0, 64.0));
}

#[test]
fn any_character_can_mark_a_cell() {
    for mark in ["-", ",", "[", "0", "1", "#", "木", "🌵", "❤️", "Ｗ", "é"] {
        let game =
            after(0, &format!("|{mark}.{mark}/{mark}{mark}{mark}/... \n role=a; char={mark}"));
        assert_eq!((all(&game, "a").len(), game.state().height), (5, 96.0), "{mark}");
    }
}

#[test]
fn ranges_are_drawn_for_each_body_from_the_seed() {
    let children = "role=a; x=0..300; y=10 or 20 \n role=a \n role=a \n role=a \n role=a \n role=a";
    let bodies = all(&game(children), "a");
    assert_eq!(bodies, all(&game(children), "a"));
    assert!(bodies.iter().all(|a| (0.0..300.0).contains(&a.x) && [10.0, 20.0].contains(&a.y)));
    assert!(bodies.windows(2).all(|pair| pair[0].x != pair[1].x));
}

#[test]
fn hit_shapes_lie_within_pictures() {
    let game = game("role=a; x=0; inset=4 8 0 \n role=b; x=100; w=40; h=20; shape=circle");
    assert_eq!(all(&game, "a"), [Rect::new(8.0, 4.0, 16.0, 28.0)]);
    assert_eq!(all(&game, "b"), [Rect::new(110.0, 0.0, 20.0, 20.0)]);
}

#[test]
fn steering_goes_at_its_speed_on_its_axes() {
    let mut game =
        game("role=a; x=100; y=100; steer=x; speed=60 \n role=b; x=100; y=100; steer=xy; speed=60");
    game.step(60, &[Right, Down]);
    assert_eq!((at(&game, "a"), at(&game, "b")), ((160.0, 100.0), (142.4264, 142.4264)));
    game.step(60, &[]);
    assert_eq!(at(&game, "a"), (160.0, 100.0));
}

#[test]
fn a_jump_needs_ground_and_follows_a_parabola() {
    let jumper = "role=a; x=0; y=268; gravity=1200; jump=600";
    for button in [Action, Up] {
        let mut game = game(jumper);
        game.step(10, &[button]);
        game.step(1, &[]);
        game.step(19, &[button]);
        assert_eq!(at(&game, "a"), (0.0, 268.0 - 150.0));
    }
    let mut game = game(&format!("{jumper} up \n when=a jumps; then=score + 1"));
    game.step(5, &[Action]);
    assert_eq!(at(&game, "a"), (0.0, 268.0));
    game.step(5, &[Up]);
    assert_eq!(counter(&game, "score"), 1.0);
}

#[test]
fn solids_block_and_are_slid_along() {
    let game = after(60, "role=a; x=0; y=0; vx=200; vy=60 \n role=wall; x=100; h=300; solid");
    assert_eq!(at(&game, "a"), (68.0, 60.0));
    let game = after(
        60,
        "role=a; x=0; vx=200 \n role=b; y=50; vx=200 \n role=wall; x=100; h=300; blocks=b",
    );
    assert_eq!((at(&game, "a").0, at(&game, "b").0), (200.0, 68.0));
}

#[test]
fn a_one_way_platform_holds_only_from_above() {
    let mut game = game(
        "role=a; x=0; y=268; gravity=1200; jump=600 \n role=ledge; y=200; h=8; solid=top \n when=a hits ledge; then=score + 1",
    );
    game.step(120, &[Up]);
    assert_eq!((at(&game, "a"), counter(&game, "score")), ((0.0, 168.0), 1.0));
}

#[test]
fn a_moving_solid_carries_what_stands_on_it_once() {
    for (vx, vy) in [(60.0, 0.0), (-30.0, -90.0), (30.0, 120.0)] {
        for (solid, rider) in [("", ""), ("top", ""), ("", "; solid")] {
            let game = after(
                60,
                &format!(
                    "role=a; x=116; y=118; gravity=900{rider}
                 role=lift; x=100; y=150; h=8; vx={vx}; vy={vy}; solid={solid} \n role=lift; x=132
                 when=a hits lift; then=score + 1"
                ),
            );
            assert_eq!(at(&game, "a"), (116.0 + vx, 118.0 + vy), "{vx} {vy} {solid}{rider}");
            assert_eq!(counter(&game, "score"), 1.0, "{vx} {vy} {solid}{rider}");
        }
    }
}

#[test]
fn a_moving_solid_shoves_but_does_not_crush() {
    let game = after(300, "role=a; x=200; steer=x \n role=ram; x=0; vx=100; solid");
    assert_eq!((at(&game, "a").0, at(&game, "ram").0), (368.0, 336.0));
}

#[test]
fn each_edge_does_as_it_says() {
    let x_after = |edge: &str| {
        let game = after(60, &format!("role=a; x=300; vx=180; edge={edge}"));
        all(&game, "a").first().map(|a| a.x.round())
    };
    let edges = ["stop", "bounce", "wrap", "remove", "pass", "wrap, right bounce", "left remove"];
    let ends = [Some(368.0), Some(256.0), Some(48.0), None, Some(480.0), Some(256.0), Some(368.0)];
    assert_eq!(edges.map(x_after), ends);

    let mut game =
        after(33, "role=a; x=300; vx=180; edge=remove \n role=b; x=-200; vx=60; edge=remove");
    assert_eq!(at(&game, "a").0, 399.0);
    game.step(1, &[]);
    assert_eq!((all(&game, "a").len(), all(&game, "b").len()), (0, 1));
}

#[test]
fn a_ball_bounces_and_a_paddle_aims_it() {
    let ball = "role=ball; y=100; w=10; h=10; vy=120; bounce";
    let game =
        after(60, &format!("{ball}; x=195 \n role=p; x=150; y=170; w=100; h=10; solid=paddle"));
    assert_eq!(at(&game, "ball"), (195.0, 100.0));
    for (x, side) in [(155, -1.0), (235, 1.0)] {
        let mut game =
            after(40, &format!("{ball}; x={x} \n role=p; x=150; y=170; w=100; h=10; solid=paddle"));
        game.run("score = ball.speed").unwrap();
        assert_eq!(counter(&game, "score"), 120.0);
        assert!((at(&game, "ball").0 - f64::from(x)) * side > 10.0);
    }
}

#[test]
fn a_dropped_ball_keeps_its_height_or_comes_to_rest() {
    let mut game = after(600, "role=a; x=0; y=100; gravity=1000; edge=bounce");
    let peak = (0..100).map(|_| (game.step(1, &[]), at(&game, "a").1).1).fold(f64::MAX, f64::min);
    assert!((peak - 100.0).abs() < 3.0, "{peak}");

    let mut game = after(
        600,
        "role=a; x=0; y=100; gravity=1000; edge=bounce; bounce=0.6 \n when=a hits bottom; then=score + 1",
    );
    game.step(60, &[]);
    assert_eq!((at(&game, "a").1, hits(&game).len()), (268.0, 0));
}

#[test]
fn drag_slows_and_life_ends() {
    let mut game =
        after(60, "role=a; x=0; vx=100; drag=1; life=2s \n when=a removed; then=score = a.vx");
    game.step(59, &[]);
    assert_eq!(all(&game, "a").len(), 1);
    game.step(1, &[]);
    assert_eq!((all(&game, "a").len(), (counter(&game, "score") * 10.0).round()), (0, 135.0));
}

#[test]
fn a_path_repeats_and_keeps_to_its_corners() {
    let mut game =
        game("role=a; x=10; y=10; speed=60; path=right 60, wait 1s, down 30 left 40, to 10 10");
    for (ticks, corner) in [
        (60, (70.0, 10.0)),
        (60, (70.0, 10.0)),
        (50, (30.0, 40.0)),
        (37, (10.0, 10.0)),
        (30, (40.0, 10.0)),
    ] {
        game.step(ticks, &[]);
        assert_eq!(at(&game, "a"), corner);
    }
}

#[test]
fn chasers_and_fleers_go_by_the_nearest_that_they_see() {
    let others = "role=t; x=200; y=100 \n role=t; x=368; y=268";
    let end = |moves: &str| {
        at(&after(60, &format!("role=a; x=120; y=40; speed=50; move={moves} \n {others}")), "a")
    };
    assert_eq!(end("chase t"), (160.0, 70.0));
    assert_eq!(end("flee t"), (80.0, 10.0));
    assert_eq!(end("chase t y"), (120.0, 90.0));
    assert_eq!(end("chase t within 99"), (120.0, 40.0));
    assert_eq!(end("chase t within 20, patrol y"), (120.0, 90.0));
}

#[test]
fn a_patrol_turns_at_walls_and_ledges_and_a_wanderer_roams() {
    let mut game = game(
        "|......./..P.#../.####../....... \n role=wall; char=#; solid \n role=a; char=P; gravity=900; move=patrol; speed=60",
    );
    let places: Vec<_> = (0..400).map(|_| (game.step(1, &[]), at(&game, "a")).1).collect();
    assert!(places.iter().all(|place| place.1 == 32.0));
    assert!(
        places[200..].contains(&(96.0, 32.0)) && places[200..].iter().any(|place| place.0 <= 32.0)
    );

    let mut game = super::game("role=a; x=200; y=130; move=wander");
    let mut quarters = std::collections::BTreeSet::new();
    for _ in 0..200 {
        game.step(30, &[]);
        quarters.insert((at(&game, "a").0 > 184.0, at(&game, "a").1 > 134.0));
    }
    assert_eq!(quarters.len(), 4);
}

#[test]
fn pushing_moves_a_solid_as_far_as_it_has_room() {
    for extra in ["", "; solid", "; gravity=900"] {
        let mut game = game(&format!(
            "role=a; x=0; y=268; steer=x; pushes=crate{extra} \n role=crate; x=50; y=268; solid{extra}
             role=wall; x=200; y=268; solid \n when=a hits crate; then=score + 1"
        ));
        game.step(30, &[Right]);
        assert_eq!((at(&game, "a").0, at(&game, "crate").0), (60.0, 92.0), "{extra}");
        game.step(100, &[Right]);
        game.step(10, &[Left]);
        assert_eq!(
            (at(&game, "a").0, at(&game, "crate").0, counter(&game, "score")),
            (116.0, 168.0, 1.0)
        );
    }
}

#[test]
fn a_step_is_a_whole_cell_and_brushes_past_its_neighbours() {
    let mut game = game(
        "|P..#/^.^. \n role=wall; char=#; solid \n role=spike; char=^ \n role=a; char=P; steer=xy; step; speed=250
         when=a steps; then=score + 1 \n when=a hits spike; then=lose",
    );
    game.step(1, &[Right]);
    game.step(30, &[]);
    assert_eq!(all(&game, "a"), [Rect::new(32.0, 0.0, 32.0, 32.0)]);
    game.step(100, &[Right]);
    assert_eq!((at(&game, "a"), counter(&game, "score")), ((64.0, 0.0), 2.0));
    assert_eq!(hits(&game), ["a wall"]);
}

#[test]
fn a_raft_carries_only_what_it_names() {
    let game =
        after(60, "role=log; x=0; w=96; vx=40; carries=frog \n role=frog; x=30 \n role=fly; x=30");
    assert_eq!((at(&game, "frog").0, at(&game, "fly").0), (70.0, 30.0));
}

#[test]
fn nothing_starts_or_is_spawned_inside_a_solid() {
    let game = after(0, "role=wall; x=100; h=300; solid \n role=a; x=90; steer=x");
    assert_eq!(at(&game, "a"), (68.0, 0.0));
    let game = after(
        1,
        "role=p; x=100; y=200; w=80; h=20; solid \n role=shot; w=4; h=4; vy=-60 \n when=start; then=spawn shot at p",
    );
    assert_eq!(at(&game, "shot"), (138.0, 195.0));
}

#[test]
fn what_is_put_in_too_narrow_a_gap_comes_out_of_it() {
    let game = after(
        0,
        "role=wall; x=100; y=100; solid \n role=wall; x=160 \n role=a; x=130; y=100; steer=x",
    );
    assert_eq!((at(&game, "a").1 - 100.0).abs(), 32.0);
}

#[test]
fn forward_goes_as_it_faces_and_steering_only_turns_it() {
    let mut game = game(
        "role=a; x=100; y=100; angle=180; move=forward; speed=60 \n role=b; x=100; y=100; move=forward; steer=xy; speed=60",
    );
    game.step(30, &[]);
    game.step(1, &[Up]);
    game.step(29, &[]);
    assert_eq!((at(&game, "a"), at(&game, "b")), ((100.0, 160.0), (130.0, 70.0)));
}

#[test]
fn what_has_gravity_and_is_steered_up_flies_unless_it_jumps() {
    let mut game = game(
        "role=a; x=0; y=268; gravity=900; steer=xy; speed=60 \n role=b; x=50; y=268; gravity=900; steer=xy; jump=300 action",
    );
    game.step(60, &[Up]);
    assert_eq!((at(&game, "a").1, at(&game, "b").1), (208.0, 268.0));
    game.step(20, &[Action]);
    assert_eq!((at(&game, "a").1 > 208.0, at(&game, "b").1), (true, 218.0));
}
