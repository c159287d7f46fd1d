//! Short solutions on any size: a beam search, led by a network or by a formula. The formula takes
//! over from a network that is stuck, and the row method from the formula.

pub(crate) mod formula;
mod layer;
pub(crate) mod learned;
mod path;
mod score;
mod shared;
mod steering;
mod width;

use self::formula::{FORMULA, Formula, Weights};
use self::layer::Beam;
pub(super) use self::learned::has_network;
use self::score::Scorer;
use self::shared::MAX_STALLED_MOVES;
use self::steering::Steering;
pub(crate) use self::width::Effort;
use self::width::{Forecast, WidthPlanner};
use super::limits::Limits;
use super::{Budget, rows};
use crate::puzzle::{Board, Direction};

/// The moves between two corrections of the steering.
const STEERING_PERIOD: usize = 4;

/// A solution within a few milliseconds. Only a network's part in it heeds the limits.
pub(super) fn first_solution(board: &Board, limits: Limits) -> Vec<Direction> {
    let (by_rows, effort) = (rows::solve(board), Effort::Nodes(1 << 13));
    let start = extend_by_network(board, &[], by_rows.len(), effort, 0, limits);
    // On a big board even the narrowest beam is too slow, so the row method does the rest.
    let is_big = board.size().cells() > 36;
    if is_big && start.is_empty() {
        return by_rows;
    }
    let stop = || is_big;
    let limits = Limits::new(Budget::unlimited(), &stop);
    let by_beam = improve_by_formula(&FORMULA, board, &start, by_rows.len(), effort, 0, limits);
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
    let start = extend_by_network(board, &to_beat[..kept], to_beat.len(), effort, variant, limits);
    improve_by_formula(&FORMULA, board, &start, to_beat.len(), effort, variant, limits)
}

/// The moves of `start`, and then as far as the size's network leads, if there is one.
fn extend_by_network(
    board: &Board,
    start: &[Direction],
    to_beat: usize,
    effort: Effort,
    variant: usize,
    limits: Limits,
) -> Vec<Direction> {
    let mut moves = start.to_vec();
    if let Some(network) = learned::network(board.size()) {
        // A network reads the whole board, and a `PartialSolution` would drop its finished lines.
        let mut board = board.clone();
        start.iter().for_each(|&way| board.slide(way).expect("the moves were found on this board"));
        let rest = to_beat - start.len();
        moves.extend(learned::run_beam(network, &board, rest, effort, variant, limits));
    }
    moves
}

/// A solution that goes on from the moves of `start`, and may have fewer than `to_beat`.
pub(crate) fn improve_by_formula(
    formula: &Formula,
    board: &Board,
    start: &[Direction],
    to_beat: usize,
    effort: Effort,
    variant: usize,
    limits: Limits,
) -> Vec<Direction> {
    let mut partial = PartialSolution { board: board.clone(), moves: Vec::new() };
    partial.play(start);
    let (kept, rest) = (start.len(), to_beat - start.len());
    let forecast = Forecast { length: 0.85 * rest as f64, moves_per_step: 1.5 };
    let mut planner = WidthPlanner::new(effort, rest, forecast, limits);
    let can_go_on = |partial: &PartialSolution| {
        partial.board.size().cells() > 4
            && partial.moves.len() + partial.board.steps_from_home() < to_beat
            && !limits.is_over()
    };
    while can_go_on(&partial) {
        let (made, max_moves) =
            (partial.moves.len().saturating_sub(kept), to_beat - partial.moves.len());
        let weights = Weights::new(formula, partial.board.size(), variant);
        partial.play(&run_beam(&partial.board, &weights, &mut planner, made, max_moves, limits));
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
    weights: &Weights,
    planner: &mut WidthPlanner,
    made: usize,
    max_moves: usize,
    limits: Limits,
) -> Vec<Direction> {
    let size = board.size();
    let scorer = Scorer::new(size, weights);
    let steering = Steering::new(&scorer, weights);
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
        let bytes = Beam::bytes_each(size.cells(), made + max_moves);
        let width = planner.width(bytes, made + depth, beam.nodes().len(), steps);
        if beam.advance(width, &gap_penalties, &|| limits.is_over()).is_none() {
            break;
        }
    }
    beam.moves(&best, best_depth)
}
