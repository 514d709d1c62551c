//! The controls that follow from a game's attributes and rules.

use super::{Program, Rule};
use crate::collide::Vec2;
use crate::rules::language::{Trigger, Verb};
use crate::scene::Button;

#[derive(Default)]
pub struct Controls {
    /// Every button that the game uses, in the order of [`Button::ALL`].
    pub buttons: Vec<Button>,
    /// Those that a touch screen shows.
    pub pad: Vec<Button>,
    /// 1 on each axis that is steered.
    pub steer: Vec2,
    pub jump: Vec<Button>,
    /// The button that pressing the stage stands for: `action`, or the only one.
    pub main: Option<Button>,
    /// The play goes by where the reader points, so pointing doesn't steer.
    pub uses_pointer: bool,
    /// The game has only the pointer, so keys move a sight that stands in for it.
    pub has_sight: bool,
}

impl Controls {
    pub fn of(program: &Program) -> Self {
        let Program { templates, rules, .. } = program;
        let steer = templates
            .iter()
            .fold(Vec2::ZERO, |all, own| Vec2::new(all.x.max(own.steer.x), all.y.max(own.steer.y)));
        let those = |wanted: &dyn Fn(Button) -> bool| {
            Vec::from_iter(Button::ALL.iter().copied().filter(|&button| wanted(button)))
        };
        let jump =
            those(&|button| templates.iter().any(|own| own.jump_buttons().contains(&button)));
        let moves = |button: Button| button.direction().dot(steer) != 0.0 || jump.contains(&button);
        let is_ruled = |button| program.rules_on(button).next().is_some();
        let buttons = those(&|button| moves(button) || is_ruled(button));
        let deciding = those(&|button| {
            moves(button) || program.rules_on(button).any(|rule| !rule.is_cosmetic)
        });

        let points = |rule: &Rule| rule.uses_pointer || rule.trigger.word == Trigger::Tap;
        let uses_pointer = templates.iter().any(|own| own.uses_pointer)
            || rules.iter().any(|rule| points(rule) && !rule.is_cosmetic);
        let main_of = |buttons: &[Button]| match *buttons {
            [only] => Some(only),
            _ => buttons.contains(&Button::Action).then_some(Button::Action),
        };
        // One button for jumping is enough.
        let is_up_spare = steer.y == 0.0
            && !is_ruled(Button::Up)
            && jump.contains(&Button::Action)
            && !is_ruled(Button::Action);
        Self {
            pad: those(&|button| {
                buttons.contains(&button) && !(button == Button::Up && is_up_spare)
            }),
            main: main_of(&deciding).or(main_of(&buttons)).filter(|_| !uses_pointer),
            has_sight: (uses_pointer || rules.iter().any(points)) && deciding.is_empty(),
            buttons,
            steer,
            jump,
            uses_pointer,
        }
    }
}

impl Program {
    pub fn rules_on(&self, button: Button) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.trigger.button == Some(button))
    }

    /// The author's name for a button.
    pub fn label_of(&self, button: Button) -> Option<&str> {
        self.rules_on(button).map(|rule| rule.label.as_str()).find(|label| !label.is_empty())
    }

    /// Whether pressing a button makes a shot, or a sword, at another body. A puff of smoke is neither.
    pub fn fires_on(&self, button: Button) -> bool {
        let pressed = self.rules_on(button).filter(|rule| rule.trigger.word != Trigger::Release);
        let can_hit = |kind| {
            self.rules.iter().any(|rule| rule.trigger.word == Trigger::Hit && rule.about.has(kind))
        };
        pressed.flat_map(|rule| &rule.actions).any(|action| {
            action.source().is_some()
                && (action.word == Verb::Shoot || action.kinds.iter().any(can_hit))
        })
    }
}
