//! Standing, one-way and moving platforms, and pushing.

use crate::cases::for_each_case;
use crate::v;
use Thing::*;
use taco_game::collide::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Thing {
    Taco,
    Crate,
    Wall,
    Ledge,
}

fn rule(mover: &Thing, other: &Thing) -> Option<Response> {
    match (mover, other) {
        (Wall | Ledge, _) => None,
        (_, Crate) => Some(Response::Push),
        (_, Ledge) => Some(Response::OneWay),
        _ => Some(Response::Slide),
    }
}

fn world_of<const N: usize>(things: [(Thing, [i32; 4]); N]) -> (World<Thing>, [BodyId; N]) {
    let mut world = World::new();
    let ids = things.map(|(thing, sides)| {
        let [x, y, w, h] = sides.map(f64::from);
        world.insert(Rect::new(x, y, w, h), thing)
    });
    (world, ids)
}

fn at(world: &World<Thing>, id: BodyId) -> Vec2 {
    world.shape(id).unwrap().bounds().corner()
}

#[test]
fn standing_is_about_now() {
    let (mut world, [taco, left, right, _]) = world_of([
        (Taco, [0, 0, 10, 10]),
        (Wall, [0, 10, 20, 10]),
        (Wall, [20, 10, 20, 10]),
        (Wall, [50, -50, 10, 100]),
    ]);
    // The last is past the end of the floor, though the move met it, and against a wall.
    for (step, ground) in [(14.0, Some(left)), (2.0, Some(right)), (23.0, Some(right)), (1.0, None)]
    {
        assert!(!world.move_by(taco, v(step, 1.0), rule).hits.is_empty());
        assert_eq!(world.ground(taco, rule), ground);
    }
    world.place(taco, Circle::new(5.0, 5.0, 5.0));
    assert_eq!(world.ground(taco, rule), Some(left));
    world.remove(left);
    assert_eq!(world.ground(taco, rule), None);
}

#[test]
fn a_one_way_platform_blocks_only_from_above() {
    for body in [Shape::from(Rect::new(0.0, 0.0, 10.0, 10.0)), Circle::new(5.0, 5.0, 5.0).into()] {
        let (mut world, [ledge, _]) = world_of([(Ledge, [0, 0, 20, 8]), (Ledge, [20, 0, 20, 8])]);
        let taco = world.insert(body, Taco);
        for (from, motion, to, ground) in [
            (v(0.0, -50.0), v(0.0, 5000.0), v(0.0, -10.0), Some(ledge)),
            (v(30.0, -10.0), v(-30.0, 3.0), v(0.0, -10.0), Some(ledge)),
            (v(0.0, 50.0), v(0.0, -100.0), v(0.0, -50.0), None),
            (v(-20.0, -3.0), v(80.0, 1.0), v(60.0, -2.0), None),
            // A jump that doesn't quite clear it falls back through.
            (v(0.0, -9.0), v(0.0, 2.0), v(0.0, -7.0), None),
        ] {
            world.place(taco, body.moved(from));
            world.move_by(taco, motion, rule);
            assert_eq!((at(&world, taco), world.ground(taco, rule)), (to, ground), "{from:?}");
        }
    }
}

#[test]
fn a_platform_carries_a_stack_in_any_direction() {
    for kind in [Wall, Ledge] {
        let (mut world, [left, right, lower, beside, taco, below]) = world_of([
            (kind, [0, 20, 20, 8]),
            (kind, [20, 20, 20, 8]),
            (Crate, [15, 10, 10, 10]),
            (Crate, [25, 10, 10, 10]),
            (Taco, [18, 0, 10, 10]),
            (Crate, [0, 5000, 10, 10]),
        ]);
        let mut gone = Vec2::ZERO;
        for motion in [(7, 0), (-300, 0), (0, 300), (0, -7), (9, 4), (-9, 4), (9, -4), (-90, -40)] {
            let motion = v(motion.0.into(), motion.1.into());
            let carried = world.carry(&[left, right], motion, rule);
            assert_eq!((carried.motion, carried.bodies.len(), carried.crushed), (motion, 3, None));
            gone += motion;
            let places = [right, lower, beside, taco].map(|id| at(&world, id) - gone);
            assert_eq!(places, [v(20.0, 20.0), v(15.0, 10.0), v(25.0, 10.0), v(18.0, 0.0)]);
        }
        assert_eq!(at(&world, below), v(0.0, 5000.0));
    }
}

#[test]
fn a_wall_scrapes_a_rider_off_and_a_ceiling_stops_the_lift() {
    let (mut world, [lift, taco, _, _]) = world_of([
        (Wall, [0, 10, 40, 8]),
        (Taco, [20, 0, 10, 10]),
        (Wall, [35, -50, 5, 60]),
        (Wall, [0, -30, 35, 10]),
    ]);
    assert_eq!(world.carry(&[lift], v(20.0, 0.0), rule).crushed, None);
    assert_eq!((at(&world, lift), at(&world, taco)), (v(20.0, 10.0), v(25.0, 0.0)));
    let carried = world.carry(&[lift], v(0.0, -80.0), rule);
    assert_eq!((carried.motion, carried.crushed), (v(0.0, -20.0), Some(taco)));
    assert_eq!((at(&world, lift), at(&world, taco)), (v(20.0, -10.0), v(25.0, -20.0)));
}

#[test]
fn a_piston_shoves_and_a_rising_ledge_picks_up() {
    let (mut world, [piston, first, second, ledge]) = world_of([
        (Wall, [0, 0, 10, 10]),
        (Crate, [15, 0, 10, 10]),
        (Crate, [27, 0, 10, 10]),
        (Ledge, [0, 30, 200, 5]),
    ]);
    assert_eq!(*world.carry(&[piston], v(6.0, 0.0), rule).bodies, [first]);
    assert_eq!(world.carry(&[piston], v(4.0, 0.0), rule).crushed, Some(first));
    assert_eq!([piston, first, second].map(|id| at(&world, id).x), [7.0, 17.0, 27.0]);
    world.carry(&[ledge], v(0.0, -50.0), rule);
    assert_eq!([piston, first, second].map(|id| at(&world, id).y), [0.0, -30.0, -30.0]);
}

#[test]
fn crates_are_pushed_in_a_row_as_far_as_they_go() {
    let (mut world, [taco, first, second, floor, _]) = world_of([
        (Taco, [0, 0, 10, 10]),
        (Crate, [12, 0, 10, 10]),
        (Crate, [25, 0, 10, 10]),
        (Wall, [0, 10, 100, 10]),
        (Wall, [50, 0, 10, 10]),
    ]);
    let moved = world.move_by(taco, v(8.0, 1.0), rule);
    let met: Vec<_> = moved.hits.iter().map(|hit| (hit.other, hit.time)).collect();
    assert_eq!((met, moved.velocity), (vec![(floor, 0.0), (first, 0.25)], v(8.0, 0.0)));
    assert_eq!([taco, first, second].map(|id| at(&world, id).x), [8.0, 18.0, 28.0]);

    assert_eq!(world.move_by(taco, v(500.0, 1.0), rule).velocity, Vec2::ZERO);
    assert_eq!([taco, first, second].map(|id| at(&world, id).x), [20.0, 30.0, 40.0]);

    // Walking over their tops moves neither.
    world.place(taco, Rect::new(42.0, -10.0, 10.0, 10.0));
    world.move_by(taco, v(-15.0, 3.0), rule);
    assert_eq!([taco, first].map(|id| at(&world, id)), [v(27.0, -10.0), v(30.0, 0.0)]);
}

#[test]
fn no_pushing_or_carrying_leaves_a_body_inside_another() {
    let (mut pushed, mut carried, mut crushed) = (0, 0, 0);
    for_each_case(400, |case| {
        let mut world = World::new();
        let room = case.world(&[Response::Slide], false);
        let walls: Vec<_> = room.iter().map(|wall| world.insert(wall.shape, Wall)).collect();
        let ledge = world.insert(case.shape(100.0), Ledge);
        let mut loose = Vec::new();
        for _ in 0..30 {
            let shape = case.shape(140.0);
            if world.overlapping(shape).is_empty() {
                loose.push(world.insert(shape, case.pick(&[Taco, Crate, Crate])));
            }
        }
        for _ in 0..20 {
            let part = case.pick(&[ledge, walls[2], walls[walls.len() - 1]]);
            let motion = v(case.length(-20.0, 20.0), case.length(-20.0, 20.0));
            let ride = world.carry(&[part], motion, rule);
            carried += ride.bodies.len();
            crushed += usize::from(ride.crushed.is_some());
            for &id in &loose {
                for other in world.overlapping(world.shape(id).unwrap().bounds()) {
                    let found = overlap(world.shape(id).unwrap(), world.shape(other).unwrap());
                    assert!(other == id || other == ledge || found.depth < 1e-6, "{found:?}");
                }
            }
            for &id in &loose {
                let motion = v(case.length(-10.0, 10.0), case.length(0.0, 30.0));
                let hits = world.move_by(id, motion, rule).hits;
                assert!(hits.iter().all(|hit| hit.relation == Relation::Touching), "{hits:?}");
                pushed += hits.iter().filter(|hit| hit.response == Response::Push).count();
            }
        }
    });
    assert!(pushed > 1_000 && carried > 1_000 && crushed > 100, "{pushed} {carried} {crushed}");
}
