//! The controls that follow from a game's attributes and rules.

use super::{Program, Rule, Words};
use crate::collide::Vec2;
use crate::rules::language::{Attribute, Trigger, Verb};
use crate::scene::Button;

#[derive(Default)]
pub struct Controls {
    /// Every button that the game uses, in the order of [`Button::EVERY`].
    pub buttons: Vec<Button>,
    /// Those that a touch screen shows.
    pub pad: Vec<Button>,
    /// 1 on each axis that is steered, for each player.
    pub steer: [Vec2; 2],
    pub has_two_players: bool,
    pub has_dialogue: bool,
    pub has_push_buttons: bool,
    /// The reader drags bodies.
    pub drags: bool,
    pub jump: Vec<Button>,
    /// The button that pressing the stage stands for: `action`, or the only one.
    pub main: Option<Button>,
    /// The play goes by where the reader points, so pointing doesn't steer.
    pub uses_pointer: bool,
    /// The game leaves the directions and `action` free, so they move a sight that stands in for the pointer.
    pub has_sight: bool,
    /// So do the second player's, which a lone reader has with Shift or the right stick.
    pub has_second_sight: bool,
}

impl Controls {
    /// Whether a drag on the stage steers.
    pub fn pointer_steers(&self) -> bool {
        !self.uses_pointer && !self.has_two_players
    }

    /// Whether a button steers either player.
    pub fn steers_by(&self, button: Button) -> bool {
        steers(self.steer, button)
    }

    /// The players whose buttons move the sight.
    pub fn aimers(&self) -> impl Iterator<Item = usize> {
        (0..2).filter(|&player| [self.has_sight, self.has_second_sight][player])
    }

    pub fn of(program: &Program) -> Self {
        let Program { templates, rules, .. } = program;
        let steer = [0, 1].map(|player| {
            let own = templates.iter().filter(|own| own.player == player).map(|own| {
                own.steer
                    + Vec2::new(0.0, f64::from(own.has(Attribute::Climbs) && own.steer.y == 0.0))
            });
            own.fold(Vec2::ZERO, |all, own| Vec2::new(all.x.max(own.x), all.y.max(own.y)))
        });
        let those = |wanted: &dyn Fn(Button) -> bool| {
            Vec::from_iter(Button::EVERY.iter().copied().filter(|&button| wanted(button)))
        };
        let jump = those(&|button| {
            templates.iter().any(|own| own.jump_buttons().any(|own| own == button))
        });
        let moves = |button| {
            steers(steer, button)
                || jump.contains(&button)
                || templates.iter().any(|own| {
                    own.has(Attribute::Drops) && button == Button::Down.for_player(own.player)
                })
        };
        let is_ruled = |button| program.rules_on(button).next().is_some();
        let buttons = those(&|button| moves(button) || is_ruled(button));
        let deciding = those(&|button| {
            moves(button) || program.rules_on(button).any(|rule| !rule.is_cosmetic)
        });

        let points = |rule: &Rule| rule.uses_pointer || rule.trigger.word == Trigger::Tap;
        let drags = templates.iter().any(|own| own.has(Attribute::Draggable));
        let has_two_players = buttons.iter().any(|button| button.player() == Some(1));
        let uses_pointer = drags
            || templates.iter().any(|own| own.uses_pointer)
            || rules.iter().any(|rule| points(rule) && !rule.is_cosmetic);
        let main_of = |buttons: &[Button]| match *buttons {
            // A lone letter may well be for starting afresh, which a stray click must not do.
            [only] if only.player().is_some() => Some(only),
            _ => buttons.contains(&Button::Action).then_some(Button::Action),
        };
        // One button for jumping is enough.
        let is_spare = |button: Button| {
            let Some(player) = button.player() else { return false };
            let action = Button::Action.for_player(player);
            button == Button::Up.for_player(player)
                && steer[player].y == 0.0
                && !is_ruled(button)
                && jump.contains(&action)
                && !is_ruled(action)
        };
        Self {
            pad: those(&|button| buttons.contains(&button) && !is_spare(button)),
            main: main_of(&deciding)
                .or(main_of(&buttons))
                .filter(|_| !uses_pointer && !has_two_players),
            has_two_players,
            has_dialogue: rules.iter().any(|rule| rule.uses(Verb::Say)),
            has_push_buttons: !program.buttons.is_empty(),
            drags,
            has_sight: (uses_pointer || rules.iter().any(points))
                && deciding.iter().all(|button| button.player().is_none()),
            has_second_sight: drags && !has_two_players,
            buttons,
            steer,
            jump,
            uses_pointer,
        }
    }
}

fn steers(axes: [Vec2; 2], button: Button) -> bool {
    (0..2).any(|player| button.direction_for(player).dot(axes[player]) != 0.0)
}

impl Program {
    pub fn rules_on(&self, button: Button) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.buttons.contains(&button))
    }

    /// The author's name for a button.
    pub fn label_of(&self, button: Button) -> Option<&Words> {
        self.rules_on(button).map(|rule| &rule.label).find(|label| !label.text.is_empty())
    }

    /// Whether pressing a button makes a shot, or a sword, at another body. A puff of smoke is neither.
    pub fn fires_on(&self, button: Button) -> bool {
        let pressed = self.rules_on(button).filter(|rule| rule.trigger.word != Trigger::Release);
        let can_hit = |kind| {
            self.rules.iter().any(|rule| rule.trigger.word == Trigger::Hit && rule.about.has(kind))
        };
        pressed.flat_map(Rule::deeds).any(|action| {
            action.source().is_some()
                && (action.word == Verb::Shoot || action.kinds.iter().any(can_hit))
        })
    }
}
