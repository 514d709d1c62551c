//! Text grids and numbers, as people really write them.

use taco_game::{Error, Game, Lang, Options, Role, State};

struct Dice(u64);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % sides
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.roll(choices.len())]
    }
}

fn read(scene: &str, text: &str) -> Result<State, Error> {
    Game::new(Options::new(scene).level(text)).map(|game| game.state())
}

/// The role and cell of each body, in reading order.
fn cells(state: &State) -> Vec<(usize, usize, Role)> {
    let cell = |at: f64| (at / 50.0) as usize;
    let mut cells: Vec<_> = state
        .sprites
        .iter()
        .map(|body| (cell(body.rect.y), cell(body.rect.x), body.role))
        .collect();
    cells.sort_by_key(|&(row, column, _)| (row, column));
    cells
}

fn spell(rows: &[Vec<Option<Role>>], dice: &mut Dice) -> String {
    let indent = dice.pick(&["", "    ", "\t\t", "\u{3000}", "\u{a0}\u{a0}", "&nbsp;"]);
    let end = dice.pick(&["\n", "\r\n", "\r", "<br>", "<BR />\n", "<br/>\r\n", "  \n"]);
    let between = dice.pick(&["", "", ",", ", ", "\t", "、", "，"]);
    let (open, close) =
        [("", ""), ("", ""), ("[", "]"), ("[", "],"), ("「", "」"), ("［", "］，")][dice.roll(6)];
    let mut text = format!("{}{}", dice.pick(&["", "\u{feff}"]), end.repeat(dice.roll(3)));
    for row in rows {
        let row: Vec<_> = row
            .iter()
            .map(|role| match role {
                None => dice.pick(&[".", "0", " ", "\u{a0}", "\u{3000}", "。", "．", "０"]),
                Some(Role::Wall) => dice.pick(&["#", "1", "＃", "１", "♯"]),
                Some(Role::Player) => dice.pick(&["P", "p", "Ｐ", "ｐ"]),
                Some(Role::Goal) => dice.pick(&["G", "g", "Ｇ", "ｇ"]),
                Some(Role::Pearl) => dice.pick(&["o", "O", "ｏ", "Ｏ"]),
                Some(_) => dice.pick(&["E", "e", "Ｅ", "ｅ"]),
            })
            .collect();
        text += &format!("{indent}{open}{}{close}{end}", row.join(between));
    }
    text + &end.repeat(dice.roll(3))
}

#[test]
fn a_grid_means_the_same_in_every_spelling() {
    let mut dice = Dice(1);
    for _ in 0..3000 {
        let (width, height) = (2 + dice.roll(8), 2 + dice.roll(6));
        let kinds = [None, None, None, Some(Role::Wall), Some(Role::Pearl), Some(Role::Enemy)];
        let mut rows: Vec<Vec<_>> =
            (0..height).map(|_| (0..width).map(|_| kinds[dice.roll(6)]).collect()).collect();
        // Opposite corners, so that no empty edge can be taken for a margin.
        (rows[0][0], rows[height - 1][width - 1]) = (Some(Role::Player), Some(Role::Goal));
        let expected: Vec<_> = (0..height * width)
            .filter_map(|i| Some((i / width, i % width, rows[i / width][i % width]?)))
            .collect();
        let text = spell(&rows, &mut dice);
        let state = read("maze", &text).unwrap_or_else(|error| panic!("{error}\n{text:?}"));
        assert_eq!(cells(&state), expected, "{text:?}");
        assert_eq!(
            (state.width, state.height),
            (width as f64 * 50.0, height as f64 * 50.0),
            "{text:?}"
        );
    }
}

#[test]
fn what_editors_do_to_a_level_is_undone() {
    let clean = read("maze", "#######\n#P...G#\n#######").unwrap();
    for text in [
        "#######\n      #P...G#\n      #######\n    ",
        "\t#######\n    #P...G#\n\t#######",
        "#######\n#P…G#\n#######",
        "#######\n#P\u{200b}...G#\n#######\u{1a}",
        "[[1,1,1,1,1,1,1],[1,P,0,0,0,G,1],[1,1,1,1,1,1,1]]",
        "1;1;1;1;1;1;1\r\n1;P;;0; ;G;1\r\n1;1;1;1;1;1;1;\r\n;;;;;;\r\n",
        "[\n  [1,1,1,1,1,1,1],\n  [1,P,0,0,0,G,1],\n  [1,1,1,1,1,1,1]\n];",
        "#######\r\r\n#P...G#\r\r\n#######\r\r\n",
        "1,1,1,1,1,1,1\n\n1,P,0,0,0,G,1\n   \n\n1,1,1,1,1,1,1",
        "[#######]\n\n[#P...G#]\n\n[#######]",
        ",,,\n#,#,#,#,#,#,#,,\n#,P,,,,G,#,,\n#,#,#,#,#,#,#,,\n,,,",
    ] {
        assert_eq!(read("maze", text).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn an_empty_row_is_kept() {
    let clean = read("maze", "P.\n..\n.G").unwrap();
    for text in ["P\n\n.G", "P,\n,\n,G", "P\t.\n\n.\tG", "[P]\n[]\n[.G]", "P\r\r\n\r\r\n.G"] {
        assert_eq!(read("maze", text).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn anything_else_is_refused_with_its_place() {
    for (text, expected) in [
        ("P.G\r\n #x#", "Line 2, column 3: \"x\""),
        ("P.G<br>..２", "Line 2, column 3: \"２\""),
        ("P,10,G", "Line 1, column 4: \"0\""),
        ("P;..;G", "Line 1, column 2: \";\""),
        ("[P.G", "Line 1, column 2: \"P\""),
        ("\tP.\n    .G", "Line 2, column 1: tabs and spaces"),
        (" \n\n", "The level is empty"),
        (&format!("PG{}", ".".repeat(255)), "256×256"),
        (&format!("P\nG{}", "\n.".repeat(255)), "256×256"),
    ] {
        let error = read("maze", text).unwrap_err();
        assert!(error.to_string().contains(expected), "{text:?}: {error}");
        assert_ne!(error.message(Lang::Ja), error.message(Lang::En));
    }
    assert!(read("maze", &format!("PG{}{}", "#".repeat(254), "\n#".repeat(255))).is_ok());
}

#[test]
fn no_text_makes_a_scene_panic() {
    let pieces = [
        "#", "#", ".", ".", "P", "G", "o", "E", "N", "2", " ", "\t", "\n", "\n", "\r", ",", "[",
        "]", "---", "<br", ">", "&nbsp;", "…", "🐙", "\0", ";",
    ];
    let mut dice = Dice(2);
    let mut opened = 0;
    for round in 0..60_000 {
        let kinds = [14, pieces.len()][round % 2];
        let text: String = (0..dice.roll(14)).map(|_| dice.pick(&pieces[..kinds])).collect();
        if let Ok(mut game) =
            Game::new(Options::new(["maze", "breakout", "village"][round % 3]).level(&text))
        {
            game.step(20, &[taco_game::Button::Right, taco_game::Button::Action]);
            opened += 1;
        }
    }
    assert!(opened > 500, "{opened}");
}

#[test]
fn numbers_are_read_as_typed_or_refused() {
    let width = |text: &str| {
        Ok::<_, Error>(Game::new(Options::new(" BOX ").set("width", text)?)?.state().width)
    };
    for (text, number) in [
        (" 500 ", 500.0),
        ("500PX", 500.0),
        ("５００ｐｘ", 500.0),
        ("1,200", 1200.0),
        ("320.25", 320.25),
        ("1e3", 1000.0),
        ("", 640.0),
    ] {
        assert_eq!(width(text), Ok(number), "{text}");
    }
    for text in
        ["wide", "100%", "12,5", "1.2.3", "NaN", "Infinity", "-", "5 00", "-300", "0", "1e999"]
    {
        assert!(
            width(text).unwrap_err().to_string().starts_with(&format!("width=\"{text}\"")),
            "{text}"
        );
    }
}

#[test]
fn a_built_in_scene_takes_titles_comments_and_blank_lines_between_levels() {
    let play = |text: &str| {
        let mut game = Game::new(Options::new("maze").level(text)).unwrap();
        let first = game.state();
        game.step(100, &[taco_game::Button::Right]);
        (first, game.state())
    };
    let clean = play("####\n#PG#\n####\n---\n#####\n#G.P#\n#####");
    assert_eq!(clean.1.width, 250.0);
    for text in [
        "####\n#PG#\n####\n\n#####\n#G.P#\n#####",
        "; 1\n####\n#PG#\n####\n; 2\n#####\n#G.P#\n#####",
        "; 1\n####\n; The start\n#PG#\n####\n\n; 2\n#####\n#G.P#\n#####",
        "Two mazes\n\nFirst\n####\n#PG#\n####\n二つ目\n#####\n#G.P#\n#####\nThe end",
        "My maze,,,\n#,#,#,#\n#,P,G,#\n#,#,#,#\n,,,\n#,#,#,#,#\n#,G,,P,#\n#,#,#,#,#",
    ] {
        assert_eq!(play(text), clean, "{text:?}");
    }
}
