//! Reads what the shell has gathered from the element's attributes, children and files.

use crate::level::{Child, Options, TilePlan, plain_word as word};
use crate::scene::{Kind, Levels};
use crate::sim::{Arg, Error, Lang, text};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// The `Level` of www/element/level.js.
    pub type Level;

    #[wasm_bindgen(method, getter)]
    fn host(this: &Level) -> Element;
    #[wasm_bindgen(method, getter)]
    fn japanese(this: &Level) -> bool;
    #[wasm_bindgen(method, getter)]
    fn grids(this: &Level) -> Array;
    #[wasm_bindgen(method, getter)]
    pub(super) fn sprites(this: &Level) -> Array;
    #[wasm_bindgen(method, getter)]
    fn plan(this: &Level) -> Option<Uint8Array>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn scenery(this: &Level) -> Option<super::stage::Scenery>;
}

impl Level {
    pub(super) fn lang(&self) -> Lang {
        if self.japanese() { Lang::Ja } else { Lang::En }
    }

    fn attribute(&self, name: &str) -> String {
        self.host().get_attribute(name).unwrap_or_default()
    }

    pub(super) fn kind(&self) -> Result<&'static Kind, Error> {
        Kind::find(crate::scenes::ALL, Options::new(&self.attribute("scene")).scene())
    }

    pub(super) fn options(&self) -> Result<Options, Error> {
        let mut options = Options::new(&self.attribute("scene"));
        for name in ["width", "height", "seed", "speed", "count"] {
            options.assign(name, &self.attribute(name))?;
        }
        for grid in self.grids().iter() {
            options.levels.push(grid.as_string().unwrap_or_default());
        }
        for sprite in self.sprites().iter() {
            let element: Element = super::dom::get(&sprite, "element").unchecked_into();
            let names = ["data-role", "data-x", "data-y", "data-w", "data-h", "data-shape"];
            options.children.push(names.iter().fold(Child::new("span"), |child, name| {
                child.attribute(name, &element.get_attribute(name).unwrap_or_default())
            }));
        }
        options.plan =
            self.plan().and_then(|bytes| TilePlan::from_bytes(&bytes.to_vec())).map(Into::into);
        Ok(options)
    }
}

/// The address of the file that the scene needs before it can open, if any.
pub fn level_file(level: &Level) -> Result<Option<String>, Error> {
    let src = level.attribute("src");
    Ok(match level.kind()?.levels {
        Levels::None => None,
        _ if !word(&src).is_empty() => Some(src),
        Levels::Maps(built_in) if level.grids().length() == 0 => Some(built_in.into()),
        _ => None,
    })
}

/// Whether a file that starts with `start` is a Tiled map rather than a text grid.
pub fn is_map(level: &Level, start: &str) -> Result<bool, Error> {
    let is_map = match start.as_bytes().trim_ascii_start() {
        [b'<', b'b' | b'B', b'r' | b'R', ..] => false,
        [first, ..] => b"<{(/".contains(first),
        [] => false,
    };
    let kind = level.kind()?;
    if is_map && !matches!(kind.levels, Levels::Maps(_)) {
        let message = text(
            "{0} is not a text grid, and scene \"{1}\" reads no Tiled maps. Change src or scene.",
            "{0} はテキストのグリッドではなく、シーン「{1}」は Tiled のマップを読めません。src か scene を変えてください。",
        );
        return Err(Error::new(message, &[Arg::Str(&level.attribute("src")), Arg::Str(kind.name)]));
    }
    Ok(is_map)
}
