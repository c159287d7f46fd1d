//! A choice of solves, with their averages: what a session and the records show.

use std::fmt::Write;
use std::sync::Arc;

use bevy::prelude::*;
use teahouse_rules::puzzle::Size;

use super::averages::{AVERAGES, DNF, running};
use super::records::Summary;
use super::start::{Device, Mode};
use crate::kit::play::Record;
use crate::kit::prelude::*;
use crate::kit::text::format;

type List = Arc<Vec<Record<Summary>>>;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    /// Those that set records, of one board against the clock.
    #[default]
    Single,
    /// Those that set records, of this mode.
    Of(Mode),
    /// Easy, daily and assisted ones too.
    Any,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Column {
    Result,
    Moves,
    Pace,
    Average,
    #[default]
    When,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Choice {
    pub size: Size,
    pub kind: Kind,
    pub control: Option<Device>,
    /// In Unix milliseconds.
    pub since: i64,
    pub sorted_by: Column,
    /// Not with the best, or the latest, first.
    pub reversed: bool,
}

impl Choice {
    fn takes(&self, Record { started, summary, .. }: &Record<Summary>) -> bool {
        let is_of_kind = match self.kind {
            Kind::Single => summary.counts() && summary.is_single(),
            Kind::Of(mode) => summary.counts() && summary.mode == mode,
            Kind::Any => true,
        };
        let is_by_control = self.control.is_none() || summary.control == self.control;
        summary.size == self.size && is_of_kind && is_by_control && *started >= self.since
    }
}

/// Solves are numbered from 0, oldest first.
#[derive(Default)]
pub(super) struct Solves {
    pub choice: Choice,
    list: List,
    /// Where each is in the list.
    indices: Vec<usize>,
    /// Each one's milliseconds, or in fewest moves its thousandths of a move, or [`DNF`].
    pub results: Vec<u64>,
    /// For each of [`AVERAGES`], its running values, and the best of them.
    averages: [(Vec<u64>, Option<u64>); 3],
    pub best: Option<usize>,
    pub unfinished: usize,
    /// The numbers, as they are to be listed.
    pub order: Vec<usize>,
}

impl Solves {
    fn new(list: List, choice: Choice) -> Self {
        let indices = Vec::from_iter((0..list.len()).filter(|&index| choice.takes(&list[index])));
        let results = Vec::from_iter(indices.iter().map(|&index| match list[index].summary {
            Summary { dnf: true, .. } => DNF,
            Summary { moves, .. } if choice.kind == Kind::Of(Mode::FewestMoves) => {
                moves as u64 * 1000
            }
            Summary { ms, .. } => ms,
        }));
        let averages = AVERAGES.map(|count| running(&results, count));
        let averages =
            averages.map(|all| (all.iter().copied().min(), all)).map(|(best, all)| (all, best));
        let finished = || (0..results.len()).filter(|&number| results[number] != DNF);
        let counting = finished().filter(|&number| list[indices[number]].summary.counts());
        let (best, unfinished) =
            (counting.min_by_key(|&it| results[it]), results.len() - finished().count());
        let mut solves =
            Self { choice, list, indices, results, averages, best, unfinished, order: Vec::new() };
        solves.order = solves.sorted();
        solves
    }

    fn sorted(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.len());
        order.sort_by_cached_key(|&number| {
            let summary = &self.record(number).summary;
            let key = match self.choice.sorted_by {
                Column::When => Some((self.len() - number) as i64),
                Column::Average => {
                    self.average(0, number).filter(|it| *it != DNF).map(|it| it as i64)
                }
                _ if summary.dnf => None,
                Column::Result => Some(self.results[number] as i64),
                Column::Moves => Some(summary.moves as i64),
                Column::Pace => Some((summary.tiles_per_second() * -1e6) as i64),
            };
            // Those without a value come last either way.
            (
                key.is_none(),
                key.map(|key| if self.choice.reversed { key.saturating_neg() } else { key }),
            )
        });
        order
    }

    pub(super) fn len(&self) -> usize {
        self.indices.len()
    }

    pub(super) fn record(&self, number: usize) -> &Record<Summary> {
        &self.list[self.indices[number]]
    }

    /// The average with this index in [`AVERAGES`], as it stood after a solve.
    pub(super) fn average(&self, which: usize, number: usize) -> Option<u64> {
        self.averages[which].0.get((number + 1).checked_sub(AVERAGES[which])?).copied()
    }

    pub(super) fn latest_average(&self, which: usize) -> Option<u64> {
        self.averages[which].0.last().copied()
    }

    pub(super) fn best_average(&self, which: usize) -> Option<u64> {
        self.averages[which].1
    }

    /// A result or an average in words.
    pub(super) fn words(&self, value: Option<u64>) -> Phrase {
        match value {
            None => format::or_dash(None).into(),
            Some(DNF) => "puzzle-dnf".into(),
            Some(moves) if self.choice.kind == Kind::Of(Mode::FewestMoves) => {
                ((moves / 10) as f64 / 100.0).to_string().into()
            }
            Some(ms) => short_time(ms).into(),
        }
    }

    /// Every field is a number or a word of ours, so none needs quoting.
    pub(super) fn csv(&self) -> String {
        fn word(value: &impl serde::Serialize) -> String {
            serde_json::json!(value).as_str().unwrap_or_default().to_owned()
        }
        let mut text = "number,started,size,mode,shuffle,control,seconds,moves,tiles_per_second,dnf,assisted,retry\r\n".to_owned();
        for &number in &self.order {
            let Record { started, summary, .. } = self.record(number);
            let Summary { size, moves, dnf, assisted, retry, .. } = *summary;
            let started = chrono::DateTime::from_timestamp_millis(*started)
                .unwrap_or_default()
                .format("%FT%TZ");
            let (mode, shuffle, control) =
                (word(&summary.mode), word(&summary.origin), word(&summary.control));
            let (number, seconds, pace) =
                (number + 1, summary.ms as f64 / 1000.0, summary.tiles_per_second());
            let _ = write!(text, "{number},{started},{size},{mode},{shuffle},{control},");
            let _ = write!(text, "{seconds:.3},{moves},{pace:.3},{dnf},{assisted},{retry}\r\n");
        }
        text
    }
}

/// `18.42`, or `1:18.42` from a minute on.
pub(super) fn short_time(ms: u64) -> String {
    if ms < 60_000 { format!("{}.{:02}", ms / 1000, ms % 1000 / 10) } else { format::stopwatch(ms) }
}

/// Keeps a [`Solves`] up to date without holding up a frame, however long the list is.
#[derive(Default)]
pub(super) struct SolvesCache {
    shown: Arc<Solves>,
    job: Option<Job<Solves>>,
}

impl SolvesCache {
    /// The latest that is ready, which for a moment may be of an earlier choice.
    pub(super) fn get(&mut self, list: &List, choice: Choice, jobs: &Jobs) -> Arc<Solves> {
        if let Some(solves) = Job::finish(&mut self.job) {
            self.shown = solves.into();
        }
        if self.job.is_none()
            && (self.shown.choice != choice || !Arc::ptr_eq(&self.shown.list, list))
        {
            let list = list.clone();
            self.job = Some(jobs.spawn(move |_| Solves::new(list, choice)));
        }
        self.shown.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::records::tests::{records, solve};

    fn solves(choice: Choice) -> Solves {
        let by = |ms, control| Summary { control: Some(control), ..solve(ms) };
        let gave_up = Summary { dnf: true, ..by(1, Device::Keys) };
        let helped = Summary { assisted: true, ..solve(2) };
        let all = [solve(30), gave_up, by(10, Device::Hover), by(20, Device::Keys), helped];
        Solves::new(records(all).into(), choice)
    }

    #[test]
    fn a_solve_of_the_first_release_is_under_all_controls_and_no_single_one() {
        assert_eq!(solves(Choice::default()).results, [30, DNF, 10, 20]);
        assert_eq!(solves(Choice { control: Some(Device::Keys), ..default() }).results, [DNF, 20]);
        assert_eq!(solves(Choice { kind: Kind::Any, ..default() }).len(), 5);
    }

    #[test]
    fn a_dnf_sorts_last_either_way() {
        let order =
            |reversed| solves(Choice { sorted_by: Column::Result, reversed, ..default() }).order;
        assert_eq!([order(false), order(true)], [[2, 3, 0, 1], [0, 3, 2, 1]]);
    }

    #[test]
    fn the_csv_has_a_line_for_each_solve() {
        let csv = solves(Choice { control: Some(Device::Hover), ..default() }).csv();
        let line =
            "1,1970-01-01T00:00:00Z,4x4,casual,random,hover,0.010,90,9000.000,false,false,false";
        assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), [line]);
    }
}
