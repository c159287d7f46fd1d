//! Why a fumen is refused.

use super::format::{HEIGHT, MAX_BYTES, MAX_PAGES};

/// Why a fumen cannot be read or written. Pages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    /// The text is longer than [`Fumen::MAX_BYTES`](super::Fumen::MAX_BYTES).
    #[error("a fumen has at most {MAX_BYTES} bytes")]
    TooLong,
    /// There are more than [`Fumen::MAX_PAGES`](super::Fumen::MAX_PAGES) pages.
    #[error("a fumen has at most {MAX_PAGES} pages")]
    TooManyPages,
    /// Nothing in the text starts like a fumen.
    #[error("there is no fumen here: one starts with v115@")]
    NotFound,
    /// The fumen is of this version, which is neither 115 nor 110.
    #[error("the fumen is of version {0:03}, and only 115 and 110 are supported")]
    UnsupportedVersion(u16),
    /// This character is not one of the format's digits.
    #[error("{0:?} cannot be part of a fumen")]
    NotADigit(char),
    /// The text ends before this page does.
    #[error("the fumen is cut short on page {0}")]
    CutShort(usize),
    /// The cells of this page do not make a field, or its flags are unknown.
    #[error("the field on page {0} is damaged")]
    BadField(usize),
    /// The piece of this page sticks out of the field.
    #[error("the piece on page {0} is outside the field")]
    PieceOutside(usize),
    /// The field to write has blocks above the 23 rows of a page.
    #[error("a fumen holds only the lowest {HEIGHT} rows")]
    TooHigh,
    /// The text holds different fumens where one was wanted.
    #[error("there is more than one fumen")]
    Several,
}
