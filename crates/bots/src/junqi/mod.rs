//! The flip Junqi opponent, and the analysis behind hints and reviews.
//!
//! Everything here takes a [`View`], so none of it can know a face-down piece.
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use teahouse_bots::junqi::{Level, choose};
//! use teahouse_rules::junqi::{Game, Rules, Start};
//!
//! let mut game = Game::new(Start::new(7, Rules::standard()));
//! let deadline = Instant::now() + Duration::from_millis(20);
//! let choice = choose(game.view(), Level::Master, 1, &|| Instant::now() >= deadline).unwrap();
//! assert!(game.play(choice.action).is_ok());
//! ```
//!
//! [`View`]: teahouse_rules::junqi::View

mod action;
mod analysis;
mod armies;
mod evaluator;
mod features;
mod finishing;
mod geometry;
mod inputs;
mod level;
mod moves;
mod network;
mod opponent;
mod ordering;
mod path;
mod position;
mod reach;
mod reason;
mod rng;
mod root;
mod score;
mod search;
mod side_features;
#[cfg(test)]
mod training;
mod transpositions;
mod weights;

pub use analysis::{Review, accepts_draw, review};
pub use level::Level;
pub use opponent::{Choice, baseline, choose};
pub use reason::Reason;
pub use search::STOP_INTERVAL;
