//! What the play-tester tells its caller.

use crate::collide::Rect;
use crate::scene::Error;

/// How far the search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The ticks that it has played, in all of its runs.
    pub ticks: u64,
    /// How many states it has told apart.
    pub states: usize,
    /// The furthest level that it has been in, from 1.
    pub level: usize,
    /// How many levels the game has. A built-in scene counts as one.
    pub levels: usize,
    /// It has won, and is now looking for what it has missed.
    pub is_won: bool,
}

/// Whether the game can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It can, and the recording is a win.
    Won,
    /// No win was found, though there may be one. The recording is the furthest run.
    NotWon,
    /// It is a puzzle, every state of it was tried, and none is a win.
    Impossible,
    /// The game has no win. The recording is the best score.
    Endless,
}

impl Verdict {
    /// The name that pages know it by, such as `"not-won"`.
    pub fn name(self) -> &'static str {
        ["won", "not-won", "impossible", "endless"][self as usize]
    }
}

/// What [`check()`](super::check) has learnt of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// Whether it can be won.
    pub verdict: Verdict,
    /// The run that the verdict speaks of, for a [`Replay`](crate::Replay) or a page's `replay`.
    pub recording: String,
    /// The level in which that run ends, from 1.
    pub level: usize,
    /// How many levels the game has. A built-in scene counts as one.
    pub levels: usize,
    /// The score at the end of that run.
    pub score: f64,
    /// How long that run is.
    pub seconds: f64,
    /// In a puzzle that was won, how many steps, presses, taps and choices the win takes.
    pub moves: Option<usize>,
    /// No win takes fewer moves.
    pub is_fewest: bool,
    /// What the author may have missed.
    pub findings: Vec<Finding>,
    /// Where the play-tester has been, for each level in order.
    pub coverage: Vec<Coverage>,
}

/// Something that the author may have missed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// What sort of thing it is.
    pub kind: FindingKind,
    /// Its message and its place, as a [warning](crate::Game::warnings) has them.
    pub note: Error,
    /// The level that it is in, from 1.
    pub level: Option<usize>,
    /// A run that shows it.
    pub recording: Option<String>,
}

/// The sorts of [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FindingKind {
    /// A level was never finished, or never entered.
    UnfinishedLevel,
    /// A coin, a key or a goal was never reached.
    Unreached,
    /// A rule never ran.
    UnusedRule,
    /// The game is won by doing nothing.
    IdleWin,
    /// The game is lost within two seconds.
    QuickLoss,
    /// A puzzle can come to a state with no way to win or lose.
    DeadEnd,
    /// Rules ran away, or met another limit that stops the game.
    Runaway,
}

impl FindingKind {
    /// The name that pages know it by, such as `"dead-end"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::UnfinishedLevel => "unfinished-level",
            Self::Unreached => "unreached",
            Self::UnusedRule => "unused-rule",
            Self::IdleWin => "idle-win",
            Self::QuickLoss => "quick-loss",
            Self::DeadEnd => "dead-end",
            Self::Runaway => "runaway",
        }
    }
}

/// Where the play-tester has been in one level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Coverage {
    /// The level's width, in px.
    pub width: f64,
    /// The level's height, in px.
    pub height: f64,
    /// The side of a square, in px.
    pub square: f64,
    /// The role and the bounds of each body as the level begins, to draw it by. Those that lie side
    /// by side in a row are one. It is empty for a level that was never entered.
    pub things: Vec<(String, Rect)>,
    /// The column and row of each square that the player's centre was in, in order.
    pub visited: Vec<[u32; 2]>,
    /// Where each coin, key or goal that was never reached lies as the level begins.
    pub unreached: Vec<Rect>,
}
