//! The move generator. It floods every position of a piece at once, one set of pivots a facing.

use teahouse_rules::tetris::{Facing, Piece, Placement, RotationSystem, Spin};

use super::geometry::{
    I_KICKS, I_PLUS_KICKS, KICKS, Kicks, SHAPES, SPAWN_X, SPAWN_Y, twin_offsets,
};
use super::lanes::{LANES, Lanes};
use super::stack::{Stack, bit};

/// An array of an expression for each index. Unlike a loop, it always leaves the index a constant,
/// so that shapes and kicks fold into the instructions.
macro_rules! each {
    ($index:ident in [$($value:literal),+] => $item:expr) => {
        [$({ let $index: usize = $value; $item }),+]
    };
    ($facing:ident => $item:expr) => { each!($facing in [0, 1, 2, 3] => $item) };
}

/// A set of pivots for each facing.
pub(super) type Pivots<L> = [L; 4];

/// Where a new piece can come to rest by shifts, drops and quarter turns. Of the facings that cover
/// the same cells, only the first is given.
#[inline(always)]
pub(super) fn landings<L: Lanes>(stack: &Stack, piece: Piece, system: RotationSystem) -> Pivots<L> {
    L::enter(
        #[inline(always)]
        || match piece {
            Piece::I if system == RotationSystem::SrsPlus => flood(stack, Piece::I, &I_PLUS_KICKS),
            Piece::I => flood(stack, Piece::I, &I_KICKS),
            Piece::O => flood(stack, Piece::O, &KICKS),
            Piece::T => flood(stack, Piece::T, &KICKS),
            Piece::J => flood(stack, Piece::J, &KICKS),
            Piece::L => flood(stack, Piece::L, &KICKS),
            Piece::S => flood(stack, Piece::S, &KICKS),
            Piece::Z => flood(stack, Piece::Z, &KICKS),
        },
    )
}

/// Visits every landing with the best spin that it can score.
#[inline(always)]
pub(super) fn each_move<L: Lanes>(
    stack: &Stack,
    piece: Piece,
    system: RotationSystem,
    mut visit: impl FnMut(Placement, Option<Spin>),
) {
    let pivots = landings::<L>(stack, piece, system);
    let spins = if piece == Piece::T { spins(stack, &pivots) } else { None };
    each_placement(
        piece,
        &pivots,
        #[inline(always)]
        |at| {
            let has =
                |sets: &[[u32; LANES]; 4]| sets[at.facing as usize][at.x as usize] & bit(at.y);
            let spun = spins.as_ref().filter(|[any, _]| has(any) != 0);
            visit(at, spun.map(|[_, full]| if has(full) != 0 { Spin::Full } else { Spin::Mini }));
        },
    );
}

#[inline(always)]
pub(super) fn each_placement<L: Lanes>(
    piece: Piece,
    pivots: &Pivots<L>,
    mut visit: impl FnMut(Placement),
) {
    for (facing, pivots) in Facing::ALL.into_iter().zip(pivots) {
        let (mut left, mut columns) = (pivots.store(), pivots.used_columns());
        while columns != 0 {
            let x = columns.trailing_zeros() as usize % LANES;
            let y = 31 - left[x].trailing_zeros() as i32;
            left[x] &= left[x] - 1;
            columns ^= u32::from(left[x] == 0) << x;
            visit(Placement { piece, facing, x: x as i32, y });
        }
    }
}

#[inline(always)]
fn flood<L: Lanes>(stack: &Stack, piece: Piece, kicks: &Kicks) -> Pivots<L> {
    let mut flood = Flood::<L>::new(stack, piece);
    // Most stacks need no kick: drops and a tuck or two reach every place where the piece can rest.
    flood.shift();
    flood.shift();
    while !flood.rests_everywhere() {
        let before = flood.reached;
        if piece != Piece::O {
            flood.turn(kicks);
        }
        flood.shift();
        if none(each!(facing => flood.reached[facing] & !before[facing])) {
            break;
        }
    }
    let [north, east, south, west] = each!(facing => flood.reached[facing] & flood.resting(facing));
    match twin_offsets(piece) {
        Some([(sx, sy), (wx, wy)]) => {
            [north | south.moved(sx, sy), east | west.moved(wx, wy), L::splat(0), L::splat(0)]
        }
        None => [north, east, south, west],
    }
}

/// Of a T's landings, those that can be spins, and of those the ones that can be full spins.
#[inline(always)]
fn spins<L: Lanes>(stack: &Stack, landings: &Pivots<L>) -> Option<[[[u32; LANES]; 4]; 2]> {
    let empty = !L::load(&stack.0);
    // Clockwise from the top left, so a facing's number is that of the first corner beside its nub.
    let corners =
        [!empty.moved(1, -1), !empty.moved(-1, -1), !empty.moved(-1, 1), !empty.moved(1, 1)];
    let [a, b, c, d] = corners;
    let cornered = a & b & (c | d) | c & d & (a | b);
    if none(each!(facing => landings[facing] & cornered)) {
        return None;
    }
    L::enter(
        #[inline(always)]
        || {
            let mut flood = Flood::<L>::new(stack, Piece::T);
            loop {
                let before = flood.reached;
                flood.shift();
                flood.turn(&KICKS);
                if none(each!(facing => flood.reached[facing] & !before[facing])) {
                    break;
                }
            }
            let full = each!(at => corners[at] & corners[(at + 1) % 4] | flood.fifth_kicked[at]);
            Some([
                each!(at => (flood.turned[at] & cornered).store()),
                each!(at => full[at].store()),
            ])
        },
    )
}

#[inline(always)]
fn none<L: Lanes>([north, east, south, west]: Pivots<L>) -> bool {
    (north | east | south | west).is_empty()
}

struct Flood<L> {
    fitting: Pivots<L>,
    reached: Pivots<L>,
    /// Reached by a turn, and by the last kick of a turn.
    turned: Pivots<L>,
    fifth_kicked: Pivots<L>,
}

impl<L: Lanes> Flood<L> {
    #[inline(always)]
    fn new(stack: &Stack, piece: Piece) -> Self {
        let (blocks, nowhere) = (L::load(&stack.0), [L::splat(0); 4]);
        let fitting = each!(facing => {
            let cells = SHAPES[piece as usize][facing];
            let [a, b, c, d] = each!(cell => (!blocks).moved(-cells[cell].0, -cells[cell].1));
            if piece == Piece::O && facing > 0 { L::splat(0) } else { a & b & c & d }
        });

        // Over a low stack, the piece reaches every column in every facing before it falls.
        let sky = L::splat(u32::MAX >> (SPAWN_Y - 2)) & !L::load(&Stack::EMPTY.0);
        let entered = if (blocks & sky).is_empty() {
            [L::splat(bit(SPAWN_Y)); 4]
        } else {
            let mut spawn = [0; LANES];
            spawn[SPAWN_X as usize] = bit(SPAWN_Y + 1);
            let high = L::load(&spawn) & fitting[0];
            let low = high.moved(0, -1) & fitting[0];
            [low | high & !low.moved(0, 1), L::splat(0), L::splat(0), L::splat(0)]
        };
        let reached = each!(facing => (entered[facing] & fitting[facing]).fallen(fitting[facing]));
        Self { fitting, reached, turned: nowhere, fifth_kicked: nowhere }
    }

    #[inline(always)]
    fn resting(&self, facing: usize) -> L {
        self.fitting[facing] & !self.fitting[facing].moved(0, 1)
    }

    #[inline(always)]
    fn rests_everywhere(&self) -> bool {
        none(each!(facing => self.resting(facing) & !self.reached[facing]))
    }

    /// Adds one shift either way, and any fall after it.
    #[inline(always)]
    fn shift(&mut self) {
        self.reached = each!(facing => {
            let (at, fitting) = (self.reached[facing], self.fitting[facing]);
            ((at | at.moved(-1, 0) | at.moved(1, 0)) & fitting).fallen(fitting)
        });
    }

    /// Adds a quarter turn either way.
    #[inline(always)]
    fn turn(&mut self, kicks: &Kicks) {
        each!(from => each!(way in [0, 1] => {
            let to = (from + 1 + 2 * way) % 4;
            let mut blocked = self.reached[from];
            let [a, b, c, d, fifth] = each!(kick in [0, 1, 2, 3, 4] => {
                let (dx, dy) = kicks[from][way][kick];
                let fits = self.fitting[to].moved(-dx, -dy);
                let rest = blocked & !fits;
                (std::mem::replace(&mut blocked, rest) & fits).moved(dx, dy)
            });
            let turned = a | b | c | d | fifth;
            self.reached[to] = self.reached[to] | turned;
            self.turned[to] = self.turned[to] | turned;
            self.fifth_kicked[to] = self.fifth_kicked[to] | fifth;
        }));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use teahouse_rules::tetris::{Cells, Field, Game, Mode, Setup, Start};

    use super::*;
    use crate::tetris::lanes::{VectorJob, run_each};
    use crate::tetris::rng::SeededRng;

    /// For each set of cells, the best spin and the stack afterwards.
    type Moves = BTreeMap<Cells, (u8, [u32; LANES])>;

    fn entry(at: Placement, spin: Option<Spin>, after: Stack) -> (Cells, (u8, [u32; LANES])) {
        let mut cells = at.cells();
        cells.sort_unstable();
        (cells, (spin.map_or(0, |spin| 1 + spin as u8), after.0))
    }

    #[derive(Clone)]
    struct Fast(Stack, Piece, RotationSystem);

    impl VectorJob for Fast {
        type Output = Moves;

        fn run<L: Lanes>(self) -> Moves {
            let mut moves = Moves::new();
            each_move::<L>(&self.0, self.1, self.2, |at, spin| {
                let (cells, outcome) = entry(at, spin, self.0.lock::<L>(at).0);
                assert!(moves.insert(cells, outcome).is_none(), "{at:?} came twice");
            });
            moves
        }
    }

    fn plain(field: &Field, piece: Piece, rotation: RotationSystem) -> Moves {
        let mut setup = Setup::default();
        (setup.field, setup.hold) = (field.clone(), Some(piece));
        setup.queue = piece.to_string().parse().unwrap();
        let mut start = Start::new(Mode::Practice(Box::new(setup)), 0);
        start.rotation = rotation;
        let mut routes = Game::new(start).routes();
        routes.sort_by_key(|route| route.spin.map(|spin| spin as u8));
        let after = |at| Stack::of(&field.after_lock(at).unwrap().0);
        routes.iter().map(|route| entry(route.to, route.spin, after(route.to))).collect()
    }

    #[test]
    fn every_instruction_set_finds_the_moves_of_the_games_own_routes() {
        let mut rng = SeededRng::new(1);
        let mut spins = [0; 3];
        for round in 0..1500 {
            // Lower rows are fuller, so there are caves to turn into and rows to clear.
            let rows = [4, 8, 12, 19, 24][round % 5];
            let mut cell = |y| if rng.below(rows + 2) > y + 2 { 'X' } else { '_' };
            let lines: Vec<String> =
                (0..rows).rev().map(|y| (0..10).map(|_| cell(y)).collect()).collect();
            let field = lines.join("/").parse().unwrap();
            let system = [RotationSystem::Srs, RotationSystem::SrsPlus][round % 2];
            for piece in [Piece::T, Piece::ALL[round % 7]] {
                let expected = plain(&field, piece, system);
                expected.values().for_each(|&(spin, _)| spins[spin as usize] += 1);
                for found in run_each(Fast(Stack::of(&field), piece, system)) {
                    assert_eq!(found, expected, "{piece} on {field}");
                }
            }
        }
        assert!(spins.iter().all(|&count| count > 100), "{spins:?}");
    }
}
