//! Recording a game and playing it back.

use crate::custom::html;
use serde_json::Value;
use std::collections::BTreeSet;
use taco_game::collide::{Rect, Vec2};
use taco_game::scene::{Kind, Layout, Random, Scene, Sprite, Tick, View, text};
use taco_game::{Button, Button::*, Child, Error, Game, Lang, Options, Replay, Role, State};

/// Plays with a change of keys every `least` to `most` ticks, and returns the state after each tick.
fn play(game: &mut Game, ticks: usize, least: usize, most: usize) -> Vec<State> {
    let (mut random, mut held, mut states) = (Random::new(3), Vec::new(), Vec::new());
    while states.len() < ticks && !game.state().phase.is_over() {
        let button = Button::ALL[random.below(5)];
        if held.len() == 2 || held.contains(&button) {
            held.remove(0);
        } else {
            held.push(button);
        }
        for _ in 0..least + random.below(most - least + 1) {
            game.step(1, &held);
            states.push(game.state());
        }
    }
    states.dedup();
    states
}

fn recorded(options: Options) -> String {
    let mut game = Game::new(options).unwrap();
    play(&mut game, 300, 5, 20);
    game.recording()
}

fn refusal(options: Options, recording: &str) -> String {
    let error = Replay::new(options, recording).err().expect("a refusal");
    assert_eq!(error.place().attribute.as_deref(), Some("replay"));
    assert!(error.message(Lang::Ja).contains("記録"));
    error.to_string()
}

#[test]
fn a_replay_has_the_same_state_at_every_tick_and_the_same_recording() {
    for options in [
        Options::new("box"),
        Options::new("snow").speed(1.3),
        Options::new("breakout"),
        Options::new("maze").seed(-5),
        Options::new("village").level("P..N..\n.##...\nN...#N"),
        Options::new("swarm").count(200),
    ] {
        let mut game = Game::new(options.clone()).unwrap();
        // The second game has a seed that no option gave, and a switch that was left on.
        game.set_switch(true);
        game.reset();
        let states = play(&mut game, 600, 1, 20);
        let recording = game.recording();
        assert!(recording.bytes().all(|byte| byte.is_ascii_alphanumeric()));

        let mut replay = Replay::new(options.seed(99).speed(4.0), &recording).unwrap();
        assert_eq!(replay.ticks() as usize, states.len());
        for state in &states {
            replay.step(1).unwrap();
            assert_eq!(replay.game().state(), *state);
        }
        replay.step(50).unwrap();
        assert_eq!(replay.game().recording(), recording);
        for tick in [120, 7, 119, 1] {
            replay.seek(tick).unwrap();
            assert_eq!(replay.game().state(), states[tick as usize - 1]);
        }
    }
}

#[test]
fn a_game_that_is_taken_over_records_on_from_there() {
    let mut replay = Replay::new(Options::new("snow"), &recorded(Options::new("snow"))).unwrap();
    replay.seek(130).unwrap();
    let (before, mut game) = (replay.game().state(), replay.take_over());
    game.step(40, &[Left]);

    let mut again = Replay::new(Options::new("snow"), &game.recording()).unwrap();
    assert_eq!(again.ticks(), 170);
    again.seek(130).unwrap();
    assert_eq!(again.game().state(), before);
    again.step(40).unwrap();
    assert_eq!(again.game().state(), game.state());
}

#[test]
fn a_minute_of_four_presses_a_second_is_under_600_characters() {
    let mut game = Game::new(Options::new("box")).unwrap();
    play(&mut game, 3600, 1, 14);
    let length = game.recording().len();
    println!("{length} characters");
    assert!(length <= 600, "{length}");
}

#[test]
fn past_each_limit_the_game_plays_on_and_its_recording_stays_good() {
    let hour = |game: &mut Game| game.step(216_000, &[Left]);
    let busy = |game: &mut Game| {
        let mut random = Random::new(1);
        for _ in 0..100_000 {
            game.step(1, &[Button::ALL[random.below(5)], Button::ALL[random.below(5)]]);
        }
    };
    let frantic = |game: &mut Game| (0..6000).for_each(|n| game.step(0, &[Up][..n % 2]));
    for fill in [&hour as &dyn Fn(&mut Game), &busy, &frantic] {
        let mut game = Game::new(Options::new("box")).unwrap();
        fill(&mut game);
        game.step(1, &[]);
        let (full, tick) = (game.recording(), game.state().tick);
        let allocations = allocation_counter::measure(|| busy(&mut game));
        assert_eq!((allocations.count_total, game.state().tick), (0, tick + 100_000));
        assert_eq!(game.recording(), full);
        assert!(full.len() <= 60_000);
        let mut replay = Replay::new(Options::new("box"), &full).unwrap();
        replay.seek(u32::MAX).unwrap();
        assert!(replay.ticks() < tick);
    }
}

#[test]
fn every_cut_and_every_wrong_character_is_refused_by_name() {
    let (options, recording) = (|| Options::new("box"), recorded(Options::new("box")));
    for length in 1..recording.len() {
        assert!(refusal(options(), &recording[..length]).contains("cut short"), "{length}");
    }
    for (place, old) in recording.char_indices().skip(2) {
        for new in ["0", "z", "Q", "-", "é"].into_iter().filter(|new| !new.starts_with(old)) {
            let damaged = [&recording[..place], new, &recording[place + 1..]].concat();
            assert!(refusal(options(), &damaged).contains("damaged"), "{damaged}");
        }
    }
    assert!(refusal(options(), &format!("{recording}0")).contains("damaged"));
    assert!(refusal(options(), &recording.replacen("R2", "R3", 1)).contains("later version"));
    for other in ["", "hello", "https://example.com/#replay=R1"] {
        assert!(refusal(options(), other).contains("not a recording"));
    }
    let wrapped = format!(" {}\r\n\t{}\n", &recording[..20], &recording[20..]);
    assert!(Replay::new(options(), &wrapped).is_ok());
}

#[test]
fn a_recording_of_another_game_is_refused_by_what_differs() {
    let maze = |level| Options::new("maze").level(level);
    let enemy = |x| Options::new("box").sprite(&[("role", "enemy"), ("x", x)]).unwrap();
    let snow = || Options::new("snow");
    for (made, shown, named) in [
        (snow(), Options::new("box"), "another scene. Set scene=\"snow\""),
        (maze("P.o\n..G"), maze("P.o\n#.G"), "another level"),
        (maze("P.o\n..G"), Options::new("maze"), "another level"),
        (maze("P.G").level("P.o.G"), maze("P.G").level("P..oG"), "another level"),
        (enemy("200"), enemy("201"), "other children"),
        (snow(), snow().count(61), "other options"),
        (snow(), snow().width(600.0), "other options"),
        (maze("P.o\n..G"), maze("P.o\n..G").height(100.0), "other options"),
    ] {
        let message = refusal(shown, &recorded(made));
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn the_same_game_written_another_way_takes_the_recording() {
    let maze = |level| Options::new("maze").level(level);
    let plain = Child::new("span").attribute("data-role", "enemy").attribute("data-x", "200");
    let dressed = (Child::new("img").filled().content("🦑").attribute("data-x", " ２００ "))
        .attribute("data-src", "squid.png")
        .attribute("data-role", "Enemy");
    for (made, shown) in [
        (maze("P.o\n#.G"), maze("\r\n    P.o  \r\n    #.G\r\n\r\n")),
        (Options::new("box").child(plain), Options::new("box").child(dressed)),
        (Options::new("snow"), Options::new("snow").width(640.0).count(60)),
    ] {
        Replay::new(shown, &recorded(made)).unwrap().seek(u32::MAX).unwrap();
    }
}

/// A body that falls from tick 130 on, and that `run` moves by the length of its text.
struct Faller {
    at: Vec2,
    pull: f64,
}

impl Scene for Faller {
    fn layout(&self) -> Layout {
        Layout::fixed(Vec2::new(640.0, 280.0))
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.at.y += if tick.number() >= 130 { self.pull } else { 0.0 };
    }

    fn draw(&self, view: &mut View) {
        view.show(Sprite::new(0, Role::Player, Rect::around(self.at, 8.0, 8.0)));
    }

    fn run(&mut self, actions: &str, _: &mut Tick) -> Result<(), Error> {
        if actions == "nonsense" {
            return Err(Error::new(text("No.", "だめ。"), &[]));
        }
        self.at.x += actions.len() as f64;
        Ok(())
    }
}

static FALLER: Kind = Kind::new("faller", text("", ""), text("", ""), |_| {
    Ok(Box::new(Faller { at: Vec2::ZERO, pull: 1.0 }))
});
static FALLER_CHANGED: Kind = Kind::new("faller", text("", ""), text("", ""), |_| {
    Ok(Box::new(Faller { at: Vec2::ZERO, pull: 1.01 }))
});

#[test]
fn another_crates_scene_replays_with_its_texts() {
    let mut game = Game::of(&FALLER, Options::default()).unwrap();
    for actions in ["score + 5", "nonsense", "得点 + 1、🐙"] {
        game.step(10, &[]);
        assert_eq!(game.run(actions).is_err(), actions == "nonsense");
    }
    let kept = game.state();
    game.run(&"too long ".repeat(300)).unwrap();
    game.step(10, &[]);

    let mut replay = Replay::of(&FALLER, Options::default(), &game.recording()).unwrap();
    replay.step(u32::MAX).unwrap();
    assert_eq!(replay.game().state(), kept);
}

#[test]
fn a_game_that_has_changed_is_caught_at_the_next_check_or_the_end() {
    for (ticks, caught) in [(1000, "by tick 240."), (150, "by tick 150.")] {
        let mut game = Game::of(&FALLER, Options::default()).unwrap();
        game.step(ticks, &[]);
        let mut replay =
            Replay::of(&FALLER_CHANGED, Options::default(), &game.recording()).unwrap();
        replay.step(130).unwrap();
        let message = replay.step(u32::MAX).unwrap_err().to_string();
        assert!(message.contains(caught), "{message}");
    }
}

/// They were played in a browser, with keys, a mouse and a finger. Never make them again: a
/// failure here means that readers' recordings have stopped playing.
#[test]
fn the_recordings_that_are_kept_of_every_scene_still_play_to_their_ends() {
    let kept: Vec<Value> = serde_json::from_str(include_str!("../common/recordings.json")).unwrap();
    let mut scenes = BTreeSet::new();
    // The village's own map is a file, which only the browser's test loads.
    for entry in kept.iter().filter(|it| it["html"] != r#"<taco-game scene="village"></taco-game>"#)
    {
        let [html, recording] = ["html", "recording"].map(|key| entry[key].as_str().unwrap());
        let mut replay = Replay::new(html::options(html), recording).unwrap();
        replay.seek(replay.ticks()).unwrap();
        assert_eq!(replay.game().warnings(), [], "{html}");
        let state = replay.game().state();
        let Rect { x, y, .. } = state.with_role(Role::Player).next().unwrap();
        let expected = ["tick", "score", "x", "y"].map(|key| entry["end"][key].as_f64().unwrap());
        let end = [state.tick.into(), state.score.into(), x, y];
        assert!(end.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9), "{html}: {end:?}");
        scenes.insert(state.scene);
    }
    assert_eq!(scenes.len(), taco_game::scenes::ALL.len(), "a new scene needs a recording");
}

/// The page and the version 1 recording that are kept of a scene.
fn version_1(scene: &str) -> (String, String) {
    let kept: Vec<Value> = serde_json::from_str(include_str!("../common/recordings.json")).unwrap();
    let text = |entry: &Value, key| entry[key].as_str().unwrap().to_owned();
    let entry = kept.iter().find(|entry| text(entry, "html").contains(scene)).unwrap();
    (text(entry, "html"), text(entry, "recording"))
}

#[test]
fn a_version_1_recording_that_differs_plays_to_its_end_and_says_so() {
    let (page, recording) = version_1("custom");
    for (old, new, tick, said) in [
        (r#"data-x="200""#, r#"data-x="210""#, 363, "by tick 0."),
        (r#"data-speed="200""#, r#"data-speed="20""#, 363, "by tick 120."),
        (
            "</taco-game>",
            r#"<i data-when="after 1s" data-then="win"></i></taco-game>"#,
            60,
            "by tick 61.",
        ),
    ] {
        let options = html::options(&page.replace(old, new));
        let mut replay = Replay::new(options.clone(), &recording).unwrap();
        for _ in 0..2 {
            replay.seek(0).unwrap();
            (0..replay.ticks()).for_each(|_| replay.step(1).unwrap());
            assert_eq!(replay.game().state().tick, tick);
            let [warning] = &replay.game().warnings()[..] else { panic!("{new}") };
            assert!(warning.to_string().contains(said), "{warning}");
            assert!(warning.message(Lang::Ja).contains("最後まで"));
        }
        // What it records of itself is of today's game.
        let mut again = Replay::new(options, &replay.game().recording()).unwrap();
        again.seek(u32::MAX).unwrap();
        assert_eq!(again.game().state(), replay.game().state());
        assert_eq!(again.game().warnings(), []);
    }
    assert!(refusal(Options::new("box"), &recording).contains("another scene"));
}

#[test]
fn a_version_1_recording_plays_under_exact() {
    static EXACT_BOX: Kind = Kind::new("box", text("", ""), text("", ""), |setup| {
        Ok(Box::new(Faller { at: Vec2::ZERO, pull: if setup.exact() { 0.0 } else { 1.0 } }))
    });
    let mut replay = Replay::of(&EXACT_BOX, Options::default(), &version_1("box").1).unwrap();
    replay.seek(u32::MAX).unwrap();
    let state = replay.game().state();
    assert_eq!((state.tick, state.sprites[0].rect.centre().y), (351, 0.0));
}

#[test]
fn a_changed_version_is_damage() {
    let relabelled = [
        recorded(Options::new("box")).replacen("R2", "R1", 1),
        version_1("box").1.replacen("R1", "R2", 1),
    ];
    for recording in relabelled {
        assert!(refusal(Options::new("box"), &recording).contains("damaged"));
    }
}
