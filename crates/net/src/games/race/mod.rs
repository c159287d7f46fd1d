//! A puzzle race, as everybody sees it.

#[cfg(feature = "server")]
mod referee;

use std::time::Duration;

use teahouse_rules::puzzle::{Board, Direction};
use web_time::Instant;

use super::game::RACE_CAPACITY;
use super::step::{GameEvent, RaceEvent, RaceOpening, other_game};
use super::{RoundTime, Step};
use crate::protocol::Refusal;

const COUNTDOWN_MS: u64 = 3_000;
const MAX_MOVES: usize = 50_000;

/// A race on one shuffle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Race {
    /// The board that everybody starts from.
    pub shuffle: Board,
    /// When the countdown ends. Earlier slides are refused.
    pub starts_at: Instant,
    /// Each seat's progress, as far as the server has confirmed it.
    pub racers: Vec<Racer>,
    /// One's own progress, with the slides that are still on their way. `None` for a watcher.
    pub own: Option<Racer>,
}

/// One player's progress in a race.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Racer {
    /// The board now.
    pub board: Board,
    /// The slides that led there from the shuffle.
    pub moves: Vec<Direction>,
    /// The result, once the server has seen the board solved.
    pub finish: Option<Finish>,
    /// Whether they gave up or left.
    pub gave_up: bool,
}

/// A solved board's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finish {
    /// From the end of the countdown until the last slide reached the server.
    pub time: Duration,
    /// The place, from 1. Equal times share one.
    pub place: usize,
}

impl Racer {
    pub(crate) fn is_racing(&self) -> bool {
        self.finish.is_none() && !self.gave_up
    }

    /// The board after some more slides.
    fn after(&self, moves: &[Direction]) -> Result<Board, Refusal> {
        if self.moves.len() + moves.len() > MAX_MOVES {
            return Err(Refusal::TooManyMoves { limit: MAX_MOVES });
        }
        let mut board = self.board.clone();
        for &direction in moves {
            if board.is_solved() {
                return Err(Refusal::illegal("the board is already solved"));
            }
            board.slide(direction).map_err(Refusal::illegal)?;
        }
        Ok(board)
    }

    fn slide(&mut self, moves: &[Direction]) -> Result<(), Refusal> {
        self.board = self.after(moves)?;
        self.moves.extend(moves);
        Ok(())
    }
}

impl Race {
    pub(super) fn new(RaceOpening { shuffle, players }: RaceOpening, time: RoundTime) -> Self {
        let racer = Racer { board: shuffle.clone(), moves: vec![], finish: None, gave_up: false };
        let racers = vec![racer; players.min(RACE_CAPACITY)];
        Self { shuffle, starts_at: time.instant(COUNTDOWN_MS), racers, own: None }
    }

    pub(super) fn is_over(&self) -> bool {
        !self.racers.iter().any(Racer::is_racing)
    }

    pub(super) fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        let GameEvent::Race(event) = &step.event else { return Err(other_game()) };
        let racer = self.racers.get_mut(step.seat).ok_or(Refusal::NotSeated)?;
        match event {
            RaceEvent::Slide { moves } => racer.slide(moves)?,
            RaceEvent::GiveUp => racer.gave_up = true,
        }
        if racer.board.is_solved() {
            let time = Duration::from_millis(step.at.saturating_sub(COUNTDOWN_MS));
            racer.finish = Some(Finish { time, place: 0 });
            self.rank();
        }
        Ok(())
    }

    pub(super) fn predict(&mut self, moves: &[Direction]) {
        if let Some(own) = &mut self.own {
            // The server refuses the same slides, and says why.
            let _ = own.slide(moves);
        }
    }

    pub(super) fn reconcile(&mut self, seat: usize, answered: bool) {
        let Some(confirmed) = self.racers.get(seat) else { return };
        let is_ahead = self.own.as_ref().is_some_and(|own| own.moves.starts_with(&confirmed.moves));
        if answered || !is_ahead || !confirmed.is_racing() {
            self.own = Some(confirmed.clone());
        }
    }

    fn rank(&mut self) {
        let times: Vec<_> = self.racers.iter().filter_map(|r| Some(r.finish?.time)).collect();
        for finish in self.racers.iter_mut().filter_map(|racer| racer.finish.as_mut()) {
            finish.place = 1 + times.iter().filter(|&&time| time < finish.time).count();
        }
    }
}
