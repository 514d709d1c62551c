//! Villages drawn in text.

use super::plan::{MOST_VILLAGERS, Person, Plan};
use crate::collide::Vec2;
use crate::scene::{Arg, Error, Grid, MapSummary, Setup, text};

pub const CELL: Vec2 = Vec2::new(32.0, 32.0);

/// For a game without a browser, which can't fetch the built-in map.
const BUILT_IN: &str = "..........\n.N..##..N.\n..........\n.#..P...#.\n..........\n...N..##..";

/// The author's grids. `count` is the attribute.
pub fn plans(setup: &mut Setup, count: Option<usize>) -> Result<Vec<Plan>, Error> {
    let (grids, mut plans) = (setup.grids("P N", BUILT_IN)?, Vec::new());
    for grid in &grids {
        let plan = plan(grid).map_err(|error| grid.blame(error))?;
        if let Some(warning) = fault(grid, &plan, count, grids.len() > 1) {
            setup.warn(grid.blame(warning));
        }
        plans.push(plan);
    }
    Ok(plans)
}

fn plan(grid: &Grid) -> Result<Plan, Error> {
    let (mut blocked, mut people, mut start) = (Vec::new(), vec![Person::default()], None);
    for (cell, (_, _, kind)) in grid.cells().enumerate() {
        blocked.push(kind == '#');
        match kind {
            'n' => people.push(Person { cell, ..Person::default() }),
            'p' => start = grid.player().map(|_| Some(cell))?,
            _ => {}
        }
    }
    let walls = blocked.iter().filter(|&&is_wall| is_wall).count();
    let summary = MapSummary::new(grid.columns, grid.rows, walls, Vec::new());
    let mut plan = Plan { map: None, summary, cell: CELL, blocked, people };
    let is_empty = |cell: usize| grid.at(cell % grid.columns, cell / grid.columns) == '.';
    let message = match start.or_else(|| plan.nearest(plan.centre(), plan.blocked.len(), is_empty))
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

/// Why the player can't talk to everyone, if that is so. Of `several` grids, that ends each.
fn fault(grid: &Grid, plan: &Plan, count: Option<usize>, several: bool) -> Option<Error> {
    let (drawn, reached) = (plan.people.len() - 1, plan.within_reach());
    let mut villagers = plan.people[1..].iter().take(count.unwrap_or(drawn));
    let is_sealed = |&cell: &usize| !plan.blocked[cell] && !reached[cell];
    let (cell, message) = if let Some(villager) = villagers.find(|person| !reached[person.cell]) {
        let message = text(
            "this villager is walled in, so the player can't talk to it. Open a way to it.",
            "この村人は壁に囲まれていて、話しかけられません。道をあけてください。",
        );
        (villager.cell, message)
    } else if several && count.is_some_and(|count| count > drawn) {
        let message = text(
            "this cell is walled in, and count may put a villager there. Open it, or fill it with #.",
            "このマスは壁に囲まれていますが、count の村人が置かれることがあります。道をあけるか # で埋めてください。",
        );
        ((0..reached.len()).find(is_sealed)?, message)
    } else {
        let message = match (several, count) {
            (true, Some(0)) => text(
                "With count=\"0\" there is nobody to talk to, so the level ends at once. Remove count.",
                "count=\"0\" では話す相手がいないので、レベルがすぐに終わります。count を消してください。",
            ),
            (true, None) if drawn == 0 => text(
                "There is nobody to talk to, so the level ends at once. Add an N.",
                "話す相手がいないので、レベルがすぐに終わります。N を置いてください。",
            ),
            (false, None) if drawn == 0 => text(
                "There is nobody to talk to. Add an N, or write count=\"0\" if that is meant.",
                "話す相手がいません。N を置くか、それでよければ count=\"0\" と書いてください。",
            ),
            _ => return None,
        };
        return Some(Error::new(message, &[]));
    };
    let (column, row) = plan.place(cell);
    Some(grid.refuse(column, row, message))
}
