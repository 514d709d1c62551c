//! Turns coordinates into whole numbers, on a scale that suits the boxes at hand.

use super::{Rect, TOUCH, is_valid};

/// Marks run this far each way from the origin. All that lies beyond shares the last one.
const REACH: f64 = (1 << 30) as f64;
/// Adding 2^52 leaves the rounded number in the low bits, faster than `as` would.
const TO_LOW_BITS: f64 = REACH + (1u64 << 52) as f64;
/// Twice the tolerance, so that rounding can't lose a pair at the very limit.
const MARGIN: f64 = 2.0 * TOUCH;
const SAMPLES: usize = 31;

/// Marks along one axis. A larger coordinate never gets a smaller mark, and the answers rest on
/// that alone: a badly fitted ruler costs only time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ruler {
    origin: f64,
    marks_per_px: f64,
    /// Marks are about `1 << stretch` times as long as they should be, so as not to run out.
    stretch: u32,
}

impl Ruler {
    /// The rulers across and down. They come from medians of a sample, which neither a far
    /// outlier nor a few giants can shift.
    pub fn fit(boxes: &[Rect]) -> [Self; 2] {
        let mut samples = [[0.0; SAMPLES]; 4];
        let mut taken = 0;
        for turn in 0..SAMPLES.min(boxes.len()) {
            // Steps of the golden ratio don't fall in with a pattern in the list.
            let fraction = u64::from((turn as u32).wrapping_mul(0x9e37_79b9));
            let rect = &boxes[((fraction * boxes.len() as u64) >> 32) as usize];
            if is_valid(rect) {
                for (sorted, value) in samples.iter_mut().zip([rect.x, rect.y, rect.w, rect.h]) {
                    insert(&mut sorted[..=taken], value);
                }
                taken += 1;
            }
        }
        let [xs, ys, widths, heights] = &samples;
        let (taken, count) = (taken.max(1), boxes.len());
        [
            Self::along(&xs[..taken], widths[taken / 2] / 128.0, 1.0 / 16.0, count),
            Self::along(&ys[..taken], heights[taken / 2] / 124.0, 1.0 / 64.0, count),
        ]
    }

    /// A mark is `step` px, unless the boxes are so sparse that `per_gap` of the usual gap between
    /// two of the `count` is more, or so scattered that the marks would run out.
    #[inline(never)]
    fn along(sorted: &[f64], step: f64, per_gap: f64, count: usize) -> Self {
        let taken = sorted.len();
        let mut gaps = [0.0; SAMPLES];
        for i in 1..taken {
            insert(&mut gaps[..i], sorted[i] - sorted[i - 1]);
        }
        let gap = gaps[(taken - 1) / 2] * taken as f64 / count as f64;
        let spread = sorted[taken - 1 - taken / 8] - sorted[taken / 8];
        let wanted = step.max(gap * per_gap).max(1e-6);
        let step = wanted.max(spread * 4.0 / REACH).min(1e30);
        // A round origin keeps the lanes still while the boxes move.
        let round = step * f64::from(1 << 22);
        Self {
            origin: (sorted[taken / 2] / round).trunc() * round,
            marks_per_px: 1.0 / step,
            stretch: ((step / wanted) as u32 | 1).ilog2(),
        }
    }

    /// The marks in an eighth of a typical box's width, as a power of two. Sorting ignores less.
    pub fn column_shift(&self) -> u32 {
        4u32.saturating_sub(self.stretch)
    }

    /// The marks in a lane about four typical boxes high, as a power of two.
    pub fn lane_shift(&self) -> u32 {
        9u32.saturating_sub(self.stretch)
    }

    #[inline(always)]
    pub fn mark(&self, px: f64) -> u32 {
        let marks = (px - self.origin) * self.marks_per_px;
        let marks = if marks > -REACH { marks } else { -REACH };
        let marks = if marks < REACH - 1.0 { marks } else { REACH - 1.0 };
        (marks + TO_LOW_BITS).to_bits() as u32
    }

    /// The coordinate at which a mark begins.
    pub fn px(&self, mark: u32) -> f64 {
        (f64::from(mark) - 0.5 - REACH) / self.marks_per_px + self.origin
    }
}

/// The marks of a box's left, right, top and bottom.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
pub fn edges(rect: &Rect, across: &Ruler, down: &Ruler) -> [u32; 4] {
    let (right, bottom) = (rect.x + rect.w + MARGIN, rect.y + rect.h + MARGIN);
    [across.mark(rect.x), across.mark(right), down.mark(rect.y), down.mark(bottom)]
}

/// The sums of [`Ruler::mark`], on both axes at once.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
pub fn edges(rect: &Rect, across: &Ruler, down: &Ruler) -> [u32; 4] {
    use std::arch::wasm32::*;
    let origin = f64x2(across.origin, down.origin);
    let scale = f64x2(across.marks_per_px, down.marks_per_px);
    let near = f64x2(rect.x, rect.y);
    let far = f64x2_add(f64x2_add(near, f64x2(rect.w, rect.h)), f64x2_splat(MARGIN));
    let mark = |px| {
        let marks = f64x2_pmax(f64x2_splat(-REACH), f64x2_mul(f64x2_sub(px, origin), scale));
        f64x2_add(f64x2_pmin(f64x2_splat(REACH - 1.0), marks), f64x2_splat(TO_LOW_BITS))
    };
    let all = u32x4_shuffle::<0, 4, 2, 6>(mark(near), mark(far));
    [
        u32x4_extract_lane::<0>(all),
        u32x4_extract_lane::<1>(all),
        u32x4_extract_lane::<2>(all),
        u32x4_extract_lane::<3>(all),
    ]
}

/// Puts `value` in its place in a list that is sorted but for its last, spare, slot.
#[inline(never)]
fn insert(sorted: &mut [f64], value: f64) {
    let mut at = sorted.len() - 1;
    while at > 0 && sorted[at - 1] > value {
        sorted[at] = sorted[at - 1];
        at -= 1;
    }
    sorted[at] = value;
}
