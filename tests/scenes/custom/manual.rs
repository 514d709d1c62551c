//! The reference, the editors' vocabulary and the reader agree.

use super::{game, html, refusal};
use serde_json::Value;
use std::collections::BTreeSet;
use taco_game::{Button, Game, Phase, Sound};

const REFERENCE: &str = include_str!("../../../docs/reference.md");
const CAST: &str = "role=A; x=0; y=0 \n role=B; x=50";

fn vocabulary(list: &str, field: &str) -> Vec<String> {
    let all: Value =
        serde_json::from_str(include_str!("../../../src/rules/vocabulary.json")).unwrap();
    let word = |entry: &Value| entry.as_str().or(entry[field].as_str()).unwrap().to_string();
    all[list].as_array().unwrap().iter().map(word).collect()
}

/// The words that a refusal offers.
fn offered(child: &str) -> BTreeSet<String> {
    let message = refusal(&format!("{CAST} \n {child}")).to_string();
    let list = message.split_once("one of: ").unwrap().1;
    list.split('"').skip(1).step_by(2).map(String::from).collect()
}

#[test]
fn the_references_game_can_be_lost() {
    let mut game =
        Game::new(html::options(&REFERENCE[REFERENCE.find("```html").unwrap()..])).unwrap();
    assert_eq!(game.warnings(), []);
    game.step(3600, &[Button::Left]);
    assert_eq!(game.state().phase, Phase::Lost);
}

#[test]
fn the_vocabulary_is_what_the_reader_takes() {
    vocabulary("triggers", "text")
        .iter()
        .for_each(|when| drop(game(&format!("{CAST} \n when={when}"))));
    vocabulary("actions", "text").iter().for_each(|then| game(CAST).run(then).unwrap());
    assert_eq!(
        vocabulary("sounds", ""),
        Vec::from_iter(Sound::ALL.iter().map(|sound| sound.name()))
    );
    assert_eq!(offered("when=A.qqqqqqqq = 1"), BTreeSet::from_iter(vocabulary("properties", "")));

    let phrases =
        [vocabulary("triggers", "text"), vocabulary("actions", "text"), vocabulary("words", "")]
            .concat()
            .join(" ")
            .to_lowercase();
    for word in ["when=qqqqqqqq", "when=A qqqqqqqq", "when=start; then=qqqqqqqq"]
        .into_iter()
        .flat_map(offered)
    {
        assert!(
            phrases.split(' ').any(|known| known.eq_ignore_ascii_case(&word))
                || !word.starts_with(char::is_alphabetic),
            "{word}"
        );
    }

    let warning = game("role=a; x=0; qqqqqqqq").warnings()[0].to_string();
    let of_kinds = warning.trim_end_matches('.').rsplit_once(": ").unwrap().1.split(", ");
    let known = of_kinds
        .chain(["counter", "start", "when", "if", "then"])
        .map(|name| format!("data-{name}"));
    assert_eq!(BTreeSet::from_iter(known), BTreeSet::from_iter(vocabulary("attributes", "name")));
}

#[test]
fn the_reference_has_every_word() {
    let lists = [
        ("attributes", "name"),
        ("triggers", "text"),
        ("actions", "text"),
        ("properties", ""),
        ("sounds", ""),
        ("words", ""),
    ];
    for phrase in lists.into_iter().flat_map(|(list, field)| vocabulary(list, field)) {
        for word in phrase.split([' ', '.']).filter(|word| word.starts_with(char::is_alphabetic)) {
            assert!(REFERENCE.contains(word), "{word}");
        }
    }
}
