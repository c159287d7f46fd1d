//! From the sockets' thread to the room's.

use std::sync::Arc;

use super::admission::Origin;
use super::outbox::Outbox;
use crate::protocol::{Hello, Refusal, Request};

/// What connections tell the room. A connection is identified by the id of its outbox.
pub enum Input {
    Hello { outbox: Arc<Outbox>, origin: Origin, hello: Hello },
    Request { connection: u64, seq: Option<u32>, request: Result<Request, Refusal> },
    Disconnected { connection: u64, said_bye: bool },
}
