//! How long a player may be late.
//!
//! The server cannot tell a dropped connection from a slow clock, or from a client that ignores its
//! incoming rows, so all three use up one allowance of time. It lasts for the match: if each delay
//! had its own, a player could wait out every attack.

/// The delay that costs nothing: a round trip, and the wait for the next batch.
pub(super) const SLACK_MS: u64 = 1_000;
const GRACE_MS: u64 = 10_000;
/// What each new round gives back, so that a long match survives a poor connection.
const REFILL_MS: u64 = 1_000;

/// One player's allowance. Times are those of the match.
#[derive(Clone, Copy)]
pub(super) struct Grace {
    left: u64,
    charged_until: u64,
}

impl Grace {
    pub const FULL: Self = Self { left: GRACE_MS, charged_until: 0 };

    /// When the allowance runs out, if the server has been waiting for the player from `since` on.
    pub fn runs_out(self, since: u64) -> u64 {
        self.late_from(since) + self.left
    }

    /// Takes off the lateness up to `now`.
    pub fn charge(&mut self, since: u64, now: u64) {
        self.left = self.left.saturating_sub(now.saturating_sub(self.late_from(since)));
        self.excuse_until(now);
    }

    /// Lateness before `end` costs nothing more.
    pub fn excuse_until(&mut self, end: u64) {
        self.charged_until = self.charged_until.max(end);
    }

    pub fn refill(&mut self) {
        self.left = GRACE_MS.min(self.left + REFILL_MS);
    }

    fn late_from(self, since: u64) -> u64 {
        self.charged_until.max(since + SLACK_MS)
    }
}
