//! One fish: how it swims and bumps.

use crate::collide::{Rect, Vec2};
use crate::scene::Random;

/// Pixels a tick.
const CRUISE: [f32; 2] = [0.7, 0.12];
/// How much of the way back to cruising speed a fish comes in a tick.
const EASE: f32 = 0.05;
/// The most that one bump moves two fish apart, so that a pile spreads and doesn't explode.
const MOST_PUSH: f32 = 4.0;

/// In `f32`, as a tick's speed rests on how many fish fit in the processor's cache.
#[derive(Clone, Copy)]
pub struct Fish {
    centre: [f32; 2],
    before: [f32; 2],
    velocity: [f32; 2],
    half: [f32; 2],
}

impl Fish {
    /// A fish anywhere in the world, heading any way.
    pub fn new(size: Vec2, world: Vec2, random: &mut Random) -> Self {
        let half = size * 0.5;
        let mut between = |low: f64, high: f64| random.between(low, high.max(low)) as f32;
        let centre = [between(half.x, world.x - half.x), between(half.y, world.y - half.y)];
        let velocity = [between(-1.0, 1.0), between(-0.3, 0.3)];
        Self { centre, before: centre, velocity, half: [half.x as f32, half.y as f32] }
    }

    #[inline(always)]
    pub fn rect(&self) -> Rect {
        let ([x, y], [w, h]) = (self.centre, self.half);
        Rect::new((x - w).into(), (y - h).into(), (w + w).into(), (h + h).into())
    }

    pub fn motion(&self) -> Vec2 {
        let ([x, y], [old_x, old_y]) = (self.centre, self.before);
        Vec2::new((x - old_x).into(), (y - old_y).into())
    }

    pub fn faces_left(&self) -> bool {
        self.velocity[0] < 0.0
    }

    /// Moves it `push` px along `way`, and sends it off at `speed`.
    pub fn shove(&mut self, way: Vec2, push: f64, speed: f64) {
        for (axis, way) in [way.x, way.y].into_iter().enumerate() {
            self.centre[axis] += (way * push) as f32;
            self.velocity[axis] = (way * speed) as f32;
        }
    }

    pub fn wait(&mut self) {
        self.before = self.centre;
    }

    #[inline(always)]
    pub fn swim(&mut self, width: f32, height: f32, speed: f32) {
        self.before = self.centre;
        self.swim_along(0, width, speed);
        self.swim_along(1, height, speed);
    }

    #[inline(always)]
    fn swim_along(&mut self, axis: usize, world: f32, speed: f32) {
        let mut velocity = self.velocity[axis];
        velocity += (CRUISE[axis].copysign(velocity) - velocity) * EASE;
        let mut place = self.centre[axis] + velocity * speed;
        let half = self.half[axis];
        if place > world - half {
            (place, velocity) = (world - half, -velocity.abs());
        }
        if place < half {
            (place, velocity) = (half, velocity.abs());
        }
        (self.centre[axis], self.velocity[axis]) = (place, velocity);
    }
}

/// Parts two fish the shortest way, the lighter moving more, and bounces them if they are closing.
#[inline(never)]
pub fn bump(fish: &mut [Fish], a: usize, b: usize) {
    let Ok([a, b]) = fish.get_disjoint_mut([a, b]) else { return };
    let depth = |axis: usize| a.half[axis] + b.half[axis] - (a.centre[axis] - b.centre[axis]).abs();
    let axis = usize::from(depth(1) < depth(0));
    let depth = depth(axis);
    // An earlier bump may have parted them already.
    if depth <= 0.0 {
        return;
    }
    let way = 1f32.copysign(a.centre[axis] - b.centre[axis]);
    let (mass_a, mass_b) = (a.half[0] * a.half[1], b.half[0] * b.half[1]);
    let share = mass_b / (mass_a + mass_b);
    let push = way * if depth < MOST_PUSH { depth } else { MOST_PUSH };
    let closing = (b.velocity[axis] - a.velocity[axis]) * way;
    let kick = way * (closing + closing.abs());
    a.centre[axis] += push * share;
    b.centre[axis] -= push * (1.0 - share);
    a.velocity[axis] += kick * share;
    b.velocity[axis] -= kick * (1.0 - share);
}
