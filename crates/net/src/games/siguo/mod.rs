//! Hidden and four-player Junqi at a table, as one seat or a watcher sees it.

#[cfg(feature = "server")]
mod referee;

use std::time::Duration;

use teahouse_rules::siguo::{Outcome, Seat, Start, Variant, View};
use web_time::Instant;

use super::step::{GameEvent, SiguoEvent, SiguoOpening, other_game};
use super::{RoundTime, Step};
use crate::protocol::Refusal;
#[cfg(feature = "server")]
pub(super) use referee::SiguoReferee;

const LAYING_OUT_MS: u64 = 180_000;

/// A game of hidden or four-player Junqi, with only what one seat or a watcher may know.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Siguo {
    /// Which game it is. The table's seat number n is `variant.seats()[n]`.
    pub variant: Variant,
    /// The seats whose layouts are settled. The game begins when that is all of them.
    pub laid_out: Vec<Seat>,
    /// One's own view, or a watcher's. `None` while the seats lay out.
    pub view: Option<View>,
    /// The seats that agree to a draw, the one that offered it first. Empty with no offer.
    pub draw_votes: Vec<Seat>,
    /// Every layout, once the game has ended. With [`View::history`], it is the whole game.
    pub start: Option<Start>,
    move_seconds: Option<u16>,
    /// When the present turn began.
    turn_at: u64,
    pub(super) time: RoundTime,
}

impl Siguo {
    /// The time left at `now` for laying out, or for the move in a running game with a timer.
    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        self.ms_left(self.time.at(now)).map(Duration::from_millis)
    }

    fn ms_left(&self, at: u64) -> Option<u64> {
        let allowed = match self.view {
            None => LAYING_OUT_MS,
            Some(_) => u64::from(self.move_seconds.filter(|_| !self.is_over())?) * 1_000,
        };
        Some(allowed.saturating_sub(at.saturating_sub(self.turn_at)))
    }

    pub(super) fn new(opening: SiguoOpening, time: RoundTime) -> Self {
        let SiguoOpening { variant, move_seconds, laid_out, view, turn_at, draw_votes, start } =
            opening;
        Self { variant, laid_out, view, draw_votes, start, move_seconds, turn_at, time }
    }

    pub(super) fn is_over(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.ending().is_some())
    }

    pub(super) fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        let GameEvent::Siguo(event) = &step.event else { return Err(other_game()) };
        let seat = self.seat_at(step.seat)?;
        match event {
            SiguoEvent::LayOut | SiguoEvent::Leave => add_once(&mut self.laid_out, seat),
            SiguoEvent::Act { outcome, start } => {
                self.follow(outcome, step.at)?;
                self.start = start.as_deref().cloned();
            }
            SiguoEvent::OfferDraw | SiguoEvent::AcceptDraw => add_once(&mut self.draw_votes, seat),
            SiguoEvent::DeclineDraw => self.draw_votes.clear(),
        }
        Ok(())
    }

    fn follow(&mut self, outcome: &Outcome, at: u64) -> Result<(), Refusal> {
        let view = self.view.as_mut().ok_or(Refusal::NotStarted)?;
        view.apply(outcome).map_err(Refusal::illegal)?;
        // When another seat leaves, the seat to move gains no time.
        if view.to_move() != outcome.seat {
            self.turn_at = at;
        }
        // Those who agreed to a draw did so with every seat that was then in play.
        if !self.draw_votes.contains(&outcome.seat) || !outcome.out.is_empty() || self.is_over() {
            self.draw_votes.clear();
        }
        Ok(())
    }

    fn seat_at(&self, number: usize) -> Result<Seat, Refusal> {
        self.variant.seats().get(number).copied().ok_or(Refusal::NotSeated)
    }
}

fn add_once(seats: &mut Vec<Seat>, seat: Seat) {
    if !seats.contains(&seat) {
        seats.push(seat);
    }
}
