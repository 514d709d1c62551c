//! Walking, blocking and wandering. The errand is played in tests/tiled/built_in.rs.

use taco_game::Button::{self, Action, Down, Left, Right, Up};
use taco_game::collide::{Relation, overlap};
use taco_game::{Event, Game, Options, Phase, Role};

fn open(grid: &str, attributes: &[(&str, &str)]) -> Result<Game, taco_game::Error> {
    let options = Options::new("village").level(&grid.replace(' ', "\n"));
    Game::new(
        attributes.iter().try_fold(options, |options, (name, value)| options.set(name, value))?,
    )
}

fn village(grid: &str) -> Game {
    open(grid, &[]).unwrap()
}

fn place(game: &Game) -> (f64, f64) {
    game.state().with_role(Role::Player).map(|rect| (rect.x, rect.y)).next().unwrap()
}

/// Presses each button for a tick, and waits for a step to end.
fn tap(game: &mut Game, buttons: &[Button]) {
    for &button in buttons {
        game.step(1, &[button]);
        game.step(19, &[]);
    }
}

#[test]
fn a_tile_takes_twenty_ticks_however_short_the_press() {
    let mut game = village("P.... .....");
    game.step(1, &[Right]);
    game.step(9, &[]);
    assert_eq!(place(&game), (16.0, 0.0));
    game.step(99, &[]);
    assert_eq!(place(&game), (32.0, 0.0));
    game.step(60, &[Right]);
    assert_eq!(place(&game), (128.0, 0.0));
}

#[test]
fn speed_multiplies_walking_without_a_pause_at_each_tile() {
    for (speed, ticks, x) in
        [("0.25", 80, 32.0), ("3", 20, 96.0), ("7", 20, 224.0), ("20", 9, 288.0)]
    {
        let mut game = open("P..........", &[("speed", speed)]).unwrap();
        game.step(ticks, &[Right]);
        assert_eq!(place(&game), (x, 0.0), "at speed {speed}");
    }
}

#[test]
fn a_turn_pressed_during_a_step_is_not_lost() {
    let mut game = village("P.. ...");
    game.step(5, &[Right]);
    game.step(1, &[Down]);
    game.step(60, &[]);
    assert_eq!(place(&game), (32.0, 32.0));
}

#[test]
fn of_two_held_keys_the_newer_wins_and_then_the_older_goes_on() {
    let mut game = village("P... .... ....");
    game.step(20, &[Down]);
    game.step(20, &[Down, Right]);
    game.step(20, &[Down]);
    assert_eq!(place(&game), (32.0, 64.0));
}

#[test]
fn walls_and_edges_block_with_one_hit_a_push() {
    let mut game = village(".# #P");
    for button in [Left, Up, Right, Down] {
        game.step(30, &[button]);
        assert_eq!(
            (place(&game), game.events()),
            ((32.0, 32.0), &[Event::Hit(Role::Player, Role::Wall)][..])
        );
        assert!(game.state().hit);
    }
    game.step(1, &[]);
    assert!(!game.state().hit);
}

#[test]
fn the_state_counts_cells_and_lists_no_tiles() {
    let state = village("#.N# #..#").state();
    let map = state.map.as_ref().unwrap();
    assert_eq!(
        (state.width, state.height, map.columns, map.rows, map.blocked),
        (128.0, 64.0, 4, 2, 4)
    );
    let bodies: Vec<_> =
        state.sprites.iter().map(|body| (body.role, body.rect.x, body.rect.y)).collect();
    assert_eq!(bodies, [(Role::Player, 64.0, 32.0), (Role::Npc, 64.0, 0.0)]);
}

#[test]
fn forty_villagers_and_a_roaming_player_never_overlap_in_ten_minutes() {
    let room = format!("{0} {1}{0}", "#".repeat(12), "#..........# ".repeat(10));
    for speed in ["1", "7"] {
        let mut game = open(&room, &[("count", "40"), ("speed", speed)]).unwrap();
        let mut player_moves = 0;
        for tick in 0..36_000_u32 {
            let before = place(&game);
            game.step(
                1,
                &[[Left, Right, Up, Down][((tick / 23).wrapping_mul(0x85eb_ca6b) >> 30) as usize]],
            );
            player_moves += u32::from(place(&game) != before);
            let bodies = game.state().sprites;
            assert_eq!(bodies.len(), 41);
            for (index, one) in bodies.iter().enumerate() {
                assert!([one.rect.x, one.rect.y].iter().all(|at| (32.0..=320.0).contains(at)));
                for other in &bodies[..index] {
                    assert_ne!(
                        overlap(one.rect, other.rect).relation,
                        Relation::Overlapping,
                        "tick {tick}"
                    );
                }
            }
        }
        assert!(player_moves > 3_000, "the player moved in only {player_moves} ticks");
    }
}

#[test]
fn villagers_step_every_four_seconds_and_evenly_in_all_directions() {
    let mut game = open(&format!("{} ", ".".repeat(200)).repeat(200), &[("count", "100")]).unwrap();
    let (mut px, mut before) = ([0.0; 4], game.state().sprites);
    for _ in 0..2_400 {
        game.step(10, &[]);
        let after = game.state().sprites;
        for (old, new) in before.iter().zip(&after) {
            let (x, y) = (new.rect.x - old.rect.x, new.rect.y - old.rect.y);
            px.iter_mut().zip([x, -x, y, -y]).for_each(|(sum, part)| *sum += part.max(0.0));
        }
        before = after;
    }
    // 100 villagers for 400 s make 10,000 steps.
    assert!(px.iter().all(|px| (2_300.0..2_700.0).contains(&(px / 32.0))), "{px:?}");
}

#[test]
fn count_sets_the_number_of_villagers_while_there_is_room() {
    let villagers =
        |count| open("PN# N..", &[("count", count)]).map(|game| game.state().sprites.len() - 1);
    assert_eq!([villagers("0"), villagers("1"), villagers("4")], [Ok(0), Ok(1), Ok(4)]);
    assert!(villagers("5").unwrap_err().to_string().contains("room for only 4 villagers"));
    assert!(villagers("5001").unwrap_err().to_string().contains("5,000 villagers"));
}

#[test]
fn a_grid_needs_one_place_to_start_and_no_more_than_the_limit_of_villagers() {
    let refusal = |grid: &str| open(grid, &[]).err().unwrap().to_string();
    assert!(refusal("## #N").contains("no free cell"));
    assert!(refusal("P. .P").contains("a second player"));
    assert!(
        refusal(&format!("P {}", format!("{} ", "N".repeat(100)).repeat(51)))
            .contains("limit is 5,000")
    );
}

#[test]
fn of_several_grids_each_is_over_once_everyone_is_met() {
    let mut game = Game::new(Options::new("village").level("PN").level("NPN")).unwrap();
    tap(&mut game, &[Right, Action, Action]);
    assert_eq!((game.state().width, game.state().score), (96.0, 1));
    tap(&mut game, &[Left, Action, Right, Action]);
    assert_eq!(game.state().phase, Phase::Playing);
    tap(&mut game, &[Action]);
    assert_eq!((game.state().phase, game.state().score), (Phase::Won, 3));
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut game = open(&".......... ".repeat(10), &[("count", "40")]).unwrap();
    game.step(100, &[Left]);
    assert_eq!(allocation_counter::measure(|| game.step(1_000, &[Right])).count_total, 0);
}

#[test]
fn a_grid_in_which_not_everyone_can_be_met_is_pointed_out() {
    let warned = |grids: &str, count: &str| {
        let warnings = open(grids, &[("count", count)]).unwrap().warnings();
        warnings.iter().map(ToString::to_string).collect::<String>()
    };
    for (grids, count, expected) in [
        ("P.# .#N", "", "ine 2, column 3: this villager is walled in"),
        ("PN --- P.", "", "Level 2. There is nobody to talk to, so the level ends at once"),
        ("PN --- PN", "0", "Remove count"),
        ("PN. --- PN#.", "2", "column 4: this cell is walled in"),
        ("P..", "", "Add an N"),
    ] {
        assert!(warned(grids, count).contains(expected), "{grids}: {}", warned(grids, count));
    }
    for (grids, count) in [("PNN", ""), ("P..", "0"), ("P. --- P.", "1"), ("PN#. --- PN", "")] {
        assert_eq!(warned(grids, count), "", "{grids}");
    }
}
