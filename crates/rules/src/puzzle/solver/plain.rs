//! An exhaustive search for any size, with no tables. It proves boards that are nearly solved.

use super::proof::{NODES_PER_STOP_CHECK, Outcome, Prover, Round};
use crate::puzzle::homes::Homes;
use crate::puzzle::{Direction, Size};

/// Searches with the tiles' steps from home as its bound, plus two for each tile that has to leave
/// its home row or column to let others pass.
pub(super) struct PlainSearch {
    size: Size,
    /// The row and column of each cell, and of the home of the tile that is in it.
    places: Vec<[u8; 2]>,
    homes: Vec<[u8; 2]>,
    movers: Vec<Vec<(Direction, usize)>>,
    /// How many tiles have to leave each row and each column.
    leavers: [[u8; Size::MAX_SIDE]; 2],
    gap: usize,
    lower_bound: usize,
}

const GAP: [u8; 2] = [u8::MAX; 2];

struct SearchState<'a> {
    moves: Vec<Direction>,
    nodes: u64,
    stop: &'a dyn Fn() -> bool,
}

impl PlainSearch {
    pub(super) fn new(board: &Homes) -> Self {
        let size = board.size();
        let place = |cell| <[usize; 2]>::from(size.locate(cell)).map(|index| index as u8);
        let places: Vec<_> = (0..size.cells()).map(place).collect();
        let mut homes = vec![GAP; size.cells()];
        board.tiles().for_each(|(cell, home)| homes[cell] = places[home]);
        let movers = (0..size.cells()).map(|gap| size.movers(gap).collect()).collect();
        let gap = board.gap();
        let lower_bound = board.tiles().map(|(cell, home)| size.steps(cell, home)).sum();
        let leavers = Default::default();
        let mut search = Self { size, places, homes, movers, leavers, gap, lower_bound };
        for (axis, lines) in [size.height(), size.width()].into_iter().enumerate() {
            for line in 0..lines {
                search.leavers[axis][line] = search.count_leavers(axis, line);
                search.lower_bound += 2 * usize::from(search.leavers[axis][line]);
            }
        }
        search
    }

    /// Of the tiles at home in a row (axis 0) or column, only a rising sequence can stay there.
    fn count_leavers(&self, axis: usize, line: usize) -> u8 {
        let (width, height) = (self.size.width(), self.size.height());
        let (first, stride, length) = [(line * width, 1, width), (line, width, height)][axis];
        // One bit for the lowest end of a rising sequence of each length.
        let (mut ends, mut leavers) = (0u32, 0);
        for index in 0..length {
            let home = self.homes[first + index * stride];
            if usize::from(home[axis]) == line {
                let end = 1 << home[1 - axis];
                let higher = ends & !(end - 1);
                ends ^= higher & higher.wrapping_neg() | end;
                leavers += u8::from(higher != 0);
            }
        }
        leavers
    }

    /// `bound` is for the board as it stands, and `left` is the number of moves that may be made.
    fn descend(
        &mut self,
        gap: usize,
        bound: usize,
        left: usize,
        state: &mut SearchState,
    ) -> Outcome {
        if left == 0 {
            return Outcome::Found(state.moves.clone());
        }
        for index in 0..self.movers[gap].len() {
            let (direction, mover) = self.movers[gap][index];
            if state.moves.last() == Some(&direction.opposite()) {
                continue;
            }
            state.nodes += 1;
            if state.nodes.is_multiple_of(NODES_PER_STOP_CHECK) && (state.stop)() {
                return Outcome::Stopped;
            }
            let axis = usize::from(matches!(direction, Direction::Left | Direction::Right));
            let home = self.homes[mover][axis];
            let [before, after] = [mover, gap].map(|cell| self.places[cell][axis].abs_diff(home));
            let mut bound = bound + usize::from(after) - usize::from(before);

            let (line, leavers) = (usize::from(home), self.leavers[axis][usize::from(home)]);
            self.homes.swap(mover, gap);
            if before == 0 || after == 0 {
                self.leavers[axis][line] = self.count_leavers(axis, line);
                bound += 2 * usize::from(self.leavers[axis][line]);
                bound -= 2 * usize::from(leavers);
            }
            let mut outcome = Outcome::NoSolution;
            if bound < left {
                state.moves.push(direction);
                outcome = self.descend(mover, bound, left - 1, state);
                state.moves.pop();
            }
            self.homes.swap(mover, gap);
            self.leavers[axis][line] = leavers;
            if !matches!(outcome, Outcome::NoSolution) {
                return outcome;
            }
        }
        Outcome::NoSolution
    }
}

impl Prover for PlainSearch {
    fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    fn search(&mut self, length: usize, _: usize, stop: &(dyn Fn() -> bool + Sync)) -> Round {
        // The search recurses once for each move, and has no hope on such a board anyway.
        const DEEPEST: usize = 1000;
        let mut state = SearchState { moves: Vec::new(), nodes: 0, stop };
        let outcome = match length {
            ..=DEEPEST => self.descend(self.gap, self.lower_bound, length, &mut state),
            _ => Outcome::Stopped,
        };
        Round { outcome, nodes: state.nodes }
    }
}
