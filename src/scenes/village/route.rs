//! The way to a tapped tile.

use super::direction::Direction;
use super::floor::Floor;

/// The search stays in a square this many cells wide, so that its cost doesn't follow the map.
const SIDE: usize = 64;

/// Which way to step from `start`, on a shortest walk to the free cell nearest to `goal`. `None`
/// if that is `start` itself.
pub fn first_step(floor: &Floor, start: usize, goal: usize) -> Option<Direction> {
    let plan = &floor.plan;
    let ((start_x, start_y), (goal_x, goal_y)) = (plan.place(start), plan.place(goal));
    let distance = |(x, y): (usize, usize)| x.abs_diff(goal_x) + y.abs_diff(goal_y);
    let mut seen = [false; SIDE * SIDE];
    // Each cell reached, and the way that the walk to it starts.
    let mut queue = [(start as u32, None); SIDE * SIDE + 1];
    let (mut next, mut length, mut best) = (0, 1, (distance((start_x, start_y)), None));
    while next < length && best.0 > 0 {
        let (cell, first) = queue[next];
        for direction in Direction::ALL {
            let Some(cell) = plan.beside(cell as usize, direction) else { continue };
            let (place, first) = (plan.place(cell), first.or(Some(direction)));
            let within = |at: usize, middle: usize| (at + SIDE / 2).wrapping_sub(middle);
            let (x, y) = (within(place.0, start_x), within(place.1, start_y));
            if x < SIDE && y < SIDE && floor.is_free(cell) && !seen[y * SIDE + x] {
                (seen[y * SIDE + x], queue[length]) = (true, (cell as u32, first));
                length += 1;
                if distance(place) < best.0 {
                    best = (distance(place), first);
                }
            }
        }
        next += 1;
    }
    best.1
}
