//! What blocks, and why.

use crate::open::*;
use taco_game::Lang;

fn walls_of(inside: &str) -> String {
    blocked(&open(&tmx(inside)))
}

fn shape(object: &str) -> String {
    walls_of(&objects("Collisions", object))
}

#[test]
fn layers_block_by_name_in_any_case() {
    for name in
        ["collision", "Collisions", "WALL", " walls ", "Blocking", "壁", "障害物", "通行不可"]
    {
        assert_eq!(walls_of(&layer(name, "", &[1])), "#... .... ....", "{name}");
    }
    let grouped = format!(r#"<group name="Walls">{}</group>"#, layer("north", "", &[1]));
    assert_eq!(walls_of(&grouped), "#... .... ....");
}

#[test]
fn the_names_that_tutorials_use_block_too() {
    let village = open_file(&fixtures().join("cases/boundaries.tmx"), "").unwrap();
    assert_eq!(blocked(&village), "..#..");
    let walls = "Boundary,Obstacles,Solid,colliders,Collision Layer,collision_objects,WallLayer,walls2,Tile Walls,\
        Blocked,barriers,Impassable,north-collision,当たり判定,衝突レイヤー,壁レイヤー,かべ,ＷＡＬＬ　１";
    for name in walls.split(',') {
        assert_eq!(walls_of(&layer(name, "", &[1])), "#... .... ....", "{name}");
    }
    for name in [
        "Walls level 2",
        "wallpaper",
        "No collision",
        "non-colliders",
        "当たり判定なし",
        "Tile Layer 1",
        "s",
        "",
    ] {
        assert_eq!(walls_of(&layer(name, "", &[1])), ".... .... ....", "{name}");
    }
}

#[test]
fn so_do_their_classes_and_properties() {
    for pair in [("collide", "true"), ("Blocked", "1"), ("walkable", "false")] {
        assert_eq!(walls_of(&layer("a", &properties(&[pair]), &[1])), "#... .... ....");
    }
    assert_eq!(
        walls_of(&layer("walls", &properties(&[("walkable", "true")]), &[1])),
        "#... .... ...."
    );
    assert_eq!(
        walls_of(&layer("a", "", &[1]).replace("<layer", r#"<layer class="Solid""#)),
        "#... .... ...."
    );
    let things = r#"<object type="collision-line" x="8" y="8"/><object name="Wall" x="24" y="8"/><object name="tree" x="40" y="8"/>"#;
    assert_eq!(walls_of(&objects("Objects", things)), "##.. .... ....");
}

#[test]
fn a_likely_name_is_passed_over_if_it_would_bury_the_start() {
    let others =
        layer("walls", "", &[1]) + &objects("o", r#"<object name="player" x="56" y="8"/>"#);
    let around = |box_: &str| objects("Boundaries", &format!("<object {box_}/>"));
    assert_eq!(walls_of(&around(r#"width="64" height="48""#)), ".... .... ....");
    assert_eq!(walls_of(&(around(r#"x="32" width="32" height="32""#) + &others)), "#... .... ....");
    assert_eq!(walls_of(&(around(r#"x="48" width="16" height="32""#) + &others)), "#..# ...# ....");
}

#[test]
fn auto_adds_the_maps_own_marks_unless_a_layer_has_that_name() {
    let desks = text_of(&fixtures().join("cases/desks.tmx")).replace("tile.svg", "cases/tile.svg");
    let with = |map: &str, walls| blocked(&open_among(map, walls, &[]).unwrap());
    let results =
        ["Desks", "auto, Desks", "2、AUTO", "auto", "none"].map(|walls| with(&desks, walls));
    assert_eq!(results, ["....#", "#...#", "#...#", "#....", "....."]);
    assert_eq!(with(&desks.replace("Desks", "Auto"), "auto"), "....#");
}

#[test]
fn properties_and_shapes_block_unless_a_property_is_false() {
    for name in ["collides", "collidable", "Solid", "Collision", "ge_collide"] {
        assert_eq!(walls_of(&layer("a", &properties(&[(name, "true")]), &[1])), "#... .... ....");
        assert_eq!(
            walls_of(&layer("walls", &properties(&[(name, "false")]), &[1, 4, 5])),
            ".... .... ...."
        );
    }
    assert_eq!(walls_of(&layer("a", "", &[1, 4, 5, 0x8000_0004])), ".### .... ....");
}

#[test]
fn each_blocked_cell_has_its_reason() {
    let solid = layer("rocks", &properties(&[("solid", "true")]), &[0, 0, 0, 1]);
    let map =
        open(&tmx(&[layer("a", "", &[4, 5]), layer("壁", "", &[0, 0, 1]), solid].concat())).map;
    let reason = |cell: usize| map.why_blocked(cell, 0, Lang::En).unwrap();
    assert_eq!(reason(0), r#"a tile or object in "a" has collides"#);
    assert_eq!(reason(1), r#"a tile in "a" has a collision shape"#);
    assert_eq!(reason(2), r#"layer "壁" is named as a wall"#);
    assert_eq!(reason(3), r#"layer "rocks" has solid"#);
}

#[test]
fn the_walls_attribute_replaces_every_other_rule() {
    let excused = layer("Été, 2", &properties(&[("solid", "false")]), &[0, 0, 1]);
    let map = tmx(&[layer("walls", "", &[4]), layer("1", "", &[0, 1]), excused].concat());
    for (walls, expected) in
        [("3", "..#."), ("1", ".#.."), (" WALLS ,３,", "#.#."), ("éTÉ, 2", "..#."), (" ", "#...")]
    {
        assert_eq!(&blocked(&open_among(&map, walls, &[]).unwrap())[..4], expected, "{walls}");
    }
}

#[test]
fn an_offset_layer_blocks_where_it_is_drawn() {
    let group =
        format!(r#"<group offsetx="15" offsety="3">{}</group>"#, layer("wall", "", &[1, 0, 0, 1]));
    assert_eq!(walls_of(&group), ".#.. .... ....");
}

#[test]
fn a_freehand_box_blocks_the_cells_that_it_means() {
    assert_eq!(shape(r#"<object x="16" y="0" width="32" height="32"/>"#), ".##. .##. ....");
    assert_eq!(shape(r#"<object x="13" y="-2" width="38" height="36"/>"#), ".##. .##. ....");
    assert_eq!(
        shape(r#"<object x="32" y="0" width="48" height="16" rotation="90"/>"#),
        ".#.. .#.. .#.."
    );
    assert_eq!(
        shape(r#"<object x="8" y="8" width="32" height="32"><ellipse/></object>"#),
        ".#.. ###. .#.."
    );
}

#[test]
fn no_thin_wall_slips_between_two_cells() {
    assert_eq!(shape(r#"<object x="31" y="0" width="2" height="48"/>"#), ".##. .##. .##.");
    assert_eq!(
        shape(r#"<object x="32" y="0"><polyline points="0,0 0,48"/></object>"#),
        "..#. ..#. ..#."
    );
    assert_eq!(
        shape(r#"<object x="0" y="16"><polyline points="0,0 64,0"/></object>"#),
        ".... #### ...."
    );
    assert_eq!(shape(r#"<object x="20" y="20"><point/></object>"#), ".... .#.. ....");
}

#[test]
fn a_polygon_blocks_its_inside_and_not_its_hollow() {
    let u = r#"<object><polygon points="0,0 16,0 16,32 48,32 48,0 64,0 64,48 0,48"/></object>"#;
    assert_eq!(shape(u), "#..# #..# ####");
    assert_eq!(
        shape(r#"<object><polygon points="-99,-99 260,-99 -99,131"/></object>"#),
        "#### #### ###."
    );
}

#[test]
fn a_large_tile_blocks_only_under_its_shapes() {
    let tree = r#"<tileset firstgid="30"><tile id="0"><image source="parts/wide #1.png"/>
        <objectgroup><object x="18" y="2" width="12" height="12"/></objectgroup></tile></tileset>"#;
    assert_eq!(
        walls_of(&format!("{tree}{}", layer("a", "", &[30, 0, 0, 0, 0x8000_001e]))),
        ".#.. #... ...."
    );
    assert_eq!(
        walls_of(&format!("{tree}{}", objects("a", r#"<object gid="30" x="32" y="48"/>"#))),
        ".... .... ...#"
    );
}

/// The independent answer is whether any of many sample points lies in the turned box.
#[test]
fn turned_boxes_agree_with_sampling() {
    let mut random = crate::mutation::Dice(5);
    for _ in 0..300 {
        let [x, y, w, h, degrees] =
            [64, 48, 30, 30, 360].map(|most| random.below(most) as f64 + 0.37);
        let (w, h, (sin, cos)) = (w + 16.0, h + 16.0, degrees.to_radians().sin_cos());
        let object =
            format!(r#"<object x="{x}" y="{y}" width="{w}" height="{h}" rotation="{degrees}"/>"#);
        let Ok(village) = open_among(&tmx(&objects("walls", &object)), "", &[]) else { continue };
        for cell in 0..12 {
            let reaches = |inset: f64| {
                (0..41 * 41).any(|sample| {
                    let along = |step: usize| inset + (16.0 - 2.0 * inset) * step as f64 / 40.0;
                    let dx = (cell % 4 * 16) as f64 + along(sample % 41) - x;
                    let dy = (cell / 4 * 16) as f64 + along(sample / 41) - y;
                    (0.0..w).contains(&(dx * cos + dy * sin))
                        && (0.0..h).contains(&(dy * cos - dx * sin))
                })
            };
            assert!(
                if village.map.is_blocked(cell % 4, cell / 4) {
                    reaches(3.5)
                } else {
                    !reaches(4.1)
                },
                "{object}, cell {cell}"
            );
        }
    }
}
