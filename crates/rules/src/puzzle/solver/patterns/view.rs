//! One lower bound on a board's distance: the sum over patterns that share no tile.

use std::collections::HashMap;
use std::sync::Arc;

use super::layouts::{self, Place};
use super::pattern::Pattern;
use crate::puzzle::Size;
use crate::puzzle::homes::Homes;

/// The most patterns in a view.
const PATTERNS: usize = 3;

/// A partition of the tiles. If the gap's home is on the diagonal of a square board, the board is
/// as far from solved as its mirror image, so a mirrored view gets a second bound from the same
/// tables.
pub(super) struct View {
    patterns: Vec<Arc<Pattern>>,
    is_mirrored: bool,
    /// The pattern of each tile, and the border from each cell to each neighbour, as seen here.
    pattern_of: [u8; 16],
    borders: [[u8; 16]; 16],
    homes: Vec<u16>,
}

/// What a view knows of one board.
#[derive(Clone, Copy, Default)]
pub(super) struct Sight {
    pub(super) places: [Place; PATTERNS],
    pub(super) distances: [u8; PATTERNS],
    /// How many more slides may lead away from home before the search's bound is passed.
    pub(super) detours: i8,
}

impl View {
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

    pub(super) fn look(&self, board: &Homes) -> Sight {
        let board = if self.is_mirrored { &board.transposed() } else { board };
        let mut sight = Sight::default();
        for (index, (pattern, homes)) in self.patterns.iter().zip(&self.homes).enumerate() {
            let tiles = board.tiles().filter(|(_, home)| homes >> home & 1 == 1);
            sight.places[index] = pattern.layouts.place(tiles, board.gap());
            sight.distances[index] = pattern.distance(sight.places[index]);
        }
        sight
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

impl Sight {
    pub(super) fn distance(&self) -> usize {
        self.distances.into_iter().map(usize::from).sum()
    }
}
