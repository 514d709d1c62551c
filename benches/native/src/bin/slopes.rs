//! Times walkers on hills made of tiles, in a `World` and with rapier2d's character controller.
//! Prints what world.js puts in its table, or fails if either strays from what arithmetic gives.

use cpu_time::ThreadTime;
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};
use taco_game::collide::{Polygon, Rect, Response, Vec2, Walker, World};

const WALKERS: usize = 1_000;
const HILLS: usize = 2_500;
const ROUNDS: usize = 7;
const TICKS_A_ROUND: usize = 60;
const TILE: f64 = 16.0;
const SIZE: Vec2 = Vec2::new(12.0, 24.0);
/// The height of a hill in tiles, at the edges of its 20 columns. Sixteen of them are slopes.
const HEIGHTS: [f64; 21] = [
    0.0, 0.0, 0.5, 1.0, 2.0, 3.0, 3.5, 3.5, 3.0, 2.0, 1.0, 1.0, 2.0, 2.5, 3.0, 2.0, 1.5, 1.0, 0.5,
    0.0, 0.0,
];

/// Moves a walker by this much. Returns its centre, and whether it stands on something.
type Engine = Box<dyn FnMut(usize, Vec2) -> (Vec2, bool)>;

fn foot_of(hill: usize) -> Vec2 {
    Vec2::new((hill % 20 * 20) as f64, (hill / 20 * 10) as f64) * TILE
}

/// The corners of the slope in a column, from the top-left corner of the box under it.
fn slope(column: usize) -> Option<[Vec2; 3]> {
    let rise = (HEIGHTS[column + 1] - HEIGHTS[column]) * TILE;
    let peak = Vec2::new(if rise > 0.0 { TILE } else { 0.0 }, -rise.abs());
    (rise != 0.0).then_some([Vec2::ZERO, peak, Vec2::new(TILE, 0.0)])
}

/// Each column of each hill, and its box. Both engines share the shapes of slopes between hills.
fn columns() -> impl Iterator<Item = (usize, Rect)> {
    (0..HILLS * 20).map(|index| {
        let column = index % 20;
        let top = -HEIGHTS[column].min(HEIGHTS[column + 1]) * TILE;
        (column, Rect::new(column as f64 * TILE, top, TILE, TILE).moved(foot_of(index / 20)))
    })
}

/// The walkers are spread over all the hills, in no order.
fn home(walker: usize) -> Vec2 {
    foot_of(walker * 7_919 % HILLS)
}

/// How far a walker's feet are above the highest ground under them.
fn clearance(walker: usize, centre: Vec2) -> f64 {
    let place = (centre - home(walker)) / TILE;
    let (left, right) = (place.x - SIZE.x / 2.0 / TILE, place.x + SIZE.x / 2.0 / TILE);
    let height = |x: f64| {
        let edge = (x as usize).min(19);
        HEIGHTS[edge] + (HEIGHTS[edge + 1] - HEIGHTS[edge]) * (x - edge as f64)
    };
    let ground = height(left).max(height(right)).max(height(left.ceil().min(right)));
    (-place.y - ground) * TILE - SIZE.y / 2.0
}

fn starts() -> impl Iterator<Item = Vec2> {
    (0..WALKERS).map(|walker| home(walker) + Vec2::new(140.0 + (walker % 40) as f64, -70.0))
}

fn ours() -> Engine {
    let mut world = World::new();
    let slopes: Vec<_> = (0..20).map(|column| Polygon::new(slope(column)?).ok()).collect();
    for (column, tile) in columns() {
        world.insert(tile, ());
        if let Some(slope) = &slopes[column] {
            world.insert(slope.clone().moved(tile.corner()), ());
        }
    }
    let body = |centre| {
        let id = world.insert_ghost(Rect::around(centre, SIZE.x, SIZE.y), ());
        world.set_walker(id, Some(Walker::new(50.0)));
        id
    };
    let bodies: Vec<_> = starts().map(body).collect();
    let rule = |_: &(), _: &()| Some(Response::Slide);
    Box::new(move |walker, motion| {
        let moved = world.move_by(bodies[walker], motion, rule);
        (moved.shape.centre(), moved.has_footing)
    })
}

/// The walkers are no colliders, and the pipeline is stepped only once, to index the tiles.
fn rapier() -> Engine {
    let vector = |from: Vec2| Vector::new(from.x as f32, from.y as f32);
    let mut world = PhysicsWorld::new();
    let triangle =
        |[a, b, c]: [Vec2; 3]| ColliderBuilder::triangle(vector(a), vector(b), vector(c));
    let slopes: Vec<_> = (0..20).map(|column| slope(column).map(triangle)).collect();
    let block = ColliderBuilder::cuboid(TILE as f32 / 2.0, TILE as f32 / 2.0);
    for (column, tile) in columns() {
        world.colliders.insert(block.clone().translation(vector(tile.centre())));
        if let Some(slope) = &slopes[column] {
            world.colliders.insert(slope.clone().translation(vector(tile.corner())));
        }
    }
    world.step();
    let controller = KinematicCharacterController {
        up: -Vector::Y,
        offset: CharacterLength::Absolute(0.1),
        snap_to_ground: Some(CharacterLength::Absolute(3.0)),
        max_slope_climb_angle: 50.0_f32.to_radians(),
        min_slope_slide_angle: 50.0_f32.to_radians(),
        normal_nudge_factor: 0.01,
        ..Default::default()
    };
    let shape = Cuboid::new(vector(SIZE / 2.0));
    let mut centres: Vec<_> = starts().map(vector).collect();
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
    /// Each walker's centre and falling speed, and whether it stands.
    walkers: Vec<(Vec2, f64, bool)>,
    times: Vec<f64>,
}

impl Crowd {
    /// Each walks to and fro, and jumps once in a round.
    fn play(&mut self, round: usize) {
        let start = ThreadTime::now();
        for tick in round * TICKS_A_ROUND..(round + 1) * TICKS_A_ROUND {
            for (walker, (centre, fall, stands)) in self.walkers.iter_mut().enumerate() {
                let clock = tick + walker;
                let walk = if clock % 120 < 60 { -2.0 } else { 2.0 };
                *fall = if clock % TICKS_A_ROUND == 0 && *stands { -4.0 } else { *fall + 0.5 };
                (*centre, *stands) = (self.engine)(walker, Vec2::new(walk, *fall));
                if *stands {
                    *fall = 0.0;
                }
            }
        }
        self.times.push(start.elapsed().as_secs_f64() * 1000.0 / TICKS_A_ROUND as f64);
    }

    /// How many are within `error` of the ground if they stand, and otherwise not far above it.
    fn count_right(&self, error: f64) -> usize {
        let is_right = |&(walker, &(centre, _, stands)): &(usize, &(Vec2, f64, bool))| {
            (-error..if stands { error } else { 80.0 }).contains(&clearance(walker, centre))
        };
        self.walkers.iter().enumerate().filter(is_right).count()
    }
}

fn main() {
    let crowd = |engine| Crowd {
        engine,
        walkers: vec![(Vec2::ZERO, 0.0, false); WALKERS],
        times: Vec::new(),
    };
    let mut crowds = [ours(), rapier()].map(crowd);
    for round in 0..ROUNDS {
        crowds.iter_mut().for_each(|crowd| crowd.play(round));
    }
    assert_eq!(crowds[0].count_right(1e-6), WALKERS, "World strayed");
    let right = crowds[1].count_right(TILE / 4.0);
    assert!(
        right >= WALKERS * 9 / 10,
        "only {right} of rapier2d's walkers are at the right height"
    );
    for Crowd { times, .. } in &mut crowds {
        times.sort_by(f64::total_cmp);
        println!("{}", times[ROUNDS / 2]);
    }
}
