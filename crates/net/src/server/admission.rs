//! Who may connect: the page, and the limits on each network address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, RateLimiter};
use serde::{Deserialize, Serialize};

use super::Config;
use crate::limits::Rate;
use crate::protocol::Refusal;

/// How many addresses the rate limiter remembers before it drops the quiet ones.
const MAX_TRACKED_ORIGINS: usize = 10_000;

/// Where a connection comes from. One IPv6 subscriber has a whole /64, so that counts as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Origin(pub IpAddr);

impl From<IpAddr> for Origin {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// How many connections each origin has open.
#[derive(Clone, Default)]
pub struct ConnectionCounts(Arc<Mutex<HashMap<Origin, usize>>>);

/// Counts as one connection in [`ConnectionCounts`] until it is dropped.
pub struct Permit {
    counts: ConnectionCounts,
    origin: Origin,
}

impl ConnectionCounts {
    pub fn admit(&self, origin: Origin, limit: usize) -> Option<Permit> {
        let mut counts = self.counts();
        let count = counts.get(&origin).copied().unwrap_or(0);
        (count < limit).then(|| {
            counts.insert(origin, count + 1);
            Permit { counts: self.clone(), origin }
        })
    }

    fn counts(&self) -> MutexGuard<'_, HashMap<Origin, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.counts.counts();
        if let Some(count @ 2..) = counts.remove(&self.origin) {
            counts.insert(self.origin, count - 1);
        }
    }
}

pub struct Admission {
    config: Config,
    connections: ConnectionCounts,
    /// Slows down both guessing the password and flooding the room with notices.
    arrivals: DefaultKeyedRateLimiter<Origin>,
    arrival_rate: Rate,
}

impl Admission {
    pub fn new(config: Config) -> Self {
        let count = config.max_per_address.clamp(8, 1_000_000) as u32 * 4;
        let arrival_rate = Rate { count, seconds: 60 };
        let arrivals = RateLimiter::keyed(arrival_rate.quota());
        Self { config, connections: ConnectionCounts::default(), arrivals, arrival_rate }
    }

    pub fn origin(&self, peer: IpAddr, headers: &HeaderMap) -> Origin {
        // The proxy appends the last entry. The client may have made up the others.
        let forwarded = || {
            let header = headers.get_all("x-forwarded-for").iter().next_back()?;
            header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        self.config.behind_proxy.then(forwarded).flatten().unwrap_or(peer).into()
    }

    pub fn allows_page(&self, headers: &HeaderMap) -> bool {
        super::pages::may_join(headers, &self.config.allowed_origins)
    }

    pub fn admit(&self, origin: Origin) -> Result<Permit, Refusal> {
        let limit = self.config.max_per_address;
        let permit =
            self.connections.admit(origin, limit).ok_or(Refusal::TooManyConnections { limit })?;
        if self.arrivals.len() > MAX_TRACKED_ORIGINS {
            self.arrivals.retain_recent();
        }
        self.arrivals.check_key(&origin).map_err(|_| Refusal::too_fast(self.arrival_rate))?;
        Ok(permit)
    }
}
