//! The templates of one tile or object.

use super::Source;
use super::outlines::{Outline, written};
use crate::collide::{Rect, Vec2};
use crate::rules::language::{Attribute, Table};
use crate::rules::program::{Drawing, KindId, Program, Template};
use crate::rules::read::{Reader, children, names, shapes, spelling};
use crate::scene::{Arg, Error, MapPiece, Setup, plain_word, text};
use Attribute::{Char, H, Has, Inset, Is, Life, Role, Shape, Solid, W, X, Y};

/// An attribute and its value, with the name of the property that gave it, if one did.
type Setting<'a> = (Attribute, String, Option<&'a str>);

impl Reader {
    /// Adds a template for each body that a piece makes, and gives those with the bodies' middles.
    /// `is_painted` if the map's scenery is to show it.
    pub(super) fn templates(
        &mut self,
        Source { map, level, piece: place }: Source,
        kind: KindId,
        is_wall: bool,
        is_painted: bool,
        setup: &mut Setup,
    ) -> Result<Vec<(usize, Vec2)>, Error> {
        let (piece, first) = (&map.pieces()[place], self.program.template_of(kind).clone());
        let (properties, doubts) = properties(&self.program, piece, kind);
        self.warnings.extend(doubts.into_iter().map(|doubt| map.blame(piece.blame(doubt))));
        let mut outlines = Vec::from_iter(piece.shapes()?.iter().flat_map(Outline::all_of));
        // A coin is one coin, however many shapes it has.
        if piece.is_tile() && outlines.len() > 1 && !is_wall && first.solid.is_none() {
            outlines = vec![Outline::around(&outlines)];
        }
        // A point has nothing to block with.
        outlines.retain(|outline| !is_wall || outline.bounds.w > 0.0 && outline.bounds.h > 0.0);

        let mut bodies = Vec::new();
        for outline in &outlines {
            let frame = if piece.is_tile() {
                Outline::plain(piece.bounds()).bounds
            } else {
                outline.bounds
            };
            let mut settings = form(piece, outline, frame, &first, &properties);
            settings.extend(solidity(piece, is_wall, &first));
            settings.extend(properties.iter().cloned());
            let mut template = first.clone();
            (template.is_placed, template.is_mapped, template.symbol) = (false, true, None);
            setup.level_depends_on(self.program.role(kind), &[]);
            for setting in &settings {
                self.apply(&mut template, setting)?;
                setup.level_depends_on(&setting.1, &[]);
                setup.level_depends_on(setting.0.row().word(), &[]);
            }
            shapes::check(&template, self.program.cell)?;
            let is_painted = is_painted && !template.is_lively && !template.has(Life);
            template.drawing = match piece.is_tile() {
                _ if !(first.is_blank || is_wall && piece.is_tile()) => Drawing::Element,
                true if piece.is_visible() && !is_painted => Drawing::Tile { level, piece: place },
                true if piece.is_visible() => Drawing::Scenery { level, piece: place },
                // A map of shapes alone has no scenery to show its walls.
                false
                    if !is_wall || !map.has_pictures() && first.child < setup.children().len() =>
                {
                    Drawing::Element
                }
                _ => Drawing::Nothing,
            };
            bodies.push((self.program.templates.len(), frame.centre()));
            self.program.templates.push(template);
        }
        Ok(bodies)
    }

    /// Gives the bodies that rules make of a kind the size and the picture of a tile, unless the
    /// kind has its own.
    pub(super) fn spawn_as(
        &mut self,
        kind: KindId,
        Source { map, level, piece }: Source,
    ) -> Result<(), Error> {
        let (mut first, tile) = (self.program.template_of(kind).clone(), &map.pieces()[piece]);
        if first.is_placed {
            return Ok(());
        }
        if !first.has(W) && !first.has(H) {
            for (attribute, px) in [(W, tile.bounds().w), (H, tile.bounds().h)] {
                self.apply(&mut first, &(attribute, written(px), None))?;
            }
        }
        if first.is_blank && tile.is_visible() {
            first.drawing = Drawing::Tile { level, piece };
        }
        let index = self.program.kinds[kind].template;
        self.program.templates[index] = first;
        Ok(())
    }

    fn apply(
        &mut self,
        template: &mut Template,
        (attribute, value, property): &Setting,
    ) -> Result<(), Error> {
        self.uses_pointer = template.uses_pointer;
        let mut args = self.value(*attribute, value, &|error| match property {
            Some(name) => error.within(
                text("the property {0}=\"{1}\": ", "プロパティ {0}=\"{1}\": "),
                &[Arg::Str(&names::clipped(name)), Arg::Str(&names::clipped(value))],
            ),
            None => error.within(text("its shape: ", "図形: "), &[]),
        })?;
        if let (Has, Some(more), Some(has)) = (attribute, &mut args, template.get(Has)) {
            more.own.splice(0..0, has.own.iter().copied());
            more.numbers.splice(0..0, has.numbers.iter().cloned());
        }
        template.set(*attribute, args);
        template.uses_pointer = self.uses_pointer;
        Ok(())
    }
}

/// The size and the hit shape. What was drawn for this one body outranks its role's attributes, and
/// those outrank a tile's.
fn form(
    piece: &MapPiece,
    outline: &Outline,
    frame: Rect,
    first: &Template,
    properties: &[Setting],
) -> Vec<Setting<'static>> {
    let is_set = |own: &[Attribute]| {
        properties.iter().any(|set| own.contains(&set.0))
            || piece.is_tile() && own.iter().any(|&attribute| first.has(attribute))
    };
    let mut settings = Vec::new();
    if frame.w == 0.0 || frame.h == 0.0 {
        return settings;
    }
    for (attribute, px) in [(W, frame.w), (H, frame.h)] {
        settings.extend((!is_set(&[attribute])).then(|| (attribute, written(px), None)));
    }
    let is_plain = outline.is_box() && outline.bounds == frame;
    if !is_plain && !is_set(&[W, H, Shape, Inset]) {
        let [shape, inset] = outline.attributes(frame);
        let shape = shape + if first.turns() { ", turns" } else { "" };
        settings.extend([(Shape, shape, None), (Inset, inset, None)]);
    }
    settings
}

fn solidity(piece: &MapPiece, is_wall: bool, first: &Template) -> Option<Setting<'static>> {
    let marks = piece.marks();
    let is_solid = first.solid.is_none() && (is_wall || marks.is_solid);
    let value = if marks.is_one_way { "top" } else { "" };
    (marks.is_one_way || is_solid).then(|| (Solid, value.into(), None))
}

/// The custom properties that are attributes or the kind's own numbers, and doubts about the rest.
fn properties<'a>(
    program: &Program,
    piece: &'a MapPiece,
    kind: KindId,
) -> (Vec<Setting<'a>>, Vec<Error>) {
    let is_usable = |known: &Attribute| {
        known.owner() == Role && ![Role, X, Y, Char, Is, Attribute::Pixels].contains(known)
    };
    let usable = Vec::from_iter(Attribute::ALL.iter().copied().filter(is_usable));
    let (mut settings, mut doubts) = (Vec::<Setting>::new(), Vec::new());
    for (name, value) in piece.properties().filter(|(_, value)| !value.trim().is_empty()) {
        let plain = plain_word(name);
        let word = plain.strip_prefix("data-").unwrap_or(&plain);
        let own = program.own_names.iter().find(|own| own.plain.iter().copied().eq(word.chars()));
        if own.is_some_and(|own| own.meaning.kinds().has(kind)) {
            let number = match value {
                "true" => "1",
                "false" => "0",
                _ => value,
            };
            settings.push((Has, [word, " ", number].concat(), Some(name)));
        } else if let Some(&attribute) = usable.iter().find(|known| known.row().word() == word) {
            settings.retain(|earlier| earlier.0 != attribute || attribute == Has);
            // A true `solid` is a mark, which `solidity` has weighed with the others.
            let is_mark = attribute == Solid && matches!(&*plain_word(value), "true" | "1" | "yes");
            settings.extend((!is_mark).then(|| (attribute, value.into(), Some(name))));
        } else if own.is_some() {
            let message = text(
                "the property \"{0}\" is no number of {1}. Add data-has=\"{0} 0\" to that role.",
                "プロパティ「{0}」は {1} の数ではありません。この種類に data-has=\"{0} 0\" を付けてください。",
            );
            doubts.push(Error::new(message, &[Arg::Str(word), Arg::Str(program.role(kind))]));
        } else if word.len() > 3 {
            let words = Vec::from_iter(usable.iter().map(|known| known.row().word()));
            let message =
                text("the property \"{0}\" is unknown. ", "プロパティ「{0}」は使えません。");
            let suggest = |meant| spelling::suggestion(meant).within(message, &[Arg::Str(word)]);
            doubts.extend(children::nearly(word, &words).map(suggest));
        }
    }
    (settings, doubts)
}
