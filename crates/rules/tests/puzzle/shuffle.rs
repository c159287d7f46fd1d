use std::collections::HashMap;

use teahouse_rules::puzzle::Difficulty::{Easy, Hard, Medium};
use teahouse_rules::puzzle::{Board, Solver};

use crate::{every_size, prove, size};

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    assert_eq!(Board::shuffled(size(4, 4), 1).to_string(), "6 0 11 1/15 5 9 7/10 2 3 12/4 14 13 8");
    assert_eq!(Board::scrambled(size(4, 3), Medium, 1).to_string(), "1 6 2 8/0 10 4 11/5 9 3 7");
}

#[test]
fn shuffles_are_even_over_the_boards_that_are_not_solved() {
    let mut counts = HashMap::new();
    for seed in 0..359 * 100 {
        *counts.entry(Board::shuffled(size(3, 2), seed)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 359);
    assert!(!counts.contains_key(&Board::solved(size(3, 2))));
    // With 358 degrees of freedom, chi-squared is 358 give or take 27.
    let chi_squared: f64 = counts.values().map(|count| (count - 100.0) * (count - 100.0)).sum();
    assert!(chi_squared / 100.0 < 358.0 + 3.0 * 27.0, "{chi_squared}");
}

#[test]
fn a_scramble_is_exactly_its_distance_from_solved() {
    let solver = Solver::new(None);
    for (size, distances) in
        [(size(2, 2), [2, 4, 6]), (size(3, 3), [5, 10, 16]), (size(4, 4), [10, 20, 30])]
    {
        for (difficulty, distance) in [Easy, Medium, Hard].into_iter().zip(distances) {
            assert_eq!(difficulty.distance(size), distance);
            for seed in 0..20 {
                assert_eq!(prove(&solver, &Board::scrambled(size, difficulty, seed)), distance);
            }
        }
    }
}

#[test]
fn on_every_size_a_scramble_leaves_its_tiles_that_many_steps_from_home() {
    for size in every_size() {
        for difficulty in [Easy, Medium, Hard] {
            let (board, width) = (Board::scrambled(size, difficulty, 3), size.width());
            let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
            let steps = tiles.map(|(cell, &tile)| {
                let home = usize::from(tile) - 1;
                (cell / width).abs_diff(home / width) + (cell % width).abs_diff(home % width)
            });
            assert_eq!(steps.sum::<usize>(), difficulty.distance(size));
        }
    }
}
