//! The children without what is only seen or heard, so that a recording outlasts a change of tune.

use super::forms::Then;
use super::parser::{Parsed, Parser};
use crate::rules::language::{Attribute, Trait, Verb};
use crate::rules::program::{Phrase, Program};
use crate::scene::Child;

impl Parser<'_> {
    /// A list of actions. It notes where those stand that make no difference to the play.
    pub fn actions(&mut self) -> Parsed<Vec<Phrase<Verb>>> {
        let mut actions = Vec::new();
        while actions.is_empty() || self.take(",") && !self.is_done() {
            let start = self.position();
            let mut action: Phrase<Verb> = self
                .phrase(Then::Comma)
                .inspect_err(|_| self.failed_action = self.failed_action.max(Some(start)))?;
            let mut inner = action.actions.iter().chain(&action.other_actions).peekable();
            action.args.has_only_effects = inner.peek().is_some() && inner.all(Phrase::is_effect);
            // A signal may run other rules, and stored recordings count a built-in sound's name.
            if action.is_effect() || action.is(Trait::Cosmetic) && action.word != Verb::Emit {
                let is_counted = action.word == Verb::Sound && action.choice.is_some();
                let counted = if is_counted { "sound ".len() + action.text.len() } else { 0 };
                self.remarks.trimmings.push(start + counted..self.position());
            }
            actions.push(action);
        }
        Ok(actions)
    }
}

pub fn children(program: &Program, children: &[Child]) -> Vec<Child> {
    children.iter().map(|child| bare(program, child, true)).collect()
}

fn bare(program: &Program, child: &Child, is_outermost: bool) -> Child {
    let (mut bare, mut is_trimmed, mut acts) = (Child::new(child.tag()), false, false);
    for (name, value) in child.attributes() {
        if !matches!(Attribute::named(name), Some(Attribute::Then | Attribute::Else)) {
            bare = bare.attribute(name, value);
            continue;
        }
        let mut parser = Parser::new(value, program);
        let _ = parser.actions();
        let rest = parser.without_trimmings(value);
        let is_gone = rest != value && !rest.chars().any(char::is_alphanumeric);
        (is_trimmed, acts) = (is_trimmed || is_gone, acts || !is_gone);
        // A recording tells the buttons by their places, so each of them counts.
        if !is_gone || is_outermost && child.tag() == "button" {
            bare = bare.attribute(name, &rest);
        }
    }
    if is_trimmed && !acts && child.is_empty() && Attribute::When.of(child).is_some() {
        return Child::new(child.tag());
    }
    child.children().iter().fold(bare, |all, inner| all.child(self::bare(program, inner, false)))
}
