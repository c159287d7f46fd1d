//! Scores a position: a network with one hidden layer, whose inputs are all 0 or 1.

use std::sync::LazyLock;

use super::features::{GROUPS, INPUTS, Inputs};

pub(super) const HIDDEN: usize = 32;
/// After the heading, the stored weights are 16-bit, little-endian, in this many steps a unit.
pub(super) const STEPS: f32 = 2048.0;

/// A number for each hidden unit.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Units(pub(super) [f32; HIDDEN]);

#[derive(Clone)]
pub(super) struct Network {
    /// What each input adds to the hidden units, and last what each unit adds to the value.
    pub(super) weights: Box<[Units; INPUTS + 1]>,
}

pub(super) static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::read(include_bytes!("network.bin"))
        .expect("network.bin was made for these features: if not, run the example train_tetris")
});

/// The first line of `network.bin`, which names the features that it was made for.
pub(super) fn heading() -> String {
    let groups: Vec<_> = GROUPS.iter().map(|(name, size)| format!("{name}:{size}")).collect();
    format!("{HIDDEN} weights for each of {} OUTPUT:1\n", groups.join(" "))
}

impl Network {
    pub(super) fn zero() -> Self {
        let rows = vec![Units::default(); INPUTS + 1];
        Self { weights: rows.try_into().ok().expect("a row each") }
    }

    /// `None` if the file was made for other features, or is not whole.
    pub(super) fn read(file: &[u8]) -> Option<Self> {
        let numbers = file.strip_prefix(heading().as_bytes())?;
        let mut network = Self::zero();
        let slots = network.weights.iter_mut().flat_map(|units| &mut units.0);
        for (weight, &stored) in slots.zip(numbers.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / STEPS;
        }
        (numbers.len() == (INPUTS + 1) * HIDDEN * size_of::<i16>()).then_some(network)
    }

    pub(super) fn sum(&self, inputs: &[u32]) -> Sum<'_> {
        let mut sum = Sum { network: self, units: Units::default() };
        inputs.iter().for_each(|&input| sum.add(input));
        sum
    }
}

/// The hidden units after some of the inputs.
#[derive(Clone, Copy)]
pub(super) struct Sum<'a> {
    network: &'a Network,
    pub(super) units: Units,
}

impl Inputs for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, input: u32) {
        let weights = &self.network.weights[input as usize].0;
        self.units.0 = std::array::from_fn(|unit| self.units.0[unit] + weights[unit]);
    }
}

impl Sum<'_> {
    /// How many more rows of attack to expect from this position than from an average one.
    #[inline(always)]
    pub(super) fn value(&self) -> f32 {
        let out = &self.network.weights[INPUTS].0;
        let term = |unit: usize| if self.units.0[unit] > 0.0 { self.units.0[unit] } else { 0.0 };
        // Added in halves: that suits vectors, and gives the same sum on every processor.
        let terms: [f32; HIDDEN] = std::array::from_fn(|unit| term(unit) * out[unit]);
        let half: [f32; 16] = std::array::from_fn(|unit| terms[unit] + terms[unit + 16]);
        let quarter: [f32; 8] = std::array::from_fn(|unit| half[unit] + half[unit + 8]);
        let [a, b, c, d] = std::array::from_fn(|unit| quarter[unit] + quarter[unit + 4]);
        (a + c) + (b + d)
    }
}
