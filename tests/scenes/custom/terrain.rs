//! Levels with far more cells than there may be bodies.

use super::{all, at, counter, game, options, refusal};
use taco_game::{Button, Game, Replay};

const SIDE: usize = 256;
/// All but the corridor.
const WALLS: usize = SIDE * SIDE - (SIDE - 2);
const STEPPER: &str = "role=player; char=P; steer=xy; step; speed=1920";

/// A level of solid walls with the player in a corridor along row 200, and these other children.
fn mine(children: &str) -> String {
    let mut rows = vec!["#".repeat(SIDE); SIDE];
    rows[200] = format!("#P{}#", ".".repeat(SIDE - 3));
    format!("|{}\n role=wall; char=#; solid \n counter=n \n {children}", rows.join("/"))
}

fn tap(game: &mut Game, button: Button) {
    game.step(1, &[button]);
    game.step(3, &[]);
}

#[test]
fn terrain_leaves_room_for_every_body() {
    let mut game = game(&mine(
        "role=player; char=P; steer=x \n role=dust; w=1; h=1 \n when=press action; then=spawn dust at 40 6410",
    ));
    game.run("repeat 4999 (spawn dust at 40..8000 6400..6430), n = wall").unwrap();
    assert_eq!((counter(&game, "n"), game.failure()), (WALLS as f64, None));
    assert_eq!(game.state().sprites.len(), WALLS + 5000);
    tap(&mut game, Button::Action);
    assert!(game.failure().unwrap().to_string().contains("5,000 bodies"));
}

#[test]
fn rules_reach_any_one_cell() {
    let mut game = game(&mine(&format!(
        "{STEPPER} \n role=gold \n when=player hits top of wall; then=turn wall into gold"
    )));
    tap(&mut game, Button::Down);
    assert_eq!(at(&game, "gold"), (32.0, 201.0 * 32.0));
    game.run("remove all wall where wall.x = 8000 and wall.y < 320, n = wall").unwrap();
    assert_eq!(counter(&game, "n"), (WALLS - 11) as f64);
    game.run("turn all wall into gold, n = gold").unwrap();
    game.step(2, &[]);
    assert_eq!((counter(&game, "n"), game.failure()), ((WALLS - 10) as f64, None));
}

#[test]
fn a_seeker_finds_its_way_through_terrain() {
    let mut game = game(&mine(&format!(
        "{STEPPER} \n role=bat; x=640; y=6400; step; speed=960; move=seek player
         when=bat hits player; then=n + 1"
    )));
    game.step(40, &[]);
    assert_eq!((counter(&game, "n"), game.failure()), (1.0, None));
}

#[test]
fn undo_puts_back_every_cell_that_was_dug_and_keeps_little() {
    let mut game = game(&mine(&format!(
        "{STEPPER} \n when=player hits wall; then=remove wall \n when=press action; then=undo"
    )));
    let before = game.state().sprites;
    tap(&mut game, Button::Up);
    let kept = allocation_counter::measure(|| (0..39).for_each(|_| tap(&mut game, Button::Up)));
    assert!(kept.bytes_current < 2_000_000, "{} bytes", kept.bytes_current);
    assert_eq!(all(&game, "wall").len(), WALLS - 20);
    (0..40).for_each(|_| tap(&mut game, Button::Action));
    assert!(game.state().sprites == before);
}

#[test]
fn a_room_stays_as_it_was_dug() {
    let mut game =
        game(&mine(&format!("|P. \n {STEPPER} \n when=press action; then=enter level 2")));
    game.run("remove first wall").unwrap();
    let before = all(&game, "wall");
    tap(&mut game, Button::Action);
    assert_eq!(all(&game, "wall"), []);
    game.run("enter level 1").unwrap();
    assert!(before.len() == WALLS - 1 && all(&game, "wall") == before);
}

#[test]
fn a_replay_seeks_among_changed_cells() {
    let children = mine(&format!("{STEPPER} \n when=player hits wall; then=remove wall"));
    let mut game = game(&children);
    game.step(250, &[Button::Up]);
    let midway = game.state();
    game.step(250, &[Button::Right]);
    let mut replay = Replay::new(options(&children), &game.recording()).unwrap();
    replay.seek(500).unwrap();
    assert!(replay.game().state().sprites == game.state().sprites);
    replay.seek(250).unwrap();
    assert!(replay.game().state().sprites == midway.sprites && midway.sprites.len() < WALLS);
}

#[test]
fn too_much_terrain_is_refused() {
    let layers = "role=player; char=P \n role=a; char=# \n role=b; char=# \n role=c; char=#";
    assert!(refusal(&mine(layers)).to_string().contains("200,000 cells of terrain"));
}

#[test]
fn terrain_that_is_set_going_counts_as_bodies() {
    let mut game = game(&mine("role=player; char=P \n when=start; then=all wall.vy = 10"));
    game.step(1, &[]);
    assert!(game.failure().unwrap().to_string().contains("at most 5,000 bodies can move"));
}

#[test]
fn a_view_of_too_many_cells_is_made_smaller() {
    let game = Game::new(options(&mine(STEPPER)).width(8192.0).height(8192.0)).unwrap();
    assert!(
        game.warnings()
            .iter()
            .any(|warning| warning.to_string().contains("limit of 2,500 sprites"))
    );
}
