//! The reader of grids alone, for the workshop to paint levels with. It takes the reader's source
//! files and not the crate, whose exports would all come with it.

// It has no use for the messages, or for what a scene asks of a grid.
#![allow(dead_code, unused_imports)]

#[path = "../level"]
mod level {
    pub mod grid;
    pub mod number;
}
#[path = "../message/mod.rs"]
mod message;

#[cfg(target_arch = "wasm32")]
mod exports {
    use crate::level::grid::{Legend, Symbol, cells_to_edit};
    use js_sys::Array;
    use wasm_bindgen::prelude::*;

    /// Each level's rows, each as the index of its line and its cells.
    #[wasm_bindgen]
    pub fn read(text: &str, symbols: Vec<String>, players: Vec<String>, has_walls: bool) -> Array {
        let read = |all: Vec<String>| Vec::from_iter(all.iter().flat_map(|it| Symbol::read(it)));
        let legend = Legend { has_walls, ..Legend::declared(&read(symbols), &read(players)) };
        let row = |(line, cells): (usize, Vec<&str>)| {
            Array::of2(&line.into(), &cells.into_iter().map(JsValue::from).collect::<Array>())
        };
        let levels = cells_to_edit(text, &legend).into_iter();
        levels.map(|rows| rows.into_iter().map(row).collect::<Array>()).collect()
    }
}

fn main() {}
