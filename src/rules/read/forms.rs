//! Matches text against the forms in the language's table.

use super::names;
use super::parser::{Parsed, Parser, Stop};
use crate::collide::Vec2;
use crate::rules::language::measures::{CELLS, POSITION};
use crate::rules::language::{Part, Pick, Row, TUNES, Table, Trait, Verb};
use crate::rules::program::{Args, EDGES, Kinds, Phrase, Place, SIDE_NAMES, Who};
use crate::scene::{Button, Sound, plain_word, text};

const AXES: [(&str, Vec2); 3] =
    [("xy", Vec2::new(1.0, 1.0)), ("x", Vec2::new(1.0, 0.0)), ("y", Vec2::new(0.0, 1.0))];

/// What must come after a form.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    Anything,
    /// A comma, or the end. So a part that may be left out is read if it is there.
    Pause,
    /// The same, in a list.
    Comma,
}

impl Parser<'_> {
    /// The first row of a table that matches.
    pub fn phrase<T: Table>(&mut self, then: Then) -> Parsed<Phrase<T>> {
        let (row, args) = self.row(T::ROWS, then)?;
        Ok(Phrase { word: T::ALL[row], args })
    }

    /// One or more phrases, with commas between. A comma may end the list.
    pub fn list<T: Table>(&mut self) -> Parsed<Vec<Phrase<T>>> {
        let mut items = vec![self.phrase(Then::Comma)?];
        while self.take(",") && !self.is_done() {
            items.push(self.phrase(Then::Comma)?);
        }
        Ok(items)
    }

    fn row(&mut self, rows: &[Row], then: Then) -> Parsed<(usize, Args)> {
        let controls = (self.remarks.uses_pointer, self.remarks.buttons.len());
        for (index, row) in rows.iter().enumerate() {
            if let Some(args) =
                self.attempt(|parser| parser.form(row.form, Args::default(), then))?
            {
                self.remarks.buttons.extend(args.button.iter().chain(&args.buttons));
                if row.is(Trait::Effect) {
                    // `burst at pointer` must not change what the reader's pointer does.
                    self.remarks.uses_pointer = controls.0;
                    self.remarks.buttons.truncate(controls.1);
                }
                return Ok((index, args));
            }
        }
        Err(Stop::NoMatch)
    }

    /// Adds to `args` what stands for each part.
    pub fn form(&mut self, form: &[Part], mut args: Args, then: Then) -> Parsed<Args> {
        for (index, &part) in form.iter().enumerate() {
            let Part::Maybe(count) = part else {
                if let Part::Word("(") = part {
                    self.need("(")?;
                    return self.nested(|parser| parser.form(&form[index + 1..], args, then));
                }
                self.part(part, &mut args)?;
                continue;
            };
            // Nothing after the form shows whether its last parts are there, so they are tried first.
            if then == Then::Anything && index + 1 + count == form.len() {
                let with = |parser: &mut Self| parser.form(&form[index + 1..], args.clone(), then);
                return Ok(self.attempt(with)?.unwrap_or(args));
            }
            // Otherwise leaving out comes first, so that `spawn coin` is not a count of coins.
            let without =
                |parser: &mut Self| parser.form(&form[index + 1 + count..], args.clone(), then);
            if let Some(args) = self.attempt(without)? {
                return Ok(args);
            }
        }
        if then == Then::Comma {
            self.late_filter(&mut args)?;
        }
        match then {
            Then::Anything => Ok(args),
            Then::Comma if self.pause().is_err() => self.need(",").map(|()| args),
            _ => self.pause().map(|()| args),
        }
    }

    fn part(&mut self, part: Part, args: &mut Args) -> Parsed<()> {
        match part {
            // `pointer.x` is a number, and no place.
            Part::Word(word) => self.need(word).and_then(|()| self.no_dot())?,
            Part::OneOf(words) => args.choice = Some(self.one_of(words.iter().copied())?),
            Part::Direction => {
                args.choice = Some(self.one_of(Button::ALL[..EDGES].iter().map(|way| way.name()))?)
            }
            Part::Side => args.choice = Some(self.one_of(SIDE_NAMES)?),
            Part::SoundName => {
                args.text = self.audio(&mut Sound::ALL.iter().map(|sound| sound.name()))?;
                args.choice = Sound::ALL.iter().position(|sound| sound.name() == args.text);
            }
            Part::TuneName => args.text = self.audio(&mut TUNES.iter().copied().chain(["off"]))?,
            // Or the `y` of `y > 100` would be taken for a key.
            Part::HeldButton if !self.holds_next("held") => return Err(Stop::NoMatch),
            Part::ButtonName | Part::HeldButton => args.button = Some(self.button()?),
            Part::Buttons => {
                while args.buttons.is_empty() || self.take("or") {
                    args.buttons.push(self.button()?);
                }
            }
            Part::Axes => args.axes = Some(AXES[self.one_of(AXES.map(|axes| axes.0))?].1),
            Part::Number(measure) => args.numbers.push(self.value(measure)?),
            Part::Point => args.numbers.extend(self.point(&POSITION)?),
            Part::Cell => args.numbers.extend(self.point(&CELLS)?),
            Part::Arguments(least, most) => {
                let start = self.position();
                while args.numbers.len() < least.min(1)
                    || args.numbers.len() < most && self.take(",")
                {
                    args.numbers.push(self.argument()?);
                }
                if args.numbers.len() < least {
                    let message = text(
                        "it takes two numbers or more, with commas between.",
                        "数を 2 つ以上、カンマで区切って書いてください。",
                    );
                    self.hint(start, message);
                    return Err(Stop::NoMatch);
                }
            }
            Part::Bodies => args.who = Some(self.bodies()?),
            Part::OtherBodies => args.whom = Some(self.bodies()?),
            Part::Counted => args.who = Some(self.counted()?),
            Part::Target => args.who = self.target()?,
            Part::OtherTarget => args.whom = self.target()?,
            Part::Role => args.kinds = self.role()?,
            Part::Roles => args.kinds = self.roles(false)?,
            Part::Those => {
                args.kinds = self.roles(false)?;
                args.who = self.filtered(args.kinds)?;
            }
            Part::Somebody => {
                if self.attempt(|parser| parser.part(Part::Those, args))?.is_none() {
                    let pick = [Pick::Any, Pick::Other]
                        .into_iter()
                        .find(|pick| self.take_quietly(pick.row().word()));
                    let pick = pick.ok_or(Stop::NoMatch)?;
                    self.part(Part::Those, args)?;
                    args.who.get_or_insert(Who::new(args.kinds, pick)).pick = pick;
                }
            }
            Part::Surfaces => {
                // A body never meets itself, so `gem on other gem` is `gem on gem`.
                args.others = match self.attempt(|parser| parser.roles(true))? {
                    Some(kinds) => kinds,
                    None if self.take_quietly("other") => self.role()?,
                    None => return Err(Stop::NoMatch),
                };
                args.whom = self.filtered(args.others)?;
            }
            Part::RoleList => {
                while args.kinds.is_empty() || !self.is_done() {
                    args.kinds.add_all(self.role()?);
                    let _ = self.take(",") || self.take_quietly("or") || self.take_quietly("and");
                }
            }
            Part::SideOf => {
                args.sides = if self.take("side") { 0b11 } else { 1 << self.one_of(SIDE_NAMES)? };
                self.need("of")?;
            }
            Part::Location => args.place = Some(self.place(true)?),
            Part::OtherLocation => args.other_place = Some(self.place(true)?),
            Part::Outline => self.outline(args)?,
            Part::Spot => args.spots.push(self.spot()?),
            Part::Corners => self.corners(args)?,
            Part::Destination => {
                let has_anchor = self.take("to");
                args.place = Some(self.place(has_anchor)?);
            }
            Part::Heading => args.way = Some(Box::new(self.phrase(Then::Anything)?)),
            Part::Assignment => self.assignment(args)?,
            Part::Comparing => self.comparison(args)?,
            Part::Tests => args.tests = self.condition()?,
            Part::OneTest => {
                args.tests = vec![self.nested(|parser| parser.phrase(Then::Anything))?]
            }
            Part::Actions => args.actions = self.in_brackets()?,
            Part::OtherActions => args.other_actions = self.in_brackets()?,
            Part::OwnNumbers => self.own_numbers(args)?,
            Part::Sequence => args.strip = Some(Box::new(self.strip()?)),
            Part::Moves => args.moves = self.list()?,
            Part::Legs => args.legs = self.list()?,
            Part::Edges => args.edges = self.list()?,
            Part::Name => {
                args.text = self.any_word()?;
                args.signal = plain_word(&args.text);
            }
            Part::Maybe(_) | Part::Text => {}
            Part::Unwritten => return Err(Stop::NoMatch),
        }
        Ok(())
    }

    fn in_brackets(&mut self) -> Parsed<Vec<Phrase<Verb>>> {
        self.need("(")?;
        let actions = self.nested(Self::actions)?;
        self.need(")").map(|()| actions)
    }

    fn button(&mut self) -> Parsed<Button> {
        // The longer names come first, since `left2` begins with `left`. Letters make poor suggestions.
        let (usual, more) = Button::EVERY.split_at(Button::ALL.len());
        match more.iter().find(|button| self.take_quietly(button.name())) {
            Some(&button) => Ok(button),
            None => Ok(usual[self.one_of(usual.iter().map(|button| button.name()))?]),
        }
    }

    pub fn no_dot(&self) -> Parsed<()> {
        if matches!(self.rest(), ['.', next, ..] if next.is_alphabetic()) {
            Err(Stop::NoMatch)
        } else {
            Ok(())
        }
    }

    /// Roles with `or` between, and the world's edges too if `with_edges`.
    fn roles(&mut self, with_edges: bool) -> Parsed<Kinds> {
        let mut kinds = self.surface(with_edges)?;
        while !with_edges && self.take("or") {
            kinds.add_all(self.surface(false)?);
        }
        while let Some(more) = self.alternative(|parser| parser.surface(true))? {
            kinds.add_all(more);
        }
        Ok(kinds)
    }

    fn surface(&mut self, with_edges: bool) -> Parsed<Kinds> {
        let mut kinds = Kinds::default();
        match self.role() {
            Ok(role) => kinds = role,
            Err(stop) if !with_edges => return Err(stop),
            Err(_) if self.take("edge") => (0..EDGES).for_each(|edge| kinds.add(edge)),
            Err(_) => kinds.add(self.one_of(SIDE_NAMES)?),
        }
        self.no_dot().map(|()| kinds)
    }

    fn place(&mut self, has_anchor: bool) -> Parsed<Box<Place>> {
        let anchor = has_anchor.then(|| self.phrase(Then::Anything)).transpose()?;
        let mut shifts = Vec::new();
        while let Some(shift) = self.attempt(|parser| parser.phrase(Then::Anything))? {
            shifts.push(shift);
        }
        if has_anchor || !shifts.is_empty() {
            Ok(Box::new(Place { anchor, shifts }))
        } else {
            Err(Stop::NoMatch)
        }
    }

    fn any_word(&mut self) -> Parsed<String> {
        let start = self.position();
        let ends = |c: char| c == ',' || c == ' ' || c == ')' && self.depth > 0;
        let length = self.rest().iter().take_while(|&&c| !ends(c)).count();
        if length == 0 {
            let message = text(
                "a name is missing at the end of an action, as in \"emit unlocked\".",
                "「emit unlocked」のように、あとに名前を書いてください。",
            );
            return Err(self.refuse(start, message));
        }
        self.skip(length);
        Ok(names::shown(&self.since(start)))
    }
}
