//! What is known of a game before it is opened.

use super::{Arg, Error, Scene, Setup, Stage, Text, text};

/// A kind of game: its name, its words and looks, and how to open one.
pub struct Kind {
    pub(crate) name: &'static str,
    pub(crate) title: Text,
    pub(crate) help: Text,
    pub(crate) won: Text,
    pub(crate) lost: Text,
    pub(crate) style: &'static str,
    pub(crate) stage: Stage,
    pub(crate) levels: Levels,
    pub(crate) is_endless: bool,
    pub(crate) open: fn(&mut Setup) -> Opened,
}

/// A scene that is ready to play, or why there is none.
pub type Opened = Result<Box<dyn Scene>, Error>;

/// What a scene takes from `src`, `level` and `<pre>`.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Levels {
    /// Nothing.
    None,
    /// Text grids.
    Grids,
    /// Grids or a Tiled map. With neither, a page loads the map at this address, unless it is empty.
    Maps(&'static str),
}

impl Kind {
    /// `name` is the value of the `scene` attribute, in lower case. `title` and `help` are for the
    /// start card.
    pub const fn new(
        name: &'static str,
        title: Text,
        help: Text,
        open: fn(&mut Setup) -> Opened,
    ) -> Self {
        let (won, lost) = (text("You win!", "クリア！"), text("Game over", "ゲームオーバー"));
        let stage = Stage::new(640.0, 280.0);
        Self {
            name,
            title,
            help,
            won,
            lost,
            style: "",
            stage,
            levels: Levels::None,
            is_endless: false,
            open,
        }
    }

    /// The heading of the card after a win.
    #[must_use]
    pub const fn won(self, won: Text) -> Self {
        Self { won, ..self }
    }

    /// The heading of the card after a loss.
    #[must_use]
    pub const fn lost(self, lost: Text) -> Self {
        Self { lost, ..self }
    }

    /// The CSS that gives its sprites their looks. It applies inside this scene's games alone.
    #[must_use]
    pub const fn style(self, style: &'static str) -> Self {
        Self { style, ..self }
    }

    /// The size of its stage, if that is not 640×280.
    #[must_use]
    pub const fn stage(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }

    /// The levels that authors can give it.
    #[must_use]
    pub const fn levels(self, levels: Levels) -> Self {
        Self { levels, ..self }
    }

    /// Says that its games have no win, so that [`check()`](crate::check()) looks for none.
    #[must_use]
    pub const fn endless(self) -> Self {
        Self { is_endless: true, ..self }
    }

    pub(crate) fn find(kinds: &[&'static Self], name: &str) -> Result<&'static Self, Error> {
        kinds.iter().copied().find(|kind| kind.name == name).ok_or_else(|| {
            let names: Vec<_> = kinds.iter().map(|kind| kind.name).collect();
            let message = text(
                "There is no scene \"{0}\". Set scene to one of: {1}.",
                "「{0}」というシーンはありません。scene は次から選んでください: {1}",
            );
            Error::new(message, &[Arg::Str(name), Arg::Str(&names.join(", "))])
                .at_attribute("scene")
        })
    }
}
