//! Every tolerance and limit in the library.

/// Shapes within this many pixels of each other, either way, are touching.
///
/// It absorbs rounding, so that a box that ends at `0.1 + 0.2` touches one that starts at `0.3`.
pub const TOUCH: f64 = 1e-7;

/// The most times that one move changes course. A ball in a narrow slot could otherwise bounce
/// without end.
pub const MAX_TURNS: usize = 64;

/// The most bodies that one move pushes. Any more stand as firm as walls.
pub(super) const MOST_PUSHED: usize = 64;

/// Closing more slowly than this, in pixels a tick, is rounding left over from a slide.
pub(super) const CREEP: f64 = 1e-9;

/// The farthest that a body is shifted to take it out of polygons that it has crept into.
pub(super) const LONGEST_NUDGE: f64 = 2.0 * TOUCH;

/// A moving point or line gets this radius. With none it would only ever touch the two solids on
/// either side of a seam, and so slip between them.
pub(super) const THINNEST: f64 = 4.0 * TOUCH;

/// A closing wedge may spit a body out at this many times the speeds involved. Where it would take
/// more, the body is squeezed instead.
pub(super) const FASTEST_ESCAPE: f64 = 4.0;

/// A body that is partly inside solids may jump this many times the depth to get clear, and a pixel
/// more. Where it would take more than that, or than its own size, it is wedged and stays.
pub(super) const LONGEST_ESCAPE: f64 = 4.0;

/// A ball that is this share of its radius from one side of a hollow when it meets the other has
/// reached the bottom. It slides along tangents, so it never meets both at quite the same time.
pub(super) const NESTLED: f64 = 0.125;

/// A one-way platform blocks where its normal points at least this much upward: about 45°.
pub(super) const UPWARD: f64 = 0.7;

/// A polygon's corners that are nearer together than this, in pixels, are one corner.
pub(super) const SHORTEST_SIDE: f64 = 10.0 * TOUCH;

/// A corner within this many pixels of a side is on it.
pub(super) const STRAIGHT: f64 = TOUCH / 100.0;

/// A point or a line is on one of a polygon's cuts within this many pixels of it. That is past where
/// the parts on each side take over.
pub(super) const ON_A_CUT: f64 = 2.0 * TOUCH;

/// So much of each end of a cut doesn't count, since what only touches the outline is near it too.
pub(super) const CUT_END: f64 = 1e-3;

/// A face is in a seam if no more than this many pixels of it are in the open.
pub(super) const SLIVER: f64 = 1e-4;

/// Directions whose sines or cosines differ by less than this are the same.
pub(super) const PARALLEL: f64 = 1e-12;

/// The most steps in one search for a turning shape's hit. A near miss takes some dozens.
pub(super) const MOST_STEPS: usize = 4096;

/// Two polygons that overlap slightly are looked at this often in a tick, to see if they have parted.
pub(super) const EXITS_A_TICK: f64 = 1024.0;

/// A walker feels for the ground each time that it has gone this many pixels, but no more than
/// [`STRIDES`] times in a tick.
pub(super) const STRIDE: f64 = 4.0;
pub(super) const STRIDES: f64 = 16.0;

/// A search for bodies looks this much farther than it must, so that rounding can't hide one.
pub(super) const SEARCH_MARGIN: f64 = 1e-3;

/// Larger numbers count as infinite, so that no product of two overflows.
pub(super) const LARGEST: f64 = 1e100;
