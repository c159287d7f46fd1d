//! The file of the network's weights.
//!
//! Its first line names the groups of inputs. Each row follows as a little-endian `f32`, its scale,
//! and an `i8` for each weight, in units of that scale.

use std::sync::LazyLock;

use super::inputs::{GROUPS, INPUTS};
use super::network::{UNITS, Weights};

const ROW_BYTES: usize = size_of::<f32>() + 2 * UNITS;

pub static TRAINED: LazyLock<Box<Weights>> = LazyLock::new(|| {
    from_bytes(include_bytes!("weights.bin"))
        .expect("weights.bin was made for these features: if not, run the example train_junqi")
});

pub fn heading() -> String {
    let groups: Vec<_> = GROUPS.iter().map(|(name, size)| format!("{name}:{size}")).collect();
    format!("{} weights for each of {}\n", 2 * UNITS, groups.join(" "))
}

/// `None` if the file was made for other features, or is not whole.
pub fn from_bytes(bytes: &[u8]) -> Option<Box<Weights>> {
    let rows = bytes.strip_prefix(heading().as_bytes())?;
    let mut weights = Weights::zero();
    for (row, stored) in weights.0.iter_mut().zip(rows.chunks(ROW_BYTES)) {
        let (&scale, stored) = stored.split_first_chunk()?;
        for (weight, &byte) in row.iter_mut().zip(stored) {
            *weight = f32::from(byte.cast_signed()) * f32::from_le_bytes(scale);
        }
    }
    (rows.len() == INPUTS * ROW_BYTES).then_some(weights)
}
