//! A network in floating point, which values whole boards and learns from its errors.

use std::array;

use crate::puzzle::solver::beam::learned::layout::{
    GROUP, Layout, OUTPUT_SCALE, SLOTS, UNITS, WEIGHT_STEP, input_index,
};
use crate::puzzle::solver::beam::learned::position::{PLACES, Position};

/// How much of each average the Adam optimiser keeps at a step, and how fast weights shrink.
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.01;
/// The largest weight that a file can hold.
const MAX_WEIGHT: f32 = i8::MAX as f32 * WEIGHT_STEP;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([f32; UNITS]);
const ZERO: Vector = Vector([0.0; UNITS]);

/// The weights where a board's value needs them, or the gradients of those.
struct Tables {
    inputs: Vec<Vector>,
    biases: Vec<Vector>,
    outputs: Vec<Vector>,
    direct: Vec<[f32; 256]>,
}

pub struct Learner<'a> {
    layout: &'a Layout,
    pub weights: Vec<f32>,
    tables: Tables,
    gradients: Tables,
    /// Each window's units for the board that was last valued.
    units: Vec<Vector>,
    /// Adam's averages of each weight's gradient and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl<'a> Learner<'a> {
    pub fn new(layout: &'a Layout, weights: Vec<f32>) -> Self {
        let per_window = || vec![ZERO; layout.windows.len()];
        let tables = || Tables {
            inputs: vec![ZERO; 256 * SLOTS],
            biases: per_window(),
            outputs: per_window(),
            direct: vec![[0.0; 256]; PLACES],
        };
        let mut learner = Self {
            layout,
            weights,
            tables: tables(),
            gradients: tables(),
            units: per_window(),
            means: vec![0.0; layout.weights],
            squares: vec![0.0; layout.weights],
            steps: 0,
        };
        learner.fill_tables();
        learner
    }

    /// The moves that a board is thought to need.
    pub fn value(&mut self, position: &Position) -> f32 {
        let (tables, mut sums) = (&self.tables, [0.0; UNITS]);
        for (index, window) in self.layout.windows.iter().enumerate() {
            let mut units = tables.biases[index].0;
            for (slot, &place) in (window.slot..).zip(&window.places) {
                add(&mut units, tables.inputs[input_index(slot, position.at(place))].0);
            }
            let units = array::from_fn(|unit| if units[unit] > 0.0 { units[unit] } else { 0.0 });
            add(&mut sums, array::from_fn(|unit| units[unit] * tables.outputs[index].0[unit]));
            self.units[index].0 = units;
        }
        let direct = |place: usize| tables.direct[place][usize::from(position.at(place))];
        OUTPUT_SCALE * sums.iter().sum::<f32>()
            + self.layout.cells().map(direct).sum::<f32>()
            + f32::from(position.steps())
    }

    /// Notes that the board which was last valued came out too high by `error`.
    pub fn add_error(&mut self, position: &Position, error: f32) {
        let (gradients, scaled) = (&mut self.gradients, OUTPUT_SCALE * error);
        for (index, window) in self.layout.windows.iter().enumerate() {
            let (units, outputs) = (self.units[index].0, self.tables.outputs[index].0);
            add(&mut gradients.outputs[index].0, array::from_fn(|unit| scaled * units[unit]));
            let gradient =
                array::from_fn(|unit| if units[unit] > 0.0 { scaled * outputs[unit] } else { 0.0 });
            add(&mut gradients.biases[index].0, gradient);
            for (slot, &place) in (window.slot..).zip(&window.places) {
                add(&mut gradients.inputs[input_index(slot, position.at(place))].0, gradient);
            }
        }
        for place in self.layout.cells() {
            gradients.direct[place][usize::from(position.at(place))] += error;
        }
    }

    /// Moves the weights against the errors that were noted since the last step.
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let correction = 1.0 / (1.0 - SQUARE_DECAY.powi(self.steps));
        let gradients = self.take_gradients();
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in
            self.weights.iter_mut().zip(gradients).zip(averages)
        {
            // The tiny terms keep the averages from becoming subnormal, which is slow.
            *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * gradient + 1e-12;
            *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * gradient * gradient + 1e-12;
            let change = *mean / ((*square * correction).sqrt() + 1e-3) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
        self.fill_tables();
    }

    fn fill_tables(&mut self) {
        let (tables, groups) = (&mut self.tables, self.weights.as_chunks::<GROUP>().0);
        for input in &self.layout.inputs {
            for (half, numbers) in tables.inputs[input.index].halves().iter_mut().zip(input.groups)
            {
                let [rows, columns, both] = numbers.map(|number| &groups[number]);
                *half = array::from_fn(|unit| rows[unit] + columns[unit] + both[unit]);
            }
        }
        for (index, window) in self.layout.windows.iter().enumerate() {
            for half in 0..2 {
                tables.biases[index].halves()[half] = groups[window.bias[half]];
                tables.outputs[index].halves()[half] = groups[window.output[half]];
            }
        }
        for &(place, offset, weight) in &self.layout.direct {
            tables.direct[place][usize::from(offset)] = self.weights[weight];
        }
    }

    /// Each weight's gradient, summed over the tables that share it, which are cleared.
    fn take_gradients(&mut self) -> Vec<f32> {
        let (tables, mut gradients) = (&mut self.gradients, vec![0.0; self.layout.weights]);
        let groups = gradients.as_chunks_mut::<GROUP>().0;
        for input in &self.layout.inputs {
            for (half, numbers) in tables.inputs[input.index].halves().iter().zip(input.groups) {
                numbers.into_iter().for_each(|number| add(&mut groups[number], *half));
            }
            tables.inputs[input.index] = ZERO;
        }
        for (index, window) in self.layout.windows.iter().enumerate() {
            for half in 0..2 {
                add(&mut groups[window.bias[half]], tables.biases[index].halves()[half]);
                add(&mut groups[window.output[half]], tables.outputs[index].halves()[half]);
            }
            (tables.biases[index], tables.outputs[index]) = (ZERO, ZERO);
        }
        for &(place, offset, weight) in &self.layout.direct {
            gradients[weight] += std::mem::take(&mut tables.direct[place][usize::from(offset)]);
        }
        gradients
    }
}

impl Vector {
    fn halves(&mut self) -> &mut [[f32; GROUP]] {
        self.0.as_chunks_mut().0
    }
}

fn add<const N: usize>(sums: &mut [f32; N], terms: [f32; N]) {
    *sums = array::from_fn(|index| sums[index] + terms[index]);
}
