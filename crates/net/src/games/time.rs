//! Time within a round.

use std::time::Duration;

use web_time::Instant;

/// Converts between this machine's instants and milliseconds since a round began. The round's time
/// stands still while its server is down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundTime {
    anchor: Instant,
    elapsed: u64,
}

impl RoundTime {
    pub fn new(now: Instant, elapsed: u64) -> Self {
        Self { anchor: now, elapsed }
    }

    pub fn at(self, now: Instant) -> u64 {
        let since = now.saturating_duration_since(self.anchor);
        self.elapsed.saturating_add(since.as_millis() as u64)
    }

    pub fn instant(self, at: u64) -> Instant {
        let distance = Duration::from_millis(at.abs_diff(self.elapsed));
        if at < self.elapsed {
            // On some systems no instant lies before the machine started.
            self.anchor.checked_sub(distance).unwrap_or(self.anchor)
        } else {
            self.anchor + distance
        }
    }
}
