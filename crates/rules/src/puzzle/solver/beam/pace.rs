//! How wide the beam may be.

use super::layer::Beam;
use crate::puzzle::solver::watch::Watch;

/// The memory for the beams of all threads together.
const MOST_BYTES: usize = 160 << 20;
const NARROWEST: usize = 16;
/// The weight that a layer's speed keeps with each later layer.
const MEMORY: f64 = 0.9;

/// How much one run of the beam may do.
#[derive(Clone, Copy)]
pub(in crate::puzzle::solver) enum Pace {
    /// About this many boards in all.
    Nodes(u64),
    /// As many as bring it to an end just as the time runs out.
    AllTheTime,
}

/// Chooses the width of each layer.
pub(super) struct Pacer<'a> {
    pace: Pace,
    watch: Watch<'a>,
    /// The length of the solution to beat.
    rival: usize,
    /// The share of the time spent at the last layer, and fading sums of the time and boards.
    spent: f64,
    recent_time: f64,
    recent_boards: f64,
}

impl<'a> Pacer<'a> {
    pub(super) fn new(pace: Pace, rival: usize, watch: Watch<'a>) -> Self {
        let spent = watch.spent().unwrap_or(0.0);
        Self { pace, watch, rival, spent, recent_time: 0.0, recent_boards: 0.0 }
    }

    /// The width after `moves`, with a beam of `boards` whose leader is `steps` from home.
    pub(super) fn width(&mut self, cells: usize, moves: usize, boards: usize, steps: u16) -> usize {
        let wanted = match (self.pace, self.watch.spent()) {
            (Pace::Nodes(nodes), _) => nodes as f64 / self.rival as f64,
            (Pace::AllTheTime, None) => f64::INFINITY,
            (Pace::AllTheTime, Some(spent)) => {
                self.recent_time = MEMORY * self.recent_time + (spent - self.spent);
                self.recent_boards = MEMORY * self.recent_boards + boards as f64;
                self.spent = spent;
                // A wide beam beats its rival by a little, but has to bring every tile home.
                let layers = (0.85 * self.rival as f64 - moves as f64).max(1.5 * f64::from(steps));
                (1.0 - spent) * self.recent_boards / self.recent_time / (layers + 6.0)
            }
        };
        let widest = MOST_BYTES / self.watch.threads() / Beam::bytes_each(cells, self.rival);
        (wanted as usize).min(widest).max(NARROWEST)
    }
}
