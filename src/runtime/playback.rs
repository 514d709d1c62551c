//! Plays a recording into a game, an entry at a time, and checks that the game follows it.

use super::entry::Entry;
use super::game::{Game, Saved};
use super::recording::{Header, Recording, Stream};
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
const OUTDATED: Text = text(
    "This recording is from an earlier version, and the game differs from it by tick {0}. Its inputs are played to the end. To show the same run, record it again.",
    "これは以前のバージョンの記録で、{0} ティック目までにゲームと食い違います。入力は最後まで再生します。同じプレイを見せるには、記録し直してください。",
);

/// The checkpoints together hold at most this many bodies.
const MOST_SAVED_BODIES: usize = 250_000;
/// A checkpoint takes about as much memory besides as this many bodies do.
const CHECKPOINT_AS_BODIES: usize = 1000;
const CELLS_AS_A_BODY: usize = 100;

/// A place that a seek can start from.
struct Checkpoint {
    game: Saved,
    stream: Stream,
    /// Its memory, counted in bodies.
    weight: usize,
}

pub struct Playback {
    header: Header,
    /// The stream as it is before the first entry.
    first: Stream,
    stream: Stream,
    /// In order of time, one at every `spacing`th tick that has been played.
    checkpoints: Vec<Checkpoint>,
    spacing: u32,
    /// The recording's length.
    pub ticks: u32,
    pub is_finished: bool,
}

impl Playback {
    /// Reads all of a recording, and puts `game` at its start.
    pub fn open(text: &str, game: &mut Game) -> Result<Self, Error> {
        let Recording { header, stream, ticks } =
            Recording::read(text).map_err(|message| refusal(message, &[]))?;
        if header.scene != game.kind.name {
            return Err(refusal(OTHER_SCENE, &[Arg::Str(&header.scene)]));
        }
        game.replay_warning = None;
        game.restart(&header.start)?;
        let playback = Self {
            header,
            first: stream.clone(),
            stream,
            checkpoints: Vec::new(),
            spacing: Stream::TICKS_A_CHECK,
            ticks,
            is_finished: false,
        };
        let (recorded, present) = (playback.header.fingerprint, game.fingerprint());
        if playback.header.is_outdated() {
            // Its level or rules may be read differently today, which matters only if it shows.
            if recorded.first_state() != present.first_state() {
                playback.drifted(game)?;
            }
        } else if let Some(what) = recorded.difference(present) {
            return Err(refusal(OTHER_GAME, &[Arg::Text(what)]));
        }
        Ok(playback)
    }

    /// How many of its ticks have been played. The game has run fewer if it has drifted, and ended early.
    pub fn position(&self) -> u32 {
        self.stream.ticks
    }

    /// Goes to the nearest known place that is not past `tick`, from where to [advance](Self::advance).
    pub fn jump_toward(&mut self, tick: u32, game: &mut Game) {
        let is_ahead = self.position() > tick;
        let nearest = self.checkpoints.iter().rfind(|checkpoint| checkpoint.stream.ticks <= tick);
        match nearest {
            Some(checkpoint) if is_ahead || checkpoint.stream.ticks > self.position() => {
                game.restore(&checkpoint.game);
                (self.stream, self.is_finished) = (checkpoint.stream.clone(), false);
            }
            None if is_ahead => self.rewind(game),
            _ => {}
        }
    }

    pub fn rewind(&mut self, game: &mut Game) {
        // It has started in this way before.
        let _ = game.restart(&self.header.start);
        (self.stream, self.is_finished) = (self.first.clone(), false);
    }

    /// Whether it has come as far as `tick`. The last tick includes all that was done after it.
    pub fn has_reached(&self, tick: u32) -> bool {
        let is_midway = self.position() < self.ticks && !self.stream.is_check_due;
        self.is_finished || (is_midway && self.position() >= tick)
    }

    /// Plays one entry, so that a caller with a page to keep alive can stop after any.
    pub fn advance(&mut self, game: &mut Game) -> Result<(), Error> {
        let entry = self.stream.read().ok();
        self.is_finished = matches!(entry, Some(Entry::End(_)) | None);
        let follows = match &entry {
            Some(Entry::Check(check)) => game.simulation.checksum() >> 24 == u32::from(*check),
            Some(Entry::End(check)) => game.simulation.checksum() == *check,
            Some(Entry::Tick | Entry::Run(_) | Entry::Click(_) | Entry::Choose(_))
                if game.phase.is_over() =>
            {
                false
            }
            Some(entry) => game.enter(entry).is_ok(),
            None => false,
        };
        if !follows {
            self.drifted(game).inspect_err(|_| self.is_finished = true)?;
        }
        if let Some(Entry::Check(_)) = entry {
            self.save_if_due(game);
        }
        Ok(())
    }

    /// A recording from an earlier version may have met a fault that has been mended, so it plays on.
    fn drifted(&self, game: &mut Game) -> Result<(), Error> {
        let tick = [Arg::Count(self.position() as usize)];
        if !self.header.is_outdated() {
            return Err(refusal(DRIFTED, &tick));
        }
        game.replay_warning.get_or_insert_with(|| refusal(OUTDATED, &tick));
        Ok(())
    }

    fn save_if_due(&mut self, game: &Game) {
        let is_new = self.checkpoints.last().is_none_or(|last| last.stream.ticks < self.position());
        if !is_new || !self.position().is_multiple_of(self.spacing) {
            return;
        }
        let Some(saved) = game.save() else { return };
        let mut weight = CHECKPOINT_AS_BODIES;
        weight += game.scene().map().map_or(0, |map| map.columns * map.rows / CELLS_AS_A_BODY);
        game.scene().bodies(&mut |_, _| weight += 1);
        self.checkpoints.push(Checkpoint { game: saved, stream: self.stream.clone(), weight });
        while self.checkpoints.iter().map(|it| it.weight).sum::<usize>() > MOST_SAVED_BODIES {
            self.spacing *= 2;
            self.checkpoints.retain(|it| it.stream.ticks.is_multiple_of(self.spacing));
        }
    }
}

fn refusal(message: Text, args: &[Arg]) -> Error {
    Error::new(message, args).at_attribute("replay")
}
