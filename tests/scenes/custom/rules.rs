//! Triggers, conditions and actions, and their order.

use super::{after, all, at, counter, game, hits, options};
use taco_game::Button::{Action, Right};
use taco_game::{Event, Game, Phase, Role, Sound};

fn score(ticks: u32, children: &str) -> f64 {
    counter(&after(ticks, children), "score")
}

#[test]
fn timers_ring_on_the_tick() {
    let every = "when=every 0.5s; then=score + 1";
    assert_eq!([29, 30, 6000].map(|ticks| score(ticks, every)), [0.0, 1.0, 200.0]);
    assert_eq!(score(60, "when=every 5ms; then=score + 1"), 200.0);
    assert_eq!(score(600, "when=after 1s; then=score + 1"), 1.0);
    assert_eq!(score(60, "when=start; then=faster 100% \n when=every 0.1s; then=score + 1"), 20.0);
    let mut game = Game::new(options(every).speed(3.0)).unwrap();
    game.step(60, &[]);
    assert_eq!(counter(&game, "score"), 6.0);
}

#[test]
fn each_body_has_its_own_timers() {
    let children =
        "role=egg \n role=hen \n when=every 1s; if=egg < 2 and hen = 0; then=spawn egg at top
                    when=egg after 1.5s; then=turn egg into hen";
    let counts = |ticks| ["egg", "hen"].map(|role| all(&after(ticks, children), role).len());
    assert_eq!([140, 155, 215].map(counts), [[2, 0], [1, 1], [0, 2]]);
}

#[test]
fn buttons_are_pressed_held_and_released() {
    let mut game = game(
        "counter=p \n counter=h \n counter=e \n counter=r \n when=press action; then=p + 1 \n when=hold action; then=h + 1
         when=hold action every 0.25s; then=e + 1 \n when=release action; then=r + 1",
    );
    game.step(40, &[Action]);
    game.step(40, &[]);
    assert_eq!(["p", "h", "e", "r"].map(|name| counter(&game, name)), [1.0, 40.0, 3.0, 1.0]);
}

#[test]
fn a_program_sees_built_in_roles_as_roles_and_the_rest_by_name() {
    for (name, role, hit) in [
        ("pearl", Role::Pearl, Event::Hit(Role::Player, Role::Pearl)),
        ("coin", Role::Other, Event::NamedHit("player", "coin")),
    ] {
        let game = after(100, &format!("role=player; x=0; vx=90 \n role={name}; x=100"));
        assert_eq!(game.events(), [hit]);
        let bodies = Vec::from_iter(game.state().sprites.iter().map(|body| (body.role, body.name)));
        assert_eq!(bodies, [(Role::Player, "player"), (role, name)]);
    }
}

#[test]
fn a_contact_is_one_hit_however_long_it_lasts() {
    for solid in ["", "; solid"] {
        let game = after(
            200,
            &format!(
                "role=player; x=0; vx=90 \n role=b; x=100{solid} \n when=b hits player; then=score + 1"
            ),
        );
        assert_eq!((counter(&game, "score"), hits(&game)), (1.0, vec!["player b".to_string()]));
    }
}

#[test]
fn one_bullet_takes_one_enemy_the_nearer_and_where_it_met_it() {
    for solid in ["", "; solid"] {
        let game = after(1, &format!(
            "role=enemy; x=300{solid} \n role=enemy; x=100 \n role=shot; x=0; y=14; w=4; h=4; vx=100000; edge=remove \n role=spark; w=4; h=4
             when=shot hits enemy; then=remove shot, remove enemy \n when=shot hits enemy; then=spawn spark at shot"
        ));
        assert_eq!((at(&game, "enemy"), at(&game, "spark")), ((300.0, 0.0), (96.0, 14.0)));
    }
}

#[test]
fn no_speed_skims_over_a_tile_of_the_floor() {
    let children = "|P........./####^##### \n role=wall; char=#; solid \n role=lava; char=^; solid
                    role=a; char=P; gravity=900; vx=16000 \n when=a hits top of lava; then=score + 1";
    assert_eq!(score(10, children), 1.0);
}

#[test]
fn a_rule_for_a_side_takes_the_place_of_the_plain_one() {
    let rules = "role=b; x=100; y=100 \n when=a hits b; then=score + 1 \n when=a hits top of b; then=score + 10 \n when=a hits side of b; if=a.vx < 0; then=score + 100";
    let from = |start: &str| score(60, &format!("role=a; {start} \n {rules}"));
    assert_eq!(from("x=100; y=20; vy=100"), 10.0);
    assert_eq!(from("x=100; y=180; vy=-100"), 1.0);
    assert_eq!(from("x=20; y=100; vx=100"), 1.0);
    assert_eq!(from("x=180; y=100; vx=-100"), 100.0);
}

#[test]
fn an_edge_is_hit_on_meeting_it_or_on_leaving_by_it() {
    for (edge, x) in
        [("stop", 368.0), ("bounce", 368.0), ("remove", 400.0), ("wrap", 400.0), ("pass", 400.0)]
    {
        let children = format!(
            "role=a; x=300; vx=120; edge={edge} \n when=a hits right; then=score + a.x \n when=a hits top; then=lose"
        );
        assert_eq!(score(100, &children), x, "{edge}");
    }
}

#[test]
fn a_rule_sees_the_velocity_that_a_body_came_with() {
    let children =
        "role=a; x=0; vx=120 \n role=wall; x=92; solid \n when=a hits wall; then=reverse a";
    assert_eq!(at(&after(45, children), "a"), (30.0, 0.0));
}

#[test]
fn a_comparison_fires_when_it_becomes_true() {
    // Two bombs in one tick don't take the lives past the rule.
    let game = after(
        60,
        "role=a; x=0; vx=100 \n role=bomb; x=60 \n role=bomb \n counter=lives; start=1
                          when=a hits bomb; then=lives - 1 \n when=lives = 0; then=lose",
    );
    assert_eq!((game.state().phase, counter(&game, "lives")), (Phase::Lost, 0.0));

    let coins = "role=coin; life=0.5s \n when=every 1s; then=spawn coin at top \n when=coin = 0; then=score + 1";
    assert_eq!([59, 100, 160].map(|ticks| score(ticks, coins)), [0.0, 1.0, 2.0]);
    let tenths =
        "counter=t; start=1 \n when=every 0.1s; then=t - 0.1 \n when=t = 0; then=score + 1";
    assert_eq!(score(100, tenths), 1.0);
}

#[test]
fn rules_with_one_trigger_run_in_the_pages_order() {
    assert_eq!(
        score(
            1,
            "when=start; then=score = 2 \n when=start; if=score = 2; then=score * 5, score - 1 \n when=start; if=score = 2; then=lose"
        ),
        9.0
    );
}

#[test]
fn a_role_means_those_bodies_or_else_all() {
    let bodies = "role=a; x=0; vx=100 \n role=b; x=60 \n role=b; y=100 \n role=b; y=200 \n role=c; x=0; y=100 \n role=c; y=200";
    let left = |then: &str| {
        let game = after(30, &format!("{bodies} \n when=a hits b or c; then={then}"));
        [all(&game, "b").len(), all(&game, "c").len()]
    };
    assert_eq!(left("remove b, remove c"), [2, 2]);
    assert_eq!(left("remove all b, remove any c"), [0, 1]);
    let mut game = game(bodies);
    game.run("spawn 2 c at b").unwrap();
    assert_eq!(all(&game, "c").len(), 8);
}

#[test]
fn conditions_on_bodies_are_watched_for_each() {
    let children =
        "role=a; x=0; vx=100 \n role=a; y=50; vx=50 \n when=a.x > 80; then=remove a, score + 1";
    assert_eq!([60, 120].map(|ticks| score(ticks, children)), [1.0, 2.0]);
    let children = "role=mat; x=100; h=100; w=300 \n role=a; x=0; vx=100 \n role=a; y=50; vx=50
                    when=a on mat; then=score + 1 \n when=all a on mat; then=score + 10";
    assert_eq!([30, 60, 120].map(|ticks| score(ticks, children)), [0.0, 1.0, 12.0]);
    let share = score(600, "when=every 10ms; if=chance 30%; then=score + 1");
    assert!((250.0..350.0).contains(&share), "{share}");
}

#[test]
fn places_are_where_they_say() {
    let place = |place: &str| {
        let mut game = game("role=a; w=20; h=10 \n role=b; x=100; y=100; vx=-1");
        game.run(&format!("spawn a at {place}")).unwrap();
        at(&game, "a")
    };
    assert_eq!(
        [place("top").1, place("bottom").1, place("left").0, place("right").0],
        [0.0, 290.0, 0.0, 380.0]
    );
    assert_eq!(
        ["b", "b up 20 ahead 6", "5 -7", "5,200", "b.x b.y"].map(place),
        [(106.0, 111.0), (100.0, 91.0), (5.0, -7.0), (5.0, 200.0), (100.0, 100.0)]
    );

    let mut game = game("role=a \n role=lake; x=0; w=300; h=300");
    game.run("spawn 4 a at random").unwrap();
    assert!(all(&game, "a").iter().all(|a| a.x >= 300.0 && a.right() <= 400.0));
}

#[test]
fn a_shot_goes_its_way_and_passes_through_its_shooter() {
    let shot = |way: &str| {
        let mut game = game(
            "role=a; x=100; y=100; vx=-0.000001; solid \n role=shot; speed=50 \n role=t; x=220; y=260 \n when=shot hits a; then=lose",
        );
        game.run(&format!("shoot shot from a {way}")).unwrap();
        game.step(60, &[]);
        at(&game, "shot")
    };
    assert_eq!(
        ["", "up", "angle 90", "at t"].map(shot),
        [(50.0, 100.0), (100.0, 50.0), (150.0, 100.0), (130.0, 140.0)]
    );
}

#[test]
fn bodies_are_moved_aimed_thrust_and_reset() {
    let end = |then: &str| {
        let mut game = game("role=a; x=100; y=100; vx=50 \n role=b; vy=20");
        game.run(then).unwrap();
        game.step(60, &[]);
        game.state()
            .sprites
            .iter()
            .map(|body| (body.name, body.rect.x.round(), body.rect.y.round()))
            .next()
            .unwrap()
    };
    assert_eq!(end("move a down 16"), ("a", 150.0, 116.0));
    assert_eq!(end("move a to 0 0, a.y + 5"), ("a", 50.0, 5.0));
    assert_eq!(end("aim a up, thrust a 10"), ("a", 100.0, 40.0));
    assert_eq!(end("a.speed * 2, a.angle + 90"), ("a", 100.0, 200.0));
    assert_eq!(end("faster a 100%"), ("a", 200.0, 100.0));
    assert_eq!(end("faster all a 100%"), ("a", 200.0, 100.0));
    assert_eq!(end("turn a into b"), ("b", 100.0, 120.0));
    assert_eq!(end("turn a into b, move b to 0 0, reset b"), ("a", 150.0, 100.0));
}

#[test]
fn what_is_turned_hits_what_it_is_on() {
    let bodies = "role=a; x=0 \n role=bomb; x=0 \n role=fire \n when=after 0.1s; then=turn bomb into fire \n when=a hits fire; then=score + 1";
    assert_eq!(score(30, bodies), 1.0);
    assert_eq!(score(30, &format!("{bodies} \n when=a hits bomb; then=score + 10")), 11.0);
}

#[test]
fn health_wears_away() {
    let children =
        "role=a; x=0; health=3 \n when=every 1s; then=a.health - 1 \n when=a removed; then=win";
    assert_eq!(
        [179, 180].map(|ticks| after(ticks, children).state().phase),
        [Phase::Playing, Phase::Won]
    );
}

#[test]
fn levels_follow_each_other_and_keep_the_counters() {
    let mut game = game(
        "|Po \n |P.o/... \n role=a; char=P; steer=x \n role=coin; char=o \n counter=starts
         when=level start; then=starts + 1 \n when=a hits coin; then=remove coin, score + level
         when=coin = 0; then=next level \n when=press action; then=restart level",
    );
    game.step(5, &[Right]);
    assert_eq!((game.state().width, counter(&game, "score")), (96.0, 1.0));
    game.step(1, &[Action]);
    assert_eq!((at(&game, "a"), counter(&game, "starts")), ((0.0, 0.0), 3.0));
    game.step(60, &[Right]);
    assert_eq!(game.events().last(), Some(&Event::Won(3)));
}

#[test]
fn run_joins_in_and_a_bad_text_changes_nothing() {
    let mut game = game("counter=keys \n when=keys = 2; then=emit Opened, sound coin, win");
    let error = game.run("keys + 1, scoer + 1").unwrap_err().to_string();
    assert_eq!(error, "run(): \"scoer\" means nothing here. Did you mean \"score\"?");
    game.run("keys + 2, score - 5").unwrap();
    assert_eq!(game.state().counters, [("score".into(), -5.0), ("keys".into(), 2.0)]);
    assert_eq!(game.events(), [Event::Signal("Opened"), Event::Won(0)]);
    assert!(game.sounds().any(|sound| sound == Sound::Coin));
}

#[test]
fn an_authors_names_win_over_the_languages_words() {
    let game = after(60, "role=start; x=0; vx=100 \n role=top; x=60 \n role=power-up \n role=big rock \n counter=win \n counter=level \n counter=all
         when=start; then=win + 1, level + 7, all + 1 \n when=start hits top; then=remove top, spawn power-up at start, spawn big rock at left
         when=win = 1; then=score+level");
    assert_eq!((game.state().phase, counter(&game, "score")), (Phase::Playing, 8.0));
    assert_eq!(["top", "power-up", "big rock"].map(|role| all(&game, role).len()), [0, 1, 1]);
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut game = game(
        "role=player; x=200; y=268; steer=x; gravity=900; jump=300; pushes=crate \n role=crate; x=100; y=268; solid
         role=lift; x=0; y=200; solid=top; path=right 200, left 200 \n role=rain; w=8; h=8; vy=200..300; edge=remove \n role=drop; life=0.3
         role=bee; x=0; y=0; step; move=wander \n when=every 0.05s; then=spawn rain at top
         when=rain hits lift or crate or player or bee; then=turn rain into drop, score + 1 \n when=drop removed; if=player on bottom; then=sound click
         when=bee every 1s; then=move bee to random \n when=score > 20; then=score = 0",
    );
    let mut play = |rounds| {
        for round in 0..rounds {
            game.step(20, &taco_game::Button::ALL[round % 4..][..2]);
        }
    };
    play(600);
    assert_eq!(allocation_counter::measure(|| play(100)).count_total, 0);
    assert_eq!(game.state().phase, Phase::Playing);
}

#[test]
fn the_level_is_a_counter_that_an_author_may_declare() {
    for (declared, levels) in [
        ("", [1.0, 2.0, 2.0]),
        ("counter=level; text=Stage", [1.0, 2.0, 2.0]),
        ("counter=level; start=10", [10.0, 11.0, 11.0]),
    ] {
        let mut game = game(&format!("|P. \n |.P \n role=a; char=P \n {declared}"));
        let level = |then| (game.run(then).unwrap(), counter(&game, "level")).1;
        assert_eq!(["score = 0", "next level", "restart level"].map(level), levels);
        assert_eq!(game.state().counters.len(), 2);
    }
}

#[test]
fn each_comparison_means_what_it_says() {
    let holds =
        |sign| [1, 2, 3].map(|n| score(1, &format!("when=start; if={n} {sign} 2; then=score + 1")));
    let (no, yes) = (0.0, 1.0);
    assert_eq!(
        ["=", "!=", "<", ">", "<=", ">="].map(holds),
        [
            [no, yes, no],
            [yes, no, yes],
            [yes, no, no],
            [no, no, yes],
            [yes, yes, no],
            [no, yes, yes]
        ]
    );
}

#[test]
fn each_side_of_a_body_can_be_named() {
    let rules = ["left", "right", "top", "bottom"]
        .iter()
        .zip(1..)
        .map(|(side, n)| format!("when=a hits {side} of b; then=score + {n}\n"));
    let rules: String = rules.collect();
    let from = |start| score(60, &format!("role=a; {start} \n role=b; x=100; y=100 \n {rules}"));
    let starts = [
        "x=20; y=100; vx=99",
        "x=180; y=100; vx=-99",
        "x=100; y=20; vy=99",
        "x=100; y=180; vy=-99",
    ];
    assert_eq!(starts.map(from), [1.0, 2.0, 3.0, 4.0]);
}

#[test]
fn on_and_not_on_follow_a_fall() {
    let children = "role=a; x=0; y=68; vx=60; gravity=900 \n role=ledge; y=100; x=0; solid
                    when=a not on ledge; then=score + 1 \n when=a on bottom; then=score + 10";
    assert_eq!([20, 40, 120].map(|ticks| score(ticks, children)), [0.0, 1.0, 11.0]);
}

#[test]
fn spawning_chooses_counts_and_is_noticed() {
    let game = after(
        1,
        "role=a \n role=b \n role=a; x=0 \n when=start; then=spawn 40 a or b at top \n when=a spawned; then=score + 1",
    );
    let [a, b] = ["a", "b"].map(|role| all(&game, role).len());
    assert!(a + b == 41 && a > 8 && b > 8);
    assert_eq!(
        counter(&game, "score"),
        a as f64 - 1.0,
        "what the level begins with is not spawned"
    );

    let mut game = super::game("counter=die");
    let throws: std::collections::BTreeSet<_> = (0..100)
        .map(|_| (game.run("die = 1..6").unwrap(), counter(&game, "die").to_string()).1)
        .collect();
    assert_eq!(Vec::from_iter(throws), ["1", "2", "3", "4", "5", "6"]);
}

#[test]
fn counters_drive_bodies_and_time_can_slow() {
    let children = "counter=pace; start=50 \n role=a; x=200; y=0; vx=-pace \n role=b; x=0; y=0 \n when=start; then=b.gravity = 200";
    let game = after(60, children);
    assert_eq!((at(&game, "a").0, at(&game, "b").1), (150.0, 100.0));
    assert_eq!(at(&after(60, &format!("{children}, faster -50%")), "a").0, 175.0);
}

#[test]
fn with_nothing_to_aim_at_a_shot_goes_as_its_shooter_faces() {
    let game = after(
        60,
        "role=a; x=0 \n role=b \n role=shot; speed=50 \n when=start; then=shoot shot from a at b",
    );
    assert_eq!(at(&game, "shot"), (50.0, 0.0));
}

#[test]
fn the_first_end_stands() {
    for (then, phase) in [("win, lose", Phase::Won), ("lose, win", Phase::Lost)] {
        assert_eq!(after(1, &format!("when=start; then={then}")).state().phase, phase);
    }
}

#[test]
fn names_are_reported_as_they_were_first_declared() {
    let mut game = game(
        "role=Player; x=0
         role=BadGuy; x=100
         role=ＵＦＯ; x=200
         role=badguy; x=300
         counter=highScore
         when=start; then=HIGHSCORE = badGUY",
    );
    game.step(1, &[]);
    let state = game.state();
    let roles: Vec<_> = state.sprites.iter().map(|body| body.name).collect();
    assert_eq!(roles, ["player", "BadGuy", "UFO", "BadGuy"]);
    assert!(state.counters.contains(&("highScore".into(), 2.0)));
}
