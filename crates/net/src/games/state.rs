//! The public state of a round, whatever its game.

use std::time::Instant;

use super::step::Opening;
use super::{Junqi, Play, Race, RoundTime, Step, Versus};
use crate::protocol::Refusal;

/// A round as everybody at the table sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum State {
    /// A game of flip Junqi.
    Junqi(Box<Junqi>),
    /// A puzzle race.
    Race(Box<Race>),
    /// A match of Tetris versus.
    Versus(Box<Versus>),
}

impl State {
    /// Whether the round has ended for every player.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Junqi(junqi) => junqi.is_over(),
            Self::Race(race) => race.is_over(),
            Self::Versus(versus) => versus.winner.is_some(),
        }
    }

    pub(crate) fn new(opening: Opening, time: RoundTime) -> Self {
        match opening {
            Opening::Junqi(opening) => Self::Junqi(Box::new(Junqi::new(opening, time))),
            Opening::Race(opening) => Self::Race(Box::new(Race::new(opening, time))),
            Opening::Versus { start } => Self::Versus(Box::new(Versus::new(start, time))),
        }
    }

    pub(crate) fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        match self {
            Self::Junqi(junqi) => junqi.apply(step),
            Self::Race(race) => race.apply(step),
            Self::Versus(versus) => versus.apply(step),
        }
    }

    /// Learns the server's time from a step that has just been received.
    pub(crate) fn set_watch(&mut self, step: &Step, received: Instant) {
        if let Self::Versus(versus) = self {
            versus.set_watch(step.at, received);
        }
    }

    /// Shows one's own play before the server has seen it, in a game that cannot wait.
    pub(crate) fn anticipate(&mut self, play: &Play) {
        if let (Self::Race(race), Play::Slide(moves)) = (self, play) {
            race.anticipate(moves);
        }
    }

    /// Takes over what only this client knows from an earlier copy of the same round.
    pub(crate) fn inherit(&mut self, earlier: Self) {
        match (self, earlier) {
            (Self::Race(race), Self::Race(earlier)) => race.own = earlier.own,
            (Self::Versus(versus), Self::Versus(earlier)) => versus.inherit(&earlier),
            _ => {}
        }
    }

    /// Drops what was anticipated in vain. `answered` means that no request is on its way.
    pub(crate) fn reconcile(&mut self, seat: usize, answered: bool) {
        if let Self::Race(race) = self {
            race.reconcile(seat, answered);
        }
    }
}
