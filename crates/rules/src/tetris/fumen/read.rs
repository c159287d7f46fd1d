//! From text to pages. Each page is stored as its difference from what the last one leaves.

use std::mem;

use percent_encoding::percent_decode_str;

use super::digits::Digits;
use super::format::{
    CODES, COMMENT, HEIGHT, MAX_BYTES, MAX_PAGES, MIRROR, NO_LOCK, POSES, RISE, UNCHANGED, WIDTH,
    code,
};
use super::{FumenError, Page, Quiz, comment, find};
use crate::tetris::field::EMPTY_ROW;
use crate::tetris::{Cell, Facing, Field, Piece, Placement};

pub(super) fn pages(text: &str) -> Result<Vec<Page>, FumenError> {
    if text.len() > MAX_BYTES {
        return Err(FumenError::TooLong);
    }
    let text = percent_decode_str(text).decode_utf8_lossy();
    let find::Match { height, payload, .. } = find::fumen(&text)?;
    let flag_unit = POSES * cell_count(height);
    let mut digits = Digits::new(payload)?;
    let mut pages = Vec::new();
    let mut page = Page::default();
    let mut pages_without_field = 0;
    while pages.is_empty() || pages_without_field > 0 || !digits.is_empty() {
        if pages.len() == MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        pages_without_field = match pages_without_field {
            0 => read_field(&mut digits, &mut page, height)?,
            more => more - 1,
        };
        let action = digits.read(3)?;
        let flags = action / flag_unit;
        if flags >= 2 * NO_LOCK {
            return Err(FumenError::BadField(digits.page));
        }
        page.placement = placement(action % flag_unit, height);
        if page.placement.is_some_and(|at| !is_inside(at)) {
            return Err(FumenError::PieceOutside(digits.page));
        }
        page.locks = flags & NO_LOCK == 0;
        if flags & COMMENT != 0 {
            page.comment = comment::read(&mut digits)?;
        }
        page.quiz = Quiz::from_comment(&page.comment);
        pages.push(page.clone());
        prepare_next_page(&mut page, flags);
        digits.page += 1;
    }
    Ok(pages)
}

/// The cells of a page with this many rows, and of its garbage row.
fn cell_count(height: usize) -> usize {
    (height + 1) * WIDTH
}

/// Applies the runs of changed cells, and returns how many more pages have none.
fn read_field(digits: &mut Digits, page: &mut Page, height: usize) -> Result<usize, FumenError> {
    let count = cell_count(height);
    let damaged = FumenError::BadField(digits.page);
    let rows = page.field.rows[..height].iter_mut().rev().chain([&mut page.garbage]);
    let mut cells = rows.flatten().peekable();
    while cells.peek().is_some() {
        let run = digits.read(2)?;
        let (change, length) = (run / count, run % count + 1);
        for _ in 0..length {
            let cell = cells.next().ok_or(damaged)?;
            let changed = (code(*cell) + change).checked_sub(UNCHANGED);
            *cell = *changed.and_then(|code| CODES.get(code)).ok_or(damaged)?;
        }
        if (change, length) == (UNCHANGED, count) {
            return digits.read(1);
        }
    }
    Ok(0)
}

fn placement(action: usize, height: usize) -> Option<Placement> {
    use Facing::{East, North, South, West};

    let Cell::Piece(piece) = CODES[action % 8] else { return None };
    let facing = [South, East, North, West][action / 8 % 4];
    let place = action / POSES;
    let (x, y) = ((place % WIDTH) as i32, height as i32 - 1 - (place / WIDTH) as i32);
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
fn prepare_next_page(page: &mut Page, flags: usize) {
    if !page.locks {
        return;
    }
    if let Some(at) = page.placement {
        page.field.place(at.piece, at.cells());
        if let Some(quiz) = &page.quiz
            && let Some(comment) = quiz.comment_after(at.piece, &page.comment)
        {
            page.comment = comment;
        }
    }
    page.field.clear_full_rows();
    if flags & RISE != 0 {
        page.field.raise(mem::replace(&mut page.garbage, EMPTY_ROW));
        page.field.rows[HEIGHT] = EMPTY_ROW;
    }
    if flags & MIRROR != 0 {
        page.field.rows.iter_mut().for_each(|row| row.reverse());
    }
}
