//! Checks each play against the real game, and keeps the face-down pieces secret.

use teahouse_rules::Playable;
use teahouse_rules::junqi::{Action, Start, TimedGame};

use super::{Junqi, seat_at};
use crate::games::step::{GameEvent, JunqiEvent, JunqiOpening, Opening, other_game};
use crate::games::{Play, Recap, Referee, RoundTime, Step, TimeControl};
use crate::protocol::Refusal;

pub(in crate::games) struct JunqiReferee {
    start: Start,
    clock: Option<TimeControl>,
    game: TimedGame,
    public: Junqi,
    steps: Vec<Step>,
}

impl JunqiReferee {
    pub fn new(start: Start, clock: Option<TimeControl>, time: RoundTime) -> Self {
        let public = Junqi::new(Self::opening(&start, clock), time);
        let game = TimedGame::begin(&(start.clone(), clock.map(TimeControl::clocks)));
        Self { start, clock, game, public, steps: Vec::new() }
    }

    fn opening(start: &Start, clock: Option<TimeControl>) -> JunqiOpening {
        JunqiOpening { rules: start.rules(), first: start.first(), clock }
    }

    /// The event that an action causes. Nothing else reveals a face-down piece to the clients.
    fn event_for(&self, action: Action) -> Result<JunqiEvent, Refusal> {
        let mut game = self.game.clone();
        game.play(&action).map_err(Refusal::illegal)?;
        let turned_up = game.last().and_then(|outcome| outcome.turned_up);
        let start = game.is_over().then(|| self.start.clone());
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
        if !self.game.is_ticking() {
            return None;
        }
        let mut game = self.game.clone();
        game.advance(at);
        let event = GameEvent::Junqi(self.event_for(game.timeout()?).ok()?);
        Some(Step { at, seat: self.public.view.to_move().index(), event })
    }

    fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        if let GameEvent::Junqi(JunqiEvent::Act { action, .. }) = step.event {
            self.game.advance(step.at);
            self.game.play(&action).map_err(Refusal::illegal)?;
        }
        self.public.apply(step)?;
        self.steps.push(step.clone());
        Ok(())
    }

    fn recap(&self, elapsed: u64) -> Recap {
        let opening = Opening::Junqi(Self::opening(&self.start, self.clock));
        Recap { opening, steps: self.steps.clone(), elapsed }
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }
}
