//! Solids that move at the same time as all else, and what a move would push.

use crate::v;
use taco_game::collide::{BodyId, Rect, Response, Vec2, World};

fn slide(_: &&str, _: &&str) -> Option<Response> {
    Some(Response::Slide)
}

/// Boxes of 10×10 px in a line, each at its x.
fn line<const N: usize>(boxes: [(f64, &'static str); N]) -> (World<&'static str>, [BodyId; N]) {
    let mut world = World::with_paths();
    let ids = boxes.map(|(x, name)| world.insert(Rect::new(x, 0.0, 10.0, 10.0), name));
    (world, ids)
}

fn x(world: &World<&str>, id: BodyId) -> f64 {
    world.shape(id).unwrap().bounds().x
}

#[test]
fn a_planned_solid_stays_until_the_plans_are_followed() {
    let (mut world, [ram]) = line([(0.0, "ram")]);
    world.plan(ram, v(30.0, 0.0), slide);
    assert_eq!((x(&world, ram), world.motion(ram)), (0.0, v(30.0, 0.0)));
    world.follow_plans(|_, _, _| {});
    assert_eq!((x(&world, ram), world.motion(ram)), (30.0, Vec2::ZERO));
}

#[test]
fn a_row_of_planned_solids_keeps_its_spacing() {
    let (mut world, [tail, head]) = line([(0.0, "tail"), (10.0, "head")]);
    for id in [head, tail] {
        world.plan(id, v(25.0, 0.0), slide);
    }
    world.follow_plans(|_, _, share| assert_eq!(share, 1.0));
    assert_eq!([tail, head].map(|id| x(&world, id)), [25.0, 35.0]);
}

#[test]
fn a_push_passes_on_what_is_left_of_the_move() {
    let (mut world, [taco, near, far]) = line([(0.0, "taco"), (14.0, "crate"), (26.0, "crate")]);
    let pushes = world.pushes(taco, v(10.0, 0.0), slide, |_, _, _| Some(Vec2::ZERO));
    let found = Vec::from_iter(pushes.iter().map(|push| (push.pushed, push.by.x.round())));
    assert_eq!(found, [(near, 6.0), (far, 4.0)]);
    assert_eq!(x(&world, near), 14.0);
}

#[test]
fn what_already_moves_away_is_pushed_less() {
    let (mut world, [taco, _]) = line([(0.0, "taco"), (10.0, "crate")]);
    let pushes = world.pushes(taco, v(10.0, 0.0), slide, |_, _, _| Some(v(7.0, 0.0)));
    assert_eq!(pushes[0].by, v(3.0, 0.0));
    assert!(world.pushes(taco, v(10.0, 0.0), slide, |_, _, _| None).is_empty());
}

#[test]
fn a_ceiling_holds_what_falls_upward() {
    let (mut world, [roof]) = line([(0.0, "roof")]);
    let bat = world.insert(Rect::new(0.0, 10.0, 10.0, 10.0), "bat");
    assert_eq!((world.ceiling(bat, slide), world.ground(bat, slide)), (Some(roof), None));
}

#[test]
fn a_solid_that_is_put_in_open_space_blocks_at_once() {
    let (mut world, [taco, wall]) = line([(0.0, "taco"), (500.0, "wall")]);
    world.remove(taco);
    let ghost = world.insert_ghost(Rect::new(0.0, 0.0, 10.0, 10.0), "ghost");
    world.move_by(ghost, v(1.0, 0.0), slide);
    world.place(wall, Rect::new(12.0, 0.0, 10.0, 10.0));
    assert_eq!(world.move_by(ghost, v(3.0, 0.0), slide).shape.bounds().x, 2.0);
}
