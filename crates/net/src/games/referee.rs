//! What the server needs from each game.

use axum::extract::ws::Utf8Bytes;
use teahouse_rules::siguo::Layout;

use super::step::GameEvent;
use super::{Play, Recap, Step};
use crate::protocol::Refusal;

/// Decides what happens in a round. It depends only on the deal and the steps, so applying the
/// stored steps again restores it after a restart.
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

    /// The server stood still from `from` to `to`, which no player may be charged for. Returns the
    /// time that the round goes on from.
    fn excuse(&mut self, from: u64, _to: u64) -> u64 {
        from
    }

    /// The steps that remain if a seat takes its last move back, where that is allowed.
    fn without_last_move(&self, _seat: usize) -> Option<&[Step]> {
        None
    }

    /// Whether the seats are still choosing their layouts. When that ends, everybody needs a new
    /// recap.
    fn is_laying_out(&self) -> bool {
        false
    }

    /// Follows a change of the deal. A layout is secret, so no step can carry it.
    fn set_layout(&mut self, _seat: usize, _layout: Layout) {}

    fn apply(&mut self, step: &Step) -> Result<(), Refusal>;

    /// The round so far, for a watcher who arrives or reconnects.
    fn recap(&self, elapsed: u64) -> Recap;

    /// The same for a seat, which may know more.
    fn recap_for(&self, _seat: usize, elapsed: u64) -> Recap {
        self.recap(elapsed)
    }

    /// The messages that follow the recap, with the steps that would make it too big.
    fn after_recap(&self, _elapsed: u64) -> Vec<Utf8Bytes> {
        Vec::new()
    }

    fn is_over(&self) -> bool;

    /// Whether a seat has won the round, once it is over.
    fn has_won(&self, seat: usize) -> bool;

    /// Whether a seat has anything left to play for.
    fn is_playing(&self, _seat: usize) -> bool {
        !self.is_over()
    }
}
