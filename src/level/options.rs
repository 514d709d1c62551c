use super::{Child, Kept, Number, Placed, Role, TileMap, plain_word};
use crate::message::{Arg, Error, text};
use std::sync::Arc;

const SIZE: Number = Number::between(16.0, 20_000.0).unit("px");
const CELL: Number = Number::between(1.0, 1000.0).unit("px");
const SPEED: Number = Number::between(0.25, 20.0).unit("x");
/// Past 2^53 an `f64` skips whole numbers.
const SEED: Number = Number::between(-9e15, 9e15).whole();
/// Each scene checks it against a limit of its own.
const COUNT: Number = Number::between(0.0, f64::INFINITY).whole();
const DEFAULT_SCENE: &str = "box";

/// What a game is to be: the attributes and children of a `<taco-game>` element. The values that
/// the typed setters take are checked when the game is made.
///
/// ```
/// # use taco_game::{Game, Options};
/// let options = Options::new("box").width(320.0).sprite(&[("role", "enemy"), ("x", "200")])?;
/// assert_eq!(Game::new(options)?.state().width, 320.0);
/// # Ok::<(), taco_game::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Options {
    scene: String,
    pub(crate) width: Option<f64>,
    pub(crate) height: Option<f64>,
    pub(crate) cell: Option<f64>,
    pub(crate) seed: Option<i64>,
    pub(crate) speed: Option<f64>,
    pub(crate) count: Option<usize>,
    pub(crate) exact: bool,
    pub(crate) effects: bool,
    pub(crate) kept: Kept,
    pub(crate) levels: Vec<String>,
    /// The name of the file that the levels came from, for messages.
    pub(crate) level_file: Option<String>,
    pub(crate) children: Vec<Child>,
    pub(crate) maps: Vec<Arc<TileMap>>,
}

impl Options {
    /// The defaults for a scene, such as `"maze"`.
    pub fn new(scene: &str) -> Self {
        Self { scene: plain_word(scene), ..Self::default() }
    }

    /// The width of the world, or of the stage where a level sets the world: 16 to 20,000 px.
    #[must_use]
    pub fn width(self, px: f64) -> Self {
        Self { width: Some(px), ..self }
    }

    /// The height, as for [`Self::width`].
    #[must_use]
    pub fn height(self, px: f64) -> Self {
        Self { height: Some(px), ..self }
    }

    /// The size of a grid's cells in a `custom` game: 1 to 1,000 px.
    #[must_use]
    pub fn cell(self, px: f64) -> Self {
        Self { cell: Some(px), ..self }
    }

    /// Makes every game the same.
    #[must_use]
    pub fn seed(self, seed: i64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Multiplies every speed: 0.25 to 20.
    #[must_use]
    pub fn speed(self, factor: f64) -> Self {
        Self { speed: Some(factor), ..self }
    }

    /// How many flakes, villagers or fish.
    #[must_use]
    pub fn count(self, count: usize) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Turns off the forgiveness in a `custom` game's controls, such as the grace for a late jump.
    #[must_use]
    pub fn exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// Has a `custom` game give [cues](crate::Game::cues) for effects that its rules don't ask for.
    #[must_use]
    pub fn effects(self, effects: bool) -> Self {
        Self { effects, ..self }
    }

    /// Starts a kept counter where an earlier game [left it](crate::Game::kept). A value that is not
    /// finite is ignored, and so is a name that the game doesn't keep.
    #[must_use]
    pub fn kept(mut self, name: &str, value: f64) -> Self {
        self.kept.set(name, value);
        self
    }

    /// Sets `width`, `height`, `cell`, `seed`, `speed`, `count`, `effects` or `exact`, from text as an author
    /// would write it.
    ///
    /// # Errors
    /// If there is no such attribute, or the value is not a number in its range.
    pub fn set(mut self, name: &str, value: &str) -> Result<Self, Error> {
        if self.assign(name, value)? {
            return Ok(self);
        }
        let message = text(
            "There is no option \"{0}\". Use width, height, cell, seed, speed, count, effects or exact.",
            "\"{0}\" は設定できません。width、height、cell、seed、speed、count、effects、exact が使えます。",
        );
        Err(Error::new(message, &[Arg::Str(name)]))
    }

    /// Returns whether there is such an option.
    pub(crate) fn assign(&mut self, name: &str, value: &str) -> Result<bool, Error> {
        let is_on = || !matches!(plain_word(value).as_str(), "false" | "0" | "off" | "no");
        match name {
            "width" => self.width = SIZE.read(name, value)?,
            "height" => self.height = SIZE.read(name, value)?,
            "cell" => self.cell = CELL.read(name, value)?,
            "seed" => self.seed = SEED.read(name, value)?.map(|seed| seed as i64),
            "speed" => self.speed = SPEED.read(name, value)?,
            "exact" => self.exact = is_on(),
            "effects" => self.effects = is_on(),
            "count" => {
                let message = text(
                    "count=\"{0}\" is not a number of things. Write a whole number, such as 30.",
                    "count=\"{0}\" は個数ではありません。30 のような整数を書いてください。",
                );
                let refuse = |_| Error::new(message, &[Arg::Str(value)]).at_attribute(name);
                self.count = COUNT.read(name, value).map_err(refuse)?.map(|count| count as usize);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Adds a level, written as a text grid. It is checked when the game is made.
    #[must_use]
    pub fn level(mut self, grid: &str) -> Self {
        self.levels.push(grid.into());
        self
    }

    /// Adds a child element. It is checked when the game is made.
    #[must_use]
    pub fn child(mut self, child: Child) -> Self {
        self.children.push(child);
        self
    }

    /// Adds a sprite for `box`, `circle` or `maze`, from its attributes without `data-`: `role`,
    /// `x`, `y`, `w`, `h` and `shape`.
    ///
    /// # Errors
    /// If a value makes no sense, or there are too many sprites.
    pub fn sprite(self, attributes: &[(&str, &str)]) -> Result<Self, Error> {
        let child = attributes.iter().fold(Child::new("span"), |child, (name, value)| {
            child.attribute(&["data-", name].concat(), value)
        });
        let roles = [Role::Player, Role::Enemy, Role::Wall, Role::Goal, Role::Pearl];
        Placed::read(self.children.len(), self.children.len(), &child, &roles)?;
        Ok(self.child(child))
    }

    /// Adds a Tiled map, such as `TileMap::open` reads. In a `custom` game, each is a level.
    #[must_use]
    pub fn map(mut self, map: TileMap) -> Self {
        self.maps.push(Arc::new(map));
        self
    }

    pub(crate) fn keep_map_of(&mut self, other: &Self) {
        self.maps.clone_from(&other.maps);
    }

    pub(crate) fn scene(&self) -> &str {
        if self.scene.is_empty() { DEFAULT_SCENE } else { &self.scene }
    }

    /// Refuses what a typed setter was given, if it is out of range.
    pub(crate) fn check(&self) -> Result<(), Error> {
        SIZE.check("width", self.width)?;
        SIZE.check("height", self.height)?;
        CELL.check("cell", self.cell)?;
        SPEED.check("speed", self.speed)
    }
}
