//! Warnings: what the author wrote that can have no effect, or not the one that they meant.

use super::{alternatives, children};
use crate::rules::language::Attribute::{self, *};
use crate::rules::language::{self, Movement, Pick, Property, Trait, Trigger, Verb};
use crate::rules::program::{
    EDGES, Expr, Kinds, Level, Phrase, Program, Quantity, Rule, SET, Template, Who,
};
use crate::scene::{Arg, Button, Child, Error, Text, text};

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

/// The warning for a rule whose condition holds before play, if it then may never become true.
pub fn true_from_the_start(program: &Program, rule: &Rule) -> Option<Error> {
    let Some(Expr::Read(quantity @ Quantity::Counter(counter))) =
        rule.trigger.tests.first()?.numbers.first().map(|left| &left.expr)
    else {
        return None;
    };
    let changes =
        |other: &&Rule| other.deeds().any(|action| action.quantity.as_ref() == Some(quantity));
    let mut changers = program.rules.iter().filter(changes);
    let is_set_up = changers
        .clone()
        .any(|other| matches!(other.trigger.word, Trigger::Start | Trigger::LevelStart));
    let may_fall = changers.any(|other| {
        other
            .deeds()
            .any(|action| action.quantity.as_ref() == Some(quantity) && !action.is(Trait::Costs))
    });
    let message = text(
        "\"{0}\" is true from the start, so it doesn't become true. Give {1} another data-start: without one it starts at 0.",
        "「{0}」は最初から成り立っているので、きっかけになりません。{1} の data-start を変えてください。省くと 0 から始まります。",
    );
    let error = Error::new(
        message,
        &[Arg::Str(&rule.written[0]), Arg::Str(&program.counters[*counter].name)],
    );
    (!is_set_up && (rule.does(Trait::Ends) || !may_fall))
        .then(|| rule.element.blame(&When.name(), error))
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

fn unused(program: &Program, index: usize, prospects: &Prospects) -> [Doubt; 6] {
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
fn idle(template: &Template, prospects: &Prospects) -> [Doubt; 17] {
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

fn futile(rule: &Rule, prospects: &Prospects) -> [Doubt; 8] {
    let (able, never) = match rule.trigger.word {
        Trigger::Spawned => (
            prospects.spawned,
            text(
                "\"{0}\" never happens, since no rule spawns or shoots one. For a body that turn makes, add the actions to that rule.",
                "spawn や shoot をするルールがないので、「{0}」は起きません。turn で作るボディなら、そのルールに動作を足してください。",
            ),
        ),
        Trigger::Jumps => (
            prospects.jump,
            text(
                "\"{0}\" never happens without data-jump.",
                "data-jump がないので、「{0}」は起きません。",
            ),
        ),
        Trigger::Lands => (
            prospects.fall,
            text(
                "\"{0}\" never happens without data-gravity.",
                "data-gravity がないので、「{0}」は起きません。",
            ),
        ),
        Trigger::Steps => (
            prospects.step,
            text(
                "\"{0}\" never happens without data-step.",
                "data-step がないので、「{0}」は起きません。",
            ),
        ),
        Trigger::Dropped => (
            prospects.draggable,
            text(
                "\"{0}\" never happens without data-draggable.",
                "data-draggable がないので、「{0}」は起きません。",
            ),
        ),
        _ => (rule.about, text("", "")),
    };
    let needs_motion = |action: &Phrase<Verb>| {
        action.who.as_ref().is_some_and(|who| match action.word {
            Verb::Reverse => !prospects.can_move(who.kinds),
            Verb::Faster => !prospects.can_move(who.kinds) && !prospects.timed.meets(who.kinds),
            _ => false,
        })
    };
    let needs_frames = |action: &Phrase<Verb>| {
        let picks = matches!(action.quantity, Some(Quantity::Property(_, Property::Frame)));
        (picks || action.word == Verb::Animate)
            && action.subject().is_some_and(|who| !prospects.have_frames.meets(who.kinds))
    };
    [
        (
            rule.reach.is_empty() && !rule.has_caption && rule.trigger.word != Trigger::Hit,
            When,
            text(
                "this rule does nothing. Give it data-then, or text for a caption.",
                "このルールは何もしません。data-then か、表示する文を書いてください。",
            ),
        ),
        (!rule.about.is_empty() && !rule.about.meets(able), When, never),
        (
            rule.trigger.has_test(&Phrase::is_dice),
            When,
            text(
                "\"{0}\" draws a new number each time that it is looked at. For a range, write \"=\" before it.",
                "「{0}」は調べるたびに数を選びなおします。範囲の中という意味なら、「=」を使ってください。",
            ),
        ),
        (
            rule.actions.iter().any(needs_motion),
            Then,
            text(
                "\"{0}\" reverses or speeds up a role that never moves. Give it data-vx, data-vy or data-move.",
                "「{0}」の reverse や faster の相手は動きません。data-vx、data-vy、data-move のどれかを付けてください。",
            ),
        ),
        (
            rule.actions.iter().any(needs_frames),
            Then,
            text(
                "\"{0}\" is about a role that has no frames. Give it data-frames.",
                "「{0}」の相手にはコマがありません。data-frames を付けてください。",
            ),
        ),
        (
            acts_on_the_removed(rule) && !rule.uses(Verb::If),
            Then,
            text(
                "\"{0}\" acts on a body that has been removed. Use reset to bring it back, or write \"all\" for the others.",
                "「{0}」は、もう消えたボディへの動作を含みます。戻すなら reset を、残りのボディのことなら all を使ってください。",
            ),
        ),
        (
            sets_all_after_making_one(rule),
            Then,
            text(
                "\"{0}\" sets a property of every body of that role. Write \"new\" before the role for the one just made, or \"all\" if you mean them all.",
                "「{0}」は、その種類のすべてのボディのプロパティを変えます。作ったばかりのものだけなら種類の前に new を、すべてなら all を書いてください。",
            ),
        ),
        (
            rule.buttons.is_empty(),
            Label,
            text(
                "only a rule about a button has one to name.",
                "名前を付けられるのは、ボタンのルールだけです。",
            ),
        ),
    ]
}

/// Words that need another rule or an attribute to mean anything.
fn unanswered(program: &Program, rule: &Rule) -> [Doubt; 5] {
    let all =
        || program.rules.iter().flat_map(|other| other.actions.iter().chain(&*other.otherwise));
    let is_its_signal = |action: &Phrase<Verb>| action.signal == rule.trigger.signal;
    let own = |verb| rule.actions.iter().any(|action| action.word == verb);
    let is_a_move = |other: &Rule| {
        let by_reader = [Trigger::Press, Trigger::Hold, Trigger::Tap, Trigger::Markup];
        by_reader.contains(&other.trigger.word) && !other.is_cosmetic && !other.uses(Verb::Undo)
    };
    let (mut looped_until, mut has_stray_index) = (0, false);
    for (place, action) in rule.actions.iter().enumerate() {
        has_stray_index |=
            place >= looped_until && action.reads_any(&|read| *read == Quantity::Index);
        if matches!(action.word, Verb::Repeat | Verb::Each) {
            looped_until = looped_until.max(place + 1 + action.span);
        }
    }
    let is_steering = |button: Button| ["w", "a", "s", "d"].contains(&button.name());
    [
        (
            rule.trigger.word == Trigger::Signal && !all().any(is_its_signal),
            When,
            text(
                "\"{0}\" never happens, since no rule has \"emit\" with that name. Check its spelling.",
                "その名前を emit するルールがないので、「{0}」は起きません。つづりを確かめてください。",
            ),
        ),
        (
            own(Verb::Forget) && program.counters.iter().all(|counter| counter.kept_as.is_none()),
            Then,
            text(
                "there is nothing to forget. Give a counter data-keep.",
                "forget するものがありません。カウンターに data-keep を付けてください。",
            ),
        ),
        (
            own(Verb::Undo)
                && !program.index.has_steppers
                && program.index.draggable.is_empty()
                && !program.rules.iter().any(is_a_move),
            Then,
            text(
                "there are no moves to undo. Give the player data-step.",
                "undo で戻せる手がありません。プレイヤーに data-step を付けてください。",
            ),
        ),
        (
            has_stray_index && rule.trigger.word != Trigger::Signal,
            Then,
            text(
                "index is always 0 outside the brackets of repeat or for each. Move it into them.",
                "repeat や for each のかっこの外では、index はいつも 0 です。かっこの中に入れてください。",
            ),
        ),
        (
            program.controls.has_two_players && rule.buttons.iter().copied().any(is_steering),
            When,
            text(
                "the first player steers with W, A, S and D. Choose another letter.",
                "W、A、S、D は 1 人目の移動に使います。別の文字にしてください。",
            ),
        ),
    ]
}

fn acts_on_the_removed(rule: &Rule) -> bool {
    let mut gone =
        if rule.trigger.word == Trigger::Removed { rule.about } else { Kinds::default() };
    let mut back = Kinds::default();
    rule.actions.iter().any(|action| {
        // Only a role that the trigger is about goes on meaning the same body.
        action.kinds.iter().for_each(|kind| back.add_if(!rule.about.has(kind), kind));
        let is_plain = |who: &&Who| who.pick == Pick::These && who.filter.is_none();
        let Some(who) = action.subject().filter(is_plain).filter(|_| action.word != Verb::Faster)
        else {
            return false;
        };
        if action.word == Verb::Reset {
            back.add_all(who.kinds);
        }
        let is_gone = who.kinds.iter().all(|kind| gone.has(kind) && !back.has(kind));
        if action.word == Verb::Remove {
            gone.add_all(who.kinds);
        }
        is_gone
    })
}

fn sets_all_after_making_one(rule: &Rule) -> bool {
    let mut made = Kinds::default();
    rule.actions.iter().take_while(|action| !matches!(action.word, Verb::Wait | Verb::Say)).any(|action| {
        if action.word != Verb::Turn {
            made.add_all(action.kinds);
        }
        let is_all = |who: &Who| who.pick == Pick::These && !who.prefers_new && who.filter.is_none() && !rule.about.meets(who.kinds);
        action.choice == Some(SET)
            && matches!(&action.quantity, Some(Quantity::Property(who, _)) if made.meets(who.kinds) && is_all(who))
    })
}
