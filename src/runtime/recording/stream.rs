//! Entries as choices for the [`Coder`], each at odds that suit what came before it.

use super::Fingerprint;
use super::coder::{Coder, NumberOdds, Odds};
use super::envelope::{DAMAGED, LATER, VERSION};
use crate::runtime::entry::{Entry, HOVER, MOST_HELD, MOST_PLACES, POINTERS, Stride};
use crate::scene::{Button, Start, Text};
use std::ops::Range;

/// An hour.
const MOST_TICKS: u32 = 216_000;
/// Besides ticks and checks.
const MOST_ENTRIES: u32 = 250_000;
const MOST_BETWEEN_TICKS: u32 = 5_000;
pub const MOST_TEXT_BYTES: usize = 2_000;

/// The number that stands for each setting in the header.
mod setting {
    pub const NO_MORE: u64 = 0;
    pub const EXACT: u64 = 1;
    pub const KEPT: u64 = 2;
}

/// The number that stands for each kind of entry.
mod kind {
    pub const MOVE: u64 = 0;
    pub const PRESS: u64 = 1;
    pub const RELEASE: u64 = 2;
    pub const DOWN: u64 = 3;
    pub const UP: u64 = 4;
    pub const RELEASE_ALL: u64 = 5;
    pub const SWITCH: u64 = 6;
    pub const SPEED: u64 = 7;
    pub const RUN: u64 = 8;
    pub const END: u64 = 9;
    pub const SKIP_PRACTICE: u64 = 10;
    pub const CLICK: u64 = 11;
    pub const CHOOSE: u64 = 12;
}

/// What a number is, and in what circumstances. Each has odds of its own.
#[derive(Clone, Copy)]
pub(super) enum Field {
    /// Seeds, settings, places and the lengths of texts.
    Large,
    Byte,
    Pointer,
    Kind,
    Button,
    Release,
    /// The place of one of the author's buttons, or of a choice.
    Place,
    Stride {
        axis: usize,
        last: Stride,
    },
}

/// What a recording begins with.
pub struct Header {
    pub version: u8,
    pub scene: String,
    pub start: Start,
    pub fingerprint: Fingerprint,
}

impl Header {
    pub fn new(scene: &str, start: Start, fingerprint: Fingerprint) -> Self {
        Self { version: VERSION, scene: scene.into(), start, fingerprint }
    }

    /// Whether it was made by a release whose games may have played differently.
    pub fn is_outdated(&self) -> bool {
        self.version < VERSION
    }
}

#[derive(Clone)]
pub struct Stream {
    pub coder: Coder,
    odds: Vec<NumberOdds>,
    pub ticks: u32,
    entries: u32,
    entries_since_tick: u32,
    ticks_since_entry: i32,
    pub is_check_due: bool,
    held: usize,
    last_kind: u64,
    last_button: usize,
    last_strides: [[Stride; 2]; POINTERS],
}

impl Stream {
    const TICKS_A_CHECK: u32 = 120;

    pub fn new(coder: Coder) -> Self {
        Self {
            coder,
            odds: vec![[Odds::EVEN; 48]; 50],
            ticks: 0,
            entries: 0,
            entries_since_tick: 0,
            ticks_since_entry: 0,
            is_check_due: false,
            held: 0,
            last_kind: kind::END,
            last_button: 0,
            last_strides: Default::default(),
        }
    }

    /// Whether only a check and the end may follow.
    pub fn is_full(&self) -> bool {
        self.ticks >= MOST_TICKS
            || self.entries >= MOST_ENTRIES
            || self.entries_since_tick >= MOST_BETWEEN_TICKS
    }

    pub fn write_header(&mut self, header: &Header) {
        self.text(&header.scene);
        self.number(Field::Large, header.start.seed);
        self.fingerprint(header.fingerprint);
        if header.start.exact {
            self.number(Field::Large, setting::EXACT);
        }
        for (name, value) in header.start.kept.iter() {
            self.number(Field::Large, setting::KEPT);
            self.text(name);
            self.coder.bits(64, value.to_bits());
        }
        self.number(Field::Large, setting::NO_MORE);
    }

    pub fn read_header(&mut self, version: u8) -> Result<Header, Text> {
        let scene = self.text("").ok_or(DAMAGED)?;
        // Version 1 has no settings, and its controls forgave nothing.
        let mut start =
            Start { seed: self.number(Field::Large, 0), exact: version == 1, ..Start::default() };
        let fingerprint = self.fingerprint(Fingerprint::default());
        if version > 1 {
            loop {
                match self.number(Field::Large, 0) {
                    setting::NO_MORE => break,
                    setting::EXACT if !start.exact => start.exact = true,
                    setting::KEPT => {
                        let name = self.text("").ok_or(DAMAGED)?;
                        let value = f64::from_bits(self.coder.bits(64, 0));
                        if !value.is_finite() || start.kept.get(&name).is_some() {
                            return Err(DAMAGED);
                        }
                        start.kept.set(&name, value);
                    }
                    _ => return Err(LATER),
                }
            }
        }
        Ok(Header { version, scene, start, fingerprint })
    }

    pub fn write(&mut self, entry: &Entry) {
        if let Entry::Check(check) = *entry {
            self.coder.bits(8, check.into());
        } else if !self.is_tick(matches!(entry, Entry::Tick)) {
            self.write_change(entry);
        }
        self.remember(entry);
    }

    /// Refuses what no writer could have written, and what only a later one could.
    pub fn read(&mut self) -> Result<Entry, Text> {
        let entry = if self.is_check_due {
            Entry::Check(self.coder.bits(8, 0) as u8)
        } else if self.is_tick(false) {
            Entry::Tick
        } else {
            self.read_change()?
        };
        let (read, length) = (self.coder.read.unwrap_or(0), self.coder.digits.len());
        let fits = match entry {
            Entry::End(_) => read == length,
            Entry::Check(_) => true,
            _ => read <= length && !self.is_full(),
        };
        self.remember(&entry);
        fits.then_some(entry).ok_or(DAMAGED)
    }

    fn write_change(&mut self, entry: &Entry) {
        let mut put = |kind, field, value: usize| {
            self.number(Field::Kind, kind);
            self.number(field, value as u64);
        };
        match *entry {
            Entry::Move { pointer, by } => {
                put(kind::MOVE, Field::Pointer, pointer);
                self.strides(pointer, by);
            }
            Entry::Press(button) => put(kind::PRESS, Field::Button, button as usize),
            Entry::Release(nth) => put(kind::RELEASE, Field::Release, nth),
            Entry::Down { pointer, at, woke_game } => {
                put(kind::DOWN, Field::Pointer, pointer);
                self.place(at);
                self.coder.bits(1, woke_game.into());
            }
            Entry::Up(pointer) => put(kind::UP, Field::Pointer, pointer),
            Entry::Click(button) => put(kind::CLICK, Field::Place, button),
            Entry::Choose(choice) => put(kind::CHOOSE, Field::Place, choice),
            Entry::ReleaseAll => drop(self.number(Field::Kind, kind::RELEASE_ALL)),
            Entry::SkipPractice => drop(self.number(Field::Kind, kind::SKIP_PRACTICE)),
            Entry::Switch(on) => self.write_bits(kind::SWITCH, 1, on.into()),
            Entry::Speed(factor) => self.write_bits(kind::SPEED, 64, factor.to_bits()),
            Entry::Run(ref actions) => {
                self.number(Field::Kind, kind::RUN);
                self.text(actions);
            }
            Entry::End(check) => self.write_bits(kind::END, 32, check.into()),
            Entry::Tick | Entry::Check(_) => {}
        }
    }

    fn write_bits(&mut self, kind: u64, count: u32, value: u64) {
        self.number(Field::Kind, kind);
        self.coder.bits(count, value);
    }

    fn read_change(&mut self) -> Result<Entry, Text> {
        Ok(match self.number(Field::Kind, 0) {
            kind::MOVE => {
                let pointer = self.read_in(Field::Pointer, 0..POINTERS)?;
                Entry::Move {
                    pointer,
                    by: self.strides(pointer, Default::default()).ok_or(DAMAGED)?,
                }
            }
            kind::PRESS if self.held >= MOST_HELD => return Err(DAMAGED),
            kind::PRESS => {
                let button = self.read_in(Field::Button, 0..Button::EVERY.len()).or(Err(LATER))?;
                Entry::Press(Button::EVERY[button])
            }
            kind::RELEASE => Entry::Release(self.read_in(Field::Release, 0..self.held)?),
            kind::DOWN => Entry::Down {
                pointer: self.read_in(Field::Pointer, HOVER + 1..POINTERS)?,
                at: self.place([0; 2]),
                woke_game: self.coder.bits(1, 0) == 1,
            },
            kind::UP => Entry::Up(self.read_in(Field::Pointer, 0..POINTERS)?),
            kind::CLICK => Entry::Click(self.read_in(Field::Place, 0..MOST_PLACES)?),
            kind::CHOOSE => Entry::Choose(self.read_in(Field::Place, 0..MOST_PLACES)?),
            kind::RELEASE_ALL => Entry::ReleaseAll,
            kind::SKIP_PRACTICE if self.ticks > 0 => return Err(DAMAGED),
            kind::SKIP_PRACTICE => Entry::SkipPractice,
            kind::SWITCH => Entry::Switch(self.coder.bits(1, 0) == 1),
            kind::SPEED => match f64::from_bits(self.coder.bits(64, 0)) {
                factor @ 0.25..=20.0 => Entry::Speed(factor),
                _ => return Err(DAMAGED),
            },
            kind::RUN => Entry::Run(self.text("").ok_or(DAMAGED)?),
            kind::END => Entry::End(self.coder.bits(32, 0) as u32),
            _ => return Err(LATER),
        })
    }

    fn read_in(&mut self, field: Field, range: Range<usize>) -> Result<usize, Text> {
        let number = usize::try_from(self.number(field, 0)).ok();
        number.filter(|number| range.contains(number)).ok_or(DAMAGED)
    }

    pub(super) fn fingerprint(&mut self, fingerprint: Fingerprint) -> Fingerprint {
        Fingerprint(fingerprint.0.map(|part| self.coder.bits(24, part.into()) as u32))
    }

    pub(super) fn is_tick(&mut self, is_tick: bool) -> bool {
        let wait = Stride::within(self.ticks_since_entry).0.min(11) as usize;
        let circumstance = 12 * self.last_kind.min(3) as usize + wait;
        self.coder.bit(&mut self.odds[0][circumstance], is_tick)
    }

    pub(super) fn number(&mut self, field: Field, value: u64) -> u64 {
        let row = self.row(field);
        self.coder.number(&mut self.odds[row], value)
    }

    fn signed(&mut self, field: Field, value: i32) -> i32 {
        let row = self.row(field);
        self.coder.signed(&mut self.odds[row], value)
    }

    /// Where its odds are. Row 0 has those of a tick.
    fn row(&self, field: Field) -> usize {
        match field {
            Field::Large => 1,
            Field::Byte => 2,
            Field::Pointer => 3,
            Field::Release => 4 + self.held.min(3),
            Field::Button => 8 + self.last_button.min(4),
            Field::Kind => 13 + 3 * self.last_kind.min(3) as usize + self.held.min(2),
            Field::Stride { axis, last } => 25 + 12 * axis + last.0.abs().min(11) as usize,
            Field::Place => 49,
        }
    }

    fn place(&mut self, at: [i32; 2]) -> [i32; 2] {
        at.map(|px| self.signed(Field::Large, px))
    }

    /// Each as the change from the pointer's last, positive if that is onward.
    fn strides(&mut self, pointer: usize, mut by: [Stride; 2]) -> Option<[Stride; 2]> {
        for (axis, stride) in by.iter_mut().enumerate() {
            let last = self.last_strides[pointer][axis];
            let onward = if last.0 < 0 { -1 } else { 1 };
            let change = self.signed(Field::Stride { axis, last }, (stride.0 - last.0) * onward);
            stride.0 = last.0.checked_add(change.checked_mul(onward)?)?;
            (-Stride::LONGEST..=Stride::LONGEST).contains(&stride.0).then_some(())?;
        }
        Some(by)
    }

    pub(super) fn text(&mut self, text: &str) -> Option<String> {
        let length = self.number(Field::Large, text.len() as u64);
        (length <= MOST_TEXT_BYTES as u64).then_some(())?;
        let mut given = text.bytes();
        let byte = |_| self.number(Field::Byte, given.next().unwrap_or(0).into()) as u8;
        String::from_utf8((0..length).map(byte).collect()).ok()
    }

    fn remember(&mut self, entry: &Entry) {
        self.last_kind = match *entry {
            Entry::Tick => {
                self.ticks += 1;
                self.ticks_since_entry += 1;
                self.entries_since_tick = 0;
                self.is_check_due = self.ticks.is_multiple_of(Self::TICKS_A_CHECK);
                return;
            }
            Entry::Check(_) => return self.is_check_due = false,
            Entry::Move { pointer, by } => {
                self.last_strides[pointer] = by;
                kind::MOVE
            }
            Entry::Press(button) => {
                self.held += 1;
                self.last_button = button as usize;
                kind::PRESS
            }
            Entry::Release(_) => {
                self.held -= 1;
                kind::RELEASE
            }
            Entry::ReleaseAll => {
                self.held = 0;
                kind::RELEASE_ALL
            }
            // The rest share their odds.
            _ => kind::END,
        };
        self.entries += 1;
        self.entries_since_tick += 1;
        self.ticks_since_entry = 0;
    }
}
