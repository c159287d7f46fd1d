//! What a host hears at the end.

use bevy::prelude::*;
use teahouse_rules::siguo::{Ending, Start};

/// A game of hidden or four-player Junqi has ended.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct SiguoFinished {
    /// The game and its layouts.
    pub start: Start,
    /// Which side won, or why none did.
    pub ending: Ending,
    /// The number of moves and skips.
    pub turns: u32,
    /// Whether a hint was used, or the game went on from a replay.
    pub assisted: bool,
}
