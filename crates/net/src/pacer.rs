//! Keeps something within a rate.

use std::time::Duration;

use web_time::Instant;

use crate::limits::Rate;

/// A token bucket, kept as the time at which it will be full again. Unlike the limiters of a
/// library, it is given the time and can be copied from one connection to the next.
#[derive(Clone, Copy)]
pub(crate) struct Pacer {
    /// The time in which one token refills.
    pub period: Duration,
    burst: u32,
    full_at: Instant,
}

impl Pacer {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { period: rate.period(), burst: rate.count, full_at: now }
    }

    pub fn is_full(self, now: Instant) -> bool {
        self.full_at <= now
    }

    /// Whichever of the two has fewer tokens.
    pub fn emptier(self, other: Self) -> Self {
        if self.full_at < other.full_at { other } else { self }
    }

    /// Takes one token, or fails with the time until there is one.
    pub fn take(&mut self, now: Instant) -> Result<(), Duration> {
        let full_at = self.full_at.max(now) + self.period;
        let wait = (full_at - now).saturating_sub(self.period * self.burst);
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
