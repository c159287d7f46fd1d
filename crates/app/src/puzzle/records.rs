//! Records as speed-solvers keep them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use teahouse_rules::puzzle::Size;

use super::start::Origin;
use crate::kit::prelude::*;
use crate::kit::text::format;

/// How many solves each average is over.
pub(super) const AVERAGES: [usize; 3] = [5, 12, 100];
const RECENT: usize = 20;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Summary {
    pub(super) size: Size,
    pub(super) origin: Origin,
    pub(super) retry: bool,
    pub(super) moves: usize,
    pub(super) ms: u64,
    pub(super) assisted: bool,
}

impl Summary {
    /// Only a first, unassisted try at a full random shuffle sets records.
    pub(super) fn counts(&self) -> bool {
        self.origin == Origin::Random && !self.retry && !self.assisted
    }

    pub(super) fn tiles_per_second(&self) -> f64 {
        if self.ms == 0 { 0.0 } else { self.moves as f64 * 1000.0 / self.ms as f64 }
    }
}

#[derive(Default)]
pub(crate) struct Statistics(pub BTreeMap<Size, Bests>);

/// The records of one size. Times are in milliseconds.
pub(crate) struct Bests {
    pub solves: usize,
    pub time: u64,
    pub moves: usize,
    pub tiles_per_second: f64,
    /// For each of [`AVERAGES`], once there are enough solves.
    pub averages: [Option<Average>; 3],
    pub recent: Vec<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Average {
    pub latest: u64,
    pub best: u64,
}

impl Statistics {
    pub(super) fn of<'a>(summaries: impl Iterator<Item = &'a Summary>) -> Self {
        let mut by_size = BTreeMap::<Size, Vec<_>>::new();
        for summary in summaries.filter(|summary| summary.counts()) {
            by_size.entry(summary.size).or_default().push(summary);
        }
        Self(by_size.into_iter().map(|(size, solves)| (size, Bests::of(&solves))).collect())
    }
}

impl Bests {
    fn of(solves: &[&Summary]) -> Self {
        let times: Vec<u64> = solves.iter().map(|solve| solve.ms).collect();
        Self {
            solves: solves.len(),
            time: times.iter().copied().min().unwrap_or(0),
            moves: solves.iter().map(|solve| solve.moves).min().unwrap_or(0),
            tiles_per_second: solves.iter().map(|it| it.tiles_per_second()).fold(0.0, f64::max),
            averages: AVERAGES.map(|count| average(&times, count)),
            recent: times[times.len().saturating_sub(RECENT)..]
                .iter()
                .map(|&it| it as f32)
                .collect(),
        }
    }
}

/// The mean of `count` solves in a row, without the fastest and slowest twentieth, rounded up.
fn average(times: &[u64], count: usize) -> Option<Average> {
    let trim = count.div_ceil(20);
    let (mut sorted, mut found) = (Vec::<u64>::with_capacity(count + 1), None::<Average>);
    for (index, &time) in times.iter().enumerate() {
        sorted.insert(sorted.partition_point(|it| *it < time), time);
        if let Some(oldest) = index.checked_sub(count) {
            sorted.remove(sorted.partition_point(|it| *it < times[oldest]));
        }
        if sorted.len() == count {
            let latest = sorted[trim..count - trim].iter().sum::<u64>() / (count - 2 * trim) as u64;
            found = Some(Average { latest, best: found.map_or(latest, |it| it.best.min(latest)) });
        }
    }
    found
}

pub(super) fn size_name(size: Size) -> String {
    format!("{} × {}", size.width(), size.height())
}

/// The best time on the size that has been solved most.
pub(super) fn headline(statistics: &Statistics) -> (Phrase, Phrase) {
    let most = statistics.0.iter().max_by_key(|(_, bests)| bests.solves);
    let size = size_name(most.map(|(size, _)| *size).unwrap_or_default());
    let time = most.map(|(_, bests)| format::stopwatch(bests.time));
    (phrase!("puzzle-best-on", size = size), format::or_dash(time).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_of_five_drops_the_best_and_the_worst() {
        assert_eq!(average(&[10, 20, 30, 40], 5), None);
        assert_eq!(average(&[1, 20, 30, 40, 900, 800], 5), Some(Average { latest: 290, best: 30 }));
    }

    #[test]
    fn an_average_of_a_hundred_drops_five_from_each_end() {
        let times: Vec<u64> = [0; 5].into_iter().chain([50; 90]).chain([9000; 5]).collect();
        assert_eq!(average(&times, 100), Some(Average { latest: 50, best: 50 }));
    }

    #[test]
    fn only_first_unassisted_random_solves_set_records() {
        let size = Size::default();
        let fair = Summary {
            size,
            origin: Origin::Random,
            retry: false,
            moves: 90,
            ms: 30_000,
            assisted: false,
        };
        let fast = Summary { ms: 1, moves: 1, ..fair };
        let others = [Origin::Daily, Origin::Entered].map(|origin| Summary { origin, ..fast });
        let helped = [Summary { assisted: true, ..fast }, Summary { retry: true, ..fast }];
        let bests = &Statistics::of([fair].iter().chain(&others).chain(&helped)).0[&size];
        assert_eq!(
            (bests.solves, bests.time, bests.moves, bests.tiles_per_second),
            (1, 30_000, 90, 3.0)
        );
    }
}
