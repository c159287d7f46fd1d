//! One lower bound on a board's distance: the sum over patterns that share no tile.

use std::collections::HashMap;
use std::sync::Arc;

use super::layouts::{self, Place};
use super::pattern::Pattern;
use crate::puzzle::Size;
use crate::puzzle::homes::Homes;

/// The most patterns in a partition.
const MAX_PATTERNS: usize = 3;

/// A partition of the tiles. If the gap's home is on the diagonal of a square board, the board is
/// as far from solved as its mirror image, so a mirrored heuristic gets a second lower bound from
/// the same tables.
pub(super) struct Heuristic {
    patterns: Vec<Arc<Pattern>>,
    is_mirrored: bool,
    /// The pattern of each tile, and the border from each cell to each neighbour, after mirroring.
    pattern_of: [u8; 16],
    borders: [[u8; 16]; 16],
    homes: Vec<u16>,
}

/// A heuristic's value for one board, kept by pattern so that a slide updates only one part.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    pub(super) places: [Place; MAX_PATTERNS],
    pub(super) distances: [u8; MAX_PATTERNS],
    /// How many more slides may lead away from home before the search's bound is passed.
    pub(super) detours: i8,
}

impl Heuristic {
    pub(super) fn new(
        size: Size,
        gap_home: usize,
        partition: &[u16],
        patterns: &HashMap<u16, Arc<Pattern>>,
        is_mirrored: bool,
    ) -> Self {
        let seen = |cell| if is_mirrored { size.transpose(cell) } else { cell };
        let mut pattern_of = [0; 16];
        for home in 0..size.cells() {
            let pattern = partition.iter().position(|homes| homes >> seen(home) & 1 == 1);
            pattern_of[usize::from(Homes::number(home, gap_home))] = pattern.unwrap_or(0) as u8;
        }
        let mut borders = [[0; 16]; 16];
        for (border, (a, b)) in (0..).zip(layouts::borders(size)) {
            borders[seen(a)][seen(b)] = border;
            borders[seen(b)][seen(a)] = border;
        }
        let patterns = partition.iter().map(|homes| Arc::clone(&patterns[homes])).collect();
        Self { patterns, is_mirrored, pattern_of, borders, homes: partition.to_vec() }
    }

    pub(super) fn estimate(&self, board: &Homes) -> Estimate {
        let board = if self.is_mirrored { &board.transposed() } else { board };
        let mut estimate = Estimate::default();
        for (index, (pattern, homes)) in self.patterns.iter().zip(&self.homes).enumerate() {
            let tiles = board.tiles().filter(|(_, home)| homes >> home & 1 == 1);
            estimate.places[index] = pattern.layouts.place(tiles, board.gap());
            estimate.distances[index] = pattern.distance(estimate.places[index]);
        }
        estimate
    }

    /// Which pattern holds a tile.
    pub(super) fn pattern_of(&self, tile: u8) -> (usize, &Pattern) {
        let index = usize::from(self.pattern_of[usize::from(tile % 16)]);
        (index, &self.patterns[index])
    }

    pub(super) fn border(&self, from: u8, to: u8) -> u8 {
        self.borders[usize::from(from % 16)][usize::from(to % 16)]
    }
}

impl Estimate {
    pub(super) fn distance(&self) -> usize {
        self.distances.into_iter().map(usize::from).sum()
    }
}
