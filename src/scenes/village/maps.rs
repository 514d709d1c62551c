//! Villages drawn in Tiled: who is in a map, and where they stand.

use super::items::Items;
use super::plan::{MOST_VILLAGERS, Person, Plan};
use super::speech;
use crate::scene::{Arg, Error, MapObject, Role, Setup, Text, TileMap, text};
use std::sync::Arc;

/// A villager whose cell is taken moves at most this many cells away.
const VILLAGER_REACH: usize = 48;

/// `count` is the attribute.
pub fn plan(setup: &mut Setup, map: &Arc<TileMap>, count: Option<usize>) -> Result<Plan, Error> {
    let mut blocked = Vec::with_capacity(map.columns() * map.rows());
    for row in 0..map.rows() {
        blocked.extend((0..map.columns()).map(|column| map.is_blocked(column, row)));
    }
    let mut plan = Plan {
        map: Some(map.clone()),
        summary: map.summary(),
        cell: map.cell_size(),
        blocked,
        people: Vec::new(),
    };
    let mut items = Items::default();
    let people = read_people(map, plan.centre(), &mut items).map_err(|error| map.blame(error))?;
    let crowded_out = place(&mut plan, people, map.start().is_some());
    let crowded_out = crowded_out.map_err(|error| map.blame(error))?;
    let present = &plan.people[..plan.people.len().min(count.unwrap_or(MOST_VILLAGERS) + 1)];
    for warning in
        [crowded_out, items.never_had(present), walled_in(&plan, present)].into_iter().flatten()
    {
        setup.warn(map.blame(warning));
    }
    Ok(plan)
}

/// The player, then the villagers, each on the cell that the author chose.
fn read_people(map: &TileMap, centre: usize, items: &mut Items) -> Result<Vec<Person>, Error> {
    let cell = |(column, row): (usize, usize)| row * map.columns() + column;
    let mut people = vec![Person { cell: map.start().map_or(centre, cell), ..Person::default() }];
    for layer in map.layers() {
        let in_layer = |error: Error| {
            error.within(text("Layer \"{0}\": ", "レイヤー「{0}」: "), &[Arg::Str(layer.name())])
        };
        for object in layer.objects() {
            match object.role() {
                Some(Role::Player) => {
                    people[0].object = Some(object.clone());
                }
                Some(Role::Npc) => {
                    people
                        .push(read_villager(object, cell(object.cell()), items).map_err(in_layer)?);
                }
                _ => {}
            }
            if people.len() > MOST_VILLAGERS + 1 {
                let message = text(
                    "It is past the limit of {0} villagers. Use fewer, or split the map.",
                    "村人の数が上限の {0} を超えています。減らすか、マップを分けてください。",
                );
                return Err(Error::new(message, &[Arg::Count(MOST_VILLAGERS)]));
            }
        }
    }
    Ok(people)
}

fn read_villager(object: &MapObject, cell: usize, items: &mut Items) -> Result<Person, Error> {
    speech::check_lengths(object)?;
    Ok(Person {
        cell,
        object: Some(object.clone()),
        fixed: object.flag("fixed")?,
        wants: items.set_of(object, "wants")?,
        gives: items.set_of(object, "gives")?,
        ends: object.flag("ends")?,
    })
}

/// Puts each person on its own cell or the nearest that is free. Returns a warning if there is no
/// room for a villager.
fn place(
    plan: &mut Plan,
    mut people: Vec<Person>,
    has_start: bool,
) -> Result<Option<Error>, Error> {
    let (mut taken, mut warning) = (vec![false; plan.blocked.len()], None);
    let mut settle = |person: &mut Person, reach: usize| {
        // One that is fixed may stand in a wall, as a shopkeeper or a sign does.
        let may_stay = |cell: usize| person.fixed && cell == person.cell;
        let is_free = |cell: usize| !taken[cell] && (!plan.blocked[cell] || may_stay(cell));
        person.cell = plan.nearest(person.cell, reach, is_free)?;
        taken[person.cell] = true;
        Some(())
    };
    let (mut player, anywhere) = (people.remove(0), plan.columns() + plan.rows());
    // A start that is only the centre gives way to the villagers.
    let early = has_start.then(|| settle(&mut player, anywhere));
    people.retain_mut(|villager| {
        let message = text(
            "There is no free cell near the villager \"{0}\", so it is left out. Move it in Tiled.",
            "村人「{0}」の近くに空きセルがないので、登場しません。Tiled で動かしてください。",
        );
        let is_placed = settle(villager, VILLAGER_REACH).is_some();
        if !is_placed {
            warning.get_or_insert_with(|| about(villager, message));
        }
        is_placed
    });
    let message = text(
        "There is no free cell to stand on. Clear one, or list only the layers that block in walls.",
        "立てる空きセルがありません。セルを空けるか、壁のレイヤーだけを walls に指定してください。",
    );
    early
        .unwrap_or_else(|| settle(&mut player, anywhere))
        .ok_or_else(|| Error::new(message, &[]))?;
    people.insert(0, player);
    plan.people = people;
    Ok(warning)
}

/// One that has nothing to say may be meant as scenery.
fn walled_in(plan: &Plan, people: &[Person]) -> Option<Error> {
    let matters = |person: &&Person| person.has_part_in_errand() || speech::has_words(person);
    let mut speakers = people[1..].iter().filter(matters).peekable();
    let reached = speakers.peek().map(|_| plan.within_reach())?;
    let message = text(
        "The villager \"{0}\" is walled in, so the player can't talk to it. Open a way to it, or move it.",
        "村人「{0}」は壁に囲まれていて、話しかけられません。道をあけるか、動かしてください。",
    );
    Some(about(speakers.find(|person| !reached[person.cell])?, message))
}

fn about(person: &Person, message: Text) -> Error {
    Error::new(message, &[Arg::Str(person.object.as_ref().map_or("", MapObject::name))])
}
