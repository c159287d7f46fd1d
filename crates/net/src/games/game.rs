//! What a table plays, and what its players can do.

use serde::{Deserialize, Serialize};
use teahouse_rules::junqi::{Action, Rules};
use teahouse_rules::puzzle::{Moves, Size};
use teahouse_rules::siguo::{self, Layout, Variant};
use teahouse_rules::tetris::{self, FirstTo, RotationSystem};

use super::TimeControl;
use crate::protocol::Refusal;

pub(super) const RACE_CAPACITY: usize = 8;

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
        /// The seconds for each move, from 5 to 600. A player who takes longer loses on time.
        #[serde(skip_serializing_if = "Option::is_none")]
        move_seconds: Option<u16>,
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
    /// Hidden or four-player Junqi. Seat n is `variant.seats()[n]`, and every seat has to be taken.
    /// Only a client that came by [`Client::enter`](crate::Client::enter) can be at its table.
    #[non_exhaustive]
    Siguo {
        /// Which of the games.
        variant: Variant,
        /// The seconds for each move, from 5 to 600. A player who takes longer loses the turn.
        #[serde(skip_serializing_if = "Option::is_none")]
        move_seconds: Option<u16>,
    },
    /// A newer server's game, which this version can only list.
    #[serde(other)]
    Unknown,
}

impl Game {
    /// Flip Junqi.
    pub fn junqi(rules: Rules, clock: Option<TimeControl>) -> Self {
        Self::Junqi { rules, clock, move_seconds: None }
    }

    /// The same game with a timer for each move, if it has turns.
    #[must_use]
    pub fn with_move_seconds(mut self, seconds: Option<u16>) -> Self {
        if let Self::Junqi { move_seconds, .. } | Self::Siguo { move_seconds, .. } = &mut self {
            *move_seconds = seconds;
        }
        self
    }

    /// A puzzle race.
    pub fn race(size: Size) -> Self {
        Self::Race { size }
    }

    /// Tetris versus.
    pub fn versus(first_to: FirstTo, rotation: RotationSystem, half_turns: bool) -> Self {
        Self::Versus { first_to, rotation, half_turns }
    }

    /// Hidden or four-player Junqi.
    pub fn siguo(variant: Variant) -> Self {
        Self::Siguo { variant, move_seconds: None }
    }

    /// The number of seats.
    pub fn capacity(&self) -> usize {
        match self {
            Self::Junqi { .. } | Self::Versus { .. } => 2,
            Self::Race { .. } => RACE_CAPACITY,
            Self::Siguo { variant, .. } => variant.seats().len(),
            Self::Unknown => 0,
        }
    }

    /// The fewest players that a round can have.
    pub(crate) fn fewest_players(self) -> usize {
        if let Self::Siguo { .. } = self { self.capacity() } else { 2 }
    }

    /// Refuses what the types let through and no table can play.
    pub(crate) fn check(self) -> Result<(), Refusal> {
        match self {
            Self::Unknown => {
                Err(Refusal::malformed("the game is not junqi, race, versus or siguo"))
            }
            Self::Junqi { move_seconds: Some(..5 | 601..), .. }
            | Self::Siguo { move_seconds: Some(..5 | 601..), .. } => {
                Err(Refusal::malformed("a move has 5 to 600 seconds"))
            }
            _ => Ok(()),
        }
    }
}

/// What a seated player does in a running game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Play {
    /// Resign, or give up a race, and stay at the table. In [`Game::Siguo`] it is the rules'
    /// [`Leave`](siguo::Action::Leave), which is allowed at any time.
    Resign,
    /// Junqi: a flip, a move, or one's own resignation.
    Junqi(Action),
    /// Junqi: offer a draw. The offer stands until the other player answers or moves. In
    /// [`Game::Siguo`] it needs every seat in play, and stands until one declines, goes out, or takes
    /// a turn without having agreed.
    OfferDraw,
    /// Junqi: accept the other player's offer.
    AcceptDraw,
    /// Junqi: decline it.
    DeclineDraw,
    /// Race: slide tiles. [`Race::own`](crate::Race::own) shows them at once.
    Slide(Moves),
    /// Versus: a batch of one's own actions. Send one at least every 100 ms, ending with a
    /// [`Wait`](tetris::Action::Wait), until the round has a result. Later ones are dropped.
    Tetris {
        /// The round's [`number`](crate::VersusRound::number).
        round: u32,
        /// The actions in order, each with its milliseconds since the round's
        /// [`starts_at`](crate::VersusRound::starts_at).
        inputs: Vec<(u64, tetris::Action)>,
    },
    /// Hidden and four-player Junqi: one's layout, once, before the game begins.
    LayOut(Layout),
    /// Hidden and four-player Junqi: a move, a skip, or one's own resignation or leaving.
    Siguo(siguo::Action),
}
