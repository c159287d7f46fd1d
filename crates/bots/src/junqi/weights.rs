//! The weights of the features, and how the two sides' sums become one advantage.

use std::sync::LazyLock;

use super::inputs::{GROUPS, INPUTS};

/// Each feature has six weights, of which the first four add up to the lead. This one always
/// counts.
pub const ALWAYS: usize = 0;
/// Counts in proportion to the pieces that are face down.
pub const EARLY: usize = 1;
/// Counts in proportion to the pieces that have been captured.
pub const LATE: usize = 2;
/// Counts for the side to move, whichever side has the feature.
pub const TEMPO: usize = 3;
/// The last two say how well a lead turns into a win. This one counts if the leader has the
/// feature.
pub const LEADING: usize = 4;
/// Counts if the side that is behind has the feature.
pub const TRAILING: usize = 5;
pub const LANES: usize = 6;

pub type Row = [f32; LANES];

/// After its heading, `weights.bin` holds each weight as a little-endian `i16`, in units of one
/// over this.
pub const STORED_ONE: f32 = 8192.0;

pub static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("weights.bin"))
        .expect("weights.bin was made for these features: if not, run the example train_junqi")
});

/// The first line of `weights.bin`, which names the features that it was made for.
pub fn heading() -> String {
    let groups: Vec<_> = GROUPS.iter().map(|(name, size)| format!("{name}:{size}")).collect();
    format!("{LANES} weights for each of {}\n", groups.join(" "))
}

#[derive(Clone)]
pub struct Weights(pub Box<[Row; INPUTS]>);

impl Weights {
    pub fn zero() -> Self {
        Self(Box::new([[0.0; LANES]; INPUTS]))
    }

    /// `None` if the file was made for other features, or is not whole.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let numbers = bytes.strip_prefix(heading().as_bytes())?;
        let mut weights = Self::zero();
        let all = weights.0.as_flattened_mut();
        for (weight, &stored) in all.iter_mut().zip(numbers.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / STORED_ONE;
        }
        (numbers.len() == all.len() * size_of::<i16>()).then_some(weights)
    }
}

#[inline(always)]
pub fn add(sums: &mut Row, row: &Row, amount: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * amount;
    }
}

/// The weighted features of a position.
#[derive(Clone, Copy)]
pub struct Balance {
    /// The mover's sums, then its enemy's.
    pub sides: [Row; 2],
    /// The share of all pieces that is face down.
    pub early: f32,
    /// The share that has fallen.
    pub late: f32,
}

impl Balance {
    pub fn lead(&self) -> f32 {
        let [own, enemy] =
            self.sides.map(|s| s[ALWAYS] + self.early * s[EARLY] + self.late * s[LATE]);
        own - enemy + self.sides[0][TEMPO] + self.sides[1][TEMPO]
    }

    pub fn leader(&self) -> usize {
        usize::from(self.lead() < 0.0)
    }

    /// What the lead is multiplied by: near 0 against a fortress. It is always positive, and grows
    /// like an exponential without needing one.
    pub fn conversion(&self) -> f32 {
        let sum = self.sides[self.leader()][LEADING] + self.sides[1 - self.leader()][TRAILING];
        sum + (1.0 + sum * sum).sqrt()
    }

    pub fn advantage(&self) -> f32 {
        self.lead() * self.conversion()
    }
}
