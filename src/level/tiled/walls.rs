//! Which cells block, and why.

use super::affine::Affine;
use super::characters::{Characters, ObjectId, start_mark};
use super::choice::Choice;
use super::conventions::Certainty::{self, Likely, Sure};
use super::conventions::{Meaning, Verdict};
use super::layer::{Content, Layer};
use super::map::Map;
use super::object::Object;
use super::outline::Outline;
use super::tileset::TileRef;
use super::{Result, messages as say};
use crate::level::cells::Cells;
use crate::message::{Arg, Lang, Text};

/// Cells visited for all shapes together.
const MOST_WORK: usize = 100_000_000;
/// Placing one of a tile's shapes takes about as long as visiting this many cells.
const WORK_A_SHAPE: usize = 100;

/// As a [`TileMap`](crate::level::TileMap) holds them.
pub struct Walls {
    pub blocked: Vec<u8>,
    pub reasons: Vec<[String; 2]>,
    /// The layer of each [piece](Layer::piece_count) that blocks, and its place there, in order.
    pub pieces: Vec<(usize, usize)>,
}

/// Marks that are only likely are dropped if they bury the `start`, as a box around the whole town
/// would. Without a start, that is if they leave no cell free.
pub fn find(
    map: &Map,
    characters: &Characters,
    choice: &Choice,
    start: Option<(usize, usize)>,
) -> Result<Walls> {
    let mut marker = Marker::new(map, Likely);
    let mut marked = marker.mark_layers(characters, choice);
    if marker.has_guessed && (marked.is_err() || !marker.has_room(start)) {
        marker = Marker::new(map, Sure);
        marked = marker.mark_layers(characters, choice);
    }
    marked.map(|()| marker.walls)
}

/// Why something blocks: a message about its layer, and the property that the message names.
#[derive(Clone, Copy, PartialEq)]
struct Cause(&'static Text, &'static str, Certainty);

const SHAPED: Cause = Cause(&say::BY_SHAPE, "", Sure);
const LISTED: Cause = Cause(&say::BY_WALLS, "", Sure);

struct Marker<'a> {
    map: &'a Map,
    /// The least certain marks that count.
    least: Certainty,
    has_guessed: bool,
    walls: Walls,
    work: usize,
    /// Why everything in the present layer blocks, if it does.
    whole: Option<Cause>,
    /// The number of each cause that has been met in the present layer.
    numbers: Vec<(Cause, u8)>,
}

impl<'a> Marker<'a> {
    fn new(map: &'a Map, least: Certainty) -> Self {
        let blocked = vec![0; map.columns * map.rows];
        let walls = Walls { blocked, reasons: Vec::new(), pieces: Vec::new() };
        Self { map, least, has_guessed: false, walls, work: 0, whole: None, numbers: Vec::new() }
    }

    fn has_room(&self, start: Option<(usize, usize)>) -> bool {
        let Some((column, row)) = start else { return self.walls.blocked.contains(&0) };
        let near = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
        let mut rows =
            self.walls.blocked.chunks(self.map.columns).take(row + 2).skip(row.saturating_sub(1));
        rows.any(|cells| cells[near(column, cells.len())].contains(&0))
    }

    fn mark_layers(&mut self, characters: &Characters, choice: &Choice) -> Result<()> {
        for (layer_place, layer) in self.map.layers.iter().enumerate() {
            let style = &layer.style;
            let by_name = style.wall.map(|certainty| Cause(&say::BY_LAYER_NAME, "", certainty));
            let by_property =
                style.verdict.map(|v| Cause(&say::BY_LAYER_PROPERTY, v.property, v.certainty));
            self.whole = if choice.listed[layer_place] {
                Some(LISTED)
            } else if choice.is_auto && style.verdict.is_none_or(|verdict| verdict.blocks) {
                self.surest(&[by_property, by_name])
            } else {
                continue;
            };
            self.numbers.clear();
            let is_character = |place: usize, object: &Object| {
                characters.get((layer_place, place)).is_some() || start_mark(object) == Some(Sure)
            };
            let marked = match &layer.content {
                Content::Tiles { cells, tiles } => self.mark_cells(layer_place, cells, tiles),
                _ => (layer.objects().iter().enumerate())
                    .filter(|(place, object)| !is_character(*place, object))
                    .try_for_each(|(place, _)| self.mark_object((layer_place, place))),
            };
            marked.map_err(|error| say::in_layer(error, style.name()))?;
        }
        Ok(())
    }

    /// The first of the surest causes that count.
    fn surest(&self, causes: &[Option<Cause>]) -> Option<Cause> {
        let counted = causes.iter().flatten().filter(|cause| cause.2 >= self.least);
        counted.rev().max_by_key(|cause| cause.2).copied()
    }

    /// Why a tile or an object in the present layer blocks, if it does.
    fn cause(
        &self,
        verdict: Option<Verdict>,
        is_named: bool,
        tile: Option<TileRef>,
    ) -> Option<Cause> {
        if self.whole != Some(LISTED) && verdict.is_some_and(|verdict| !verdict.blocks) {
            return None;
        }
        let details = tile.and_then(|tile| self.map.art.details(tile));
        self.surest(&[
            self.whole,
            verdict.map(|own| Cause(&say::BY_PROPERTY, own.property, own.certainty)),
            details.and_then(|tile| tile.shapes.as_ref()).map(|_| SHAPED),
            is_named.then_some(Cause(&say::BY_CLASS, "", Likely)),
        ])
    }

    fn mark_cells(
        &mut self,
        layer_place: usize,
        cells: &Cells,
        tiles: &[Option<TileRef>],
    ) -> Result<()> {
        let (map, area) = (self.map, cells.area);
        let layer = &map.layers[layer_place];
        // For each tile in the palette: its reason, and itself if it blocks only under its shapes.
        let mut marks = vec![(0, None)];
        for (place, &tile) in tiles[1..].iter().enumerate() {
            let details = tile.and_then(|tile| map.art.details(tile));
            let is_named = details.is_some_and(|tile| tile.class.wall.is_some());
            let cause = self.cause(details.and_then(|tile| tile.verdict), is_named, tile);
            let is_oversized = |&tile: &TileRef| {
                let [w, h] = map.art.size_in_cell(tile, map.cell);
                w > map.cell[0] || h > map.cell[1]
            };
            let shaped = tile.filter(|tile| cause == Some(SHAPED) && is_oversized(tile));
            self.walls.pieces.extend(cause.map(|_| (layer_place, place)));
            marks.push((cause.map_or(0, |cause| self.number(layer, cause)), shaped));
        }
        if marks.iter().all(|&(reason, _)| reason == 0) {
            return Ok(());
        }
        let [right, down] = map.shift(layer);
        let within = |at: i32, shift: i64, count: usize| {
            usize::try_from(shift.saturating_add(at.into())).ok().filter(|&at| at < count)
        };
        for row in area.top..area.top + area.rows {
            let y = within(row, down, map.rows);
            for (column, index) in
                (area.left..area.left + area.columns).zip(area.index(area.left, row)..)
            {
                match marks[cells.place(index)] {
                    (0, _) => {}
                    (_, Some(tile)) => {
                        self.mark_shapes(layer, tile, &map.placement(tile, tile, column, row))?
                    }
                    (reason, None) => {
                        if let Some((x, y)) = within(column, right, map.columns).zip(y) {
                            block(&mut self.walls.blocked[y * map.columns + x], reason);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn mark_object(&mut self, id: ObjectId) -> Result<()> {
        let (art, layer) = (&self.map.art, &self.map.layers[id.0]);
        let object = &layer.objects()[id.1];
        let verdict = Verdict::of(&|name| object.labels.property(name));
        let is_named = [object.name, object.class].iter().any(|word: &Meaning| word.wall.is_some());
        let cause = self.cause(verdict, is_named, object.tile);
        self.walls.pieces.extend(cause.map(|_| id));
        match (cause, object.tile) {
            (Some(cause), Some(tile)) if cause == SHAPED => {
                self.mark_shapes(layer, tile, &object.placement(tile, tile, art))
            }
            (Some(cause), _) => {
                let reason = self.number(layer, cause);
                self.mark_outline(layer, object.outline(art)?, reason)
            }
            (None, _) => Ok(()),
        }
    }

    fn mark_shapes(&mut self, layer: &Layer, tile: TileRef, placement: &Affine) -> Result<()> {
        let shapes = self.map.art.details(tile).and_then(|tile| tile.shapes.as_ref());
        let reason = self.number(layer, SHAPED);
        for shape in shapes.map_or(Ok(&[][..]), |all| all.as_deref().map_err(Clone::clone))? {
            self.work += WORK_A_SHAPE;
            self.mark_outline(layer, shape.clone().through(placement), reason)?;
        }
        Ok(())
    }

    fn mark_outline(&mut self, layer: &Layer, outline: Outline, reason: u8) -> Result<()> {
        let (map, blocked) = (self.map, &mut self.walls.blocked);
        let outline = outline.through(&map.to_cells(layer)).tidied();
        let (size, left) = ([map.columns, map.rows], MOST_WORK.saturating_sub(self.work));
        self.work += outline.cover(size, left, |place| block(&mut blocked[place], reason));
        say::check_limit(self.work, MOST_WORK, &say::SHAPE_CELLS)
    }

    /// The number that stands for `cause` in a cell. The 255th stands for all later ones too.
    fn number(&mut self, layer: &Layer, cause: Cause) -> u8 {
        if let Some(&(_, number)) = self.numbers.iter().find(|(known, _)| *known == cause) {
            return number;
        }
        let (reasons, args) =
            (&mut self.walls.reasons, [say::quote(layer.style.name()), Arg::Str(cause.1)]);
        if reasons.len() < 255 {
            let message = if reasons.len() < 254 { cause.0 } else { &say::BY_OTHER_LAYERS };
            reasons.push([Lang::En, Lang::Ja].map(|lang| message.fill(lang, &args)));
        }
        self.has_guessed |= cause.2 == Likely;
        self.numbers.push((cause, reasons.len() as u8));
        reasons.len() as u8
    }
}

/// The lowest layer's reason stands.
fn block(cell: &mut u8, reason: u8) {
    if *cell == 0 {
        *cell = reason;
    }
}
