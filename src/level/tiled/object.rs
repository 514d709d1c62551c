//! Objects, filled in from their templates and tiles.

use super::affine::{Affine, Point};
use super::cells::{self, TILE_BITS};
use super::node::Node;
use super::outline::Outline;
use super::reader::Document;
use super::tileset::{Art, TileRef};
use super::{Reader, Result, messages as say, words};
use std::rc::Rc;

/// The sides of the polygon that stands for an ellipse.
const ELLIPSE_SIDES: u32 = 32;

pub struct Object {
    node: Node,
    template: Option<Rc<Document>>,
    pub tile: Option<TileRef>,
    pub position: Point,
    size: Point,
    rotation: f64,
}

impl Object {
    /// An object with neither template nor tile, such as a tile's collision shape.
    pub fn plain(node: &Node) -> Result<Self> {
        Self::with_template(node, None)
    }

    fn with_template(node: &Node, template: Option<Rc<Document>>) -> Result<Self> {
        let (position, size) = (node.pair("x", "y")?, [0.0; 2]);
        let mut object =
            Self { node: node.clone(), template, tile: None, position, size, rotation: 0.0 };
        let number = |key: &str| object.giving(key).number(key, 0.0);
        (object.size, object.rotation) =
            ([number("width")?, number("height")?], number("rotation")?);
        Ok(object)
    }

    pub fn read(node: &Node, holder: &str, art: &mut Art, reader: &Reader) -> Result<Self> {
        let template = match node.word("template") {
            "" => None,
            path => Some(reader.find(holder, path, "template")?.clone()),
        };
        let mut object = Self::with_template(node, template)?;
        let gid = match object.giving("gid").word("gid") {
            "" => 0,
            gid => cells::gid(gid)?,
        };
        if gid & TILE_BITS != 0 {
            let tile = match &object.template {
                // A template counts its gid in a tileset of its own.
                Some(template) if node.attribute("gid").is_none() => {
                    let set = template.root.child("tileset").ok_or_else(|| say::no_tile(gid))?;
                    let first_gid = set.whole("firstgid", 1)? as u32;
                    TileRef::new(art.add_set(set, &template.path, None, reader)?, first_gid, gid)
                }
                _ => art.find(gid),
            };
            object.tile = Some(tile.ok_or_else(|| say::no_tile(gid))?);
        }
        Ok(object)
    }

    fn inherited(&self) -> Option<&Node> {
        self.template.as_ref()?.root.child("object")
    }

    /// The node that gives an attribute: the object's own, or else its template's.
    pub fn giving(&self, key: &str) -> &Node {
        self.inherited().filter(|_| self.node.attribute(key).is_none()).unwrap_or(&self.node)
    }

    pub fn word(&self, key: &str) -> &str {
        self.giving(key).word(key)
    }

    /// What describes it, foremost first, each with the file that holds it.
    fn sources<'a>(&'a self, art: &'a Art) -> [Option<(&'a Node, &'a str)>; 3] {
        let template_path = self.template.as_ref().map(|template| template.path.as_str());
        let of_tile = |tile| Some((&art.details(tile)?.node, art.sets[tile.set].path.as_str()));
        [Some((&self.node, "")), self.inherited().zip(template_path), self.tile.and_then(of_tile)]
    }

    pub fn class<'a>(&'a self, art: &'a Art) -> &'a str {
        let sources = self.sources(art);
        let mut classes = sources.iter().flatten().map(|(node, _)| node.class());
        classes.find(|class| !class.is_empty()).unwrap_or("")
    }

    /// A property's value, and the file that holds it.
    pub fn property<'a>(&'a self, name: &str, art: &'a Art) -> Option<(&'a str, &'a str)> {
        self.sources(art)
            .iter()
            .flatten()
            .find_map(|&(node, file)| Some((node.property(name)?, file)))
    }

    /// Takes the object's own coordinates to those of its layer.
    fn frame(&self) -> Affine {
        Affine::turning(self.rotation).moved(self.position)
    }

    /// Takes the pixels of a tile, which is its own or a frame of that, to its layer.
    pub fn placement(&self, tile: TileRef, art: &Art) -> Affine {
        let [w, h] =
            if self.size[0] > 0.0 && self.size[1] > 0.0 { self.size } else { art.size(tile) };
        let [across, down] = art.sets[tile.set].anchor;
        art.placement(tile, [w, h]).moved([-across * w, (1.0 - down) * h]).then(&self.frame())
    }

    /// Its shape in its layer.
    pub fn outline(&self, art: &Art) -> Result<Outline> {
        if let Some(tile) = self.tile {
            let corners = self.placement(tile, art).corners(art.size(tile));
            return Ok(Outline { points: corners.into(), closed: true });
        }
        let shape = |name: &str| self.node.child(name).or_else(|| self.inherited()?.child(name));
        let is = |name: &str| shape(name).is_some() || self.giving(name).flag(name) == Some(true);
        let [w, h] = self.size;
        let points = if let Some(path) = shape("polygon").or_else(|| shape("polyline")) {
            vertices(path).ok_or_else(|| path.bad("points"))?
        } else if is("ellipse") {
            rounded(self.size, [w / 2.0, h / 2.0])
        } else if is("capsule") {
            rounded(self.size, [w.min(h) / 2.0; 2])
        } else {
            Affine::moving([0.0; 2]).corners(self.size).into()
        };
        Ok(Outline { points, closed: !is("polyline") }.through(&self.frame()))
    }
}

fn vertices(path: &Node) -> Option<Vec<Point>> {
    let mut points = Vec::new();
    for pair in path.word("points").split_ascii_whitespace() {
        let (x, y) = pair.split_once(',')?;
        points.push([words::number(x)?, words::number(y)?]);
    }
    (!points.is_empty()).then_some(points)
}

/// A box with rounded corners.
fn rounded([w, h]: Point, [across, down]: Point) -> Vec<Point> {
    let vertex = |index: u32| {
        let degrees = (f64::from(index) + 0.5) * 360.0 / f64::from(ELLIPSE_SIDES);
        let [cos, sin, ..] = Affine::turning(degrees).0;
        let along = |way: f64, size: f64, radius: f64| {
            way * radius + if way > 0.0 { size - radius } else { radius }
        };
        [along(cos, w, across), along(sin, h, down)]
    };
    (0..ELLIPSE_SIDES).map(vertex).collect()
}
