//! Junqi with layouts: hidden (暗棋), open (明棋) and four-player (四国军棋), by QQ's rules.
//!
//! A [`Game`] is the referee, and alone knows every piece. Each seat, watcher and opponent gets its
//! own [`View`], and follows the game by the [`Outcome`] of each action, which names no piece.
//!
//! ```
//! use teahouse_rules::siguo::{Game, Layout, Seat, Start, Variant};
//!
//! let layouts: Vec<_> = Layout::library().map(|(_, layout)| layout).take(4).collect();
//! let mut game = Game::new(&Start::new(Variant::FourHidden, &layouts)?);
//!
//! // North's colonel attacks east's commander round a curve, and falls.
//! game.play_as(Seat::North, "k12-l11".parse()?)?;
//! let (view, survivor) = (game.view(Seat::North), "l11".parse()?);
//! assert_eq!(view.at(survivor).unwrap().kind, None);
//! assert_eq!(view.can_be(survivor).unwrap().to_string(), "abcd");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod advance;
mod board;
mod deduction;
mod game;
mod illegal;
mod jgs;
mod jql;
mod kind_set;
mod layout;
mod legal;
mod library;
mod outcome;
mod place;
mod point;
mod position;
mod route;
mod seat;
mod start;
mod stored_view;
mod variant;
mod view;

pub use action::{Action, ActionError};
pub use board::Board;
pub use game::Game;
pub use illegal::Illegal;
pub use jgs::{JgsError, RecordFault, Replay};
pub use jql::JqlError;
pub use kind_set::KindSet;
pub use layout::{Layout, LayoutError};
pub use outcome::{Ending, Fight, OutCause, Outcome};
pub use place::{Misplaced, Place};
pub use point::{Point, PointError};
pub use position::PositionError;
pub use seat::{Seat, SeatError};
pub use start::{Start, StartError};
pub use variant::Variant;
pub use view::{Piece, View};

pub use crate::junqi::{Kind, PointKind, Way};
