//! What the village shows, on the stage and in the inspector.

use super::Village;
use super::controls::Goal;
use super::crowd::Crowd;
use crate::collide::Rect;
use crate::scene::{Arg, Ink, Mark, Notes, Role, Sprite, View, text};

/// A person has a body, a figure from its own sheet, and a mark over its head.
const IDS_A_PERSON: usize = 3;

pub fn draw(village: &Village, view: &mut View) {
    let Village { crowd, .. } = village;
    for (index, walker) in crowd.walkers.iter().enumerate() {
        let (person, id, rect) = (crowd.person(index), index * IDS_A_PERSON, walker.rect);
        let has_sheet = !person.sheet.is_empty();
        let role = if index == 0 { Role::Player } else { Role::Npc };
        let look = if has_sheet || person.in_scenery { "bare" } else { "walker" };
        let (motion, frame) = (walker.motion, walker.frame());
        view.show(Sprite::new(id, role, rect).look(look).motion(motion).frame(frame));
        if has_sheet {
            let [w, h] = person.frame.map(|px| px as f64);
            let rect = Rect::new(rect.centre().x - w / 2.0, rect.bottom() - h, w, h);
            let figure = Sprite::decoration(id + 1, "figure", rect).picture(&person.sheet);
            view.show(figure.motion(motion).frame(frame));
        }
        if index > 0 && index == village.errand.listener {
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
    if village.is_grid {
        let world = Rect::new(0.0, 0.0, floor.size().x, floor.size().y);
        view.show(Sprite::decoration(id + 1, "meadow", world));
        floor.each_in(view.window.unwrap_or(world), &mut |cell| {
            if floor.plan.blocked[cell] > 0 {
                // Mostly plain bushes, in no visible pattern.
                let frame =
                    (((cell as u32).wrapping_mul(0x9e37_79b9) >> 29) as u8).saturating_sub(5);
                view.show(
                    Sprite::decoration(id + 2 + cell, "hedge", floor.cell_rect(cell)).frame(frame),
                );
            }
        });
    }
}

pub fn explain(crowd: &Crowd, notes: &mut Notes) {
    let (floor, player, lang) = (&crowd.floor, &crowd.walkers[0], notes.lang());
    let mut counts = [0; 256];
    floor.each_in(notes.window, &mut |cell| {
        let reason = usize::from(floor.plan.blocked[cell]);
        counts[reason] += 1;
        if !floor.is_free(cell) {
            let held = if player.holds(cell) { Ink::Body } else { Ink::Other };
            notes.mark(Mark::Area(floor.cell_rect(cell)), if reason > 0 { Ink::Hit } else { held });
        }
    });
    let columns = floor.plan.columns;
    let [from, to] =
        [player.from, player.to].map(|cell| [cell % columns, cell / columns].map(Arg::Count));
    let holding = match player.is_resting() {
        true => text("The player holds ({0}, {1})", "プレイヤーは ({0}, {1}) を確保"),
        false => text(
            "The player holds ({0}, {1}) and ({2}, {3})",
            "プレイヤーは ({0}, {1}) と ({2}, {3}) を確保",
        ),
    };
    notes.row(holding, &[from[0], from[1], to[0], to[1]]);

    let reason =
        |number: usize| floor.plan.reasons.get(number - 1).map_or("", |words| words.get(lang));
    let ahead = floor.beside(player.to, player.facing);
    let verdict = match ahead {
        None => Arg::Text(text("the map's edge", "マップの端")),
        Some(cell) if floor.is_free(cell) => Arg::Text(text("free", "空き")),
        Some(cell) if floor.plan.blocked[cell] > 0 => {
            Arg::Str(reason(floor.plan.blocked[cell].into()))
        }
        _ => Arg::Text(text("held by a villager", "村人が確保")),
    };
    if let Some(cell) = ahead {
        notes.mark(
            Mark::Outline(floor.cell_rect(cell).into()),
            if floor.is_free(cell) { Ink::Clear } else { Ink::Hit },
        );
    }
    notes.row_marked(true, text("Ahead: {0}", "正面: {0}"), &[verdict]);
    for (number, &count) in
        counts.iter().enumerate().skip(1).filter(|(_, count)| **count > 0).take(4)
    {
        notes.row(
            text("{0} blocked in view: {1}", "画面内の壁 {0} マス: {1}"),
            &[Arg::Count(count), Arg::Str(reason(number))],
        );
    }
}
