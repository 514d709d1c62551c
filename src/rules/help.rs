//! The help that a game has unless its author wrote one: its controls, on the reader's device.

use super::run::controls::Controls;
use super::script::Script;
use crate::scene::{Arg, Button, Device, Line, Text, text};

pub fn write(controls: &Controls, script: &Script, line: &mut Line) {
    let (lang, device) = (line.lang(), line.device());
    let mut help = String::new();
    let mut say = |message: Text, buttons: &dyn Fn(Button) -> bool| {
        let all = if device == Device::Touch { &controls.pad } else { &controls.buttons };
        let mut names = String::new();
        for &button in all.iter().filter(|&&button| buttons(button)) {
            names.extend([
                if names.is_empty() { "" } else { "\u{a0}" },
                name(button, device).get(lang),
            ]);
        }
        if !names.is_empty() {
            message.write(&mut help, lang, &[Arg::Str(&names)]);
        }
    };
    let steers = |button: Button| button.direction().dot(controls.steer) != 0.0;
    let fires = |button| script.fires_on(button);
    let jumps = |button| controls.jump.contains(&button);
    say(text("Move: {0}. ", "{0} で移動。"), &steers);
    say(text("Jump: {0}. ", "{0} でジャンプ。"), &jumps);
    say(text("Fire: {0}. ", "{0} で発射。"), &fires);
    let others = match controls
        .buttons
        .iter()
        .any(|&button| steers(button) || jumps(button) || fires(button))
    {
        true => text("Also: {0}. ", "{0} も使います。"),
        false => text("Press {0}. ", "{0} で操作。"),
    };
    say(others, &|button| !(steers(button) || jumps(button) || fires(button)));

    let pointing = match device {
        Device::Touch if controls.uses_pointer => text("Tap where you aim.", "ねらう所をタップ。"),
        Device::Touch if controls.pad.len() == 1 => {
            text("Or tap the stage.", "画面のタップでも OK。")
        }
        Device::Gamepad if controls.has_sight() => {
            text("Aim with the stick, and press A.", "スティックでねらって A。")
        }
        _ if controls.has_sight() => text(
            "Click, or aim with the arrows and press Space.",
            "クリックするか、矢印キーでねらってスペース。",
        ),
        _ if controls.uses_pointer => text("Aim with the mouse.", "マウスでねらいます。"),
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
