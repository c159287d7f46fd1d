//! The beam's score, as tables. Lower is better, and only differences matter.

use super::formula::Weights;
use crate::puzzle::{Board, Direction, Size};

/// Score points for one move.
pub(super) const UNIT: f32 = 100.0;

/// A cell, as its row times [`ROW`] plus its column, or the tile that belongs there. The difference
/// of two codes tells how the cells lie to each other.
pub(super) type Code = u16;
const ROW: Code = 64;
/// The gap, and what is off the board. Its difference from a tile never equals that of two tiles.
pub(super) const NO_TILE: Code = 48 * ROW;
const CODES: usize = 1 << 12;
const DIFFERENCES: usize = 2 * CODES;

/// Scores the boards of one size.
pub(super) struct Scorer {
    pub(super) size: Size,
    /// The cell that slides each way into each cell, or the one past the last if there is none.
    pub(super) movers: Vec<[u16; 4]>,
    pub(super) codes: Vec<Code>,
    /// The score of each tile in each cell, and where each tile's run of them starts.
    displaced: Vec<i32>,
    runs: Box<[u32; CODES]>,
    /// The score of a tile's neighbour on each side, by the difference of their codes.
    neighbour_scores: Box<[[i16; DIFFERENCES]; 4]>,
    /// The score of the gap in each cell.
    gap: Vec<i32>,
    conflict: i32,
}

impl Scorer {
    pub(super) fn new(size: Size, weights: &Weights) -> Self {
        let cells = 0..size.cells();
        let code = |(row, column)| row as Code * ROW + column as Code;
        let codes: Vec<Code> = cells.clone().map(|cell| code(size.locate(cell))).collect();
        let mut runs = Box::new([0; CODES]);
        for (home, &code) in codes.iter().enumerate() {
            runs[usize::from(code)] = (home * size.cells()) as u32;
        }
        let mover = |cell, way| size.mover(cell, way).unwrap_or(size.cells()) as u16;
        let gap = |cell| (UNIT * weights.open_gap * size.movers(cell).count() as f32) as i32;
        Self {
            size,
            movers: cells.clone().map(|cell| Direction::ALL.map(|way| mover(cell, way))).collect(),
            codes,
            displaced: displaced(size, weights),
            runs,
            neighbour_scores: Box::new(
                Direction::ALL.map(|way| neighbour_scores(size, weights, way)),
            ),
            gap: cells.map(gap).collect(),
            conflict: (UNIT * weights.conflict) as i32,
        }
    }

    /// A board as codes, with one more cell that stands for everything off the board.
    pub(super) fn encode(&self, board: &Board) -> Vec<Code> {
        let mut tiles = vec![NO_TILE; self.size.cells() + 1];
        board.homes().for_each(|(cell, home)| tiles[cell] = self.codes[home]);
        tiles
    }

    /// The steps from a cell to a tile's home.
    pub(super) fn steps(&self, cell: usize, tile: Code) -> u16 {
        let cell = self.codes[cell];
        (cell / ROW).abs_diff(tile / ROW) + (cell % ROW).abs_diff(tile % ROW)
    }

    /// What a slide does to the tile's own score.
    #[inline]
    pub(super) fn tile_change(&self, tile: Code, from: usize, to: usize) -> i32 {
        let run = self.runs[usize::from(tile) % CODES] as usize;
        self.displaced[run + to] - self.displaced[run + from]
    }

    /// What a slide does to the board's score, conflicts aside.
    #[inline]
    pub(super) fn change(&self, board: &[Code], from: usize, to: usize) -> i32 {
        let tile = board[from];
        let neighbours = |cell: usize| -> i32 {
            let difference = |other: u16| usize::from(board[usize::from(other)].wrapping_sub(tile));
            let sides = self.movers[cell].iter().zip(&*self.neighbour_scores);
            sides.map(|(&other, side)| i32::from(side[difference(other) % DIFFERENCES])).sum()
        };
        self.tile_change(tile, from, to) + neighbours(to) - neighbours(from) + self.gap[from]
            - self.gap[to]
    }

    /// Whether a slide takes its tile into or out of its home row or column.
    #[inline]
    pub(super) fn crosses_home_line(&self, tile: Code, from: usize, to: usize) -> bool {
        let (from, to) = (self.codes[from], self.codes[to]);
        let line = if from ^ to < ROW { ROW - 1 } else { !(ROW - 1) };
        ((tile ^ from) & line == 0) | ((tile ^ to) & line == 0)
    }

    /// What such a slide does to the conflicts in that line.
    #[inline]
    pub(super) fn conflict_change(&self, board: &[Code], from: usize, to: usize) -> i32 {
        let (tile, cell) = (board[from], self.codes[to]);
        let (width, height) = (self.size.width(), self.size.height());
        // `line` masks the part of a code that says which column, or which row.
        let (line, first, stride, length, place) = if self.codes[from] ^ cell < ROW {
            (ROW - 1, usize::from(tile % ROW), width, height, cell / ROW)
        } else {
            (!(ROW - 1), usize::from(tile / ROW) * width, 1, width, cell % ROW)
        };
        let mut conflicts = 0;
        for index in 0..length {
            let other = board[first + index * stride];
            let shares_line = ((other ^ tile) & line == 0) & (other != NO_TILE) & (other != tile);
            conflicts += i32::from(shares_line & ((other < tile) != (index < usize::from(place))));
        }
        self.conflict * if (tile ^ cell) & line == 0 { conflicts } else { -conflicts }
    }
}

fn displaced(size: Size, weights: &Weights) -> Vec<i32> {
    let (bottom, right) = size.locate(size.cells() - 1);
    let places: Vec<_> = (0..size.cells()).map(|cell| size.locate(cell)).collect();
    let by_offset: Vec<_> =
        places.iter().map(|&(row, column)| weights.displaced(row, column)).collect();
    // Distances from the gap's corner, from -0.5 to 0.5.
    let far = |(row, column)| 0.5 - (row + column) as f32 / (bottom + right) as f32;
    let far_line = |(row, column): (usize, usize)| {
        (bottom - row).max(right - column) as f32 / bottom.max(right) as f32 - 0.5
    };
    let by_cell: Vec<_> = places.iter().map(|&cell| (weights.far_cell * far(cell)).exp()).collect();

    let mut table = Vec::with_capacity(size.cells().pow(2));
    for (index, &home) in places.iter().enumerate() {
        let weight = (weights.far_line * far_line(home) + weights.far_home * far(home)).exp();
        let edges = weights.edge * (4 - size.movers(index).count()) as f32;
        table.extend(places.iter().zip(&by_cell).map(
            |(cell, by_cell)| match cell.0.abs_diff(home.0) * size.width() + cell.1.abs_diff(home.1)
            {
                0 => 0,
                offset => (UNIT * weight * by_cell * (by_offset[offset] + edges)) as i32,
            },
        ));
    }
    table
}

/// The scores for the neighbour that would slide `way` into a tile's cell.
fn neighbour_scores(size: Size, weights: &Weights, way: Direction) -> [i16; DIFFERENCES] {
    let offsets = |side: usize| 1 - side as isize..side as isize;
    let mut table = [0; DIFFERENCES];
    for rows in offsets(size.height()) {
        for columns in offsets(size.width()).filter(|&columns| (rows, columns) != (0, 0)) {
            let score = match way {
                Direction::Up => weights.neighbour_score(rows, columns),
                Direction::Down => weights.neighbour_score(-rows, columns),
                Direction::Left => weights.neighbour_score(columns, rows),
                Direction::Right => weights.neighbour_score(-columns, rows),
            };
            table[(rows * ROW as isize + columns) as usize % DIFFERENCES] = (UNIT * score) as i16;
        }
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::solver::beam::formula::FORMULA;
    use crate::rng::StableRng;

    /// The score of a whole board, from its definition.
    fn plain_score(scorer: &Scorer, weights: &Weights, board: &Board) -> i32 {
        let size = board.size();
        let signed = |cell| <[usize; 2]>::from(size.locate(cell)).map(|index| index as isize);
        let offset = |from, to| [0, 1].map(|axis| signed(to)[axis] - signed(from)[axis]);
        let mut score = scorer.gap[board.gap()];
        for (cell, home) in board.homes() {
            score += scorer.displaced[home * size.cells() + cell];
            for (other, other_home) in board.homes().filter(|&(other, _)| other > cell) {
                let (now, then) = (offset(cell, other), offset(home, other_home));
                for (along, across) in [(0, 1), (1, 0)].into_iter().filter(|axes| now[axes.1] == 0)
                {
                    if now[along] == 1 {
                        score += (UNIT * weights.neighbour_score(then[along], then[across])) as i32;
                    }
                    if offset(cell, home)[across] == 0 && then[across] == 0 && then[along] < 0 {
                        score += scorer.conflict;
                    }
                }
            }
        }
        score
    }

    #[test]
    fn a_slide_changes_the_score_as_scoring_afresh_does() {
        let mut rng = StableRng::new(1);
        for size in ["2x5", "4x4", "7x3", "3x20"].map(|size| size.parse().unwrap()) {
            let weights = Weights::new(&FORMULA, size, 0);
            let (scorer, mut board) = (Scorer::new(size, &weights), Board::shuffled(size, 1));
            for _ in 0..1000 {
                let Some(from) = board.mover(Direction::ALL[rng.below(4)]) else { continue };
                let (tiles, to) = (scorer.encode(&board), board.gap());
                let mut score = plain_score(&scorer, &weights, &board);
                score += scorer.change(&tiles, from, to);
                if scorer.crosses_home_line(tiles[from], from, to) {
                    score += scorer.conflict_change(&tiles, from, to);
                }
                board.move_gap(from);
                assert_eq!(score, plain_score(&scorer, &weights, &board), "{board}");
            }
        }
    }
}
