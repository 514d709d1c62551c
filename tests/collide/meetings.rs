//! Overlaps that begin while many bodies move at once.

use crate::cases::for_each_case;
use crate::{assert_near, v};
use taco_game::collide::Response::{Bounce, Slide};
use taco_game::collide::*;

fn square(x: f64, y: f64) -> Rect {
    Rect::new(x, y, 10.0, 10.0)
}

fn glide<T>(world: &mut World<T>, id: BodyId, motion: Vec2) {
    world.move_by(id, motion, |_, _| None);
}

fn met<T>(world: &mut World<T>) -> Vec<(BodyId, BodyId, f64)> {
    world.meetings(|_, _| true).iter().map(|m| (m.a, m.b, m.time)).collect()
}

/// A body's shape at each turn of a tick.
struct Path(BodyId, Vec<(f64, Shape)>);

impl Path {
    fn at(&self, time: f64) -> Shape {
        let next = self.1.iter().position(|turn| turn.0 > time).unwrap_or(self.1.len() - 1);
        let [(from, start), (to, end)] = [self.1[next - 1], self.1[next]];
        let share = if to > from { (time - from) / (to - from) } else { 1.0 };
        start.moved((end.centre() - start.centre()) * share)
    }
}

#[test]
fn a_crowd_has_the_meetings_that_refusing_its_pairs_gives() {
    let mut total = 0;
    for_each_case(300, |case| {
        let mut world = World::with_paths();
        // Either group may be the larger, and few or most may move.
        let shares: [&[bool]; 3] =
            [&[true, true, true, false], &[true, false, false, false], &[true]];
        let (crowded, moving) = (case.pick(&shares), case.pick(&shares));
        let ids = Vec::from_iter((0..20).map(|_| {
            let id = world.insert(case.shape(130.0), case.pick(crowded));
            world.set_ghost(id, case.pick(&[true, true, false]));
            id
        }));
        for _ in 0..3 {
            for &id in &ids {
                if case.pick(moving) {
                    glide(&mut world, id, case.motion());
                }
            }
            let expected = world.clone().meetings(|&a, &b| !(a && b));
            assert_eq!(world.meetings_with_crowd(|&it| it, |_, _| true)[..], expected[..]);
            total += expected.len();
        }
    });
    assert!(total > 1000, "{total}");
}

#[test]
fn meetings_agree_with_tiny_steps() {
    const STEPS: u32 = 300;
    let mut begun = 0;
    for_each_case(150, |case| {
        let mut world = World::with_paths();
        for wall in case.world(&[Slide, Bounce], false) {
            world.insert(wall.shape, Some(wall.response));
        }
        let rule = |_: &Option<Response>, other: &Option<Response>| *other;
        let mut ids = Vec::new();
        while ids.len() < 10 {
            let shape = case.shape(130.0);
            if world.query(shape).iter().all(|&id| world.get(id) == Some(&None)) {
                ids.push(world.insert(shape, None));
                world.set_ghost(ids[ids.len() - 1], case.pick(&[true, false]));
            }
        }
        world.meetings(|_, _| true);
        for _ in 0..3 {
            let mut paths = Vec::new();
            for &id in &ids {
                let mut turns = vec![(0.0, world.shape(id).unwrap())];
                if case.pick(&[true, true, false]) {
                    let motion = case.motion();
                    let hits = world.move_by(id, motion, rule).hits;
                    turns.extend(hits.iter().map(|hit| (hit.time, hit.shape)));
                }
                turns.push((1.0, world.shape(id).unwrap()));
                paths.push(Path(id, turns));
            }
            let meetings = world.meetings(|a, b| a.is_none() && b.is_none());
            assert!(meetings.is_sorted_by_key(|meeting| meeting.time));
            for (at, a) in paths.iter().enumerate() {
                for b in &paths[at + 1..] {
                    let depth = |time| overlap(a.at(time), b.at(time)).depth;
                    let theirs = meetings.iter().filter(|m| (m.a, m.b) == (a.0, b.0));
                    let times: Vec<_> = theirs.map(|meeting| meeting.time).collect();
                    // None is made up, or comes while the two already overlap.
                    assert!(times.iter().all(|&time| depth(time).abs() < 1e-5), "{times:?}");
                    assert!(times.is_sorted_by(|a, b| a < b), "{times:?}");
                    // And none is missed.
                    let mut apart_at = None;
                    for time in (0..=STEPS).map(|step| f64::from(step) / f64::from(STEPS)) {
                        if depth(time) < TOUCH / 2.0 {
                            apart_at = Some(time - 1e-6);
                        } else if depth(time) > 1e-5
                            && let Some(since) = apart_at.take()
                        {
                            assert!(times.iter().any(|t| (since..=time).contains(t)), "{time}");
                            begun += 1;
                        }
                    }
                }
            }
        }
    });
    assert!(begun > 1_000, "{begun}");
}

#[test]
fn a_bullet_meets_the_nearer_enemy_first() {
    let mut world = World::with_paths();
    let (far, near) = (world.insert(square(510.0, 0.0), ()), world.insert(square(0.0, 0.0), ()));
    world.place(near, square(260.0, 0.0));
    world.insert(square(100.0, 10.0), ());
    let bullet = world.insert_ghost(square(0.0, 0.0), ());
    glide(&mut world, bullet, v(1000.0, 0.0));
    assert_eq!(met(&mut world), [(near, bullet, 0.25), (far, bullet, 0.5)]);
}

#[test]
fn an_overlap_begins_once() {
    let mut world = World::with_paths();
    let (pool, taco) = (world.insert(square(0.0, 0.0), ()), world.insert(square(5.0, 0.0), ()));
    assert_eq!(met(&mut world), [(pool, taco, 0.0)]);
    assert_eq!(met(&mut world), []);
    world.place(taco, square(4.0, 0.0));
    assert_eq!(met(&mut world), []);
    glide(&mut world, taco, v(6.0, 0.0));
    assert_eq!(met(&mut world), []);
    glide(&mut world, taco, v(-2.0, 0.0));
    assert_eq!(met(&mut world), [(pool, taco, 0.0)]);

    // Another body in a removed one's slot is a new meeting, and growing into a body is one too.
    world.remove(taco);
    let next = world.insert(square(8.0, 0.0), ());
    assert_eq!(met(&mut world), [(pool, next, 0.0)]);
    glide(&mut world, next, v(20.0, 0.0));
    world.place(next, square(28.0, 0.0).grown(30.0));
    assert_eq!(met(&mut world), [(pool, next, 1.0)]);
}

#[test]
fn a_body_that_wraps_meets_nothing_in_between() {
    let mut world = World::with_paths();
    let [first, _, last] = [20.0, 200.0, 380.0].map(|x| world.insert(square(x, 0.0), ()));
    let ship = world.insert(square(360.0, 0.0), ());
    world.move_during(ship, v(40.0, 0.0), 0.0..0.5, |_, _| None);
    world.place(ship, square(-10.0, 0.0));
    world.move_during(ship, v(40.0, 0.0), 0.5..1.0, |_, _| None);
    assert_eq!(met(&mut world), [(last, ship, 0.125), (first, ship, 0.75)]);
}

#[test]
fn being_carried_and_walking_add_up() {
    let mut world = World::with_paths();
    let lift = world.insert(Rect::new(0.0, 10.0, 500.0, 10.0), "lift");
    let taco = world.insert_ghost(square(0.0, 0.0), "taco");
    let on_the_way = world.insert_ghost(square(60.0, -60.0), "coin");
    world.insert_ghost(square(0.0, -90.0), "coin");
    let rule = |mover: &&str, _: &&str| (*mover == "taco").then_some(Slide);
    world.carry(&[lift], v(0.0, -100.0), rule);
    world.move_by(taco, v(100.0, 0.0), rule);
    let meetings = world.meetings(|a, _| *a == "taco");
    assert_eq!((meetings.len(), meetings[0].b, meetings[0].time), (1, on_the_way, 0.5));
    assert_near(meetings[0].point, v(60.0, -50.0));
}
