use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use teahouse_rules::puzzle::{Board, Budget, Difficulty, Size, Solution, Solver};

use crate::{assert_solves, board, distances, every_size, prove, size};

static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new(None));

fn with_tables(size: Size) -> &'static Solver {
    assert!(SOLVER.prepare(size, &|| false, &|_| {}));
    &SOLVER
}

/// Solves on a clock that moves one tick each time that it is read, so that no test needs luck.
fn solve_in(ticks: u32, threads: usize, board: &Board) -> Solution {
    let (tick, looks) = (Duration::from_secs(1), AtomicU32::new(0));
    let clock = || tick * looks.fetch_add(1, Relaxed);
    let budget = Budget::timed(tick * ticks, &clock).with_threads(threads);
    let solution = Solver::new(None).solve(board, budget, &|| false);
    assert_solves(board, &solution.moves);
    solution
}

#[test]
fn every_3x3_gets_its_shortest_solution() {
    let distances = distances(size(3, 3), 40);
    assert_eq!(distances.len(), 181_440);
    assert_eq!(distances.values().filter(|&&distance| distance >= 31).count(), 2);
    for (board, distance) in distances {
        assert_eq!(prove(&SOLVER, &board), distance, "{board}");
    }
}

#[test]
fn every_board_up_to_2x4_gets_its_shortest_solution() {
    for (width, height, count) in
        [(2, 2, 12), (2, 3, 360), (3, 2, 360), (2, 4, 20_160), (4, 2, 20_160)]
    {
        let distances = distances(size(width, height), 40);
        assert_eq!(distances.len(), count);
        for (board, distance) in distances {
            assert_eq!(prove(&SOLVER, &board), distance, "{board}");
        }
    }
}

#[test]
fn without_tables_a_board_near_solved_gets_its_shortest_solution() {
    let solver = Solver::new(None);
    for (size, depth) in [(size(2, 8), 18), (size(5, 3), 13), (size(4, 4), 12), (size(6, 5), 9)] {
        for (board, distance) in distances(size, depth) {
            assert_eq!(prove(&solver, &board), distance, "{board}");
        }
    }
    let big = Board::scrambled(size(8, 8), Difficulty::Easy, 1);
    assert_eq!(prove(&solver, &big), 42);
}

#[test]
fn the_search_with_tables_agrees_with_the_plain_one() {
    let plain = Solver::new(None);
    for size in [size(4, 3), size(2, 6), size(4, 4)] {
        for seed in 0..30 {
            // The end of a poor solution is a board that the plain search can still prove.
            let mut board = Board::shuffled(size, seed);
            let moves = plain.solve(&board, Budget::unlimited(), &|| true).moves;
            let early = &moves[..moves.len().saturating_sub(42)];
            early.iter().for_each(|&direction| board.slide(direction).unwrap());
            assert_eq!(prove(with_tables(size), &board), prove(&plain, &board), "{board}");
        }
    }
}

#[test]
fn threads_share_a_hard_proof_and_agree() {
    let solver = with_tables(size(4, 4));
    let reversed = board("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1");
    let solution = solver.solve(&reversed, Budget::unlimited().with_threads(3), &|| false);
    assert_solves(&reversed, &solution.moves);
    assert_eq!((solution.moves.len(), solution.proven), (78, true));
    for board in (0..30).map(|seed| Board::shuffled(size(4, 4), seed)) {
        let shared = solver.solve(&board, Budget::unlimited().with_threads(2), &|| false);
        assert_eq!(shared.moves.len(), prove(solver, &board));
    }
}

#[test]
fn a_search_that_is_stopped_at_once_still_solves_every_size() {
    for size in every_size() {
        let board = Board::shuffled(size, 7);
        let solution = Solver::new(None).solve(&board, Budget::unlimited(), &|| true);
        assert_solves(&board, &solution.moves);
        assert!(solution.proven || size.cells() > 10);
        assert!(!solution.proven || size.cells() <= 16);
    }
}

#[test]
fn a_search_may_run_out_of_time_at_any_point() {
    for (seed, size) in (0..).zip(every_size().step_by(11)) {
        solve_in(seed * seed * 3, 1 + seed as usize % 2, &Board::shuffled(size, seed.into()));
    }
}

#[test]
fn a_cancelled_search_does_not_go_on() {
    let looks = AtomicU32::new(0);
    let board = Board::shuffled(size(9, 9), 1);
    let solution =
        SOLVER.solve(&board, Budget::unlimited(), &|| looks.fetch_add(1, Relaxed) > 3000);
    assert_solves(&board, &solution.moves);
    assert!(looks.into_inner() < 3010);
}

#[test]
fn more_time_gives_shorter_solutions() {
    let total = |ticks| -> usize {
        let boards = (0..3).map(|seed| Board::shuffled(size(7, 6), seed));
        boards.map(|board| solve_in(ticks, 1, &board).moves.len()).sum()
    };
    let [none, some] = [0, 1500].map(total);
    assert!(some < none / 2, "{none} {some}");
}
