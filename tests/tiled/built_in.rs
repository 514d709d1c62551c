//! The built-in village.

use crate::open::*;
use std::collections::VecDeque;
use taco_game::Button::{self, Action, Down, Left, Right, Up};
use taco_game::scene::TileMap;
use taco_game::tiled::Loaded;
use taco_game::{Game, Phase, Role};

fn built_in() -> Loaded {
    open_file(&fixtures().join("../../../www/maps/village.tmx"), "").unwrap()
}

fn press(game: &mut Game, button: Button) {
    game.step(1, &[button]);
    game.step(19, &[]);
}

/// Walks up to someone who is fixed, and hears them out.
fn visit(game: &mut Game, map: &TileMap, name: &str) {
    let columns = map.columns();
    let index = |(column, row): (usize, usize)| row * columns + column;
    let fixed = map.objects().filter(|object| object.flag("fixed").unwrap());
    let fixed: Vec<_> = fixed.map(|object| index(object.cell())).collect();
    let beside = |cell: usize| {
        [
            (Left, cell.wrapping_sub(1)),
            (Right, cell + 1),
            (Up, cell.wrapping_sub(columns)),
            (Down, cell + columns),
        ]
    };
    let mut steps = vec![usize::MAX; columns * map.rows()];
    let mut queue = VecDeque::from([(index(named(map, name).cell()), 0)]);
    while let Some((cell, count)) = queue.pop_front() {
        let is_taken =
            count > 0 && fixed.contains(&cell) || map.is_blocked(cell % columns, cell / columns);
        if !is_taken && steps.get(cell) == Some(&usize::MAX) {
            steps[cell] = count;
            queue.extend(beside(cell).map(|(_, next)| (next, count + 1)));
        }
    }
    for _ in 0..500 {
        let player = game.state().with_role(Role::Player).next().unwrap();
        let here = player.y as usize / 32 * columns + player.x as usize / 32;
        press(game, beside(here).iter().min_by_key(|(_, next)| steps[*next]).unwrap().0);
        if steps[here] == 1 {
            return (0..3).for_each(|_| press(game, Action));
        }
    }
    panic!("{name} can't be reached");
}

#[test]
fn the_errand_can_be_finished_and_only_in_its_order() {
    let (map, mut game) = (built_in().map, play(built_in()).unwrap());
    assert_eq!(game.warnings(), []);
    let visits = [
        ("Cthulhu", 0),
        ("Crab", 0),
        ("Frog", 1),
        ("Granny Turtle", 1),
        ("Frog", 1),
        ("Crab", 2),
        ("Cthulhu", 2),
        ("Granny Turtle", 3),
    ];
    for (name, score) in visits {
        visit(&mut game, &map, name);
        assert_eq!(
            (game.state().score, game.state().phase),
            (score, Phase::Playing),
            "after {name}"
        );
    }
    visit(&mut game, &map, "Cthulhu");
    assert_eq!((game.state().score, game.state().phase), (4, Phase::Won));
}

#[test]
fn everyone_speaks_both_languages() {
    let map = built_in().map;
    for villager in map.objects().filter(|object| object.role() == Some(Role::Npc)) {
        for key in ["says", "thanks", "hint"] {
            let [english, japanese] = [key, &format!("{key}_ja")].map(|key| villager.property(key));
            assert_eq!(english.is_some(), japanese.is_some(), "{}'s {key}", villager.name());
        }
        assert!(villager.property("says").and(villager.property("name_ja")).is_some());
    }
}
