//! The seam between the tables and their games.
//!
//! A round is an [`Opening`] and a list of [`Step`]s, all public, which every client folds into a
//! [`State`]. On the server a [`Referee`], made from a secret [`Deal`], turns each [`Play`] into a
//! step. A new game is one module, and one variant in each enum here.

mod junqi;
mod race;
mod time;
mod versus;

use std::time::Instant;

use serde::{Deserialize, Serialize};
use teahouse_rules::junqi::{Action, Rules, Start};
use teahouse_rules::puzzle::{Board, Moves, Size};
use teahouse_rules::tetris::{self, DuelStart, FirstTo, RotationSystem};

use crate::protocol::Refusal;
pub use junqi::{Junqi, TimeControl};
pub use race::{Finish, Race, Racer};
pub(crate) use time::RoundTime;
pub use versus::{Forfeit, Versus, VersusRound};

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
    /// Tetris versus. Seat 0 is [`tetris::Player::One`].
    #[non_exhaustive]
    Versus {
        /// How many rounds win the match.
        first_to: FirstTo,
        /// The kicks.
        #[serde(default)]
        rotation: RotationSystem,
        /// Whether pieces can turn by 180 degrees.
        #[serde(default)]
        half_turns: bool,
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

    /// Tetris versus.
    pub fn versus(first_to: FirstTo, rotation: RotationSystem, half_turns: bool) -> Self {
        Self::Versus { first_to, rotation, half_turns }
    }

    /// The number of seats.
    pub fn capacity(&self) -> usize {
        match self {
            Self::Junqi { .. } | Self::Versus { .. } => 2,
            Self::Race { .. } => race::CAPACITY,
        }
    }

    pub(crate) fn deal(self, seed: u64, players: usize) -> Deal {
        match self {
            Self::Junqi { rules, clock } => Deal::Junqi { start: Start::new(seed, rules), clock },
            Self::Race { size } => Deal::Race { shuffle: Board::shuffled(size, seed), players },
            Self::Versus { first_to, rotation, half_turns } => {
                // This seed is sent, and many readers of JSON keep only 53 bits of a number.
                let mut start = DuelStart::new(first_to, seed >> 11);
                (start.rotation, start.half_turns) = (rotation, half_turns);
                Deal::Versus { start }
            }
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
    /// Versus: a batch of one's own actions. Send one at least every 100 ms, ending with a
    /// [`Wait`](tetris::Action::Wait), until the round has a result. Later ones are dropped.
    Tetris {
        /// The round's [`number`](VersusRound::number).
        round: u32,
        /// The actions in order, each with its milliseconds since [`VersusRound::starts_at`].
        inputs: Vec<(u64, tetris::Action)>,
    },
}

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

/// All that is decided before a round's first step. It never leaves the server.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Deal {
    Junqi { start: Start, clock: Option<TimeControl> },
    Race { shuffle: Board, players: usize },
    Versus { start: DuelStart },
}

impl Deal {
    pub fn referee(self, time: RoundTime) -> Box<dyn Referee> {
        match self {
            Self::Junqi { start, clock } => Box::new(junqi::JunqiReferee::new(start, clock, time)),
            Self::Race { shuffle, players } => {
                Box::new(Race::new(race::Opening { shuffle, players }, time))
            }
            Self::Versus { start } => Box::new(versus::VersusReferee::new(start, time)),
        }
    }
}

/// The public part of a deal.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Opening {
    Junqi(junqi::Opening),
    Race(race::Opening),
    Versus { start: DuelStart },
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
    Versus(versus::Deed),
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
    /// Whether a play has been overtaken through no fault of its player, and needs no refusal.
    fn ignores(&self, _play: &Play) -> bool {
        false
    }

    /// What a play at time `at` amounts to.
    fn judge(&self, seat: usize, play: Play, at: u64) -> Result<Deed, Refusal>;

    /// What the passing of time has done by `at`.
    fn overdue(&self, _at: u64) -> Option<Step> {
        None
    }

    /// What a restart of the server does to the round.
    fn after_restart(&self, _at: u64) -> Option<Step> {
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
