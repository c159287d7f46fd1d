//! Which daily puzzles have been solved, and the streak that they make.

use std::collections::BTreeMap;

use super::start::Origin;
use super::summary::Summary;
use crate::kit::play::Record;

pub(super) const DAY_MS: i64 = 86_400_000;

/// Each day whose puzzle has been solved, with the first solve.
#[derive(Default)]
pub(crate) struct Calendar(pub BTreeMap<i64, Day>);

#[derive(Clone, Copy)]
pub(crate) struct Day {
    pub summary: Summary,
    /// It was solved at the first try, and begun on its own day.
    keeps_the_streak: bool,
}

impl Day {
    /// The time, if it was a first try without help.
    pub(super) fn time(&self) -> Option<u64> {
        (!self.summary.retry && !self.summary.assisted).then_some(self.summary.ms)
    }
}

impl Calendar {
    pub(super) fn of(records: &[Record<Summary>]) -> Self {
        let mut days = BTreeMap::new();
        for Record { started, summary, .. } in
            records.iter().filter(|it| it.summary.origin == Origin::Daily)
        {
            let played = started.div_euclid(DAY_MS);
            // The first release had only the present day's puzzle, and did not store which.
            let day = summary.day.unwrap_or(played);
            days.entry(day).or_insert(Day {
                summary: *summary,
                keeps_the_streak: day == played && !summary.retry,
            });
        }
        Self(days)
    }

    /// The days of the present streak, the latest first. It lasts until a day has been missed.
    pub(super) fn streak(&self, today: i64) -> impl Iterator<Item = i64> {
        let is_kept = |day: &i64| self.0.get(day).is_some_and(|it| it.keeps_the_streak);
        (0..=today - i64::from(!self.0.contains_key(&today))).rev().take_while(is_kept)
    }

    pub(super) fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(self.0.iter().filter(|it| it.1.keeps_the_streak).map(|it| *it.0));
        days.chunk_by(|one, next| one + 1 == *next).map(<[_]>::len).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::records::tests::solve;

    #[test]
    fn a_missed_day_ends_the_streak_and_playing_it_later_does_not_mend_it() {
        let record = |(day, played, ms)| Record {
            file: None,
            started: played * DAY_MS + 5,
            summary: Summary { origin: Origin::Daily, day: Some(day), ..solve(ms) },
        };
        let games = [(1, 1, 9), (2, 2, 9), (3, 3, 9), (5, 5, 9), (6, 6, 9), (4, 6, 9), (6, 6, 1)];
        let calendar = Calendar::of(&games.map(record));
        assert_eq!([6, 7, 8].map(|today| calendar.streak(today).count()), [2, 2, 0]);
        assert_eq!((calendar.longest_streak(), calendar.0[&6].time()), (3, Some(9)));
    }
}
