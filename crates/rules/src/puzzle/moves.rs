//! A list of moves and its notation.

use std::ops::Deref;
use std::str::FromStr;
use std::{fmt, iter};

use super::Direction;
use super::text::{normalise, serde_as_text};

/// Slides of single tiles, in order. Written with counts, as `R2DLU3`.
///
/// Reading takes either case and full-width characters, and skips spaces and commas between moves.
///
/// ```
/// use teahouse_rules::puzzle::{Direction, Moves};
///
/// let moves: Moves = "r r, d".parse()?;
/// assert_eq!(*moves, [Direction::Right, Direction::Right, Direction::Down]);
/// assert_eq!(moves.to_string(), "R2D");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Direction>);

/// Why some text is not a list of [`Moves`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// A character is neither a direction nor the count after one.
    #[error("{found:?} at character {position} is not a move: use U, D, L and R, as in R2DLU3")]
    NotAMove {
        /// The character.
        found: char,
        /// Its place in the text, from 1.
        position: usize,
    },
    /// A count is zero.
    #[error("the move at character {position} has a count of 0")]
    ZeroCount {
        /// The place of its letter in the text, from 1.
        position: usize,
    },
    /// There are more than [`Moves::MAX_LEN`] moves.
    #[error("there are more than {} moves", Moves::MAX_LEN)]
    TooMany,
}

impl Moves {
    /// The most moves that are read from text.
    pub const MAX_LEN: usize = 1_000_000;
}

impl Deref for Moves {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl From<Vec<Direction>> for Moves {
    fn from(directions: Vec<Direction>) -> Self {
        Self(directions)
    }
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().collect())
    }
}

impl IntoIterator for Moves {
    type Item = Direction;
    type IntoIter = std::vec::IntoIter<Direction>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.chunk_by(|a, b| a == b).try_for_each(|run| match run.len() {
            1 => write!(f, "{}", run[0]),
            count => write!(f, "{}{count}", run[0]),
        })
    }
}

impl FromStr for Moves {
    type Err = MovesError;

    fn from_str(text: &str) -> Result<Self, MovesError> {
        let mut symbols = (1..)
            .zip(text.chars())
            .filter_map(|(position, typed)| Some((position, normalise(typed)?)))
            .peekable();
        let is_separator = |&(_, symbol): &(usize, char)| symbol.is_whitespace() || symbol == ',';
        let mut moves = Vec::new();
        while let Some((position, found)) = symbols.find(|symbol| !is_separator(symbol)) {
            let direction = Direction::ALL
                .into_iter()
                .find(|direction| direction.letter().eq_ignore_ascii_case(&found))
                .ok_or(MovesError::NotAMove { found, position })?;
            let is_spaced = iter::from_fn(|| symbols.next_if(is_separator)).count() > 0;
            let (mut count, first) = (None, symbols.peek().copied());
            while let Some((_, digit)) = symbols.next_if(|(_, symbol)| symbol.is_ascii_digit()) {
                let longer = count.unwrap_or(0) * 10 + usize::from(digit as u8 - b'0');
                count = Some(longer.min(Self::MAX_LEN + 1));
            }
            // In `R 2D` the count was written for the move after it.
            if is_spaced
                && count.is_some()
                && let Some((position, found)) = first
                && symbols.peek().is_some_and(|next| !is_separator(next))
            {
                return Err(MovesError::NotAMove { found, position });
            }
            match count.unwrap_or(1) {
                0 => return Err(MovesError::ZeroCount { position }),
                count if moves.len() + count > Self::MAX_LEN => return Err(MovesError::TooMany),
                count => moves.resize(moves.len() + count, direction),
            }
        }
        Ok(Self(moves))
    }
}

serde_as_text!(Moves);
