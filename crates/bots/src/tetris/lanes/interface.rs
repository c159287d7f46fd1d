//! What every instruction set implements.

use std::ops::{BitAnd, BitOr, Not};

pub const LANES: usize = 16;

/// A set of cells, laid out as a [`Stack`](crate::tetris::stack::Stack) is. An implementation may
/// leave out the lanes past the tenth, or keep cells there that were moved off the field.
pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    /// Calls a function that was compiled with these instructions.
    fn enter<R>(work: impl FnOnce() -> R) -> R;

    fn load(columns: &[u32; LANES]) -> Self;

    fn store(self) -> [u32; LANES];

    /// These rows in every column.
    fn splat(rows: u32) -> Self;

    /// Every cell moved by up to two columns and any number of rows. Cells may leave the field.
    fn moved(self, dx: i32, dy: i32) -> Self;

    /// These cells, which are all `open`, and those that they can fall to through open cells.
    fn fallen(self, open: Self) -> Self;

    fn is_empty(self) -> bool;

    /// The rows that every column has.
    fn common_rows(self) -> u32;

    /// A bit for each column that has a cell.
    fn used_columns(self) -> u32;

    /// The number of cells in four sets.
    fn count(sets: [Self; 4]) -> u32;
}

/// Work that can be done with any instruction set. A closure cannot be generic, so it is a trait.
pub trait VectorJob {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;
}

/// Implements `&`, `|` and `!` from expressions.
macro_rules! bitwise {
    ($lanes:ty, |$a:ident, $b:ident| $and:expr, $or:expr, $not:expr) => {
        impl std::ops::BitAnd for $lanes {
            type Output = Self;

            #[inline(always)]
            fn bitand(self, $b: Self) -> Self {
                let $a = self;
                $and
            }
        }

        impl std::ops::BitOr for $lanes {
            type Output = Self;

            #[inline(always)]
            fn bitor(self, $b: Self) -> Self {
                let $a = self;
                $or
            }
        }

        impl std::ops::Not for $lanes {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                let $a = self;
                $not
            }
        }
    };
}
pub(super) use bitwise;
