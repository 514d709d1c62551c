//! Push buttons, choices, kept numbers and all 46 buttons, as the runtime plays and records them.

use taco_game::collide::Vec2;
use taco_game::scene::{Dialogue, Kind, Layout, PushButton, Random, Scene, Tick, View, text};
use taco_game::{Button, Game, Options, Phase, Replay};

/// A click earns its place and one more, a choice ends it, and each press leaves its mark.
#[derive(Clone)]
struct Stall {
    coins: f64,
    clicked_at: u32,
    presses: f64,
}

static STALL: Kind = Kind::new("stall", text("", ""), text("", ""), |setup| {
    Ok(Box::new(Stall { coins: setup.kept("coins").unwrap_or(3.0), clicked_at: 0, presses: 0.0 }))
});

impl Scene for Stall {
    fn layout(&self) -> Layout {
        Layout::fixed(Vec2::new(100.0, 100.0))
    }

    fn tick(&mut self, tick: &mut Tick) {
        for hold in tick.input.holds().iter().filter(|hold| hold.ticks == 0) {
            self.presses = (self.presses * 47.0 + f64::from(hold.button as u8 + 1)) % 10_007.0;
        }
    }

    fn draw(&self, _: &mut View) {}

    fn push_buttons(&self) -> Vec<PushButton> {
        vec![PushButton::default(); 3]
    }

    fn click(&mut self, button: usize, tick: &mut Tick) {
        self.coins += button as f64 + 1.0;
        self.clicked_at = tick.number();
    }

    fn dialogue(&self) -> Option<Dialogue> {
        (self.coins > 5.0).then(Dialogue::default)
    }

    fn choose(&mut self, choice: usize, tick: &mut Tick) {
        tick.end(choice == 1);
    }

    fn kept(&self, report: &mut dyn FnMut(&str, f64)) {
        report("coins", self.coins);
    }

    fn counters(&self, report: &mut dyn FnMut(&str, f64)) {
        report("coins", self.coins);
        report("clicked", self.clicked_at.into());
        report("presses", self.presses);
    }
}

fn stall(options: Options) -> Game {
    Game::of(&STALL, options).unwrap()
}

fn with_coins(coins: f64) -> Options {
    Options::default().kept("coins", coins)
}

fn coins(game: &Game) -> f64 {
    game.state().counter("coins").unwrap()
}

fn replayed(options: Options, recording: &str) -> Replay {
    let mut replay = Replay::of(&STALL, options, recording).unwrap();
    replay.seek(u32::MAX).unwrap();
    replay
}

#[test]
fn a_click_starts_the_game_follows_its_first_tick_and_takes_none_of_its_own() {
    let mut game = stall(Options::default());
    assert_eq!((game.push_buttons().len(), game.dialogue()), (3, None));
    game.click(0);
    game.click(2);
    let state = game.state();
    assert_eq!((state.phase, state.tick, state.counter("clicked")), (Phase::Playing, 1, Some(1.0)));
    assert_eq!(coins(&game), 7.0);
    assert!(game.dialogue().is_some());
}

#[test]
fn a_choice_may_end_the_game_and_then_clicks_do_nothing() {
    let mut game = stall(Options::default());
    game.choose(1);
    assert_eq!((game.state().phase, game.events().len()), (Phase::Won, 1));
    game.click(0);
    assert_eq!((coins(&game), game.events().len()), (3.0, 0));
    assert_eq!(replayed(Options::default(), &game.recording()).game().state(), game.state());
}

#[test]
fn thousands_of_clicks_cost_under_a_character_each() {
    let (mut game, mut random) = (stall(Options::default()), Random::new(1));
    for _ in 0..5000 {
        game.step(7 + random.below(8) as u32, &[]);
        game.click(if random.below(20) == 0 { 1 + random.below(2) } else { 0 });
    }
    game.click(usize::MAX);
    let recording = game.recording();
    println!("5,000 clicks: {} characters", recording.len());
    assert!(recording.len() < 4000, "{} characters", recording.len());
    assert_eq!(replayed(Options::default(), &recording).game().state(), game.state());
}

#[test]
fn every_button_is_recorded() {
    let mut game = stall(Options::default());
    Button::EVERY.iter().for_each(|&button| game.step(1, &[button]));
    game.step(1, &[]);
    game.step(1, Button::EVERY);
    assert_ne!(game.state().counter("presses"), Some(0.0));
    assert_eq!(replayed(Options::default(), &game.recording()).game().state(), game.state());
}

#[test]
fn a_game_begins_from_finite_kept_numbers_and_a_reset_from_the_latest() {
    for bad in [f64::NAN, f64::INFINITY] {
        assert_eq!(coins(&stall(with_coins(bad))), 3.0);
    }
    let mut game = stall(with_coins(0.1).kept("coins", 40.5));
    game.click(1);
    game.reset();
    assert_eq!((game.state().tick, game.kept()), (0, vec![("coins".into(), 42.5)]));
    game.click(0);
    assert_eq!(coins(replayed(Options::default(), &game.recording()).game()), 43.5);
}

#[test]
fn a_replay_has_the_recordings_kept_numbers_and_leaves_the_readers_alone() {
    for (recorded, first) in [(with_coins(1e20), 1e20), (Options::default(), 3.0)] {
        let mut game = stall(recorded);
        game.click(0);
        let replay = replayed(with_coins(50.0), &game.recording());
        assert_eq!(coins(replay.game()), first + 1.0);

        let mut taken_over = replay.take_over();
        taken_over.click(0);
        taken_over.reset();
        assert_eq!(coins(&taken_over), 50.0);
    }
}

#[test]
fn a_recording_holds_no_number_that_the_game_does_not_keep() {
    let stranger = stall(Options::default().kept("secret", 7.0));
    assert_eq!(stranger.recording(), stall(Options::default()).recording());
}

#[test]
fn a_recording_with_all_of_these_keeps_its_text() {
    const PINNED: &str = "R200z3VnrvTuBLSnyLVjRirK3aJs8IqiR5SZaXneo3Pl5w0000ABiMIiGIHeoH6HBoTG8cF0";
    let mut game = stall(with_coins(12.5));
    game.step(3, &[Button::KeyZ, Button::Action2, Button::Digit0]);
    game.click(2);
    game.choose(1);
    assert_eq!(game.recording(), PINNED);
    assert_eq!(replayed(Options::default(), PINNED).game().state(), game.state());
}
