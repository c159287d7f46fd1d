//! Flip Junqi (翻翻棋): fifty pieces lie face down, and a turn is one flip or one move.
//!
//! A [`Game`] is the referee, and alone knows the face-down pieces. Screens and opponents get its
//! [`View`], which holds only what both players can see.
//!
//! ```
//! use teahouse_rules::junqi::{Game, Illegal, Rules, Start};
//!
//! let mut game = Game::new(Start::new(7, Rules::standard()));
//! assert_eq!(game.view().legal_actions().len(), 50);
//!
//! let outcome = game.play("a6".parse()?)?;
//! assert!(outcome.turned_up.is_some());
//! assert_eq!(game.play("a6-b5".parse()?), Err(Illegal::ColoursNotSettled));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod advance;
mod board;
mod clocks;
mod game;
mod illegal;
mod legal;
mod notation;
mod outcome;
mod piece;
mod point;
mod route;
mod rules;
mod seat;
mod start;
mod timed;
mod view;

pub use action::{Action, ActionError};
pub use board::{Edge, PointKind, Way};
pub use clocks::Clocks;
pub use game::Game;
pub use illegal::Illegal;
pub use notation::PositionError;
pub use outcome::{Ending, Fight, Outcome};
pub use piece::{Colour, FightResult, Kind, Piece};
pub use point::{Point, PointError};
pub use rules::{ColourRule, DrawLimit, DrawLimitError, FlagRule, Rules};
pub use seat::Seat;
pub use start::Start;
pub use timed::TimedGame;
pub use view::{Occupant, View};
