//! What a host hears at the end.

use std::time::Duration;

use bevy::prelude::*;
use teahouse_rules::tetris::{Ending, Mode};

/// A game has ended. In versus the figures are the first player's, in the last round.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct TetrisFinished {
    /// The mode that was played.
    pub mode: Mode,
    /// The seed of its pieces.
    pub seed: u64,
    /// How it ended.
    pub ending: Ending,
    /// The points.
    pub score: u64,
    /// The rows cleared.
    pub lines: u32,
    /// The time played, without pauses and countdowns.
    pub time: Duration,
}
