//! Bodies in places too tight for them.

use crate::cases::for_each_case;
use crate::{boxes, v};
use taco_game::collide::Response::Slide;
use taco_game::collide::*;

#[test]
fn a_body_too_large_for_its_corridor_stays_in_it() {
    for extra in [0.001, 2.0, 12.0] {
        let square = Shape::from(Rect::new(320.0, 32.0, 32.0, 32.0 + extra));
        for start in [square, Circle::new(336.0, 48.0, 16.0 + extra / 2.0).into()] {
            let mut world = World::new();
            for x in (0..20).map(|column| f64::from(column) * 32.0) {
                world.insert(Rect::new(x, 0.0, 32.0, 32.0), ());
                world.insert(Rect::new(x, 64.0, 32.0, 32.0), ());
            }
            world.insert(Rect::new(480.0, 32.0, 32.0, 32.0), ());
            let body = world.insert(start, ());
            for tick in 1..200 {
                let moved = world.move_by(body, v(1.0, 0.5), |_, _| Some(Slide));
                assert!(moved.hits.iter().any(|hit| hit.relation == Relation::Overlapping));
                let gone = moved.shape.centre() - start.centre();
                assert!(gone.y.abs() < 1e-6 && gone.x <= f64::from(tick) + 1e-6, "{gone:?}");
            }
            let end = world.shape(body).unwrap().centre();
            assert!((end.x - 464.0).abs() < 1e-4, "{start:?} {end:?}");
        }
    }
}

#[test]
fn a_wedged_body_is_not_thrown_through_a_wall() {
    let edge = [-400, 0, 400, 300];
    for (body, walls) in [
        (Rect::new(100.0, 100.0, 50.0, 50.0), [[0, 0, 400, 100], [0, 148, 400, 152]]),
        (Rect::new(0.0, 100.0, 50.0, 50.0), [[45, 0, 50, 300], edge]),
    ] {
        let mut mover = Mover::new();
        let travel = mover.travel(body, Vec2::ZERO, &boxes(Slide, &walls));
        assert_eq!(travel.shape, body.into());
        assert_eq!(travel.contacts[0].relation, Relation::Overlapping);
    }
}

#[test]
fn a_buried_body_comes_out_by_the_nearest_way() {
    let mut world = World::new();
    for cell in 0..100 * 100 {
        world.insert(Rect::new(f64::from(cell % 100), f64::from(cell / 100), 1.0, 1.0), ());
    }
    let body = world.insert(Rect::new(50.0, 30.0, 2.0, 2.0), ());
    let moved = world.move_by(body, Vec2::ZERO, |_, _| Some(Slide));
    assert_eq!(moved.shape.bounds().corner(), v(50.0, -2.0));
}

/// Where a ball lies after falling for a while, if it has come to rest.
fn settle(mut ball: Shape, gravity: f64, solids: &[Obstacle]) -> Option<Vec2> {
    let (mut mover, mut velocity, mut still) = (Mover::new(), Vec2::ZERO, 0);
    for _ in 0..600 {
        let travel = mover.travel(ball, velocity + v(0.0, gravity), solids);
        let is_still = (travel.shape.centre() - ball.centre()).length() < 1e-9;
        still = if is_still && travel.velocity == Vec2::ZERO { still + 1 } else { 0 };
        (ball, velocity) = (travel.shape, travel.velocity);
    }
    (still > 10).then(|| ball.centre())
}

#[test]
fn a_ball_comes_to_rest_over_a_gap() {
    let floor = boxes(Slide, &[[-104, 0, 100, 50], [4, 0, 100, 50]]);
    let rest = settle(Circle::new(1.0, -10.0, 10.0).into(), 0.5, &floor).expect("it rests");
    assert!((rest - v(0.0, -84.0_f64.sqrt())).length() < 1e-5, "{rest:?}");

    for_each_case(300, |case| {
        let (radius, gravity) = (case.between(4.0, 30.0), case.between(0.05, 1.0));
        let half = radius * case.between(0.25, 0.95);
        let block = |x: f64| Shape::from(Rect::new(x, 0.0, 100.0, 50.0));
        let post = |x: f64| Shape::from(Circle::new(x, radius, radius));
        let sides = case.pick(&[
            [block(-100.0 - half), block(half)],
            [post(-2.0 * half), post(2.0 * half)],
            [Rect::new(-100.0 - radius, -100.0, 100.0, 200.0).into(), block(half)],
        ]);
        let ball = Circle::new(half * case.between(0.0, 0.5), -radius, radius);
        let rest = settle(ball.into(), gravity, &sides.map(|side| Obstacle::new(side, Slide)));
        assert!(rest.is_some(), "{ball:?} {gravity} {sides:?}");
    });
}

#[test]
fn a_fast_ball_rolls_on_over_a_gap() {
    let floor = boxes(Slide, &[[-104, 0, 100, 50], [4, 0, 900, 50]]);
    for speed in [2.0, 3.0, 5.0, 9.0] {
        let (mut ball, mut velocity) =
            (Shape::from(Circle::new(-20.0, -10.0, 10.0)), v(speed, 0.0));
        let mut mover = Mover::new();
        for _ in 0..60 {
            let travel = mover.travel(ball, velocity + v(0.0, 0.5), &floor);
            (ball, velocity) = (travel.shape, travel.velocity);
        }
        assert!(ball.centre().x > 20.0, "{speed} {ball:?}");
    }
}
