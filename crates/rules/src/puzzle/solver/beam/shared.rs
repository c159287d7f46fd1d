//! What the formula's beam and the networks' beam both use.

/// The moves without a better score after which the beam counts as stuck.
pub(super) const MAX_STALLED_MOVES: usize = 150;

/// A number from -0.5 to 0.5 for each variant of a beam, far from those of the variants before.
pub(super) fn variation(variant: usize) -> f32 {
    (0.5 + 0.618 * variant as f32).fract() - 0.5
}

/// A pseudo-random number for a tile in a cell. A slide updates a board's hash by XOR with two.
pub(super) fn zobrist_key(tile: u16, cell: u16) -> u64 {
    let mixed =
        (u64::from(tile) << 16 | u64::from(cell) | 1 << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(23)
}

/// Parts of the hashes of recent boards. A clash only makes the beam forget one.
#[derive(Default)]
pub(super) struct Seen(Vec<u32>);

impl Seen {
    /// Makes room for this many boards. If it has to grow, it forgets them all.
    pub(super) fn fit(&mut self, boards: usize) {
        let slots = (8 * boards).next_power_of_two();
        if self.0.len() < slots {
            self.0 = vec![0; slots];
        }
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Remembers a board, and says whether it is new.
    #[inline(always)]
    pub(super) fn insert(&mut self, hash: u64) -> bool {
        let (slot, check) = (hash as usize & (self.0.len() - 1), (hash >> 32) as u32);
        std::mem::replace(&mut self.0[slot], check) != check
    }
}
