//! `custom`: a game that its author declares in HTML. [`read`] makes a [`script`] of the children,
//! and [`play`] runs it.

mod explain;
mod help;
mod read;
mod run;
mod script;
mod show;

use crate::collide::Vec2;
use crate::scene::{
    Button, Error, Kind, Layout, Levels, Line, Notes, Opened, Progress, Scene, Setup, Stage, Tick,
    View, text,
};
use run::Play;

/// A game declared by the element's children, as docs/reference.md describes.
pub static CUSTOM: Kind = Kind::new("custom", text("Mini-game", "ミニゲーム"), text("", ""), open)
    .style(include_str!("style.css"))
    .levels(Levels::Grids)
    .stage(
        Stage::new(480.0, 360.0)
            .cells(Vec2::new(read::USUAL_CELL, read::USUAL_CELL))
            .between(Vec2::new(320.0, 200.0), Vec2::new(800.0, 600.0)),
    );

fn open(setup: &mut Setup) -> Opened {
    setup.play_depends_on(|name| {
        let deciding = "role x y w h shape char inset vx vy gravity drag speed steer jump move path \
            step angle solid blocks bounce pushes carries edge life health camera counter start when if then";
        deciding.split(|c| c == ' ').any(|known| name.strip_prefix("data-") == Some(known))
    });
    let script = read::script(setup)?;
    Ok(Box::new(Play::new(script, setup.random())))
}

impl Scene for Play {
    fn layout(&self) -> Layout {
        let (focus, motion) = self
            .followed()
            .map_or((self.last_focus, Vec2::ZERO), |body| (body.centre(), body.motion));
        Layout::following(self.size, self.script.stage, focus, motion)
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.advance(tick);
    }

    fn draw(&self, view: &mut View) {
        show::sprites(self, view);
    }

    fn status(&self, line: &mut Line, _: &Progress) {
        show::status(self, line);
    }

    fn shows_score(&self) -> bool {
        !self.script.counters[script::SCORE].hidden
    }

    fn caption(&self, line: &mut Line) {
        if let Some((rule, _)) = self.caption.filter(|&(_, until)| self.now < until) {
            line.put_str(&self.script.rules[rule].caption);
        }
    }

    fn help(&self, line: &mut Line) {
        help::write(&self.controls, &self.script, line);
    }

    fn controls(&self) -> &[Button] {
        &self.controls.pad
    }

    fn is_hit(&self) -> Option<bool> {
        Some(self.is_player_hit())
    }

    fn explain(&self, notes: &mut Notes) {
        explain::rules(self, notes);
    }

    fn counters(&self, report: &mut dyn FnMut(&str, f64)) {
        for (counter, &value) in self.script.counters.iter().zip(&self.counters) {
            report(&counter.name, value);
        }
        if self.script.levels.len() > 1 && self.script.level_counter().is_none() {
            report("level", (self.level + 1) as f64);
        }
    }

    fn run(&mut self, actions: &str, tick: &mut Tick) -> Result<(), Error> {
        let actions = read::actions(&self.script, actions)
            .map_err(|error| error.within(text("run(): ", "run(): "), &[]))?;
        self.obey(&actions, tick);
        Ok(())
    }
}
