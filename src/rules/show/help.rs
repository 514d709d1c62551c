//! The help that a game has unless its author wrote one: its controls, on the reader's device.

use crate::rules::program::Program;
use crate::rules::run::Log;
use crate::scene::{Arg, Button, Device, Line, Text, text};

pub fn help(program: &Program, log: &Log, line: &mut Line) {
    let (controls, lang, device) = (&program.controls, line.lang(), line.device());
    let mut unnamed =
        if device == Device::Touch { &controls.pad } else { &controls.buttons }.clone();
    let mut help = String::new();
    let mut say = |message: Text, label: &str, wanted: &dyn Fn(Button) -> bool| {
        let all = if device == Device::Touch { &controls.pad } else { &controls.buttons };
        let names = Vec::from_iter(
            all.iter()
                .filter(|&&button| wanted(button))
                .map(|&button| name(button, device).get(lang)),
        );
        unnamed.retain(|&button| !wanted(button));
        if !names.is_empty() {
            message.write(&mut help, lang, &[Arg::Str(&names.join("\u{a0}")), Arg::Str(label)]);
        }
    };
    say(text("Move: {0}. ", "{0} で移動。"), "", &|button| {
        button.direction().dot(controls.steer[0]) != 0.0
    });
    say(text("Jump: {0}. ", "{0} でジャンプ。"), "", &|button| {
        controls.jump.contains(&button)
    });
    say(text("Fire: {0}. ", "{0} で発射。"), "", &|button| {
        program.fires_on(button) && program.label_of(button).is_none()
    });
    for (button, label) in
        controls.buttons.iter().filter_map(|&button| Some((button, program.label_of(button)?)))
    {
        say(text("{1}: {0}. ", "{0} で{1}。"), &super::filled(label, log), &|other| {
            other == button
        });
    }
    if !unnamed.is_empty() {
        let others = if help.is_empty() {
            text("Press {0}. ", "{0} で操作。")
        } else {
            text("Also: {0}. ", "{0} も使います。")
        };
        let names = Vec::from_iter(unnamed.iter().map(|&button| name(button, device).get(lang)));
        others.write(&mut help, lang, &[Arg::Str(&names.join("\u{a0}"))]);
    }

    let is_pointed_at = controls.uses_pointer || controls.has_sight;
    let pointing = match device {
        Device::Touch if is_pointed_at => text("Tap where you aim.", "ねらう所をタップ。"),
        Device::Touch if controls.pad.len() == 1 => {
            text("Or tap the stage.", "画面のタップでも OK。")
        }
        Device::Gamepad if controls.has_sight => {
            text("Aim with the stick, and press A.", "スティックでねらって A。")
        }
        _ if controls.has_sight => text(
            "Click, or aim with the arrows and press Space.",
            "クリックするか、矢印キーでねらってスペース。",
        ),
        _ if is_pointed_at => text("Aim with the mouse.", "マウスでねらいます。"),
        _ if controls.buttons.is_empty() => text("Watch what happens.", "ながめてみよう。"),
        _ => text("", ""),
    };
    help.push_str(pointing.get(lang));
    line.put_str(help.trim_end());
}

fn name(button: Button, device: Device) -> Text {
    match (button, device) {
        (Button::Left, _) => text("←", "←"),
        (Button::Right, _) => text("→", "→"),
        (Button::Up, _) => text("↑", "↑"),
        (Button::Down, _) => text("↓", "↓"),
        (_, Device::Touch) => text("●", "●"),
        (_, Device::Gamepad) => text("A", "A"),
        _ => text("Space", "スペース"),
    }
}
