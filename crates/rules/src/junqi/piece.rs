//! The pieces, and what happens when two meet.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The colour of an army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Colour {
    /// Written in upper case.
    Red,
    /// Written in lower case.
    Blue,
}

impl Colour {
    /// Both colours.
    pub const ALL: [Self; 2] = [Self::Red, Self::Blue];

    /// The enemy's colour.
    pub const fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Red => "red",
            Self::Blue => "blue",
        })
    }
}

/// What a piece is, in the order of its letter, `a` to `l`. Serde uses that letter.
///
/// ```
/// use teahouse_rules::junqi::{FightResult, Kind};
///
/// assert_eq!(Kind::General.attack(Kind::Colonel), FightResult::DefenderFell);
/// assert_eq!(Kind::Engineer.attack(Kind::Mine), FightResult::DefenderFell);
/// assert_eq!(Kind::Commander.attack(Kind::Bomb), FightResult::BothFell);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// 司令, rank 9.
    Commander,
    /// 军长, rank 8.
    General,
    /// 师长, rank 7.
    MajorGeneral,
    /// 旅长, rank 6.
    Brigadier,
    /// 团长, rank 5.
    Colonel,
    /// 营长, rank 4.
    Major,
    /// 连长, rank 3.
    Captain,
    /// 排长, rank 2.
    Lieutenant,
    /// 工兵, rank 1. It clears mines and turns corners on the railway.
    Engineer,
    /// 地雷. It never moves, and keeps the flag of its colour safe.
    Mine,
    /// 炸弹. It falls together with whatever it meets.
    Bomb,
    /// 军旗. It never moves, and its side loses with it.
    Flag,
}

impl Kind {
    /// Every kind, from the commander down.
    pub const ALL: [Self; 12] = [
        Self::Commander,
        Self::General,
        Self::MajorGeneral,
        Self::Brigadier,
        Self::Colonel,
        Self::Major,
        Self::Captain,
        Self::Lieutenant,
        Self::Engineer,
        Self::Mine,
        Self::Bomb,
        Self::Flag,
    ];

    /// How many of this kind a side starts with.
    pub const fn count(self) -> u8 {
        match self {
            Self::Commander | Self::General | Self::Flag => 1,
            Self::MajorGeneral | Self::Brigadier | Self::Colonel | Self::Major | Self::Bomb => 2,
            Self::Captain | Self::Lieutenant | Self::Engineer | Self::Mine => 3,
        }
    }

    /// From 9 for the commander to 1 for an engineer. Mines, bombs and the flag have none.
    pub const fn rank(self) -> Option<u8> {
        match self {
            Self::Mine | Self::Bomb | Self::Flag => None,
            _ => Some(9 - self as u8),
        }
    }

    /// Its letter in the notations, `a` to `l`.
    pub const fn letter(self) -> char {
        (b'a' + self as u8) as char
    }

    /// The kind with this letter, `a` to `l`.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    /// Whether it ever moves.
    pub const fn moves(self) -> bool {
        !matches!(self, Self::Mine | Self::Flag)
    }

    /// Who falls when this kind attacks `defender`, where the rules allow the attack.
    pub fn attack(self, defender: Self) -> FightResult {
        match (self, defender) {
            (Self::Bomb, _) | (_, Self::Bomb) => FightResult::BothFell,
            (_, Self::Flag) | (Self::Engineer, Self::Mine) => FightResult::DefenderFell,
            (_, Self::Mine) => FightResult::AttackerFell,
            _ if self == defender => FightResult::BothFell,
            _ if self.rank() > defender.rank() => FightResult::DefenderFell,
            _ => FightResult::AttackerFell,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Commander => "commander",
            Self::General => "general",
            Self::MajorGeneral => "major general",
            Self::Brigadier => "brigadier",
            Self::Colonel => "colonel",
            Self::Major => "major",
            Self::Captain => "captain",
            Self::Lieutenant => "lieutenant",
            Self::Engineer => "engineer",
            Self::Mine => "mine",
            Self::Bomb => "bomb",
            Self::Flag => "flag",
        })
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.letter())
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_letter(deserializer, Self::from_letter)
    }
}

fn deserialize_letter<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    from_letter: fn(char) -> Option<T>,
) -> Result<T, D::Error> {
    let letter = char::deserialize(deserializer)?;
    from_letter(letter).ok_or_else(|| de::Error::custom(format_args!("{letter:?} is not a piece")))
}

/// Who fell in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FightResult {
    /// The attacker moves onto the target.
    DefenderFell,
    /// The defender stays.
    AttackerFell,
    /// Both leave the board.
    BothFell,
    /// A face-down piece turned out to be one that the attacker may not touch. Nobody falls, and
    /// the attacker stays where it started.
    AttackerStayed,
}

/// A piece of one colour. Serde uses its letter in the position notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Whose it is.
    pub colour: Colour,
    /// What it is.
    pub kind: Kind,
}

impl Piece {
    /// A piece of this colour and kind.
    pub const fn new(colour: Colour, kind: Kind) -> Self {
        Self { colour, kind }
    }

    /// The 24 different pieces: red's from the commander down, then blue's.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Colour::ALL.into_iter().flat_map(|colour| Kind::ALL.map(|kind| Self { colour, kind }))
    }

    pub(super) fn letter(self) -> char {
        let first = match self.colour {
            Colour::Red => b'A',
            Colour::Blue => b'a',
        };
        char::from(first + self.kind as u8)
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|piece| piece.letter() == letter)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.colour, self.kind)
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.letter())
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_letter(deserializer, Self::from_letter)
    }
}

/// A count for each of the 24 different pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct PieceCounts([[u8; Kind::ALL.len()]; 2]);

impl PieceCounts {
    /// Both armies, whole.
    pub(super) fn full() -> Self {
        Self([Kind::ALL.map(Kind::count); 2])
    }

    /// Each piece as often as it is counted, in the order of [`Piece::all`].
    pub(super) fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::all().flat_map(move |piece| std::iter::repeat_n(piece, self[piece].into()))
    }
}

impl std::ops::Index<Piece> for PieceCounts {
    type Output = u8;

    fn index(&self, piece: Piece) -> &u8 {
        &self.0[piece.colour as usize][piece.kind as usize]
    }
}

impl std::ops::IndexMut<Piece> for PieceCounts {
    fn index_mut(&mut self, piece: Piece) -> &mut u8 {
        &mut self.0[piece.colour as usize][piece.kind as usize]
    }
}
