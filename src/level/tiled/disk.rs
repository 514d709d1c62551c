//! Reads a map and the files that it refers to from a disk.

use super::{Loaded, Reader, Result, messages as say};
use crate::level::TileMap;
use crate::message::{Arg, text};
use std::path::Path;

impl TileMap {
    /// Reads a map, with its tilesets and templates, for [`Options::map`](crate::Options::map).
    /// `walls` is the attribute of that name, and may be empty.
    ///
    /// # Errors
    /// If a file is missing or makes no sense.
    pub fn open(path: impl AsRef<Path>, walls: &str) -> Result<Self> {
        let path = path.as_ref();
        let folder = path.parent().unwrap_or(path);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut reader = Reader::new(&name, &text_of(path)?)?;
        while let Some(wanted) = { reader.wanted().next().map(String::from) } {
            reader.give(&wanted, &text_of(&folder.join(&wanted))?)?;
        }
        let mut draft = reader.finish()?;
        for image in draft.images() {
            image.size = size_of_png(&read(&folder.join(&image.path))?).unwrap_or(image.declared);
            image.address.clone_from(&image.path);
        }
        draft.finish(walls).map(|Loaded { map, .. }| map)
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let message = text(
        "Could not read it: {0}. Put the file where the map expects it.",
        "読み込めません: {0}。マップが参照している場所にファイルを置いてください。",
    );
    std::fs::read(path).map_err(|cause| {
        say::in_file(say::error(&message, &[Arg::Str(&cause.to_string())]), &path.to_string_lossy())
    })
}

/// UTF-8, or UTF-16 with its byte order mark, as a page reads it.
fn text_of(path: &Path) -> Result<String> {
    let bytes = read(path)?;
    let unit = match bytes[..] {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return Ok(String::from_utf8_lossy(&bytes).into()),
    };
    Ok(String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit))))
}

/// The size that a map gives for an image is often stale.
fn size_of_png(image: &[u8]) -> Option<[f64; 2]> {
    let (numbers, _) = image.strip_prefix(b"\x89PNG")?.get(12..20)?.as_chunks();
    Some([numbers[0], numbers[1]].map(|bytes| u32::from_be_bytes(bytes).into()))
}
