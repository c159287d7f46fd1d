//! The sliding puzzle and its solver, through the public interface.

mod board;
mod cache;
mod fuzz;
mod goals;
mod headings;
mod moves;
mod paste;
mod reader;
mod shuffle;
mod solver;

use std::collections::HashMap;

use proptest::test_runner::{Config as ProptestConfig, RngSeed};
use teahouse_rules::puzzle::{Board, Budget, Direction, Moves, Size, Solution, Solver};

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn every_size() -> impl Iterator<Item = Size> {
    (2..=20).flat_map(|width| (2..=20).map(move |height| size(width, height)))
}

#[track_caller]
fn assert_solves(board: &Board, moves: &Moves) {
    let mut played = board.clone();
    moves.iter().for_each(|&direction| played.slide(direction).unwrap());
    assert!(played.is_solved(), "{moves} does not solve {board}");
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Solves without a limit, and replays the solution.
#[track_caller]
fn prove(solver: &Solver, board: &Board) -> usize {
    let Solution { moves, proven, .. } = solver.solve(board, Budget::unlimited(), &|| false);
    assert!(proven);
    assert_solves(board, &moves);
    moves.len()
}

/// Every board within `depth` moves of solved, with its distance, by breadth-first search.
fn distances(size: Size, depth: usize) -> HashMap<Board, usize> {
    let mut distances = HashMap::from([(Board::solved(size), 0)]);
    let mut layer = vec![Board::solved(size)];
    for distance in 1..=depth {
        for board in std::mem::take(&mut layer) {
            for direction in Direction::ALL {
                let mut next = board.clone();
                if next.slide(direction).is_ok() && !distances.contains_key(&next) {
                    distances.insert(next.clone(), distance);
                    layer.push(next);
                }
            }
        }
    }
    distances
}

/// The same cases on every run.
fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}
