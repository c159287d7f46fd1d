//! A number for each of the twelve kinds of piece.

use std::array;
use std::ops::{Add, Index, IndexMut, Mul, Sub};

use teahouse_rules::siguo::Kind;

/// Chances, values or weights. The operators work kind by kind, and compile to vector instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(16))]
pub struct PerKind(pub [f32; Kind::ALL.len()]);

impl PerKind {
    pub const ZERO: Self = Self([0.0; 12]);
    pub const ONE: Self = Self([1.0; 12]);

    pub fn from_fn(number: impl FnMut(Kind) -> f32) -> Self {
        Self(Kind::ALL.map(number))
    }

    /// 1 for the kinds that pass the test, and 0 for the rest.
    pub fn mask(test: impl Fn(Kind) -> bool) -> Self {
        Self::from_fn(|kind| f32::from(test(kind)))
    }

    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        Self(array::from_fn(|i| change(self.0[i])))
    }

    pub fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self(array::from_fn(|i| combine(self.0[i], other.0[i])))
    }

    pub fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    pub fn sum(self) -> f32 {
        let lanes: [f32; 4] = array::from_fn(|i| self.0[i] + self.0[i + 4] + self.0[i + 8]);
        (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
    }

    pub fn dot(self, other: Self) -> f32 {
        (self * other).sum()
    }

    /// Scaled to add up to 1, unless it is all zero.
    pub fn normalised(self) -> Self {
        self * self.sum().max(TINY).recip()
    }

    /// The sum of a table's rows, each weighted by the number for its kind.
    pub fn mix(self, rows: &Table) -> Self {
        rows.iter().zip(self.0).fold(Self::ZERO, |sum, (&row, weight)| sum + row * weight)
    }
}

/// A row for each kind.
pub type Table = [PerKind; Kind::ALL.len()];

/// Keeps a divisor above zero.
pub const TINY: f32 = 1e-20;

impl Index<Kind> for PerKind {
    type Output = f32;

    fn index(&self, kind: Kind) -> &f32 {
        &self.0[kind as usize]
    }
}

impl IndexMut<Kind> for PerKind {
    fn index_mut(&mut self, kind: Kind) -> &mut f32 {
        &mut self.0[kind as usize]
    }
}

impl Add for PerKind {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl Sub for PerKind {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}

impl Mul for PerKind {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }
}

impl Mul<f32> for PerKind {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        self.map(|number| number * factor)
    }
}
