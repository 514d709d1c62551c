//! The play-tester, on good games and on broken copies. It is bounded by ticks, so each run is the same.

use super::{html, options};
use std::collections::{HashSet, VecDeque};
use taco_game::check::{Finding, FindingKind, Report, Verdict};
use taco_game::collide::Vec2;
use taco_game::{Game, Lang, Options, Phase, Replay};

const WALKER: &str = "
    role=wall; char=#; solid
    role=goal; char=G
    role=player; char=P; steer=xy; speed=200; inset=4
    when=player hits goal; then=next level
";
const STEPPER: &str = "
    role=wall; char=#; solid
    role=goal; char=G
    role=player; char=P; steer=xy; step; speed=480
    when=player hits goal; then=next level
";
const COINS: &str = "
    role=coin; char=o
    when=player hits coin; then=remove coin, score + 1
";
const LOCK: &str = "
    role=door; char=D; solid
    role=key; char=k
    counter=keys
    when=player hits key; then=remove key, keys + 1
    when=player hits door; if=keys > 0; then=remove door, keys - 1
";
const CRATES: &str = "
    role=wall; char=#; solid
    role=spot; char=x
    role=crate; char=C; solid
    role=player; char=P; steer=xy; step; speed=960; pushes=crate
    counter=moves
    when=player steps; then=moves + 1
    when=all crate on spot; then=win
";

fn on_grid(grid: &str, parts: &[&str]) -> Options {
    options(&format!("|{grid}\n{}", parts.concat()))
}

fn page(path: &str) -> Options {
    html::options(
        &std::fs::read_to_string(format!("{}/{path}.html", env!("CARGO_MANIFEST_DIR"))).unwrap(),
    )
}

fn played(options: &Options, recording: &str) -> Game {
    let mut replay = Replay::new(options.clone(), recording).unwrap();
    replay.step(replay.ticks()).unwrap();
    replay.take_over()
}

/// A report whose recording does what the report says.
#[track_caller]
fn check_while(
    options: &Options,
    go_on: impl FnMut(&taco_game::check::Progress) -> bool,
) -> Report {
    let report = taco_game::check(options.clone(), go_on).unwrap();
    let end = played(options, &report.recording).state();
    assert_eq!(end.phase == Phase::Won, report.verdict == Verdict::Won);
    assert_eq!((end.score_f64, f64::from(end.tick) / 60.0), (report.score, report.seconds));
    report
}

#[track_caller]
fn check(options: &Options, ticks: u64) -> Report {
    check_while(options, |progress| progress.ticks < ticks)
}

#[track_caller]
fn is_won(options: &Options) -> bool {
    check_while(options, |it| !it.is_won && it.ticks < 1_000_000).verdict == Verdict::Won
}

fn kinds(report: &Report) -> Vec<&'static str> {
    report.findings.iter().map(|finding| finding.kind.name()).collect()
}

fn of_kind(report: &Report, kind: FindingKind) -> Vec<&Finding> {
    report.findings.iter().filter(|finding| finding.kind == kind).collect()
}

/// The line and column of each thing that was never reached.
fn unreached(report: &Report) -> Vec<(u32, u32)> {
    let findings = of_kind(report, FindingKind::Unreached).into_iter();
    findings.map(|finding| finding.note.place().position.unwrap()).collect()
}

#[test]
fn it_wins_games_of_every_sort_of_control() {
    for name in ["platformer", "lighthouse", "quiz", "sumo", "catcher"] {
        assert!(is_won(&page(&format!("www/games/{name}"))), "{name}");
    }
    for name in ["lander", "moles", "pacman", "bomber"] {
        assert!(is_won(&page(&format!("tests/common/classics/{name}"))), "{name}");
    }
}

#[test]
fn it_drags_and_has_both_players_play() {
    let drag = "
        role=piece; x=10; y=10; draggable
        role=home; x=340; y=240; w=40; h=40
        when=piece dropped; if=piece on home; then=win
    ";
    let pair = "
        role=red; x=0; y=0; steer=x; speed=300
        role=blue; x=368; y=200; steer=x; speed=300; player=2
        when=red.x > 300 and blue.x < 60; then=win
    ";
    assert!(is_won(&options(drag)) && is_won(&options(pair)));
}

#[test]
fn it_waits_for_a_win_that_comes_long_after_all_was_spent() {
    let game = "
        counter=coins
        when=every 1s; then=coins + 1
        when=press action; if=coins >= 130; then=coins = 0, wait 20s, win
    ";
    assert!(is_won(&options(game)));
}

#[test]
fn a_good_game_has_no_findings_and_the_search_ends_by_itself() {
    let game = on_grid("o.k#..o/P..D..G/o..#..o", &[WALKER, COINS, LOCK]);
    let mut ticks = 0;
    let report = check_while(&game, |progress| {
        ticks = progress.ticks;
        ticks < 1_000_000
    });
    assert_eq!((report.verdict, kinds(&report)), (Verdict::Won, vec![]));
    assert!(ticks < 200_000 && report.coverage[0].unreached.is_empty());
    assert_eq!(report, check(&game, 1_000_000));
}

#[test]
fn a_win_is_tidied() {
    let report = check(&on_grid("......./P.....G/.......", &[WALKER]), 200_000);
    // It is 164 px to the goal, which takes 0.82 s.
    assert!(report.verdict == Verdict::Won && report.seconds < 1.5, "{}", report.seconds);
}

#[test]
fn it_changes_its_input_at_most_ten_times_a_second() {
    let changes = "
        counter=last; start=-1
        when=press left or right or action; if=0 < clock - last and clock - last < 0.099; then=win
        when=release left or right or action; if=0 < clock - last and clock - last < 0.099; then=win
        when=tap; if=0 < clock - last and clock - last < 0.099; then=win
        when=press left or right or action; then=last = clock
        when=release left or right or action; then=last = clock
        when=tap; then=last = clock
    ";
    assert_eq!(check(&options(changes), 60_000).verdict, Verdict::NotWon);
    assert!(is_won(&options(&changes.replace("0.099", "0.101"))));
}

#[test]
fn a_goal_that_is_walled_off_is_pointed_at() {
    let report = check(&on_grid("P..#./...#G", &[WALKER]), 300_000);
    assert_eq!((report.verdict, unreached(&report)), (Verdict::NotWon, vec![(2, 5)]));
    assert!(report.findings[0].note.message(Lang::En).contains("may still be a way"));
    let level = &report.coverage[0];
    assert_eq!(level.visited, [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]]);
    assert_eq!(level.unreached[0].centre(), Vec2::new(144.0, 48.0));
    assert!(level.things.iter().any(|(role, rect)| role == "wall" && rect.x == 96.0));
}

#[test]
fn a_jump_that_is_too_low_leaves_its_level_unfinished() {
    let game = |jump: u32| {
        let jumper = WALKER.replace("steer=xy", &format!("steer=x; gravity=1500; jump={jump}"));
        on_grid("P.G/###\n|...../....G/...##/P..##/#####", &[&jumper])
    };
    // A jump rises by its speed squared, over twice the gravity: 53 px and 83 px. The step is 64.
    let report = check(&game(400), 300_000);
    assert_eq!((report.verdict, report.level, report.levels), (Verdict::NotWon, 2, 2));
    assert_eq!(kinds(&report), ["unfinished-level", "unreached"]);
    assert!(
        report.findings.iter().all(|it| it.level == Some(2) && it.note.place().level == Some(1))
    );
    assert!(is_won(&game(500)));
}

#[test]
fn a_key_behind_its_own_door_is_impossible_in_steps_and_not_won_otherwise() {
    let grid = "Po#.k/o.D.G";
    assert_eq!(check(&on_grid(grid, &[STEPPER, COINS, LOCK]), 50_000).verdict, Verdict::Impossible);
    let report = check(&on_grid(grid, &[WALKER, COINS, LOCK]), 300_000);
    assert_eq!(report.verdict, Verdict::NotWon);
    assert!(unreached(&report).contains(&(1, 5)));
}

#[test]
fn what_makes_a_puzzle_impossible_is_named_however_short_the_search() {
    let report = check(&on_grid("Po#.G/o.#..", &[STEPPER, COINS]), 12_000);
    assert_eq!((report.verdict, unreached(&report)), (Verdict::Impossible, vec![(1, 5)]));

    let too_few = STEPPER.replace("player hits goal", "score = 3");
    let report = check(&on_grid("Poo.", &[&too_few, COINS]), 12_000);
    assert_eq!(kinds(&report), ["unfinished-level", "unused-rule"]);
    assert_eq!(report.findings[1].note.place().child, Some(3));
}

#[test]
fn a_coin_out_of_reach_is_found_in_a_game_that_is_won() {
    let report = check(&on_grid("o#.o./##P.G", &[WALKER, COINS]), 400_000);
    assert_eq!((report.verdict, kinds(&report)), (Verdict::Won, vec!["unreached"]));
    assert_eq!(unreached(&report), [(1, 1)]);
}

#[test]
fn what_luck_or_good_timing_could_win_is_never_impossible() {
    let gate = "role=gate; char=D; solid\nrole=open\nrole=plate; char=o\n";
    for rule in [
        "when=player hits plate; then=turn gate into open, wait 1s, turn open into gate",
        "when=start; if=chance 0.001%; then=remove gate",
        "when=after 3000s; then=remove gate",
        "when=press action; if=player.x = 8; then=remove gate",
    ] {
        let game = format!("|Po.DG\n{STEPPER}{gate}{rule}").replace("speed=480", "speed=240");
        let seedless = html::options(&as_html(&game));
        assert_ne!(check(&seedless, 3000).verdict, Verdict::Impossible, "{rule}");
    }
}

/// A page for what [`options`] reads, since that fixes the seed.
fn as_html(game: &str) -> String {
    let attribute = |text: &str| {
        let (name, value) = text.trim().split_once('=').unwrap_or((text.trim(), ""));
        format!(" data-{name}=\"{value}\"")
    };
    let child = |line: &str| match line.strip_prefix('|') {
        Some(grid) => format!("<pre>{grid}</pre>"),
        None => format!("<span{}></span>", line.split(';').map(attribute).collect::<String>()),
    };
    let lines = game.lines().map(str::trim).filter(|line| !line.is_empty());
    format!("<taco-game scene=custom>{}</taco-game>", lines.map(child).collect::<String>())
}

/// The fewest steps that solve a puzzle of crates, worked out without the game.
fn fewest_steps(cells: &[u8], columns: usize) -> Option<usize> {
    let all = |wanted: u8| Vec::from_iter((0..cells.len()).filter(|&at| cells[at] == wanted));
    let start = (all(b'P')[0], all(b'C'));
    let (mut seen, mut queue) = (HashSet::from([start.clone()]), VecDeque::from([(start, 0)]));
    while let Some(((player, crates), steps)) = queue.pop_front() {
        if crates == all(b'x') {
            return Some(steps);
        }
        for way in [1, -1, columns as isize, -(columns as isize)] {
            let to = player.wrapping_add_signed(way);
            let mut crates = crates.clone();
            crates
                .iter_mut()
                .filter(|at| **at == to)
                .for_each(|at| *at = to.wrapping_add_signed(way));
            crates.sort_unstable();
            let is_free = crates.iter().chain([&to]).all(|&at| cells[at] != b'#');
            if is_free
                && crates.windows(2).all(|it| it[0] != it[1])
                && seen.insert((to, crates.clone()))
            {
                queue.push_back(((to, crates), steps + 1));
            }
        }
    }
    None
}

#[test]
fn puzzles_get_the_same_answer_as_from_a_solver_of_their_own() {
    let (mut random, mut solved) = (taco_game::scene::Random::new(5), 0);
    for round in 0..24 {
        let mut cells = *b"########.....##.....##.....##.....########";
        for &thing in if round % 3 == 0 { &b"PCCxx###"[..] } else { b"PCx##" } {
            let free = Vec::from_iter((0..cells.len()).filter(|&at| cells[at] == b'.'));
            cells[free[random.below(free.len())]] = thing;
        }
        let grid = Vec::from_iter(cells.chunks(7).map(String::from_utf8_lossy)).join("/");
        let undo = "when=press z; then=undo";
        let report = check(&on_grid(&grid, &[CRATES, undo]), 300_000);
        let fewest = fewest_steps(&cells, 7);
        let verdict = if fewest.is_some() { Verdict::Won } else { Verdict::Impossible };
        assert_eq!((report.verdict, report.moves), (verdict, fewest), "{grid}");
        assert_eq!(report.is_fewest, fewest.is_some());
        solved += usize::from(report.is_fewest);
    }
    assert!((3..22).contains(&solved), "{solved}");
}

#[test]
fn a_puzzle_with_no_way_back_has_a_dead_end() {
    assert_eq!(kinds(&check(&on_grid("######/#PC.x#/######", &[CRATES]), 100_000)), [""; 0]);
    let grid = "######/#PCx.#/#....#/#....#/######";
    let game = on_grid(grid, &[CRATES]);
    let report = check(&game, 100_000);
    assert_eq!((report.moves, kinds(&report)), (Some(1), vec!["dead-end"]));
    let stuck = played(&game, report.findings[0].recording.as_ref().unwrap()).state();
    let at = stuck.named("crate").next().unwrap();
    assert!(stuck.phase == Phase::Playing && at.x == 32.0, "{at:?}");
    let retry = "when=press r; then=restart level";
    assert_eq!(kinds(&check(&on_grid(grid, &[CRATES, retry]), 100_000)), [""; 0]);
}

#[test]
fn a_rule_that_never_runs_is_pointed_at() {
    let bonus = |score: u32| format!("when=score = {score}; then=sound power");
    let report = check(&on_grid("oPo.G", &[WALKER, COINS, &bonus(3)]), 400_000);
    assert_eq!(kinds(&report), ["unused-rule"]);
    let place = report.findings[0].note.place();
    assert_eq!((place.child, place.attribute.as_deref()), (Some(6), Some("data-when")));
    assert_eq!(kinds(&check(&on_grid("oPo.G", &[WALKER, COINS, &bonus(2)]), 400_000)), [""; 0]);
}

#[test]
fn a_game_that_ends_by_itself_is_found_out() {
    let falls = WALKER.replace("steer=xy", "steer=x; gravity=500");
    assert_eq!(kinds(&check(&on_grid("P../.../G..", &[&falls]), 50_000)), ["idle-win"]);
    let foe = "role=foe; char=E; vx=-100\nwhen=player hits foe; then=lose";
    let report = check(&on_grid("P..E./....G", &[WALKER, foe]), 50_000);
    assert_eq!((report.verdict, kinds(&report)), (Verdict::Won, vec!["quick-loss"]));
    assert_eq!(report.findings[0].note.place().child, Some(5));
}

#[test]
fn rules_that_run_away_come_with_a_recording() {
    let echo =
        "when=player hits bottom; then=emit echo\nwhen=signal echo; then=score + 1, emit echo";
    let game = on_grid("P....G/......", &[WALKER, echo]);
    let report = check(&game, 20_000);
    let found = of_kind(&report, FindingKind::Runaway)[0];
    assert_eq!(played(&game, found.recording.as_ref().unwrap()).failure(), Some(&found.note));
}

#[test]
fn a_game_with_no_win_gets_its_best_score() {
    let report = check(&page("www/games/flier"), 40_000);
    assert_eq!((report.verdict, kinds(&report)), (Verdict::Endless, vec![]));
    assert!(report.score >= 5.0, "{}", report.score);
}

#[test]
fn built_in_scenes_are_played_too() {
    assert_eq!(check(&Options::new("box"), 2000).verdict, Verdict::Endless);
    assert!(is_won(&Options::new("maze").level("P.#.G\n.o...")));
    assert!(taco_game::check(Options::new("nothing"), |_| true).is_err());
}

#[test]
fn it_stops_when_told_to_and_asks_no_more() {
    let mut calls = 0;
    let report = check_while(&page("www/games/dungeon"), |_| {
        calls += 1;
        false
    });
    assert_eq!((report.verdict, calls), (Verdict::NotWon, 1));
}

#[test]
fn a_large_level_keeps_it_under_256_mb() {
    let rows = (0..200)
        .map(|row| if row == 100 { format!("P{}#G", ".".repeat(197)) } else { "#".repeat(200) });
    let game = on_grid(&Vec::from_iter(rows).join("/"), &[WALKER]);
    let mut states = 0;
    let used = allocation_counter::measure(|| {
        check_while(&game, |progress| {
            states = progress.states;
            states < 60
        });
    });
    assert!(used.bytes_max < 200 << 20, "{} MB", used.bytes_max >> 20);
}

#[test]
fn a_program_can_tap_and_drag() {
    let mut game = super::game("role=box; x=0; y=0; draggable\nwhen=tap box; then=score + 1");
    for at in [Vec2::new(10.0, 10.0), Vec2::new(100.0, 100.0)] {
        game.tap(at);
        game.step(1, &[]);
    }
    assert_eq!(game.state().score, 1);
    for at in [Some(Vec2::new(10.0, 10.0)), Some(Vec2::new(110.0, 60.0)), None] {
        game.point(at);
        game.step(1, &[]);
    }
    assert_eq!(game.state().named("box").next().unwrap().corner(), Vec2::new(100.0, 50.0));
}
