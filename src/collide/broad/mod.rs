//! Which of many boxes are worth a closer look?
//!
//! The world is cut into horizontal lanes, a few typical boxes high. Each box is filed in every
//! lane that it crosses, in the order of left edges. It can then only meet the boxes that follow
//! it in a lane and start before it ends.
//!
//! ```text
//! ──────────────────────────────────────────
//!   [a]    [b  [c]  ]        ┌─┐              tested: b and c
//! ───────────────────────────│d│────────────
//!      [e]                 [f└─┘]    [g]      tested: f and d
//! ──────────────────────────────────────────
//! ```
//!
//! Poles, which are many lanes high, would crowd those lanes. When there are enough of them they
//! get much higher lanes of their own, and each other box is looked up there.

mod build;
mod ruler;
mod search;

use super::{Rect, TOUCH};
use ruler::Ruler;

/// Finds, among many boxes, the pairs that meet and the boxes that meet a region.
///
/// Two boxes meet when none of their [`Rect::gaps`] exceeds [`TOUCH`]. So touching counts, and no
/// pair is lost that [`overlap`](super::overlap) would call touching or overlapping. The answers
/// are exactly those of testing every box, for any sizes and positions. Their order is not by
/// index, but is the same for the same boxes on every platform.
///
/// A box may have no size, or an infinite one. A box with a negative size, a NaN or a corner at
/// infinity meets nothing.
///
/// It takes under 120 bytes a box, however large the world. Keep one and [`build`](Self::build)
/// it again each tick: it allocates only for more boxes than it has held before.
///
/// ```
/// use taco_game::collide::{BroadPhase, Rect};
///
/// let mut broad = BroadPhase::new();
/// broad.build([
///     Rect::new(0.0, 0.0, 10.0, 10.0),
///     Rect::new(500.0, 0.0, 10.0, 10.0),
///     Rect::new(10.0, 5.0, 10.0, 10.0),
/// ]);
/// let mut pairs = Vec::new();
/// broad.pairs(|a, b| pairs.push((a, b)));
/// assert_eq!(pairs, [(0, 2)]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct BroadPhase {
    boxes: Vec<Rect>,
    across: Ruler,
    down: Ruler,
    lanes: Lanes,
    poles: Option<Poles>,
    /// Where each lane starts in `entries`, the poles' last, and then where the last one ends.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    /// The furthest right edge in each `BLOCK` entries, for a query to skip them.
    reach: Vec<u32>,
    scratch: build::Scratch,
}

/// The boxes that were set apart for their height.
#[derive(Clone, Copy, Debug)]
struct Poles {
    lanes: Lanes,
    /// The greatest width among them, in marks.
    widest: u32,
    /// How many boxes are not poles.
    others: usize,
}

/// What a search for pairs did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PairSearch {
    /// How many times two boxes were compared. Brute force needs n(n−1)/2.
    pub tested: u64,
    /// False if a limit cut the search short, so that pairs may be missing.
    pub complete: bool,
}

impl BroadPhase {
    /// A broad phase with no boxes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces all the boxes. From now on each is known by its position in `boxes`.
    pub fn build(&mut self, boxes: impl IntoIterator<Item = Rect>) {
        self.boxes.clear();
        self.boxes.extend(boxes);
        self.file_boxes();
    }

    /// The boxes that it was built from.
    pub fn boxes(&self) -> &[Rect] {
        &self.boxes
    }

    /// Calls `visit` once for each pair that meets, with the lower index first.
    pub fn pairs(&self, visit: impl FnMut(usize, usize)) -> PairSearch {
        self.pairs_limited(usize::MAX, visit)
    }

    /// Like [`pairs`](Self::pairs), but makes at most `2 * limit` tests for each box, on average.
    ///
    /// A pile of n boxes on one spot has n(n−1)/2 pairs, too many for a tick. Here each box is
    /// compared with only the next `limit` to its right, so a pile can be eased apart over several
    /// ticks, and the boxes elsewhere lose nothing.
    ///
    /// ```
    /// # use taco_game::collide::{BroadPhase, Rect};
    /// let mut broad = BroadPhase::new();
    /// broad.build(vec![Rect::new(0.0, 0.0, 8.0, 8.0); 10_000]);
    /// let search = broad.pairs_limited(4, |_, _| {});
    /// assert!(!search.complete && search.tested <= 80_000);
    /// ```
    pub fn pairs_limited(&self, limit: usize, mut visit: impl FnMut(usize, usize)) -> PairSearch {
        self.sweep(limit, &mut visit)
    }

    /// Calls `visit` once for each box that meets `region`.
    ///
    /// To find what a moving body might hit, ask for a region that holds its whole path.
    ///
    /// ```
    /// # use taco_game::collide::{BroadPhase, Rect};
    /// let mut bricks = BroadPhase::new();
    /// bricks.build((0..100).map(|i| Rect::new(f64::from(i) * 50.0, 0.0, 50.0, 20.0)));
    /// let mut near = Vec::new();
    /// bricks.query(Rect::new(140.0, 20.0, 26.0, 75.0), |brick| near.push(brick));
    /// assert_eq!(near, [2, 3]);
    /// ```
    pub fn query(&self, region: Rect, mut visit: impl FnMut(usize)) {
        self.search_region(&region, &mut visit);
    }

    /// The last test of a pair, for brute force to be compared with.
    #[inline(always)]
    pub fn meet(a: &Rect, b: &Rect) -> bool {
        meet(a, b)
    }
}

/// How many entries share one number in `reach`.
const BLOCK: usize = 32;

/// A box in the rulers' marks. Boxes that meet have entries that meet, but not always the reverse.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    left: u32,
    right: u32,
    top: u32,
    bottom: u32,
    index: u32,
}

impl Entry {
    #[inline(always)]
    fn new(rect: &Rect, index: usize, across: &Ruler, down: &Ruler) -> Self {
        let [left, right, top, bottom] = ruler::edges(rect, across, down);
        Self { left, right, top, bottom, index: index as u32 }
    }

    /// The entries overlap by more than rounding can explain, so the boxes needn't be fetched.
    #[inline(always)]
    fn surely_meets(&self, other: &Self) -> bool {
        (self.left + 1 < other.right)
            & (other.left + 1 < self.right)
            & (self.top + 1 < other.bottom)
            & (other.top + 1 < self.bottom)
    }
}

/// The lanes repeat down the world, so that empty space costs no memory.
#[derive(Clone, Copy, Debug, Default)]
struct Lanes {
    /// A lane is `1 << shift` marks high.
    shift: u32,
    /// The number of lanes, a power of two, less one.
    mask: u32,
}

impl Lanes {
    fn count(self) -> usize {
        self.mask as usize + 1
    }

    #[inline(always)]
    fn at(self, mark: u32) -> usize {
        ((mark >> self.shift) & self.mask) as usize
    }

    /// How many lanes the entry crosses after its first.
    #[inline(always)]
    fn extra(self, entry: &Entry) -> u32 {
        ((entry.bottom >> self.shift) - (entry.top >> self.shift)).min(self.mask)
    }

    /// Visits each lane that the entry crosses, once.
    #[inline(always)]
    fn crossed(self, entry: &Entry, mut visit: impl FnMut(usize)) {
        let mut lane = self.at(entry.top);
        let last = (lane + self.extra(entry) as usize) & self.mask as usize;
        loop {
            visit(lane);
            if lane == last {
                break;
            }
            lane = (lane + 1) & self.mask as usize;
        }
    }

    /// Two entries may share many lanes. They are reported in the one where their overlap starts.
    #[inline(always)]
    fn owner(self, a: &Entry, b: &Entry) -> usize {
        self.at(a.top.max(b.top))
    }
}

#[inline(always)]
fn is_valid(rect: &Rect) -> bool {
    // A finite number times zero is zero, and any other is NaN.
    (rect.w >= rect.x * 0.0) & (rect.h >= rect.y * 0.0)
}

/// No gap exceeds the tolerance. `Rect::gaps` is spelled out, as a build for size won't inline it.
#[inline(always)]
fn meet(a: &Rect, b: &Rect) -> bool {
    (b.x - (a.x + a.w) <= TOUCH)
        & (a.x - (b.x + b.w) <= TOUCH)
        & (b.y - (a.y + a.h) <= TOUCH)
        & (a.y - (b.y + b.h) <= TOUCH)
}
