//! The Tetris bot, the perfect-clear finder and the review of a game.
//!
//! The bot sees the field, the hold, the previews and the queued rows. It chooses a [`Plan`], which
//! takes a while, and then carries it out stroke by stroke with a person's buttons.
//!
//! ```
//! use teahouse_bots::tetris::{Level, choose};
//! use teahouse_rules::tetris::{Game, Mode, Start};
//!
//! let mut game = Game::new(Start::new(Mode::Sprint, 7));
//! while let Some(plan) = choose(&game, Level::Expert, 1, &|| false) {
//!     while let Some(stroke) = plan.next_stroke(&game) {
//!         let at_ms = game.now_ms();
//!         stroke.iter().try_for_each(|action| game.play(at_ms, action))?;
//!         game.advance(at_ms + 80)?;
//!     }
//! }
//! assert!(game.stats().lines >= 40);
//! # Ok::<(), teahouse_rules::tetris::Refusal>(())
//! ```

mod beam;
mod features;
mod flood;
mod geometry;
mod landings;
mod lanes;
mod level;
mod network;
mod perfect;
mod perft;
mod plan;
mod position;
mod review;
mod rng;
mod stack;
#[cfg(test)]
mod training;

use teahouse_rules::tetris::Game;

pub use level::Level;
pub use perfect::{Step, perfect_clear};
pub use perft::{PerftTooDeep, perft};
pub use plan::Plan;
pub use position::{Position, Unplayable};
pub use review::{Mistake, Review};

/// The move that a level makes from where the piece now is, or `None` in Classic and after the end.
///
/// The seed decides the mistakes of the lower levels, and can stay the same for a whole game. Only
/// [`Level::Master`] thinks for more than a millisecond: it asks `stop` every few dozen
/// microseconds, and ends by itself within about half a second. There is always an answer, however
/// soon it is stopped.
pub fn choose(game: &Game, level: Level, seed: u64, stop: &dyn Fn() -> bool) -> Option<Plan> {
    let seed = seed ^ u64::from(game.stats().pieces) << 32;
    Position::of(game).choose_among(Plan::all(game), level, seed, stop)
}
