//! The way to a tapped tile.

use super::floor::Floor;

/// The search stays in a square this many cells wide, so that its cost doesn't follow the map.
const SIDE: usize = 64;

/// Which way to step from `start`, on a shortest walk to the free cell nearest to `goal`. `None`
/// if that is `start` itself.
pub fn first_step(floor: &Floor, start: usize, goal: usize) -> Option<usize> {
    let columns = floor.plan.columns;
    let distance = |cell: usize| {
        (cell % columns).abs_diff(goal % columns) + (cell / columns).abs_diff(goal / columns)
    };
    let mut seen = [false; SIDE * SIDE];
    // Each cell reached, and the way that the walk to it starts.
    let mut queue = [(start as u32, 0u8); SIDE * SIDE + 1];
    let (mut next, mut length, mut best) = (0, 1, (distance(start), None));
    while next < length && best.0 > 0 {
        let (cell, first) = queue[next];
        for way in 0..4 {
            let Some(cell) = floor.beside(cell as usize, way) else { continue };
            let within = |at: usize, middle: usize| (at + SIDE / 2).wrapping_sub(middle);
            let (x, y) =
                (within(cell % columns, start % columns), within(cell / columns, start / columns));
            if x < SIDE && y < SIDE && floor.is_free(cell) && !seen[y * SIDE + x] {
                let first = if next == 0 { way as u8 } else { first };
                (seen[y * SIDE + x], queue[length]) = (true, (cell as u32, first));
                length += 1;
                if distance(cell) < best.0 {
                    best = (distance(cell), Some(first.into()));
                }
            }
        }
        next += 1;
    }
    best.1
}
