//! A point of either board, and its name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A file and a rank, written `a1` to `q17`. Each board has only some of these points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Point {
    rank: u8,
    file: u8,
}

impl Point {
    /// The number of files, and of ranks.
    pub(super) const GRID: u8 = 17;

    /// The point on a file and a rank, both counted from zero: `a1` is `(0, 0)`.
    pub(super) const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < Self::GRID && rank < Self::GRID { Some(Self { rank, file }) } else { None }
    }

    /// The file, from 0 in the west.
    pub const fn file(self) -> u8 {
        self.file
    }

    /// The rank, from 0 in the south.
    pub const fn rank(self) -> u8 {
        self.rank
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a point: the files are a to q, and the ranks 1 to 17")]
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
                Self::new(file - b'a', 9 + (unit - b'0'))
            }
            _ => None,
        }
        .ok_or_else(|| PointError { text: text.to_owned() })
    }
}

impl TryFrom<String> for Point {
    type Error = PointError;

    fn try_from(text: String) -> Result<Self, PointError> {
        text.parse()
    }
}

impl From<Point> for String {
    fn from(point: Point) -> Self {
        point.to_string()
    }
}
