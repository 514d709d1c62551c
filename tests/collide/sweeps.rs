//! `overlap` and `sweep` against two independent answers: parry2d, and tiny steps.

use crate::cases::{Case, for_each_case};
use crate::v;
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::{self, ShapeCastOptions};
use parry2d_f64::shape::SharedShape;
use taco_game::collide::*;

fn in_parry(shape: Shape) -> (Pose, SharedShape) {
    let pose = Pose::translation(shape.centre().x, shape.centre().y);
    match shape {
        Shape::Rect(rect) => (pose, SharedShape::cuboid(rect.w / 2.0, rect.h / 2.0)),
        Shape::Circle(circle) => (pose, SharedShape::ball(circle.radius)),
    }
}

/// Two shapes, a third of the time exactly touching, and a motion that is often aimed.
fn encounter(case: &mut Case) -> (Shape, Vec2, Shape) {
    let (mut body, obstacle, mut motion) = (case.shape(60.0), case.shape(20.0), case.motion());
    let start = overlap(body, obstacle);
    match case.pick(&[0, 1, 2]) {
        0 => body = body.moved(start.normal * start.depth),
        1 if motion.dot(start.normal) > 0.0 => motion = -motion,
        _ => {}
    }
    (body, motion, obstacle)
}

/// The shortest distance from a point to a shape, which is negative inside it.
fn parry_distance(point: Vec2, shape: Shape) -> f64 {
    let (pose, shape) = in_parry(shape);
    shape.distance_to_point(&pose, Vector::new(point.x, point.y), false)
}

#[test]
fn overlap_agrees_with_parry() {
    let mut seen = [0; 3];
    for_each_case(30_000, |case| {
        let (a, _, b) = encounter(case);
        let found = overlap(a, b);
        seen[found.relation as usize] += 1;
        let ((a_pose, a_shape), (b_pose, b_shape)) = (in_parry(a), in_parry(b));
        let contact = query::contact(&a_pose, &*a_shape, &b_pose, &*b_shape, 1e3).unwrap();
        let distance = contact.expect("they are within the prediction").dist;
        assert!((found.depth + distance).abs() < 1e-5, "{a:?} {b:?}: {found:?}, not {distance}");
        assert!((found.depth - overlap(b, a).depth).abs() < 1e-12);
        assert!((found.normal.length() - 1.0).abs() < 1e-12);
        assert_eq!(overlap(a.moved(found.normal * found.depth), b).relation, Relation::Touching);
    });
    assert!(seen.iter().all(|&count| count > 1_000), "{seen:?}");
}

#[test]
fn sweep_agrees_with_parry() {
    let mut hits = 0;
    for_each_case(60_000, |case| {
        let (body, motion, obstacle) = encounter(case);
        if overlap(body, obstacle).relation != Relation::Apart {
            return;
        }
        let ((a_pose, a), (b_pose, b)) = (in_parry(body), in_parry(obstacle));
        let (velocity, options) =
            (Vector::new(motion.x, motion.y), ShapeCastOptions::with_max_time_of_impact(1.0));
        let theirs =
            query::cast_shapes(&a_pose, velocity, &*a, &b_pose, Vector::ZERO, &*b, options)
                .unwrap();
        let story = || format!("{body:?} {motion:?} {obstacle:?}: parry says {theirs:?}");
        match (sweep(body, motion, obstacle), theirs) {
            (Sweep::Hit(ours), Some(theirs)) => {
                hits += 1;
                // parry iterates until it is near the surface, so compare along the normal.
                let apart = (ours.time - theirs.time_of_impact) * motion.dot(ours.normal);
                assert!(apart.abs() < 1e-3, "{ours:?} {}", story());
                if matches!(body, Shape::Circle(_)) || matches!(obstacle, Shape::Circle(_)) {
                    let normal = v(theirs.normal2.x, theirs.normal2.y);
                    assert!(ours.normal.dot(normal) > 0.999, "{ours:?} {}", story());
                }
                assert!(parry_distance(ours.point, obstacle).abs() < 1e-6);
                assert!(parry_distance(ours.point, body.moved(motion * ours.time)).abs() < 1e-6);
            }
            (Sweep::Miss, None) => {}
            // A graze, or a touch at the very end, may go either way in parry.
            _ => assert!(deepest(body, motion, obstacle).abs() < 1e-3, "{}", story()),
        }
    });
    assert!(hits > 1_500, "{hits}");
}

/// The greatest depth along the way. Depth has one peak, so thirds close in on it.
pub fn deepest(body: Shape, motion: Vec2, obstacle: Shape) -> f64 {
    let depth = |time: f64| overlap(body.moved(motion * time), obstacle).depth;
    let (mut early, mut late) = (0.0, 1.0);
    for _ in 0..80 {
        let third = (late - early) / 3.0;
        if depth(early + third) < depth(late - third) { early += third } else { late -= third }
    }
    depth(early)
}

#[test]
fn sweep_agrees_with_tiny_steps() {
    let mut seen = [0; 3];
    for_each_case(20_000, |case| {
        let (body, motion, obstacle) = encounter(case);
        let at = |time: f64| overlap(body.moved(motion * time), obstacle);
        // Steps of at most a quarter pixel, over the 300 px in which the shapes can meet.
        let span = (300.0 / motion.length()).min(1.0);
        let steps = (motion.length() * span * 4.0) as u32 + 16;
        let first_inside = (0..=steps)
            .map(|step| span * f64::from(step) / f64::from(steps))
            .find(|&time| at(time).relation == Relation::Overlapping);
        let found = sweep(body, motion, obstacle);
        let story = || format!("{body:?} {motion:?} {obstacle:?}: {found:?}, {first_inside:?}");
        match found {
            Sweep::Inside(start) => {
                seen[0] += 1;
                assert_eq!((first_inside, start), (Some(0.0), at(0.0)));
            }
            Sweep::Miss => {
                seen[1] += 1;
                assert_eq!(first_inside, None, "{}", story());
                assert!(deepest(body, motion, obstacle) < 2.0 * TOUCH, "{}", story());
            }
            Sweep::Hit(hit) => {
                seen[2] += 1;
                assert!(first_inside.is_none_or(|time| time > hit.time), "{}", story());
                assert_eq!(at(hit.time).relation, Relation::Touching, "{}", story());
                assert!(hit.normal.dot(motion) < 0.0, "{}", story());
                let onward = motion * (300.0 / motion.length());
                assert!(deepest(body, onward, obstacle) > TOUCH / 2.0, "a graze: {}", story());
            }
        }
    });
    assert!(seen.iter().all(|&count| count > 1_000), "{seen:?}");
}
