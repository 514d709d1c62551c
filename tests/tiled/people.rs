//! Who is in a map.

use crate::open::*;
use taco_game::Lang::{En, Ja};
use taco_game::tiled::Tier;

fn cells(inside: &str) -> Vec<usize> {
    open(&tmx(inside)).plan.people.iter().map(|person| person.cell).collect()
}

fn npc(attributes: &str, pairs: &[(&str, &str)]) -> String {
    format!(r#"<object type="NPC" {attributes}>{}</object>"#, properties(pairs))
}

#[test]
fn the_start_is_known_by_name_or_class_in_every_spelling() {
    for mark in
        [r#"name="Player""#, r#"type="spawn""#, r#"name="Spawn Point""#, r#"class="player-start""#]
    {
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
fn each_language_falls_back_on_the_other() {
    let pairs = [("says", "Hi&#10;&#10; there "), ("thanks_ja", "ありがとう"), ("name_ja", "カメ")];
    let plan = open(&tmx(&objects("o", &npc(r#"name="Turtle""#, &pairs)))).plan;
    let turtle = &plan.people[1];
    assert_eq!((turtle.says.get(Ja), turtle.thanks.get(En)), ("Hi\nthere", "ありがとう"));
    assert_eq!((turtle.name.get(En), turtle.name.get(Ja)), ("Turtle", "カメ"));
}

#[test]
fn a_fixed_tile_object_stays_in_the_scenery_and_other_markers_give_way() {
    let people =
        [npc(r#"gid="2" y="16""#, &[("fixed", "true")]), npc(r#"gid="2" x="16" y="16""#, &[])];
    let village = open(&tmx(&objects("o", &people.concat())));
    assert_eq!(stamps(&village, Tier::Below, EVERYWHERE, 0.0).len(), 1);
    assert_eq!([1, 2].map(|index| village.plan.people[index].in_scenery), [true, false]);
}
