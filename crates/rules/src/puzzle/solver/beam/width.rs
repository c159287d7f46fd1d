//! How wide the beam may be.

use crate::puzzle::solver::limits::Limits;

/// The memory for the beams of all threads together.
const MAX_BYTES: usize = 160 << 20;
const MIN_WIDTH: usize = 16;
/// The beam's speed is a moving average over layers, which decays by this factor with each.
const DECAY: f64 = 0.9;

/// How much one run of the beam may do.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// About this many boards in all, or fewer if the time is too short for them.
    Nodes(u64),
    /// As many as bring it to an end just as the time runs out.
    RemainingTime,
}

/// How many layers a beam expects.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    /// In all: a little fewer than the solution to beat has moves.
    pub(super) length: f64,
    /// At least this many more for each step that the tiles have to go.
    pub(super) moves_per_step: f64,
}

/// Chooses the width of each layer.
pub(super) struct WidthPlanner<'a> {
    effort: Effort,
    limits: Limits<'a>,
    /// The length of the solution to beat.
    length_to_beat: usize,
    forecast: Forecast,
    /// The share of the time spent at the last layer, and decaying sums of the time and boards.
    spent: f64,
    recent_time: f64,
    recent_boards: f64,
}

impl<'a> WidthPlanner<'a> {
    pub(super) fn new(
        effort: Effort,
        length_to_beat: usize,
        forecast: Forecast,
        limits: Limits<'a>,
    ) -> Self {
        let spent = limits.spent().unwrap_or(0.0);
        Self {
            effort,
            limits,
            length_to_beat,
            forecast,
            spent,
            recent_time: 0.0,
            recent_boards: 0.0,
        }
    }

    /// The width after `moves`, with a beam of `boards` whose leader is `steps` from home. Each
    /// board takes `bytes`.
    pub(super) fn width(&mut self, bytes: usize, moves: usize, boards: usize, steps: u16) -> usize {
        let by_effort = match self.effort {
            Effort::Nodes(nodes) => nodes as f64 / self.length_to_beat as f64,
            Effort::RemainingTime => f64::INFINITY,
        };
        let wanted = by_effort.min(self.width_in_time(moves, boards, steps));
        let widest = MAX_BYTES / self.limits.threads() / bytes;
        (wanted as usize).min(widest).max(MIN_WIDTH)
    }

    /// The width at which the beam would end just as the time runs out.
    fn width_in_time(&mut self, moves: usize, boards: usize, steps: u16) -> f64 {
        let Some(spent) = self.limits.spent() else { return f64::INFINITY };
        self.recent_time = DECAY * self.recent_time + (spent - self.spent);
        self.recent_boards = DECAY * self.recent_boards + boards as f64;
        self.spent = spent;
        let Forecast { length, moves_per_step } = self.forecast;
        let layers = (length - moves as f64).max(moves_per_step * f64::from(steps));
        (1.0 - spent) * self.recent_boards / self.recent_time / (layers + 6.0)
    }
}
