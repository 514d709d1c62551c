//! Which bodies a role means: `where`, groups, a body's own numbers, and the words before a role.

use super::{after, all, at, counter, game, xs};

const GEMS: &str = "role=gem; x=0; y=0; has=worth 1 \n role=gem; x=100; y=150; has=worth 2
    role=gem; x=200; y=200; has=worth 3 \n role=a; x=90; y=100; steer=xy";

#[test]
fn each_way_to_pick_removes_just_those_bodies() {
    for (actions, left) in [
        ("remove gem where gem.y > 100", &[0.0][..]),
        ("remove gem where gem.worth = 1 or gem.x > 150", &[100.0]),
        ("remove gem where not gem.worth = 2", &[100.0]),
        ("remove gem where distance(gem, a) < 60", &[0.0, 200.0]),
        ("remove nearest gem", &[0.0, 200.0]),
        ("remove nearest gem where gem.worth != 2", &[100.0, 200.0]),
        ("remove first gem, remove first gem", &[200.0]),
        ("remove last gem", &[0.0, 100.0]),
        ("remove last gem where gem.worth < 3", &[0.0, 200.0]),
        ("gem.x + 10 where gem.worth > 1", &[0.0, 110.0, 210.0]),
        ("gem.x + gem.worth", &[1.0, 102.0, 203.0]),
        ("for each gem (gem.x = index * 50)", &[0.0, 50.0, 100.0]),
        ("for each gem (gem.worth = next gem.x), gem.x = gem.worth + 1", &[1.0, 101.0, 201.0]),
        ("remove gem where count(gem where gem.worth > other gem.worth) = 0", &[0.0, 100.0]),
        ("spawn gem at 300 0, new gem.x + 5", &[0.0, 100.0, 200.0, 305.0]),
        ("spawn gem at 300 0, gem.worth = 9, remove gem where gem.worth = 9", &[0.0, 100.0, 200.0]),
    ] {
        let mut game = game(GEMS);
        game.run(actions).unwrap_or_else(|error| panic!("{actions}: {error}"));
        assert_eq!(xs(&game, "gem"), left, "{actions}");
    }
}

#[test]
fn a_condition_on_a_bodys_own_number_is_watched_for_each_body() {
    let children = format!(
        "{GEMS} \n when=every 1s; then=gem.worth - 1 \n when=gem.worth = 0; then=remove gem, score + 1"
    );
    assert_eq!(xs(&after(60, &children), "gem"), [100.0, 200.0]);
    assert_eq!(counter(&after(180, &children), "score"), 3.0);
}

#[test]
fn where_in_a_trigger_lets_only_those_bodies_set_it_off() {
    let game = after(
        200,
        "role=a; x=0; vx=100 \n role=door; x=100; has=open 0 \n role=door; x=200; has=open 1
         when=a hits door where door.open = 1; then=score + door.x, remove door",
    );
    assert_eq!((counter(&game, "score"), xs(&game, "door")), (200.0, vec![100.0]));
}

#[test]
fn each_body_draws_its_own_numbers() {
    let mut game = game("role=bat; has=ammo 3, mood 0..2");
    game.run("spawn 60 bat at random").unwrap();
    let counts = [0, 1, 2].map(|mood| {
        game.run(&format!("score = count(bat where bat.mood = {mood} and bat.ammo = 3)")).unwrap();
        game.state().score
    });
    assert!(counts.iter().all(|&count| count > 5) && counts.iter().sum::<u32>() == 60);
}

#[test]
fn a_group_works_wherever_a_role_does() {
    let game = after(
        240,
        "role=bat; x=100; is=foe, flier; has=worth 1 \n role=crab; x=200; is=foe; has=worth 10
         role=bird; x=300; y=100; is=flier \n role=a; x=0; vx=100 \n counter=clear
         when=a hits foe; then=score + foe.worth, remove foe
         when=foe = 0; then=clear = flier",
    );
    assert_eq!(["score", "clear"].map(|name| counter(&game, name)), [11.0, 1.0]);
}

#[test]
fn other_is_the_second_of_two_that_hit() {
    let game = after(
        120,
        "role=ball; x=0; vx=100; has=size 1 \n role=ball; x=200; vx=-100; has=size 1
         role=ball; x=300; y=100; vx=0; has=size 1
         when=ball hits ball; then=remove other ball",
    );
    assert_eq!(all(&game, "ball").len(), 2);
}

#[test]
fn a_deck_is_dealt_and_shuffled_with_each_card_once() {
    let mut game = after(
        1,
        "role=card; has=face \n when=start; then=repeat 8 (spawn card at cell index 0, card.face = index % 4), shuffle card",
    );
    let faces = Vec::from_iter((0..8).map(|column| {
        game.run(&format!("score = (card where card.column = {column}).face")).unwrap();
        game.state().score
    }));
    let mut sorted = faces.clone();
    sorted.sort();
    assert_eq!(sorted, [0, 0, 1, 1, 2, 2, 3, 3]);
    assert_ne!(faces, [0, 1, 2, 3, 0, 1, 2, 3]);
}

#[test]
fn a_cell_can_be_asked_what_is_in_it() {
    let game = after(
        1,
        "|o.o/.Po \n role=a; char=P \n role=gem; char=o \n counter=n
         when=start; if=gem at a right 32; then=remove gem
         when=start; if=gem not at cell 1 0 and gem at cell 0 0; then=n = gem.column + 1
         when=start; then=a.column + 1, a.row = 0",
    );
    assert_eq!((xs(&game, "gem"), counter(&game, "n")), (vec![0.0, 64.0], 1.0));
    assert_eq!(at(&game, "a"), (64.0, 0.0));
}

#[test]
fn else_is_about_the_bodies_of_the_trigger() {
    let game = after(
        61,
        &format!("{GEMS} \n when=gem after 1s; if=gem.worth = 2; then=gem.x + 1; else=remove gem"),
    );
    assert_eq!(xs(&game, "gem"), [101.0]);
}

#[test]
fn a_wall_hides_a_body_and_glass_for_others_does_not() {
    for (wall, sees) in [("solid", 0.0), ("blocks=b", 1.0), ("solid; y=100", 1.0)] {
        let children = format!(
            "role=a; x=0 \n role=b; x=200 \n role=wall; x=100; {wall} \n counter=near
             when=start; if=a sees b; then=score = 1 \n when=start; if=a sees b within 150; then=near = 1"
        );
        let game = after(1, &children);
        assert_eq!([counter(&game, "score"), counter(&game, "near")], [sees, 0.0], "{wall}");
    }
}

#[test]
fn a_turned_body_keeps_its_numbers_unless_its_new_kind_starts_them_otherwise() {
    let mut game =
        game("role=a; x=0; has=face 1..4, hue 1..4, ammo 1 \n role=b; has=face, hue 1..4, ammo 3");
    game.run("a.face = 7, a.hue = 8, a.ammo = 9, turn a into b, score = b.face * 100 + b.hue * 10 + b.ammo").unwrap();
    assert_eq!(game.state().score, 783);
}

#[test]
fn within_where_the_role_is_that_body_on_either_side_of_a_test() {
    for (test, count) in [
        ("a on gem", 1),
        ("gem on a", 1),
        ("a not on gem", 2),
        ("gem at cell 2 0", 1),
        ("gem at a right 32", 1),
        ("gem at gem right 32", 2),
        ("gem at cell (gem.column - 1) 0", 2),
        ("any gem at cell 2 0", 3),
        ("other gem at cell 2 0", 2),
        ("gem sees gem", 3),
        ("gem can reach (gem where gem.x = 0)", 2),
    ] {
        let game = after(
            1,
            &format!(
                "|ooo \n role=gem; char=o \n role=a; x=0 \n when=start; then=score = count(gem where {test})"
            ),
        );
        assert_eq!(game.state().score, count, "{test}");
    }
}

#[test]
fn a_body_that_has_just_been_made_is_the_one_that_is_set_up() {
    let mut game = game(GEMS);
    game.run("spawn gem at 300 0, gem.w = 10, gem.x = 7").unwrap();
    assert_eq!(xs(&game, "gem"), [0.0, 7.0, 100.0, 200.0]);
}

#[test]
fn a_where_that_speaks_of_the_other_asks_every_body_and_the_rules_own_too() {
    const LAMPS: &str = "|oooo..o \n role=lamp; char=o";
    for near in ["distance(lamp, other lamp) < 40", "abs(lamp.column - other lamp.column) < 2"] {
        for all in ["", "all"] {
            let rule = format!(
                "when=lamp after 0.1s; if=lamp.column = 1; then=remove {all} lamp where {near}"
            );
            assert_eq!(
                xs(&after(10, &format!("{LAMPS} \n {rule}")), "lamp"),
                [96.0, 192.0],
                "{rule}"
            );
        }
    }
    // Of two that hit, it still asks only those two.
    let game = after(
        60,
        "role=fish; x=0; y=0; vx=60; has=size 1 \n role=fish; x=60; y=0; vx=0; has=size 2
         role=fish; x=200; y=200; vx=0; has=size 0
         when=fish hits fish; then=remove fish where fish.size < other fish.size",
    );
    assert_eq!(xs(&game, "fish"), [60.0, 200.0]);
}

#[test]
fn count_takes_a_condition_without_where() {
    for (condition, count) in [("gem.worth > 1", 2.0), ("gem on a", 1.0), ("gem not on a", 2.0)] {
        let mut game = game(GEMS);
        game.run(&format!("move a to last gem, score = count({condition})")).unwrap();
        assert_eq!(counter(&game, "score"), count, "{condition}");
    }
}
