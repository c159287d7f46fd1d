//! The game as both players see it.

use super::piece::PieceCounts;
use super::{Action, Colour, ColourRule, Ending, Piece, Point, Rules, Seat};

/// What can be seen on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Occupant {
    /// Nothing.
    Empty,
    /// A piece that nobody has seen yet.
    FaceDown,
    /// A piece that has been turned up.
    FaceUp(Piece),
}

impl Occupant {
    /// The piece, if it is face up.
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Self::FaceUp(piece) => Some(piece),
            Self::Empty | Self::FaceDown => None,
        }
    }
}

/// Everything that both players know. Which face-down piece lies where is not in it.
///
/// `Display` and `FromStr` use the position notation, described at [`View::parse`].
///
/// ```
/// use teahouse_rules::junqi::{Game, Rules, Start, View};
///
/// // A client keeps its own view, and learns each piece only when the server turns it up.
/// let start = Start::new(7, Rules::standard());
/// let mut client = View::opening(start.rules(), start.first());
/// let mut server = Game::new(start);
///
/// let outcome = server.play("a6".parse()?)?;
/// client.apply(outcome.action, outcome.turned_up)?;
/// assert_eq!(&client, server.view());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct View {
    pub(super) rules: Rules,
    #[cfg_attr(target_family = "wasm", serde(with = "serde_big_array::BigArray"))]
    pub(super) board: [Occupant; Point::COUNT],
    pub(super) face_down: PieceCounts,
    pub(super) captured: PieceCounts,
    pub(super) to_move: Seat,
    pub(super) colours: ColourAssignment,
    pub(super) plies: u32,
    pub(super) quiet_plies: u16,
    pub(super) quiet_moves: Vec<Action>,
    pub(super) ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum ColourAssignment {
    Open { last_flips: [Option<Colour>; 2] },
    Settled { red: Seat },
}

impl View {
    /// The position before the first flip.
    pub fn opening(rules: Rules, first: Seat) -> Self {
        let mut board = [Occupant::Empty; Point::COUNT];
        for point in Point::all().filter(|point| !point.is_camp()) {
            board[point.index()] = Occupant::FaceDown;
        }
        Self {
            rules,
            board,
            face_down: PieceCounts::full(),
            captured: PieceCounts::default(),
            to_move: first,
            colours: ColourAssignment::Open { last_flips: [None; 2] },
            plies: 0,
            quiet_plies: 0,
            quiet_moves: Vec::new(),
            ending: None,
        }
    }

    /// The house rules, with the draw limit.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What is on a point.
    pub fn at(&self, point: Point) -> Occupant {
        self.board[point.index()]
    }

    /// The seat whose turn it is.
    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// A seat's colour, once the flips have settled it.
    pub fn colour(&self, seat: Seat) -> Option<Colour> {
        match self.colours {
            ColourAssignment::Open { .. } => None,
            ColourAssignment::Settled { red } => {
                Some(if seat == red { Colour::Red } else { Colour::Blue })
            }
        }
    }

    /// Whether `seat` would settle the colours, and take `colour`, by turning up a piece of that
    /// colour next.
    pub fn would_take(&self, seat: Seat, colour: Colour) -> bool {
        let ColourAssignment::Open { last_flips } = self.colours else { return false };
        let matches = match self.rules.colours {
            ColourRule::OwnPreviousFlip => last_flips[seat.index()] == Some(colour),
            ColourRule::PreviousFlip => last_flips[seat.other().index()] == Some(colour),
            ColourRule::FirstFlip => true,
        };
        matches || self.face_down_points().count() == 1
    }

    /// How many of a piece are still face down.
    pub fn face_down(&self, piece: Piece) -> u8 {
        self.face_down[piece]
    }

    /// How many of a piece have fallen.
    pub fn captured(&self, piece: Piece) -> u8 {
        self.captured[piece]
    }

    /// How many flips and moves have been played.
    pub fn plies(&self) -> u32 {
        self.plies
    }

    /// Plies since the last fight or flip. The game is drawn when this reaches the draw limit.
    pub fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    /// The moves since the last fight or flip, oldest first. Taking them back gives every position
    /// that can still recur. A parsed position knows none of the moves that led to it.
    pub fn quiet_moves(&self) -> &[Action] {
        &self.quiet_moves
    }

    /// How often this position has arisen, counting now. The third time draws the game.
    pub fn occurrences(&self) -> usize {
        let mut earlier = self.board;
        let mut count = 1;
        for (taken_back, action) in (1..).zip(self.quiet_moves.iter().rev()) {
            if let Action::Move { from, to } = action {
                earlier.swap(from.index(), to.index());
            }
            count += usize::from(taken_back % 2 == 0 && earlier == self.board);
        }
        count
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(super) fn face_down_points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| self.at(point) == Occupant::FaceDown)
    }

    /// How many of a piece are on the board, face up or face down.
    pub(super) fn surviving(&self, piece: Piece) -> u8 {
        piece.kind.count() - self.captured[piece]
    }
}
