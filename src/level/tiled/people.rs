//! Who is in a map, and where they stand.

use super::errand::Items;
use super::layer::Layer;
use super::node::Node;
use super::object::Object;
use super::tileset::Art;
use super::{Map, Result, messages as say, words};
use crate::level::{MOST_VILLAGERS, Person, TilePlan, Words};

const START_NAMES: [&str; 4] = ["player", "spawn", "spawn point", "player-start"];
/// A villager whose cell is taken moves at most this many cells away.
const VILLAGER_REACH: usize = 48;
/// A walk sheet's frames keep their size up to this many cells wide; wider ones shrink to one.
const WIDEST_FRAME: f64 = 1.5;
const LONGEST_TEXT: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Player,
    Villager,
}

pub fn part_of(object: &Object, art: &Art) -> Option<Part> {
    let class = object.class(art);
    if words::same(class, "npc") {
        return Some(Part::Villager);
    }
    let is_start = |word: &str| words::is_one_of(word, &START_NAMES);
    (is_start(class) || is_start(object.word("name"))).then_some(Part::Player)
}

struct Member {
    person: Person,
    /// Its layer, and its place among that layer's objects.
    object: Option<(usize, usize)>,
    sheet: Option<usize>,
}

/// The player, then the villagers.
pub struct Cast(Vec<Member>);

impl Cast {
    pub fn read(map: &Node, layers: &[Layer], art: &mut Art) -> Result<Self> {
        let mut members = vec![Member { person: Person::default(), object: None, sheet: None }];
        let mut items = Items::default();
        for (layer_place, layer) in layers.iter().enumerate() {
            for (place, object) in layer.objects().iter().enumerate() {
                let part = part_of(object, art);
                if part.is_none() || part == Some(Part::Player) && members[0].object.is_some() {
                    continue;
                }
                let member = read_member(object, (layer_place, place), art, &mut items);
                let member = member.map_err(|error| say::in_layer(error, layer.style.name()))?;
                if part == Some(Part::Player) {
                    members[0] = member;
                } else {
                    members.push(member);
                    say::check_limit(members.len() - 1, MOST_VILLAGERS, &say::VILLAGERS)?;
                }
            }
        }
        let player = &mut members[0].person;
        (player.fixed, player.in_scenery, player.wants) = (false, false, 0);
        player.hint = translated("hint", &|name| map.property(name))?;
        items.check_all_can_be_had(
            &members.iter().map(|member| &member.person).collect::<Vec<_>>(),
        )?;
        Ok(Self(members))
    }

    /// The layer that holds the player's start.
    pub fn start_layer(&self) -> Option<usize> {
        Some(self.0[0].object?.0)
    }

    /// The layers and places of the objects that walkers take the place of.
    pub fn walkers(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().filter(|member| !member.person.in_scenery).filter_map(|member| member.object)
    }

    /// Gives everyone a cell: the one that the author chose, or the nearest that is free.
    pub fn place(&self, map: &Map, plan: &mut TilePlan) -> Result<()> {
        let mut people = Vec::new();
        for member in &self.0 {
            let mut person = member.person.clone();
            person.cell = member.object.map_or(Ok(plan.centre()), |object| cell_of(object, map))?;
            if let Some(sheet) = member.sheet.map(|sheet| &map.art.images[sheet]) {
                let [w, h] = [sheet.size[0] / 3.0, sheet.size[1] / 4.0];
                let scale = if w > map.cell[0] * WIDEST_FRAME { map.cell[0] / w } else { 1.0 };
                person.frame = [(w * scale + 0.5) as usize, (h * scale + 0.5) as usize];
                person.sheet = sheet.address.clone();
            }
            people.push(person);
        }
        let (mut taken, is_all_wall) = (vec![false; plan.blocked.len()], plan.free_cells() == 0);
        // A start that is only the centre gives way to the villagers.
        let (first, count) = (usize::from(self.start_layer().is_none()), people.len());
        for index in (first..first + count).map(|index| index % count) {
            let person = &mut people[index];
            // One that is fixed may stand in a wall, as a shopkeeper or a sign does.
            let may_stay = |cell: usize| person.fixed && cell == person.cell;
            let is_free = |cell: usize| !taken[cell] && (plan.blocked[cell] == 0 || may_stay(cell));
            let (reach, message) = match index {
                0 => (plan.columns + plan.rows(), &say::NO_FREE_CELL),
                _ if is_all_wall => (0, &say::NO_FREE_CELL),
                _ => (VILLAGER_REACH, &say::NO_ROOM),
            };
            let cell = plan.nearest(person.cell, reach, &is_free);
            person.cell =
                cell.ok_or_else(|| say::error(message, &[say::quote(&person.name.0[0])]))?;
            taken[person.cell] = true;
        }
        plan.people = people;
        Ok(())
    }
}

fn read_member(
    object: &Object,
    place: (usize, usize),
    art: &mut Art,
    items: &mut Items,
) -> Result<Member> {
    let property = |name: &str| Some(object.property(name, art)?.0);
    let flag = |name: &str| match property(name).unwrap_or("") {
        "" => Ok(false),
        value => words::truth(value).ok_or_else(|| say::not_a_flag(name, value)),
    };
    let name = |key: &str| property(key).or((key == "name").then(|| object.word("name")));
    let sheet = object.property("sheet", art).filter(|(path, _)| !path.trim().is_empty());
    let person = Person {
        fixed: flag("fixed")?,
        in_scenery: flag("fixed")? && object.tile.is_some() && sheet.is_none(),
        name: translated("name", &name)?,
        says: translated("says", &property)?,
        thanks: translated("thanks", &property)?,
        hint: translated("hint", &property)?,
        wants: items.set_of(property("wants").unwrap_or(""))?,
        gives: items.set_of(property("gives").unwrap_or(""))?,
        ends: flag("ends")?,
        ..Person::default()
    };
    let sheet = match sheet.map(|(path, holder)| (String::from(path.trim()), String::from(holder)))
    {
        Some((path, holder)) => Some(art.add_image(&holder, &path, None)?),
        None => None,
    };
    sheet.inspect(|&sheet| art.images[sheet].wanted = true);
    Ok(Member { person, object: Some(place), sheet })
}

/// The properties `key_en` and `key_ja`, or else `key`, or else the other language's.
fn translated<'a>(key: &str, property: &dyn Fn(&str) -> Option<&'a str>) -> Result<Words> {
    let mut versions = [Vec::new(), Vec::new()];
    for (lines, suffixes) in versions.iter_mut().zip([["_en", "", "_ja"], ["_ja", "", "_en"]]) {
        let written =
            |suffix: &&str| property(&[key, suffix].join("")).filter(|t| !t.trim().is_empty());
        let text = suffixes.iter().find_map(written).unwrap_or("");
        say::check_limit(text.len(), LONGEST_TEXT, &say::TEXT_BYTES)?;
        lines.extend(text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()));
    }
    // A game must run the same in both languages, so spare lines join the last page.
    let pages = versions[0].len().min(versions[1].len());
    let mut words = Words::default();
    for (text, lines) in words.0.iter_mut().zip(&versions) {
        for (index, line) in lines.iter().enumerate() {
            if index > 0 {
                text.push(if index < pages { '\n' } else { ' ' });
            }
            text.push_str(line);
        }
    }
    Ok(words)
}

/// The cell under an object's middle, a tile's feet or a path's first point.
fn cell_of((layer, place): (usize, usize), map: &Map) -> Result<usize> {
    let (layer, object) = (&map.layers[layer], &map.layers[layer].objects()[place]);
    let outline = object.outline(&map.art)?.through(&map.to_cells(layer)).tidied();
    let [x, mut y] = if outline.closed { outline.centre() } else { outline.points[0] };
    if object.tile.is_some() {
        y = y.max(super::affine::bounds(&outline.points)[3] - 0.5);
    }
    let within = |at: f64, count: i32| (at as usize).min(count as usize - 1);
    Ok(within(y, map.area.rows) * map.area.columns as usize + within(x, map.area.columns))
}
