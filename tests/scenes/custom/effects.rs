//! `effects`, and the words that ask for one effect.

use super::{game, options};
use taco_game::collide::{Rect, Vec2};
use taco_game::scene::Cue;
use taco_game::{Button, Game, Replay};

const PLAYER: &str = "role=player; x=100; y=100; steer=x; speed=300";
/// It reaches the player within a second.
const COIN: &str = "role=coin; x=100; y=0; vy=120; edge=remove";

fn with_effects(children: &str) -> Game {
    Game::new(options(children).effects(true)).unwrap_or_else(|error| panic!("{error}"))
}

/// What is seen in four seconds, in words.
fn seen(mut game: Game) -> String {
    let mut seen = Vec::new();
    for tick in 0..240 {
        game.step(1, if tick == 10 { &[Button::Action] } else { &[] });
        seen.extend(game.cues().map(|cue| match cue {
            Cue::Burst { child: Some(child), .. } => format!("burst {child}"),
            Cue::Burst { .. } => "burst".into(),
            Cue::Pop { number, is_change: true, .. } => format!("{number:+}"),
            Cue::Pop { number, .. } => format!("{number}"),
            other => format!("{other:?}").to_lowercase(),
        }));
    }
    seen.join(", ")
}

#[test]
fn effects_show_what_the_author_means_and_nothing_else() {
    const LIVES: &str = "counter=lives; start=3 \n when=lives = 0; then=lose";
    let cases: &[(&str, &str, &str)] = &[
        ("when=player hits coin; then=remove coin, score + 10", "", "burst 1, +10"),
        ("when=player hits coin; then=score + 2, score + 3", "", "+5"),
        ("when=player hits coin; then=score - 5", "", "-5"),
        ("when=player hits coin; then=coin.health - 1", "", "burst 1"),
        ("when=player hits coin; then=remove player", "", "burst 0, shake"),
        ("when=player hits coin; then=win", "", "burst, burst, burst"),
        ("when=player hits coin; then=lose", "", "shake, burst"),
        ("when=player hits coin; then=lives - 1", LIVES, "shake, burst"),
        ("when=player hits coin; then=gold + 1", "counter=gold", "+1"),
        ("when=player hits coin; then=emit got", "when=signal got; then=score + 1", "+1"),
        // What the rule asks for takes the place of what it would be given.
        ("when=player hits coin; then=score + 1, pop 100 at coin", "", "100"),
        ("when=player hits coin; then=remove coin, burst at player", "", "burst 0"),
        (
            "when=player hits coin; then=remove coin, score + 1, restart level, lose",
            "",
            "burst 1, +1, shake, burst",
        ),
        // Nothing has happened to anyone in these.
        ("when=coin hits bottom; then=remove coin", "", ""),
        ("when=coin.y > 295; then=remove coin", "", ""),
        ("role=puff; x=0; y=0; life=1s", "", ""),
        ("when=level start; then=remove coin", "", ""),
        ("when=player hits coin; then=hide coin, remove coin", "", ""),
        ("when=every 1s; then=score + 1", "", ""),
        ("when=every 1s; then=emit pay", "when=signal pay; then=score + 1", ""),
        ("when=every 2s; then=lives - 1", LIVES, ""),
        ("when=press action; then=lives - 1", LIVES, ""),
        ("when=player hits coin; then=keys - 1", "counter=keys; start=1", ""),
        ("when=player hits coin; then=score = 7", "", ""),
        (
            "when=press action; then=spawn sword at player, wait 0.2s, remove sword",
            "role=sword",
            "",
        ),
    ];
    for (rule, more, expected) in cases {
        let children = [PLAYER, COIN, rule, more].join("\n");
        assert_eq!(seen(with_effects(&children)), *expected, "{rule}");
        if !rule.contains(" at coin") && !rule.contains("burst") {
            assert_eq!(seen(game(&children)), "", "without effects: {rule}");
        }
    }
}

#[test]
fn a_new_level_fades_in_and_the_old_one_does_not_burst() {
    let children = "role=player; char=P; vx=100 \n role=coin; char=o \n |P.o.o \n |P....
        when=player hits coin; then=remove all coin, score + 1, next level";
    assert_eq!(seen(with_effects(children)), "fade");
}

#[test]
fn each_effect_can_be_asked_for_at_a_place() {
    let mut game = game(PLAYER);
    game.run("burst at player, burst at 10 20, pop (3 * 4) at player up 6, shake, fade").unwrap();
    let expected = [
        Cue::Burst { at: Rect::new(100.0, 100.0, 32.0, 32.0), child: Some(0) },
        Cue::Burst { at: Rect::new(10.0, 20.0, 0.0, 0.0), child: None },
        Cue::Pop { at: Vec2::new(116.0, 110.0), number: 12.0, is_change: false },
        Cue::Shake,
        Cue::Fade,
    ];
    assert_eq!(Vec::from_iter(game.cues()), expected);
    game.step(1, &[]);
    assert_eq!(game.cues().count(), 0);
}

#[test]
fn a_thousand_removals_give_a_few_bursts() {
    let mut game =
        with_effects("role=dot; w=4; h=4 \n when=start; then=spawn 1000 dot at 0..390 0..290");
    game.step(2, &[]);
    game.run("remove dot").unwrap();
    assert!((8..=32).contains(&game.cues().count()));
}

#[test]
fn undo_shows_nothing() {
    let mut game = with_effects(
        "role=player; char=P; steer=xy; step \n role=coin; char=o \n |Po..
        when=player hits coin; then=remove coin, score + 1 \n when=press z; then=undo",
    );
    game.step(1, &[Button::Right]);
    assert_eq!((game.state().score, game.cues().count()), (1, 2));
    game.step(25, &[]);
    game.run("undo").unwrap();
    assert_eq!((game.state().score, game.cues().count()), (0, 0));
    game.step(20, &[]);
    assert_eq!(game.cues().count(), 0);
}

#[test]
fn a_counter_may_have_the_name_of_an_effect_and_then_decides_the_play() {
    let children = |then: &str| format!("counter=shake \n {PLAYER} \n when=every 1s; then={then}");
    let mut game = game(&children("shake + 1"));
    game.step(70, &[]);
    assert_eq!(game.state().counter("shake"), Some(1.0));
    let opens = |then| Replay::new(options(&children(then)), &game.recording()).is_ok();
    assert!(opens("shake, shake + 1, flash player") && !opens("shake, shake + 2"));
}

#[test]
fn a_flag_is_off_in_any_of_the_usual_words() {
    let has_effects = |word| {
        let options =
            options(&format!("{PLAYER} \n {COIN} \n when=player hits coin; then=remove coin"));
        !seen(Game::new(options.set("effects", word).unwrap()).unwrap()).is_empty()
    };
    assert_eq!(["off", " No ", "false", "0"].map(has_effects), [false; 4]);
    assert_eq!(["", "on", "effects"].map(has_effects), [true; 3]);
}
