//! What can happen in a game, and how it is written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Point, PointError, Seat, SeatError};

/// One entry in a game's record. Serde uses the same text as `Display` and `FromStr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Action {
    /// The seat to move moves or attacks: `g6-g12`.
    Move {
        /// Where the piece stands.
        from: Point,
        /// Where it goes, or what it attacks.
        to: Point,
    },
    /// The seat to move gives up its turn: `skip`.
    Skip,
    /// The seat to move has run out of time, which counts as a skip: `timeout`.
    TimeOut,
    /// A seat gives up, on its own turn and after the first 20 turns: `resign:S`.
    Resign(Seat),
    /// A seat leaves the game, at any time: `leave:S`.
    Leave(Seat),
    /// All the seats in play agree to a draw: `draw`.
    AgreeDraw,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { from, to } => write!(f, "{from}-{to}"),
            Self::Skip => f.write_str("skip"),
            Self::TimeOut => f.write_str("timeout"),
            Self::Resign(seat) => write!(f, "resign:{seat}"),
            Self::Leave(seat) => write!(f, "leave:{seat}"),
            Self::AgreeDraw => f.write_str("draw"),
        }
    }
}

/// Text that is not an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// A move names something that is no point.
    #[error(transparent)]
    Point(#[from] PointError),
    /// What resigns or leaves is no seat.
    #[error(transparent)]
    Seat(#[from] SeatError),
    /// The text has the form of no action.
    #[error("{0:?} is not an action: write g6-g7, skip, timeout, resign:S, leave:S or draw")]
    Unknown(String),
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        if let Some((from, to)) = text.split_once('-') {
            return Ok(Self::Move { from: from.parse()?, to: to.parse()? });
        }
        match (text, text.split_once(':')) {
            ("skip", _) => Ok(Self::Skip),
            ("timeout", _) => Ok(Self::TimeOut),
            ("draw", _) => Ok(Self::AgreeDraw),
            (_, Some(("resign", seat))) => Ok(Self::Resign(seat.parse()?)),
            (_, Some(("leave", seat))) => Ok(Self::Leave(seat.parse()?)),
            _ => Err(ActionError::Unknown(text.to_owned())),
        }
    }
}

impl TryFrom<String> for Action {
    type Error = ActionError;

    fn try_from(text: String) -> Result<Self, ActionError> {
        text.parse()
    }
}

impl From<Action> for String {
    fn from(action: Action) -> Self {
        action.to_string()
    }
}
