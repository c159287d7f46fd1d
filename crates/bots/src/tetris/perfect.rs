//! The perfect-clear finder: an exhaustive search, so a miss means that there is none.

use std::collections::HashSet;

use fearless_simd::{Level, Simd, dispatch};
use teahouse_rules::tetris::{Cells, Game, Piece, Placement, RotationSystem};

use super::landings::{each_placement, landings};
use super::stack::{Stack, WIDTH, below, bit, height};
use super::{Plan, Position};

/// Ten columns of this many rows fit a `u128`, with room for the spare piece and the depth.
const MAX_ROWS: u32 = 12;
/// Enough to clear four rows from an empty field with a piece to spare.
const MAX_PIECES: usize = 11;
/// Dead ends are forgotten when there are this many, which bounds the memory at about 100 MB.
const MAX_DEAD_ENDS: usize = 3 << 20;

/// One piece of a perfect clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move, on the field as it will be by then. Only the first may name a spin.
    pub plan: Plan,
    /// Its cells on the present field. Rows that clear first may split them.
    pub cells: Cells,
}

/// The moves that empty the field with the fewest pieces, or `None` if there are none or the search
/// is stopped.
///
/// It uses hold and the first eleven pieces that the player knows, the held one included, and
/// clears at most twelve rows. Only the first move may use a half turn.
pub fn perfect_clear(game: &Game, stop: &dyn Fn() -> bool) -> Option<Vec<Step>> {
    let mut position = Position::of(game);
    position.queue.truncate(1);
    position.queue.extend(game.known_pieces());
    position.queue.truncate(MAX_PIECES - position.hold.iter().len());
    let stack = Stack::of(&position.field);
    let blocks: u32 = stack.columns().iter().map(|column| column.count_ones()).sum();
    let cells_at_hand = 4 * (position.queue.len() + position.hold.iter().len()) as u32;

    let (firsts, coming) = (Plan::all(game), position.pieces_after(false).1.collect::<Vec<_>>());
    for rows in height(stack.used_rows()).max(1)..=MAX_ROWS {
        let gaps = rows * WIDTH as u32 - blocks;
        if !gaps.is_multiple_of(4) || gaps > cells_at_hand {
            continue;
        }
        let (rotation, dead_ends, moves) = (position.rotation, HashSet::new(), Vec::new());
        let mut finder = Finder { rotation, stop, dead_ends, moves };
        let first = firsts.iter().find(|plan| {
            let (at, (spare, _)) = (plan.placement, position.pieces_after(plan.holds));
            dispatch!(Level::new(), simd => finder.solves(simd, &stack, rows, at, spare, &coming))
        });
        if let Some(&first) = first {
            finder.moves.reverse();
            return steps(position, first, &finder.moves);
        }
    }
    None
}

/// Replays a solution, to see where it holds and where its cells lie today.
fn steps(mut position: Position, first: Plan, later: &[Placement]) -> Option<Vec<Step>> {
    // The held piece can be the last, in exchange for whichever piece comes next.
    position.queue.push_back(Piece::O);
    let mut present_rows: Vec<i32> = (0..MAX_ROWS as i32).collect();
    let (mut plan, mut steps) = (first, Vec::new());
    loop {
        let cells = plan.cells().map(|(x, y)| (x, present_rows[y as usize]));
        steps.push(Step { plan, cells });
        let Some(&placement) = later.get(steps.len() - 1) else { return Some(steps) };

        let mut stack = Stack::of(&position.field);
        plan.cells().iter().for_each(|&(x, y)| stack.0[x as usize] |= bit(y));
        let mut full = (0..).map(|y| stack.0.iter().all(|column| column & bit(y) != 0));
        present_rows.retain(|_| full.next() == Some(false));
        position.make(plan).ok()?;

        let holds = position.queue.front() != Some(&placement.piece) || position.queue.len() == 1;
        plan = Plan { placement, spin: None, holds, turn: plan.turn.map(|turn| turn + 1) };
    }
}

struct Finder<'a> {
    rotation: RotationSystem,
    stop: &'a dyn Fn() -> bool,
    dead_ends: HashSet<u128>,
    /// The moves of the solution, the last first.
    moves: Vec<Placement>,
}

impl Finder<'_> {
    /// Whether the lowest `rows` can be cleared by this placement and the pieces after it.
    #[inline(always)]
    fn solves<S: Simd>(
        &mut self,
        simd: S,
        stack: &Stack,
        rows: u32,
        at: Placement,
        spare: Option<Piece>,
        coming: &[Piece],
    ) -> bool {
        if at.cells().iter().any(|cell| cell.1 >= rows as i32) {
            return false;
        }
        let (stack, cleared) = stack.lock(simd, at);
        let rows = rows - cleared.count_ones();
        rows == 0 || can_be_tiled(&stack, rows) && self.search(simd, &stack, rows, spare, coming)
    }

    fn search<S: Simd>(
        &mut self,
        simd: S,
        stack: &Stack,
        rows: u32,
        spare: Option<Piece>,
        coming: &[Piece],
    ) -> bool {
        let pieces = (coming.len() as u128) << 3 | spare.map_or(7, |piece| piece as u128);
        let pack = |key, column: &u32| key << MAX_ROWS | u128::from(column >> (32 - MAX_ROWS));
        if self.dead_ends.len() == MAX_DEAD_ENDS {
            self.dead_ends.clear();
        }
        if !self.dead_ends.insert(stack.columns().iter().fold(pieces, pack)) || (self.stop)() {
            return false;
        }
        let (next, later) = (coming.first().copied(), coming.get(1..).unwrap_or_default());
        [(next, spare), (spare.filter(|_| spare != next), next)].into_iter().any(
            |(piece, spare)| {
                let Some(piece) = piece else { return false };
                let mut solved = false;
                simd.vectorize(
                    #[inline(always)]
                    || {
                        let pivots = landings(simd, stack, piece, self.rotation);
                        each_placement(
                            piece,
                            &pivots,
                            #[inline(always)]
                            |at| {
                                if !solved && self.solves(simd, stack, rows, at, spare, later) {
                                    self.moves.push(at);
                                    solved = true;
                                }
                            },
                        );
                    },
                );
                solved
            },
        )
    }
}

/// No piece crosses between two columns that share no empty row, whichever rows clear. So the gaps
/// on either side must come in fours.
#[inline(always)]
fn can_be_tiled(stack: &Stack, rows: u32) -> bool {
    let mut gaps = 0;
    (0..WIDTH - 1).all(|x| {
        let empty = !stack.0[x] & below(rows);
        gaps += empty.count_ones();
        gaps % 4 == 0 || empty & !stack.0[x + 1] != 0
    })
}
