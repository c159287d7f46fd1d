//! From the other threads to the room's.

use std::sync::Arc;

use tokio::sync::OwnedSemaphorePermit;

use super::admission::Origin;
use super::outbox::Outbox;
use crate::games::Play;
use crate::protocol::{Hello, Refusal, Request, TableId};

/// What the room is told. A connection is identified by the id of its outbox.
pub enum Input {
    Hello { outbox: Arc<Outbox>, origin: Origin, hello: Box<Hello> },
    Request { connection: u64, seq: Option<u32>, request: Result<Request, Refusal> },
    Disconnected { connection: u64, said_bye: bool },
    Computer { table: TableId, round: u32, seat: usize, play: Play },
    Close,
}

/// An input, and for a costly one a permit that is given back once it has been handled.
pub type Queued = (Input, Option<OwnedSemaphorePermit>);

impl Input {
    /// Whether its answer is a whole room or a whole table.
    pub fn is_costly(&self) -> bool {
        use Request::{Find, Follow, Join, Watch};
        matches!(
            self,
            Self::Hello { .. }
                | Self::Request {
                    request: Ok(Join { .. } | Watch { .. } | Follow { .. } | Find { .. }),
                    ..
                }
        )
    }
}
