//! The Teahouse server and its client: one chat room, with tables for Junqi, puzzle races and
//! Tetris versus.
//!
//! Both run on threads of their own, so a caller needs no async code. A [`Client`] keeps a mirror
//! of the room, which [`Client::poll`] brings up to date.
//!
//! ```
//! use std::sync::mpsc;
//! use teahouse_net::{Client, Config, LineKind, Request, Server};
//!
//! let server = Server::start(Config::new(([127, 0, 0, 1], 0).into()))?;
//! let (wake, woken) = mpsc::channel();
//! let mut client = Client::connect(server.address().into(), "Ann", None, None, move || {
//!     let _ = wake.send(());
//! });
//! client.send(Request::Say { text: "Tea?".into() });
//!
//! let question = LineKind::Said("Tea?".into());
//! while !client.room().chat.iter().any(|line| line.kind == question) {
//!     woken.recv()?;
//!     client.poll();
//! }
//! assert_eq!(client.room().head_count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod limits;

mod address;
mod client;
mod games;
mod protocol;
mod runtime;
mod server;

pub use address::{Address, AddressError, DEFAULT_PORT};
pub use client::{Activity, Client, Event, Failure, Line, LineKind, Person, Room, Status, Table};
pub use games::{
    Finish, Forfeit, Game, Junqi, Play, Race, Racer, State, TimeControl, Versus, VersusRound,
};
pub use protocol::{Listing, Phase, Refusal, Request, Seat, TableId};
pub use server::{Config, Server, ServerError};

// Fails to compile unless both are `Send` and `Sync`, which a Bevy resource must be.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Client, Server)>();
};
