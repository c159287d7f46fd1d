//! Whole numbers that are in range once they exist.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The level on which a Marathon starts.
pub type StartLevel = OneTo<20>;

/// The number of rows to dig.
pub type CheeseRows = OneTo<100>;

/// A whole number from 1 to `MAX`.
///
/// ```
/// use teahouse_rules::tetris::StartLevel;
///
/// assert_eq!(StartLevel::clamped(99).get(), 20);
/// assert!(StartLevel::try_from(0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub struct OneTo<const MAX: u32>(u32);

/// A number that does not fit a [`OneTo`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{value} is not between 1 and {max}")]
#[non_exhaustive]
pub struct OutOfRange {
    /// The number.
    pub value: u32,
    /// The largest that fits.
    pub max: u32,
}

impl<const MAX: u32> OneTo<MAX> {
    /// The numbers that fit.
    pub const RANGE: RangeInclusive<u32> = 1..=MAX;

    /// The nearest number that fits.
    pub fn clamped(value: u32) -> Self {
        Self(value.clamp(1, MAX))
    }

    /// The number.
    pub fn get(self) -> u32 {
        self.0
    }
}

impl<const MAX: u32> TryFrom<u32> for OneTo<MAX> {
    type Error = OutOfRange;

    fn try_from(value: u32) -> Result<Self, OutOfRange> {
        Self::RANGE.contains(&value).then_some(Self(value)).ok_or(OutOfRange { value, max: MAX })
    }
}

impl<const MAX: u32> From<OneTo<MAX>> for u32 {
    fn from(number: OneTo<MAX>) -> Self {
        number.0
    }
}
