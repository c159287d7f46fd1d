//! The moves that led to each board of the beam.

use crate::puzzle::Direction;

/// A move takes two bits, so this many fit in `recent`.
const MOVES_PER_CHUNK: usize = 32;

/// One board's last few moves, and the index in [`PathChunks`] of the moves before them.
#[derive(Clone, Copy, Default)]
pub(super) struct Path {
    recent: [u32; 2],
    before: u32,
}

/// The full chunks of moves. Paths share them, so a node stays small however deep the beam goes.
#[derive(Default)]
pub(super) struct PathChunks(Vec<Path>);

impl Path {
    /// The bytes that one board's share of [`PathChunks`] takes for this many moves.
    pub(super) fn bytes(moves: usize) -> usize {
        size_of::<Self>() * moves.div_ceil(MOVES_PER_CHUNK)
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

impl PathChunks {
    /// Stores each path's recent moves as a chunk, if this many moves have just filled it.
    pub(super) fn store<'a>(&mut self, moves: usize, paths: impl Iterator<Item = &'a mut Path>) {
        if moves.is_multiple_of(MOVES_PER_CHUNK) {
            for path in paths {
                self.0.push(*path);
                path.before = self.0.len() as u32 - 1;
            }
        }
    }

    /// The moves of a path that [`PathChunks::store`] has seen.
    pub(super) fn moves(&self, mut path: Path, count: usize) -> Vec<Direction> {
        let mut moves = vec![Direction::Up; count];
        for index in (0..count).rev() {
            if (index + 1).is_multiple_of(MOVES_PER_CHUNK) {
                path = self.0[path.before as usize];
            }
            moves[index] = Direction::ALL[usize::from(path.last())];
            let [low, high] = path.recent;
            path.recent = [low >> 2 | high << 30, high >> 2];
        }
        moves
    }
}
