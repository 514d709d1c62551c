//! Each scene asks for a sound when something happens, and is silent when nothing does.

use taco_game::scene::Sound;
use taco_game::{Button, Event, Game, Options, Role};

/// The sounds of the first tick in which there is a hit between `roles`.
fn sounds_of_hit(options: Options, held: &[Button], roles: (Role, Role)) -> Vec<Sound> {
    let mut game = Game::new(options.seed(1)).unwrap();
    for _ in 0..3000 {
        game.step(1, held);
        if game.events().contains(&Event::Hit(roles.0, roles.1)) {
            return game.sounds().collect();
        }
    }
    panic!("{roles:?} never hit");
}

#[test]
fn each_kind_of_hit_has_its_sound() {
    use Role::*;
    let (right, serve): (&[_], &[_]) = (&[Button::Right], &[Button::Action]);
    let maze = |level| Options::new("maze").level(level);
    for (options, held, roles, sound) in [
        (Options::new("box"), right, (Player, Enemy), Sound::Hit),
        (Options::new("circle"), right, (Player, Enemy), Sound::Hit),
        (Options::new("snow"), &[], (Player, Flake), Sound::Coin),
        (Options::new("snow"), &[], (Player, Enemy), Sound::Hurt),
        (Options::new("breakout"), serve, (Ball, Wall), Sound::Click),
        (Options::new("breakout"), serve, (Ball, Brick), Sound::Hit),
        (maze("P.o.o.G"), right, (Player, Pearl), Sound::Coin),
        (maze("P.o.G"), right, (Player, Pearl), Sound::Power),
        (maze("P.E.G"), right, (Player, Enemy), Sound::Hurt),
        (Options::new("village").level("P.#"), right, (Player, Wall), Sound::Bounce),
        (Options::new("swarm").count(3000), right, (Player, Fish), Sound::Hurt),
    ] {
        assert_eq!(sounds_of_hit(options, held, roles), [sound], "{roles:?}");
    }
}

#[test]
fn a_game_in_which_nothing_happens_is_silent() {
    for scene in ["move", "box", "snow", "breakout", "maze", "swarm"] {
        let mut game = Game::new(Options::new(scene).count(20)).unwrap();
        game.step(40, &[]);
        assert_eq!(game.sounds().count(), 0, "{scene}");
    }
}

#[test]
fn leaving_the_stage_splashes() {
    let mut game = Game::new(Options::new("move")).unwrap();
    game.step(60, &[Button::Up]);
    assert!(game.sounds().eq([Sound::Splash]));
}
