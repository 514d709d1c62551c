//! What a body is in its game.

use std::sync::{Mutex, PoisonError};

/// What a body is in its game. Pages know it by its [name](Self::name): in `state.sprites`, in
/// `taco-hit` and in `::part()`. A scene may give any name without spaces in place of one of these.
///
/// ```
/// # use taco_game::Role;
/// assert_eq!(Role::of("player"), Role::Player);
/// assert_eq!(Role::of("coin"), Role::Other);
/// ```
// No variant may hold data, since programs cast roles to numbers.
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
    /// One that a scene or an author named. [`Body::name`](crate::Body::name) says which.
    Other,
}

impl Role {
    /// The role with this name, or else [`Self::Other`].
    pub fn of(name: &str) -> Self {
        use Role::*;
        let all = [Player, Enemy, Wall, Goal, Pearl, Flake, Ball, Brick, Npc, Fish];
        all.into_iter().find(|role| role.name() == name).unwrap_or(Other)
    }

    /// The name that pages know it by, such as `"player"`.
    pub const fn name(self) -> &'static str {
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
            Self::Other => "other",
        }
    }
}

impl From<Role> for &str {
    fn from(role: Role) -> Self {
        role.name()
    }
}

/// Keeps one copy of a name for as long as the program runs, which lets a [`Body`](crate::Body) and
/// an [`Event`](crate::Event) be `Copy`. A scene has no need of it: sprites and hits borrow their names.
pub fn intern(name: &str) -> &'static str {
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
