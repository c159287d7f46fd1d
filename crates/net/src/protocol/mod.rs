//! What travels between client and server. `docs/protocol.md` describes it as JSON.

mod news;
mod refusal;
mod request;
mod table;
pub(crate) mod text;

pub(crate) use news::{News, Notice, Said, Snapshot, Welcome};
pub use refusal::Refusal;
pub use request::Request;
pub(crate) use request::{Hello, Incoming, Numbered, Session};
pub use table::{Listing, Phase, Seat, TableId};

pub(crate) const VERSION: u32 = 1;

pub(crate) fn to_json(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).expect("no message has a map, so every key is a string")
}
