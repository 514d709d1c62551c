//! Maps as the levels of `custom` games.

use crate::html;
use crate::open::*;
use taco_game::collide::Rect;
use taco_game::scene::TileMap;
use taco_game::{Button, Error, Game, Lang, Options, Phase, Replay};

/// The tiles of side/side.tsx.
const TILES: [(char, u32); 7] =
    [('#', 1), ('/', 2), ('\\', 2 | 0x8000_0000), ('-', 3), ('o', 4), ('^', 5), ('x', 6)];
const HERO: &str = r#"<i data-role="hero" data-w="8" data-h="8" data-steer="x" data-speed="60"
    data-gravity="600" data-jump="220"></i>"#;

/// A tile layer of 8×4 cells, whose rows are parted by spaces.
fn tiles(name: &str, rows: &str) -> String {
    let gid = |c| TILES.iter().find(|tile| tile.0 == c).map_or(0, |tile| tile.1).to_string();
    let cells: Vec<_> = rows.chars().filter(|&c| c != ' ').map(gid).collect();
    format!(r#"<layer name="{name}"><data encoding="csv">{}</data></layer>"#, cells.join(","))
}

fn floor() -> String {
    tiles("Level", "........ ........ ........ ########")
}

fn hero_at(x: f64, y: f64) -> String {
    objects("People", &format!(r#"<object id="1" name="hero" x="{x}" y="{y}"><point/></object>"#))
}

fn options(layers: &str, children: &str) -> Options {
    let map = format!(
        r#"<map width="8" height="4" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="side/side.tsx"/>{layers}</map>"#
    );
    children_of(children).map(open(&map).map)
}

fn children_of(children: &str) -> Options {
    html::options(&format!(r#"<taco-game scene="custom" seed="1">{children}</taco-game>"#))
}

fn game(layers: &str, children: &str) -> Game {
    Game::new(options(layers, children)).unwrap()
}

fn all(game: &Game, role: &str) -> Vec<Rect> {
    game.state().named(role).collect()
}

fn hero(game: &Game) -> Rect {
    all(game, "hero")[0]
}

fn said(errors: &[Error]) -> Vec<String> {
    assert!(
        errors.iter().all(|one| one.message(Lang::Ja).contains(|c| ('あ'..='ん').contains(&c)))
    );
    errors.iter().map(Error::to_string).collect()
}

#[test]
fn what_blocks_is_a_wall_whether_or_not_that_is_declared() {
    let layers = tiles("Level", "........ ........ x....#.. ########") + &hero_at(20.0, 10.0);
    let rule = r#"<i data-when="hero hits wall" data-if="hero.x > 70" data-then="win"></i>"#;
    for wall in ["", r#"<i data-role="wall"></i>"#] {
        let mut game = game(&layers, &[HERO, rule, wall].concat());
        assert_eq!((all(&game, "wall").len(), said(&game.warnings())), (9, vec![]));
        game.step(120, &[Button::Right]);
        assert_eq!(
            (game.state().phase, hero(&game)),
            (Phase::Won, Rect::new(72.0, 40.0, 8.0, 8.0))
        );
    }
}

#[test]
fn an_object_whose_class_or_name_is_a_role_is_a_body_of_its_place_and_size() {
    let things = r#"<object type="Crate" x="3" y="5" width="20" height="10.5"/>
        <object name="crate" x="50" y="20"><point/></object>
        <object class="crate" gid="6" x="64" y="32" width="32" height="16"/>
        <object name="note" x="0" y="0" width="9" height="9"/>"#;
    let layer = format!(r#"<objectgroup offsetx="1" offsety="2">{things}</objectgroup>"#);
    let game = game(&(floor() + &layer), r#"<i data-role="crate"></i>"#);
    let expected = [[4.0, 7.0, 20.0, 10.5], [43.0, 14.0, 16.0, 16.0], [65.0, 18.0, 32.0, 16.0]];
    assert_eq!(all(&game, "crate"), expected.map(|[x, y, w, h]| Rect::new(x, y, w, h)));
    assert_eq!(said(&game.warnings()), [""; 0]);
}

#[test]
fn properties_are_attributes_and_own_numbers() {
    let set = properties(&[("VX", "60"), ("data-w", "4"), ("worth", "7"), ("author", "me")]);
    let things = format!(
        r#"<object type="bat" x="0" y="0" width="8" height="8">{set}</object>
        <object type="bat" x="0" y="20" width="8" height="8"/>"#
    );
    let children = r#"<i data-role="bat" data-has="worth 1, wings 2"></i>
        <i data-when="start" data-then="for each bat (score + bat.worth * bat.wings)"></i>"#;
    let mut game = game(&(floor() + &objects("Air", &things)), children);
    game.step(30, &[]);
    assert_eq!(all(&game, "bat"), [Rect::new(32.0, 0.0, 4.0, 8.0), Rect::new(0.0, 20.0, 8.0, 8.0)]);
    assert_eq!((game.state().score, said(&game.warnings())), (16, vec![]));
}

#[test]
fn a_tile_whose_class_is_a_role_is_a_body_with_the_tiles_shape_and_no_wall() {
    let layers = tiles("Walls", "........ ........ ..o.o.^. ########") + &hero_at(8.0, 44.0);
    let rules = r#"<i data-role="coin"></i><i data-role="spikes"></i>
        <i data-when="hero hits coin" data-then="remove coin, score + 1"></i>
        <i data-when="hero hits spikes" data-then="lose"></i>"#;
    let mut game = game(&layers, &[HERO, rules].concat());
    assert_eq!(all(&game, "spikes"), [Rect::new(98.0, 40.0, 12.0, 8.0)]);
    assert_eq!(all(&game, "wall").len(), 8);
    game.step(200, &[Button::Right]);
    assert_eq!((game.state().phase, game.state().score), (Phase::Lost, 2));
}

#[test]
fn a_layer_that_is_named_for_a_role_gives_it_to_what_has_none() {
    let layers = floor() + &tiles("Ladders", "........ .x...o.. .x...... ........");
    let game = game(&layers, r#"<i data-role="ladder"></i><i data-role="coin"></i>"#);
    assert_eq!((all(&game, "ladder").len(), all(&game, "coin").len()), (2, 1));
}

#[test]
fn one_way_platforms_let_a_body_up_and_hold_it_however_they_are_marked() {
    let bar =
        |more: &str| format!(r#"<object x="0" y="16" width="128" height="4" {more}</object>"#);
    for platform in [
        tiles("Decks", "........ -------- ........ ........"),
        tiles("One-way platforms", "........ xxxxxxxx ........ ........"),
        objects("Decks", &bar(r#"type="OneWay">"#)),
        objects("Decks", &bar(&format!(">{}", properties(&[("solid", "top")])))),
        objects("oneway", r#"<object x="0" y="16"><polyline points="0,0 128,0"/></object>"#),
    ] {
        let mut game = game(&[&*floor(), &platform, &hero_at(20.0, 44.0)].concat(), HERO);
        game.step(2, &[]);
        game.step(25, &[Button::Up]);
        game.step(60, &[]);
        assert_eq!(hero(&game).bottom(), 16.0, "{platform}");
    }
}

#[test]
fn with_gravity_and_no_other_walls_the_ground_blocks() {
    let ground = tiles("Ground", "........ ........ ........ xxxxxxxx") + &hero_at(20.0, 10.0);
    assert_eq!(all(&game(&ground, HERO), "wall").len(), 8);
    let from_above = game(&ground, r#"<i data-role="hero" data-steer="xy"></i>"#);
    assert_eq!(all(&from_above, "wall"), []);
    assert!(said(&from_above.warnings())[0].starts_with("test.tmx: Nothing blocks"));
    let marked = ground + &tiles("Level", "#....... ........ ........ ........");
    assert_eq!(all(&game(&marked, HERO), "wall").len(), 1);
}

#[test]
fn the_start_is_the_player_in_a_map_that_has_none() {
    let start = objects("", r#"<object name="Spawn Point" x="40" y="20"><point/></object>"#);
    assert_eq!(hero(&game(&(floor() + &start), HERO)), Rect::new(36.0, 16.0, 8.0, 8.0));
}

#[test]
fn a_rule_can_remove_one_tile_of_a_wall() {
    let rule = r#"<i data-when="hero hits wall" data-then="remove wall"></i>"#;
    let layers = floor() + &hero_at(24.0, 30.0);
    let mut digging = game(&layers, &[HERO, rule].concat());
    digging.step(30, &[]);
    assert_eq!(all(&digging, "wall").len(), 7);
}

#[test]
fn several_maps_from_the_disk_are_levels_in_order() {
    let rules =
        r#"<i data-role="door"></i><i data-when="hero hits door" data-then="next level"></i>"#;
    let map = |name| TileMap::open(fixtures().join("side").join(name), "").unwrap();
    let options = children_of(&[HERO, rules].concat()).map(map("one.tmx")).map(map("two.tmj"));
    let mut game = Game::new(options).unwrap();
    let columns = |game: &Game| game.state().map.unwrap().columns;
    assert_eq!(columns(&game), 12);
    game.step(130, &[Button::Right]);
    assert_eq!((columns(&game), game.state().width), (8, 128.0));
    game.step(130, &[Button::Right]);
    assert_eq!(game.state().phase, Phase::Won);
    let missing = TileMap::open(fixtures().join("three.tmx"), "").err().unwrap();
    assert!(said(&[missing])[0].contains("three.tmx: Could not read it"));
}

#[test]
fn a_recording_knows_what_the_map_does_and_not_how_it_looks() {
    let level = |speed: &str, second_x: &str, decoration: &str| {
        let set = properties(&[("speed", speed)]);
        let people = format!(
            r#"<object name="hero" x="8" y="8">{set}</object><object name="flag" x="{second_x}"/>"#
        );
        let layers = [floor(), tiles("Sky", decoration), objects("", &people)].concat();
        options(&layers, &[HERO, r#"<i data-role="flag"></i>"#].concat())
    };
    let (plain, adorned) = (".".repeat(32), "x".repeat(32));
    let mut game = Game::new(level("50", "90", &plain)).unwrap();
    game.step(40, &[Button::Right]);
    let mut replay = Replay::new(level("50", "90", &adorned), &game.recording()).unwrap();
    replay.step(40).unwrap();
    assert_eq!(hero(replay.game()), hero(&game));
    for other in [level("51", "90", &plain), level("50", "91", &plain)] {
        let refusal = Replay::new(other, &game.recording()).err().unwrap();
        assert!(refusal.to_string().contains("another level"), "{refusal}");
    }
}

#[test]
fn mistakes_name_the_layer_the_object_and_the_remedy() {
    let with = |attributes: &str, pairs: &[(&str, &str)]| {
        let object = format!(r#"<object id="7" {attributes}>{}</object>"#, properties(pairs));
        let children = r#"<i data-role="bat" data-x="0"></i><i data-role="door" data-x="9" data-has="key 0"></i>"#;
        match Game::new(options(&(floor() + &objects("Air", &object)), children)) {
            Ok(game) => said(&game.warnings()).concat(),
            Err(error) => "Refused: ".to_owned() + &said(&[error])[0],
        }
    };
    let refused = with(r#"type="bat" name="Bo""#, &[("move", "patrl")]);
    let place = r#"Refused: test.tmx: Layer "Air", object 7 "Bo": the property move="patrl": "#;
    assert!(refused.starts_with(place) && refused.ends_with(r#""patrol"?"#), "{refused}");
    for (warning, expected) in [
        (
            with(r#"type="bats""#, &[]),
            r#""bats" is no role, so this is no body. Did you mean "bat"?"#,
        ),
        (
            with(r#"type="lift""#, &[]),
            r#"Add <span data-role="lift"></span> to the game, or clear the class in Tiled."#,
        ),
        (
            with(r#"type="bat""#, &[("sped", "9")]),
            r#"the property "sped" is unknown. Did you mean "speed"?"#,
        ),
        (with(r#"type="bat""#, &[("key", "1")]), r#"Add data-has="key 0" to that role."#),
    ] {
        let is_placed = warning.starts_with(r#"test.tmx: Layer "Air", object 7: "#);
        assert!(is_placed && warning.ends_with(expected), "{warning}");
    }
    let absent = said(&game(&floor(), HERO).warnings()).concat();
    assert!(absent.ends_with(r#"set the class of an object or a tile to "hero"."#), "{absent}");
}

#[test]
fn the_walls_of_a_large_map_are_terrain() {
    let cells = [vec!["0"; 512], vec!["1"; 254 * 256]].concat().join(",");
    let map = format!(
        r#"<map width="256" height="256" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="side/side.tsx"/>
        <layer><data encoding="csv">{cells}</data></layer>{}</map>"#,
        hero_at(8.0, 8.0)
    );
    let mut game = Game::new(children_of(HERO).map(open(&map).map)).unwrap();
    game.step(120, &[Button::Right]);
    assert_eq!((all(&game, "wall").len(), hero(&game)), (65_024, Rect::new(124.0, 24.0, 8.0, 8.0)));
}

#[test]
fn tiles_polygons_and_lines_are_slopes_that_a_body_walks_over() {
    let path = |tag: &str| {
        let shape = format!(r#"<{tag} points="0,0 16,-16 32,-16 48,0"/>"#);
        floor() + &objects("Collision", &format!(r#"<object x="32" y="48">{shape}</object>"#))
    };
    let tiled = tiles("Level", r"........ ........ ../#\... ########");
    for hill in [tiled, path("polygon"), path("polyline")] {
        let mut game = game(&(hill.clone() + &hero_at(8.0, 44.0)), HERO);
        for _ in 0..110 {
            game.step(1, &[Button::Right]);
            // The hill's height under whichever of the feet is higher.
            let hero = hero(&game);
            let height = (hero.right() - 32.0).min(80.0 - hero.x).clamp(0.0, 16.0);
            assert!((48.0 - hero.bottom() - height).abs() < 0.01, "{hero:?} on {hill}");
        }
        assert!(hero(&game).x > 80.0, "{hill}");
    }
}

#[test]
fn an_ellipse_or_a_turned_box_is_hit_only_where_it_is() {
    let children = r#"<i data-role="rock"></i><i data-role="dot" data-w="1" data-h="1"></i>
        <i data-when="dot hits rock" data-then="remove dot"></i>"#;
    let dots = r#"<object name="dot" x="22" y="2"/><object name="dot" x="34" y="14"/>"#;
    for rock in [
        r#"x="20" y="0" width="28" height="28"><ellipse/>"#,
        r#"x="20" y="0" width="60" height="28"><ellipse/>"#,
        r#"x="34" y="0" width="20" height="20" rotation="45">"#,
    ] {
        let things = objects("", &format!(r#"{dots}<object type="rock" {rock}</object>"#));
        let mut game =
            game(&(floor() + &things), &children.replace("dot\" ", "dot\" data-vx=\"1\" "));
        game.step(2, &[]);
        assert_eq!(Vec::from_iter(all(&game, "dot").iter().map(|dot| dot.y)), [1.5], "{rock}");
    }
}

#[test]
fn a_ladder_of_tiles_is_climbed_and_stood_on() {
    let layers = floor() + &tiles("Ladder", "........ .x...... .x...... ........");
    let climber = HERO.replace("data-jump=\"220\"", "data-climbs=\"ladder\"");
    let mut game =
        game(&(layers + &hero_at(24.0, 44.0)), &(climber + r#"<i data-role="ladder"></i>"#));
    game.step(60, &[Button::Up]);
    game.step(30, &[]);
    assert_eq!(hero(&game), Rect::new(20.0, 8.0, 8.0, 8.0));
}

#[test]
fn a_polygon_that_crosses_itself_is_refused_by_its_object() {
    let knot = r#"<object id="9" x="8" y="8"><polygon points="0,0 9,9 9,0 0,9"/></object>"#;
    let refusal = Game::new(options(&objects("Walls", knot), HERO)).err().unwrap();
    let expected = r#"test.tmx: Layer "Walls", object 9: this shape crosses itself"#;
    assert!(said(&[refusal])[0].starts_with(expected));
}
