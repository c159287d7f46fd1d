//! What the referee announces: the outcome of an action, and the end of the game.

use std::fmt;

use super::{Action, FightResult, Piece, Point, Seat};

/// Everything that one action did. All of it is public knowledge.
///
/// ```
/// use teahouse_rules::junqi::{FightResult, Game};
///
/// // Red's commander on a2 attacks along the railway, and takes the engineer on a6.
/// let position = ".l.../....b/...../...../...../...../i..../...../...../...../A..../.L... r - 0";
/// let outcome = Game::from_view(position.parse()?, 0).play("a2-a6".parse()?)?;
/// assert_eq!(outcome.route.len(), 5);
/// assert_eq!(outcome.fight.map(|fight| fight.result), Some(FightResult::DefenderFell));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who acted. For an agreed draw, the seat that was to move.
    pub seat: Seat,
    /// What they did.
    pub action: Action,
    /// The piece that moved or attacked.
    pub moved: Option<Piece>,
    /// The piece that a flip, or an attack on a face-down piece, turned up.
    pub turned_up: Option<Piece>,
    /// Every point of a move from its start to its target, by a shortest way. Empty otherwise.
    pub route: Vec<Point>,
    /// The fight on the target, if it was occupied.
    pub fight: Option<Fight>,
}

/// An attack. The attacker is [`Outcome::moved`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fight {
    /// The piece that was attacked.
    pub defender: Piece,
    /// Who fell.
    pub result: FightResult,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Ending {
    /// The loser's flag was taken or bombed.
    FlagTaken {
        /// Who took it.
        winner: Seat,
    },
    /// The loser had nothing to flip and nothing that could move.
    NoAction {
        /// The other seat.
        winner: Seat,
    },
    /// The loser resigned.
    Resignation {
        /// The other seat.
        winner: Seat,
    },
    /// The loser ran out of time.
    TimeOut {
        /// The other seat.
        winner: Seat,
    },
    /// Drawn: the draw limit passed with no fight and no flip.
    DrawLimit,
    /// Drawn: the same position arose a third time.
    Repetition,
    /// Drawn by agreement.
    Agreement,
}

impl Ending {
    /// The seat that won, or `None` for a draw.
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::FlagTaken { winner }
            | Self::NoAction { winner }
            | Self::Resignation { winner }
            | Self::TimeOut { winner } => Some(winner),
            Self::DrawLimit | Self::Repetition | Self::Agreement => None,
        }
    }
}

/// The reason, without the winner.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FlagTaken { .. } => "flag taken",
            Self::NoAction { .. } => "no legal action",
            Self::Resignation { .. } => "resignation",
            Self::TimeOut { .. } => "out of time",
            Self::DrawLimit => "draw limit",
            Self::Repetition => "repetition",
            Self::Agreement => "draw agreed",
        })
    }
}
