//! Grids whose characters the author declares, as they are pasted from elsewhere.

use crate::custom::html;
use taco_game::scene::Random;
use taco_game::{Child, Error, Game, Lang, Options};

/// Each kind's role and character, as crate puzzles have them.
const CRATES: [(&str, &str); 8] = [
    ("wall", "#"),
    ("spot", "."),
    ("spot", "*"),
    ("spot", "+"),
    ("crate", "$"),
    ("crate", "*"),
    ("player", "@"),
    ("player", "+"),
];
const PLATFORMS: [(&str, &str); 3] = [("grass", "="), ("coin", "$"), ("player", "@")];

fn open(kinds: &[(&str, &str)], text: &str) -> Result<Game, Error> {
    let kind = |&(role, mark): &(&str, &str)| {
        Child::new("span").attribute("data-role", role).attribute("data-char", mark)
    };
    Game::new(kinds.iter().map(kind).fold(Options::new("custom").level(text), Options::child))
}

/// Each level, drawn again from the bodies that it has, with `/` between its rows.
#[track_caller]
fn levels(kinds: &[(&str, &str)], text: &str) -> Vec<String> {
    let mut game = open(kinds, text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(game.warnings().iter().all(|warning| warning.place().level.is_none()), "{text}");
    let mut levels = Vec::new();
    while !game.state().phase.is_over() {
        let state = game.state();
        let cell = |column: u32, row: u32| {
            let at = (f64::from(column * 32), f64::from(row * 32));
            let here = state.sprites.iter().filter(|body| (body.rect.x, body.rect.y) == at);
            let roles = Vec::from_iter(here.map(|body| body.name));
            let stands_for = |mark| kinds.iter().filter(move |kind| kind.1 == mark);
            let fits = |mark| {
                stands_for(mark).count() == roles.len()
                    && stands_for(mark).all(|kind| roles.contains(&kind.0))
            };
            kinds.iter().map(|kind| kind.1).find(|&mark| fits(mark)).unwrap_or(" ")
        };
        let row =
            |row| String::from_iter((0..state.width as u32 / 32).map(|column| cell(column, row)));
        levels.push(Vec::from_iter((0..state.height as u32 / 32).map(row)).join("/"));
        game.run("next level").unwrap();
        game.step(1, &[]);
    }
    levels
}

#[track_caller]
fn refusal(kinds: &[(&str, &str)], text: &str) -> String {
    let error = open(kinds, text).err().unwrap_or_else(|| panic!("{text:?} is not refused"));
    assert_ne!(error.message(Lang::Ja), error.message(Lang::En));
    error.to_string()
}

#[test]
fn a_dot_can_mark_a_kind_and_the_puzzle_is_won() {
    let page = r##"<taco-game scene="custom"><pre>
 #####
##   ##
#@$ . #
#######
</pre>
      <span data-role="wall" data-char="#" data-solid></span>
      <span data-role="spot" data-char=".">⭕</span>
      <span data-role="crate" data-char="$" data-solid>📦</span>
      <span data-role="player" data-char="@" data-steer="xy" data-step data-speed="240" data-pushes="crate"></span>
      <span data-when="all crate on spot" data-then="next level"></span>
    </taco-game>"##;
    let mut game = Game::new(html::options(page)).unwrap();
    game.step(40, &[taco_game::Button::Right]);
    assert_eq!(game.state().phase, taco_game::Phase::Won);
    assert_eq!(levels(&CRATES, "@…。0$"), ["@.... $"]);
}

#[test]
fn a_recording_tells_a_dot_from_an_empty_cell() {
    let options = |grid: &str| {
        let kind = Child::new("i").attribute("data-role", "spot").attribute("data-char", ".");
        Options::new("custom").child(kind).level("..").level(grid)
    };
    let recording = Game::new(options(".0.")).unwrap().recording();
    assert!(taco_game::Replay::new(options(". ."), &recording).is_ok());
    assert!(taco_game::Replay::new(options("..."), &recording).is_err());
}

#[test]
fn a_collection_gives_its_boards_whatever_stands_around_them() {
    let boards =
        [" ####/##  #/#@$.#/#####", "#####/#+$*#/#   #/#####", "  ###  /###.###/#@$   #/#######"];
    let headers = [
        "",
        "\u{feff}; My puzzles\n; by me@example.com (c) 2020\n",
        "::::::::::::::::::\n:: Wall..: #  # ::\n::::::::::::::::::\n\nDate of Last Change: 2020-01-02\n",
        "***********\n* Puzzles *\n***********\n",
        "倉庫のパズル 全３問\n####################\n",
    ];
    let titles = [
        "",
        "; N",
        ";N",
        "; N 'Don't give up'",
        "Level N",
        "N",
        "'N; or, [two]'",
        "Maze: N",
        "-----",
    ];
    let notes = [
        "",
        "Title: Number #N\nAuthor: Me",
        "Comment:\nPush, don't pull.\n\n\"Easy\"\nComment-End:",
        "Solution\nrrUUllDD",
    ];
    let mut random = Random::new(1);
    for _ in 0..500 {
        let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
        let (floor, indent) = (pick(&[" ", " ", "-", "_"]), pick(&["", "    "]));
        let mut text = format!("{}\n", pick(&headers));
        for (number, board) in (1..).zip(boards) {
            let rows =
                board.split('/').map(|row| indent.to_owned() + &row.trim_end().replace(' ', floor));
            let (title, gap, note) = (pick(&titles), pick(&["\n", "\n\n"]), pick(&notes));
            let entry = format!("{title}{gap}{}\n{note}\n", Vec::from_iter(rows).join("\n"));
            text += &entry.replace('N', &number.to_string());
        }
        assert_eq!(levels(&CRATES, &text.replace('\n', pick(&["\n", "\r\n"]))), boards, "{text}");
    }
}

#[test]
fn a_slip_in_a_row_is_never_taken_for_a_note() {
    for (text, place) in [
        ("Level 1\n#####\n#@$x#\n#####", "Line 3, column 4"),
        ("Level 1\n#####\nx@$.#\n#####\nLevel 2\n###\n#@#\n###", "Line 3, column 1"),
        ("Level 1\n#####\n#@$.#x\n#####", "Line 3, column 6"),
        ("  xxx\n#   #\n#@  #\n#####", "Line 1, column 3"),
        ("@$.\n\nx", "Line 3, column 1"),
    ] {
        assert!(refusal(&CRATES, text).starts_with(place), "{text:?}: {}", refusal(&CRATES, text));
    }
    let undeclared = refusal(
        &CRATES[..2].iter().chain(&CRATES[6..7]).copied().collect::<Vec<_>>(),
        "One\n###\n#@#\n###\nTwo\n####\n#+*#\n####",
    );
    assert!(undeclared.contains(r#"no kind has data-char="+""#), "{undeclared}");
    assert!(refusal(&PLATFORMS, "First\n@ $\n===").contains("begin it with ;"));
}

#[test]
fn only_declared_characters_mean_anything() {
    assert_eq!(levels(&CRATES, "; 1\n\n#@$.#"), ["#@$.#"]);
    for digit in ["1", "2", "１"] {
        let message = refusal(&CRATES, &format!("#@{digit}"));
        assert!(message.contains(&format!("no kind has data-char=\"{digit}\"")), "{message}");
    }
    assert!(refusal(&CRATES, "@x").ends_with("use . # * + $ @"));
    assert!(refusal(&PLATFORMS, "@#").ends_with("use . = $ @"));
}

#[test]
fn a_blank_line_parts_levels_only_if_each_part_has_a_player() {
    assert_eq!(levels(&PLATFORMS, "@ $\n===\n\n\n$ @\n= ="), ["@ $/===", "$ @/= ="]);
    assert_eq!(levels(&PLATFORMS, "  $\n\n@ $\n==="), ["  $/   /@ $/==="]);
    assert_eq!(levels(&PLATFORMS, "@ $\n...\n@==\n---\n$\n\n@"), ["@ $/   /@==", "$/ /@"]);

    let warnings = open(&PLATFORMS, "$\n\n@=\n\n$\n\n@=").unwrap().warnings();
    assert!(warnings[0].to_string().starts_with("Line 7, column 1: a second player"));
}

#[test]
fn quoted_rows_keep_their_spaces() {
    for text in [
        "\n    \"     \",\n    \"  $  \",\n    \" @== \",\n",
        "[\n  '     ',\n  '  $  ',\n\n  ' @== '\n];",
        "[\"     \", \"  $  \", \" @== \"]",
        "“     ”,\n“  $  ”,\n“ @== ”",
        "[[\" \",\" \",\" \",\" \",\" \"],\n [\" \",\" \",\"$\",\" \",\" \"],\n [\" \",\"@\",\"=\",\"=\",\" \"]]",
        "0;0;0;0;0\n\"\";\"\";\"$\"\n;\"@\";\"=\";\"=\"",
    ] {
        assert_eq!(levels(&PLATFORMS, text), ["     /  $  / @== "], "{text}");
    }
    assert_eq!(levels(&PLATFORMS, "[\n[\n\"@$\",\n],\n[\n\"$@\",\n],\n]"), ["@$", "$@"]);
    assert_eq!(levels(&[("a", "\""), ("b", "'"), ("c", ";")], "\"'\"\n;'"), ["\"'\"/;' "]);
    assert!(refusal(&PLATFORMS, "\"@ $\",\n\"===,").starts_with("Line 2, column 1: \"\"\" is out"));
}

#[test]
fn what_looks_like_one_character_is_one() {
    let marks = [
        "🧑‍🚀",
        "🧑",
        "🚀",
        "👩🏽‍🍳",
        "👨‍👩‍👧‍👦",
        "👍🏽",
        "👍",
        "❤️‍🔥",
        "🏳️‍🌈",
        "🐻‍❄️",
        "🇯🇵",
        "🇵🇪",
        "1️⃣",
        "#️⃣",
        "🏴󠁧󠁢󠁳󠁣󠁴󠁿",
        "e\u{301}",
        "か\u{3099}",
        "ｶﾞ",
        "葛\u{e0100}",
        "น้ำ",
        "कि",
        "\u{1112}\u{1161}\u{11ab}",
    ];
    let roles = Vec::from_iter((0..marks.len()).map(|n| format!("kind{n}")));
    let kinds = Vec::from_iter(roles.iter().map(String::as_str).zip(marks));
    let mut random = Random::new(2);
    for _ in 0..50 {
        let row = Vec::from_iter((0..12).map(|_| marks[random.below(marks.len())]));
        for between in ["", ","] {
            let game = open(&kinds, &row.join(between)).unwrap();
            let role = |mark| kinds.iter().find(|kind| kind.1 == mark).unwrap().0;
            let mut bodies = game.state().sprites;
            bodies.sort_by(|a, b| a.rect.x.total_cmp(&b.rect.x));
            assert!(
                bodies.iter().map(|body| body.name).eq(row.iter().map(|&mark| role(mark))),
                "{row:?}"
            );
            assert_eq!(game.state().width, 12.0 * 32.0);
        }
    }
    assert!(refusal(&kinds, "🧑‍🚀.🧑‍🌾").starts_with("Line 1, column 3: \"🧑‍🌾\" means nothing"));
    assert!(refusal(&[("a", "🧑🚀")], ".").contains("Write one character"));
    assert_eq!(levels(&[("a", "❤️‍🔥")], "❤‍🔥"), ["❤️‍🔥"]);
    assert_eq!(levels(&[("a", "🇦"), ("b", "🇧")], "🇦🇧🇧"), ["🇦🇧🇧"]);
}

#[test]
fn any_text_opens_or_is_refused_at_a_place_in_it() {
    let pieces = [
        "###\n#@#\n###\n",
        "#",
        "@",
        ".",
        "*",
        " ",
        "\t",
        "\n",
        "\n",
        "\"",
        ",",
        ";",
        "[",
        "]",
        "-",
        "_",
        "Title",
        "🧑",
        "\u{200d}",
        "🇯",
        "\u{301}",
        "…",
        "<br>",
        "\r",
    ];
    let (mut random, mut opened) = (Random::new(3), 0);
    for _ in 0..20_000 {
        let text =
            String::from_iter((0..random.below(12)).map(|_| pieces[random.below(pieces.len())]));
        match open(&CRATES, &text) {
            Ok(_) => opened += 1,
            Err(error) => match error.place().position {
                Some((line, column)) => {
                    assert!((line + column) as usize <= text.len() + 1, "{text:?}")
                }
                None => assert!(error.to_string().contains("is empty"), "{text:?}: {error}"),
            },
        }
    }
    assert!(opened > 2000, "{opened}");
}

#[test]
fn the_manuals_crate_puzzles_can_be_solved() {
    use taco_game::Button::{Down, Left, Right, Up};
    let manual = include_str!("../../docs/levels.md");
    let mut game =
        Game::new(html::options(&manual[manual.find("### Crate puzzles").unwrap()..])).unwrap();
    assert_eq!(game.warnings(), []);
    for button in [Right, Right, Right, Down, Right, Right, Up, Left] {
        game.step(1, &[button]);
        game.step(120, &[]);
    }
    assert_eq!(game.state().phase, taco_game::Phase::Won);
}

#[test]
fn a_middle_dot_is_an_empty_cell() {
    let state = |text| open(&PLATFORMS, text).unwrap().state();
    assert_eq!(state("＠・・＄\n＝＝・＝"), state("@..$\n==.="));
}
