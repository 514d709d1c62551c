//! Seeded random games. `CUSTOM_SCALE=100` runs a hundred times as many.

use taco_game::Button;
use taco_game::scene::Random;

pub fn seeds(count: u64) -> impl Iterator<Item = Random> {
    let scale = std::env::var("CUSTOM_SCALE").map_or(1, |scale| scale.parse().unwrap());
    (0..count * scale).map(Random::new)
}

/// Each name, and its choices with `|` between.
pub type Grammar = &'static [(&'static str, &'static str)];

/// Any word of the language, with absurd speeds too.
pub const WILD: Grammar = &[
    ("role", "a|b|c|rock"),
    ("who", "{role}|{role}|all {role}|any {role}"),
    ("scenery", ""),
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
        "shape=circle|bounce|bounce=0.5|drag=2|pushes=rock|carries={role}|edge=wrap|edge=bounce|edge=remove|edge=pass, top stop|angle=30|life={time}|health=2|camera|\
        mass|mass=3; bounce",
    ),
    ("number", "n|score|{role}|{role}.x|{role}.vy|0|3|1..9"),
    ("condition", "{comparison}|{comparison}|{role} on {role}|all {role} not on bottom"),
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

/// The same, with sums, picks, waits and the rest. What it leaves out comes from [`WILD`].
pub const RICH: Grammar = &[
    ("role", "a|b|c|rock|a|b|pair"),
    ("kind", "a|b|c|rock"),
    (
        "who",
        "{role}|{role}|all {role}|any {role}|nearest {role}|first {role}|last {role}|next {role}|other {role}|({role} where {comparison})",
    ),
    (
        "number",
        "n|score|{role}|{role}.k|{role}.x|{role}.age|{role}.column|0|3|1..9|clock|({sum})|min({sum}, 5)|sqrt({sum})|sin({sum})|\
        distance({role}, {role})|direction({role}, pointer)|count({role} where {role}.k > 1)",
    ),
    ("sum", "n * n|score / {role}|{role}.k % 3|n - {number}|1e15 * {role}.y|-1 / 0.0000001"),
    (
        "condition",
        "{comparison}|{comparison}|{role} on {role}|a on other a|not {role} sees {role}|{role} can reach {role}|{role} at cell 2 {number}|\
        ({comparison} or {condition})|{button} held",
    ),
    ("gait", "forward|wander|chase {role}|seek {role}|seek {role} where {role}.k = 1, patrol"),
    (
        "trigger",
        "start|level start|every {time}|{role} every {time}|{role} every tick|press {button}|{role} hits {role}|{role} hits {role} where n > 9|\
        {role} removed|{role} steps|{role} leaves {role}|signal go|{condition}",
    ),
    (
        "action",
        "{deed}|{deed}|{deed}|{deed}|wait {time}, {deed}|repeat 2 ({action})|for each {role} ({action})|if {condition} ({action}) else ({deed})|emit go|undo|\
        go to level 1 at random|enter level 1|spawn b at {role}, {action}, new b.k = {number}|a.w + 8, wait {time}, a.w - 8",
    ),
    (
        "deed",
        "spawn {kind} at {place}|remove {who}|turn {who} into {kind}|move {who} to {place}|reset {who}|step {who} {aim}|step {who}|\
        {who}.k + {number}|{who}.w = {size}|{who}.h + {size}|{who}.vx = {number}|{who}.row = {number}|n = {number}|score + {number}|\
        shuffle {role}|checkpoint {who}|{link}",
    ),
    ("link", "attach {who} to {who}|attach {who} behind {who}|detach {who}"),
];

/// Shapes that are slanted or turn. What it leaves out comes from [`WILD`].
pub const SLANTED: Grammar = &[
    ("figure", "slope up|slope down|capsule|polygon(0 0, 50% 40%, 100% 0, 50% 100%)|box|circle"),
    (
        "extra",
        "shape={figure}|shape={figure}; bounce|shape={figure}, turns; spin={rate}|shape={figure}, turns; angle=30; pivot=0 0|\
        shape={figure}; edge=wrap|accel=900; air-jumps; short-jump; climbs=a; drops",
    ),
    ("rate", "0|90|-400|9000"),
    ("scenery", "|; shape={figure}|; shape={figure}, turns; spin={rate}"),
];

/// Nothing is by chance or by the way a body first faces, and no speed magnifies a rounding error.
pub const TAME: Grammar = &[
    ("role", "a|b|c"),
    ("speed", "47|113|290"),
    ("time", "0.25|0.4|1s"),
    ("way", "{left}|{right}|up|down"),
    ("side", "top|bottom|side|{left}|{right}"),
    ("button", "{way}|action"),
    ("thing", "{role}|wall|wall|lava|lava"),
    (
        "motion",
        "vx={+}{speed}; vy={speed}|vx={-}{speed}; vy=-{speed}; bounce; edge=bounce|gravity=900; jump=400; steer=x|\
        gravity=500; vx={+}{speed}; bounce=0.5|steer=xy; speed={speed}|steer=xy; speed={speed}; shape=circle|\
        vx={-}{speed}; move=patrol|vx={+}{speed}; move=patrol; gravity=900|move=chase {role}; inset=0.5; speed={speed}|\
        vx={+}{speed}; edge=wrap|speed={speed}; path={way} 70, wait {time}, {way} 45",
    ),
    (
        "trigger",
        "every {time}|press {button}|{role} hits {thing}|{role} hits {thing}|{role} hits {side} of {thing}|{role} hits edge",
    ),
    (
        "action",
        "n + 1|score + 1|{role}.vx = {+}{speed}|{role}.vy = -{speed}|{role}.vx * -1|faster {role} 10%",
    ),
];

/// Writes games. Two with the same seed write the same game, but for their switches.
#[derive(Clone)]
pub struct Author {
    pub random: Random,
    pub grammar: Grammar,
    /// Left and right change places.
    pub mirrors: bool,
    /// So do the sides of each comparison.
    pub swaps: bool,
}

impl Author {
    pub fn new(random: Random, grammar: Grammar) -> Self {
        Self { random, grammar, mirrors: false, swaps: false }
    }

    /// Writes one of the `|` choices of `pattern`, with each `{name}` expanded in turn.
    pub fn write(&mut self, pattern: &str) -> String {
        let choices: Vec<_> = pattern.split('|').collect();
        let mut rest = choices[self.random.below(choices.len())];
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').unwrap();
            text = text + before + &self.expand(name);
            rest = after;
        }
        text + rest
    }

    fn expand(&mut self, name: &str) -> String {
        let flip = usize::from(self.mirrors);
        match name {
            "at" => self.random.below(280).to_string(),
            "size" => (4 + self.random.below(30)).to_string(),
            "left" => ["left", "right"][flip].into(),
            "right" => ["right", "left"][flip].into(),
            "+" => ["", "-"][flip].into(),
            "-" => ["-", ""][flip].into(),
            "comparison" => {
                let signs = [(">", "<"), ("<=", ">="), ("=", "="), ("!=", "!=")];
                let (sign, swapped) = signs[self.random.below(signs.len())];
                let left = self.write("n|score|{role}|{role}.x|{role}.vy");
                let right = self.write("{number}");
                match self.swaps {
                    true => format!("{right} {swapped} {left}"),
                    false => format!("{left} {sign} {right}"),
                }
            }
            _ => self.write(self.grammar.iter().chain(WILD).find(|rule| rule.0 == name).unwrap().1),
        }
    }

    pub fn lines(&mut self, count: usize, pattern: &str) -> Vec<String> {
        (0..count).map(|_| self.write(pattern)).collect()
    }

    /// `wall`s stand still, and `rock`s are solids that move. The others move and block nothing.
    pub fn wild_game(&mut self) -> Vec<String> {
        let body = "x={at}; y={at}; w={size}; h={size}";
        let mut lines = vec!["counter=n; start=60".to_string()];
        lines.extend(self.lines(8, &format!("role=wall; solid; {body}{{scenery}}")));
        lines.extend(self.lines(2, &format!("role=ledge; solid=top; {body}; vx=30; edge=wrap")));
        for role in ["a", "b", "c", "rock; solid"] {
            let group = if ["b", "c"].contains(&role) { "; is=pair" } else { "" };
            lines.push(
                self.write(&format!(
                    "role={role}; {body}; {{motion}}; {{extra}}; has=k 0..2{group}"
                )),
            );
            lines.extend(self.lines(2, &format!("role={role}; {body}")));
        }
        let rules =
            "when={trigger}; then={action}, {action}|when={trigger}; if={condition}; then={action}";
        lines.extend(self.lines(6, rules));
        lines
    }

    /// Walls, lava and three movers, each in a plot of its own. If `cut`, the first two are in cells.
    pub fn tame_game(&mut self, cut: bool) -> Vec<String> {
        let mut lines = vec!["counter=n".to_string()];
        let mut plots = Vec::from_iter(0..12);
        for role in ["a", "b", "c", "wall", "wall", "wall", "wall", "lava", "lava", "lava"] {
            let plot = plots.swap_remove(self.random.below(plots.len()));
            let [x, y] = [plot % 4, plot / 4].map(|at| {
                f64::from(at) * 100.0 + (self.random.between(1.0, 18.0) * 64.0).round() / 64.0
            });
            let mirrors = self.mirrors;
            let body = |x: f64, y: f64, w: f64, h: f64| {
                let x = if mirrors { 400.0 - x - w } else { x };
                format!("role={role}; x={x}; y={y}; w={w}; h={h}")
            };
            if role.len() == 1 {
                let line = body(x + 30.0, y + 30.0, 23.0, 23.0) + "; {motion}";
                lines.push(self.write(&line));
                continue;
            }
            let [columns, rows] = [(); 2].map(|()| 1 + self.random.below(4));
            let solid = if role == "wall" { "; solid" } else { "" };
            let size = |cells: usize| cells as f64 * 20.0;
            match cut {
                true => lines.extend((0..columns * rows).map(|cell| {
                    body(x + size(cell % columns), y + size(cell / columns), 20.0, 20.0) + solid
                })),
                false => lines.push(body(x, y, size(columns), size(rows)) + solid),
            }
        }
        lines.extend(self.lines(5, "when={trigger}; then={action}, n + 1"));
        lines
    }

    /// The buttons that are held at each of so many ticks.
    pub fn input(&mut self, ticks: usize) -> Vec<Vec<Button>> {
        let flip = usize::from(self.mirrors);
        let across = [[Button::Left, Button::Right], [Button::Right, Button::Left]][flip];
        let choices = [across, [Button::Up, Button::Down], [Button::Action; 2]];
        let mut held = Vec::new();
        let next = |_| {
            if self.random.below(8) == 0 {
                let pick = |pair: &[Button; 2]| pair.get(self.random.below(4)).copied();
                held = choices.iter().filter_map(pick).collect();
            }
            held.clone()
        };
        (0..ticks).map(next).collect()
    }
}
