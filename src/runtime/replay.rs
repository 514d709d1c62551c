//! A recording, played without a browser.

use super::{Game, Playback};
use crate::level::Options;
use crate::scene::{Error, Kind};

/// A game that plays a [recording](Game::recording), made natively or in any browser. Its state at
/// each tick is the one that the recorded game had.
///
/// ```
/// use taco_game::{Button, Game, Options, Replay};
///
/// let mut game = Game::new(Options::new("snow"))?;
/// game.step(90, &[Button::Left]);
///
/// let mut replay = Replay::new(Options::new("snow"), &game.recording())?;
/// replay.step(replay.ticks())?;
/// assert_eq!(replay.game().state(), game.state());
/// # Ok::<(), taco_game::Error>(())
/// ```
pub struct Replay {
    game: Game,
    playback: Playback,
}

impl Replay {
    /// A replay of a built-in game, at its start. The seed, the speed and `exact` are the recording's.
    ///
    /// # Errors
    /// If the options make no game, or the recording is cut short, damaged, from a later version,
    /// or made for another game.
    pub fn new(options: Options, recording: &str) -> Result<Self, Error> {
        Self::open(Game::new(options)?, recording)
    }

    /// Like [`Self::new`], for any kind of game.
    ///
    /// # Errors
    /// As for [`Self::new`].
    pub fn of(kind: &'static Kind, options: Options, recording: &str) -> Result<Self, Error> {
        Self::open(Game::of(kind, options)?, recording)
    }

    fn open(mut game: Game, recording: &str) -> Result<Self, Error> {
        let playback = Playback::open(recording, &mut game)?;
        Ok(Self { game, playback })
    }

    /// How many ticks the recording has.
    pub fn ticks(&self) -> u32 {
        self.playback.ticks
    }

    /// The game as it stands, with the events of the last step.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Runs the next `ticks` ticks of the recording, or as many as are left.
    ///
    /// # Errors
    /// If the game turns out to differ from the one that was recorded. The replay then ends there.
    /// A recording from an earlier version plays on instead, and the game gets a [warning](Game::warnings).
    pub fn step(&mut self, ticks: u32) -> Result<(), Error> {
        self.play_until(self.playback.position().saturating_add(ticks))
    }

    /// Goes to the state after `tick` ticks. Over ticks that have been played once, it starts from a
    /// saved state nearby, if the scene can be [forked](crate::Scene::fork).
    ///
    /// # Errors
    /// As for [`Self::step`].
    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        self.playback.jump_toward(tick, &mut self.game);
        self.play_until(tick)
    }

    fn play_until(&mut self, tick: u32) -> Result<(), Error> {
        self.game.forget_events();
        self.game.start();
        while !self.playback.has_reached(tick) {
            self.playback.advance(&mut self.game)?;
        }
        Ok(())
    }

    /// The game, to play on from here with nothing held. Its recording includes what was replayed.
    pub fn take_over(mut self) -> Game {
        self.game.take_over();
        self.game
    }
}
