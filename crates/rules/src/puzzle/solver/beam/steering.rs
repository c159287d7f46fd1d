//! Where the gap should be. The score alone is too short-sighted to take it across a big board.

use std::cmp::Reverse;

use super::formula::Weights;
use super::score::{Code, NO_TILE, Scorer, UNIT};

/// The gap is pulled towards the next unplaced tile once the average tile is this near its home.
const NEAR_HOME: f32 = 0.6;
/// Within this many steps of that tile, the gap has no penalty.
const FREE_RADIUS: u16 = 3;
/// After this many moves without progress the pull grows, by this much with each move.
const GRACE_MOVES: usize = 10;
const PULL_PER_STALLED_MOVE: f32 = 0.05;

/// A penalty for each cell that the gap may be in, worked out from the beam's leading board.
pub(super) struct Steering<'a> {
    scorer: &'a Scorer,
    weights: &'a Weights,
    /// The homes in the order in which the row method would fill them.
    fill_order: Vec<usize>,
}

impl<'a> Steering<'a> {
    pub(super) fn new(scorer: &'a Scorer, weights: &'a Weights) -> Self {
        let size = scorer.size;
        let mut fill_order: Vec<usize> = (0..size.cells() - 1).collect();
        fill_order.sort_by_key(|&home| {
            let (row, column) = size.locate(home);
            let (rows, columns) = (size.height() - row, size.width() - column);
            Reverse((rows.max(columns), rows >= columns, rows + columns))
        });
        Self { scorer, weights, fill_order }
    }

    /// `steps` is the leader's steps from home, and `stalled` the moves since the last progress.
    pub(super) fn gap_penalties(&self, leader: &[Code], steps: u16, stalled: usize) -> Vec<i32> {
        let (scorer, size) = (self.scorer, self.scorer.size);
        let is_near_home = f32::from(steps) < NEAR_HOME * size.cells() as f32;
        let pull = self.weights.pull * f32::from(is_near_home)
            + PULL_PER_STALLED_MOVE * stalled.saturating_sub(GRACE_MOVES) as f32;
        let wanted = self.fill_order.iter().find(|&&home| leader[home] != scorer.codes[home]);
        let target =
            wanted.and_then(|&home| leader.iter().position(|&at| at == scorer.codes[home]));
        let target = scorer.codes[target.unwrap_or(0)];

        let rows = self.travel_gain(leader, size.height(), size.width(), 1);
        let columns = self.travel_gain(leader, size.width(), 1, size.width());
        let travel_gains =
            rows.iter().flat_map(|row| columns.iter().map(move |column| row + column));
        let penalty = |(cell, travel_gain): (usize, f32)| {
            let steps_away = f32::from(scorer.steps(cell, target).saturating_sub(FREE_RADIUS));
            (self.weights.travel_gain * travel_gain + UNIT * pull * steps_away) as i32
        };
        travel_gains.enumerate().map(penalty).collect()
    }

    /// What the gap gains just by going to each row or column, and would lose on its way back.
    ///
    /// Shuffled tiles mostly want to go inwards, so the gap scores well by running to a corner,
    /// and would stay there.
    fn travel_gain(&self, board: &[Code], lines: usize, across: usize, along: usize) -> Vec<f32> {
        let change = |from: usize, to: usize| match board[from] {
            NO_TILE => 0,
            tile => self.scorer.tile_change(tile, from, to),
        };
        let length = self.scorer.size.cells() / lines;
        let mut gains = vec![0.0; lines];
        for line in 1..lines {
            let cells = (0..length).map(|index| line * across + index * along);
            let gain: i32 = cells.map(|at| change(at - across, at) - change(at, at - across)).sum();
            gains[line] = gains[line - 1] + gain as f32 / (2 * length) as f32;
        }
        gains
    }
}
