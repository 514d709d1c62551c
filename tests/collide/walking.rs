//! Walkers on slopes.

use crate::cases::{Case, for_each_case};
use crate::{assert_near, v};
use taco_game::collide::Response::{Cross, OneWay, Slide};
use taco_game::collide::*;

fn rule(_: &Response, other: &Response) -> Option<Response> {
    Some(*other)
}

/// A walker under gravity, as a game would move it.
pub struct Stroll {
    pub world: World<Response>,
    pub id: BodyId,
    fall: f64,
    down: f64,
}

impl Stroll {
    /// Drops a body from where it is onto the ground.
    pub fn new(mut world: World<Response>, body: impl IntoCollider, down: f64) -> Self {
        let (id, walker) = (world.insert(body, Slide), Walker::default());
        world.set_walker(id, Some(if down < 0.0 { walker.upside_down() } else { walker }));
        world.move_by(id, v(0.0, down * 1e4), rule);
        Self { world, id, fall: 0.0, down }
    }

    pub fn tick(&mut self, run: f64) -> Moved {
        let moved = self.world.move_by(self.id, v(run, self.fall + 0.5 * self.down), rule);
        self.fall = moved.velocity.y;
        moved
    }

    pub fn place(&self) -> Vec2 {
        self.world.shape(self.id).unwrap().centre()
    }

    pub fn stands(&self) -> bool {
        if self.down > 0.0 {
            self.world.ground(self.id, rule)
        } else {
            self.world.ceiling(self.id, rule)
        }
        .is_some()
    }
}

/// Ground through these points: as tiles, as lines, or as one concave polygon.
fn land(points: &[Vec2], style: usize, down: f64) -> World<Response> {
    let mut world = World::new();
    let flip = |point: Vec2| v(point.x, point.y * down);
    if style == 0 {
        let base = [points[points.len() - 1], points[0]].map(|end| v(end.x, 2e3));
        world.insert(Polygon::new(points.iter().copied().chain(base).map(flip)).unwrap(), Slide);
        return world;
    }
    for side in points.windows(2) {
        let (a, b) = (side[0], side[1]);
        if style > 1 {
            world.insert(
                Polygon::segment(flip(a), flip(b)),
                if style == 3 && down > 0.0 { OneWay } else { Slide },
            );
            continue;
        }
        let low = a.y.max(b.y);
        if let Ok(slope) = Polygon::new([a, b, v(if a.y < b.y { a.x } else { b.x }, low)].map(flip))
        {
            world.insert(slope, Slide);
        }
        world.insert(
            Rect::new(a.x, if down > 0.0 { low } else { -low - 64.0 }, b.x - a.x, 64.0),
            Slide,
        );
    }
    world
}

/// A walker in the middle of hills of up to 45°, which reach at least 400 px each way.
pub fn on_hills(case: &mut Case) -> Stroll {
    let (tile, down) = (case.length(16.0, 32.0), case.pick(&[1.0, 1.0, -1.0]));
    let mut height = 0.0;
    let point = |index: i32| {
        height += tile * case.pick(&[-1.0, -0.5, 0.0, 0.0, 0.5, 1.0]);
        v(f64::from(index) * tile, height)
    };
    let points: Vec<_> = (-30..=30).map(point).collect();
    let frame = Rect::new(
        case.length(-9.0, 9.0),
        -1e3 * down,
        case.length(4.0, 40.0),
        case.length(4.0, 40.0),
    );
    let body = match case.pick(&[0, 0, 1, 2, 3]) {
        0 => frame.into_collider(),
        1 => Circle { centre: frame.corner(), radius: frame.w / 2.0 }.into_collider(),
        2 => Polygon::capsule_in(frame).into_collider(),
        _ => Polygon::new([(0.0, -16.0), (8.0, 0.0), (0.0, 16.0), (-8.0, 0.0)])
            .unwrap()
            .at(frame.corner())
            .into_collider(),
    };
    Stroll::new(land(&points, case.pick(&[0, 1, 1, 2, 3]), down), body, down)
}

/// Takes one step, which must keep its speed and its footing.
pub fn check_step(stroll: &mut Stroll, run: f64) {
    let start = stroll.place();
    let moved = stroll.tick(run);
    let story = || format!("from {start:?} by {run}: {moved:?}");
    assert!((stroll.place().x - start.x - run).abs() < 1e-6, "a catch {}", story());
    assert!(
        stroll.stands() && moved.has_footing && moved.velocity == v(run, 0.0),
        "a hop {}",
        story()
    );
    assert!(run != 0.0 || (stroll.place() - start).length() < 2.0 * TOUCH, "a slide {}", story());
    assert!(moved.hits.iter().all(|hit| hit.relation == Relation::Touching), "inside {}", story());
}

#[test]
fn a_walker_crosses_hills_at_its_own_speed_and_never_leaves_the_ground() {
    for_each_case(1_000, |case| {
        let mut stroll = on_hills(case);
        for _ in 0..6 {
            let odd = case.between(0.01, 9.0);
            let speed = case.pick(&[0.0, 1.0, 2.0, 4.0, odd, odd, 30.0, 150.0]);
            let run = if stroll.place().x > 0.0 { -speed } else { speed };
            for _ in 0..(250.0 / speed).min(40.0) as u32 {
                check_step(&mut stroll, run);
            }
        }
    });
}

#[test]
fn a_walker_stands_on_a_slope_for_ever() {
    for_each_case(50, |case| {
        let mut stroll = on_hills(case);
        let place = stroll.tick(0.0).shape;
        assert!((0..500).all(|_| stroll.tick(0.0).shape == place));
    });
}

/// Level ground to the left of the origin, and then a slope that rises by so many degrees.
fn foot_of(degrees: f64) -> World<Response> {
    land(&[v(-500.0, 0.0), v(0.0, 0.0), v(100.0, -100.0 * degrees.to_radians().tan())], 1, 1.0)
}

#[test]
fn a_slope_that_is_too_steep_is_a_wall() {
    let frame = Rect::new(-40.0, -50.0, 10.0, 20.0);
    for body in [frame.into_collider(), Polygon::capsule_in(frame).into_collider()] {
        for (degrees, climbs) in
            [(30.0, true), (50.0, true), (50.1, false), (70.0, false), (85.0, false)]
        {
            let mut stroll = Stroll::new(foot_of(degrees), &body, 1.0);
            for _ in 0..30 {
                stroll.tick(3.0);
                assert!(
                    stroll.stands() && (climbs || stroll.place().y == -10.0),
                    "{degrees} {:?}",
                    stroll.place()
                );
            }
            assert_eq!(stroll.place().y < -20.0, climbs, "{degrees}");
        }
    }
}

#[test]
fn a_jump_at_a_steep_slope_goes_no_higher_and_slides_back_down() {
    let highest = |run: f64| {
        let mut stroll = Stroll::new(foot_of(60.0), Rect::new(-10.0, -50.0, 10.0, 20.0), 1.0);
        stroll.fall = -8.0;
        let heights = (0..40).map(|_| {
            let moved = stroll.tick(run);
            let height = moved.shape.bounds().bottom();
            assert_eq!([stroll.stands(), moved.has_footing], [height > -1e-9; 2]);
            height
        });
        let highest = heights.fold(0.0, f64::min);
        assert_near(stroll.place(), v(-5.0, -10.0));
        highest
    };
    assert_near(v(highest(9.0), highest(0.0)), v(-60.0, -60.0));
}

#[test]
fn a_walker_jumps_from_a_slope_and_falls_from_a_ramp_without_a_launch() {
    let mut stroll = Stroll::new(foot_of(45.0), Rect::new(40.0, -200.0, 10.0, 20.0), 1.0);
    let start = stroll.place();
    stroll.fall = -1.5;
    assert_near(stroll.tick(-3.0).shape.centre(), start + v(-3.0, -1.0));
    let path: Vec<_> = (0..40).map(|_| stroll.tick(4.0).shape.bounds().bottom()).collect();
    assert!(path.iter().all(|&y| y > -100.0 - TOUCH) && path[39] > -50.0, "{path:?}");
}

#[test]
fn a_wall_or_a_low_roof_on_a_slope_stops_a_walker_dead() {
    for block in [Rect::new(50.0, -200.0, 10.0, 200.0), Rect::new(-99.0, -90.0, 300.0, 20.0)] {
        let mut stroll = Stroll::new(foot_of(45.0), Rect::new(0.0, -40.0, 10.0, 20.0), 1.0);
        stroll.world.insert(block, Slide);
        (0..30).for_each(|_| _ = stroll.tick(3.0));
        assert_near(stroll.place(), v(45.0, -60.0));
        assert_eq!(stroll.tick(3.0).velocity, Vec2::ZERO);
    }
}

#[test]
fn a_walker_can_jump_out_of_a_steep_hollow() {
    let hollow = land(&[v(-50.0, -100.0), v(0.0, 0.0), v(50.0, -100.0)], 1, 1.0);
    let mut stroll = Stroll::new(hollow, Circle::new(20.0, -200.0, 8.0), 1.0);
    stroll.tick(0.0);
    assert!(stroll.stands() && stroll.place().x.abs() < 1e-6, "{:?}", stroll.place());
}

#[test]
fn a_fast_walker_picks_up_what_lies_in_a_dip() {
    let mut world =
        land(&[v(-99.0, 0.0), v(0.0, 0.0), v(50.0, 50.0), v(100.0, 0.0), v(300.0, 0.0)], 1, 1.0);
    let coin = world.insert(Circle::new(50.0, 40.0, 2.0), Cross);
    let mut stroll = Stroll::new(world, Rect::new(-30.0, -50.0, 10.0, 20.0), 1.0);
    assert!(stroll.tick(150.0).hits.iter().any(|hit| hit.other == coin));
}

#[test]
fn a_walker_keeps_its_footing_on_a_seesaw_and_on_a_sloping_lift() {
    for (turn, motion) in
        [(0.5, Vec2::ZERO), (-0.5, Vec2::ZERO), (0.0, v(1.0, -3.0)), (0.0, v(-2.0, 3.0))]
    {
        let mut world = World::new();
        let plank =
            world.insert(Polygon::from(Rect::new(-200.0, 0.0, 400.0, 10.0)).turned(10.0), Slide);
        let mut stroll = Stroll::new(world, Rect::new(100.0, -99.0, 10.0, 20.0), 1.0);
        for tick in 0..60 {
            let Stroll { world, id, .. } = &mut stroll;
            world.plan(plank, motion, |_, _| None);
            world.plan_turn(plank, turn);
            let (start, run) = (world.shape(*id).unwrap().centre(), f64::from(tick / 20 - 1) * 2.0);
            let moved = world.move_by(*id, v(run, 0.5) + motion, rule);
            world.follow_plans(|_, _, _| {});
            assert!(
                (moved.shape.centre().x - start.x - run - motion.x).abs() < 1e-6,
                "{turn} {tick} {moved:?}"
            );
            assert!(stroll.stands(), "{turn} {motion:?} {tick} {moved:?}");
        }
    }
}
