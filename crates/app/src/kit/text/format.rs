//! Figures, which read the same in both languages.

use chrono::{DateTime, Local};

/// `48,250`
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1:36`, or `1:02:03` from an hour on.
pub(crate) fn clock(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `0:48.25`: cut, not rounded, as on a stopwatch.
pub(crate) fn stopwatch(ms: u64) -> String {
    format!("{}.{:02}", clock(ms), ms % 1000 / 10)
}

/// `count` for each of `whole`, as `1.40`.
pub(crate) fn ratio(count: f64, whole: f64) -> String {
    format!("{:.2}", if whole > 0.0 { count / whole } else { 0.0 })
}

/// A moment given in Unix milliseconds, in local time.
pub(crate) fn date(unix_ms: i64) -> String {
    local(unix_ms, "%Y-%m-%d %H:%M")
}

pub(crate) fn time_of_day(unix_ms: i64) -> String {
    local(unix_ms, "%H:%M")
}

/// A moment in five characters: its time if it is of today, and otherwise its month and day.
pub(crate) fn when(unix_ms: i64) -> String {
    let is_today = local(unix_ms, "%F") == local(crate::platform::time::unix_ms(), "%F");
    local(unix_ms, if is_today { "%H:%M" } else { "%m-%d" })
}

fn local(unix_ms: i64, pattern: &str) -> String {
    DateTime::from_timestamp_millis(unix_ms)
        .map(|moment| moment.with_timezone(&Local).format(pattern).to_string())
        .unwrap_or_default()
}

/// What stands for a figure that does not exist yet.
pub(crate) fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0, 999, 1000, 12_003_040].map(grouped), ["0", "999", "1,000", "12,003,040"]);
    }

    #[test]
    fn clocks_never_round_up() {
        assert_eq!([0, 59_999, 3_723_000].map(clock), ["0:00", "0:59", "1:02:03"]);
        assert_eq!(stopwatch(48_259), "0:48.25");
    }
}
