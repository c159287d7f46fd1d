//! A game together with its move timer.

use super::{Action, Game, Illegal, Start};
use crate::Playable;

/// A [`Game`] as a [`Playable`]. Its start has the milliseconds allowed for each turn, if any.
///
/// Time alone changes nothing. A time-out is an action like any other, so that it is recorded:
/// whoever runs the game asks for the [`timeout`](Self::timeout) and plays it.
///
/// ```
/// use teahouse_rules::Playable;
/// use teahouse_rules::siguo::{Action, Seat, TimedGame};
///
/// let position = ".l.../....b/...../...../...../...../A..../...../...../...../...../.L... r 0";
/// let mut game = TimedGame::begin(&(position.parse()?, Some(30_000)));
/// game.advance(30_000);
/// assert_eq!(game.timeout(), Some(Action::TimeOut));
///
/// game.play(&Action::TimeOut)?;
/// assert_eq!(game.game().full_view().skips(Seat::South), 1);
/// assert_eq!(game.time_left(), Some(30_000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TimedGame {
    game: Game,
    turn_ms: Option<u32>,
    turn_began_ms: u64,
    now_ms: u64,
}

impl TimedGame {
    /// The game without its timer.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The milliseconds left for this turn, while a timer runs.
    pub fn time_left(&self) -> Option<u64> {
        if self.is_over() {
            return None;
        }
        let used = self.now_ms.saturating_sub(self.turn_began_ms);
        Some(u64::from(self.turn_ms?).saturating_sub(used))
    }

    /// The [`Action::TimeOut`] that is due, if the seat to move has no time left.
    pub fn timeout(&self) -> Option<Action> {
        (self.time_left() == Some(0)).then_some(Action::TimeOut)
    }

    /// Sets the time to `now_ms` and begins the current turn again there, as after an undo or a
    /// restart.
    pub fn restart_turn(&mut self, now_ms: u64) {
        (self.now_ms, self.turn_began_ms) = (now_ms, now_ms);
    }
}

impl Playable for TimedGame {
    type Start = (Start, Option<u32>);
    type Action = Action;
    type Refusal = Illegal;

    fn begin((start, turn_ms): &Self::Start) -> Self {
        Self { game: Game::new(start), turn_ms: *turn_ms, turn_began_ms: 0, now_ms: 0 }
    }

    fn advance(&mut self, now_ms: u64) -> bool {
        self.now_ms = now_ms;
        false
    }

    fn play(&mut self, action: &Action) -> Result<(), Illegal> {
        let outcome = self.game.play(*action)?;
        // When another seat leaves, the seat to move gains no time.
        if outcome.seat != self.game.full_view().to_move() {
            self.turn_began_ms = self.now_ms;
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.game.full_view().ending().is_some()
    }
}
