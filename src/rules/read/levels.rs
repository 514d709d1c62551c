//! The grids, as lists of bodies.

use super::{BODIES, children, within_limit};
use crate::collide::Vec2;
use crate::rules::program::{Level, MOST_BODIES, MOST_TERRAIN, Program};
use crate::scene::{Arg, Error, Grid, Role, Setup, Symbol, text};

pub fn read(setup: &mut Setup, program: &mut Program) -> Result<(), Error> {
    let legend = legend(setup, program)?;
    let placed = program.templates.iter().filter(|template| template.is_placed).count();
    if !setup.has_grids() {
        program.stage = setup.size();
        program.levels.push(Level { size: program.stage, bodies: Vec::new() });
        return within_limit(placed, MOST_BODIES, BODIES);
    }
    let mut largest = Vec2::ZERO;
    for grid in grids(setup, program, &legend)? {
        let bodies = bodies(&grid, &legend, program.cell);
        check_counts(program, &bodies).map_err(|why| grid.blame(why))?;
        let size = Vec2::new(grid.columns as f64, grid.rows as f64) * program.cell;
        let size = larger(size, setup.size_or(size));
        largest = larger(largest, size);
        program.levels.push(Level { size, bodies });
    }
    // Only terrain can be more than a page can draw at once.
    let cells = program.levels.iter().map(|level| level.bodies.len()).max().unwrap_or(0);
    program.stage = match cells > MOST_BODIES {
        true => setup.stage_for_grid(largest, Vec2::new(program.cell, program.cell), cells),
        false => setup.stage(largest),
    };
    Ok(())
}

pub fn grids(
    setup: &mut Setup,
    program: &Program,
    legend: &[(Symbol, usize)],
) -> Result<Vec<Grid>, Error> {
    let is_player = |template: usize| {
        let template = &program.templates[template];
        template.is_steered() || program.role(template.kind) == Role::Player.name()
    };
    let symbols = Vec::from_iter(legend.iter().map(|known| known.0.clone()));
    let players = legend.iter().filter(|known| is_player(known.1)).map(|known| known.0.clone());
    setup.declared_grids(&symbols, &Vec::from_iter(players))
}

/// Terrain has a limit of its own.
pub fn check_counts(program: &Program, cells: &[(usize, Vec2)]) -> Result<(), Error> {
    let placed = program.templates.iter().filter(|template| template.is_placed).count();
    let lively = cells.iter().filter(|cell| !program.is_terrain(cell.0)).count();
    within_limit(placed + lively, MOST_BODIES, BODIES)?;
    within_limit(cells.len() - lively, MOST_TERRAIN, text("cells of terrain", "地形のマス"))
}

pub fn larger(a: Vec2, b: Vec2) -> Vec2 {
    Vec2::new(a.x.max(b.x), a.y.max(b.y))
}

/// Each character, and the index of its template.
pub fn legend(setup: &mut Setup, program: &Program) -> Result<Vec<(Symbol, usize)>, Error> {
    let mut legend: Vec<(Symbol, usize)> = Vec::new();
    for (index, template) in program.templates.iter().enumerate() {
        let Some(character) = template.symbol.clone() else { continue };
        // Two kinds may share a cell: a crate that starts on its goal. One kind twice is a slip.
        let is_twice = |known: &(Symbol, usize)| {
            known.0 == character && program.templates[known.1].kind == template.kind
        };
        if legend.iter().any(is_twice) {
            let message = text(
                "\"{0}\" already marks this role. Choose another character.",
                "「{0}」はこの種類にもう使われています。別の文字にしてください。",
            );
            let error = Error::new(message, &[Arg::Str(character.as_str())]);
            let element = children::element(template.child, &setup.children()[template.child]);
            return Err(element.blame("data-char", error));
        }
        legend.push((character, index));
    }
    Ok(legend)
}

/// Each body's template and middle, up to one more than the limits allow.
fn bodies(grid: &Grid, legend: &[(Symbol, usize)], cell: f64) -> Vec<(usize, Vec2)> {
    let bodies = grid.symbols().flat_map(|(column, row, symbol)| {
        let middle = Vec2::new(column as f64 + 0.5, row as f64 + 0.5) * cell;
        legend.iter().filter(move |known| known.0 == *symbol).map(move |known| (known.1, middle))
    });
    bodies.take(MOST_BODIES + MOST_TERRAIN + 1).collect()
}
