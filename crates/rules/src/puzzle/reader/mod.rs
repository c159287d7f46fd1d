//! Boards as people type and paste them.

mod grid;
mod line;

use std::collections::HashSet;
use std::mem;
use std::slice;
use std::str::FromStr;

use self::line::{Cell, Line, Row};
use super::{Board, BoardError, Size, SizeError};

/// Finds boards in text that arrives line by line.
///
/// A line with a `/`, or one that is a whole square board, is one board. Other consecutive lines
/// form one grid, and where both readings fit, the grid wins. Cells are parted by spaces, commas,
/// semicolons, tabs or brackets, and the gap is `0`, `_`, `.`, `x` or an empty spreadsheet cell.
/// Titles are skipped, and `#` starts a comment.
#[derive(Debug, Default)]
pub struct BoardReader {
    lines_read: usize,
    /// The rows that may yet be continued, up to the most that a board can have.
    grid: Vec<Row>,
    /// The line of the first of those rows, and how many there were in all.
    grid_line: usize,
    grid_height: usize,
    /// Whether the last line was a blank one that may only be double spacing.
    is_paused: bool,
    /// Prose that is an error unless it turns out to stand above a board.
    title: Option<Entry>,
    /// Whether the last line was part of a board, and whether any board has had a title.
    after_board: bool,
    has_titles: bool,
    found: Vec<Entry>,
}

/// One board of the text, or why it was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// What was there.
    pub board: Result<Board, BoardError>,
}

impl BoardReader {
    /// The most bytes in a line.
    pub const MAX_LINE: usize = 1 << 20;

    /// Takes the next line, and returns the boards that are now complete.
    pub fn read_line(&mut self, text: &str) -> Vec<Entry> {
        self.lines_read += 1;
        let line = (text.len() <= Self::MAX_LINE).then(|| Line::read(text));
        let resumes = matches!(&line, Some(Line::Row(row)) if self.is_paused && self.lacks(row));
        if mem::take(&mut self.is_paused) && !resumes {
            self.end_paragraph();
        }
        let Some(line) = line else {
            self.add_line(Err(BoardError::LineTooLong));
            return mem::take(&mut self.found);
        };
        match line {
            Line::Border => {}
            Line::Break if self.is_unfinished() => self.is_paused = true,
            Line::Break => self.end_paragraph(),
            Line::Title(text) => {
                self.end_grid();
                let board = Err(BoardError::NotATile { text });
                self.title.get_or_insert(Entry { line: self.lines_read, board });
            }
            Line::Rows(rows) => self.add_line(grid::board(&rows)),
            Line::Row(row) => self.add_row(row),
        }
        mem::take(&mut self.found)
    }

    /// Ends the text, and returns the boards that were still open.
    pub fn finish(mut self) -> Vec<Entry> {
        self.end_grid();
        self.found.extend(self.title);
        self.found
    }

    fn add_line(&mut self, board: Result<Board, BoardError>) {
        self.end_grid();
        self.add_board(self.lines_read, board, false);
    }

    fn add_row(&mut self, row: Row) {
        if tiles(&row).count() > Size::MAX_SIDE && grid::is_complete(slice::from_ref(&row)) {
            return self.add_line(grid::board(&[row]));
        }
        if !self.continues_grid(&row) {
            self.end_grid();
            self.grid_line = self.lines_read;
        }
        self.grid_height += 1;
        if self.grid.len() < Size::MAX_SIDE {
            self.grid.push(row);
        }
    }

    /// A flat list is a board by itself, unless it is also a row that the grid lacks.
    fn continues_grid(&self, row: &Row) -> bool {
        let Some(first) = self.grid.first() else { return false };
        let starts_flat = self.grid.len() == 1 && is_flat_list(first);
        if !starts_flat && !is_flat_list(row) {
            return true;
        }
        let (known, width) = (self.known_tiles(), tiles(first).count());
        tiles(row).count().abs_diff(width) <= 1
            && 2 * tiles(row).filter(|tile| known.contains(tile)).count() < width
    }

    /// Whether the grid could be the top of a board, and is not a whole one.
    fn is_unfinished(&self) -> bool {
        let count = self.grid.iter().flat_map(tiles).count();
        count > 0 && self.known_tiles().len() == count && !grid::is_complete(&self.grid)
    }

    /// Whether a row is as long as the grid's, and has none of its tiles.
    fn lacks(&self, row: &Row) -> bool {
        let known = self.known_tiles();
        self.grid.first().is_some_and(|first| first.len() == row.len())
            && !tiles(row).any(|tile| known.contains(&tile))
    }

    fn known_tiles(&self) -> HashSet<u16> {
        self.grid.iter().flat_map(tiles).collect()
    }

    fn end_paragraph(&mut self) {
        self.end_grid();
        self.after_board = false;
    }

    fn end_grid(&mut self) {
        let (rows, height) = (mem::take(&mut self.grid), mem::take(&mut self.grid_height));
        let board = match rows.first() {
            None => return,
            Some(row) if height > rows.len() => {
                Err(SizeError::TooBig { width: tiles(row).count(), height }.into())
            }
            // The grid does not fit, but a flat list with a grid below it does.
            Some(_) if grid::is_complete(&rows[..1]) && grid::is_complete(&rows[1..]) => {
                self.add_board(self.grid_line, grid::board(&rows[..1]), false);
                self.grid_line += 1;
                grid::board(&rows[1..])
            }
            Some(_) => grid::board(&rows),
        };
        self.add_board(self.grid_line, board, height > 1);
    }

    fn add_board(&mut self, line: usize, board: Result<Board, BoardError>, is_grid: bool) {
        if let Some(prose) = self.title.take() {
            // In the middle of a plain list, with a board on each line, prose is a bad board.
            if self.after_board && !self.has_titles && !is_grid {
                self.found.push(prose);
            } else {
                self.has_titles = true;
            }
        }
        self.after_board = true;
        self.found.push(Entry { line, board });
    }
}

fn tiles(row: &Row) -> impl Iterator<Item = u16> {
    row.iter().filter_map(|cell| match cell {
        Cell::Tile(tile) => Some(*tile),
        _ => None,
    })
}

/// Whether a row is a whole square board, or a long list that is one but for a slip.
fn is_flat_list(row: &Row) -> bool {
    let count = tiles(row).count();
    let low = tiles(row).filter(|&tile| usize::from(tile) <= count).count();
    grid::is_complete(slice::from_ref(row)) || count >= 8 && low + 1 >= count
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut reader = BoardReader::default();
        let mut found = Vec::new();
        for line in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')) {
            found.extend(reader.read_line(line));
            if found.len() > 1 {
                break;
            }
        }
        found.extend(reader.finish());
        let mut boards = found.into_iter().map(|entry| entry.board);
        let board = boards.next().ok_or(BoardError::Empty)??;
        boards.next().map_or(Ok(board), |next| next.and(Err(BoardError::Several)))
    }
}
