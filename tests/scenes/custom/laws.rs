//! What must hold of every game, tried on random ones.

use super::random_games::{Author, Grammar, RICH, SLANTED, TAME, WILD, seeds};
use super::{all, at, game, options};
use taco_game::collide::{Circle, Rect, Shape, overlap};
use taco_game::{Body, Button, Game, Replay};

const TICKS: u32 = 150;
/// More bodies than this only make a test slow.
const CROWD: usize = 70;

type Look<'a> = &'a dyn Fn(&Game) -> Vec<f64>;
type Verdict = Result<(), String>;

/// Tries a law on a hundred games, and shows the first that break it.
#[track_caller]
fn always(grammar: Grammar, law: impl Fn(Author) -> Verdict) {
    let verdicts = seeds(100).map(|random| law(Author::new(random, grammar))).enumerate();
    let broken = verdicts.filter_map(|(seed, it)| Some(format!("Seed {seed}: {}", it.err()?)));
    let broken = Vec::from_iter(broken);
    let first = &broken[..broken.len().min(3)];
    assert!(broken.is_empty(), "{} games break it.\n\n{}", broken.len(), first.join("\n\n"));
}

/// The same, for games with and without the rest of the language.
#[track_caller]
fn always_wild(law: impl Fn(Author) -> Verdict) {
    always(WILD, &law);
    always(RICH, &law);
}

struct Run {
    children: String,
    game: Game,
    input: std::vec::IntoIter<Vec<Button>>,
}

impl Run {
    fn new(author: &mut Author, children: Vec<String>) -> Self {
        let children = children.join("\n");
        Self { game: game(&children), children, input: author.input(TICKS as usize).into_iter() }
    }

    /// Plays a tick, if the run goes on.
    fn step(&mut self) -> bool {
        let held = self.input.next();
        held.iter().for_each(|held| self.game.step(1, held));
        held.is_some() && self.game.failure().is_none() && self.game.state().sprites.len() < CROWD
    }

    fn expect(&self, holds: bool, what: impl FnOnce() -> String) -> Verdict {
        let tick = || self.game.state().tick;
        if holds {
            Ok(())
        } else {
            Err(format!("{} at tick {} of\n{}", what(), tick(), self.children))
        }
    }

    /// Plays both, and checks at every tick that each `look` gives the same numbers.
    fn matches(mut self, mut twin: Self, looks: [Look; 2], tolerance: f64) -> Verdict {
        while self.step() & twin.step() {
            let (own, other) = (looks[0](&self.game), looks[1](&twin.game));
            let is_same = own.len() == other.len()
                && own.iter().zip(&other).all(|(a, b)| (a - b).abs() <= tolerance);
            let news = twin.children.lines().filter(|line| !self.children.contains(line)).take(2);
            self.expect(is_same, || {
                let numbers = own
                    .iter()
                    .zip(&other)
                    .enumerate()
                    .filter(|(_, (a, b))| (*a - *b).abs() > tolerance);
                format!(
                    "{:?} differ with {:?}",
                    Vec::from_iter(numbers.take(4)),
                    Vec::from_iter(news)
                )
            })?;
        }
        Ok(())
    }
}

/// The counters, and the bounds of each body of these roles.
fn numbers(game: &Game, roles: &[&str], seen: fn(Rect) -> Rect) -> Vec<f64> {
    let state = game.state();
    let bodies = roles.iter().flat_map(|role| state.named(role)).map(seen);
    let counters = state.counters.iter().map(|counter| counter.1);
    counters.chain(bodies.flat_map(|rect| [rect.x, rect.y, rect.w, rect.h])).collect()
}

const MOVERS: [&str; 4] = ["a", "b", "c", "rock"];

fn play(game: &Game) -> Vec<f64> {
    numbers(game, &MOVERS, |rect| rect)
}

#[test]
fn a_rule_that_only_plays_a_sound_changes_nothing() {
    always_wild(|mut author| {
        let children = author.wild_game();
        let mut more = children.clone();
        for rule in author.lines(3, "when={trigger}; then=sound coin|when={trigger}; if=chance 50% and {condition}; then=sound hurt") {
            more.insert(more.len() - author.random.below(7), rule);
        }
        Run::new(&mut author.clone(), children).matches(
            Run::new(&mut author, more),
            [&play, &play],
            0.0,
        )
    });
}

#[test]
fn effects_change_neither_the_play_nor_its_recording() {
    const EFFECTS: &str = "burst at {role}|burst at random|burst at pointer|pop 1..9 at any {role}|shake|fade|flash {role}|hide {role}|hide any {role}|show all {role}|hide wall|if chance 50% (shake) else (flash any {role})";
    always(RICH, |mut author| {
        let children = author.wild_game();
        let mut more = children.clone();
        for line in more.iter_mut().filter(|line| line.contains("then=")) {
            *line = line.replace("then=", &format!("then={}, ", author.write(EFFECTS)));
            *line += &if line.rsplit(';').next().is_some_and(|last| last.contains("then=")) {
                format!(", {}", author.write(EFFECTS))
            } else {
                String::new()
            };
        }
        for rule in author.lines(2, "when={trigger}; then=|when={trigger}; if=chance 50%; then=") {
            let rule = format!("{rule}repeat 1..3 ({})", author.write(EFFECTS));
            more.insert(more.len() - author.random.below(7), rule);
        }
        let (mut run, mut twin) =
            (Run::new(&mut author.clone(), children), Run::new(&mut author, more));
        twin.game = Game::new(options(&twin.children).effects(true)).unwrap();
        while run.step() & twin.step() {
            twin.expect(play(&run.game) == play(&twin.game), || "the play differs".into())?;
        }
        let is_same = run.game.recording() == twin.game.recording();
        twin.expect(is_same || run.game.failure().is_some(), || "the recordings differ".into())
    });
}

#[test]
fn swapping_the_sides_of_a_comparison_changes_nothing() {
    always_wild(|author| {
        let [run, twin] = [false, true].map(|swaps| {
            let mut author = Author { swaps, ..author.clone() };
            let children = author.wild_game();
            Run::new(&mut author, children)
        });
        run.matches(twin, [&play, &play], 0.0)
    });
}

#[test]
fn cutting_solids_and_hazards_into_cells_changes_nothing() {
    always(TAME, |author| {
        let [run, twin] = [false, true].map(|cut| {
            let mut author = author.clone();
            let children = author.tame_game(cut);
            Run::new(&mut author, children)
        });
        run.matches(twin, [&play, &play], 1e-4)
    });
}

#[test]
fn a_mirrored_game_plays_mirrored() {
    always(TAME, |author| {
        let [run, twin] = [false, true].map(|mirrors| {
            let mut author = Author { mirrors, ..author.clone() };
            let children = author.tame_game(false);
            Run::new(&mut author, children)
        });
        let mirrored = |game: &Game| {
            numbers(game, &MOVERS, |it| Rect::new(400.0 - it.right(), it.y, it.w, it.h))
        };
        run.matches(twin, [&play, &mirrored], 1e-4)
    });
}

#[test]
fn turning_makes_the_same_hits_as_removing_and_spawning() {
    always(TAME, |mut author| {
        let mut children = author.tame_game(false);
        let old =
            "role=old; x={at}; y={at}; w=60; h=60|role=old; x={at}; y={at}; w=60; h=60; solid";
        children.extend(author.lines(3, old));
        children.push(author.write("role=new|role=new; w=90; h=90|role=new; w=60; h=60; solid"));
        children.push("counter=hits \n when=a or b or c hits new; then=hits + 1".into());
        let when = author.write("old after {time}|{role} hits old|a or b or c hits old");
        let [run, twin] = ["turn old into new", "remove old, spawn new at old"].map(|then| {
            let rule = format!("when={when}; then={then}");
            Run::new(&mut author.clone(), [children.clone(), vec![rule]].concat())
        });
        // What was turned is hit in the rest of that tick, and what was spawned in the next.
        let at_the_end =
            |game: &Game| if game.state().tick == TICKS { play(game) } else { Vec::new() };
        run.matches(twin, [&at_the_end, &at_the_end], 1e-4)
    });
}

#[test]
fn no_body_ends_a_tick_inside_a_solid_or_outside_its_edges() {
    always_wild(|mut author| {
        let children = author.wild_game();
        let mut run = Run::new(&mut author, children.clone());
        let with = |words: &[&str]| {
            let first = |role: &str| {
                children.iter().find(|line| line.starts_with(&format!("role={role};")))
            };
            let has = |role: &&str| words.iter().any(|word| first(role).unwrap().contains(word));
            Vec::from_iter(MOVERS.into_iter().filter(has))
        };
        let (round, leavers) = (with(&["circle"]), with(&["wrap", "edge=remove", "edge=pass"]));
        // A shot may be inside its shooter.
        let says = |words| run.children.contains(words);
        let is_rock_shot =
            says("from rock") || says("shoot rock") || says("shoot") && says("into rock");
        // What is attached passes through solids.
        let is_any_attached = says("attach");
        let solids: &[&str] = if is_rock_shot { &["wall"] } else { &["wall", "rock"] };
        while !is_any_attached && run.step() {
            let state = run.game.state();
            let shape = |Body { name, rect, .. }: &Body| match round.contains(name) {
                true => Circle { centre: rect.centre(), radius: rect.w / 2.0 }.into(),
                false => Shape::from(*rect),
            };
            let those = |roles: &'static [&str]| {
                state.sprites.iter().enumerate().filter(|(_, body)| roles.contains(&body.name))
            };
            for (index, body) in those(&MOVERS) {
                let Rect { x, y, w, h } = body.rect;
                let is_inside = x.min(y).min(400.0 - x - w).min(300.0 - y - h) > -1e-5;
                let may_leave = leavers.contains(&body.name) || w > 400.0 || h > 300.0;
                run.expect((x + y).is_finite() && (is_inside || may_leave), || {
                    format!("{body:?} is outside")
                })?;
                for (_, solid) in those(solids).filter(|solid| solid.0 != index) {
                    let depth = overlap(shape(body), shape(solid)).depth;
                    run.expect(depth < 1e-5, || format!("{body:?} is in {solid:?}"))?;
                }
            }
        }
        Ok(())
    });
}

#[test]
fn a_fork_plays_on_as_its_original_does() {
    always_wild(|mut author| {
        let children = author.wild_game();
        let mut run = Run::new(&mut author, children);
        (0..author.random.below(100)).all(|_| run.step());
        let (game, input) = (run.game.fork().unwrap(), run.input.clone());
        let twin = Run { children: run.children.clone(), game, input };
        run.matches(twin, [&play, &play], 0.0)
    });
}

/// Children are never terrain, so they say what cells must do. A fork has its cells folded afresh.
#[test]
fn terrain_plays_as_the_same_bodies_do_when_placed_one_by_one() {
    always_wild(|mut author| {
        let mut children = author.wild_game();
        children.retain(|line| !line.starts_with("role=wall") && !line.starts_with("role=c;"));
        children.push("role=wall; char=#; solid; has=k 1".into());
        children.push("role=c; char=c; is=pair; has=k 0..2".into());
        children.extend(author.lines(3, "when=a hits wall|when=b hits c|when=every {time}"));
        for rule in children.iter_mut().rev().take(3) {
            *rule += &author.write("; then={action}, {action}").replace("rock", "wall");
        }
        // A cell that is made smaller still counts as a whole one beside its neighbours. A child doesn't.
        children.retain(|line| !line.contains(".w = "));
        for line in &mut children {
            *line = ["a", "b", "rock"].iter().fold(line.clone(), |line, kind| {
                line.replace(&format!("into {kind}"), "into wall")
            });
        }
        let mut grid = vec![vec!['.'; 12]; 9];
        let mut placed = children.clone();
        for (row, column) in (0..9).flat_map(|row| (0..12).map(move |column| (row, column))) {
            if let Some(&(mark, role)) = [('#', "wall"), ('c', "c")].get(author.random.below(8)) {
                grid[row][column] = mark;
                placed.push(format!("role={role}; x={}; y={}", column * 32, row * 32));
            }
        }
        let rows = Vec::from_iter(grid.iter().map(String::from_iter)).join("/");
        placed.push(format!("|{}", rows.replace(['#', 'c'], ".")));
        children.push(format!("|{rows}"));

        let (mut twin, mut run) =
            (Run::new(&mut author.clone(), placed), Run::new(&mut author, children));
        while run.step() & twin.step() {
            let [own, other] = [&run, &twin].map(|run| run.game.state());
            run.expect(own == other, || "the placed bodies differ".into())?;
            if author.random.below(10) == 0 {
                run.game = run.game.fork().unwrap();
            }
        }
        Ok(())
    });
}

#[test]
fn a_slanted_game_keeps_its_bodies_in_the_world_and_forks() {
    always(SLANTED, |mut author| {
        let children = author.wild_game();
        let mut run = Run::new(&mut author, children);
        (0..author.random.below(100)).all(|_| run.step());
        let (game, input) = (run.game.fork().unwrap(), run.input.clone());
        let twin = Run { children: run.children.clone(), game, input };
        let world = Rect::new(0.0, 0.0, 400.0, 300.0).grown(40.0);
        let is_lost = |it: &f64| !it.is_finite();
        let stays = |role: &&str| {
            !run.children
                .lines()
                .any(|line| line.starts_with(&format!("role={role};")) && line.contains("wrap"))
        };
        let mut bodies = MOVERS.into_iter().filter(stays).flat_map(|role| all(&run.game, role));
        let is_sound =
            !play(&run.game).iter().any(is_lost) && bodies.all(|it| world.contains(it.centre()));
        run.expect(is_sound, || "a body is lost".into())?;
        run.matches(twin, [&play, &play], 0.0)
    });
}

#[test]
fn every_number_stays_finite_and_a_recording_plays_the_same() {
    always(RICH, |mut author| {
        let children = author.wild_game();
        let mut run = Run::new(&mut author, children);
        while run.step() {
            run.expect(play(&run.game).iter().all(|it| it.is_finite()), || "one is not".into())?;
        }
        let mut replay = Replay::new(options(&run.children), &run.game.recording()).unwrap();
        let is_same = replay.step(replay.ticks()).is_ok() && play(replay.game()) == play(&run.game);
        run.expect(is_same || run.game.failure().is_some(), || "the replay differs".into())
    });
}

/// Plays a game with each of two sets of rules, in which `T`, `C` and `D` are a trigger, a condition and a deed.
#[track_caller]
fn are_alike(rules: [&str; 2]) {
    always(RICH, |mut author| {
        let children = author.wild_game();
        let [trigger, condition, deed] = [
            "every {time}|{role} every {time}|press {button}|{role} hits {role}",
            "{condition}",
            "{deed}",
        ]
        .map(|pattern| author.write(pattern));
        let [run, twin] = rules.map(|rules| {
            let rules = rules.replace('T', &trigger).replace('C', &condition).replace('D', &deed);
            Run::new(&mut author.clone(), [children.clone(), vec![rules]].concat())
        });
        run.matches(twin, [&play, &play], 0.0)
    });
}

#[test]
fn actions_do_the_same_by_way_of_a_signal() {
    are_alike(["when=T; if=C; then=D", "when=T; if=C; then=emit it \n when=signal it; then=D"]);
}

#[test]
fn actions_do_the_same_in_a_repeat_of_one_round() {
    are_alike(["when=T; if=C; then=D", "when=T; if=C; then=repeat 1 (D)"]);
}

#[test]
fn else_does_what_not_does() {
    are_alike(["when=T; if=not C; then=D, n + 1", "when=T; if=C; then=sound coin; else=D, n + 1"]);
}

#[test]
fn a_where_that_is_always_true_changes_nothing() {
    are_alike([
        "when=T; if=C; then=a.k + 1, n + a.k, move b up 9",
        "when=T; if=C; then=a.k + 1 where n = n, n + a.k, move (b where n = n) up 9",
    ]);
}

#[test]
fn a_group_is_hit_as_its_roles_are() {
    are_alike(["when=a hits pair; then=n + 1, a.k + 1", "when=a hits b or c; then=n + 1, a.k + 1"]);
}

#[test]
fn a_path_returns_to_its_start_whatever_held_it_up() {
    always(WILD, |mut author| {
        let (across, down) = (20 + author.random.below(80), author.random.below(80));
        let path = format!("right {across}, down {down}, wait 0.1s, left {across} up {down}");
        let mut children = vec![
            format!("role=lift; x=150; y=100; speed=150; path={path}"),
            author.write(
                "when=press action; if=wall > 0; then=reverse lift|when=start; then=score + 1",
            ),
            "when=after 2s; then=remove wall, remove rock".into(),
        ];
        children[0] += &author.write("|; solid|; solid=top|; bounce");
        children
            .extend(author.lines(6, "role=wall; solid; x={at}; y=140..200; w={size}; h={size}"));
        let rocks = "role=rock; solid; x={at}; y=10; gravity=900; steer=x; pushes=lift|role=rock; solid; x=300; y=110; vx=-90";
        children.extend(author.lines(2, rocks));
        let mut run = Run::new(&mut author, children);
        while run.step() {}
        let is_home = (0..400).any(|_| {
            run.game.step(1, &[]);
            at(&run.game, "lift") == (150.0, 100.0)
        });
        run.expect(is_home, || "the lift never came home".into())
    });
}

#[test]
fn a_stepper_stays_on_its_grid() {
    always(WILD, |mut author| {
        let mut cell = || [".", ".", ".", ".", ".", ".", "#", "o", "x"][author.random.below(9)];
        let mut row = |start: &str| (1..8).fold(start.to_string(), |row, _| row + cell());
        let mut children = vec![
            format!("|{}", [".", ".", "P", ".", "Q", "."].map(&mut row).join("/")),
            "role=wall; char=#; solid \n role=b; char=o; inset=7 \n role=rock; char=x; solid".into(),
            author.write("role=a; char=P; steer=xy; step; pushes=rock; speed=100..400; edge=stop|role=a; char=P; steer=xy; step; edge=wrap; w=20"),
            author.write("role=c; char=Q; step; move=wander|role=c; char=Q; step; move=chase a; solid"),
            "counter=over \n when=after 2.5s; then=over = 1, remove c".into(),
        ];
        for _ in 0..3 {
            let when = author.write("a hits {role}|a steps|every {time}|press action");
            let then = author.write(
                "move a {way} 32|move a {way} {size}|move a to any b|move a to random|move a to {at} 64|reset a|\
                reverse a|a.vx = {size}0|thrust a 90|a.y + {size}|aim a {way}|turn a into a|a.speed * 1.1",
            );
            children.push(format!("when={when}; if=over = 0; then={then}"));
        }
        let mut run = Run::new(&mut author, children);
        while run.step() {}
        // Long enough for every tap that is still waiting.
        run.game.step(800, &[]);
        let bodies = [all(&run.game, "a"), all(&run.game, "rock")].concat();
        let is_mid_cell = |at: f64| (at.rem_euclid(32.0) - 16.0).abs() < 1e-5;
        let stray = bodies
            .iter()
            .find(|body| !is_mid_cell(body.centre().x) || !is_mid_cell(body.centre().y));
        run.expect(stray.is_none(), || format!("{stray:?} is off the grid"))
    });
}

#[test]
fn every_action_has_an_effect_or_a_warning() {
    let kinds = "w=32|vx=50|gravity=60|steer=xy|steer=x; gravity=60|steer=xy; step|steer=xy; move=forward|move=forward|\
        move=patrol|move=patrol; step|move=wander|move=chase b; speed=30|move=flee b; speed=30|\
        path=right 200, left 200|vx=50; drag=1|angle=90; vx=50|solid; vx=50";
    let actions = "a.x + 50|a.y = 10|a.vx = -200|a.vy = -200|a.speed = 300|a.angle = 270|a.gravity = 900|a.health - 1|\
        remove a|turn a into b|move a to b|move a up 64|move a to random|aim a left|aim a angle 290|reverse a|thrust a 200|\
        faster a 50%|spawn dot at a|shoot dot from a|score + 1|restart level|next level|win|lose";
    let mut idle = Vec::new();
    for (kind, action) in kinds.split('|').flat_map(|k| actions.split('|').map(move |a| (k, a))) {
        // The shot shows which way it faces, and the clock that the level began again.
        let children = |then: &str| {
            format!(
                "role=a; x=128; y=128; {kind} \n role=b; x=360; y=20 \n role=dot; edge=pass \n role=clock; x=0; vx=9
                 when=after 0.2s; then={then} \n when=after 0.2s; then=shoot dot from a"
            )
        };
        let [mut with, mut without] = [action, "sound coin"].map(|then| game(&children(then)));
        let differs = (0..90).any(|tick| {
            let held: &[Button] = if (11..40).contains(&tick) { &[] } else { &[Button::Right] };
            with.step(1, held);
            without.step(1, held);
            with.state() != without.state()
        });
        if !differs && with.warnings() == without.warnings() {
            idle.push(format!("{action} on {kind}"));
        }
    }
    assert!(idle.is_empty(), "{idle:#?}");
}
