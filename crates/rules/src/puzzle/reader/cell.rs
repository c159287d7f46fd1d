//! The text of one row, as cells.

use crate::puzzle::text::excerpt;

/// What stands between two separators.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Tile(u16),
    /// Nothing: the gap in a spreadsheet, or only padding.
    Empty,
    Word(String),
}

pub(super) type Row = Vec<Cell>;

pub(super) const DELIMITERS: [char; 5] = [',', ';', '\t', '|', '│'];
pub(super) const OPENING: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSING: [char; 3] = [']', ')', '}'];
const GAPS: &str = "_.xX-*□";

pub(super) fn tiles(row: &Row) -> impl Iterator<Item = u16> {
    row.iter().filter_map(|cell| match cell {
        Cell::Tile(tile) => Some(*tile),
        _ => None,
    })
}

pub(super) fn filled(row: &Row) -> impl DoubleEndedIterator<Item = &Cell> + Clone {
    row.iter().filter(|&cell| *cell != Cell::Empty)
}

pub(super) fn cells(row: &str) -> Row {
    // A comma outside the brackets separates two rows, so it is not an empty cell.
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
        for word in words.filter(|word| !word.is_empty()) {
            match unspaced_tiles(word) {
                Some(tiles) => cells.extend(tiles),
                None => cells.push(cell(word)),
            }
        }
        if cells.len() == before {
            cells.push(Cell::Empty);
        }
    }
    cells
}

fn cell(word: &str) -> Cell {
    if word.chars().all(|c| GAPS.contains(c)) {
        return Cell::Tile(0);
    }
    // A spreadsheet may write a whole number as 7.0.
    let whole = match word.split_once('.') {
        Some((whole, zeros)) if zeros.len() < 3 && zeros.chars().all(|c| c == '0') => whole,
        _ => word,
    };
    whole.parse().map_or_else(|_| Cell::Word(excerpt(word)), Cell::Tile)
}

/// The tiles of a 3x3 or 4x4 that is written with one digit for each, from 0 to f. One typo is
/// let through, so that the refusal can name it.
fn unspaced_tiles(word: &str) -> Option<Row> {
    let count = Some(word.chars().count()).filter(|count| [9, 16].contains(count))?;
    let digit = |c: char| if GAPS.contains(c) { Some(0) } else { c.to_digit(16) };
    let digits: Vec<u32> = word.chars().map(digit).collect::<Option<_>>()?;
    let different = (0..count as u32).filter(|tile| digits.contains(tile)).count();
    (different + 1 >= count).then(|| digits.iter().map(|&tile| Cell::Tile(tile as u16)).collect())
}
