//! The last step: from a map with measured images to what a scene and a painter need.

use super::affine::bounds;
use super::characters::{Characters, start_tile};
use super::choice::{Choice, choices};
use super::map::Map;
use super::outline::Outline;
use super::{Image, Result, Scenery, Tier, messages as say, pieces, walls, warnings};
use crate::collide::{Rect, Vec2};
use crate::level::label::Label;
use crate::level::{MapLayer, MapObject, TileMap};
use crate::message::Arg;
use std::sync::{Arc, LazyLock};

/// A map whose images are still to be measured.
pub struct Draft {
    name: String,
    label: Label,
    map: Map,
    characters: Characters,
}

/// What a map comes to.
pub struct Loaded {
    /// What the scene needs.
    pub map: TileMap,
    /// What a painter needs.
    pub scenery: Scenery,
}

impl Draft {
    pub(super) fn new(name: String, label: Label, mut map: Map) -> Result<Self> {
        Ok(Self { name, label, characters: Characters::find(&mut map)?, map })
    }

    /// The images that it uses. Fill them in before [`Self::finish`].
    pub fn images(&mut self) -> &mut [Image] {
        &mut self.map.art.images
    }

    /// `walls` is the attribute of that name.
    pub fn finish(self, walls: &str) -> Result<Loaded> {
        let (layers, Self { name, label, map, characters }) = (self.layers(), self);
        let in_file = |error| say::in_file(error, &name);
        let start = characters.start.map(|(layer, place)| layers[layer].objects[place].cell);
        let start = start.or_else(|| start_tile(&map));
        let choice = Choice::read(walls, &map.layers).map_err(in_file)?;
        let walls = walls::find(&map, &characters, &choice, start).map_err(in_file)?;
        let (warnings, doubts) =
            (warnings::of_looks(&map), warnings::of_village(&map, &characters));
        let nothing_blocks = say::error(&say::NOTHING_BLOCKS, &[Arg::Str(&choices(&map.layers))]);
        let (columns, [w, h]) = (map.columns, map.cell);
        let map = Arc::new(map);
        let scenery = Scenery::new(map.clone(), &characters);
        let map = TileMap {
            warnings: warnings.into_iter().map(in_file).collect(),
            doubts: doubts.into_iter().map(in_file).collect(),
            nothing_blocks: (!choice.is_none)
                .then(|| in_file(nothing_blocks.at_attribute("walls"))),
            pieces: LazyLock::new(Box::new(move || {
                pieces::list(&map, &characters, &choice, &walls.pieces)
            })),
            has_pictures: scenery.has(Tier::Below) || scenery.has(Tier::Above),
            file: name,
            columns,
            cell: Vec2::new(w, h),
            blocked: walls.blocked,
            reasons: walls.reasons,
            layers,
            label,
            start,
            is_animated: scenery.is_animated(),
        };
        Ok(Loaded { map, scenery })
    }

    fn layers(&self) -> Vec<MapLayer> {
        let map = &self.map;
        let picture = |image: &Image| {
            (image.address.as_str().into(), Vec2::new(image.size[0], image.size[1]))
        };
        let pictures: Vec<(Arc<str>, Vec2)> = map.art.images.iter().map(picture).collect();
        let mut layers = Vec::new();
        for (layer_place, layer) in map.layers.iter().enumerate() {
            let mut objects = Vec::with_capacity(layer.objects().len());
            for (place, object) in layer.objects().iter().enumerate() {
                let point = |_| Outline { points: vec![object.geometry.position], closed: false };
                let outline = object.outline(&map.art).unwrap_or_else(point);
                let ([left, top, right, bottom], [x, y]) =
                    (bounds(&outline.points), layer.style.offset);
                let character = self.characters.get((layer_place, place));
                objects.push(MapObject {
                    labels: object.labels.clone(),
                    bounds: Rect::new(left + x, top + y, right - left, bottom - top),
                    cell: map.cell_under(outline, object.tile.is_some(), layer),
                    role: character.map(|character| character.role),
                    is_scenery: character.map_or(object.tile.is_some(), |one| one.is_scenery),
                    sheet: character.and_then(|one| Some(pictures[one.sheet?].clone())),
                });
            }
            let (name, cells) = (layer.style.name().into(), layer.cells().cloned());
            layers.push(MapLayer { name, cells, shift: map.shift(layer), objects });
        }
        layers
    }
}
