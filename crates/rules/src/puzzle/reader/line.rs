//! What one line of text holds.

use super::cell::{CLOSING, Cell, DELIMITERS, OPENING, Row, cells, filled, tiles};
use super::grid;
use super::heading::{self, Heading, Shape};
use crate::puzzle::text::normalise;
use crate::puzzle::{BoardError, Size, SizeError};

pub(super) struct Line {
    pub(super) content: Content,
    /// What the line's label, title or comment says.
    pub(super) heading: Heading,
    /// Whether the first number is followed by other marks than the rest are, as in `7. 1 2 3`.
    pub(super) first_number_is_marked: bool,
}

pub(super) enum Content {
    /// A blank line, which ends a grid unless the next row is one that it lacks.
    Blank,
    /// A comment, which does the same.
    Comment,
    /// A table's border or a lone bracket, which never ends a grid.
    Border,
    /// Prose, with its first word and all its cells.
    Title(String, Row),
    /// A row of a grid, or a flat list.
    Row(Row),
    /// A whole board.
    Rows(Vec<Row>),
    Refused(BoardError),
}

/// Word processors and spreadsheets break a line with these.
const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
/// A byte that was not text counts as a space, which is what Latin-1's 0xa0 is.
const AS_SPACES: [char; 4] = ['"', '\'', '`', char::REPLACEMENT_CHARACTER];

/// A spreadsheet writes these in a cell, where they start no comment.
const CELL_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];

impl Line {
    pub(super) fn read(typed: &str) -> Self {
        let typed = typed.trim_matches(LINE_BREAKS).replace(LINE_BREAKS, "/");
        let text: String = typed.chars().filter_map(normalise).collect();
        let text = text.replace(AS_SPACES, " ");
        let is_cell_error = CELL_ERRORS.iter().any(|error| text.trim_start().starts_with(error));
        let text = if is_cell_error { text.replacen('#', "", 1) } else { text };
        let (text, comment) = text.split_once('#').map_or((&*text, None), |(a, b)| (a, Some(b)));
        let mut line = if text.chars().all(|c| c == ' ' || DELIMITERS.contains(&c)) {
            Self::of(if comment.is_some() { Content::Comment } else { Content::Blank })
        } else if text.chars().all(is_border) {
            Self::of(Content::Border)
        } else {
            Self::read_cells(text)
        };
        line.heading.shape = line.heading.shape.or_else(|| Shape::in_comment(comment?));
        line
    }

    pub(super) fn of(content: Content) -> Self {
        Self { content, heading: Heading::default(), first_number_is_marked: false }
    }

    fn read_cells(whole: &str) -> Self {
        let (label, text) = split_label(whole);
        if let Err(error @ (SizeError::TooBig { .. } | SizeError::TooSmall { .. })) =
            heading::trim_punctuation(label).parse::<Size>()
        {
            return Self::of(Content::Refused(error.into()));
        }
        let mut heading = Heading::read(label);
        let mut rows = rows(text);
        let first_number_is_marked =
            rows.first().is_some_and(|row| first_number_is_marked(text, row));
        let is_stated = matches!(heading.shape, Some(Shape::Stated(_)));
        let title_word = if is_stated { None } else { title(&rows) };
        let content = match title_word {
            Some(text) if is_unreadable_board(whole) => {
                Content::Refused(BoardError::NotATile { text })
            }
            Some(word) => {
                heading = Heading::read(whole);
                Content::Title(word, rows.concat())
            }
            None if rows.len() == 1 => {
                heading.shape = heading.shape.or_else(|| group_length(text).map(Shape::Side));
                Content::Row(rows.remove(0))
            }
            None => Content::Rows(rows),
        };
        Self { content, heading, first_number_is_marked }
    }
}

fn is_border(c: char) -> bool {
    "-=+: ".contains(c)
        || ('─'..='╿').contains(&c)
        || DELIMITERS.contains(&c)
        || OPENING.contains(&c)
        || CLOSING.contains(&c)
}

/// Splits the label from `start = [[1, 2],` or `Board 7: 1 2/3 0`. A board is never a label.
fn split_label(text: &str) -> (&str, &str) {
    let is_board = |text: &str| {
        let row = rows(text).concat();
        tiles(&row).count() >= 4 && tiles(&row).any(|tile| tile == 0)
    };
    let is_labelled = |&(label, rest): &(&str, &str)| {
        let is_size = heading::trim_punctuation(label).parse::<Size>().is_ok();
        let is_list = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let opens_rows = rest.replace(' ', "").starts_with("[[");
        let has_tiles = || rows(rest).iter().flat_map(tiles).count() > 1;
        !is_board(label) && (is_board(rest) || is_size && is_list || opens_rows && has_tiles())
    };
    text.split_once([':', '=']).filter(is_labelled).unwrap_or(("", text))
}

/// Rows end at slashes, else at closing brackets, else at semicolons that separate lists of
/// cells, else at bars that separate the rows of a whole board.
fn rows(text: &str) -> Vec<Row> {
    let has_lists = |rows: &Vec<Row>| rows.iter().filter(|row| filled(row).count() > 1).count() > 1;
    let split = |ends: &[char]| non_empty_rows(text.split(ends));
    if text.contains('/') {
        return split(&['/']);
    }
    let listed = [&CLOSING[..], &[';']].into_iter().map(split).find(has_lists);
    let barred = || Some(split(&['|', '│'])).filter(|it| has_lists(it) && grid::is_complete(it));
    listed.or_else(barred).unwrap_or_else(|| split(&[]))
}

fn non_empty_rows<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<Row> {
    texts.map(cells).filter(|row| filled(row).next().is_some()).collect()
}

/// The length of the equal groups in a list such as `1,2,3 4,5,0`. They may be rows.
fn group_length(text: &str) -> Option<usize> {
    [",", "\t", "  ", " "].into_iter().find_map(|separator| {
        let groups = non_empty_rows(text.split(separator));
        let length = filled(groups.get(1)?).count();
        (length > 1 && groups.iter().all(|group| filled(group).count() == length)).then_some(length)
    })
}

fn first_number_is_marked(text: &str, row: &Row) -> bool {
    let mut numbers = heading::numbers(text);
    numbers.next().is_some_and(|(first, marks)| {
        tiles(row).next().map(usize::from) == Some(first)
            && numbers.all(|(_, other)| other != marks)
    })
}

/// Whether the text is one word with nearly every digit, such as `1-2-3-4-0-6-7-5-8`. To skip it as
/// a title would lose a board. A colon marks a time of day.
fn is_unreadable_board(text: &str) -> bool {
    let digits = ('0'..='9').filter(|&digit| text.contains(digit)).count();
    digits >= 8 && !text.trim().contains([' ', ':'])
}

/// The first word of a line that is prose rather than a board with a typo in it.
fn title(rows: &[Row]) -> Option<String> {
    let mut filled = rows.iter().flatten().filter(|&cell| *cell != Cell::Empty);
    let mut words = filled.clone().filter_map(|cell| match cell {
        Cell::Word(word) => Some(word),
        _ => None,
    });
    let (word_count, count) = (words.clone().count(), filled.clone().count());
    let opens_with_word = matches!(filled.next(), Some(Cell::Word(word)) if word.len() > 2);
    let is_prose = 2 * word_count >= count || opens_with_word && count - word_count < 4;
    if is_prose { words.next().cloned() } else { None }
}
