//! What a scene shows as real HTML: the author's words with their numbers, buttons and dialogue.

/// What stands between a pair of braces in the author's text, and the number to show in their place.
pub type Blank<'a> = (&'a str, f64);

/// The content of one of the author's elements.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    /// The element's index among the children. In a [`Dialogue`], that of the whole rule.
    pub child: usize,
    /// Its plain text, with the numbers filled in.
    pub text: String,
    /// Each [`Blank`] in it.
    pub blanks: Vec<(String, f64)>,
}

/// A `<button>` of the author's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PushButton {
    /// What it says.
    pub label: Passage,
    /// Whether it can be pressed now.
    pub is_enabled: bool,
    /// Its x, y, width and height on the stage, as far as the author has given them. With no x and
    /// no y, it goes under the stage.
    pub place: [Option<f64>; 4],
}

/// The page of a dialogue that the reader is at. The game stands still until they go on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dialogue {
    /// What it says.
    pub words: Passage,
    /// Its index among that [child's children](super::Child::children), which are the pages.
    pub page: usize,
    /// How many pages the game has shown before, which tells a page from itself shown again.
    pub turn: u32,
    /// One for each of the page's children. If none is enabled, `action` turns the page.
    pub choices: Vec<PushButton>,
}
