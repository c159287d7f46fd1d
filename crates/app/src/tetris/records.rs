//! The best games of each mode.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use teahouse_rules::tetris::{self as rules, Ending, Mode, Player};

use super::start::{Rival, Standing};
use crate::kit::play::Record;
use crate::kit::prelude::*;
use crate::kit::text::format;
use crate::kit::ui::HeadToHead;

const KEPT: usize = 10;

/// Games that can be compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Contest {
    Marathon,
    Endless,
    Sprint,
    Ultra,
    Dig(u32),
    Classic,
    Versus,
}

impl Contest {
    pub(super) fn of(mode: &Mode) -> Self {
        match mode {
            Mode::Marathon { endless: false, .. } => Self::Marathon,
            Mode::Marathon { endless: true, .. } => Self::Endless,
            Mode::Sprint => Self::Sprint,
            Mode::Ultra => Self::Ultra,
            Mode::Dig { rows } => Self::Dig(rows.get()),
            Mode::Classic => Self::Classic,
            _ => Self::Versus,
        }
    }

    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Marathon => "tetris-marathon".into(),
            Self::Endless => "tetris-endless-marathon".into(),
            Self::Sprint => "tetris-sprint".into(),
            Self::Ultra => "tetris-ultra".into(),
            Self::Dig(rows) => phrase!("tetris-dig-rows", count = rows),
            Self::Classic => "tetris-classic".into(),
            Self::Versus => "tetris-versus".into(),
        }
    }

    pub(super) fn is_timed(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig(_))
    }
}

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
}

impl Summary {
    pub(super) fn of(
        game: &rules::Game,
        versus: Option<(Standing, Rival)>,
        ending: Ending,
    ) -> Self {
        let (contest, stats) = (Contest::of(&game.start().mode), game.stats());
        let reached = |line| game.history().iter().find(|it| it.lines >= line).map(|it| it.play_ms);
        Self {
            contest,
            score: stats.score,
            lines: stats.lines,
            ms: game.play_ms(),
            success: matches!(ending, Ending::GoalReached | Ending::TimeUp | Ending::Outlasted),
            splits: (1..).map_while(reached).take_while(|_| contest == Contest::Sprint).collect(),
            versus: versus.map(|(standing, rival)| (standing.won, rival)),
        }
    }

    /// Lower is better. An unfinished race against the clock and a versus match have no rank.
    pub(super) fn rank(&self) -> Option<(u64, Reverse<u64>)> {
        match self.contest {
            Contest::Versus => None,
            timed if timed.is_timed() => self.success.then_some((self.ms, Reverse(0))),
            _ => Some((0, Reverse(self.score))),
        }
    }

    /// The figure that counts in its mode.
    pub(super) fn result(&self) -> Phrase {
        match &self.versus {
            Some(([own, other], _)) => format!("{own} – {other}").into(),
            None if !self.contest.is_timed() => self.score.into(),
            None if self.success => format::stopwatch(self.ms).into(),
            None => "tetris-unfinished".into(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Statistics {
    /// The best first.
    pub top: BTreeMap<Contest, Vec<Record<Summary>>>,
    /// Versus matches won and lost.
    pub matches: [usize; 2],
    pub head_to_head: HeadToHead,
}

impl Statistics {
    pub(super) fn of(records: &[Record<Summary>]) -> Self {
        let mut statistics = Self::default();
        for record in records {
            let summary = &record.summary;
            if summary.rank().is_some() {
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
        statistics
    }

    pub(super) fn best(&self, contest: Contest) -> Option<&Summary> {
        Some(&self.top.get(&contest)?.first()?.summary)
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
        let summary =
            Summary { contest, score, lines: 0, ms, success, splits: Vec::new(), versus: None };
        Record { file: None, started: 0, summary }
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
