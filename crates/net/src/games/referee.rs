//! What the server needs from each game.

use super::step::GameEvent;
use super::{Play, Recap, Step};
use crate::protocol::Refusal;

/// Decides what happens in a round. Only `apply` changes it, so applying the stored steps again
/// restores it after a restart.
pub(crate) trait Referee: Send {
    /// Whether to drop a play silently, because it was valid when it was sent and has come too
    /// late.
    fn ignores(&self, _play: &Play) -> bool {
        false
    }

    /// Checks a play at time `at`, and returns the event that it causes.
    fn judge(&self, seat: usize, play: Play, at: u64) -> Result<GameEvent, Refusal>;

    /// The step that is due by `at` without any play, such as a loss on time.
    fn overdue(&self, _at: u64) -> Option<Step> {
        None
    }

    /// The step that a restart of the server causes, if the round cannot simply go on.
    fn after_restart(&self, _at: u64) -> Option<Step> {
        None
    }

    fn apply(&mut self, step: &Step) -> Result<(), Refusal>;

    /// The round so far, for a client that arrives or reconnects.
    fn recap(&self, elapsed: u64) -> Recap;

    fn is_over(&self) -> bool;

    /// Whether a seat has anything left to play for.
    fn is_playing(&self, _seat: usize) -> bool {
        !self.is_over()
    }
}
