//! The sliding puzzle and its solver, through the public interface.

mod shuffle;

use teahouse_rules::puzzle::{Board, Moves, Size};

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
