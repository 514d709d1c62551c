//! The elements that an author writes inside the game's tag.

/// An element inside `<taco-game>` that declares something with `data-*` attributes.
///
/// ```
/// # use taco_game::Child;
/// let coin = Child::new("span").attribute("data-role", "coin").content("🪙");
/// assert_eq!(coin.get("data-role"), Some("coin"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Child {
    tag: String,
    attributes: Vec<(String, String)>,
    text: String,
    is_filled: bool,
    children: Vec<Child>,
}

impl Child {
    /// An empty element, such as a `"span"`.
    pub fn new(tag: &str) -> Self {
        Self { tag: tag.into(), ..Self::default() }
    }

    /// Adds an attribute, by its whole name.
    #[must_use]
    pub fn attribute(mut self, name: &str, value: &str) -> Self {
        self.attributes.push((name.into(), value.into()));
        self
    }

    /// Sets its text.
    #[must_use]
    pub fn content(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }

    /// Says that it shows something even without text, as an image does.
    #[must_use]
    pub fn filled(self) -> Self {
        Self { is_filled: true, ..self }
    }

    /// Adds a page to a rule that has dialogue, or a `<button>` to such a page.
    #[must_use]
    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// A rule's pages, or a page's buttons. A rule with none is one page.
    pub fn children(&self) -> &[Self] {
        &self.children
    }

    /// Whether it has nothing to show.
    pub fn is_empty(&self) -> bool {
        !self.is_filled && self.text.trim().is_empty()
    }

    /// The element's name.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// An attribute's value, as it was written.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// Each name and value, in order. From a page, these are the `data-*` ones and `hidden`.
    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The text inside it.
    pub fn text(&self) -> &str {
        &self.text
    }
}
