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

/// The checkpoints before the last together hold at most this many bodies.
const MOST_SAVED_BODIES: f64 = 300_000.0;
const MOST_CHECKPOINTS: f64 = 150.0;
/// In ticks.
const LEAST_SPACING: u32 = 120;
const CELLS_AS_A_BODY: usize = 100;

/// A place that a seek can start from.
struct Checkpoint {
    game: Saved,
    stream: Stream,
}

pub struct Playback {
    header: Header,
    /// The stream as it is before the first entry.
    first: Stream,
    stream: Stream,
    /// In order of time, as far as it has been played.
    checkpoints: Vec<Checkpoint>,
    /// The tick that is to have the next.
    next_save: u32,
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
            next_save: LEAST_SPACING,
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
        if let Some(Entry::Tick | Entry::Check(_)) = entry {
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

    /// A checkpoint has to last for as large a share of the recording as it takes of the memory.
    fn save_if_due(&mut self, game: &mut Game) {
        if self.position() < self.next_save || self.stream.is_check_due {
            return;
        }
        let Some(saved) = game.save() else { return };
        self.checkpoints.push(Checkpoint { game: saved, stream: self.stream.clone() });
        let mut bodies =
            game.scene().map().map_or(0, |map| map.columns * map.rows / CELLS_AS_A_BODY);
        game.scene().bodies(&mut |_, _| bodies += 1);
        let share = (bodies as f64 / MOST_SAVED_BODIES).max(1.0 / MOST_CHECKPOINTS);
        let ticks = (share * f64::from(self.ticks)).ceil() as u32;
        self.next_save = self.position().saturating_add(ticks.max(LEAST_SPACING));
    }
}

fn refusal(message: Text, args: &[Arg]) -> Error {
    Error::new(message, args).at_attribute("replay")
}
