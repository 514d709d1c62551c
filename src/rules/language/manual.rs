//! Writes the reference's tables and the editors' vocabulary from the language's table, and checks
//! that the reader takes every example. After a change, run `UPDATE=1 cargo test --lib manual`.

use super::*;
use crate::scene::{Button, Child, Sound};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Each table by its name in the reference, with an attribute in which `{}` is one of its phrases.
const TABLES: [(&str, &[Row], Attribute, &str); 13] = [
    ("shapes", Figure::ROWS, Attribute::Shape, "{}"),
    ("moves", Movement::ROWS, Attribute::Move, "{}"),
    ("legs", Leg::ROWS, Attribute::Path, "{}"),
    ("edges", Edge::ROWS, Attribute::Edge, "{}"),
    ("properties", Property::ROWS, Attribute::If, "{} = 0"),
    ("functions", Function::ROWS, Attribute::If, "{} = 0"),
    ("picks", Pick::ROWS, Attribute::Then, "remove {}"),
    ("triggers", Trigger::ROWS, Attribute::When, "{}"),
    ("tests", Test::ROWS, Attribute::If, "{}"),
    ("actions", Verb::ROWS, Attribute::Then, "{}"),
    ("anchors", Anchor::ROWS, Attribute::Then, "spawn A at {}"),
    ("shifts", Shift::ROWS, Attribute::Then, "spawn A at {}"),
    ("ways", Way::ROWS, Attribute::Then, "aim A {}"),
];

#[derive(Clone, Copy)]
enum Language {
    English,
    Japanese,
}

impl Row {
    fn meaning(&self, language: Language) -> String {
        let (text, comma) = match language {
            Language::English => (self.entry.en, ", "),
            Language::Japanese => (self.entry.ja, "、"),
        };
        let sounds = Sound::ALL.iter().map(|sound| format!("`{}`", sound.name()));
        text.replace("{sounds}", &Vec::from_iter(sounds).join(comma))
    }

    /// Its first sentence in each language, as plain text, beside `more`.
    pub(super) fn hint(&self, mut more: Value) -> Value {
        for (key, language, stop) in
            [("en", Language::English, ". "), ("ja", Language::Japanese, "。")]
        {
            let meaning = self.meaning(language).replace('`', "");
            more[key] = meaning.split(stop).next().unwrap().trim_end_matches('.').into();
        }
        more
    }
}

impl Attribute {
    fn example(self) -> String {
        match self.row().entry.examples[0] {
            "" => self.name(),
            value => format!("{}=\"{value}\"", self.name()),
        }
    }
}

/// The words that can stand in a part.
pub(super) fn words_of(part: &Part) -> Vec<&'static str> {
    let first_words = |rows: &[Row]| {
        let words = rows.iter().flat_map(|row| row.form).filter_map(|part| match part {
            Part::Word(word) => Some(*word),
            _ => None,
        });
        Vec::from_iter(words.filter(|&word| word != "within"))
    };
    let directions = || Vec::from_iter(Button::ALL[..4].iter().map(|way| way.name()));
    match *part {
        Part::Word("(" | ")" | ",") => Vec::new(),
        Part::Word(word) => vec![word],
        Part::OneOf(words) => words.to_vec(),
        Part::Direction => directions(),
        Part::Side => vec!["left", "right", "top", "bottom"],
        Part::ButtonName | Part::Buttons => {
            Vec::from_iter(Button::ALL.iter().map(|button| button.name()))
        }
        Part::Axes => vec!["x", "y", "xy"],
        Part::Bodies => vec!["where"],
        Part::Roles => vec!["or"],
        Part::Surfaces => vec!["edge"],
        Part::SideOf => vec!["side", "of"],
        Part::Destination => vec!["to"],
        Part::Tests => vec!["and"],
        Part::Outline => vec!["box", "circle", "capsule", "slope up", "slope down", "turns"],
        Part::Moves => first_words(Movement::ROWS),
        Part::Edges => first_words(Edge::ROWS),
        Part::Legs => [directions(), first_words(Leg::ROWS), vec!["to"]].concat(),
        _ => Vec::new(),
    }
}

fn describe(attribute: Attribute) -> Value {
    let form = &attribute.row().form[1..];
    let first = form.iter().find(|part| !matches!(part, Part::Maybe(_)));
    let takes = match first {
        None => "nothing",
        Some(Part::Number(_)) => "number",
        Some(Part::RoleList) => "roles",
        Some(Part::Text | Part::OwnNumbers | Part::Sequence) => "text",
        Some(_) => "words",
    };
    let mut entry = json!({
        "name": attribute.name(),
        "of": attribute.owner().name(),
        "declares": attribute.is(Trait::Declares),
        "sprite": attribute.is(Trait::OfSprites),
        "flag": matches!(form, [] | [Part::Maybe(_), ..]) || attribute == Attribute::Keep,
        "takes": takes,
    });
    if takes == "words" {
        entry["values"] = first.map(words_of).into();
    }
    attribute.row().hint(entry)
}

fn vocabulary() -> String {
    let phrases = |rows: &[Row]| -> Vec<Value> {
        let examples = rows.iter().flat_map(|row| row.entry.examples.iter().map(move |e| (row, e)));
        examples.map(|(row, text)| row.hint(json!({ "text": text }))).collect()
    };
    let names = |names: &mut dyn Iterator<Item = &str>| Vec::from_iter(names.map(Value::from));
    // A trigger's or an action's first word comes with its phrase.
    let inner = TABLES.iter().flat_map(|&(name, rows, ..)| {
        let skipped = usize::from(name == "triggers" || name == "actions");
        rows.iter().flat_map(move |row| &row.form[skipped * usize::from(!row.word().is_empty())..])
    });
    let lists = [
        ("attributes", Attribute::ALL.iter().map(|&attribute| describe(attribute)).collect()),
        ("triggers", phrases(Trigger::ROWS)),
        ("actions", phrases(Verb::ROWS)),
        ("properties", names(&mut Property::ROWS.iter().map(Row::word))),
        ("functions", phrases(Function::ROWS)),
        ("tests", phrases(Test::ROWS)),
        ("picks", phrases(Pick::ROWS)),
        ("places", [phrases(Anchor::ROWS), phrases(Shift::ROWS)].concat()),
        ("sounds", names(&mut Sound::ALL.iter().map(|sound| sound.name()))),
        ("tunes", names(&mut super::TUNES.iter().copied())),
        ("buttons", names(&mut Button::EVERY.iter().map(|button| button.name()))),
        ("forms", super::sentences::forms()),
        ("words", names(&mut BTreeSet::from_iter(inner.flat_map(words_of)).into_iter())),
    ];
    let lists = lists.map(|(name, items): (_, Vec<Value>)| {
        let between = if items[0].is_object() { ",\n    " } else { ", " };
        let items = Vec::from_iter(items.iter().map(Value::to_string)).join(between);
        format!("  \"{name}\": [\n    {items}\n  ]")
    });
    format!("{{\n{}\n}}\n", lists.join(",\n"))
}

/// The rows of a table in Markdown.
fn markdown(table: &str, language: Language) -> String {
    let line = |examples: Vec<String>, row: &Row| {
        let examples = Vec::from_iter(examples.iter().map(|example| format!("`{example}`")));
        format!("| {} | {} |\n", examples.join("<br>"), row.meaning(language))
    };
    match TABLES.iter().find(|known| known.0 == table) {
        Some((_, rows, ..)) => rows
            .iter()
            .filter(|row| !row.entry.examples.is_empty())
            .map(|row| line(row.entry.examples.iter().map(|e| e.to_string()).collect(), row))
            .collect(),
        None => (Attribute::ALL.iter().filter(|attribute| attribute.owner().name() == table))
            .map(|attribute| line(vec![attribute.example()], attribute.row()))
            .collect(),
    }
}

/// The page with fresh rows in each table that follows a `<!-- table: NAME -->`.
fn with_tables(page: &str, language: Language) -> String {
    let mut sections = page.split("<!-- table: ");
    let mut fresh = sections.next().unwrap().to_string();
    let mut missing = BTreeSet::from_iter(
        TABLES
            .map(|table| table.0.to_string())
            .into_iter()
            .chain(Attribute::ALL.iter().map(|attribute| attribute.owner().name())),
    );
    for section in sections {
        let name = section.split(' ').next().unwrap();
        assert!(missing.remove(name), "the reference has an unknown or second table of {name}");
        let (heading, rest) = section.split_once("|---|---|\n").unwrap();
        let rest = rest.split_inclusive('\n').skip_while(|line| line.starts_with('|'));
        fresh.extend(["<!-- table: ", heading, "|---|---|\n", &markdown(name, language)]);
        fresh.extend(rest);
    }
    assert!(missing.is_empty(), "the reference lacks the tables of {missing:?}");
    fresh
}

fn check_file(path: &str, fresh: impl Fn(&str) -> String) {
    let stored = std::fs::read_to_string(path).unwrap();
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, fresh(&stored)).unwrap();
    } else {
        assert!(stored == fresh(&stored), "{path} is stale. Run: UPDATE=1 cargo test --lib manual");
    }
}

#[test]
fn the_reference_and_the_vocabulary_follow_the_table() {
    check_file("src/rules/vocabulary.json", |_| vocabulary());
    check_file("docs/reference.md", |page| with_tables(page, Language::English));
    check_file("docs/reference.ja.md", |page| with_tables(page, Language::Japanese));
}

#[test]
fn the_reader_takes_every_example() {
    let child = |attribute: Attribute, value: &str| {
        let tag = if attribute == Attribute::Sound { "audio" } else { "span" };
        Child::new(tag).attribute(&attribute.name(), value)
    };
    let check = |attribute: Attribute, value: &str| {
        let example = match attribute.owner() {
            _ if attribute.is(Trait::Declares) => child(attribute, value),
            _ if attribute == Attribute::Else => child(Attribute::When, "start")
                .attribute("data-if", "lives > 0")
                .attribute("data-else", value),
            Attribute::When => child(Attribute::When, "start").attribute(&attribute.name(), value),
            owner => child(owner, "own").attribute(&attribute.name(), value),
        };
        let roles = ["A", "B", "player", "coin", "enemy", "ball", "crate", "ladder"];
        let cast =
            roles.map(|role| child(Attribute::Role, role).attribute("data-shape", "box, turns"));
        let options = (cast.into_iter().chain([child(Attribute::Counter, "lives"), example]))
            .fold(crate::Options::new("custom"), |options, child| {
                options.child(child.content("Hi"))
            });
        if let Err(error) = crate::Game::new(options) {
            panic!("{value}: {error}");
        }
    };
    for &attribute in Attribute::ALL {
        check(attribute, attribute.row().entry.examples[0]);
    }
    for (_, rows, attribute, around) in TABLES {
        for example in rows.iter().flat_map(|row| row.entry.examples) {
            check(attribute, &around.replace("{}", example));
        }
    }
}
