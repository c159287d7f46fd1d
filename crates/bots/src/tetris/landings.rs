//! The move generator: where a piece can come to rest, and with which spin.

use fearless_simd::prelude::*;
use teahouse_rules::tetris::{Facing, Piece, Placement, RotationSystem, Spin};

use super::flood::{Flood, Pivots, each, none};
use super::geometry::{
    I_KICKS, I_PLUS_KICKS, I_TWINS, KICKS, Kicks, S_AND_Z_TWINS, Twins, kicks_of,
};
use super::lanes::{LANES, Lanes, Low, Tall, used_columns};
use super::stack::{Stack, bit};

/// A stack of up to this many rows is searched in [`Low`] lanes. A kick that would leave them is
/// taken for blocked, but it starts so high that the kicks after it still end above the stack.
const LOW_STACK: u32 = 11;

/// Where a new piece can come to rest by shifts, drops and quarter turns. Of the facings that cover
/// the same cells, only the first is given.
#[inline(always)]
pub(super) fn landings<S: Simd>(
    simd: S,
    stack: &Stack,
    piece: Piece,
    system: RotationSystem,
) -> Pivots<Tall<S>> {
    if stack.is_within(simd, LOW_STACK) {
        let pivots: Pivots<Low<S>> = search(simd, stack, piece, system);
        each!(facing => pivots[facing].to_tall())
    } else {
        search(simd, stack, piece, system)
    }
}

/// The number of [`landings`].
#[inline(always)]
pub(super) fn count_landings<S: Simd>(
    simd: S,
    stack: &Stack,
    piece: Piece,
    system: RotationSystem,
) -> u32 {
    if stack.is_within(simd, LOW_STACK) {
        Low::count(search(simd, stack, piece, system))
    } else {
        Tall::count(search(simd, stack, piece, system))
    }
}

/// Visits every landing with the best spin that it can score.
#[inline(always)]
pub(super) fn each_move<S: Simd>(
    simd: S,
    stack: &Stack,
    piece: Piece,
    system: RotationSystem,
    mut visit: impl FnMut(Placement, Option<Spin>),
) {
    let pivots = landings(simd, stack, piece, system);
    let spins = if piece == Piece::T { spins(simd, stack, &pivots) } else { None };
    each_placement(
        piece,
        &pivots,
        #[inline(always)]
        |at| {
            let has = |sets: &Pivots<Tall<S>>| sets[at.facing as usize][at.x as usize] & bit(at.y);
            let spun = spins.as_ref().filter(|[any, _]| has(any) != 0);
            visit(at, spun.map(|[_, full]| if has(full) != 0 { Spin::Full } else { Spin::Mini }));
        },
    );
}

#[inline(always)]
pub(super) fn each_placement<S: Simd>(
    piece: Piece,
    pivots: &Pivots<Tall<S>>,
    mut visit: impl FnMut(Placement),
) {
    for (facing, &pivots) in Facing::ALL.into_iter().zip(pivots) {
        let (mut left, mut columns) = (pivots.to_array(), used_columns(pivots));
        while columns != 0 {
            let x = columns.trailing_zeros() as usize % LANES;
            let y = 31 - left[x].trailing_zeros() as i32;
            left[x] &= left[x] - 1;
            columns ^= u32::from(left[x] == 0) << x;
            visit(Placement { piece, facing, x: x as i32, y });
        }
    }
}

/// Not inlined, because it is large.
#[inline(never)]
fn search<S: Simd, L: Lanes<S>>(
    simd: S,
    stack: &Stack,
    piece: Piece,
    system: RotationSystem,
) -> Pivots<L> {
    simd.vectorize(
        #[inline(always)]
        move || {
            let mut flood = Flood::<S, L>::new(simd, stack, piece);
            // Most stacks need no kick: drops and a tuck or two reach every resting place.
            flood.shift();
            flood.shift();
            if L::UNROLLED {
                // An arm for each table of kicks, in which the table is a constant.
                match (piece, system) {
                    (Piece::O, _) => finish(&mut flood, None),
                    (Piece::I, RotationSystem::SrsPlus) => finish(&mut flood, Some(&I_PLUS_KICKS)),
                    (Piece::I, _) => finish(&mut flood, Some(&I_KICKS)),
                    _ => finish(&mut flood, Some(&KICKS)),
                }
            } else {
                finish(&mut flood, kicks_of(piece, system));
            }
            let landed = each!(facing => flood.reached[facing] & flood.resting(facing));
            match piece {
                Piece::I => without_twins(simd, landed, I_TWINS),
                Piece::S | Piece::Z => without_twins(simd, landed, S_AND_Z_TWINS),
                _ => landed,
            }
        },
    )
}

/// Floods until no other resting place can be reached.
#[inline(always)]
fn finish<S: Simd, L: Lanes<S>>(flood: &mut Flood<S, L>, kicks: Option<&Kicks>) {
    while !flood.rests_everywhere() {
        let before = flood.reached;
        if let Some(kicks) = kicks {
            flood.turn(kicks);
        }
        flood.shift();
        if !flood.has_grown(before) {
            break;
        }
    }
}

#[inline(always)]
fn without_twins<S: Simd, L: Lanes<S>>(simd: S, pivots: Pivots<L>, twins: Twins) -> Pivots<L> {
    let ([north, east, south, west], [(sx, sy), (wx, wy)]) = (pivots, twins);
    [north | south.moved(sx, sy), east | west.moved(wx, wy), L::rows(simd, 0), L::rows(simd, 0)]
}

/// Of a T's landings, those that can be spins, and of those the ones that can be full spins.
#[inline(always)]
fn spins<S: Simd>(
    simd: S,
    stack: &Stack,
    landings: &Pivots<Tall<S>>,
) -> Option<[Pivots<Tall<S>>; 2]> {
    let empty = !stack.cells(simd);
    // Clockwise from the top left, so a facing's number is that of the first corner beside its nub.
    let corners =
        [!empty.moved(1, -1), !empty.moved(-1, -1), !empty.moved(-1, 1), !empty.moved(1, 1)];
    let [a, b, c, d] = corners;
    let cornered = a & b & (c | d) | c & d & (a | b);
    if none(each!(facing => landings[facing] & cornered)) {
        return None;
    }
    let [turned, fifth_kicked] = t_turns(simd, stack);
    Some([
        each!(at => turned[at] & cornered),
        each!(at => corners[at] & corners[(at + 1) % 4] | fifth_kicked[at]),
    ])
}

/// Where a T can get to by a turn, and by the last kick of a turn.
#[inline(never)]
fn t_turns<S: Simd>(simd: S, stack: &Stack) -> [Pivots<Tall<S>>; 2] {
    simd.vectorize(
        #[inline(always)]
        move || {
            let mut flood = Flood::new(simd, stack, Piece::T);
            loop {
                let before = flood.reached;
                flood.shift();
                flood.turn(&KICKS);
                if !flood.has_grown(before) {
                    break;
                }
            }
            [flood.turned, flood.fifth_kicked]
        },
    )
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use fearless_simd::{Level, dispatch};
    use teahouse_rules::tetris::{Cells, Field, Game, Mode, Setup, Start};

    use super::*;
    use crate::tetris::lanes::instruction_sets;
    use crate::tetris::rng::SeededRng;

    /// For each set of cells, the best spin and the stack afterwards.
    type Moves = BTreeMap<Cells, (u8, [u32; LANES])>;

    fn entry(at: Placement, spin: Option<Spin>, after: Stack) -> (Cells, (u8, [u32; LANES])) {
        let mut cells = at.cells();
        cells.sort_unstable();
        (cells, (spin.map_or(0, |spin| 1 + spin as u8), after.0))
    }

    fn fast<S: Simd>(simd: S, stack: &Stack, piece: Piece, system: RotationSystem) -> Moves {
        let mut moves = Moves::new();
        each_move(simd, stack, piece, system, |at, spin| {
            let (cells, outcome) = entry(at, spin, stack.lock(simd, at).0);
            assert!(moves.insert(cells, outcome).is_none(), "{at:?} came twice");
        });
        assert_eq!(count_landings(simd, stack, piece, system) as usize, moves.len());
        moves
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
            let rows = [4, 8, LOW_STACK as usize, 14, 17, 19, 24][round / 14 % 7];
            let mut cell = |y| if rng.below(rows + 2) > y + 2 { 'X' } else { '_' };
            let lines: Vec<String> =
                (0..rows).rev().map(|y| (0..10).map(|_| cell(y)).collect()).collect();
            let field = lines.join("/").parse().unwrap();
            let system = [RotationSystem::Srs, RotationSystem::SrsPlus][round % 2];
            for piece in [Piece::T, Piece::ALL[round % 7]] {
                let expected = plain(&field, piece, system);
                expected.values().for_each(|&(spin, _)| spins[spin as usize] += 1);
                for set in instruction_sets() {
                    let found =
                        dispatch!(set, simd => fast(simd, &Stack::of(&field), piece, system));
                    assert_eq!(found, expected, "{piece} on {field} with {set:?}");
                }
            }
        }
        assert!(spins.iter().all(|&count| count > 100), "{spins:?}");
    }

    /// Sparse blocks up to the limit make the kicks that start highest.
    #[test]
    fn low_lanes_miss_nothing_and_add_nothing_on_the_tallest_stacks_that_use_them() {
        fn compare<S: Simd>(simd: S, stack: &Stack, piece: Piece, system: RotationSystem) {
            let low: Pivots<Low<S>> = search(simd, stack, piece, system);
            let tall: Pivots<Tall<S>> = search(simd, stack, piece, system);
            assert_eq!(low.map(|it| *it.to_tall()), tall.map(|it| *it), "{piece} on {stack:?}");
        }
        let mut rng = SeededRng::new(2);
        for round in 0..30_000 {
            let mut stack = Stack::EMPTY;
            for _ in 0..5 + rng.below(30) {
                stack.0[rng.below(10)] |= bit(LOW_STACK as i32 - 1 - rng.below(5) as i32);
            }
            let system = [RotationSystem::Srs, RotationSystem::SrsPlus][round % 2];
            dispatch!(Level::new(), simd => compare(simd, &stack, Piece::ALL[round % 7], system));
        }
    }
}
