//! A game together with its clocks.

use super::{Action, Clocks, Game, Illegal, Outcome, Seat, Start};
use crate::Playable;

/// A [`Game`] as a [`Playable`], with or without [`Clocks`].
///
/// Time alone never ends it. A loss on time is an action like any other, so that it is recorded:
/// whoever runs the game asks for the [`timeout`](Self::timeout) and plays it.
///
/// ```
/// use teahouse_rules::Playable;
/// use teahouse_rules::junqi::{Action, Clocks, Rules, Seat, Start, TimedGame};
///
/// let start = Start::new(7, Rules::standard()).with_first(Seat::South);
/// let mut game = TimedGame::begin(&(start, Some(Clocks::new(1, 0))));
/// game.advance(45_000);
/// assert_eq!(game.time_left(Seat::South), Some(15_000));
///
/// game.advance(60_000);
/// assert_eq!(game.timeout(), Some(Action::TimeOut(Seat::South)));
/// game.play(&Action::TimeOut(Seat::South))?;
/// assert!(game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TimedGame {
    game: Game,
    clocks: Option<Clocks>,
    last: Option<Outcome>,
    now_ms: u64,
}

impl TimedGame {
    /// The game without its clocks.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the latest action did.
    pub fn last(&self) -> Option<&Outcome> {
        self.last.as_ref()
    }

    /// A seat's milliseconds, in a game with clocks.
    pub fn time_left(&self, seat: Seat) -> Option<u64> {
        self.clocks.map(|clocks| clocks.time_left(seat, self.game.view(), self.now_ms))
    }

    /// Whether a clock is running.
    pub fn is_ticking(&self) -> bool {
        self.clocks.is_some_and(|clocks| clocks.is_ticking(self.game.view()))
    }

    /// The [`Action::TimeOut`] that is due, if the seat to move has no time left.
    pub fn timeout(&self) -> Option<Action> {
        let seat = self.game.view().to_move();
        (self.is_ticking() && self.time_left(seat) == Some(0)).then_some(Action::TimeOut(seat))
    }

    /// Sets the time to `now_ms` and begins the current turn again there. Call it on an older clone
    /// that an undo or a redo restores, or its player is charged for all the time since.
    pub fn restart_turn(&mut self, now_ms: u64) {
        self.now_ms = now_ms;
        if let Some(clocks) = &mut self.clocks {
            clocks.restart_turn(now_ms);
        }
    }
}

impl Playable for TimedGame {
    type Start = (Start, Option<Clocks>);
    type Action = Action;
    type Refusal = Illegal;

    fn begin((start, clocks): &Self::Start) -> Self {
        Self { game: Game::new(start.clone()), clocks: *clocks, last: None, now_ms: 0 }
    }

    fn advance(&mut self, now_ms: u64) -> bool {
        self.now_ms = now_ms;
        false
    }

    fn play(&mut self, action: &Action) -> Result<(), Illegal> {
        let mover = self.game.view().to_move();
        self.last = Some(self.game.play(*action)?);
        if let Some(clocks) = &mut self.clocks {
            clocks.end_turn(mover, self.game.view(), self.now_ms);
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.game.view().ending().is_some()
    }
}
