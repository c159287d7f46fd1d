//! From the sockets' thread to the room's.

use std::sync::Arc;

use super::gate::Origin;
use super::outbox::Outbox;
use crate::protocol::{Hello, Refusal, Request};

/// What connections tell the room. A connection goes by the id of its outbox.
pub enum Input {
    Hello { outbox: Arc<Outbox>, origin: Origin, hello: Hello },
    Request { connection: u64, seq: Option<u32>, request: Result<Request, Refusal> },
    Gone { connection: u64, said_bye: bool },
}
