//! How wide the beam may be.

use super::layer::Beam;
use crate::puzzle::solver::limits::Limits;

/// The memory for the beams of all threads together.
const MAX_BYTES: usize = 160 << 20;
const MIN_WIDTH: usize = 16;
/// The beam's speed is a moving average over layers, which decays by this factor with each.
const DECAY: f64 = 0.9;

/// How much one run of the beam may do.
#[derive(Clone, Copy)]
pub(in crate::puzzle::solver) enum Effort {
    /// About this many boards in all.
    Nodes(u64),
    /// As many as bring it to an end just as the time runs out.
    RemainingTime,
}

/// Chooses the width of each layer.
pub(super) struct WidthPlanner<'a> {
    effort: Effort,
    limits: Limits<'a>,
    /// The length of the solution to beat.
    length_to_beat: usize,
    /// The share of the time spent at the last layer, and decaying sums of the time and boards.
    spent: f64,
    recent_time: f64,
    recent_boards: f64,
}

impl<'a> WidthPlanner<'a> {
    pub(super) fn new(effort: Effort, length_to_beat: usize, limits: Limits<'a>) -> Self {
        let spent = limits.spent().unwrap_or(0.0);
        Self { effort, limits, length_to_beat, spent, recent_time: 0.0, recent_boards: 0.0 }
    }

    /// The width after `moves`, with a beam of `boards` whose leader is `steps` from home.
    pub(super) fn width(&mut self, cells: usize, moves: usize, boards: usize, steps: u16) -> usize {
        let wanted = match (self.effort, self.limits.spent()) {
            (Effort::Nodes(nodes), _) => nodes as f64 / self.length_to_beat as f64,
            (Effort::RemainingTime, None) => f64::INFINITY,
            (Effort::RemainingTime, Some(spent)) => {
                self.recent_time = DECAY * self.recent_time + (spent - self.spent);
                self.recent_boards = DECAY * self.recent_boards + boards as f64;
                self.spent = spent;
                // Estimate the layers left: the new solution will be a little shorter than the old,
                // but needs more moves than the tiles have steps to go.
                let layers =
                    (0.85 * self.length_to_beat as f64 - moves as f64).max(1.5 * f64::from(steps));
                (1.0 - spent) * self.recent_boards / self.recent_time / (layers + 6.0)
            }
        };
        let widest =
            MAX_BYTES / self.limits.threads() / Beam::bytes_each(cells, self.length_to_beat);
        (wanted as usize).min(widest).max(MIN_WIDTH)
    }
}
