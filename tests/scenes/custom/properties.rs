//! Seeded random games. `CUSTOM_SCALE=20` runs twenty times as many.

use super::{game, hits, options};
use taco_game::collide::{Circle, Shape, Vec2, overlap};
use taco_game::scene::Random;
use taco_game::{Body, Button, Game};

fn seeds(count: u64) -> impl Iterator<Item = Random> {
    let scale = std::env::var("CUSTOM_SCALE").map_or(1, |scale| scale.parse().unwrap());
    (0..count * scale).map(Random::new)
}

/// Writes one of the `|` choices of `pattern`, with each `{name}` expanded in turn.
fn write(random: &mut Random, pattern: &str) -> String {
    let choices: Vec<_> = pattern.split('|').collect();
    let mut rest = choices[random.below(choices.len())];
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}').unwrap();
        text += before;
        text += &match name {
            "at" => random.below(280).to_string(),
            "size" => (4 + random.below(30)).to_string(),
            _ => write(random, GRAMMAR.iter().find(|rule| rule.0 == name).unwrap().1),
        };
        rest = after;
    }
    text + rest
}

const MOVERS: [&str; 4] = ["a", "b", "c", "rock"];

const GRAMMAR: [(&str, &str); 16] = [
    ("role", "a|b|c|rock"),
    ("who", "{role}|{role}|all {role}|any {role}"),
    ("speed", "0|40|100..300|2000|90000|n"),
    ("velocity", "{speed}|-70|-900..900|-50000"),
    ("time", "0.05|0.1..0.6|1s"),
    ("way", "left|right|up|down"),
    ("place", "{who}|{role} ahead {size}|top|left|random|{at} {at}|pointer"),
    ("aim", "{way}|angle 0..360|at {who}"),
    ("button", "{way}|action"),
    (
        "motion",
        "vx={velocity}; vy={velocity}|gravity=900; jump={speed}; steer=x|gravity=500; vx={velocity}|steer=xy; speed={speed}|\
        steer=xy; step; speed={speed}|speed={speed}; move={gait}|speed={speed}; step=16; move={gait}|\
        speed={speed}; path={way} {at}, wait {time}, to {at} {at}",
    ),
    (
        "gait",
        "forward|patrol|patrol y|wander|chase {role}|flee {role} x|chase {role} within 90, wander",
    ),
    (
        "extra",
        "shape=circle|bounce|bounce=0.5|drag=2|pushes=rock|carries={role}|edge=wrap|edge=bounce|edge=remove|edge=pass, top stop|angle=30|life={time}|health=2|camera",
    ),
    ("number", "n|score|{role}|{role}.x|{role}.vy|0|3|1..9"),
    (
        "condition",
        "{number} > {number}|{number} = {number}|{role} on {role}|all {role} not on bottom",
    ),
    (
        "trigger",
        "start|every {time}|{role} every {time}|{role} after {time}|press {button}|hold {button} every 0.1|{role} hits {role}|{role} hits {role}|\
        {role} hits top of {role}|{role} hits edge|{role} removed|{role} spawned|{role} steps|{role} jumps|{condition}",
    ),
    (
        "action",
        "spawn {role} at {place}|shoot {role} from {role} {aim}|remove {who}|turn {who} into {role}|move {who} to {place}|move {who} {way} {size}|\
        reset {who}|aim {who} {aim}|reverse {who}|thrust {who} 50|{who}.vx = {velocity}|{who}.y + {size}|{who}.health - 1|{who}.speed * 2|{who}.angle + 40|\
        faster {role} 20%|n + {number}|n = 0..200|score + 1|restart level",
    ),
];

/// `wall`s stand still, and `rock`s are solids that move. The others move and block nothing.
fn random_game(random: &mut Random) -> String {
    let body = "x={at}; y={at}; w={size}; h={size}";
    let mut lines = vec!["counter=n; start=60".to_string()];
    let mut add =
        |count: usize, pattern: &str| lines.extend((0..count).map(|_| write(random, pattern)));
    add(8, &format!("role=wall; solid; {body}"));
    add(2, &format!("role=ledge; solid=top; {body}; vx=30; edge=wrap"));
    for role in ["a", "b", "c", "rock; solid"] {
        add(1, &format!("role={role}; {body}; {{motion}}; {{extra}}"));
        add(2, &format!("role={role}; {body}"));
    }
    add(6, "when={trigger}; then={action}, {action}|when={trigger}; if={condition}; then={action}");
    lines.join("\n")
}

#[test]
fn in_random_games_nothing_panics_or_ends_a_tick_inside_a_solid() {
    let mut ticks = 0;
    for mut random in seeds(150) {
        let children = random_game(&mut random);
        let is_round = |role: &&str| {
            children
                .lines()
                .any(|line| line.starts_with(&format!("role={role};")) && line.contains("circle"))
        };
        let round = Vec::from_iter(MOVERS.into_iter().filter(is_round));
        // A shot may be inside its shooter.
        let solids: &[&str] = if children.contains("from rock")
            || children.contains("shoot rock")
            || children.contains("shoot") && children.contains("into rock")
        {
            &["wall"]
        } else {
            &["wall", "rock"]
        };
        let (mut game, mut twin) = (game(&children), game(&children));
        let mut held = Vec::new();
        for tick in 1..=120 {
            if random.below(8) == 0 {
                held = Button::ALL.iter().copied().filter(|_| random.below(3) == 0).collect();
            }
            game.step(1, &held);
            twin.step(1, &held);
            ticks += 1;
            let state = game.state();
            if state.sprites.len() >= 70 || game.failure().is_some() {
                break;
            }
            let shapes = |roles: &[&str]| -> Vec<(usize, Shape)> {
                let bodies =
                    state.sprites.iter().enumerate().filter(|(_, body)| roles.contains(&body.name));
                let shape = |Body { name, rect, .. }: &Body| match round.contains(name) {
                    true => Circle { centre: rect.centre(), radius: rect.w / 2.0 }.into(),
                    false => Shape::from(*rect),
                };
                bodies.map(|(index, body)| (index, shape(body))).collect()
            };
            let solids = shapes(solids);
            for (index, body) in shapes(&MOVERS) {
                assert!(body.centre().length().is_finite(), "{children}");
                for &(_, solid) in solids.iter().filter(|solid| solid.0 != index) {
                    assert!(
                        overlap(body, solid).depth < 1e-5,
                        "{body:?} is in {solid:?} at tick {tick} of\n{children}"
                    );
                }
            }
        }
        assert_eq!(game.state(), twin.state());
    }
    assert!(ticks > 10_000, "only {ticks} ticks were played");
}

/// A body that bounces between the edges of the 400×300 world, or passes them.
struct Flier {
    start: Vec2,
    velocity: Vec2,
    size: f64,
    round: bool,
    bounces: bool,
}

impl Flier {
    fn random(random: &mut Random, fastest: f64, bounces: bool) -> Self {
        let mut whole = |low, high| random.between(low, high).round();
        let (start, size) = (Vec2::new(whole(0.0, 360.0), whole(0.0, 260.0)), whole(2.0, 40.0));
        let velocity = Vec2::new(whole(-fastest, fastest), whole(-fastest, fastest));
        Self { start, velocity, size, round: random.below(2) == 0, bounces }
    }

    fn child(&self, role: &str) -> String {
        let Self { start, velocity, size, .. } = self;
        let (shape, edge) = (
            if self.round { "circle" } else { "box" },
            if self.bounces { "bounce" } else { "pass" },
        );
        format!(
            "role={role}; x={}; y={}; w={size}; h={size}; vx={}; vy={}; shape={shape}; edge={edge}",
            start.x, start.y, velocity.x, velocity.y
        )
    }

    fn corner(&self, seconds: f64) -> Vec2 {
        let fold = |at: f64, room: f64| {
            if self.bounces { room - (at.rem_euclid(2.0 * room) - room).abs() } else { at }
        };
        let at = self.start + self.velocity * seconds;
        Vec2::new(fold(at.x, 400.0 - self.size), fold(at.y, 300.0 - self.size))
    }

    /// The clear space between two, or less than zero if they overlap. It uses nothing of `collide`.
    fn gap(&self, other: &Self, seconds: f64) -> f64 {
        let centre = |flier: &Self| flier.corner(seconds) + Vec2::new(flier.size, flier.size) / 2.0;
        let half = |round: bool| {
            [self, other]
                .iter()
                .filter(|flier| flier.round == round)
                .map(|flier| flier.size / 2.0)
                .sum::<f64>()
        };
        let apart = centre(self) - centre(other);
        let (x, y) = (apart.x.abs() - half(false), apart.y.abs() - half(false));
        x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - half(true)
    }

    /// When each contact begins, in ticks, by steps of a tenth of a px. `None` if one is too close to call.
    fn contacts(&self, other: &Self, ticks: u32) -> Option<Vec<f64>> {
        const DOUBT: f64 = 0.15;
        let seconds = f64::from(ticks) / 60.0;
        let steps =
            ((self.velocity.length() + other.velocity.length()) * seconds * 10.0) as usize + 1;
        let (mut times, mut inside, mut in_doubt) = (Vec::new(), false, false);
        for step in 0..=steps {
            let share = step as f64 / steps as f64;
            let gap = self.gap(other, seconds * share);
            if gap.abs() < DOUBT {
                in_doubt = true;
                continue;
            }
            if std::mem::take(&mut in_doubt) && inside == (gap < 0.0) {
                return None;
            }
            times.extend((gap < 0.0 && !inside).then_some(share * f64::from(ticks)));
            inside = gap < 0.0;
        }
        (!in_doubt).then_some(times)
    }
}

#[test]
fn at_any_speed_each_contact_is_one_hit() {
    let mut checked = 0;
    for mut random in seeds(300) {
        let (fastest, ticks) = [(300.0, 240), (6000.0, 20), (60_000.0, 3)][random.below(3)];
        let fliers = [(); 3].map(|()| Flier::random(&mut random, fastest, true));
        let children =
            ["a", "b", "c"].iter().zip(&fliers).map(|(role, flier)| flier.child(role) + "\n");
        let children = children.collect::<String>() + "when=a hits b or c; then=score + 1";
        let mut game = game(&children);
        game.step(ticks, &[]);
        for (other, name) in [(&fliers[1], "a b"), (&fliers[2], "a c")] {
            if let Some(contacts) = fliers[0].contacts(other, ticks) {
                assert_eq!(
                    hits(&game).iter().filter(|hit| *hit == name).count(),
                    contacts.len(),
                    "{name} in\n{children}"
                );
                checked += contacts.len();
            }
        }
    }
    assert!(checked > 100, "only {checked} contacts were checked");
}

#[test]
fn at_any_speed_a_shot_takes_the_first_that_it_meets_solid_or_not() {
    let mut checked = 0;
    for mut random in seeds(500) {
        let (fastest, ticks) = [(300.0, 120), (40_000.0, 2)][random.below(2)];
        let shot = Flier::random(&mut random, fastest, false);
        let targets = [(); 6].map(|()| Flier::random(&mut random, fastest / 4.0, false));
        let mut children = shot.child("shot");
        for (number, target) in targets.iter().enumerate() {
            let solid = ["", "; blocks=shot"][random.below(2)];
            children += &format!(
                "\n{}{solid} \n when=shot hits t{number}; then=remove shot",
                target.child(&format!("t{number}"))
            );
        }
        let Some(contacts) =
            targets.iter().map(|target| shot.contacts(target, ticks)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let mut firsts: Vec<_> = contacts
            .iter()
            .enumerate()
            .filter_map(|(number, times)| Some((*times.first()?, number)))
            .collect();
        firsts.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_tie = matches!(firsts[..], [a, b, ..] if (b.0 - a.0) * fastest / 60.0 < 2.0);
        if is_tie || firsts.first().is_some_and(|first| first.0 == 0.0) {
            continue;
        }
        let mut game = Game::new(options(&children)).unwrap();
        game.step(ticks, &[]);
        let expected = Vec::from_iter(firsts.first().map(|(_, number)| format!("shot t{number}")));
        assert_eq!(hits(&game), expected, "{children}");
        checked += expected.len();
    }
    assert!(checked > 50, "only {checked} hits were checked");
}
