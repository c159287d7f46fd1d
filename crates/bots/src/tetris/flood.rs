//! Spreads a piece over the field by shifts, falls and kicks, all its positions at once.

use fearless_simd::prelude::*;
use teahouse_rules::tetris::Piece;

use super::geometry::{Kicks, SHAPES, SPAWN_X, SPAWN_Y};
use super::lanes::{LANES, Lanes, Tall};
use super::stack::{Stack, below, bit};

/// An array of an expression for each index. Unlike a loop, it always leaves the index a constant,
/// so that shapes and kicks fold into the instructions.
macro_rules! each {
    ($index:ident in [$($value:literal),+] => $item:expr) => {
        [$({ let $index = $value; $item }),+]
    };
    ($facing:ident => $item:expr) => { each!($facing in [0_usize, 1, 2, 3] => $item) };
}
pub(super) use each;

/// A set of pivots for each facing.
pub(super) type Pivots<L> = [L; 4];

#[inline(always)]
pub(super) fn none<S: Simd, L: Lanes<S>>([north, east, south, west]: Pivots<L>) -> bool {
    (north | east | south | west).is_empty()
}

/// Where a piece overlaps nothing. An O only faces north.
#[inline(always)]
fn fitting<S: Simd, L: Lanes<S>>(simd: S, blocks: L, piece: Piece) -> Pivots<L> {
    let walls = L::from_tall(Stack::EMPTY.cells(simd));
    let blocks = each!(x in [-2, -1, 0, 1, 2] => blocks.across(-x));
    let walls = each!(x in [-2, -1, 0, 1, 2] => walls.across(-x));
    each!(facing => {
        let [a, b, c, d] = each!(cell => {
            let (x, y) = SHAPES[piece as usize][facing][cell];
            // A stack says nothing of the rows over its 32, so they are blocked as the floor is.
            let outside = L::rows(simd, below((-y).max(0) as u32) | !below((32 - y) as u32));
            blocks[(x + 2) as usize].up(-y) | (walls[(x + 2) as usize] | outside)
        });
        if piece == Piece::O && facing > 0 { L::rows(simd, 0) } else { !(a | b | c | d) }
    })
}

pub(super) struct Flood<S, L> {
    simd: S,
    fitting: Pivots<L>,
    pub(super) reached: Pivots<L>,
    /// Reached by a turn, and by the last kick of a turn.
    pub(super) turned: Pivots<L>,
    pub(super) fifth_kicked: Pivots<L>,
}

impl<S: Simd, L: Lanes<S>> Flood<S, L> {
    /// A piece that has appeared and fallen. Lanes that end below its first row need a low stack.
    #[inline(always)]
    pub(super) fn new(simd: S, stack: &Stack, piece: Piece) -> Self {
        let (blocks, nowhere) = (L::from_tall(stack.cells(simd)), L::rows(simd, 0));
        let fitting = if L::UNROLLED {
            match piece {
                Piece::I => fitting(simd, blocks, Piece::I),
                Piece::O => fitting(simd, blocks, Piece::O),
                Piece::T => fitting(simd, blocks, Piece::T),
                Piece::J => fitting(simd, blocks, Piece::J),
                Piece::L => fitting(simd, blocks, Piece::L),
                Piece::S => fitting(simd, blocks, Piece::S),
                Piece::Z => fitting(simd, blocks, Piece::Z),
            }
        } else {
            fitting(simd, blocks, piece)
        };

        // Over a low stack, the piece reaches every column in every facing before it falls.
        let reached = if L::ROWS < SPAWN_Y || stack.is_within(simd, SPAWN_Y as u32 - 2) {
            let entry = L::rows(simd, bit(SPAWN_Y.min(L::ROWS - 1)));
            each!(facing => (entry & fitting[facing]).fallen(fitting[facing]))
        } else {
            let mut spawn = [0; LANES];
            spawn[SPAWN_X as usize] = bit(SPAWN_Y + 1);
            let high = L::from_tall(Tall::load_array(simd, spawn)) & fitting[0];
            let low = high.up(-1) & fitting[0];
            [(low | high & !low.up(1)).fallen(fitting[0]), nowhere, nowhere, nowhere]
        };
        Self { simd, fitting, reached, turned: [nowhere; 4], fifth_kicked: [nowhere; 4] }
    }

    #[inline(always)]
    pub(super) fn resting(&self, facing: usize) -> L {
        self.fitting[facing] & !self.fitting[facing].up(1)
    }

    #[inline(always)]
    pub(super) fn rests_everywhere(&self) -> bool {
        none(each!(facing => self.resting(facing) & !self.reached[facing]))
    }

    #[inline(always)]
    pub(super) fn has_grown(&self, before: Pivots<L>) -> bool {
        !none(each!(facing => self.reached[facing] & !before[facing]))
    }

    /// Adds one shift either way, and any fall after it.
    #[inline(always)]
    pub(super) fn shift(&mut self) {
        self.reached = each!(facing => {
            let (at, fitting) = (self.reached[facing], self.fitting[facing]);
            ((at | at.across(-1) | at.across(1)) & fitting).fallen(fitting)
        });
    }

    /// Adds a quarter turn either way.
    #[inline(always)]
    pub(super) fn turn(&mut self, kicks: &Kicks) {
        if L::UNROLLED {
            each!(from => each!(way in [0, 1] => self.turn_from(from, way, kicks)));
        } else {
            for turn in 0..8 {
                self.turn_from(turn / 2, turn % 2, kicks);
            }
        }
    }

    #[inline(always)]
    fn turn_from(&mut self, from: usize, way: usize, kicks: &Kicks) {
        let (to, kicks) = ((from + 1 + 2 * way) % 4, &kicks[from][way]);
        let fitting = each!(dx in [-2, -1, 0, 1, 2] => self.fitting[to].across(-dx));
        // A move across columns costs the most, so the kicks that go equally far share one.
        let mut by_distance = [L::rows(self.simd, 0); 5];
        let mut blocked = self.reached[from];
        let [.., fifth] = each!(kick in [0, 1, 2, 3, 4] => {
            let (distance, dy) = ((kicks[kick].0 + 2) as usize, kicks[kick].1);
            let fits = fitting[distance].up(-dy);
            let rest = blocked & !fits;
            let lifted = (std::mem::replace(&mut blocked, rest) & fits).up(dy);
            by_distance[distance] = by_distance[distance] | lifted;
            lifted
        });
        let [a, b, c, d, e] =
            each!(dx in [-2, -1, 0, 1, 2] => by_distance[(dx + 2) as usize].across(dx));
        let turned = a | b | c | d | e;
        self.reached[to] = self.reached[to] | turned;
        self.turned[to] = self.turned[to] | turned;
        self.fifth_kicked[to] = self.fifth_kicked[to] | fifth.across(kicks[4].0);
    }
}
