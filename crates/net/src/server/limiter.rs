//! Enforces a [`Rate`].

use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use crate::limits::Rate;

pub type Limiter = DefaultDirectRateLimiter;

impl Rate {
    pub fn quota(self) -> Quota {
        let count = NonZeroU32::new(self.count).unwrap_or(NonZeroU32::MIN);
        Quota::with_period(self.period()).unwrap_or(Quota::per_second(count)).allow_burst(count)
    }

    pub fn limiter(self) -> Limiter {
        RateLimiter::direct(self.quota())
    }
}
