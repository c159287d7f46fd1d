//! Everything that is decided before the first round.

use serde::{Deserialize, Serialize};

use crate::tetris::{Handling, Mode, OneTo, Player, RotationSystem, Start};

/// The number of rounds that wins a duel.
pub type FirstTo = OneTo<99>;

/// Everything that is decided before the first round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DuelStart {
    /// How many rounds win.
    pub first_to: FirstTo,
    /// Decides the pieces and the holes of every round.
    pub seed: u64,
    /// Each player's handling, until an action changes it.
    pub handling: [Handling; 2],
    /// The kicks.
    pub rotation: RotationSystem,
    /// Whether [`Button::Half`](crate::tetris::Button::Half) works.
    pub half_turns: bool,
}

impl DuelStart {
    /// A start with the default handling, SRS and no half turns.
    pub fn new(first_to: FirstTo, seed: u64) -> Self {
        let (handling, rotation) = Default::default();
        Self { first_to, seed, handling, rotation, half_turns: false }
    }

    /// The start of a player's game in a round, counted from 1. Both get the same pieces.
    pub fn of_round(&self, round: u32, player: Player) -> Start {
        // A large odd step, so that duels with neighbouring seeds share no round.
        let step = u64::from(round).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Start {
            mode: Mode::Versus,
            seed: self.seed.wrapping_add(step),
            handling: self.handling[player as usize],
            rotation: self.rotation,
            half_turns: self.half_turns,
        }
    }
}
