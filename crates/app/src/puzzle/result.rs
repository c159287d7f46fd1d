//! What a host hears at the end.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::puzzle::{Board, Size};

/// The player has solved a puzzle.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleFinished {
    /// The board as it was before the first move.
    pub start: Board,
    /// The size of the board.
    pub size: Size,
    /// The number of single tiles moved.
    pub moves: usize,
    /// From the first move to the last, without pauses.
    pub time: Duration,
    /// Whether a hint, the solver or undo helped.
    pub assisted: bool,
}
