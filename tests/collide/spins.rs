//! Shapes that turn.

use crate::cases::for_each_case;
use crate::polygons::{check_by_steps, encounter};
use crate::v;
use taco_game::collide::Response::{Bounce, Cross, Slide};
use taco_game::collide::*;

/// A bar that points right from the origin, and turns about it.
fn hand(radius: f64) -> Polygon {
    Polygon::capsule(Vec2::ZERO, v(100.0, 0.0), radius).pivoted(Vec2::ZERO)
}

#[test]
fn a_spinning_sweep_agrees_with_tiny_steps() {
    let mut seen = [0; 3];
    for_each_case(1_500, |case| {
        let (body, motion, obstacle) = encounter(case, false);
        let mut fastest: f64 = 0.0;
        let [body, obstacle] = [body, obstacle].map(|shape| match shape {
            Collider::Polygon(polygon) if case.pick(&[true, true, false]) => {
                let spin = case.spin();
                fastest = fastest.max(spin.abs());
                let pivot =
                    polygon.pivot() + v(case.length(-30.0, 30.0), 0.0) * case.pick(&[0.0, 1.0]);
                let pivot = if polygon.angle() == 0.0 { pivot } else { polygon.pivot() };
                polygon.pivoted(pivot).spinning(spin).into_collider()
            }
            still => still,
        });
        let span = (300.0 / motion.length()).min(720.0 / fastest).min(1.0);
        let steps = (motion.length() + fastest) * span;
        seen[check_by_steps(&body, motion, &obstacle, span, steps as u32 + 16)] += 1;
    });
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn a_thin_blade_hits_a_speck_at_any_rate_of_spin() {
    for spin in [91.0, 360.0, 1e3, 1e5, 1e7, 1e9, 1e15, 1e99] {
        let (blade, speck) = (hand(0.0).spinning(spin), Circle::new(0.0, 99.0, 0.01));
        let Sweep::Hit(hit) = sweep(&blade, Vec2::ZERO, speck) else { panic!("missed at {spin}") };
        assert!(
            (hit.time * spin - (90.0 - (0.01_f64 / 99.0).asin().to_degrees())).abs() < 1e-6,
            "{spin} {hit:?}"
        );
        // One that comes from afar is hit too, and one just out of reach is not.
        let far = Circle::new(0.0, 150.0, 0.01);
        assert!(
            spin < 1e3 || matches!(sweep(far, v(0.0, -100.0), &blade), Sweep::Hit(_)),
            "{spin}"
        );
        assert_eq!(sweep(far, v(0.0, -49.98), &blade), Sweep::Miss);

        let mut world = World::with_paths();
        let id = world.insert(hand(0.0), ());
        world.insert(speck, ());
        world.plan_turn(id, spin);
        assert_eq!(
            world.probe(speck, Vec2::ZERO, |other, _| (other == id).then_some(Cross)).hits.len(),
            1
        );
        world.follow_plans(|_, _, _| {});
        let passes = ((spin + 270.0) / 360.0).floor().min(MAX_TURNS as f64) as usize;
        let meetings = world.meetings(|_, _| true).len();
        assert!(meetings == passes || spin > 1e5 && meetings > 0, "{spin} {meetings}");
    }
}

#[test]
fn nothing_is_hit_in_the_hole_of_an_orbit_or_on_a_round_hub() {
    for spin in [5.0, 1e4, 1e9] {
        let moon = Polygon::from(Rect::new(50.0, 0.0, 9.0, 9.0)).pivoted(Vec2::ZERO).spinning(spin);
        assert_eq!(sweep(Rect::new(-9.0, -9.0, 9.0, 9.0), v(9.0, 9.0), moon), Sweep::Miss);
    }
    assert_eq!(
        sweep(Circle::new(-15.0, 0.0, 5.0), Vec2::ZERO, hand(10.0).spinning(80.0)),
        Sweep::Miss
    );
}

#[test]
fn a_bat_adds_twice_its_speed_to_a_bounce() {
    let bat = [Obstacle::any(hand(5.0).spinning(-1.0), Bounce)];
    let leaving =
        Mover::new().travel_any(Circle::new(80.0, -10.0, 5.0), v(0.0, 3.0), &bat).velocity;
    assert!((leaving - v(0.0, -3.0 - 160.0 * 1.0_f64.to_radians())).length() < 1e-9, "{leaving:?}");
}

#[test]
fn a_turning_bar_keeps_a_body_ahead_of_it_until_it_is_flung_off() {
    for_each_case(300, |case| {
        let (mut world, spin) = (World::new(), case.spin().clamp(-2e3, 2e3));
        let bar = world.insert(hand(case.pick(&[0.0, 3.0])), ());
        let centre = v(case.between(20.0, 90.0), 9.0 * spin.signum());
        let body = world.insert(
            case.pick(&[
                Shape::from(Rect::around(centre, 8.0, 8.0)),
                Circle { centre, radius: 4.0 }.into(),
            ]),
            (),
        );
        for tick in 1..40 {
            world.plan_turn(bar, spin);
            let moved = world.move_by(body, Vec2::ZERO, |_, _| Some(Slide));
            world.follow_plans(|_, _, _| {});
            let (bar, place) = (world.polygon(bar).unwrap(), moved.shape.centre());
            assert!(
                (bar.angle() - spin * f64::from(tick)).abs() < 1e-6,
                "it was held up: {moved:?}"
            );
            assert_ne!(overlap(moved.shape, &bar).relation, Relation::Overlapping);
            let ahead = (place.y.atan2(place.x).to_degrees() - bar.angle()) * spin.signum();
            assert!(place.length() > 95.0 || ahead.rem_euclid(360.0) < 40.0, "{ahead} {place:?}");
        }
    });
}

#[test]
fn a_turning_solid_stops_short_rather_than_crush() {
    let mut world = World::new();
    let gate = world.insert(hand(5.0).turned(-60.0), ());
    world.insert(Rect::new(0.0, 10.0, 200.0, 20.0), ());
    world.insert(Rect::new(80.0, -20.0, 20.0, 30.0), ());
    let taco = world.insert(Rect::new(60.0, -30.0, 20.0, 40.0), ());
    for _ in 0..3 {
        world.plan_turn(gate, 50.0);
        let moved = world.move_by(taco, Vec2::ZERO, |_, _| Some(Slide));
        world.follow_plans(|_, _, _| {});
        assert_eq!((moved.shape.centre(), moved.halted.is_some()), (v(70.0, -10.0), true));
        assert_eq!(overlap(moved.shape, world.polygon(gate).unwrap()).relation, Relation::Touching);
    }
}

#[test]
fn a_body_that_runs_out_of_turns_holds_back_only_a_bar_that_would_turn_into_it() {
    for (spin, is_held) in [(120.0, true), (-120.0, false)] {
        let mut world = World::new();
        let bar = world.insert(hand(1.0), ());
        let walls = [-15.5, 5.5].map(|x| world.insert(Rect::new(x, 40.0, 10.0, 20.0), ()));
        let ball = world.insert(Circle::new(0.0, 50.0, 5.0), ());
        world.plan_turn(bar, spin);
        let moved = world.move_by(ball, v(1e3, 0.0), |_, _| Some(Bounce));
        world.follow_plans(|_, _, _| {});
        assert!(moved.hits.iter().all(|hit| walls.contains(&hit.other)));
        let halted = moved.halted.expect("it rattles between the walls");
        assert_eq!(world.polygon(bar).unwrap().angle(), if is_held { spin * halted } else { spin });
    }
}

#[test]
fn a_box_that_turns_on_a_floor_is_lifted_by_its_corner() {
    let mut world = World::new();
    world.insert(Rect::new(-100.0, 10.0, 200.0, 20.0), ());
    let die = world.insert(Polygon::from(Rect::new(-10.0, -10.0, 20.0, 20.0)), ());
    for _ in 0..45 {
        world.plan_turn(die, 1.0);
        world.move_by(die, v(0.0, 1.0), |_, _| Some(Slide));
        world.follow_plans(|_, _, _| {});
        let bottom = world.polygon(die).unwrap().bounds().bottom();
        assert!((9.99..10.0 + TOUCH).contains(&bottom), "{bottom}");
    }
    assert_eq!(world.polygon(die).unwrap().angle(), 45.0);
}
