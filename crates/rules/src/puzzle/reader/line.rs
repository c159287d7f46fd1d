//! One line of text, as cells.

use crate::puzzle::text::{excerpt, plain};

/// What stands between two separators.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Tile(u16),
    /// Nothing: the gap in a spreadsheet, or only padding.
    Empty,
    Word(String),
}

pub(super) type Row = Vec<Cell>;

pub(super) enum Line {
    /// A blank line or a comment, which ends a grid unless the next row is one that it lacks.
    Break,
    /// A table's border or a lone bracket, which never ends a grid.
    Border,
    /// Prose, with its first word.
    Title(String),
    /// A row of a grid, or a flat list.
    Row(Row),
    /// A whole board.
    Rows(Vec<Row>),
}

const DELIMITERS: [char; 5] = [',', ';', '\t', '|', '│'];
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

impl Line {
    pub(super) fn read(typed: &str) -> Self {
        let text: String = typed.chars().filter_map(plain).take_while(|&c| c != '#').collect();
        let text = text.replace(['"', '\'', '`', '\r'], "");
        if text.chars().all(|c| c == ' ' || DELIMITERS.contains(&c)) {
            return Self::Break;
        }
        if text.chars().all(is_border) {
            return Self::Border;
        }
        let mut rows: Vec<Row> = split_rows(unlabelled(&text)).into_iter().map(cells).collect();
        rows.retain(|row| row.iter().any(|cell| *cell != Cell::Empty));
        match title(&rows) {
            Some(word) => Self::Title(word),
            None if rows.len() == 1 => Self::Row(rows.remove(0)),
            None => Self::Rows(rows),
        }
    }
}

fn is_border(c: char) -> bool {
    "-=+: ".contains(c)
        || ('─'..='╿').contains(&c)
        || DELIMITERS.contains(&c)
        || OPENING.contains(&c)
        || CLOSING.contains(&c)
}

/// Drops the label from `start = [[1, 2], [3, 0]]` or `Board 7: 1 2/3 0`.
fn unlabelled(text: &str) -> &str {
    let is_board = |rest: &str| {
        let rows: Vec<Row> = split_rows(rest).into_iter().map(cells).collect();
        let tiles = rows.iter().flatten().filter(|cell| matches!(cell, Cell::Tile(_)));
        tiles.clone().count() >= 4 && tiles.clone().any(|cell| *cell == Cell::Tile(0))
    };
    text.split_once([':', '=']).map(|(_, rest)| rest).filter(|rest| is_board(rest)).unwrap_or(text)
}

/// Rows end at slashes, else at closing brackets, else at semicolons that part lists of cells.
fn split_rows(text: &str) -> Vec<&str> {
    let is_list = |part: &str| cells(part).iter().filter(|&cell| *cell != Cell::Empty).count() > 1;
    if text.contains('/') {
        text.split('/').collect()
    } else if text.split(CLOSING).filter(|part| is_list(part)).count() > 1 {
        text.split(CLOSING).collect()
    } else if text.split(';').filter(|part| is_list(part)).count() > 1 {
        text.split(';').collect()
    } else {
        vec![text]
    }
}

fn cells(row: &str) -> Row {
    // A comma outside the brackets parts two rows, and is no empty cell.
    let outside = |c: char| c == ' ' || DELIMITERS.contains(&c);
    let row = match row.trim_start_matches(outside).strip_prefix(OPENING) {
        Some(inside) => inside,
        None => row,
    };
    let row = match row.trim_end_matches(outside).strip_suffix(CLOSING) {
        Some(inside) => inside,
        None => row,
    };
    let mut cells = Vec::new();
    for field in row.split(DELIMITERS) {
        let before = cells.len();
        let words = field.split(|c| c == ' ' || OPENING.contains(&c) || CLOSING.contains(&c));
        cells.extend(words.filter(|word| !word.is_empty()).map(cell));
        if cells.len() == before {
            cells.push(Cell::Empty);
        }
    }
    cells
}

fn cell(word: &str) -> Cell {
    if word.chars().all(|c| "_.xX-*□".contains(c)) {
        return Cell::Tile(0);
    }
    // A spreadsheet may write a whole number as 7.0.
    let whole = match word.split_once('.') {
        Some((whole, zeros)) if zeros.len() < 3 && zeros.chars().all(|c| c == '0') => whole,
        _ => word,
    };
    whole.parse().map_or_else(|_| Cell::Word(excerpt(word)), Cell::Tile)
}

/// The first word of a line that is prose rather than a board with a slip in it.
fn title(rows: &[Row]) -> Option<String> {
    let mut filled = rows.iter().flatten().filter(|&cell| *cell != Cell::Empty);
    let mut words = filled.clone().filter_map(|cell| match cell {
        Cell::Word(word) => Some(word),
        _ => None,
    });
    let (word_count, count) = (words.clone().count(), filled.clone().count());
    let opens_with_word = matches!(filled.next(), Some(Cell::Word(word)) if word.len() > 2);
    let is_prose = 2 * word_count >= count || opens_with_word && count - word_count < 4;
    words.next().filter(|_| is_prose).cloned()
}
