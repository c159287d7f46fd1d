//! What a legal action does to the view.

use super::view::ColourAssignment;
use super::{
    Action, Colour, Ending, Fight, FightResult, Illegal, Kind, Occupant, Outcome, Piece, Point,
    Seat, View,
};

impl View {
    /// Updates a client's view from the server's outcome: its [`action`](Outcome::action) and
    /// [`turned_up`](Outcome::turned_up). A refusal changes nothing.
    pub fn apply(&mut self, action: Action, turned_up: Option<Piece>) -> Result<Outcome, Illegal> {
        self.check(action)?;
        let turns_up = matches!(action, Action::Flip(point) | Action::Move { to: point, .. }
            if self.at(point) == Occupant::FaceDown);
        match turned_up {
            None if !turns_up => Ok(self.advance(action, None)),
            Some(piece) if turns_up && self.face_down[piece] > 0 => {
                Ok(self.advance(action, turned_up))
            }
            _ => Err(Illegal::WrongPieceTurnedUp),
        }
    }

    /// Applies an action that has passed [`View::check`]. `turned_up` is all that the referee
    /// adds: the piece on the action's target, if that is face down.
    pub(super) fn advance(&mut self, action: Action, turned_up: Option<Piece>) -> Outcome {
        let mut outcome = Outcome {
            seat: self.to_move,
            action,
            moved: None,
            turned_up,
            route: Vec::new(),
            fight: None,
        };
        match action {
            Action::Flip(point) => {
                let piece = turned_up.expect("a checked flip turns up a piece");
                self.settle_colours(piece.colour);
                self.turn_up(point, piece);
                self.end_turn(None);
            }
            Action::Move { from, to } => {
                let piece = self.at(from).piece().expect("a checked move starts on a piece");
                outcome.moved = Some(piece);
                outcome.route = self.reach(from, piece.kind).route(to);
                if let Some(defender) = turned_up {
                    self.turn_up(to, defender);
                }
                outcome.fight = self.move_or_attack(piece, from, to);
                self.end_turn(outcome.fight.is_none().then_some(action));
            }
            Action::Resign(seat) => {
                outcome.seat = seat;
                self.ending = Some(Ending::Resignation { winner: seat.other() });
            }
            Action::TimeOut(seat) => {
                outcome.seat = seat;
                self.ending = Some(Ending::TimeOut { winner: seat.other() });
            }
            Action::AgreeDraw => self.ending = Some(Ending::Agreement),
        }
        outcome
    }

    /// Notes the colour of a flip, which may settle the colours.
    fn settle_colours(&mut self, flipped: Colour) {
        let seat = self.to_move;
        if self.would_take(seat, flipped) {
            let red = if flipped == Colour::Red { seat } else { seat.other() };
            self.colours = ColourAssignment::Settled { red };
        } else if let ColourAssignment::Open { last_flips } = &mut self.colours {
            last_flips[seat.index()] = Some(flipped);
        }
    }

    fn turn_up(&mut self, point: Point, piece: Piece) {
        self.board[point.index()] = Occupant::FaceUp(piece);
        self.face_down[piece] -= 1;
    }

    fn move_or_attack(&mut self, piece: Piece, from: Point, to: Point) -> Option<Fight> {
        let Some(defender) = self.at(to).piece() else {
            self.board.swap(from.index(), to.index());
            return None;
        };
        let result = match self.check_defender(piece, defender) {
            Ok(()) => piece.kind.attack(defender.kind),
            Err(_) => FightResult::AttackerStayed,
        };
        match result {
            FightResult::DefenderFell => {
                self.capture(to, defender);
                self.board.swap(from.index(), to.index());
            }
            FightResult::AttackerFell => self.capture(from, piece),
            FightResult::BothFell => {
                self.capture(to, defender);
                self.capture(from, piece);
            }
            FightResult::AttackerStayed => {}
        }
        Some(Fight { defender, result })
    }

    fn capture(&mut self, point: Point, piece: Piece) {
        self.board[point.index()] = Occupant::Empty;
        self.captured[piece] += 1;
    }

    fn end_turn(&mut self, quiet_move: Option<Action>) {
        if let Some(action) = quiet_move {
            self.quiet_plies += 1;
            self.quiet_moves.push(action);
        } else {
            self.quiet_plies = 0;
            self.quiet_moves.clear();
        }
        self.plies += 1;
        self.to_move = self.to_move.other();
        self.ending = self.ending_on_the_board();
    }

    /// A win comes before a draw that falls on the same ply.
    pub(super) fn ending_on_the_board(&self) -> Option<Ending> {
        let lost_flag = |seat: &Seat| {
            (self.colour(*seat))
                .is_some_and(|colour| self.surviving(Piece::new(colour, Kind::Flag)) == 0)
        };
        if let Some(loser) = Seat::ALL.into_iter().find(lost_flag) {
            Some(Ending::FlagTaken { winner: loser.other() })
        } else if self.actions().next().is_none() {
            Some(Ending::NoAction { winner: self.to_move.other() })
        } else if self.quiet_plies >= self.rules.draw_limit.plies() {
            Some(Ending::DrawLimit)
        } else if self.occurrences() >= 3 {
            Some(Ending::Repetition)
        } else {
            None
        }
    }
}
