//! What happened, for sounds and effects.

use super::{Cells, Clear, ClearedRow, Piece, Stroke};

/// Something that happened, for sounds and effects.
///
/// ```
/// use teahouse_rules::tetris::{Action, Button, Event, Game, Mode, Start};
///
/// let mut game = Game::new(Start::new(Mode::Sprint, 7));
/// game.advance(1500)?;
/// assert!(game.drain_events().eq([3, 2, 1, 0].map(Event::Countdown)));
///
/// game.play(1600, &Action::Press(Button::HardDrop))?;
/// let events: Vec<_> = game.drain_events().collect();
/// assert!(matches!(events[..], [Event::HardDropped { .. }, Event::Locked(_)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The countdown shows 3, 2 or 1, half a second apart. At 0, play starts.
    Countdown(u32),
    /// The piece moved one column.
    Shifted,
    /// The piece turned.
    Turned,
    /// The piece went into hold.
    Held,
    /// The piece was hard-dropped. [`Event::Locked`] follows, or in a drill [`Event::Retry`].
    HardDropped {
        /// Which piece it was.
        piece: Piece,
        /// Where it landed.
        cells: Cells,
        /// How many rows it fell.
        distance: u32,
    },
    /// A piece became part of the stack.
    Locked(Lock),
    /// The piece that was just placed took more keys than it needed.
    FinesseFault {
        /// The shifts and turns that were pressed.
        pressed: u32,
        /// A shortest way to the same place, without the drop. It may be empty.
        shorter: Vec<Stroke>,
    },
    /// This many grey rows rose from below.
    Rose(u32),
    /// Versus: this many rows joined the queue.
    Incoming(u32),
    /// Versus: the piece that has just locked attacked.
    Attacked {
        /// The queued rows that it took away.
        cancelled: u32,
        /// The rest, which go to the other side.
        sent: u32,
    },
    /// The game reached this level.
    LevelUp(u32),
    /// The game is over.
    Ended(Ending),
    /// Relaxed: the stack was too tall, and lost this many rows from its bottom.
    Sank(u32),
    /// Drill: the piece missed its target or took too many keys, and is back at the top.
    Retry,
}

/// A piece that locked, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Which piece it was.
    pub piece: Piece,
    /// Where it locked, before any rows cleared.
    pub cells: Cells,
    /// The rows that it cleared, lowest first.
    pub rows: Vec<ClearedRow>,
    /// How it scored.
    pub clear: Clear,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Ending {
    /// The last line or cheese row was cleared, or the drill was passed.
    GoalReached,
    /// The time of Ultra, or of a custom game, ran out.
    TimeUp,
    /// The stack reached the top.
    ToppedOut,
    /// Versus: the other side topped out or resigned.
    Outlasted,
    /// Versus: the player gave up.
    Resigned,
    /// The player ended a game that has no goal.
    Finished,
    /// Drill: the last piece was placed without reaching the goal.
    OutOfPieces,
}
