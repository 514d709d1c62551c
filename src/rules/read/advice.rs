//! Warnings: what the author wrote that can have no effect, or not the one that they meant.

use super::attributes;
use crate::rules::script::{
    Action, Deed, Design, EDGES, Figure, Gait, Kinds, Notice, Property, Rule, Script, Trigger,
};
use crate::scene::{Arg, Button, Error, Setup, Text, text};

/// Enough to act on. One slip in a kind's first child is inherited by thousands.
const MOST_WARNINGS: usize = 20;

/// An attribute, and what is amiss with it.
type Doubt = Option<(&'static str, Text)>;

/// What can happen to each kind in play.
#[derive(Default)]
struct Prospects {
    exist: Kinds,
    spawned: Kinds,
    shot: Kinds,
    solid: Kinds,
    jump: Kinds,
    step: Kinds,
    /// Rules turn or move them.
    handled: Kinds,
    /// A press of `action` makes a body.
    action_fires: bool,
}

pub fn give(setup: &mut Setup, script: &Script) {
    let prospects = Prospects::of(script);
    let mut warnings = Vec::new();
    for (index, design) in script.designs.iter().enumerate() {
        let is_in_a_grid =
            || script.levels.iter().any(|level| level.bodies.iter().any(|b| b.0 == index));
        let child = &setup.children()[design.child];
        let doubts = [unused(design, &prospects, is_in_a_grid), idle(design, &prospects)];
        for (attribute, why) in doubts.into_iter().flatten() {
            if child.get(attribute).is_some() {
                let element = attributes::element(design.child, child);
                warnings.push(element.blame(attribute, Error::new(why, &[])));
            }
        }
    }
    for rule in &script.rules {
        if let Some((attribute, why)) = futile(rule, &prospects) {
            warnings.push(
                rule.element.blame(attribute, Error::new(why, &[Arg::Str(&rule.written[0])])),
            );
        }
    }
    warnings.into_iter().take(MOST_WARNINGS).for_each(|warning| setup.warn(warning));
}

impl Prospects {
    fn of(script: &Script) -> Self {
        let mut all = Self { action_fires: script.fires_on(Button::Action), ..Self::default() };
        for design in &script.designs {
            for (kinds, applies) in [
                (&mut all.exist, design.is_placed || design.character.is_some()),
                (&mut all.solid, design.solid.is_some()),
                (&mut all.jump, design.has(Figure::Jump)),
                (&mut all.step, design.has(Figure::Step)),
            ] {
                if applies {
                    kinds.add(design.kind);
                }
            }
            all.step.add_all(design.pushes);
        }
        for rule in &script.rules {
            for action in &rule.actions {
                match action {
                    Action::Spawn { kinds, way, .. } => {
                        all.exist.add_all(*kinds);
                        all.spawned.add_all(*kinds);
                        all.shot.add_all(if way.is_some() { *kinds } else { Kinds::default() });
                    }
                    Action::Each(_, Deed::Turn(kind)) => {
                        all.exist.add(*kind);
                        all.handled.add(*kind);
                    }
                    Action::Each(
                        who,
                        Deed::Aim(_)
                        | Deed::Thrust(_)
                        | Deed::Change(
                            Property::Vx | Property::Vy | Property::Speed | Property::Gravity,
                            ..,
                        ),
                    ) => {
                        all.handled.add(who.kind);
                    }
                    _ => {}
                }
            }
        }
        all
    }
}

fn unused(design: &Design, prospects: &Prospects, is_in_a_grid: impl Fn() -> bool) -> Doubt {
    if !prospects.exist.has(design.kind) {
        let message = text(
            "it never appears. Give it data-x and data-y, or data-char, or a rule that spawns it.",
            "一度も現れません。data-x と data-y か data-char を付けるか、spawn するルールを書いてください。",
        );
        return Some(("data-role", message));
    }
    if design.is_placed && !design.has(Figure::X) && !design.has(Figure::Y) {
        let message = text(
            "this role is already declared, so this is a body at 0, 0. Give it data-x and data-y.",
            "この種類は宣言済みなので、これは 0, 0 に置かれます。data-x と data-y を付けてください。",
        );
        return Some(("data-role", message));
    }
    let message = text("no grid has this character.", "この文字はどのグリッドにもありません。");
    (design.character.is_some() && !is_in_a_grid()).then_some(("data-char", message))
}

/// An attribute that lacks another to work with.
fn idle(design: &Design, prospects: &Prospects) -> Doubt {
    let is_handled = prospects.handled.has(design.kind) || prospects.shot.has(design.kind);
    let has_path = !design.path.is_empty();
    let goes_forward = design.moves.iter().any(|own| matches!(own.gait, Gait::Forward));
    let overridden = text(
        "it has no effect on an axis that the reader steers.",
        "読者が操作する向きには効きません。",
    );
    let is_overridden = |figure, steered: f64| {
        design.has(figure)
            && steered != 0.0
            && !goes_forward
            && !design.has(Figure::Drag)
            && !design.has(Figure::Step)
    };
    [
        (
            design.has(Figure::Speed) && !design.is_driven() && !is_handled,
            "data-speed",
            text(
                "nothing uses it. Add data-steer, data-move or data-path, or write data-vx or data-vy.",
                "使われていません。data-steer、data-move、data-path を加えるか、data-vx か data-vy にしてください。",
            ),
        ),
        (
            design.has(Figure::Jump) && !design.has(Figure::Gravity) && !is_handled,
            "data-jump",
            text("it needs data-gravity too.", "data-gravity も必要です。"),
        ),
        (
            design.has(Figure::Jump) && design.jump_buttons.len() > 1 && prospects.action_fires,
            "data-jump",
            text(
                "action both jumps and fires. To jump with up alone, write \"up\" after the number.",
                "action でジャンプと発射の両方が起きます。上だけで跳ぶには、数のあとに「up」と書いてください。",
            ),
        ),
        (
            design.has(Figure::Step) && !prospects.spawned.has(design.kind) && (has_path || !design.is_driven()),
            "data-step",
            text("it needs data-steer or data-move.", "data-steer か data-move が必要です。"),
        ),
        (
            has_path && (design.is_steered() || !design.moves.is_empty()),
            "data-path",
            text(
                "a body on a path ignores data-steer and data-move. Keep one of them.",
                "data-path があると data-steer と data-move は効きません。どれか 1 つにしてください。",
            ),
        ),
        (
            design.pushes.iter().any(|kind| !prospects.solid.has(kind)),
            "data-pushes",
            text(
                "only solids are pushed. Give that role data-solid.",
                "押せるのは data-solid のある種類だけです。",
            ),
        ),
        (
            design.has(Figure::Bounce) && prospects.solid.is_empty() && design.edges == Design::default().edges,
            "data-bounce",
            text(
                "nothing is solid. For the world's edges, write data-edge=\"bounce\".",
                "data-solid のものがありません。世界の端ではね返すには data-edge=\"bounce\" と書きます。",
            ),
        ),
        (is_overridden(Figure::Vx, design.steer.x), "data-vx", overridden),
        (is_overridden(Figure::Vy, design.steer.y) && !design.has(Figure::Gravity), "data-vy", overridden),
    ]
    .into_iter()
    .find_map(|(applies, attribute, message)| applies.then_some((attribute, message)))
}

fn futile(rule: &Rule, prospects: &Prospects) -> Doubt {
    if rule.actions.is_empty()
        && rule.caption.is_empty()
        && !matches!(rule.trigger, Trigger::Hit { .. })
    {
        let message = text(
            "this rule does nothing. Give it data-then, or text for a caption.",
            "このルールは何もしません。data-then か、表示する文を書いてください。",
        );
        return Some(("data-when", message));
    }
    let able = match rule.trigger {
        Trigger::Notice(Notice::Spawned) => prospects.spawned,
        Trigger::Notice(Notice::Jumps) => prospects.jump,
        Trigger::Notice(Notice::Steps) => prospects.step,
        _ => return None,
    };
    let message = text(
        "\"{0}\" never happens. It takes a rule that spawns, data-jump or data-step.",
        "「{0}」は起きません。spawn するルール、data-jump、data-step のどれかが必要です。",
    );
    rule.about.iter().any(|kind| kind >= EDGES && !able.has(kind)).then_some(("data-when", message))
}
