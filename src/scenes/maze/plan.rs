//! A maze level as plain data, from a text grid or from the author's elements.

use super::reach::Reach;
use crate::collide::{Circle, Rect, Relation, Shape, TOUCH, Vec2, overlap};
use crate::scene::{Error, Grid, Placed, Role, Setup, Text, text};

pub const CELL: f64 = 50.0;
pub const FIRST_WORLD: Vec2 = Vec2::new(800.0, 600.0);
const PEARL_RADIUS: f64 = 12.0;
const IN_A_WALL: Text = text(
    "the player starts inside a wall or over the world's edge, and may be stuck there. Move it, or make it smaller.",
    "プレイヤーが壁やワールドの端にめりこんでいて、動けないことがあります。動かすか、小さくしてください。",
);
pub const WALLED_IN: Text =
    text("the player can't get there. Open a way.", "たどり着けません。道をあけてください。");

/// One thing in a level.
#[derive(Clone, Copy)]
pub struct Piece {
    pub role: Role,
    pub shape: Shape,
    pub child: Option<usize>,
}

/// It has one player, and at least one goal.
#[derive(Clone)]
pub struct Plan {
    pub world: Vec2,
    pub pieces: Vec<Piece>,
    /// The text that it was drawn in, for pointing at a cell.
    pub grid: Option<Grid>,
}

pub fn read(setup: &mut Setup) -> Result<Vec<Plan>, Error> {
    let placed = setup.placed(&[Role::Player, Role::Enemy, Role::Wall, Role::Goal, Role::Pearl])?;
    let mut plans = Vec::new();
    match (placed.is_empty(), setup.has_grids()) {
        (false, false) => {
            let plan = from_placed(&placed, setup.size())?;
            if let Some((index, why)) = find_misplaced(&plan) {
                setup.warn(placed[index].refuse(Error::new(why, &[])));
            }
            return Ok(vec![plan]);
        }
        (false, true) => {
            return refuse(text(
                "A maze takes a text grid or child sprites, not both. Remove one; CSS can change a grid's pictures.",
                "テキストのグリッドと子要素のスプライトは同時に使えません。片方を消してください。絵は CSS で変えられます。",
            ));
        }
        (true, false) => plans.push(first_level()),
        (true, true) => {}
    }
    for grid in setup.grids("P G o E", include_str!("levels.txt"))? {
        plans.push(from_grid(grid)?);
    }
    Ok(plans)
}

/// Its goal doesn't fit the grid.
fn first_level() -> Plan {
    let piece = |role, x, y, w, h| Piece { role, shape: Rect::new(x, y, w, h).into(), child: None };
    let pieces = vec![
        piece(Role::Player, 750.0, 550.0, CELL, CELL),
        piece(Role::Wall, 0.0, 0.0, CELL, CELL),
        piece(Role::Wall, 100.0, 100.0, CELL, CELL),
        piece(Role::Goal, 650.0, 500.0, 100.0, 20.0),
    ];
    Plan { world: FIRST_WORLD, pieces, grid: None }
}

/// A role's shape in the cell whose corner is (`x`, `y`).
fn usual_shape(role: Role, x: f64, y: f64) -> Shape {
    let circle = |radius| Circle::new(x + CELL / 2.0, y + CELL / 2.0, radius).into();
    match role {
        Role::Pearl => circle(PEARL_RADIUS),
        // Round, so that a near miss at a corner is a miss.
        Role::Enemy => circle(CELL / 2.0),
        _ => Rect::new(x, y, CELL, CELL).into(),
    }
}

fn from_grid(grid: Grid) -> Result<Plan, Error> {
    grid.player()?;
    let mut pieces = Vec::new();
    for (column, row, kind) in grid.cells() {
        let role = match kind {
            '#' => Role::Wall,
            'p' => Role::Player,
            'g' => Role::Goal,
            'o' => Role::Pearl,
            'e' => Role::Enemy,
            _ => continue,
        };
        pieces.push(Piece {
            role,
            shape: usual_shape(role, column as f64 * CELL, row as f64 * CELL),
            child: None,
        });
    }
    if !has(&pieces, Role::Goal) {
        let message =
            text("The level has no goal. Add a G.", "ゴールがありません。G を置いてください。");
        return Err(grid.blame(Error::new(message, &[])));
    }
    let world = Vec2::new(grid.columns as f64, grid.rows as f64) * CELL;
    Ok(Plan { world, pieces, grid: Some(grid) })
}

fn from_placed(placed: &[Placed], world: Vec2) -> Result<Plan, Error> {
    let mut pieces = Vec::new();
    for sprite in placed {
        // The author's elements are boxes unless they say otherwise.
        let Rect { w, h, .. } = usual_shape(sprite.role, 0.0, 0.0).bounds();
        let shape = sprite.shape(Rect::new(0.0, 0.0, w, h).into());
        let is_outside = shape
            .bounds()
            .gaps(&Rect::new(0.0, 0.0, world.x, world.y))
            .iter()
            .any(|&gap| gap >= 0.0);
        let fault = match sprite.role {
            Role::Player if has(&pieces, Role::Player) => text(
                "a second player. Keep just one.",
                "プレイヤーが 2 人います。1 人にしてください。",
            ),
            role if role != Role::Wall && is_outside => text(
                "it is outside the world. Move it, or raise width and height.",
                "ワールドの外にあります。動かすか、width と height を大きくしてください。",
            ),
            role => {
                pieces.push(Piece { role, shape, child: Some(sprite.index) });
                continue;
            }
        };
        return Err(sprite.refuse(Error::new(fault, &[])));
    }
    for role in [Role::Player, Role::Goal] {
        if !has(&pieces, role) {
            let message = text(
                "The level has no {0}. Add a child with data-role=\"{0}\".",
                "{0} がありません。data-role=\"{0}\" の子要素を加えてください。",
            );
            return Err(Error::new(message, &[crate::scene::Arg::Str(role.name())]));
        }
    }
    Ok(Plan { world, pieces, grid: None })
}

/// The place among the pieces of one that keeps the level from being won, and why.
fn find_misplaced(plan: &Plan) -> Option<(usize, Text)> {
    let with = |role| (0..plan.pieces.len()).filter(move |&at| plan.pieces[at].role == role);
    let player = with(Role::Player).next()?;
    if is_in_a_wall(plan.pieces[player].shape, plan) {
        return Some((player, IN_A_WALL));
    }
    let reach = Reach::new(plan.pieces[player].shape, plan);
    let is_cut_off = |&at: &usize| !reach.touches(&plan.pieces[at]);
    let goal = with(Role::Goal).next().filter(|_| with(Role::Goal).all(|at| is_cut_off(&at)));
    Some((with(Role::Pearl).find(is_cut_off).or(goal)?, WALLED_IN))
}

fn is_in_a_wall(shape: Shape, plan: &Plan) -> bool {
    let (bounds, world) = (shape.bounds(), Rect::new(0.0, 0.0, plan.world.x, plan.world.y));
    let mut walls = plan.pieces.iter().filter(|piece| piece.role == Role::Wall);
    (bounds.clamped(&world).corner() - bounds.corner()).length() > TOUCH
        || walls.any(|wall| overlap(shape, wall.shape).relation == Relation::Overlapping)
}

fn has(pieces: &[Piece], role: Role) -> bool {
    pieces.iter().any(|piece| piece.role == role)
}

fn refuse<T>(why: Text) -> Result<T, Error> {
    Err(Error::new(why, &[]))
}
