//! What the author should hear of: whatever Tiled shows, or the map says, that the game ignores.

use super::characters::{Characters, objects, start_mark};
use super::conventions::Certainty;
use super::geometry::Form;
use super::layer::Layer;
use super::map::Map;
use super::messages as say;
use crate::level::cells::TILE_BITS;
use crate::message::{Arg, Error, Text};

/// The first case of each kind.
pub fn of_looks(map: &Map) -> Vec<Error> {
    let in_visible = |find: &dyn Fn(&Layer) -> Option<Error>| {
        let mut visible = map.layers.iter().filter(|layer| layer.style.visible);
        visible.find_map(|layer| Some(say::in_layer(find(layer)?, layer.style.name())))
    };
    let when = |message: &Text, is_so: bool| is_so.then(|| say::error(message, &[]));
    let has_text = |layer: &Layer| {
        layer
            .objects()
            .iter()
            .any(|object| object.visible && matches!(object.geometry.form, Form::Text))
    };
    let all = [
        in_visible(&|layer| stale_tile(map, layer)),
        in_visible(&|layer| when(&say::BLEND_MODE, layer.style.has_blend_mode)),
        in_visible(&|layer| when(&say::TEXT_OBJECT, has_text(layer))),
        turned_photo(map),
    ];
    all.into_iter().flatten().collect()
}

/// What only a village ignores.
pub fn of_village(map: &Map, characters: &Characters) -> Vec<Error> {
    let mut starts = objects(&map.layers)
        .into_iter()
        .filter(|(.., object)| start_mark(object) == Some(Certainty::Sure));
    let second_start = starts.nth(1).map(|_| say::error(&say::SECOND_START, &[]));
    let mut styles = map.layers.iter().map(|layer| &layer.style);
    let parallax = styles
        .find(|style| style.visible && style.parallax != [1.0; 2])
        .map(|style| say::in_layer(say::error(&say::PARALLAX, &[]), style.name()));
    [parallax, second_start, speaker_with_no_class(map, characters)].into_iter().flatten().collect()
}

fn stale_tile(map: &Map, layer: &Layer) -> Option<Error> {
    let mut tiles = layer.tiles().into_iter();
    let (gid, _) = tiles.find(|(_, tile)| tile.and_then(|tile| map.art.source(tile)).is_none())?;
    Some(say::error(&say::NO_TILE, &[Arg::Num((gid & TILE_BITS).into())]))
}

fn speaker_with_no_class(map: &Map, characters: &Characters) -> Option<Error> {
    objects(&map.layers).into_iter().find_map(|(id, layer, object)| {
        let is_set = |name: &&str| object.labels.property(name).is_some();
        let property = ["says", "says_en", "says_ja", "wants", "gives"].into_iter().find(is_set)?;
        let args = [say::quote(object.labels.name()), Arg::Str(property)];
        let warning = || say::in_layer(say::error(&say::NOT_AN_NPC, &args), layer.style.name());
        characters.get(id).is_none().then(warning)
    })
}

fn turned_photo(map: &Map) -> Option<Error> {
    let turned = map.art.images.iter().find(|image| {
        let ([w, h], extension) = (image.size, image.path.rsplit('.').next().unwrap_or(""));
        let is_jpeg = ["jpg", "jpeg"].iter().any(|known| extension.eq_ignore_ascii_case(known));
        is_jpeg && w != h && image.declared == [h, w]
    })?;
    Some(say::error(&say::TURNED_PHOTO, &[say::quote(&turned.path)]))
}
