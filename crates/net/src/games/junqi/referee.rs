//! Checks each play against the real game, and keeps the face-down pieces secret.

use teahouse_rules::junqi::{Action, Game, Start};

use super::{Junqi, seat_at};
use crate::games::step::{GameEvent, JunqiEvent, JunqiOpening, Opening, other_game};
use crate::games::{Play, Recap, Referee, RoundTime, Step};
use crate::protocol::Refusal;

pub(in crate::games) struct JunqiReferee {
    start: Start,
    opening: JunqiOpening,
    game: Game,
    public: Junqi,
    steps: Vec<Step>,
}

impl JunqiReferee {
    pub fn new(start: Start, opening: JunqiOpening, time: RoundTime) -> Self {
        let (game, public) = (Game::new(start.clone()), Junqi::new(opening, time));
        Self { start, opening, game, public, steps: Vec::new() }
    }

    /// The event that an action causes. Nothing else reveals a face-down piece to the clients.
    fn event_for(&self, action: Action) -> Result<JunqiEvent, Refusal> {
        let mut game = self.game.clone();
        let turned_up = game.play(action).map_err(Refusal::illegal)?.turned_up;
        let start = game.view().ending().map(|_| self.start.clone());
        Ok(JunqiEvent::Act { action, turned_up, start })
    }
}

impl Referee for JunqiReferee {
    fn judge(&self, seat: usize, play: Play, _at: u64) -> Result<GameEvent, Refusal> {
        let seat = seat_at(seat)?;
        let may_answer = self.public.draw_offer == Some(seat.other());
        let has_offered = self.public.draw_offer == Some(seat) || self.public.offered[seat.index()];
        let event = match play {
            Play::Resign => self.event_for(Action::Resign(seat)),
            Play::Junqi(action) if action == Action::Resign(seat) => self.event_for(action),
            Play::Junqi(action @ (Action::Flip(_) | Action::Move { .. })) => {
                if seat == self.public.view.to_move() {
                    self.event_for(action)
                } else {
                    Err(Refusal::NotYourTurn)
                }
            }
            Play::Junqi(_) => Err(Refusal::illegal("that is for the referee to declare")),
            Play::OfferDraw | Play::AcceptDraw if may_answer => self.event_for(Action::AgreeDraw),
            Play::OfferDraw if has_offered => Err(Refusal::AlreadyOffered),
            Play::OfferDraw => Ok(JunqiEvent::OfferDraw),
            Play::DeclineDraw if may_answer => Ok(JunqiEvent::DeclineDraw),
            Play::AcceptDraw | Play::DeclineDraw => Err(Refusal::NoDrawOffer),
            _ => Err(other_game()),
        };
        event.map(GameEvent::Junqi)
    }

    fn overdue(&self, at: u64) -> Option<Step> {
        let (view, seat) = (&self.public.view, self.public.view.to_move());
        let on_clock = self.public.clocks.map(|clocks| clocks.time_left(seat, view, at));
        if self.is_over() || ![on_clock, self.public.move_ms_left(at)].contains(&Some(0)) {
            return None;
        }
        let event = GameEvent::Junqi(self.event_for(Action::TimeOut(seat)).ok()?);
        Some(Step { at, seat: seat.index(), event })
    }

    fn without_last_move(&self, seat: usize) -> Option<&[Step]> {
        let kept =
            self.public.outcomes.len() - self.public.plies_to_take_back(seat_at(seat).ok()?)?;
        let is_act = |step: &Step| matches!(step.event, GameEvent::Junqi(JunqiEvent::Act { .. }));
        let ends = self.steps.iter().zip(1..).filter(|(step, _)| is_act(step));
        Some(&self.steps[..ends.take(kept).last().map_or(0, |(_, end)| end)])
    }

    fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        if let GameEvent::Junqi(JunqiEvent::Act { action, .. }) = step.event {
            self.game.play(action).map_err(Refusal::illegal)?;
        }
        self.public.apply(step)?;
        self.steps.push(step.clone());
        Ok(())
    }

    fn recap(&self, elapsed: u64) -> Recap {
        Recap { opening: Opening::Junqi(self.opening), steps: self.steps.clone(), elapsed }
    }

    fn is_over(&self) -> bool {
        self.public.is_over()
    }

    fn has_won(&self, seat: usize) -> bool {
        let winner = self.public.view.ending().and_then(|ending| ending.winner());
        winner.is_some_and(|winner| winner.index() == seat)
    }
}
