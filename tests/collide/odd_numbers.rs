//! NaN, infinities, and sizes of zero or less.

use crate::cases::for_each_case;
use crate::{boxes, v};
use taco_game::collide::Response::{Bounce, Cross, Slide, Stop};
use taco_game::collide::*;

const SOUND: Rect = Rect::new(-50.0, -50.0, 100.0, 100.0);

#[test]
fn a_broken_shape_is_nowhere() {
    let mut broken: Vec<Shape> = Vec::new();
    for odd in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX] {
        broken.extend([Rect { x: odd, ..SOUND }, Rect { y: odd, ..SOUND }].map(Shape::from));
        broken.extend([Circle::new(odd, 0.0, 5.0), Circle::new(0.0, odd, 5.0)].map(Shape::from));
    }
    for size in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -1.0] {
        broken.extend([Rect { w: size, ..SOUND }, Rect { h: size, ..SOUND }].map(Shape::from));
        broken.push(Circle::new(0.0, 0.0, size).into());
    }
    let mut mover = Mover::new();
    for shape in broken {
        for (a, b) in [(shape, SOUND.into()), (SOUND.into(), shape), (shape, shape)] {
            let found = overlap(a, b);
            assert_eq!((found.relation, found.depth), (Relation::Apart, f64::NEG_INFINITY));
            assert_eq!(found.normal.length(), 1.0);
            assert_eq!(sweep(a, v(3.0, 4.0), b), Sweep::Miss);
            let world = [Obstacle::new(b, Stop), Obstacle::new(b, Cross)];
            let travel = mover.travel(a, v(3.0, 4.0), &world);
            assert_eq!((travel.velocity, travel.contacts), (v(3.0, 4.0), &[][..]));
        }
    }
}

#[test]
fn a_broken_motion_is_no_motion() {
    let body = Circle::new(-60.0, 0.0, 5.0);
    for motion in [v(f64::NAN, 1.0), v(f64::INFINITY, 0.0), v(1.0, f64::NEG_INFINITY)] {
        assert_eq!(sweep(body, motion, SOUND), Sweep::Miss);
        let (mut mover, world) = (Mover::new(), [Obstacle::new(SOUND, Slide).moving(motion)]);
        let travel = mover.travel(body, motion, &world);
        assert_eq!((travel.shape, travel.velocity), (body.into(), Vec2::ZERO));
        assert_eq!(mover.travel(body, v(20.0, 0.0), &world).shape.centre(), v(-55.0, 0.0));
    }
}

#[test]
fn a_shape_with_no_size_is_a_point() {
    for (x, relation) in
        [(0.0, Relation::Overlapping), (50.0, Relation::Touching), (51.0, Relation::Apart)]
    {
        assert_eq!(overlap(Circle::new(x, 0.0, 0.0), SOUND).relation, relation);
        assert_eq!(overlap(SOUND, Rect::new(x, 0.0, 0.0, 0.0)).relation, relation);
    }
}

#[test]
fn a_point_is_stopped_by_a_seam_and_by_a_line() {
    let seam = boxes(Stop, &[[-32, 10, 32, 32], [0, 10, 32, 32]]);
    for world in [seam, boxes(Stop, &[[-32, 10, 64, 0]])] {
        for point in [Shape::from(Circle::new(0.0, 0.0, 0.0)), Rect::default().into()] {
            let end = Mover::new().travel(point, v(0.0, 100.0), &world).shape;
            assert!((end.centre() - v(0.0, 10.0)).length() < 1e-6, "{end:?}");
            assert_eq!(end.bounds().w, 0.0);
        }
    }
}

#[test]
fn any_numbers_give_an_answer_without_nan() {
    let numbers =
        [0.0, -0.0, 1.0, -1.0, 7.5, 30.0, 1e-7, 1e-300, 1e17, -1e17, 1e99, f64::MAX, f64::NAN];
    let mut mover = Mover::new();
    for_each_case(20_000, |case| {
        let mut obstacle = || {
            let [x, y, w, h, dx, dy] = [(); 6].map(|()| case.pick(&numbers));
            let shape =
                case.pick(&[Shape::from(Rect::new(x, y, w, h)), Circle::new(x, y, w).into()]);
            Obstacle::new(shape, case.pick(&[Stop, Slide, Bounce, Cross])).moving(v(dx, dy))
        };
        let (body, world) = (obstacle(), [(); 6].map(|()| obstacle()));
        let travel = mover.travel(body.shape, body.motion, &world);
        let answers = (
            overlap(body.shape, world[0].shape),
            sweep(body.shape, body.motion, world[0].shape),
            travel.contacts,
            travel.velocity,
        );
        // NaN is the one value that differs from itself.
        assert_eq!(answers, answers.clone(), "{body:?} {world:?}");
        assert_eq!(
            travel.shape == travel.shape.moved(Vec2::ZERO),
            body.shape == body.shape.moved(Vec2::ZERO)
        );
    });
}
