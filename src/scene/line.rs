//! Words for the reader, as a scene writes them for each frame.

use super::{Arg, Lang, Passage, Text, text};

/// What the reader last played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// Keys, perhaps with a mouse.
    #[default]
    Keyboard,
    /// Fingers.
    Touch,
    /// A gamepad.
    Gamepad,
}

/// A way to show a number in the status bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meter {
    /// A heart for each one.
    Hearts,
    /// A bar that is partly full.
    Gauge,
}

/// A row of fields in the reader's language. The status bar wraps between fields, never within one.
#[derive(Default)]
pub struct Line {
    pub(crate) lang: Lang,
    pub(crate) device: Device,
    pub(crate) is_reskinned: bool,
    pub(crate) is_replay: bool,
    /// Those past `length` are kept for their memory.
    fields: Vec<Field>,
    length: usize,
}

#[derive(Default, PartialEq)]
pub struct Field {
    pub text: String,
    /// It is to stand out.
    pub marked: bool,
    /// The author's element whose content is shown in place of `text`.
    pub child: Option<usize>,
    /// The numbers for the braces in that content.
    pub blanks: Vec<(String, f64)>,
    /// What stands for the number that ends `text`, with that number and its most.
    pub meter: Option<(Meter, f64, f64)>,
}

impl Line {
    /// The reader's language.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// What the reader plays with, for naming the controls.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Whether the author has given words or pictures of their own. The scene's names for things,
    /// such as "pearl", may then be wrong.
    pub fn is_reskinned(&self) -> bool {
        self.is_reskinned
    }

    /// Adds a field.
    pub fn put(&mut self, message: Text, args: &[Arg]) {
        let lang = self.lang;
        message.write(&mut self.add().text, lang, args);
    }

    /// Adds the one of three fields that suits the reader's device. While a recording plays, the
    /// reader has no controls, and it adds nothing.
    pub fn put_for_device(&mut self, keyboard: Text, touch: Text, gamepad: Text) {
        if !self.is_replay {
            self.put(self.for_device(keyboard, touch, gamepad), &[]);
        }
    }

    /// What [`Action`](super::Button::Action) is called on the reader's device, to begin a sentence.
    pub fn action(&self) -> Arg<'static> {
        let (space, tap) = (text("Space", "スペース"), text("A tap", "タップ"));
        Arg::Text(self.for_device(space, tap, text("The button", "ボタン")))
    }

    fn for_device(&self, keyboard: Text, touch: Text, gamepad: Text) -> Text {
        match self.device {
            Device::Keyboard => keyboard,
            Device::Touch => touch,
            Device::Gamepad => gamepad,
        }
    }

    /// Adds a field that is the same in any language, such as an author's words.
    pub fn put_str(&mut self, words: &str) {
        self.add().text.push_str(words);
    }

    /// Adds a field that shows what is inside one of the author's elements, by its index among the
    /// children, with markup such as `<ruby>` and `<img>`. `words` is its plain text.
    pub fn put_child(&mut self, index: usize, words: &str) {
        let field = self.add();
        field.text.push_str(words);
        field.child = Some(index);
    }

    /// The same, with numbers for its braces.
    pub fn put_passage(&mut self, passage: Passage) {
        let Passage { child, text, blanks } = passage;
        *self.add() = Field { text, marked: false, child: Some(child), blanks, meter: None };
    }

    /// Has the status bar show the number that ends the last field as `value` out of `most`.
    pub fn show_as(&mut self, meter: Meter, value: f64, most: f64) {
        if let Some(field) = self.fields[..self.length].last_mut() {
            field.meter = Some((meter, value, most));
        }
    }

    pub(crate) fn add(&mut self) -> &mut Field {
        if self.length == self.fields.len() {
            self.fields.push(Field::default());
        }
        let field = &mut self.fields[self.length];
        self.length += 1;
        field.text.clear();
        field.blanks.clear();
        (field.marked, field.child, field.meter) = (false, None, None);
        field
    }

    /// The same line, empty.
    pub(crate) fn cleared(&mut self) -> &mut Self {
        self.length = 0;
        self
    }

    /// Takes the fields out, and leaves it empty.
    pub(crate) fn take(&mut self) -> Vec<Field> {
        self.fields.truncate(std::mem::take(&mut self.length));
        std::mem::take(&mut self.fields)
    }

    pub(crate) fn fields(&self) -> &[Field] {
        &self.fields[..self.length]
    }
}
