//! The objects that stand for the player and for NPCs. A scene draws those itself.

use super::conventions::Certainty;
use super::images::ImageRef;
use super::layer::Layer;
use super::map::Map;
use super::object::Object;
use super::{Result, messages as say};
use crate::level::Role;
use crate::level::label::truth;

/// An object's layer, and its place among that layer's objects.
pub type ObjectId = (usize, usize);

#[derive(Clone, Copy)]
pub struct Character {
    pub role: Role,
    /// The place of its picture among the images.
    pub sheet: Option<usize>,
    pub is_scenery: bool,
}

pub struct Characters {
    /// The object that is the start.
    pub start: Option<ObjectId>,
    /// In order of id.
    all: Vec<(ObjectId, Character)>,
}

impl Characters {
    /// Finds them, and asks for their pictures.
    pub fn find(map: &mut Map) -> Result<Self> {
        let (start, mut all) = (find_start(&map.layers), Vec::new());
        for (id, layer, object) in objects(&map.layers) {
            let role = match start == Some(id) {
                true => Role::Player,
                false if object.class.npc => Role::Npc,
                false => continue,
            };
            let sheet =
                object.file("sheet", &map.art).map(|(path, holder)| ImageRef::new(holder, path));
            let sheet = sheet.map(|mut sheet| sheet.want(&mut map.art.images)).transpose();
            let sheet = sheet.map_err(|error| say::in_layer(error, layer.style.name()))?;
            let is_fixed =
                role == Role::Npc && object.labels.property("fixed").and_then(truth) == Some(true);
            let is_scenery = is_fixed && object.tile.is_some() && sheet.is_none();
            all.push((id, Character { role, sheet, is_scenery }));
        }
        Ok(Self { start, all })
    }

    pub fn get(&self, id: ObjectId) -> Option<Character> {
        self.all.binary_search_by_key(&id, |&(id, _)| id).ok().map(|place| self.all[place].1)
    }
}

pub fn objects(layers: &[Layer]) -> Vec<(ObjectId, &Layer, &Object)> {
    let mut all = Vec::new();
    for (layer_place, layer) in layers.iter().enumerate() {
        for (place, object) in layer.objects().iter().enumerate() {
            all.push(((layer_place, place), layer, object));
        }
    }
    all
}

/// How surely an object's own name or class makes it a start.
pub fn start_mark(object: &Object) -> Option<Certainty> {
    object.name.start.max(object.class.start).filter(|_| !object.class.npc)
}

/// The first of the surest, or else the first nameless object in a layer that is named as a start.
fn find_start(layers: &[Layer]) -> Option<ObjectId> {
    let all = objects(layers);
    let first = |is_start: &dyn Fn(&Layer, &Object) -> bool| {
        all.iter().find(|(_, layer, object)| is_start(layer, object)).map(|&(id, ..)| id)
    };
    let is_nameless =
        |object: &Object| object.labels.name().is_empty() && object.labels.class().is_empty();
    // A layer called Player may as well hold the scenery at the player's height.
    let holds_start = |layer: &Layer| {
        layer.style.meaning.start.is_some()
            && (!layer.style.meaning.player || layer.objects().len() == 1)
    };
    first(&|_, object| start_mark(object) == Some(Certainty::Sure))
        .or_else(|| first(&|_, object| start_mark(object).is_some()))
        .or_else(|| first(&|layer, object| holds_start(layer) && is_nameless(object)))
}

/// The first tile in a tile layer that is named as a start.
pub fn start_tile(map: &Map) -> Option<(usize, usize)> {
    let is_start =
        |layer: &&Layer| layer.style.meaning.start.is_some() && !layer.style.meaning.player;
    map.layers.iter().filter(is_start).find_map(|layer| {
        let (cells, [right, down]) = (layer.cells()?, map.shift(layer));
        let index = (0..cells.area.count()).find(|&index| cells.place(index) != 0)? as i32;
        let column = i64::from(cells.area.left + index % cells.area.columns) + right;
        let row = i64::from(cells.area.top + index / cells.area.columns) + down;
        let within = |at: i64, count: usize| at.clamp(0, count as i64 - 1) as usize;
        Some((within(column, map.columns), within(row, map.rows)))
    })
}
