//! What travels between client and server. `docs/protocol.md` describes it as JSON.

mod refusal;
mod request;
mod server_message;
mod table;
pub(crate) mod text;

pub use refusal::Refusal;
pub use request::Request;
pub(crate) use request::{Hello, Incoming, Numbered, SessionMessage};
pub(crate) use server_message::{Notice, Said, ServerMessage, Snapshot, Welcome};
pub use table::{Listing, Phase, Seat, TableId};

pub(crate) const VERSION: u32 = 1;

pub(crate) fn to_json(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).expect("no message has a map, so every key is a string")
}
