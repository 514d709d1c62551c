//! Recordings of the original demo: where the taco was, and whether it was hit, after each key.

use serde_json::{Value, json};
use taco_game::{Button, Game, Options, Role};

#[test]
fn every_recording_replays_exactly() {
    let mut replayed = 0;
    for file in std::fs::read_dir("tests/traces").unwrap() {
        let path = file.unwrap().path();
        let trace: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let mut options = Options::new(trace["scene"].as_str().unwrap());
        if let Some(at) = trace.get("enemy") {
            let (x, y) = (at[0].to_string(), at[1].to_string());
            options = options.sprite(&[("role", "enemy"), ("x", &x), ("y", &y)]).unwrap();
        }
        let mut game = Game::new(options).unwrap();
        for (index, key) in trace["keys"].as_str().unwrap().chars().enumerate() {
            let buttons = [Button::Left, Button::Right, Button::Up, Button::Down];
            game.step(1, &[buttons["LRUD".find(key).unwrap()]]);
            game.step(0, &[]);
            let state = game.state();
            let taco = state.with_role(Role::Player).next().unwrap();
            assert_eq!((taco.x.fract(), taco.y.fract()), (0.0, 0.0));
            let seen = json!([taco.x as i64, taco.y as i64, state.hit]);
            assert_eq!(seen, trace["steps"][index], "{} after key {index}", path.display());
        }
        replayed += 1;
    }
    assert_eq!(replayed, 9);
}
