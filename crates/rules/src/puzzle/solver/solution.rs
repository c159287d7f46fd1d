//! What a search returns.

use crate::puzzle::Moves;

/// A way to solve a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Solution {
    /// The slides that solve it.
    pub moves: Moves,
    /// Whether it is certain that no solution is shorter.
    pub proven: bool,
}
