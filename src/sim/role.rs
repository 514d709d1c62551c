//! What a body is in its game.

use std::sync::{Mutex, PoisonError};

/// What a body is in its game. Pages know it by its [name](Self::name): in `state.sprites`, in
/// `taco-hit` and in `::part()`.
///
/// ```
/// # use taco_game::Role;
/// const COIN: Role = Role::new("coin");
/// assert_eq!(COIN.name(), "coin");
/// assert_eq!(Role::new("player"), Role::Player);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Player,
    Enemy,
    Wall,
    Goal,
    Pearl,
    Flake,
    Ball,
    Brick,
    Npc,
    Fish,
    /// A scene's own, from [`Role::new`] or [`Role::intern`].
    #[non_exhaustive]
    Other(&'static str),
}

impl Role {
    /// The role with this name, which has no spaces in it.
    pub const fn new(name: &'static str) -> Self {
        match name.as_bytes() {
            b"player" => Self::Player,
            b"enemy" => Self::Enemy,
            b"wall" => Self::Wall,
            b"goal" => Self::Goal,
            b"pearl" => Self::Pearl,
            b"flake" => Self::Flake,
            b"ball" => Self::Ball,
            b"brick" => Self::Brick,
            b"npc" => Self::Npc,
            b"fish" => Self::Fish,
            _ => Self::Other(name),
        }
    }

    /// Like [`Self::new`], for a name that an author chose. One copy of each name is kept for as
    /// long as the program runs.
    pub fn intern(name: &str) -> Self {
        Self::new(intern(name))
    }

    /// The name that pages know it by, such as `"player"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Enemy => "enemy",
            Self::Wall => "wall",
            Self::Goal => "goal",
            Self::Pearl => "pearl",
            Self::Flake => "flake",
            Self::Ball => "ball",
            Self::Brick => "brick",
            Self::Npc => "npc",
            Self::Fish => "fish",
            Self::Other(name) => name,
        }
    }
}

/// Lets roles and events stay `Copy`, whoever named them.
pub(super) fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    match names.binary_search(&name) {
        Ok(place) => names[place],
        Err(place) => {
            names.insert(place, String::from(name).leak());
            names[place]
        }
    }
}
