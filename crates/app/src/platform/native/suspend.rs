//! Notices that the program was suspended.

use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant, SystemTime};

use bevy::prelude::*;

/// While this resource exists, a thread watches for the program being stopped, as a laptop's lid
/// stops it. Frames cannot tell, because a program that sleeps has long gaps between them anyway.
#[derive(Resource)]
pub(crate) struct SuspendDetector(Arc<Mutex<Checks>>);

struct Checks {
    /// Both clocks, because on some systems an `Instant` stands still while the machine sleeps.
    last: (Instant, SystemTime),
    suspended: Option<Duration>,
}

impl Checks {
    const INTERVAL: Duration = Duration::from_millis(100);
    /// No busy machine keeps a thread waiting for this long.
    const LONGEST_GAP: Duration = Duration::from_millis(1500);

    fn check(&mut self, now: (Instant, SystemTime)) {
        let last = std::mem::replace(&mut self.last, now);
        let (gap, wall_gap) = (now.0 - last.0, now.1.duration_since(last.1).unwrap_or_default());
        if gap.max(wall_gap) > Self::LONGEST_GAP {
            *self.suspended.get_or_insert_default() += gap;
        }
    }

    fn run(checks: &Weak<Mutex<Self>>, wake: impl Fn()) -> Option<()> {
        loop {
            std::thread::sleep(Self::INTERVAL);
            let checks = checks.upgrade()?;
            let mut checks = checks.lock().ok()?;
            checks.check((Instant::now(), SystemTime::now()));
            if checks.suspended.is_some() {
                wake();
            }
        }
    }
}

impl SuspendDetector {
    /// `wake` is called when the program runs again.
    pub(crate) fn start(wake: impl Fn() + Send + 'static) -> Self {
        let last = (Instant::now(), SystemTime::now());
        let checks = Arc::new(Mutex::new(Checks { last, suspended: None }));
        let shared = Arc::downgrade(&checks);
        std::thread::spawn(move || Checks::run(&shared, wake));
        Self(checks)
    }

    /// If the program was suspended since the last call, for how long by [`Instant`].
    pub(crate) fn take_suspension(&self) -> Option<Duration> {
        let mut checks = self.0.lock().ok()?;
        checks.check((Instant::now(), SystemTime::now()));
        checks.suspended.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_that_only_the_wall_clock_saw_is_noticed_and_costs_nothing() {
        let (start, hour) = ((Instant::now(), SystemTime::now()), Duration::from_secs(3600));
        let mut checks = Checks { last: start, suspended: None };
        checks.check((start.0 + Checks::INTERVAL, start.1 + Checks::INTERVAL));
        assert_eq!(checks.suspended, None);
        checks.check((start.0 + Checks::INTERVAL * 2, start.1 + hour));
        assert_eq!(checks.suspended, Some(Checks::INTERVAL));
    }
}
