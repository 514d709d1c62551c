//! One seed and one list of inputs for each scene, and the hash of every state that they give. The
//! native and the browser tests share them.

use taco_game::Button::{Action, Down, Left, Right, Up};
use taco_game::{Game, Options};

const PINNED: [(&str, u64); 8] = [
    ("move", 0x6de92fa6815d2a09),
    ("box", 0xec963606ec7e7eba),
    ("circle", 0x1762a838cc6f5906),
    ("snow", 0xe3e44870e98fbce2),
    ("breakout", 0xb85ad4e939ee17cc),
    ("maze", 0xbf8ad1f1439ad926),
    ("village", 0x0e40f0850b3d8ac8),
    ("swarm", 0x551a5be199922457),
];

pub fn games() -> impl Iterator<Item = (&'static str, Game)> {
    PINNED.into_iter().map(|(scene, _)| {
        let options = Options::new(scene).set("seed", "7").unwrap().set("speed", "1.3").unwrap();
        let options = match scene {
            "maze" => options.level("P..o....\n.##.##..\n.o...E#o\n.#.#....\nE..o.#.G"),
            "village" => options.level("P..N..\n.##...\nN...#N\n..N..."),
            "swarm" => options.set("count", "500").unwrap(),
            _ => options,
        };
        (scene, Game::new(options).unwrap())
    })
}

/// Plays for `steps` × 23 ticks, and calls `after` each time.
pub fn replay(game: &mut Game, steps: usize, mut after: impl FnMut(&Game)) {
    let inputs = [
        &[Right][..],
        &[Down, Right],
        &[Action],
        &[Down],
        &[Left, Up],
        &[],
        &[Right, Action],
        &[Left],
    ];
    for step in 0..steps {
        game.step(23, inputs[step * 5 / 4 % inputs.len()]);
        after(game);
    }
}

pub fn assert_pinned_hashes() {
    let hashes: Vec<_> = games()
        .map(|(scene, mut game)| {
            let mut hash = 0xcbf2_9ce4_8422_2325_u64;
            replay(&mut game, 60, |game| {
                let state = game.state();
                let places =
                    state.sprites.iter().flat_map(|body| [body.rect.x, body.rect.y, body.rect.w]);
                for bits in places.map(f64::to_bits).chain([state.tick, state.score].map(u64::from))
                {
                    hash = (hash.rotate_left(5) ^ bits).wrapping_mul(0x100_0000_01b3);
                }
            });
            (scene, hash)
        })
        .collect();
    assert_eq!(hashes, PINNED);
}
