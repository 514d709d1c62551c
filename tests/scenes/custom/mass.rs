//! `data-mass`, against the laws of momentum and energy.

use super::{after, all, at, counter, game};
use taco_game::collide::Vec2;
use taco_game::{Button, Game};

fn velocity(game: &mut Game, role: &str) -> Vec2 {
    game.run(&format!("u = {role}.vx, v = {role}.vy")).unwrap();
    Vec2::new(counter(game, "u"), counter(game, "v"))
}

#[test]
fn a_knock_keeps_the_momentum_and_a_full_bounce_keeps_the_energy() {
    for (mass, bounce, aside, vb) in (0..54).map(|case| {
        let pick = |step: usize, choices: [f64; 3]| choices[case / step % 3];
        (
            pick(1, [1.0, 0.2, 7.0]),
            case / 27,
            pick(3, [0.0, 9.0, -20.0]),
            pick(9, [0.0, -90.0, 30.0]),
        )
    }) {
        let ball = format!("shape=circle; solid; edge=pass; bounce={bounce}");
        let mut game = after(
            90,
            &format!(
                "role=a; x=50; y=100; vx=200; mass; {ball} \n counter=u \n counter=v
                 role=b; x=150; y={}; vx={vb}; mass={mass}; {ball}",
                100.0 + aside
            ),
        );
        let (a, b) = (velocity(&mut game, "a"), velocity(&mut game, "b"));
        let case = format!("mass {mass}, bounce {bounce}, {aside} aside, at {vb}: {a:?} {b:?}");
        assert!((a + b * mass - Vec2::new(200.0 + vb * mass, 0.0)).length() < 1e-3, "{case}");
        assert!(b.x > vb + 1.0, "{case}");
        let lost = 200.0 * 200.0 + vb * vb * mass - a.dot(a) - b.dot(b) * mass;
        assert!(if bounce == 1 { lost.abs() < 0.1 } else { lost > 1.0 }, "{case}");
    }
}

#[test]
fn a_knock_goes_down_a_row_of_balls_and_is_a_hit() {
    let mut game = after(
        60,
        "role=a; x=0; y=100; vx=200; mass; shape=circle; solid; bounce \n counter=u \n counter=v
         role=b; x=100; y=100; mass; shape=circle; solid; bounce
         role=c; x=132; y=100; mass; shape=circle; solid; bounce
         when=a hits b; then=score + 1",
    );
    assert_eq!(["a", "b", "c"].map(|role| velocity(&mut game, role).x), [0.0, 0.0, 200.0]);
    assert_eq!(game.state().score, 1);
}

#[test]
fn a_stack_comes_to_rest() {
    let game = after(
        180,
        "role=a; x=100; y=0; gravity=900; mass=5; solid \n role=b; x=100; y=100; gravity=900; mass; solid",
    );
    assert_eq!([at(&game, "a"), at(&game, "b")], [(100.0, 236.0), (100.0, 268.0)]);
}

#[test]
fn a_crowd_of_balls_never_overlaps_or_leaves_the_table() {
    let mut game = game(
        "role=ball; shape=circle; solid; bounce; mass=1..4; vx=-400..400; vy=-400..400; edge=bounce
         when=start; then=spawn 25 ball at random",
    );
    for _ in 0..600 {
        game.step(1, &[]);
        let centres = Vec::from_iter(all(&game, "ball").iter().map(|ball| ball.centre()));
        for (index, a) in centres.iter().enumerate() {
            assert!((a.x - 200.0).abs() < 184.001 && (a.y - 150.0).abs() < 134.001, "{a:?}");
            assert!(centres[..index].iter().all(|&b| (*a - b).length() > 31.999), "{a:?}");
        }
    }
}

#[test]
fn a_pusher_stops_when_it_is_let_go_and_one_that_is_knocked_does_not() {
    let taco = "role=player; x=100; y=100; steer=xy; speed=200; mass; solid";
    let slide = |other: &str, held: &[Button]| {
        let mut game = game(&format!("{taco} \n role=crate; y=100; mass=3; solid; {other}"));
        game.step(30, held);
        let before = at(&game, "player").0;
        game.step(30, &[]);
        (before, at(&game, "player").0 - before)
    };
    let (pushed_to, further) = slide("x=150; drag=4", &[Button::Right]);
    assert!(pushed_to > 125.0 && pushed_to < 190.0, "{pushed_to}");
    assert_eq!(further, 0.0);
    assert!(slide("x=0; vx=150; bounce", &[]).1 > 10.0);
}
