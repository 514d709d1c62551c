//! `custom`: a game that its author declares in HTML. By the table in [`language`], [`read`] makes a
//! [`program`] of the children. [`run`] plays it, and [`show`] draws it.

pub mod language;
pub mod program;
pub mod read;
pub mod run;
mod show;

use crate::collide::{Rect, Vec2};
use crate::scene::{
    Button, Checksum, Dialogue, Error, Kind, Layout, Levels, Line, MapSummary, Notes, Opened,
    Progress, PushButton, Scene, Setup, Stage, Tick, View, text,
};
use program::{EDGES, MOST_NUMBER, Program, SCORE};
use run::{Log, Play, Scratch, State};
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

/// A game declared by the element's children, as docs/reference.md describes.
pub static CUSTOM: Kind = Kind::new("custom", text("Mini-game", "ミニゲーム"), text("", ""), open)
    .style(include_str!("style.css"))
    .levels(Levels::Maps(""))
    .stage(
        Stage::new(480.0, 360.0)
            .cells(Vec2::new(read::USUAL_CELL, read::USUAL_CELL))
            .between(Vec2::new(320.0, 200.0), Vec2::new(800.0, 600.0)),
    );

pub struct Custom {
    pub program: Rc<Program>,
    pub state: State,
    pub log: Log,
    pub scratch: Scratch,
    easel: RefCell<show::Easel>,
}

fn open(setup: &mut Setup) -> Opened {
    open_program(Rc::new(read::program(setup)?), setup)
}

pub fn open_program(program: Rc<Program>, setup: &mut Setup) -> Opened {
    let mut game =
        Custom::new(program.clone(), State::new(&program, setup.random()), Log::new(&program));
    let kept = program.counters.iter().map(|counter| setup.kept(counter.kept_as.as_ref()?));
    let kept =
        Vec::from_iter(kept.map(|kept| kept.map(|it| it.max(-MOST_NUMBER).min(MOST_NUMBER))));
    game.log.has_effects = setup.has_effects();
    game.play().set_up(&kept);
    let is_first_visit = kept.iter().all(Option::is_none);
    for watch in program
        .index
        .watches
        .iter()
        .filter(|watch| is_first_visit && !game.state.matches[watch.rules[0]].is_empty())
    {
        let warning = watch
            .rules
            .iter()
            .find_map(|&rule| read::true_from_the_start(&program, &program.rules[rule]));
        warning.into_iter().for_each(|warning| setup.warn(warning));
    }
    Ok(Box::new(game))
}

impl Custom {
    fn new(program: Rc<Program>, state: State, log: Log) -> Self {
        Self { program, state, log, scratch: Scratch::default(), easel: RefCell::default() }
    }

    fn play(&mut self) -> Play<'_> {
        Play {
            program: &self.program,
            state: &mut self.state,
            log: &mut self.log,
            scratch: &mut self.scratch,
        }
    }
}

impl Scene for Custom {
    fn layout(&self) -> Layout {
        self.state.layout(&self.program)
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.play().advance(tick);
    }

    fn run(&mut self, actions: &str, tick: &mut Tick) -> Result<(), Error> {
        let actions = read::actions(&self.program, actions)
            .map_err(|error| error.within(text("run(): ", "run(): "), &[]))?;
        self.log.are_walls_sprites |= read::changes_walls(&self.program, &actions);
        self.play().obey(&actions, tick);
        Ok(())
    }

    fn push_buttons(&self) -> Vec<PushButton> {
        show::push_buttons(&self.program, &self.state, &self.log)
    }

    fn click(&mut self, button: usize, tick: &mut Tick) {
        self.play().click(button, tick);
    }

    fn dialogue(&self) -> Option<Dialogue> {
        show::dialogue(&self.program, &self.state, &self.log)
    }

    fn choose(&mut self, choice: usize, tick: &mut Tick) {
        self.play().choose_reply(choice, tick);
    }

    fn music(&self) -> Option<&str> {
        Some(self.state.music.as_str()).filter(|name| !matches!(*name, "" | "off"))
    }

    fn is_still(&self) -> bool {
        self.state.is_talking() && self.log.captions().next().is_none()
    }

    fn number(&self, source: &str) -> Result<Option<f64>, Error> {
        let Some(value) = read::number(&self.program, source)? else {
            return read::misspelt(&self.program, source).map_or(Ok(None), Err);
        };
        // Asking takes working space, so a copy is asked.
        let mut copy = Self::new(self.program.clone(), self.state.clone(), self.log.clone());
        Ok(Some(copy.play().number_in_text(&value.expr)))
    }

    fn kept(&self, report: &mut dyn FnMut(&str, f64)) {
        for (counter, count) in self.program.counters.iter().zip(&self.state.counters) {
            counter.kept_as.iter().for_each(|name| report(name, count.value));
        }
    }

    fn fork(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(Self::new(self.program.clone(), self.state.clone(), self.log.clone())))
    }

    fn as_any(&self) -> Option<&dyn Any> {
        Some(self)
    }

    fn bodies(&self, visit: &mut dyn FnMut(&str, Rect)) {
        self.state.living().for_each(|(_, body)| {
            visit(self.program.role(body.kind), show::hit_shape(&body).bounds())
        });
    }

    fn sum_of_bodies(&self) -> u32 {
        self.state.bodies.sum(&|body| match body.is_alive() && body.kind >= EDGES {
            true => Checksum::of_body(self.program.role(body.kind), show::hit_shape(body).bounds()),
            false => 0,
        })
    }

    fn counters(&self, report: &mut dyn FnMut(&str, f64)) {
        show::named_counters(&self.program, &self.state)
            .for_each(|(name, value)| report(name, value));
    }

    fn is_hit(&self) -> Option<bool> {
        Some(self.state.is_player_hit(&self.program))
    }

    fn draw(&self, view: &mut View) {
        show::sprites(&self.program, &self.state, &self.log, &mut self.easel.borrow_mut(), view);
    }

    fn status(&self, line: &mut Line, _: &Progress) {
        show::counters(&self.program, &self.state, &self.log, line);
    }

    fn summary(&self, line: &mut Line, progress: &Progress) {
        self.status(line, progress);
    }

    fn shows_score(&self) -> bool {
        show::is_shown(&self.program, &self.state, SCORE)
    }

    fn caption(&self, line: &mut Line) {
        self.log
            .captions()
            .for_each(|rule| line.put_passage(show::passage(&self.program, &self.log, rule)));
    }

    fn verdict(&self, line: &mut Line) {
        self.log
            .ending
            .into_iter()
            .for_each(|rule| line.put_passage(show::passage(&self.program, &self.log, rule)));
    }

    fn help(&self, line: &mut Line) {
        show::help(&self.program, &self.log, line);
    }

    fn buttons(&self) -> &[Button] {
        &self.program.controls.buttons
    }

    fn controls(&self) -> &[Button] {
        &self.program.controls.pad
    }

    fn button_label(&self, button: Button, line: &mut Line) {
        self.program
            .label_of(button)
            .into_iter()
            .for_each(|label| line.put_str(&show::filled(label, &self.log)));
    }

    fn map(&self) -> Option<&MapSummary> {
        Some(&self.program.maps.get(self.state.level)?.summary)
    }

    fn scenery(&self) -> Option<(usize, &[bool])> {
        let map = self.program.maps.get(self.state.level)?;
        let pieces =
            if self.log.are_walls_sprites { &map.cut_out_with_walls } else { &map.cut_out };
        Some((self.state.level, pieces))
    }

    fn explain(&self, notes: &mut Notes) {
        show::explain(&self.program, &self.state, &self.log, notes);
    }
}
