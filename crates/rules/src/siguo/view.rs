//! The game as one seat or a watcher sees it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::{Board, Ending, Fight, OutCause, Outcome, Point, Seat, Variant};
use crate::junqi::Kind;

/// A seat is out when it has skipped this often.
pub(super) const SKIPS_TO_GO_OUT: u8 = 5;

/// A piece in a [`View`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// Whose it is.
    pub seat: Seat,
    /// What it is, if the viewer can see it.
    pub kind: Option<Kind>,
    /// Where it stood at the start. This names the piece all game, as for a player's mark.
    pub origin: Point,
    /// Where it stands, until it leaves the board.
    pub point: Option<Point>,
}

/// Everything that one viewer knows: the pieces that they can see, and all that has been announced.
/// What the other pieces are is not in it, not even after the end.
///
/// `Display` writes the position notation, with `?` for a hidden piece. Serde writes the start as
/// the viewer saw it and the outcomes since, and checks them when it reads them.
///
/// ```
/// use teahouse_rules::siguo::{Game, Seat};
///
/// let position = ".l.../....b/...../...../...../i..../A..../...../...../...../...../.L... r 0";
/// let mut server = Game::new(&position.parse()?);
/// let mut client = server.view(Seat::South);
/// assert_eq!(client.at("a7".parse()?).unwrap().kind, None);
///
/// client.apply(&server.play("a6-a7".parse()?)?)?;
/// assert_eq!(client, server.view(Seat::South));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) opening: Opening,
    pub(super) pieces: Vec<Piece>,
    /// For each of the board's points, the position in `pieces` of what stands there.
    pub(super) cells: Vec<Option<usize>>,
    pub(super) armies: [Army; 4],
    pub(super) to_move: Seat,
    pub(super) turns: u32,
    pub(super) quiet_moves: u16,
    pub(super) history: Vec<Outcome>,
    pub(super) clues: Vec<Clue>,
    pub(super) last_route: Vec<Point>,
    pub(super) ending: Option<Ending>,
}

/// The start as a viewer saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Opening {
    pub variant: Variant,
    pub viewer: Option<Seat>,
    pub pieces: Vec<(Point, Seat, Option<Kind>)>,
    pub is_laid_out: bool,
    /// The seats that start without a commander, as they can in a position.
    pub flags_shown: Vec<Seat>,
    pub first: Seat,
    pub quiet_moves: u16,
    pub quiet_limit: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Army {
    pub is_in_play: bool,
    pub out_cause: Option<OutCause>,
    pub skips: u8,
    pub is_flag_shown: bool,
}

/// Something that everyone has learned about pieces, which are positions in [`View::pieces`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clue {
    Moved(usize),
    Is(usize, Kind),
    IsNot(usize, Kind),
    Fought { attacker: usize, defender: usize, fight: Fight },
}

impl View {
    pub(super) fn new(opening: Opening) -> Self {
        let board = opening.variant.board();
        let mut view = Self {
            pieces: Vec::new(),
            cells: vec![None; board.points().len()],
            armies: Default::default(),
            to_move: opening.first,
            turns: 0,
            quiet_moves: opening.quiet_moves,
            history: Vec::new(),
            clues: Vec::new(),
            last_route: Vec::new(),
            ending: None,
            opening: opening.clone(),
        };
        for (id, (origin, seat, kind)) in opening.pieces.into_iter().enumerate() {
            view.pieces.push(Piece { seat, kind, origin, point: None });
            view.put(id, Some(origin));
            view.armies[seat.index()].is_in_play = true;
        }
        for seat in opening.flags_shown {
            view.armies[seat.index()].is_flag_shown = true;
        }
        view.ending = view.ending_on_the_board();
        view
    }

    /// Which game it is.
    pub fn variant(&self) -> Variant {
        self.opening.variant
    }

    /// The board that it is played on.
    pub fn board(&self) -> Board {
        self.variant().board()
    }

    /// The seat whose view this is. A watcher's view and the full view have none.
    pub fn viewer(&self) -> Option<Seat> {
        self.opening.viewer
    }

    /// Whether the game began with layouts, and not from a position.
    pub fn is_laid_out(&self) -> bool {
        self.opening.is_laid_out
    }

    /// Every piece that the game began with, in the order of their origins.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The piece on a point.
    pub fn at(&self, point: Point) -> Option<Piece> {
        self.id_at(point).map(|id| self.pieces[id])
    }

    /// The seat whose turn it is.
    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// Whether a seat has pieces on the board.
    pub fn is_in_play(&self, seat: Seat) -> bool {
        self.armies[seat.index()].is_in_play
    }

    /// Why a seat went out, if it has in this game.
    pub fn out_cause(&self, seat: Seat) -> Option<OutCause> {
        self.armies[seat.index()].out_cause
    }

    /// How often a seat has skipped or run out of time. The fifth time puts it out.
    pub fn skips(&self, seat: Seat) -> u8 {
        self.armies[seat.index()].skips
    }

    /// How many more skips put this seat out.
    pub fn skips_left(&self, seat: Seat) -> u8 {
        SKIPS_TO_GO_OUT.saturating_sub(self.skips(seat))
    }

    /// Whether a seat's commander has fallen, so that everyone sees its flag.
    pub fn is_flag_shown(&self, seat: Seat) -> bool {
        self.armies[seat.index()].is_flag_shown
    }

    /// How many moves and skips have been played.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The moves of all seats since the last fight.
    pub fn quiet_moves(&self) -> u16 {
        self.quiet_moves
    }

    /// How many quiet moves are allowed, usually 70. One more draws the game.
    pub fn quiet_limit(&self) -> u16 {
        self.opening.quiet_limit
    }

    /// What every action did, the oldest first.
    pub fn history(&self) -> &[Outcome] {
        &self.history
    }

    /// Every point of the latest move, from its start to its target. The route does not depend on
    /// what the piece is.
    pub fn last_route(&self) -> &[Point] {
        &self.last_route
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether a seat's side has won.
    pub fn has_won(&self, seat: Seat) -> bool {
        matches!(self.ending, Some(Ending::Won(winner)) if self.variant().same_side(winner, seat))
    }

    /// The same game as a watcher sees it: what this viewer has given away so far.
    #[must_use]
    pub fn for_watcher(&self) -> Self {
        self.restricted_to(None)
    }

    /// Forgets every piece that `viewer` cannot see.
    pub(super) fn restricted_to(&self, viewer: Option<Seat>) -> Self {
        let mut view = self.clone();
        view.opening.viewer = viewer;
        for (piece, at_start) in view.pieces.iter_mut().zip(&mut view.opening.pieces) {
            if !self.variant().shows(viewer, piece.seat) {
                let is_flag = piece.kind == Some(Kind::Flag);
                if !(is_flag && self.is_flag_shown(piece.seat)) {
                    piece.kind = None;
                }
                if !(is_flag && self.opening.flags_shown.contains(&piece.seat)) {
                    at_start.2 = None;
                }
            }
        }
        view
    }

    pub(super) fn id_at(&self, point: Point) -> Option<usize> {
        self.cells[self.board().index(point)?]
    }

    /// Moves a piece to an empty point, or off the board.
    pub(super) fn put(&mut self, id: usize, point: Option<Point>) {
        let board = self.board();
        let old = std::mem::replace(&mut self.pieces[id].point, point);
        for (point, content) in [(old, None), (point, Some(id))] {
            if let Some(index) = point.and_then(|point| board.index(point)) {
                self.cells[index] = content;
            }
        }
    }

    pub(super) fn ending_on_the_board(&self) -> Option<Ending> {
        let mut in_play = Seat::ALL.into_iter().filter(|&seat| self.is_in_play(seat));
        let first = in_play.next()?;
        if in_play.all(|seat| self.variant().same_side(first, seat)) {
            return Some(Ending::Won(first));
        }
        (self.quiet_moves > self.quiet_limit()).then_some(Ending::QuietLimit)
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = self.pieces.iter().filter_map(|it| Some((it.point?, it.seat, it.kind)));
        let (board, to_move, quiet_moves) = (self.board(), self.to_move, self.quiet_moves);
        Position { board, pieces: pieces.collect(), to_move, quiet_moves }.fmt(f)
    }
}
