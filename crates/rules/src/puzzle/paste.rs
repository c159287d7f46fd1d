//! What pasted text means for the board in play.

use super::{Board, BoardError, Direction, Moves, MovesError};

/// What some pasted text asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pasted {
    /// A board to start on.
    Board(Board),
    /// Slides that can all be played on the board in play, each as the way that the tile goes.
    Moves(Moves),
    /// A board to start on: what the moves make of a solved board of the size in play.
    Scramble(Board),
}

/// Why pasted text is of no use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PasteError {
    /// The text was meant as a board.
    #[error(transparent)]
    Board(BoardError),
    /// The text was meant as moves.
    #[error(transparent)]
    Moves(MovesError),
    /// The moves cannot be played in either reading, and are no scramble.
    #[error("the moves fit neither the board in play nor a solved board of its size")]
    DoesNotFit,
}

impl Pasted {
    /// Reads a board or moves. Moves get the first reading that is legal: the tiles' way on the
    /// board in play, the gap's way on it, and then the same two on a solved board.
    pub fn read(text: &str, in_play: &Board) -> Result<Self, PasteError> {
        match (text.parse::<Moves>(), text.parse::<Board>()) {
            (_, Ok(board)) => Ok(Self::Board(board)),
            (Ok(moves), _) if !moves.is_empty() => Self::fit(moves, in_play),
            // Text that does not even begin like moves was meant as a board.
            (Ok(_) | Err(MovesError::NotAMove { position: ..=2, .. }), Err(error)) => {
                Err(PasteError::Board(error))
            }
            (Err(error), _) => Err(PasteError::Moves(error)),
        }
    }

    fn fit(moves: Moves, in_play: &Board) -> Result<Self, PasteError> {
        let by_gap = moves.iter().copied().map(Direction::opposite).collect();
        let readings = [moves, by_gap];
        if let Some(moves) =
            readings.iter().find(|moves| after_moves(in_play.clone(), moves).is_some())
        {
            return Ok(Self::Moves(moves.clone()));
        }
        let solved = Board::solved(in_play.size());
        let scrambled = readings.iter().find_map(|moves| after_moves(solved.clone(), moves));
        let unsolved = scrambled.filter(|board| !board.is_solved());
        unsolved.map(Self::Scramble).ok_or(PasteError::DoesNotFit)
    }
}

fn after_moves(mut board: Board, moves: &Moves) -> Option<Board> {
    moves.iter().try_for_each(|&direction| board.slide(direction)).ok().map(|()| board)
}
