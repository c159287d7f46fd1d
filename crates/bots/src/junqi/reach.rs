//! Where every piece can go or attack. Most features are read from this.

use teahouse_rules::junqi::{Colour, Kind};

use super::geometry::{BOARD, Geometry, Points, each};
use super::moves::OFFICERS;
use super::position::{KINDS, Position};

pub struct Reach {
    /// By the point that the piece stands on.
    pub pieces: [Points; 64],
    /// The mover's, then its enemy's.
    pub sides: [Coverage; 2],
}

impl Reach {
    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        let sides = [Coverage::new(position.mover), Coverage::new(position.mover.other())];
        let mut reach = Self { pieces: [0; 64], sides };
        for side in &mut reach.sides {
            side.fill(&BOARD, position, &mut reach.pieces);
        }
        reach
    }
}

/// The points that one colour's pieces can reach.
pub struct Coverage {
    pub colour: Colour,
    pub all: Points,
    pub by_kind: [Points; KINDS],
    /// Where this colour could take an enemy of each kind.
    pub takes: [Points; KINDS],
}

impl Coverage {
    #[inline(always)]
    fn new(colour: Colour) -> Self {
        Self { colour, all: 0, by_kind: [0; KINDS], takes: [0; KINDS] }
    }

    /// Also notes what each piece can reach, by its point.
    #[inline(always)]
    fn fill(&mut self, board: &Geometry, position: &Position, reach: &mut [Points; 64]) {
        let occupied = position.occupied();
        for point in each(position.movers(self.colour)) {
            let Some(kind) = position.kind_at(point) else { continue };
            reach[point] = board.reach(point, kind == Kind::Engineer, occupied);
            self.by_kind[kind as usize] |= reach[point];
        }
        for rank in 0..OFFICERS.len() {
            self.takes[rank] = self.all;
            self.all |= self.by_kind[rank];
        }
        self.all |= self.of(Kind::Bomb);
        self.takes[Kind::Mine as usize] = self.of(Kind::Engineer);
        // A low rank that falls with a bomb has the better of the trade.
        self.takes[Kind::Bomb as usize] =
            self.of(Kind::Captain) | self.of(Kind::Lieutenant) | self.of(Kind::Engineer);
        if position.alive(self.colour.other(), Kind::Mine) == 0 {
            self.takes[Kind::Flag as usize] = self.all;
        }
    }

    #[inline(always)]
    pub fn of(&self, kind: Kind) -> Points {
        self.by_kind[kind as usize]
    }

    /// Where this colour could take an enemy of this kind, and where it could trade with it.
    #[inline(always)]
    pub fn against(&self, kind: Kind) -> (Points, Points) {
        (self.takes[kind as usize], if kind == Kind::Bomb { self.all } else { self.of(kind) })
    }
}
