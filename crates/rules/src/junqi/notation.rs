//! The position notation.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::piece::PieceCounts;
use super::view::ColourAssignment;
use super::{Colour, Kind, Occupant, Piece, Point, Rules, Seat, View};

/// Why text is not a position, or not one that a game can reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text has this many fields.
    #[error("a position has 4 fields (board, colour, face-down pieces, quiet plies), not {0}")]
    Fields(usize),
    /// The board has this many ranks.
    #[error("the board has 12 ranks, not {0}")]
    Ranks(usize),
    /// A rank is too short or too long.
    #[error("rank {rank} has {found} points, not 5")]
    Files {
        /// The rank as it is written, 1 to 12.
        rank: u8,
        /// Its length.
        found: usize,
    },
    /// This character stands where a piece should.
    #[error("{0:?} is not a piece: the letters are A to L for red and a to l for blue")]
    Letter(char),
    /// This is the second field.
    #[error("the colour to move is r, b or -, not {0:?}")]
    ToMove(String),
    /// The last field is not a number up to the draw limit.
    #[error("the quiet plies are a number from 0 to {limit}, not {text:?}")]
    QuietPlies {
        /// The field.
        text: String,
        /// The draw limit.
        limit: u16,
    },
    /// The board and the list of face-down pieces disagree.
    #[error("the board has {points} face-down points, but {listed} face-down pieces are listed")]
    FaceDownCount {
        /// The number of `?` on the board.
        points: usize,
        /// The length of the list.
        listed: usize,
    },
    /// This piece appears more often than an army has it.
    #[error("too many of the {0}: a side has {count}", count = .0.kind.count())]
    TooMany(Piece),
    /// This camp holds a piece that cannot have moved there.
    #[error("{0} is a camp, so it cannot hold a mine, a flag or a face-down piece")]
    ImmobileInCamp(Point),
    /// The flag of this colour is gone, but not all of its mines.
    #[error("the {0} flag is missing, but it cannot fall while it has mines")]
    FlagGoneBeforeMines(Colour),
    /// Neither flag is on the board.
    #[error("both flags are missing, but the game ends with the first")]
    NoFlags,
    /// The colours are not settled, but a piece has moved or fallen.
    #[error("the colours are not settled, so no piece can have moved or fallen")]
    MovedBeforeColours,
    /// The colours are not settled, but the face-up pieces would have settled them.
    #[error("the colours are not settled, but these flips would have settled them")]
    ColoursOverdue,
}

impl View {
    /// Reads a position, to be played under `rules`. It has four fields:
    ///
    /// 1. Ranks 12 down to 1 with `/` between them, each from file `a` to `e`. `A` to `L` are red,
    ///    `a` to `l` blue, `?` is face down and `.` is empty.
    /// 2. The colour to move: `r`, `b`, or `-` before the colours are settled.
    /// 3. The pieces that are still face down, or `-`.
    /// 4. The plies since the last fight or flip.
    ///
    /// The notation has no seats and no history, so [`Seat::South`] is to move, no ply has been
    /// played, and nobody has a previous flip to match.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, PositionError> {
        let fields: Vec<_> = text.split_whitespace().collect();
        let [board, to_move, face_down, quiet_plies] = fields[..] else {
            return Err(PositionError::Fields(fields.len()));
        };
        let mut view = Self::opening(rules, Seat::South);
        view.board = read_board(board)?;
        match to_move {
            "r" => view.colours = ColourAssignment::Settled { red: Seat::South },
            "b" => view.colours = ColourAssignment::Settled { red: Seat::North },
            "-" => {}
            _ => return Err(PositionError::ToMove(to_move.to_owned())),
        }
        view.count_pieces(&read_pieces(face_down)?)?;

        let limit = rules.draw_limit.plies();
        view.quiet_plies = (quiet_plies.parse().ok())
            .filter(|&plies| plies <= limit)
            .ok_or_else(|| PositionError::QuietPlies { text: quiet_plies.to_owned(), limit })?;

        view.check_camps()?;
        view.check_flags()?;
        view.check_open_colours()?;
        view.ending = view.ending_on_the_board();
        Ok(view)
    }

    /// Whatever is neither on the board nor face down has been captured.
    fn count_pieces(&mut self, face_down: &[Piece]) -> Result<(), PositionError> {
        let points = self.face_down_points().count();
        if points != face_down.len() {
            return Err(PositionError::FaceDownCount { points, listed: face_down.len() });
        }
        self.captured = PieceCounts::full();
        for piece in self.board.iter().filter_map(|o| o.piece()).chain(face_down.iter().copied()) {
            let rest = self.captured[piece].checked_sub(1);
            self.captured[piece] = rest.ok_or(PositionError::TooMany(piece))?;
        }
        self.face_down = PieceCounts::default();
        for &piece in face_down {
            self.face_down[piece] += 1;
        }
        Ok(())
    }

    fn check_camps(&self) -> Result<(), PositionError> {
        let immobile = |camp: &Point| match self.at(*camp) {
            Occupant::Empty => false,
            Occupant::FaceDown => true,
            Occupant::FaceUp(piece) => !piece.kind.moves(),
        };
        match Point::all().filter(|point| point.is_camp()).find(immobile) {
            Some(camp) => Err(PositionError::ImmobileInCamp(camp)),
            None => Ok(()),
        }
    }

    fn check_flags(&self) -> Result<(), PositionError> {
        let has = |colour, kind| self.surviving(Piece::new(colour, kind)) > 0;
        if !Colour::ALL.iter().any(|&colour| has(colour, Kind::Flag)) {
            return Err(PositionError::NoFlags);
        }
        match Colour::ALL.into_iter().find(|&c| !has(c, Kind::Flag) && has(c, Kind::Mine)) {
            Some(colour) => Err(PositionError::FlagGoneBeforeMines(colour)),
            None => Ok(()),
        }
    }

    fn check_open_colours(&self) -> Result<(), PositionError> {
        if self.colour(self.to_move).is_some() {
            return Ok(());
        }
        let as_dealt = Point::all().all(|p| (self.at(p) == Occupant::Empty) == p.is_camp());
        if !as_dealt || self.quiet_plies > 0 {
            return Err(PositionError::MovedBeforeColours);
        }
        // Each seat's flips alternate in colour until one settles them, under any of the rules.
        let [red, blue] = Colour::ALL
            .map(|colour| self.face_down.pieces().filter(|piece| piece.colour == colour).count());
        if red + blue == 0 || red.abs_diff(blue) > 2 {
            return Err(PositionError::ColoursOverdue);
        }
        Ok(())
    }
}

fn read_board(text: &str) -> Result<[Occupant; Point::COUNT], PositionError> {
    let rows: Vec<_> = text.rsplit('/').collect();
    if rows.len() != usize::from(Point::RANKS) {
        return Err(PositionError::Ranks(rows.len()));
    }
    let mut board = [Occupant::Empty; Point::COUNT];
    for ((rank, row), points) in (1..).zip(rows).zip(board.chunks_mut(Point::FILES.into())) {
        let found = row.chars().count();
        if found != points.len() {
            return Err(PositionError::Files { rank, found });
        }
        for (occupant, letter) in points.iter_mut().zip(row.chars()) {
            *occupant = match letter {
                '.' => Occupant::Empty,
                '?' => Occupant::FaceDown,
                _ => Occupant::FaceUp(read_piece(letter)?),
            };
        }
    }
    Ok(board)
}

fn read_pieces(text: &str) -> Result<Vec<Piece>, PositionError> {
    if text == "-" { Ok(Vec::new()) } else { text.chars().map(read_piece).collect() }
}

fn read_piece(letter: char) -> Result<Piece, PositionError> {
    Piece::from_letter(letter).ok_or(PositionError::Letter(letter))
}

/// Reads a position under the standard rules.
impl FromStr for View {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::parse(text, Rules::standard())
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (written, row) in self.board.rchunks(Point::FILES.into()).enumerate() {
            if written > 0 {
                f.write_char('/')?;
            }
            for occupant in row {
                f.write_char(match occupant {
                    Occupant::Empty => '.',
                    Occupant::FaceDown => '?',
                    Occupant::FaceUp(piece) => piece.letter(),
                })?;
            }
        }
        let to_move = match self.colour(self.to_move) {
            Some(Colour::Red) => 'r',
            Some(Colour::Blue) => 'b',
            None => '-',
        };
        let face_down: String = self.face_down.pieces().map(Piece::letter).collect();
        let face_down = if face_down.is_empty() { "-" } else { &face_down };
        write!(f, " {to_move} {face_down} {}", self.quiet_plies)
    }
}
