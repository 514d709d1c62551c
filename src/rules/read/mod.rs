//! Reads an author's children and grids into a [`Program`], or says what is wrong with them.

mod advice;
mod alternatives;
mod audio;
mod blanks;
mod bodies;
mod children;
mod conditions;
mod declarations;
mod essence;
mod forms;
mod guesses;
pub mod levels;
mod maps;
mod names;
mod numbers;
mod overshoot;
mod parser;
mod prices;
mod rules;
mod shapes;
mod spelling;
mod strips;

use super::language::{Attribute, Part, Table, Trait};
use super::program::{
    Args, Controls, Element, Index, Kind, KindId, Kinds, Meaning, Program, Reading, SCORE,
    SIDE_NAMES, Template, Words,
};
use crate::scene::{Arg, Button, Child, Error, Setup, Symbol, Text, plain_word, text};
use forms::Then;
use parser::{Parsed, Parser};

pub use advice::true_from_the_start;
pub use blanks::{misspelt, number};
pub use maps::changes_walls;
pub use rules::actions;

pub const USUAL_CELL: f64 = 32.0;
const MOST_RULES: usize = 500;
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
    prices::find(&mut program.rules);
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
