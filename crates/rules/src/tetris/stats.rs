//! The running totals of a game.

use super::{Clear, Spin};

/// The running totals of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Stats {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Buttons pressed.
    pub keys: u32,
    /// Pieces that took more keys than they needed.
    pub finesse_faults: u32,
    /// Clears of one, two, three and four rows, spins included.
    pub clears: [u32; 4],
    /// Full T-spins, with or without a clear.
    pub t_spins: u32,
    /// Mini T-spins, with or without a clear.
    pub mini_t_spins: u32,
    /// Clears that were back-to-back.
    pub back_to_backs: u32,
    /// Clears that left the field empty.
    pub perfect_clears: u32,
    /// The highest [`Clear::combo`].
    pub best_combo: u32,
    /// The sum of [`Clear::attack`]: rows that versus would send, before any cancelling.
    pub attack: u32,
    /// Rows cleared by full T-spins.
    pub(super) t_spin_lines: u32,
    /// Drill: how often a piece was sent back to the top.
    pub retries: u32,
}

impl Stats {
    pub(super) fn count(&mut self, clear: Clear) {
        self.score += clear.points;
        self.lines += clear.rows;
        self.pieces += 1;
        if clear.rows > 0 {
            self.clears[clear.rows.min(4) as usize - 1] += 1;
        }
        self.t_spins += u32::from(clear.spin == Some(Spin::Full));
        self.t_spin_lines += if clear.spin == Some(Spin::Full) { clear.rows } else { 0 };
        self.mini_t_spins += u32::from(clear.spin == Some(Spin::Mini));
        self.back_to_backs += u32::from(clear.back_to_back);
        self.perfect_clears += u32::from(clear.perfect);
        self.attack += clear.attack();
        self.best_combo = self.best_combo.max(clear.combo);
    }

    /// The totals of two games together.
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            score: self.score + other.score,
            lines: self.lines + other.lines,
            pieces: self.pieces + other.pieces,
            keys: self.keys + other.keys,
            finesse_faults: self.finesse_faults + other.finesse_faults,
            clears: std::array::from_fn(|index| self.clears[index] + other.clears[index]),
            t_spins: self.t_spins + other.t_spins,
            mini_t_spins: self.mini_t_spins + other.mini_t_spins,
            back_to_backs: self.back_to_backs + other.back_to_backs,
            perfect_clears: self.perfect_clears + other.perfect_clears,
            best_combo: self.best_combo.max(other.best_combo),
            attack: self.attack + other.attack,
            t_spin_lines: self.t_spin_lines + other.t_spin_lines,
            retries: self.retries + other.retries,
        }
    }
}

/// Where a game stood just after a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Split {
    /// The play time.
    pub play_ms: u64,
    /// Rows cleared so far.
    pub lines: u32,
    /// Points so far.
    pub score: u64,
}
