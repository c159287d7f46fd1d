//! What all the solves add up to.

use std::collections::{BTreeMap, HashMap};

use teahouse_rules::puzzle::Size;

use super::start::{Mode, Picture};
use super::streak::Calendar;
pub(super) use super::summary::Summary;
use crate::kit::play::Record;
use crate::kit::prelude::*;
use crate::kit::text::format;

const RECENT: usize = 20;

#[derive(Default)]
pub(crate) struct Statistics {
    /// How many games of any kind each size has.
    pub sizes: BTreeMap<Size, usize>,
    pub bests: BTreeMap<Size, Bests>,
    /// The best of each size in the mode of that name.
    pub fewest_moves: BTreeMap<Size, usize>,
    pub pictures: HashMap<(Picture, Size), Collected>,
    pub calendar: Calendar,
}

/// The single solves of one size that count. Times are in milliseconds.
#[derive(Default)]
pub(crate) struct Bests {
    pub solves: usize,
    pub time: u64,
    pub runner_up: Option<u64>,
    pub recent: Vec<f32>,
}

/// The best that one picture has been solved at one size.
#[derive(Clone, Copy, Default)]
pub(crate) struct Collected {
    pub stars: usize,
    /// Without help.
    pub time: Option<u64>,
}

impl Statistics {
    pub(super) fn of(records: &[Record<Summary>]) -> Self {
        let mut statistics = Self { calendar: Calendar::of(records), ..Self::default() };
        let mut times = BTreeMap::<Size, Vec<u64>>::new();
        for summary in records.iter().map(|record| &record.summary) {
            *statistics.sizes.entry(summary.size).or_default() += 1;
            if summary.counts() && summary.is_single() && !summary.dnf {
                times.entry(summary.size).or_default().push(summary.ms);
            }
            if summary.counts() && summary.mode == Mode::FewestMoves {
                let fewest = statistics.fewest_moves.entry(summary.size).or_insert(summary.moves);
                *fewest = summary.moves.min(*fewest);
            }
            if let Some(picture) = summary.picture.filter(|_| !summary.dnf) {
                let best = statistics.pictures.entry((picture, summary.size)).or_default();
                best.stars = best.stars.max(summary.star_count());
                best.time =
                    best.time.into_iter().chain((!summary.assisted).then_some(summary.ms)).min();
            }
        }
        statistics.bests =
            times.into_iter().map(|(size, times)| (size, Bests::of(times))).collect();
        statistics
    }

    pub(super) fn collected(&self, picture: Picture, size: Size) -> Collected {
        self.pictures.get(&(picture, size)).copied().unwrap_or_default()
    }

    /// Of the pictures with the fewest stars, the first after `last`.
    pub(super) fn next_picture(&self, all: &[Picture], last: Picture, size: Size) -> Picture {
        let after = all.iter().position(|it| *it == last).map_or(0, |index| index + 1);
        let others = all[after..].iter().chain(&all[..after]).filter(|it| **it != last);
        *others.min_by_key(|it| self.collected(**it, size).stars).unwrap_or(&last)
    }
}

impl Bests {
    fn of(mut times: Vec<u64>) -> Self {
        let recent =
            times[times.len().saturating_sub(RECENT)..].iter().map(|&it| it as f32).collect();
        times.sort_unstable();
        Self { solves: times.len(), time: times[0], runner_up: times.get(1).copied(), recent }
    }
}

pub(super) fn size_name(size: Size) -> String {
    format!("{} × {}", size.width(), size.height())
}

/// The best time on the size that has been solved most.
pub(super) fn headline(statistics: &Statistics) -> (Phrase, Phrase) {
    let most = statistics.bests.iter().max_by_key(|(_, bests)| bests.solves);
    let size = size_name(most.map(|(size, _)| *size).unwrap_or_default());
    let time = most.map(|(_, bests)| format::stopwatch(bests.time));
    (phrase!("puzzle-best-on", size = size), format::or_dash(time).into())
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::puzzle::start::Origin;

    /// A summary as the first release stored it.
    pub(in crate::puzzle) fn solve(ms: u64) -> Summary {
        let stored =
            r#"{"size":"4x4","origin":"random","retry":false,"moves":90,"ms":0,"assisted":false}"#;
        Summary { ms, ..serde_json::from_str(stored).unwrap() }
    }

    pub(in crate::puzzle) fn records(
        all: impl IntoIterator<Item = Summary>,
    ) -> Vec<Record<Summary>> {
        (0..).zip(all).map(|(started, summary)| Record { file: None, started, summary }).collect()
    }

    #[test]
    fn only_first_unassisted_random_solves_set_records() {
        let fast = solve(1);
        let others = [Origin::Daily, Origin::Entered].map(|origin| Summary { origin, ..fast });
        let helped = [Summary { assisted: true, ..fast }, Summary { retry: true, ..fast }];
        let apart = [Summary { dnf: true, ..fast }, Summary { mode: Mode::Relay, ..fast }];
        let all = records([[solve(30_000), solve(40_000)], others, helped, apart].concat());
        let bests = &Statistics::of(&all).bests[&Size::default()];
        assert_eq!((bests.solves, bests.time, bests.runner_up), (2, 30_000, Some(40_000)));
    }

    #[test]
    fn a_picture_keeps_its_best_stars_and_the_next_has_the_fewest() {
        let of = |picture, shortest| Summary {
            picture: Some(picture),
            shortest: Some(shortest),
            ..solve(9)
        };
        let helped = Summary { assisted: true, ..of(Picture::Tea, 44) };
        let statistics =
            Statistics::of(&records([of(Picture::Koi, 45), of(Picture::Koi, 44), helped]));
        let (all, size) = ([Picture::Lake, Picture::Koi, Picture::Tea], Size::default());
        assert_eq!(all.map(|it| statistics.collected(it, size).stars), [0, 3, 1]);
        assert_eq!(statistics.next_picture(&all, Picture::Lake, size), Picture::Tea);
    }
}
