//! What corners make a polygon, and what a concave one covers.

use crate::cases::for_each_case;
use crate::{assert_near, v};
use taco_game::collide::PolygonError::{BadNumber, CrossesItself, NoArea, TooManyCorners};
use taco_game::collide::*;

fn polygon(corners: &[(i32, i32)]) -> Result<Polygon, PolygonError> {
    Polygon::new(corners.iter().map(|&(x, y)| v(x.into(), y.into())))
}

fn ring(count: usize) -> impl Iterator<Item = Vec2> {
    let angles = (0..count).map(move |index| index as f64 / count as f64 * std::f64::consts::TAU);
    angles.map(|angle| v(angle.cos(), angle.sin()) * 100.0)
}

#[test]
fn a_bad_outline_is_refused_with_its_cause() {
    for (corners, error) in [
        (&[][..], NoArea),
        (&[(0, 0), (9, 9)], NoArea),
        (&[(5, 5), (5, 5), (5, 5)], NoArea),
        (&[(0, 0), (3, 3), (9, 9), (6, 6)], NoArea),
        (&[(0, 0), (9, 9), (9, 0), (0, 9)], CrossesItself(0, 2)),
        (&[(0, 0), (8, 0), (8, 8), (4, 0), (0, 8)], CrossesItself(0, 2)),
        (&[(0, 0), (9, 0), (5, 0), (5, 5)], CrossesItself(0, 1)),
    ] {
        assert_eq!(polygon(corners), Err(error), "{corners:?}");
    }
    assert_eq!(Polygon::new(ring(MAX_CORNERS + 1)), Err(TooManyCorners(MAX_CORNERS + 1)));
    for odd in [f64::NAN, f64::INFINITY, -1e101] {
        assert_eq!(Polygon::new([(0.0, 0.0), (9.0, 0.0), (odd, 9.0)]), Err(BadNumber));
        assert_eq!(Polygon::rounded(ring(3), odd), Err(BadNumber));
    }
    assert!(CrossesItself(0, 2).to_string().contains("from corner 1 meets the side from corner 3"));
    assert!(TooManyCorners(200).to_string().contains("200 corners, and the most is 128"));
}

#[test]
fn repeated_and_straight_corners_are_left_out() {
    let square = polygon(&[(0, 0), (0, 4), (0, 8), (8, 8), (8, 8), (8, 0), (0, 0)]).unwrap();
    assert_eq!((square.corners().len(), square.frame()), (4, Rect::new(0.0, 0.0, 8.0, 8.0)));
    let wheel = Polygon::new(ring(MAX_CORNERS)).unwrap();
    assert_eq!(wheel.corners().len(), MAX_CORNERS);
    assert_eq!(overlap(v(0.0, 0.0), wheel).relation, Relation::Overlapping);
}

/// The distance from the outline, which is negative where a ray to the right crosses it an odd number of times.
fn signed_distance(point: Vec2, corners: &[Vec2]) -> f64 {
    let (mut distance, mut sign) = (f64::MAX, 1.0);
    for (index, &a) in corners.iter().enumerate() {
        let b = corners[(index + 1) % corners.len()];
        let side = b - a;
        let along = (side.dot(point - a) / side.dot(side).max(1e-30)).clamp(0.0, 1.0);
        distance = distance.min((a + side * along - point).length());
        if (a.y > point.y) != (b.y > point.y) && point.x < a.x + side.x * (point.y - a.y) / side.y {
            sign = -sign;
        }
    }
    distance * sign
}

#[test]
fn the_parts_cover_the_outline_and_nothing_more() {
    let (mut made, mut refused, mut inside) = (0, 0, 0);
    for_each_case(6_000, |case| {
        // Corners on a small grid line up, repeat and touch in every way.
        let count = case.pick(&[4, 5, 6, 7, 20]);
        let mut spot =
            || v(case.between(-3.0, 3.0).round(), case.between(-3.0, 3.0).round()) * 10.0;
        let corners: Vec<_> = if count < 20 {
            (0..count).map(|_| spot()).collect()
        } else {
            case.star(count, 5.0, 40.0)
        };
        let Ok(polygon) = Polygon::new(corners.clone()) else {
            assert!(count < 20, "{corners:?}");
            return refused += 1;
        };
        made += 1;
        for _ in 0..30 {
            let point = v(case.between(-7.0, 7.0).round(), case.between(-7.0, 7.0).round()) * 5.0;
            let (found, right) = (overlap(point, &polygon), signed_distance(point, &corners));
            if right < -1e-6 {
                inside += 1;
                assert_eq!(found.relation, Relation::Overlapping, "{point:?} {corners:?}");
                let out = signed_distance(point + found.normal * found.depth, &corners);
                assert!(out.abs() < 1e-4, "{point:?} {found:?} {corners:?}");
            } else {
                assert!((found.depth + right).abs() < 1e-9, "{point:?} {found:?} {corners:?}");
            }
        }
    });
    assert!(made > 1_500 && refused > 1_500 && inside > 10_000, "{made} {refused} {inside}");
}

#[test]
fn a_line_between_two_corners_overlaps_if_it_goes_inside_even_along_a_cut() {
    for_each_case(200, |case| {
        let polygon = case.concave(50.0);
        let corners: Vec<_> = polygon.corners().collect();
        for (index, &from) in corners.iter().enumerate() {
            for &to in &corners[..index] {
                let line = Polygon::segment(from, to);
                let goes_inside = (1..32).any(|step| {
                    signed_distance(from + (to - from) * (f64::from(step) / 32.0), &corners) < -1e-6
                });
                let found = overlap(&line, &polygon);
                assert_eq!(overlap(&polygon, &line).relation, found.relation);
                assert!(!goes_inside || found.relation == Relation::Overlapping, "{line:?}");
                let freed = line.moved(found.normal * found.depth);
                assert_ne!(overlap(freed, &polygon).relation, Relation::Overlapping);
            }
        }
        for side in corners.windows(2) {
            let middle = (side[0] + side[1]) / 2.0;
            let line = Polygon::segment(side[0], middle);
            assert_eq!(overlap(line, &polygon).relation, Relation::Touching);
        }
    });
}

#[test]
fn turns_agree_with_the_standard_sine_and_quarters_are_exact() {
    let hand = Polygon::segment(Vec2::ZERO, v(1.0, 0.0)).pivoted(Vec2::ZERO);
    let tip = |degrees| hand.clone().turned(degrees).corners().nth(1).unwrap();
    for_each_case(5_000, |case| {
        let degrees = case.between(-360.0, 360.0);
        let (sin, cos) = degrees.to_radians().sin_cos();
        assert!((tip(degrees) - v(cos, sin)).length() < 2e-15, "{degrees}");
    });
    assert_eq!(
        [90.0, -180.0, 270.0, 3.6e11].map(tip),
        [v(0.0, 1.0), v(-1.0, 0.0), v(0.0, -1.0), v(1.0, 0.0)]
    );
}

#[test]
fn a_frame_says_where_a_polygon_is_and_what_it_turns_about() {
    let picture = Rect::new(0.0, 0.0, 20.0, 20.0);
    let half =
        polygon(&[(0, 10), (20, 10), (20, 20), (0, 20)]).unwrap().framed(picture).at(v(100.0, 0.0));
    assert_eq!((half.bounds(), half.pivot()), (Rect::new(100.0, 10.0, 20.0, 10.0), v(110.0, 10.0)));
    let turned = half.turned(180.0);
    assert_eq!(turned.bounds(), Rect::new(100.0, 0.0, 20.0, 10.0));
    assert_eq!(turned.frame(), picture.moved(v(100.0, 0.0)));
    assert_near(turned.spinning(180.0).velocity_at(v(111.0, 10.0)), v(0.0, std::f64::consts::PI));
}

#[test]
fn a_polygon_with_odd_numbers_is_nowhere() {
    let (square, everywhere) =
        (Rect::new(0.0, 0.0, 9.0, 9.0), Rect::new(-99.0, -99.0, 999.0, 999.0));
    for odd in [f64::NAN, f64::INFINITY, -1e101] {
        let sound = Polygon::from(square);
        assert_eq!(sound.clone().turned(odd).spinning(odd), sound);
        for broken in [
            Polygon::capsule(Vec2::ZERO, v(9.0, 9.0), odd),
            Polygon::segment(Vec2::ZERO, v(odd, 9.0)),
            Polygon::capsule_in(Rect { w: odd, ..square }),
            Polygon::from(Rect { h: odd, ..square }),
            Polygon::from(Rect { w: -1.0, ..square }),
            sound.clone().at(v(odd, 0.0)),
            sound.clone().pivoted(v(odd, 0.0)).turned(9.0),
        ] {
            assert_eq!(overlap(&broken, everywhere).relation, Relation::Apart, "{broken:?}");
            assert_eq!(sweep(square, v(1.0, 0.0), &broken), Sweep::Miss);
            let mut world = World::with_paths();
            for id in [world.insert(&broken, ()), world.insert(everywhere, ())] {
                world.plan_turn(id, 5.0);
                assert!(
                    world.move_by(id, v(5.0, 5.0), |_, _| Some(Response::Slide)).hits.is_empty()
                );
            }
            world.follow_plans(|_, _, _| {});
            assert!(world.meetings(|_, _| true).is_empty());
        }
    }
}
