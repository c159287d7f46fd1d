//! Where pieces come from.

use std::collections::VecDeque;

use super::{Piece, Queue};
use crate::rng::StableRng;

const PREVIEWS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Randomizer {
    rng: StableRng,
    /// Empty when pieces are drawn one by one. Otherwise it ends where a bag or the chosen queue
    /// ends.
    coming: VecDeque<Piece>,
    /// How many of the coming pieces were chosen.
    chosen: usize,
}

impl Randomizer {
    /// Deals the chosen pieces, then shuffled bags of seven.
    pub(super) fn bags(seed: u64, chosen: &Queue) -> Self {
        let coming = VecDeque::from(chosen.0.clone());
        let mut randomizer = Self { rng: StableRng::new(seed), chosen: coming.len(), coming };
        randomizer.refill();
        randomizer
    }

    /// Deals any piece with equal chance, and shows none ahead.
    pub(super) fn uniform(seed: u64) -> Self {
        Self { rng: StableRng::new(seed), coming: VecDeque::new(), chosen: 0 }
    }

    pub(super) fn deal(&mut self) -> Piece {
        let Some(piece) = self.coming.pop_front() else {
            return Piece::ALL[self.rng.below(Piece::ALL.len())];
        };
        self.chosen = self.chosen.saturating_sub(1);
        self.refill();
        piece
    }

    pub(super) fn coming(&self) -> impl Iterator<Item = Piece> {
        self.coming.iter().copied()
    }

    pub(super) fn previews(&self) -> impl Iterator<Item = Piece> {
        self.coming().take(PREVIEWS)
    }

    pub(super) fn known(&self) -> impl Iterator<Item = Piece> {
        self.coming().take(self.chosen.max(PREVIEWS))
    }

    fn refill(&mut self) {
        if self.coming.len() < PREVIEWS {
            let mut bag = Piece::ALL;
            self.rng.shuffle(&mut bag);
            self.coming.extend(bag);
        }
    }
}
