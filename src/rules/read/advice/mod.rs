//! Warnings: what the author wrote that can have no effect, or not the one that they meant.

mod kinds;
mod rules;

pub use rules::true_from_the_start;

use super::{alternatives, children};
use crate::rules::language::Attribute::{self, *};
use crate::rules::language::{Property, Trait, Trigger, Verb};
use crate::rules::program::{EDGES, Kinds, Program, Quantity};
use crate::scene::{Arg, Button, Child, Error, Text, text};
use kinds::{idle, unused};
use rules::{circular, futile, unanswered};

/// Enough to act on. One slip in a kind's first child is inherited by thousands.
pub const MOST_WARNINGS: usize = 20;

/// Whether something is amiss, in which attribute, and what. `{0}` is that attribute's value.
type Doubt = (bool, Attribute, Text);

/// What can happen to each kind in play.
#[derive(Default)]
struct Prospects {
    exist: Kinds,
    spawned: Kinds,
    solid: Kinds,
    jump: Kinds,
    fall: Kinds,
    /// A rule is about their hits.
    hit: Kinds,
    step: Kinds,
    draggable: Kinds,
    have_frames: Kinds,
    /// They move by their attributes, or other bodies move them.
    lively: Kinds,
    /// Rules set them going, or turn other bodies into them.
    handled: Kinds,
    /// Time makes a difference to them.
    timed: Kinds,
    mentioned: Kinds,
    action_fires: [bool; 2],
}

pub fn of(program: &Program, children: &[Child], mentioned: Kinds) -> Vec<Error> {
    let prospects = Prospects::of(program, mentioned);
    let mut warnings = Vec::new();
    let mut warn = |index: usize, doubts: &[Doubt]| {
        let child = &children[index];
        let found = doubts
            .iter()
            .filter(|doubt| doubt.0)
            .find_map(|&(_, attribute, why)| Some((attribute, attribute.of(child)?, why)));
        if let Some((attribute, value, why)) = found {
            warnings.push(
                children::element(index, child)
                    .blame(&attribute.name(), Error::new(why, &[Arg::Str(value.trim())])),
            );
        }
    };
    for (index, template) in program.templates.iter().enumerate().skip(EDGES) {
        if template.is_mapped {
            break;
        }
        warn(template.child, &unused(program, index, &prospects));
        let mut doubts = idle(template, &prospects);
        // A map's properties may supply what the element lacks.
        for heir in program.templates.iter().filter(|it| it.is_mapped && it.child == template.child)
        {
            doubts.iter_mut().zip(idle(heir, &prospects)).for_each(|(all, its)| all.0 &= its.0);
        }
        warn(template.child, &doubts);
    }
    for (number, rule) in program.rules.iter().enumerate() {
        if rule.element.inner[0].is_some() {
            continue;
        }
        warn(rule.element.index, &futile(rule, &prospects));
        warn(rule.element.index, &circular(rule));
        warn(rule.element.index, &unanswered(program, rule));
        let follows_on =
            program.rules[..number].iter().any(|first| alternatives::follows_on(first, rule));
        let why = text(
            "\"{0}\" is also true just after an earlier rule with this trigger has spent the last one. To run only one of the two, put this rule first.",
            "「{0}」は、同じきっかけの前のルールが最後の 1 つを使った直後にも成り立ちます。どちらか一方だけを動かすには、このルールを先に書いてください。",
        );
        warn(rule.element.index, &[(follows_on, If, why)]);
    }
    warnings
}

impl Prospects {
    fn of(program: &Program, mentioned: Kinds) -> Self {
        let (lively, timed) = (program.index.moved_by_others, program.index.mortal);
        let mut all = Self {
            mentioned,
            lively,
            timed,
            jump: program.index.jumpers,
            action_fires: [Button::Action, Button::Action2].map(|button| program.fires_on(button)),
            draggable: program.index.draggable,
            ..Self::default()
        };
        for template in &program.templates {
            let is_laid_out = template.is_placed || template.is_mapped || template.symbol.is_some();
            all.exist.add_if(is_laid_out, template.kind);
            all.solid.add_if(template.solid.is_some(), template.kind);
            all.lively.add_if(template.is_lively, template.kind);
            all.fall.add_if(template.has(Gravity), template.kind);
            all.step.add_if(template.has(Step), template.kind);
            all.have_frames.add_if(template.has(Frames), template.kind);
            all.step.add_all(template.roles(Pushes));
        }
        for rule in &program.rules {
            if rule.trigger.word == Trigger::Hit {
                all.hit.add_all(rule.about);
            }
            if matches!(rule.trigger.word, Trigger::Every | Trigger::After) {
                all.timed.add_all(rule.about);
            }
            for action in rule.actions.iter().chain(&*rule.otherwise) {
                if action.is(Trait::Makes) {
                    all.exist.add_all(action.kinds);
                    if action.word == Verb::Turn { &mut all.handled } else { &mut all.spawned }
                        .add_all(action.kinds);
                }
                if let Some(Quantity::Property(who, Property::Gravity)) = &action.quantity {
                    all.fall.add_all(who.kinds);
                }
                if action.word == Verb::Step {
                    action.who.iter().for_each(|who| all.step.add_all(who.kinds));
                }
                if action.is(Trait::Propels) {
                    all.handled.add_all(action.kinds);
                    action.subject().into_iter().for_each(|who| all.handled.add_all(who.kinds));
                }
            }
        }
        all
    }

    fn can_move(&self, kinds: Kinds) -> bool {
        self.lively.meets(kinds) || self.handled.meets(kinds)
    }
}
