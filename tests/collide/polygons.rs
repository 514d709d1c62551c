//! `overlap`, `sweep` and `ray` with polygons, against parry2d and tiny steps.

use crate::cases::{Case, after, for_each_case};
use crate::{assert_near, v};
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::{self, Ray, ShapeCastOptions};
use parry2d_f64::shape::SharedShape;
use taco_game::collide::*;

fn vector(from: Vec2) -> Vector {
    Vector::new(from.x, from.y)
}

/// A convex collider.
fn in_parry(collider: &Collider) -> SharedShape {
    let polygon = match collider {
        Collider::Shape(Shape::Rect(rect)) => Polygon::from(*rect),
        Collider::Shape(Shape::Circle(circle)) => Polygon::from(*circle),
        Collider::Polygon(polygon) => polygon.clone(),
    };
    match (&polygon.corners().map(vector).collect::<Vec<_>>()[..], polygon.radius()) {
        (&[from, to], 0.0) => SharedShape::segment(from, to),
        (&[from, to], radius) => SharedShape::capsule(from, to, radius),
        (corners, 0.0) => SharedShape::convex_hull(corners).unwrap(),
        (corners, radius) => SharedShape::round_convex_hull(corners, radius).unwrap(),
    }
}

fn parry_distance(point: Vec2, collider: &Collider) -> f64 {
    in_parry(collider).distance_to_point(&Pose::IDENTITY, vector(point), true)
}

/// Two shapes, a third of the time exactly touching, and a motion that is often aimed.
pub fn encounter(case: &mut Case, convex: bool) -> (Collider, Vec2, Collider) {
    let mut body = match (convex, case.pick(&[true, false])) {
        (true, true) => case.shape(60.0).into_collider(),
        (true, false) => case.convex(60.0).into_collider(),
        _ => case.collider(60.0),
    };
    let obstacle =
        if convex || case.pick(&[true, false]) { case.convex(20.0) } else { case.concave(20.0) };
    let (start, mut motion) = (overlap(&body, &obstacle), case.motion());
    match case.pick(&[0, 1, 2]) {
        0 => body = body.moved(start.normal * start.depth),
        1 if motion.dot(start.normal) > 0.0 => motion = -motion,
        _ => {}
    }
    let obstacle = obstacle.into_collider();
    if case.pick(&[true, false]) { (obstacle, -motion, body) } else { (body, motion, obstacle) }
}

#[test]
fn overlap_agrees_with_parry() {
    let mut seen = [0; 3];
    for_each_case(15_000, |case| {
        let (a, _, b) = encounter(case, true);
        let found = overlap(&a, &b);
        seen[found.relation as usize] += 1;
        let (one, other, pose) = (in_parry(&a), in_parry(&b), Pose::IDENTITY);
        // parry's search for a depth is rough, so ask it for distances: along the normal, the gap opens one for one.
        let parted = Pose::from_translation(vector(found.normal * (found.depth.max(0.0) + 1.0)));
        let distance = query::distance(&parted, &*one, &pose, &*other).unwrap().distance;
        assert!(
            (distance - 1.0 + found.depth.min(0.0)).abs() < 1e-4,
            "{a:?} {b:?}: {found:?}, {distance}"
        );
        // No shorter way leads out.
        let way = v(case.between(-1.0, 1.0), case.between(-1.0, 1.0)).unit().unwrap();
        let short = Pose::from_translation(vector(way * (found.depth - 1e-3)));
        assert!(
            found.depth < 1e-3
                || query::distance(&short, &*one, &pose, &*other).unwrap().distance < 1e-6
        );
        assert!((found.depth - overlap(&b, &a).depth).abs() < 1e-11);
        assert!((found.normal.length() - 1.0).abs() < 1e-12);
    });
    assert!(seen.iter().all(|&count| count > 500), "{seen:?}");
}

#[test]
fn the_least_overlap_leads_to_a_touch() {
    for_each_case(8_000, |case| {
        let (a, _, b) = encounter(case, false);
        let found = overlap(&a, &b);
        let then = overlap(a.clone().moved(found.normal * found.depth), &b);
        assert!(then.depth.abs() < 1e-4, "{a:?} {b:?} {found:?} {then:?}");
    });
}

#[test]
fn boxes_and_circles_made_into_polygons_give_the_same_answers() {
    let polygon = |shape| match shape {
        Shape::Rect(rect) => Polygon::from(rect),
        Shape::Circle(circle) => Polygon::from(circle),
    };
    for_each_case(20_000, |case| {
        let (a, motion, b) = (case.shape(40.0), case.motion(), case.shape(20.0));
        assert!((overlap(a, b).depth - overlap(polygon(a), b).depth).abs() < 1e-12);
        match (sweep(a, motion, b), sweep(polygon(a), motion, polygon(b))) {
            (Sweep::Hit(right), Sweep::Hit(found)) => {
                assert!((right.time - found.time).abs() * motion.length() < 1e-9);
                assert_near(found.normal, right.normal);
                assert_near(found.point, right.point);
            }
            (Sweep::Miss, Sweep::Miss) | (Sweep::Inside(_), Sweep::Inside(_)) => {}
            answers => panic!("{a:?} {motion:?} {b:?} {answers:?}"),
        }
    });
}

#[test]
fn sweep_agrees_with_parry() {
    let mut hits = 0;
    for_each_case(40_000, |case| {
        let (body, motion, obstacle) = encounter(case, true);
        if overlap(&body, &obstacle).relation != Relation::Apart {
            return;
        }
        let (a, b, pose) = (in_parry(&body), in_parry(&obstacle), Pose::IDENTITY);
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        let theirs =
            query::cast_shapes(&pose, vector(motion), &*a, &pose, Vector::ZERO, &*b, options)
                .unwrap();
        let story = || format!("{body:?} {motion:?} {obstacle:?}: parry says {theirs:?}");
        match (sweep(&body, motion, &obstacle), theirs) {
            (Sweep::Hit(ours), Some(theirs)) => {
                hits += 1;
                let apart = (ours.time - theirs.time_of_impact) * motion.dot(ours.normal);
                assert!(apart.abs() < 1e-3, "{ours:?} {}", story());
                assert!(parry_distance(ours.point, &obstacle) < 1e-4, "{ours:?} {}", story());
                assert!(parry_distance(ours.point, &after(&body, motion, ours.time)) < 1e-4);
            }
            (Sweep::Miss, None) => {}
            // parry now and then misses a very fast hit. Its distance then shows who is right.
            (Sweep::Hit(ours), None) => {
                let then = Pose::from_translation(vector(motion * ours.time));
                assert!(
                    query::distance(&then, &*a, &pose, &*b).unwrap().distance < 1e-4,
                    "{}",
                    story()
                );
            }
            // A graze, or a touch at the very end, may go either way in parry.
            _ => assert!(deepest(&body, motion, &obstacle).abs() < 1e-3, "{}", story()),
        }
    });
    assert!(hits > 1_000, "{hits}");
}

/// The greatest depth of two convex shapes along the way. It has one peak, so thirds close in on it.
fn deepest(body: &Collider, motion: Vec2, obstacle: &Collider) -> f64 {
    let depth = |time: f64| overlap(after(body, motion, time), obstacle).depth;
    let (mut early, mut late) = (0.0, 1.0);
    for _ in 0..80 {
        let third = (late - early) / 3.0;
        if depth(early + third) < depth(late - third) { early += third } else { late -= third }
    }
    depth(early)
}

/// Checks a sweep, in which either shape may spin, by so many steps through the first `span` of the tick.
pub fn check_by_steps(
    body: &Collider,
    motion: Vec2,
    obstacle: &Collider,
    span: f64,
    steps: u32,
) -> usize {
    let at = |time: f64| overlap(after(body, motion, time), after(obstacle, Vec2::ZERO, time));
    let mut times = (0..=steps).map(|step| span * f64::from(step) / f64::from(steps));
    let first_inside = times.find(|&time| at(time).relation == Relation::Overlapping);
    let found = sweep(body, motion, obstacle);
    let story = || format!("{body:?} {motion:?} {obstacle:?}: {found:?}, {first_inside:?}");
    match found {
        Sweep::Inside(start) => assert_eq!((first_inside, start), (Some(0.0), at(0.0))),
        Sweep::Miss => assert_eq!(first_inside, None, "{}", story()),
        Sweep::Hit(hit) => {
            assert!(first_inside.is_none_or(|time| time > hit.time), "{}", story());
            assert!(at(hit.time).depth.abs() < 1.01 * TOUCH, "{:?} {}", at(hit.time), story());
            for shape in [after(body, motion, hit.time), after(obstacle, Vec2::ZERO, hit.time)] {
                let depth = overlap(hit.point, shape).depth;
                assert!(depth.abs() < 1e-4, "{}", story());
            }
        }
    }
    usize::from(matches!(found, Sweep::Miss)) + 2 * usize::from(matches!(found, Sweep::Hit(_)))
}

#[test]
fn sweep_agrees_with_tiny_steps() {
    let mut seen = [0; 3];
    for_each_case(3_000, |case| {
        let (body, motion, obstacle) = encounter(case, false);
        // Steps of at most half a pixel, over the 300 px in which the shapes can meet.
        let span = (300.0 / motion.length()).min(1.0);
        seen[check_by_steps(
            &body,
            motion,
            &obstacle,
            span,
            (motion.length() * span * 2.0) as u32 + 16,
        )] += 1;
    });
    assert!(seen.iter().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn rays_agree_with_parry() {
    let mut hits = 0;
    for_each_case(10_000, |case| {
        let (mut world, polygon) = (World::new(), case.convex(20.0).into_collider());
        world.insert(&polygon, ());
        let [from, to] = [(); 2].map(|()| v(case.between(-60.0, 90.0), case.between(-60.0, 90.0)));
        let ray = Ray::new(vector(from), vector(to - from));
        let theirs = in_parry(&polygon).cast_ray_and_get_normal(&Pose::IDENTITY, &ray, 1.0, true);
        match (world.ray(from, to, |_, _| true), theirs) {
            (Some((_, ours)), Some(theirs)) => {
                hits += 1;
                assert!((ours.time - theirs.time_of_impact).abs() < 1e-4, "{ours:?} {theirs:?}");
                // parry's normal on a line may face either way.
                let agrees = vector(ours.normal).dot(theirs.normal).abs() > 0.999
                    && ours.normal.dot(to - from) < 0.0;
                assert!(ours.time == 0.0 || agrees, "{ours:?} {theirs:?}");
                assert_near(ours.point, from + (to - from) * ours.time);
            }
            (None, None) => {}
            answers => panic!("{polygon:?} {from:?} {to:?} {answers:?}"),
        }
    });
    assert!(hits > 1_000, "{hits}");
}

#[test]
fn a_ray_cannot_slip_between_two_halves_of_a_square_but_can_leave_one() {
    let (mut world, half) =
        (World::new(), Polygon::new([(0.0, 9.9), (9.9, 9.9), (9.9, 0.0)]).unwrap());
    let lower = world.insert(&half, ());
    world.insert(half.turned(180.0), ());
    let (_, hit) = world.ray(v(-9.9, 19.8), v(19.8, -9.9), |_, _| true).unwrap();
    assert!((hit.point - v(0.0, 9.9)).length() < 1e-6, "{hit:?}");
    assert_eq!(world.ray(v(4.95, 4.95), v(0.0, 0.0), |id, _| id == lower), None);
}
