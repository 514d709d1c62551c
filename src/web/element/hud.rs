//! The words and buttons around a game: start and end screens, caption, status bar, announcements.

use super::dom::{self, Fields};
use crate::sim::{Arg, Lang, Line, Switch, Text, text};
use crate::{Game, Phase};
use web_sys::{Element, HtmlElement};

/// A screen reader hears at most one caption in this time.
const QUIET_MS: f64 = 1200.0;

/// A button, which the stylesheet knows by what it does.
pub struct Control {
    element: HtmlElement,
    shown: Option<(&'static str, Option<bool>)>,
}

impl Control {
    pub fn new(parent: &Element, does: &str) -> Self {
        let element = dom::add(parent, "button", "type=button|part=button");
        dom::set(&element, "data-taco-does", does);
        Self { element, shown: None }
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

pub struct Hud {
    stage: HtmlElement,
    caption: Fields,
    card: Fields,
    status: Fields,
    /// The scene's switch, pause, restart and inspect.
    controls: [Control; 4],
    announcer: HtmlElement,
    announced: Vec<crate::sim::Field>,
    announced_at_ms: f64,
    line: Line,
    /// The scene, phase and language that the card is for.
    shown: Option<(&'static str, Phase, Lang)>,
    moving: Option<bool>,
}

impl Hud {
    pub fn new(stage: &HtmlElement, bar: &Element) -> Self {
        let caption = Fields::new(dom::add(stage, "div", "class=caption|part=caption"));
        let card = Fields::new(dom::add(stage, "div", "class=card|part=card|id=card"));
        for (name, value) in
            [("tabindex", "0"), ("role", "application"), ("aria-describedby", "card")]
        {
            dom::set(stage, name, value);
        }
        Self {
            stage: stage.clone(),
            caption,
            card,
            status: Fields::new(dom::add(bar, "div", "class=status|part=status")),
            controls: ["switch", "pause", "restart", "inspect"].map(|does| Control::new(bar, does)),
            announcer: dom::add(bar, "div", "class=announcer|aria-live=polite|role=status"),
            announced: Vec::new(),
            announced_at_ms: f64::NEG_INFINITY,
            line: Line::default(),
            shown: None,
            moving: None,
        }
    }

    pub fn draw(
        &mut self,
        frame: &Element,
        game: &Game,
        lang: Lang,
        moving: bool,
        inspecting: bool,
    ) {
        self.line.set_reader(lang, Default::default());
        if self.moving.replace(moving) != self.moving {
            dom::set(frame, "data-moving", if moving { "yes" } else { "no" });
        }
        self.line.cleared();
        game.scene().status(&mut self.line, &game.report.progress);
        self.status.show(self.line.fields());

        self.line.cleared();
        if matches!(game.phase, Phase::Playing | Phase::Paused) {
            game.scene().caption(&mut self.line);
        }
        self.caption.show(self.line.fields());
        if !game.phase.is_over() {
            self.announce(false);
        }

        if self.shown.replace((game.kind.name, game.phase, lang)) != self.shown {
            dom::set(frame, "data-scene", game.kind.name);
            dom::set(frame, "data-phase", game.phase.name());
            dom::set(&self.stage, "aria-label", game.kind.title.get(lang));
            self.show_card(game);
        }

        let [switch, pause, restart, inspect] = &mut self.controls;
        switch.show_switch(game.scene().switch().filter(|switch| !switch.in_inspector), lang);
        let playing = game.phase == Phase::Playing;
        pause.show(
            if playing { text("Pause", "一時停止") } else { text("Play", "プレイ") }.get(lang),
            None,
        );
        restart.show(text("Restart", "やり直す").get(lang), None);
        inspect.show(text("Inspector", "インスペクター").get(lang), Some(inspecting));
    }

    /// A heading, a paragraph and a prompt.
    fn show_card(&mut self, game: &Game) {
        let kind = game.kind;
        let (score, again) = (text("Score {0}", "スコア {0}"), text("Play again", "もう一度"));
        let card: &[Text] = match game.phase {
            Phase::Waiting => &[kind.title, kind.help, text("Play", "スタート")],
            Phase::Playing => &[],
            Phase::Paused => &[text("Paused", "一時停止中"), kind.help, text("Resume", "つづける")],
            Phase::Won => &[kind.won, score, again],
            Phase::Lost => &[kind.lost, score, again],
        };
        self.line.cleared();
        for words in card {
            self.line.put(*words, &[Arg::Count(game.report.progress.score as usize)]);
        }
        self.card.show(self.line.fields());
        if game.phase.is_over() {
            self.announce(true);
        }
    }

    fn announce(&mut self, urgent: bool) {
        let words = self.line.fields();
        if *words == self.announced {
            return;
        }
        if !words.is_empty() {
            let now_ms = dom::now_ms();
            if !urgent && now_ms - self.announced_at_ms < QUIET_MS {
                return;
            }
            self.announced_at_ms = now_ms;
            // New nodes, so that the same words are read again for the next hit.
            dom::set_text(&self.announcer, "");
            Fields::new(self.announcer.clone()).show(words);
        }
        self.announced.clear();
        self.announced.extend_from_slice(words);
    }
}
