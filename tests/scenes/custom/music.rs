//! `music`, the author's own sounds, and pitch.

use super::{game, options};
use taco_game::{Button, Child, Game, Lang, Options, Replay};

fn with_meow(children: &str) -> Options {
    options(children).child(Child::new("audio").attribute("data-sound", "Meow"))
}

#[test]
fn a_tune_lasts_from_its_rule_until_the_next_or_the_end() {
    let mut game = game(
        "tune=theme; text=cde
        tune=theme2; text=efg
        when=start; then=music theme
        when=press up; then=music theme2",
    );
    assert_eq!(game.music(), None);
    game.step(100, &[]);
    assert_eq!(game.music(), Some("theme"));
    game.step(1, &[Button::Up]);
    assert_eq!(game.music(), Some("theme2"));
    for (actions, tune) in [("music off", None), ("music BOSS", Some("boss")), ("win", None)] {
        game.run(actions).unwrap();
        assert_eq!(game.music(), tune);
    }
    game.reset();
    assert_eq!(game.music(), None);
    game.step(1, &[]);
    assert_eq!(game.music(), Some("theme"));
}

#[test]
fn undo_and_seeking_bring_back_the_tune_of_that_moment() {
    let children = "role=player; char=P; steer=xy; step
        role=door; char=D
        when=start; then=music calm
        when=player hits door; then=music boss
        when=press action; then=undo
        |PD..";
    let mut game = game(children);
    game.step(5, &[]);
    for (button, tune) in [(Button::Right, "boss"), (Button::Action, "calm")] {
        game.step(1, &[button]);
        game.step(59, &[]);
        assert_eq!(game.music(), Some(tune));
    }
    let mut replay = Replay::new(options(children), &game.recording()).unwrap();
    for (tick, tune) in [(60, "boss"), (3, "calm"), (50, "boss"), (100, "calm")] {
        replay.seek(tick).unwrap();
        assert_eq!(replay.game().music(), Some(tune), "at {tick}");
    }
}

#[test]
fn a_sound_has_its_name_and_pitch() {
    let mut game = Game::new(with_meow("counter=combo; start=3")).unwrap();
    game.step(1, &[]);
    game.run("sound meow, sound coin pitch (combo * 2), sound coin pitch -5, sound meow").unwrap();
    assert!(game.named_sounds().eq([("Meow", 0.0), ("coin", 6.0), ("coin", -5.0)]));
    assert!(game.sounds().eq([taco_game::Sound::Coin]));
}

#[test]
fn none_of_it_changes_the_play_or_the_recording() {
    let play = |options: Options| {
        let mut game = Game::new(options).unwrap();
        game.step(200, &[Button::Right]);
        game.recording()
    };
    let kinds = "role=player; x=0; steer=x\nrole=rain; vy=50..90\n";
    let plain = "when=every 0.2s; then=spawn rain at 0..300 0, sound coin, score + 1..9
        when=score > 20; then=if score > 5 (score + 1)";
    let adorned = "when=start; then=music theme
        tune=theme; text=cde
        when=every 0.2s; then=sound meow, spawn rain at 0..300 0, sound coin pitch -9..9, if chance 50% (music boss) else (sound meow), score + 1..9
        when=every 1..2s; if=chance 50%; then=sound meow pitch 1 or 2; else=music off
        when=score > 20; then=if score > 5 (music off, score + 1)";
    let recording = play(options(&[kinds, plain].concat()));
    assert_eq!(recording, play(with_meow(&[kinds, adorned].concat())));
    let harder = [kinds, &adorned.replace("1..9", "1..8")].concat();
    assert!(Replay::new(with_meow(&harder), &recording).is_err());
}

#[test]
fn a_mistake_in_a_name_has_its_remedy() {
    for (children, remedy) in [
        ("when=start; then=music suny", "\"sunny\""),
        ("when=start; then=sound meaw", "\"meow\""),
        ("when=start; then=sound coin pitch 99", "48"),
        ("tune=off; text=c", "Use a word"),
        ("tune=meow; text=c", "declared twice"),
        ("sound=bark", "<audio data-sound=\"bark\""),
    ] {
        let error = Game::new(with_meow(children)).err().expect(children);
        assert!(error.message(Lang::En).contains(remedy), "{children}: {error}");
    }
    let warnings = game("tune=theme; text=c").warnings();
    assert!(warnings[0].message(Lang::En).contains("data-then=\"music theme\""));
}
