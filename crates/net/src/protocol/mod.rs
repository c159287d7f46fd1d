//! What travels between client and server. `docs/protocol.md` describes it as JSON.

mod quick_phrase;
mod refusal;
mod request;
mod server_message;
mod table;
pub(crate) mod text;

pub use quick_phrase::QuickPhrase;
pub use refusal::Refusal;
pub use request::Request;
pub(crate) use request::{Hello, Incoming, Numbered, SessionMessage, Understands};
pub(crate) use server_message::{
    Details, Digest, Notice, RoomNews, Said, ServerMessage, Snapshot, Welcome,
};
pub use table::{Listing, Phase, Seat, TableId, computer_level};

pub(crate) const VERSION: u32 = 1;
/// The hexadecimal digits in a token or a key.
pub(crate) const KEY_DIGITS: usize = 32;

pub(crate) fn to_json(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).expect("no message has a map, so every key is a string")
}
