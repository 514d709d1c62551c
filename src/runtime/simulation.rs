//! A scene and its input, with no clock, device or recorder. The same entries give the same bits.

use super::entry::{Entry, Stride};
use crate::collide::Vec2;
use crate::scene::{Checksum, Error, Input, Logged, Report, Scene, Sound, Tick};

pub struct Simulation {
    pub scene: Box<dyn Scene>,
    pub input: Input,
    pub report: Report,
    speed: f64,
}

impl Simulation {
    pub fn new(scene: Box<dyn Scene>) -> Self {
        Self { scene, input: Input::new(), report: Report::default(), speed: 1.0 }
    }

    /// `None` if its scene can't be forked.
    pub fn fork(&self) -> Option<Self> {
        let scene = self.scene.fork()?;
        Some(Self { scene, input: self.input.clone(), report: self.report.clone(), ..*self })
    }

    /// The one way in which it changes. Only a text to run can be refused.
    pub fn enter(&mut self, entry: &Entry) -> Result<(), Error> {
        let px = |[x, y]: [i32; 2]| Vec2::new(x.into(), y.into());
        match *entry {
            Entry::Tick => self.tick(),
            Entry::Press(button) => self.input.press(button),
            Entry::Release(nth) => self.input.release(nth),
            Entry::ReleaseAll => self.input.release_all(),
            Entry::Down { pointer, at, woke_game } => {
                self.input.pointer_down(pointer, px(at), woke_game);
            }
            Entry::Move { pointer, by } => {
                self.input.pointer_move(pointer, px(by.map(Stride::distance)));
            }
            Entry::Up(pointer) => self.input.pointer_up(pointer),
            Entry::Switch(on) => self.scene.set_switch(on),
            Entry::Speed(factor) => self.speed = factor,
            Entry::SkipPractice => self.scene.skip_practice(),
            Entry::Run(ref actions) => {
                let (scene, mut tick) = self.scene_and_tick();
                scene.run(actions, &mut tick)?;
                self.end_if_decided();
            }
            Entry::Click(button) => {
                let (scene, mut tick) = self.scene_and_tick();
                scene.click(button, &mut tick);
                self.end_if_decided();
            }
            Entry::Choose(choice) => {
                let (scene, mut tick) = self.scene_and_tick();
                scene.choose(choice, &mut tick);
                self.end_if_decided();
            }
            Entry::Check(_) | Entry::End(_) => {}
        }
        Ok(())
    }

    /// Whether it was won, once it is over. A game that has failed is lost.
    pub fn outcome(&self) -> Option<bool> {
        if self.report.failure.is_some() { Some(false) } else { self.report.progress.won }
    }

    pub fn is_hit(&self) -> bool {
        self.scene.is_hit().unwrap_or(self.report.is_player_hit)
    }

    /// Of the score, the outcome, the bodies and the counters, in whatever order they are listed.
    pub fn checksum(&self) -> u32 {
        let mut sum = self.scene.sum_of_bodies();
        self.scene.counters(&mut |name, value| {
            sum = sum.wrapping_add(Checksum::NEW.text(name).number(value).0);
        });
        let progress = self.report.progress;
        let outcome = progress.won.map_or(0, |won| 1 + u32::from(won));
        Checksum::NEW.word(sum).word(progress.score).word(outcome).0
    }

    fn tick(&mut self) {
        self.report.is_player_hit = false;
        self.report.effects.tick();
        let (scene, mut tick) = self.scene_and_tick();
        scene.tick(&mut tick);
        self.input.end_tick();
        self.report.progress.ticks = self.report.progress.ticks.wrapping_add(1);
        self.end_if_decided();
    }

    fn scene_and_tick(&mut self) -> (&mut dyn Scene, Tick<'_>) {
        let tick = Tick {
            input: &self.input,
            speed: self.speed,
            camera: self.scene.layout().camera(0.0).corner(),
            report: &mut self.report,
        };
        (&mut *self.scene, tick)
    }

    fn end_if_decided(&mut self) {
        if let (Some(won), None) = (self.report.progress.won, &self.report.failure) {
            self.report.events.push(Logged::End { won });
            self.report.sounds |= 1 << if won { Sound::Win } else { Sound::Lose } as u32;
            self.input.release_all();
        }
    }
}
