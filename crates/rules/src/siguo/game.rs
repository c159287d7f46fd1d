//! The referee.

use super::view::Opening;
use super::{Action, Ending, Fight, Illegal, OutCause, Outcome, Piece, Point, Seat, Start, View};
use crate::junqi::Kind;

/// A game in progress. It alone knows every piece, and gives each seat and watcher a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    full: View,
}

impl Game {
    /// A game before its first action.
    pub fn new(start: &Start) -> Self {
        let position = &start.position;
        let has_no_commander =
            |&seat: &Seat| position.has_pieces(seat) && position.count(seat, Kind::Commander) == 0;
        let opening = Opening {
            variant: start.variant(),
            viewer: None,
            pieces: position.pieces.clone(),
            is_laid_out: start.is_laid_out(),
            flags_shown: Seat::ALL.into_iter().filter(has_no_commander).collect(),
            first: position.to_move,
            quiet_moves: position.quiet_moves,
            quiet_limit: start.quiet_limit,
        };
        Self { full: View::new(opening) }
    }

    /// What one seat knows.
    pub fn view(&self, seat: Seat) -> View {
        self.full.restricted_to(Some(seat))
    }

    /// What a watcher knows: no piece that is hidden from any seat.
    pub fn watcher_view(&self) -> View {
        self.full.for_watcher()
    }

    /// The game with every piece shown, for the referee and for replays. No player may have it
    /// before the end, and the opponent refuses it.
    pub fn full_view(&self) -> &View {
        &self.full
    }

    /// Plays what a seat asks for, if it is that seat's to ask. The refusal is safe to send back.
    pub fn play_as(&mut self, seat: Seat, action: Action) -> Result<Outcome, Illegal> {
        self.full.check(seat, action)?;
        self.play(action)
    }

    /// Plays an action on the referee's own authority, as from a record. A refusal changes nothing.
    pub fn play(&mut self, action: Action) -> Result<Outcome, Illegal> {
        self.full.check_action(action)?;
        let mut outcome = Outcome::new(self.full.to_move(), action);
        if let Action::Move { from, to } = action {
            self.play_move(from, to, &mut outcome);
        } else if let Some((seat, cause)) = self.full.goes_out_by(action) {
            self.put_out(seat, cause, &mut outcome);
        }
        self.full.finish(outcome.clone());
        Ok(outcome)
    }

    fn play_move(&mut self, from: Point, to: Point, outcome: &mut Outcome) {
        let defender = self.full.at(to);
        if let Some((attacker, defender)) = self.full.at(from).zip(defender) {
            self.judge_fight(attacker, defender, outcome);
        }
        self.full.move_pieces(outcome);

        if let Some(&(seat, cause)) = outcome.out.first() {
            self.full.put_out(seat, cause);
        }
        // The defender is tested before the mover, and no other seat is tested at all.
        for seat in defender.map(|piece| piece.seat).into_iter().chain([outcome.seat]) {
            let is_decided = matches!(self.full.ending_on_the_board(), Some(Ending::Won(_)));
            if !is_decided && self.full.is_in_play(seat) && !self.full.has_a_move(seat) {
                self.put_out(seat, OutCause::NoMove, outcome);
            }
        }
    }

    fn judge_fight(&self, attacker: Piece, defender: Piece, outcome: &mut Outcome) {
        let kinds = attacker.kind.zip(defender.kind).expect("the referee sees every piece");
        let fight = Fight::between(kinds.0, kinds.1);
        outcome.fight = Some(fight);
        for (piece, fell) in [(attacker, fight.attacker_fell()), (defender, fight.defender_fell())]
        {
            match piece.kind {
                Some(Kind::Commander) if fell => outcome.flags_shown.extend(self.flag(piece.seat)),
                Some(Kind::Flag) => outcome.out.push((piece.seat, OutCause::FlagFell)),
                _ => {}
            }
        }
    }

    fn flag(&self, seat: Seat) -> Option<Point> {
        self.full.pieces().iter().find(|it| (it.seat, it.kind) == (seat, Some(Kind::Flag)))?.point
    }

    fn put_out(&mut self, seat: Seat, cause: OutCause, outcome: &mut Outcome) {
        self.full.put_out(seat, cause);
        outcome.out.push((seat, cause));
    }
}
