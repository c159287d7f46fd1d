//! What a player can do, and how it is written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Point, PointError, Seat};

/// One entry in a game's record. Serde uses the same text as `Display` and `FromStr`.
///
/// ```
/// use teahouse_rules::junqi::{Action, Seat};
///
/// let action: Action = "b1-b2".parse()?;
/// assert_eq!(action, Action::Move { from: "b1".parse()?, to: "b2".parse()? });
/// assert_eq!(Action::Resign(Seat::South).to_string(), "resign:south");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Action {
    /// Turn up a face-down piece: `a6`.
    Flip(Point),
    /// Move or attack: `b1-b2`.
    Move {
        /// Where the piece stands.
        from: Point,
        /// Where it goes, or what it attacks.
        to: Point,
    },
    /// A seat gives up, on its turn or not: `resign:south`.
    Resign(Seat),
    /// A seat's clock has run out: `timeout:north`.
    TimeOut(Seat),
    /// Both seats agree to a draw: `draw`.
    AgreeDraw,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flip(point) => write!(f, "{point}"),
            Self::Move { from, to } => write!(f, "{from}-{to}"),
            Self::Resign(seat) => write!(f, "resign:{seat}"),
            Self::TimeOut(seat) => write!(f, "timeout:{seat}"),
            Self::AgreeDraw => f.write_str("draw"),
        }
    }
}

/// Text that is not an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// A flip or a move names something that is not on the board.
    #[error(transparent)]
    Point(#[from] PointError),
    /// The text has a colon, but is not a seat's resignation or loss on time.
    #[error("{0:?} is not an action: write `resign:` or `timeout:`, then `south` or `north`")]
    Unknown(String),
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        if text == "draw" {
            return Ok(Self::AgreeDraw);
        }
        if text.contains(':') {
            return (Seat::ALL.into_iter())
                .flat_map(|seat| [Self::Resign(seat), Self::TimeOut(seat)])
                .find(|action| action.to_string() == text)
                .ok_or_else(|| ActionError::Unknown(text.to_owned()));
        }
        Ok(match text.split_once('-') {
            Some((from, to)) => Self::Move { from: from.parse()?, to: to.parse()? },
            None => Self::Flip(text.parse()?),
        })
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
