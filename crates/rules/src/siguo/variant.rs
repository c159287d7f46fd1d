//! The games: their boards, their sides, and who sees what.

use serde::{Deserialize, Serialize};

use super::{Board, Seat};

/// One of the games with layouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Variant {
    /// 暗棋: two players on the small board, who see their own pieces.
    Hidden,
    /// 明棋: two players on the small board, who see everything.
    Open,
    /// 四暗: four players, who see their own pieces.
    FourHidden,
    /// 双明: four players, who see their own pieces and their ally's.
    AlliesOpen,
    /// 全明: four players, who see everything.
    FourOpen,
    /// 单挑: south against north on the cross board. They see their own pieces.
    Duel,
    /// The duel between east and west, as some of QQ's replays have it.
    DuelEastWest,
}

impl Variant {
    /// Every game.
    pub const ALL: &[Self] = &[
        Self::Hidden,
        Self::Open,
        Self::FourHidden,
        Self::AlliesOpen,
        Self::FourOpen,
        Self::Duel,
        Self::DuelEastWest,
    ];

    /// The board that it is played on.
    pub const fn board(self) -> Board {
        match self {
            Self::Hidden | Self::Open => Board::Small,
            _ => Board::Cross,
        }
    }

    /// The seats that play, in the order of [`Seat::ALL`].
    pub const fn seats(self) -> &'static [Seat] {
        match self {
            Self::Hidden | Self::Open | Self::Duel => &[Seat::South, Seat::North],
            Self::DuelEastWest => &[Seat::East, Seat::West],
            Self::FourHidden | Self::AlliesOpen | Self::FourOpen => &Seat::ALL,
        }
    }

    /// Whether two seats are on one side. A seat is on its own side.
    pub fn same_side(self, a: Seat, b: Seat) -> bool {
        a == b || (self.seats().len() == 4 && a == b.opposite())
    }

    /// Whether a seat, or a watcher for `None`, sees the pieces of `owner`.
    pub(super) fn shows(self, viewer: Option<Seat>, owner: Seat) -> bool {
        match self {
            Self::Open | Self::FourOpen => true,
            Self::AlliesOpen => viewer.is_some_and(|seat| self.same_side(seat, owner)),
            _ => viewer == Some(owner),
        }
    }

    /// Red on the small board, and on the cross board the seat that QQ starts with.
    pub(super) const fn usual_first(self) -> Seat {
        match self {
            Self::Hidden | Self::Open => Seat::South,
            Self::DuelEastWest => Seat::West,
            _ => Seat::North,
        }
    }
}
