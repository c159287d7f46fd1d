//! Tetris, in all its modes, on a clock of whole milliseconds.
//!
//! A [`Game`] is a [`Start`] plus timed [`Action`]s. The same list gives the same game, however
//! often the clock is advanced in between. On the field, x grows right and y grows up from the
//! bottom left cell.
//!
//! ```
//! use teahouse_rules::tetris::{Action, Button, Fumen, Game, Mode, Start};
//!
//! // Six grey cells on the floor, and an I to play.
//! let fumen: Fumen = "v115@bhF8NexRJ".parse()?;
//! let setup = fumen.setup(0).expect("a fumen has a first page");
//! let mut game = Game::new(Start::new(Mode::Practice(Box::new(setup)), 7));
//!
//! game.play(2000, &Action::Press(Button::Right))?;
//! game.play(2400, &Action::Press(Button::HardDrop))?;
//! assert_eq!(game.stats().perfect_clears, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod buttons;
mod cheese;
mod classic;
mod custom;
mod drill;
mod duel;
mod event;
mod falling;
mod field;
mod finesse;
mod fumen;
mod game;
mod garbage;
mod gravity;
mod handling;
mod numbers;
mod piece;
mod placement;
mod queue;
mod randomizer;
mod rotation;
mod route;
mod score;
mod start;
mod stats;
mod survival;
mod tally;

pub use action::{Action, Button, Refusal};
pub use custom::{Custom, Goal, Gravity, PieceOrder, Previews};
pub use drill::{Drill, DrillGoal, QuizError};
pub use duel::{Duel, DuelStart, FirstTo, Player, RemoteRound, RoundResult};
pub use event::{Ending, Event, Lock};
pub use field::{Cell, ClearedRow, Field, FieldError};
pub use finesse::Stroke;
pub use fumen::{Fumen, FumenError, Page, Quiz};
pub use game::{Game, Remaining};
pub use garbage::Batch;
pub use handling::{Handling, SoftDrop};
pub use numbers::{CheeseRows, OneTo, OutOfRange, StartLevel};
pub use piece::{Cells, Piece};
pub use placement::{Facing, Placement, Turn};
pub use queue::{Queue, QueueError};
pub use rotation::RotationSystem;
pub use route::Route;
pub use score::{Chain, Clear, Spin};
pub use start::{Mode, Setup, Start};
pub use stats::{Split, Stats};
pub use survival::SurvivalPace;
pub use tally::Tally;
