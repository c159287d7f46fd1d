//! Counts placements, to compare our kicks with those of other programs.

use super::placement::{SPAWN_X, Turn};
use super::{Facing, Field, Piece, Placement, RotationSystem};

const WIDTH: usize = Field::WIDTH as usize;
const MOST_PIECES: usize = 8;

/// A set of cells. The top row is bit 0, so that a fall is the carry of an addition.
type Columns = [u64; WIDTH];

fn bit(y: i32) -> u64 {
    1 << (Field::HEIGHT - 1 - y)
}

/// A queue too long for [`perft`], where each piece multiplies the time by up to forty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("perft takes at most {MOST_PIECES} pieces, not {pieces}")]
#[non_exhaustive]
pub struct PerftTooDeep {
    /// The length of the queue.
    pub pieces: usize,
}

/// The number of ways to place the pieces in order on an empty field, by shifts, drops and the
/// quarter turns of SRS. Placements that cover the same cells count once, and full rows clear.
///
/// # Errors
///
/// There are more than eight pieces.
pub fn perft(queue: &[Piece]) -> Result<u64, PerftTooDeep> {
    if queue.len() > MOST_PIECES {
        return Err(PerftTooDeep { pieces: queue.len() });
    }
    Ok(count(&[0; WIDTH], queue))
}

fn count(stack: &Columns, queue: &[Piece]) -> u64 {
    let [piece, rest @ ..] = queue else { return 1 };
    let mut total = 0;
    for (facing, pivots) in Facing::ALL.into_iter().zip(resting_pivots(stack, *piece)) {
        for (x, mut rows) in (0..).zip(pivots) {
            if rest.is_empty() {
                total += u64::from(rows.count_ones());
                continue;
            }
            while rows != 0 {
                let y = Field::HEIGHT - 1 - rows.trailing_zeros() as i32;
                let at = Placement { piece: *piece, facing, x, y };
                total += count(&after_lock(*stack, at), rest);
                rows &= rows - 1;
            }
        }
    }
    total
}

fn after_lock(mut stack: Columns, at: Placement) -> Columns {
    for (x, y) in at.cells() {
        stack[x as usize] |= bit(y);
    }
    while let Some(row) = stack.iter().fold(!0, |full, column| full & column).checked_ilog2() {
        let below = !1 << row;
        stack = stack.map(|column| column & below | column << 1 & !below);
    }
    stack
}

fn moved(cells: &Columns, (dx, dy): (i32, i32)) -> Columns {
    std::array::from_fn(|x| {
        let column = cells.get(x.wrapping_sub(dx as usize)).unwrap_or(&0);
        column >> dy.max(0) << (-dy).max(0)
    })
}

fn combine(a: &Columns, b: &Columns, bits: impl Fn(u64, u64) -> u64) -> Columns {
    std::array::from_fn(|x| bits(a[x], b[x]))
}

/// For each facing, the pivots at which the piece can come to rest.
fn resting_pivots(stack: &Columns, piece: Piece) -> [Columns; 4] {
    let empty = stack.map(|column| !column & ((1 << Field::HEIGHT) - 1));
    let fitting = Facing::ALL.map(|facing| {
        piece.cells().iter().fold([!0; WIDTH], |fitting, &offset| {
            let (dx, dy) = facing.orient(offset);
            combine(&fitting, &moved(&empty, (-dx, -dy)), |a, b| a & b)
        })
    });
    let reached = reachable(piece, &fitting);

    let mut resting = [[0; WIDTH]; 4];
    for facing in Facing::ALL {
        let index = facing as usize;
        let here = combine(&reached[index], &fitting[index], |at, fits| at & !(fits >> 1));
        let (twin, offset) = first_twin(piece, facing);
        let same_shape = &mut resting[twin as usize];
        *same_shape = combine(same_shape, &moved(&here, offset), |a, b| a | b);
    }
    resting
}

/// The first facing with the same shape, and the move of the pivot that keeps the cells.
fn first_twin(piece: Piece, facing: Facing) -> (Facing, (i32, i32)) {
    let twin = match piece {
        Piece::I | Piece::S | Piece::Z => Facing::ALL[facing as usize % 2],
        _ => facing,
    };
    let corner = |facing: Facing| piece.cells().map(|cell| facing.orient(cell)).into_iter().min();
    let ((x, y), (twin_x, twin_y)) = corner(facing).zip(corner(twin)).unwrap_or_default();
    (twin, (x - twin_x, y - twin_y))
}

/// For each facing, the pivots that the piece can reach, out of those at which it fits.
fn reachable(piece: Piece, fitting: &[Columns; 4]) -> [Columns; 4] {
    let mut reached = [[0; WIDTH]; 4];
    let x = SPAWN_X as usize;
    reached[0][x] = fitting[0][x] & bit(Field::VISIBLE_HEIGHT - 1);
    let mut grown = [true, false, false, false];
    while let Some(from) = grown.iter().position(|&grown| grown) {
        grown[from] = false;
        spread(&mut reached[from], &fitting[from]);
        if piece == Piece::O {
            break;
        }
        for turn in [Turn::Clockwise, Turn::Anticlockwise] {
            let to = Facing::ALL[from].turned(turn) as usize;
            let mut blocked = reached[from];
            for &(dx, dy) in RotationSystem::Srs.kicks(piece, Facing::ALL[from], turn) {
                let kicked = combine(&moved(&blocked, (dx, dy)), &fitting[to], |a, b| a & b);
                blocked = combine(&blocked, &moved(&kicked, (-dx, -dy)), |a, b| a & !b);
                let more = combine(&reached[to], &kicked, |a, b| a | b);
                grown[to] |= more != reached[to];
                reached[to] = more;
            }
        }
    }
    reached
}

/// Adds all that shifts and drops reach, sweeping from side to side.
fn spread(reached: &mut Columns, fitting: &Columns) {
    loop {
        let before = *reached;
        let mut beside = 0;
        for step in 0..2 * WIDTH {
            let x = step.min(2 * WIDTH - 1 - step);
            let fits = fitting[x];
            let here = (reached[x] | beside) & fits;
            reached[x] = here | (fits.wrapping_add(here) ^ fits) & fits;
            beside = reached[x];
        }
        if *reached == before {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::chance::Chance;
    use crate::tetris::Cell;

    /// The same count, one move at a time on the game's own field.
    fn plain_count(field: &Field, queue: &[Piece]) -> u64 {
        let [piece, rest @ ..] = queue else { return 1 };
        let mut open = vec![Placement::spawn(*piece, field)];
        let (mut seen, mut resting) = (HashSet::new(), HashSet::new());
        while let Some(at) = open.pop() {
            if !field.fits(at.cells()) || !seen.insert(at) {
                continue;
            }
            open.extend([at.moved(-1, 0), at.moved(1, 0), at.moved(0, -1)]);
            for turn in [Turn::Clockwise, Turn::Anticlockwise] {
                open.extend(RotationSystem::Srs.turn(at, turn, field).map(|(to, _)| to));
            }
            let mut cells = at.slid(0, -1, field).cells();
            cells.sort_unstable();
            resting.insert(cells);
        }
        let after = |cells| {
            let mut field = field.clone();
            field.place(*piece, cells);
            field.clear_full_rows();
            plain_count(&field, rest)
        };
        resting.into_iter().map(after).sum()
    }

    #[test]
    fn counts_agree_with_the_games_own_moves() {
        let mut chance = Chance::new(1);
        for round in 0..210 {
            let (mut field, mut stack) = (Field::default(), [0; WIDTH]);
            for y in 0..8 {
                // Lower rows are fuller, so there are caves to turn into and rows to clear.
                for x in (0..WIDTH).filter(|_| chance.below(9) > y + 1) {
                    field.set(x as i32, y as i32, Cell::Grey);
                    stack[x] |= bit(y as i32);
                }
            }
            let queue = [Piece::ALL[round % 7], Piece::ALL[round / 7 % 7]];
            assert_eq!(count(&stack, &queue), plain_count(&field, &queue), "{field} {queue:?}");
        }
    }
}
