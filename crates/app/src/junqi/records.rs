//! Results by level, and streaks.

use serde::{Deserialize, Serialize};
use teahouse_rules::junqi::Seat;

use super::start::{Opponent, Pair};
use crate::kit::prelude::*;
use crate::kit::text::format;
use crate::kit::ui::HeadToHead;

#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub(super) opponent: Opponent,
    #[serde(default, skip_serializing_if = "Pair::is_unknown")]
    pub(super) pair: Pair,
    pub(super) winner: Option<Seat>,
    pub(super) plies: u32,
    pub(super) assisted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Won,
    Drawn,
    Lost,
}

impl Summary {
    /// How it went for the near seat.
    pub(super) fn verdict(&self) -> Verdict {
        match self.winner {
            None => Verdict::Drawn,
            Some(seat) if seat == self.opponent.near_seat() => Verdict::Won,
            Some(_) => Verdict::Lost,
        }
    }
}

/// Games between two people at one screen are left out, and an assisted win is not a win.
#[derive(Default)]
pub(crate) struct Statistics {
    /// For each level and then for online play, the count of each [`Verdict`], and of assisted games.
    pub tally: [[u32; 4]; 6],
    pub streak: u32,
    pub best_streak: u32,
    pub head_to_head: HeadToHead,
}

impl Statistics {
    pub(super) fn of<'a>(summaries: impl Iterator<Item = &'a Summary>) -> Self {
        let mut statistics = Self::default();
        for summary in summaries {
            let row = match &summary.opponent {
                Opponent::Person => continue,
                Opponent::Computer(level) => usize::from(u8::from(*level)) - 1,
                Opponent::Online { names, .. } => {
                    let near = summary.opponent.near_seat();
                    statistics
                        .head_to_head
                        .add(&names[near.other().index()], summary.winner.map(|it| it == near));
                    5
                }
            };
            statistics.tally[row][if summary.assisted { 3 } else { summary.verdict() as usize }] +=
                1;
            match summary.verdict() {
                Verdict::Won => statistics.streak += u32::from(!summary.assisted),
                Verdict::Drawn | Verdict::Lost => statistics.streak = 0,
            }
            statistics.best_streak = statistics.best_streak.max(statistics.streak);
        }
        statistics
    }
}

pub(super) fn headline(statistics: &Statistics) -> (Phrase, Phrase) {
    let streak = match statistics.best_streak {
        0 => format::or_dash(None).into(),
        count => phrase!("kit-games", count = count),
    };
    ("junqi-best-streak".into(), streak)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::junqi::start::Level;

    #[test]
    fn a_streak_ends_at_a_loss_and_skips_assisted_wins() {
        let game = |winner, assisted| Summary {
            opponent: Opponent::Computer(Level::nearest(3)),
            pair: Pair::default(),
            winner: Some(winner),
            plies: 9,
            assisted,
        };
        let (won, helped, lost) =
            (game(Seat::South, false), game(Seat::South, true), game(Seat::North, false));
        let statistics = Statistics::of([&won, &helped, &won, &lost, &won].into_iter());
        assert_eq!(
            (statistics.best_streak, statistics.streak, statistics.tally[2]),
            (2, 1, [3, 0, 1, 1])
        );
    }
}
