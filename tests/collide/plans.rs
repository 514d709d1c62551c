//! Solids that move at the same time as all else, and what a move would push.

use crate::cases::for_each_case;
use crate::v;
use taco_game::collide::{BodyId, Circle, Rect, Response, TOUCH, Vec2, World, overlap};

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

#[test]
fn a_body_that_runs_out_of_turns_holds_back_only_a_solid_that_would_slide_into_it() {
    for (start, is_held) in [(v(-5.0, 0.0), true), (v(-30.0, 0.0), false)] {
        let mut world = World::new();
        let lid = world.insert(Rect::new(start.x, start.y, 10.0, 10.0), ());
        for x in [-15.5, 5.5] {
            world.insert(Rect::new(x, 40.0, 10.0, 20.0), ());
        }
        let ball = world.insert(Circle::new(0.0, 50.0, 5.0), ());
        world.plan(lid, v(0.0, 40.0), |_, _| None);
        let moved = world.move_by(ball, v(1e3, 0.0), |_, _| Some(Response::Bounce));
        let halted = moved.halted.expect("it rattles between the walls");
        world.follow_plans(|_, _, _| {});
        let share = if is_held { halted } else { 1.0 };
        assert_eq!(world.shape(lid).unwrap().bounds().y, 40.0 * share);
    }
}

#[test]
fn a_solid_that_slides_along_a_floor_stops_short_of_crushing_too() {
    let (mut world, [ram, taco, _]) = line([(0.0, "ram"), (10.0, "taco"), (25.0, "wall")]);
    world.insert(Rect::new(-50.0, 10.0, 100.0, 10.0), "floor");
    world.plan(ram, v(10.0, 1.0), |_, &other| (other == "floor").then_some(Response::Slide));
    world.move_by(taco, Vec2::ZERO, slide);
    world.follow_plans(|_, _, _| {});
    assert_eq!([ram, taco].map(|id| x(&world, id)), [5.0, 15.0]);
}

#[test]
fn a_solid_stops_short_of_a_body_that_is_pushed_or_moves_in_a_part_of_the_tick() {
    for is_pushed in [true, false] {
        let (mut world, [taco, cargo]) = line([(-10.0, "taco"), (0.0, "crate")]);
        world.insert(Rect::new(-50.0, 10.0, 100.0, 10.0), "floor");
        let press = world.insert(Rect::new(5.0, -15.0, 10.0, 10.0), "press");
        world.plan(press, v(0.0, 10.0), |_, _| None);
        let rule = |_: &&str, &other: &&str| {
            Some(if other == "crate" { Response::Push } else { Response::Slide })
        };
        match is_pushed {
            true => world.move_by(taco, v(2.0, 0.0), rule),
            false => world.move_during(cargo, v(2.0, 0.0), 0.5..1.0, rule),
        };
        world.follow_plans(|_, _, _| {});
        assert_eq!((x(&world, cargo), world.shape(press).unwrap().bounds().bottom()), (2.0, 0.0));
    }
}

#[test]
fn a_halted_body_holds_back_nothing_that_it_only_crosses() {
    let (mut world, [ram, taco, _, mist]) =
        line([(0.0, "ram"), (10.0, "taco"), (25.0, "wall"), (12.0, "mist")]);
    for id in [ram, mist] {
        world.plan(id, v(10.0, 0.0), |_, _| None);
    }
    let rule = |_: &&str, &other: &&str| {
        Some(if other == "mist" { Response::Cross } else { Response::Slide })
    };
    world.move_by(taco, Vec2::ZERO, rule);
    world.follow_plans(|_, _, _| {});
    assert_eq!([ram, mist].map(|id| x(&world, id)), [5.0, 22.0]);
}

#[test]
fn no_planned_solid_ends_inside_a_body_that_was_halted() {
    let mut halted = 0;
    for_each_case(4_000, |case| {
        let (mut world, response) = (World::new(), case.pick(&[Response::Slide, Response::Bounce]));
        let solids = case.polygon_world(&[response], true);
        let ids = Vec::from_iter(solids.iter().map(|solid| world.insert(&solid.shape, ())));
        let body = case.collider(100.0);
        if !world.query(&body).is_empty() {
            return;
        }
        for (&id, solid) in ids.iter().zip(&solids).filter(|(_, it)| it.motion != Vec2::ZERO) {
            world.plan(id, solid.motion * 3.0, |_, _| None);
            world.plan_turn(id, case.pick(&[0.0, 0.0, 30.0]));
        }
        let body = world.insert(body, ());
        let moved = world.move_by(body, case.motion() * 3.0, |_, _| Some(response));
        world.follow_plans(|_, _, _| {});
        halted += usize::from(moved.halted.is_some());
        for id in ids {
            let depth = overlap(world.collider(body).unwrap(), world.collider(id).unwrap()).depth;
            assert!(depth < 1.01 * TOUCH, "{depth} into {id:?}: {moved:?}");
        }
    });
    assert!(halted > 50, "{halted}");
}
