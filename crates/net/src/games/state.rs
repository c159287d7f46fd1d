//! The state of a round, whatever its game.

use web_time::Instant;

use super::step::Opening;
use super::{Junqi, Play, Race, RoundTime, Siguo, Step, Versus};
use crate::protocol::Refusal;

/// A round as somebody at the table sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum State {
    /// A game of flip Junqi.
    Junqi(Box<Junqi>),
    /// A puzzle race.
    Race(Box<Race>),
    /// A match of Tetris versus.
    Versus(Box<Versus>),
    /// A game of hidden or four-player Junqi.
    Siguo(Box<Siguo>),
}

impl State {
    /// Whether the round has ended for every player.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Junqi(junqi) => junqi.is_over(),
            Self::Race(race) => race.is_over(),
            Self::Versus(versus) => versus.winner.is_some(),
            Self::Siguo(siguo) => siguo.is_over(),
        }
    }

    pub(crate) fn new(opening: Opening, time: RoundTime) -> Self {
        match opening {
            Opening::Junqi(opening) => Self::Junqi(Box::new(Junqi::new(opening, time))),
            Opening::Race(opening) => Self::Race(Box::new(Race::new(opening, time))),
            Opening::Versus { start } => Self::Versus(Box::new(Versus::new(start, time))),
            Opening::Siguo(opening) => Self::Siguo(Box::new(Siguo::new(*opening, time))),
        }
    }

    pub(crate) fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        match self {
            Self::Junqi(junqi) => junqi.apply(step),
            Self::Race(race) => race.apply(step),
            Self::Versus(versus) => versus.apply(step),
            Self::Siguo(siguo) => siguo.apply(step),
        }
    }

    /// Estimates the server's time from a step that has just been received.
    pub(crate) fn sync_clock(&mut self, step: &Step, received: Instant) {
        if let Self::Versus(versus) = self {
            versus.sync_clock(step.at, received);
        }
    }

    /// Follows a server that has set the round's time back.
    pub(crate) fn set_time(&mut self, time: RoundTime) {
        match self {
            Self::Junqi(junqi) => junqi.time = time,
            Self::Siguo(siguo) => siguo.time = time,
            Self::Race(_) | Self::Versus(_) => {}
        }
    }

    /// Shows one's own play before the server has confirmed it, so that a race has no input lag.
    pub(crate) fn predict(&mut self, play: &Play) {
        if let (Self::Race(race), Play::Slide(moves)) = (self, play) {
            race.predict(moves);
        }
    }

    /// After a reconnection, keeps what only this client knows from its earlier copy of the round.
    pub(crate) fn keep_local_state(&mut self, earlier: Self) {
        match (self, earlier) {
            (Self::Race(race), Self::Race(earlier)) => race.own = earlier.own,
            (Self::Versus(versus), Self::Versus(earlier)) => versus.keep_local_state(&earlier),
            _ => {}
        }
    }

    /// Drops predictions that the server did not confirm. `answered` means that no request is still
    /// waiting for its answer.
    pub(crate) fn reconcile(&mut self, seat: usize, answered: bool) {
        if let Self::Race(race) = self {
            race.reconcile(seat, answered);
        }
    }
}
