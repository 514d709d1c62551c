//! What a scene tells the inspector: marks to draw on the stage, and rows to print under it.

use super::{Arg, Line, Text};
use crate::collide::{Rect, Shape, Vec2};

/// A drawing, in world px.
#[derive(Clone, Copy)]
pub enum Mark {
    Outline(Shape),
    /// A tinted box.
    Area(Rect),
    Line(Vec2, Vec2),
    /// A thick line, for a measured stretch.
    Span(Vec2, Vec2),
    /// A point, and the normal there.
    Contact(Vec2, Vec2),
    /// A letter or two, just left of this top-left corner.
    Label(Vec2, &'static str),
}

#[derive(Clone, Copy, PartialEq)]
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

pub struct Notes<'a> {
    /// The part of the world that shows. Marks outside it are wasted.
    pub window: Rect,
    pub marks: &'a mut dyn FnMut(Mark, Ink),
    pub rows: &'a mut Line,
}

impl Notes<'_> {
    /// Starts a row that is to stand out.
    pub const MARKED: char = '▶';

    pub fn mark(&mut self, mark: Mark, ink: Ink) {
        (self.marks)(mark, ink);
    }

    /// Adds a row of text. The panel has room for six.
    pub fn row(&mut self, message: Text, args: &[Arg]) {
        self.rows.put(message, args);
    }

    /// Adds a row that stands out if it is the one that `decides`.
    pub fn row_marked(&mut self, decides: bool, message: Text, args: &[Arg]) {
        self.rows.put(super::text("", ""), &[]);
        if decides {
            self.rows.text.push(Self::MARKED);
        }
        message.write(&mut self.rows.text, self.rows.lang, args);
    }
}
