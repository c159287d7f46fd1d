//! The field as bits.

use fearless_simd::prelude::*;
use teahouse_rules::tetris::{Cell, Field, Placement};

use super::geometry::SHAPES;
use super::lanes::{LANES, Lanes, Tall, common_rows};

pub(super) const WIDTH: usize = Field::WIDTH as usize;

/// The lowest 32 rows of a field, one word a column, with solid walls in the six spare words.
///
/// The bottom row is the highest bit, so that a fall is the carry of an addition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stack(pub(super) [u32; LANES]);

pub(super) const fn bit(y: i32) -> u32 {
    1 << (31 - y)
}

/// The number of rows up to the highest that is set.
#[inline(always)]
pub(super) fn height(rows: u32) -> u32 {
    32 - rows.trailing_zeros()
}

/// All the rows below this one.
#[inline(always)]
pub(super) fn below(y: u32) -> u32 {
    !u32::MAX.unbounded_shr(y)
}

/// Each shape as columns, with its pivot in the middle column and on row 2.
static STAMPS: [[[u32; 2 * LANES]; 4]; 7] = {
    let mut stamps = [[[0; 2 * LANES]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (piece, facing) = (index / 16, index / 4 % 4);
        let (x, y) = SHAPES[piece][facing][index % 4];
        stamps[piece][facing][(LANES as i32 + x) as usize] |= bit(y + 2);
        index += 1;
    }
    stamps
};

impl Stack {
    pub(super) const EMPTY: Self = Self([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, !0, !0, !0, !0, !0, !0]);

    pub(super) fn of(field: &Field) -> Self {
        let mut stack = Self::EMPTY;
        for (x, column) in (0..Field::WIDTH).zip(&mut stack.0) {
            *column = (0..32).filter(|&y| field.cell(x, y) != Cell::Empty).map(bit).sum();
        }
        stack
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> &[u32; WIDTH] {
        self.0.first_chunk().expect("there are more lanes than columns")
    }

    #[inline(always)]
    pub(super) fn cells<S: Simd>(&self, simd: S) -> Tall<S> {
        Tall::load_array_ref(simd, &self.0)
    }

    /// Whether every block is in this many rows from the bottom.
    #[inline(always)]
    pub(super) fn is_within<S: Simd>(&self, simd: S, rows: u32) -> bool {
        (self.cells(simd) & !Self::EMPTY.cells(simd) & !below(rows)).is_empty()
    }

    /// The rows that hold a block.
    #[inline(always)]
    pub(super) fn used_rows(&self) -> u32 {
        self.columns().iter().fold(0, |rows, column| rows | column)
    }

    /// The stack after a piece locks, and the rows that it cleared.
    #[inline(always)]
    pub(super) fn lock<S: Simd>(&self, simd: S, at: Placement) -> (Self, u32) {
        let stamp = &STAMPS[at.piece as usize][at.facing as usize][LANES - at.x as usize..];
        let stamp = Tall::from_slice(simd, &stamp[..LANES]);
        let mut cells = self.cells(simd) | stamp.moved(0, at.y - 2);
        let full = common_rows(cells);
        let mut left = full;
        while left != 0 {
            let kept = Tall::rows(simd, !1 << left.trailing_zeros());
            cells = cells & kept | cells.moved(0, -1) & !kept;
            left &= left - 1;
        }
        (Self((cells | Self::EMPTY.cells(simd)).to_array()), full)
    }

    /// Pushes in up to 31 grey rows from below, all with the same hole.
    #[inline(always)]
    pub(super) fn raise(&mut self, rows: u32, hole: usize) {
        for (x, column) in self.0[..WIDTH].iter_mut().enumerate() {
            *column = *column >> rows | if x == hole { 0 } else { below(rows) };
        }
    }

    /// A hash, best in its high bits.
    #[inline(always)]
    pub(super) fn key(&self, salt: u64) -> u64 {
        self.columns().as_chunks::<2>().0.iter().fold(salt, |key, &[left, right]| {
            let pair = (u64::from(left) << 32 | u64::from(right)).swap_bytes();
            (key.rotate_left(26) ^ pair).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        })
    }
}
