//! What every target asks of a game.

use taco_game::{Button, Error, Game, Lang, Options};

/// A refusal says something in both languages.
pub fn check_refusal(error: &Error) {
    let [english, japanese] = [Lang::En, Lang::Ja].map(|lang| error.message(lang).to_string());
    assert!(!english.is_empty() && !japanese.is_ascii(), "{english}\n{japanese}");
}

/// Options are refused, or else make a game that can be played and has every body somewhere.
pub fn check(options: Options) {
    let mut game = match Game::new(options) {
        Ok(game) => game,
        Err(error) => return check_refusal(&error),
    };
    game.warnings().iter().for_each(check_refusal);
    for (turn, &button) in Button::ALL.iter().chain(&[Button::KeyZ, Button::Left2]).enumerate() {
        game.step(3, &[button]);
        game.click(turn % 2);
        game.choose(turn % 3);
    }
    let labels = game.push_buttons().into_iter().map(|button| button.label);
    for words in labels.chain(game.dialogue().map(|page| page.words)) {
        assert!(words.blanks.iter().all(|(_, value)| value.is_finite()), "{words:?}");
    }
    game.failure().inspect(|failure| check_refusal(failure));
    let state = game.state();
    for body in &state.sprites {
        assert!((body.rect.right() + body.rect.bottom()).is_finite(), "{body:?}");
    }
    assert!(state.counters.iter().all(|(_, value)| value.is_finite()), "{:?}", state.counters);
}
