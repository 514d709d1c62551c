//! What the maze says. It names only what the level has, and no pearl or ink that an author has
//! made into something else.

use super::{Maze, PEARLS_AN_INK};
use crate::scene::{Arg::Count, Line, Text, text};

/// What has just happened.
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    NewLevel,
    Caught,
    GoalShut,
    GoalOpen,
    /// An enemy has come within reach of a reader who has never used the ink.
    InReach,
    TooFar,
    NoInk,
    Refilled,
}

impl Maze {
    /// `themed`, unless the author has dressed the game as something else.
    fn either(&self, line: &Line, themed: Text, plain: Text) -> Text {
        if line.is_reskinned() || self.taco.child.is_some() { plain } else { themed }
    }

    fn put_aim(&self, line: &mut Line) {
        let aim = if self.is_practice() {
            text("Practice first: reach the finish line.", "まずは練習。ゴールラインへ行こう。")
        } else if self.pearls > 0 {
            let themed =
                text("Take every pearl to open the goal.", "真珠を全部とるとゴールが開く。");
            let plain = text("Collect them all to open the goal.", "全部あつめるとゴールが開く。");
            self.either(line, themed, plain)
        } else {
            text("Reach the goal.", "ゴールをめざそう。")
        };
        line.put(aim, &[]);
    }

    pub(super) fn write_help(&self, line: &mut Line) {
        self.put_aim(line);
        line.put_for_device(
            text("Arrow keys move.", "矢印キーで移動。"),
            text("Drag to move.", "ドラッグで移動。"),
            text("The stick moves.", "スティックで移動。"),
        );
        if !self.enemies.is_empty() {
            let themed = text("{0} inks Cthulhu up close.", "敵の近くで{0}：スミ！");
            let plain = text("{0} stuns a close enemy.", "{0}で近くの敵が気絶。");
            line.put(self.either(line, themed, plain), &[line.action()]);
        }
    }

    pub(super) fn write_status(&self, line: &mut Line, score: u32) {
        let figures =
            [self.level + 1, self.plans.len(), self.pearls, self.lives, self.ink, score as usize];
        let figures = figures.map(Count);
        if self.plans.len() > 1 {
            line.put(text("Level {0}/{1}", "レベル {0}/{1}"), &figures);
        }
        let task = match self.pearls {
            0 if self.is_practice() => text("Practice", "練習"),
            0 => text("To the goal!", "ゴールへ！"),
            _ => self.either(
                line,
                text("Pearls left {2}", "真珠 あと {2}"),
                text("To collect {2}", "あと {2} こ"),
            ),
        };
        line.put(task, &figures);
        if !self.enemies.is_empty() {
            line.put(text("Lives {3}", "ライフ {3}"), &figures);
            let ink = self.either(line, text("Ink {4}", "スミ {4}"), text("Stuns {4}", "わざ {4}"));
            line.put(ink, &figures);
        }
        line.put(text("Score {5}", "スコア {5}"), &figures);
    }

    pub(super) fn write_news(&self, line: &mut Line, news: News) {
        let either = |themed, plain| self.either(line, themed, plain);
        let words = match news {
            // The card spoke of the practice, so the game proper is yet to be explained.
            News::NewLevel if self.has_practice && self.level == 1 => return self.put_aim(line),
            News::NewLevel => text("Level {0}", "レベル {0}"),
            News::Caught => text("Ouch! Lives left: {1}", "いたっ！ ライフ {1}"),
            News::GoalShut => text("Shut! {2} more to collect.", "まだ開かない。あと {2} こ"),
            News::GoalOpen if self.enemies.is_empty() => {
                text("The goal is open!", "ゴールが開いた！")
            }
            News::GoalOpen => text("The goal is open. Run!", "ゴールが開いた。にげろ！"),
            News::InReach => either(
                text("{4} squirts ink. Now!", "今だ！ {4}でスミをはこう"),
                text("{4} stuns it. Now!", "今だ！ {4}で気絶させよう"),
            ),
            News::TooFar => {
                text("Too far. Let it into the ring.", "遠すぎる。輪の中までひきつけよう")
            }
            News::NoInk if self.pearls == 0 => text("None left. Run!", "もう使えない。にげろ！"),
            News::NoInk => either(
                text("No ink. Pearls to a refill: {3}", "スミ切れ。真珠あと {3} こで補充"),
                text("None left. Collect {3} for one more.", "あと {3} こあつめると使える"),
            ),
            News::Refilled => {
                either(text("More ink!", "スミを補充！"), text("One more stun!", "わざを補充！"))
            }
        };
        let to_refill = (self.pearls + PEARLS_AN_INK - 1) % PEARLS_AN_INK + 1;
        let [level, lives, pearls, to_refill] =
            [self.level + 1, self.lives, self.pearls, to_refill].map(Count);
        line.put(words, &[level, lives, pearls, to_refill, line.action()]);
    }
}
