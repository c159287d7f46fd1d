//! A small neural network, from a position's features to the mover's advantage.
//!
//! It has two hidden layers of one width, so every weight lives in a row of that width.

use std::sync::LazyLock;

use super::features::INPUTS;

pub const WIDTH: usize = 32;
pub type Row = [f32; WIDTH];

/// After one row for each input come the rows from the first layer to the second,
pub const SECOND: usize = INPUTS;
/// the second layer's bias,
pub const SECOND_BIAS: usize = SECOND + WIDTH;
/// the output's weights for the second layer,
pub const OUTPUT: usize = SECOND_BIAS + 1;
/// and its weights for the first layer's plain sums, which carry whatever is simply additive.
pub const SHORTCUT: usize = OUTPUT + 1;
pub const ROWS: usize = SHORTCUT + 1;

/// `network.bin` holds each weight as a little-endian `i16`, in units of one over this.
pub const STORED_ONE: f32 = 4096.0;

pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

#[derive(Clone)]
pub struct Network {
    pub rows: Box<[Row; ROWS]>,
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = Box::new([[0.0; WIDTH]; ROWS]);
        for (weight, &stored) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / STORED_ONE;
        }
        Self { rows }
    }

    /// Adds each feature's row to `sums`. Out of line, the sums stay in vector registers.
    #[inline(never)]
    pub fn first_layer(&self, mut sums: Row, features: &[(usize, f32)]) -> Row {
        for &(input, amount) in features {
            add(&mut sums, &self.rows[input], amount);
        }
        sums
    }

    /// The second layer, given the sum of the features' rows.
    pub fn second_layer(&self, sums: &Row) -> Row {
        let mut second = self.rows[SECOND_BIAS];
        for (row, sum) in self.rows[SECOND..].iter().zip(sums) {
            add(&mut second, row, rectify(*sum));
        }
        second.map(rectify)
    }

    pub fn advantage(&self, sums: &Row, second: &Row) -> f32 {
        dot(second, &self.rows[OUTPUT]) + dot(sums, &self.rows[SHORTCUT])
    }
}

pub fn rectify(x: f32) -> f32 {
    if x > 0.0 { x } else { 0.0 }
}

#[inline(always)]
pub fn add(sums: &mut Row, row: &Row, amount: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * amount;
    }
}

/// Four running sums, which the compiler keeps in one vector register.
pub fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        for lane in 0..4 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}
