//! The games, and the one list of them.

mod lookup;
mod setup;

use crate::sim::{Error, Scene, Text, text};
pub use lookup::names_by_file;
pub use setup::{Reads, Setup};

macro_rules! scenes {
    ($($file:ident,)*) => {
        $(mod $file;)*
        const FILES: &[&[Kind]] = &[$($file::KINDS),*];
    };
}

scenes! {
    hit_test,
    snow,
    breakout,
    maze,
    village,
    swarm,
}

/// A scene's entry in the list. Each file above has a `pub const KINDS: &[Kind]`.
pub struct Kind {
    /// The value of the `scene` attribute.
    pub name: &'static str,
    pub title: Text,
    /// The aim and the controls, for the start screen.
    pub help: Text,
    /// The headings of the end screen.
    pub won: Text,
    pub lost: Text,
    pub levels: Levels,
    pub open: fn(&mut Setup) -> Opened,
}

pub type Opened = Result<Box<dyn Scene>, Error>;

/// What a scene takes from `src` and `<pre>`.
#[derive(Clone, Copy)]
pub enum Levels {
    None,
    Grids,
    /// Grids or a Tiled map. With neither, this built-in file is loaded.
    Maps(&'static str),
}

impl Kind {
    /// A scene without levels and with the usual end screen. Change those with `..Kind::new(…)`.
    const fn new(
        name: &'static str,
        title: Text,
        help: Text,
        open: fn(&mut Setup) -> Opened,
    ) -> Self {
        let (won, lost) = (text("You win!", "クリア！"), text("Game over", "ゲームオーバー"));
        Self { name, title, help, won, lost, levels: Levels::None, open }
    }
}
