//! Plays the recordings in tests/released/runs, and compares each tick's state with the one that
//! the release had. mended.txt lists the runs that are meant to differ.

#[cfg(feature = "tiled")]
#[path = "../../tiled/open.rs"]
#[allow(dead_code)]
mod maps;
mod state;

use crate::custom::html;
use state::{History, describe};
use std::path::{Path, PathBuf};
use taco_game::{Options, Replay};

const RUNS: &str = include_str!("../../released/runs/runs.txt");
const MENDED: &str = include_str!("mended.txt");

/// A line of runs.txt.
struct Run {
    /// The game's name, a slash and a number.
    name: &'static str,
    recording: &'static str,
    /// The hash of all its states.
    whole: &'static str,
    /// One character for each tick, from tick 0.
    ticks: &'static str,
}

fn lines(text: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split(' ').collect())
}

fn runs() -> impl Iterator<Item = Run> {
    lines(RUNS).map(|it| Run { name: it[0], recording: it[1], whole: it[2], ticks: it[3] })
}

fn released(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(path)
}

impl Run {
    fn open(&self) -> Result<Replay, String> {
        Replay::new(self.options(), self.recording).map_err(|why| format!("is refused: {why}"))
    }

    fn options(&self) -> Options {
        let (game, _) = self.name.split_once('/').unwrap();
        let page = std::fs::read_to_string(released(&format!("runs/games/{game}.html"))).unwrap();
        match game {
            // A page loads the map for it.
            #[cfg(feature = "tiled")]
            "scene-village" => {
                let loaded = maps::open_file(&released("maps/village.tmx"), "").unwrap();
                html::options(&page).map(loaded.map)
            }
            _ => html::options(&page),
        }
    }

    /// The first tick whose state is not the release's. Once in 64 times it is found a tick late.
    fn first_difference(&self) -> Result<Option<u32>, String> {
        let (mut replay, mut history) = (self.open()?, History::default());
        for (tick, pinned) in (0..).zip(self.ticks.chars()) {
            if replay.seek(tick).is_err() || history.add(&replay.game().state()) != pinned {
                return Ok(Some(tick));
            }
        }
        Ok((history.whole() != self.whole).then_some(replay.ticks()))
    }

    /// What has changed in a tick, and the events in it.
    fn describe_tick(&self, tick: u32) -> Result<String, String> {
        let mut replay = self.open()?;
        let _ = replay.seek(tick.saturating_sub(1));
        let before = describe(&replay.game().state());
        let _ = replay.seek(tick);
        let mut lines = describe(&replay.game().state());
        lines.retain(|line| !before.contains(line));
        lines.truncate(12);
        Ok(format!("{}\n  events: {:?}", lines.join("\n"), replay.game().events()))
    }

    /// The inputs are played to their end, or to the game's if that comes first and it says so.
    fn plays_to_the_end(&self) -> Result<(), String> {
        let mut replay = self.open()?;
        replay.seek(replay.ticks()).map_err(|why| format!("stops: {why}"))?;
        let state = replay.game().state();
        let is_told = state.phase.is_over() && is_said_to_differ(&replay);
        match state.tick == replay.ticks() || is_told {
            true => Ok(()),
            false => Err(format!("stops at tick {} of {}", state.tick, replay.ticks())),
        }
    }

    fn plays_without_a_word(&self) -> Result<(), String> {
        let mut replay = self.open()?;
        replay.seek(replay.ticks()).map_err(|why| format!("stops: {why}"))?;
        match is_said_to_differ(&replay) {
            true => Err("plays as it did, but is said to differ".into()),
            false => Ok(()),
        }
    }

    fn check(&self) -> Result<(), String> {
        let mended = lines(MENDED).find(|line| line[0] == self.name);
        match (self.first_difference()?, mended.map(|line| line[1].parse().unwrap())) {
            (None, None) => self.plays_without_a_word(),
            (None, Some(_)) => Err("is in mended.txt, but plays as it did".into()),
            (Some(tick), listed) if listed == Some(tick) => self.plays_to_the_end(),
            (Some(tick), _) => Err(format!("{tick} differs:\n{}", self.describe_tick(tick)?)),
        }
    }
}

fn is_said_to_differ(replay: &Replay) -> bool {
    replay.game().warnings().iter().any(|it| it.place().attribute.as_deref() == Some("replay"))
}

fn check_all(prefixes: &[&str]) {
    let chosen = runs().filter(|run| prefixes.iter().any(|prefix| run.name.starts_with(prefix)));
    let results = Vec::from_iter(chosen.map(|run| (run.name, run.check())));
    assert!(!results.is_empty());
    let failures =
        results.iter().filter_map(|(name, it)| Some(format!("{name} {}", it.as_ref().err()?)));
    let failures = Vec::from_iter(failures);
    assert!(failures.is_empty(), "{} runs fail.\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn the_gallerys_games_play_as_released() {
    check_all(&["gallery-"]);
}

#[test]
fn the_manuals_games_play_as_released() {
    check_all(&["tutorial-", "reference-"]);
}

#[test]
fn the_classics_play_as_released() {
    check_all(&["classic-"]);
}

#[test]
#[cfg_attr(not(feature = "tiled"), ignore = "the village needs its map")]
fn the_built_in_scenes_play_as_released() {
    check_all(&["scene-", "example-"]);
}

#[test]
fn each_mended_run_is_pinned_and_has_a_reason() {
    for line in lines(MENDED) {
        assert!(runs().any(|run| run.name == line[0]) && line.len() > 2, "{line:?}");
    }
}
