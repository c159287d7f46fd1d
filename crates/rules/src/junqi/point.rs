//! A place on the board, and its name.

use std::fmt;
use std::str::FromStr;

/// One of the board's 60 points, written `a1` to `e12`.
///
/// ```
/// use teahouse_rules::junqi::{Point, PointKind};
///
/// let point: Point = "b3".parse()?;
/// assert_eq!((point.file(), point.rank()), (1, 2));
/// assert_eq!(point.kind(), PointKind::Camp);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// The board's width, in files `a` to `e`.
    pub(super) const FILES: u8 = 5;
    /// The board's height, in ranks 1 to 12.
    pub(super) const RANKS: u8 = 12;
    /// How many points there are.
    pub const COUNT: usize = (Self::FILES * Self::RANKS) as usize;

    /// The point on a file and a rank, both counted from zero: `a1` is `(0, 0)`.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < Self::FILES && rank < Self::RANKS {
            Some(Self(rank * Self::FILES + file))
        } else {
            None
        }
    }

    /// The point with this [`index`](Self::index).
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// Every point, rank by rank: `a1`, `b1`, and so on to `e12`.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The file, from 0 for `a` to 4 for `e`.
    pub const fn file(self) -> u8 {
        self.0 % Self::FILES
    }

    /// The rank, from 0 for rank 1 to 11 for rank 12.
    pub const fn rank(self) -> u8 {
        self.0 / Self::FILES
    }

    /// Its place in [`Point::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a point: the board runs from a1 to e12")]
#[non_exhaustive]
pub struct PointError {
    /// What was read.
    pub text: String,
}

impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        match *text.as_bytes() {
            [file @ b'a'..=b'z', rank @ b'1'..=b'9'] => Self::new(file - b'a', rank - b'1'),
            [file @ b'a'..=b'z', b'1', unit @ b'0'..=b'9'] => {
                Self::new(file - b'a', 9 + unit - b'0')
            }
            _ => None,
        }
        .ok_or_else(|| PointError { text: text.to_owned() })
    }
}
