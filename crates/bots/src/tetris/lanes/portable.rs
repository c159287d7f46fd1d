//! Plain words, for any processor.

use std::array;

use super::interface::{LANES, Lanes, bitwise};
use crate::tetris::stack::WIDTH;

#[derive(Clone, Copy)]
pub(super) struct Portable([u32; WIDTH]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, bits: impl Fn(u32, u32) -> u32) -> Self {
        Self(array::from_fn(|x| bits(self.0[x], other.0[x])))
    }
}

bitwise!(Portable, |a, b| a.zip(b, |a, b| a & b), a.zip(b, |a, b| a | b), a.zip(a, |a, _| !a));

impl Lanes for Portable {
    #[inline(never)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load(columns: &[u32; LANES]) -> Self {
        Self(array::from_fn(|x| columns[x]))
    }

    #[inline(always)]
    fn store(self) -> [u32; LANES] {
        // The spare lanes are walls to a stack, and a set of pivots is never read there.
        let mut columns = [!0; LANES];
        columns[..WIDTH].copy_from_slice(&self.0);
        columns
    }

    #[inline(always)]
    fn splat(rows: u32) -> Self {
        Self([rows; WIDTH])
    }

    #[inline(always)]
    fn moved(self, dx: i32, dy: i32) -> Self {
        let mut padded = [0; WIDTH + 4];
        padded[(2 + dx) as usize..][..WIDTH].copy_from_slice(&self.0);
        Self(array::from_fn(|x| padded[x + 2] >> dy.max(0) << (-dy).max(0)))
    }

    #[inline(always)]
    fn fallen(self, open: Self) -> Self {
        self.zip(open, |cells, open| (open.wrapping_add(cells) ^ open | cells) & open)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |rows, column| rows | column) == 0
    }

    #[inline(always)]
    fn common_rows(self) -> u32 {
        self.0.iter().fold(!0, |rows, column| rows & column)
    }

    #[inline(always)]
    fn used_columns(self) -> u32 {
        (0..WIDTH).fold(0, |used, x| used | u32::from(self.0[x] != 0) << x)
    }

    #[inline(always)]
    fn count(sets: [Self; 4]) -> u32 {
        sets.iter().flat_map(|set| set.0).map(u32::count_ones).sum()
    }
}
