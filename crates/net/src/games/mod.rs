//! The seam between the tables and their games.
//!
//! A round is an [`Opening`] and a list of [`Step`]s, all public, which every client folds into a
//! [`State`]. On the server a [`Referee`], made from a secret [`Deal`], turns each [`Play`] into a
//! step. A new game is one file, and one variant in each enum here.

mod junqi;
mod race;
mod time;

use serde::{Deserialize, Serialize};
use teahouse_rules::junqi::{Action, Rules, Start};
use teahouse_rules::puzzle::{Board, Moves, Size};

use crate::protocol::Refusal;
pub use junqi::{Junqi, TimeControl};
pub use race::{Finish, Race, Racer};
pub(crate) use time::RoundTime;

/// What a table plays, with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Game {
    /// Flip Junqi. Seat 0 is south and seat 1 north.
    #[non_exhaustive]
    Junqi {
        /// The house rules.
        #[serde(default)]
        rules: Rules,
        /// The clocks, if there are any.
        clock: Option<TimeControl>,
    },
    /// A race to solve one shuffle of the sliding puzzle.
    #[non_exhaustive]
    Race {
        /// The size of the board.
        #[serde(default)]
        size: Size,
    },
}

impl Game {
    /// Flip Junqi.
    pub fn junqi(rules: Rules, clock: Option<TimeControl>) -> Self {
        Self::Junqi { rules, clock }
    }

    /// A puzzle race.
    pub fn race(size: Size) -> Self {
        Self::Race { size }
    }

    /// The number of seats.
    pub fn capacity(&self) -> usize {
        match self {
            Self::Junqi { .. } => 2,
            Self::Race { .. } => race::CAPACITY,
        }
    }

    pub(crate) fn deal(self, seed: u64, players: usize) -> Deal {
        match self {
            Self::Junqi { rules, clock } => Deal::Junqi { start: Start::new(seed, rules), clock },
            Self::Race { size } => Deal::Race { shuffle: Board::shuffled(size, seed), players },
        }
    }
}

/// What a seated player does in a running game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Play {
    /// Resign, or give up a race, and stay at the table.
    Resign,
    /// Junqi: a flip, a move, or one's own resignation.
    Junqi(Action),
    /// Junqi: offer a draw. The offer stands until the other player answers or moves.
    OfferDraw,
    /// Junqi: accept the other player's offer.
    AcceptDraw,
    /// Junqi: decline it.
    DeclineDraw,
    /// Race: slide tiles. [`Race::own`] shows them at once.
    Slide(Moves),
}

/// A round as everybody at the table sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum State {
    /// A game of flip Junqi.
    Junqi(Box<Junqi>),
    /// A puzzle race.
    Race(Box<Race>),
}

impl State {
    /// Whether the round has ended for every player.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Junqi(junqi) => junqi.is_over(),
            Self::Race(race) => race.is_over(),
        }
    }

    pub(crate) fn new(opening: Opening, time: RoundTime) -> Self {
        match opening {
            Opening::Junqi(opening) => Self::Junqi(Box::new(Junqi::new(opening, time))),
            Opening::Race(opening) => Self::Race(Box::new(Race::new(opening, time))),
        }
    }

    pub(crate) fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        match self {
            Self::Junqi(junqi) => junqi.apply(step),
            Self::Race(race) => race.apply(step),
        }
    }

    /// Shows one's own play before the server has seen it, in a game that cannot wait.
    pub(crate) fn anticipate(&mut self, play: &Play) {
        if let (Self::Race(race), Play::Slide(moves)) = (self, play) {
            race.anticipate(moves);
        }
    }

    /// Takes over what was anticipated in an earlier copy of the same round.
    pub(crate) fn inherit(&mut self, earlier: Self) {
        if let (Self::Race(race), Self::Race(earlier)) = (self, earlier) {
            race.own = earlier.own;
        }
    }

    /// Drops what was anticipated in vain. `answered` means that no request is on its way.
    pub(crate) fn reconcile(&mut self, seat: usize, answered: bool) {
        if let Self::Race(race) = self {
            race.reconcile(seat, answered);
        }
    }
}

/// All that is decided before a round's first step. It never leaves the server.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Deal {
    Junqi { start: Start, clock: Option<TimeControl> },
    Race { shuffle: Board, players: usize },
}

impl Deal {
    pub fn referee(self, time: RoundTime) -> Box<dyn Referee> {
        match self {
            Self::Junqi { start, clock } => Box::new(junqi::JunqiReferee::new(start, clock, time)),
            Self::Race { shuffle, players } => {
                Box::new(Race::new(race::Opening { shuffle, players }, time))
            }
        }
    }
}

/// The public part of a deal.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Opening {
    Junqi(junqi::Opening),
    Race(race::Opening),
}

/// Something that happened in a round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Step {
    /// Milliseconds since the round began.
    pub at: u64,
    pub seat: usize,
    #[serde(flatten)]
    pub deed: Deed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Deed {
    Junqi(junqi::Deed),
    Race(race::Deed),
}

/// A round so far.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Recap {
    pub opening: Opening,
    pub steps: Vec<Step>,
    pub elapsed: u64,
}

/// Decides what happens in a round. Only `apply` changes it, so its stored steps restore it.
pub(crate) trait Referee: Send {
    /// What a play at time `at` amounts to.
    fn judge(&self, seat: usize, play: Play, at: u64) -> Result<Deed, Refusal>;

    /// What the passing of time has done by `at`.
    fn overdue(&self, _at: u64) -> Option<Step> {
        None
    }

    fn apply(&mut self, step: &Step) -> Result<(), Refusal>;

    fn recap(&self, elapsed: u64) -> Recap;

    fn is_over(&self) -> bool;

    /// Whether a seat has anything left to play for.
    fn is_playing(&self, _seat: usize) -> bool {
        !self.is_over()
    }
}

fn other_game() -> Refusal {
    Refusal::illegal("this table plays another game")
}
