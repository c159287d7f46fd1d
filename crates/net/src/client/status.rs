//! What a client reports besides its mirror of the room.

use super::Table;
use crate::games::Game;
use crate::protocol::{Refusal, Request, TableId};

/// How the connection stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The first attempt is under way.
    Connecting,
    /// The mirror is live.
    Online,
    /// The connection dropped. The mirror stands still, and requests wait.
    Reconnecting,
    /// The client has stopped for good.
    Failed(Failure),
}

/// Why a client has stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The server said no.
    #[error(transparent)]
    Refused(Refusal),
    /// No Teahouse server answered the first attempt. The text is the system's reason.
    #[error("the server cannot be reached: {0}")]
    Unreachable(String),
}

/// Something that happens once, and that the mirror does not keep.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// A request was refused.
    #[non_exhaustive]
    Refused {
        /// What was asked.
        request: Request,
        /// Why not.
        refusal: Refusal,
    },
    /// A round is over at one's table, which is given as it stood then: the mirror may already
    /// have moved on. Coming to a finished table counts too.
    Finished(Box<Table>),
    /// The server no longer knew the token, so any seat is gone, and requests that were on their
    /// way are not sent again.
    Forgotten,
    /// Somebody invites this person to a table. [`Request::Follow`] accepts.
    #[non_exhaustive]
    Invited {
        /// Who invites.
        name: String,
        /// Their [mark](crate::Person::mark).
        mark: String,
        /// Which table.
        table: TableId,
        /// What is played there.
        game: Game,
        /// The table's key, if it is locked.
        key: Option<String>,
    },
}

impl Failure {
    pub(super) fn unreachable(cause: impl ToString) -> Self {
        Self::Unreachable(cause.to_string())
    }
}
