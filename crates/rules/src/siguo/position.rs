//! The position notation.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, Point, Seat};
use crate::junqi::Kind;

/// Where the pieces stand, who is to move, and how many moves have passed without a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub board: Board,
    /// In the order of their points, which tells nothing of their kinds.
    pub pieces: Vec<(Point, Seat, Option<Kind>)>,
    pub to_move: Seat,
    pub quiet_moves: u16,
}

/// Why text is not a position, or not one that a game can reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text has this many fields.
    #[error("a position has 3 fields (board, mover, quiet moves), not {0}")]
    Fields(usize),
    /// The board has this many ranks.
    #[error("a board has 12 or 17 ranks, not {0}")]
    Ranks(usize),
    /// A rank is too short or too long.
    #[error("rank {rank} has {found} points, not {expected}")]
    Files {
        /// The rank as it is written, from 1.
        rank: u8,
        /// Its length.
        found: usize,
        /// The length that it has on the board.
        expected: usize,
    },
    /// This stands where a piece should.
    #[error("{0:?} is not a piece: write A or a on the small board, and Sa on the cross board")]
    Piece(String),
    /// A piece is written `?`.
    #[error("every piece must be given, but one is `?`")]
    HiddenPiece,
    /// This is the second field.
    #[error("the mover is r or b on the small board and S, E, N or W on the cross, not {0:?}")]
    Mover(String),
    /// This is the last field.
    #[error("the quiet moves are a number from 0 to 71, not {0:?}")]
    QuietMoves(String),
    /// The board is empty.
    #[error("there is no piece on the board")]
    Empty,
    /// This seat is to move in a game that goes on, but it is out.
    #[error("{0} is to move, but has no piece")]
    MoverIsOut(Seat),
    /// A seat has more of a kind than an army has.
    #[error("{0} has too many of the {1}: an army has {count}", count = .1.count())]
    TooMany(Seat, Kind),
    /// This seat has pieces, but no flag.
    #[error("{0} has no flag, but its pieces would have left the board with it")]
    NoFlag(Seat),
    /// A mine or a flag stands where no layout puts it.
    #[error("the {1} on {0} never moves, and no layout puts it there")]
    Misplaced(Point, Kind),
}

impl Position {
    pub fn has_pieces(&self, seat: Seat) -> bool {
        self.pieces.iter().any(|&(_, owner, _)| owner == seat)
    }

    pub fn count(&self, seat: Seat, kind: Kind) -> usize {
        self.pieces.iter().filter(|piece| (piece.1, piece.2) == (seat, Some(kind))).count()
    }

    fn check_armies(&self) -> Result<(), PositionError> {
        if self.pieces.is_empty() {
            return Err(PositionError::Empty);
        }
        for &(point, seat, kind) in &self.pieces {
            let kind = kind.ok_or(PositionError::HiddenPiece)?;
            if self.count(seat, kind) > kind.count().into() {
                return Err(PositionError::TooMany(seat, kind));
            }
            if self.count(seat, Kind::Flag) == 0 {
                return Err(PositionError::NoFlag(seat));
            }
            if !can_stand(self.board, point, seat, kind) {
                return Err(PositionError::Misplaced(point, kind));
            }
        }
        Ok(())
    }
}

/// Whether a game can bring a piece to a point. Mines and flags are where a layout put them.
pub(super) fn can_stand(board: Board, point: Point, seat: Seat, kind: Kind) -> bool {
    kind.moves()
        || board.place(point).is_some_and(|(owner, it)| owner == seat && it.check(kind).is_ok())
}

fn ranks(board: Board) -> impl DoubleEndedIterator<Item = &'static [Point]> {
    board.points().chunk_by(|a, b| a.rank() == b.rank())
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let fields: Vec<_> = text.split_whitespace().collect();
        let [rows, mover, quiet_moves] = fields[..] else {
            return Err(PositionError::Fields(fields.len()));
        };
        let board = match rows.split('/').count() {
            12 => Board::Small,
            17 => Board::Cross,
            count => return Err(PositionError::Ranks(count)),
        };
        let mut pieces = Vec::new();
        for (points, row) in ranks(board).zip(rows.rsplit('/')) {
            let cells = read_rank(board, row)?;
            let (rank, found, expected) = (points[0].rank() + 1, cells.len(), points.len());
            if found != expected {
                return Err(PositionError::Files { rank, found, expected });
            }
            let filled = points.iter().zip(cells).filter_map(|(&point, cell)| Some((point, cell?)));
            pieces.extend(filled.map(|(point, (seat, kind))| (point, seat, Some(kind))));
        }
        let to_move = match (board, mover) {
            (Board::Small, "r") => Some(Seat::South),
            (Board::Small, "b") => Some(Seat::North),
            (Board::Small, _) => None,
            (Board::Cross, _) => mover.parse().ok(),
        };
        let position = Self {
            board,
            pieces,
            to_move: to_move.ok_or_else(|| PositionError::Mover(mover.to_owned()))?,
            quiet_moves: (quiet_moves.parse().ok())
                .filter(|&moves| moves <= QUIET_LIMIT + 1)
                .ok_or_else(|| PositionError::QuietMoves(quiet_moves.to_owned()))?,
        };
        position.check_armies()?;
        Ok(position)
    }
}

/// How many moves in a row may pass without a fight. The next one draws the game.
pub(super) const QUIET_LIMIT: u16 = 70;

fn read_rank(board: Board, text: &str) -> Result<Vec<Option<(Seat, Kind)>>, PositionError> {
    let mut cells = Vec::new();
    let mut letters = text.chars();
    while let Some(first) = letters.next() {
        if first == '.' {
            cells.push(None);
            continue;
        }
        let second = if board == Board::Cross { letters.next() } else { None };
        let (seat, letter) = match board {
            Board::Cross => (Seat::from_letter(first), second),
            Board::Small if first.is_lowercase() => (Some(Seat::North), Some(first)),
            Board::Small => (Some(Seat::South), Some(first.to_ascii_lowercase())),
        };
        if letter == Some('?') {
            return Err(PositionError::HiddenPiece);
        }
        let written = || PositionError::Piece([first].into_iter().chain(second).collect());
        cells.push(Some(seat.zip(letter.and_then(Kind::from_letter)).ok_or_else(written)?));
    }
    Ok(cells)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (written, points) in ranks(self.board).rev().enumerate() {
            if written > 0 {
                f.write_char('/')?;
            }
            for point in points {
                let Some(&(_, seat, kind)) = self.pieces.iter().find(|it| it.0 == *point) else {
                    f.write_char('.')?;
                    continue;
                };
                let letter = kind.map_or('?', Kind::letter);
                match (self.board, seat) {
                    (Board::Cross, _) => write!(f, "{seat}{letter}")?,
                    (Board::Small, Seat::South) => f.write_char(letter.to_ascii_uppercase())?,
                    (Board::Small, _) => f.write_char(letter)?,
                }
            }
        }
        let mover = match (self.board, self.to_move) {
            (Board::Cross, seat) => seat.letter(),
            (Board::Small, Seat::South) => 'r',
            (Board::Small, _) => 'b',
        };
        write!(f, " {mover} {}", self.quiet_moves)
    }
}
