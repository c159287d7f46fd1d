//! Sets of cells in vector registers, from one source for every instruction set.
//!
//! Hot code is generic over [`Simd`] and is inlined into [`Simd::vectorize`], so it is compiled once
//! for each instruction set. That is why it is marked `#[inline(always)]` throughout.

use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x16};

pub(super) const LANES: usize = 16;

/// All 32 rows, laid out as a [`Stack`](super::stack::Stack) is.
pub(super) type Tall<S> = u32x16<S>;
/// The lowest 16 rows, which take half as many registers.
pub(super) type Low<S> = u16x16<S>;

/// A set of cells, one lane a column. The lanes past the tenth may hold cells that were moved off
/// the field.
pub(super) trait Lanes<S: Simd>:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const ROWS: i32;
    /// Whether the search has its own code for each shape and kick. That is faster, but large and
    /// slow to compile, so it is kept for the usual case.
    const UNROLLED: bool;

    /// Leaves out the rows that do not fit.
    fn from_tall(cells: Tall<S>) -> Self;

    fn to_tall(self) -> Tall<S>;

    /// These rows of a stack's word, in every column.
    fn rows(simd: S, rows: u32) -> Self;

    /// Every cell moved right by -2 to 2 columns. Cells may leave the field.
    fn across(self, dx: i32) -> Self;

    /// Every cell moved up by fewer than `ROWS` rows, or down. Cells may leave the field.
    fn up(self, dy: i32) -> Self;

    #[inline(always)]
    fn moved(self, dx: i32, dy: i32) -> Self {
        self.across(dx).up(dy)
    }

    /// These cells, which are all `open`, and those that they can fall to through open cells.
    fn fallen(self, open: Self) -> Self;

    fn is_empty(self) -> bool;

    /// The number of cells in four sets.
    fn count(sets: [Self; 4]) -> u32;
}

/// The methods that read the same for both sizes of word.
macro_rules! common_methods {
    ($word:ty) => {
        const ROWS: i32 = <$word>::BITS as i32;

        #[inline(always)]
        fn rows(simd: S, rows: u32) -> Self {
            Self::splat(simd, (rows >> (32 - Self::ROWS)) as $word)
        }

        #[inline(always)]
        fn across(self, dx: i32) -> Self {
            match dx {
                -2 => rotated::<2, S, Self>(self),
                -1 => rotated::<1, S, Self>(self),
                1 => rotated::<15, S, Self>(self),
                2 => rotated::<14, S, Self>(self),
                _ => self,
            }
        }

        #[inline(always)]
        fn up(self, dy: i32) -> Self {
            (self >> dy.max(0) as u32) << (-dy).max(0) as u32
        }

        #[inline(always)]
        fn fallen(self, open: Self) -> Self {
            !(open + self) & open | self
        }

        #[inline(always)]
        fn is_empty(self) -> bool {
            self.simd_eq(0).all_true()
        }

        #[inline(always)]
        fn count([a, b, c, d]: [Self; 4]) -> u32 {
            (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()).reduce_sum().into()
        }
    };
}

impl<S: Simd> Lanes<S> for Tall<S> {
    const UNROLLED: bool = false;

    common_methods!(u32);

    #[inline(always)]
    fn from_tall(cells: Self) -> Self {
        cells
    }

    #[inline(always)]
    fn to_tall(self) -> Self {
        self
    }
}

impl<S: Simd> Lanes<S> for Low<S> {
    const UNROLLED: bool = true;

    common_methods!(u16);

    #[inline(always)]
    fn from_tall(cells: Tall<S>) -> Self {
        let (left, right) = (cells >> 16).split();
        left.relaxed_narrow(right)
    }

    #[inline(always)]
    fn to_tall(self) -> Tall<S> {
        let (left, right) = self.widen();
        left.combine(right) << 16
    }
}

/// Every lane moved towards the first, and round to the last. As a function of its own it is
/// optimised once before it is inlined, which saves most of the time to compile its callers.
#[inline(always)]
fn rotated<const BY: usize, S: Simd, V: SimdBase<S>>(lanes: V) -> V {
    lanes.token().vectorize(
        #[inline(always)]
        || lanes.slide::<BY>(lanes),
    )
}

/// The rows that every column has.
#[inline(always)]
pub(super) fn common_rows<S: Simd>(cells: Tall<S>) -> u32 {
    let (left, right) = cells.split();
    let (left, right) = (left & right).split();
    let four = left & right;
    let two = four & four.slide::<2>(four);
    (two & two.slide::<1>(two))[0]
}

/// A bit for each column that has a cell.
#[inline(always)]
pub(super) fn used_columns<S: Simd>(cells: Tall<S>) -> u32 {
    cells.simd_eq(0).to_bitmask() as u32 ^ 0xFFFF
}

/// Every instruction set that this processor has.
#[cfg(test)]
pub(super) fn instruction_sets() -> Vec<fearless_simd::Level> {
    let best = fearless_simd::Level::new();
    #[cfg(target_arch = "x86_64")]
    let sets = [
        best.as_avx512().map(Simd::level),
        best.as_avx2().map(Simd::level),
        best.as_sse4_2().map(Simd::level),
        best.as_sse2().map(Simd::level),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let sets = [Some(best)];
    sets.into_iter().flatten().collect()
}
