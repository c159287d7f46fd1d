//! Which actions are allowed.

use super::route::{engineer_route, plain_route, reach};
use super::{Action, Illegal, Piece, Point, Seat, View};
use crate::junqi::{Kind, PointKind};

/// Nobody resigns before this many moves and skips.
const TURNS_BEFORE_RESIGNING: u32 = 20;

impl View {
    /// The moves of the seat to move. It may have none, and can then only skip or resign.
    ///
    /// A view that does not show that seat's pieces lists no move.
    pub fn legal_moves(&self) -> Vec<Action> {
        let origins = self.board().points().iter();
        let moves = |&from| self.targets(from).into_iter().map(move |to| Action::Move { from, to });
        origins.flat_map(moves).collect()
    }

    /// Where the piece on a point can go, if its seat is to move and the viewer can see it.
    pub fn targets(&self, from: Point) -> Vec<Point> {
        let (None, Ok(Piece { kind: Some(kind), .. })) = (self.ending, self.mover_at(from)) else {
            return Vec::new();
        };
        let mut points = reach(self.board(), from, kind == Kind::Engineer, |it| self.is_empty(it));
        points.retain(|&to| self.check_target(to).is_ok());
        points
    }

    /// Whether `seat` may ask for an action now, and if not, why.
    pub fn check(&self, seat: Seat, action: Action) -> Result<(), Illegal> {
        self.check_in_play(seat)?;
        match action {
            Action::Move { .. } | Action::Skip if seat != self.to_move => Err(Illegal::NotYourTurn),
            Action::Resign(who) | Action::Leave(who) if who != seat => {
                Err(Illegal::NotYourDecision)
            }
            Action::TimeOut | Action::AgreeDraw => Err(Illegal::NotYourDecision),
            _ => self.check_action(action),
        }
    }

    /// Whether an action can come next, whoever asks. A hidden piece may make any piece's move.
    pub(super) fn check_action(&self, action: Action) -> Result<(), Illegal> {
        self.check_in_play(match action {
            Action::Resign(seat) | Action::Leave(seat) => seat,
            _ => self.to_move,
        })?;
        match action {
            Action::Move { from, to } => self.check_move(from, to),
            Action::Resign(seat) if seat != self.to_move => Err(Illegal::NotYourTurn),
            Action::Resign(_) if self.turns < TURNS_BEFORE_RESIGNING => {
                Err(Illegal::TooEarlyToResign { turns_left: TURNS_BEFORE_RESIGNING - self.turns })
            }
            _ => Ok(()),
        }
    }

    /// The test that puts a seat out. As in QQ, an enemy in a neighbouring camp counts as a move.
    pub(super) fn has_a_move(&self, seat: Seat) -> bool {
        let is_friend = |point| self.at(point).is_some_and(|it| self.is_friend(seat, it));
        (self.pieces.iter())
            .filter(|piece| piece.seat == seat && piece.kind.is_none_or(Kind::moves))
            .filter_map(|piece| piece.point)
            .filter(|&point| self.board().kind(point) != PointKind::Headquarters)
            .any(|point| self.board().neighbours(point).iter().any(|&(next, _)| !is_friend(next)))
    }

    pub(super) fn is_empty(&self, point: Point) -> bool {
        self.id_at(point).is_none()
    }

    fn is_friend(&self, seat: Seat, piece: Piece) -> bool {
        self.variant().same_side(seat, piece.seat)
    }

    fn check_in_play(&self, seat: Seat) -> Result<(), Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::GameOver);
        }
        if self.is_in_play(seat) { Ok(()) } else { Err(Illegal::NotInPlay) }
    }

    fn check_move(&self, from: Point, to: Point) -> Result<(), Illegal> {
        let (board, ends) = (self.board(), [from, to]);
        board.index(from).and(board.index(to)).ok_or(Illegal::OffBoard)?;
        let may_turn = self.mover_at(from)?.kind.is_none_or(|kind| kind == Kind::Engineer);
        self.check_target(to)?;
        let is_empty = |point| self.is_empty(point);
        if plain_route(board, ends, is_empty).is_some()
            || (may_turn && engineer_route(board, ends, is_empty).is_some())
        {
            Ok(())
        } else if plain_route(board, ends, |_| true).is_some() {
            Err(Illegal::Blocked)
        } else if engineer_route(board, ends, |_| true).is_none() {
            Err(Illegal::NoRoute)
        } else if may_turn {
            Err(Illegal::Blocked)
        } else {
            Err(Illegal::OnlyEngineerTurns)
        }
    }

    fn mover_at(&self, from: Point) -> Result<Piece, Illegal> {
        let piece = self.at(from).ok_or(Illegal::NoPiece)?;
        // Whose it is comes first, or the refusal would give away another seat's mine.
        if piece.seat != self.to_move {
            return Err(Illegal::NotYourPiece);
        }
        match piece.kind {
            Some(kind) if !kind.moves() => Err(Illegal::NeverMoves { kind }),
            _ if self.board().kind(from) == PointKind::Headquarters => Err(Illegal::InHeadquarters),
            _ => Ok(piece),
        }
    }

    fn check_target(&self, to: Point) -> Result<(), Illegal> {
        match self.at(to) {
            Some(piece) if piece.seat == self.to_move => Err(Illegal::OwnPiece),
            Some(piece) if self.is_friend(self.to_move, piece) => Err(Illegal::AllyPiece),
            Some(_) if self.board().kind(to) == PointKind::Camp => Err(Illegal::OccupiedCamp),
            _ => Ok(()),
        }
    }
}
