use super::{Arg, Arg::Num, Ink, Mark, Notes, text};
use crate::collide::{Shape, Vec2};

const PATH_POINTS: usize = 32;
const CONTACTS: usize = 2;

#[derive(Clone, Copy)]
struct Touch {
    other: Option<&'static str>,
    body: Shape,
    time: f64,
    point: Vec2,
    normal: Vec2,
}

/// A body's latest path and contacts, kept for the inspector.
#[derive(Default)]
pub struct Trail {
    /// Newest first, like `contacts`.
    path: [Option<Vec2>; PATH_POINTS],
    contacts: [Option<Touch>; CONTACTS],
}

impl Trail {
    /// Extends the path to where the body's centre is now.
    pub fn reach(&mut self, centre: Vec2) {
        if self.path[0] != Some(centre) {
            self.path.copy_within(..PATH_POINTS - 1, 1);
            self.path[0] = Some(centre);
        }
    }

    /// Records a contact, with the body as it stood at that moment of the tick.
    pub fn contact(&mut self, body: Shape, time: f64, point: Vec2, normal: Vec2) {
        self.contacts.copy_within(..CONTACTS - 1, 1);
        self.contacts[0] = Some(Touch { other: None, body, time, point, normal });
    }

    /// Says what the latest contact was with: a [`Role`](super::Role) or a name.
    pub fn name_contact(&mut self, other: impl Into<&'static str>) {
        if let Some(touch) = &mut self.contacts[0] {
            touch.other = Some(other.into());
        }
    }

    /// Draws the path and the contacts, and adds a row for each.
    pub fn explain(&self, notes: &mut Notes) {
        for leg in self.path.windows(2) {
            if let [Some(to), Some(from)] = *leg {
                notes.mark(Mark::Line(from, to), Ink::Body);
            }
        }
        if self.contacts[0].is_none() {
            notes.row(text("No contact yet.", "まだ接触していません。"), &[]);
        }
        for (age, touch) in self.contacts.iter().flatten().enumerate() {
            let Touch { other, body, time, point, normal } = *touch;
            notes.mark(Mark::Outline(body), Ink::Guide);
            notes.mark(Mark::Contact(point, normal), Ink::Hit);
            let name = other.map_or(Arg::Text(text("body", "物体")), Arg::Str);
            notes.row_marked(
                age == 0,
                text(
                    "{5}: t={0} at ({1}, {2}), normal ({3}, {4})",
                    "{5}: t={0} 接点 ({1}, {2}) 法線 ({3}, {4})",
                ),
                &[Num(time), Num(point.x), Num(point.y), Num(normal.x), Num(normal.y), name],
            );
        }
        if let Some(Touch { time, .. }) = self.contacts[0] {
            let when = text("t={0} is {1}% through the tick.", "t={0} はティックの {1}% の時点。");
            notes.row(when, &[Num(time), Num((time * 100.0).round())]);
        }
    }
}
