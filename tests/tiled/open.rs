//! Opens maps as the browser's loader does, from files or from a few lines of TMX.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use taco_game::scene::{MapObject, TileMap};
use taco_game::tiled::{Loaded, Pass, Reader, Stamp, Tier};
use taco_game::{Child, Error, Game, Lang, Options};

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
) -> Result<Loaded, Error> {
    let mut reader = Reader::new(name, &file(name))?;
    while let Some(path) = { reader.wanted().next().map(String::from) } {
        reader.give(&path, &file(&path))?;
    }
    let mut map = reader.finish()?;
    for image in map.images() {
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

pub fn open_file(path: &Path, walls: &str) -> Result<Loaded, Error> {
    let (folder, name) = (path.parent().unwrap(), path.file_name().unwrap().to_str().unwrap());
    open_with(folder, name, walls, &|file| text_of(&folder.join(file)))
}

/// Opens `text` as the file test.tmx among the fixtures. `others` are more files.
pub fn open_among(text: &str, walls: &str, others: &[(&str, &str)]) -> Result<Loaded, Error> {
    open_with(&fixtures(), "test.tmx", walls, &|path| match others.iter().find(|o| o.0 == path) {
        Some((_, text)) => (*text).into(),
        None if path == "test.tmx" => text.into(),
        None => text_of(&fixtures().join(path)),
    })
}

pub fn open(text: &str) -> Loaded {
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
pub fn blocked(Loaded { map, .. }: &Loaded) -> String {
    let cell = |column, row| if map.is_blocked(column, row) { '#' } else { '.' };
    let row = |row| (0..map.columns()).map(|column| cell(column, row)).collect();
    (0..map.rows()).map(row).collect::<Vec<String>>().join(" ")
}

pub fn named<'a>(map: &'a TileMap, name: &str) -> &'a MapObject {
    map.objects().find(|object| object.name() == name).unwrap()
}

pub fn play(loaded: Loaded) -> Result<Game, Error> {
    Game::new(Options::new("village").map(loaded.map))
}

/// A game from the side, with a role for each class in the map.
pub fn play_as_level(loaded: Loaded) -> Result<Game, Error> {
    let role = |name: &str| Child::new("i").attribute("data-role", name);
    let hero = role("hero").attribute("data-steer", "x").attribute("data-gravity", "900");
    let classes = BTreeSet::from_iter(loaded.map.pieces().iter().map(|piece| piece.class()));
    let others = classes.into_iter().filter(|class| !["", "hero"].contains(class)).map(role);
    Game::new(others.fold(Options::new("custom").child(hero), Options::child).map(loaded.map))
}

/// The village's warnings in English, a line for each. Each must be in Japanese too.
pub fn warnings(loaded: Loaded) -> String {
    let all = play(loaded).unwrap().warnings();
    assert!(all.iter().all(|one| one.message(Lang::Ja).contains(|c| ('あ'..='ん').contains(&c))));
    all.iter().map(Error::to_string).collect::<Vec<_>>().join("\n")
}

pub const EVERYWHERE: [f64; 4] = [-500.0, -500.0, 1500.0, 1500.0];

pub fn stamps(loaded: &Loaded, tier: Tier, window: [f64; 4], time: f64) -> Vec<Stamp> {
    let (mut stamps, mut pass) = (Vec::new(), Pass::new(tier, window, time));
    while loaded.scenery.paint(&mut pass, &mut |stamp| stamps.push(*stamp)) {}
    stamps
}

/// All that a player could tell about a map.
pub fn description(loaded: &Loaded) -> String {
    let (map, file) = (&loaded.map, |path: &str| path.rsplit('/').next().unwrap().to_owned());
    let mut lines = vec![format!("{:?} {:?} {}", map.summary(), map.start(), blocked(loaded))];
    for object in map.objects() {
        let properties = ["says", "says_ja", "fixed", "wants"].map(|name| object.property(name));
        let sheet = object.sheet().map(|(address, size)| (file(address), size));
        let place = (object.bounds(), object.cell(), object.role());
        lines.push(format!(
            "{} {} {place:?} {properties:?} {sheet:?}",
            object.name(),
            object.class()
        ));
    }
    for tier in [Tier::Below, Tier::Above] {
        for stamp in stamps(loaded, tier, EVERYWHERE, 150.0) {
            let image = &loaded.scenery.images()[stamp.image];
            let stamp = Stamp { image: 0, ..stamp };
            lines.push(format!("{tier:?} {} {:?} {stamp:?}", file(&image.path), image.transparent));
        }
    }
    lines.join("\n")
}
