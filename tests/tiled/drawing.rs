//! What is stamped where. tests/e2e/maps.test.js compares the pixels with Tiled's own pictures.

use crate::open::*;
use taco_game::tiled::{Pass, Stamp, Tier};

fn drawn(inside: &str) -> Vec<Stamp> {
    stamps(&open(&tmx(inside)), Tier::Below, EVERYWHERE, 0.0)
}

fn bounds(stamp: &Stamp) -> [f64; 4] {
    let ([a, b, c, d, e, f], [_, _, w, h]) = (stamp.transform, stamp.source);
    let span = |one: f64, other: f64, from: f64| {
        (from + one.min(0.0) + other.min(0.0), from + one.max(0.0) + other.max(0.0))
    };
    let ((left, right), (top, bottom)) = (span(a * w, c * h, e), span(b * w, d * h, f));
    [left, top, right, bottom]
}

#[test]
fn margins_and_spacing_place_a_tile_in_its_image() {
    assert_eq!(drawn(&layer("a", "", &[7]))[0].source, [37.0, 19.0, 16.0, 16.0]);
}

#[test]
fn the_diagonal_flip_comes_first_and_the_hexagonal_one_is_ignored() {
    let quarter_turn = drawn(&layer("a", "", &[0xb000_0002]));
    assert_eq!(quarter_turn[0].transform, [0.0, 1.0, -1.0, 0.0, 16.0, 0.0]);
}

#[test]
fn an_oversized_tile_stands_on_its_cells_bottom_left_corner() {
    let stamps = drawn(&layer("a", "", &[11, 0x2000_000b]));
    assert_eq!(bounds(&stamps[0]), [2.0, -19.0, 18.0, 13.0]);
    assert_eq!(bounds(&stamps[1]), [18.0, -3.0, 50.0, 13.0]);
}

#[test]
fn a_collection_may_cut_align_and_fit_its_tiles() {
    let set = r#"<tileset firstgid="30" objectalignment="center" tilerendersize="grid" fillmode="preserve-aspect-fit">
        <tile id="0" x="4" y="2" width="4" height="8"><image source="parts/tall.png"/></tile></tileset>"#;
    let object = objects("o", r#"<object gid="30" x="20" y="20" width="8" height="16"/>"#);
    let stamps = drawn(&format!("{set}{}{object}", layer("a", "", &[30])));
    assert_eq!(
        (stamps[0].source, bounds(&stamps[0])),
        ([4.0, 2.0, 4.0, 8.0], [4.0, 0.0, 12.0, 16.0])
    );
    assert_eq!(bounds(&stamps[1]), [16.0, 12.0, 24.0, 28.0]);
}

#[test]
fn objects_are_drawn_by_y_and_cells_in_the_render_order() {
    let by_y =
        drawn(&objects("o", r#"<object gid="1" x="1" y="30"/><object gid="1" x="2" y="20"/>"#));
    assert_eq!([by_y[0].transform[4], by_y[1].transform[4]], [2.0, 1.0]);
    let map =
        tmx(&layer("a", "", &[1, 1, 0, 0, 1])).replace("<map", r#"<map renderorder="left-up""#);
    let order = stamps(&open(&map), Tier::Below, EVERYWHERE, 0.0);
    let corners: Vec<_> =
        order.iter().map(|stamp| (stamp.transform[4], stamp.transform[5])).collect();
    assert_eq!(corners, [(0.0, 16.0), (16.0, 0.0), (0.0, 0.0)]);
}

#[test]
fn an_animation_loops_and_says_when_it_next_changes() {
    let village = open(&tmx(&layer("a", "", &[6])));
    assert!(village.map.is_animated());
    for (time, x, until) in [(0.0, 19.0, 100.0), (100.0, 37.0, 400.0), (450.0, 19.0, 500.0)] {
        assert_eq!(stamps(&village, Tier::Below, EVERYWHERE, time)[0].source[0], x);
        let mut pass = Pass::new(Tier::Below, EVERYWHERE, time);
        while village.scenery.paint(&mut pass, &mut |_| {}) {}
        assert_eq!(pass.until, until);
    }
}

#[test]
fn layers_over_the_start_or_called_above_cover_the_characters() {
    let tiles = |name| layer(name, "", &[1]);
    let start = objects("o", r#"<object name="Player"/>"#);
    for (layers, expected) in [
        ([tiles("a"), tiles("b"), tiles("c")], [3, 0]),
        ([tiles("a"), start.clone(), tiles("c")], [1, 1]),
        ([start, tiles("a"), tiles("c")], [2, 0]),
        ([tiles("a"), tiles("Above Player"), tiles("c")], [1, 2]),
    ] {
        let village = open(&tmx(&layers.concat()));
        assert_eq!(
            [Tier::Below, Tier::Above].map(|t| stamps(&village, t, EVERYWHERE, 0.0).len()),
            expected
        );
    }
}

#[test]
fn an_image_layer_repeats_across_the_window() {
    let map =
        tmx(r#"<imagelayer offsetx="5" repeatx="1"><image source="parts/tall.png"/></imagelayer>"#);
    let copies = stamps(&open(&map), Tier::Below, [0.0, 0.0, 40.0, 48.0], 0.0);
    assert_eq!(
        copies.iter().map(|stamp| stamp.transform[4]).collect::<Vec<_>>(),
        [-11.0, 5.0, 21.0, 37.0]
    );
}

#[test]
fn a_window_gets_all_that_shows_in_it_and_little_else() {
    let village = open_file(&fixtures().join("exported/csv.tmx"), "").unwrap();
    let all = stamps(&village, Tier::Below, EVERYWHERE, 0.0);
    for (x, y) in
        (0..256).step_by(7).flat_map(|x| (0..160).step_by(5).map(move |y| (x as f64, y as f64)))
    {
        let shows = |stamp: &&Stamp| {
            let [left, top, right, bottom] = bounds(stamp);
            left < x + 9.0 && right > x && top < y + 9.0 && bottom > y
        };
        let some = stamps(&village, Tier::Below, [x, y, x + 9.0, y + 9.0], 0.0);
        assert!(some.iter().filter(shows).eq(all.iter().filter(shows)), "at {x}, {y}");
        assert!(some.len() <= 12, "{} stamps at {x}, {y}", some.len());
    }
}

#[test]
fn a_frame_of_another_size_is_stretched_to_its_tiles() {
    let village = open_file(&fixtures().join("cases/anim-size.tmx"), "").unwrap();
    let first = stamps(&village, Tier::Below, EVERYWHERE, 0.0)[0];
    assert_eq!((first.source[2], bounds(&first)), (16.0, [0.0, 0.0, 32.0, 32.0]));
}

#[test]
fn an_objects_opacity_multiplies_its_layers() {
    let stamps =
        drawn(r#"<objectgroup opacity="0.5"><object gid="1" opacity="0.5"/></objectgroup>"#);
    assert_eq!(stamps[0].opacity, 0.25);
}

#[test]
fn a_layer_keeps_any_number_of_different_tiles() {
    for count in [255, 256, 65_535, 65_536] {
        let gids: Vec<_> = (1..=count).rev().map(|gid: u32| gid.to_string()).collect();
        let map = open(&format!(
            r#"<map width="{count}" height="1" tilewidth="1" tileheight="1"><layer><data>{}</data></layer></map>"#,
            gids.join(",")
        ))
        .map;
        assert!(
            (0..count)
                .all(|column| map.layers()[0].tile(column as usize, 0) == Some(count - column))
        );
    }
}
