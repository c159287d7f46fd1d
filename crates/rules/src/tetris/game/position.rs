//! The field, the pieces and the score, without the clock.

use crate::tetris::falling::Falling;
use crate::tetris::randomizer::Randomizer;
use crate::tetris::{Chain, Field, Mode, Piece, Setup, Start, Stats};

/// The part of a game that undo brings back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Position {
    pub(super) field: Field,
    /// After the end, the piece that would have been in play.
    pub(super) falling: Falling,
    pub(super) randomizer: Randomizer,
    pub(super) hold: Option<Piece>,
    pub(super) hold_spent: bool,
    pub(super) chain: Chain,
    pub(super) stats: Stats,
}

impl Position {
    pub(super) fn new(setup: &Setup, start: &Start) -> Self {
        let classic = start.mode == Mode::Classic;
        let mut randomizer = Randomizer::new(start, &setup.queue);
        Self {
            field: setup.field.clone(),
            falling: Falling::spawn(randomizer.deal(), classic, &setup.field),
            randomizer,
            hold: setup.hold,
            hold_spent: false,
            chain: Chain::default(),
            stats: Stats::default(),
        }
    }
}
