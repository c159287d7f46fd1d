//! One page, decoded.

use super::Quiz;
use crate::tetris::field::Row;
use crate::tetris::{Field, Placement};

/// One page of a [`Fumen`](super::Fumen).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The blocks, without the page's piece.
    pub field: Field,
    /// The row that waits under the floor.
    pub garbage: Row,
    /// The piece shown on the field.
    pub placement: Option<Placement>,
    /// Whether the piece locks and full rows clear before the next page.
    pub locks: bool,
    /// The comment, inherited if the page has none of its own. It may hold any character.
    pub comment: String,
    /// The pieces left before this page's piece is played, if the comment is a quiz.
    pub quiz: Option<Quiz>,
}
