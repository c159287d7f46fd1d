//! Everything that depends on the operating system. No other folder reads a file, starts a thread,
//! asks the time or opens a socket. `native` and `web` have the same files, with the same functions.

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(feature = "online")]
pub(crate) mod sockets;
pub(crate) mod time;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{clipboard, desktop, dialogs, files, fonts, suspend, threads};
#[cfg(target_family = "wasm")]
pub(crate) use web::*;
