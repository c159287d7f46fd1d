//! From a setup to text.

use super::format::{CELLS, COMMENT, FLAG_UNIT, GUIDELINE_COLOURS, HEIGHT, UNCHANGED, code};
use super::{FumenError, Quiz, comment, digits};
use crate::tetris::Setup;
use crate::tetris::field::EMPTY_ROW;

impl Setup {
    /// A fumen of one page, with the hold and the queue as its quiz comment.
    ///
    /// # Errors
    ///
    /// The field has a block above the 23 rows of a page.
    pub fn to_fumen(&self) -> Result<String, FumenError> {
        if self.field.stack_height() > HEIGHT {
            return Err(FumenError::TooHigh);
        }
        let mut text = String::from("v115@");
        let rows = self.field.rows[..HEIGHT].iter().rev().chain([&EMPTY_ROW]);
        let codes: Vec<_> = rows.flatten().map(|&cell| code(cell)).collect();
        for run in codes.chunk_by(usize::eq) {
            digits::write(&mut text, (run[0] + UNCHANGED) * CELLS + run.len() - 1, 2);
            if run.len() == CELLS {
                // No further page shares this unchanged field.
                digits::write(&mut text, 0, 1);
            }
        }
        if self.hold.is_none() && self.queue.pieces().is_empty() {
            digits::write(&mut text, GUIDELINE_COLOURS * FLAG_UNIT, 3);
        } else {
            digits::write(&mut text, (GUIDELINE_COLOURS | COMMENT) * FLAG_UNIT, 3);
            let quiz = Quiz { hold: self.hold, queue: self.queue.clone() };
            comment::write(&mut text, &quiz.to_string());
        }
        Ok(text)
    }
}
