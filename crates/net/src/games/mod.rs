//! The games that a table can play.
//!
//! A round is an opening, which each viewer gets as they may see it, and a list of public
//! [`Step`]s, which every client applies to its [`State`]. On the server a `Referee`, made from a
//! secret `Deal`, turns each [`Play`] into a step. A new game is one folder, and one variant in each
//! enum of `game`, `step`, `state` and `deal`.

#[cfg(feature = "server")]
mod deal;
mod game;
mod junqi;
mod race;
#[cfg(feature = "server")]
mod referee;
mod siguo;
mod state;
mod step;
mod time;
mod time_control;
mod versus;

#[cfg(feature = "server")]
pub(crate) use deal::Deal;
pub use game::{Game, Play};
pub use junqi::Junqi;
pub use race::{Finish, Race, Racer};
#[cfg(feature = "server")]
pub(crate) use referee::Referee;
pub use siguo::Siguo;
pub use state::State;
pub use step::Forfeit;
pub(crate) use step::{Recap, Step};
pub(crate) use time::RoundTime;
pub use time_control::TimeControl;
pub use versus::{Versus, VersusRound};
