//! The method that always ends: finish the top row or the left column, and repeat on the rest.

use std::collections::{HashMap, VecDeque};

use crate::puzzle::{Board, Direction, Size};

/// A solution, though not a short one. A 20x20 takes a few milliseconds.
pub(super) fn solve(board: &Board) -> Vec<Direction> {
    let size = board.size();
    let (width, height) = (size.width(), size.height());
    let mut work =
        Work { size, board: board.clone(), finished: vec![false; size.cells()], moves: Vec::new() };
    let (mut top, mut left) = (0, 0);
    while height - top > 2 || width - left > 2 {
        let corner = top * width + left;
        if height - top >= width - left {
            work.finish_line(corner, width - left, 1, width);
            top += 1;
        } else {
            work.finish_line(corner, height - top, width, 1);
            left += 1;
        }
    }
    let last = size.cells() - 1;
    let square = [last - width - 1, last - width, last - 1, last];
    work.arrange(&square[..3], &square);
    work.moves
}

struct Work {
    size: Size,
    board: Board,
    /// The cells that must not be disturbed.
    finished: Vec<bool>,
    moves: Vec<Direction>,
}

impl Work {
    /// Fills `length` cells from `first`. Cells are `along` apart, and the next line is `across`.
    fn finish_line(&mut self, first: usize, length: usize, along: usize, across: usize) {
        for home in (0..length - 2).map(|index| first + index * along) {
            self.lead(home, &[home]);
            self.finished[home] = true;
        }
        // The last two tiles can only go in together, by turning a block of six cells.
        let pair = [first + (length - 2) * along, first + (length - 1) * along];
        if pair.iter().any(|&home| self.cell_of(home) != home) {
            let block: Vec<usize> = (0..6).map(|i| pair[i % 2] + i / 2 * across).collect();
            self.lead(pair[0], &pair[1..]);
            self.finished[pair[1]] = true;
            self.lead(pair[1], &block);
            self.bring_gap(self.cell_of(pair[1]), |cell| block.contains(&cell));
            self.arrange(&pair, &block);
        }
        pair.iter().for_each(|&home| self.finished[home] = true);
    }

    fn cell_of(&self, home: usize) -> usize {
        self.board.tiles().iter().take_while(|&&tile| usize::from(tile) != home + 1).count()
    }

    /// Walks the tile that belongs in `home` until it is in one of `targets`.
    fn lead(&mut self, home: usize, targets: &[usize]) {
        let size = self.size;
        let distance = |cell| targets.iter().map(|&target| size.steps(cell, target)).min();
        let mut cell = self.cell_of(home);
        while !targets.contains(&cell) {
            let now = distance(cell);
            self.bring_gap(cell, |gap| size.steps(gap, cell) == 1 && distance(gap) < now);
            let next = self.board.gap();
            self.slide_from(cell);
            cell = next;
        }
    }

    /// Takes the gap to the nearest cell that is `wanted`, round `avoided` and finished cells.
    fn bring_gap(&mut self, avoided: usize, wanted: impl Fn(usize) -> bool) {
        let neighbours = |&gap: &usize| {
            let movers = self.size.movers(gap).map(|(_, mover)| mover);
            movers.filter(|&mover| mover != avoided && !self.finished[mover])
        };
        for mover in route(self.board.gap(), neighbours, |&gap| wanted(gap)) {
            self.slide_from(mover);
        }
    }

    /// Brings home the tiles that belong in `homes`, moving only within `block`.
    fn arrange(&mut self, homes: &[usize], block: &[usize]) {
        let cells: Vec<usize> = homes.iter().map(|&home| self.cell_of(home)).collect();
        let neighbours = |(gap, cells): &(usize, Vec<usize>)| {
            let movers = self.size.movers(*gap).filter(|(_, mover)| block.contains(mover));
            let after = |mover| cells.iter().map(move |&at| if at == mover { *gap } else { at });
            movers.map(|(_, mover)| (mover, after(mover).collect())).collect::<Vec<_>>()
        };
        for (mover, _) in route((self.board.gap(), cells), neighbours, |(_, at)| at == homes) {
            self.slide_from(mover);
        }
    }

    fn slide_from(&mut self, mover: usize) {
        let (direction, _) = self.board.slides_to(mover).expect("the tile is beside the gap");
        self.board.move_gap(mover);
        if self.moves.pop_if(|last| *last == direction.opposite()).is_none() {
            self.moves.push(direction);
        }
    }
}

/// The states after `start` on a shortest way to one that is `wanted`.
fn route<S: Clone + Eq + std::hash::Hash, N: IntoIterator<Item = S>>(
    start: S,
    neighbours: impl Fn(&S) -> N,
    wanted: impl Fn(&S) -> bool,
) -> Vec<S> {
    let mut came_from = HashMap::from([(start.clone(), start.clone())]);
    let mut queue = VecDeque::new();
    let mut state = start.clone();
    while !wanted(&state) {
        for next in neighbours(&state) {
            came_from.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                state.clone()
            });
        }
        state = queue.pop_front().expect("the unfinished cells always leave a way round");
    }
    let mut states = Vec::new();
    while state != start {
        let before = came_from[&state].clone();
        states.push(std::mem::replace(&mut state, before));
    }
    states.reverse();
    states
}
