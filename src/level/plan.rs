//! A village as plain data. The Tiled reader lives in a wasm module of its own, and hands this to
//! the engine as bytes.

use crate::sim::Lang;

pub const MOST_VILLAGERS: usize = 5_000;

/// Cells are counted row by row from the top left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TilePlan {
    pub columns: usize,
    /// A cell's width and height in px.
    pub tile: [usize; 2],
    /// For each cell: 0 if it is free, else its place in `reasons`, counted from 1.
    pub blocked: Vec<u8>,
    pub reasons: Vec<Words>,
    /// Some of the scenery moves, so that frames are needed even when nobody does.
    pub animated: bool,
    /// The name of each tile layer, bottom first, and its number of non-empty cells.
    pub layers: Vec<(String, usize)>,
    /// The player, then the villagers, each on a cell of its own.
    pub people: Vec<Person>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub cell: usize,
    pub fixed: bool,
    /// The scenery shows it, as it would a signpost.
    pub in_scenery: bool,
    /// The address of its walk sheet, or nothing for the usual look.
    pub sheet: String,
    /// The size in px at which one frame of `sheet` is drawn.
    pub frame: [usize; 2],
    pub name: Words,
    /// What it says, a line at a time.
    pub says: Words,
    /// What it says instead once the player has all that it `wants`.
    pub thanks: Words,
    /// The status line from then on. The player's is the first.
    pub hint: Words,
    /// Sets of the errand's items, a bit for each.
    pub wants: usize,
    pub gives: usize,
    /// Its thanks win the game.
    pub ends: bool,
}

/// An author's text in English and Japanese.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(pub [String; 2]);

impl Words {
    pub fn get(&self, lang: Lang) -> &str {
        &self.0[usize::from(lang == Lang::Ja)]
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].is_empty()
    }
}

impl TilePlan {
    pub fn rows(&self) -> usize {
        self.blocked.len() / self.columns
    }

    pub fn free_cells(&self) -> usize {
        self.blocked.iter().filter(|&&reason| reason == 0).count()
    }

    pub fn centre(&self) -> usize {
        self.rows() / 2 * self.columns + self.columns / 2
    }

    /// The cell nearest to `cell` that `is_free`, at most `reach` columns and rows away.
    pub fn nearest(
        &self,
        cell: usize,
        reach: usize,
        is_free: &dyn Fn(usize) -> bool,
    ) -> Option<usize> {
        let (column, row) = (cell % self.columns, cell / self.columns);
        let around = |middle: usize, reach: usize, count: usize| {
            middle.saturating_sub(reach)..(middle + reach + 1).min(count)
        };
        // Ever larger squares, so that the cost follows the distance and not the map.
        let mut radius = 0;
        loop {
            let mut best = (u64::MAX, None);
            for y in around(row, radius, self.rows()) {
                for x in around(column, radius, self.columns) {
                    let distance = square(x.abs_diff(column)) + square(y.abs_diff(row));
                    if distance < best.0 && is_free(y * self.columns + x) {
                        best = (distance, Some(y * self.columns + x));
                    }
                }
            }
            if best.0 <= square(radius) || radius >= reach {
                return best.1;
            }
            radius = (radius * 2 + 1).min(reach);
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Writer(Vec::new());
        out.numbers(&[self.columns, self.tile[0], self.tile[1], self.animated.into()]);
        out.bytes(&self.blocked);
        out.numbers(&[self.reasons.len()]);
        self.reasons.iter().for_each(|reason| out.words(reason));
        out.numbers(&[self.layers.len()]);
        for (name, tiles) in &self.layers {
            out.bytes(name.as_bytes());
            out.numbers(&[*tiles]);
        }
        for person in &self.people {
            let flags = [person.fixed, person.in_scenery, person.ends].map(usize::from);
            out.numbers(&[person.cell, person.wants, person.gives]);
            out.numbers(&flags);
            out.numbers(&person.frame);
            out.bytes(person.sheet.as_bytes());
            for words in [&person.name, &person.says, &person.thanks, &person.hint] {
                out.words(words);
            }
        }
        out.0
    }

    /// Reads what [`Self::to_bytes`] wrote. `None` if the bytes are anything else.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut from = Reader { rest: bytes, cut_off: false };
        let mut plan = Self {
            columns: from.number(),
            tile: [from.number(), from.number()],
            animated: from.number() > 0,
            blocked: from.bytes().to_vec(),
            ..Self::default()
        };
        for _ in 0..from.count() {
            plan.reasons.push(from.words());
        }
        for _ in 0..from.count() {
            plan.layers.push((from.string(), from.number()));
        }
        while !from.rest.is_empty() {
            let person = Person {
                cell: from.number(),
                wants: from.number(),
                gives: from.number(),
                fixed: from.number() > 0,
                in_scenery: from.number() > 0,
                ends: from.number() > 0,
                frame: [from.number(), from.number()],
                sheet: from.string(),
                name: from.words(),
                says: from.words(),
                thanks: from.words(),
                hint: from.words(),
            };
            from.cut_off |= person.cell >= plan.blocked.len();
            plan.people.push(person);
        }
        (!from.cut_off && plan.columns > 0 && !plan.people.is_empty()).then_some(plan)
    }
}

fn square(length: usize) -> u64 {
    length as u64 * length as u64
}

/// Numbers are little-endian `u32`s; bytes follow their length.
struct Writer(Vec<u8>);

impl Writer {
    fn numbers(&mut self, numbers: &[usize]) {
        numbers.iter().for_each(|&number| self.0.extend_from_slice(&(number as u32).to_le_bytes()));
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.numbers(&[bytes.len()]);
        self.0.extend_from_slice(bytes);
    }

    fn words(&mut self, words: &Words) {
        words.0.iter().for_each(|text| self.bytes(text.as_bytes()));
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    cut_off: bool,
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> &'a [u8] {
        self.cut_off |= length > self.rest.len();
        let (taken, rest) = self.rest.split_at_checked(length).unwrap_or_default();
        self.rest = rest;
        taken
    }

    fn number(&mut self) -> usize {
        u32::from_le_bytes(self.take(4).try_into().unwrap_or_default()) as usize
    }

    fn count(&mut self) -> usize {
        self.number().min(self.rest.len())
    }

    fn bytes(&mut self) -> &'a [u8] {
        let length = self.number();
        self.take(length)
    }

    fn string(&mut self) -> String {
        str::from_utf8(self.bytes()).unwrap_or_default().into()
    }

    fn words(&mut self) -> Words {
        Words([self.string(), self.string()])
    }
}
