//! Objects, filled in from their templates and tiles.

use super::affine::Affine;
use super::conventions::Meaning;
use super::documents::Documents;
use super::geometry::Geometry;
use super::node::Node;
use super::outline::Outline;
use super::tileset::{Art, TileRef};
use super::{Result, encoding, messages as say};
use crate::level::cells::TILE_BITS;
use crate::level::label::Labels;
use std::sync::Arc;

#[derive(Clone)]
pub struct Object {
    /// As Tiled shows it, or 0.
    pub id: u32,
    pub labels: Labels,
    pub name: Meaning,
    pub class: Meaning,
    pub geometry: Geometry,
    /// As written, or 0.
    pub gid: u32,
    pub tile: Option<TileRef>,
    pub visible: bool,
    pub opacity: f64,
    /// The file that holds its template.
    template: Option<Arc<str>>,
}

impl Default for Object {
    fn default() -> Self {
        Self {
            id: 0,
            labels: Labels([None, None, None]),
            name: Meaning::default(),
            class: Meaning::default(),
            geometry: Geometry::default(),
            gid: 0,
            tile: None,
            visible: true,
            opacity: 1.0,
            template: None,
        }
    }
}

impl Object {
    /// What `node` leaves out is as in `template`. `find` gives the tile for a gid of its own.
    fn read(
        node: &Node,
        template: &Self,
        find: &dyn Fn(u32) -> Option<TileRef>,
        art: &Art,
    ) -> Result<Self> {
        let own_gid = gid_of(node)?;
        let tile = own_gid.map_or(template.tile, |gid| find(gid).filter(|_| gid & TILE_BITS != 0));
        let details = tile.and_then(|tile| art.details(tile));
        let own = node.label();
        let name = own.name.as_deref().map_or(template.name, Meaning::of);
        let class = match (own.class.as_str(), &template.labels.0[0]) {
            ("", Some(inherited)) if !inherited.class.is_empty() => template.class,
            ("", _) => details.map_or_else(Meaning::default, |tile| tile.class),
            (class, _) => Meaning::of(class),
        };
        let is_blank = own.name.is_none() && own.class.is_empty() && own.properties.is_empty();
        let own = (!is_blank).then(|| Arc::new(own));
        Ok(Self {
            id: node.word("id").parse().unwrap_or(0),
            labels: Labels([own, template.labels.0[0].clone(), details.map(|t| t.label.clone())]),
            name,
            class,
            geometry: Geometry::read(node, &template.geometry)?,
            gid: own_gid.unwrap_or(template.gid),
            tile,
            visible: node.flag("visible").unwrap_or(template.visible),
            opacity: node.number("opacity", template.opacity)?,
            template: template.template.clone(),
        })
    }

    /// A property that names a file, and the file that holds it: empty for the map.
    pub fn file<'a>(&'a self, name: &str, art: &'a Art) -> Option<(&'a str, &'a str)> {
        let tileset = self.tile.map(|tile| art.sets[tile.set].path.as_str());
        let mut sources = self.labels.0.iter().zip([Some(""), self.template.as_deref(), tileset]);
        let found = sources.find_map(|(label, holder)| label.as_ref()?.property(name).zip(holder));
        found.map(|(path, holder)| (path.trim(), holder)).filter(|(path, _)| !path.is_empty())
    }

    /// Takes the pixels of `frame` to its layer. That is its own `tile`, or a frame of that.
    pub fn placement(&self, tile: TileRef, frame: TileRef, art: &Art) -> Affine {
        let size = self.geometry.size;
        let [w, h] = if size[0] > 0.0 && size[1] > 0.0 { size } else { art.size(tile) };
        let [across, down] = art.sets[tile.set].anchor;
        art.placement(frame, [w, h])
            .moved([-across * w, (1.0 - down) * h])
            .then(&self.geometry.frame())
    }

    /// Its shape in its layer.
    pub fn outline(&self, art: &Art) -> Result<Outline> {
        let Some(tile) = self.tile else { return self.geometry.outline() };
        let corners = self.placement(tile, tile, art).corners(art.size(tile));
        Ok(Outline { points: corners.into(), closed: true })
    }
}

/// An object's own gid, if it has one.
pub fn gid_of(node: &Node) -> Result<Option<u32>> {
    let read =
        |_| if node.word("gid").is_empty() { Ok(0) } else { encoding::gid(node.word("gid")) };
    node.attribute("gid").map(read).transpose()
}

/// The templates that have been read, each with the words by which the map refers to it.
#[derive(Default)]
pub struct Templates(Vec<(String, Object)>);

impl Templates {
    /// Reads one of the map's objects.
    pub fn fill_in(&mut self, node: &Node, art: &mut Art, files: &Documents) -> Result<Object> {
        let reference = node.word("template");
        let place = self.0.iter().position(|(known, _)| known == reference).unwrap_or(self.0.len());
        if place == self.0.len() {
            self.0.push((reference.into(), read_template(reference, art, files)?));
        }
        Object::read(node, &self.0[place].1, &|gid| art.find(gid), art)
    }
}

fn read_template(reference: &str, art: &mut Art, files: &Documents) -> Result<Object> {
    if reference.is_empty() {
        return Ok(Object::default());
    }
    let (path, root) = files.find("", reference, "template")?;
    let mut read = || {
        let Some(node) = root.child("object") else { return Ok(Object::default()) };
        // A template counts its gid in a tileset of its own.
        let set = match root.child("tileset") {
            Some(set) => Some((art.add_set(set, path, files)?, set.whole("firstgid", 1)? as u32)),
            None => None,
        };
        let find = |gid| set.and_then(|(set, first_gid)| TileRef::new(set, first_gid, gid));
        let blank = Object { template: Some(path.into()), ..Object::default() };
        Object::read(node, &blank, &find, art)
    };
    read().map_err(|error| say::in_file(error, path))
}
