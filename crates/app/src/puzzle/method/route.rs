//! The moves for an aim, found by a search over the cells of the gap and of one or two tiles.

use std::collections::HashSet;

use teahouse_rules::puzzle::{Board, Direction};

use super::aim::{Aim, Pair, cell_of, home};

/// The moves that reach the aim without touching what is finished.
pub(super) fn to(aim: Aim, board: &Board) -> Option<Vec<Direction>> {
    match aim {
        Aim::Place { tile } => Area::from_cell(board, home(tile)).bring(tile, home(tile), None),
        Aim::Corner(pair) => Area::for_pair(board, pair).bring(pair.first, pair.corner(), None),
        Aim::Join(pair) => {
            Area::for_pair(board, pair).bring(pair.second, pair.waiting(), Some(pair.corner()))
        }
        Aim::Free(pair) => {
            // Going through stuck positions only keeps the aim the same all the way.
            let is_free = |at: Position| at.tiles[1] == pair.aside();
            let allowed = |_, to: Position| is_free(to) || pair.is_stuck(to.tiles, to.gap);
            Area::for_pair(board, pair).search([pair.first, pair.second], allowed, is_free)
        }
        Aim::Roll(pair) => {
            let tiles = [pair.first, pair.second];
            let homes = tiles.map(home);
            let stages = [[pair.corner(), pair.waiting()], [homes[0], pair.waiting()], homes];
            let allowed = |_, to: Position| stages.contains(&to.tiles);
            Area::for_pair(board, pair).search(tiles, allowed, |at| at.tiles == homes)
        }
        Aim::Turn { tiles: [first, second, _] } => {
            let solved =
                Position { tiles: [first, second].map(home), gap: board.tiles().len() - 1 };
            let area = Area::from_column(board, home(first));
            area.search([first, second], |_, _| true, |at| at == solved)
        }
    }
}

/// The cells of the two tiles that a search follows, and of the gap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    tiles: [usize; 2],
    gap: usize,
}

/// The part of a board that is not finished.
struct Area<'a> {
    board: &'a Board,
    first_cell: usize,
    first_column: usize,
}

impl<'a> Area<'a> {
    /// This cell, the rest of its row, and the rows below.
    fn from_cell(board: &'a Board, first_cell: usize) -> Self {
        Self { board, first_cell, first_column: 0 }
    }

    /// The rectangle that has this cell at its top left.
    fn from_column(board: &'a Board, first_cell: usize) -> Self {
        Self { board, first_cell, first_column: first_cell % board.size().width() }
    }

    fn for_pair(board: &'a Board, pair: Pair) -> Self {
        if pair.is_column() {
            Self::from_column(board, pair.corner())
        } else {
            Self::from_cell(board, home(pair.first))
        }
    }

    /// Brings a tile to `target`, and leaves the tile in the cell `kept` where it is.
    ///
    /// As in a person's hands, the tile only moves nearer, and the gap goes straight to it and then
    /// stays around it. That also keeps the search small on a large board.
    fn bring(&self, tile: u16, target: usize, kept: Option<usize>) -> Option<Vec<Direction>> {
        let width = self.board.size().width();
        let apart = |from: usize, to: usize| {
            ((from / width).abs_diff(to / width), (from % width).abs_diff(to % width))
        };
        let steps = |from, to| {
            let (rows, columns) = apart(from, to);
            rows + columns
        };
        let allowed = |from: Position, to: Position| {
            let cell = to.tiles[0];
            let is_around = matches!(apart(to.gap, cell), (0..=1, 0..=1));
            Some(to.gap) != kept
                && steps(cell, target) <= steps(from.tiles[0], target)
                && (is_around || steps(to.gap, cell) < steps(from.gap, cell))
        };
        self.search([tile, tile], allowed, |at| at.tiles[0] == target)
    }

    /// The shortest way to a position that `is_done`, by moves that are `allowed`.
    ///
    /// The search is breadth first and always tries directions in the same order, so asking again
    /// after one move gives the rest of the same way.
    fn search(
        &self,
        tiles: [u16; 2],
        allowed: impl Fn(Position, Position) -> bool,
        is_done: impl Fn(Position) -> bool,
    ) -> Option<Vec<Direction>> {
        let tiles = tiles.map(|tile| cell_of(self.board, tile));
        let start = Position { tiles, gap: self.board.gap() };
        let mut seen = HashSet::from([start]);
        // Each position, with the index of the one before it and the move between them.
        let mut found = vec![(start, None)];
        let mut index = 0;
        while !is_done(found.get(index)?.0) {
            let from = found[index].0;
            for direction in Direction::ALL {
                if let Some(to) = self.slide(from, direction)
                    && allowed(from, to)
                    && seen.insert(to)
                {
                    found.push((to, Some((index, direction))));
                }
            }
            index += 1;
        }
        let mut moves = Vec::new();
        while let Some((before, direction)) = found[index].1 {
            moves.push(direction);
            index = before;
        }
        moves.reverse();
        Some(moves)
    }

    /// The position after a slide, if the tile that slides is in the area.
    fn slide(&self, Position { tiles, gap }: Position, direction: Direction) -> Option<Position> {
        let size = self.board.size();
        let column = gap % size.width();
        let mover = match direction {
            Direction::Up => Some(gap + size.width()),
            Direction::Down => gap.checked_sub(size.width()),
            Direction::Left => (column + 1 < size.width()).then(|| gap + 1),
            Direction::Right => (column > self.first_column).then(|| gap - 1),
        };
        let mover = mover.filter(|cell| (self.first_cell..size.cells()).contains(cell))?;
        Some(Position {
            tiles: tiles.map(|cell| if cell == mover { gap } else { cell }),
            gap: mover,
        })
    }
}
