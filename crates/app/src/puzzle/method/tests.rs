use std::collections::HashSet;

use teahouse_rules::puzzle::{Board, Moves, Size};

use super::*;

fn shuffled(width: usize, height: usize, seed: u64) -> Board {
    Board::shuffled(Size::new(width, height).unwrap(), seed)
}

/// The tiles that are finished, in the order of the method. A pair counts only as a whole.
fn finished(board: &Board) -> Vec<usize> {
    let (width, height) = (board.size().width(), board.size().height());
    let upper = (height - 2) * width;
    let rows = (0..upper).filter_map(|cell| match width - cell % width {
        1 => None,
        2 => Some(vec![cell, cell + 1]),
        _ => Some(vec![cell]),
    });
    let columns = (upper..upper + width - 2).map(|cell| vec![cell, cell + width]);
    let is_home = |&cell: &usize| usize::from(board.tiles()[cell]) == cell + 1;
    rows.chain(columns).take_while(|cells| cells.iter().all(is_home)).flatten().collect()
}

/// Solves the board and checks every step. With `asks_again`, also checks after each move that the
/// method gives the rest of the same step.
fn solve(mut board: Board, asks_again: bool) {
    let mut freed = HashSet::new();
    for _ in 0..5 * board.size().cells() {
        let Some(Step { aim, moves }) = next_step(&board) else { break };
        assert!(!moves.is_empty(), "{board}");
        let finished = finished(&board);
        for (made, &direction) in moves.iter().enumerate() {
            if asks_again && made > 0 {
                let rest = Step { aim, moves: moves[made..].to_vec() };
                assert_eq!(next_step(&board), Some(rest), "{board}");
            }
            board.slide(direction).unwrap();
            assert!(!finished.contains(&board.gap()), "{aim:?} disturbed {board}");
        }
        let reached = aim.marks().iter().all(|&(tile, cell)| board.tiles()[cell] == tile);
        match aim {
            Aim::Corner(pair) if !reached => {
                let next = Aim::of(&board);
                let is_home = |&(tile, cell): &(u16, usize)| board.tiles()[cell] == tile;
                let fell_in = Aim::Roll(pair).marks().iter().all(is_home);
                let goes_on = [Some(Aim::Free(pair)), Some(Aim::Roll(pair))].contains(&next);
                assert!(fell_in || goes_on, "{board}");
            }
            Aim::Free(pair) => assert!(reached && freed.insert(pair), "{board}"),
            _ => assert!(reached, "{aim:?} missed on {board}"),
        }
    }
    assert!(board.is_solved(), "{board}");
}

#[test]
fn asking_after_every_move_solves_steadily() {
    for width in 2..=6 {
        for height in 2..=6 {
            for seed in 0..(1200 / usize::pow(width * height, 2)).max(2) {
                solve(shuffled(width, height, seed as u64), true);
            }
        }
    }
    for (width, height) in [(7, 7), (2, 20), (20, 2), (3, 12), (12, 3)] {
        solve(shuffled(width, height, 1), true);
    }
}

#[test]
fn the_largest_boards_are_solved() {
    for (width, height) in [(20, 20), (20, 5), (5, 20)] {
        solve(shuffled(width, height, 1), false);
    }
}

#[test]
fn every_board_of_six_cells_is_solved() {
    for size in ["2x3", "3x2"] {
        let mut waiting = vec![Board::solved(size.parse().unwrap())];
        let mut seen = HashSet::new();
        while let Some(board) = waiting.pop() {
            if seen.insert(board.clone()) {
                waiting.extend(Direction::ALL.into_iter().filter_map(|direction| {
                    let mut next = board.clone();
                    next.slide(direction).ok().map(|()| next)
                }));
                solve(board, true);
            }
        }
        assert_eq!(seen.len(), 360);
    }
}

#[test]
fn a_solved_board_has_no_step() {
    assert_eq!(next_step(&Board::solved(Size::default())), None);
}

#[test]
fn known_boards_get_the_steps_that_a_teacher_would_give() {
    for (board, words, marks, moves) in [
        ("0 1 3/4 2 5/7 8 6", ("puzzle-method-place", [1, 1]), vec![(1, 0)], "L"),
        ("1 0 2/4 5 3/7 8 6", ("puzzle-method-row-roll", [2, 3]), vec![(2, 1), (3, 2)], "LU"),
        ("1 3 2/5 4 0/7 8 6", ("puzzle-method-row-free", [2, 3]), vec![(3, 8)], "RDLURULD"),
        ("0 2 3/4 5 1", ("puzzle-method-column-corner", [4, 1]), vec![(4, 0)], "U"),
        ("0 1/3 2", ("puzzle-method-turn", [1, 2]), vec![(1, 0), (2, 1), (3, 2)], "LU"),
    ] {
        let step = next_step(&board.parse().expect(board)).unwrap();
        assert_eq!((step.aim.words(), step.aim.marks()), (words, marks), "{board}");
        assert_eq!(Moves::from(step.moves), moves.parse().unwrap(), "{board}");
    }
}
