//! Any text as a recording. Since no guess passes the checksum or names the game, each input also
//! replaces the end of a true recording, under a checksum that is right.
#![no_main]

#[path = "../../src/scene/checksum.rs"]
#[expect(dead_code, reason = "the game uses the rest")]
mod checksum;

use checksum::Checksum;
use std::sync::LazyLock;
use taco_game::{Button, Child, Game, Options, Replay};
use taco_game_fuzz::check_refusal;

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u32 = ALPHABET.len() as u32;
/// `R`, the version, the length and the checksum.
const ENVELOPE: usize = 11;
const MOST_TICKS: u32 = 300;

/// A version 1 recording of `snow`.
const VERSION_1: &str = "R102Y3AZhdztDHaPqYhhT2tnmWqYZFmhQVKHe0wWXN3BNb9eCZvwXiKuT81t4OlHNek9P6CwRpcO9UHelXyRPhCjYzzENMh6jtajBe1VBayJu6kdjvHKauxPo00005R4jCWJ3zdVgnhVVIhJzpmHsuO8P64YsEwaf2CRQAMv0";

/// Some games, each with a short recording.
static GAMES: LazyLock<Vec<(Options, String)>> = LazyLock::new(|| {
    let player = [("data-role", "a"), ("data-x", "0"), ("data-steer", "xy")];
    let player =
        player.iter().fold(Child::new("i"), |child, (name, value)| child.attribute(name, value));
    let [custom, snow, breakout, maze] = ["custom", "snow", "breakout", "maze"].map(Options::new);
    let custom = custom.child(player);
    let recorded =
        [custom.clone().exact(true), custom, snow.clone(), breakout, maze].map(|options| {
            let mut game = Game::new(options.clone()).unwrap();
            Button::ALL.iter().for_each(|&button| game.step(27, &[button]));
            let _ = game.run("spawn a at top");
            (options, game.recording())
        });
    recorded.into_iter().chain([(snow, VERSION_1.into())]).collect()
});

/// The version and the digits.
fn unwrap(recording: &str) -> (u32, Vec<u8>) {
    let digit = |letter| ALPHABET.iter().position(|&known| known == letter).unwrap() as u8;
    let version = digit(recording.as_bytes()[1]).into();
    let digits: Vec<u8> = recording.bytes().skip(ENVELOPE).map(digit).collect();
    assert_eq!(wrap(version, &digits), recording);
    (version, digits)
}

fn wrap(version: u32, digits: &[u8]) -> String {
    let sum = digits.iter().fold(Checksum(version), |sum, &digit| sum.word(digit.into()));
    let places =
        |number: u32, count| (0..count).rev().map(move |place| number / BASE.pow(place) % BASE);
    let all = places(version, 1)
        .chain(places(digits.len() as u32, 3))
        .chain(places(sum.0, 6))
        .chain(digits.iter().map(|&digit| digit.into()));
    "R".chars().chain(all.map(|digit| ALPHABET[digit as usize].into())).collect()
}

fn play(options: &Options, recording: &str) {
    let played = Replay::new(options.clone(), recording).and_then(|mut replay| {
        replay.step(MOST_TICKS)?;
        replay.seek(121)?;
        replay.seek(1)
    });
    played.err().inspect(check_refusal);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [game, kept, rest @ ..] = bytes else { return };
    let (options, recording) = &GAMES[usize::from(*game) % GAMES.len()];
    let (version, digits) = unwrap(recording);
    play(options, &String::from_utf8_lossy(rest));
    let start = digits.into_iter().take(usize::from(*kept));
    play(
        options,
        &wrap(version, &Vec::from_iter(start.chain(rest.iter().map(|byte| byte % BASE as u8)))),
    );
});
