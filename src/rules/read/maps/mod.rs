//! Tiled maps, as levels. Each tile or object that is a body gets a template: its role's, with the
//! attributes that the map gives it.

mod outlines;
mod roles;
mod templates;

use super::levels::{check_counts, larger};
use super::{Reader, within_limit};
use crate::collide::Vec2;
use crate::rules::language::{Attribute, Trait, Verb};
use crate::rules::program::{
    Actions, EDGES, KindId, Level, MOST_BODIES, MOST_TERRAIN, Map, Program,
};
use crate::scene::{Child, Error, Role, Setup, TileMap, text};
use std::sync::Arc;

/// In all of a game's maps together.
const MOST_TEMPLATES: usize = 50_000;

/// The author's children, and after them a `wall` if they have none.
pub fn with_wall(children: &[Child]) -> Vec<Child> {
    let wall = Role::Wall.name();
    let is_wall =
        |child| Attribute::Role.of(child).is_some_and(|it| super::names::shown(it) == wall);
    let added = Child::new("span").attribute("data-role", wall).attribute("data-solid", "");
    children.iter().cloned().chain((!children.iter().any(is_wall)).then_some(added)).collect()
}

/// A piece of one of the maps, by their places.
#[derive(Clone, Copy)]
struct Source<'a> {
    map: &'a TileMap,
    level: usize,
    piece: usize,
}

impl Reader {
    pub(super) fn maps(&mut self, maps: &[Arc<TileMap>], setup: &mut Setup) -> Result<(), Error> {
        let Some(wall) = roles::named(&self.program, Role::Wall.name()) else { return Ok(()) };
        self.program.cell = setup.cell().unwrap_or(maps[0].cell_size().x);
        let kinds = Vec::from_iter(maps.iter().map(|map| roles::of_all(&self.program, map, wall)));
        for (map, kinds) in maps.iter().zip(&kinds) {
            self.map(map, kinds, wall, setup).map_err(|error| map.blame(error))?;
        }
        for kind in EDGES..self.program.kinds.len() {
            let first_tile =
                maps.iter().zip(&kinds).enumerate().find_map(|(level, (map, kinds))| {
                    let mut pieces = map.pieces().iter().zip(kinds);
                    let piece =
                        pieces.position(|(piece, &its)| its == Some(kind) && piece.is_tile())?;
                    Some(Source { map, level, piece })
                });
            first_tile.map_or(Ok(()), |tile| self.spawn_as(kind, tile))?;
        }
        Ok(())
    }

    /// Adds one level.
    fn map(
        &mut self,
        map: &Arc<TileMap>,
        kinds: &[Option<KindId>],
        wall: KindId,
        setup: &mut Setup,
    ) -> Result<(), Error> {
        let level = self.program.levels.len();
        let are_walls_painted = !may_change(&self.program, wall);
        let (mut made, mut cut_out, mut doubted) = (Vec::new(), Vec::new(), Vec::new());
        for (place, (piece, &kind)) in map.pieces().iter().zip(kinds).enumerate() {
            let source = Source { map, level, piece: place };
            let is_painted = kind.is_none_or(|kind| kind == wall && are_walls_painted);
            let bodies =
                kind.map(|kind| self.templates(source, kind, kind == wall, is_painted, setup));
            let bodies =
                bodies.transpose().map_err(|error| piece.blame(error))?.unwrap_or_default();
            // A wall that its own properties set going leaves the scenery too.
            let is_a_sprite =
                |body: &(usize, Vec2)| self.program.templates[body.0].drawing.is_sprite();
            cut_out.push(!is_painted || bodies.iter().any(is_a_sprite));
            made.push(bodies);
            let things = text(
                "objects and different tiles that are bodies",
                "ボディになるオブジェクトとタイルの種類",
            );
            within_limit(self.program.templates.len(), MOST_TEMPLATES, things)?;
            let words = (piece.class(), if piece.class().is_empty() { piece.name() } else { "" });
            if kind.is_none()
                && doubted.len() < super::advice::MOST_WARNINGS
                && !doubted.contains(&words)
                && let Some(doubt) = roles::doubt(&self.program, piece)
            {
                doubted.push(words);
                self.warnings.push(map.blame(piece.blame(doubt)));
            }
        }
        if !kinds.contains(&Some(wall))
            && !self.program.templates.iter().any(|it| it.solid.is_some() && it.kind != wall)
        {
            self.warnings.extend(map.nothing_blocks());
        }

        let mut bodies = Vec::new();
        map.visit_pieces(&mut |piece, offset| {
            let room = (MOST_BODIES + MOST_TERRAIN + 1).saturating_sub(bodies.len());
            bodies.extend(made[piece].iter().take(room).map(|&(made, at)| (made, at + offset)));
        });
        for &(template, at) in &bodies {
            setup.level_depends_on("", &[template as f64, at.x, at.y]);
        }
        let cell = map.cell_size();
        let size = Vec2::new(map.columns() as f64 * cell.x, map.rows() as f64 * cell.y);
        self.program.levels.push(Level { size, bodies });
        let with_walls = cut_out.iter().zip(&made).map(|(&is_out, its)| is_out || !its.is_empty());
        let cut_out_with_walls = with_walls.collect();
        self.program.maps.push(Map { summary: map.summary(), cut_out, cut_out_with_walls });
        Ok(())
    }
}

/// Checks the levels' limits and sizes the stage, once it is known which bodies stand still.
pub fn fit(maps: &[Arc<TileMap>], setup: &mut Setup, program: &mut Program) -> Result<(), Error> {
    let (mut largest, mut sprites) = (Vec2::ZERO, 0);
    for (map, level) in maps.iter().zip(&program.levels) {
        check_counts(program, &level.bodies).map_err(|error| map.blame(error))?;
        let is_a_sprite = |body: &&(usize, Vec2)| program.templates[body.0].drawing.is_sprite();
        sprites = level.bodies.iter().filter(is_a_sprite).count().max(sprites);
        largest = larger(largest, level.size);
    }
    program.stage = match sprites > MOST_BODIES {
        true => setup.stage_for_grid(largest, maps[0].cell_size(), sprites),
        false => setup.stage(largest),
    };
    Ok(())
}

/// Whether a rule may remove, move or change a body of this kind, or another body may move it.
fn may_change(program: &Program, kind: KindId) -> bool {
    let mut lists = program.rules.iter().flat_map(|rule| [&rule.actions, &rule.otherwise]);
    let by_rule = lists.any(|actions| changes(actions, kind));
    let moves = [Attribute::Pushes, Attribute::Carries];
    by_rule || program.templates.iter().any(|it| moves.iter().any(|&by| it.roles(by).has(kind)))
}

/// Whether these actions may remove, move or change the walls of a map.
pub fn changes_walls(program: &Program, actions: &Actions) -> bool {
    cfg!(feature = "tiled")
        && !program.maps.is_empty()
        && roles::named(program, Role::Wall.name()).is_some_and(|wall| changes(actions, wall))
}

fn changes(actions: &Actions, kind: KindId) -> bool {
    actions.iter().any(|action| {
        action.word != Verb::Each
            && !action.is(Trait::Ends)
            && action.subject().is_some_and(|who| who.kinds.has(kind))
    })
}
