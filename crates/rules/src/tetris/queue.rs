//! A chosen order of pieces.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Piece;

/// A chosen order of pieces, written as their letters. Reading takes either case and full-width
/// letters, and skips spaces and separators: `t i, o` is `TIO`.
///
/// ```
/// use teahouse_rules::tetris::{Piece, Queue};
///
/// let queue: Queue = "t i, o".parse()?;
/// assert_eq!(queue.pieces(), [Piece::T, Piece::I, Piece::O]);
/// assert!("TIX".parse::<Queue>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Queue(pub(super) Vec<Piece>);

/// Why some text is not a [`Queue`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QueueError {
    /// This character is neither a piece nor a separator.
    #[error("{0:?} is not a piece: use I, O, T, J, L, S and Z")]
    NotAPiece(char),
    /// There are more than [`Queue::MAX_LEN`] pieces.
    #[error("a queue has at most {} pieces", Queue::MAX_LEN)]
    TooLong,
}

impl Queue {
    /// The most pieces that a queue holds.
    pub const MAX_LEN: usize = 1000;

    /// The pieces, in the order in which they come.
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }
}

impl FromStr for Queue {
    type Err = QueueError;

    fn from_str(text: &str) -> Result<Self, QueueError> {
        let pieces: Vec<_> = text
            .chars()
            .map(to_half_width)
            .filter(|&letter| !letter.is_whitespace() && !",;-/>[]()、".contains(letter))
            .map(|letter| Piece::from_letter(letter).ok_or(QueueError::NotAPiece(letter)))
            .take(Self::MAX_LEN + 1)
            .collect::<Result<_, _>>()?;
        if pieces.len() > Self::MAX_LEN { Err(QueueError::TooLong) } else { Ok(Self(pieces)) }
    }
}

/// The ASCII form of a full-width character, which a Chinese input method may type.
fn to_half_width(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
}

impl fmt::Display for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| piece.fmt(f))
    }
}

impl From<Queue> for String {
    fn from(queue: Queue) -> Self {
        queue.to_string()
    }
}

impl TryFrom<String> for Queue {
    type Error = QueueError;

    fn try_from(text: String) -> Result<Self, QueueError> {
        text.parse()
    }
}
