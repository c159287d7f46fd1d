//! What the referee announces: the outcome of an action, and the end of the game.

use serde::{Deserialize, Serialize};

use super::{Action, Point, Seat};
use crate::junqi::{FightResult, Kind};

/// Everything that one action did. It names no piece, so every seat and watcher may have it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The seat that was to move.
    pub seat: Seat,
    /// What was done.
    pub action: Action,
    /// Who fell, if the action was an attack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fight: Option<Fight>,
    /// The flags of the seats whose commanders fell in that fight.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub flags_shown: Vec<Point>,
    /// The seats that went out, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub out: Vec<(Seat, OutCause)>,
}

impl Outcome {
    /// An action that led to nothing more. Set the other fields to report what it did.
    pub fn new(seat: Seat, action: Action) -> Self {
        Self { seat, action, fight: None, flags_shown: Vec::new(), out: Vec::new() }
    }
}

/// Who fell in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fight {
    /// The attacker moves onto the target.
    DefenderFell,
    /// The defender stays.
    AttackerFell,
    /// Both leave the board.
    BothFell,
}

impl Fight {
    /// Who falls when `attacker` attacks `defender`.
    pub fn between(attacker: Kind, defender: Kind) -> Self {
        match attacker.attack(defender) {
            FightResult::DefenderFell => Self::DefenderFell,
            FightResult::BothFell => Self::BothFell,
            FightResult::AttackerFell | FightResult::AttackerStayed => Self::AttackerFell,
        }
    }

    /// Whether the attacker left the board.
    pub fn attacker_fell(self) -> bool {
        self != Self::DefenderFell
    }

    /// Whether the defender left the board.
    pub fn defender_fell(self) -> bool {
        self != Self::AttackerFell
    }
}

/// Why a seat is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum OutCause {
    /// Its flag was taken or bombed.
    FlagFell,
    /// None of its pieces could move.
    NoMove,
    /// It skipped or ran out of time for the fifth time.
    Skips,
    /// It resigned.
    Resigned,
    /// It left the game.
    Left,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Every enemy of this seat is out. Its ally shares the win, even if it is out too.
    Won(Seat),
    /// Drawn: too many moves in a row had no fight.
    QuietLimit,
    /// Drawn by agreement.
    Agreement,
}
