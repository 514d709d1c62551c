//! Matches text against the forms in the language's table.

use super::names;
use super::parser::{Parsed, Parser, Stop};
use crate::collide::Vec2;
use crate::rules::language::{Part, Row, Table};
use crate::rules::program::{Args, EDGES, Kinds, Phrase, Place, SIDE_NAMES};
use crate::scene::{Button, Sound, text};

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
        for (index, row) in rows.iter().enumerate() {
            if let Some(args) =
                self.attempt(|parser| parser.form(row.form, Args::default(), then))?
            {
                return Ok((index, args));
            }
        }
        Err(Stop::NoMatch)
    }

    /// Adds to `args` what stands for each part.
    pub fn form(&mut self, form: &[Part], mut args: Args, then: Then) -> Parsed<Args> {
        for (index, &part) in form.iter().enumerate() {
            let Part::Maybe(count) = part else {
                self.part(part, &mut args)?;
                continue;
            };
            // Leaving out comes first, so that `spawn coin` is not a count of coins.
            let without =
                |parser: &mut Self| parser.form(&form[index + 1 + count..], args.clone(), then);
            if let Some(args) = self.attempt(without)? {
                return Ok(args);
            }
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
                args.choice = Some(self.one_of(Sound::ALL.iter().map(|sound| sound.name()))?)
            }
            Part::ButtonName => {
                args.button =
                    Some(Button::ALL[self.one_of(Button::ALL.iter().map(|button| button.name()))?])
            }
            Part::Axes => args.axes = Some(AXES[self.one_of(AXES.map(|axes| axes.0))?].1),
            Part::Number(measure) => args.numbers.push(self.value(measure)?),
            Part::Point => args.numbers.extend(self.point()?),
            Part::Bodies => {
                args.who = Some(self.who().and_then(|who| self.no_dot().map(|()| who))?)
            }
            Part::Target => {
                args.who = self.attempt(Self::who)?;
                if args.who.is_none() {
                    self.need("pointer")?;
                }
            }
            Part::Role => args.kinds.add(self.role()?),
            Part::Roles => args.kinds = self.roles(false)?,
            Part::Surfaces => args.others = self.roles(true)?,
            Part::RoleList => {
                while args.kinds.is_empty() || !self.is_done() {
                    args.kinds.add(self.role()?);
                    let _ = self.take(",") || self.take_quietly("or") || self.take_quietly("and");
                }
            }
            Part::SideOf => {
                args.sides = if self.take("side") { 0b11 } else { 1 << self.one_of(SIDE_NAMES)? };
                self.need("of")?;
            }
            Part::Location => args.place = Some(self.place(true)?),
            Part::Destination => {
                let has_anchor = self.take("to");
                args.place = Some(self.place(has_anchor)?);
            }
            Part::Heading => args.way = Some(Box::new(self.phrase(Then::Anything)?)),
            Part::Assignment => self.assignment(args)?,
            Part::Comparing => self.comparison(args)?,
            Part::Tests => {
                while args.tests.is_empty() || self.take("and") || self.take_quietly(",") {
                    args.tests.push(self.phrase(Then::Anything)?);
                }
            }
            Part::Moves => args.moves = self.list()?,
            Part::Legs => args.legs = self.list()?,
            Part::Edges => args.edges = self.list()?,
            Part::Name => args.text = self.any_word()?,
            Part::Maybe(_) | Part::Text => {}
        }
        Ok(())
    }

    fn no_dot(&self) -> Parsed<()> {
        if matches!(self.rest(), ['.', next, ..] if next.is_alphabetic()) {
            Err(Stop::NoMatch)
        } else {
            Ok(())
        }
    }

    /// Roles with `or` between, and the world's edges too if `with_edges`.
    fn roles(&mut self, with_edges: bool) -> Parsed<Kinds> {
        let mut kinds = Kinds::default();
        while kinds.is_empty() || self.take("or") {
            match self.role() {
                Ok(kind) => kinds.add(kind),
                Err(stop) if !with_edges => return Err(stop),
                Err(_) if self.take("edge") => (0..EDGES).for_each(|edge| kinds.add(edge)),
                Err(_) => kinds.add(self.one_of(SIDE_NAMES)?),
            }
        }
        Ok(kinds)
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
        let length = self.rest().iter().take_while(|&&c| c != ',' && c != ' ').count();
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
