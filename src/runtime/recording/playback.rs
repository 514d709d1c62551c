//! Plays a recording into a game, an entry at a time, and checks that the game follows it.

use super::coder::Coder;
use super::envelope::{self, DAMAGED, refusal};
use super::stream::{Header, Stream};
use super::{Entry, Fingerprint, of_state};
use crate::Game;
use crate::scene::{Arg, Error, Text, text};

const OTHER_SCENE: Text = text(
    "The recording was made for another scene. Set scene=\"{0}\".",
    "この記録は別のシーンで作られました。scene=\"{0}\" にしてください。",
);
const OTHER_GAME: Text = text(
    "The recording was made for {0}. Show it in the same game, or record it again.",
    "この記録は{0}で作られました。同じゲームで再生するか、記録し直してください。",
);
const DRIFTED: Text = text(
    "The game has changed, and differs from the recording by tick {0}. Record it again.",
    "ゲームが変わり、{0} ティック目までに記録と食い違います。記録し直してください。",
);

pub struct Playback {
    header: Header,
    /// The stream as it is before the first entry.
    first: Stream,
    stream: Stream,
    /// The recording's length.
    pub ticks: u32,
    pub is_finished: bool,
}

impl Playback {
    /// Reads all of a recording, and puts `game` at its start.
    pub fn open(text: &str, game: &mut Game) -> Result<Self, Error> {
        let digits = envelope::unwrap(text).map_err(refusal)?;
        let mut playback = Self::read(digits).ok_or_else(|| refusal(DAMAGED))?;
        let refuse = |message, arg: Arg| Err(Error::new(message, &[arg]).at_attribute("replay"));
        if playback.header.scene != game.kind.name {
            return refuse(OTHER_SCENE, Arg::Str(&playback.header.scene));
        }
        playback.rewind(game);
        match playback.header.fingerprint.difference(game.fingerprint()) {
            Some(what) => refuse(OTHER_GAME, Arg::Text(what)),
            None => Ok(playback),
        }
    }

    fn read(digits: Vec<u8>) -> Option<Self> {
        let mut first = Stream::new(Coder::reader(digits));
        let blank = Header { scene: String::new(), seed: 0, fingerprint: Fingerprint::default() };
        let header = first.header(&blank)?;
        let mut stream = first.clone();
        while !matches!(stream.read()?, Entry::End(_)) {}
        Some(Self { header, first, ticks: stream.ticks, stream, is_finished: false })
    }

    pub fn rewind(&mut self, game: &mut Game) {
        game.restart(self.header.seed);
        (self.stream, self.is_finished) = (self.first.clone(), false);
    }

    /// Whether it has come as far as `tick`. The last tick includes all that was done after it.
    pub fn has_reached(&self, tick: u32) -> bool {
        let is_midway = self.stream.ticks < self.ticks && !self.stream.is_check_due;
        self.is_finished || (is_midway && self.stream.ticks >= tick)
    }

    /// Plays one entry, so that a caller with a page to keep alive can stop after any.
    pub fn advance(&mut self, game: &mut Game) -> Result<(), Error> {
        let follows = match self.stream.read() {
            Some(Entry::Check(check)) => of_state(game) >> 24 == check.into(),
            Some(Entry::End(check)) => {
                self.is_finished = true;
                of_state(game) == check
            }
            Some(Entry::Tick | Entry::Run(_)) if game.phase.is_over() => false,
            Some(entry) => game.enter(&entry).is_ok(),
            None => false,
        };
        if follows {
            return Ok(());
        }
        self.is_finished = true;
        Err(Error::new(DRIFTED, &[Arg::Count(self.stream.ticks as usize)]).at_attribute("replay"))
    }
}
