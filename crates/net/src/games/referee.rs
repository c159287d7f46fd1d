//! What the server needs from each game.

use super::step::GameEvent;
use super::{Play, Recap, Step};
use crate::protocol::Refusal;

/// Decides what happens in a round. Only `apply` changes it, so its stored steps restore it.
pub(crate) trait Referee: Send {
    /// Whether a play has been overtaken through no fault of its player, and needs no refusal.
    fn ignores(&self, _play: &Play) -> bool {
        false
    }

    /// What a play at time `at` amounts to.
    fn judge(&self, seat: usize, play: Play, at: u64) -> Result<GameEvent, Refusal>;

    /// What the passing of time has done by `at`.
    fn overdue(&self, _at: u64) -> Option<Step> {
        None
    }

    /// What a restart of the server does to the round.
    fn after_restart(&self, _at: u64) -> Option<Step> {
        None
    }

    fn apply(&mut self, step: &Step) -> Result<(), Refusal>;

    fn recap(&self, elapsed: u64) -> Recap;

    fn is_over(&self) -> bool;

    /// Whether a seat has anything left to play for.
    fn is_playing(&self, _seat: usize) -> bool {
        !self.is_over()
    }
}
