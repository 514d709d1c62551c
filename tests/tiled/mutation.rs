//! Damaged maps open or are refused: never a panic or a hang. TACO_MUTATIONS sets how many to try.

use crate::open::*;
use base64::Engine;
use taco_game::tiled::Tier;

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % count.max(1)
    }
}

const NUMBERS: [&str; 12] = [
    "0",
    "-1",
    "1",
    "0.5",
    "300",
    "1e-9",
    "1e999",
    "268435456",
    "-268435456",
    "2147483648",
    "4294967295",
    "",
];

/// The first run of bytes that `belong`, from a random place on, if it is `shortest` or longer.
fn run_of(
    bytes: &[u8],
    dice: &mut Dice,
    shortest: usize,
    belongs: fn(&u8) -> bool,
) -> Option<(usize, usize)> {
    let mut start = dice.below(bytes.len());
    loop {
        start += bytes[start..].iter().position(|byte| !belongs(byte))?;
        start += bytes[start..].iter().position(belongs)?;
        let length = bytes[start..].iter().take_while(|byte| belongs(byte)).count();
        if length >= shortest {
            return Some((start, start + length));
        }
    }
}

fn mutate(bytes: &mut Vec<u8>, dice: &mut Dice) -> Option<()> {
    let at = dice.below(bytes.len());
    let end = (at + dice.below(60)).min(bytes.len());
    match dice.below(10) {
        0 => *bytes.get_mut(at)? = dice.below(256) as u8,
        1 => _ = bytes.drain(at..end),
        2 => {
            let (piece, to) = (bytes[at..end].to_vec(), dice.below(bytes.len()));
            bytes.splice(to..to, piece);
        }
        3..=7 => {
            let (start, end) = run_of(bytes, dice, 1, u8::is_ascii_digit)?;
            bytes.splice(start..end, NUMBERS[dice.below(NUMBERS.len())].bytes());
        }
        // Inside compressed data, which plain damage would leave as bad base64.
        _ => {
            let (start, end) =
                run_of(bytes, dice, 24, |b| b.is_ascii_alphanumeric() || b"+/=".contains(b))?;
            let mut data = base64::prelude::BASE64_STANDARD.decode(&bytes[start..end]).ok()?;
            let at = dice.below(data.len());
            data[at] ^= 1 << dice.below(8);
            bytes.splice(start..end, base64::prelude::BASE64_STANDARD.encode(data).into_bytes());
        }
    }
    Some(())
}

#[test]
fn damaged_maps_never_panic_or_hang() {
    let count = std::env::var("TACO_MUTATIONS").map_or(20_000, |count| count.parse().unwrap());
    let maps = [
        "csv.tmx",
        "xml.tmx",
        "zlib.tmx",
        "gzip.tmx",
        "zstd.tmx",
        "zstd.tmj",
        "embedded.js",
        "infinite.tmj",
    ];
    let parts =
        ["../parts/atlas.tsx", "../parts/things.tsx", "../parts/crate.tx", "../parts/guard.tj"];
    let (folder, mut opened) = (fixtures().join("exported"), 0);
    for seed in 0..count {
        let mut dice = Dice(seed);
        let map = maps[dice.below(maps.len())];
        let victim = *parts.get(dice.below(12)).unwrap_or(&map);
        let mut bytes = std::fs::read(folder.join(victim)).unwrap();
        for _ in 0..=dice.below(3) {
            mutate(&mut bytes, &mut dice);
        }
        let file = |path: &str| match path == victim {
            true => String::from_utf8_lossy(&bytes).into(),
            false => text_of(&folder.join(path)),
        };
        let outcome = std::panic::catch_unwind(|| {
            let mut dice = Dice(seed);
            let village = open_with(&folder, map, "", &file).ok()?;
            stamps(&village, Tier::Below, [0.0, 0.0, 640.0, 640.0], 250.0);
            let level = open_with(&folder, map, "", &file).ok()?;
            level.scenery.stamp_of(dice.below(level.map.pieces().len()), 250.0);
            let _ = play_as_level(level).map(|mut game| game.step(2, &[taco_game::Button::Right]));
            play(village).ok().map(|mut game| game.step(2, &[taco_game::Button::Action]))
        });
        let outcome = outcome.unwrap_or_else(|_| panic!("seed {seed}: {victim} of {map}"));
        opened += u64::from(outcome.is_some());
    }
    assert!(
        (count / 10..count * 9 / 10).contains(&opened),
        "{opened} opened: the damage tests little"
    );
}
