//! The two clocks of the system.

pub(crate) use bevy::platform::time::Instant;

pub(crate) fn unix_ms() -> i64 {
    chrono::Utc::now().timestamp_millis()
}
