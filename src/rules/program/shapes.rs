//! `data-shape` and `data-pivot`, for a body of a given size.

use super::Template;
use crate::collide::{Circle, MAX_CORNERS, Polygon, PolygonError, Rect, Vec2};
use crate::rules::language::{Attribute, Figure};
use crate::scene::{Arg, Error, Lang, text};

/// A point of a box: so many px from the point that is this share of the way across and down.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spot {
    pub px: Vec2,
    pub share: Vec2,
}

impl Spot {
    pub const fn share(x: f64, y: f64) -> Self {
        Self { px: Vec2::ZERO, share: Vec2::new(x, y) }
    }

    fn of(self, rect: Rect) -> Vec2 {
        rect.corner() + self.px + Vec2::new(self.share.x * rect.w, self.share.y * rect.h)
    }
}

impl Template {
    pub fn figure(&self) -> Figure {
        self.get(Attribute::Shape).and_then(|shape| shape.figure).unwrap_or(Figure::Box)
    }

    pub fn is_round(&self) -> bool {
        self.figure() == Figure::Circle
    }

    /// Whether its hit shape turns with its picture.
    pub fn turns(&self) -> bool {
        self.get(Attribute::Shape).is_some_and(|shape| shape.turns)
    }

    pub fn is_polygon(&self) -> bool {
        self.turns() || !matches!(self.figure(), Figure::Box | Figure::Circle)
    }

    fn corners(&self) -> &[Spot] {
        self.get(Attribute::Shape).map_or(&[], |shape| &shape.spots)
    }

    /// Its size without `data-w` and `data-h`: as far as corners in px reach, or else a cell.
    pub fn usual_size(&self, cell: f64) -> Vec2 {
        let along = |axis: Vec2| {
            let reach = self.corners().iter().map(|spot| spot.px.dot(axis)).fold(0.0, f64::max);
            let has_shares = self.corners().iter().any(|spot| spot.share.dot(axis) != 0.0);
            if reach == 0.0 || has_shares { cell.max(reach) } else { reach }
        };
        Vec2::new(along(Vec2::new(1.0, 0.0)), along(Vec2::new(0.0, 1.0)))
    }

    /// The point that a picture turns about.
    pub fn pivot(&self, picture: Rect) -> Vec2 {
        self.get(Attribute::Pivot).map_or(picture.centre(), |pivot| pivot.spots[0].of(picture))
    }

    /// Its hit shape, to fill `frame`, which lies within `picture`.
    pub fn polygon(&self, frame: Rect, picture: Rect) -> Result<Polygon, Error> {
        let polygon = match self.figure() {
            Figure::Box => frame.into(),
            Figure::Circle => Circle { centre: frame.centre(), radius: frame.w / 2.0 }.into(),
            Figure::Capsule => Polygon::capsule_in(frame),
            _ => {
                Polygon::new(self.corners().iter().map(|spot| spot.of(frame))).map_err(explained)?
            }
        };
        Ok(polygon.framed(frame).pivoted(self.pivot(picture)))
    }

    /// The `clip-path` that gives an empty picture its shape. A box and a circle need none.
    pub fn clip_path(&self) -> String {
        let mut path = String::new();
        for Spot { px, share } in self.corners() {
            path.push_str(if path.is_empty() { "polygon(" } else { "," });
            let numbers = [px.x, share.x * 100.0, px.y, share.y * 100.0].map(Arg::Num);
            text("calc({0}px + {1}%) calc({2}px + {3}%)", "").write(&mut path, Lang::En, &numbers);
        }
        match self.figure() {
            Figure::Box | Figure::Circle => path,
            Figure::Capsule => "inset(0 round 99999px)".into(),
            _ => path + ")",
        }
    }
}

fn explained(error: PolygonError) -> Error {
    let (message, numbers) = match error {
        PolygonError::TooManyCorners(count) => (
            text(
                "this shape has {0} corners, and the limit is {1}. Leave some out, or make it of several bodies.",
                "角が {0} 個あります。上限は {1} 個です。角を減らすか、いくつかのボディに分けてください。",
            ),
            [count, MAX_CORNERS],
        ),
        PolygonError::CrossesItself(first, second) => (
            text(
                "this shape crosses itself: the side from corner {0} meets the side from corner {1}. List the corners in order round its edge.",
                "形が自分と交わっています。{0} 番目の角から出る辺と、{1} 番目の角から出る辺です。角を、ふちにそった順に並べてください。",
            ),
            [first + 1, second + 1],
        ),
        _ => (
            text(
                "this shape has no area. Give it three corners that are not on one line.",
                "この形には面積がありません。一直線に並ばない角を 3 つ以上書いてください。",
            ),
            [0; 2],
        ),
    };
    Error::new(message, &numbers.map(Arg::Count))
}
