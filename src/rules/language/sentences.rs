//! The language as the workshop's panels need it: menus of forms, each with its sentence.
//!
//! In a row's sentence, `{0}` is the first part that is not a fixed word, `{1}` the next, and so on.
//! What is in `[brackets]` is said only if its parts are there, and `[this|that]` says `that` if they
//! are not. A row with no sentence is said as it is written. One with an empty sentence is left out.
//!
//! A row gives one form for each way to fill it, so the workshop never meets a part that may be
//! left out. A part of a form is a fixed word, or one of these slots:
//!
//! | Slot | Holds |
//! |---|---|
//! | `one` | A form from that menu. The game's own names fill `role`, `counter` and `own`, and add to `sound` and `tune` |
//! | `many` | Several, with a form from the menu `between` between them |
//! | `number` | A number. This one is the first to offer |
//! | `text` | Anything |

use super::manual::words_of;
use super::measures::{AMOUNT, CELLS, POSITION};
use super::*;
use crate::scene::{Button, Sound};
use serde_json::{Value, json};

/// The menus that a table's rows make.
const MENUS: [(&str, &[Row]); 11] = [
    ("trigger", Trigger::ROWS),
    ("test", Test::ROWS),
    ("action", Verb::ROWS),
    ("move", Movement::ROWS),
    ("leg", Leg::ROWS),
    ("edge", Edge::ROWS),
    ("property", Property::ROWS),
    ("anchor", Anchor::ROWS),
    ("shift", Shift::ROWS),
    ("way", Way::ROWS),
    ("figure", Figure::ROWS),
];

/// The menus of the parts that the reader has code for, as menu, form, English and Japanese.
/// In a form, `<menu>` and `<menu/between>` are slots, and so are `#`, `#px` and `#cells`.
#[rustfmt::skip]
const PIECES: &[[&str; 4]] = &[
    ["change", "<variable> + #", "add {1} to {0}", "{0}を {1} 増やす"],
    ["change", "<variable> - #", "take {1} from {0}", "{0}を {1} 減らす"],
    ["change", "<variable> = #", "set {0} to {1}", "{0}を {1} にする"],
    ["change", "<variable> * #", "multiply {0} by {1}", "{0}を {1} 倍にする"],
    ["change", "<variable> / #", "divide {0} by {1}", "{0}を {1} で割る"],
    ["variable", "score", "the score", "スコア"],
    ["variable", "<counter>", "{0}", "{0}"],
    ["variable", "level", "the level", "レベル"],
    ["variable", "<bodies> . <property>", "{0}’s {1}", "{0}の{1}"],
    ["property", "<own>", "{0}", "{0}"],
    ["comparison", "<quantity> <sign> #", "{0} {1} {2}", "{0}が {2} {1}"],
    ["quantity", "<variable>", "{0}", "{0}"],
    ["quantity", "<role>", "the number of {0}", "{0}の数"],
    ["quantity", "clock", "the time in seconds", "たった秒数"],
    ["quantity", "#", "{0}", "{0}"],
    ["sign", "=", "is", "である"],
    ["sign", "!=", "is not", "でない"],
    ["sign", ">=", "is at least", "以上である"],
    ["sign", "<=", "is at most", "以下である"],
    ["sign", ">", "is over", "より大きい"],
    ["sign", "<", "is under", "より小さい"],
    ["bodies", "<pick>", "{0}", "{0}"],
    ["bodies", "<pick> where <test/and>", "{0} where {1}", "「{1}」に合う{0}"],
    ["target", "<bodies>", "{0}", "{0}"],
    ["target", "pointer", "the pointer", "指している場所"],
    ["those", "<role>", "{0}", "{0}"],
    ["those", "<role> where <test/and>", "{0} where {1}", "「{1}」に合う{0}"],
    ["surface", "<those>", "{0}", "{0}"],
    ["surface", "<border>", "{0}", "{0}"],
    ["surface", "edge", "any edge", "どこかの端"],
    ["border", "top", "the top edge", "上の端"],
    ["border", "bottom", "the bottom edge", "下の端"],
    ["border", "left", "the left edge", "左の端"],
    ["border", "right", "the right edge", "右の端"],
    ["face", "top of", "the top of", "上側"],
    ["face", "bottom of", "the bottom of", "下側"],
    ["face", "side of", "a side of", "横"],
    ["face", "left of", "the left of", "左側"],
    ["face", "right of", "the right of", "右側"],
    ["place", "<anchor>", "{0}", "{0}"],
    ["place", "<anchor> <shift/space>", "{1} from {0}", "{0}から{1} ずれた場所"],
    ["destination", "<shift/space>", "{0}", "{0} ずれた場所"],
    ["destination", "to <place>", "to {0}", "{0}"],
    ["point", "#px #px", "x {0}, y {1}", "横 {0}、縦 {1}"],
    ["cell", "#cells #cells", "column {0}, row {1}", "{0} 列 {1} 行"],
    ["outline", "<figure>", "{0}", "{0}"],
    ["outline", "<figure> , turns", "{0} that turns", "絵と一緒に回る{0}"],
    ["block", "( <action/comma> )", "({0})", "（{0}）"],
    ["comma", ",", ", ", "、"],
    ["space", "", " and ", "、"],
    ["or", "or", " or ", "か"],
    ["and", "and", " and ", "、かつ"],
    ["and", "or", " or ", "、または"],
];

/// The words that a slot offers, in English and Japanese. One that is not here is said as it is written.
#[rustfmt::skip]
const NAMES: &[(&str, &[[&str; 3]])] = &[
    ("direction", &[["left", "left", "左"], ["right", "right", "右"], ["up", "up", "上"], ["down", "down", "下"]]),
    ("side", &[["left", "left", "左"], ["right", "right", "右"], ["top", "top", "上"], ["bottom", "bottom", "下"]]),
    ("axes", &[["x", "left and right", "左右"], ["y", "up and down", "上下"], ["xy", "in all directions", "上下左右"]]),
    ("button", &[
        ["left", "←", "←"], ["right", "→", "→"], ["up", "↑", "↑"], ["down", "↓", "↓"],
        ["action", "the action button", "アクションボタン"],
        ["left2", "reader 2’s ←", "2 人目の ←"], ["right2", "reader 2’s →", "2 人目の →"],
        ["up2", "reader 2’s ↑", "2 人目の ↑"], ["down2", "reader 2’s ↓", "2 人目の ↓"],
        ["action2", "reader 2’s action button", "2 人目のアクションボタン"],
    ]),
    ("sound", &[
        ["coin", "coin", "コイン"], ["jump", "jump", "ジャンプ"], ["hit", "hit", "ヒット"], ["hurt", "hurt", "ダメージ"],
        ["shoot", "shoot", "発射"], ["boom", "boom", "爆発"], ["bounce", "bounce", "バウンド"], ["splash", "splash", "水しぶき"],
        ["power", "power", "パワーアップ"], ["click", "click", "クリック"], ["win", "win", "勝ち"], ["lose", "lose", "負け"],
    ]),
    ("tune", &[
        ["sunny", "sunny", "晴れ"], ["calm", "calm", "おだやか"], ["puzzle", "puzzle", "パズル"], ["quest", "quest", "冒険"],
        ["chase", "chase", "追いかけっこ"], ["boss", "boss", "ボス"], ["spooky", "spooky", "おばけ"], ["space", "space", "宇宙"],
        ["waltz", "waltz", "ワルツ"], ["festival", "festival", "お祭り"], ["shop", "shop", "お店"], ["off", "silence", "なし"],
    ]),
    ("not", &[["not", "not", "いない"]]),
    ("top paddle", &[["top", "from above only", "上からだけ"], ["paddle", "as a paddle", "パドルのように"]]),
    ("ahead rooms", &[["ahead", "and looks ahead", "前を広く映して"], ["rooms", "room by room", "1 画面ずつ"]]),
    ("under over", &[["under", "under", "奥"], ["over", "over", "手前"]]),
    ("ahead behind", &[["ahead", "ahead", "前"], ["behind", "behind", "後ろ"]]),
    ("up down", &[["up", "up", "上"], ["down", "down", "下"]]),
    ("left right front", &[["left", "left", "左"], ["right", "right", "右"], ["front", "the reader", "正面"]]),
    ("hearts gauge", &[["hearts", "hearts", "ハート"], ["gauge", "a gauge", "ゲージ"]]),
];

/// What a word is of no use without: an attribute of the kind or the rule that it is about, the
/// rule's `content`, or an `image` as the kind's picture. Those that need `code` fit only in certain
/// places, so they are read but not offered.
const NEEDS: &[(&str, &str)] = &[
    ("jumps", "data-jump"),
    ("short-jump", "data-jump"),
    ("air-jumps", "data-jump"),
    ("lands", "data-gravity"),
    ("drops", "data-gravity"),
    ("steps", "data-step"),
    ("dropped", "data-draggable"),
    ("climbs", "data-steer"),
    ("player", "data-steer"),
    ("forget", "data-keep"),
    ("else", "data-if"),
    ("animate", "data-frames"),
    ("frame", "data-frames"),
    ("say", "content"),
    ("frames", "image"),
    ("pixels", "code"),
    ("new", "code"),
    ("times", "code"),
    ("stretch", "code"),
];

/// The rows that a menu begins with, in order, by their first examples or as attributes.
#[rustfmt::skip]
const USUAL: &[&str] = &[
    "A hits B", "A = 0", "every 2s", "press action", "tap", "start", "score >= 10",
    "remove A", "sound coin", "win", "lose", "next level", "reset A", "spawn A at top", "score + 1",
    "patrol", "data-move", "data-solid", "data-gravity", "data-speed", "data-w", "data-h", "data-steer", "data-jump",
];

fn one(menu: &str) -> Value {
    json!({ "one": menu })
}

fn many(menu: &str, between: &str) -> Value {
    json!({ "many": menu, "between": between })
}

fn number(measure: &Measure, first: f64) -> Value {
    let units = measure.units.iter().filter(|unit| unit.1 == 1.0).map(|unit| unit.0);
    json!({ "number": first, "least": measure.least, "most": measure.most, "units": Vec::from_iter(units) })
}

/// The numbers in a row's examples, in order.
fn numbers_in(examples: &[&str]) -> Vec<f64> {
    let pieces = examples.iter().flat_map(|example| example.split(".."));
    let numerals = pieces.flat_map(|piece| piece.split(|c: char| !"-.0123456789".contains(c)));
    numerals.filter_map(|numeral| numeral.parse().ok()).collect()
}

/// A sentence for the form that has only the slots `kept`, which are numbered afresh.
fn resolved(sentence: &str, kept: &[usize]) -> String {
    let marks = Vec::from_iter(kept.iter().map(|slot| format!("{{{slot}}}")));
    let is_whole = |text: &&str| {
        text.match_indices('{').all(|(at, _)| marks.iter().any(|mark| text[at..].starts_with(mark)))
    };
    let pieces = sentence.split(['[', ']']).map(|piece| piece.split('|').find(is_whole));
    let text = String::from_iter(pieces.flatten());
    (marks.iter().enumerate())
        .fold(text, |text, (new, old)| text.replace(old, &format!("{{{new}}}")))
}

/// Each way to fill a form, as the indexes of the parts that are there. The shortest comes first.
fn fillings(form: &[Part], from: usize) -> Vec<Vec<usize>> {
    let after = |skipped: usize, taken: &[usize]| {
        Vec::from_iter(fillings(form, from + 1 + skipped).iter().map(|rest| [taken, rest].concat()))
    };
    match form.get(from) {
        None => vec![Vec::new()],
        Some(&Part::Maybe(count)) => [after(count, &[]), after(0, &[])].concat(),
        Some(_) => after(0, &[from]),
    }
}

#[derive(Default)]
struct Forms(Vec<Value>);

impl Forms {
    fn add(&mut self, menu: &str, parts: Vec<Value>, [en, ja]: [&str; 2], more: Value) {
        let mut form = json!({ "menu": menu, "parts": parts, "en": en, "ja": ja });
        for (key, value) in
            more.as_object().into_iter().flatten().filter(|known| !known.1.is_null())
        {
            form[key] = value.clone();
        }
        // Two ways to fill a row may look the same, and two rows may offer the same words.
        let is_same = |old: &Value| old["menu"] == menu && old["parts"] == form["parts"];
        if !self.0.iter().any(is_same) {
            self.0.push(form);
        }
    }

    /// A slot for one of these words.
    fn choice(&mut self, menu: &str, words: impl IntoIterator<Item = &'static str>) -> Value {
        let names = NAMES.iter().filter(|names| names.0 == menu).flat_map(|names| names.1);
        for word in words {
            let name = names.clone().find(|name| name[0] == word);
            let said = name.map_or([word; 2], |name| [name[1], name[2]]);
            self.add(menu, vec![word.into()], said, Value::Null);
        }
        one(menu)
    }

    fn slot(&mut self, part: &Part, example: &str, first: f64) -> Value {
        match *part {
            Part::Word(word) => word.into(),
            Part::OneOf(words) => self.choice(&words.join(" "), words_of(part)),
            Part::Direction => self.choice("direction", words_of(part)),
            Part::Side => self.choice("side", words_of(part)),
            Part::Axes => self.choice("axes", words_of(part)),
            Part::SoundName => self.choice("sound", Sound::ALL.iter().map(|sound| sound.name())),
            Part::TuneName => self.choice("tune", TUNES.iter().copied().chain(["off"])),
            Part::ButtonName | Part::HeldButton => {
                let every = Button::EVERY.iter().map(|button| button.name());
                self.choice("button", std::iter::once("action").chain(every))
            }
            Part::Buttons => many("button", "or"),
            Part::Number(measure) => number(measure, first),
            Part::Point => one("point"),
            Part::Cell => one("cell"),
            Part::Bodies | Part::OtherBodies | Part::Counted | Part::Somebody => one("bodies"),
            Part::Target | Part::OtherTarget => one("target"),
            Part::Role => one("role"),
            Part::Roles => many("role", "or"),
            Part::Those => many("those", "or"),
            Part::RoleList => many("role", "comma"),
            Part::Surfaces => many("surface", "or"),
            Part::SideOf => one("face"),
            Part::Location | Part::OtherLocation => one("place"),
            Part::Outline => one("outline"),
            Part::Destination => one("destination"),
            Part::Heading => one("way"),
            Part::Assignment => one("change"),
            Part::Comparing => one("comparison"),
            Part::Tests => many("test", "and"),
            Part::OneTest => one("test"),
            Part::Actions | Part::OtherActions => one("block"),
            Part::Moves => many("move", "comma"),
            Part::Legs => many("leg", "comma"),
            Part::Edges => many("edge", "comma"),
            _ => json!({ "text": example }),
        }
    }

    /// Adds a row's forms. `form` is what is written in the value, and `filled` stands for its `Text`.
    fn row(&mut self, menu: &str, row: &Row, form: &[Part], filled: Option<Value>) {
        if row.entry.sentence.first() == Some(&"") || matches!(form, [Part::Unwritten]) {
            return;
        }
        let is_slot = |at: &usize| !matches!(form[*at], Part::Word(_) | Part::Maybe(_));
        let slots = Vec::from_iter((0..form.len()).filter(is_slot));
        let is_attribute = menu.starts_with("data-");
        // What the example has after the row's own word.
        let example = row.entry.examples[0];
        let example = if is_attribute { example } else { example.trim_start_matches(row.word()) };
        let example = example.trim().trim_start_matches('(').trim_end_matches(')');
        for (index, filling) in fillings(form, 0).into_iter().enumerate() {
            let mut numbers = numbers_in(row.entry.examples).into_iter();
            let parts = Vec::from_iter(filling.iter().map(|&at| match (&form[at], &filled) {
                (Part::Text, Some(slot)) => slot.clone(),
                (part @ Part::Number(_), _) => self.slot(part, "", numbers.next().unwrap_or(1.0)),
                (Part::Side, _) if menu == "anchor" => one("border"),
                (part, _) => self.slot(part, example, 0.0),
            }));
            let kept = Vec::from_iter((0..slots.len()).filter(|&n| filling.contains(&slots[n])));
            let [en, ja] = match row.entry.sentence {
                [en, ja] => [en, ja].map(|sentence| resolved(sentence, &kept)),
                _ => as_written(row, &parts, is_attribute),
            };
            let words = parts.iter().filter_map(Value::as_str).filter(|&word| word != "else");
            let words = Vec::from_iter(words.chain([row.word()]));
            let needs = NEEDS.iter().find(|need| words.contains(&need.0)).map(|need| need.1);
            let key = if is_attribute { menu } else { row.entry.examples[0] };
            let rank = USUAL.iter().position(|&usual| usual == key);
            let rank = rank.filter(|_| index == 0 || is_attribute);
            self.add(menu, parts, [&en, &ja], json!({ "needs": needs, "rank": rank }));
        }
    }
}

/// What stands in for a row's sentence: its own words, or for an attribute its meaning.
fn as_written(row: &Row, parts: &[Value], is_attribute: bool) -> [String; 2] {
    let mut slots = 0..;
    let mut said = |part: &Value| match part.as_str() {
        Some(word) => word.to_string(),
        None => format!("{{{}}}", slots.next().unwrap()),
    };
    let written = Vec::from_iter(parts.iter().map(&mut said)).join(" ");
    let hint = row.hint(json!({}));
    ["en", "ja"].map(|language| match hint[language].as_str() {
        Some(meaning) if is_attribute => format!("{meaning} {written}").trim_end().to_string(),
        _ => written.clone(),
    })
}

/// Every form of every menu. An attribute's value has the menu of the attribute's name.
pub fn forms() -> Vec<Value> {
    let mut forms = Forms::default();
    for &attribute in Attribute::ALL {
        let (name, row) = (attribute.name(), attribute.row());
        let filled = match attribute {
            Attribute::When => Some(one("trigger")),
            Attribute::If => Some(many("test", "and")),
            Attribute::Then | Attribute::Else => Some(many("action", "comma")),
            Attribute::Role | Attribute::Counter => continue,
            _ => None,
        };
        let form = if attribute == Attribute::Keep { &[] } else { &row.form[1..] };
        forms.row(&name, row, form, filled);
    }
    for (menu, rows) in MENUS {
        rows.iter().for_each(|row| forms.row(menu, row, row.form, None));
    }
    for row in Pick::ROWS {
        forms.row("pick", row, &[row.form, &[Part::Role]].concat(), None);
    }
    for &[menu, form, en, ja] in PIECES {
        let part = |word: &str| match word.strip_prefix('<').and_then(|w| w.strip_suffix('>')) {
            Some(slot) => slot.split_once('/').map_or(one(slot), |(menu, by)| many(menu, by)),
            None if word == "#" => number(&AMOUNT, 1.0),
            None if word == "#px" => number(&POSITION, 64.0),
            None if word == "#cells" => number(&CELLS, 2.0),
            None => word.into(),
        };
        forms.add(menu, form.split_whitespace().map(part).collect(), [en, ja], Value::Null);
    }
    forms.0
}

#[test]
fn a_sentence_says_each_slot_of_its_form_once() {
    for form in forms() {
        let slots =
            form["parts"].as_array().unwrap().iter().filter(|part| part.is_object()).count();
        for sentence in ["en", "ja"].map(|language| form[language].as_str().unwrap()) {
            assert_eq!(sentence.matches('{').count(), slots, "{form}");
            assert!((0..slots).all(|slot| sentence.contains(&format!("{{{slot}}}"))), "{form}");
        }
    }
}
