//! A map's shapes, as the attributes that an author would write for them.

use crate::collide::{Rect, Vec2};
use crate::scene::MapShape;

/// A line becomes a strip this thick, in px.
const LINE: f64 = 1.0;

/// The hit shape of one body, in world px.
pub struct Outline {
    pub bounds: Rect,
    is_round: bool,
    /// Empty for a box or a circle.
    corners: Vec<Vec2>,
}

impl Outline {
    /// One for a closed shape, and one for each stretch of a line.
    pub fn all_of(shape: &MapShape) -> Vec<Self> {
        match shape {
            MapShape::Box(rect) if (rect.w == 0.0) != (rect.h == 0.0) => {
                Vec::from_iter(Self::strip(rect.corner(), rect.corner() + rect.size()))
            }
            MapShape::Box(rect) => vec![Self::plain(*rect)],
            MapShape::Circle(rect) => vec![Self { is_round: true, ..Self::plain(*rect) }],
            MapShape::Polygon(corners) => vec![Self::polygon(corners)],
            MapShape::Line(points) => {
                points.windows(2).filter_map(|ends| Self::strip(ends[0], ends[1])).collect()
            }
        }
    }

    pub fn plain(rect: Rect) -> Self {
        let bounds = around(&[rect.corner(), rect.corner() + rect.size()]);
        Self { bounds, is_round: false, corners: Vec::new() }
    }

    /// The box around several.
    pub fn around(all: &[Self]) -> Self {
        let ends = |one: &Self| [one.bounds.corner(), one.bounds.corner() + one.bounds.size()];
        Self::plain(around(&Vec::from_iter(all.iter().flat_map(ends))))
    }

    fn polygon(corners: &[Vec2]) -> Self {
        let mut corners = Vec::from_iter(corners.iter().copied().map(rounded));
        // Tiled leaves a corner twice where it was clicked twice.
        corners.dedup();
        corners.truncate(corners.len() - usize::from(corners.first() == corners.last()));
        Self { bounds: around(&corners), is_round: false, corners }
    }

    /// Under the line, or beside a steep one, so that feet stand on the line itself.
    fn strip(from: Vec2, to: Vec2) -> Option<Self> {
        let way = rounded(to) - rounded(from);
        let depth =
            if way.x.abs() >= way.y.abs() { Vec2::new(0.0, LINE) } else { Vec2::new(LINE, 0.0) };
        let corners = [from, to, to + depth, from + depth];
        let is_upright = way.x == 0.0 || way.y == 0.0;
        let strip =
            if is_upright { Self::plain(around(&corners)) } else { Self::polygon(&corners) };
        (way != Vec2::ZERO).then_some(strip)
    }

    pub fn is_box(&self) -> bool {
        !self.is_round && self.corners.is_empty()
    }

    /// Its `data-shape` and `data-inset`, in a picture that lies at `frame`.
    pub fn attributes(&self, frame: Rect) -> [String; 2] {
        if self.corners.is_empty() {
            let Rect { x, y, .. } = self.bounds;
            let (right, bottom) = (self.bounds.right(), self.bounds.bottom());
            let gaps = [y - frame.y, frame.right() - right, frame.bottom() - bottom, x - frame.x];
            let inset =
                if gaps == [0.0; 4] { "none".into() } else { gaps.map(written).join("px ") };
            return [if self.is_round { "circle" } else { "box" }.into(), inset];
        }
        let corner =
            |&at: &Vec2| [written(at.x - frame.x), written(at.y - frame.y)].join("px ") + "px";
        let corners = Vec::from_iter(self.corners.iter().map(corner)).join(", ");
        [["polygon(", &corners, ")"].concat(), "none".into()]
    }
}

/// To a 64th of a px. Sums of those are exact, so neighbours meet with no step between them.
fn rounded(point: Vec2) -> Vec2 {
    let round = |px: f64| (px * 64.0).round() / 64.0;
    Vec2::new(round(point.x), round(point.y))
}

fn around(points: &[Vec2]) -> Rect {
    let Some(&first) = points.first() else { return Rect::default() };
    let (least, most) = points.iter().fold((first, first), |(least, most), at| {
        (
            Vec2::new(least.x.min(at.x), least.y.min(at.y)),
            Vec2::new(most.x.max(at.x), most.y.max(at.y)),
        )
    });
    let (corner, size) = (rounded(least), rounded(most) - rounded(least));
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// With all six decimals that a 64th has. Formatting an `f64` would cost kilobytes.
pub fn written(px: f64) -> String {
    let millionths = (px.abs() * 1e6).round() as u64;
    let decimals = (1_000_000 + millionths % 1_000_000).to_string();
    let decimals = decimals[1..].trim_end_matches('0');
    let (sign, point) =
        (if px < 0.0 { "-" } else { "" }, if decimals.is_empty() { "" } else { "." });
    [sign, &(millionths / 1_000_000).to_string(), point, decimals].concat()
}
