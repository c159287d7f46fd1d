//! The rules of the Teahouse games, with no engine, no clock and no screen.
//!
//! A game is a start plus a list of actions, and a seed gives the same game in every release.

pub mod junqi;
pub mod puzzle;
pub mod siguo;
pub mod tetris;

mod playable;
mod rng;

pub use playable::Playable;
