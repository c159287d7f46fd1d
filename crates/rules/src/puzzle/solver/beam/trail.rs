//! The moves that led to each board of the beam.

use crate::puzzle::Direction;

/// The moves that fit in a word.
const STRETCH: usize = 32;

/// One board's last few moves, and the stretch before them.
#[derive(Clone, Copy, Default)]
pub(super) struct Trail {
    recent: [u32; 2],
    before: u32,
}

/// The finished stretches, which many trails share.
#[derive(Default)]
pub(super) struct Stretches(Vec<Trail>);

impl Trail {
    /// The bytes that one board's share of [`Stretches`] takes for this many moves.
    pub(super) fn bytes(moves: usize) -> usize {
        size_of::<Self>() * moves.div_ceil(STRETCH)
    }

    pub(super) fn then(self, direction: u8) -> Self {
        let [low, high] = self.recent;
        Self { recent: [low << 2 | u32::from(direction), high << 2 | low >> 30], ..self }
    }

    /// The place of the last move in [`Direction::ALL`].
    pub(super) fn last(self) -> u8 {
        self.recent[0] as u8 % 4
    }
}

impl Stretches {
    /// Stores the trails of this many moves if their words are full.
    pub(super) fn store<'a>(&mut self, moves: usize, trails: impl Iterator<Item = &'a mut Trail>) {
        if moves.is_multiple_of(STRETCH) {
            for trail in trails {
                self.0.push(*trail);
                trail.before = self.0.len() as u32 - 1;
            }
        }
    }

    /// The moves of a trail that [`Stretches::store`] has seen.
    pub(super) fn moves(&self, mut trail: Trail, count: usize) -> Vec<Direction> {
        let mut moves = vec![Direction::Up; count];
        for index in (0..count).rev() {
            if (index + 1).is_multiple_of(STRETCH) {
                trail = self.0[trail.before as usize];
            }
            moves[index] = Direction::ALL[usize::from(trail.last())];
            let [low, high] = trail.recent;
            trail.recent = [low >> 2 | high << 30, high >> 2];
        }
        moves
    }
}
