//! Why an action is refused.

use crate::junqi::Kind;

/// The precise reason why an action is against the rules. It tells the seat that tried the action
/// nothing that it cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The seat is out, or has no part in this game.
    #[error("that seat is not in play")]
    NotInPlay,
    /// Another seat is to move.
    #[error("it is not your turn")]
    NotYourTurn,
    /// A seat acts for another, or declares a draw or a time-out, which are for the referee.
    #[error("that is not for you to decide")]
    NotYourDecision,
    /// A resignation in the first 20 turns.
    #[error("nobody can resign in the first 20 turns ({turns_left} to go)")]
    TooEarlyToResign {
        /// How many of them are still to be played.
        turns_left: u32,
    },
    /// A move names a point that this board does not have.
    #[error("that point is not on the board")]
    OffBoard,
    /// There is nothing to move on the point.
    #[error("there is no piece there")]
    NoPiece,
    /// A move of an enemy's piece or an ally's.
    #[error("that is not your piece")]
    NotYourPiece,
    /// A move of a mine or a flag.
    #[error("a {kind} never moves")]
    NeverMoves {
        /// Which of the two.
        kind: Kind,
    },
    /// A move out of a headquarters.
    #[error("a piece in a headquarters never moves")]
    InHeadquarters,
    /// The target is neither one step away nor joined to the piece by rail.
    #[error("no single step or railway leads there")]
    NoRoute,
    /// The railway leads there, but other pieces stand on it.
    #[error("another piece is in the way")]
    Blocked,
    /// The railway leads there only round a corner.
    #[error("only an engineer turns corners on the railway")]
    OnlyEngineerTurns,
    /// The target holds one of the mover's pieces.
    #[error("your own piece is there")]
    OwnPiece,
    /// The target holds an ally's piece.
    #[error("your ally's piece is there")]
    AllyPiece,
    /// The target is a camp with an enemy in it.
    #[error("a piece in a camp cannot be attacked")]
    OccupiedCamp,
    /// [`View::apply`](super::View::apply) was given an outcome that its action cannot have.
    #[error("that is not what the action could lead to")]
    ImpossibleOutcome,
}
