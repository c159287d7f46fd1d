//! The Super Rotation System. A kick moves the pivot from where it was before the turn.

use serde::{Deserialize, Serialize};

use super::placement::Turn;
use super::{Facing, Field, Piece, Placement};

/// Which kicks a blocked turn tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RotationSystem {
    /// The standard kicks.
    #[default]
    Srs,
    /// The same, except that the I kicks alike to the left and to the right.
    SrsPlus,
}

impl RotationSystem {
    /// The turned piece and the index of the kick that made it fit. An O stays as it is.
    pub(super) fn turn(
        self,
        from: Placement,
        turn: Turn,
        field: &Field,
    ) -> Option<(Placement, usize)> {
        if from.piece == Piece::O {
            return Some((from, 0));
        }
        let turned = Placement { facing: from.facing.turned(turn), ..from };
        let kicks = self.kicks(from.piece, from.facing, turn).iter();
        kicks.map(|&(dx, dy)| turned.moved(dx, dy)).zip(0..).find(|(to, _)| field.fits(to.cells()))
    }

    /// The moves of the pivot that a turn tries, in order. They do not apply to the O.
    pub const fn kicks(self, piece: Piece, from: Facing, turn: Turn) -> &'static [(i32, i32)] {
        let (quarter, half) = match (piece, self) {
            (Piece::I, Self::Srs) => (&I, I_HALF[from as usize].as_slice()),
            (Piece::I, Self::SrsPlus) => (&I_PLUS, I_HALF[from as usize].as_slice()),
            _ => (&JLSTZ, JLSTZ_HALF[from as usize].as_slice()),
        };
        match turn {
            Turn::Clockwise => &quarter.clockwise[from as usize],
            Turn::Anticlockwise => &quarter.anticlockwise[from as usize],
            Turn::Half => half,
        }
    }
}

/// Every table has a line for each facing before the turn: north, east, south, west.
struct QuarterKicks {
    clockwise: [[(i32, i32); 5]; 4],
    anticlockwise: [[(i32, i32); 5]; 4],
}

const JLSTZ: QuarterKicks = QuarterKicks {
    clockwise: [
        [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ],
    anticlockwise: [
        [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ],
};

const I: QuarterKicks = QuarterKicks {
    clockwise: [
        [(1, 0), (-1, 0), (2, 0), (-1, -1), (2, 2)],
        [(0, -1), (-1, -1), (2, -1), (-1, 1), (2, -2)],
        [(-1, 0), (1, 0), (-2, 0), (1, 1), (-2, -2)],
        [(0, 1), (1, 1), (-2, 1), (1, -1), (-2, 2)],
    ],
    anticlockwise: [
        [(0, -1), (-1, -1), (2, -1), (-1, 1), (2, -2)],
        [(-1, 0), (1, 0), (-2, 0), (1, 1), (-2, -2)],
        [(0, 1), (1, 1), (-2, 1), (1, -1), (-2, 2)],
        [(1, 0), (-1, 0), (2, 0), (-1, -1), (2, 2)],
    ],
};

const I_PLUS: QuarterKicks = QuarterKicks {
    clockwise: [
        [(1, 0), (2, 0), (-1, 0), (-1, -1), (2, 2)],
        [(0, -1), (-1, -1), (2, -1), (-1, 1), (2, -2)],
        [(-1, 0), (1, 0), (-2, 0), (1, 1), (-2, -2)],
        [(0, 1), (1, 1), (-2, 1), (1, -1), (-2, 2)],
    ],
    anticlockwise: [
        [(0, -1), (-1, -1), (2, -1), (2, -2), (-1, 1)],
        [(-1, 0), (-2, 0), (1, 0), (-2, -2), (1, 1)],
        [(0, 1), (-2, 1), (1, 1), (-2, 2), (1, -1)],
        [(1, 0), (2, 0), (-1, 0), (2, 2), (-1, -1)],
    ],
};

const JLSTZ_HALF: [[(i32, i32); 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

const I_HALF: [[(i32, i32); 2]; 4] =
    [[(1, -1), (1, 0)], [(-1, -1), (0, -1)], [(-1, 1), (-1, 0)], [(1, 1), (0, 1)]];
