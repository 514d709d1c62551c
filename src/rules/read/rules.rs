//! Rules, and what else is read as one: a `<button>`, a page of dialogue, and a choice.

use super::forms::Then;
use super::parser::{self, Parsed, Parser};
use super::{Declaration, Reader, children, within_limit};
use crate::rules::language::{Attribute, Part, Pick, Table, Test, Trait, Trigger, Verb};
use crate::rules::program::{
    Actions, Args, Element, Expr, Kinds, Phrase, Program, PushButton, Quantity, Rule, watched_roles,
};
use crate::scene::{Arg, Child, Error, text};
use std::rc::Rc;

/// With the pages and the choices.
const MOST_RULES_IN_ALL: usize = 3000;

/// The actions of `run()`.
pub fn actions(program: &Program, source: &str) -> Result<Actions, Error> {
    let actions = Parser::new(source, program).whole(|parser| action_list(parser, false))?;
    super::shapes::check_beams(program, &actions).map(|()| actions)
}

fn action_list(parser: &mut Parser, may_say: bool) -> Parsed<Actions> {
    let mut actions = Vec::new();
    if !parser.is_done() {
        lay_out(parser.actions()?, &mut actions, Kinds::default(), false);
    }
    if !may_say && says(&actions) {
        let message = text(
            "only a rule with data-when can say something. Write \"emit talk\" here, and put the words in a rule with data-when=\"signal talk\" and data-then=\"say\".",
            "say を使えるのは data-when のあるルールだけです。ここには「emit talk」と書き、文は data-when=\"signal talk\" と data-then=\"say\" のルールに入れてください。",
        );
        return Err(parser.refuse(0, message));
    }
    Ok(actions.into())
}

fn says(actions: &[Phrase<Verb>]) -> bool {
    actions.iter().any(|action| action.word == Verb::Say)
}

/// Adds actions to a flat list, each followed by those in its brackets. `made` are the kinds that
/// the actions before them have made.
fn lay_out(
    actions: Vec<Phrase<Verb>>,
    flat: &mut Vec<Phrase<Verb>>,
    mut made: Kinds,
    is_in_a_loop: bool,
) {
    let mut is_setting_up = is_in_a_loop;
    for mut action in actions {
        // Whoever makes a card and then gives it a value means that card, not the whole deck.
        let who = match &mut action.args.quantity {
            Some(Quantity::Own(who, _)) => Some(who),
            Some(Quantity::Property(who, property)) => {
                Some(who).filter(|_| is_setting_up || property.is(Trait::SetsUp))
            }
            _ => action.args.who.as_mut().filter(|_| is_in_a_loop || action.word.is(Trait::SetsUp)),
        };
        if let Some(who) = who.filter(|who| who.pick == Pick::These && made.meets(who.kinds)) {
            who.prefers_new = who.filter.is_none() && action.word != Verb::Each;
            is_setting_up |= who.prefers_new && !action.word.is(Trait::Effect);
        }
        made.add_all(action.kinds);
        if action.word == Verb::Each {
            action.args.who = action.args.who.take().map(|who| who.in_whole_level());
        }
        let (is_a_branch, otherwise) =
            (action.word == Verb::If, std::mem::take(&mut action.args.other_actions));
        let has_only_effects = action.has_only_effects;
        let args = Args { actions: otherwise, has_only_effects, ..Args::default() };
        let otherwise = Some(Phrase { word: Verb::Else, args });
        for mut action in [action].into_iter().chain(otherwise.filter(|it| !it.actions.is_empty()))
        {
            let (place, inner) = (flat.len(), std::mem::take(&mut action.args.actions));
            flat.push(action);
            lay_out(
                inner,
                flat,
                if is_a_branch { made } else { Kinds::default() },
                is_in_a_loop || !is_a_branch,
            );
            flat[place].args.span = flat.len() - place - 1;
        }
    }
}

fn trigger(parser: &mut Parser) -> Parsed<Phrase<Trigger>> {
    parser.reread(0, |parser| {
        let message = text(
            "\"{0}\" can't be followed by a role. Write \"hits top of\" in place of \"lands on\".",
            "「{0}」のあとに種類は書けません。「lands on」のかわりに「hits top of」と書いてください。",
        );
        if parser.role().is_ok() && parser.take_quietly("lands on") {
            parser.hint(0, message);
        }
    });
    parser.reread(0, |parser| {
        let message = text(
            "\"{0}\" is no trigger. For a timer, write it as in \"every 2s\" or \"after 2s\".",
            "「{0}」はきっかけになりません。タイマーなら、「every 2s」や「after 2s」のように書いてください。",
        );
        if let rest @ ['0'..='9', ..] = parser.rest()
            && (rest.contains(&'秒') || rest.ends_with(&['s']))
            && !rest.iter().any(|sign| "=<>".contains(*sign))
        {
            parser.skip(rest.len());
            parser.hint(0, message);
        }
    });
    let trigger: Phrase<Trigger> = parser.phrase(Then::Pause)?;
    if trigger.has_test(&|test| test.word == Test::Chance) {
        let message = text(
            "\"{0}\" has a chance in it. Put that in data-if, under a trigger such as \"every 1s\".",
            "「{0}」の chance は data-if に書き、きっかけは「every 1s」などにしてください。",
        );
        return Err(parser.refuse(0, message));
    }
    Ok(trigger)
}

impl Reader {
    pub(super) fn rule_or_button(&mut self, of: &Declaration) -> Result<(), Error> {
        let has_trigger = Attribute::When.of(of.child).is_some();
        let number = self.rule(of, has_trigger)?;
        let rule = &self.program.rules[number];
        if !has_trigger {
            self.button(of, number)?;
        } else if says(&rule.actions) || says(&rule.otherwise) {
            self.dialogue(of, number)?;
        } else if of.child.children().iter().any(|page| !page.children().is_empty()) {
            let message = text(
                "its buttons are choices only in a dialogue. Add \"say\" to data-then.",
                "ボタンが選択肢になるのは会話の中だけです。data-then に「say」を加えてください。",
            );
            self.warnings.push(of.element.blame("data-then", Error::new(message, &[])));
        }
        Ok(())
    }

    fn button(&mut self, of: &Declaration, rule: usize) -> Result<(), Error> {
        let mut place = [None; 4];
        for (number, &attribute) in place.iter_mut().zip(&children::BUTTONS[3..]) {
            if attribute.of(of.child).is_none() {
                continue;
            }
            *number =
                match self.attribute(of, attribute)?.map(|mut args| args.numbers.remove(0).expr) {
                    None => None,
                    Some(Expr::Constant(number)) => Some(number),
                    Some(_) => {
                        let message = text(
                            "a button stays in one place. Write a plain number.",
                            "ボタンは動きません。ふつうの数を書いてください。",
                        );
                        return Err(of.element.blame(&attribute.name(), Error::new(message, &[])));
                    }
                };
        }
        self.program.buttons.push(PushButton { rule, place });
        Ok(())
    }

    fn dialogue(&mut self, of: &Declaration, rule: usize) -> Result<(), Error> {
        if of.child.is_empty() && of.child.children().is_empty() {
            let message = text(
                "there is nothing to say. Write the words inside this element.",
                "say で表示する文がありません。この要素の中に書いてください。",
            );
            return Err(of.element.blame("data-then", Error::new(message, &[])));
        }
        let whole = [Child::new("p").content(of.child.text())];
        let pages = if of.child.children().is_empty() { &whole } else { of.child.children() };
        for (index, page) in pages.iter().enumerate() {
            let number = self.part_of(rule, of, page, [Some(index), None])?;
            for (place, choice) in page.children().iter().enumerate() {
                self.part_of(number, of, choice, [Some(index), Some(place)])?;
            }
        }
        Ok(())
    }

    /// Reads a page or a choice of the `outer` element.
    fn part_of(
        &mut self,
        whole: usize,
        outer: &Declaration,
        child: &Child,
        inner: [Option<usize>; 2],
    ) -> Result<usize, Error> {
        let tag =
            [&outer.element.tag, " <", child.tag(), ">", &super::names::clipped(child.text())]
                .concat();
        let element = Element { tag, inner, ..outer.element };
        for (name, _) in child.attributes() {
            let own = Vec::from_iter(children::BUTTONS[..3].iter().map(|own| own.row().word()));
            let word = name.strip_prefix("data-").filter(|word| !own.contains(word));
            if word.is_some_and(|word| {
                Attribute::named(name).is_some() || children::nearly(word, &own).is_some()
            }) {
                let message = text(
                    "a page or a choice takes only data-if, data-then and data-else.",
                    "ページや選択肢に書けるのは data-if、data-then、data-else だけです。",
                );
                return Err(element.blame(name, Error::new(message, &[])));
            }
        }
        let number = self.rule(&Declaration { child, element, meaning: None }, false)?;
        self.program.rules[whole].parts.push(number);
        Ok(number)
    }

    /// Adds a rule, and gives its number.
    fn rule(&mut self, of: &Declaration, has_trigger: bool) -> Result<usize, Error> {
        use Attribute::{Else, If, Label, When};
        let things = text("rules, pages and choices", "ルールとページと選択肢");
        within_limit(self.program.rules.len() + 1, MOST_RULES_IN_ALL, things)
            .map_err(|error| of.element.blame("data-then", error))?;
        let trigger = self.parse(of, When, |parser| match has_trigger {
            true => trigger(parser),
            false => Ok(Phrase { word: Trigger::Markup, args: Args::default() }),
        })?;
        let mut readings = std::mem::take(&mut self.readings);
        let condition = self.parse(of, If, |parser| {
            let form: &[Part] = if parser.is_done() { &[] } else { &[Part::Tests] };
            Ok(parser.form(form, Args::default(), Then::Pause)?.tests)
        })?;
        readings.append(&mut self.readings);
        let actions = self.parse(of, Attribute::Then, |parser| action_list(parser, has_trigger))?;
        let otherwise = self.parse(of, Else, |parser| action_list(parser, has_trigger))?;
        if condition.is_empty() && !otherwise.is_empty() {
            let message = text("\"{0}\" needs a {1} beside it.", "「{0}」には {1} も必要です。");
            let error = Error::new(message, &[Arg::Str("data-else"), Arg::Str("data-if")]);
            return Err(of.element.blame("data-else", error));
        }
        let mut about = trigger.kinds;
        about.add_all(trigger.others);
        watched_roles(&trigger.tests).into_iter().for_each(|role| about.add_all(role));
        let written = |attribute: Attribute| attribute.of(of.child).unwrap_or("");
        let says = says(&actions) || says(&otherwise);
        let rule = Rule {
            trigger,
            about,
            condition,
            actions,
            otherwise,
            reach: Vec::new(),
            words: self.words(of, if says { "" } else { of.child.text() }, "")?,
            has_caption: has_trigger && !says && !of.child.is_empty(),
            parts: Vec::new(),
            label: self.words(of, written(Label), "data-label")?,
            is_cosmetic: false,
            uses_pointer: self.uses_pointer,
            buttons: std::mem::take(&mut self.buttons),
            instead_of: Vec::new(),
            has_alternative: false,
            else_role: None,
            undoes: false,
            has_price: false,
            takes_sides: false,
            toggles: None,
            after: Vec::new(),
            asks: Vec::new(),
            element: of.element.clone(),
            written: [When, If, Attribute::Then, Else]
                .map(|attribute| parser::tidy(written(attribute))),
            readings,
        };
        self.program.rules.push(rule);
        Ok(self.program.rules.len() - 1)
    }
}

/// Works out what each rule may lead to, through signals and dialogue.
pub fn connect(rules: &mut [Rule], reads_frames: bool) {
    let leads: Vec<Vec<usize>> = Vec::from_iter(rules.iter().map(|rule| {
        let emits = rule.actions.iter().chain(&*rule.otherwise).filter(|it| it.word == Verb::Emit);
        let names = Vec::from_iter(emits.map(|emit| &emit.signal));
        let hears = |other: &Rule| {
            other.trigger.word == Trigger::Signal && names.contains(&&other.trigger.signal)
        };
        let listeners = (0..rules.len()).filter(|&other| !names.is_empty() && hears(&rules[other]));
        listeners.chain(rule.parts.iter().copied()).collect()
    }));
    let mut reached = Vec::new();
    for number in 0..rules.len() {
        let (mut found, mut is_found) = (vec![number], vec![false; rules.len()]);
        let mut reach = Vec::new();
        is_found[number] = true;
        while let Some(other) = found.pop() {
            let lists = [&rules[other].actions, &rules[other].otherwise];
            reach.extend(lists.into_iter().filter(|list| !list.is_empty()).map(Rc::clone));
            let fresh = |&next: &usize| !std::mem::replace(&mut is_found[next], true);
            found.extend(leads[other].iter().copied().filter(fresh));
        }
        rules[number].reach = reach;
        let is_cosmetic = rules[number].deeds().all(|action| action.is_cosmetic(reads_frames));
        rules[number].is_cosmetic = is_cosmetic;
        if matches!(rules[number].trigger.word, Trigger::Hit | Trigger::Leaves) {
            reached.push((number, is_found));
        }
    }
    for (number, is_found) in reached {
        let mut asks = Vec::new();
        let note = &mut |read: &Quantity| {
            if read.owner().is_some() && !asks.contains(read) {
                asks.push(read.clone());
            }
        };
        // What is only shown must not change how often the rest runs.
        for (other, _) in rules.iter().zip(is_found).filter(|other| other.1) {
            if !other.is_cosmetic || rules[number].is_cosmetic {
                other.trigger.reads(note);
                other.condition.iter().for_each(|test| test.reads(note));
            }
        }
        let deeds = rules[number].deeds().filter(|action| !action.is_cosmetic(reads_frames));
        deeds.for_each(|action| action.reads(note));
        rules[number].asks = asks;
    }
}
