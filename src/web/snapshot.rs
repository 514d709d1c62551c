//! Rust's values, as the shell and the page's scripts see them.

use super::dom::{object, put};
use crate::collide::Vec2;
use crate::runtime::Pilot;
use crate::scene::{Cue, Kind, Levels, Logged};
use crate::{Error, Game, Lang, MapSummary};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Takes a body at a time: setting five fields from here is too slow for 200,000 fish.
    pub type SpriteList;
    #[wasm_bindgen(method)]
    fn add(this: &SpriteList, role: &str, x: f64, y: f64, w: f64, h: f64);
}

/// The element's `state`, but for its bodies, which go to `sprites`.
pub fn state(game: &Game, sprites: &SpriteList) -> JsValue {
    game.scene().bodies(&mut |role, at| sprites.add(role, at.x, at.y, at.w, at.h));
    let world = game.scene().layout().world;
    let state = object(&[
        ("scene", game.kind.name.into()),
        ("tick", game.progress().ticks.into()),
        ("phase", game.phase.name().into()),
        ("score", game.progress().score_f64.into()),
        ("hit", game.simulation.is_hit().into()),
        ("width", world.x.into()),
        ("height", world.y.into()),
    ]);
    let mut counters = None;
    game.scene().counters(&mut |name, value| {
        put(counters.get_or_insert_with(|| object(&[])), name, &value.into());
    });
    for (name, value) in [("counters", counters), ("map", game.scene().map().map(map))] {
        value.inspect(|value| put(&state, name, value));
    }
    state
}

fn map(map: &MapSummary) -> JsValue {
    let layer = |(name, tiles): &(String, usize)| {
        object(&[("name", name.into()), ("tiles", (*tiles).into())])
    };
    object(&[
        ("columns", map.columns.into()),
        ("rows", map.rows.into()),
        ("blocked", map.blocked.into()),
        ("layers", map.layers.iter().map(layer).collect::<Array>().into()),
    ])
}

/// `{ name, detail }`.
pub fn event(event: Logged<&str>, game: &Game) -> JsValue {
    let (name, detail) = match event {
        Logged::Hit(first, second) => {
            ("taco-hit", object(&[("roles", pair(first.into(), second.into()))]))
        }
        Logged::Signal(name) => ("taco-signal", object(&[("name", name.into())])),
        Logged::End { won } => {
            let (outcome, score) = (if won { "won" } else { "lost" }, game.progress().score_f64);
            ("taco-end", object(&[("outcome", outcome.into()), ("score", score.into())]))
        }
    };
    if game.pilot == Pilot::ReaderAfterRecording {
        put(&detail, "fromReplay", &true.into());
    }
    object(&[("name", name.into()), ("detail", detail)])
}

/// The `Cue` of www/element/effects.js.
pub fn cue(cue: Cue) -> JsValue {
    let (name, numbers) = match cue {
        Cue::Burst { at, child } => {
            ("burst", [at.x, at.y, at.w, at.h, child.map_or(-1.0, |it| it as f64)])
        }
        Cue::Pop { at, number, is_change } => ("pop", [at.x, at.y, number, is_change.into(), 0.0]),
        Cue::Shake => ("shake", [0.0; 5]),
        Cue::Fade => ("fade", [0.0; 5]),
    };
    pair(name.into(), numbers.into_iter().map(JsValue::from).collect::<Array>().into())
}

/// The `SceneInfo` of www/element/engines.js.
pub fn kind(kind: &Kind) -> JsValue {
    let (levels, map) = match kind.levels {
        Levels::None => ("none", ""),
        Levels::Grids => ("grids", ""),
        Levels::Maps(built_in) => ("maps", built_in),
    };
    object(&[
        ("name", kind.name.into()),
        ("style", kind.style.into()),
        ("levels", levels.into()),
        ("map", map.into()),
        ("usual", size(kind.stage.usual)),
        ("least", size(kind.stage.least)),
        ("most", size(kind.stage.most)),
        ("cell", size(kind.stage.cell)),
        ("isAuthors", kind.stage.is_authors.into()),
    ])
}

pub fn size(size: Vec2) -> JsValue {
    pair(size.x.into(), size.y.into())
}

fn pair(first: JsValue, second: JsValue) -> JsValue {
    Array::of2(&first, &second).into()
}

/// The `Refusal` of www/element/refusal.js.
#[doc(hidden)]
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let place = error.place();
        let (line, column) = place.position.unzip();
        let (start, end) = place.span.unzip();
        object(&[
            ("isRefusal", true.into()),
            ("en", error.message(Lang::En).into()),
            ("ja", error.message(Lang::Ja).into()),
            ("child", place.child.into()),
            ("page", place.inner[0].into()),
            ("choice", place.inner[1].into()),
            ("attribute", place.attribute.as_deref().into()),
            ("start", start.into()),
            ("end", end.into()),
            ("grid", place.level.into()),
            ("line", line.into()),
            ("column", column.into()),
        ])
    }
}
