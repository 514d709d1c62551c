//! The example games as first released, each with a recording of a win. The pages in www/games may
//! be tuned, but these copies must play the same for ever.

use crate::custom::html;
use crate::every_scene::replays::{Hash, fixture};
use taco_game::{Phase, Replay};

#[test]
fn each_recorded_win_gives_the_pinned_states() {
    let fixture = fixture();
    let games = fixture["games"].as_array().unwrap().iter();
    let written = Vec::from_iter(games.filter_map(|game| Some((game["file"].as_str()?, game))));
    assert_eq!(written.len(), 9);
    for (file, game) in written {
        let page = std::fs::read_to_string(format!("{}/{file}", env!("CARGO_MANIFEST_DIR")));
        let recording = game["attributes"]["replay"].as_str().unwrap();
        let mut replay = Replay::new(html::options(&page.unwrap()), recording).expect(file);
        let mut hash = Hash::EMPTY;
        for _ in 0..60 {
            replay.step(60).expect(file);
            hash.add(replay.game());
        }
        assert_eq!(game["hash"], hash.text(), "{file}");
        let state = replay.game().state();
        let is_endless = file.contains("flier") || file.contains("runner");
        let phase = if is_endless { Phase::Playing } else { Phase::Won };
        assert_eq!((state.tick, state.phase), (replay.ticks(), phase), "{file}");
    }
}
