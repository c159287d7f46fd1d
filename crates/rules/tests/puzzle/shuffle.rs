use teahouse_rules::puzzle::{Board, Budget, Difficulty, Solver};

use crate::{assert_solves, every_size};

#[test]
fn every_size_is_shuffled_written_read_and_solved() {
    for size in every_size() {
        let board = Board::shuffled(size, 7);
        assert!(!board.is_solved());
        assert_eq!(board.to_string().parse(), Ok(board.clone()));
        assert_solves(
            &board,
            &Solver::new(None).solve(&board, Budget::unlimited(), &|| true).moves,
        );
    }
}

#[test]
fn a_scramble_leaves_its_tiles_as_far_from_home_as_it_has_moves() {
    for size in every_size() {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let board = Board::scrambled(size, difficulty, 3);
            let width = size.width();
            let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
            let steps = tiles.map(|(cell, &tile)| {
                let home = usize::from(tile) - 1;
                (cell / width).abs_diff(home / width) + (cell % width).abs_diff(home % width)
            });
            assert_eq!(steps.sum::<usize>(), difficulty.distance(size));
        }
    }
}
