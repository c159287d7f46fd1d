//! The method that always ends: finish the top row or the left column, and repeat on the rest.

use std::collections::VecDeque;

use crate::puzzle::{Board, Direction, Size};

/// A solution, though not a short one.
pub(super) fn solve(board: &Board) -> Vec<Direction> {
    let mut solver = RowSolver::new(board.clone());
    while solver.size.cells() > 4 {
        solver.finish_first_line();
        let rest = solver.board.without_first_line().expect("the line is finished");
        solver = RowSolver { moves: solver.moves, ..RowSolver::new(rest) };
    }
    // With two of its three tiles at home, a 2x2 is at most one slide from solved.
    solver.arrange([0, 1], &[0, 1, 2, 3]);
    if !solver.board.is_solved() {
        solver.slide_from(3);
    }
    solver.moves
}

/// Moves that finish the first line of a board that is bigger than 2x2.
pub(super) fn first_line(board: &Board) -> Vec<Direction> {
    let mut solver = RowSolver::new(board.clone());
    solver.finish_first_line();
    solver.moves
}

/// Adds a move, or takes back the last one if the two cancel.
pub(super) fn append(moves: &mut Vec<Direction>, direction: Direction) {
    if moves.pop_if(|last| *last == direction.opposite()).is_none() {
        moves.push(direction);
    }
}

struct RowSolver {
    size: Size,
    board: Board,
    /// The cells that must not be disturbed.
    finished: Vec<bool>,
    moves: Vec<Direction>,
}

impl RowSolver {
    fn new(board: Board) -> Self {
        let size = board.size();
        Self { size, board, finished: vec![false; size.cells()], moves: Vec::new() }
    }

    fn finish_first_line(&mut self) {
        let line = self.size.first_line();
        let (singles, &pair) = line.split_last_chunk().expect("a line has two cells or more");
        for &home in singles {
            self.bring_tile(home, &[home]);
            self.finished[home] = true;
        }
        // The last two tiles can only go in together, by turning a block of six cells.
        if pair.map(|home| self.cell_of(home)) != pair {
            let across = if line[1] == 1 { self.size.width() } else { 1 };
            let block: Vec<usize> = (0..6).map(|i| pair[i % 2] + i / 2 * across).collect();
            self.bring_tile(pair[0], &pair[1..]);
            self.finished[pair[1]] = true;
            self.bring_tile(pair[1], &block);
            self.bring_gap(self.cell_of(pair[1]), |cell| block.contains(&cell));
            self.arrange(pair, &block);
        }
    }

    fn cell_of(&self, home: usize) -> usize {
        self.board.tiles().iter().take_while(|&&tile| usize::from(tile) != home + 1).count()
    }

    /// Walks the tile that belongs in `home` until it is in one of `targets`.
    fn bring_tile(&mut self, home: usize, targets: &[usize]) {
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
        let neighbours = |gap| {
            let movers = self.size.movers(gap).map(|(_, mover)| mover);
            movers.filter(|&mover| mover != avoided && !self.finished[mover])
        };
        for mover in route(self.size.cells(), self.board.gap(), neighbours, wanted) {
            self.slide_from(mover);
        }
    }

    /// Brings home the two tiles that belong in `homes`, moving only within `block`.
    fn arrange(&mut self, homes: [usize; 2], block: &[usize]) {
        // A state has a digit for the place in the block of each tile and of the gap.
        let (size, base) = (self.size, block.len());
        let digit = |cell| block.iter().take_while(|&&other| other != cell).count();
        let pack = |cells: [usize; 3]| cells.iter().fold(0, |state, &at| state * base + digit(at));
        let unpack = |state| [state / base / base, state / base, state].map(|i| block[i % base]);
        let neighbours = |state| {
            let [first, second, gap] = unpack(state);
            size.movers(gap).filter(|(_, mover)| block.contains(mover)).map(move |(_, mover)| {
                let after = |at| if at == mover { gap } else { at };
                pack([after(first), after(second), mover])
            })
        };
        let start = pack([self.cell_of(homes[0]), self.cell_of(homes[1]), self.board.gap()]);
        for state in route(base.pow(3), start, neighbours, |state| unpack(state)[..2] == homes) {
            self.slide_from(unpack(state)[2]);
        }
    }

    fn slide_from(&mut self, mover: usize) {
        let (direction, _) = self.board.slides_to(mover).expect("the tile is beside the gap");
        self.board.move_gap(mover);
        append(&mut self.moves, direction);
    }
}

/// The states after `start` on a shortest way to one that is `wanted`, of the first `states`.
fn route<N: Iterator<Item = usize>>(
    states: usize,
    start: usize,
    neighbours: impl Fn(usize) -> N,
    wanted: impl Fn(usize) -> bool,
) -> Vec<usize> {
    const UNSEEN: u16 = u16::MAX;
    let mut came_from = vec![UNSEEN; states];
    let mut queue = VecDeque::with_capacity(states);
    let mut state = start;
    while !wanted(state) {
        for next in neighbours(state) {
            if came_from[next] == UNSEEN {
                came_from[next] = state as u16;
                queue.push_back(next);
            }
        }
        state = queue.pop_front().expect("the unfinished cells always leave a way round");
    }
    let mut way = Vec::new();
    while state != start {
        way.push(state);
        state = usize::from(came_from[state]);
    }
    way.reverse();
    way
}
