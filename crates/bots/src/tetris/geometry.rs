//! The rules' shapes and kicks, as tables that the compiler can fold into the move generator.

use teahouse_rules::tetris::{Cells, Facing, Piece, RotationSystem, Turn};

pub(super) const SPAWN_X: i32 = 4;
/// The pivot's row once a new piece has made its first drop.
pub(super) const SPAWN_Y: i32 = 19;
/// A piece that locks with no cell below this row ends the game.
pub(super) const VISIBLE_ROWS: i32 = 20;

/// The cells around the pivot, by piece and facing.
pub(super) const SHAPES: [[Cells; 4]; 7] = {
    let mut shapes = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (piece, facing, cell) = (index / 16, index / 4 % 4, index % 4);
        shapes[piece][facing][cell] = Facing::ALL[facing].orient(Piece::ALL[piece].cells()[cell]);
        index += 1;
    }
    shapes
};

/// The five kicks of each quarter turn: by the facing before it, clockwise and then anticlockwise.
pub(super) type Kicks = [[[(i32, i32); 5]; 2]; 4];

pub(super) const KICKS: Kicks = kicks(RotationSystem::Srs, Piece::T);
pub(super) const I_KICKS: Kicks = kicks(RotationSystem::Srs, Piece::I);
pub(super) const I_PLUS_KICKS: Kicks = kicks(RotationSystem::SrsPlus, Piece::I);

/// An O has none, because a turn leaves it where it is.
#[inline(always)]
pub(super) fn kicks_of(piece: Piece, system: RotationSystem) -> Option<&'static Kicks> {
    match (piece, system) {
        (Piece::O, _) => None,
        (Piece::I, RotationSystem::SrsPlus) => Some(&I_PLUS_KICKS),
        (Piece::I, _) => Some(&I_KICKS),
        _ => Some(&KICKS),
    }
}

const fn kicks(system: RotationSystem, piece: Piece) -> Kicks {
    let mut kicks = [[[(0, 0); 5]; 2]; 4];
    let mut index = 0;
    while index < 4 * 2 {
        let (facing, way) = (index / 2, index % 2);
        let turn = [Turn::Clockwise, Turn::Anticlockwise][way];
        kicks[facing][way].copy_from_slice(system.kicks(piece, Facing::ALL[facing], turn));
        index += 1;
    }
    kicks
}

/// An I, S or Z facing south covers the same cells as one facing north whose pivot is moved by the
/// first offset. The second does the same from west to east.
pub(super) type Twins = [(i32, i32); 2];

pub(super) const I_TWINS: Twins = [(-1, 0), (0, 1)];
pub(super) const S_AND_Z_TWINS: Twins = [(0, -1), (-1, 0)];
