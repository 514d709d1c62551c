//! Which attributes a child may have. Blog tools add `data-*` attributes of their own, so an
//! unknown one is refused only if it is nearly one of ours.

use super::{names, spelling};
use crate::rules::language::{Attribute, Table, Trait};
use crate::rules::program::Element;
use crate::scene::{Arg, Child, Error, text};

/// The first word of attributes that editors, themes and image loaders are known to add.
const OF_OTHER_TOOLS: &str = "id v line lang src srcset sizes lazy ll orig image mce astro source sourcepos wp cke nimg testid";

/// Those of a `<button>`: its rule's, and then its place.
pub const BUTTONS: [Attribute; 7] = {
    use Attribute::*;
    [If, Then, Else, X, Y, W, H]
};

impl Attribute {
    /// The attribute with this whole name, such as `data-x`.
    pub fn named(name: &str) -> Option<Self> {
        let word = name.strip_prefix("data-")?;
        Self::ALL.iter().copied().find(|known| known.row().word() == word)
    }

    pub fn name(self) -> String {
        ["data-", self.row().word()].concat()
    }

    /// The attribute that declares the sort of child that this one belongs to.
    pub fn owner(self) -> Self {
        match self {
            _ if self.is(Trait::OfCounter) => Self::Counter,
            _ if self.is(Trait::OfRule) => Self::When,
            Self::Tune | Self::Sound => Self::Tune,
            _ => Self::Role,
        }
    }

    pub fn of(self, child: &Child) -> Option<&str> {
        child.get(&self.name())
    }
}

pub fn element(index: usize, child: &Child) -> Element {
    let key = child
        .attributes()
        .find(|(name, _)| Attribute::named(name).is_some_and(|known| known.is(Trait::Declares)));
    let mut tag = ["<", child.tag()].concat();
    if let Some((name, value)) = key.or(child.attributes().next()) {
        tag.extend([" ", name, "=\"", &names::clipped(value), "\""]);
    }
    Element { index, tag: tag + ">", inner: [None; 2] }
}

/// The attribute that says what a child declares, if any (for a `<button>`, `data-then`), once the rest have been found to suit it.
pub fn check(
    index: usize,
    child: &Child,
    warn: &mut dyn FnMut(Error),
) -> Result<Option<Attribute>, Error> {
    let all = || Attribute::ALL.iter().copied();
    let key = all().find(|known| known.is(Trait::Declares) && known.of(child).is_some());
    let is_button = key.is_none_or(|key| key.is(Trait::Cosmetic))
        && child.tag() == "button"
        && BUTTONS[..3].iter().any(|own| own.of(child).is_some());
    let key = is_button.then_some(Attribute::Then).or(key);
    let fits = |known: &Attribute| match key {
        _ if is_button => BUTTONS.contains(known),
        Some(key) => known.owner() == key.owner(),
        None => known.is(Trait::Declares),
    };
    let own: Vec<&str> = all().filter(fits).map(|known| known.row().word()).collect();
    let mut misplaced = None;
    for (attribute, _) in child.attributes() {
        let Some(name) = attribute.strip_prefix("data-").filter(|name| !own.contains(name)) else {
            continue;
        };
        let first_word = name.split(|c| c == '-').next().unwrap_or("");
        let blame = |error| element(index, child).blame(attribute, error);
        if let Some(known) = Attribute::named(attribute).filter(|known| !known.is(Trait::Cosmetic))
        {
            misplaced = misplaced.or(Some(blame(belongs_elsewhere(known, key))));
        } else if let Some(known) = Attribute::named(attribute)
            && key.is_some()
            && !known.is(Trait::Declares)
        {
            warn(blame(belongs_elsewhere(known, key)));
        } else if OF_OTHER_TOOLS.split(|c| c == ' ').any(|word| word == first_word) {
            continue;
        } else if let Some(meant) = nearly(name, &own) {
            let message = text("\"{0}\" is unknown. ", "「{0}」という属性はありません。");
            let suggestion = spelling::suggestion(&["data-", meant].concat());
            return Err(blame(suggestion.within(message, &[Arg::Str(attribute)])));
        // Those of tools mostly have several words, and none of ours.
        } else if key.is_some()
            && (first_word == name || name.split(|c| c == '-').any(|part| own.contains(&part)))
        {
            let message = text(
                "the game has no use for this attribute. Its own are data- and one of: {0}.",
                "この属性はゲームでは使われません。使えるのは data- に続けて次のどれかです: {0}",
            );
            warn(blame(Error::new(message, &[Arg::Str(&own.join(", "))])));
        }
    }
    // A misspelt `data-role` leaves the others misplaced, and is the one to report.
    misplaced.map_or(Ok(key), Err)
}

/// The attribute that `name` is a slip of the fingers away from.
pub fn nearly(name: &str, own: &[&'static str]) -> Option<&'static str> {
    spelling::nearest(name, own)
        .filter(|nearest| spelling::distance(name, nearest) <= 1 + nearest.len() / 6)
}

fn belongs_elsewhere(attribute: Attribute, key: Option<Attribute>) -> Error {
    let message = match key {
        Some(_) => text(
            "\"{0}\" doesn't go with {2}. It belongs to an element of its own, with {1}.",
            "「{0}」は {2} と一緒には使えません。{1} を持つ別の要素に書いてください。",
        ),
        None => text("\"{0}\" needs a {1} beside it.", "「{0}」には {1} も必要です。"),
    };
    let names = [attribute, attribute.owner(), key.unwrap_or(attribute)].map(Attribute::name);
    Error::new(message, &names.each_ref().map(|name| Arg::Str(name)))
}
