//! Reads a game's HTML into `Options`, as www/element/source.js does in a page.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use taco_game::scene::plain_word;
use taco_game::{Child, Error, Options};

const SETTINGS: [&str; 6] = ["width", "height", "cell", "seed", "speed", "count"];
const DECLARING: [&str; 6] =
    ["data-role", "data-when", "data-then", "data-counter", "data-tune", "data-sound"];
const PICTURES: [&str; 2] = ["img", "svg"];
const CODE: [&str; 2] = ["script", "style"];
const VOID: [&str; 5] = ["br", "hr", "img", "input", "source"];

/// Or, with no tag, a piece of text.
#[derive(Default)]
struct Element {
    tag: String,
    attributes: Vec<(String, String)>,
    children: Vec<Element>,
    /// Its children's too.
    text: String,
}

/// The first `<taco-game>` in a page.
pub fn options(page: &str) -> Options {
    games(page).into_iter().next().expect("the page has a <taco-game>")
}

/// Each `<taco-game>` in a page, in order.
pub fn games(page: &str) -> Vec<Options> {
    try_games(page).into_iter().map(Result::unwrap).collect()
}

/// The same, for a page whose settings may be bad.
pub fn try_games(page: &str) -> Vec<Result<Options, Error>> {
    let mut games = Vec::new();
    find_games(&parse(page), &mut games);
    games
}

fn find_games(parent: &Element, games: &mut Vec<Result<Options, Error>>) {
    for element in &parent.children {
        match element.tag.as_str() {
            "taco-game" => games.push(read_game(element)),
            _ => find_games(element, games),
        }
    }
}

fn read_game(game: &Element) -> Result<Options, Error> {
    let mut options = Options::new(game.get("scene").unwrap_or("box"));
    for name in SETTINGS {
        if let Some(value) = game.get(name) {
            options = options.set(name, value)?;
        }
    }
    for grid in game.children.iter().filter(|child| child.tag == "pre" && !child.declares()) {
        options = options.level(grid.text.strip_prefix('\n').unwrap_or(&grid.text).trim_end());
    }
    Ok(declarations(game).into_iter().fold(options, Options::child))
}

/// The children that declare something, through any wrappers.
fn declarations(parent: &Element) -> Vec<Child> {
    let within = |child: &Element| match child.declares() {
        true => vec![child.to_child()],
        false => declarations(child),
    };
    parent.children.iter().flat_map(within).collect()
}

impl Element {
    fn get(&self, wanted: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }

    fn declares(&self) -> bool {
        let has = |name: &&str| self.get(name).is_some();
        DECLARING.iter().any(has)
            || self.tag == "button" && ["data-if", "data-else"].iter().any(has)
    }

    fn says(&self) -> bool {
        let actions = ["data-then", "data-else"].into_iter().filter_map(|name| self.get(name));
        let is_gap = |c: char| !(c.is_ascii_alphanumeric() || "_-.".contains(c));
        self.tag != "button"
            && actions
                .map(plain_word)
                .any(|actions| actions.split(is_gap).any(|word| word == "say"))
    }

    /// It and all that is inside it, in order, but for what is inside a button.
    fn nodes(&self) -> Vec<&Self> {
        let inside = self.children.iter().filter(|_| self.tag != "button").flat_map(Self::nodes);
        [self].into_iter().chain(inside).collect()
    }

    /// Whether it is, in itself, something to read or to look at.
    fn is_words(&self) -> bool {
        self.tag.is_empty() && !self.text.trim().is_empty() || PICTURES.contains(&self.tag.as_str())
    }

    fn authors_attributes(&self) -> impl Iterator<Item = &(String, String)> {
        self.attributes.iter().filter(|(name, _)| name == "hidden" || name.starts_with("data-"))
    }

    fn with_attributes(&self, child: Child) -> Child {
        self.authors_attributes().fold(child, |child, (name, value)| child.attribute(name, value))
    }

    fn to_child(&self) -> Child {
        let mut child = self.with_attributes(Child::new(&self.tag).content(self.text.trim()));
        if self.says() {
            child = self.pages().iter().map(|nodes| to_page(nodes)).fold(child, Child::child);
        }
        let has_markup = self.children.iter().any(|child| !child.tag.is_empty());
        let is_picture = PICTURES.contains(&self.tag.as_str()) || has_markup;
        if is_picture || !self.text.trim().is_empty() { child.filled() } else { child }
    }

    /// Each `<p>` inside it, and each run of what stands between them.
    fn runs(&self) -> Vec<Vec<&Self>> {
        let mut runs = vec![Vec::new()];
        for child in &self.children {
            if child.tag == "p" {
                runs.extend([child.nodes(), Vec::new()]);
            } else if child.nodes().iter().any(|node| node.tag == "p") {
                runs.extend(child.runs());
                runs.push(Vec::new());
            } else {
                runs.last_mut().unwrap().extend(child.nodes());
            }
        }
        runs
    }

    /// The nodes of each page.
    fn pages(&self) -> Vec<Vec<&Self>> {
        let mut pages: Vec<Vec<&Self>> = Vec::new();
        for run in self.runs() {
            let paragraph = run.first().filter(|node| node.tag == "p");
            let first = run.iter().find(|node| node.tag == "button" || node.is_words());
            let stands_alone = match paragraph {
                Some(p) => p.authors_attributes().count() > 0 || run.iter().any(|it| it.is_words()),
                None => first.is_some_and(|node| node.is_words()),
            };
            match pages.last_mut() {
                _ if !stands_alone && first.is_none() => {}
                Some(page) if !stands_alone => page.extend(run),
                _ => pages.push(run),
            }
        }
        pages
    }
}

fn to_page(nodes: &[&Element]) -> Child {
    let tagged = |tag: &'static str| nodes.iter().filter(move |node| node.tag == tag);
    let text: String = tagged("").map(|node| node.text.as_str()).collect();
    let mut page = Child::new("p").content(text.trim());
    if nodes[0].tag == "p" {
        page = nodes[0].with_attributes(page);
    }
    page = tagged("button").map(|button| button.to_child()).fold(page, Child::child);
    if nodes.iter().any(|node| node.is_words()) { page.filled() } else { page }
}

fn parse(page: &str) -> Element {
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut open = vec![Element::default()];
    for Ok(token) in Tokenizer::new_with_emitter(page, emitter) {
        match token {
            Token::StartTag(start) => {
                let tag = text(&start.name);
                if let Some(depth) = open.len().checked_sub(1)
                    && tag == "p"
                    && open[depth].tag == "p"
                {
                    close_to(&mut open, depth);
                }
                let is_closed = start.self_closing || VOID.contains(&tag.as_str());
                let pairs = start.attributes.iter().map(|(name, value)| (text(name), text(value)));
                open.push(Element { tag, attributes: pairs.collect(), ..Element::default() });
                let depth = open.len() - usize::from(is_closed);
                close_to(&mut open, depth);
            }
            Token::EndTag(end) => {
                let tag = text(&end.name);
                if let Some(depth) = open.iter().rposition(|element| element.tag == tag) {
                    close_to(&mut open, depth);
                }
            }
            Token::String(_) if open.last().is_some_and(|it| CODE.contains(&it.tag.as_str())) => {}
            Token::String(words) => {
                let depth = open.len();
                open.push(Element { text: text(&words), ..Element::default() });
                close_to(&mut open, depth);
            }
            _ => {}
        }
    }
    close_to(&mut open, 1);
    open.remove(0)
}

/// Closes elements until only `depth` are open.
fn close_to(open: &mut Vec<Element>, depth: usize) {
    while open.len() > depth {
        let closed = open.pop().unwrap();
        let parent = open.last_mut().unwrap();
        parent.text += &closed.text;
        parent.children.push(closed);
    }
}
