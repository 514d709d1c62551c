//! What has happened in a game, until someone takes it.

use super::{Role, intern};
use std::ops::Range;

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A contact began between two bodies.
    Hit(Role, Role),
    /// The game was won, with this [score](crate::State::score).
    Won(u32),
    /// The game was lost, with this [score](crate::State::score).
    Lost(u32),
    /// The scene has [something to tell](Tick::emit) the page.
    Signal(&'static str),
    /// In place of [`Self::Hit`] when either role is [`Role::Other`]: the names of both.
    NamedHit(&'static str, &'static str),
}

impl Event {
    /// The names of the two roles, for either kind of hit.
    pub fn hit_names(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Hit(first, second) => Some([first.name(), second.name()]),
            Self::NamedHit(first, second) => Some([first, second]),
            _ => None,
        }
    }
}

/// An [`Event`] whose names need not last for ever.
#[derive(Clone, Copy)]
pub enum Logged<Name> {
    Hit(Name, Name),
    Signal(Name),
    End { won: bool },
}

impl Logged<&str> {
    /// The form that Rust programs get. Pages don't, so they [`intern`] no name.
    pub fn to_event(self, score: u32) -> Event {
        match self {
            Self::Hit(first, second) => match (Role::of(first), Role::of(second)) {
                (Role::Other, _) | (_, Role::Other) => {
                    Event::NamedHit(intern(first), intern(second))
                }
                (first, second) => Event::Hit(first, second),
            },
            Self::Signal(name) => Event::Signal(intern(name)),
            Self::End { won: true } => Event::Won(score),
            Self::End { won: false } => Event::Lost(score),
        }
    }
}

/// The events' names are all in one string, so that adding an event seldom allocates.
#[derive(Clone)]
pub struct EventLog {
    events: Vec<Logged<Range<usize>>>,
    names: String,
}

impl Default for EventLog {
    fn default() -> Self {
        Self { events: Vec::with_capacity(64), names: String::with_capacity(1024) }
    }
}

impl EventLog {
    pub fn push(&mut self, event: Logged<&str>) {
        let event = event.map(|name| {
            let start = self.names.len();
            self.names.push_str(name);
            start..self.names.len()
        });
        self.events.push(event);
    }

    pub fn iter(&self) -> impl Iterator<Item = Logged<&str>> {
        let name = |range| self.names.get(range).unwrap_or_default();
        self.events.iter().map(move |event| event.clone().map(name))
    }

    pub fn clear(&mut self) {
        self.events.clear();
        self.names.clear();
    }
}

impl<Name> Logged<Name> {
    fn map<New>(self, mut convert: impl FnMut(Name) -> New) -> Logged<New> {
        match self {
            Self::Hit(first, second) => Logged::Hit(convert(first), convert(second)),
            Self::Signal(name) => Logged::Signal(convert(name)),
            Self::End { won } => Logged::End { won },
        }
    }
}
