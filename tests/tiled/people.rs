//! Who is in a map.

use crate::open::*;
use taco_game::Button::{Action, Right};
use taco_game::tiled::Tier;
use taco_game::{Game, Phase};

fn cells_in(game: &Game) -> Vec<usize> {
    game.state()
        .sprites
        .iter()
        .map(|body| (body.rect.y / 4.0 + body.rect.x / 16.0) as usize)
        .collect()
}

fn cells(inside: &str) -> Vec<usize> {
    cells_in(&play(open(&tmx(inside))).unwrap())
}

/// How many presses it takes to greet whoever is to the right and win, up to 30.
fn presses_to_win(mut game: Game) -> Option<usize> {
    game.step(1, &[Right]);
    (1..30).find(|_| {
        game.step(1, &[Action]);
        game.step(1, &[]);
        game.state().phase == Phase::Won
    })
}

fn npc(attributes: &str, pairs: &[(&str, &str)]) -> String {
    format!(r#"<object type="NPC" {attributes}>{}</object>"#, properties(pairs))
}

#[test]
fn the_start_is_known_by_name_or_class_in_every_spelling() {
    for mark in [
        r#"name="Player""#,
        r#"type="spawn""#,
        r#"name="Spawn Point""#,
        r#"class="player-start""#,
        r#"name="Start""#,
        r#"name="PlayerSpawn""#,
        r#"type="spawn_point""#,
        r#"name="Player 1""#,
        r#"name="hero""#,
        r#"name="プレイヤー""#,
        r#"name="スタート地点""#,
    ] {
        assert_eq!(
            cells(&objects("o", &format!(r#"<object {mark} x="50" y="2"/>"#))),
            [3],
            "{mark}"
        );
    }
    assert_eq!(cells(&objects("o", r#"<object name="player" gid="11" x="0" y="48"/>"#)), [8]);
}

#[test]
fn without_a_start_the_player_is_on_the_free_cell_nearest_the_centre() {
    assert_eq!(cells(""), [6]);
    assert_eq!(cells(&layer("wall", "", &[0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0])), [11]);
    assert_eq!(cells(&objects("o", &npc(r#"x="40" y="24""#, &[]))), [2, 6]);
}

#[test]
fn nobody_starts_on_another_or_in_a_wall_unless_fixed_there() {
    let start = r#"<object name="player" x="-99" y="8"/>"#;
    let people =
        [start, &npc("", &[]), &npc(r#"x="48""#, &[("fixed", "true")]), &npc(r#"x="32""#, &[])];
    assert_eq!(
        cells(&(layer("wall", "", &[0, 0, 1, 1]) + &objects("o", &people.concat()))),
        [0, 1, 3, 6]
    );
}

#[test]
fn a_layer_can_mark_the_start_unless_an_object_does() {
    let game = play(open_file(&fixtures().join("cases/start-layer.tmx"), "").unwrap()).unwrap();
    assert_eq!(cells_in(&game), [0]);
    let point = r#"<object x="50" y="2"/>"#;
    assert_eq!(cells(&layer("entry", &properties(&[("startLayer", "true")]), &[0, 1, 1])), [1]);
    assert_eq!(cells(&objects("Spawn Points", point)), [3]);
    assert_eq!(cells(&objects("Player", point)), [3]);
    assert_eq!(cells(&(layer("Player", "", &[1]) + &objects("Player", &point.repeat(2)))), [6]);
    let both = r#"<object name="start" x="20"/><object name="player" x="50"/>"#;
    assert_eq!(cells(&(layer("start", "", &[1]) + &objects("o", both))), [3]);
}

#[test]
fn a_list_of_wants_is_waited_for() {
    let game = play(open_file(&fixtures().join("cases/list-props.tmx"), "").unwrap()).unwrap();
    assert!(game.warnings()[1].to_string().contains(r#"wants "cake""#));
    assert_eq!(presses_to_win(game), None);
}

#[test]
fn only_a_line_that_would_overflow_takes_more_presses() {
    let presses = |pairs: &[(&str, &str)]| {
        let pairs = [pairs, &[("ends", "true"), ("fixed", "true")]].concat();
        let people = format!(r#"<object name="player"/>{}"#, npc(r#"name="Mo" x="16""#, &pairs));
        presses_to_win(play(open(&tmx(&objects("o", &people)))).unwrap()).unwrap()
    };
    let words = "Some words. ";
    assert_eq!(presses(&[]), 2);
    assert_eq!(presses(&[("says", "Hi&#10;&#10; there ")]), 3);
    assert_eq!(presses(&[("says", "a&#10;b&#10;c"), ("says_ja", "あ&#10;い")]), 3);
    assert_eq!(presses(&[("says", &words.repeat(12))]), 2);
    assert_eq!(presses(&[("says", &words.repeat(34))]), 5);
    assert_eq!(presses(&[("says", "Hi"), ("says_ja", &"あ".repeat(130))]), 3);
}

#[test]
fn a_fixed_tile_object_stays_in_the_scenery_and_other_markers_give_way() {
    let people =
        [npc(r#"gid="2" y="16""#, &[("fixed", "true")]), npc(r#"gid="2" x="16" y="16""#, &[])];
    let village = open(&tmx(&objects("o", &people.concat())));
    assert_eq!(stamps(&village, Tier::Below, EVERYWHERE, 0.0).len(), 1);
    assert_eq!(
        village.map.objects().map(|one| one.is_scenery()).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn a_layer_that_is_read_in_several_steps_keeps_each_object_in_order() {
    let names: Vec<String> = (0..45_000).map(|number| number.to_string()).collect();
    let inside: String = names.iter().map(|name| format!(r#"<object name="{name}"/>"#)).collect();
    let layers = objects("Many", &inside) + &objects("One", r#"<object name="last"/>"#);
    let map = open(&tmx(&layers)).map;
    let read = map.objects().map(|object| object.name());
    assert!(read.eq(names.iter().map(String::as_str).chain(["last"])));
}
