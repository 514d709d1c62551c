//! What a scene tells the inspector: marks to draw on the stage, and rows to print under it.

use super::{Arg, Lang, Line, Text};
use crate::collide::{Rect, Shape, Vec2};

/// A drawing, in world px.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Mark<'a> {
    /// The edge of a shape.
    Outline(Shape),
    /// A tinted box.
    Area(Rect),
    /// A thin line.
    Line(Vec2, Vec2),
    /// A thick line, for a measured stretch.
    Span(Vec2, Vec2),
    /// A point, and the normal there.
    Contact(Vec2, Vec2),
    /// A few letters, centred here.
    Label(Vec2, &'a str),
}

/// What a [`Mark`] stands for, which gives it its colour.
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Ink {
    /// Faint, for construction lines.
    Guide,
    /// Orange: the player, or whatever moves.
    Body,
    /// Violet: what it is tested against.
    Other,
    /// Green: what keeps them apart.
    Clear,
    /// Red: where they meet.
    Hit,
}

/// The inspector's page for one frame.
pub struct Notes<'a> {
    /// The part of the world that shows. Marks outside it are wasted.
    pub window: Rect,
    pub(crate) marks: &'a mut dyn FnMut(Mark, Ink),
    pub(crate) rows: &'a mut Line,
}

impl Notes<'_> {
    /// Draws on the stage.
    pub fn mark(&mut self, mark: Mark, ink: Ink) {
        (self.marks)(mark, ink);
    }

    /// Adds a row of text. The panel shows six, and scrolls for more.
    pub fn row(&mut self, message: Text, args: &[Arg]) {
        self.rows.put(message, args);
    }

    /// Adds a row that stands out if it is the one that `decides`.
    pub fn row_marked(&mut self, decides: bool, message: Text, args: &[Arg]) {
        let (lang, row) = (self.lang(), self.rows.add());
        row.marked = decides;
        if decides {
            row.text.push('▶');
        }
        message.write(&mut row.text, lang, args);
    }

    /// The reader's language.
    pub fn lang(&self) -> Lang {
        self.rows.lang()
    }
}
