//! A territory as its owner sees it, and where a layout may put each piece.

use std::fmt;

use crate::junqi::{Kind, PointKind};

/// One of the 30 points of a territory. Row 0 is the front, and column 0 is its owner's left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u8);

impl Place {
    /// How many places a territory has.
    pub const COUNT: usize = 30;

    /// The place in a row from 0 to 5 and a column from 0 to 4.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < 6 && column < 5 { Some(Self(row * 5 + column)) } else { None }
    }

    /// Every place: the front row first, and each row from the left.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The 25 places that a layout fills, in the order of its letters.
    pub fn outside_camps() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|place| place.kind() != PointKind::Camp)
    }

    /// The row, from 0 at the front to 5 at the back.
    pub const fn row(self) -> u8 {
        self.0 / 5
    }

    /// The column, from 0 on its owner's left to 4.
    pub const fn column(self) -> u8 {
        self.0 % 5
    }

    /// Its position in [`Place::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Station, camp or headquarters.
    pub const fn kind(self) -> PointKind {
        match (self.row(), self.column()) {
            (1 | 3, 1 | 3) | (2, 2) => PointKind::Camp,
            (5, 1 | 3) => PointKind::Headquarters,
            _ => PointKind::Station,
        }
    }

    /// The same place with left and right exchanged.
    pub const fn mirrored(self) -> Self {
        Self(self.row() * 5 + 4 - self.column())
    }

    /// Whether a layout may put `kind` here, and if not, why.
    pub fn check(self, kind: Kind) -> Result<(), Misplaced> {
        match (kind, self.kind()) {
            (_, PointKind::Camp) => Err(Misplaced::InCamp),
            (Kind::Flag, PointKind::Station) => Err(Misplaced::FlagOutsideHeadquarters),
            (Kind::Mine, _) if self.row() < 4 => Err(Misplaced::MineTooFarForward),
            (Kind::Bomb, _) if self.row() == 0 => Err(Misplaced::BombInFrontRow),
            _ => Ok(()),
        }
    }
}

/// Counts from 1, as people do.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

/// Why a layout may not put a piece in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misplaced {
    /// Any piece, in a camp.
    #[error("the camps start empty")]
    InCamp,
    /// The flag, anywhere but in a headquarters.
    #[error("the flag must be in a headquarters")]
    FlagOutsideHeadquarters,
    /// A mine, in the four front rows.
    #[error("a mine must be in the last two rows")]
    MineTooFarForward,
    /// A bomb, in the front row.
    #[error("a bomb cannot be in the front row")]
    BombInFrontRow,
}
