//! Reads an author's children and grids into a [`Script`], or says what is wrong with them.

mod actions;
mod advice;
mod attributes;
mod designs;
mod levels;
mod names;
mod numbers;
mod phrases;
mod spelling;
mod triggers;
mod words;

use super::script::{
    Action, Counter, Design, EDGES, Element, Figure, Kind, Kinds, MOST_BODIES, Meaning, Name, Rule,
    SCORE, SIDE_NAMES, Script,
};
use crate::collide::Vec2;
use crate::scene::{Arg, Child, Error, Setup, Symbol, Text, text};
use attributes::Declares;
use std::rc::Rc;
use words::Words;

pub use names::clipped;

pub const USUAL_CELL: f64 = 32.0;
const MOST_KINDS: usize = 200;
const MOST_COUNTERS: usize = 200;
const MOST_RULES: usize = 500;

/// A child, and what it declares.
struct Declaration<'a> {
    child: &'a Child,
    element: Element,
    /// `None` for a rule.
    meaning: Option<Meaning>,
}

pub fn script(setup: &mut Setup) -> Result<Script, Error> {
    let edge = |kind| Kind {
        role: String::from(SIDE_NAMES[kind]),
        design: Rc::new(Design { kind, ..Design::default() }),
    };
    let mut script = Script {
        kinds: (0..EDGES).map(edge).collect(),
        designs: Vec::new(),
        counters: Vec::new(),
        rules: Vec::new(),
        levels: Vec::new(),
        names: Vec::new(),
        cell: setup.cell().unwrap_or(USUAL_CELL),
        stage: Vec2::ZERO,
    };
    for declaration in declare(setup, &mut script)? {
        match declaration.meaning {
            Some(Meaning::Kind(kind)) => read_design(&mut script, kind, &declaration)?,
            Some(Meaning::Counter(counter)) => read_counter(&mut script, counter, &declaration)?,
            None => read_rule(&mut script, declaration)?,
        }
    }
    levels::read(setup, &mut script)?;
    advice::give(setup, &script);
    Ok(script)
}

/// The actions of `run()`.
pub fn actions(script: &Script, source: &str) -> Result<Vec<Action>, Error> {
    Words::read(source, &script.names, Kinds::default(), actions::actions)
}

/// Finds every name first, so that a rule may come before the kinds that it speaks of.
fn declare<'a>(setup: &mut Setup<'a>, script: &mut Script) -> Result<Vec<Declaration<'a>>, Error> {
    let Script { names, counters, .. } = script;
    let counter =
        |name: &str| Counter { name: name.into(), label: None, start: None, hidden: false };
    names::declare(names, "score", Meaning::Counter(SCORE))?;
    counters.push(counter("score"));
    let (mut declarations, mut kinds, mut bodies, mut rules) = (Vec::new(), 0, 0, 0);
    for (index, child) in setup.children().iter().enumerate() {
        let Some(declares) = attributes::check(index, child, &mut |why| setup.warn(why))? else {
            continue;
        };
        let element = attributes::element(index, child);
        let blame = |error| element.blame(declares.key(), error);
        let fresh = match declares {
            Declares::Kind => Some(Meaning::Kind(EDGES + kinds)),
            Declares::Counter => Some(Meaning::Counter(counters.len())),
            Declares::Rule => None,
        };
        let name = child.get(declares.key()).unwrap_or("");
        let meaning = fresh.map(|fresh| names::declare(names, name, fresh)).transpose();
        let meaning = meaning.map_err(blame)?;
        match (declares, names.last()) {
            (Declares::Kind, _) if meaning == fresh => kinds += 1,
            (Declares::Kind, _) => bodies += 1,
            (Declares::Counter, Some(Name { shown, .. })) if meaning == fresh => {
                counters.push(counter(shown));
            }
            (Declares::Counter, _) => {
                let is_twice = |earlier: &Declaration| earlier.meaning == meaning;
                if declarations.iter().any(is_twice) {
                    let message = text(
                        "\"{0}\" is declared twice. Remove one.",
                        "「{0}」が 2 回宣言されています。片方を消してください。",
                    );
                    return Err(blame(Error::new(message, &[Arg::Str(name)])));
                }
            }
            (Declares::Rule, _) => rules += 1,
        }
        within_limit(kinds, MOST_KINDS, text("kinds", "種類"))
            .and(within_limit(counters.len() - 1, MOST_COUNTERS, text("counters", "カウンター")))
            .and(within_limit(rules, MOST_RULES, text("rules", "ルール")))
            .and(within_limit(bodies, MOST_BODIES, BODIES))
            .map_err(blame)?;
        declarations.push(Declaration { child, element, meaning });
    }
    if declarations.is_empty() {
        let message = text(
            "This game is empty. Give it a child, such as <span data-role=\"player\" data-x=\"0\" data-steer=\"xy\">.",
            "ゲームが空です。<span data-role=\"player\" data-x=\"0\" data-steer=\"xy\"> のような子要素を書いてください。",
        );
        return Err(Error::new(message, &[]));
    }
    Ok(declarations)
}

const BODIES: Text = text("bodies", "もの");

fn within_limit(count: usize, most: usize, things: Text) -> Result<(), Error> {
    let message =
        text("the limit is {0} {1}. Remove some.", "{1}は {0} 個までです。減らしてください。");
    if count <= most {
        Ok(())
    } else {
        Err(Error::new(message, &[Arg::Count(most), Arg::Text(things)]))
    }
}

fn read_design(script: &mut Script, kind: usize, declaration: &Declaration) -> Result<(), Error> {
    let Declaration { child, element, .. } = declaration;
    let first = script.kinds.get(kind).map(|kind| &kind.design);
    let mut design = first.map(|first| Design::clone(first)).unwrap_or_default();
    (design.kind, design.child, design.character) = (kind, element.index, None);
    if first.is_none_or(|_| !child.is_empty() || design.is_blank) {
        (design.picture, design.is_blank) = (element.index, child.is_empty());
    }
    for (attribute, value) in child.attributes() {
        let name = attribute.strip_prefix("data-").unwrap_or("role");
        let read = if name == "char" {
            Symbol::read(value).map(|character| design.character = Some(character))
        } else if name != "role" && Declares::Kind.attributes().contains(&name) {
            let read = |words: &mut Words| designs::read(&mut design, name, words, script.cell);
            Words::read(value, &script.names, Kinds::default(), read)
        } else {
            Ok(())
        };
        read.map_err(|error| element.blame(attribute, error))?;
    }
    let has_place = child.get("data-x").or(child.get("data-y")).is_some();
    design.is_placed = has_place && (design.has(Figure::X) || design.has(Figure::Y))
        || first.is_some() && design.character.is_none();
    let design = Rc::new(design);
    if let (None, Some(name)) =
        (first, script.names.iter().find(|name| name.meaning == Meaning::Kind(kind)))
    {
        script.kinds.push(Kind { role: name.shown.clone(), design: design.clone() });
    }
    script.designs.push(design);
    Ok(())
}

fn read_counter(script: &mut Script, index: usize, declaration: &Declaration) -> Result<(), Error> {
    let Declaration { child, element, .. } = declaration;
    let counter = &mut script.counters[index];
    if let Some(start) = child.get("data-start") {
        let read = |words: &mut Words| numbers::value(words, &numbers::AMOUNT);
        let start = Words::read(start, &script.names, Kinds::default(), read);
        counter.start = Some(start.map_err(|error| element.blame("data-start", error))?);
    } else if counter.name == "level" {
        counter.start = Some(numbers::constant(1.0));
    }
    counter.label = match child.text().trim() {
        "" => (index != SCORE).then(|| counter.name.clone()),
        label => Some(label.into()),
    };
    counter.hidden = child.get("hidden").is_some();
    Ok(())
}

fn read_rule(
    script: &mut Script,
    Declaration { child, element, .. }: Declaration,
) -> Result<(), Error> {
    let written = ["data-when", "data-if", "data-then"].map(|name| child.get(name).unwrap_or(""));
    let [when, condition, then] = written;
    let (trigger, about) = Words::read(when, &script.names, Kinds::default(), triggers::trigger)
        .map_err(|error| element.blame("data-when", error))?;
    let read_condition = |words: &mut Words| {
        if words.is_done() { Ok(Vec::new()) } else { triggers::condition(words) }
    };
    let condition = Words::read(condition, &script.names, about, read_condition)
        .map_err(|error| element.blame("data-if", error))?;
    let actions = Words::read(then, &script.names, about, actions::actions)
        .map_err(|error| element.blame("data-then", error))?;
    let (caption, written) = (child.text().trim().into(), written.map(words::tidy));
    script.rules.push(Rule { trigger, about, condition, actions, caption, element, written });
    Ok(())
}
