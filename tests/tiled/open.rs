//! Opens maps as the browser's loader does, from files or from a few lines of TMX.

use std::path::{Path, PathBuf};
use taco_game::Error;
use taco_game::tiled::{Reader, Stamp, Tier, Village};

pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tiled/fixtures")
}

pub fn text_of(path: &Path) -> String {
    String::from_utf8_lossy(&std::fs::read(path).unwrap_or_default()).into()
}

/// `file` gives the text of each file that the map asks for. Images are read from `folder`.
pub fn open_with(
    folder: &Path,
    name: &str,
    walls: &str,
    file: &dyn Fn(&str) -> String,
) -> Result<Village, Error> {
    let mut reader = Reader::new(name, &file(name))?;
    while let Some(path) = { reader.wanted().next().map(String::from) } {
        reader.give(&path, &file(&path))?;
    }
    let mut map = reader.finish()?;
    for image in map.images().iter_mut().filter(|image| image.wanted) {
        image.size = size_of(&std::fs::read(folder.join(&image.path)).unwrap_or_default());
        image.address = image.path.clone();
    }
    map.finish(walls)
}

fn size_of(image: &[u8]) -> [f64; 2] {
    if image.starts_with(b"\x89PNG") {
        return [16, 20].map(|at| u32::from_be_bytes(image[at..at + 4].try_into().unwrap()).into());
    }
    let svg = String::from_utf8_lossy(image);
    let length = |key: &str| svg.split(key).nth(1)?.split('"').next()?.parse().ok();
    [" width=\"", " height=\""].map(|key| length(key).unwrap_or(1.0))
}

pub fn open_file(path: &Path, walls: &str) -> Result<Village, Error> {
    let (folder, name) = (path.parent().unwrap(), path.file_name().unwrap().to_str().unwrap());
    open_with(folder, name, walls, &|file| text_of(&folder.join(file)))
}

/// Opens `text` as the file test.tmx among the fixtures. `others` are more files.
pub fn open_among(text: &str, walls: &str, others: &[(&str, &str)]) -> Result<Village, Error> {
    open_with(&fixtures(), "test.tmx", walls, &|path| match others.iter().find(|o| o.0 == path) {
        Some((_, text)) => (*text).into(),
        None if path == "test.tmx" => text.into(),
        None => text_of(&fixtures().join(path)),
    })
}

pub fn open(text: &str) -> Village {
    open_among(text, "", &[]).unwrap()
}

/// A map of 4×3 cells of 16 px. Gid 1 is plain, 4 has `collides`, 5 has a shape and 6 is animated;
/// 11 is 16×32 and 16 is 32×16, both offset by (2, -3).
pub fn tmx(inside: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="parts/atlas.tsx"/>
        <tileset firstgid="9" source="parts/things.tsx"/>{inside}</map>"#
    )
}

/// A tile layer for [`tmx`]. `cells` are the first of its 12.
pub fn layer(name: &str, inside: &str, cells: &[u32]) -> String {
    let cells: Vec<_> = (0..12).map(|i| cells.get(i).unwrap_or(&0).to_string()).collect();
    format!(
        r#"<layer name="{name}">{inside}<data encoding="csv">{}</data></layer>"#,
        cells.join(",")
    )
}

pub fn objects(name: &str, inside: &str) -> String {
    format!(r#"<objectgroup name="{name}">{inside}</objectgroup>"#)
}

pub fn properties(pairs: &[(&str, &str)]) -> String {
    let property =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    format!("<properties>{}</properties>", pairs.iter().map(property).collect::<String>())
}

/// The blocked cells as `#`, with rows separated by spaces.
pub fn blocked(village: &Village) -> String {
    let row = |cells: &[u8]| cells.iter().map(|&cell| if cell > 0 { '#' } else { '.' }).collect();
    village.plan.blocked.chunks(village.plan.columns).map(row).collect::<Vec<String>>().join(" ")
}

pub const EVERYWHERE: [f64; 4] = [-500.0, -500.0, 1500.0, 1500.0];

pub fn stamps(village: &Village, tier: Tier, window: [f64; 4], time: f64) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    village.scenery.paint(tier, window, time, &mut |stamp| stamps.push(*stamp));
    stamps
}

/// All that a player could tell about a map.
pub fn description(village: &Village) -> String {
    let mut lines = vec![format!("{:?}", village.plan)];
    for tier in [Tier::Below, Tier::Above] {
        for stamp in stamps(village, tier, EVERYWHERE, 150.0) {
            let image = &village.scenery.images()[stamp.image];
            let stamp = Stamp { image: 0, ..stamp };
            lines.push(format!("{tier:?} {} {:?} {stamp:?}", image.path, image.transparent));
        }
    }
    lines.join("\n")
}
