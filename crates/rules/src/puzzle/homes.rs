//! A board and its goal in one: where the tile in each cell has to go.

use super::arrangement::Arrangement;
use super::{BoardError, Direction, Size};

/// The cell in which each cell's tile, or the gap, belongs. The tiles' numbers play no part, so
/// goals differ only in the gap's home. It can always be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Homes {
    size: Size,
    homes: Vec<usize>,
    gap: usize,
}

impl Homes {
    /// The homes in the usual goal, from each tile's cell and home on a solvable board.
    pub(super) fn with_gap_last(
        size: Size,
        gap: usize,
        tiles: impl Iterator<Item = (usize, usize)>,
    ) -> Self {
        let mut homes = vec![size.cells() - 1; size.cells()];
        tiles.for_each(|(cell, home)| homes[cell] = home);
        Self { size, homes, gap }
    }

    /// The homes in a goal that has the same tiles, if slides lead there.
    pub(super) fn between(start: &Arrangement, goal: &[u16]) -> Result<Self, BoardError> {
        let mut home_of = vec![0; goal.len()];
        goal.iter().enumerate().for_each(|(home, &tile)| home_of[usize::from(tile)] = home);
        let homes = start.tiles.iter().map(|&tile| home_of[usize::from(tile)]).collect();
        let gap = start.tiles.iter().take_while(|&&tile| tile != 0).count();
        let homes = Self { size: start.size, homes, gap };
        if homes.is_solvable() {
            Ok(homes)
        } else {
            let swap = homes.likeliest_swap().map(|cell| start.tiles[cell]);
            Err(BoardError::Unsolvable { swap })
        }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn gap(&self) -> usize {
        self.gap
    }

    pub(super) fn gap_home(&self) -> usize {
        self.homes[self.gap]
    }

    /// Each tile's cell, with the cell where it belongs.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.homes.iter().copied().enumerate().filter(|&(cell, _)| cell != self.gap)
    }

    /// The tile in each cell, if tiles are numbered from 1 in the order of their homes.
    pub(super) fn numbers(&self) -> impl DoubleEndedIterator<Item = u16> {
        self.homes.iter().map(|&home| Self::number(home, self.gap_home()))
    }

    /// The number of the tile that belongs in `home`, or 0 for the gap.
    pub(super) fn number(home: usize, gap_home: usize) -> u16 {
        if home == gap_home { 0 } else { home as u16 + u16::from(home < gap_home) }
    }

    /// The same puzzle with rows and columns exchanged.
    pub(super) fn transposed(&self) -> Self {
        self.moved(self.size.transposed(), |cell| self.size.transpose(cell))
    }

    /// The same puzzle on `size`, where `image` gives each cell's new place.
    pub(super) fn moved(&self, size: Size, image: impl Fn(usize) -> usize) -> Self {
        let mut homes = vec![0; size.cells()];
        self.homes.iter().enumerate().for_each(|(cell, &home)| homes[image(cell)] = image(home));
        Self { size, homes, gap: image(self.gap) }
    }

    /// Splits the puzzle into the tiles of a usual board and an ending. Solving the board leaves
    /// the gap in the last cell, and the ending's slides then take it home.
    pub(super) fn split_at_corner(&self) -> (Vec<u16>, Vec<Direction>) {
        let (size, mut gap) = (self.size, self.gap_home());
        // Where the tile of each home stands once the goal's gap has gone to the corner.
        let mut shifted_home: Vec<usize> = (0..size.cells()).collect();
        let mut ending = Vec::new();
        for direction in [Direction::Up, Direction::Left] {
            while let Some(mover) = size.mover(gap, direction) {
                shifted_home[mover] = gap;
                gap = mover;
                ending.push(direction.opposite());
            }
        }
        ending.reverse();
        let mut tiles = vec![0; size.cells()];
        self.tiles().for_each(|(cell, home)| tiles[cell] = shifted_home[home] as u16 + 1);
        (tiles, ending)
    }

    /// A slide is one swap and moves the gap one step, so the two parities change together.
    fn is_solvable(&self) -> bool {
        let mut homes = self.homes.clone();
        let mut swaps = 0;
        for cell in 0..homes.len() {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        swaps % 2 == self.size.steps(self.gap, self.gap_home()) % 2
    }

    /// Any two cells would do. The pair that gains most is the likeliest to have been mistyped.
    fn likeliest_swap(&self) -> [usize; 2] {
        let steps = |cell, home| self.size.steps(cell, home) as isize;
        let mut best = (isize::MIN, [0, 1]);
        for (cell, home) in self.tiles() {
            for (other, other_home) in self.tiles().filter(|&(_, other_home)| other_home > home) {
                let before = steps(cell, home) + steps(other, other_home);
                let gain = before - steps(other, home) - steps(cell, other_home);
                if gain > best.0 {
                    best = (gain, [cell, other]);
                }
            }
        }
        best.1
    }
}
