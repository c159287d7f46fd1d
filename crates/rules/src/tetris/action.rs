//! What a player can do, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::{Batch, Cell, Handling, Queue, Setup};

/// The latest time at which an action is accepted: a thousand hours.
pub(super) const MAX_MS: u64 = 1000 * 60 * 60 * 1000;

/// A control of the piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Button {
    /// Shifts left, and repeats while held.
    Left,
    /// Shifts right, and repeats while held.
    Right,
    /// Drops a row, and falls faster while held.
    #[serde(rename = "soft")]
    SoftDrop,
    /// Drops all the way and locks.
    #[serde(rename = "hard")]
    HardDrop,
    /// Turns a quarter clockwise.
    #[serde(rename = "cw")]
    Clockwise,
    /// Turns a quarter anticlockwise. In Classic it too turns clockwise.
    #[serde(rename = "ccw")]
    Anticlockwise,
    /// Turns by 180 degrees.
    Half,
    /// Swaps with the held piece.
    Hold,
}

/// Something that a player does at a moment of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// A button goes down. A press that cannot move the piece is accepted, and does nothing.
    #[serde(rename = "+")]
    Press(Button),
    /// A button comes up. This matters only for the three that repeat.
    #[serde(rename = "-")]
    Release(Button),
    /// Play goes on after a pause: every button is released and the countdown starts again.
    Resume,
    /// Only advances the clock. It is accepted even after the end, so it can mark when that came.
    Wait,
    /// Changes the handling.
    #[serde(rename = "handling")]
    SetHandling(Handling),
    /// Practice: takes back the last placement or edit, even one that topped out.
    Undo,
    /// Practice: changes one cell. Like every edit, it sends the piece in play back to the top.
    Paint {
        /// The column.
        x: i32,
        /// The row.
        y: i32,
        /// What it will hold.
        cell: Cell,
    },
    /// Practice: replaces the piece in play and those that follow.
    #[serde(rename = "queue")]
    SetQueue(Queue),
    /// Practice: turns gravity on or off. Undo leaves this alone.
    #[serde(rename = "gravity")]
    SetGravity(bool),
    /// Practice: replaces the field, hold, queue and gravity.
    Load(Box<Setup>),
    /// Versus: the other side's attack arrives, and its rows join the queue.
    Incoming(Batch),
    /// Versus: gives up.
    Resign,
    /// Ends a Relaxed game, or a custom one that has no goal.
    Finish,
}

/// Why an action was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The clock has passed that time.
    #[error("time goes back from {now_ms} ms to {at_ms} ms")]
    TimeGoesBack {
        /// The clock.
        now_ms: u64,
        /// The time asked for.
        at_ms: u64,
    },
    /// This time is later than [`Game::MAX_MS`](super::Game::MAX_MS).
    #[error("{0} ms is later than the clock's limit of {MAX_MS} ms")]
    TooLate(u64),
    /// The game has ended.
    #[error("the game has ended")]
    Ended,
    /// This game does not have the button.
    #[error("this game has no {0:?} button")]
    NoSuchButton(Button),
    /// Only Practice has this action.
    #[error("only Practice has undo and editing")]
    NotPractice,
    /// There is nothing to take back.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// There is no such cell to paint.
    #[error("({x}, {y}) is outside the field")]
    OutsideField {
        /// The column.
        x: i32,
        /// The row.
        y: i32,
    },
    /// The cell holds that already. Refusing it keeps a dragged brush to one undo step a cell.
    #[error("the cell holds that already")]
    AlreadyPainted,
    /// Only versus has this action.
    #[error("only versus has incoming rows and resignation")]
    NotVersus,
    /// These rows are not the next that the other side sent.
    #[error("the other side did not send those rows")]
    NotSent,
    /// A round between distant players has no pause to resume from.
    #[error("an online round cannot be paused")]
    NoPause,
    /// This game is played to its end.
    #[error("only Relaxed, or Custom without a goal, can be finished at will")]
    CannotFinish,
}

impl Refusal {
    pub(super) fn check_time(now_ms: u64, at_ms: u64) -> Result<(), Self> {
        if at_ms < now_ms {
            return Err(Self::TimeGoesBack { now_ms, at_ms });
        }
        if at_ms > MAX_MS { Err(Self::TooLate(at_ms)) } else { Ok(()) }
    }
}
