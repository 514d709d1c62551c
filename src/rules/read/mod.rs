//! Reads an author's children and grids into a [`Program`], or says what is wrong with them.

mod advice;
mod alternatives;
mod children;
mod forms;
mod levels;
mod names;
mod numbers;
mod overshoot;
mod parser;
mod spelling;

use super::language::{Attribute, Part, Table, Test, Trait, Trigger, Verb};
use super::program::{
    Args, Controls, Counter, EDGES, Element, Index, Kind, KindId, Kinds, MOST_BODIES, Meaning,
    Phrase, Pick, Program, Rule, SCORE, SIDE_NAMES, Template,
};
use crate::scene::{Arg, Child, Error, Setup, Symbol, Text, text};
use forms::Then;
use parser::{Parsed, Parser};

pub use advice::true_from_the_start;

pub const USUAL_CELL: f64 = 32.0;
const MOST_KINDS: usize = 200;
const MOST_COUNTERS: usize = 200;
const MOST_RULES: usize = 500;
const BODIES: Text = text("bodies", "もの");

/// A child, and what it declares.
struct Declaration<'a> {
    child: &'a Child,
    element: Element,
    /// `None` for a rule.
    meaning: Option<Meaning>,
}

#[derive(Default)]
struct Reader {
    program: Program,
    warnings: Vec<Error>,
    /// The roles that any attribute speaks of.
    mentioned: Kinds,
    /// The child that is being read speaks of the pointer.
    uses_pointer: bool,
}

pub fn program(setup: &mut Setup) -> Result<Program, Error> {
    setup.play_depends_on(|name| {
        Attribute::named(name).is_some_and(|known| !known.is(Trait::Cosmetic))
    });
    let mut reader = Reader::default();
    reader.program.cell = setup.cell().unwrap_or(USUAL_CELL);
    reader.program.is_exact = setup.exact();
    for (kind, role) in SIDE_NAMES.into_iter().enumerate() {
        reader.program.kinds.push(Kind { role: role.into(), template: kind });
        reader.program.templates.push(Template::new(kind));
    }
    for declaration in reader.declare(setup.children())? {
        reader.uses_pointer = false;
        match declaration.meaning {
            Some(Meaning::Kind(kind)) => reader.template(kind, &declaration)?,
            Some(Meaning::Counter(counter)) => reader.counter(counter, &declaration)?,
            None => reader.rule(&declaration)?,
        }
    }
    let Reader { mut program, mut warnings, mentioned, .. } = reader;
    levels::read(setup, &mut program)?;
    overshoot::allow(&mut program.rules);
    (program.index, program.controls) = (Index::of(&program), Controls::of(&program));
    alternatives::find(&mut program);
    warnings.extend(advice::of(&program, setup.children(), mentioned));
    warnings.into_iter().take(advice::MOST_WARNINGS).for_each(|warning| setup.warn(warning));
    Ok(program)
}

/// The actions of `run()`.
pub fn actions(program: &Program, source: &str) -> Result<Vec<Phrase<Verb>>, Error> {
    Parser::new(source, &program.names).whole(any_actions)
}

fn any_actions(parser: &mut Parser) -> Parsed<Vec<Phrase<Verb>>> {
    if parser.is_done() { Ok(Vec::new()) } else { parser.list() }
}

fn within_limit(count: usize, most: usize, things: Text) -> Result<(), Error> {
    let message =
        text("the limit is {0} {1}. Remove some.", "{1}は {0} 個までです。減らしてください。");
    if count <= most {
        Ok(())
    } else {
        Err(Error::new(message, &[Arg::Count(most), Arg::Text(things)]))
    }
}

impl Reader {
    /// Finds every name first, so that a rule may come before the kinds that it speaks of.
    fn declare<'a>(&mut self, children: &'a [Child]) -> Result<Vec<Declaration<'a>>, Error> {
        self.declare_counter("score")?;
        let (mut declarations, mut bodies, mut rules) = (Vec::new(), 0, 0);
        for (index, child) in children.iter().enumerate() {
            let Some(key) = children::check(index, child, &mut |why| self.warnings.push(why))?
            else {
                continue;
            };
            let (element, name) = (children::element(index, child), key.of(child).unwrap_or(""));
            let kinds = self.program.kinds.len();
            let meaning = match key {
                Attribute::Role => self.declare_kind(name).map(Some),
                Attribute::Counter => self.declare_own_counter(name).map(Some),
                _ => Ok(None),
            };
            bodies += usize::from(key == Attribute::Role && self.program.kinds.len() == kinds);
            rules += usize::from(key == Attribute::When);
            let meaning =
                within_limit(self.program.kinds.len() - EDGES, MOST_KINDS, text("kinds", "種類"))
                    .and(within_limit(
                        self.program.counters.len() - 1,
                        MOST_COUNTERS,
                        text("counters", "カウンター"),
                    ))
                    .and(within_limit(rules, MOST_RULES, text("rules", "ルール")))
                    .and(within_limit(bodies, MOST_BODIES, BODIES))
                    .and(meaning)
                    .map_err(|error| element.blame(&key.name(), error))?;
            declarations.push(Declaration { child, element, meaning });
        }
        if declarations.is_empty() {
            let message = text(
                "This game is empty. Give it a child, such as <span data-role=\"player\" data-x=\"0\" data-steer=\"xy\">.",
                "ゲームが空です。<span data-role=\"player\" data-x=\"0\" data-steer=\"xy\"> のような子要素を書いてください。",
            );
            return Err(Error::new(message, &[]));
        }
        // A role may have taken the name, and then no rule can read the counter.
        self.program.level_counter = self.declare_counter("level").unwrap_or_else(|_| {
            self.program.counters.push(Counter { name: "level".into(), ..Counter::default() });
            self.program.counters.len() - 1
        });
        Ok(declarations)
    }

    fn declare_kind(&mut self, name: &str) -> Result<Meaning, Error> {
        let Program { names, kinds, .. } = &mut self.program;
        let fresh = Meaning::Kind(kinds.len());
        let meaning = names::declare(names, name, fresh)?;
        kinds.extend(
            names
                .last()
                .filter(|_| meaning == fresh)
                .map(|name| Kind { role: name.shown.clone(), template: 0 }),
        );
        Ok(meaning)
    }

    fn declare_counter(&mut self, name: &str) -> Result<usize, Error> {
        let Program { names, counters, .. } = &mut self.program;
        match names::declare(names, name, Meaning::Counter(counters.len()))? {
            Meaning::Counter(known) if known < counters.len() => Ok(known),
            _ => {
                counters.extend(
                    names
                        .last()
                        .map(|name| Counter { name: name.shown.clone(), ..Counter::default() }),
                );
                Ok(counters.len() - 1)
            }
        }
    }

    fn declare_own_counter(&mut self, name: &str) -> Result<Meaning, Error> {
        let counter = self.declare_counter(name)?;
        if std::mem::replace(&mut self.program.counters[counter].is_declared, true) {
            let message = text(
                "\"{0}\" is declared twice. Remove one.",
                "「{0}」が 2 回宣言されています。片方を消してください。",
            );
            return Err(Error::new(message, &[Arg::Str(name)]));
        }
        Ok(Meaning::Counter(counter))
    }

    /// Reads all of an attribute's value with `read`. One that is absent is empty.
    fn parse<T>(
        &mut self,
        of: &Declaration,
        attribute: Attribute,
        read: impl FnOnce(&mut Parser) -> Parsed<T>,
    ) -> Result<T, Error> {
        let blame = |error| of.element.blame(&attribute.name(), error);
        let mut parser = Parser::new(attribute.of(of.child).unwrap_or(""), &self.program.names);
        let meaning = parser.whole(read).map_err(blame)?;
        self.warnings.extend(parser.remarks.doubts.into_iter().map(|doubt| blame(doubt.1)));
        self.mentioned.add_all(parser.remarks.roles);
        self.uses_pointer |= parser.remarks.uses_pointer;
        Ok(meaning)
    }

    /// Reads an attribute by its form. `None` if it is switched off.
    fn attribute(&mut self, of: &Declaration, attribute: Attribute) -> Result<Option<Args>, Error> {
        self.parse(of, attribute, |parser| {
            // Frameworks write an attribute that has no value as "true". A later child says "none"
            // to do without what the first has.
            let is_off = parser.is_just("none") || parser.is_just("false");
            if is_off || parser.is_just("true") {
                parser.skip(parser.rest().len());
            }
            (!is_off)
                .then(|| parser.form(&attribute.row().form[1..], Args::default(), Then::Pause))
                .transpose()
        })
    }

    fn template(&mut self, kind: KindId, of: &Declaration) -> Result<(), Error> {
        let Declaration { child, element, .. } = of;
        let is_first = self.program.kinds[kind].template == 0;
        let mut template =
            if is_first { Template::new(kind) } else { self.program.template_of(kind).clone() };
        (template.child, template.symbol) = (element.index, None);
        if !child.is_empty() || template.is_blank {
            (template.picture, template.is_blank) = (element.index, child.is_empty());
        }
        for (name, value) in child.attributes() {
            match Attribute::named(name).filter(|known| known.owner() == Attribute::Role) {
                Some(Attribute::Char) => {
                    template.symbol =
                        Some(Symbol::read(value).map_err(|why| element.blame(name, why))?)
                }
                Some(Attribute::Role) | None => {}
                Some(attribute) => template.set(attribute, self.attribute(of, attribute)?),
            }
        }
        let has_place = [Attribute::X, Attribute::Y]
            .iter()
            .any(|&axis| axis.of(child).is_some() && template.has(axis));
        template.is_placed = has_place || !is_first && template.symbol.is_none();
        template.uses_pointer = self.uses_pointer;
        if is_first {
            self.program.kinds[kind].template = self.program.templates.len();
        }
        self.program.templates.push(template);
        Ok(())
    }

    fn counter(&mut self, index: usize, of: &Declaration) -> Result<(), Error> {
        let start = Attribute::Start
            .of(of.child)
            .map(|_| self.attribute(of, Attribute::Start))
            .transpose()?;
        let counter = &mut self.program.counters[index];
        counter.start = start.flatten().and_then(|mut args| args.numbers.pop());
        counter.label = match of.child.text().trim() {
            "" if index != SCORE => counter.name.clone(),
            label => label.into(),
        };
        counter.is_hidden = of.child.get("hidden").is_some();
        Ok(())
    }

    fn rule(&mut self, of: &Declaration) -> Result<(), Error> {
        let trigger = self.parse(of, Attribute::When, trigger)?;
        let condition = self.parse(of, Attribute::If, |parser| {
            let form: &[Part] = if parser.is_done() { &[] } else { &[Part::Tests] };
            Ok(parser.form(form, Args::default(), Then::Pause)?.tests)
        })?;
        let actions = self.parse(of, Attribute::Then, any_actions)?;
        let mut about = trigger.kinds;
        about.add_all(trigger.others);
        // A condition is watched for each of the first bodies that it speaks of.
        for test in &trigger.tests {
            if about.is_empty() {
                test.roles().iter().for_each(|who| about.add_if(who.pick != Pick::All, who.kind));
            }
        }
        let written = |attribute: Attribute| attribute.of(of.child).unwrap_or("");
        self.program.rules.push(Rule {
            is_cosmetic: actions.iter().all(|action| action.is(Trait::Cosmetic)),
            trigger,
            about,
            condition,
            actions,
            caption: (!of.child.is_empty()).then(|| of.child.text().trim().into()),
            label: written(Attribute::Label).trim().into(),
            uses_pointer: self.uses_pointer,
            instead_of: Vec::new(),
            has_alternative: false,
            element: of.element.clone(),
            written: [Attribute::When, Attribute::If, Attribute::Then]
                .map(|attribute| parser::tidy(written(attribute))),
        });
        Ok(())
    }
}

fn trigger(parser: &mut Parser) -> Parsed<Phrase<Trigger>> {
    let trigger: Phrase<Trigger> = parser.phrase(Then::Pause)?;
    if trigger.tests.iter().any(|test| test.word == Test::Chance) {
        let message = text(
            "\"{0}\" has a chance in it. Put that in data-if, under a trigger such as \"every 1s\".",
            "「{0}」の chance は data-if に書き、きっかけは「every 1s」などにしてください。",
        );
        return Err(parser.refuse(0, message));
    }
    Ok(trigger)
}
