//! The image files that a map uses.

use super::affine::Point;
use super::node::Node;
use super::{Result, messages as say, paths};

/// An image file to be loaded.
#[derive(Clone, Default)]
pub struct Image {
    /// From the map's folder.
    pub path: String,
    /// The colour, as 0xAARRGGBB, that stands for nothing.
    pub transparent: Option<u32>,
    /// The width and height that the map gives, or zeros. They are often stale.
    pub declared: Point,
    /// Whether tiles are cut from it. If not, it is only a character's sheet.
    pub is_scenery: bool,
    /// For the loader to fill in: whether it is an SVG.
    pub is_drawing: bool,
    /// For the loader to fill in: its true width and height.
    pub size: Point,
    /// For the loader to fill in: where a stylesheet can find it.
    pub address: String,
}

/// A mention of an image. Until it is wanted it needn't exist.
pub struct ImageRef {
    image: Image,
    /// Its place among the wanted images.
    pub place: Option<usize>,
}

impl ImageRef {
    pub fn new(holder: &str, source: &str) -> Self {
        Self {
            image: Image { path: paths::resolve(holder, source), ..Image::default() },
            place: None,
        }
    }

    /// The image of a tileset, a tile or a layer in the file `holder`, if it has one.
    pub fn of(owner: &Node, holder: &str) -> Result<Option<Self>> {
        let Some(node) = owner.child("image") else { return Ok(None) };
        Ok(match node.word("source") {
            "" => node.child("data").map(|_| Self { image: Image::default(), place: None }),
            source => {
                let mut found = Self::new(holder, source);
                found.image.is_scenery = true;
                found.image.transparent = node.colour("trans")?;
                found.image.declared = node.pair("width", "height").unwrap_or_default();
                Some(found)
            }
        })
    }

    /// Adds it to `wanted`, unless it is there, and returns its place.
    pub fn want(&mut self, wanted: &mut Vec<Image>) -> Result<usize> {
        let Image { path, transparent, .. } = &self.image;
        if path.is_empty() {
            return Err(say::error(&say::EMBEDDED_IMAGE, &[]));
        }
        paths::check_is_served(path)?;
        let is_same = |other: &Image| other.path == *path && other.transparent == *transparent;
        let place = self.place.or_else(|| wanted.iter().position(is_same)).unwrap_or(wanted.len());
        if place == wanted.len() {
            wanted.push(self.image.clone());
        }
        wanted[place].is_scenery |= self.image.is_scenery;
        Ok(*self.place.insert(place))
    }
}
