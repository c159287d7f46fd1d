//! AVX2 and AVX-512.
//!
//! Both types are private, and reach other code only through the functions that first ask the
//! processor for their instructions. Every `unsafe` here rests on that.

#![allow(unsafe_code, reason = "vector instructions make the move generator several times faster")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::interface::{LANES, Lanes, VectorJob, bitwise};

/// Uses instructions, or views a register as plain words.
macro_rules! vector {
    ($instructions:expr) => {
        // SAFETY: the processor has the instructions, as the module's comment explains, and any
        // bits are valid both as words and as a register.
        unsafe { $instructions }
    };
}

/// Defines a function that runs a job if the processor has the features, and one that enables them.
macro_rules! instruction_set {
    ($lanes:ty, $run:ident, $enter:ident, $($feature:tt),+) => {
        pub(super) fn $run<J: VectorJob>(job: J) -> Result<J::Output, J> {
            if $(is_x86_feature_detected!($feature))&&+ { Ok(job.run::<$lanes>()) } else { Err(job) }
        }

        $(#[target_feature(enable = $feature)])+
        #[inline(never)]
        fn $enter<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
    };
}

instruction_set! { Avx2, run_avx2, with_avx2, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt" }
instruction_set! {
    Avx512, run_avx512, with_avx512,
    "avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl", "avx512vpopcntdq",
    "bmi1", "bmi2", "lzcnt", "popcnt"
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

bitwise!(
    Avx512,
    |a, b| Self(vector!(_mm512_and_si512(a.0, b.0))),
    Self(vector!(_mm512_or_si512(a.0, b.0))),
    Self(vector!(_mm512_xor_si512(a.0, _mm512_set1_epi32(-1))))
);

impl Lanes for Avx512 {
    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        vector!(with_avx512(work))
    }

    #[inline(always)]
    fn load(columns: &[u32; LANES]) -> Self {
        Self(vector!(transmute::<[u32; LANES], __m512i>(*columns)))
    }

    #[inline(always)]
    fn store(self) -> [u32; LANES] {
        vector!(transmute::<__m512i, [u32; LANES]>(self.0))
    }

    #[inline(always)]
    fn splat(rows: u32) -> Self {
        Self(vector!(_mm512_set1_epi32(rows as i32)))
    }

    #[inline(always)]
    fn moved(self, dx: i32, dy: i32) -> Self {
        let across = vector!(match dx {
            -2 => _mm512_alignr_epi32::<2>(self.0, self.0),
            -1 => _mm512_alignr_epi32::<1>(self.0, self.0),
            1 => _mm512_alignr_epi32::<15>(self.0, self.0),
            2 => _mm512_alignr_epi32::<14>(self.0, self.0),
            _ => self.0,
        });
        let up = vector!(_mm512_srlv_epi32(across, _mm512_set1_epi32(dy.max(0))));
        Self(vector!(_mm512_sllv_epi32(up, _mm512_set1_epi32((-dy).max(0)))))
    }

    #[inline(always)]
    fn fallen(self, open: Self) -> Self {
        (!Self(vector!(_mm512_add_epi32(open.0, self.0))) | self) & open
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.used_columns() == 0
    }

    #[inline(always)]
    fn common_rows(self) -> u32 {
        vector!(_mm512_reduce_and_epi32(self.0)) as u32
    }

    #[inline(always)]
    fn used_columns(self) -> u32 {
        vector!(_mm512_test_epi32_mask(self.0, self.0)).into()
    }

    #[inline(always)]
    fn count([a, b, c, d]: [Self; 4]) -> u32 {
        let low = vector!(_mm512_add_epi64(_mm512_popcnt_epi64(a.0), _mm512_popcnt_epi64(b.0)));
        let high = vector!(_mm512_add_epi64(_mm512_popcnt_epi64(c.0), _mm512_popcnt_epi64(d.0)));
        vector!(_mm512_reduce_add_epi64(_mm512_add_epi64(low, high))) as u32
    }
}

/// The even columns and the odd ones, so that a move sideways never crosses between registers.
#[derive(Clone, Copy)]
struct Avx2(__m256i, __m256i);

/// The same instruction on both registers.
macro_rules! both {
    ($instruction:ident, $a:expr, $b:expr) => {
        vector!(Avx2($instruction($a.0, $b.0), $instruction($a.1, $b.1)))
    };
}

bitwise!(
    Avx2,
    |a, b| both!(_mm256_and_si256, a, b),
    both!(_mm256_or_si256, a, b),
    both!(_mm256_xor_si256, a, Self::splat(!0))
);

#[inline(always)]
fn shuffled(words: __m256i, order: [i32; 8]) -> __m256i {
    vector!(_mm256_permutevar8x32_epi32(words, transmute::<[i32; 8], __m256i>(order)))
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        vector!(with_avx2(work))
    }

    #[inline(always)]
    fn load(columns: &[u32; LANES]) -> Self {
        const EVEN_FIRST: [i32; 8] = [0, 2, 4, 6, 1, 3, 5, 7];
        let [left, right] = vector!(transmute::<[u32; LANES], [__m256i; 2]>(*columns));
        let (left, right) = (shuffled(left, EVEN_FIRST), shuffled(right, EVEN_FIRST));
        let even = vector!(_mm256_permute2x128_si256::<0x20>(left, right));
        Self(even, vector!(_mm256_permute2x128_si256::<0x31>(left, right)))
    }

    #[inline(always)]
    fn store(self) -> [u32; LANES] {
        let low = vector!(_mm256_unpacklo_epi32(self.0, self.1));
        let high = vector!(_mm256_unpackhi_epi32(self.0, self.1));
        let left = vector!(_mm256_permute2x128_si256::<0x20>(low, high));
        let right = vector!(_mm256_permute2x128_si256::<0x31>(low, high));
        vector!(transmute::<[__m256i; 2], [u32; LANES]>([left, right]))
    }

    #[inline(always)]
    fn splat(rows: u32) -> Self {
        let words = vector!(_mm256_set1_epi32(rows as i32));
        Self(words, words)
    }

    #[inline(always)]
    fn moved(self, dx: i32, dy: i32) -> Self {
        const LEFT: [i32; 8] = [1, 2, 3, 4, 5, 6, 7, 0];
        const RIGHT: [i32; 8] = [7, 0, 1, 2, 3, 4, 5, 6];
        let across = match dx {
            -2 => Self(shuffled(self.0, LEFT), shuffled(self.1, LEFT)),
            -1 => Self(self.1, shuffled(self.0, LEFT)),
            1 => Self(shuffled(self.1, RIGHT), self.0),
            2 => Self(shuffled(self.0, RIGHT), shuffled(self.1, RIGHT)),
            _ => self,
        };
        let up = both!(_mm256_srlv_epi32, across, Self::splat(dy.max(0) as u32));
        both!(_mm256_sllv_epi32, up, Self::splat((-dy).max(0) as u32))
    }

    #[inline(always)]
    fn fallen(self, open: Self) -> Self {
        (!both!(_mm256_add_epi32, open, self) | self) & open
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let either = vector!(_mm256_or_si256(self.0, self.1));
        vector!(_mm256_testz_si256(either, either)) != 0
    }

    #[inline(always)]
    fn common_rows(self) -> u32 {
        let words = vector!(transmute::<__m256i, [u32; 8]>(_mm256_and_si256(self.0, self.1)));
        words.iter().fold(!0, |rows, word| rows & word)
    }

    #[inline(always)]
    fn used_columns(self) -> u32 {
        // Pack each even column's answer beside the next odd one's, then take a bit from each.
        let unused = both!(_mm256_cmpeq_epi32, self, Self::splat(0));
        let pairs = vector!(_mm256_blend_epi16::<0b1010_1010>(unused.0, unused.1));
        let (low, high) =
            vector!((_mm256_castsi256_si128(pairs), _mm256_extracti128_si256::<1>(pairs)));
        vector!(_mm_movemask_epi8(_mm_packs_epi16(low, high))) as u32 ^ 0xFFFF
    }

    #[inline(always)]
    fn count(sets: [Self; 4]) -> u32 {
        let words = vector!(transmute::<[[__m256i; 2]; 4], [u64; 32]>(sets.map(|it| [it.0, it.1])));
        words.iter().map(|word| word.count_ones()).sum()
    }
}
