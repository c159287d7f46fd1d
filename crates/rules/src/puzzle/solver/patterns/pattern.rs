//! The table of one pattern: how often some of the tiles must slide, if the others slide for free.

use std::sync::Arc;

use super::layouts::{Layouts, Place};

/// The distance from home of every place of a few tiles, in one bit each.
///
/// A slide changes the distance by exactly one, so the second bit of the new distance tells which
/// way it went.
pub(super) struct Pattern {
    pub(super) layouts: Arc<Layouts>,
    words_each: usize,
    home: Place,
    bits: Vec<u64>,
}

impl Pattern {
    pub(super) fn new(layouts: Arc<Layouts>, home: Place, bits: Vec<u64>) -> Self {
        Self { words_each: layouts.words_each(), layouts, home, bits }
    }

    /// The word that holds a place's bit.
    pub(super) fn word(&self, place: Place) -> &u64 {
        &self.bits[usize::from(place.layout) * self.words_each + usize::from(place.order / 64)]
    }

    /// The full distance of a place. The table has only one bit of it, so this counts the steps
    /// along a shortest way home. A search calls it once, and updates the result with each slide.
    pub(super) fn distance(&self, mut place: Place) -> u8 {
        let half = |place: Place| self.layouts.halves()[0].contains(&usize::from(place.layout));
        let low_bits =
            bit(*self.word(place), place) << 1 | u8::from(half(place) != half(self.home));
        let mut walked = 0;
        while place != self.home {
            let steps = self.layouts.steps(usize::from(place.layout));
            place = steps
                .map(|step| self.layouts.take(place, step))
                .find(|&next| {
                    is_further(*self.word(next), next, low_bits.wrapping_sub(walked)) == 0
                })
                .expect("every place but home has a neighbour that is nearer");
            walked += 1;
        }
        walked
    }
}

fn bit(word: u64, place: Place) -> u8 {
    (word >> (place.order % 64)) as u8 & 1
}

/// 1 if `place` is further from home than its neighbour at `distance`, and 0 if it is nearer.
pub(super) fn is_further(word: u64, place: Place, distance: u8) -> u8 {
    (bit(word, place) ^ distance.wrapping_sub(1) >> 1) & 1
}
