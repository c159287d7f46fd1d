//! Figures that add up over rounds or games, and the rates that follow from them.

use std::iter::Sum;

use super::Stats;

/// A player's figures in one game, or in the sum of several.
///
/// ```
/// use teahouse_rules::tetris::{Action, Button, Game, Mode, Start, Tally};
///
/// let round = |drop_ms: u64| {
///     let mut game = Game::new(Start::new(Mode::Versus, 7));
///     game.play(1500 + drop_ms, &Action::Press(Button::HardDrop)).map(|()| game.tally())
/// };
/// let both: Tally = [round(250)?, round(750)?].into_iter().sum();
/// assert_eq!(both.pieces_per_second(), 2.0);
/// # Ok::<(), teahouse_rules::tetris::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The totals. In a sum, the best combo is the best of all.
    pub stats: Stats,
    /// The time played, without countdowns and breaks.
    pub play_ms: u64,
    /// Versus: the rows of attack that were left after cancelling.
    pub sent: u32,
}

impl Tally {
    /// APM: rows of attack a minute, before any cancelling. It is 0 until time has passed.
    pub fn attack_per_minute(&self) -> f64 {
        60.0 * self.per_second(self.stats.attack)
    }

    /// Pieces locked a second. It is 0 until time has passed.
    pub fn pieces_per_second(&self) -> f64 {
        self.per_second(self.stats.pieces)
    }

    fn per_second(&self, count: u32) -> f64 {
        if self.play_ms == 0 { 0.0 } else { 1000.0 * f64::from(count) / self.play_ms as f64 }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, next| Self {
            stats: sum.stats.plus(next.stats),
            play_ms: sum.play_ms + next.play_ms,
            sent: sum.sent + next.sent,
        })
    }
}
