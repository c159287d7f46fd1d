//! When a search has to end.

use std::time::Duration;

use super::Budget;

/// The caller's budget and stop function, together. The searches poll it.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    budget: Budget<'a>,
    stop: &'a (dyn Fn() -> bool + Sync),
    /// The part of the budget's time that may be used.
    share: f64,
}

impl<'a> Limits<'a> {
    pub(crate) fn new(budget: Budget<'a>, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { budget, stop, share: 1.0 }
    }

    /// The same limits, but over once this part of the time is gone.
    pub(super) fn with_share(self, share: f64) -> Self {
        Self { share, ..self }
    }

    pub(super) fn threads(&self) -> usize {
        self.budget.threads
    }

    /// The fraction of the time that is gone, if there is a limit. A little is kept back for
    /// finishing a solution by rows and freeing memory.
    pub(super) fn spent(&self) -> Option<f64> {
        let (limit, elapsed) = self.budget.time?;
        let reserve = (Duration::from_millis(5) + limit / 100).min(Duration::from_millis(50));
        let usable = self.share * (limit - reserve.min(limit / 2)).as_secs_f64();
        Some(if usable > 0.0 { elapsed().as_secs_f64() / usable } else { 1.0 })
    }

    /// Whether the search is stopped, or has spent this fraction of its time.
    pub(super) fn is_past(&self, fraction: f64) -> bool {
        (self.stop)() || self.spent().is_some_and(|spent| spent >= fraction)
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_past(1.0)
    }
}
