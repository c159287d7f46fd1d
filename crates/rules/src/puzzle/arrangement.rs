//! Tiles on a board, before it is known which goal they are meant for.

use std::fmt;

use super::{BoardError, Size};

/// Each tile of a size once, row by row, in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Arrangement {
    pub(super) size: Size,
    pub(super) tiles: Vec<u16>,
}

impl Arrangement {
    pub(super) fn new(size: Size, tiles: Vec<u16>) -> Result<Self, BoardError> {
        if tiles.len() != size.cells() {
            return Err(BoardError::WrongCount { found: tiles.len(), expected: size.cells() });
        }
        check_each_once(&tiles)?;
        Ok(Self { size, tiles })
    }
}

impl fmt::Display for Arrangement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_rows(f, self.size, &self.tiles)
    }
}

pub(super) fn write_rows(f: &mut fmt::Formatter, size: Size, tiles: &[u16]) -> fmt::Result {
    tiles.iter().enumerate().try_for_each(|(cell, tile)| match size.locate(cell) {
        (0, 0) => write!(f, "{tile}"),
        (_, 0) => write!(f, "/{tile}"),
        _ => write!(f, " {tile}"),
    })
}

/// Checks that the tiles are the numbers from 0 up, in any order.
pub(super) fn check_each_once(tiles: &[u16]) -> Result<(), BoardError> {
    let mut seen = vec![false; tiles.len()];
    let mut invalid = None;
    for &tile in tiles {
        match seen.get_mut(usize::from(tile)) {
            Some(seen @ false) => *seen = true,
            _ => invalid = invalid.or(Some(tile)),
        }
    }
    let missing = seen.iter().take_while(|&&seen| seen).count() as u16;
    match invalid {
        None => Ok(()),
        Some(tile) if usize::from(tile) < tiles.len() => {
            Err(BoardError::Duplicate { tile, missing })
        }
        Some(found) => Err(BoardError::Missing { missing, found }),
    }
}
