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
    assert_eq!(walls_of(&layer("Walls level 2", "", &[1])), ".... .... ....");
    let grouped = format!(r#"<group name="Walls">{}</group>"#, layer("north", "", &[1]));
    assert_eq!(walls_of(&grouped), "#... .... ....");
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
    let plan =
        open(&tmx(&[layer("a", "", &[4, 5]), layer("壁", "", &[0, 0, 1]), solid].concat())).plan;
    let reason = |cell: usize| plan.reasons[usize::from(plan.blocked[cell]) - 1].get(Lang::En);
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
        for (cell, &blocked) in village.plan.blocked.iter().enumerate() {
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
                if blocked > 0 { reaches(3.5) } else { !reaches(4.1) },
                "{object}, cell {cell}"
            );
        }
    }
}
