//! Flip Junqi at a table, as everybody sees it: the board, the clocks and draw offers.

#[cfg(feature = "server")]
mod referee;

use std::time::Duration;

use teahouse_rules::junqi::{Action, Clocks, Outcome, Seat, Start, View};
use web_time::Instant;

use super::step::{GameEvent, JunqiEvent, JunqiOpening, other_game};
use super::{RoundTime, Step, TimeControl};
use crate::protocol::Refusal;
#[cfg(feature = "server")]
pub(super) use referee::JunqiReferee;

/// A game of flip Junqi as players and watchers see it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Junqi {
    /// The seat that started. With the view's rules, it gives [`View::opening`].
    pub first: Seat,
    /// What each action did, in order. [`View::apply`] steps through them.
    pub outcomes: Vec<Outcome>,
    /// The position after the last of them.
    pub view: View,
    /// The seat whose offer of a draw is open.
    pub draw_offer: Option<Seat>,
    /// The deal, once the game has ended. With [`Junqi::actions`], it is the whole game.
    pub start: Option<Start>,
    clocks: Option<Clocks>,
    move_seconds: Option<u16>,
    /// When the present turn began.
    turn_at: u64,
    pub(super) time: RoundTime,
    /// Who has offered a draw in this turn.
    offered: [bool; 2],
}

impl Junqi {
    /// Every action so far.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.outcomes.iter().map(|outcome| outcome.action)
    }

    /// What a seat's clock shows at `now`, in a game with clocks.
    pub fn time_left(&self, seat: Seat, now: Instant) -> Option<Duration> {
        Some(Duration::from_millis(self.clocks?.time_left(seat, &self.view, self.time.at(now))))
    }

    /// How long the seat to move has left at `now`, in a running game with a timer for each move.
    pub fn move_time_left(&self, now: Instant) -> Option<Duration> {
        self.move_ms_left(self.time.at(now)).map(Duration::from_millis)
    }

    /// Whether a seat has a last move, and no piece has been turned up by it or since.
    pub fn can_take_back(&self, seat: Seat) -> bool {
        self.plies_to_take_back(seat).is_some()
    }

    /// The seat's last move, and the reply if there is one.
    fn plies_to_take_back(&self, seat: Seat) -> Option<usize> {
        let plies = if self.view.to_move() == seat { 2 } else { 1 };
        let undone = self.outcomes.get(self.outcomes.len().checked_sub(plies)?..)?;
        (!self.is_over() && undone.iter().all(|it| it.turned_up.is_none())).then_some(plies)
    }

    fn move_ms_left(&self, at: u64) -> Option<u64> {
        let allowed = u64::from(self.move_seconds.filter(|_| !self.is_over())?) * 1_000;
        Some(allowed.saturating_sub(at.saturating_sub(self.turn_at)))
    }

    pub(super) fn new(opening: JunqiOpening, time: RoundTime) -> Self {
        let JunqiOpening { rules, first, clock, move_seconds } = opening;
        Self {
            first,
            outcomes: Vec::new(),
            view: View::opening(rules, first),
            draw_offer: None,
            start: None,
            clocks: clock.map(TimeControl::clocks),
            move_seconds,
            turn_at: 0,
            time,
            offered: [false; 2],
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.view.ending().is_some()
    }

    pub(super) fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        let GameEvent::Junqi(event) = &step.event else { return Err(other_game()) };
        let seat = seat_at(step.seat)?;
        match event {
            JunqiEvent::Act { action, turned_up, start } => {
                let mover = self.view.to_move();
                let outcome = self.view.apply(*action, *turned_up).map_err(Refusal::illegal)?;
                self.outcomes.push(outcome);
                if let Some(clocks) = &mut self.clocks {
                    clocks.end_turn(mover, &self.view, step.at);
                }
                self.turn_at = step.at;
                self.offered = [false; 2];
                self.draw_offer = self.draw_offer.filter(|&by| by == seat && !self.is_over());
                self.start.clone_from(start);
            }
            JunqiEvent::OfferDraw => {
                self.draw_offer = Some(seat);
                self.offered[seat.index()] = true;
            }
            JunqiEvent::DeclineDraw => self.draw_offer = None,
        }
        Ok(())
    }
}

fn seat_at(number: usize) -> Result<Seat, Refusal> {
    Seat::ALL.get(number).copied().ok_or(Refusal::NotSeated)
}
