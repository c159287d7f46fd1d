//! The clocks that a Junqi table is opened with.

use serde::{Deserialize, Serialize};
use teahouse_rules::junqi::Clocks;

/// Each player's time for a game, and what every move adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedTimeControl")]
pub struct TimeControl {
    minutes: u16,
    increment: u16,
}

#[derive(Deserialize)]
struct UncheckedTimeControl {
    minutes: u16,
    increment: u16,
}

impl TimeControl {
    /// 1 to 180 minutes, and 0 to 180 seconds a move. `None` outside those ranges.
    pub const fn new(minutes: u16, increment: u16) -> Option<Self> {
        match (minutes, increment) {
            (1..=180, 0..=180) => Some(Self { minutes, increment }),
            _ => None,
        }
    }

    /// The minutes that each player starts with.
    pub const fn minutes(self) -> u16 {
        self.minutes
    }

    /// The seconds that each move adds.
    pub const fn increment(self) -> u16 {
        self.increment
    }

    /// The clocks run from the start of the round. The times are never sent: each client works them
    /// out from the steps, so this rule is part of the protocol.
    pub(super) fn clocks(self) -> Clocks {
        Clocks::new(self.minutes, self.increment)
    }
}

impl TryFrom<UncheckedTimeControl> for TimeControl {
    type Error = &'static str;

    fn try_from(clock: UncheckedTimeControl) -> Result<Self, Self::Error> {
        Self::new(clock.minutes, clock.increment)
            .ok_or("a clock has 1 to 180 minutes, and an increment of 0 to 180 seconds")
    }
}
