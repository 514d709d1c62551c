//! Times walkers under gravity among tiles, in a `World` and with rapier2d's character controller.
//! Prints what world.js puts in its table, or fails if either strays from what arithmetic gives.

use std::time::Instant;

use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};
use taco_game::collide::{Rect, Response, Vec2, World};

const WALKERS: usize = 1_000;
const ROUNDS: usize = 7;
const TICKS_A_ROUND: usize = 60;
const TILE: f64 = 16.0;
const SIZE: Vec2 = Vec2::new(12.0, 24.0);
/// A room is a floor of 20 tiles, with a wall of 5 at its left end. A storey has 20 rooms.
const TILES_A_ROOM: usize = 25;

/// Moves a walker by this much. Returns its centre, and whether it stands on something.
type Engine = Box<dyn FnMut(usize, Vec2) -> (Vec2, bool)>;

fn room(index: usize) -> Vec2 {
    Vec2::new((index % 20 * 20) as f64, (index / 20 * 8) as f64) * TILE
}

fn tiles(count: usize) -> impl Iterator<Item = Rect> {
    (0..count).map(|index| {
        let (column, row) = match index % TILES_A_ROOM {
            along @ 0..20 => (along as f64, 0.0),
            wall => (0.0, 19.0 - wall as f64),
        };
        Rect::new(column * TILE, row * TILE, TILE, TILE).moved(room(index / TILES_A_ROOM))
    })
}

/// The walkers are spread over all the rooms, in no order.
fn home(walker: usize, tiles: usize) -> Vec2 {
    room(walker * 7_919 % (tiles / TILES_A_ROOM))
}

fn starts(tiles: usize) -> impl Iterator<Item = Vec2> {
    (0..WALKERS)
        .map(move |walker| home(walker, tiles) + Vec2::new(30.0 + (walker % 150) as f64, -20.0))
}

/// The right answer, with no collision: a walker stays on its floor's side and its wall's.
fn arithmetic(count: usize) -> Engine {
    let mut centres: Vec<_> = starts(count).collect();
    Box::new(move |walker, motion| {
        let corner = home(walker, count) + Vec2::new(TILE + SIZE.x / 2.0, -SIZE.y / 2.0);
        let free = centres[walker] + motion;
        centres[walker] = Vec2::new(free.x.max(corner.x), free.y.min(corner.y));
        (centres[walker], free.y >= corner.y)
    })
}

fn ours(count: usize) -> Engine {
    let mut world = World::new();
    for tile in tiles(count) {
        world.insert(tile, ());
    }
    let body = |centre| world.insert_ghost(Rect::around(centre, SIZE.x, SIZE.y), ());
    let bodies: Vec<_> = starts(count).map(body).collect();
    let rule = |_: &(), _: &()| Some(Response::Slide);
    Box::new(move |walker, motion| {
        let moved = world.move_by(bodies[walker], motion, rule);
        (moved.shape.centre(), world.ground(bodies[walker], rule).is_some())
    })
}

/// The walkers are no colliders, and the pipeline is stepped only once, to index the tiles.
fn rapier(count: usize) -> Engine {
    let vector = |from: Vec2| Vector::new(from.x as f32, from.y as f32);
    let mut world = PhysicsWorld::new();
    for tile in tiles(count) {
        let half = vector(tile.size() / 2.0);
        world
            .colliders
            .insert(ColliderBuilder::cuboid(half.x, half.y).translation(vector(tile.centre())));
    }
    world.step();
    let controller = KinematicCharacterController {
        up: -Vector::Y,
        offset: CharacterLength::Absolute(0.1),
        snap_to_ground: None,
        normal_nudge_factor: 0.01,
        ..Default::default()
    };
    let shape = Cuboid::new(vector(SIZE / 2.0));
    let mut centres: Vec<_> = starts(count).map(vector).collect();
    Box::new(move |walker, motion| {
        let (centre, queries) = (&mut centres[walker], world.query_pipeline());
        let pose = Pose::from_translation(*centre);
        let moved = controller.move_shape(1.0, &queries, &shape, &pose, vector(motion), |_| {});
        *centre += moved.translation;
        (Vec2::new(centre.x.into(), centre.y.into()), moved.grounded)
    })
}

struct Crowd {
    engine: Engine,
    /// Each walker's centre and falling speed.
    walkers: Vec<(Vec2, f64)>,
    times: Vec<f64>,
}

impl Crowd {
    fn new(engine: Engine) -> Self {
        Self { engine, walkers: vec![(Vec2::ZERO, 0.0); WALKERS], times: Vec::new() }
    }

    /// Each walks to and fro, often into a wall, and jumps once in a round.
    fn play(&mut self, round: usize) {
        let start = Instant::now();
        for tick in round * TICKS_A_ROUND..(round + 1) * TICKS_A_ROUND {
            for (walker, (centre, fall)) in self.walkers.iter_mut().enumerate() {
                let clock = tick + walker;
                let walk = if clock % 120 < 60 { -2.0 } else { 2.0 };
                *fall = if clock % TICKS_A_ROUND == 0 && *fall == 0.0 { -4.0 } else { *fall + 0.5 };
                let stands;
                (*centre, stands) = (self.engine)(walker, Vec2::new(walk, *fall));
                if stands && *fall > 0.0 {
                    *fall = 0.0;
                }
            }
        }
        self.times.push(start.elapsed().as_secs_f64() * 1000.0 / TICKS_A_ROUND as f64);
    }
}

fn main() {
    let engines = [ours(2_000), ours(200_000), ours(100_000), rapier(100_000), arithmetic(100_000)];
    let mut crowds = engines.map(Crowd::new);
    for round in 0..ROUNDS {
        crowds.iter_mut().for_each(|crowd| crowd.play(round));
    }
    let [timed @ .., right] = &crowds;
    let count_near = |crowd: &Crowd, is_near: fn(Vec2) -> bool| {
        let pairs = crowd.walkers.iter().zip(&right.walkers);
        pairs.filter(|(found, right)| is_near(found.0 - right.0)).count()
    };
    assert_eq!(count_near(&timed[2], |error| error.length() < 1e-6), WALKERS, "World strayed");
    // rapier2d's walkers lose a step now and then, so only their height can be compared.
    let level = count_near(&timed[3], |error| error.y.abs() < TILE / 4.0);
    assert!(
        level >= WALKERS * 9 / 10,
        "only {level} of rapier2d's walkers are at the right height"
    );
    for Crowd { times, .. } in timed {
        let mut times = times.clone();
        times.sort_by(f64::total_cmp);
        println!("{}", times[ROUNDS / 2]);
    }
}
