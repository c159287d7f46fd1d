//! Everything that is decided before the first action.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::position::{Position, QUIET_LIMIT};
use super::{Board, Layout, PositionError, Seat, Variant};

/// A game with its layouts, or with a position in which every piece is given. It holds every
/// secret, so it stays with the referee until the game is over.
///
/// `FromStr` reads the position notation, and takes the hidden game that fits the position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Start {
    variant: Variant,
    pub(super) position: Position,
    /// One for each of the variant's seats, or none if the start is a position.
    layouts: Vec<Layout>,
    pub(super) quiet_limit: u16,
}

/// Why the parts of a start do not fit together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// There are this many layouts.
    #[error("a game needs one layout for each seat, not {0} in all")]
    Layouts(usize),
    /// This seat is to move first, but has no piece.
    #[error("{0} has no piece, so it cannot move first")]
    First(Seat),
    /// The variant has another board, or other seats.
    #[error("these pieces do not fit the board and the seats of that game")]
    Variant,
    /// A stored position cannot be read.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A stored start has this version.
    #[error("this start has version {0}, and only version {VERSION} can be read")]
    Version(u32),
}

impl Start {
    /// A game with one layout for each of [`Variant::seats`], in that order. Red moves first on the
    /// small board. On the cross board it is north, or west in a duel with east, as in QQ.
    pub fn new(variant: Variant, layouts: &[Layout]) -> Result<Self, StartError> {
        if layouts.len() != variant.seats().len() {
            return Err(StartError::Layouts(layouts.len()));
        }
        let board = variant.board();
        let mut pieces = Vec::new();
        for (&seat, layout) in variant.seats().iter().zip(layouts) {
            let placed = |(place, kind)| Some((board.point(seat, place)?, seat, Some(kind)));
            pieces.extend(layout.pieces().filter_map(placed));
        }
        pieces.sort();
        let position = Position { board, pieces, to_move: variant.usual_first(), quiet_moves: 0 };
        Ok(Self { variant, position, layouts: layouts.to_vec(), quiet_limit: QUIET_LIMIT })
    }

    /// The same start with another seat to move first.
    pub fn with_first(mut self, seat: Seat) -> Result<Self, StartError> {
        if !self.position.has_pieces(seat) {
            return Err(StartError::First(seat));
        }
        self.position.to_move = seat;
        Ok(self)
    }

    /// The same position in another game. Its notation does not say who sees what.
    fn with_variant(self, variant: Variant) -> Result<Self, StartError> {
        let seats = variant.seats();
        let fits = variant.board() == self.position.board
            && self.position.pieces.iter().all(|(_, seat, _)| seats.contains(seat));
        if fits { Ok(Self { variant, ..self }) } else { Err(StartError::Variant) }
    }

    /// The same start with this many moves in a row allowed without a fight, in place of 70.
    #[must_use]
    pub fn with_quiet_limit(self, quiet_limit: u16) -> Self {
        Self { quiet_limit, ..self }
    }

    /// Which game it is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// A seat's layout, unless the start is a position or the seat does not play.
    pub fn layout(&self, seat: Seat) -> Option<Layout> {
        self.layouts.get(self.variant.seats().iter().position(|&it| it == seat)?).copied()
    }

    pub(super) fn is_laid_out(&self) -> bool {
        !self.layouts.is_empty()
    }
}

impl FromStr for Start {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let position: Position = text.parse()?;
        let in_play = Seat::ALL.map(|seat| position.has_pieces(seat));
        let variant = match (position.board, in_play) {
            (Board::Small, _) => Variant::Hidden,
            (Board::Cross, [true, false, true, false]) => Variant::Duel,
            (Board::Cross, [false, true, false, true]) => Variant::DuelEastWest,
            (Board::Cross, _) => Variant::FourHidden,
        };
        let goes_on = in_play.iter().filter(|&&is_in| is_in).count() > 1;
        if goes_on && !position.has_pieces(position.to_move) {
            return Err(PositionError::MoverIsOut(position.to_move));
        }
        Ok(Self { variant, position, layouts: Vec::new(), quiet_limit: QUIET_LIMIT })
    }
}

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    variant: Variant,
    pieces: StoredPieces,
    quiet_limit: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredPieces {
    LaidOut { layouts: Vec<Layout>, first: Seat },
    Position(String),
}

impl From<Start> for Stored {
    fn from(Start { variant, position, layouts, quiet_limit }: Start) -> Self {
        let pieces = if layouts.is_empty() {
            StoredPieces::Position(position.to_string())
        } else {
            StoredPieces::LaidOut { layouts, first: position.to_move }
        };
        Self { version: VERSION, variant, pieces, quiet_limit }
    }
}

impl TryFrom<Stored> for Start {
    type Error = StartError;

    fn try_from(stored: Stored) -> Result<Self, StartError> {
        if stored.version != VERSION {
            return Err(StartError::Version(stored.version));
        }
        let start = match stored.pieces {
            StoredPieces::LaidOut { layouts, first } => {
                Self::new(stored.variant, &layouts)?.with_first(first)?
            }
            StoredPieces::Position(text) => text.parse::<Self>()?.with_variant(stored.variant)?,
        };
        Ok(start.with_quiet_limit(stored.quiet_limit))
    }
}
