//! Why a replay is refused.

use crate::siguo::{Action, Illegal, JqlError, Seat};

/// Why bytes are not a game recorded by QQ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JgsError {
    /// The file is of another kind.
    #[error("not a QQ replay: it does not begin with \"QQGame JQS\"")]
    Signature,
    /// The file is one of the `._*.jgs` that archives made on a Mac hold beside the real ones.
    #[error("not a QQ replay, but a Mac's notes on one: open the file without \"._\" in its name")]
    MacMetadata,
    /// The file ends too soon.
    #[error("the file is cut short: it has {found} bytes, and needs {needed}")]
    TooShort {
        /// Its length.
        found: usize,
        /// The length of its heading and its records.
        needed: usize,
    },
    /// A seat's layout is not legal.
    #[error("the layout of {0}: {1}")]
    Layout(Seat, JqlError),
    /// The seats that are taken make no game, or the heading disagrees with them.
    #[error("the seats make no game: it takes four players, or two who sit opposite")]
    Seats,
    /// A record does not follow from the game so far.
    #[error("record {number}: {fault}")]
    Record {
        /// Which one, from 1.
        number: usize,
        /// What is wrong with it.
        fault: RecordFault,
    },
}

/// What is wrong with one record of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordFault {
    /// It is neither a move nor a known event.
    #[error("unknown record")]
    Unknown,
    /// A move names a point outside the grid.
    #[error("the move leaves the board")]
    OffBoard,
    /// Its action is against the rules.
    #[error("{0} is illegal: {1}")]
    Illegal(Action, Illegal),
    /// By the rules, this move has another outcome.
    #[error("the fight of {0} has another outcome by the rules")]
    Fight(Action),
    /// It has this seat skip, though another is to move.
    #[error("{0} skips out of turn")]
    SkipOutOfTurn(Seat),
    /// It says that this seat is out, though the rules keep it in play.
    #[error("{0} is said to be out, but is in play by the rules")]
    NotOut(Seat),
    /// It ends the game with another result than the rules give.
    #[error("the game ends with another result by the rules")]
    Result,
}
