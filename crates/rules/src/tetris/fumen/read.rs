//! From text to pages. Each page is stored as its difference from what the last one leaves.

use std::mem;

use percent_encoding::percent_decode_str;

use super::digits::Digits;
use super::{
    CELLS, CODES, COMMENT, FLAG_UNIT, Fumen, FumenError, HEIGHT, MIRROR, NO_LOCK, Page, Quiz, RISE,
    UNCHANGED, WIDTH, code, comment,
};
use crate::tetris::field::EMPTY_ROW;
use crate::tetris::{Cell, Facing, Field, Piece, Placement};

pub(super) fn pages(text: &str) -> Result<Vec<Page>, FumenError> {
    if text.len() > Fumen::MAX_BYTES {
        return Err(FumenError::TooLong);
    }
    let mut digits = Digits::new(payload(&percent_decode_str(text).decode_utf8_lossy())?)?;
    let mut pages = Vec::new();
    let mut page = Page::default();
    let mut pages_without_field = 0;
    while pages.is_empty() || pages_without_field > 0 || !digits.is_empty() {
        if pages.len() == Fumen::MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        pages_without_field = match pages_without_field {
            0 => read_field(&mut digits, &mut page)?,
            more => more - 1,
        };
        let action = digits.read(3)?;
        let flags = action / FLAG_UNIT;
        page.placement = placement(action % FLAG_UNIT);
        if page.placement.is_some_and(|at| !is_inside(at)) {
            return Err(FumenError::PieceOutside(digits.page));
        }
        page.locks = flags & NO_LOCK == 0;
        if flags & COMMENT != 0 {
            page.comment = comment::read(&mut digits)?;
        }
        page.quiz = Quiz::from_comment(&page.comment);
        pages.push(page.clone());
        turn_over(&mut page, flags);
        digits.page += 1;
    }
    Ok(pages)
}

/// What follows `v115@`, up to the next part of a link. `m` and `d` name other viewers.
fn payload(text: &str) -> Result<&str, FumenError> {
    let versioned = |(at, _): (usize, &str)| match text.as_bytes()[..at].last_chunk::<4>()? {
        [b'v' | b'm' | b'd', version @ ..] if version.iter().all(u8::is_ascii_digit) => {
            let [hundreds, tens, ones] = version.map(|digit| u16::from(digit - b'0'));
            Some((100 * hundreds + 10 * tens + ones, &text[at + 1..]))
        }
        _ => None,
    };
    match text.match_indices('@').find_map(versioned).ok_or(FumenError::NotFound)? {
        (115, rest) => Ok(rest.find(['&', '#']).map_or(rest, |end| &rest[..end])),
        (version, _) => Err(FumenError::UnsupportedVersion(version)),
    }
}

/// Applies the runs of changed cells, and returns how many more pages have none.
fn read_field(digits: &mut Digits, page: &mut Page) -> Result<usize, FumenError> {
    let damaged = FumenError::BadField(digits.page);
    let rows = page.field.rows[..HEIGHT].iter_mut().rev().chain([&mut page.garbage]);
    let mut cells = rows.flatten().peekable();
    while cells.peek().is_some() {
        let run = digits.read(2)?;
        let (change, length) = (run / CELLS, run % CELLS + 1);
        for _ in 0..length {
            let cell = cells.next().ok_or(damaged)?;
            let changed = (code(*cell) + change).checked_sub(UNCHANGED);
            *cell = *changed.and_then(|code| CODES.get(code)).ok_or(damaged)?;
        }
        if (change, length) == (UNCHANGED, CELLS) {
            return digits.read(1);
        }
    }
    Ok(0)
}

fn placement(action: usize) -> Option<Placement> {
    use Facing::{East, North, South, West};

    let Cell::Piece(piece) = CODES[action % 8] else { return None };
    let facing = [South, East, North, West][action / 8 % 4];
    let place = action / 32;
    let (x, y) = ((place % WIDTH) as i32, HEIGHT as i32 - 1 - (place / WIDTH) as i32);
    // The format gives a symmetric piece one centre for all the facings that look alike.
    let (dx, dy) = match (piece, facing) {
        (Piece::O | Piece::S | Piece::Z, North) | (Piece::I, West) => (0, -1),
        (Piece::O | Piece::I, South) | (Piece::Z, West) => (1, 0),
        (Piece::O, West) => (1, -1),
        (Piece::S, East) => (-1, 0),
        _ => (0, 0),
    };
    Some(Placement { piece, facing, x, y }.moved(dx, dy))
}

fn is_inside(at: Placement) -> bool {
    at.cells().iter().all(|&(x, y)| Field::contains(x, y) && y < HEIGHT as i32)
}

/// Makes a page into what the next one inherits.
fn turn_over(page: &mut Page, flags: usize) {
    if page.locks {
        if let Some(at) = page.placement {
            page.field.place(at.piece, at.cells());
            if let Some(quiz) = &page.quiz
                && let Some(comment) = quiz.comment_after(at.piece, &page.comment)
            {
                page.comment = comment;
            }
        }
        page.field.clear_full_rows();
    }
    if flags & RISE != 0 {
        page.field.raise(mem::replace(&mut page.garbage, EMPTY_ROW));
        page.field.rows[HEIGHT] = EMPTY_ROW;
    }
    if flags & MIRROR != 0 {
        page.field.rows.iter_mut().for_each(|row| row.reverse());
    }
}
