//! The best games of each mode, their trends, and the totals of all.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use teahouse_rules::tetris::{self as rules, Ending, Mode, Player};

use super::contest::{Contest, Measure};
use super::start::{Kind, Rival, Standing};
use crate::kit::play::Record;
use crate::kit::prelude::*;
use crate::kit::text::format;
use crate::kit::ui::HeadToHead;

const KEPT: usize = 10;
const IN_A_TREND: usize = 50;

#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub(super) contest: Contest,
    pub(super) score: u64,
    pub(super) lines: u32,
    pub(super) ms: u64,
    /// The goal was reached, or the match won.
    pub(super) success: bool,
    /// In Sprint, the time at which each line was cleared.
    pub(super) splits: Vec<u64>,
    /// In versus, the rounds that each won, and against whom.
    pub(super) versus: Option<([u32; 2], Rival)>,
    /// The name of a drill from the catalogue.
    pub(super) drill: Option<String>,
    /// Of all rounds. An index without them is rebuilt from the games, so that old ones count too.
    pub(super) totals: Totals,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub ms: u64,
    pub lines: u64,
    pub pieces: u64,
    pub quads: u64,
    pub spins: u64,
    pub perfect_clears: u64,
}

impl Totals {
    fn add(&mut self, other: Self) {
        self.ms += other.ms;
        self.lines += other.lines;
        self.pieces += other.pieces;
        self.quads += other.quads;
        self.spins += other.spins;
        self.perfect_clears += other.perfect_clears;
    }
}

impl From<rules::Tally> for Totals {
    fn from(rules::Tally { stats, play_ms, .. }: rules::Tally) -> Self {
        Self {
            ms: play_ms,
            lines: stats.lines.into(),
            pieces: stats.pieces.into(),
            quads: stats.clears[3].into(),
            spins: stats.t_spins.into(),
            perfect_clears: stats.perfect_clears.into(),
        }
    }
}

impl Summary {
    pub(super) fn of(
        game: &rules::Game,
        tally: rules::Tally,
        versus: Option<(Standing, Rival)>,
        ending: Ending,
    ) -> Self {
        let (mode, stats) = (&game.start().mode, game.stats());
        let reached = |line| game.history().iter().find(|it| it.lines >= line).map(|it| it.play_ms);
        Self {
            contest: Contest::of(mode),
            score: stats.score,
            lines: stats.lines,
            ms: game.play_ms(),
            success: matches!(
                ending,
                Ending::GoalReached | Ending::TimeUp | Ending::Outlasted | Ending::Finished
            ),
            splits: (1..)
                .map_while(reached)
                .take_while(|_| Kind::of(mode) == Kind::Sprint)
                .collect(),
            versus: versus.map(|(standing, rival)| (standing.won, rival)),
            drill: if let Mode::Drill(drill) = mode {
                drill.name().map(str::to_owned)
            } else {
                None
            },
            totals: tally.into(),
        }
    }

    /// The number that counts in its mode. An unfinished race against the clock has none.
    pub(super) fn figure(&self) -> Option<u64> {
        match self.contest.measure()? {
            Measure::Fastest => self.success.then_some(self.ms),
            Measure::Longest => Some(self.ms),
            Measure::Lines => (self.lines > 0).then_some(self.lines.into()),
            Measure::Score => Some(self.score),
        }
    }

    /// Lower is better.
    pub(super) fn rank(&self) -> Option<(u64, Reverse<u64>)> {
        let figure = self.figure()?;
        Some(match self.contest.measure()? {
            Measure::Fastest => (figure, Reverse(0)),
            _ => (0, Reverse(figure)),
        })
    }

    /// How it went, in a word or a figure.
    pub(super) fn result(&self) -> Phrase {
        match (&self.versus, self.contest.measure().zip(self.figure())) {
            (Some(([own, other], _)), _) => format!("{own} – {other}").into(),
            (_, Some((measure, figure))) => measure.words(figure),
            _ if self.contest == Contest::Relaxed => Measure::Lines.words(0),
            _ if self.contest == Contest::Drill && self.success => "tetris-passed".into(),
            _ if self.contest == Contest::Drill => "tetris-not-passed".into(),
            _ => "tetris-unfinished".into(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Statistics {
    /// The best first.
    pub top: BTreeMap<Contest, Vec<Record<Summary>>>,
    /// The figures of the latest games, oldest first.
    pub trends: BTreeMap<Contest, Vec<f32>>,
    pub lifetime: Totals,
    pub drills_passed: BTreeSet<String>,
    /// Versus matches won and lost.
    pub matches: [usize; 2],
    pub head_to_head: HeadToHead,
}

impl Statistics {
    pub(super) fn of(records: &[Record<Summary>]) -> Self {
        let mut statistics = Self::default();
        for record in records {
            let summary = &record.summary;
            statistics.lifetime.add(summary.totals);
            statistics.drills_passed.extend(summary.drill.clone().filter(|_| summary.success));
            if let Some(figure) = summary.figure() {
                statistics.trends.entry(summary.contest).or_default().push(figure as f32);
                let top = statistics.top.entry(summary.contest).or_default();
                top.insert(
                    top.partition_point(|it| it.summary.rank() <= summary.rank()),
                    record.clone(),
                );
                top.truncate(KEPT);
            } else if summary.versus.as_ref().is_some_and(|it| it.1 != Rival::Person) {
                statistics.matches[usize::from(!summary.success)] += 1;
            }
            if let Some((_, rival @ Rival::Online { names, .. })) = &summary.versus {
                statistics
                    .head_to_head
                    .add(&names[rival.seat_of(Player::Two)], Some(summary.success));
            }
        }
        for trend in statistics.trends.values_mut() {
            *trend = trend.split_off(trend.len().saturating_sub(IN_A_TREND));
        }
        statistics
    }

    pub(super) fn best(&self, contest: Contest) -> Option<&Summary> {
        Some(&self.top.get(&contest)?.first()?.summary)
    }

    /// The best that a game has to beat. One that has just ended is in the records, and is left out.
    pub(super) fn to_beat(&self, game: &rules::Game, started: i64) -> Option<&Summary> {
        let mut others = self.top.get(&Contest::of(&game.start().mode))?.iter();
        others.find(|it| it.started != started).map(|it| &it.summary)
    }
}

pub(super) fn headline(statistics: &Statistics) -> (Phrase, Phrase) {
    match statistics.top.keys().next().and_then(|contest| statistics.best(*contest)) {
        Some(best) => (phrase!("tetris-best-in", mode = best.contest.name()), best.result()),
        None => ("tetris-best-score".into(), format::or_dash(None).into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(contest: Contest, score: u64, ms: u64, success: bool) -> Record<Summary> {
        let summary = Summary {
            contest,
            score,
            lines: 0,
            ms,
            success,
            splits: Vec::new(),
            versus: None,
            drill: None,
            totals: Totals::default(),
        };
        Record { file: None, started: 0, summary }
    }

    #[test]
    fn the_longest_survival_is_the_best_and_each_pace_has_its_own() {
        use rules::SurvivalPace::{Easy, Hard};
        let games = [(Easy, 5), (Easy, 9), (Hard, 7)];
        let statistics =
            Statistics::of(&games.map(|(pace, ms)| record(Contest::Survival(pace), 0, ms, false)));
        let best = |pace| statistics.best(Contest::Survival(pace)).map(|it| it.ms);
        assert_eq!([best(Easy), best(Hard)], [Some(9), Some(7)]);
        assert_eq!(statistics.trends[&Contest::Survival(Easy)], [5.0, 9.0]);
    }

    #[test]
    fn scores_rank_high_first_and_times_low_first() {
        let games = [(100, 9), (300, 7), (200, 8)];
        let records: Vec<_> = [Contest::Ultra, Contest::Sprint]
            .into_iter()
            .flat_map(|contest| games.map(|(score, ms)| record(contest, score, ms, true)))
            .chain([record(Contest::Sprint, 0, 1, false)])
            .collect();
        let statistics = Statistics::of(&records);
        assert_eq!(statistics.best(Contest::Ultra).map(|best| best.score), Some(300));
        assert_eq!(
            statistics.top[&Contest::Sprint].iter().map(|it| it.summary.ms).collect::<Vec<_>>(),
            [7, 8, 9]
        );
    }
}
