//! `village`: walking tile by tile among villagers, in a Tiled map or a text grid.

mod controls;
mod crowd;
mod direction;
mod errand;
mod floor;
mod grids;
mod items;
mod maps;
mod pages;
mod picture;
mod plan;
mod route;
mod speech;

use crate::collide::Vec2;
use crate::scene::{
    Device, Kind, Layout, Levels, Line, MapSummary, Notes, Opened, Progress, Random, Role, Scene,
    Setup, Sound, Stage, Text, Tick, View, text,
};
use controls::{Controls, Wish};
use crowd::Crowd;
use direction::Direction;
use errand::Errand;
use plan::{MOST_VILLAGERS, Plan};

const HELP: Text = text(
    "Walk with the arrows, talk with Space. Or tap where to go.",
    "矢印キーで歩き、スペースで話そう。タップでも歩けます。",
);

/// `village`: walk, talk and run an errand.
pub static VILLAGE: Kind =
    Kind::new("village", text("The village", "タコの村"), HELP, Village::open)
        .levels(Levels::Maps("builtin:/maps/village.tmx"))
        .won(text("Errand done!", "おつかい成功！"))
        .style(include_str!("style.css"))
        .stage(
            Stage::new(VIEW.x, VIEW.y).cells(grids::CELL).between(Vec2::new(320.0, 200.0), VIEW),
        );

const VIEW: Vec2 = Vec2::new(640.0, 640.0);

#[derive(Clone)]
struct Village {
    crowd: Crowd,
    errand: Errand,
    controls: Controls,
    random: Random,
    stage: Vec2,
    count: Option<usize>,
    /// The grids still to come, last first. `None` unless there are several.
    later: Option<Vec<Plan>>,
    /// The way in which the player is pushing at something.
    pushing: Option<Direction>,
    is_won: bool,
}

impl Village {
    fn open(setup: &mut Setup) -> Opened {
        let count = setup.count(0, MOST_VILLAGERS, text("villagers", "村人"))?;
        let mut plans = match setup.map() {
            Some(map) => vec![maps::plan(setup, &map, count)?],
            None => grids::plans(setup, count)?,
        };
        plans.iter().try_for_each(|plan| Crowd::check_room(plan, count.unwrap_or(0)))?;
        let sprites = |plan: &Plan| {
            let hedges = if plan.map.is_none() { plan.summary.blocked } else { 0 };
            hedges + count.unwrap_or(plan.people.len())
        };
        let sprites = plans.iter().map(sprites).max().unwrap_or(0);
        let (first, mut random) = (plans.remove(0), setup.random());
        plans.reverse();
        let crowd = Crowd::new(first, count, &mut random);
        Ok(Box::new(Self {
            errand: Errand::new(&crowd.floor.plan, crowd.walkers.len()),
            controls: Controls::default(),
            stage: setup.stage_for_grid(crowd.floor.size(), crowd.floor.plan.cell, sprites),
            later: (!plans.is_empty()).then_some(plans),
            pushing: None,
            is_won: false,
            crowd,
            random,
            count,
        }))
    }

    fn step(&mut self, way: Direction, was_pushing: Option<Direction>, tick: &mut Tick) {
        if !self.crowd.floor.try_step(&mut self.crowd.walkers[0], way) {
            self.pushing = Some(way);
            if was_pushing != self.pushing {
                tick.hit(Role::Player, self.crowd.in_front().map_or(Role::Wall, |_| Role::Npc));
                tick.sound(Sound::Bounce);
            }
        }
    }

    fn talk(&mut self, tick: &mut Tick) {
        if let Some(talk) = &mut self.errand.talk {
            tick.sound(Sound::Click);
            if !talk.turn_page() {
                self.end_talk(tick);
            }
        } else if let Some(index) = self.crowd.in_front() {
            self.greet(index, tick);
        }
    }

    fn greet(&mut self, index: usize, tick: &mut Tick) {
        self.crowd.walkers[index].facing = self.crowd.walkers[0].facing.opposite();
        tick.sound(if self.waits_at(index) { Sound::Coin } else { Sound::Click });
        if self.waits_at(index) {
            tick.add_score(1);
            tick.effect("burst", self.crowd.walkers[index].rect);
        }
        self.errand.greet(index, self.crowd.person(index), self.stage);
    }

    fn waits_at(&self, index: usize) -> bool {
        let is_to_be_met = self.later.is_some() && !self.errand.is_done(index);
        index > 0 && (is_to_be_met || self.errand.waits_at(index, self.crowd.person(index)))
    }

    fn end_talk(&mut self, tick: &mut Tick) {
        let Some(listener) = self.errand.talk.take().map(|talk| talk.villager) else { return };
        if self.errand.is_done(listener) && self.crowd.person(listener).ends {
            self.win(tick);
        }
    }

    fn win(&mut self, tick: &mut Tick) {
        self.is_won = true;
        tick.end(true);
    }

    /// Of several grids, each is over once the player has met everyone in it.
    fn move_on_if_all_are_met(&mut self, tick: &mut Tick) {
        let people = self.crowd.walkers.len();
        let Some(later) = &mut self.later else { return };
        if self.errand.talk.is_none() && (1..people).all(|index| self.errand.is_done(index)) {
            let Some(plan) = later.pop() else { return self.win(tick) };
            self.crowd = Crowd::new(plan, self.count, &mut self.random);
            self.errand = Errand::new(&self.crowd.floor.plan, self.crowd.walkers.len());
            self.controls = Controls::default();
        }
    }
}

impl Scene for Village {
    fn fork(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.clone()))
    }

    fn layout(&self) -> Layout {
        let (world, player) = (self.crowd.floor.size(), &self.crowd.walkers[0]);
        Layout::following(world, self.stage, player.rect.centre(), player.motion)
    }

    fn tick(&mut self, tick: &mut Tick) {
        let (was_pushing, mut controls) = (self.pushing.take(), std::mem::take(&mut self.controls));
        controls
            .listen(tick, &self.crowd, self.errand.talk.is_some(), &|index| self.waits_at(index));
        self.controls = controls;
        if self.crowd.walkers[0].is_resting() {
            match self.controls.next(&mut self.crowd) {
                Some(Wish::Step(way)) => {
                    self.end_talk(tick);
                    self.step(way, was_pushing, tick);
                }
                Some(Wish::Talk) => self.talk(tick),
                None => {}
            }
        }
        self.crowd.advance(tick.speed, self.errand.listener(), &mut self.random);
        self.move_on_if_all_are_met(tick);
    }

    fn draw(&self, view: &mut View) {
        picture::draw(self, view);
    }

    fn status(&self, line: &mut Line, _: &Progress) {
        let message = match (&self.errand.hint, self.later.is_some(), self.is_won) {
            (_, true, true) => text("✓ You met everyone", "✓ みんなと話せた"),
            (_, false, true) => text("✓ The errand is done", "✓ おつかい完了"),
            (Some(hint), ..) => return line.put_str(hint.get(line.lang())),
            (None, true, _) => text("Talk to everyone", "みんなに話しかけよう"),
            _ if line.device() == Device::Touch => {
                text("Tap a villager to talk", "村人をタップして話す")
            }
            _ => text("Space or tap to talk", "スペースかタップで話す"),
        };
        line.put(message, &[]);
    }

    fn help(&self, line: &mut Line) {
        if line.device() == Device::Touch {
            line.put(
                text(
                    "Tap where to go, and tap a villager to talk.",
                    "行きたい場所をタップ。村人をタップすると話せます。",
                ),
                &[],
            );
        }
    }

    fn caption(&self, line: &mut Line) {
        if let Some(talk) = &self.errand.talk {
            talk.caption(line);
        }
    }

    fn is_still(&self) -> bool {
        let stays = |index: usize| index == 0 || self.crowd.person(index).fixed;
        let mut walkers = self.crowd.walkers.iter().enumerate();
        !self.crowd.floor.plan.map.as_ref().is_some_and(|map| map.is_animated())
            && self.controls.is_idle()
            && self.pushing.is_none()
            && walkers.all(|(index, walker)| stays(index) && walker.motion == Vec2::ZERO)
    }

    fn is_hit(&self) -> Option<bool> {
        Some(self.pushing.is_some())
    }

    fn explain(&self, notes: &mut Notes) {
        picture::explain(&self.crowd, notes);
    }

    fn map(&self) -> Option<&MapSummary> {
        Some(&self.crowd.floor.plan.summary)
    }
}
