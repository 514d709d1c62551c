use super::{Arg, Arg::Num, Ink, Mark, Notes, text};
use crate::collide::{Shape, Vec2};

const PATH_POINTS: usize = 32;
const CONTACTS: usize = 6;

#[derive(Clone, Copy)]
struct Touch {
    tick: u32,
    other: Option<&'static str>,
    body: Shape,
    time: f64,
    point: Vec2,
    normal: Vec2,
}

/// A body's latest path and contacts, kept for the inspector.
#[derive(Clone, Default)]
pub struct Trail {
    /// Newest first, like `contacts`.
    path: [Option<Vec2>; PATH_POINTS],
    contacts: [Option<Touch>; CONTACTS],
    tick: u32,
}

impl Trail {
    /// Call it as each tick begins, so that present contacts can be told from past ones.
    pub fn begin_tick(&mut self) {
        self.tick += 1;
    }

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
        self.contacts[0] = Some(Touch { tick: self.tick, other: None, body, time, point, normal });
    }

    /// Says what the latest contact was with: a [`Role`](super::Role) or a name.
    pub fn name_contact(&mut self, other: impl Into<&'static str>) {
        if let Some(touch) = &mut self.contacts[0] {
            touch.other = Some(other.into());
        }
    }

    /// Draws the path, and the contacts of this tick, with a row for each. If this tick has none,
    /// it shows the last two, and says how long ago they were.
    pub fn explain(&self, notes: &mut Notes) {
        for leg in self.path.windows(2) {
            if let [Some(to), Some(from)] = *leg {
                notes.mark(Mark::Line(from, to), Ink::Body);
            }
        }
        let Some(latest) = self.contacts[0] else {
            return notes.row(text("No contact yet.", "まだ接触していません。"), &[]);
        };
        let is_touching = latest.tick == self.tick;
        if !is_touching {
            let message = text(
                "No contact now. Ticks since the last: {0}",
                "いまは接触なし。最後の接触は {0} ティック前",
            );
            notes.row(message, &[Arg::Count((self.tick - latest.tick) as usize)]);
        }
        for (place, touch) in self.contacts.iter().flatten().enumerate() {
            let is_shown = if is_touching { touch.tick == self.tick } else { place < 2 };
            // A wall made of many cells is one surface.
            let is_same =
                |newer: &Touch| (newer.other, newer.normal) == (touch.other, touch.normal);
            if is_shown && !self.contacts[..place].iter().flatten().any(is_same) {
                touch.explain(is_touching, notes);
            }
        }
        let when = text("t={0} is {1}% through the tick.", "t={0} はティックの {1}% の時点。");
        notes.row(when, &[Num(latest.time), Num((latest.time * 100.0).round())]);
    }
}

impl Touch {
    fn explain(&self, is_present: bool, notes: &mut Notes) {
        let Self { other, body, time, point, normal, .. } = *self;
        notes.mark(Mark::Outline(body), Ink::Guide);
        notes.mark(Mark::Contact(point, normal), if is_present { Ink::Hit } else { Ink::Body });
        let name =
            other.map_or(Arg::Text(text("body", "物体")), |name| Arg::Str(notes.role(name)));
        notes.row_marked(
            is_present,
            text(
                "{5}: t={0} at ({1}, {2}), normal ({3}, {4})",
                "{5}: t={0} 接点 ({1}, {2}) 法線 ({3}, {4})",
            ),
            &[Num(time), Num(point.x), Num(point.y), Num(normal.x), Num(normal.y), name],
        );
    }
}
