//! Notices when the server itself has stood still: stopped, asleep, or waiting for its disk.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How often to check for clocks that have run out and people who have stayed away.
pub const SWEEP_INTERVAL: Duration = Duration::from_millis(200);
/// The room's thread runs at least once for each sweep, so a longer gap is a stall.
const STALL: Duration = SWEEP_INTERVAL.saturating_add(Duration::from_millis(100));
/// In a shorter one, fewer messages pile up than a client may send at once.
const LONG_STALL: Duration = Duration::from_secs(2);

pub struct Stalls(Mutex<Times>);

struct Times {
    last_run: Instant,
    caught_up: Instant,
}

impl Stalls {
    pub fn new(now: Instant) -> Self {
        Self(Mutex::new(Times { last_run: now, caught_up: now }))
    }

    /// Notes that the room's thread runs, and returns when the stall began if this ends one.
    pub fn note_run(&self, now: Instant) -> Option<Instant> {
        let mut times = self.times();
        let last_run = std::mem::replace(&mut times.last_run, now);
        let gap = now.saturating_duration_since(last_run);
        (gap > STALL).then(|| {
            if gap > LONG_STALL {
                times.caught_up = now + LONG_STALL;
            }
            last_run
        })
    }

    /// Whether messages that come in a rush may have piled up behind a stall.
    pub fn is_catching_up(&self, now: Instant) -> bool {
        let times = self.times();
        now < times.caught_up || now > times.last_run + LONG_STALL
    }

    fn times(&self) -> MutexGuard<'_, Times> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
