//! One map, however it was saved.

use crate::open::*;
use taco_game::Role;
use taco_game::collide::{Rect, Vec2};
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
    let map = &village.map;
    assert_eq!((map.columns(), map.rows(), map.cell_size()), (16, 10, Vec2::new(16.0, 16.0)));
    let summary = map.summary();
    let layers: Vec<_> =
        summary.layers.iter().map(|(name, tiles)| (name.as_str(), *tiles)).collect();
    assert_eq!(layers, [("地面", 160), ("flips", 20), ("faint", 2), ("Walls", 3), ("empty", 0)]);
    let walls: Vec<_> =
        (0..160).map(|c| (c % 16, c / 16)).filter(|&(x, y)| map.is_blocked(x, y)).collect();
    assert_eq!(walls, [(3, 0), (5, 0), (7, 5), (8, 5), (0, 9), (1, 9), (15, 9)]);
    let guard = named(map, "Guard");
    assert_eq!((map.start(), guard.cell(), guard.role()), (Some((2, 8)), (3, 8), Some(Role::Npc)));
    assert_eq!((guard.flag("fixed"), guard.property("SAYS")), (Ok(true), Some("Halt!")));
    assert_eq!(guard.property("says_ja"), Some("止まれ！\n<b>&"));
    assert_eq!(guard.sheet(), Some(("../parts/walk.png", Vec2::new(48.0, 96.0))));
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
    let map = &village.map;
    // Its tiles span columns -19 to 1 and rows -3 to 2.
    assert_eq!((map.columns(), map.rows(), map.start()), (21, 6, Some((1, 0))));
    assert!(map.is_blocked(0, 0) && !map.is_blocked(21, 0) && !map.is_blocked(0, usize::MAX));
    assert!(map.layers()[0].tile(0, 0).is_some() && map.layers()[0].tile(0, 1).is_none());
    let corners: Vec<_> = stamps(&village, Tier::Below, EVERYWHERE, 0.0)
        .iter()
        .map(|stamp| (stamp.transform[4], stamp.transform[5]))
        .collect();
    assert_eq!(corners, [(0.0, 0.0), (16.0, 0.0), (32.0, 0.0), (304.0, 80.0), (322.0, 61.0)]);
    let as_tmx = open_file(&fixtures().join("infinite.tmx"), "").unwrap();
    assert_eq!(description(&as_tmx), description(&village));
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
    assert_eq!(village.map.objects().next().unwrap().property("says"), Some("や"));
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
    let hidden = layer("b", "", &[1]).replace("<layer", r#"<layer visible="0""#);
    let village = open(&tmx(&(layer("a", "", &[11]).repeat(2) + &hidden)));
    let paths: Vec<_> = village.scenery.images().iter().map(|image| &image.path).collect();
    assert_eq!(paths, ["parts/tall.png"]);
}

#[test]
fn a_tileset_that_is_not_used_need_not_exist() {
    let folder = fixtures().join("cases");
    let text = text_of(&folder.join("unused-tileset.tmx"));
    for unused in [
        r#"source="../../Downloads/old.tsx"/>"#,
        r#"source="C:/Users/me/old.tsx"/>"#,
        r#"source=":/automap-tiles.tsx"/>"#,
        r#"><image format="png"><data encoding="base64">AAAA</data></image></tileset>"#,
    ] {
        let text = text.replace(r#"source="../../Downloads/old.tsx"/>"#, unused);
        let only_the_map = |path: &str| (path == "map").then(|| text.clone()).expect(path);
        assert_eq!(
            open_with(&folder, "map", "", &only_the_map).unwrap().map.summary().layers[0].1,
            8
        );
    }
}

#[test]
fn lists_and_classes_are_read_from_xml_and_json() {
    let xml = tmx(&objects(
        "o",
        r#"<object name="a" x="8" y="4" width="16" height="8"><properties>
        <property name="talk" type="class"><properties><property name="fixed" value="true"/>
          <property name="says" value="outranked"/>
          <property name="wants" type="list"><item value="cake"/><item type="int" value="2"/></property></properties></property>
        <property name="says" type="list"><item value="One"/><item>Two</item></property></properties></object>"#,
    ));
    let json = r#"{"width":4,"height":3,"tilewidth":16,"tileheight":16,"layers":[{"type":"objectgroup","objects":[
        {"name":"a","x":8,"y":4,"width":16,"height":8,"properties":[
          {"name":"talk","type":"class","value":{"fixed":true,"says":"outranked","wants":["cake",2]}},
          {"name":"says","type":"list","value":[{"type":"string","value":"One"},{"type":"string","value":"Two"}]}]}]}]}"#;
    for text in [&xml, json] {
        let map = open(text).map;
        let object = named(&map, "a");
        let values = ["says", "wants", "fixed"].map(|name| object.property(name).unwrap());
        assert_eq!(
            (values, object.bounds()),
            (["One\nTwo", "cake\n2", "true"], Rect::new(8.0, 4.0, 16.0, 8.0))
        );
    }
}

#[test]
fn a_layer_written_with_no_cells_is_empty_as_it_is_in_tiled() {
    let village = open_file(&fixtures().join("features.tmx"), "").unwrap();
    assert_eq!(village.map.summary().layers.last(), Some(&("empty".into(), 0)));
}

#[test]
fn a_text_of_several_megabytes_is_read_whole_and_its_faults_are_placed() {
    let row = format!("{}\n", r#"<tile gid="4"/><tile/><!-- <tile/> -->"#.repeat(200));
    let text = format!(
        r#"<map width="400" height="400" tilewidth="16" tileheight="16"><tileset firstgid="1" source="parts/atlas.tsx"/><layer name="a &amp; b"><data>{}</data></layer></map>"#,
        row.repeat(400)
    );
    let summary = open(&text).map.summary();
    assert_eq!((summary.blocked, summary.layers), (80_000, vec![("a & b".into(), 80_000)]));
    let refusal = |text: &str| open_among(text, "", &[]).err().unwrap().to_string();
    assert!(refusal(&text[..text.len() - 9]).contains("cut off"));
    assert!(refusal(&text.replace("</data>", "</date>")).contains("401"));
}

#[test]
fn a_tileset_of_several_megabytes_is_read_to_its_end() {
    let map = tmx(&layer("ground", "", &[1, 4])).replace("parts/atlas.tsx", "parts/long.tsx");
    let padding = "<wangset name=\"unused\"/>\n".repeat(100_000);
    let long = text_of(&fixtures().join("parts/atlas.tsx"))
        .replace(" <tile id=\"3\">", &(padding + " <tile id=\"3\">"));
    let open = |tileset: &str| open_among(&map, "", &[("parts/long.tsx", tileset)]);
    assert_eq!(blocked(&open(&long).unwrap()), ".#.. .... ....");
    let refusal = open(&long.replace("</animation>", "</film>")).err().unwrap().to_string();
    assert!(refusal.contains("parts/long.tsx") && refusal.contains("100,018"), "{refusal}");
}
