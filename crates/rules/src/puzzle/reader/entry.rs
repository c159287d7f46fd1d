//! What the reader finds.

use crate::puzzle::arrangement::Arrangement;
use crate::puzzle::{Board, BoardError, Goal, Task};

/// One board of the text, or why it was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// What was there, for the usual goal.
    pub board: Result<Board, BoardError>,
    pub(super) arrangement: Result<Arrangement, BoardError>,
    /// Whether the text calls it the goal.
    is_goal: bool,
}

impl Entry {
    pub(super) fn new(
        line: usize,
        arrangement: Result<Arrangement, BoardError>,
        is_goal: bool,
    ) -> Self {
        let board = arrangement.clone().and_then(|Arrangement { size, tiles }| {
            if is_goal && tiles != Board::solved(size).tiles() {
                return Err(BoardError::OtherGoal);
            }
            Board::from_tiles(size, tiles)
        });
        Self { line, board, arrangement, is_goal }
    }

    /// What was there, for any goal. A board that cannot reach the usual goal may reach this one.
    pub fn towards(&self, goal: &Goal) -> Result<Task, BoardError> {
        let start = self.arrangement.clone()?;
        let goal = goal.tiles(start.size)?;
        if self.is_goal && start.tiles != goal {
            return Err(BoardError::OtherGoal);
        }
        Task::new(start, &goal)
    }
}
