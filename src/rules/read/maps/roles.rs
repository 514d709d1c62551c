//! Which kind of body each piece of a map is, if any.

use crate::rules::language::Attribute;
use crate::rules::program::{EDGES, KindId, Meaning, Program};
use crate::rules::read::{names, spelling};
use crate::scene::{Arg, Error, MapPiece, Role, TileMap, plain_word, text};

pub fn named(program: &Program, word: &str) -> Option<KindId> {
    let plain: Vec<char> = plain_word(word).chars().collect();
    program.names.iter().find_map(|name| match name.meaning {
        Meaning::Kind(kind) if kind >= EDGES && name.plain == plain => Some(kind),
        _ => None,
    })
}

/// The role that a piece's class or name is, or else, if it has neither, its layer's.
fn own(program: &Program, piece: &MapPiece, wall: KindId) -> Option<KindId> {
    let words = [piece.class(), piece.name()];
    let of_layer = |word: &str| {
        named(program, word).or_else(|| named(program, word.strip_suffix(['s', 'S'])?))
    };
    // Whether a "Walls" layer blocks is for the marks to say, and a "Player" layer is a height.
    let is_a_crowd = |&kind: &KindId| kind != wall && !is_player(program, kind);
    match words {
        ["", ""] => piece.layer_words().into_iter().find_map(of_layer).filter(is_a_crowd),
        _ => words.into_iter().find_map(|word| named(program, word).filter(|&kind| kind != wall)),
    }
}

fn is_player(program: &Program, kind: KindId) -> bool {
    let template = program.template_of(kind);
    template.is_steered()
        || template.has(Attribute::Jump)
        || program.role(kind) == Role::Player.name()
}

/// For each of a map's pieces.
pub fn of_all(program: &Program, map: &TileMap, wall: KindId) -> Vec<Option<KindId>> {
    let pieces = map.pieces();
    let mut kinds = Vec::from_iter(pieces.iter().map(|piece| own(program, piece, wall)));
    let placed = program.templates.iter().filter(|it| it.is_placed).map(|it| it.kind);
    let has_player =
        placed.chain(kinds.iter().flatten().copied()).any(|kind| is_player(program, kind));
    let player = (EDGES..program.kinds.len()).find(|&kind| !has_player && is_player(program, kind));

    let has_walls = pieces
        .iter()
        .zip(&kinds)
        .any(|(piece, kind)| kind.is_none() && piece.marks().blocks && !piece.marks().is_one_way);
    let is_side_on = program.templates.iter().any(|template| template.has(Attribute::Gravity));
    for (piece, kind) in pieces.iter().zip(&mut kinds) {
        let marks = piece.marks();
        let blocks = marks.blocks || marks.is_ground && is_side_on && !has_walls;
        *kind = match marks.is_start {
            true => kind.or(player),
            false => kind.or(blocks.then_some(wall)),
        };
    }
    kinds
}

/// The warning for a piece that is no body, if its author seems to have meant it to be one.
pub fn doubt(program: &Program, piece: &MapPiece) -> Option<Error> {
    let word = [piece.class(), piece.name()].into_iter().find(|word| !word.is_empty())?;
    let roles = Vec::from_iter(program.kinds[EDGES..].iter().map(|kind| kind.role.as_str()));
    let word = names::clipped(word);
    let is_unknown = text(
        "\"{0}\" is no role, so this is no body. ",
        "「{0}」という種類がないので、これはボディになりません。",
    );
    let remedy = match spelling::nearest(&word, &roles) {
        Some(role) if spelling::distance(&word, role) == 1 => spelling::suggestion(role),
        // A tile is still drawn, and a name may be only a note.
        _ if piece.is_tile() || piece.class().is_empty() || piece.marks().is_start => return None,
        _ => Error::new(
            text(
                "Add <span data-role=\"{0}\"></span> to the game, or clear the class in Tiled.",
                "ゲームに <span data-role=\"{0}\"></span> を加えるか、Tiled でクラスを消してください。",
            ),
            &[Arg::Str(&word)],
        ),
    };
    Some(remedy.within(is_unknown, &[Arg::Str(&word)]))
}
