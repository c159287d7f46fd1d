//! What Classic does differently. Its pieces turn inside a 4x4 box, so here a placement's x and y
//! are those of the box's top left cell.

use super::placement::Turn;
use super::{Cells, Facing, Field, Piece, Placement};

pub(super) const HEIGHT: i32 = 17;
const FASTEST_LEVEL: u32 = 31;

pub(super) fn spawn(piece: Piece) -> Placement {
    Placement { piece, facing: Facing::North, x: 5, y: HEIGHT - 1 }
}

pub(super) fn cells(at: Placement) -> Cells {
    let in_box = match at.piece {
        Piece::I => [(2, 0), (2, 1), (2, 2), (2, 3)],
        Piece::O => [(1, 1), (2, 1), (1, 2), (2, 2)],
        Piece::T => [(2, 0), (1, 1), (2, 1), (2, 2)],
        Piece::J => [(1, 1), (2, 1), (1, 2), (1, 3)],
        Piece::L => [(1, 1), (2, 1), (2, 2), (2, 3)],
        Piece::S => [(1, 0), (1, 1), (2, 1), (2, 2)],
        Piece::Z => [(2, 0), (1, 1), (2, 1), (1, 2)],
    };
    in_box.map(|cell| {
        let (column, row) = (0..at.facing as u8).fold(cell, |(column, row), _| (3 - row, column));
        (at.x + column, at.y - row)
    })
}

pub(super) fn turn(from: Placement, field: &Field) -> Option<Placement> {
    let turned = Placement { facing: from.facing.turned(Turn::Clockwise), ..from };
    field.fits(cells(turned)).then_some(turned)
}

pub(super) fn level(pieces: u32) -> u32 {
    (1 + pieces / 10).min(FASTEST_LEVEL)
}

pub(super) fn step_ms(level: u32) -> u64 {
    500 - 10 * u64::from(level - 1)
}

pub(super) fn points(rows: u32) -> u64 {
    25 + [0, 200, 400, 800, 1600][rows as usize]
}
