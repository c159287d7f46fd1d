//! Keeps the client's messages within a rate.

use std::time::Duration;

use web_time::Instant;

use crate::limits::Rate;

/// A token bucket, kept as the time at which it will be full again. The server's rate limiter is
/// not used here, so that the client does not depend on it.
pub(super) struct Pacer {
    rate: Rate,
    full_at: Instant,
}

impl Pacer {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, full_at: now }
    }

    /// Takes the token for one message, or fails with the time until there is one.
    pub fn take(&mut self, now: Instant) -> Result<(), Duration> {
        let full_at = self.full_at.max(now) + self.rate.period();
        let wait = (full_at - now).saturating_sub(self.rate.period() * self.rate.count);
        if !wait.is_zero() {
            return Err(wait);
        }
        self.full_at = full_at;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_and_a_long_pause_earns_only_one_more() {
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        let mut pacer = Pacer::new(Rate { count: 2, seconds: 2 }, start);
        let mut take_three = |now| [(); 3].map(|()| pacer.take(now));
        assert_eq!(take_three(start), [Ok(()), Ok(()), Err(second)]);
        assert_eq!(take_three(start + second * 3 / 2), [Ok(()), Err(second / 2), Err(second / 2)]);
        assert_eq!(take_three(start + second * 100), [Ok(()), Ok(()), Err(second)]);
    }
}
