//! What the computer's players of all games have in common.

use std::time::{Duration, Instant};

use crate::games::{Play, State};

/// The most time for one decision.
pub(super) const THOUGHT: Duration = Duration::from_millis(50);

/// An offer of a draw stays open this long, or its maker might never see it made and declined.
pub(super) const ANSWER_PAUSE: Duration = Duration::from_secs(1);

/// The computer in one seat.
pub(super) trait Player {
    fn act(&mut self, state: &State, now: Instant, budget: &mut Budget) -> Option<Play>;
}

/// Keeps all thinking together to half a core: each thought is followed by as long a rest.
pub(super) struct Budget {
    pub rests_until: Instant,
}

impl Budget {
    /// Runs a search, which must end soon after it is told to stop. `None` during a rest.
    pub fn think<T>(
        &mut self,
        limit: Duration,
        search: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T,
    ) -> Option<T> {
        let began = Instant::now();
        (self.rests_until <= began).then(|| {
            let result = search(&|| began.elapsed() >= limit);
            self.rests_until = began + began.elapsed() * 2;
            result
        })
    }
}
