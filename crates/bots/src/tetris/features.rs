//! What the network is told about a position: a few dozen facts, each one of a small set.

use std::array;

use teahouse_rules::tetris::{Chain, Piece};

use super::stack::{Stack, WIDTH, below, height};

/// One fact about a position, such as its height. Each possible answer is an input of the network,
/// and an answer past the last counts as the last.
#[derive(Clone, Copy)]
struct InputGroup {
    first: u32,
    answers: u32,
}

impl InputGroup {
    const fn then(self, answers: u32) -> Self {
        Self { first: self.first + self.answers, answers }
    }

    #[inline(always)]
    fn is(self, answer: u32) -> u32 {
        self.first + answer.min(self.answers - 1)
    }
}

/// Defines each group after the one before it, with `GROUPS` and the number of `INPUTS`.
macro_rules! input_groups {
    ($($name:ident: $answers:expr,)+) => {
        /// Each group's name and number of answers.
        pub(super) const GROUPS: &[(&str, u32)] = &[$((stringify!($name), $answers)),+];
        input_groups!(after InputGroup { first: 0, answers: 0 }; $($name: $answers,)+);
    };
    (after $before:expr; $name:ident: $answers:expr, $($rest:tt)*) => {
        const $name: InputGroup = $before.then($answers);
        input_groups!(after $name; $($rest)*);
    };
    (after $last:expr;) => {
        pub(super) const INPUTS: usize = $last.then(0).first as usize;
    };
}

input_groups! {
    UNDER_ATTACK: 2,
    NEXT_PIECE: 8,
    NEXT_T: 12,
    NEXT_I: 12,
    HOLD: 8,
    CHAIN: 2 * 8,
    HIGHEST: 23,
    HIGHEST_IN_THE_MIDDLE: 22,
    BLOCKS: 20 + 18,
    ROUGHNESS: 32,
    WELL: 10 * 6,
    THREE_COLUMNS: 8 * 9 * 9,
    FOUR_COLUMNS: 7 * 7 * 7,
    ROWS_WITH_HOLES: 16,
    CAVES: 14,
    EXTRA_HOLES: 12,
    FIRST_COVER: 9,
    SECOND_COVER: 10,
    TOP_HOLE: 5 * 4 * 9,
    HOLE_COLUMN: 10 * 2,
    T_SLOT: 3 * 4 * 5,
    UPRIGHT_T_SLOT: 2 * 4 * 4,
}

/// The inputs that all positions at one depth share.
pub(super) fn of_queue(coming: &[Piece], under_attack: bool) -> [u32; 4] {
    let coming = &coming[..coming.len().min(5)];
    let wait = |piece| coming.iter().position(|&it| it == piece).unwrap_or(6 + coming.len()) as u32;
    [
        UNDER_ATTACK.is(under_attack.into()),
        NEXT_PIECE.is(coming.first().map_or(7, |&piece| piece as u32)),
        NEXT_T.is(wait(Piece::T)),
        NEXT_I.is(wait(Piece::I)),
    ]
}

/// Whatever takes the inputs of a position, one by one.
pub(super) trait Inputs {
    fn add(&mut self, input: u32);
}

#[inline(always)]
pub(super) fn of_position(stack: &Stack, hold: Option<Piece>, chain: Chain, to: &mut impl Inputs) {
    to.add(HOLD.is(hold.map_or(7, |piece| piece as u32)));
    to.add(CHAIN.is(2 * chain.clearing_pieces.min(7) + u32::from(chain.last_was_difficult)));
    let columns = stack.columns();
    let heights = array::from_fn(|x| height(columns[x]));
    surface(stack, &heights, to);
    holes(stack, &heights, to);
    t_slots(stack, &heights, to);
}

#[inline(always)]
fn surface(stack: &Stack, heights: &[u32; WIDTH], to: &mut impl Inputs) {
    let columns = stack.columns();
    to.add(HIGHEST.is(height(stack.used_rows())));
    to.add(HIGHEST_IN_THE_MIDDLE.is(height(columns[3] | columns[4] | columns[5] | columns[6])));

    // A low stack is counted exactly, because the count says how far off a perfect clear is.
    let blocks: u32 = columns.iter().map(|column| column.count_ones()).sum();
    to.add(BLOCKS.is(if blocks < 40 { blocks / 2 } else { 16 + blocks / 10 }));
    let edges: u32 = (1..WIDTH).map(|x| (columns[x - 1] ^ columns[x]).count_ones()).sum();
    to.add(ROUGHNESS.is(edges / 2));

    let lowest = (0..WIDTH).fold(u32::MAX, |lowest, x| lowest.min(heights[x] << 4 | x as u32));
    let (floor, well) = (lowest >> 4, lowest & 15);
    let ready =
        (0..WIDTH).fold(!0, |rows, x| rows & if x as u32 == well { !0 } else { columns[x] });
    to.add(WELL.is(6 * well + u32::unbounded_shl(ready, floor).leading_ones().min(5)));

    let steps: [i32; WIDTH - 1] = array::from_fn(|x| heights[x + 1] as i32 - heights[x] as i32);
    let step = |x: usize, most: i32| (steps[x].clamp(-most, most) + most) as u32;
    for x in 0..WIDTH - 2 {
        to.add(THREE_COLUMNS.first + 81 * x as u32 + 9 * step(x, 4) + step(x + 1, 4));
    }
    for x in 0..WIDTH - 3 {
        to.add(FOUR_COLUMNS.first + 49 * step(x, 3) + 7 * step(x + 1, 3) + step(x + 2, 3));
    }
}

#[inline(always)]
fn holes(stack: &Stack, heights: &[u32; WIDTH], to: &mut impl Inputs) {
    let columns = stack.columns();
    let holes: [u32; WIDTH] = array::from_fn(|x| columns[x].wrapping_neg() & !columns[x]);
    let rows = holes.iter().fold(0, |rows, holes| rows | holes);
    to.add(ROWS_WITH_HOLES.is(rows.count_ones()));
    if rows == 0 {
        return;
    }
    // A cave is a run of holes in one column.
    let tops: [u32; WIDTH] = array::from_fn(|x| holes[x] & !(holes[x] << 1));
    to.add(CAVES.is(tops.iter().map(|top| top.count_ones()).sum()));
    let count: u32 = holes.iter().map(|holes| holes.count_ones()).sum();
    to.add(EXTRA_HOLES.is(count - rows.count_ones()));

    // The rows to clear before the highest caves open, and then the next ones.
    let mut top_rows = tops.iter().fold(0, |rows, top| rows | top);
    let mut cover = 0;
    for question in [FIRST_COVER, SECOND_COVER] {
        let row = top_rows & top_rows.wrapping_neg();
        let over = |x: usize| if tops[x] & row != 0 { columns[x] } else { 0 };
        let needed = (0..WIDTH).fold(0, |rows, x| rows | over(x)) & row.wrapping_sub(1);
        to.add(question.is((needed & !cover).count_ones()));
        (cover, top_rows) = (needed, top_rows ^ row);
    }

    let mut holed = (0..WIDTH).fold(0_u32, |holed, x| holed | u32::from(holes[x] != 0) << x);
    while holed != 0 {
        let x = holed.trailing_zeros() as usize;
        holed &= holed - 1;
        let (ceiling, top) = (height(holes[x]), holes[x] & holes[x].wrapping_neg());
        let tall = (holes[x] >> (32 - ceiling)).trailing_ones();
        // Beside its top: a block or the wall, another hole, or the open sky.
        let side = |x: usize| {
            let column = stack.0[x % 16];
            u32::from(column & top == 0) + u32::from(column & (top | (top - 1)) == 0)
        };
        let (left, right) = (side(x + 15), side(x + 1));
        let roof = heights[x] - ceiling;
        to.add(TOP_HOLE.is(36 * (roof.min(5) - 1) + 9 * (tall.min(4) - 1) + 3 * left + right));
        to.add(HOLE_COLUMN.is(2 * x as u32 + u32::from(left == 2 || right == 2)));
        if tall >= 4 {
            upright_t_slot(stack, x, top, to);
        }
    }
}

/// The slot of a T-spin triple, or of its two-row cousin, in a cave with this top cell.
#[inline(always)]
fn upright_t_slot(stack: &Stack, x: usize, top: u32, to: &mut impl Inputs) {
    for side in [x + 15, x + 1] {
        // The T slides in over the block beside the cave's top cell, and is kicked down two rows.
        let column = stack.0[side % 16];
        if column.trailing_zeros() == top.trailing_zeros() + 1 && column & top << 2 == 0 {
            let missing = |row, own: u32| gaps(stack, row).saturating_sub(own);
            let upper = missing(top << 1, 1) + missing(top << 2, 2);
            let triple = u32::from(column & top << 3 != 0);
            let lower = missing(top << 3, 2 - triple);
            to.add(UPRIGHT_T_SLOT.is(16 * triple + 4 * upper.min(3) + lower.min(3)));
        }
    }
}

/// Places for a T that points down between two blocks, and how near their rows are to full.
#[inline(always)]
fn t_slots(stack: &Stack, heights: &[u32; WIDTH], to: &mut impl Inputs) {
    let columns = stack.columns();
    let is_dip = |x: usize| heights[x] < heights[x - 1].min(heights[x + 1]);
    let mut dips = (1..WIDTH - 1).fold(0_u32, |dips, x| dips | u32::from(is_dip(x)) << x);
    while dips != 0 {
        let x = dips.trailing_zeros() as usize;
        dips &= dips - 1;
        let y = heights[x - 1].min(heights[x + 1]).min(30);
        let (bar, sides) = (below(y + 1) ^ below(y), [columns[x - 1], columns[x + 1]]);
        if (sides[0] | sides[1]) & bar != 0 || sides[0] & sides[1] & bar << 1 == 0 {
            continue;
        }
        // Roofed already, or with a block further out on which a roof could stand, or neither.
        let roofed = (sides[0] | sides[1]) & bar >> 1 != 0;
        let propped = heights.get(x.wrapping_sub(2)).max(heights.get(x + 2)) > Some(&y);
        let roof = if roofed { 2 } else { u32::from(propped) };
        let (lower, upper) = (gaps(stack, bar << 1) - 1, gaps(stack, bar) - 3);
        to.add(T_SLOT.is(20 * roof + 5 * lower.min(3) + upper.min(4)));
    }
}

#[inline(always)]
fn gaps(stack: &Stack, row: u32) -> u32 {
    stack.0.iter().map(|column| u32::from(column & row == 0)).sum()
}
