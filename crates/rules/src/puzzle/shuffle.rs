//! Boards from seeds.

use serde::{Deserialize, Serialize};

use super::{Board, Size};
use crate::rng::StableRng;

/// How far from solved a [`Board::scrambled`] is.
///
/// ```
/// use teahouse_rules::puzzle::{Board, Budget, Difficulty, Solver};
///
/// let size = "3x3".parse()?;
/// let board = Board::scrambled(size, Difficulty::Medium, 7);
/// let solution = Solver::new(None).solve(&board, Budget::unlimited(), &|| false);
/// assert_eq!(solution.moves.len(), Difficulty::Medium.distance(size));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Two moves for every three tiles: 5 on 3x3, 10 on 4x4.
    Easy,
    /// Four moves for every three tiles: 10 on 3x3, 20 on 4x4.
    Medium,
    /// Two moves for every tile: 16 on 3x3, 30 on 4x4.
    Hard,
}

impl Difficulty {
    /// The exact length of the shortest solution of every such board.
    pub fn distance(self, size: Size) -> usize {
        let thirds = match self {
            Self::Easy => 2,
            Self::Medium => 4,
            Self::Hard => 6,
        };
        (size.cells() - 1) * thirds / 3
    }
}

impl Board {
    /// A board drawn evenly from all that are solvable and not solved.
    pub fn shuffled(size: Size, seed: u64) -> Self {
        let mut rng = StableRng::new(seed);
        loop {
            let mut tiles = Self::solved(size).tiles().to_vec();
            rng.shuffle(&mut tiles);
            if let Ok(board) = Self::from_tiles(size, tiles)
                && !board.is_solved()
            {
                return board;
            }
        }
    }

    /// A board exactly [`Difficulty::distance`] moves from solved.
    pub fn scrambled(size: Size, difficulty: Difficulty, seed: u64) -> Self {
        let distance = difficulty.distance(size);
        let mut rng = StableRng::new(seed);
        loop {
            if let Some(board) = walk_away(size, distance, &mut rng) {
                return board;
            }
        }
    }
}

/// Makes slides that each take a tile further from home. Each needs a move to undo it, so no
/// solution is shorter than the walk. Backtracks at a dead end, and gives up if there are many.
fn walk_away(size: Size, distance: usize, rng: &mut StableRng) -> Option<Board> {
    let mut choices = |board: &Board| {
        let movers = size.movers(board.gap()).map(|(_, mover)| mover);
        let mut movers: Vec<_> = movers.filter(|&mover| !board.leads_home(mover)).collect();
        rng.shuffle(&mut movers);
        (board.gap(), movers)
    };
    let mut board = Board::solved(size);
    let mut stack = vec![choices(&board)];
    for _ in 0..8 * distance {
        if let Some(mover) = stack.last_mut()?.1.pop() {
            board.move_gap(mover);
            if stack.len() == distance {
                return Some(board);
            }
            stack.push(choices(&board));
        } else {
            stack.pop();
            board.move_gap(stack.last()?.0);
        }
    }
    None
}
