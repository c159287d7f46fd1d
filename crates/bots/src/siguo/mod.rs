//! The opponent for hidden and four-player Junqi, its beliefs, and random layouts.
//!
//! Everything here takes one seat's [`View`], so none of it can know a hidden piece.
//!
//! ```
//! use teahouse_bots::siguo::{Level, Opponent, random_layout};
//! use teahouse_rules::siguo::{Game, Seat, Start, Variant};
//!
//! let mut game = Game::new(&Start::new(Variant::AlliesOpen, &[1, 2, 3, 4].map(random_layout))?);
//! let choice = Opponent::new(Level::Club, 7).choose(&game.view(Seat::North), &|| false).unwrap();
//! game.play_as(Seat::North, choice.action)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`View`]: teahouse_rules::siguo::View

mod beliefs;
mod conduct;
mod fights;
mod flags;
mod geometry;
mod level;
mod moves;
mod opponent;
mod per_kind;
mod plans;
mod position;
mod profile;
mod real_layouts;
mod rng;
mod search;
mod table;
mod threats;
#[cfg(test)]
mod training;
mod values;
mod weights;

pub use beliefs::Beliefs;
pub use level::Level;
pub use opponent::{Choice, Opponent, accepts_draw};
pub use real_layouts::random_layout;
