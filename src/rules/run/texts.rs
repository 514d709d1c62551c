//! Works out what the reader is shown: the numbers in braces, and which buttons can be pressed.

use super::Play;
use super::values::Moment;
use crate::rules::program::{Blank, Expr, Kinds, Quantity, Rule, Words};

impl Play<'_> {
    /// Runs `work`, and takes back any random numbers that it draws.
    fn just_looking<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let random = self.state.random.clone();
        let result = self.then_unbind(work);
        self.state.random = random;
        result
    }

    /// `None` if it needs a body that isn't there.
    pub(super) fn peek(&mut self, expr: &Expr) -> Option<f64> {
        self.just_looking(|play| play.number(expr, false, Moment::Now))
    }

    /// The number of a text that belongs to no rule.
    pub fn number_in_text(&mut self, expr: &Expr) -> f64 {
        self.unscoped(|play| play.peek(expr)).unwrap_or(0.0)
    }

    /// Whether a button or a choice can be pressed. One with `data-else` always can.
    pub(super) fn is_enabled(&mut self, number: usize) -> bool {
        let Rule { condition, otherwise, .. } = &self.program.rules[number];
        !otherwise.is_empty() || self.just_looking(|play| play.holds(condition))
    }

    pub(super) fn fill(&mut self, words: &Words) {
        words.blanks.iter().for_each(|blank| self.fill_one(blank));
    }

    fn fill_one(&mut self, blank: &Blank) {
        self.log.blanks[blank.id] = self.peek(&blank.value.expr).unwrap_or(0.0);
    }

    fn offer(&mut self, number: usize) {
        self.log.is_enabled[number] = self.is_enabled(number);
        self.fill(&self.program.rules[number].words);
        self.note_readings(number, false);
    }

    pub(super) fn work_out_texts(&mut self) {
        let program = self.program;
        self.unscoped(|play| program.buttons.iter().for_each(|button| play.offer(button.rule)));
        if let Some((_, page)) = self.state.page(program) {
            self.in_talk(|play| {
                play.fill(&program.rules[page].words);
                program.rules[page].parts.iter().for_each(|&choice| play.offer(choice));
            });
        }
        for (index, counter) in program.counters.iter().enumerate() {
            if let Some(meter) = &counter.meter {
                let highest = self.log.mosts[index].max(self.state.counters[index].value);
                let most = meter.numbers.first().map(|most| self.number_in_text(&most.expr));
                self.log.mosts[index] = most.unwrap_or(highest);
            }
        }
        if program.blanks > 0 {
            self.unscoped(Self::fill_labels_and_captions);
            self.fill_pictures();
        }
    }

    fn fill_labels_and_captions(&mut self) {
        let program = self.program;
        program.counters.iter().for_each(|counter| self.fill(&counter.label));
        program.rules.iter().for_each(|rule| self.fill(&rule.label));
        let mut shown = [self.log.ending; 4];
        shown.iter_mut().zip(self.log.captions()).for_each(|(shown, rule)| *shown = Some(rule));
        for rule in shown.into_iter().flatten().map(|rule| &program.rules[rule]) {
            // The rule's own bodies may be gone by now, so their numbers stay as they were when it ran.
            let is_current = |blank: &&Blank| {
                !blank.value.expr.reads_any(&|read| match read.owner() {
                    Some(who) => {
                        !program.index.players.meets(who.kinds) || rule.about.meets(who.kinds)
                    }
                    None => *read == Quantity::Index,
                })
            };
            rule.words.blanks.iter().filter(is_current).for_each(|blank| self.fill_one(blank));
        }
    }

    fn fill_pictures(&mut self) {
        let (program, each) = (self.program, self.program.index.picture_blanks);
        self.log.picture_blanks.resize(self.state.bodies.len() * each, 0.0);
        for kind in program.index.with_blanks.iter() {
            for rank in 0..self.state.members[kind].len() {
                let slot = self.state.members[kind][rank];
                for (place, blank) in self.template(slot).words.blanks.iter().enumerate() {
                    let peek = |play: &mut Self| play.peek(&blank.value.expr);
                    let number = self.scoped(Kinds::of(kind), self.just(slot), peek);
                    self.log.picture_blanks[slot * each + place] = number.unwrap_or(0.0);
                }
            }
        }
    }

    /// Notes for the inspector what the numbers in a rule's trigger and condition come to.
    pub(super) fn note_readings(&mut self, number: usize, ran: bool) {
        for (place, reading) in self.program.rules[number].readings.iter().enumerate() {
            self.log.readings[number][place][usize::from(ran)] = self.peek(&reading.expr);
        }
    }
}
