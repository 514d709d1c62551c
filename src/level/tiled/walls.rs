//! Which cells block, and why. Tiled has no standard for it, so the common habits all count.

use super::affine::{Affine, Point};
use super::cells::Cells;
use super::layer::{Content, Layer};
use super::object::Object;
use super::outline::Outline;
use super::tileset::TileRef;
use super::{Map, Result, messages as say, people, words};
use crate::level::TilePlan;
use crate::sim::{Arg, Text};

const PROPERTIES: [&str; 5] = ["collides", "collidable", "solid", "collision", "ge_collide"];
const LAYER_NAMES: [&str; 8] =
    ["collision", "collisions", "wall", "walls", "blocking", "壁", "障害物", "通行不可"];
/// Cells visited for all shapes together: about a second.
const MOST_WORK: usize = 100_000_000;

/// What a property says about blocking.
#[derive(Clone, Copy)]
pub struct Verdict {
    property: &'static str,
    blocks: bool,
}

impl Verdict {
    /// If properties disagree, a true one wins.
    pub fn of<'a>(property: &dyn Fn(&str) -> Option<&'a str>) -> Option<Self> {
        let mut verdict = None;
        for name in PROPERTIES {
            match property(name).and_then(words::truth) {
                Some(true) => return Some(Self { property: name, blocks: true }),
                Some(false) => verdict = Some(Self { property: name, blocks: false }),
                None => {}
            }
        }
        verdict
    }
}

/// Why something blocks: a message about its layer, and the property that the message names.
type Cause = (&'static Text, &'static str);
const SHAPED: Cause = (&say::BY_SHAPE, "");

/// Fills in the plan's blocked cells and their reasons.
pub fn mark(map: &Map, walls: &str, plan: &mut TilePlan) -> Result<()> {
    let listed = listed_layers(&map.layers, walls)?;
    let mut work = 0;
    for (place, layer) in map.layers.iter().enumerate() {
        let is_named = |name: &String| words::is_one_of(name, &LAYER_NAMES);
        let whole = match (&listed, layer.style.verdict) {
            (Some(listed), _) if listed[place] => Some((&say::BY_WALLS, "")),
            (Some(_), _) | (_, Some(Verdict { blocks: false, .. })) => continue,
            (_, Some(verdict)) => Some((&say::BY_LAYER_PROPERTY, verdict.property)),
            _ => layer.style.names.iter().any(is_named).then_some((&say::BY_LAYER_NAME, "")),
        };
        let forced = listed.is_some();
        let mut marker =
            Marker { map, layer, whole, forced, plan, reasons: Vec::new(), work: &mut work };
        let marked = match &layer.content {
            Content::Tiles(cells) => marker.mark_cells(cells),
            _ => layer.objects().iter().try_for_each(|object| marker.mark_object(object)),
        };
        marked.map_err(|error| say::in_layer(error, layer.style.name()))?;
    }
    Ok(())
}

/// For each layer, whether `walls` lists it or one of its groups. `None` if it lists nothing.
fn listed_layers(layers: &[Layer], walls: &str) -> Result<Option<Vec<bool>>> {
    let can_block = |layer: &Layer| !matches!(layer.content, Content::Image { .. });
    let is_called = |layer: &Layer, name: &str| {
        can_block(layer) && layer.style.names.iter().any(|own| words::same(own, name))
    };
    let is_name = |name: &str| layers.iter().any(|layer| is_called(layer, name));
    let mut items = words::items(walls);
    if items.is_empty() {
        return Ok(None);
    } else if is_name(walls) {
        // A name may hold commas itself.
        items = vec![walls];
    }
    let mut listed = vec![false; layers.len()];
    for item in items {
        let (position, mut found) = (words::number(item).filter(|_| !is_name(item)), false);
        for (place, layer) in layers.iter().enumerate() {
            if is_called(layer, item) || can_block(layer) && position == Some(place as f64 + 1.0) {
                (listed[place], found) = (true, true);
            }
        }
        if !found {
            let mut real = String::new();
            for (place, layer) in layers.iter().enumerate().filter(|(_, layer)| can_block(layer)) {
                let comma = Arg::Str(if real.is_empty() { "" } else { ", " });
                let args = [comma, Arg::Count(place + 1), say::quote(layer.style.name())];
                say::LISTED_LAYER.write(&mut real, Default::default(), &args);
            }
            let real = Arg::Str(say::shortened(&real, 1_000));
            return Err(say::error(&say::UNKNOWN_LAYER, &[say::quote(item), real]));
        }
    }
    Ok(Some(listed))
}

/// Marks what blocks in one layer.
struct Marker<'a> {
    map: &'a Map,
    layer: &'a Layer,
    /// Why everything in the layer blocks, if it does.
    whole: Option<Cause>,
    /// The layer is in `walls`, so that no property can excuse anything in it.
    forced: bool,
    plan: &'a mut TilePlan,
    reasons: Vec<(Cause, u8)>,
    work: &'a mut usize,
}

impl Marker<'_> {
    fn cause(&self, verdict: Option<Verdict>, tile: Option<TileRef>) -> Option<Cause> {
        match verdict {
            _ if self.forced => self.whole,
            Some(own) => {
                own.blocks.then(|| self.whole.unwrap_or((&say::BY_PROPERTY, own.property)))
            }
            None => {
                self.whole.or(tile.filter(|&tile| !self.shapes(tile).is_empty()).map(|_| SHAPED))
            }
        }
    }

    fn shapes(&self, tile: TileRef) -> Vec<&super::node::Node> {
        let group = self.map.art.details(tile).and_then(|tile| tile.node.child("objectgroup"));
        group.map_or(Vec::new(), |group| group.all("object").collect())
    }

    fn mark_cells(&mut self, cells: &Cells) -> Result<()> {
        let (map, art) = (self.map, &self.map.art);
        if self.whole.is_none() && self.layer.tiles.iter().all(|&tile| art.details(tile).is_none())
        {
            return Ok(());
        }
        // A layer that is offset blocks the cells nearest to where it is drawn.
        let [right, down] =
            map.to_cells(self.layer).apply([0.0; 2]).map(|n| (n + 0.5).floor() as i64);
        let (mut result, mut last) = (Ok(()), (0, None));
        cells.each(&mut |column, row, gid| {
            let Some(tile) = art.find(gid).filter(|_| result.is_ok()) else { return };
            if last.0 != gid {
                let verdict =
                    art.details(tile).and_then(|t| Verdict::of(&|name| t.node.property(name)));
                last = (gid, self.cause(verdict, Some(tile)));
            }
            let Some(cause) = last.1 else { return };
            let is_oversized = |[w, h]: Point| w > map.cell[0] || h > map.cell[1];
            let (x, y) =
                (i64::from(column).saturating_add(right), i64::from(row).saturating_add(down));
            if cause == SHAPED && is_oversized(art.size_in_cell(tile, map.cell)) {
                result = self.mark_shapes(tile, &map.placement(tile, column, row));
            } else if (0..map.area.columns.into()).contains(&x)
                && (0..map.area.rows.into()).contains(&y)
            {
                let (reason, place) =
                    (self.reason(cause), y as usize * self.plan.columns + x as usize);
                block(&mut self.plan.blocked[place], reason);
            }
        });
        result
    }

    fn mark_object(&mut self, object: &Object) -> Result<()> {
        let art = &self.map.art;
        if people::part_of(object, art).is_some() {
            return Ok(());
        }
        let verdict = Verdict::of(&|name| Some(object.property(name, art)?.0));
        match (self.cause(verdict, object.tile), object.tile) {
            (Some(cause), Some(tile)) if cause == SHAPED => {
                self.mark_shapes(tile, &object.placement(tile, art))
            }
            (Some(cause), _) => self.mark_outline(object.outline(art)?, cause),
            (None, _) => Ok(()),
        }
    }

    fn mark_shapes(&mut self, tile: TileRef, placement: &Affine) -> Result<()> {
        let mut outlines = Vec::new();
        for shape in self.shapes(tile) {
            outlines.push(Object::plain(shape)?.outline(&self.map.art)?.through(placement));
        }
        // Reading a shape takes about as long as visiting a hundred cells.
        *self.work += 100 * outlines.len();
        outlines.into_iter().try_for_each(|outline| self.mark_outline(outline, SHAPED))
    }

    fn mark_outline(&mut self, outline: Outline, cause: Cause) -> Result<()> {
        let (reason, size) = (self.reason(cause), [self.plan.columns, self.plan.rows()]);
        let outline = outline.through(&self.map.to_cells(self.layer)).tidied();
        let blocked = &mut self.plan.blocked;
        *self.work +=
            outline.cover(size, MOST_WORK, &mut |place| block(&mut blocked[place], reason));
        say::check_limit(*self.work, MOST_WORK, &say::SHAPE_CELLS)
    }

    /// The number that stands for `cause` in the plan. The 255th stands for all later ones too.
    fn reason(&mut self, cause: Cause) -> u8 {
        if let Some(&(_, number)) = self.reasons.iter().find(|(known, _)| *known == cause) {
            return number;
        }
        let args = [say::quote(self.layer.style.name()), Arg::Str(cause.1)];
        match self.plan.reasons.len() {
            0..254 => self.plan.reasons.push(words::in_both(cause.0, &args)),
            254 => self.plan.reasons.push(words::in_both(&say::BY_OTHER_LAYERS, &[])),
            _ => {}
        }
        let number = self.plan.reasons.len() as u8;
        self.reasons.push((cause, number));
        number
    }
}

/// The lowest layer's reason stands.
fn block(cell: &mut u8, reason: u8) {
    if *cell == 0 {
        *cell = reason;
    }
}
