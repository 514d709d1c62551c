//! What holds for every move through a world.

use crate::cases::{Case, for_each_case};
use crate::sweeps::deepest;
use taco_game::collide::Response::{Bounce, Cross, Slide, Stop};
use taco_game::collide::*;

const MIXES: [&[Response]; 4] =
    [&[Slide], &[Bounce], &[Slide, Cross], &[Stop, Slide, Bounce, Cross]];

/// Checks a few ticks in a row, so that most start from where a contact left the body.
fn for_each_move(
    count: u64,
    mixes: &[&[Response]],
    moving: bool,
    mut check: impl FnMut(&mut Case, Shape, Vec2, &[Obstacle], &Travel),
) {
    let mut mover = Mover::new();
    for_each_case(count, |case| {
        let (mix, moving) = (case.pick(mixes), case.pick(&[moving, false]));
        let (mut world, mut body) = (case.world(mix, moving), case.shape(100.0));
        let mut velocity = case.motion();
        for _ in 0..4 {
            let travel = mover.travel(body, velocity, &world);
            check(case, body, velocity, &world, &travel);
            for obstacle in &mut world {
                obstacle.shape = place(obstacle, 1.0, &travel);
            }
            let another = case.motion();
            (body, velocity) = (travel.shape, case.pick(&[velocity, travel.velocity, another]));
        }
    });
}

fn place(obstacle: &Obstacle, time: f64, travel: &Travel) -> Shape {
    let halted = travel.halted.filter(|_| obstacle.response != Cross);
    obstacle.shape.moved(obstacle.motion * time.min(halted.unwrap_or(1.0)))
}

fn started_inside(world: &[Obstacle], travel: &Travel) -> bool {
    let is_solid = |contact: &Contact| world[contact.obstacle].response != Cross;
    travel.contacts.iter().any(|c| c.relation == Relation::Overlapping && is_solid(c))
}

/// Whether the body is inside solids with no way out near enough to take.
fn is_wedged(body: Shape, world: &[Obstacle]) -> bool {
    let solids = world.iter().filter(|obstacle| obstacle.response != Cross);
    let still: Vec<_> = solids.map(|solid| Obstacle::new(solid.shape, Slide)).collect();
    let mut mover = Mover::new();
    let travel = mover.travel(body, Vec2::ZERO, &still);
    let wedged =
        !travel.contacts.is_empty() && (travel.shape.centre() - body.centre()).length() < TOUCH;
    // A body whose centre is inside always comes out.
    assert!(!wedged || still.iter().all(|solid| overlap(body.centre(), solid.shape).depth < 0.0));
    wedged
}

#[test]
fn a_move_never_ends_inside_a_solid_unless_it_began_wedged() {
    let (mut squeezed, mut freed, mut wedged) = (0, 0, 0);
    for_each_move(20_000, &MIXES, true, |_, body, _, world, travel| {
        if started_inside(world, travel) && is_wedged(body, world) {
            wedged += 1;
            return;
        }
        squeezed += usize::from(travel.halted.is_some());
        freed += usize::from(started_inside(world, travel));
        for solid in world.iter().filter(|obstacle| obstacle.response != Cross) {
            let end = overlap(travel.shape, place(solid, 1.0, travel));
            assert_ne!(end.relation, Relation::Overlapping, "{end:?} {solid:?} {travel:?}");
        }
    });
    assert!(squeezed > 100 && freed > 10 * wedged, "{squeezed} {freed} {wedged}");
}

#[test]
fn contacts_come_in_order_and_leave_no_gap() {
    for_each_move(10_000, &MIXES, true, |_, body, _, world, travel| {
        assert!(travel.contacts.is_sorted_by_key(|contact| contact.time));
        if started_inside(world, travel) && is_wedged(body, world) {
            return;
        }
        for contact in travel.contacts {
            assert!((0.0..=1.0).contains(&contact.time));
            assert!((contact.normal.length() - 1.0).abs() < 1e-12);
            let depth =
                overlap(contact.body, place(&world[contact.obstacle], contact.time, travel)).depth;
            let from_inside = contact.time == 0.0 && contact.relation == Relation::Overlapping;
            assert!(depth.abs() < 2.0 * TOUCH || (from_inside && depth > 0.0), "{contact:?}");
        }
    });
}

#[test]
fn shuffling_the_obstacles_changes_nothing() {
    let mut mover = Mover::new();
    for_each_move(10_000, &MIXES, true, |case, body, velocity, world, travel| {
        let mut order: Vec<_> = (0..world.len()).collect();
        for last in 1..order.len() {
            order.swap(last, case.between(0.0, last as f64 + 1.0) as usize);
        }
        let shuffled: Vec<_> = order.iter().map(|&index| world[index]).collect();
        let again = mover.travel(body, velocity, &shuffled);
        let outcome = |travel: &Travel| (travel.shape, travel.velocity, travel.halted);
        assert_eq!(outcome(&again), outcome(travel));
        assert_eq!(again.contacts.len(), travel.contacts.len());
        for (mut contact, original) in again.contacts.iter().copied().zip(travel.contacts) {
            // Only contacts at one time and point may trade places.
            assert_eq!((contact.time, contact.point), (original.time, original.point));
            contact.obstacle = order[contact.obstacle];
            assert!(travel.contacts.contains(&contact), "{contact:?} {travel:?}");
        }
    });
}

#[test]
fn the_path_passes_through_no_solid_and_skips_no_trigger() {
    let mut crossed = 0;
    for_each_move(1_000, &MIXES, false, |_, body, _, world, travel| {
        if started_inside(world, travel) {
            return;
        }
        let turns = travel.contacts.iter().map(|contact| contact.body);
        let path: Vec<_> = [body].into_iter().chain(turns).chain([travel.shape]).collect();
        for (index, obstacle) in world.iter().enumerate() {
            let depth = path
                .windows(2)
                .map(|leg| deepest(leg[0], leg[1].centre() - leg[0].centre(), obstacle.shape))
                .fold(f64::MIN, f64::max);
            if obstacle.response != Cross {
                assert!(depth < 2.0 * TOUCH, "{depth} into {obstacle:?}: {travel:?}");
                continue;
            }
            let met = travel.contacts.iter().filter(|contact| contact.obstacle == index);
            let expected: &[Relation] = match depth / TOUCH {
                ..-2.0 => &[],
                -0.5..0.5 => &[Relation::Touching],
                2.0.. => &[Relation::Overlapping],
                _ => continue,
            };
            crossed += expected.len();
            assert_eq!(met.map(|contact| contact.relation).collect::<Vec<_>>(), expected);
        }
    });
    assert!(crossed > 500, "{crossed}");
}

#[test]
fn a_ball_keeps_its_speed_unless_it_is_wedged() {
    for_each_move(10_000, &[&[Bounce]], false, |_, body, velocity, world, travel| {
        let lost = velocity.length() - travel.velocity.length();
        let walls_at = |contact: &Contact| {
            let touches =
                |o: &&Obstacle| overlap(contact.body, o.shape).relation != Relation::Apart;
            world.iter().filter(touches).count()
        };
        assert!(lost >= -1e-9 * velocity.length(), "{body:?} {velocity:?} {travel:?}");
        if lost > 1e-9 * velocity.length() {
            assert!(travel.contacts.iter().any(|contact| walls_at(contact) > 1), "{travel:?}");
        }
    });
}

#[test]
fn a_slide_never_runs_out_of_turns() {
    for_each_move(10_000, &[&[Slide], &[Slide, Stop]], false, |_, body, velocity, _, travel| {
        assert_eq!(travel.halted, None, "{body:?} {velocity:?} {travel:?}");
    });
}

#[test]
fn a_warm_mover_allocates_nothing() {
    let mut mover = Mover::new();
    for_each_move(500, &MIXES, true, |_, body, velocity, world, _| {
        // Twice, because two of its buffers take turns.
        for _ in 0..2 {
            mover.travel(body, velocity, world);
        }
        let allocations = allocation_counter::measure(|| {
            mover.travel(body, velocity, world);
        });
        assert_eq!(allocations.count_total, 0);
    });
}
