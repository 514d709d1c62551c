//! One map, however it was saved.

use crate::open::*;
use taco_game::Lang;
use taco_game::tiled::Tier;

fn exported(name: &str) -> String {
    text_of(&fixtures().join("exported").join(name))
}

/// The name says nothing of the format.
fn description_of(text: &str) -> String {
    let folder = fixtures().join("exported");
    let file = |path: &str| if path == "map" { text.into() } else { text_of(&folder.join(path)) };
    description(&open_with(&folder, "map", "", &file).unwrap())
}

#[test]
fn the_sample_map_is_read_as_it_was_drawn() {
    let village = open_file(&fixtures().join("exported/csv.tmx"), "").unwrap();
    let plan = &village.plan;
    assert_eq!((plan.columns, plan.rows(), plan.tile), (16, 10, [16, 16]));
    let layers: Vec<_> = plan.layers.iter().map(|(name, tiles)| (name.as_str(), *tiles)).collect();
    assert_eq!(layers, [("地面", 160), ("flips", 20), ("faint", 2), ("Walls", 3), ("empty", 0)]);
    let walls: Vec<_> =
        (0..160).filter(|&cell| plan.blocked[cell] > 0).map(|c| (c % 16, c / 16)).collect();
    assert_eq!(walls, [(3, 0), (5, 0), (7, 5), (8, 5), (0, 9), (1, 9), (15, 9)]);
    let [player, guard] = &plan.people[..] else { panic!("{:?}", plan.people) };
    assert_eq!((player.cell, guard.cell, guard.fixed), (8 * 16 + 2, 8 * 16 + 3, true));
    assert_eq!((guard.name.get(Lang::Ja), guard.says.get(Lang::En)), ("Guard", "Halt!"));
    assert_eq!(guard.says.get(Lang::Ja), "止まれ！ <b>&");
    assert_eq!((guard.sheet.as_str(), guard.frame), ("../parts/walk.png", [16, 24]));
    assert_eq!(stamps(&village, Tier::Below, EVERYWHERE, 0.0).len(), 160 + 20 + 2 + 1 + 3);
}

#[test]
fn every_format_and_encoding_gives_the_same_map() {
    let expected = description_of(&exported("csv.tmx"));
    let encodings = ["csv", "base64", "zlib", "gzip", "zstd"];
    let both = encodings.iter().flat_map(|name| [format!("{name}.tmx"), format!("{name}.tmj")]);
    for name in both.chain(["xml.tmx", "script.js", "embedded.js"].map(String::from)) {
        assert_eq!(description_of(&exported(&name)), expected, "{name}");
    }
}

#[test]
fn what_editors_do_to_a_file_changes_nothing() {
    for name in ["csv.tmx", "zlib.tmx", "csv.tmj", "script.js"] {
        let text = exported(name);
        let expected = description_of(&text);
        for changed in [
            format!("\u{feff}{text}"),
            format!("\n\n  {text}\n\n\u{1a}"),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace("\"tilelayer", "\"TileLayer").replace("\"group", "\"Group"),
            text.replace("[1, 1,", "[\"1\", 1.0,"),
            text.replace("../parts/", "./../exported/../parts/"),
            text.replace("../parts/", r"..\parts\"),
            text.replace("\"width\":16", "\"width\":\"16\"")
                .replace("width=\"16\"", "width=' 1.6e1 '"),
        ] {
            assert_eq!(description_of(&changed), expected, "{name}: {changed}");
        }
    }
}

#[test]
fn a_script_is_read_even_on_one_line() {
    let script = exported("script.js");
    assert_eq!(description_of(&script.replace('\n', "")), description_of(&script));
}

#[test]
fn an_infinite_map_reaches_as_far_as_its_tiles() {
    let village = open_file(&fixtures().join("exported/infinite.tmj"), "").unwrap();
    let plan = &village.plan;
    // Its tiles span columns -19 to 1 and rows -3 to 2.
    assert_eq!((plan.columns, plan.rows(), plan.people[0].cell), (21, 6, 1));
    assert_eq!(plan.blocked.iter().position(|&cell| cell > 0), Some(0));
    let corners: Vec<_> = stamps(&village, Tier::Below, EVERYWHERE, 0.0)
        .iter()
        .map(|stamp| (stamp.transform[4], stamp.transform[5]))
        .collect();
    assert_eq!(corners, [(0.0, 0.0), (16.0, 0.0), (32.0, 0.0), (304.0, 80.0), (322.0, 61.0)]);
    let as_tmx = open_file(&fixtures().join("infinite.tmx"), "").unwrap();
    assert_eq!(description(&as_tmx), description(&village).replace("../", ""));
}

#[test]
fn json_from_before_tiled_1_2_is_read() {
    let village = open(
        r#"{"width":4,"height":1,"tilewidth":16,"tileheight":16,"version":1,
        "tilesets":[{"firstgid":1,"image":"parts\/atlas.png","tilewidth":16,"tileheight":16,
          "tileproperties":{"1":{"collides":true},"2":{"collides":"false"}},
          "tiles":{"2":{"objectgroup":{"objects":[{"width":4,"height":4}]}},
                   "3":{"objectgroup":{"objects":[{"width":4,"height":4}]}}}}],
        "layers":[{"type":"tilelayer","name":"a","width":4,"height":1,"data":[1,2,3,4]},
          {"type":"objectgroup","objects":[{"type":"npc","x":40,"y":8,"properties":{"says":"\u3084"}}]}]}"#,
    );
    assert_eq!(blocked(&village), ".#.#");
    assert_eq!(village.plan.people[1].says.get(Lang::En), "や");
}

#[test]
fn a_template_brings_its_own_tileset_unless_the_gid_is_overridden() {
    let map = r#"<map width="4" height="3" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="parts/atlas.tsx"/><objectgroup draworder="index">
        <object template="parts/crate.tx"/><object template="parts/crate.tx" gid="8"/></objectgroup></map>"#;
    let village = open(map);
    let drawn = stamps(&village, Tier::Below, EVERYWHERE, 0.0);
    let paths: Vec<_> =
        drawn.iter().map(|stamp| &village.scenery.images()[stamp.image].path).collect();
    assert_eq!(paths, ["parts/wide #1.png", "parts/atlas.png"]);
}

#[test]
fn only_the_images_in_use_are_wanted() {
    let village = open(&tmx(&layer("a", "", &[11])));
    let wanted = village.scenery.images().iter().filter(|image| image.wanted);
    assert_eq!(wanted.map(|image| image.path.as_str()).collect::<Vec<_>>(), ["parts/tall.png"]);
}

#[test]
fn a_plan_survives_its_trip_as_bytes_and_other_bytes_make_none() {
    let plan = open_file(&fixtures().join("exported/csv.tmx"), "").unwrap().plan;
    let bytes = plan.to_bytes();
    assert_eq!(taco_game::TilePlan::from_bytes(&bytes), Some(plan));
    assert_eq!(taco_game::TilePlan::from_bytes(&bytes[..bytes.len() - 1]), None);
    assert_eq!(taco_game::TilePlan::from_bytes(&[255; 64]), None);
}

#[test]
fn a_layer_written_with_no_cells_is_empty_as_it_is_in_tiled() {
    let village = open_file(&fixtures().join("features.tmx"), "").unwrap();
    assert_eq!(village.plan.layers.last(), Some(&("empty".into(), 0)));
}
