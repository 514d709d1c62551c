//! Reads an author's children and grids into a [`Program`], or says what is wrong with them.

mod advice;
mod alternatives;
mod audio;
mod blanks;
mod bodies;
mod children;
mod conditions;
mod essence;
mod forms;
mod guesses;
pub mod levels;
mod maps;
mod names;
mod numbers;
mod overshoot;
mod parser;
mod rules;
mod shapes;
mod spelling;
mod strips;

use super::language::{Attribute, Part, Property, Table, Trait};
use super::program::{
    Args, Controls, Counter, EDGES, Element, Index, Kind, KindId, Kinds, MOST_BODIES, Meaning,
    Name, Program, Reading, SCORE, SIDE_NAMES, Template, Words,
};
use crate::scene::{Arg, Button, Child, Error, Setup, Symbol, Text, plain_word, text};
use forms::Then;
use parser::{Parsed, Parser};

pub use advice::true_from_the_start;
pub use blanks::{misspelt, number};
pub use maps::changes_walls;
pub use rules::actions;

pub const USUAL_CELL: f64 = 32.0;
const MOST_KINDS: usize = 200;
const MOST_COUNTERS: usize = 200;
const MOST_RULES: usize = 500;
const MOST_OWN_NUMBERS: usize = 50;
const BODIES: Text = text("bodies", "もの");

/// A child, and what it declares.
struct Declaration<'a> {
    child: &'a Child,
    element: Element,
    /// `None` for a rule, a tune or a sound.
    meaning: Option<Meaning>,
}

#[derive(Default)]
struct Reader {
    program: Program,
    warnings: Vec<Error>,
    /// The roles that any attribute speaks of.
    mentioned: Kinds,
    /// The child that is being read speaks of the pointer, and of these buttons.
    uses_pointer: bool,
    buttons: Vec<Button>,
    /// The numbers that the last attribute to be read has named.
    readings: Vec<Reading>,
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
    // A module without the reader of maps leaves out all that follows from one.
    let maps = if cfg!(feature = "tiled") { setup.maps() } else { &[] };
    let with_wall = (!maps.is_empty()).then(|| maps::with_wall(setup.children()));
    let children = with_wall.as_deref().unwrap_or(setup.children());
    let declarations = reader.declare(children)?;
    for declaration in &declarations {
        (reader.uses_pointer, reader.buttons) = (false, Vec::new());
        match declaration.meaning {
            Some(Meaning::Kind(kind)) => reader.template(kind, declaration)?,
            Some(Meaning::Counter(counter)) => reader.counter(counter, declaration)?,
            _ if reader.program.audio.iter().any(|it| it.child == declaration.element.index) => {}
            _ => reader.rule_or_button(declaration)?,
        }
    }
    if !maps.is_empty() {
        reader.maps(maps, setup)?;
    }
    let Reader { mut program, mut warnings, mentioned, .. } = reader;
    for rule in &program.rules {
        let check = |actions| shapes::check_beams(&program, actions);
        check(&rule.actions).map_err(|why| rule.element.blame("data-then", why))?;
        check(&rule.otherwise).map_err(|why| rule.element.blame("data-else", why))?;
    }
    rules::connect(&mut program.rules, program.reads_frames);
    overshoot::allow(&mut program.rules);
    program.index = Index::of(&program);
    match maps {
        [] => levels::read(setup, &mut program)?,
        _ => maps::fit(maps, setup, &mut program)?,
    }
    program.controls = Controls::of(&program);
    alternatives::find(&mut program);
    warnings.extend(advice::of(&program, children, mentioned));
    warnings.extend(declarations.iter().filter_map(|of| audio::unplayed(&program, of)));
    let essence = essence::children(&program, setup.children());
    setup.plays_like(essence);
    warnings.into_iter().take(advice::MOST_WARNINGS).for_each(|warning| setup.warn(warning));
    Ok(program)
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
                Attribute::Tune | Attribute::Sound => {
                    self.declare_audio(key, child, &element).map(|()| None)
                }
                _ => Ok(None),
            };
            bodies += usize::from(key == Attribute::Role && self.program.kinds.len() == kinds);
            rules += usize::from(key.owner() == Attribute::When);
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
        let mut seen = Kinds::default();
        for of in &declarations {
            if let Some(Meaning::Kind(kind)) = of.meaning {
                let is_first = !seen.has(kind);
                seen.add(kind);
                self.declare_groups(kind, of.child, is_first)
                    .map_err(|why| of.element.blame("data-is", why))?;
                self.declare_own_numbers(kind, of.child)
                    .map_err(|why| of.element.blame("data-has", why))?;
            }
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

    fn declare_groups(&mut self, kind: KindId, child: &Child, is_first: bool) -> Result<(), Error> {
        let names = &mut self.program.names;
        let groups =
            |names: &[Name]| names.iter().filter(|name| name.meaning.kinds().has(kind)).count();
        for group in names::items(Attribute::Is.of(child).unwrap_or("")) {
            let before = groups(names);
            // As with `class`, a space parts two names too.
            group.split_whitespace().try_for_each(|name| names::join(names, name, kind))?;
            if !is_first && groups(names) != before {
                let message = text(
                    "a group takes in a whole role. Write this on the role's first element, or give this body a role of its own.",
                    "グループには種類ごと入ります。この種類の最初の要素に書くか、このボディを別の種類にしてください。",
                );
                return Err(Error::new(message, &[]));
            }
            within_limit(names.len(), 4 * MOST_KINDS, text("names", "名前"))?;
        }
        Ok(())
    }

    fn declare_own_numbers(&mut self, kind: KindId, child: &Child) -> Result<(), Error> {
        for item in names::items(Attribute::Has.of(child).unwrap_or("")) {
            let name = names::first_word(&item);
            let plain = plain_word(&name);
            let is_built_in = Property::ROWS.iter().any(|row| row.word() == plain);
            if is_built_in && Attribute::named(&["data-", &plain].concat()).is_some() {
                let message = text(
                    "every body has \"{0}\" already. Write data-{0}, or choose another name.",
                    "「{0}」はどのボディにも最初からあります。data-{0} を書くか、別の名前にしてください。",
                );
                return Err(Error::new(message, &[Arg::Str(&plain)]));
            }
            if plain != "none" {
                names::join(&mut self.program.own_names, &name, kind)?;
            }
            let things = text("names of numbers", "数の名前");
            within_limit(self.program.own_names.len(), MOST_OWN_NUMBERS, things)?;
        }
        Ok(())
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
        self.parse_text(attribute, attribute.of(of.child).unwrap_or(""), &blame, read)
    }

    fn parse_text<T>(
        &mut self,
        attribute: Attribute,
        value: &str,
        blame: &dyn Fn(Error) -> Error,
        read: impl FnOnce(&mut Parser) -> Parsed<T>,
    ) -> Result<T, Error> {
        let mut parser = Parser::new(value, &self.program);
        let meaning = parser.whole(read).map_err(blame)?;
        self.warnings.extend(parser.remarks.doubts.into_iter().map(|doubt| blame(doubt.1)));
        self.mentioned.add_all(parser.remarks.roles);
        self.uses_pointer |= parser.remarks.uses_pointer;
        self.buttons.extend(parser.remarks.buttons);
        let place = usize::from(attribute == Attribute::If);
        let readings = parser.remarks.readings.into_iter();
        self.readings = readings
            .map(|(characters, expr)| Reading { attribute: place, characters, expr })
            .collect();
        self.program.reads_frames |= parser.remarks.reads_frames;
        Ok(meaning)
    }

    /// Reads an attribute by its form. `None` if it is switched off.
    fn attribute(&mut self, of: &Declaration, attribute: Attribute) -> Result<Option<Args>, Error> {
        let blame = |error| of.element.blame(&attribute.name(), error);
        self.value(attribute, attribute.of(of.child).unwrap_or(""), &blame)
    }

    fn value(
        &mut self,
        attribute: Attribute,
        value: &str,
        blame: &dyn Fn(Error) -> Error,
    ) -> Result<Option<Args>, Error> {
        self.parse_text(attribute, value, blame, |parser| {
            // Frameworks write an attribute that has no value as "true". A later child says "none"
            // to do without what the first has.
            let is_off = parser.is_just("none") || parser.is_just("false");
            if is_off || parser.is_just("true") {
                parser.skip(parser.rest().len());
            }
            let form = &attribute.row().form[1..];
            parser.is_alone =
                form.iter().filter(|part| matches!(part, Part::Number(_))).count() == 1;
            (!is_off).then(|| parser.form(form, Args::default(), Then::Pause)).transpose()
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
            template.words = self.words(of, child.text(), "")?;
        }
        for (name, value) in child.attributes() {
            match Attribute::named(name).filter(|known| known.owner() == Attribute::Role) {
                Some(Attribute::Char) => {
                    template.symbol =
                        Some(Symbol::read(value).map_err(|why| element.blame(name, why))?)
                }
                // Pixel art is read by the shell, which draws it.
                Some(Attribute::Role | Attribute::Is | Attribute::Pixels) | None => {}
                // A later child adds to the numbers of the first.
                Some(Attribute::Has) => {
                    let mut has = template.get(Attribute::Has).cloned().unwrap_or_default();
                    let more = self.attribute(of, Attribute::Has)?.unwrap_or_default();
                    has.own.extend(more.own);
                    has.numbers.extend(more.numbers);
                    template.set(Attribute::Has, Some(has));
                }
                Some(attribute) => template.set(attribute, self.attribute(of, attribute)?),
            }
        }
        shapes::check(&template, self.program.cell)
            .map_err(|why| element.blame("data-shape", why))?;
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
        let label = self.words(of, of.child.text(), "")?;
        let meter = Attribute::Meter.of(of.child).map(|_| self.attribute(of, Attribute::Meter));
        let counter = &mut self.program.counters[index];
        counter.meter = meter.transpose()?.flatten();
        counter.start = start.flatten().and_then(|mut args| args.numbers.pop());
        counter.label = match label.text.as_str() {
            "" if index != SCORE => Words { text: counter.name.clone(), ..label },
            _ => label,
        };
        counter.is_hidden = of.child.get("hidden").is_some();
        let name = plain_word(&counter.name);
        counter.kept_as = match Attribute::Keep.of(of.child).map(plain_word).as_deref() {
            None | Some("false" | "none") => None,
            Some("" | "true") => Some(name),
            Some(version) => Some([&name, " ", &names::clipped(version)].concat()),
        };
        Ok(())
    }
}
