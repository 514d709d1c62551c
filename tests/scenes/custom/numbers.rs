//! Sums, functions and conditions.

use super::random_games::seeds;
use super::{after, at, counter, game};
use taco_game::Button::{Action, Left};
use taco_game::scene::Random;

const CAST: &str = "counter=n; start=7 \n counter=m; start=-2 \n counter=out
    role=a; x=0; y=0 \n role=b; x=30; y=40 \n role=b; x=300; y=0 \n role=none";

fn value(formula: &str) -> f64 {
    counter(&after(1, &format!("{CAST} \n when=start; then=out = {formula}")), "out")
}

fn holds(condition: &str) -> bool {
    let rule = format!("when=start; if={condition}; then=out = 1; else=out = 2");
    let out = counter(&after(1, &format!("{CAST} \n {rule}")), "out");
    assert_ne!(out, 0.0, "one of the two branches runs");
    out == 1.0
}

#[test]
fn each_sum_comes_to_what_the_reference_says() {
    for (formula, expected) in [
        ("n + m * 2", 3.0),
        ("(n + m) * 2", 10.0),
        ("n - m - 1", 8.0),
        ("n-1", 6.0),
        ("n / 2 / m", -1.75),
        ("n / 0", 0.0),
        ("n % 0", 0.0),
        ("-1 % 4", 3.0),
        ("m % 5", 3.0),
        ("-(n + 1)", -8.0),
        ("n * -m", 14.0),
        ("min(n, m, 0) + max(n,100)", 98.0),
        ("abs(m) + round(2.5) + floor(-0.5)", 4.0),
        ("ceil(n / 2) + ceil(0.1 * 30)", 7.0),
        ("sqrt(n + 9) + sqrt(m)", 4.0),
        ("sin(30) + cos(180)", -0.5),
        ("distance(a, b)", 50.0),
        ("direction(a, last b)", 90.0),
        ("count(b where b.x > 100) + b * 10", 21.0),
        ("(b where b.x < 100).y + a.w", 72.0),
        ("last b.column + first b.row", 10.0),
        ("（ｎ＋１）×２÷４", 4.0),
        ("1e15 * 1e15 * n", 1e15),
    ] {
        assert_eq!(value(formula), expected, "{formula}");
    }
}

/// A formula with no more brackets than it needs, how tightly it binds, and what Rust makes of it.
fn formula(random: &mut Random, depth: usize) -> (String, usize, f64) {
    if depth == 0 || random.below(4) == 0 {
        let (text, value) =
            [("n", 7.0), ("m", -2.0), ("3", 3.0), ("0.5", 0.5), ("0", 0.0), ("-4", -4.0)]
                [random.below(6)];
        return (text.into(), 2, value);
    }
    let operator = random.below(6);
    let rank = [0, 0, 1, 1, 1, 2][operator];
    let [(left, a), (right, b)] = [0, 1].map(|side| {
        let (text, own_rank, value) = formula(random, depth - 1);
        (if own_rank < rank + side { format!("({text})") } else { text }, value)
    });
    let value = match operator {
        0 => a + b,
        1 => a - b,
        2 => a * b,
        3 | 4 if b.abs() < 1e-9 => 0.0,
        3 => a / b,
        4 => a - b * (a / b + 1e-12).floor(),
        _ => return (format!("min({left}, {right})"), 2, a.min(b)),
    };
    let gap = ["", " "][random.below(2)];
    (format!("{left}{gap}{}{gap}{right}", ["+", "-", "*", "/", "%"][operator]), rank, value)
}

#[test]
fn random_sums_agree_with_rust() {
    for mut random in seeds(300) {
        let (text, _, expected) = formula(&mut random, 4);
        assert!((value(&text) - expected).abs() < 1e-5, "{text} is {expected}");
    }
}

/// The same for a condition.
fn condition(random: &mut Random, depth: usize) -> (String, usize, bool) {
    if depth == 0 || random.below(4) == 0 {
        let tests = [
            ("n = 7", true),
            ("m > 0", false),
            ("n = 1 or 7", true),
            ("(n + 1) * 2 < m", false),
            ("a.x = 0", true),
            ("a on b", false),
            ("none.x = 0", false),
            ("b = 2", true),
            ("left held", false),
        ];
        let (text, holds) = tests[random.below(tests.len())];
        return (text.into(), 2, holds);
    }
    let rank = random.below(3);
    let [(left, a), (right, b)] = [(); 2].map(|()| {
        let (text, own_rank, holds) = condition(random, depth - 1);
        (if own_rank < rank { format!("({text})") } else { text }, holds)
    });
    match rank {
        0 => (format!("{left} or {right}"), 0, a || b),
        1 => (format!("{left} and {right}"), 1, a && b),
        _ => (format!("not {left}"), 2, !a),
    }
}

#[test]
fn random_conditions_agree_with_rust() {
    for mut random in seeds(300) {
        let (text, _, expected) = condition(&mut random, 4);
        assert_eq!(holds(&text), expected, "{text}");
    }
}

#[test]
fn a_change_takes_its_whole_right_side() {
    let mut game = game(CAST);
    game.run("out = 100, out + n * 2, out - (n + 1), out * (1 + 1), out % 100").unwrap();
    assert_eq!(counter(&game, "out"), 12.0);
}

#[test]
fn among_other_words_only_brackets_make_a_sum() {
    let mut game =
        game("role=a; x=10; y=20 \n role=b; edge=pass \n role=c; x=a.x + 5; y=(a.y * 2)");
    game.run("spawn b at 380 -20").unwrap();
    assert_eq!(at(&game, "b"), (380.0, -20.0));
    game.run("move b to (a.x + 40) (-a.y)").unwrap();
    assert_eq!([at(&game, "b"), at(&game, "c")], [(50.0, -20.0), (15.0, 40.0)]);
}

#[test]
fn the_clock_and_an_age_count_seconds_and_set_off_rules() {
    let children = "role=a \n counter=age \n when=after 1s; then=spawn a at top
        when=clock = 1.51; then=score + 1 \n when=a.age > 1; then=age = a.age, restart level";
    let game = after(225, children);
    assert_eq!(counter(&game, "score"), 2.0);
    assert!((counter(&game, "age") - 1.0).abs() < 0.02);
}

#[test]
fn a_trigger_with_or_runs_once_when_either_side_comes_true() {
    let mut game = game("counter=n \n counter=m \n when=n > 0 or m > 0; then=score + 1");
    game.step(1, &[]);
    let scores = ["n = 1", "m = 1", "n = 0, m = 0", "m = 1"].map(|actions| {
        game.run(actions).unwrap();
        game.state().score
    });
    assert_eq!(scores, [1, 1, 1, 2]);
}

#[test]
fn a_held_button_is_a_condition() {
    let mut game = game(
        "counter=idle \n counter=both \n when=every tick; if=action held; then=score + 1; else=idle + 1
         when=left held and action held; then=both + 1",
    );
    game.step(3, &[Action]);
    game.step(4, &[Action, Left]);
    game.step(5, &[]);
    assert_eq!(["score", "idle", "both"].map(|name| counter(&game, name)), [7.0, 5.0, 1.0]);
}

#[test]
fn a_size_changes_about_the_centre() {
    let mut game =
        game("role=a; x=100; y=100 \n role=b; x=150; y=100 \n when=a hits b; then=score + 1");
    game.run("a.w + 48, a.h / 2").unwrap();
    game.step(2, &[]);
    let rect = super::all(&game, "a")[0];
    assert_eq!([rect.x, rect.y, rect.w, rect.h], [76.0, 108.0, 80.0, 16.0]);
    assert_eq!(game.state().score, 1, "what it grows into is hit");
}
