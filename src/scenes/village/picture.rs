//! What the village shows, on the stage and in the inspector.

use super::Village;
use super::controls::Goal;
use super::crowd::Crowd;
use super::floor::Floor;
use crate::collide::{Rect, Vec2};
use crate::scene::{Arg, Ink, Lang, MapObject, Mark, Notes, Role, Sprite, View, text};

/// A person has a body, a figure from its own sheet, and a mark over its head.
const IDS_A_PERSON: usize = 3;
/// A walk sheet's frames keep their size up to this many cells wide; wider ones shrink to one.
const WIDEST_FRAME: f64 = 1.5;
/// The inspector marks cells this far from the player, however much of the map shows.
const INSPECTED_CELLS: f64 = 50.0;

pub fn draw(village: &Village, view: &mut View) {
    let Village { crowd, .. } = village;
    for (index, walker) in crowd.walkers.iter().enumerate() {
        let (person, id, rect) = (crowd.person(index), index * IDS_A_PERSON, walker.rect);
        let sheet = person.object.as_ref().and_then(MapObject::sheet);
        let is_scenery = person.object.as_ref().is_some_and(MapObject::is_scenery);
        let role = if index == 0 { Role::Player } else { Role::Npc };
        let look = if sheet.is_some() || is_scenery { "bare" } else { "walker" };
        let (motion, frame) = (walker.motion, walker.frame());
        view.show(Sprite::new(id, role, rect).look(look).motion(motion).frame(frame));
        if let Some((address, size)) = sheet {
            let Vec2 { x: w, y: h } = frame_size(size, rect.w);
            let rect = Rect::new(rect.centre().x - w / 2.0, rect.bottom() - h, w, h);
            let figure = Sprite::decoration(id + 1, "figure", rect).picture(address);
            view.show(figure.motion(motion).frame(frame));
        }
        if Some(index) == village.errand.listener() {
            // Near the world's bottom, the camera stops and the dialogue box would cover them.
            let is_low = crowd.floor.size().y - rect.y < village.stage.y * 0.45;
            let look = if is_low { "speech low" } else { "speech" };
            view.show(Sprite::decoration(id + 2, look, rect).motion(motion));
        } else if village.waits_at(index) {
            view.show(Sprite::decoration(id + 2, "wish", rect).motion(motion));
        }
    }
    let (floor, id) = (&crowd.floor, crowd.walkers.len() * IDS_A_PERSON);
    if let Some(Goal::Cell(cell)) = village.controls.goal {
        view.show(Sprite::decoration(id, "target", floor.cell_rect(cell)));
    }
    if floor.plan.map.is_none() {
        let world = Rect::new(0.0, 0.0, floor.size().x, floor.size().y);
        view.show(Sprite::decoration(id + 1, "meadow", world));
        let cells = floor.cells_in(view.window.unwrap_or(world));
        for cell in cells.filter(|&cell| floor.plan.blocked[cell]) {
            // Mostly plain bushes, in no visible pattern.
            let frame = (((cell as u32).wrapping_mul(0x9e37_79b9) >> 29) as u8).saturating_sub(5);
            view.show(
                Sprite::decoration(id + 2 + cell, "hedge", floor.cell_rect(cell)).frame(frame),
            );
        }
    }
}

/// The size, in whole px, of one of a walk sheet's 3×4 frames.
fn frame_size(sheet: Vec2, cell_width: f64) -> Vec2 {
    let (w, h) = (sheet.x / 3.0, sheet.y / 4.0);
    let scale = if w > cell_width * WIDEST_FRAME { cell_width / w } else { 1.0 };
    Vec2::new((w * scale).round(), (h * scale).round())
}

/// Why a cell is a wall, if it is.
fn reason(floor: &Floor, cell: usize, lang: Lang) -> Option<&str> {
    let (column, row) = floor.plan.place(cell);
    match &floor.plan.map {
        Some(map) => map.why_blocked(column, row, lang),
        None => floor.plan.blocked[cell].then(|| text("# in the grid", "グリッドの #").get(lang)),
    }
}

pub fn explain(crowd: &Crowd, notes: &mut Notes) {
    let (floor, player, lang) = (&crowd.floor, &crowd.walkers[0], notes.lang());
    let (reach, window) = (floor.plan.cell * INSPECTED_CELLS, notes.window);
    let (from, to) = (player.rect.centre() - reach, player.rect.centre() + reach);
    let (left, top) = (window.x.max(from.x), window.y.max(from.y));
    let near =
        Rect::new(left, top, window.right().min(to.x) - left, window.bottom().min(to.y) - top);
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for cell in floor.cells_in(near).filter(|&cell| !floor.is_free(cell)) {
        let why = reason(floor, cell, lang);
        let held = if player.holds(cell) { Ink::Body } else { Ink::Other };
        notes.mark(Mark::Area(floor.cell_rect(cell)), if why.is_some() { Ink::Hit } else { held });
        match counts.iter_mut().find(|(known, _)| Some(*known) == why) {
            Some((_, count)) => *count += 1,
            None => counts.extend(why.map(|why| (why, 1))),
        }
    }
    let [from, to] = [player.from, player.to]
        .map(|cell| <[usize; 2]>::from(floor.plan.place(cell)).map(Arg::Count));
    let holding = match player.is_resting() {
        true => text("The player holds ({0}, {1})", "プレイヤーは ({0}, {1}) を確保"),
        false => text(
            "The player holds ({0}, {1}) and ({2}, {3})",
            "プレイヤーは ({0}, {1}) と ({2}, {3}) を確保",
        ),
    };
    notes.row(holding, &[from[0], from[1], to[0], to[1]]);

    let ahead = floor.ahead_of(player);
    let verdict = match ahead {
        None => Arg::Text(text("the map's edge", "マップの端")),
        Some(cell) if floor.is_free(cell) => Arg::Text(text("free", "空き")),
        Some(cell) => reason(floor, cell, lang)
            .map_or(Arg::Text(text("held by a villager", "村人が確保")), Arg::Str),
    };
    if let Some(cell) = ahead {
        notes.mark(
            Mark::Outline(floor.cell_rect(cell).into()),
            if floor.is_free(cell) { Ink::Clear } else { Ink::Hit },
        );
    }
    notes.row_marked(true, text("Ahead: {0}", "正面: {0}"), &[verdict]);
    for (why, count) in counts.into_iter().take(4) {
        notes.row(
            text("{0} blocked in view: {1}", "画面内の壁 {0} マス: {1}"),
            &[Arg::Count(count), Arg::Str(why)],
        );
    }
}
