//! Puts what the search has seen into words, each at its place in what the author wrote.

use super::facts::{may_win, own_actions};
use super::quests::{RULE_TICKS, STALE_TICKS, has_nobody, is_given_up, unused_rules};
use super::report::{Finding, FindingKind, Verdict};
use super::run::{Move, SECOND};
use super::search::Search;
use super::seen::Prize;
use crate::rules::language::Verb;
use crate::rules::program::{EDGES, Phrase, Program, Rule};
use crate::rules::run::Origin;
use crate::scene::{Arg, Error, Grid, Lang, text};

/// Of the prizes of one role in one level, so many are named.
const MOST_NAMED: usize = 3;
/// A reader needs this long to see what is going on, and press a key.
const REACTION_TICKS: u32 = 45;

pub struct Findings<'a, 'b> {
    pub search: &'a Search<'b>,
    pub verdict: Verdict,
    /// One for each level, if the levels are grids.
    pub grids: Vec<Grid>,
    pub record: &'a dyn Fn(&[Move]) -> String,
    /// That of the verdict.
    pub recording: &'a str,
}

impl Findings<'_, '_> {
    /// The gravest come first.
    pub fn all(&self) -> Vec<Finding> {
        let mut all = Vec::from_iter(self.runaway().into_iter().chain(self.idle_ending()));
        if let Some(program) = &self.search.program {
            all.extend(self.unfinished_levels(program));
            all.extend(self.dead_end());
            all.extend(self.unreached(program));
            all.extend(self.unused_rules(program));
        }
        all
    }

    fn runaway(&self) -> Option<Finding> {
        let (error, path) = self.search.lab.failure.as_ref()?;
        let recording = Some((self.record)(&path.moves()));
        Some(Finding { recording, ..finding(FindingKind::Runaway, error.clone(), None) })
    }

    fn idle_ending(&self) -> Option<Finding> {
        let idle = &self.search.idle;
        let game = idle.custom().filter(|_| idle.simulation.report.failure.is_none())?;
        let ends = |it: &Phrase<Verb>| {
            if idle.is_won() { may_win(&game.program, it) } else { it.word == Verb::Lose }
        };
        let firings = game.program.rules.iter().zip(&game.log.firings);
        let last = Vec::from_iter(firings.filter_map(|(rule, firings)| {
            Some((rule, firings.iter().flatten().find(|it| it.tick == game.state.now)?))
        }));
        // What flies or slithers by itself soon leaves the world, and that is the game.
        let is_left_to_itself = idle.ticks() > REACTION_TICKS
            && self.search.lab.longest > 2 * SECOND
            && last.iter().flat_map(|it| it.1.bodies.iter().flatten()).any(|body| body.0 < EDGES);
        let (kind, message) = if idle.is_won() {
            let message = text(
                "The game is won after {0} s with nothing pressed. Make the win depend on something that the reader does.",
                "何も押さなくても {0} 秒でクリアになります。遊ぶ人が何かをしないと勝てないようにしてください。",
            );
            (FindingKind::IdleWin, message)
        } else if idle.is_lost() && idle.ticks() <= 2 * SECOND && !is_left_to_itself {
            let message = text(
                "The game is lost after {0} s unless the reader acts at once. Start the player further from danger, or make the danger wait.",
                "すぐに操作しないと {0} 秒でゲームオーバーになります。プレイヤーを危険から離すか、危険が来るのを遅らせてください。",
            );
            (FindingKind::QuickLoss, message)
        } else {
            return None;
        };
        let mut note =
            Error::new(message, &[Arg::Num(f64::from(idle.ticks()) / f64::from(SECOND))]);
        if let Some((rule, _)) = last.iter().find(|it| own_actions(it.0).any(ends)) {
            note = at_rule(rule, note);
        }
        let recording = Some((self.record)(&idle.path.moves()));
        Some(Finding { recording, ..finding(kind, note, Some(idle.level())) })
    }

    fn unfinished_levels(&self, program: &Program) -> Vec<Finding> {
        let lab = &self.search.lab;
        let levels = &lab.seen.levels;
        let is_sure = levels.iter().all(|it| !it.is_entered || it.stale_ticks >= STALE_TICKS);
        let message = match self.verdict {
            Verdict::Impossible => text(
                "This level can't be finished: every state of it was tried. Open a way to the goal, or ask less for a win.",
                "すべての状態を試しましたが、このレベルはクリアできません。ゴールへの道を作るか、クリアの条件をゆるめてください。",
            ),
            Verdict::NotWon => text(
                "The play-tester got no further than this level. There may still be a way, so play it yourself.",
                "テスターは、このレベルの先へ進めませんでした。方法がないとはかぎらないので、自分で遊んで、クリアできるか確かめてください。",
            ),
            _ => {
                let message = text(
                    "The play-tester never got into this level. See that a rule leads to it with next level, go to level or enter level.",
                    "テスターは、このレベルに一度も入れませんでした。next level、go to level、enter level でここへ来るルールがあるか確かめてください。",
                );
                let missed = (0..levels.len()).filter(|&it| is_sure && !levels[it].is_entered);
                let note = |level| self.at_level(level, Error::new(message, &[]));
                return missed
                    .map(|it| finding(FindingKind::UnfinishedLevel, note(it), Some(it)))
                    .collect();
            }
        };
        let (level, mut note) = (lab.progress.level - 1, Error::new(message, &[]));
        let wins = |rule: &&Rule| own_actions(rule).any(|it| may_win(program, it));
        note = match program.rules.iter().find(wins) {
            Some(rule) if self.grids.is_empty() && levels.len() == 1 => at_rule(rule, note),
            _ => self.at_level(level, note),
        };
        let recording = Some(self.recording.into());
        vec![Finding { recording, ..finding(FindingKind::UnfinishedLevel, note, Some(level)) }]
    }

    fn dead_end(&self) -> Option<Finding> {
        let run = self.search.dead_end.as_ref()?;
        let message = text(
            "After the moves in this recording, the reader can neither win nor lose. Give them a way back, such as a button with undo or restart level.",
            "このリプレイのように動くと、勝つことも負けることもできなくなります。undo や restart level のボタンなど、やり直す方法を用意してください。",
        );
        let note = self.at_level(run.level(), Error::new(message, &[]));
        let recording = Some((self.record)(&run.path.moves()));
        Some(Finding { recording, ..finding(FindingKind::DeadEnd, note, Some(run.level())) })
    }

    fn unreached(&self, program: &Program) -> Vec<Finding> {
        let mut all = Vec::new();
        for (number, level) in self.search.lab.seen.levels.iter().enumerate() {
            let mut named = vec![0; program.kinds.len()];
            for prize in level.prizes.iter().filter(|prize| is_given_up(level, prize)) {
                named[prize.kind] += 1;
                if named[prize.kind] <= MOST_NAMED {
                    let note = self.about_prize(program, number, prize);
                    all.push(finding(FindingKind::Unreached, note, Some(number)));
                }
            }
        }
        all
    }

    fn about_prize(&self, program: &Program, level: usize, prize: &Prize) -> Error {
        let message = text(
            "The play-tester never reached this \"{0}\". See whether a wall, a locked door or too long a jump is in the way, and move it if so.",
            "テスターは、この「{0}」に一度も届きませんでした。壁、開かない扉、遠すぎるジャンプがじゃまをしていないか確かめ、必要なら場所を変えてください。",
        );
        let note = Error::new(message, &[Arg::Str(program.role(prize.kind))]);
        if let (Origin::Cell, Some(grid)) = (prize.origin, self.grids.get(level)) {
            let cell = prize.rect.centre() / program.cell;
            let place = grid.refuse(cell.x as usize, cell.y as usize, text("", ""));
            let words = [Lang::En, Lang::Ja].map(|it| Arg::Str(place.message(it)));
            let mut note = note.within(text("{0}", "{1}"), &words);
            *note.place_mut() = place.place().clone();
            return note;
        }
        let corner = [prize.rect.x, prize.rect.y].map(|px| Arg::Num(px.round()));
        let note = note.within(text("At x {0}, y {1}: ", "x {0}、y {1}: "), &corner);
        self.in_level(level, note).at_child(program.templates[prize.template].child, "")
    }

    fn unused_rules(&self, program: &Program) -> Vec<Finding> {
        let (lab, seen) = (&self.search.lab, &self.search.lab.seen);
        // Where the search was stuck, the rest of the game is unknown.
        let is_sure = |&number: &usize| match self.verdict {
            Verdict::Won | Verdict::Endless => self.search.quests[number].effort >= RULE_TICKS,
            // With nothing out of reach, a rule is what stands in the way.
            Verdict::Impossible
                if seen.levels.iter().all(|it| it.is_entered && it.prizes.is_empty()) =>
            {
                true
            }
            _ => {
                let rule = &program.rules[number];
                let is_made =
                    program.rules.iter().flat_map(own_actions).any(|it| it.kinds.meets(rule.about));
                has_nobody(lab, rule) && !is_made && seen.levels.iter().all(|it| it.is_entered)
            }
        };
        let numbers = unused_rules(lab, program).into_iter().filter(is_sure);
        Vec::from_iter(numbers.map(|number| {
            let rule = &program.rules[number];
            let (attribute, message) = match seen.turns[number][0] || rule.written[0].is_empty() {
                true if !rule.condition.is_empty() => ("data-if", text(
                    "this was never true when the play-tester played, so the rule never ran. See that the game can make it true, or remove the rule.",
                    "テスターのプレイではこの条件が一度も成り立たず、ルールが動きませんでした。成り立つことがあるか確かめるか、ルールを消してください。",
                )),
                _ => ("data-when", text(
                    "this never happened when the play-tester played, so the rule never ran. See that it can happen, or remove the rule.",
                    "テスターのプレイではこれが一度も起きず、ルールが動きませんでした。起きることがあるか確かめるか、ルールを消してください。",
                )),
            };
            finding(FindingKind::UnusedRule, rule.element.blame(attribute, Error::new(message, &[])), None)
        }))
    }

    fn at_level(&self, level: usize, note: Error) -> Error {
        match self.grids.get(level) {
            Some(grid) => grid.blame(note),
            None => self.in_level(level, note),
        }
    }

    fn in_level(&self, level: usize, note: Error) -> Error {
        match self.search.lab.progress.levels {
            1 => note,
            _ => note.within(text("Level {0}. ", "レベル {0}: "), &[Arg::Count(level + 1)]),
        }
    }
}

fn finding(kind: FindingKind, note: Error, level: Option<usize>) -> Finding {
    Finding { kind, note, level: level.map(|level| level + 1), recording: None }
}

fn at_rule(rule: &Rule, note: Error) -> Error {
    rule.element.place("", note.within(text("{0}: ", "{0}: "), &[Arg::Str(&rule.element.tag)]))
}
