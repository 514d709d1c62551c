//! An object's place and shape.

use super::affine::{Affine, Point};
use super::node::Node;
use super::outline::Outline;
use super::{Result, words};
use std::sync::Arc;
use std::sync::LazyLock;

/// How many points a round outline has.
pub const CIRCLE_SIDES: usize = 32;

#[derive(Clone, Default)]
pub enum Form {
    #[default]
    Box,
    Text,
    Ellipse,
    Capsule,
    /// Points that make no sense are refused only where the shape matters.
    Path(Arc<Result<Outline>>),
}

#[derive(Clone, Default)]
pub struct Geometry {
    pub position: Point,
    pub size: Point,
    rotation: f64,
    pub form: Form,
}

impl Geometry {
    /// What `node` leaves out, but for its position, is as in `template`.
    pub fn read(node: &Node, template: &Self) -> Result<Self> {
        let is = |name: &str| node.child(name).is_some() || node.flag(name) == Some(true);
        let form = match node.child("polygon").or_else(|| node.child("polyline")) {
            Some(path) => Form::Path(Arc::new(vertices(path).ok_or_else(|| path.bad("points")))),
            None if is("ellipse") => Form::Ellipse,
            None if is("capsule") => Form::Capsule,
            None if is("text") => Form::Text,
            None => template.form.clone(),
        };
        let [w, h] = template.size;
        Ok(Self {
            position: node.pair("x", "y")?,
            size: [node.number("width", w)?, node.number("height", h)?],
            rotation: node.number("rotation", template.rotation)?,
            form,
        })
    }

    /// Takes its own coordinates to those of its layer.
    pub fn frame(&self) -> Affine {
        Affine::turning(self.rotation).moved(self.position)
    }

    /// Its shape in its layer.
    pub fn outline(&self) -> Result<Outline> {
        let [w, h] = self.size;
        let points = match &self.form {
            Form::Path(path) => return Ok(Result::clone(path)?.through(&self.frame())),
            Form::Ellipse => rounded(self.size, [w / 2.0, h / 2.0]),
            Form::Capsule => rounded(self.size, [w.min(h) / 2.0; 2]),
            Form::Box | Form::Text => Affine::moving([0.0; 2]).corners(self.size).into(),
        };
        Ok(Outline { points, closed: true }.through(&self.frame()))
    }
}

fn vertices(path: &Node) -> Option<Outline> {
    let mut points = Vec::new();
    for pair in path.word("points").split_ascii_whitespace() {
        let (x, y) = pair.split_once(',')?;
        points.push([words::number(x)?, words::number(y)?]);
    }
    (!points.is_empty()).then_some(Outline { points, closed: path.name == "polygon" })
}

/// A box with rounded corners.
fn rounded([w, h]: Point, [across, down]: Point) -> Vec<Point> {
    const SIDES: usize = CIRCLE_SIDES;
    static CIRCLE: LazyLock<[Point; SIDES]> = LazyLock::new(|| {
        let degrees = |index: usize| (index as f64 + 0.5) * 360.0 / SIDES as f64;
        std::array::from_fn(|index| Affine::turning(degrees(index)).apply([1.0, 0.0]))
    });
    let along = |way: f64, size: f64, radius: f64| {
        way * radius + if way > 0.0 { size - radius } else { radius }
    };
    CIRCLE.iter().map(|&[cos, sin]| [along(cos, w, across), along(sin, h, down)]).collect()
}
