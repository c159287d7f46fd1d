//! How fast pieces fall.

pub(super) const NS_PER_MS: u64 = 1_000_000;
const NS_PER_SECOND: u64 = 1000 * NS_PER_MS;

/// Twenty rows in a sixtieth of a second.
const FASTEST_ROW_NS: u64 = NS_PER_SECOND / (20 * 60);
const FASTEST_LEVEL: u32 = 19;

/// The time of one row: `(0.8 - 0.007 (level - 1)) ^ (level - 1)` seconds, worked out in integers
/// so that every platform agrees.
pub(super) fn row_ns(level: u32) -> u64 {
    if level >= FASTEST_LEVEL {
        return FASTEST_ROW_NS;
    }
    let thousandths = 800 - 7 * u64::from(level - 1);
    (1..level).fold(NS_PER_SECOND, |ns, _| ns * thousandths / 1000)
}
