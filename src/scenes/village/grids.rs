//! Villages drawn in text.

use crate::scene::{Arg, Error, Grid, MOST_VILLAGERS, Person, Setup, TilePlan, Words, text};
use std::sync::Arc;

/// For a game without a browser, which can't fetch the built-in map.
const BUILT_IN: &str = "..........\n.N..##..N.\n..........\n.#..P...#.\n..........\n...N..##..";

/// The author's grids, last first.
pub fn plans(setup: &mut Setup) -> Result<Vec<Arc<TilePlan>>, Error> {
    let mut plans = Vec::new();
    for grid in setup.grids("P N", BUILT_IN)? {
        plans.insert(0, Arc::new(plan(&grid).map_err(|error| grid.blame(error))?));
    }
    Ok(plans)
}

fn plan(grid: &Grid) -> Result<TilePlan, Error> {
    let mut plan = TilePlan {
        columns: grid.columns,
        tile: [32, 32],
        reasons: vec![Words(["# in the grid".into(), "グリッドの #".into()])],
        people: vec![Person::default()],
        ..TilePlan::default()
    };
    let mut start = None;
    for (cell, (_, _, kind)) in grid.cells().enumerate() {
        plan.blocked.push(u8::from(kind == '#'));
        match kind {
            'n' => plan.people.push(Person { cell, ..Person::default() }),
            'p' => start = grid.player().map(|_| Some(cell))?,
            _ => {}
        }
    }
    let is_empty = |cell: usize| grid.at(cell % grid.columns, cell / grid.columns) == '.';
    let message = match start.or_else(|| plan.nearest(plan.centre(), plan.blocked.len(), &is_empty))
    {
        _ if plan.people.len() > MOST_VILLAGERS + 1 => text(
            "There are too many villagers: the limit is {0}. Remove some N.",
            "村人が多すぎます。上限は {0} です。N を減らしてください。",
        ),
        None => text(
            "There is no free cell to stand on. Add a P.",
            "立てる空きマスがありません。P を置いてください。",
        ),
        Some(cell) => {
            plan.people[0].cell = cell;
            return Ok(plan);
        }
    };
    Err(Error::new(message, &[Arg::Count(MOST_VILLAGERS)]))
}
