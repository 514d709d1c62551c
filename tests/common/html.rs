//! Reads a game's HTML into `Options`, as www/element/source.js does in a page.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use taco_game::{Child, Error, Options};

const SETTINGS: [&str; 6] = ["width", "height", "cell", "seed", "speed", "count"];
const DECLARING: [&str; 4] = ["data-role", "data-when", "data-then", "data-counter"];
const VOID: [&str; 5] = ["br", "hr", "img", "input", "source"];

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
        DECLARING.iter().any(|name| self.get(name).is_some())
    }

    fn to_child(&self) -> Child {
        let mut child = Child::new(&self.tag).content(self.text.trim());
        for (name, value) in &self.attributes {
            if name == "hidden" || name.starts_with("data-") {
                child = child.attribute(name, value);
            }
        }
        let is_picture = matches!(self.tag.as_str(), "img" | "svg") || !self.children.is_empty();
        if is_picture || !self.text.trim().is_empty() { child.filled() } else { child }
    }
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
            Token::String(words) => open.last_mut().unwrap().text += &text(&words),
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
