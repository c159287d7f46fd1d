//! The players' clocks.

use super::{Seat, View};

/// Both players' clocks. Times are milliseconds since the game began.
///
/// A [`TimedGame`](super::TimedGame) runs them for you. Use them directly to mirror the clocks
/// of a remote game, when all you have is a [`View`]:
///
/// ```
/// use teahouse_rules::junqi::{Clocks, Game, Rules, Seat, Start};
///
/// let mut game = Game::new(Start::new(7, Rules::standard()).with_first(Seat::South));
/// let mut clocks = Clocks::new(1, 5);
/// assert_eq!(clocks.time_left(Seat::South, game.view(), 2000), 58_000);
///
/// game.play("a6".parse()?)?;
/// clocks.end_turn(Seat::South, game.view(), 2000);
/// assert_eq!(clocks.time_left(Seat::South, game.view(), 3000), 63_000);
/// assert_eq!(clocks.time_left(Seat::North, game.view(), 3000), 59_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    /// What each seat had when this turn began.
    left_ms: [u64; 2],
    increment_ms: u64,
    turn_began_ms: u64,
    started: bool,
}

impl Clocks {
    /// `minutes` for each player, and `increment` seconds more for every move. The clocks run from
    /// time 0, and the first move earns the increment like any other.
    pub const fn new(minutes: u16, increment: u16) -> Self {
        Self {
            left_ms: [minutes as u64 * 60_000; 2],
            increment_ms: increment as u64 * 1000,
            turn_began_ms: 0,
            started: true,
        }
    }

    /// The same clocks, stopped until the first move, which costs no time and earns none.
    #[must_use]
    pub const fn from_first_move(self) -> Self {
        Self { started: false, ..self }
    }

    /// A seat's milliseconds at `now_ms`, when the position is `view`.
    pub fn time_left(&self, seat: Seat, view: &View, now_ms: u64) -> u64 {
        if self.is_ticking(view) && seat == view.to_move() {
            self.left_after_thinking(seat, now_ms)
        } else {
            self.left_ms[seat.index()]
        }
    }

    /// Charges the turn that an action ended at `now_ms`, and begins the next one.
    ///
    /// `mover` is the seat that was to move, even if the other one resigned. `after` is the
    /// position after the action: one that ends the game earns no increment.
    pub fn end_turn(&mut self, mover: Seat, after: &View, now_ms: u64) {
        if self.started {
            let earned = if after.ending().is_none() { self.increment_ms } else { 0 };
            self.left_ms[mover.index()] = self.left_after_thinking(mover, now_ms) + earned;
        }
        self.started = true;
        self.restart_turn(now_ms);
    }

    pub(super) fn restart_turn(&mut self, now_ms: u64) {
        self.turn_began_ms = now_ms;
    }

    pub(super) fn is_ticking(&self, view: &View) -> bool {
        self.started && view.ending().is_none()
    }

    fn left_after_thinking(&self, seat: Seat, now_ms: u64) -> u64 {
        self.left_ms[seat.index()].saturating_sub(now_ms.saturating_sub(self.turn_began_ms))
    }
}
