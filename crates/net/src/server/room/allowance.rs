//! How often people may speak and change things. Connecting again does not start the count afresh.

use std::collections::HashMap;
use std::time::Instant;

use crate::limits::{LINES, Rate, SMALL_CHANGES, TABLE_CHANGES};
use crate::pacer::Pacer;
use crate::protocol::Refusal;
use crate::server::admission::Origin;

/// What is counted.
#[derive(Clone, Copy)]
pub enum Act {
    Line,
    TableChange,
    SmallChange,
}

/// By [`Act`].
const RATES: [Rate; 3] = [LINES, TABLE_CHANGES, SMALL_CHANGES];

/// What one person may still do.
#[derive(Clone, Copy)]
pub struct Allowance([Pacer; 3]);

impl Allowance {
    pub fn full(now: Instant) -> Self {
        Self(RATES.map(|rate| Pacer::new(rate, now)))
    }

    pub fn spend(&mut self, act: Act, now: Instant) -> Result<(), Refusal> {
        self.0[act as usize].take(now).map_err(|_| Refusal::too_fast(RATES[act as usize]))
    }

    fn is_full(&self, now: Instant) -> bool {
        self.0.iter().all(|pacer| pacer.is_full(now))
    }
}

/// What each network address has used lately.
#[derive(Default)]
pub struct Spending {
    /// The allowances of connections that have ended. The next from that address takes one over.
    left_behind: HashMap<Origin, Vec<Allowance>>,
    lines: HashMap<Origin, Pacer>,
}

impl Spending {
    pub fn leave_behind(&mut self, origin: Origin, allowance: Allowance, now: Instant) {
        if !allowance.is_full(now) {
            self.left_behind.entry(origin).or_default().push(allowance);
        }
    }

    pub fn take_over(&mut self, origin: Origin, own: &mut Allowance) {
        if let Some(left) = self.left_behind.get_mut(&origin).and_then(Vec::pop) {
            own.0 = std::array::from_fn(|act| own.0[act].emptier(left.0[act]));
        }
    }

    /// Counts a line against all connections of an address together, of which it may have `most`.
    pub fn spend_line(&mut self, origin: Origin, most: usize, now: Instant) -> Result<(), Refusal> {
        let rate = Rate { count: most.clamp(4 * LINES.count as usize, 1_000_000) as u32, ..LINES };
        let pacer = self.lines.entry(origin).or_insert(Pacer::new(rate, now));
        pacer.take(now).map_err(|_| Refusal::too_fast(rate))
    }

    pub fn forget_the_refilled(&mut self, now: Instant) {
        self.lines.retain(|_, pacer| !pacer.is_full(now));
        self.left_behind.retain(|_, allowances| {
            allowances.retain(|allowance| !allowance.is_full(now));
            !allowances.is_empty()
        });
    }
}
