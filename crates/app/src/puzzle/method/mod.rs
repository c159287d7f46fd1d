//! The row-by-row method as a person is taught it: what to aim for next, and the moves for that.
//!
//! Everything is read from the board, so a player may follow a step, leave it or ask again at any
//! moment.

mod aim;
mod route;
#[cfg(test)]
mod tests;

use teahouse_rules::puzzle::{Board, Direction};

pub(crate) use aim::Aim;

/// One thing to do, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) aim: Aim,
    /// Never empty. The aim stays the same until the last of these is made.
    pub(crate) moves: Vec<Direction>,
}

/// What the method does next, unless the board is solved.
pub(crate) fn next_step(board: &Board) -> Option<Step> {
    let aim = Aim::of(board)?;
    let mut moves = route::to(aim, board)?;
    // On a tile's way to the corner, its partner can get stuck or fall into place. The step ends
    // there, because the player needs a different explanation.
    let mut board = board.clone();
    let ends = |&direction: &_| board.slide(direction).is_err() || Aim::of(&board) != Some(aim);
    if let Some(last) = moves.iter().position(ends) {
        moves.truncate(last + 1);
    }
    Some(Step { aim, moves })
}
