//! Numbers in text, buttons, dialogue and kept counters.

use super::{counter, html};
use taco_game::Button::{self, Action};
use taco_game::{Game, Options, Phase, Replay};

fn options(children: &str) -> Options {
    html::options(&format!("<taco-game scene=custom seed=1>{children}</taco-game>"))
}

fn game(children: &str) -> Game {
    let mut game = Game::new(options(children)).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(game.warnings(), []);
    game.step(1, &[]);
    game
}

fn press(game: &mut Game, button: Button) {
    game.step(1, &[button]);
    game.step(1, &[]);
}

fn page(game: &Game) -> String {
    game.dialogue().map(|page| page.words.text).unwrap_or_default()
}

const STALL: &str = r#"
    <span data-counter="coins" data-keep>Coins</span>
    <span data-counter="cooks" data-keep>Cooks</span>
    <span data-when="every 1s" data-then="coins + 10 + cooks * 2"></span>
    <button data-if="coins >= 10 * (cooks + 1)" data-then="coins - 10 * (cooks + 1), cooks + 1">Hire for {10 * (cooks + 1)}</button>
    <button data-then="forget">Again {smile} ｛coins / 3｝</button>
    <div data-when="cooks = 2" data-then="say, score + 1">
      <p>You have {cooks} cooks.</p>
      <p>Buy it? <button data-then="win">Yes</button> <button>Not yet</button></p>
    </div>"#;

/// Plays until the stall's dialogue opens.
fn hire_two(game: &mut Game) {
    while game.dialogue().is_none() {
        game.click(0);
        game.step(60, &[]);
    }
}

#[test]
fn a_button_follows_its_condition_and_its_numbers() {
    let mut game = game(STALL);
    let shown = |game: &Game, place: usize| {
        let button = game.push_buttons().remove(place);
        (button.label.text, button.is_enabled)
    };
    assert_eq!(shown(&game, 0), ("Hire for 10".into(), false));
    game.click(0);
    assert_eq!(counter(&game, "cooks"), 0.0);
    game.step(60, &[]);
    assert_eq!(shown(&game, 0), ("Hire for 10".into(), true));
    assert_eq!(shown(&game, 1), ("Again {smile} 3.33".into(), true));
    game.click(0);
    assert_eq!(shown(&game, 0), ("Hire for 20".into(), false));
}

#[test]
fn the_game_stands_still_for_a_dialogue_and_goes_on_after_it() {
    let mut game = game(STALL);
    hire_two(&mut game);
    let coins = counter(&game, "coins");
    game.step(600, &[]);
    assert_eq!((page(&game), counter(&game, "coins")), ("You have 2 cooks.".into(), coins));
    press(&mut game, Action);
    press(&mut game, Action);
    assert!(page(&game).starts_with("Buy it?"), "only a choice turns a page that has some");
    let mut buyer = game.fork().unwrap();
    buyer.choose(0);
    game.choose(1);
    assert_eq!([buyer.state().phase, game.state().phase], [Phase::Won, Phase::Playing]);
    assert_eq!((game.dialogue(), game.state().score), (None, 1));
}

#[test]
fn pages_have_conditions_and_a_branch_is_read_before_the_next_page() {
    let mut game = game(
        r#"<div data-when="start" data-then="say">
          <p data-if="score > 0">Never.</p>
          <p data-then="score + 5">One <button data-if="score = 0">Shut</button><button data-then="emit side">Open</button></p>
          <p data-if="score = 5">Three</p>
        </div>
        <div data-when="signal side" data-then="say">Two</div>"#,
    );
    game.choose(0);
    assert!(page(&game).starts_with("One"));
    game.choose(1);
    for expected in ["Two", "Three", ""] {
        assert_eq!(page(&game), expected);
        press(&mut game, Action);
    }
}

#[test]
fn a_dialogue_is_about_the_body_that_was_met_and_its_key_does_nothing_else() {
    let mut game = game(
        r#"<i data-role="player" data-x="0" data-vx="100"></i>
        <i data-role="crab" data-x="50" data-has="price 3"></i><i data-role="crab" data-x="250" data-has="price 8"></i>
        <i data-when="press action" data-then="score + 1"></i>
        <p data-when="player hits crab" data-then="say, remove crab">That is {crab.price}.</p>"#,
    );
    for expected in ["That is 3.", "That is 8."] {
        game.step(200, &[]);
        assert_eq!(page(&game), expected);
        game.step(5, &[Action]);
    }
    assert_eq!((game.state().named("crab").count(), game.state().score), (0, 0));
}

#[test]
fn kept_counters_begin_the_next_visit_and_its_replay() {
    let mut first = game(STALL);
    hire_two(&mut first);
    let kept = first.kept();
    assert_eq!(kept[1], ("cooks".into(), 2.0));
    let visit =
        kept.iter().fold(options(STALL), |options, (name, value)| options.kept(name, *value));
    let mut second = Game::new(visit).unwrap();
    second.step(300, &[]);
    assert_eq!(second.dialogue(), None, "what was true already has not become true");
    second.click(0);
    assert_eq!(counter(&second, "cooks"), 3.0);

    let mut replay = Replay::new(options(STALL), &second.recording()).unwrap();
    replay.step(replay.ticks()).unwrap();
    assert_eq!(replay.game().state().counters, second.state().counters);

    second.click(1);
    assert_eq!(second.kept(), [("coins".into(), 0.0), ("cooks".into(), 0.0)]);
}

#[test]
fn of_two_pages_for_either_case_only_one_is_shown() {
    for (pages, shown) in [
        (r#"<p data-if="n >= 5" data-then="n - 5">Sold</p><p data-if="n < 5">Poor</p>"#, "SoldBye"),
        (
            r#"<p data-if="n = 5" data-then="n = 6">Hello</p><p data-if="n = 6">Again</p>"#,
            "HelloBye",
        ),
        (
            r#"<p data-if="n >= 5">Fight<button data-then="n - 5">Hit</button></p><p data-if="n < 5">Won</p>"#,
            "FightWonBye",
        ),
        (
            r#"<p data-if="n > 0" data-then="n - 5">Hit</p><p data-if="n = 0" data-then="score + 1">Won</p>"#,
            "HitWonBye",
        ),
        // An answer leads on to its page.
        (
            r#"<p data-if="n = 5">Ask<button data-then="n = 6">Yes</button></p><p data-if="n = 6">Right</p>"#,
            "AskRightBye",
        ),
    ] {
        let mut game = game(&format!(
            r#"<span data-counter="n" data-start="5"></span><div data-when="start" data-then="say">{pages}<p>Bye</p></div>"#
        ));
        let mut read = String::new();
        while let Some(page) = game.dialogue() {
            read += &page.words.text;
            if page.choices.is_empty() { press(&mut game, Action) } else { game.choose(0) }
        }
        assert_eq!(read, shown);
    }
}
