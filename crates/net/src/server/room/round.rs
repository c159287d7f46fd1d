//! A table's round: its referee, and the time that the referee goes by.

use std::time::Instant;

use crate::games::{Deal, Play, Recap, Referee, RoundTime, Step};
use crate::protocol::Refusal;

pub struct Round {
    pub referee: Box<dyn Referee>,
    pub time: RoundTime,
    /// After a restart, the time at which Junqi's clocks stand until the players are back.
    pub held_at: Option<u64>,
}

impl Round {
    pub fn new(deal: Deal, time: RoundTime) -> Self {
        Self { referee: deal.referee(time), time, held_at: None }
    }

    /// The step that a play causes, or `None` if the referee ignores the play.
    pub fn judge(&self, seat: usize, play: Play, now: Instant) -> Result<Option<Step>, Refusal> {
        if self.referee.ignores(&play) {
            return Ok(None);
        }
        if !self.referee.is_playing(seat) {
            return Err(Refusal::GameOver);
        }
        let at = self.time.at(now);
        Ok(Some(Step { at, seat, event: self.referee.judge(seat, play, at)? }))
    }

    /// The round as a seat sees it, or a watcher for `None`.
    pub fn recap(&self, viewer: Option<usize>, now: Instant) -> Recap {
        match viewer {
            Some(seat) => self.referee.recap_for(seat, self.time.at(now)),
            None => self.referee.recap(self.time.at(now)),
        }
    }
}
