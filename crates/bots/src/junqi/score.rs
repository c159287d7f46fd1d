//! The scale on which positions are compared.
//!
//! A score is the expected result for the side to move, so scores can be averaged over a flip.

pub type Score = i32;

pub const DRAW: Score = 0;
/// The highest score that the evaluator gives.
pub const MAX_ESTIMATE: Score = 9_700;
/// A win that was found, but only past a flip.
pub const LIKELY: Score = 10_000;
/// A win now. A win in `n` plies is `WIN - n`.
pub const WIN: Score = 10_300;
pub const INFINITE: Score = WIN + 1;

pub fn is_proven(score: Score) -> bool {
    score.abs() > LIKELY
}

/// Turns a proven win or loss into a likely one, at the same distance. A result that depends on a
/// flip is no proof.
pub fn unproven(score: Score) -> Score {
    if is_proven(score) { score - score.signum() * (WIN - LIKELY) } else { score }
}

/// The chance of winning, where a draw counts half.
pub fn chance(score: Score) -> f32 {
    (0.5 + 0.5 * score as f32 / MAX_ESTIMATE as f32).clamp(0.0, 1.0)
}

/// Squeezes a lead of any size into -1..1. Unlike `tanh`, it uses only arithmetic that is the
/// same on every platform.
pub fn squash(advantage: f32) -> f32 {
    advantage / (1.0 + advantage * advantage).sqrt()
}

/// What a step of `size` in an even game is worth at `score`: one more piece changes little in a
/// game that is nearly decided.
pub fn scaled(size: Score, score: Score) -> Score {
    let room = (1.0 - (score as f32 / LIKELY as f32).powi(2)).max(0.05);
    (size as f32 * room) as Score
}

/// The scores that matter to the caller. Outside them, a result is only a bound.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// Asks only whether the score is above `alpha`.
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn is_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }

    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
