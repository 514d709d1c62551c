//! Finds a scene by name, among those that this build holds.

use super::{FILES, Kind};
use crate::sim::{Arg, Error, text};

/// A page should download only the game that it shows, so the release build makes one wasm module
/// for each file in the list. `TACO_ONLY` is the position of that file, as a letter from `a`.
const BUILT: &[&[Kind]] = match option_env!("TACO_ONLY") {
    Some(letter) => &[FILES[(letter.as_bytes()[0] - b'a') as usize]],
    None => FILES,
};

impl Kind {
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        for kinds in BUILT {
            if let Some(kind) = kinds.iter().find(|kind| kind.name == name) {
                return Ok(kind);
            }
        }
        let message = text(
            "There is no scene \"{0}\". Set scene to one of: {1}.",
            "「{0}」というシーンはありません。scene は次から選んでください: {1}",
        );
        Err(Error::new(
            message,
            &[Arg::Str(name), Arg::Str(const { as_str(&const { list_names(b',') }) })],
        ))
    }
}

/// Every scene's name, with a semicolon between files and a comma within one.
pub fn names_by_file() -> &'static str {
    const { as_str(&const { list_names(b';') }) }
}

/// Runs at compile time, so that naming a scene doesn't link its code.
const fn list_names(between_files: u8) -> [u8; 256] {
    let mut list = [b' '; 256];
    let (mut rest, mut files): (&mut [u8], _) = (&mut list, FILES);
    while let [kinds, later_files @ ..] = files {
        let mut kinds = *kinds;
        while let [kind, later_kinds @ ..] = kinds {
            let (name, after) = rest.split_at_mut(kind.name.len());
            name.copy_from_slice(kind.name.as_bytes());
            after[0] = match (later_kinds, later_files) {
                ([], []) => b' ',
                ([], _) => between_files,
                _ => b',',
            };
            (rest, kinds) = (after.split_at_mut(2).1, later_kinds);
        }
        files = later_files;
    }
    list
}

const fn as_str(list: &[u8]) -> &str {
    match str::from_utf8(list.trim_ascii_end()) {
        Ok(list) => list,
        Err(_) => unreachable!(),
    }
}
