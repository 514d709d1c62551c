//! Lists a map's tiles and objects, with their true shapes.

use super::Result;
use super::affine::{Affine, Point, bounds};
use super::characters::Characters;
use super::choice::Choice;
use super::conventions::{Meaning, Verdict, is_one_way};
use super::geometry::CIRCLE_SIDES;
use super::layer::{Content, Layer};
use super::map::Map;
use super::outline::Outline;
use super::tileset::TileRef;
use crate::collide::{Rect, Vec2};
use crate::level::label::Labels;
use crate::level::{MapMarks, MapPiece, MapShape};

/// Points that are nearer than this, in px, are level with each other.
const HAIR: f64 = 1e-3;

/// Layer by layer: its objects, or the tiles of its palette. `blocking` has the layers and the
/// places in them of those that block, in order.
pub fn list(
    map: &Map,
    characters: &Characters,
    choice: &Choice,
    blocking: &[(usize, usize)],
) -> Vec<MapPiece> {
    let mut pieces = Vec::new();
    for (layer_place, layer) in map.layers.iter().enumerate() {
        for place in 0..layer.piece_count() {
            let (mut piece, words) = piece(map, layer, place);
            let verdict = Verdict::of(&|name| piece.labels.property(name));
            let is_excused = [verdict, layer.style.verdict].iter().flatten().any(|it| !it.blocks);
            // What has parallax is not where it seems to be.
            let is_near = layer.style.parallax == [1.0; 2] || choice.listed[layer_place];
            let is_open = choice.is_auto && !is_excused && is_near;
            let blocks = is_near && blocking.binary_search(&(layer_place, place)).is_ok();
            let is_one_way = is_one_way(&|name| piece.labels.property(name))
                .unwrap_or(layer.style.is_one_way || words.iter().any(|word| word.one_way));
            piece.marks = MapMarks {
                blocks: blocks || is_one_way && is_open,
                is_solid: verdict.is_some_and(|verdict| verdict.blocks),
                is_one_way,
                is_ground: is_open && layer.style.meaning.ground,
                is_start: characters.start == Some((layer_place, place)),
            };
            pieces.push(piece);
        }
    }
    pieces
}

/// With what its name and its class mean.
fn piece(map: &Map, layer: &Layer, place: usize) -> (MapPiece, [Meaning; 2]) {
    let tile = map.tile_of(layer, place);
    let details = tile.and_then(|tile| map.art.details(tile));
    let mut piece = MapPiece {
        labels: Labels([None, None, details.map(|tile| tile.label.clone())]),
        layer: layer.style.label.clone(),
        id: tile.map_or(0, |tile| tile.id),
        bounds: Rect::default(),
        shapes: Ok(Vec::new()),
        cells: None,
        is_tile: tile.is_some(),
        is_visible: layer.style.visible,
        marks: MapMarks::default(),
    };
    let mut words = [details.map_or_else(Meaning::default, |tile| tile.class); 2];
    let to_world = Affine::moving(layer.style.offset);
    if let Content::Tiles { cells, .. } = &layer.content {
        piece.cells = Some((cells.clone(), place + 1, Vec2::new(map.cell[0], map.cell[1])));
        // A tile that is in no tileset still fills its cell.
        piece.bounds = rect(&to_world.corners(map.cell));
        piece.shapes = Ok(vec![MapShape::Box(piece.bounds)]);
    } else {
        let object = &layer.objects()[place];
        (piece.labels, piece.id) = (object.labels.clone(), object.id);
        piece.is_visible &= object.visible;
        words = [object.name, object.class];
        let outline = object.geometry.outline().map(|outline| outline.through(&to_world));
        piece.shapes = outline.map(|outline| vec![shape(&outline)]);
        piece.bounds = match piece.shapes.as_deref() {
            Ok([MapShape::Box(rect) | MapShape::Circle(rect)]) => *rect,
            Ok([MapShape::Polygon(points) | MapShape::Line(points)]) => {
                rect(&Vec::from_iter(points.iter().map(|point| [point.x, point.y])))
            }
            _ => Rect::default(),
        };
    }
    if let Some(tile) = tile {
        let placement = map.placement_of(layer, place, tile, tile);
        piece.bounds = rect(&placement.corners(map.art.size(tile)));
        piece.shapes = shapes_of_tile(map, tile, &placement);
    }
    (piece, words)
}

fn shapes_of_tile(map: &Map, tile: TileRef, placement: &Affine) -> Result<Vec<MapShape>> {
    let placed = |outline: &Outline| shape(&outline.clone().through(placement));
    let own = map.art.details(tile).and_then(|tile| tile.shapes.as_ref());
    let mut shapes = match own {
        Some(outlines) => outlines.as_ref().map_err(Clone::clone)?.iter().map(placed).collect(),
        None => Vec::new(),
    };
    // A stray click in the collision editor leaves a shape of no size.
    shapes.retain(|shape| !matches!(shape, MapShape::Box(rect) if rect.w < HAIR && rect.h < HAIR));
    if shapes.is_empty() {
        let points = placement.corners(map.art.size(tile)).into();
        shapes.push(shape(&Outline { points, closed: true }));
    }
    Ok(shapes)
}

fn rect(points: &[Point]) -> Rect {
    let [left, top, right, bottom] = bounds(points);
    Rect::new(left, top, right - left, bottom - top)
}

/// Flips and turns leave only points, so boxes and circles are known by those.
fn shape(outline: &Outline) -> MapShape {
    let around = rect(&outline.points);
    let points = Vec::from_iter(outline.points.iter().map(|&[x, y]| Vec2::new(x, y)));
    let is_level = |a: f64, b: f64| (a - b).abs() < HAIR;
    let is_upright = |(a, b): (&Vec2, &Vec2)| is_level(a.x, b.x) || is_level(a.y, b.y);
    let radius = (points[0] - around.centre()).length();
    let is_on_the_circle = |&point: &Vec2| is_level((point - around.centre()).length(), radius);
    if radius < HAIR && around.w < HAIR && around.h < HAIR {
        MapShape::Box(around)
    } else if !outline.closed {
        MapShape::Line(points)
    } else if points.len() == 4 && points.iter().zip(points.iter().cycle().skip(1)).all(is_upright)
    {
        MapShape::Box(around)
    } else if points.len() == CIRCLE_SIDES && points.iter().all(is_on_the_circle) {
        MapShape::Circle(Rect::around(around.centre(), 2.0 * radius, 2.0 * radius))
    } else {
        MapShape::Polygon(points)
    }
}
