//! What holds for every move among polygons.

use crate::cases::{Case, after, for_each_case, put};
use crate::{assert_near, v};
use taco_game::collide::Response::{Bounce, Cross, OneWay, Slide, Stop};
use taco_game::collide::*;

pub const MIXES: [&[Response]; 4] =
    [&[Slide], &[Bounce], &[Slide, Cross], &[Stop, Slide, Bounce, Cross]];

#[derive(Clone, Copy, PartialEq)]
pub enum Solids {
    Still,
    Moving,
    Spinning,
}

#[derive(Debug)]
pub struct Move<'a> {
    pub body: &'a Collider,
    pub velocity: Vec2,
    pub world: &'a [Obstacle<Collider>],
    pub travel: Travel<'a>,
}

impl Move<'_> {
    fn body_at(&self, frame: Shape, time: f64) -> Collider {
        after(&put(self.body, frame), Vec2::ZERO, time.min(self.travel.halted.unwrap_or(1.0)))
    }

    fn obstacle_at(&self, index: usize, time: f64) -> Collider {
        let obstacle = &self.world[index];
        let halted = self.travel.halted.filter(|_| obstacle.response != Cross);
        after(&obstacle.shape, obstacle.motion, time.min(halted.unwrap_or(1.0)))
    }

    fn solids(&self) -> impl Iterator<Item = usize> {
        (0..self.world.len()).filter(|&index| self.world[index].response != Cross)
    }

    pub fn started_inside(&self) -> bool {
        let is_solid = |contact: &Contact| self.world[contact.obstacle].response != Cross;
        self.travel.contacts.iter().any(|it| it.relation == Relation::Overlapping && is_solid(it))
    }

    /// Whether the body is inside solids with no way out near enough to take.
    pub fn is_wedged(&self) -> bool {
        let still = |it: &Collider| match it {
            Collider::Polygon(polygon) => polygon.clone().spinning(0.0).into_collider(),
            plain => plain.clone(),
        };
        self.started_inside() && {
            let solids =
                self.solids().map(|index| Obstacle::any(still(&self.world[index].shape), Slide));
            let end = Mover::new()
                .travel_any(still(self.body), Vec2::ZERO, &solids.collect::<Vec<_>>())
                .shape;
            (end.centre() - self.body.shape().centre()).length() < TOUCH
        }
    }

    pub fn assert_ends_clear(&self) {
        let end = self.body_at(self.travel.shape, 1.0);
        for index in self.solids() {
            let depth = overlap(&end, self.obstacle_at(index, 1.0)).depth;
            assert!(depth < 1.01 * TOUCH, "{depth} into {index}: {:?}", self.travel);
        }
    }

    fn assert_contacts_touch(&self) {
        assert!(self.travel.contacts.is_sorted_by_key(|contact| contact.time));
        for contact in self.travel.contacts {
            assert!((contact.normal.length() - 1.0).abs() < 1e-12);
            let [body, other] = [
                self.body_at(contact.body, contact.time),
                self.obstacle_at(contact.obstacle, contact.time),
            ];
            let depth = overlap(body, other).depth;
            let from_inside = contact.time == 0.0 && contact.relation == Relation::Overlapping;
            // A line is given a little thickness.
            assert!(
                (-7.0 * TOUCH..2.0 * TOUCH).contains(&depth) || from_inside,
                "{depth} {contact:?}"
            );
        }
    }
}

/// Checks a few ticks in a row, so that most start from where a contact left the body.
pub fn for_each_move(
    count: u64,
    mixes: &[&[Response]],
    solids: Solids,
    mut check: impl FnMut(&mut Case, &Move),
) {
    let mut mover = Mover::new();
    for_each_case(count, |case| {
        let (mix, moving) = (case.pick(mixes), case.pick(&[solids != Solids::Still, false]));
        let (mut world, mut body) = (case.polygon_world(mix, moving), case.collider(100.0));
        for shape in world.iter_mut().map(|it| &mut it.shape).chain([&mut body]) {
            if let Collider::Polygon(polygon) = shape
                && solids == Solids::Spinning
                && case.pick(&[true, false, false])
            {
                *polygon = polygon.clone().spinning(case.spin());
            }
        }
        let mut velocity = case.motion();
        for _ in 0..4 {
            let made = Move {
                body: &body,
                velocity,
                world: &world,
                travel: mover.travel_any(&body, velocity, &world),
            };
            check(case, &made);
            let shapes: Vec<_> =
                (0..world.len()).map(|index| made.obstacle_at(index, 1.0)).collect();
            let another = case.motion();
            (body, velocity) = (
                made.body_at(made.travel.shape, 1.0),
                case.pick(&[velocity, made.travel.velocity, another]),
            );
            world.iter_mut().zip(shapes).for_each(|(obstacle, shape)| obstacle.shape = shape);
        }
    });
}

fn check_clear_and_touching(count: u64, solids: Solids) {
    let (mut squeezed, mut freed, mut wedged) = (0, 0, 0);
    for_each_move(count, &MIXES, solids, |_, made| {
        if made.is_wedged() {
            return wedged += 1;
        }
        squeezed += usize::from(made.travel.halted.is_some());
        freed += usize::from(made.started_inside());
        made.assert_ends_clear();
        made.assert_contacts_touch();
    });
    assert!(squeezed > 20 && freed > 2 * wedged, "{squeezed} {freed} {wedged}");
}

#[test]
fn a_move_ends_clear_and_its_contacts_leave_no_gap() {
    check_clear_and_touching(4_000, Solids::Moving);
}

#[test]
fn that_holds_when_shapes_spin() {
    check_clear_and_touching(1_000, Solids::Spinning);
}

#[test]
fn shuffling_the_obstacles_changes_nothing() {
    let mut mover = Mover::new();
    for (count, solids) in [(3_000, Solids::Moving), (500, Solids::Spinning)] {
        for_each_move(count, &MIXES, solids, |case, &Move { body, velocity, world, travel }| {
            let mut order: Vec<_> = (0..world.len()).collect();
            for last in 1..order.len() {
                order.swap(last, case.between(0.0, last as f64 + 1.0) as usize);
            }
            let shuffled: Vec<_> = order.iter().map(|&index| world[index].clone()).collect();
            let again = mover.travel_any(body, velocity, &shuffled);
            let outcome = |it: &Travel| (it.shape, it.velocity, it.halted, it.contacts.len());
            assert_eq!(outcome(&again), outcome(&travel));
            for mut contact in again.contacts.iter().copied() {
                contact.obstacle = order[contact.obstacle];
                assert!(travel.contacts.contains(&contact), "{contact:?} {travel:?}");
            }
        });
    }
}

#[test]
fn the_path_passes_through_no_solid_and_skips_no_trigger() {
    let mut crossed = 0;
    for_each_move(600, &MIXES, Solids::Still, |_, made| {
        if made.started_inside() {
            return;
        }
        let turns = made.travel.contacts.iter().map(|contact| contact.body);
        let path: Vec<_> =
            [made.body.shape()].into_iter().chain(turns).chain([made.travel.shape]).collect();
        for leg in path.windows(2).take(6) {
            let motion = leg[1].centre() - leg[0].centre();
            let steps = motion.length().min(200.0).ceil().max(1.0);
            for step in 0..=steps as u32 {
                let body = put(made.body, leg[0].moved(motion * (f64::from(step) / steps)));
                let is_near = |it: &Collider| overlap(body.bounds(), it.bounds()).depth > 0.0;
                for (index, obstacle) in
                    made.world.iter().enumerate().filter(|(_, it)| is_near(&it.shape))
                {
                    if overlap(&body, &obstacle.shape).depth > 2.0 * TOUCH {
                        assert_eq!(obstacle.response, Cross, "into {index}: {:?}", made.travel);
                        let met = made.travel.contacts.iter().filter(|it| it.obstacle == index);
                        assert_eq!(
                            met.map(|it| it.relation).collect::<Vec<_>>(),
                            [Relation::Overlapping]
                        );
                        crossed += 1;
                    }
                }
            }
        }
    });
    assert!(crossed > 500, "{crossed}");
}

#[test]
fn a_slide_never_runs_out_of_turns_and_a_bounce_adds_no_speed() {
    for_each_move(3_000, &[&[Slide], &[Bounce]], Solids::Still, |_, made| {
        assert!(made.travel.velocity.length() <= made.velocity.length() * (1.0 + 1e-9));
        assert!(
            made.world[0].response == Bounce || made.travel.halted.is_none(),
            "{:?}",
            made.travel
        );
    });
}

#[test]
fn boxes_and_circles_move_to_the_same_bits_beside_a_distant_polygon() {
    let (mut plain, mut any) = (Mover::new(), Mover::new());
    for_each_case(10_000, |case| {
        let world = case.world(&[Stop, Slide, Slide, Bounce, Cross, OneWay], true);
        let mut more: Vec<_> =
            world.iter().map(|it| Obstacle::any(it.shape, it.response).moving(it.motion)).collect();
        more.push(Obstacle::any(case.convex(9.0).moved(v(1e6, 0.0)), Slide));
        let (body, velocity) = (case.shape(100.0), case.motion());
        assert_eq!(any.travel_any(body, velocity, &more), plain.travel(body, velocity, &world));
    });
}

/// A slope through the origin that is cut into tiles, with boxes under them.
fn tiled_slope(tile: Vec2, response: Response) -> Vec<Obstacle<Collider>> {
    let slope = Polygon::new([v(0.0, tile.y), tile, v(tile.x, 0.0)]).unwrap();
    let column = |index: i32| {
        let corner = v(tile.x * f64::from(index), -tile.y * f64::from(index + 1));
        let under = Rect::new(corner.x, corner.y + tile.y, tile.x, tile.y);
        [Obstacle::any(slope.clone().at(corner), response), Obstacle::any(under, response)]
    };
    (-30..30).flat_map(column).collect()
}

#[test]
fn a_row_of_tiles_acts_as_one_slope_even_at_its_seams() {
    let mut mover = Mover::new();
    for_each_case(4_000, |case| {
        let (tile, response) =
            (v(case.length(8.0, 32.0), case.length(8.0, 32.0)), case.pick(&[Slide, Bounce]));
        let along = v(tile.x, -tile.y);
        let whole = Polygon::new([along * -30.0, along * 30.0, tile * 30.0]).unwrap();
        let end = v(case.length(-48.0, 48.0), case.length(-48.0, 48.0));
        let kind = case.pick(&[0, 0, 1, 1, 2, 2, 3]);
        let body = match kind {
            0 => case.shape(0.0).into_collider(),
            1 => case.convex(0.0).into_collider(),
            2 => Polygon::segment(Vec2::ZERO, end).into_collider(),
            _ => Rect::new(0.0, 0.0, end.x.max(0.0), 0.0).into_collider(),
        };
        let body = body.moved(v(-150.0, -150.0));
        let Sweep::Hit(hit) = sweep(&body, tile * 99.0, &whole) else {
            panic!("it falls on the slope")
        };
        // The point that touches is put exactly on a seam, or for a line perhaps a hair from it.
        let hair = along / along.length() * case.between(-9.0, 9.0) * case.pick(&[0.0, TOUCH]);
        let hair = if kind < 2 { Vec2::ZERO } else { hair };
        let body = after(&body, tile * 99.0, hit.time).moved(hair - hit.point);
        let velocity = v(case.length(-9.0, 9.0), case.length(-9.0, 9.0));
        let Travel { shape, velocity: leaving, .. } =
            mover.travel_any(&body, velocity, &[Obstacle::any(whole, response)]);
        let found = mover.travel_any(&body, velocity, &tiled_slope(tile, response));
        assert!(
            (found.shape.centre() - shape.centre()).length() < 1e-5,
            "{body:?} {shape:?} {leaving:?} {found:?}"
        );
        assert!((found.velocity - leaving).length() < 1e-5);
    });
}

#[test]
fn a_tip_slides_over_the_seam_between_two_boxes_and_rests_exactly() {
    let diamond = Polygon::new([(0.0, -20.0), (10.0, -10.0), (0.0, 0.0), (-10.0, -10.0)]).unwrap();
    let floor = [-50.0, 0.0].map(|x| Obstacle::any(Rect::new(x, 0.0, 50.0, 10.0), Slide));
    let mut mover = Mover::new();
    assert_eq!(mover.travel_any(&diamond, v(3.0, 10.0), &floor).shape.centre(), v(3.0, -10.0));
    let dropped = mover.travel_any(diamond.moved(v(20.0, -0.3)), v(0.0, 0.7), &floor);
    assert_eq!(dropped.shape.bounds().bottom(), 0.0);
}

#[test]
fn a_one_way_slope_holds_from_above_only() {
    let slope = [Obstacle::any(Polygon::segment(v(0.0, 50.0), v(100.0, 0.0)), OneWay)];
    let (mut mover, taco) = (Mover::new(), Rect::new(40.0, 60.0, 10.0, 10.0));
    let risen = mover.travel_any(taco, v(0.0, -100.0), &slope).shape;
    assert_eq!(risen.bounds().y, -40.0);
    assert_near(mover.travel_any(risen, v(0.0, 100.0), &slope).contacts[0].point, v(50.0, 25.0));
}

#[test]
fn a_concave_body_holds_a_ball_and_is_held_by_a_post() {
    let corners = [(0, 0), (10, 0), (10, 20), (20, 20), (20, 0), (30, 0), (30, 30), (0, 30)];
    let cup = Polygon::new(corners.map(|(x, y)| v(x.into(), y.into()))).unwrap();
    let mut mover = Mover::new();
    let ball = mover.travel_any(
        Circle::new(15.0, -50.0, 5.0),
        v(0.0, 500.0),
        &[Obstacle::any(&cup, Slide)],
    );
    assert_eq!((ball.shape.centre(), ball.contacts.len()), (v(15.0, 15.0), 1));
    let post = [Obstacle::any(Rect::new(10.0, 100.0, 10.0, 50.0), Slide)];
    assert_eq!(mover.travel_any(cup.turned(180.0), v(0.0, 500.0), &post).shape.bounds().y, 90.0);
}

#[test]
fn a_body_wedged_between_polygons_slides_along_and_gets_no_deeper() {
    let tile = |x: f64, y: f64| Obstacle::any(Polygon::from(Rect::new(x, y, 100.0, 100.0)), Slide);
    let corridor: Vec<_> =
        [-100.0, 0.0, 100.0].into_iter().flat_map(|x| [tile(x, -100.0), tile(x, 20.0)]).collect();
    let end =
        Mover::new().travel_any(Rect::new(40.0, -1.0, 20.0, 22.0), v(100.0, 5.0), &corridor).shape;
    assert_near(end.bounds().corner(), v(140.0, -1.0));
}

#[test]
fn a_warm_mover_allocates_nothing() {
    let mut mover = Mover::new();
    for_each_move(100, &MIXES, Solids::Spinning, |_, &Move { body, velocity, world, .. }| {
        let mut travel = || _ = mover.travel_any(body, velocity, world);
        // Twice, because two of its buffers take turns.
        travel();
        travel();
        assert_eq!(allocation_counter::measure(travel).count_total, 0);
    });
}
