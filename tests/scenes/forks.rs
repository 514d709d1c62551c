//! Copies of a game in play, and the seeks that start from them.

use crate::custom::html;
use crate::every_scene::replays::{self, Hash};
use std::cell::Cell;
use std::fs;
use std::path::Path;
use taco_game::collide::{Rect, Vec2};
use taco_game::scene::{Kind, Layout, Opened, Random, Scene, Setup, Sprite, Tick, View, text};
use taco_game::{Button, Game, Options, Replay, Role, scenes};

/// Plays with keys from `seed`, and returns all that came of it.
fn play_on(game: &mut Game, seed: u64) -> (String, String) {
    let (mut random, mut hash) = (Random::new(seed), Hash::EMPTY);
    let mut happened = String::new();
    for _ in 0..12 {
        let held = [0; 2].map(|_| Button::ALL[random.below(5)]);
        game.step(1 + random.below(20) as u32, &held);
        hash.add(game);
        happened += &format!("{:?} {:?}", game.events(), Vec::from_iter(game.sounds()));
    }
    (hash.text() + &happened, game.recording())
}

/// The pinned games of each built-in scene, and the gallery's and the classics, which are in HTML.
fn games() -> Vec<(String, Game)> {
    let mut games = Vec::from_iter(replays::all().into_iter().map(|it| (it.name, it.game)));
    for folder in ["www/games", "tests/common/classics"] {
        for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
            let path = file.unwrap().path();
            for options in html::games(&fs::read_to_string(&path).unwrap()) {
                games.push((path.display().to_string(), Game::new(options).unwrap()));
            }
        }
    }
    games
}

#[test]
fn every_scene_is_among_the_games_that_are_forked() {
    let forked = Vec::from_iter(games().iter().map(|(_, game)| game.state().scene));
    for kind in scenes::ALL {
        let Ok(game) = Game::of(kind, Options::default()) else { continue };
        assert!(forked.contains(&game.state().scene), "{}", game.state().scene);
    }
    assert!(forked.contains(&"custom") && forked.contains(&"village"));
}

#[test]
fn a_fork_plays_on_to_the_same_bits_and_leaves_its_original_alone() {
    for ((name, mut forked), (_, mut plain)) in games().into_iter().zip(games()) {
        for seed in 0..5 {
            let [mut same, mut other] = [0; 2].map(|_| forked.fork().expect(&name));
            play_on(&mut other, seed + 100);
            let expected = play_on(&mut plain, seed);
            assert_eq!(play_on(&mut same, seed), expected, "{name}");
            assert_eq!(play_on(&mut forked, seed), expected, "{name}");
        }
    }
}

/// Whatever a scene keeps from one tick to the next, and leaves out of its forks, shows here.
#[test]
fn a_game_that_is_replaced_by_its_fork_at_every_tick_plays_the_same() {
    for ((name, mut forked), (_, mut plain)) in games().into_iter().zip(games()) {
        let (mut random, mut held) = (Random::new(7), [Button::Right; 2]);
        for tick in 0..900 {
            if random.below(15) == 0 {
                held = [0; 2].map(|_| Button::ALL[random.below(5)]);
            }
            forked = forked.fork().expect(&name);
            for game in [&mut forked, &mut plain] {
                if game.state().phase.is_over() {
                    game.reset();
                }
                game.step(1, &held);
            }
            assert_eq!(forked.state(), plain.state(), "{name}, tick {tick}");
            assert_eq!(forked.events(), plain.events(), "{name}, tick {tick}");
        }
        assert_eq!(forked.recording(), plain.recording(), "{name}");
    }
}

#[test]
fn seeks_in_any_order_give_the_states_that_were_played() {
    let custom = html::options(include_str!("../common/games/tennis.html"));
    for options in [Options::new("snow"), Options::new("maze"), Options::new("breakout"), custom] {
        let (mut game, mut random) = (Game::new(options.clone()).unwrap(), Random::new(5));
        let mut played = Vec::new();
        while played.len() < 1200 && !game.state().phase.is_over() {
            game.step(1, &[Button::ALL[played.len() / 17 % 5]]);
            played.push(game.state());
        }
        let mut replay = Replay::new(options.clone(), &game.recording()).unwrap();
        let edges = [played.len(), 120, 119, 121, 240, 1];
        for tick in edges.into_iter().chain([0; 40].map(|_| 1 + random.below(played.len()))) {
            replay.seek(tick as u32).unwrap();
            assert_eq!(replay.game().state(), played[tick - 1]);
        }
        replay.seek(u32::MAX).unwrap();
        assert_eq!(replay.game().recording(), game.recording());

        replay.seek(250).unwrap();
        let mut taken = replay.take_over();
        taken.step(30, &[Button::Left]);
        let mut again = Replay::new(options, &taken.recording()).unwrap();
        again.seek(u32::MAX).unwrap();
        assert_eq!(again.game().state(), taken.state());
    }
}

thread_local! {
    static TICKS_RUN: Cell<u32> = const { Cell::new(0) };
}

/// A crowd that stands still, and counts the ticks that it is given.
#[derive(Clone)]
struct Crowd(Vec<Rect>);

static CROWD: Kind = Kind::new("crowd", text("", ""), text("", ""), open);

fn open(setup: &mut Setup) -> Opened {
    let count = setup.count(1, 100_000, text("", ""))?.unwrap_or(1);
    Ok(Box::new(Crowd(vec![Rect::new(0.0, 0.0, 1.0, 1.0); count])))
}

impl Scene for Crowd {
    fn layout(&self) -> Layout {
        Layout::fixed(Vec2::new(64.0, 64.0))
    }

    fn tick(&mut self, _: &mut Tick) {
        TICKS_RUN.set(TICKS_RUN.get() + 1);
    }

    fn draw(&self, view: &mut View) {
        for (id, &rect) in self.0.iter().enumerate() {
            view.show(Sprite::new(id, Role::Npc, rect));
        }
    }

    fn fork(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.clone()))
    }
}

fn replay_of_crowd(count: usize, ticks: u32) -> Replay {
    let options = Options::default().count(count);
    let mut game = Game::of(&CROWD, options.clone()).unwrap();
    game.step(ticks, &[]);
    Replay::of(&CROWD, options, &game.recording()).unwrap()
}

#[test]
fn once_ten_minutes_have_been_played_no_seek_runs_more_than_five_seconds() {
    for count in [100, 2000] {
        let mut replay = replay_of_crowd(count, 36_000);
        replay.seek(36_000).unwrap();
        let recording = replay.game().recording();
        for tick in [35_999, 1, 18_239, 36_000, 239, 30_001, 407, 408, 479] {
            TICKS_RUN.set(0);
            replay.seek(tick).unwrap();
            assert_eq!(replay.game().state().tick, tick);
            assert!(TICKS_RUN.get() <= 300, "{} ticks to reach {tick}", TICKS_RUN.get());
        }
        replay.seek(36_000).unwrap();
        assert_eq!(replay.game().recording(), recording);
    }
}

#[test]
fn saved_states_take_bounded_memory_however_long_or_crowded_the_run() {
    for (count, ticks) in [(1, 216_000), (50_000, 6000)] {
        let mut replay = replay_of_crowd(count, ticks);
        let memory = allocation_counter::measure(|| replay.seek(ticks).unwrap());
        assert!(memory.bytes_max < 12_000_000, "{} bytes for {count}", memory.bytes_max);
    }
}
