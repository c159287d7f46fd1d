//! The time for a move, and the warning that it is running out.

use crate::kit::prelude::*;

/// With less time than this, a player is warned.
pub(crate) const WARNING_MS: u64 = 10_000;

/// The seconds that a clock shows, once they are few.
pub(crate) fn seconds_to_warn_of(left_ms: u64) -> Option<u64> {
    (left_ms < WARNING_MS).then_some(left_ms / 1000 + 1)
}

/// The sound for a warning that has gone from so many seconds to so many: at its start, and in each
/// of the last three.
pub(crate) fn hurry(before: Option<u64>, now: Option<u64>) -> Option<Sound> {
    (before != now && (now? <= 3 || before.is_none())).then_some(Sound("army/hurry"))
}

/// The seconds for a move that can be chosen, with their names. 0 is no timer.
pub(crate) fn move_timers() -> [(u16, Phrase); 5] {
    [0, 15, 30, 60, 120].map(|seconds| match seconds {
        0 => (0, "kit-none".into()),
        _ => (seconds, phrase!("kit-seconds", count = seconds)),
    })
}
