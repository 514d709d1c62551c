//! What a scene is opened with.

use super::{Arg, Checksum, Error, Random, Role, Stage, Text, text};
use crate::collide::Vec2;
use crate::level::{Child, Grid, Kept, Legend, Options, Placed, Symbol, TileMap};
use std::sync::Arc;

/// Which options a scene has read. A change to any other need not restart it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reads {
    size: bool,
    pub seed: bool,
    pub exact: bool,
    count: bool,
    levels: bool,
    placed: bool,
    children: bool,
    /// A checksum of the cells of the author's grids, or of what a scene has made of maps, or 0.
    pub grids: u32,
    /// Says which of the children's attributes decide the play, if not just those of a sprite.
    pub decides_play: Option<fn(&str) -> bool>,
}

impl Reads {
    pub fn has_children(self) -> bool {
        self.placed || self.children
    }

    pub fn differ(self, old: &Options, new: &Options) -> bool {
        old.scene() != new.scene()
            || self.size && (old.width, old.height) != (new.width, new.height)
            || self.seed && old.seed != new.seed
            || self.exact && old.exact != new.exact
            || self.count && old.count != new.count
            || self.levels && old.levels != new.levels
            || self.placed && !Placed::are_alike(&old.children, &new.children)
            || self.children && (old.children != new.children || old.cell != new.cell)
            || !old.maps.iter().map(Arc::as_ptr).eq(new.maps.iter().map(Arc::as_ptr))
    }

    /// A warning for each thing that the author wrote and the scene didn't read.
    pub fn ignored(self, options: &Options, scene: &str) -> impl Iterator<Item = Error> {
        let message = text(
            "Scene \"{0}\" has no use for {1}, and ignores it. Remove it, or choose another scene.",
            "シーン「{0}」は {1} を使わないので無視します。消すか、別のシーンを選んでください。",
        );
        let has = |name| options.children.iter().any(|child| child.get(name).is_some());
        [
            ("width", options.width.is_some() && !self.size),
            ("height", options.height.is_some() && !self.size),
            ("count", options.count.is_some() && !self.count),
            ("cell", options.cell.is_some() && !self.children),
            ("effects", options.effects && !self.children),
            ("<pre>", !options.levels.is_empty() && !self.levels),
            ("data-role", has("data-role") && !self.has_children()),
            ("data-when", has("data-when") && !self.children),
            ("data-counter", has("data-counter") && !self.children),
        ]
        .into_iter()
        .filter(|&(_, is_ignored)| is_ignored)
        .map(move |(name, _)| Error::new(message, &[Arg::Str(scene), Arg::Str(name)]))
    }
}

/// How one game begins, of the many that the same options can make. Its recording holds this.
#[derive(Clone, Default)]
pub(crate) struct Start {
    pub seed: u64,
    pub exact: bool,
    pub kept: Kept,
}

/// What the author wrote. A game restarts when something that its scene has read changes, and the
/// author is told of whatever it never reads.
pub struct Setup<'a> {
    stage: Stage,
    options: &'a Options,
    start: &'a Start,
    pub(crate) reads: Reads,
    /// The kept numbers that the scene has taken.
    pub(crate) taken: Kept,
    pub(crate) warnings: Vec<Error>,
    /// What a recording goes by, if not the children as they are.
    pub(crate) essence: Option<Vec<Child>>,
}

impl<'a> Setup<'a> {
    pub(crate) fn new(stage: Stage, options: &'a Options, start: &'a Start) -> Self {
        let (reads, taken, warnings, essence) = Default::default();
        Self { stage, options, start, reads, taken, warnings, essence }
    }

    /// The author's `width` and `height`, or else the usual size of the kind's [`Stage`].
    pub fn size(&mut self) -> Vec2 {
        self.size_or(self.stage.usual)
    }

    /// The author's `width` and `height`, or else `usual`.
    pub fn size_or(&mut self, usual: Vec2) -> Vec2 {
        self.reads.size = true;
        Vec2::new(self.options.width.unwrap_or(usual.x), self.options.height.unwrap_or(usual.y))
    }

    /// The stage for a level that makes its own `world`: the author's size, or else one that fits.
    pub fn stage(&mut self, world: Vec2) -> Vec2 {
        let fitted = self.stage.fit(world);
        if self.stage.is_authors { self.size_or(fitted) } else { fitted }
    }

    /// Random numbers from the game's seed.
    pub fn random(&mut self) -> Random {
        self.reads.seed = true;
        Random::new(self.start.seed)
    }

    /// Whether the controls are to forgive nothing: no easing round corners, no grace for a late jump.
    /// It is the author's `exact`, or in a replay, what the recording was made with.
    pub fn exact(&mut self) -> bool {
        self.reads.exact = true;
        self.start.exact
    }

    /// The number that was [kept](super::Scene::kept) under this name, or in a replay, the one that
    /// the recording began with.
    pub fn kept(&mut self, name: &str) -> Option<f64> {
        self.start.kept.get(name).inspect(|&value| self.taken.set(name, value))
    }

    /// The author's `count`, if any.
    ///
    /// # Errors
    /// If it is outside `least..=most` of `things`.
    pub fn count(
        &mut self,
        least: usize,
        most: usize,
        things: Text,
    ) -> Result<Option<usize>, Error> {
        self.reads.count = true;
        match self.options.count {
            Some(count) if count < least || count > most => {
                let message = text(
                    "count is out of range: the limit is {1} {2}. Write a number from {0} to {1}.",
                    "count が範囲外です。{2}の上限は {1} です。{0}〜{1} の数を書いてください。",
                );
                let args = [Arg::Count(least), Arg::Count(most), Arg::Text(things)];
                Err(Error::new(message, &args).at_attribute("count"))
            }
            count => Ok(count),
        }
    }

    /// Whether the author wrote any text grid.
    pub fn has_grids(&mut self) -> bool {
        self.reads.levels = true;
        !self.options.levels.is_empty()
    }

    /// The author's text grids, or those in `built_in` if there are none. `legend` lists the scene's
    /// characters besides `#` and `.`, as authors are to see them: `"P G o E"`.
    ///
    /// # Errors
    /// If a grid is empty, too large, or has a character that means nothing.
    pub fn grids(&mut self, legend: &str, built_in: &str) -> Result<Vec<Grid>, Error> {
        match self.has_grids() {
            true => self.authors_grids(Legend::fixed(legend)),
            false => Grid::read_all(&[built_in.into()], None, Legend::fixed(legend)),
        }
    }

    /// The author's text grids, in a scene whose characters the author declares: only `symbols` mean
    /// anything. Blank lines part levels if each part has one of the `players` among them.
    ///
    /// # Errors
    /// As for [`Self::grids`].
    pub fn declared_grids(
        &mut self,
        symbols: &[Symbol],
        players: &[Symbol],
    ) -> Result<Vec<Grid>, Error> {
        let grids = self.authors_grids(Legend::declared(symbols, players))?;
        self.warnings.extend(grids.iter().filter_map(Grid::doubt));
        Ok(grids)
    }

    fn authors_grids(&mut self, legend: Legend) -> Result<Vec<Grid>, Error> {
        let grids =
            Grid::read_all(&self.options.levels, self.options.level_file.as_deref(), legend)?;
        self.reads.levels = true;
        self.reads.grids = grids.iter().flat_map(Grid::words).fold(Checksum::NEW, Checksum::word).0;
        Ok(grids)
    }

    /// The author's elements, as sprites with a role, a place and a shape.
    ///
    /// # Errors
    /// If one has none of these `roles` or a value that makes no sense, or there are too many.
    pub fn placed(&mut self, roles: &[Role]) -> Result<Vec<Placed>, Error> {
        self.reads.placed = true;
        let mut placed = Vec::new();
        for (index, child) in self.options.children.iter().enumerate() {
            if child.get("data-role").is_some() {
                placed.push(Placed::read(index, placed.len(), child, roles)?);
            }
        }
        Ok(placed)
    }

    /// The author's elements, for a scene that gives their attributes meanings of its own.
    pub fn children(&mut self) -> &'a [Child] {
        self.reads.children = true;
        &self.options.children
    }

    /// Says which of the [children](Self::children)'s attributes decide the play, by their whole names.
    /// A recording is refused by a game in which one of them differs. The default is those of a [`Placed`].
    pub fn play_depends_on(&mut self, decides: fn(&str) -> bool) {
        self.reads.decides_play = Some(decides);
    }

    /// Has a recording go by these in place of the children, which play the same but for their looks and sounds.
    pub fn plays_like(&mut self, children: Vec<Child>) {
        self.essence = Some(children);
    }

    /// Whether the author has set `effects`. A change doesn't restart the game: see
    /// [`Tick::has_effects`](super::Tick::has_effects).
    pub fn has_effects(&self) -> bool {
        self.options.effects
    }

    /// The author's `cell`: the size of a grid's cells, in a scene that its children declare.
    pub fn cell(&mut self) -> Option<f64> {
        self.reads.children = true;
        self.options.cell
    }

    /// The Tiled map, if the kind [takes maps](super::Levels::Maps) and one was loaded.
    pub fn map(&mut self) -> Option<Arc<TileMap>> {
        let (map, others) = self.options.maps.split_first()?;
        self.warnings.extend(map.warnings.iter().chain(&map.doubts).cloned());
        self.warnings
            .extend(map.nothing_blocks().filter(|_| map.blocked.iter().all(|&why| why == 0)));
        let message = text(
            "This scene plays only its first map. Take this one out of src.",
            "このシーンで遊べるのは最初のマップだけです。このマップは src から消してください。",
        );
        self.warnings.extend(others.first().map(|other| other.blame(Error::new(message, &[]))));
        Some(map.clone())
    }

    /// Every Tiled map, for a scene that makes its own bodies of their [pieces](TileMap::pieces).
    pub fn maps(&mut self) -> &'a [Arc<TileMap>] {
        let maps = &self.options.maps;
        self.warnings.extend(maps.iter().flat_map(|map| &map.warnings).cloned());
        maps
    }

    /// Notes something in those maps that decides the play. A recording is refused by a game in
    /// which it differs.
    pub fn level_depends_on(&mut self, words: &str, numbers: &[f64]) {
        let sum = Checksum(self.reads.grids).text(words);
        self.reads.grids = numbers.iter().copied().fold(sum, Checksum::number).0;
    }

    /// Tells the author of something that looks like a mistake. The game still plays.
    pub fn warn(&mut self, warning: Error) {
        self.warnings.push(warning);
    }
}
