//! The built-in village.

use crate::open::*;
use std::collections::VecDeque;
use taco_game::Button::{self, Action, Down, Left, Right, Up};
use taco_game::{Game, Lang, Options, Phase, Role, TilePlan};

fn plan() -> TilePlan {
    open_file(&fixtures().join("../../../www/maps/village.tmx"), "").unwrap().plan
}

fn press(game: &mut Game, button: Button) {
    game.step(1, &[button]);
    game.step(19, &[]);
}

/// Walks up to someone who is fixed, and hears them out.
fn visit(game: &mut Game, plan: &TilePlan, name: &str) {
    let person = plan.people.iter().find(|person| person.name.get(Lang::En) == name).unwrap();
    let columns = plan.columns;
    let beside = |cell: usize| {
        [
            (Left, cell.wrapping_sub(1)),
            (Right, cell + 1),
            (Up, cell.wrapping_sub(columns)),
            (Down, cell + columns),
        ]
    };
    let mut steps = vec![usize::MAX; plan.blocked.len()];
    let mut queue = VecDeque::from([(person.cell, 0)]);
    while let Some((cell, count)) = queue.pop_front() {
        let is_taken =
            count > 0 && plan.people.iter().any(|other| other.fixed && other.cell == cell);
        if plan.blocked.get(cell) == Some(&0) && !is_taken && steps[cell] == usize::MAX {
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
    let plan = plan();
    let mut game = Game::new(Options::new("village").map(plan.clone())).unwrap();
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
        visit(&mut game, &plan, name);
        assert_eq!(
            (game.state().score, game.state().phase),
            (score, Phase::Playing),
            "after {name}"
        );
    }
    visit(&mut game, &plan, "Cthulhu");
    assert_eq!((game.state().score, game.state().phase), (4, Phase::Won));
}

#[test]
fn everyone_speaks_both_languages() {
    for person in &plan().people[1..] {
        for words in [&person.name, &person.says, &person.thanks, &person.hint] {
            assert!(words.is_empty() || words.get(Lang::En) != words.get(Lang::Ja), "{words:?}");
        }
        assert!(!person.says.is_empty());
    }
}
