//! How an outcome changes a view. The referee and every viewer take the same steps.

use super::route::{engineer_route, plain_route};
use super::view::{Clue, SKIPS_TO_GO_OUT};
use super::{Action, Ending, Fight, Illegal, OutCause, Outcome, Piece, Point, Seat, View};
use crate::junqi::{Kind, PointKind};

impl View {
    /// Follows what the referee announced. An outcome that does not fit what the viewer can see is
    /// refused, and a refusal changes nothing.
    pub fn apply(&mut self, outcome: &Outcome) -> Result<(), Illegal> {
        self.check_action(outcome.action)?;
        if outcome.seat != self.to_move || !self.is_possible(outcome) {
            return Err(Illegal::ImpossibleOutcome);
        }
        self.move_pieces(outcome);
        for &(seat, cause) in &outcome.out {
            self.put_out(seat, cause);
        }
        self.finish(outcome.clone());
        Ok(())
    }

    /// The seat that an action other than a move puts out.
    pub(super) fn goes_out_by(&self, action: Action) -> Option<(Seat, OutCause)> {
        match action {
            Action::Skip | Action::TimeOut if self.skips(self.to_move) + 1 == SKIPS_TO_GO_OUT => {
                Some((self.to_move, OutCause::Skips))
            }
            Action::Resign(seat) => Some((seat, OutCause::Resigned)),
            Action::Leave(seat) => Some((seat, OutCause::Left)),
            _ => None,
        }
    }

    fn is_possible(&self, outcome: &Outcome) -> bool {
        let is_peaceful = outcome.fight.is_none() && outcome.flags_shown.is_empty();
        let Action::Move { from, to } = outcome.action else {
            return is_peaceful && outcome.out == self.goes_out_by(outcome.action).as_slice();
        };
        let mover_out = (outcome.seat, OutCause::NoMove);
        let others_out = outcome.out.strip_suffix(&[mover_out]).unwrap_or(&outcome.out);
        let (Some(attacker), Some(defender), Some(fight)) =
            (self.at(from), self.at(to), outcome.fight)
        else {
            return is_peaceful && self.is_empty(to) && others_out.is_empty();
        };

        let kinds = attacker.kind.zip(defender.kind);
        let fight_fits = kinds.is_none_or(|(a, b)| Fight::between(a, b) == fight);
        let out_fits = match *others_out {
            [] => true,
            [(seat, OutCause::NoMove)] => seat == defender.seat,
            [(seat, OutCause::FlagFell)] => seat == defender.seat && fight.defender_fell(),
            _ => false,
        };
        let leaves_a_seat =
            outcome.out.len() < self.armies.iter().filter(|it| it.is_in_play).count();
        let fallen = [(attacker, fight.attacker_fell()), (defender, fight.defender_fell())];
        let flags_fit = (outcome.flags_shown.iter())
            .all(|&flag| fallen.iter().any(|&(piece, fell)| fell && self.may_show(piece, flag)));
        fight_fits && out_fits && leaves_a_seat && flags_fit
    }

    /// Whether the fall of a piece may show a flag on this point.
    fn may_show(&self, fallen: Piece, flag: Point) -> bool {
        let may_be = |piece: Piece, kind| piece.kind.is_none_or(|seen| seen == kind);
        let is_headquarters = (self.board().place(flag))
            .is_some_and(|(seat, it)| seat == fallen.seat && it.kind() == PointKind::Headquarters);
        is_headquarters
            && !self.is_flag_shown(fallen.seat)
            && may_be(fallen, Kind::Commander)
            && self.at(flag).is_some_and(|it| it.seat == fallen.seat && may_be(it, Kind::Flag))
    }

    /// The first step: the move itself, its fight, and the flags that it shows.
    pub(super) fn move_pieces(&mut self, outcome: &Outcome) {
        let Action::Move { from, to } = outcome.action else { return };
        let Some(mover) = self.id_at(from) else { return };
        self.trace_route(mover, [from, to]);
        let Some((defender, fight)) = self.id_at(to).zip(outcome.fight) else {
            self.quiet_moves = self.quiet_moves.saturating_add(1);
            return self.put(mover, Some(to));
        };
        self.quiet_moves = 0;
        self.clues.push(Clue::Fought { attacker: mover, defender, fight });
        let flag_fell = outcome.out.iter().any(|&(_, cause)| cause == OutCause::FlagFell);
        self.learn(defender, Kind::Flag, flag_fell);

        for (id, fell) in [(mover, fight.attacker_fell()), (defender, fight.defender_fell())] {
            if fell {
                self.fall(id, &outcome.flags_shown);
            }
        }
        if !fight.attacker_fell() {
            self.put(mover, Some(to));
        }
    }

    fn trace_route(&mut self, mover: usize, ends: [Point; 2]) {
        let is_empty = |point| self.is_empty(point);
        let plain = plain_route(self.board(), ends, is_empty);
        let clue =
            if plain.is_some() { Clue::Moved(mover) } else { Clue::Is(mover, Kind::Engineer) };
        let route = plain.or_else(|| engineer_route(self.board(), ends, is_empty));
        self.last_route = route.unwrap_or_default();
        self.clues.push(clue);
    }

    fn fall(&mut self, id: usize, flags_shown: &[Point]) {
        let seat = self.pieces[id].seat;
        let mut shown = flags_shown.iter().filter_map(|&point| self.id_at(point));
        let flag = shown.find(|&flag| self.pieces[flag].seat == seat);
        self.learn(id, Kind::Commander, flag.is_some());
        if let Some(flag) = flag {
            self.pieces[flag].kind = Some(Kind::Flag);
            self.armies[seat.index()].is_flag_shown = true;
        }
        self.put(id, None);
    }

    fn learn(&mut self, id: usize, kind: Kind, is: bool) {
        self.clues.push(if is { Clue::Is(id, kind) } else { Clue::IsNot(id, kind) });
    }

    /// The second step, for each seat that goes out.
    pub(super) fn put_out(&mut self, seat: Seat, cause: OutCause) {
        let army = &mut self.armies[seat.index()];
        (army.is_in_play, army.out_cause) = (false, Some(cause));
        for id in 0..self.pieces.len() {
            if self.pieces[id].seat == seat {
                self.put(id, None);
            }
        }
    }

    /// The last step: the counts, the end of the game and the next turn.
    pub(super) fn finish(&mut self, outcome: Outcome) {
        let is_skip = matches!(outcome.action, Action::Skip | Action::TimeOut);
        let is_turn = is_skip || matches!(outcome.action, Action::Move { .. });
        self.armies[self.to_move.index()].skips += u8::from(is_skip);
        self.turns += u32::from(is_turn);
        self.ending = match outcome.action {
            Action::AgreeDraw => Some(Ending::Agreement),
            _ => self.ending_on_the_board(),
        };
        if is_turn || !self.is_in_play(self.to_move) {
            let later = std::iter::successors(Some(self.to_move.next()), |seat| Some(seat.next()));
            let next = later.take(4).find(|&seat| self.is_in_play(seat));
            self.to_move = next.unwrap_or(self.to_move);
        }
        self.history.push(outcome);
    }
}
