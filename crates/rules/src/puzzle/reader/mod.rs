//! Boards as people type and paste them.

mod cell;
mod entry;
mod grid;
mod heading;
mod line;
mod numbering;

use std::collections::HashSet;
use std::mem;
use std::slice;
use std::str::FromStr;

use self::cell::{Cell, Row, filled, tiles};
pub use self::entry::Entry;
use self::heading::{Heading, Shape};
use self::line::{Content, Line};
use self::numbering::Numbering;
use super::arrangement::{Arrangement, check_each_once};
use super::text::MAX_LINE;
use super::{Board, BoardError, Goal, Size, SizeError};

/// Finds boards in text that arrives line by line.
///
/// A line with a `/`, or one that is a whole square board, is one board. Other consecutive lines
/// form one grid, and where both readings fit, the grid wins. Cells are separated by spaces,
/// commas, semicolons, tabs or brackets, and the gap is `0`, `_`, `.`, `x` or an empty spreadsheet
/// cell. A size such as `8x2` before a flat list gives its shape. Other titles and labels are
/// skipped, as is a line's number, and `#` starts a comment.
///
/// ```
/// use teahouse_rules::puzzle::BoardReader;
///
/// let mut reader = BoardReader::default();
/// let mut entries = Vec::new();
/// for line in ["# From a spreadsheet", "1,2,3", "4,,6", "7,5,8", "", "1 2/3 3"] {
///     entries.extend(reader.read_line(line));
/// }
/// entries.extend(reader.finish());
///
/// assert_eq!(entries[0].board, "1 2 3/4 0 6/7 5 8".parse());
/// assert_eq!(entries[1].line, 6);
/// assert!(entries[1].board.is_err());
/// ```
#[derive(Debug, Default)]
pub struct BoardReader {
    lines_read: usize,
    /// The rows that may yet be continued, up to the most that a board can have.
    grid: Vec<Row>,
    /// Where those rows start, and how many there were in all.
    start: Start,
    grid_height: usize,
    /// Whether the last line was a blank one that may only be double spacing, and whether the grid
    /// has gone on after such a line.
    after_blank_line: bool,
    is_double_spaced: bool,
    /// Prose that is an error unless it turns out to stand above a board.
    title: Option<Entry>,
    /// The cells of the last title, which may be the first row of a grid.
    title_row: Row,
    /// What titles have said of the next board, and of all that follow.
    heading: Heading,
    default_shape: Option<Shape>,
    /// The line of a lone number above the next board, and the square that has it as its side.
    side: Option<(usize, Size)>,
    numbering: Numbering,
    /// Whether the last line was part of a board, and whether any board has had a title.
    after_board: bool,
    has_titles: bool,
    found: Vec<Entry>,
}

/// The first line of a board, and what is known there.
#[derive(Clone, Copy, Debug, Default)]
struct Start {
    line: usize,
    heading: Heading,
    first_number_is_marked: bool,
}

impl BoardReader {
    /// The most bytes in a line: 1 MiB.
    pub const MAX_LINE: usize = MAX_LINE;

    /// Takes the next line, and returns the boards that are now complete.
    pub fn read_line(&mut self, text: &str) -> Vec<Entry> {
        self.lines_read += 1;
        let Line { content, heading, first_number_is_marked } = match text.len() {
            ..=Self::MAX_LINE => Line::read(text),
            _ => Line::of(Content::Refused(BoardError::LineTooLong)),
        };
        self.take_lone_number_as_size(&content);
        let resumes = self.after_blank_line
            && matches!(&content, Content::Row(row) if self.is_missing_row(row));
        self.is_double_spaced |= resumes;
        if mem::take(&mut self.after_blank_line) && !resumes {
            self.end_paragraph();
        }
        let start = Start { line: self.lines_read, heading, first_number_is_marked };
        match content {
            Content::Border => {}
            Content::Blank => self.add_break(false),
            Content::Comment => {
                self.add_break(true);
                self.note_comment(heading.shape);
            }
            Content::Title(word, row) => self.add_title(word, row, start),
            Content::Rows(rows) => self.add_line(&rows, start),
            Content::Row(row) => self.add_row(row, start),
            Content::Refused(error) => {
                self.end_grid();
                let start = self.begin(start);
                self.add_board(start, Err(error), false);
            }
        }
        mem::take(&mut self.found)
    }

    /// Ends the text, and returns the boards that were still open.
    pub fn finish(mut self) -> Vec<Entry> {
        self.end_grid();
        self.found.extend(self.title);
        self.found
    }

    /// The square whose side the grid names, if the grid is one number.
    fn lone_side(&self) -> Option<Size> {
        let [row] = &self.grid[..] else { return None };
        let side = usize::from(tiles(row).next()?);
        if filled(row).count() == 1 { Size::new(side, side).ok() } else { None }
    }

    /// A lone number is a size if a board comes next.
    fn take_lone_number_as_size(&mut self, next: &Content) {
        let starts_board = match next {
            Content::Row(row) => row.len() > 1 && !self.completes_lone_number(row),
            Content::Rows(_) => true,
            _ => false,
        };
        if starts_board && let Some(size) = self.lone_side() {
            self.side = Some((self.start.line, size));
            self.heading.is_goal |= self.start.heading.is_goal;
            (self.grid, self.grid_height) = (Vec::new(), 0);
        }
    }

    /// Whether a row and the grid's lone number are a whole board, with an empty cell as its gap.
    fn completes_lone_number(&self, row: &Row) -> bool {
        self.grid.len() == 1 && grid::is_complete(&[self.grid[0].clone(), row.clone()])
    }

    fn add_break(&mut self, is_comment: bool) {
        // The top rows of a board can look like a whole smaller one, as `0 1 2 3` does.
        let is_short_list = matches!(&self.grid[..], [row] if row.len() == 4);
        let may_go_on = is_comment || is_short_list || self.is_double_spaced;
        if self.lone_side().is_some() {
            // Comments and blank lines may stand between a size and its board.
        } else if self.could_be_top() && (may_go_on || !grid::is_complete(&self.grid)) {
            self.after_blank_line = true;
        } else {
            self.end_paragraph();
        }
    }

    fn note_comment(&mut self, shape: Option<Shape>) {
        if let Some(Shape::Possible(size)) = shape
            && self.default_shape != Some(Shape::Named(size))
        {
            self.default_shape = shape;
        }
    }

    fn add_title(&mut self, word: String, row: Row, start: Start) {
        if grid::is_damaged_row(&self.grid, &row) {
            return self.extend_grid(row);
        }
        self.end_grid();
        self.title_row = row;
        self.heading = start.heading.or(self.heading);
        self.default_shape = match start.heading.shape {
            Some(Shape::Stated(size)) => Some(Shape::Named(size)),
            shape => shape.or(self.default_shape),
        };
        self.has_titles |= matches!(start.heading.shape, Some(Shape::Stated(_)));
        let refusal = Err(BoardError::NotATile { text: word });
        self.title.get_or_insert(Entry::new(start.line, refusal, false));
    }

    /// Adds what the lines above have said to the start of a board.
    fn begin(&mut self, start: Start) -> Start {
        let heading = self.heading_for(start.heading);
        self.heading = Heading::default();
        Start { heading, ..start }
    }

    fn heading_for(&self, own: Heading) -> Heading {
        let above = self.heading.or(Heading { shape: self.default_shape, is_goal: false });
        match (own.shape, above.shape) {
            // A size above the board settles what its own line leaves in doubt.
            (Some(Shape::Possible(_) | Shape::Side(_)), Some(Shape::Stated(_))) => above.or(own),
            _ => own.or(above),
        }
    }

    fn add_line(&mut self, rows: &[Row], start: Start) {
        self.end_grid();
        let start = self.begin(start);
        self.add_one_line(rows, start);
    }

    fn add_one_line(&mut self, rows: &[Row], start: Start) {
        let board = self.numbering.read(rows, start.heading.shape, start.first_number_is_marked);
        self.add_board(start, board, false);
    }

    fn add_row(&mut self, row: Row, start: Start) {
        if self.is_whole_board(&row, start.heading) {
            return self.add_line(&[row], start);
        }
        let has_size = matches!(start.heading.shape, Some(Shape::Stated(_) | Shape::Named(_)));
        let is_next_side = filled(&row).count() == 1 && grid::is_complete(&self.grid);
        if has_size || is_next_side || !self.continues_grid(&row) {
            self.end_grid();
            self.start = self.begin(start);
        }
        self.extend_grid(row);
    }

    /// Whether a flat list is sure to be no row of a grid.
    fn is_whole_board(&self, row: &Row, own: Heading) -> bool {
        let list: Vec<u16> = tiles(row).collect();
        let is_its_size = |heading: Heading| {
            let size = heading.shape.and_then(|shape| shape.size_of_list(list.len()));
            size.is_some_and(|size| size.cells() == list.len())
        };
        let is_square = grid::is_complete(slice::from_ref(row));
        let is_oblong = !is_square && check_each_once(&list).is_ok() && !self.is_missing_row(row);
        is_its_size(own)
            || is_oblong && is_its_size(self.heading_for(own))
            || is_square && list.len() > Size::MAX_SIDE
    }

    fn extend_grid(&mut self, row: Row) {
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

    /// Whether the grid could be the top of a board.
    fn could_be_top(&self) -> bool {
        let count = self.grid.iter().flat_map(tiles).count();
        count > 0 && self.known_tiles().len() == count
    }

    /// Whether a row is as long as the grid's, and has none of its tiles.
    fn is_missing_row(&self, row: &Row) -> bool {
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
        let (mut rows, height) = (mem::take(&mut self.grid), mem::take(&mut self.grid_height));
        let mut start = self.start;
        self.is_double_spaced = false;
        let Some(first) = rows.first() else { return };
        if height > rows.len() {
            let error = SizeError::TooBig { width: tiles(first).count(), height };
            return self.add_board(start, Err(error.into()), true);
        }
        let numbers = Row::from_iter(tiles(&self.title_row).map(Cell::Tile));
        let with_title = [slice::from_ref(&numbers), &rows].concat();
        if grid::is_complete(&with_title) {
            rows = with_title;
        } else if grid::is_damaged_row(&rows, &self.title_row) {
            rows.insert(0, mem::take(&mut self.title_row));
        } else if height == 1 {
            return self.add_one_line(&rows, start);
        } else if grid::is_complete(&rows[..1]) && grid::is_complete(&rows[1..]) {
            // The grid does not fit, but a flat list with a grid below it does.
            self.add_one_line(&[rows.remove(0)], start);
            start = Start { line: start.line + 1, ..Start::default() };
        }
        self.add_board(start, grid::arrangement(&rows, start.heading.shape), true);
    }

    fn add_board(
        &mut self,
        start: Start,
        mut board: Result<Arrangement, BoardError>,
        is_grid: bool,
    ) {
        self.title_row.clear();
        if let Some(prose) = self.title.take() {
            // In the middle of a plain list, with a board on each line, prose is a bad board.
            if self.after_board && !self.has_titles && !is_grid {
                self.found.push(prose);
            } else {
                self.has_titles = true;
            }
        }
        if let (Some((line, expected)), Ok(Arrangement { size, .. })) = (self.side.take(), &board)
            && *size != expected
        {
            let refusal = Err(BoardError::WrongSize { found: *size, expected });
            // A grid may have lost rows. A board on one line is whole, so only the number is wrong.
            if is_grid {
                board = refusal;
            } else {
                self.found.push(Entry::new(line, refusal, false));
            }
        }
        self.after_board = true;
        self.found.push(Entry::new(start.line, board, start.heading.is_goal));
    }
}

/// Whether a row is a whole square board, or a long list that would be one without a typo.
fn is_flat_list(row: &Row) -> bool {
    let count = tiles(row).count();
    let low = tiles(row).filter(|&tile| usize::from(tile) <= count).count();
    grid::is_complete(slice::from_ref(row)) || count >= 8 && low + 1 >= count
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        read_one(text, |entry| entry.board)
    }
}

impl FromStr for Goal {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match Self::named(text) {
            Some(goal) => Ok(goal),
            None => read_one(text, |entry| entry.arrangement).map(Self::given),
        }
    }
}

/// What `pick` takes from the only entry of the text.
fn read_one<T>(text: &str, pick: impl Fn(Entry) -> Result<T, BoardError>) -> Result<T, BoardError> {
    let mut reader = BoardReader::default();
    let mut found = Vec::new();
    for line in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')) {
        found.extend(reader.read_line(line));
        if found.len() > 1 {
            break;
        }
    }
    found.extend(reader.finish());
    let mut boards = found.into_iter().map(pick);
    let board = boards.next().ok_or(BoardError::Empty)??;
    boards.next().map_or(Ok(board), |next| next.and(Err(BoardError::Several)))
}
