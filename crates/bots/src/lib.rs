//! Computer opponents for the Teahouse games.
//!
//! They see only what a player sees, and own no clock and no thread: the caller says when to stop.

pub mod junqi;
pub mod siguo;
pub mod tetris;
