//! `village`: walking tile by tile among villagers, in a Tiled map or a text grid.

mod controls;
mod crowd;
mod errand;
mod floor;
mod grids;
mod picture;
mod route;

use crate::collide::Vec2;
use crate::scene::{
    Arg, Kind, Layout, Levels, Line, MOST_VILLAGERS, MapSummary, Notes, Opened, Progress, Random,
    Role, Scene, Setup, Stage, Text, Tick, TilePlan, View, text,
};
use controls::{Controls, Wish};
use crowd::Crowd;
use errand::Errand;
use std::sync::Arc;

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
            Stage::new(VIEW.x, VIEW.y)
                .cells(Vec2::new(32.0, 32.0))
                .between(Vec2::new(320.0, 200.0), VIEW),
        );

const VIEW: Vec2 = Vec2::new(640.0, 640.0);

struct Village {
    crowd: Crowd,
    errand: Errand,
    controls: Controls,
    summary: MapSummary,
    random: Random,
    stage: Vec2,
    count: Option<usize>,
    /// There is no scenery, so walls are drawn here.
    is_grid: bool,
    /// The grids still to come, last first. `None` unless there are several.
    later: Option<Vec<Arc<TilePlan>>>,
    /// The way in which the player is pushing at something.
    pushing: Option<usize>,
}

impl Village {
    fn open(setup: &mut Setup) -> Opened {
        let map = setup.plan();
        let is_grid = map.is_none();
        let mut plans = map.map_or_else(|| grids::plans(setup), |plan| Ok(vec![plan]))?;
        let count = setup.count(0, MOST_VILLAGERS, text("villagers", "村人"))?;
        plans.iter().try_for_each(|plan| Crowd::check_room(plan, count.unwrap_or(0)))?;
        let (plan, mut random) = (plans.pop().unwrap_or_default(), setup.random());
        let crowd = Crowd::new(plan, count, &mut random);
        Ok(Box::new(Self {
            errand: Errand::new(crowd.walkers.len()),
            controls: Controls::default(),
            summary: summary(&crowd.floor.plan),
            stage: setup.stage(crowd.floor.size()),
            is_grid,
            later: (!plans.is_empty()).then_some(plans),
            pushing: None,
            crowd,
            random,
            count,
        }))
    }

    fn step(&mut self, way: usize, was_pushing: Option<usize>, tick: &mut Tick) {
        if !self.crowd.floor.try_step(&mut self.crowd.walkers[0], way) {
            self.pushing = Some(way);
            if was_pushing != self.pushing {
                tick.hit(Role::Player, self.crowd.in_front().map_or(Role::Wall, |_| Role::Npc));
            }
        }
    }

    fn greet(&mut self, index: usize, tick: &mut Tick) {
        // In a walk sheet's order, opposite ways add up to 3.
        self.crowd.walkers[index].facing = 3 - self.crowd.walkers[0].facing;
        if self.waits_at(index) {
            tick.add_score(1);
            tick.effect("burst", self.crowd.walkers[index].rect);
        }
        self.errand.greet(index, self.crowd.person(index));
    }

    fn waits_at(&self, index: usize) -> bool {
        let is_to_be_met = self.later.is_some() && !self.errand.is_done(index);
        index > 0 && (is_to_be_met || self.errand.waits_at(index, self.crowd.person(index)))
    }

    fn end_talk(&mut self, tick: &mut Tick) {
        let listener = std::mem::take(&mut self.errand.listener);
        if self.errand.is_done(listener) && self.crowd.person(listener).ends {
            tick.end(true);
        }
    }

    /// Of several grids, each is over once the player has met everyone in it.
    fn move_on_if_all_are_met(&mut self, tick: &mut Tick) {
        let people = self.crowd.walkers.len();
        let Some(later) = &mut self.later else { return };
        if self.errand.listener == 0 && (1..people).all(|index| self.errand.is_done(index)) {
            let Some(plan) = later.pop() else { return tick.end(true) };
            self.summary = summary(&plan);
            self.crowd = Crowd::new(plan, self.count, &mut self.random);
            (self.errand, self.controls) =
                (Errand::new(self.crowd.walkers.len()), Controls::default());
        }
    }
}

fn summary(plan: &TilePlan) -> MapSummary {
    let blocked = plan.blocked.len() - plan.free_cells();
    MapSummary::new(plan.columns, plan.rows(), blocked, plan.layers.clone())
}

impl Scene for Village {
    fn layout(&self) -> Layout {
        let (world, player) = (self.crowd.floor.size(), &self.crowd.walkers[0]);
        Layout::following(world, self.stage, player.rect.centre(), player.motion)
    }

    fn tick(&mut self, tick: &mut Tick) {
        let (listener, was_pushing) = (self.errand.listener, self.pushing.take());
        self.controls.listen(tick, &self.crowd, listener > 0);
        if self.crowd.walkers[0].is_resting() {
            match self.controls.next(&mut self.crowd) {
                Some(Wish::Step(way)) => {
                    self.end_talk(tick);
                    self.step(way, was_pushing, tick);
                }
                Some(Wish::Talk) if listener == 0 => {
                    self.crowd.in_front().inspect(|&index| self.greet(index, tick));
                }
                Some(Wish::Talk) if !self.errand.turn_page(self.crowd.person(listener)) => {
                    self.end_talk(tick)
                }
                _ => {}
            }
        }
        self.crowd.advance(tick.speed, self.errand.listener, &mut self.random);
        self.move_on_if_all_are_met(tick);
    }

    fn draw(&self, view: &mut View) {
        picture::draw(self, view);
    }

    fn status(&self, line: &mut Line, _: &Progress) {
        let hint = self.crowd.person(self.errand.hint).hint.get(line.lang());
        let message = match (hint, &self.later) {
            ("", None) => text("Space or tap to talk", "スペースかタップで話す"),
            ("", _) => text("Talk to everyone", "みんなに話しかけよう"),
            _ => text("{0}", "{0}"),
        };
        line.put(message, &[Arg::Str(hint)]);
    }

    fn caption(&self, line: &mut Line) {
        if self.errand.listener > 0 {
            self.errand.caption(self.crowd.person(self.errand.listener), line);
        }
    }

    fn is_still(&self) -> bool {
        let stays = |index: usize| index == 0 || self.crowd.person(index).fixed;
        let mut walkers = self.crowd.walkers.iter().enumerate();
        !self.crowd.floor.plan.animated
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
        Some(&self.summary)
    }
}
