//! T-spins, combos, back-to-back and their points.

use super::placement::Turn;
use super::{Cell, Field, Piece, Placement};

const FIFTH_KICK: usize = 4;

/// A T that locked straight after a turn, with three of its corners filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Spin {
    /// A corner beside the nub is empty.
    Mini,
    /// Both corners beside the nub are filled, or the turn took its fifth kick.
    Full,
}

impl Spin {
    /// The spin of a piece that has just made this turn with the kick of this index.
    pub(super) fn of(at: Placement, turn: Turn, kick: usize, field: &Field) -> Option<Self> {
        let filled = |corners: [(i32, i32); 2]| {
            let cells = corners.map(|corner| at.locate(corner));
            cells.iter().filter(|&&(x, y)| field.cell(x, y) != Cell::Empty).count()
        };
        let (front, back) = (filled([(-1, 1), (1, 1)]), filled([(-1, -1), (1, -1)]));
        let full = front == 2 || (kick == FIFTH_KICK && turn != Turn::Half);
        let spin = if full { Self::Full } else { Self::Mini };
        (at.piece == Piece::T && front + back >= 3).then_some(spin)
    }
}

/// How a lock scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// The rows cleared, which may be none. Painted rows in Practice can make it more than four.
    pub rows: u32,
    /// The T-spin, if it was one.
    pub spin: Option<Spin>,
    /// For a lock that cleared rows, how many in a row did so just before it.
    pub combo: u32,
    /// Whether it was a difficult clear straight after another.
    pub back_to_back: bool,
    /// Whether it left the field empty.
    pub perfect: bool,
    /// All its points, those for dropping aside.
    pub points: u64,
}

impl Clear {
    /// The rows that it sends in versus, before any cancelling.
    #[inline]
    pub fn attack(self) -> u32 {
        let by = |index: u32, table: &[u32]| table[(index as usize).min(table.len() - 1)];
        let base = match self.spin {
            _ if self.perfect => return 10,
            None => by(self.rows, &[0, 0, 1, 2, 4]),
            Some(Spin::Mini) => by(self.rows, &[0, 0, 1]),
            Some(Spin::Full) => by(self.rows, &[0, 2, 4, 6]),
        };
        base + u32::from(self.back_to_back) + by(self.combo, &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5])
    }
}

/// What earlier clears add to the next.
///
/// ```
/// use teahouse_rules::tetris::{Chain, Spin};
///
/// let mut chain = Chain::default();
/// let four_rows = chain.score(4, None, false, 1);
/// assert_eq!((four_rows.points, four_rows.attack()), (800, 4));
///
/// let t_spin_double = chain.score(2, Some(Spin::Full), false, 1);
/// assert!(t_spin_double.back_to_back);
/// assert_eq!((t_spin_double.combo, t_spin_double.attack()), (1, 5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Chain {
    /// How many pieces in a row have cleared rows, up to the last one.
    pub clearing_pieces: u32,
    /// Whether the last clear was of four rows or a spin, so that another is back-to-back.
    pub last_was_difficult: bool,
}

impl Chain {
    /// Adds a lock to the chain, and scores it at this level.
    #[inline]
    pub fn score(&mut self, rows: u32, spin: Option<Spin>, perfect: bool, level: u32) -> Clear {
        let mut clear = Clear { rows, spin, perfect, ..Clear::default() };
        if rows == 0 {
            self.clearing_pieces = 0;
        } else {
            let difficult = rows >= 4 || spin.is_some();
            clear.combo = self.clearing_pieces;
            clear.back_to_back = difficult && self.last_was_difficult;
            *self = Self {
                clearing_pieces: clear.combo.saturating_add(1),
                last_was_difficult: difficult,
            };
        }
        Clear { points: points_at_level_one(clear).saturating_mul(level.into()), ..clear }
    }
}

#[inline]
fn points_at_level_one(clear: Clear) -> u64 {
    let by_rows = |table: &[u64]| table[(clear.rows as usize).min(table.len() - 1)];
    let base = match clear.spin {
        None => by_rows(&[0, 100, 300, 500, 800]),
        Some(Spin::Mini) => by_rows(&[100, 200, 400]),
        Some(Spin::Full) => by_rows(&[400, 800, 1200, 1600]),
    };
    let (base, perfect) = if clear.back_to_back {
        (base * 3 / 2, by_rows(&[0, 800, 1200, 1800, 3200]))
    } else {
        (base, by_rows(&[0, 800, 1200, 1800, 2000]))
    };
    base + 50 * u64::from(clear.combo) + if clear.perfect { perfect } else { 0 }
}
