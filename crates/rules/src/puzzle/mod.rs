//! The sliding puzzle: boards, moves, their notation and a solver.
//!
//! ```
//! use teahouse_rules::puzzle::{Board, Budget, Solver};
//!
//! let mut board: Board = "1 2 3/4 0 6/7 5 8".parse()?;
//! let solution = Solver::new(None).solve(&board, Budget::unlimited(), &|| false);
//! assert_eq!(solution.moves.to_string(), "UL");
//! assert!(solution.proven);
//!
//! for &direction in solution.moves.iter() {
//!     board.slide(direction)?;
//! }
//! assert!(board.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrangement;
mod board;
mod direction;
mod error;
mod goal;
mod homes;
mod moves;
mod paste;
mod reader;
mod shuffle;
mod size;
pub(crate) mod solver;
mod text;

pub use board::{Blocked, Board};
pub use direction::Direction;
pub use error::BoardError;
pub use goal::{Goal, Task};
pub use moves::{Moves, MovesError};
pub use paste::{PasteError, Pasted};
pub use reader::{BoardReader, Entry};
pub use shuffle::Difficulty;
pub use size::{Size, SizeError};
#[cfg(target_family = "wasm")]
pub use solver::TableCache;
pub use solver::{Budget, Solution, Solver, Tables};
