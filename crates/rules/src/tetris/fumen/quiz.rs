//! The comment `#Q=[hold](current)rest`, which shares a queue. A `;` may follow, and more text.

use std::fmt;

use crate::tetris::{Piece, Queue};

/// The pieces that a quiz comment gives. It is displayed as that comment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quiz {
    /// The held piece.
    pub hold: Option<Piece>,
    /// The piece in play, then those that follow.
    pub queue: Queue,
}

impl Quiz {
    pub(super) fn from_comment(comment: &str) -> Option<Self> {
        let quiz = comment.split(';').next()?.strip_prefix("#Q=")?;
        let (hold, rest) = quiz.trim_start().strip_prefix('[')?.split_once(']')?;
        let hold = match hold.parse::<Queue>().ok()?.pieces() {
            [] => None,
            &[piece] => Some(piece),
            _ => return None,
        };
        Some(Self { hold, queue: rest.parse().ok()? })
    }

    /// The quiz once a piece has been played, through hold if need be.
    fn after(&self, played: Piece) -> Option<Self> {
        let (hold, rest) = match (self.hold, self.queue.pieces()) {
            (hold, &[current, ref rest @ ..]) if current == played => (hold, rest),
            (Some(held), &[current, ref rest @ ..]) if held == played => (Some(current), rest),
            (None, &[current, next, ref rest @ ..]) if next == played => (Some(current), rest),
            (Some(held), []) if held == played => (None, &[][..]),
            _ => return None,
        };
        Some(match rest {
            // The last piece comes out of hold by itself.
            [] => Self { hold: None, queue: Queue(hold.into_iter().collect()) },
            _ => Self { hold, queue: Queue(rest.to_vec()) },
        })
    }

    /// What the next page inherits of this quiz's comment, if the quiz offers the piece. A quiz
    /// that is used up gives way to the text after it.
    pub(super) fn comment_after(&self, played: Piece, comment: &str) -> Option<String> {
        let quiz = self.after(played)?;
        let more = comment.split_once(';').map(|(_, more)| more);
        Some(match more {
            _ if quiz.queue.pieces().is_empty() => more.unwrap_or_default().to_owned(),
            Some(more) => format!("{quiz};{more}"),
            None => quiz.to_string(),
        })
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hold = self.hold.map(|piece| piece.to_string()).unwrap_or_default();
        let queue = self.queue.to_string();
        let (current, rest) = queue.split_at(queue.len().min(1));
        write!(f, "#Q=[{hold}]({current}){rest}")
    }
}
