//! Times the broad phase beside parry2d's BVH, on frames of boxes that native.js sends to stdin.
//! Prints the median milliseconds of each way, or fails if two disagree about the pairs.

use std::io::Read;
use std::time::Instant;

use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use taco_game::collide::{BroadPhase, Rect};

const ROUNDS: usize = 5;

/// Finds the pairs of a frame, and returns their fingerprint.
type Finder<'a> = Box<dyn FnMut(usize) -> u64 + 'a>;

fn main() {
    let count: usize = std::env::args().nth(1).and_then(|n| n.parse().ok()).expect("a box count");
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes).expect("boxes on stdin");
    let numbers: Vec<_> = bytes.as_chunks().0.iter().map(|n| f64::from_ne_bytes(*n)).collect();
    let rects: Vec<_> = numbers.chunks(4).map(|n| Rect::new(n[0], n[1], n[2], n[3])).collect();
    let corner = |x: f64, y: f64| Vector::new(x as f32, y as f32);
    let aabb = |r: &Rect| Aabb::new(corner(r.x, r.y), corner(r.right(), r.bottom()));
    let aabbs: Vec<_> = rects.iter().map(aabb).collect();
    let (rects, aabbs): (Vec<_>, Vec<_>) =
        (rects.chunks(count).collect(), aabbs.chunks(count).collect());

    let mut finders = [
        ours(&rects),
        rebuilt(&aabbs, BvhBuildStrategy::Binned),
        rebuilt(&aabbs, BvhBuildStrategy::Ploc),
        refitted(&aabbs),
    ];
    let expected: Vec<_> = (0..rects.len()).map(&mut finders[0]).collect();
    let there_and_back: Vec<_> = (0..rects.len()).chain((1..rects.len() - 1).rev()).collect();
    let mut frames = [(); 4].map(|()| there_and_back.iter().cycle());
    let mut times = [[0.0; ROUNDS]; 4];
    for round in 0..ROUNDS {
        for ((find, frames), times) in finders.iter_mut().zip(&mut frames).zip(&mut times) {
            let (start, mut calls) = (Instant::now(), 0.0);
            for &frame in frames {
                assert_eq!(find(frame), expected[frame], "the pairs differ");
                calls += 1.0;
                if start.elapsed().as_millis() >= 25 {
                    break;
                }
            }
            times[round] = start.elapsed().as_secs_f64() * 1000.0 / calls;
        }
    }
    for mut times in times {
        times.sort_by(f64::total_cmp);
        println!("{}", times[ROUNDS / 2]);
    }
}

fn print(a: u64, b: u64) -> u64 {
    (a.min(b) + 1) * (a.max(b) ^ 0x5bd1)
}

fn ours<'a>(frames: &'a [&[Rect]]) -> Finder<'a> {
    let mut broad = BroadPhase::new();
    Box::new(move |frame| {
        let mut sum = 0;
        broad.build(frames[frame].iter().copied());
        broad.pairs(|a, b| sum += print(a as u64, b as u64));
        sum
    })
}

fn rebuilt<'a>(frames: &'a [&[Aabb]], strategy: BvhBuildStrategy) -> Finder<'a> {
    let mut workspace = BvhWorkspace::default();
    Box::new(move |frame| pairs(&Bvh::from_leaves(strategy, frames[frame]), &mut workspace))
}

/// One lasting tree. The boxes move so little that it needs no rebalancing.
fn refitted<'a>(frames: &'a [&[Aabb]]) -> Finder<'a> {
    let mut workspace = BvhWorkspace::default();
    let mut tree = Bvh::from_leaves(BvhBuildStrategy::Binned, frames[0]);
    Box::new(move |frame| {
        for (index, aabb) in frames[frame].iter().enumerate() {
            tree.insert_or_update_partially(*aabb, index as u32, 0.0);
        }
        tree.refit(&mut workspace);
        pairs(&tree, &mut workspace)
    })
}

fn pairs(tree: &Bvh, workspace: &mut BvhWorkspace) -> u64 {
    let mut sum = 0;
    tree.traverse_bvtt_single_tree::<false>(workspace, &mut |a, b| {
        sum += print(a.into(), b.into())
    });
    sum
}
