//! Bad input gets a message with the file and the cause.

use crate::open::*;
use base64::Engine;
use taco_game::Lang;

#[track_caller]
fn refused_among(text: &str, walls: &str, others: &[(&str, &str)], expected: &str) {
    let error = open_among(text, walls, others).and_then(play).err().expect("it opened");
    assert!(error.message(Lang::En).contains(expected), "{error}");
    assert!(error.message(Lang::Ja).contains(|c| ('あ'..='ん').contains(&c)), "{error:?}");
}

#[track_caller]
fn refused(text: &str, expected: &str) {
    refused_among(text, "", &[], expected);
}

/// A map that uses its first tileset.
fn tiled() -> String {
    tmx(&layer("a", "", &[1]))
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let data = base64::prelude::BASE64_STANDARD.encode(bytes);
    tmx(&format!(
        r#"<layer name="a"><data encoding="base64" compression="{compression}">{data}</data></layer>"#
    ))
}

/// The first layer of an exported map, which has 160 cells.
fn exported_data(compression: &str) -> Vec<u8> {
    let text = text_of(&fixtures().join(format!("exported/{compression}.tmx")));
    let data = text.split("\">\n   ").nth(1).unwrap().lines().next().unwrap();
    base64::prelude::BASE64_STANDARD.decode(data).unwrap()
}

#[test]
fn other_kinds_of_file() {
    refused("<!DOCTYPE html><p>Not found", "test.tmx: The server sent a web page");
    for text in ["", "hello", "{}", "<svg/>", "alert(1)", r#"<tileset name="a"/>"#] {
        refused(text, "test.tmx: This is not a Tiled map");
    }
    refused_among(
        &tiled(),
        "",
        &[("parts/atlas.tsx", "<html>")],
        "parts/atlas.tsx: The server sent a web",
    );
    refused_among(
        &tiled(),
        "",
        &[("parts/atlas.tsx", &tmx(""))],
        "parts/atlas.tsx: This is not a Tiled tileset",
    );
}

#[test]
fn a_file_cut_off_anywhere() {
    for name in ["zlib.tmx", "zlib.tmj"] {
        let text = text_of(&fixtures().join("exported").join(name));
        for (end, _) in text.trim_end().char_indices().skip(1) {
            let error = open_among(&text[..end], "", &[]).err().expect("it opened").to_string();
            assert!(
                error.contains("cut off") || error.contains("broken"),
                "{name} at {end}: {error}"
            );
        }
        refused(&text[..text.len() / 2], "test.tmx: The file is cut off");
    }
}

#[test]
fn broken_syntax_names_its_line() {
    refused("\n<map>\n<layer>\n</map>", "broken at line 4");
    refused("{\n\"layers\":[],\n oops }", "broken at line 3");
    refused("<map name='&bomb;'/>", "broken at line 1");
}

#[test]
fn other_orientations_by_name() {
    for name in ["isometric", "staggered", "hexagonal", "oblique"] {
        refused(&tmx("").replace("orthogonal", name), &format!("The map is {name}"));
    }
}

#[test]
fn a_layer_of_an_unknown_kind() {
    let map = r#"{"tilewidth":8,"tileheight":8,"layers":[{"name":"a","type":"fog"}]}"#;
    refused(map, r#"Layer "a": The layer's "type" can't be "fog""#);
}

#[test]
fn bad_cells() {
    refused(&tmx(&layer("a", "", &[]).replace("0,0<", "0<")), "11 cells where its size needs 12");
    refused(&tmx(&layer("a", "", &[]).replace("0,0<", "0,-1<")), r#""-1" is not a tile number"#);
    refused(
        &tmx("").replace("width=\"4\"", "width=\"4.5\""),
        r#"The map's "width" can't be "4.5""#,
    );
    refused(&tmx("").replace("tilewidth=\"16\"", ""), r#"The map has no "tilewidth""#);
}

#[test]
fn compressed_data_that_is_too_long_cut_off_or_damaged() {
    for compression in ["zlib", "gzip", "zstd"] {
        let data = exported_data(compression);
        refused(&packed(compression, &data), "inflates past its declared size of 12 cells");
        let sized = |data: &[u8]| {
            packed(compression, data).replace("\"4\" height=\"3\"", "\"16\" height=\"10\"")
        };
        assert_eq!(open(&sized(&data)).map.summary().layers[0].1, 160);
        for end in 1..data.len() {
            refused(&sized(&data[..end]), "cut off or damaged");
        }
    }
    let mut flipped = exported_data("gzip");
    let checksum = flipped.len() - 8;
    flipped[checksum] ^= 1;
    refused(
        &packed("gzip", &flipped).replace("\"4\" height=\"3\"", "\"16\" height=\"10\""),
        "damaged",
    );
    refused(&packed("lzma", &[1]), r#"The format "lzma" is unknown"#);
}

#[test]
fn an_unknown_wall_layer_lists_the_real_ones() {
    let map = tmx(&(layer("Ground", "", &[]) + &objects("壁", "")));
    for walls in ["fence", "0", "3", "1.5"] {
        refused_among(&map, walls, &[], r#"of these: 1 "Ground", 2 "壁"."#);
    }
}

#[test]
fn a_map_with_no_free_cell() {
    refused(&tmx(&layer("walls", "", &[1; 12])), "test.tmx: There is no free cell to stand on");
    refused(
        &tmx(&objects("o", &r#"<object type="npc" name="Mo"/>"#.repeat(13))),
        "no free cell to stand on",
    );
}

#[test]
fn files_that_refer_to_themselves() {
    let map = tmx(&objects("o", r#"<object template="a.tx"/>"#));
    let template = r#"<template><object template="a.tx"/></template>"#;
    refused_among(&map, "", &[("a.tx", template)], r#"a.tx: It refers on to "a.tx""#);
    let template = r#"<template><tileset firstgid="1" source="a.tx"/><object gid="1"/></template>"#;
    refused_among(&map, "", &[("a.tx", template)], "a.tx: This is not a Tiled tileset");
    let tileset = r#"<tileset source="atlas.tsx"/>"#;
    refused_among(&tiled(), "", &[("parts/atlas.tsx", tileset)], "parts/atlas.tsx: It refers on");
    refused(&map.replace("a.tx", "test.tmx"), "This is not a Tiled template");
}

#[test]
fn a_path_on_the_authors_disk() {
    refused(
        &tiled().replace("parts/", r"C:\Users\me\"),
        r#""C:/Users/me/atlas.tsx" is a path on the author's"#,
    );
}

#[test]
fn a_flag_that_is_neither_true_nor_false() {
    let npc = format!(r#"<object type="npc">{}</object>"#, properties(&[("ends", "maybe")]));
    refused(&tmx(&objects("o", &npc)), r#"test.tmx: Layer "o": The property "ends" is "maybe""#);
}

#[test]
fn each_limit_by_name() {
    refused(&tmx(&" ".repeat(32 << 20)), "limit of 32 MB");
    refused(
        &tmx("").replace("\"4\" height=\"3\"", "\"2001\" height=\"2000\""),
        "4,000,000 cells a layer",
    );
    let chunk = |at: i32| format!(r#"<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>"#);
    let sparse =
        |far| format!(r#"<layer><data encoding="csv">{}{}</data></layer>"#, chunk(0), chunk(far));
    refused(&tmx(&sparse(-99_999_999)), "4,000,000 cells a layer");
    refused(&tmx(&sparse(1_999).repeat(9)), "32,000,000 cells a map");
    let nested =
        |depth| tmx(&("<group>".repeat(depth) + &layer("a", "", &[1]) + &"</group>".repeat(depth)));
    assert_eq!(open(&nested(32)).map.layers().len(), 1);
    refused(&nested(33), "limit of 32 deep");
    refused(&nested(100_000), "limit of 32 deep");
    refused(&r#"{"layers":["#.repeat(100_000), "limit of 32 deep");
    refused(&tmx(&objects("o", &r#"<object type="npc"/>"#.repeat(5_001))), "5,000 villagers");
    refused(&tmx(&"<objectgroup/>".repeat(10_001)), "10,000 layers");
    let npc = |pair| {
        tmx(&objects("o", &format!(r#"<object type="npc">{}</object>"#, properties(&[pair]))))
    };
    let (speech, items) = ("a".repeat(10_001), format!("{:?}", (0..33).collect::<Vec<_>>()));
    refused(&npc(("thanks_ja", &speech)), "10,000 bytes");
    refused(&npc(("gives", &items)), "32 errand items");
}
