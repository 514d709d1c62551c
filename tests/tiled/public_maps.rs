//! Other people's maps, against counts made by Tiled. TACO_MAPS names a folder with the maps and
//! an expected.json that lists them.

use crate::open::*;
use serde_json::Value;

#[test]
#[ignore = "needs TACO_MAPS"]
fn public_maps_open_with_tileds_own_counts() {
    let folder = std::path::PathBuf::from(std::env::var_os("TACO_MAPS").expect("TACO_MAPS"));
    let expected: Value = serde_json::from_str(&text_of(&folder.join("expected.json"))).unwrap();
    for map in expected["maps"].as_array().unwrap() {
        let path = map["path"].as_str().unwrap();
        let opened = open_file(&folder.join(path), "");
        if map["orientation"] != "orthogonal" {
            let name = map["orientation"].as_str().unwrap_or("oblique");
            assert!(
                opened.is_err_and(|error| error.to_string().contains(&format!("is {name}"))),
                "{path}"
            );
            continue;
        }
        let loaded = opened.unwrap_or_else(|error| panic!("{path}: {error}"));
        let (summary, start) = (loaded.map.summary(), loaded.map.start());
        let count = |value: &Value| value.as_u64().unwrap() as usize;
        let layer =
            |layer: &Value| (layer["name"].as_str().unwrap().into(), count(&layer["non_empty"]));
        let layers: Vec<_> = map["tile_layers"].as_array().unwrap().iter().map(layer).collect();
        assert_eq!(summary.layers, layers, "{path}");
        if map["infinite"] == false {
            assert_eq!(
                (summary.columns, summary.rows),
                (count(&map["width"]), count(&map["height"])),
                "{path}"
            );
        }
        match play_as_level(open_file(&folder.join(path), "").unwrap()) {
            Ok(mut level) => {
                level.step(60, &[taco_game::Button::Right]);
                println!("{path}: {} bodies as a level", level.state().sprites.len());
            }
            Err(error) => assert!(error.to_string().contains("crosses itself"), "{path}: {error}"),
        }
        println!("{path}: {} blocked, start {start:?}\n{}", summary.blocked, warnings(loaded));
    }
}
