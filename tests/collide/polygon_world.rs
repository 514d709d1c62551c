//! A `World` with polygons, against `Mover`, brute force and tiny steps.

use crate::cases::{after, for_each_case, put};
use crate::polygon_moves::{MIXES, Move, Solids, for_each_move};
use crate::{assert_near, v};
use taco_game::collide::Response::{Push, Slide};
use taco_game::collide::*;

#[test]
fn moves_agree_with_a_mover_that_is_given_every_obstacle() {
    for (count, solids) in [(2_000, Solids::Moving), (400, Solids::Spinning)] {
        for_each_move(count, &MIXES, solids, |_, made| {
            let &Move { body, velocity, world: obstacles, travel } = made;
            let mut world = World::new();
            for obstacle in obstacles {
                let id = world.insert(&obstacle.shape, obstacle.response);
                world.set_motion(id, obstacle.motion);
            }
            let probed = world.probe(body, velocity, |_, &response| Some(response));
            let id = world.insert(body, Slide);
            let moved = world.move_by(id, velocity, |_, &response| Some(response));
            assert_eq!(
                (moved.shape, world.collider(id)),
                (probed.shape, Some(put(body, moved.shape)))
            );
            if !made.is_wedged() {
                let found = (moved.shape, moved.velocity, moved.halted, moved.hits.len());
                assert_eq!(
                    found,
                    (travel.shape, travel.velocity, travel.halted, travel.contacts.len())
                );
            }
        });
    }
}

#[test]
fn queries_agree_with_brute_force_after_any_changes() {
    let mut found = 0;
    for_each_case(300, |case| {
        let (mut world, mut bodies) = (World::with_paths(), Vec::<(BodyId, Collider)>::new());
        for _ in 0..40 {
            let (shape, which) = (case.collider(80.0), case.between(0.0, 12.0) as usize);
            match (bodies.get_mut(which), case.pick(&[0, 1, 2, 3])) {
                (None, _) => bodies.push((world.insert(&shape, ()), shape)),
                (Some(_), 0) => _ = world.remove(bodies.swap_remove(which).0),
                (Some((id, known)), 1) => {
                    match shape {
                        Collider::Shape(plain) => world.place(*id, plain),
                        _ => world.place(*id, &shape),
                    }
                    *known = shape;
                }
                (Some((id, Collider::Polygon(known))), 2) => {
                    world.plan_turn(*id, 33.0);
                    world.follow_plans(|_, _, _| {});
                    *known = known.clone().turned(33.0);
                }
                (Some((id, known)), _) => {
                    *known = put(known, world.move_by(*id, v(9.0, -7.0), |_, _| None).shape)
                }
            }
            assert_eq!(world.clone(), world);
            assert!(bodies.iter().all(|(id, known)| world.collider(*id).as_ref() == Some(known)));
            let area = case.collider(80.0);
            for (mut ids, least) in
                [(world.query(&area), -TOUCH), (world.overlapping(&area), TOUCH)]
            {
                let right = bodies.iter().filter(|(_, body)| overlap(&area, body).depth >= least);
                let mut right: Vec<_> = right.map(|(id, _)| *id).collect();
                ids.sort();
                right.sort();
                assert_eq!(ids[..], right);
                found += ids.len();
            }
        }
    });
    assert!(found > 3_000, "{found}");
}

#[test]
fn meetings_agree_with_tiny_steps() {
    let (mut met, mut again) = (0, 0);
    for_each_case(1_200, |case| {
        let mut world = World::with_paths();
        let bodies = [(); 2].map(|()| {
            let shape = match case.collider(40.0) {
                Collider::Polygon(it) => {
                    it.spinning(case.pick(&[0.0, 20.0, -200.0, 700.0])).into_collider()
                }
                plain => plain,
            };
            (shape, v(case.length(-60.0, 60.0), case.length(-60.0, 60.0)) * case.pick(&[0.0, 1.0]))
        });
        let ids = bodies.each_ref().map(|(shape, _)| world.insert(shape, ()));
        world.meetings(|_, _| true);
        for (id, (_, motion)) in
            ids.into_iter().zip(&bodies).filter(|(_, body)| body.1 != Vec2::ZERO)
        {
            world.move_by(id, *motion, |_, _| None);
        }
        world.follow_plans(|_, _, _| {});
        let meetings = world.meetings(|_, _| true);
        let at = |time| bodies.each_ref().map(|(shape, motion)| after(shape, *motion, time));
        let depth = |time| overlap(&at(time)[0], &at(time)[1]).depth;
        for meeting in &meetings {
            let just_before = depth((meeting.time - 1e-7).max(0.0));
            assert!(just_before.abs() < 1e-3, "{meeting:?} {just_before}");
            for (found, right) in meeting.shapes.iter().zip(at(meeting.time)) {
                assert_near(found.centre(), right.shape().centre());
                assert!(overlap(meeting.point, right).depth.abs() < 1e-3, "{meeting:?}");
            }
        }
        let mut last_apart = None;
        for time in (0..=200).map(|step| f64::from(step) / 200.0) {
            match depth(time) {
                ..-1.0 => last_apart = Some(time),
                1e-6.. if last_apart.is_some() => {
                    let since = last_apart.take().unwrap()..time;
                    assert!(
                        meetings.iter().any(|it| since.contains(&it.time)),
                        "{since:?} {meetings:?}"
                    );
                }
                _ => {}
            }
        }
        met += meetings.len().min(1);
        again += usize::from(meetings.len() > 1);
        assert!(world.meetings(|_, _| true).is_empty());
    });
    assert!(met > 200 && again > 50, "{met} {again}");
}

#[test]
fn to_be_turned_onto_a_body_at_once_is_to_meet_it_once() {
    let (mut world, bar) = (World::with_paths(), Polygon::from(Rect::new(-50.0, -1.0, 100.0, 2.0)));
    let id = world.insert(&bar, ());
    world.insert(Circle::new(0.0, 40.0, 5.0), ());
    let meetings = [0.0, 90.0, 91.0, 180.0, 270.0].map(|angle| {
        world.place(id, bar.clone().turned(angle));
        world.meetings(|_, _| true).len()
    });
    assert_eq!(meetings, [0, 1, 0, 0, 1]);
}

#[test]
fn polygons_carry_and_are_pushed() {
    let mut world = World::new();
    let ramp =
        world.insert(Polygon::new([(0.0, 50.0), (100.0, 0.0), (100.0, 50.0)]).unwrap(), "ramp");
    let taco = world.insert(Rect::new(40.0, 15.0, 10.0, 10.0), "taco");
    let rule = |mover: &&str, _: &&str| (*mover == "taco").then_some(Slide);
    assert_eq!(world.ground(taco, rule), Some(ramp));
    world.carry(&[ramp], v(7.0, -3.0), rule);
    assert_near(world.shape(taco).unwrap().bounds().corner(), v(47.0, 12.0));

    let barrel = world.insert(Polygon::capsule_in(Rect::new(20.0, -3.0, 10.0, 40.0)), "barrel");
    world.move_by(taco, v(-30.0, 0.0), |_, other| (*other == "barrel").then_some(Push));
    assert_near(world.polygon(barrel).unwrap().frame().corner(), v(7.0, -3.0));
}

/// The times at which a body meets a polygon, as it makes some moves. They are counted in ticks.
fn times_met(body: &Collider, moves: &[Vec2], polygon: &Polygon, is_first: bool) -> Vec<f64> {
    let mut world = World::with_paths();
    let early = is_first.then(|| world.insert(body, ()));
    world.insert(polygon, ());
    let id = early.unwrap_or_else(|| world.insert(body, ()));
    let mut times = Vec::from_iter(world.meetings(|_, _| true).iter().map(|_| -1.0));
    for (tick, &motion) in moves.iter().enumerate() {
        world.move_by(id, motion, |_, _| None);
        times.extend(world.meetings(|_, _| true).iter().map(|it| tick as f64 + it.time));
    }
    times
}

#[test]
fn a_point_or_a_line_meets_a_polygon_once_however_it_lies_on_a_cut() {
    // A polygon of so many sides is cut up too, and any line between two corners may be a cut.
    for_each_case(6, |case| {
        let (count, radius) = (case.pick(&[9, 12]), case.length(20.0, 40.0));
        let polygon = Polygon::new(case.star(count, radius, radius)).unwrap();
        let corners: Vec<_> = polygon.corners().collect();
        for (from, to) in (0..count).flat_map(|from| (0..from).map(move |to| (from, to))) {
            let is_side = from - to == 1 || from - to == count - 1;
            let (from, way) = (corners[from], corners[to] - corners[from]);
            let is_first = case.pick(&[true, false]);
            let point = Rect::around(from, 0.0, 0.0).into_collider();
            for tip in [point, Polygon::segment(from - way / 8.0, from).into_collider()] {
                let met = |start: f64, moves: &[Vec2]| {
                    times_met(&tip.clone().moved(way * start), moves, &polygon, is_first)
                };
                let expect = |found: Vec<f64>, time: f64| match found[..] {
                    [] if is_side => {}
                    [found] if !is_side && (found - time).abs() < 1e-6 => {}
                    _ => panic!("{found:?} for {tip:?} along {way:?} of {polygon:?}"),
                };
                expect(met(-1.0, &[way * 4.0]), 0.25);
                expect(met(-0.25, &[way / 2.0, way / 4.0, Vec2::ZERO, way]), 0.5);
                let aside = v(-way.y, way.x) / 1e3;
                if !is_side {
                    expect(met(0.5, &[aside, -aside, -aside, aside * 2.0]), -1.0);
                }
                let swept = sweep(tip.clone().moved(-way), way * 4.0, &polygon);
                let time = if let Sweep::Hit(hit) = swept { Some(hit.time) } else { None };
                expect(Vec::from_iter(time), 0.25);
            }
        }
    });
}

#[test]
fn a_line_between_two_corners_of_a_concave_polygon_meets_it_if_they_overlap() {
    for_each_case(40, |case| {
        let polygon = case.concave(50.0);
        let corners: Vec<_> = polygon.corners().collect();
        for (index, &from) in corners.iter().enumerate() {
            for &to in &corners[..index] {
                let point = Rect::around((from + to) / 2.0, 0.0, 0.0).into_collider();
                for body in [point, Polygon::segment(from, to).into_collider()] {
                    let overlaps = overlap(&body, &polygon).relation == Relation::Overlapping;
                    let times = times_met(&body, &[Vec2::ZERO], &polygon, index % 2 == 0);
                    assert_eq!(times.len(), usize::from(overlaps), "{body:?} {polygon:?}");
                }
            }
        }
    });
}
