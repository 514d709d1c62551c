//! The help that a game has unless its author wrote one: its controls, on the reader's device.

use crate::rules::language::Attribute;
use crate::rules::program::{Controls, Program};
use crate::rules::run::Log;
use crate::scene::{Arg, Button, Device, Lang, Line, Text, text};

/// The gamepad's buttons for numerals and letters, as www/element/gamepad.js gives them out.
const SPARE: [&str; 7] = ["B", "X", "Y", "LB", "RB", "LT", "RT"];
const NOTHING: Text = text("", "");

pub fn help(program: &Program, log: &Log, line: &mut Line) {
    let (controls, lang, device) = (&program.controls, line.lang(), line.device());
    let all = if device == Device::Touch { &controls.pad } else { &controls.buttons };
    let keys = Keys { controls, lang, device };
    let (mut help, mut unnamed) = (String::new(), all.clone());
    let mut say = |message: Text, label: &str, wanted: &dyn Fn(Button) -> bool| {
        let buttons = Vec::from_iter(all.iter().copied().filter(|&button| wanted(button)));
        unnamed.retain(|&button| !wanted(button));
        if !buttons.is_empty() {
            message.write(&mut help, lang, &[Arg::Str(&keys.names(&buttons)), Arg::Str(label)]);
        }
    };
    say(text("Move: {0}. ", "{0} で移動。"), "", &|button| controls.steers_by(button));
    say(text("Jump: {0}. ", "{0} でジャンプ。"), "", &|button| {
        controls.jump.contains(&button)
    });
    let mut droppers = program.templates.iter().filter(|own| own.has(Attribute::Drops));
    let down = droppers.next().map(|own| Button::Down.for_player(own.player));
    say(text("Drop through: {0}. ", "{0} ですりぬけて下りる。"), "", &|button| {
        Some(button) == down
    });
    say(text("Fire: {0}. ", "{0} で発射。"), "", &|button| {
        program.fires_on(button) && program.label_of(button).is_none()
    });
    let label_of = |button| program.label_of(button).map(|label| super::filled(label, log));
    let mut said = Vec::new();
    for label in all.iter().filter_map(|&button| label_of(button)) {
        if !said.contains(&label) {
            say(text("{1}:\u{a0}{0}. ", "{0} で{1}。"), &label, &|button| {
                label_of(button).is_some_and(|own| own == label)
            });
            said.push(label);
        }
    }
    if !unnamed.is_empty() {
        let others = if help.is_empty() {
            text("Press {0}. ", "{0} で操作。")
        } else {
            text("Also: {0}. ", "{0} も使います。")
        };
        others.write(&mut help, lang, &[Arg::Str(&keys.names(&unnamed))]);
    }
    let [before, picking, pointing, choosing] =
        [keys.players(), keys.picking(), keys.pointing(), keys.choosing()].map(|it| it.get(lang));
    line.put_str([before, &help, picking, pointing, choosing].concat().trim_end());
}

/// A game's controls, as one reader knows them.
struct Keys<'a> {
    controls: &'a Controls,
    lang: Lang,
    device: Device,
}

impl Keys<'_> {
    fn players(&self) -> Text {
        match self.device {
            _ if !self.controls.has_two_players => NOTHING,
            Device::Keyboard => text("Two players. ", "2 人用。"),
            Device::Touch => text("Two players, one at each end. ", "2 人用。画面の両端で操作。"),
            _ => text("Two players, a gamepad each. ", "2 人用。パッドは 1 人 1 台。"),
        }
    }

    fn picking(&self) -> Text {
        if self.device == Device::Gamepad && self.has_many_characters() {
            text("LB and RB pick one, and B presses it. ", "LB と RB で選んで B。")
        } else {
            NOTHING
        }
    }

    fn pointing(&self) -> Text {
        let &Controls { drags, has_sight, has_second_sight, uses_pointer, main, .. } =
            self.controls;
        match self.device {
            Device::Touch if drags => text("Drag with a finger. ", "指でドラッグ。"),
            Device::Touch if uses_pointer || has_sight => {
                text("Tap where you aim. ", "ねらう所をタップ。")
            }
            Device::Touch if self.controls.pad.len() == 1 && main.is_some() => {
                text("Or tap the stage. ", "画面のタップでも OK。")
            }
            Device::Gamepad if drags && has_sight => text(
                "Aim with the stick, and hold A to drag. ",
                "スティックでねらい、A を押しながら動かします。",
            ),
            Device::Gamepad if has_second_sight => text(
                "Aim with the right stick, and hold RT to drag. ",
                "右スティックでねらい、RT を押しながら動かします。",
            ),
            Device::Gamepad if has_sight => {
                text("Aim with the stick, and press A. ", "スティックでねらって A。")
            }
            _ if drags && has_sight => text(
                "Drag with the mouse, or aim with the arrows and hold Space. ",
                "マウスでドラッグ。矢印キーでねらい、スペースを押しながらでも動かせます。",
            ),
            _ if has_second_sight => text(
                "Drag with the mouse, or with Shift, the arrows and Space. ",
                "マウスでドラッグ。Shift を押しながら矢印キーとスペースでも動かせます。",
            ),
            _ if drags => text("Drag with the mouse. ", "マウスでドラッグ。"),
            _ if has_sight => text(
                "Click, or aim with the arrows and press Space. ",
                "クリックするか、矢印キーでねらってスペース。",
            ),
            _ if uses_pointer => text("Aim with the mouse. ", "マウスでねらいます。"),
            _ => NOTHING,
        }
    }

    /// Buttons and dialogue speak for themselves, so they are mentioned only if there is nothing else.
    fn choosing(&self) -> Text {
        let Controls { buttons, has_push_buttons, has_dialogue, .. } = self.controls;
        match self.device {
            _ if !buttons.is_empty() || self.controls.has_sight => NOTHING,
            Device::Keyboard if *has_push_buttons => text(
                "Click a button, or use Tab and Space.",
                "ボタンをクリック。Tab とスペースでも押せます。",
            ),
            Device::Touch if *has_push_buttons => text("Tap a button.", "ボタンをタップ。"),
            Device::Gamepad if *has_push_buttons => text(
                "Select goes to the buttons, and A presses one.",
                "Select でボタンへ移り、A で押します。",
            ),
            Device::Keyboard if *has_dialogue => text(
                "Click, or use the arrows and Space.",
                "クリックか、矢印キーとスペースで進めます。",
            ),
            Device::Touch if *has_dialogue => text("Tap to go on.", "タップで進めます。"),
            Device::Gamepad if *has_dialogue => {
                text("Use the stick and A.", "スティックと A で進めます。")
            }
            _ => text("Watch what happens.", "ながめてみよう。"),
        }
    }

    /// Such as "P1 Space, P2 Enter". Keys that both players have alike are named once.
    fn names(&self, buttons: &[Button]) -> String {
        let [first, second, nobodys] = [Some(0), Some(1), None].map(|player| {
            let own = buttons.iter().filter(|button| button.player() == player);
            let mut names = Vec::from_iter(own.map(|&button| self.name(button, buttons.len())));
            names.dedup();
            if names == ["A", "D", "W", "S"] && player.is_some() {
                return "WASD".into();
            }
            names.join(if player.is_some() { "\u{a0}" } else { text(", ", "、").get(self.lang) })
        });
        let whose = |player: Text, names: String| match names.as_str() {
            "" => names,
            _ => [player.get(self.lang), "\u{a0}", &names].concat(),
        };
        let mut lists = if self.controls.has_two_players && first != second {
            vec![whose(text("P1", "1P"), first), whose(text("P2", "2P"), second), nobodys]
        } else {
            vec![first, nobodys]
        };
        lists.retain(|list| !list.is_empty());
        lists.join(text(", ", "、").get(self.lang))
    }

    /// `among` is how many are being named together.
    fn name(&self, button: Button, among: usize) -> String {
        let Some(player) = button.player() else { return self.character(button, among) };
        let shares_keyboard = self.device == Device::Keyboard && self.controls.has_two_players;
        let place = button.for_player(0) as usize;
        match self.device {
            _ if place < 4 && shares_keyboard && player == 0 => ["A", "D", "W", "S"][place],
            _ if place < 4 => ["←", "→", "↑", "↓"][place],
            Device::Touch => "●",
            Device::Gamepad => "A",
            Device::Keyboard if player == 1 => "Enter",
            _ => text("Space", "スペース").get(self.lang),
        }
        .into()
    }

    fn character(&self, button: Button, among: usize) -> String {
        let printed = button.name().to_ascii_uppercase();
        let is_numeral = (button as usize) < Button::KeyA as usize;
        match self.characters().position(|other| other == button) {
            _ if among > SPARE.len() && self.has_many_characters() => {
                let keys = if is_numeral {
                    text("the number keys", "数字キー")
                } else {
                    text("the letter keys", "英字キー")
                };
                keys.get(self.lang).into()
            }
            Some(place) if self.device == Device::Gamepad && !self.has_many_characters() => {
                [SPARE[place], "\u{a0}(", &printed, ")"].concat()
            }
            _ => printed,
        }
    }

    fn characters(&self) -> impl Iterator<Item = Button> {
        self.controls.buttons.iter().copied().filter(|button| button.player().is_none())
    }

    fn has_many_characters(&self) -> bool {
        self.characters().count() > SPARE.len()
    }
}
