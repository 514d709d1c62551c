//! What the runtime does for any scene: scores, `exact`, and authors' names.

use crate::custom;
use taco_game::collide::{Rect, Vec2};
use taco_game::scene::{Kind, Layout, Scene, Sprite, Tick, View, text};
use taco_game::{Button, Event, Game, Options, Replay, Role};

#[test]
fn a_score_may_be_negative_or_fractional_and_is_also_cut_to_a_whole_number() {
    for (change, real, whole) in [("- 5", -5.0, 0), ("+ 2.75", 2.75, 2), ("+ 7", 7.0, 7)] {
        let mut game = custom::game("role=a; x=0");
        game.run(&format!("score {change}, win")).unwrap();
        assert_eq!((game.state().score_f64, game.state().score), (real, whole));
        assert_eq!(game.events(), [Event::Won(whole)]);
    }
}

#[test]
fn games_with_ever_new_names_leave_nothing_behind() {
    let play = |n: usize| {
        let mut game = custom::game(&format!(
            "role=cat{n}; x=0; y=0; vx=300
            role=dog{n}; x=60; y=0
            when=cat{n} hits dog{n}; then=emit bark{n}, sound coin"
        ));
        game.step(30, &[]);
        assert_eq!(game.sounds().count(), 1);
        assert!(!game.recording().is_empty());
    };
    play(0);
    assert_eq!(allocation_counter::measure(|| (1..50).for_each(play)).bytes_current, 0);
}

/// A body that goes right twice as fast unless the controls are exact.
struct Runner {
    x: f64,
    pace: f64,
}

static RUNNER: Kind = Kind::new("runner", text("", ""), text("", ""), |setup| {
    Ok(Box::new(Runner { x: 0.0, pace: if setup.exact() { 1.0 } else { 2.0 } }))
});

impl Scene for Runner {
    fn layout(&self) -> Layout {
        Layout::fixed(Vec2::new(640.0, 280.0))
    }

    fn tick(&mut self, _: &mut Tick) {
        self.x += self.pace;
    }

    fn draw(&self, view: &mut View) {
        view.show(Sprite::new(0, Role::Player, Rect::new(self.x, 0.0, 8.0, 8.0)));
    }
}

fn x_after_ten_ticks(game: &mut Game) -> f64 {
    game.step(10, &[]);
    game.state().sprites[0].rect.x
}

#[test]
fn exact_is_a_flag_as_in_a_page() {
    for (value, x) in [("", 10.0), ("exact", 10.0), (" False", 20.0), ("0", 20.0)] {
        let mut game = Game::of(&RUNNER, Options::default().set("exact", value).unwrap()).unwrap();
        assert_eq!(x_after_ten_ticks(&mut game), x, "{value:?}");
    }
}

#[test]
fn a_replay_is_as_exact_as_its_recording_until_a_new_game_begins() {
    for (exact, pace, other_pace) in [(true, 1.0, 2.0), (false, 2.0, 1.0)] {
        let mut game = Game::of(&RUNNER, Options::default().exact(exact)).unwrap();
        game.step(10, &[]);
        let other = Options::default().exact(!exact);
        let mut replay = Replay::of(&RUNNER, other, &game.recording()).unwrap();
        replay.step(10).unwrap();
        let mut game = replay.take_over();
        assert_eq!(x_after_ten_ticks(&mut game), 20.0 * pace);
        game.reset();
        assert_eq!(x_after_ten_ticks(&mut game), 10.0 * other_pace);
    }
}

#[test]
fn each_button_is_found_by_its_name() {
    let names = Vec::from_iter(Button::ALL.iter().map(|button| button.name()));
    assert_eq!(names, ["left", "right", "up", "down", "action"]);
    assert!(names.into_iter().filter_map(Button::named).eq(Button::ALL.iter().copied()));
    assert_eq!(Button::named("jump"), None);
}
