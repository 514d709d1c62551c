//! What a scene is opened with.

use crate::collide::Vec2;
use crate::level::{Grid, Options, Placed, TilePlan};
use crate::sim::{Arg, Error, Random, Text, text};

/// The smallest stage that holds a start screen.
const LEAST_STAGE: Vec2 = Vec2::new(320.0, 200.0);

/// Which options a scene has read. A change to any other need not restart it.
#[derive(Clone, Copy, Default)]
pub struct Reads {
    size: bool,
    seed: bool,
    count: bool,
    levels: bool,
    placed: bool,
}

impl Reads {
    pub fn differ(self, old: &Options, new: &Options) -> bool {
        old.scene() != new.scene()
            || self.size && (old.width, old.height) != (new.width, new.height)
            || self.seed && old.seed != new.seed
            || self.count && old.count != new.count
            || self.levels && old.levels != new.levels
            || self.placed && old.placed != new.placed
            || old.plan != new.plan
    }
}

pub struct Setup<'a> {
    options: &'a Options,
    spare_seed: u64,
    pub reads: Reads,
}

impl<'a> Setup<'a> {
    /// `spare_seed` is used if the author gave none.
    pub fn new(options: &'a Options, spare_seed: u64) -> Self {
        Self { options, spare_seed, reads: Reads::default() }
    }

    /// The author's `width` and `height`, or else these.
    pub fn size(&mut self, width: f64, height: f64) -> Vec2 {
        self.reads.size = true;
        Vec2::new(self.options.width.unwrap_or(width), self.options.height.unwrap_or(height))
    }

    /// The stage for a level that sets its own `world`: the author's size, or else the world's, up
    /// to `largest`.
    pub fn stage(&mut self, world: Vec2, largest: Vec2) -> Vec2 {
        self.size(
            world.x.max(LEAST_STAGE.x).min(largest.x),
            world.y.max(LEAST_STAGE.y).min(largest.y),
        )
    }

    pub fn random(&mut self) -> Random {
        self.reads.seed = true;
        Random::new(self.options.seed.map_or(self.spare_seed, |seed| seed as i64 as u64))
    }

    /// The author's `count`, if any. It is refused outside `least..=most` of `things`.
    pub fn count(
        &mut self,
        least: usize,
        most: usize,
        things: Text,
    ) -> Result<Option<usize>, Error> {
        self.reads.count = true;
        match self.options.count.map(|count| count as usize) {
            Some(count) if count < least || count > most => {
                let message = text(
                    "count is out of range: the limit is {1} {2}. Write a number from {0} to {1}.",
                    "count が範囲外です。{2}の上限は {1} です。{0}〜{1} の数を書いてください。",
                );
                Err(Error::new(message, &[Arg::Count(least), Arg::Count(most), Arg::Text(things)]))
            }
            count => Ok(count),
        }
    }

    /// Passes each of the author's text grids to `take`, or each in `built_in` if there are none.
    /// `legend` is as for [`Grid::read_all`]. An error in one of several levels says which.
    pub fn grids(
        &mut self,
        legend: &str,
        built_in: &str,
        take: &mut dyn FnMut(Grid) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let has_own = self.has_grids();
        let sources = &self.options.levels;
        let mut number = 1;
        for index in 0..sources.len().max(1) {
            let mut several = sources.len() > 1;
            let source = if has_own { &sources[index] } else { built_in };
            let taken = Grid::read_all(source, legend).and_then(|grids| {
                several |= grids.len() > 1;
                grids.into_iter().try_for_each(|grid| take(grid).map(|()| number += 1))
            });
            match taken {
                Err(error) if several => {
                    return Err(
                        error.within(text("Level {0}. ", "レベル {0}: "), &[Arg::Count(number)])
                    );
                }
                taken => taken?,
            }
        }
        Ok(())
    }

    /// Whether the author wrote any text grid.
    pub fn has_grids(&mut self) -> bool {
        self.reads.levels = true;
        !self.options.levels.is_empty()
    }

    /// The author's own elements.
    pub fn placed(&mut self) -> &'a [Placed] {
        self.reads.placed = true;
        &self.options.placed
    }

    /// The Tiled map, if one was loaded.
    pub fn plan(&self) -> Option<Result<TilePlan, Error>> {
        let mismatch = text(
            "taco-tiled.wasm is from another version. Upload all the game's files together.",
            "taco-tiled.wasm の版が違います。ゲームのファイルをすべて一緒にアップロードしてください。",
        );
        let bytes = self.options.plan.as_ref()?;
        Some(TilePlan::from_bytes(bytes).ok_or_else(|| Error::new(mismatch, &[])))
    }
}
