//! Why an action is refused.

use super::Kind;

/// The precise reason why an action is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// There is nothing to flip or to move on the point.
    #[error("there is no piece there")]
    NoPiece,
    /// A flip of a piece that is face up.
    #[error("that piece is already face up")]
    AlreadyFaceUp,
    /// A move of a piece that is face down.
    #[error("a face-down piece cannot move")]
    StillFaceDown,
    /// A move while neither seat has a colour.
    #[error("nothing moves until the colours are settled")]
    ColoursNotSettled,
    /// A move of an enemy piece.
    #[error("that is not your piece")]
    NotYourPiece,
    /// A move of a mine or a flag.
    #[error("a {kind} never moves")]
    NeverMoves {
        /// Which of the two.
        kind: Kind,
    },
    /// The target is neither one step away nor joined to the piece by rail.
    #[error("no single step or railway leads there")]
    NoRoute,
    /// The railway leads there, but other pieces stand on it.
    #[error("another piece is in the way")]
    Blocked,
    /// The railway leads there only round a corner.
    #[error("only an engineer turns corners on the railway")]
    OnlyEngineerTurns,
    /// The target holds a piece of the mover's colour.
    #[error("your own piece is there")]
    OwnPiece,
    /// The target is a camp with an enemy in it.
    #[error("a piece in a camp cannot be attacked")]
    OccupiedCamp,
    /// The target is face down.
    #[error("a face-down piece cannot be attacked")]
    TargetFaceDown,
    /// The target outranks the attacker.
    #[error("the {defender} outranks the {attacker}")]
    HigherRank {
        /// The piece that would attack.
        attacker: Kind,
        /// The target.
        defender: Kind,
    },
    /// An officer other than an engineer attacks a mine.
    #[error("only an engineer or a bomb can attack a mine")]
    MineNeedsEngineerOrBomb,
    /// The flag's side has mines, face up or face down.
    #[error("the flag is safe while it has mines ({mines} left)")]
    FlagHasMines {
        /// How many are left.
        mines: u8,
    },
    /// The house rules keep the flag for an engineer.
    #[error("only an engineer can take the flag")]
    FlagNeedsEngineer,
    /// The house rules keep the flag for the lowest surviving rank.
    #[error("only your lowest surviving rank can take the flag")]
    FlagNeedsLowestRank {
        /// That rank, if the side has any ranked piece left.
        lowest: Option<Kind>,
    },
    /// [`View::apply`](super::View::apply) was given a piece that the action cannot turn up, or
    /// none where it must.
    #[error("that is not what the action could turn up")]
    WrongPieceTurnedUp,
}
