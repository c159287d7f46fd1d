//! Short solutions on any size: a beam search, helped out by the row method when it is stuck.

mod layer;
mod path;
mod score;
mod steering;
mod weights;
mod width;

use self::layer::Beam;
use self::score::Scorer;
use self::steering::Steering;
use self::weights::Weights;
pub(super) use self::width::Effort;
use self::width::WidthPlanner;
use super::limits::Limits;
use super::{Budget, rows};
use crate::puzzle::{Board, Direction};

/// The moves without a better score after which the beam counts as stuck.
const MAX_STALLED_MOVES: usize = 150;
/// The moves between two corrections of the steering.
const STEERING_PERIOD: usize = 4;

/// A solution within a few milliseconds, whatever the budget.
pub(super) fn first_solution(board: &Board) -> Vec<Direction> {
    let by_rows = rows::solve(board);
    if board.size().cells() > 36 {
        return by_rows;
    }
    let limits = Limits::new(Budget::unlimited(), &|| false);
    let by_beam = improve(board, &by_rows, 0, Effort::Nodes(1 << 13), 0, limits);
    std::cmp::min_by_key(by_rows, by_beam, Vec::len)
}

/// Another solution, which starts with the first `kept` moves of `to_beat` and may be shorter.
pub(super) fn improve(
    board: &Board,
    to_beat: &[Direction],
    kept: usize,
    effort: Effort,
    variant: usize,
    limits: Limits,
) -> Vec<Direction> {
    let mut partial = PartialSolution { board: board.clone(), moves: Vec::new() };
    partial.play(&to_beat[..kept]);
    let mut planner = WidthPlanner::new(effort, to_beat.len() - kept, limits);
    let can_go_on = |partial: &PartialSolution| {
        partial.board.size().cells() > 4
            && partial.moves.len() + partial.board.steps_from_home() < to_beat.len()
            && !limits.is_over()
    };
    while can_go_on(&partial) {
        let (made, max_moves) =
            (partial.moves.len().saturating_sub(kept), to_beat.len() - partial.moves.len());
        partial.play(&run_beam(&partial.board, variant, &mut planner, made, max_moves, limits));
        if can_go_on(&partial) {
            partial.play(&rows::first_line(&partial.board));
        }
    }
    partial.play(&rows::solve(&partial.board));
    partial.moves
}

/// The moves so far, and the part of the board that they leave unfinished.
struct PartialSolution {
    board: Board,
    moves: Vec<Direction>,
}

impl PartialSolution {
    fn play(&mut self, moves: &[Direction]) {
        for &direction in moves {
            self.board.slide(direction).expect("the moves were found on this board");
            rows::append(&mut self.moves, direction);
        }
        while let Some(rest) = self.board.without_first_line() {
            self.board = rest;
        }
    }
}

/// The moves to the solved board, or else to the best board reached within `max_moves`.
fn run_beam(
    board: &Board,
    variant: usize,
    planner: &mut WidthPlanner,
    made: usize,
    max_moves: usize,
    limits: Limits,
) -> Vec<Direction> {
    let size = board.size();
    let weights = Weights::new(size, variant);
    let scorer = Scorer::new(size, &weights);
    let steering = Steering::new(&scorer, &weights);
    let mut beam = Beam::new(&scorer, board);
    let mut gap_penalties = Vec::new();
    let (mut best, mut best_depth) = (beam.nodes()[0], 0);
    for depth in 0..max_moves {
        let Some(extremes) = beam.extremes() else { break };
        if extremes.nearest.steps == 0 {
            return beam.moves(&extremes.nearest, depth);
        }
        if extremes.lowest.score < best.score {
            (best, best_depth) = (extremes.lowest, depth);
        }
        let (stalled, steps) = (depth - best_depth, extremes.leader.steps);
        if stalled > MAX_STALLED_MOVES || depth + usize::from(extremes.nearest.steps) >= max_moves {
            break;
        }
        if depth.is_multiple_of(STEERING_PERIOD) {
            gap_penalties = steering.gap_penalties(extremes.leading_board, steps, stalled);
        }
        let width = planner.width(size.cells(), made + depth, beam.nodes().len(), steps);
        if beam.advance(width, &gap_penalties, &|| limits.is_over()).is_none() {
            break;
        }
    }
    beam.moves(&best, best_depth)
}
