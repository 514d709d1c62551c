//! How authors mark walls and the start. Tiled has no standard, so the common habits all count.
//! docs/formats.md lists them.

use super::words::folded;
use crate::level::label::truth;

/// How sure a mark is. One that is only likely is passed over where it would spoil the map.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    Likely,
    Sure,
}

use Certainty::{Likely, Sure};

const WALL_PROPERTIES: &[&str] = &["collides", "collidable", "solid", "collision", "ge_collide"];
const LIKELY_WALL_PROPERTIES: &[&str] =
    &["collide", "collider", "blocked", "blocking", "obstacle", "wall", "isSolid", "isWall"];
const FLOOR_PROPERTIES: &[&str] = &["walkable", "passable"];
const WALL_NAMES: &[&str] =
    &["collision", "collisions", "wall", "walls", "blocking", "壁", "障害物", "通行不可"];
const LIKELY_WALL_NAMES: &[&str] = &[
    "wall",
    "blocking",
    "blocked",
    "blocker",
    "boundary",
    "boundaries",
    "obstacle",
    "solid",
    "barrier",
    "impassable",
    "unwalkable",
    "collide",
    "collidable",
    "壁",
    "かべ",
    "カベ",
    "障害物",
    "通行不可",
    "通行禁止",
    "進入禁止",
];
/// Any name with one of these in it is a wall's, unless it says "no" too.
const WALL_STEMS: &[&str] = &["collision", "collider", "当たり判定", "衝突", "コリジョン"];
const ONE_WAY_PROPERTIES: &[&str] = &["oneway", "one-way", "one_way", "one way", "jumpthrough"];
/// Any name with one of these in it is a one-way platform's.
const ONE_WAY_STEMS: &[&str] = &["oneway", "jumpthrough", "jumpthru", "semisolid", "すり抜け"];
const GROUND_NAMES: &[&str] =
    &["ground", "terrain", "platform", "floor", "地面", "地形", "足場", "床"];
const START_NAMES: &[&str] = &["player", "spawn", "spawn point", "player-start"];
const LIKELY_START_NAMES: &[&str] =
    &["start", "spawn", "playerstart", "playerspawn", "starting", "スタート", "開始", "初期"];
const PLAYER_NAMES: &[&str] = &["player", "hero", "プレイヤー", "プレーヤー", "プレイヤ", "主人公"];
/// Words that add nothing at either end of a name.
const FILLERS: &[&str] = &[
    "layer",
    "object",
    "tile",
    "map",
    "area",
    "zone",
    "point",
    "position",
    "pos",
    "レイヤー",
    "レイヤ",
    "地点",
    "位置",
];

/// What a property says about blocking.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub property: &'static str,
    pub blocks: bool,
    pub certainty: Certainty,
}

impl Verdict {
    /// If properties disagree, a true one wins. One that is only likely never excuses.
    pub fn of<'a>(property: &dyn Fn(&str) -> Option<&'a str>) -> Option<Self> {
        let find = |names: &[&'static str], value: bool| {
            names.iter().copied().find(|name| property(name).and_then(truth) == Some(value))
        };
        let verdict = |blocks, certainty| move |property| Self { property, blocks, certainty };
        (find(WALL_PROPERTIES, true).map(verdict(true, Sure)))
            .or_else(|| find(WALL_PROPERTIES, false).map(verdict(false, Sure)))
            .or_else(|| find(LIKELY_WALL_PROPERTIES, true).map(verdict(true, Likely)))
            .or_else(|| find(FLOOR_PROPERTIES, false).map(verdict(true, Likely)))
    }
}

/// Whether properties make something a one-way platform, if they say.
pub fn is_one_way<'a>(property: &dyn Fn(&str) -> Option<&'a str>) -> Option<bool> {
    let is_top = property("solid").is_some_and(|value| folded(value) == "top");
    is_top
        .then_some(true)
        .or_else(|| ONE_WAY_PROPERTIES.iter().find_map(|name| truth(property(name)?)))
}

/// What a name or a class means. Longer ones are prose, and mean nothing.
#[derive(Clone, Copy, Default)]
pub struct Meaning {
    pub wall: Option<Certainty>,
    pub start: Option<Certainty>,
    /// It names the player, which on a tile layer means a height and not a place.
    pub player: bool,
    pub npc: bool,
    pub one_way: bool,
    pub ground: bool,
}

impl Meaning {
    const LONGEST_NAME: usize = 100;

    pub fn of(name: &str) -> Self {
        if name.is_empty() || name.len() > Self::LONGEST_NAME {
            return Self::default();
        }
        let name = folded(name);
        let is_kept = |c: &char| c.is_ascii_alphabetic() || !c.is_ascii();
        let letters: String = name.chars().filter(is_kept).collect();
        let (core, is_negated) =
            (core(&letters), letters.starts_with("no") && !letters.starts_with("nor"));
        let is_in = |names: &[&str]| names.iter().any(|known| singular(core) == singular(known));
        let has_stem = WALL_STEMS.iter().any(|stem| letters.contains(stem))
            && !(is_negated || letters.ends_with("なし"));
        let certainty =
            |sure: bool, likely: bool| sure.then_some(Sure).or(likely.then_some(Likely));
        let player = is_in(PLAYER_NAMES);
        Self {
            wall: certainty(WALL_NAMES.contains(&&*name), has_stem || is_in(LIKELY_WALL_NAMES)),
            start: certainty(START_NAMES.contains(&&*name), player || is_in(LIKELY_START_NAMES)),
            player,
            npc: matches!(&*name, "npc" | "villager" | "村人"),
            one_way: ONE_WAY_STEMS.iter().any(|stem| letters.contains(stem)),
            ground: is_in(GROUND_NAMES),
        }
    }
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').unwrap_or(word)
}

/// A name without a filler at either end: "wall" for "walllayer", "spawn" for "spawnpoints".
fn core(letters: &str) -> &str {
    let fillers = || FILLERS.iter().copied();
    let strip = |filler| letters.strip_suffix(filler).or(singular(letters).strip_suffix(filler));
    // "player" ends with "layer".
    let rest = fillers().filter_map(strip).find(|rest| *rest != "p" && *rest != "プ");
    let rest = rest.unwrap_or(letters);
    fillers().find_map(|filler| rest.strip_prefix(filler)).unwrap_or(rest)
}
