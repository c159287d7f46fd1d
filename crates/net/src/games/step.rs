//! A round as it is sent and stored: an opening, then steps. Variant and field names here are part
//! of the protocol and of the database.

use serde::{Deserialize, Serialize};
use teahouse_rules::junqi::{self, Piece, Rules, Seat, Start};
use teahouse_rules::puzzle::{Board, Moves};
use teahouse_rules::siguo;
use teahouse_rules::tetris::{self, DuelStart, Player, RoundResult};

use super::TimeControl;
use crate::protocol::Refusal;

/// What a viewer knows before the steps of a recap.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Opening {
    Junqi(JunqiOpening),
    Race(RaceOpening),
    Versus { start: DuelStart },
    Siguo(Box<SiguoOpening>),
}

/// Something that happened in a round. Everybody at the table is told, so it holds no secret.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Step {
    /// Milliseconds since the round began.
    pub at: u64,
    pub seat: usize,
    #[serde(flatten)]
    pub event: GameEvent,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum GameEvent {
    Junqi(JunqiEvent),
    Race(RaceEvent),
    Versus(VersusEvent),
    Siguo(SiguoEvent),
}

/// A round so far, from which a client rebuilds its state.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Recap {
    pub opening: Opening,
    pub steps: Vec<Step>,
    pub elapsed: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct JunqiOpening {
    pub rules: Rules,
    pub first: Seat,
    pub clock: Option<TimeControl>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_seconds: Option<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum JunqiEvent {
    Act {
        action: junqi::Action,
        #[serde(skip_serializing_if = "Option::is_none")]
        turned_up: Option<Piece>,
        /// Only with the action that ends the game.
        #[serde(skip_serializing_if = "Option::is_none")]
        start: Option<Start>,
    },
    OfferDraw,
    DeclineDraw,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RaceOpening {
    pub shuffle: Board,
    pub players: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum RaceEvent {
    Slide { moves: Moves },
    GiveUp,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum VersusEvent {
    Inputs {
        inputs: Vec<(u64, Player, tetris::Action)>,
        /// Only with the input that decides the round.
        #[serde(skip_serializing_if = "Option::is_none")]
        result: Option<SentResult>,
    },
    /// A restart of the server cancelled the Tetris round.
    Void,
    Forfeit {
        reason: Forfeit,
    },
}

/// The round as it stands, for one viewer.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SiguoOpening {
    pub variant: siguo::Variant,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_seconds: Option<u16>,
    pub laid_out: Vec<siguo::Seat>,
    pub view: Option<siguo::View>,
    pub turn_at: u64,
    pub draw_votes: Vec<siguo::Seat>,
    /// Only once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<siguo::Start>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum SiguoEvent {
    /// The seat's layout is settled.
    LayOut,
    /// The seat has left before the game began.
    Leave,
    Act {
        outcome: siguo::Outcome,
        /// Only with the action that ends the game.
        #[serde(skip_serializing_if = "Option::is_none")]
        start: Option<Box<siguo::Start>>,
    },
    OfferDraw,
    /// By any seat but the last, whose consent is the action `draw`.
    AcceptDraw,
    DeclineDraw,
}

/// A [`RoundResult`] as it is sent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct SentResult {
    pub winner: Option<Player>,
}

impl From<RoundResult> for SentResult {
    fn from(result: RoundResult) -> Self {
        match result {
            RoundResult::Won(player) => Self { winner: Some(player) },
            RoundResult::Drawn => Self { winner: None },
        }
    }
}

/// How a match was lost without being played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Forfeit {
    /// The player resigned, or left the table.
    Resigned,
    /// The player was late for too long: disconnected, behind with their inputs, or not accepting
    /// the rows sent to them.
    Late,
}

impl VersusEvent {
    pub fn step(self, at: u64, seat: usize) -> Step {
        Step { at, seat, event: GameEvent::Versus(self) }
    }
}

/// The refusal of a play or a step that belongs to another game.
pub(super) fn other_game() -> Refusal {
    Refusal::illegal("this table plays another game")
}
