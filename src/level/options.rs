use super::Placed;
use super::number::{Range, word};
use crate::sim::{Arg, Error, text};

const WORLD: Range = Range::px(16.0, 20_000.0);
const SPEED: Range = Range { least: 0.25, most: 20.0, whole: false, unit: "x" };
/// Past 2^53 an `f64` skips whole numbers.
const SEED: Range = Range { least: -9e15, most: 9e15, whole: true, unit: "" };
const DEFAULT_SCENE: &str = "box";

/// What a game is to be: the attributes and children of a `<taco-game>` element.
///
/// ```
/// # use taco_game::{Game, Options};
/// let options = Options::new("box").set("width", "320")?.sprite(&[("role", "enemy"), ("x", "200")])?;
/// assert_eq!(Game::new(options)?.state().width, 320.0);
/// # Ok::<(), taco_game::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Options {
    pub(crate) scene: String,
    pub(crate) width: Option<f64>,
    pub(crate) height: Option<f64>,
    pub(crate) seed: Option<f64>,
    pub(crate) speed: Option<f64>,
    /// Each scene checks it against a limit of its own.
    pub(crate) count: Option<f64>,
    pub(crate) levels: Vec<String>,
    pub(crate) placed: Vec<Placed>,
    /// A `TilePlan` as bytes, so that only a scene that wants one carries the decoder.
    pub(crate) plan: Option<Vec<u8>>,
}

impl Options {
    pub(crate) const ATTRIBUTES: [&str; 5] = ["width", "height", "seed", "speed", "count"];

    /// The defaults for a scene, such as `"maze"`.
    pub fn new(scene: &str) -> Self {
        Self { scene: word(scene), ..Self::default() }
    }

    /// Sets `width`, `height`, `seed`, `speed` or `count`, from text as an author would write it.
    ///
    /// # Errors
    /// If there is no such attribute, or the value is not a number in its range.
    pub fn set(mut self, name: &str, value: &str) -> Result<Self, Error> {
        if !Self::ATTRIBUTES.contains(&name) {
            let message = text(
                "There is no option \"{0}\". Use width, height, seed, speed or count.",
                "\"{0}\" は設定できません。width、height、seed、speed、count が使えます。",
            );
            return Err(Error::new(message, &[Arg::Str(name)]));
        }
        self.assign(name, value)?;
        Ok(self)
    }

    pub(crate) fn assign(&mut self, name: &str, value: &str) -> Result<(), Error> {
        match name {
            "width" => self.width = WORLD.read(name, value)?,
            "height" => self.height = WORLD.read(name, value)?,
            "seed" => self.seed = SEED.read(name, value)?,
            "speed" => self.speed = SPEED.read(name, value)?,
            "count" => {
                self.count = Range { least: 0.0, most: f64::INFINITY, ..SEED }.read(name, value).map_err(|_| {
                    let message = text(
                        "count=\"{0}\" is not a number of things. Write a whole number, such as 30.",
                        "count=\"{0}\" は個数ではありません。30 のような整数を書いてください。",
                    );
                    Error::new(message, &[Arg::Str(value)])
                })?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Adds a level, written as a text grid. It is checked when the game is made.
    #[must_use]
    pub fn level(mut self, grid: &str) -> Self {
        self.levels.push(grid.into());
        self
    }

    /// Adds a sprite, from its attributes without `data-`: `role`, `x`, `y`, `w`, `h` and `shape`.
    ///
    /// # Errors
    /// If a value makes no sense, or there are too many sprites.
    pub fn sprite(mut self, attributes: &[(&str, &str)]) -> Result<Self, Error> {
        let attribute = |wanted: &str| {
            let found =
                attributes.iter().find(|(name, _)| wanted.strip_prefix("data-") == Some(name));
            found.map_or_else(String::new, |(_, value)| (*value).into())
        };
        self.placed.push(Placed::read(self.placed.len(), &attribute)?);
        Ok(self)
    }

    /// Sets a Tiled map, as its reader has planned it.
    #[doc(hidden)]
    #[must_use]
    pub fn map(mut self, plan: super::TilePlan) -> Self {
        self.plan = Some(plan.to_bytes());
        self
    }

    pub(crate) fn scene(&self) -> &str {
        if self.scene.is_empty() { DEFAULT_SCENE } else { &self.scene }
    }
}
