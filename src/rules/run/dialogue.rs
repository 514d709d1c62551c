//! `say`: pages, choices, and the game standing still for them.

use super::Play;
use super::state::State;
use super::threads::Paused;
use super::waits::MOST_WAITS;
use crate::rules::program::Program;
use crate::scene::{Button, Tick};

#[derive(Clone, PartialEq)]
pub struct Talk {
    /// The actions after `say`.
    pub rest: Paused,
    /// The page that is shown, or else the next to be tried.
    pub page: usize,
    is_shown: bool,
    /// The rule of the last page that was shown.
    last: Option<usize>,
}

impl Talk {
    fn pages<'a>(&self, program: &'a Program) -> &'a [usize] {
        self.rest.thread.rule.map_or(&[], |rule| &program.rules[rule].parts)
    }
}

impl State {
    /// The page that the reader is at: its index in its dialogue, and its rule.
    pub fn page(&self, program: &Program) -> Option<(usize, usize)> {
        let talk = self.talks.last().filter(|talk| talk.is_shown && !self.is_over)?;
        Some((talk.page, talk.pages(program)[talk.page]))
    }
}

impl Play<'_> {
    /// What a page or a choice leads to is heard before the rest of its own dialogue.
    pub(super) fn say(&mut self, rest: Paused) {
        if self.state.talks.len() >= MOST_WAITS {
            return self.fail_for_waits(rest.thread.rule);
        }
        let place = self.state.talks.len() - self.scratch.fresh_talks;
        self.state.talks.insert(place, Talk { rest, page: 0, is_shown: false, last: None });
        self.scratch.work += self.scratch.fresh_talks;
        self.scratch.fresh_talks += 1;
    }

    /// Takes one step toward a page to show, and says whether there was one to take.
    pub(super) fn go_on_talking(&mut self, tick: &mut Tick) -> bool {
        self.scratch.fresh_talks = 0;
        let is_over = self.state.is_over;
        let Some(mut talk) = self.state.talks.pop_if(|talk| !talk.is_shown && !is_over) else {
            return false;
        };
        let Some(&page) = talk.pages(self.program).get(talk.page) else {
            self.resume(talk.rest, tick);
            return true;
        };
        let place = self.state.talks.len();
        let is_passed_over =
            talk.last.is_some_and(|last| self.program.rules[page].instead_of.contains(&last));
        let is_shown = !is_passed_over
            && self.rescoped(&talk.rest.scope, |play| play.take_turn(page, tick)) == Some(true);
        talk.last = if is_shown { Some(page) } else { talk.last };
        self.watch_counters();
        (talk.is_shown, talk.page) = (is_shown, talk.page + usize::from(!is_shown));
        self.state.pages_shown = self.state.pages_shown.wrapping_add(is_shown.into());
        self.state.talks.insert(place, talk);
        true
    }

    /// A tick of dialogue. `action` or a tap turns a page that offers no choice.
    pub(super) fn listen(&mut self, tick: &mut Tick) {
        let is_asked = [Button::Action, Button::Action2].iter().any(|&it| tick.input.pressed(it))
            || tick.input.pointers().iter().any(|pointer| pointer.ticks == 0 && !pointer.woke_game);
        let Some((_, page)) = self.state.page(self.program).filter(|_| is_asked) else { return };
        if !self.program.rules[page].parts.iter().any(|&choice| self.is_offered(choice)) {
            self.turn_page(None, tick);
        }
    }

    pub fn choose_reply(&mut self, place: usize, tick: &mut Tick) {
        let Some((_, page)) = self.state.page(self.program) else { return };
        self.scratch.work = 0;
        if let Some(&choice) = self.program.rules[page].parts.get(place)
            && self.is_offered(choice)
        {
            // The last answer's "Right!" must not stand beside this one's "Wrong".
            self.log.clear_captions();
            self.turn_page(Some(choice), tick);
            self.finish(tick);
        }
    }

    fn is_offered(&mut self, choice: usize) -> bool {
        self.in_talk(|play| play.is_enabled(choice)).unwrap_or(false)
    }

    /// Runs `work` about the bodies of the dialogue that the reader is at.
    pub(super) fn in_talk<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let scope = self.state.talks.last()?.rest.scope.clone();
        Some(self.rescoped(&scope, work))
    }

    fn turn_page(&mut self, choice: Option<usize>, tick: &mut Tick) {
        let Some(mut talk) = self.state.talks.pop() else { return };
        let place = self.state.talks.len();
        if let Some(choice) = choice {
            self.rescoped(&talk.rest.scope, |play| play.run_rule(choice, tick));
        }
        (talk.page, talk.is_shown) = (talk.page + 1, false);
        // A menu that leads back to itself must not pile up.
        if talk.page < talk.pages(self.program).len() || !talk.rest.is_done() {
            self.state.talks.insert(place, talk);
        }
    }
}
