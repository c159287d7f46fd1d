//! Where pieces come from.

use std::collections::VecDeque;

use super::{Mode, Piece, PieceOrder, Queue, Start};
use crate::rng::StableRng;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Randomizer {
    rng: StableRng,
    /// What follows the chosen pieces. In a drill, nothing does.
    order: Option<PieceOrder>,
    previews: usize,
    /// At least the previews, and on to where a bag or the chosen queue ends.
    coming: VecDeque<Piece>,
    /// How many of the coming pieces were chosen.
    chosen: usize,
}

impl Randomizer {
    /// Deals the chosen pieces, then those of the start's mode and seed.
    pub(super) fn new(start: &Start, chosen: &Queue) -> Self {
        let rules = start.mode.rules();
        let mut randomizer = Self {
            rng: StableRng::new(start.seed),
            order: if matches!(start.mode, Mode::Drill(_)) { None } else { Some(rules.order) },
            previews: rules.previews.get() as usize,
            coming: chosen.0.iter().copied().collect(),
            chosen: chosen.0.len(),
        };
        randomizer.fill_to(randomizer.previews);
        randomizer
    }

    /// Whether there is no piece left to deal.
    pub(super) fn is_used_up(&self) -> bool {
        self.order.is_none() && self.coming.is_empty()
    }

    pub(super) fn deal(&mut self) -> Piece {
        self.fill_to(self.previews + 1);
        self.chosen = self.chosen.saturating_sub(1);
        self.coming.pop_front().expect("a drill has a first piece, and checks before the others")
    }

    pub(super) fn coming(&self) -> impl Iterator<Item = Piece> {
        self.coming.iter().copied()
    }

    pub(super) fn previews(&self) -> impl Iterator<Item = Piece> {
        self.coming().take(self.previews)
    }

    pub(super) fn known(&self) -> impl Iterator<Item = Piece> {
        self.coming().take(self.chosen.max(self.previews))
    }

    fn fill_to(&mut self, count: usize) {
        while let Some(order) = self.order
            && self.coming.len() < count
        {
            match order {
                PieceOrder::Bag7 => self.add_bag(1),
                PieceOrder::Bag14 => self.add_bag(2),
                PieceOrder::Random => {
                    self.coming.push_back(Piece::ALL[self.rng.below(Piece::ALL.len())]);
                }
            }
        }
    }

    fn add_bag(&mut self, copies: usize) {
        let mut bag = Piece::ALL.repeat(copies);
        self.rng.shuffle(&mut bag);
        self.coming.extend(bag);
    }
}
