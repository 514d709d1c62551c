//! The contact rules, one small world each.

use crate::{assert_near, boxes, v};
use taco_game::collide::Response::{Bounce, Cross, Slide, Stop};
use taco_game::collide::*;

const SQUARE: Rect = Rect::new(0.0, 0.0, 10.0, 10.0);

/// Where the square's corner ends, its velocity, and the obstacles that it met.
fn square(velocity: Vec2, world: &[Obstacle]) -> (Vec2, Vec2, Vec<usize>) {
    let mut mover = Mover::new();
    let travel = mover.travel(SQUARE, velocity, world);
    let met = travel.contacts.iter().map(|contact| contact.obstacle).collect();
    (travel.shape.bounds().corner(), travel.velocity, met)
}

#[test]
fn each_response_answers_a_wall_in_its_own_way() {
    for (response, end, velocity) in [
        (Stop, v(10.0, 4.0), v(0.0, 0.0)),
        (Slide, v(10.0, 16.0), v(0.0, 16.0)),
        (Bounce, v(-20.0, 16.0), v(-40.0, 16.0)),
        (Cross, v(40.0, 16.0), v(40.0, 16.0)),
    ] {
        let wall = boxes(response, &[[20, -50, 5, 100]]);
        assert_eq!(square(v(40.0, 16.0), &wall), (end, velocity, vec![0]), "{response:?}");
    }
}

#[test]
fn a_floor_and_a_wall_met_together_each_keep_their_response() {
    let world = [boxes(Slide, &[[-50, 20, 100, 5]]), boxes(Bounce, &[[20, -50, 5, 100]])].concat();
    assert_eq!(square(v(20.0, 20.0), &world), (v(0.0, 10.0), v(-20.0, 0.0), vec![0, 1]));
}

#[test]
fn ending_flush_is_one_hit() {
    let (wall, mut mover) = (boxes(Bounce, &[[20, -50, 5, 100]]), Mover::new());
    let first = mover.travel(SQUARE, v(10.0, 0.0), &wall);
    assert_eq!((first.contacts[0].time, first.velocity), (1.0, v(-10.0, 0.0)));
    let (shape, velocity) = (first.shape, first.velocity);
    assert_eq!(mover.travel(shape, velocity, &wall).contacts, []);
}

#[test]
fn a_box_fits_a_corridor_of_exactly_its_size() {
    // ■→ ▒▒▒▒  above and below, flush with the box.
    let walls = boxes(Slide, &[[10, -10, 30, 10], [10, 10, 30, 10]]);
    assert_eq!(square(v(25.0, 0.0), &walls), (v(25.0, 0.0), v(25.0, 0.0), vec![]));
    assert_eq!(square(v(25.0, 3.0), &walls).0, v(25.0, 0.0));
}

#[test]
fn a_ball_that_meets_two_corners_at_once_goes_straight_back() {
    // ▒▒▒ ▒▒▒  a gap of 6, and
    //    ●     a ball 10 across.
    let (world, mut mover) = (boxes(Bounce, &[[-23, -20, 20, 10], [3, -20, 20, 10]]), Mover::new());
    let travel = mover.travel(Circle::new(0.0, 0.0, 5.0), v(0.0, -10.0), &world);
    assert_near(travel.shape.centre(), v(0.0, -2.0));
    assert_eq!((travel.velocity, travel.contacts.len()), (v(0.0, 10.0), 2));
}

#[test]
fn a_slide_comes_to_rest_in_a_wedge() {
    let posts = [-8.0, 8.0].map(|x| Obstacle::new(Circle::new(x, 30.0, 5.0), Slide));
    let (mut mover, mut ball) = (Mover::new(), Shape::from(Circle::new(1.0, 0.0, 5.0)));
    for _ in 0..40 {
        ball = mover.travel(ball, v(0.0, 3.0), &posts).shape;
    }
    assert!((ball.centre() - v(0.0, 24.0)).length() < 1e-6, "{ball:?}");
}

#[test]
fn bounces_in_one_tick_are_many_but_bounded() {
    let (slot, mut mover) = (boxes(Bounce, &[[-15, -50, 5, 100], [20, -50, 5, 100]]), Mover::new());
    let (end, velocity, met) = square(v(85.0, 0.0), &slot);
    assert_near(end, v(5.0, 0.0));
    assert_eq!((velocity, met), (v(85.0, 0.0), vec![1, 0, 1, 0]));

    let travel = mover.travel(SQUARE, v(1e6, 0.0), &slot);
    assert_eq!((travel.contacts.len(), travel.velocity.length()), (MAX_TURNS, 1e6));
    assert_eq!(travel.halted, Some(travel.contacts[MAX_TURNS - 1].time));
}

#[test]
fn a_trigger_tells_touching_from_overlapping() {
    let triggers = boxes(Cross, &[[500, 9, 1, 1], [100, 10, 5, 5], [1010, 0, 5, 5], [0, 11, 5, 5]]);
    let mut mover = Mover::new();
    let contacts = mover.travel(SQUARE, v(1000.0, 0.0), &triggers).contacts;
    let met: Vec<_> = contacts.iter().map(|c| (c.obstacle, c.time, c.relation)).collect();
    let (touching, overlapping) = (Relation::Touching, Relation::Overlapping);
    assert_eq!(met, [(1, 0.09, touching), (0, 0.49, overlapping), (2, 1.0, touching)]);
}

#[test]
fn a_trigger_behind_a_wall_is_out_of_reach() {
    let world = [boxes(Slide, &[[20, 0, 1, 10]]), boxes(Cross, &[[21, 0, 5, 5]])].concat();
    assert_eq!(square(v(100.0, 0.0), &world).2, [0]);
}

#[test]
fn a_fast_trigger_cannot_skip_a_still_body() {
    let flake = Obstacle::new(Circle::new(5.0, -102.0, 2.0), Cross).moving(v(0.0, 400.0));
    let mut mover = Mover::new();
    let contact = mover.travel(SQUARE, Vec2::ZERO, &[flake]).contacts[0];
    assert_eq!((contact.time, contact.point), (0.25, v(5.0, 0.0)));
}

#[test]
fn a_body_follows_a_solid_that_moves_away() {
    let ahead = Obstacle::new(Rect::new(12.0, 0.0, 10.0, 10.0), Slide).moving(v(4.0, 0.0));
    assert_eq!(square(v(8.0, 0.0), &[ahead]), (v(6.0, 0.0), v(4.0, 0.0), vec![0]));
}

#[test]
fn a_solid_that_would_crush_the_body_is_halted() {
    let piston = Obstacle::new(Rect::new(-12.0, 0.0, 10.0, 10.0), Slide).moving(v(16.0, 0.0));
    let (world, mut mover) = ([piston, boxes(Slide, &[[16, -50, 5, 100]])[0]], Mover::new());
    assert_eq!(square(v(0.0, 3.0), &world), (v(6.0, 3.0), v(0.0, 3.0), vec![0, 1]));
    assert_eq!(mover.travel(SQUARE, v(0.0, 3.0), &world).halted, Some(0.5));
}

#[test]
fn a_body_that_starts_inside_leaves_by_a_real_face() {
    // The shortest way out of the right tile alone is leftward, into the left one.
    let floor = boxes(Slide, &[[-23, 6, 32, 32], [9, 6, 32, 32]]);
    assert_eq!(square(v(2.0, 0.0), &floor), (v(2.0, -4.0), v(2.0, 0.0), vec![0, 1]));

    let corner = boxes(Slide, &[[-100, 9, 200, 50], [8, -100, 50, 200]]);
    assert_eq!(square(Vec2::ZERO, &corner).0, v(-2.0, -1.0));
    let mut mover = Mover::new();
    let contact = mover.travel(SQUARE, Vec2::ZERO, &corner).contacts[0];
    assert_eq!((contact.time, contact.relation), (0.0, Relation::Overlapping));
}
