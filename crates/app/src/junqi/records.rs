//! Results by level, and streaks.

use serde::{Deserialize, Serialize};
use teahouse_rules::junqi::Seat;

use super::start::Opponent;
use crate::kit::prelude::*;
use crate::kit::text::format;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Summary {
    pub opponent: Opponent,
    pub winner: Option<Seat>,
    pub plies: u32,
    pub assisted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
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
pub(super) struct Digest {
    /// For each level and then for online play, the count of each [`Verdict`], and of assisted games.
    pub tally: [[u32; 4]; 6],
    pub streak: u32,
    pub best_streak: u32,
}

impl Digest {
    pub(super) fn of<'a>(summaries: impl Iterator<Item = &'a Summary>) -> Self {
        let mut digest = Self::default();
        for summary in summaries {
            let row = match summary.opponent {
                Opponent::Person => continue,
                Opponent::Computer(level) => usize::from(u8::from(level)) - 1,
                Opponent::Online { .. } => 5,
            };
            digest.tally[row][if summary.assisted { 3 } else { summary.verdict() as usize }] += 1;
            match summary.verdict() {
                Verdict::Won => digest.streak += u32::from(!summary.assisted),
                Verdict::Drawn | Verdict::Lost => digest.streak = 0,
            }
            digest.best_streak = digest.best_streak.max(digest.streak);
        }
        digest
    }
}

pub(super) fn headline(digest: &Digest) -> (Phrase, Phrase) {
    let streak = match digest.best_streak {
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
            winner: Some(winner),
            plies: 9,
            assisted,
        };
        let (won, helped, lost) =
            (game(Seat::South, false), game(Seat::South, true), game(Seat::North, false));
        let digest = Digest::of([&won, &helped, &won, &lost, &won].into_iter());
        assert_eq!((digest.best_streak, digest.streak, digest.tally[2]), (2, 1, [3, 0, 1, 1]));
    }
}
