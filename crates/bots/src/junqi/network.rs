//! The small neural network that turns a position's features into the chances of each result.
//!
//! It looks at the position from each side in turn, with the same weights. A view adds up the rows
//! of that side's features and of its enemy's, and gives the side's odds of winning against
//! drawing. So a lead and a way to use it are judged together: against a fortress, both odds are
//! low.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::inputs::{INPUTS, OUTPUT, Sink};

/// The sums in a view. The first two go straight to the output, and the rest are hidden units.
pub const UNITS: usize = 16;
/// Counts for the side whose view it is.
pub const DIRECT: usize = 0;
/// Counts for that side if it is to move, and against it if not.
pub const TEMPO: usize = 1;

/// What a feature adds to its own side's view, and then to the enemy's.
pub type Row = [f32; 2 * UNITS];
pub const ZERO: Row = [0.0; 2 * UNITS];

/// A row for each input. It is aligned, so that no vector spans two cache lines.
#[derive(Clone)]
#[repr(align(64))]
pub struct Weights(pub [Row; INPUTS]);

/// The mover's view, then its enemy's.
pub type Views = Row;

/// The chances that the mover wins and that it loses. The rest is a draw.
#[derive(Clone, Copy, Debug)]
pub struct Chances {
    pub win: f32,
    pub loss: f32,
}

impl Chances {
    #[inline(always)]
    pub fn new([mover, enemy]: [f32; 2]) -> Self {
        let (win, loss) = (odds(mover), odds(enemy));
        let scale = 1.0 / (1.0 + win + loss);
        Self { win: win * scale, loss: loss * scale }
    }
}

/// Like `exp` near 0, but with only arithmetic that is the same on every platform. It grows far
/// more slowly, which keeps a won game apart from one that is nearer its end.
#[inline(always)]
fn odds(output: f32) -> f32 {
    let half = output / 2.0;
    let root = half + (1.0 + half * half).sqrt();
    root * root
}

impl Weights {
    pub fn zero() -> Box<Self> {
        Box::new(Self([ZERO; INPUTS]))
    }

    /// About the logarithm of the odds of a win against a draw, for the mover and for its enemy.
    #[inline(always)]
    pub fn outputs<S: Simd>(&self, simd: S, views: &Views) -> [f32; 2] {
        let zero = f32x8::splat(simd, 0.0);
        let mut hidden = [zero; 2];
        for (at, view) in (0..).step_by(8).zip(views.chunks_exact(8)) {
            let active = f32x8::from_slice(simd, view).max(zero);
            for (side, sum) in hidden.iter_mut().enumerate() {
                *sum += active * f32x8::from_slice(simd, &self.0[OUTPUT + side][at..at + 8]);
            }
        }
        let [mover, enemy]: [[f32; 8]; 2] = [hidden[0].into(), hidden[1].into()];
        [
            views[DIRECT] + views[TEMPO] + mover.iter().sum::<f32>(),
            views[UNITS + DIRECT] - views[UNITS + TEMPO] + enemy.iter().sum::<f32>(),
        ]
    }
}

/// Adds up the rows of one side's features, in vector registers.
pub struct Sum<'a, S: Simd> {
    weights: &'a Weights,
    simd: S,
    vectors: [f32x8<S>; 2 * UNITS / 8],
}

impl<'a, S: Simd> Sum<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, weights: &'a Weights) -> Self {
        Self { weights, simd, vectors: [f32x8::splat(simd, 0.0); _] }
    }

    /// Side 0 is the mover.
    #[inline(always)]
    pub fn add_to(self, views: &mut Views, side: usize) {
        for (at, vector) in (side * UNITS..).step_by(8).zip(self.vectors) {
            let view = &mut views[at % (2 * UNITS)..][..8];
            (f32x8::from_slice(self.simd, view) + vector).store_slice(view);
        }
    }
}

impl<S: Simd> Sink for Sum<'_, S> {
    #[inline(always)]
    fn add(&mut self, input: usize, amount: f32) {
        for (sum, weights) in self.vectors.iter_mut().zip(self.weights.0[input].chunks_exact(8)) {
            *sum += f32x8::from_slice(self.simd, weights) * amount;
        }
    }
}
