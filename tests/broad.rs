//! The broad phase against brute force. These run in the browser too, for the SIMD code.

use taco_game::collide::{BroadPhase, Rect, Relation, TOUCH, overlap};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

struct Dice(u64);

impl Dice {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (high - low) * (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }

    fn pick(&mut self, values: &[f64]) -> f64 {
        values[self.between(0.0, values.len() as f64) as usize]
    }

    fn small(&mut self, x: f64, y: f64, spread: f64) -> Rect {
        let (x, y) = (x + self.between(-spread, spread), y + self.between(-spread, spread));
        Rect::new(x, y, self.between(8.0, 16.0), self.between(8.0, 16.0))
    }
}

/// Makes box `i` in a world that reaches `half` each way from the origin.
type Layout = fn(dice: &mut Dice, i: usize, half: f64) -> Rect;

/// Layouts with few pairs for each box.
const SPARSE: [(&str, Layout); 16] = [
    ("even", |d, _, half| d.small(0.0, 0.0, half)),
    ("far from the origin", |d, _, half| d.small(-1e13, 1e13, half)),
    ("far outlier", |d, i, half| d.small(0.0, 0.0, if i == 0 { 1e300 } else { half })),
    ("far clusters", |d, i, half| d.small((i % 2) as f64 * 1e9, (i % 3) as f64 * -1e9, half / 3.0)),
    ("row", |d, i, _| d.small(i as f64 * 12.0, 0.0, 2.0)),
    ("column", |d, i, _| d.small(0.0, i as f64 * -12.0, 2.0)),
    ("diagonal", |d, i, _| d.small(i as f64 * 9.0, i as f64 * 9.0, 2.0)),
    ("tiles", |_, i, _| Rect::new((i % 100) as f64 * 0.3, (i / 100) as f64 * 0.9, 0.3, 0.9)),
    ("points", |d, _, half| {
        let rect = d.small(0.0, 0.0, half / 8.0);
        Rect::new(rect.x.round(), rect.y.round(), 0.0, 0.0)
    }),
    ("a few giants", |d, i, half| match i {
        0..3 => Rect { w: half, h: half, ..d.small(0.0, 0.0, half) },
        _ => d.small(0.0, 0.0, half),
    }),
    ("endless poles", |d, i, half| match i {
        0..40 => Rect { y: -1e12, h: f64::INFINITY, ..d.small(0.0, 0.0, half) },
        _ => d.small(0.0, 0.0, half),
    }),
    ("a column beside poles", |d, i, half| match i % 10 {
        0 => Rect::new(20.0 + i as f64 * 0.4, 0.0, 2.0, half * half / 12.0),
        _ => d.small(0.0, i as f64 * 12.0, 2.0),
    }),
    ("poles and beams", |d, i, half| {
        let (along, aside, long) = (i as f64 * 12.0, -20.0 - i as f64 * 0.4, half * half / 12.0);
        match i % 20 {
            0 => Rect::new(aside, 0.0, 2.0, long),
            1 => Rect::new(0.0, aside, long, 2.0),
            2..11 => d.small(0.0, along, 2.0),
            _ => d.small(along, 0.0, 2.0),
        }
    }),
    ("poles through a column", |d, i, _| match i % 10 {
        0 => Rect::new(d.between(-400.0, 400.0), i as f64 * 12.0, 2.0, d.between(3e3, 6e3)),
        _ => d.small(0.0, i as f64 * 12.0, 2.0),
    }),
    ("sizes 1:1000", |d, _, half| {
        let size = 1000f64.powf(d.between(0.0, 1.0));
        Rect { w: size, h: size, ..d.small(0.0, 0.0, half * 20.0) }
    }),
    ("specks", |d, _, half| {
        let rect = d.small(0.0, 0.0, half);
        Rect::new(rect.x / 1e4, rect.y / 1e4, rect.w / 1e4, rect.h / 1e4)
    }),
];

const AWKWARD: [(&str, Layout); 4] = [
    ("one spot", |_, _, _| Rect::new(5.0, 5.0, 10.0, 10.0)),
    ("sticks", |d, _, half| Rect {
        w: d.pick(&[0.0, 1.0, half]),
        h: d.pick(&[0.0, 1.0, 2.0, half]),
        ..d.small(0.0, 0.0, half)
    }),
    ("at the tolerance", |d, _, _| {
        let nudges = [0.0, TOUCH, -TOUCH, TOUCH * 0.999, TOUCH * 1.001, TOUCH * 2.0];
        let mut place = || d.between(-5.0, 5.0).round() + d.pick(&nudges);
        Rect::new(place(), place(), d.pick(&[0.0, 0.0, 1.0]), d.pick(&[0.0, 0.0, 1.0]))
    }),
    ("wild numbers", |d, _, _| {
        let (inf, max) = (f64::INFINITY, f64::MAX);
        let wild = [0.0, -0.0, 1.0, 7.0, -3.0, 5e-324, 1e18, max, -max, inf, -inf, f64::NAN];
        Rect::new(d.pick(&wild), d.pick(&wild), d.pick(&wild), d.pick(&wild))
    }),
];

fn lay_out(layout: Layout, count: usize, dice: &mut Dice) -> Vec<Rect> {
    (0..count).map(|i| layout(dice, i, (count as f64).sqrt() * 12.0)).collect()
}

fn meet(a: &Rect, b: &Rect) -> bool {
    let valid = |r: &Rect| r.x.is_finite() && r.y.is_finite() && r.w >= 0.0 && r.h >= 0.0;
    valid(a) && valid(b) && a.gaps(b).iter().all(|&gap| gap <= TOUCH)
}

fn brute_force(boxes: &[Rect]) -> Vec<(usize, usize)> {
    let all = (0..boxes.len()).flat_map(|a| (a + 1..boxes.len()).map(move |b| (a, b)));
    all.filter(|&(a, b)| meet(&boxes[a], &boxes[b])).collect()
}

fn built(boxes: &[Rect]) -> BroadPhase {
    let mut broad = BroadPhase::new();
    broad.build(boxes.iter().copied());
    broad
}

fn pairs(broad: &BroadPhase) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    assert!(broad.pairs(|a, b| found.push((a, b))).complete);
    found
}

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort();
    list
}

#[test]
fn a_new_one_has_room_for_any_number_of_boxes() {
    // Its tables grow in powers of two, and the world's width decides how much of them is used.
    let near_powers = (7..=12).flat_map(|power| (1 << power) - 1..(1 << power) + 10);
    for count in (0..100).chain(near_powers) {
        for columns in (0..=12).map(|power| 1 << power) {
            // Dominoes: each even box touches the next, and no other.
            let place = |i: usize| {
                let (column, row) = (i / 2 % columns, i / 2 / columns);
                Rect::new((column * 30 + i % 2 * 10) as f64, row as f64 * 30.0, 10.0, 10.0)
            };
            let found = sorted(pairs(&built(&Vec::from_iter((0..count).map(place)))));
            let dominoes = (0..count / 2).map(|pair| (2 * pair, 2 * pair + 1));
            assert!(found.into_iter().eq(dominoes), "{count} boxes in {columns} columns");
        }
    }
}

#[test]
fn pairs_and_queries_are_those_of_brute_force() {
    // One broad phase serves throughout, so anything left from an earlier build would show.
    let mut broad = BroadPhase::new();
    let mut dice = Dice(1);
    for (name, layout) in SPARSE.into_iter().chain(AWKWARD) {
        for count in [700, 0, 1, 2, 3, 5, 9, 16, 17, 33, 64, 150, 260] {
            let boxes = lay_out(layout, count, &mut dice);
            broad.build(boxes.iter().copied());
            assert!(sorted(pairs(&broad)) == brute_force(&boxes), "{name}, {count}");

            let mut regions = lay_out(layout, 12, &mut dice);
            regions.extend(lay_out(AWKWARD[3].1, 12, &mut dice));
            regions.extend(boxes.iter().take(12).map(|r| Rect {
                w: r.w * 9.0,
                h: r.h * 30.0,
                ..*r
            }));
            for region in regions {
                let mut found = Vec::new();
                broad.query(region, |index| found.push(index));
                let expected: Vec<_> = (0..count).filter(|&i| meet(&boxes[i], &region)).collect();
                assert_eq!(sorted(found), expected, "{name}, {count}, {region:?}");
            }
        }
    }
}

#[test]
fn no_pair_that_overlap_counts_is_lost() {
    let boxes = lay_out(AWKWARD[2].1, 400, &mut Dice(2));
    let found = sorted(pairs(&built(&boxes)));
    let mut touching = 0;
    for b in 0..boxes.len() {
        for a in (0..b).filter(|&a| overlap(boxes[a], boxes[b]).relation != Relation::Apart) {
            assert!(found.binary_search(&(a, b)).is_ok(), "{:?} {:?}", boxes[a], boxes[b]);
            touching += 1;
        }
    }
    assert!(touching > 100);
}

#[test]
fn before_the_first_build_there_is_nothing_to_find() {
    let broad = BroadPhase::new();
    assert_eq!(pairs(&broad), []);
    broad.query(Rect::new(-9.0, -9.0, f64::INFINITY, 99.0), |_| panic!("found a box"));
}

#[test]
fn the_order_depends_on_the_boxes_alone() {
    let boxes = lay_out(SPARSE[0].1, 900, &mut Dice(3));
    let mut used = built(&lay_out(SPARSE[4].1, 20_000, &mut Dice(4)));
    used.build(boxes.iter().copied());
    assert_eq!(pairs(&used), pairs(&built(&boxes)));
}

#[test]
fn no_layout_comes_near_brute_force() {
    for (name, layout) in SPARSE {
        let search = built(&lay_out(layout, 30_000, &mut Dice(5))).pairs(|_, _| {});
        assert!(search.tested < 30_000 * 25, "{name}: {} tests", search.tested);
    }
}

#[test]
fn a_limit_bounds_a_pile_and_spares_the_rest() {
    let mut boxes = lay_out(SPARSE[0].1, 500, &mut Dice(6));
    let expected = brute_force(&boxes);
    boxes.resize(50_000, Rect::new(9000.0, 0.0, 12.0, 12.0));
    let (mut outside, mut paired) = (Vec::new(), vec![false; boxes.len()]);
    let search = built(&boxes).pairs_limited(16, |a, b| {
        (paired[a], paired[b]) = (true, true);
        outside.extend((a < 500).then_some((a, b)));
    });
    assert!(!search.complete && search.tested <= 2 * 16 * 50_000);
    assert_eq!(sorted(outside), expected);
    assert!(paired[500..].iter().all(|&paired| paired));
}

#[test]
fn a_search_is_complete_exactly_when_the_limit_cut_nothing() {
    let pile = built(&[Rect::new(0.0, 0.0, 5.0, 5.0); 7]);
    for limit in 0..9 {
        let mut found = 0;
        let search = pile.pairs_limited(limit, |_, _| found += 1);
        assert_eq!(found, (0..7).map(|later| limit.min(later)).sum::<usize>());
        assert_eq!((search.tested, search.complete), (found as u64, limit >= 6));
    }
}

#[test]
fn the_inspector_sees_the_very_tests_that_are_made() {
    let boxes = lay_out(SPARSE[0].1, 600, &mut Dice(7));
    let broad = built(&boxes);
    let world = Rect::new(-400.0, -400.0, 800.0, 800.0);
    let mut cells = Vec::new();
    broad.cells(world, &mut |cell| cells.push(cell));
    assert!(cells.len() > 4);
    assert!((cells.iter().map(|cell| cell.h).sum::<f64>() - world.h).abs() < 1e-6);

    let (mut tested, mut met) = (0, Vec::new());
    broad.proposals(world, usize::MAX, &mut |a, b, meets| {
        tested += 1;
        met.extend(meets.then_some((a.min(b), a.max(b))));
    });
    assert_eq!(tested, broad.pairs(|_, _| {}).tested);
    let mut met = sorted(met);
    met.dedup();
    assert_eq!(met, brute_force(&boxes));
}
