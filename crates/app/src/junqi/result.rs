//! What a host hears at the end.

use bevy::prelude::*;
use teahouse_rules::junqi::{Ending, Start};

/// A game has ended.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct JunqiFinished {
    /// The deal and the rules.
    pub start: Start,
    /// The level of the computer in the north seat, if the main game had one.
    pub computer: Option<u8>,
    /// Who won, and how. Against the computer the player sits south.
    pub ending: Ending,
    /// The number of flips and moves.
    pub plies: u32,
    /// Whether a hint or undo was used.
    pub assisted: bool,
}
