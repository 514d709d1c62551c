//! `data-shape` and `data-pivot`.

use super::forms::Then;
use super::parser::{Parsed, Parser, Stop};
use crate::collide::{Rect, Vec2};
use crate::rules::language::{Attribute, Figure, Verb};
use crate::rules::program::{Args, Expr, Phrase, Program, Spot, Template};
use crate::scene::{Arg, Error, text};

/// Each word for a part of a box, its axis, and its share. `center` is for either axis.
const LANDMARKS: [(&str, Option<usize>, f64); 6] = [
    ("left", Some(0), 0.0),
    ("right", Some(0), 1.0),
    ("top", Some(1), 0.0),
    ("bottom", Some(1), 1.0),
    ("center", None, 0.5),
    ("centre", None, 0.5),
];

impl Parser<'_> {
    pub fn outline(&mut self, args: &mut Args) -> Parsed<()> {
        args.turns = self.take_quietly("turns");
        if args.turns && self.is_done() {
            return Ok(());
        }
        self.take_quietly(",");
        let Phrase { word, args: own } = self.phrase(Then::Anything)?;
        (args.figure, args.spots) = (Some(word), own.spots);
        if let Some(way) = own.choice {
            let peak = Spot::share(f64::from(way == 0), 0.0);
            args.spots = vec![Spot::share(0.0, 1.0), peak, Spot::share(1.0, 1.0)];
        }
        self.take_quietly(",");
        args.turns |= self.take("turns");
        Ok(())
    }

    pub fn corners(&mut self, args: &mut Args) -> Parsed<()> {
        // CSS's fill rule makes no difference to a shape that doesn't cross itself.
        if self.take_quietly("nonzero") || self.take_quietly("evenodd") {
            self.need(",")?;
        }
        while args.spots.is_empty() || self.take(",") && self.rest().first() != Some(&')') {
            let [x, y] = [self.length()?, self.length()?];
            args.spots.push(Spot { px: Vec2::new(x.0, y.0), share: Vec2::new(x.1, y.1) });
        }
        Ok(())
    }

    /// As CSS's `transform-origin` is written.
    pub fn spot(&mut self) -> Parsed<Spot> {
        let mut lengths = [(0.0, 0.5); 2];
        for place in 0..2 {
            match LANDMARKS.iter().find(|landmark| self.take_quietly(landmark.0)) {
                Some(&(_, Some(axis), share)) => lengths[axis] = (0.0, share),
                Some(_) => {}
                None if place == 1 && self.is_done() => {}
                None => lengths[place] = self.length()?,
            }
            self.take_quietly(",");
        }
        let [x, y] = lengths;
        Ok(Spot { px: Vec2::new(x.0, y.0), share: Vec2::new(x.1, y.1) })
    }

    /// So many px, and so much of the whole.
    fn length(&mut self) -> Parsed<(f64, f64)> {
        let start = self.position();
        let number = self.literal(false)?;
        if number.abs() > 1e5 {
            let message = text(
                "\"{0}\" is too large. Write a number up to 100000.",
                "「{0}」は大きすぎます。100000 までの数を書いてください。",
            );
            return Err(Stop::Refused(self.error(start, message, &[])));
        }
        self.take_quietly("px");
        Ok(if self.take_quietly("%") { (0.0, number / 100.0) } else { (number, 0.0) })
    }
}

/// Tries a template's polygon at the size that it most likely has.
pub fn check(template: &Template, cell: f64) -> Result<(), Error> {
    let usual = template.usual_size(cell);
    let side = |attribute, usual| match template.number(attribute).map(|size| &size.expr) {
        Some(&Expr::Constant(size)) => size,
        _ => usual,
    };
    let frame = Rect::new(0.0, 0.0, side(Attribute::W, usual.x), side(Attribute::H, usual.y));
    if template.figure() == Figure::Polygon {
        template.polygon(frame, frame).map(drop)
    } else {
        Ok(())
    }
}

/// A beam whose hit shape stayed upright would be hit where it isn't.
pub fn check_beams(program: &Program, actions: &[Phrase<Verb>]) -> Result<(), Error> {
    let beams = actions.iter().filter(|action| action.word == Verb::Stretch);
    let mut kinds = beams.flat_map(|action| &action.who).flat_map(|who| who.kinds.iter());
    let Some(kind) = kinds.find(|&kind| !program.template_of(kind).turns()) else { return Ok(()) };
    let message = text(
        "a beam must be able to turn. Give \"{0}\" data-shape=\"box, turns\".",
        "線にするボディは回れなければなりません。「{0}」に data-shape=\"box, turns\" を付けてください。",
    );
    Err(Error::new(message, &[Arg::Str(program.role(kind))]))
}
