//! A world gives the answers of brute force, whatever has been done to it.

use crate::cases::{Case, for_each_case};
use crate::v;
use taco_game::collide::Response::{Bounce, Cross, OneWay, Slide, Stop};
use taco_game::collide::*;

/// What others do on meeting a body.
type Item = Option<Response>;

/// A world, and the same bodies in a plain list.
struct Twins {
    world: World<Item>,
    bodies: Vec<Twin>,
    removed: Vec<BodyId>,
}

#[derive(Clone, Copy)]
struct Twin {
    id: BodyId,
    shape: Shape,
    motion: Vec2,
    item: Item,
    ghost: bool,
}

/// Mostly ordinary, but also points, planks, giants and far away.
fn any_shape(case: &mut Case) -> Shape {
    let Rect { x, y, w, h } = case.shape(300.0).bounds();
    match case.between(0.0, 20.0) as u32 {
        0 => v(x, y).into(),
        1 => Rect::new(x - 500.0, y, w * 100.0, h / 4.0).into(),
        2 => Rect::new(x, y - 500.0, w / 4.0, h * 100.0).into(),
        3 => Circle::new(x * 8.0, y * 8.0, w * 8.0).into(),
        4..8 => case.shape(5000.0),
        _ => case.shape(300.0),
    }
}

impl Twins {
    fn new(case: &mut Case) -> Self {
        let mut twins = Self { world: World::new(), bodies: Vec::new(), removed: Vec::new() };
        for obstacle in case.world(&[Slide, Bounce], false).into_iter().skip(case.pick(&[0, 4])) {
            twins.insert(obstacle.shape, Some(obstacle.response), false);
        }
        for _ in 0..case.pick(&[0, 30, 300]) {
            twins.change(case);
        }
        twins
    }

    fn insert(&mut self, shape: Shape, item: Item, ghost: bool) {
        let insert = if ghost { World::insert_ghost } else { World::insert };
        let id = insert(&mut self.world, shape, item);
        self.bodies.push(Twin { id, shape, motion: Vec2::ZERO, item, ghost });
    }

    fn any(&self, case: &mut Case) -> usize {
        case.between(0.0, self.bodies.len() as f64) as usize
    }

    fn change(&mut self, case: &mut Case) {
        let at = self.any(case);
        let (choice, can_remove) = (case.between(0.0, 10.0) as u32, self.bodies.len() > 1);
        let twin = &mut self.bodies[at];
        match choice {
            0 | 1 if can_remove => {
                assert_eq!(self.world.remove(twin.id), Some(twin.item));
                self.removed.push(self.bodies.swap_remove(at).id);
            }
            2 => {
                (twin.shape, twin.motion) = (any_shape(case), Vec2::ZERO);
                self.world.place(twin.id, twin.shape);
            }
            3 => {
                twin.ghost = !twin.ghost;
                self.world.set_ghost(twin.id, twin.ghost);
            }
            4 => {
                twin.motion = v(case.length(-40.0, 40.0), case.length(-40.0, 40.0));
                self.world.set_motion(twin.id, twin.motion);
            }
            _ => {
                let responses = [Slide, Slide, Stop, Bounce, Cross, OneWay].map(Some);
                let item = case.pick(&responses).filter(|_| choice != 5);
                self.insert(any_shape(case), item, case.between(0.0, 1.0) < 0.1);
            }
        }
    }
}

#[test]
fn a_move_agrees_with_a_mover_given_every_obstacle() {
    let (mut mover, mut hits) = (Mover::new(), 0);
    for_each_case(1_000, |case| {
        let mut twins = Twins::new(case);
        for _ in 0..30 {
            twins.change(case);
            let (at, motion) = (twins.any(case), case.motion());
            let body = twins.bodies[at];
            let others = twins.bodies.iter().filter(|other| other.id != body.id && !other.ghost);
            let (ids, obstacles): (Vec<_>, Vec<_>) = others
                .filter_map(|o| Some((o.id, Obstacle::new(o.shape, o.item?).moving(o.motion))))
                .unzip();
            let travel = mover.travel(body.shape, motion, &obstacles);
            let probed =
                twins.world.probe(body.shape, motion, |id, item| item.filter(|_| id != body.id));
            let moved = twins.world.move_by(body.id, motion, |_, other| *other);
            assert_eq!(probed, moved);
            assert_eq!(
                (moved.shape, moved.velocity, moved.halted, moved.hits.len()),
                (travel.shape, travel.velocity, travel.halted, travel.contacts.len()),
                "{:?} {motion:?} {moved:?} {travel:?}",
                body.shape
            );
            for c in travel.contacts {
                let expected = (ids[c.obstacle], c.time, c.point, c.normal, c.body, c.relation);
                let is_it =
                    |h: &Hit| (h.other, h.time, h.point, h.normal, h.shape, h.relation) == expected;
                assert!(moved.hits.iter().any(is_it), "{c:?} {moved:?}");
            }
            assert!(moved.hits.is_sorted_by_key(|h| (h.time, h.point.x, h.point.y, h.other)));
            assert_eq!(twins.world.shape(body.id), Some(moved.shape));
            twins.bodies[at] = Twin { shape: moved.shape, motion: Vec2::ZERO, ..body };
            hits += moved.hits.len();
        }
    });
    assert!(hits > 20_000, "{hits}");
}

#[test]
fn queries_agree_with_testing_every_body() {
    let mut found = 0;
    for_each_case(1_000, |case| {
        let mut twins = Twins::new(case);
        for _ in 0..20 {
            twins.change(case);
            let shape = any_shape(case);
            let those = |relations: &[Relation]| {
                let is = |twin: &&Twin| relations.contains(&overlap(shape, twin.shape).relation);
                let mut ids: Vec<_> = twins.bodies.iter().filter(is).map(|twin| twin.id).collect();
                ids.sort();
                ids
            };
            let (mut near, mut deep) = (twins.world.query(shape), twins.world.overlapping(shape));
            near.sort();
            deep.sort();
            assert_eq!(*near, those(&[Relation::Touching, Relation::Overlapping]));
            assert_eq!(*deep, those(&[Relation::Overlapping]));
            found += near.len();
        }
    });
    assert!(found > 10_000, "{found}");
}

#[test]
fn a_ray_stops_at_the_first_body_on_its_line() {
    let mut hits = 0;
    for_each_case(1_000, |case| {
        let twins = Twins::new(case);
        for _ in 0..20 {
            let (from, motion) = (any_shape(case).bounds().corner(), case.motion());
            let found = twins.world.ray(from, from + motion, |_, item| item.is_some());
            let clear = found.map_or(1.0, |(_, impact)| impact.time);
            for twin in twins.bodies.iter().filter(|twin| twin.item.is_some()) {
                let time = match sweep(from, motion, twin.shape) {
                    Sweep::Miss => continue,
                    Sweep::Hit(impact) => impact.time,
                    Sweep::Inside(_) => 0.0,
                };
                assert!((clear - time) * motion.length() < 1e-6, "{from:?} {motion:?} {found:?}");
                assert!(found.is_some() || time > 0.999, "{from:?} {motion:?} {:?}", twin.shape);
            }
            if let Some((id, impact)) = found {
                let depth = overlap(impact.point, twins.world.shape(id).unwrap()).depth;
                assert!(depth.abs() < 1e-6 || (impact.time == 0.0 && depth > 0.0), "{impact:?}");
                assert!((from + motion * impact.time - impact.point).length() < 1e-5, "{impact:?}");
                assert!(twins.world.get(id).unwrap().is_some());
                hits += 1;
            }
        }
    });
    assert!(hits > 2_000, "{hits}");
}

#[test]
fn a_ray_never_slips_through_a_seam() {
    let mut world = World::new();
    let upper = world.insert(Rect::new(160.0, 16.0, 16.0, 16.0), ());
    world.insert(Rect::new(160.0, 32.0, 16.0, 16.0), ());
    let ray = |from, to| world.ray(from, to, |_, _| true);
    let (id, hit) = ray(v(8.0, 32.0), v(300.0, 32.0)).unwrap();
    assert_eq!((id, hit.point, hit.normal), (upper, v(160.0, 32.0), v(-1.0, 0.0)));
    // Slanting into the seam, it meets the wall's face and not a side hidden in it.
    for from in [v(150.0, 22.0), v(159.0, 22.0), v(159.0, 42.0), v(160.0, 32.0) - v(0.3, 0.7)] {
        let (_, hit) = ray(from, v(320.0, 64.0) - from).unwrap();
        assert_eq!(hit.normal, v(-1.0, 0.0), "{from:?}");
    }
    assert_eq!(ray(v(160.0, 32.0), v(300.0, 32.0)).unwrap().1.time, 0.0);
    assert_eq!(ray(v(168.0, 32.0), v(300.0, 32.0)).unwrap().1.time, 0.0);
    assert_eq!(ray(v(160.0, 32.0), v(0.0, 40.0)), None);

    // Nor between two that meet only at a corner, at any scale.
    for tile in [0.1, 0.3, 16.0, 9.9, 1000.1] {
        let mut world = World::new();
        world.insert(Rect::new(7.0 * tile, 6.0 * tile, tile, tile), ());
        world.insert(Rect::new(6.0 * tile, 7.0 * tile, tile, tile), ());
        let (_, hit) = world.ray(Vec2::ZERO, v(20.0, 20.0) * tile, |_, _| true).unwrap();
        assert!((hit.point - v(7.0, 7.0) * tile).length() < 1e-6, "{tile} {hit:?}");
    }
}

#[test]
fn a_stale_id_is_harmless() {
    for_each_case(50, |case| {
        let Twins { mut world, bodies, removed } = Twins::new(case);
        for &id in &removed {
            assert!(!world.contains(id) && world.get(id).is_none() && world.get_mut(id).is_none());
            assert_eq!((world.remove(id), world.shape(id)), (None, None));
            assert_eq!(world.ground(id, |_, _| Some(Slide)), None);
            assert!(world.move_by(id, v(5.0, 5.0), |_, _| Some(Slide)).hits.is_empty());
            assert!(world.carry(&[id], v(5.0, 5.0), |_, _| Some(Slide)).bodies.is_empty());
            world.place(id, v(0.0, 0.0));
            world.set_ghost(id, true);
            world.set_motion(id, v(1.0, 1.0));
        }
        let mut expected: Vec<_> = bodies.iter().map(|b| (b.id, b.shape, &b.item)).collect();
        expected.sort_by_key(|body| body.0);
        assert_eq!((world.len(), world.iter().collect()), (bodies.len(), expected));

        world.clear();
        assert!(world.is_empty() && world.query(Circle::new(0.0, 0.0, 1e6)).is_empty());
        assert_eq!(world.insert(v(0.0, 0.0), None).index(), 0);
        assert!(bodies.iter().all(|body| !world.contains(body.id)));
    });
}

#[test]
fn odd_numbers_neither_panic_nor_hang() {
    let odd = [0.0, -1.0, 20.0, 1e-300, 1e12, -1e18, 1e99, 1e300, f64::INFINITY, f64::NAN];
    for_each_case(300, |case| {
        let mut world = World::with_paths();
        let any = |case: &mut Case| v(case.pick(&odd), case.pick(&odd));
        for _ in 0..12 {
            let (at, size) = (any(case), any(case));
            let shapes = [Rect::new(at.x, at.y, size.x, size.y).into(), case.shape(50.0)];
            let responses = [Slide, Bounce, Cross, OneWay, Response::Push];
            let id = world.insert(case.pick(&shapes), case.pick(&responses));
            let moved = world.move_during(id, any(case), size.x..size.y, |_, other| Some(*other));
            assert!(moved.hits.iter().all(|hit| (0.0..=1.0).contains(&hit.time)), "{moved:?}");
            world.carry(&[id], any(case), |_, other| Some(*other));
            world.place(id, Circle::new(at.x, at.y, case.pick(&odd)));
            world.ray(any(case), any(case), |_, _| true);
            world.query(shapes[0]);
        }
        assert!(world.meetings(|_, _| true).iter().all(|m| (0.0..=1.0).contains(&m.time)));
    });
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut world = World::with_paths();
    for column in -50..50 {
        world.insert(Rect::new(f64::from(column) * 16.0, 0.0, 16.0, 16.0), Slide);
    }
    let lift = world.insert(Rect::new(0.0, -40.0, 100.0, 8.0), OneWay);
    let walkers = [(); 40].map(|()| world.insert(Vec2::ZERO, Response::Push));
    let mut bullet = world.insert_ghost(v(0.0, 0.0), Cross);
    let rule = |mover: &Response, other: &Response| (*mover == Response::Push).then_some(*other);
    let mut met = 0;
    let mut play = |ticks: u32| {
        for (&walker, at) in walkers.iter().zip(-20..) {
            world.place(walker, Rect::new(f64::from(at) * 14.0, -60.0, 12.0, 12.0));
        }
        for tick in 0..ticks {
            let way = if tick % 40 < 20 { 1.0 } else { -1.0 };
            world.carry(&[lift], v(way, way), rule);
            for (at, &walker) in walkers.iter().enumerate() {
                met += world.move_by(walker, v(way * (at % 3) as f64, 4.0), rule).hits.len();
                met += usize::from(world.ground(walker, rule).is_some());
            }
            world.remove(bullet);
            bullet = world.insert_ghost(Circle::new(-400.0, -6.0, 2.0), Cross);
            world.move_by(bullet, v(800.0, 0.0), rule);
            met += world.meetings(|_, _| true).len() + world.query(v(0.0, 0.0)).len();
            met += usize::from(world.ray(v(0.0, -99.0), v(9.0, 99.0), |_, _| true).is_some());
        }
    };
    play(400);
    play(400);
    assert_eq!(allocation_counter::measure(|| play(400)).count_total, 0);
    assert!(met > 80_000, "{met}");
}

#[test]
fn vectors_and_boxes_have_the_usual_sums() {
    let mut at = 2.0 * Vec2::from((3.0, 4.0)) / 4.0;
    at -= [0.5, 0.0].into();
    at *= 6.0;
    at /= 2.0;
    assert_eq!((at.into(), at.into()), ((3.0, 6.0), [3.0, 6.0]));

    let both = Rect::new(0.0, 4.0, 2.0, 2.0).union(&Rect::new(1.0, 1.0, 2.0, 1.0));
    assert_eq!((both, both.size()), (Rect::new(0.0, 1.0, 3.0, 5.0), v(3.0, 5.0)));
    assert!(both.contains(at) && !both.contains(v(3.1, 6.0)) && !both.contains(v(1.0, 0.9)));
    assert_eq!(both.grown(1.0), Rect::new(-1.0, 0.0, 5.0, 7.0));
}
