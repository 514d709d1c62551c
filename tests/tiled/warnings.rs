//! A map that can be played is played, and its author is told what looks wrong.

use crate::open::*;
use taco_game::tiled::Tier;

fn warned(inside: &str) -> String {
    warnings(open_among(&tmx(inside), "none", &[]).unwrap())
}

#[track_caller]
fn warns(inside: &str, expected: &str) {
    let all = warned(inside);
    assert!(
        all.starts_with("test.tmx: ") && all.contains(expected) && !all.contains('\n'),
        "{all}"
    );
}

fn npc(attributes: &str, pairs: &[(&str, &str)]) -> String {
    format!(r#"<object type="npc" {attributes}>{}</object>"#, properties(pairs))
}

#[test]
fn a_map_in_which_nothing_blocks_lists_its_layers() {
    let inside = layer("Ground", "", &[1]) + &objects("Trees", "");
    assert!(warnings(open(&tmx(&inside))).ends_with(r#"layers: 1 "Ground", 2 "Trees"."#));
    assert_eq!(warned(&inside), "");
    assert_eq!(warnings(open_among(&tmx(&inside), "Ground", &[]).unwrap()), "");
}

#[test]
fn a_stale_tile_is_left_out() {
    let village = open_file(&fixtures().join("cases/stale-gid.tmx"), "none").unwrap();
    assert_eq!(stamps(&village, Tier::Below, EVERYWHERE, 0.0).len(), 7);
    assert!(
        warnings(village).starts_with(r#"stale-gid.tmx: Layer "Ground": Tile 9 is in no tileset"#)
    );
    warns(&layer("a", "", &[10]), "Tile 10 is in no tileset");
    warns(&layer("a", "", &[0x8fff_ffff]), "Tile 268435455 is in no tileset");
    warns(&objects("o", r#"<object gid="99"/>"#), r#"Layer "o": Tile 99 is in no tileset"#);
    assert_eq!(blocked(&open(&tmx(&layer("walls", "", &[10])))), "#... .... ....");
}

#[test]
fn what_tiled_shows_and_the_game_does_not() {
    warns(
        &format!(r#"<group parallaxx="0.5">{}</group>"#, layer("Sky", "", &[1])),
        r#""Sky": Parallax"#,
    );
    warns(&layer("a", "", &[1]).replace("<layer", r#"<layer mode="multiply""#), "blend mode");
    warns(&objects("o", "<object><text>Hi</text></object>"), "Text objects");
}

#[test]
fn objects_that_are_not_what_they_were_meant_to_be() {
    warns(&objects("o", &r#"<object name="player"/>"#.repeat(2)), "more than one start");
    let speaker = npc(r#"name="Mo""#, &[("says", "Hi")]).replace("npc", "person");
    warns(&objects("o", &speaker), r#""Mo" has the property says"#);
}

#[test]
fn an_errand_that_cannot_be_finished() {
    let trader = |wants, gives| npc("", &[("wants", wants), ("gives", gives)]);
    warns(&objects("o", &(trader("bun", "") + &trader("berry", "bun"))), r#"wants "berry""#);
    warns(&objects("o", &(trader("hen", "egg") + &trader("egg", "hen"))), r#"wants "hen""#);
    assert_eq!(
        warned(&objects("o", &(trader("ÉCLAIR、ケーキ", "") + &trader("", "ケーキ, éclair")))),
        ""
    );
}

#[test]
fn a_villager_that_is_walled_in_or_crowded_out() {
    let with = |walls: &[u32], people: &str| {
        let start = r#"<object name="player" x="56" y="40"/>"#;
        warnings(open(&tmx(
            &(layer("walls", "", walls) + &objects("o", &format!("{start}{people}")))
        )))
    };
    let (mo, corner) = (npc(r#"name="Mo""#, &[("says", "Hi")]), [0, 1, 0, 0, 1]);
    assert!(with(&corner, &mo).contains(r#""Mo" is walled in"#));
    let guard = npc(r#"x="16""#, &[("fixed", "true")]);
    assert!(with(&[0, 0, 0, 0, 1], &(guard + &mo)).contains(r#""Mo" is walled in"#));
    assert_eq!(with(&corner, &npc("", &[])), "");
    assert_eq!(with(&[1, 0, 0, 0, 1], &npc("", &[("says", "Hi"), ("fixed", "true")])), "");
    assert!(with(&[1], &mo.repeat(11)).contains(r#"no free cell near the villager "Mo""#));
}
