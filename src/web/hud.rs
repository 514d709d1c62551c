//! The words and buttons around a game: start and end screens, caption, status bar, announcements.

use super::dom::{self, Fields};
use super::source::{Parts, Source};
use crate::scene::{Arg, Field, Lang, Line, Switch, Text, text};
use crate::{Game, Phase};
use web_sys::{Element, HtmlElement};

/// A screen reader hears at most one caption in this time.
const QUIET_MS: f64 = 1200.0;
/// The pictures of the things that scenes call by name.
const NAMED_PICTURES: [&str; 4] =
    ["--taco-player-image", "--taco-enemy-image", "--taco-pearl-image", "--taco-flake-image"];

/// What one of the game's own buttons does.
#[derive(Clone, Copy)]
pub enum Action {
    Switch,
    Pause,
    Restart,
    Inspect,
    Tick,
    Slow,
}

impl Action {
    const ALL: [Self; 6] =
        [Self::Switch, Self::Pause, Self::Restart, Self::Inspect, Self::Tick, Self::Slow];
    /// The stylesheet knows a button by this attribute too.
    pub const ATTRIBUTE: &str = "data-taco-does";

    pub fn of(element: &Element) -> Option<Self> {
        let name = element.get_attribute(Self::ATTRIBUTE)?;
        Self::ALL.into_iter().find(|action| action.name() == name)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Switch => "switch",
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Inspect => "inspect",
            Self::Tick => "tick",
            Self::Slow => "slow",
        }
    }
}

/// A button.
pub struct Control {
    element: HtmlElement,
    shown: Option<(&'static str, Option<bool>)>,
}

impl Control {
    pub fn new(parent: &Element, action: Action) -> Self {
        let attributes =
            [("type", "button"), ("part", "button"), (Action::ATTRIBUTE, action.name())];
        Self { element: dom::add(parent, "button", &attributes), shown: None }
    }

    /// No label hides it. `pressed` is for a toggle.
    pub fn show(&mut self, label: &'static str, pressed: Option<bool>) {
        if self.shown.replace((label, pressed)) != self.shown {
            dom::set_text(&self.element, label);
            dom::set(&self.element, "title", label);
            if let Some(pressed) = pressed {
                dom::set(&self.element, "aria-pressed", if pressed { "true" } else { "false" });
            }
        }
    }

    pub fn show_switch(&mut self, switch: Option<Switch>, lang: Lang) {
        self.show(
            switch.map_or("", |switch| switch.label.get(lang)),
            switch.map(|switch| switch.on),
        );
    }
}

/// The author's words for the cards. Each is empty unless given.
#[derive(Default)]
struct AuthorsWords {
    heading: String,
    help: String,
    won: String,
    lost: String,
}

pub struct Hud {
    frame: HtmlElement,
    stage: HtmlElement,
    caption: Fields,
    card: Fields,
    status: Fields,
    switch: Control,
    pause: Control,
    restart: Control,
    inspect: Control,
    announcer: Fields,
    announced_at_ms: f64,
    words: AuthorsWords,
    /// The highest score of the games that have ended here, before the latest and with it.
    best: [Option<f64>; 2],
    /// What the frame's attributes say: the phase, and whether anything moves.
    shown: Option<(Phase, bool)>,
}

impl Hud {
    pub fn new(parts: &Parts) -> Self {
        let (stage, bar) = (parts.stage(), parts.bar());
        let (caption, card) = (dom::add_part(&stage, "caption"), dom::add_part(&bar, "card"));
        let status = dom::add_part(&bar, "status");
        let tools = dom::add(&bar, "div", &[("class", "tools")]);
        dom::set(&card, "id", "card");
        dom::set(&stage, "role", "application");
        dom::set(&stage, "aria-describedby", "card");
        let announcer = [("class", "announcer"), ("aria-live", "polite"), ("role", "status")];
        Self {
            frame: parts.frame(),
            stage,
            caption: Fields::new(caption),
            card: Fields::new(card),
            status: Fields::new(status),
            switch: Control::new(&tools, Action::Switch),
            pause: Control::new(&tools, Action::Pause),
            restart: Control::new(&tools, Action::Restart),
            inspect: Control::new(&tools, Action::Inspect),
            announcer: Fields::new(dom::add(&bar, "div", &announcer)),
            announced_at_ms: f64::NEG_INFINITY,
            words: AuthorsWords::default(),
            best: [None; 2],
            shown: None,
        }
    }

    /// Returns whether the author has made the game their own, with words or pictures.
    pub fn follow_author(&mut self, source: &Source) -> bool {
        (self.words, self.shown) = (AuthorsWords::default(), None);
        for attribute in source.attributes() {
            let words = match attribute.name().as_str() {
                "heading" => &mut self.words.heading,
                "help" => &mut self.words.help,
                "won-text" => &mut self.words.won,
                "lost-text" => &mut self.words.lost,
                _ => continue,
            };
            *words = attribute.value().trim().into();
        }
        let AuthorsWords { heading, help, won, lost } = &self.words;
        let style = dom::window().get_computed_style(&self.stage).ok().flatten();
        let is_set = |name| {
            style.as_ref().is_some_and(|style| style.get_property_value(name) != Ok(String::new()))
        };
        [heading, help, won, lost].iter().any(|words| !words.is_empty())
            || NAMED_PICTURES.into_iter().any(is_set)
    }

    /// The game is another now, so its scores start afresh.
    pub fn forget_scores(&mut self) {
        self.best = [None; 2];
    }

    pub fn draw(&mut self, game: &Game, line: &mut Line, moving: bool, inspecting: bool) {
        let (lang, phase) = (line.lang, game.phase);
        if self.shown.replace((phase, moving)) != self.shown {
            let heading = &self.words.heading;
            let title = if heading.is_empty() { game.kind.title.get(lang) } else { heading };
            dom::set(&self.stage, "aria-label", title);
            dom::set(&self.frame, "data-scene", game.kind.name);
            dom::set(&self.frame, "data-phase", phase.name());
            dom::set(&self.frame, "data-moving", if moving { "yes" } else { "no" });
        }
        let [before, latest] = &mut self.best;
        if phase.is_over() {
            *latest = Some(game.progress().score_f64.max(before.unwrap_or(f64::MIN)));
        } else {
            *before = *latest;
        }
        game.scene().status(line.cleared(), game.progress());
        self.status.show(line.fields());

        line.cleared();
        if matches!(phase, Phase::Playing | Phase::Paused) {
            game.scene().caption(line);
        }
        self.caption.show(line.fields());
        if !phase.is_over() {
            self.announce(line.fields(), false);
        }

        self.write_card(game, line.cleared());
        self.card.show(line.fields());
        if phase.is_over() {
            self.announce(line.fields(), true);
        }

        let pause = match phase {
            Phase::Playing => text("Pause", "一時停止"),
            _ => text("Play", "プレイ"),
        };
        self.switch.show_switch(game.scene().switch().filter(|switch| !switch.in_inspector), lang);
        self.pause.show(pause.get(lang), None);
        self.restart.show(text("Restart", "やり直す").get(lang), None);
        self.inspect.show(text("Inspector", "インスペクター").get(lang), Some(inspecting));
    }

    /// A heading, a paragraph and a prompt.
    fn write_card(&self, game: &Game, line: &mut Line) {
        let (words, kind, scene) = (&self.words, game.kind, game.scene());
        let help =
            |line: &mut Line| put_first(line, &words.help, &|line| scene.help(line), kind.help);
        let end = |line: &mut Line, authors: &str, usual: Text| {
            put_first(line, authors, &|line| scene.verdict(line), usual);
            let (score, best) = (game.progress().score_f64, self.best[0]);
            let result = match best {
                _ if !scene.shows_score() => text("", ""),
                Some(best) if score > best => text("Score {0}, a new best!", "スコア {0} 新記録！"),
                Some(best) if best != 0.0 => text("Score {0} (best {1})", "スコア {0}（最高 {1}）"),
                _ => text("Score {0}", "スコア {0}"),
            };
            line.put(result, &[game.progress().score_arg(), Arg::Num(best.unwrap_or(0.0))]);
            line.put(text("Play again", "もう一度"), &[]);
        };
        match game.phase {
            Phase::Waiting => {
                put_first(line, &words.heading, &|_| {}, kind.title);
                help(line);
                line.put(text("Play", "スタート"), &[]);
            }
            Phase::Playing => {}
            Phase::Paused => {
                line.put(text("Paused", "一時停止中"), &[]);
                help(line);
                line.put(text("Resume", "つづける"), &[]);
            }
            Phase::Won => end(line, &words.won, kind.won),
            Phase::Lost => end(line, &words.lost, kind.lost),
        }
    }

    fn announce(&mut self, words: &[Field], urgent: bool) {
        if self.announcer.shows(words) {
            return;
        }
        if !words.is_empty() {
            let now_ms = dom::now_ms();
            if !urgent && now_ms - self.announced_at_ms < QUIET_MS {
                return;
            }
            self.announced_at_ms = now_ms;
        }
        self.announcer.show(words);
    }
}

/// Writes the first that has anything to say: the author, the scene, or its kind.
fn put_first(line: &mut Line, authors: &str, scenes: &dyn Fn(&mut Line), usual: Text) {
    let before = line.fields().len();
    if authors.is_empty() {
        scenes(line)
    } else {
        line.put_str(authors)
    }
    if line.fields().len() == before {
        line.put(usual, &[]);
    }
    line.join_from(before);
}
