//! Faults that games really have, each with the right result.

use crate::{assert_near, boxes, v};
use taco_game::collide::Response::{Bounce, Slide};
use taco_game::collide::*;

/// The centre and velocity of a ball after one tick among blocks, and its contacts.
fn bounce(ball: Circle, velocity: Vec2, blocks: &[[i32; 4]]) -> (Vec2, Vec2, Vec<Contact>) {
    let mut mover = Mover::new();
    let travel = mover.travel(ball, velocity, &boxes(Bounce, blocks));
    (travel.shape.centre(), travel.velocity, travel.contacts.to_vec())
}

fn slide(body: Rect, velocity: Vec2, walls: &[[i32; 4]]) -> Vec2 {
    Mover::new().travel(body, velocity, &boxes(Slide, walls)).shape.bounds().corner()
}

#[test]
fn a_fast_ball_does_not_tunnel() {
    let (end, velocity, contacts) =
        bounce(Circle::new(90.0, 20.0, 4.0), v(50.0, 0.0), &[[100, 0, 8, 40]]);
    assert_eq!((contacts[0].time, end, velocity), (0.12, v(52.0, 20.0), v(-50.0, 0.0)));

    let (end, velocity, _) =
        bounce(Circle::new(576.0, 301.5, 13.0), v(0.0, -75.0), &[[512, 240, 128, 48]]);
    assert_eq!((end, velocity), (v(576.0, 375.5), v(0.0, 75.0)));
}

#[test]
fn a_ball_flips_once_on_a_seam() {
    let blocks = [[128, 0, 128, 48], [256, 0, 128, 48]];
    let (end, velocity, contacts) = bounce(Circle::new(256.0, 66.0, 13.0), v(0.0, -8.0), &blocks);
    assert_eq!((end, velocity), (v(256.0, 64.0), v(0.0, 8.0)));
    assert_eq!(contacts.iter().map(|c| c.time).collect::<Vec<_>>(), [0.625, 0.625]);

    let (end, velocity, _) = bounce(Circle::new(248.0, 66.0, 13.0), v(8.0, -8.0), &blocks);
    assert_eq!((end, velocity), (v(256.0, 64.0), v(8.0, 8.0)));

    // A hair to one side, the other block's corner is within the tolerance, but must not steer.
    for hair in [1e-12, 1e-8, 1e-6, 1e-4, 1e-3, -1e-3] {
        let ball = Circle::new(256.0 + hair, 66.0, 13.0);
        assert_eq!(bounce(ball, v(0.0, -8.0), &blocks).1, v(0.0, 8.0), "{hair}");
    }
}

#[test]
fn a_fast_ball_flips_the_right_axis() {
    let wall: Vec<_> = (0..15).map(|row| [0, row * 48, 128, 48]).collect();
    let (end, velocity, _) = bounce(Circle::new(142.0, 370.0, 13.0), v(-14.0, -14.0), &wall);
    assert_eq!((end, velocity), (v(154.0, 356.0), v(14.0, -14.0)));
}

#[test]
fn a_ball_hits_a_corner() {
    let (mut ball, block) = (Circle::new(487.0, 313.0, 13.0), [[512, 240, 128, 48]]);
    ball.centre = bounce(ball, v(8.0, -8.0), &block).0;
    let (_, velocity, contacts) = bounce(ball, v(8.0, -8.0), &block);
    let reach = 13.0 / 2.0_f64.sqrt();
    assert_near(contacts[0].body.centre(), v(512.0 - reach, 288.0 + reach));
    assert_near(contacts[0].point, v(512.0, 288.0));
    assert_near(velocity, v(-8.0, 8.0));
}

#[test]
fn a_paddle_never_swallows_the_ball() {
    for wall in [None, Some(196.0), Some(200.0), Some(230.0)] {
        let mut paddle = Rect::new(100.0, 300.0, 80.0, 16.0);
        let (mut ball, mut velocity) = (Shape::from(Circle::new(190.0, 308.0, 6.0)), v(0.0, 2.0));
        let wall = wall.map(|x| Rect::new(x, 0.0, 50.0, 600.0));
        let (mut mover, mut hits, mut was_touching) = (Mover::new(), 0, false);
        for _ in 0..30 {
            let mut world = vec![Obstacle::new(paddle, Bounce).moving(v(12.0, 0.0))];
            world.extend(wall.map(|wall| Obstacle::new(wall, Bounce)));
            let travel = mover.travel(ball, velocity, &world);
            (ball, velocity) = (travel.shape, travel.velocity);
            paddle.x += 12.0 * travel.halted.unwrap_or(1.0);
            for solid in wall.iter().chain([&paddle]) {
                assert_ne!(overlap(ball, *solid).relation, Relation::Overlapping, "{wall:?}");
            }
            // A push that goes on from the last tick is the same hit.
            let met = travel.contacts.iter().filter(|contact| contact.obstacle == 0).count();
            hits += met - usize::from(met > 0 && was_touching);
            was_touching = met > 0 || overlap(ball, paddle).relation == Relation::Touching;
        }
        assert_eq!(hits, 1, "{wall:?}");
        assert!(ball.bounds().y > paddle.bottom(), "the ball falls clear: {wall:?} {ball:?}");
    }
}

#[test]
fn nothing_snags_on_seams() {
    for (size, tile) in [(16.0, 32.0), (0.3, 0.9), (0.9, 0.3), (0.1, 0.7)] {
        let top = tile * 7.0;
        let floor: Vec<_> = (0..(350.0 / tile) as u32)
            .map(|column| Rect::new(f64::from(column) * tile, top, tile, tile))
            .map(|tile| Obstacle::new(tile, Slide))
            .collect();
        let square = Rect::new(0.0, top - size, size, size);
        for start in [Shape::from(square), Circle::new(0.0, top - size, size).into()] {
            let (mut mover, mut body) = (Mover::new(), start);
            for _ in 0..100 {
                body = mover.travel(body, v(3.0, 1.0), &floor).shape;
            }
            assert_eq!(body, start.moved(v(300.0, 0.0)));
        }
    }
}

#[test]
fn corners_that_only_meet_are_no_contact() {
    let (body, motion) = (Rect::new(0.0, 32.0, 16.0, 16.0), v(-2.0, -2.0));
    assert_eq!(sweep(body, motion, Rect::new(16.0, 0.0, 32.0, 32.0)), Sweep::Miss);
    let mut mover = Mover::new();
    let travel = mover.travel(body, motion, &boxes(Slide, &[[16, 0, 32, 32]]));
    assert_eq!((travel.shape, travel.contacts), (body.moved(motion).into(), &[][..]));
}

#[test]
fn a_box_stops_exactly_flush() {
    let wall = [[100, 0, 50, 50]];
    assert_eq!(slide(Rect::new(47.0, 0.0, 50.0, 50.0), v(5.0, 0.0), &wall).x, 50.0);
    assert_eq!(slide(Rect::new(153.0, 0.0, 50.0, 50.0), v(-5.0, 0.0), &wall).x, 150.0);
    for tenths in 1..490 {
        let body = Rect::new(f64::from(tenths) / 10.0, 0.0, 50.0, 50.0);
        assert_eq!(slide(body, v(70.3, 7.0), &wall), v(50.0, 7.0));
    }
}

#[test]
fn the_order_of_walls_does_not_matter() {
    let (body, far, near) =
        (Rect::new(48.0, 75.0, 50.0, 50.0), [105, 50, 50, 50], [100, 100, 50, 50]);
    assert_eq!(slide(body, v(10.0, 0.0), &[far, near]), v(50.0, 75.0));
    assert_eq!(slide(body, v(10.0, 0.0), &[near, far]), v(50.0, 75.0));
}

#[test]
fn circles_with_one_centre_have_a_way_out() {
    let circle = Circle::new(50.0, 50.0, 10.0);
    let found = overlap(circle, circle);
    assert_eq!((found.depth, found.normal.length()), (20.0, 1.0));
    assert_eq!(sweep(circle, v(1.0, 0.0), circle), Sweep::Inside(found));
}
