//! The limits that every server applies.

use std::time::Duration;

/// The most characters in a name.
pub const NAME_CHARS: usize = 20;
/// The most characters in a chat line.
pub const LINE_CHARS: usize = 500;

pub(crate) const MESSAGE_BYTES: usize = 16 << 10;
/// The most bytes that may wait for a client that has stopped reading.
pub(crate) const BACKLOG_BYTES: usize = 1 << 20;
pub(crate) const HISTORY_LINES: usize = 100;
pub(crate) const PEOPLE: usize = 5_000;
pub(crate) const TABLES: usize = 2_500;
pub(crate) const WATCHERS: usize = 100;
/// The seats that the computer holds at all tables together.
pub(crate) const COMPUTERS: usize = 8;
/// A new ban beyond these lifts the oldest.
pub(crate) const BANS: usize = 500;
pub(crate) const CLOSING_SECONDS: u32 = 3_600;

pub(crate) const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection that sends nothing for this long, not even a pong, is closed.
pub(crate) const IDLE_TIMEOUT: Duration = Duration::from_secs(45);
/// How long a token, and the seat that goes with it, outlives its connection.
pub(crate) const ABSENCE_TIMEOUT: Duration = Duration::from_secs(5 * 60);

pub(crate) const MESSAGES: Rate = Rate { count: 300, seconds: 3 };
pub(crate) const LINES: Rate = Rate { count: 5, seconds: 10 };
/// Opening, joining and watching tables, and rematch votes. The whole room is told of these.
pub(crate) const TABLE_CHANGES: Rate = Rate { count: 20, seconds: 20 };
/// Searches, and changes that only one's own table hears of.
pub(crate) const SMALL_CHANGES: Rate = Rate { count: 30, seconds: 10 };

/// A rate limit: a burst of `count`, which refills over `seconds`.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub count: u32,
    pub seconds: u32,
}

impl Rate {
    /// The time in which one of the `count` refills.
    pub fn period(self) -> Duration {
        Duration::from_secs(self.seconds.into()) / self.count.max(1)
    }
}
