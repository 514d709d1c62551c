//! Doubts about a rule.

use super::{Doubt, Prospects};
use crate::rules::language::Attribute::*;
use crate::rules::language::{Pick, Property, Test, Trait, Trigger, Verb};
use crate::rules::program::{Args, Expr, Kinds, Phrase, Program, Quantity, Rule, SET, Who};
use crate::scene::{Arg, Button, Error, text};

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

pub fn futile(rule: &Rule, prospects: &Prospects) -> [Doubt; 9] {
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
            resets_what_it_hurts(rule),
            Then,
            text(
                "\"{0}\" takes health from a body, and reset gives it back. Count lives in a counter, or use move instead of reset.",
                "「{0}」は体力を減らしますが、reset で元に戻ります。残機はカウンターで数えるか、reset のかわりに move を使ってください。",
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
pub fn unanswered(program: &Program, rule: &Rule) -> [Doubt; 5] {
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

/// A number that is compared with itself, where another body's was meant.
pub fn circular(rule: &Rule) -> [Doubt; 4] {
    fn is_circular(test: &Phrase<Test>) -> bool {
        let is_itself = matches!(&test.numbers[..], [left, right] if left.expr == right.expr
            && matches!(&left.expr, Expr::Read(read) if read.owner().is_some_and(Who::is_bare)));
        is_itself || has_circular(test)
    }
    fn has_circular(args: &Args) -> bool {
        args.tests.iter().chain(args.filters()).any(is_circular)
    }
    let why = text(
        "\"{0}\" compares a body's number with itself. For another body of that kind, write other before one of the two.",
        "「{0}」は、ボディの数をそれ自身とくらべています。同じ種類の別のボディなら、片方の前に other と書いてください。",
    );
    [
        (has_circular(&rule.trigger), When, why),
        (rule.condition.iter().any(is_circular), If, why),
        (rule.actions.iter().any(|action| has_circular(action)), Then, why),
        (rule.otherwise.iter().any(|action| has_circular(action)), Else, why),
    ]
}

fn resets_what_it_hurts(rule: &Rule) -> bool {
    let hurts = |action: &Phrase<Verb>| {
        matches!(action.quantity, Some(Quantity::Property(_, Property::Health)))
            && action.is(Trait::Costs)
    };
    let mut later = rule.actions.iter().skip_while(|action| !hurts(action));
    let Some(hurt) = later.next() else { return false };
    let mut at_once = later.take_while(|it| !matches!(it.word, Verb::If | Verb::Wait));
    at_once.any(|it| it.word == Verb::Reset && it.subject() == hurt.subject())
}
