//! A board of up to 16 cells in one word.

/// Four bits for each cell, with 0 for the gap.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Packed(u64);

impl Packed {
    pub(super) fn new(tiles: impl DoubleEndedIterator<Item = u16>) -> Self {
        Self(tiles.rfold(0, |word, tile| word << 4 | u64::from(tile)))
    }

    pub(super) fn tile(self, cell: usize) -> usize {
        (self.0 >> (cell % 16 * 4)) as usize % 16
    }

    pub(super) fn slid(self, mover: usize, gap: usize) -> Self {
        let tile = self.tile(mover) as u64;
        Self(self.0 ^ tile << (mover % 16 * 4) ^ tile << (gap % 16 * 4))
    }
}
