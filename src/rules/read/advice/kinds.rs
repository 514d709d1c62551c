//! Doubts about a kind's attributes.

use super::{Doubt, Prospects};
use crate::rules::language::Attribute::*;
use crate::rules::language::{self, Movement};
use crate::rules::program::{EDGES, Expr, Level, Program, Template};
use crate::scene::text;

pub fn unused(program: &Program, index: usize, prospects: &Prospects) -> [Doubt; 6] {
    let template = &program.templates[index];
    // A legend may list more characters for a role than these levels use.
    let is_its = |body: &(usize, _)| program.templates[body.0].kind == template.kind;
    let is_in_a_grid = || program.levels.iter().any(|level| level.bodies.iter().any(is_its));
    let is_beyond = |axis, size: fn(&Level) -> f64| {
        let is_past = |at: f64| program.levels.iter().all(|level| at >= size(level));
        template.is_placed
            && template.edges == [language::Edge::Stop; EDGES]
            && template
                .number(axis)
                .is_some_and(|value| matches!(value.expr, Expr::Constant(at) if is_past(at)))
    };
    let has_maps = cfg!(feature = "tiled") && !program.maps.is_empty();
    let is_maps_wall = has_maps && program.role(template.kind) == "wall";
    let outside = text(
        "{0} is outside the world. Write a smaller number, or give the game a larger width or height.",
        "{0} は世界の外です。小さな数にするか、ゲームの width か height を大きくしてください。",
    );
    [
        (
            !prospects.exist.has(template.kind) && !is_maps_wall,
            Role,
            match has_maps {
                false => text(
                    "it never appears. Give it data-x and data-y, or data-char, or a rule that spawns it.",
                    "一度も現れません。data-x と data-y か data-char を付けるか、spawn するルールを書いてください。",
                ),
                true => text(
                    "it never appears. In Tiled, set the class of an object or a tile to \"{0}\".",
                    "一度も現れません。Tiled で、オブジェクトかタイルのクラスを「{0}」にしてください。",
                ),
            },
        ),
        (
            template.is_placed && !template.has(X) && !template.has(Y),
            Role,
            text(
                "this role is already declared, so this is a body at 0, 0. Give it data-x and data-y.",
                "この種類は宣言済みなので、これは 0, 0 に置かれます。data-x と data-y を付けてください。",
            ),
        ),
        (
            program.role(template.kind).contains(|c| c == ' ')
                && !prospects.mentioned.has(template.kind)
                && program.kinds[template.kind].template == index,
            Role,
            text(
                "\"{0}\" is one role with a space in its name, and not two. Give it one word.",
                "「{0}」は 2 つの種類ではなく、空白を含む 1 つの名前です。1 語にしてください。",
            ),
        ),
        (
            template.symbol.is_some() && !is_in_a_grid(),
            Char,
            text("no grid has this character.", "この文字はどのグリッドにもありません。"),
        ),
        (is_beyond(X, |level| level.size.x), X, outside),
        (is_beyond(Y, |level| level.size.y), Y, outside),
    ]
}

/// An attribute that lacks another to work with.
pub fn idle(template: &Template, prospects: &Prospects) -> [Doubt; 19] {
    let has = |attribute| template.has(attribute);
    let is_handled = prospects.handled.has(template.kind);
    let is_overridden = |steered: f64| {
        steered != 0.0 && !template.moves_by(Movement::Forward) && !has(Drag) && !has(Step)
    };
    let fixed = |attribute| match template.number(attribute)?.expr {
        Expr::Constant(number) => Some(number),
        _ => None,
    };
    let is_long_and_upright = !has(Shape)
        && (template.solid.is_some() || prospects.hit.has(template.kind))
        && fixed(W).zip(fixed(H)).is_some_and(|(w, h)| w.max(h) >= 3.0 * w.min(h));
    let upright = text(
        "only its picture turns. To turn its hit shape too, write data-shape=\"box, turns\". To leave that upright, write data-shape=\"box\".",
        "回るのは絵だけです。当たり判定も回すには data-shape=\"box, turns\" と、回さないなら data-shape=\"box\" と書いてください。",
    );
    let falls = has(Gravity) || is_handled;
    let needs_gravity = text("it needs data-gravity too.", "data-gravity も必要です。");
    let needs_jump = text("it needs data-jump too.", "data-jump も必要です。");
    let overridden = text(
        "it has no effect on an axis that the reader steers.",
        "読者が操作する向きには効きません。",
    );
    [
        (
            has(Mass) && has(Step),
            Mass,
            text(
                "a body that moves in steps knocks nothing. To have it push things, use data-pushes.",
                "マス単位で動くボディは、ほかのものをはじきません。押すには data-pushes を使ってください。",
            ),
        ),
        (
            !template.is_driven && !is_handled,
            Speed,
            text(
                "nothing uses it. Add data-steer, data-move or data-path, or write data-vx or data-vy.",
                "使われていません。data-steer、data-move、data-path を加えるか、data-vx か data-vy にしてください。",
            ),
        ),
        (!falls, Jump, needs_gravity),
        (is_long_and_upright, Spin, upright),
        (is_long_and_upright && fixed(Angle).is_some_and(|angle| angle % 180.0 != 0.0), Angle, upright),
        (!falls, Climbs, needs_gravity),
        (!falls, Drops, needs_gravity),
        (template.solid.is_none(), Mass, text("it needs data-solid too.", "data-solid も必要です。")),
        (!has(Jump), ShortJump, needs_jump),
        (!has(Jump), AirJumps, needs_jump),
        (
            !has(Steer) && !has(Move) || has(Step),
            Accel,
            text("it needs data-steer or data-move, and no data-step.", "data-steer か data-move が必要で、data-step とは一緒に使えません。"),
        ),
        (
            template.jump_buttons().count() > 1 && prospects.action_fires[template.player],
            Jump,
            text(
                "action both jumps and fires. To jump with up alone, write \"up\" after the number.",
                "action でジャンプと発射の両方が起きます。上だけで跳ぶには、数のあとに「up」と書いてください。",
            ),
        ),
        (
            !prospects.spawned.has(template.kind) && !has(Draggable) && !is_handled && (has(Path) || !template.is_driven),
            Step,
            text("it needs data-steer or data-move.", "data-steer か data-move が必要です。"),
        ),
        (
            has(Steer) || has(Move),
            Path,
            text(
                "a body on a path ignores data-steer and data-move. Keep one of them.",
                "data-path があると data-steer と data-move は効きません。どれか 1 つにしてください。",
            ),
        ),
        (
            template.roles(Pushes).iter().any(|kind| !prospects.solid.has(kind)),
            Pushes,
            text("only solids are pushed. Give that role data-solid.", "押せるのは data-solid のある種類だけです。"),
        ),
        (
            prospects.solid.is_empty() && template.edges == [language::Edge::Stop; EDGES],
            Bounce,
            text(
                "nothing is solid. For the world's edges, write data-edge=\"bounce\".",
                "data-solid のものがありません。世界の端ではね返すには data-edge=\"bounce\" と書きます。",
            ),
        ),
        (
            !has(Steer) && !has(Jump),
            Player,
            text("it needs data-steer or data-jump.", "data-steer か data-jump が必要です。"),
        ),
        (is_overridden(template.steer.x), Vx, overridden),
        (is_overridden(template.steer.y) && !has(Gravity), Vy, overridden),
    ]
    .map(|(applies, attribute, why)| (applies && has(attribute), attribute, why))
}
