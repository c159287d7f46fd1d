//! Shortens a solution by replacing runs of its moves with the shortest that do the same.

use super::limits::Limits;
use super::plain::PlainSearch;
use super::proof::{Outcome, Prover};
use crate::puzzle::arrangement::Arrangement;
use crate::puzzle::homes::Homes;
use crate::puzzle::{Direction, Size};

/// The moves in a window of the first pass, and how many more each later pass takes.
const FIRST_LENGTH: usize = 16;
const GROWTH: usize = 4;

/// Passes ever longer windows over moves that start with the gap in `gap`, until the limits are
/// over or one window has held them all.
pub(super) fn shorten(size: Size, gap: usize, moves: &mut Vec<Direction>, limits: Limits) {
    for length in (FIRST_LENGTH..).step_by(GROWTH) {
        let (mut start, mut gap) = (0, gap);
        while start < moves.len() {
            if limits.is_over() {
                return;
            }
            let window = start..moves.len().min(start + length);
            if let Some(shorter) = shorter(size, gap, &moves[window.clone()], limits) {
                moves.splice(window, shorter);
            }
            // Windows overlap, so that a detour is not missed for lying across two of them.
            let next = moves.len().min(start + length / 4);
            gap = gap_cells(size, gap, &moves[start..next]).last().unwrap_or(gap);
            start = next;
        }
        if length >= moves.len() {
            return;
        }
    }
}

/// The fewest moves that do what the window does, if they are fewer and are found in time.
fn shorter(size: Size, gap: usize, window: &[Direction], limits: Limits) -> Option<Vec<Direction>> {
    let mut search = PlainSearch::new(&effect(size, gap, window));
    for length in (search.lower_bound()..window.len()).step_by(2) {
        match search.search(length, 1, &|| limits.is_over()).outcome {
            Outcome::NoSolution => {}
            Outcome::Stopped => break,
            Outcome::Found(moves) => return Some(moves),
        }
    }
    None
}

/// Where a window takes each tile, on the part of the board within a cell of the rows and columns
/// that the gap visits. On a big board, that part is much quicker to set up than the whole.
fn effect(size: Size, gap: usize, window: &[Direction]) -> Homes {
    let (row, column) = size.locate(gap);
    let (mut top, mut bottom, mut left, mut right) = (row, row, column, column);
    for (row, column) in gap_cells(size, gap, window).map(|cell| size.locate(cell)) {
        (top, bottom) = (top.min(row), bottom.max(row));
        (left, right) = (left.min(column), right.max(column));
    }
    let (top, left) = (top.saturating_sub(1), left.saturating_sub(1));
    let part = Size::new(size.width().min(right + 2) - left, size.height().min(bottom + 2) - top)
        .expect("the part has two lines or more each way");

    let mut gap = (row - top) * part.width() + column - left;
    let mut tiles: Vec<u16> = (0..part.cells() as u16).collect();
    tiles.swap(0, gap);
    let start = Arrangement { size: part, tiles: tiles.clone() };
    for mover in gap_cells(part, gap, window) {
        tiles.swap(gap, mover);
        gap = mover;
    }
    Homes::between(&start, &tiles).expect("the window leads there")
}

/// The gap's cell after each move.
fn gap_cells(size: Size, mut gap: usize, moves: &[Direction]) -> impl Iterator<Item = usize> {
    moves.iter().map(move |&direction| {
        gap = size.mover(gap, direction).expect("the moves were found on this board");
        gap
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use super::*;
    use crate::puzzle::solver::rows;
    use crate::puzzle::{Board, Budget, Solver};

    /// The row method's length, and what is left of it once the limits have been asked so often.
    fn lengths(mut board: Board, looks: u32) -> (usize, usize) {
        let (mut moves, count) = (rows::solve(&board), AtomicU32::new(0));
        let (before, stop) = (moves.len(), || count.fetch_add(1, Relaxed) >= looks);
        shorten(board.size(), board.gap(), &mut moves, Limits::new(Budget::unlimited(), &stop));
        assert!(moves.iter().all(|&way| board.slide(way).is_ok()) && board.is_solved());
        (before, moves.len())
    }

    #[test]
    fn with_no_limit_a_small_board_gets_its_shortest_solution() {
        let solver = Solver::new(None);
        for (seed, size) in (0..40).zip(["3x3", "2x4", "3x2", "2x2"].into_iter().cycle()) {
            let board = Board::shuffled(size.parse().unwrap(), seed);
            let shortest = solver.solve(&board, Budget::unlimited(), &|| false).moves.len();
            assert_eq!(lengths(board, u32::MAX).1, shortest);
        }
    }

    #[test]
    fn a_big_board_gains_and_is_solved_wherever_the_search_stops() {
        for (seed, size) in (0..).zip(["2x20", "20x3", "9x9", "12x7"]) {
            let board = Board::shuffled(size.parse().unwrap(), seed);
            let (before, after) = lengths(board, 300 + 17 * seed as u32);
            assert!(after < before, "{size}: {before} {after}");
        }
    }
}
