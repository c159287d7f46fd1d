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
    time: RoundTime,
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

    pub(super) fn new(JunqiOpening { rules, first, clock }: JunqiOpening, time: RoundTime) -> Self {
        Self {
            first,
            outcomes: Vec::new(),
            view: View::opening(rules, first),
            draw_offer: None,
            start: None,
            clocks: clock.map(TimeControl::clocks),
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
